import { basename } from "node:path";
import type { Repository } from "./repository.ts";

export interface RepositoryName {
  owner: string;
  repo: string;
}

/** Reads `owner/repo` from an HTTP, SSH or scp-style remote. */
export function nameInUrl(url: string): RepositoryName | undefined {
  const [, owner, repo] =
    /^(?:\w+:\/\/[^/]+\/|[^/:]+:)(?:.*\/)?([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url) ?? [];
  return owner && repo && !/^\.+$/.test(owner) && !/^\.+$/.test(repo) ? { owner, repo } : undefined;
}

export function withoutCredentials(url: string): string {
  return url.replace(/^(https?:\/\/)[^/]*@/i, "$1");
}

/** A project with no hosted origin goes by its folder, under the owner `local`. */
export async function nameOf(project: Repository): Promise<RepositoryName> {
  const url = await project.ask(["config", "--get", "remote.origin.url"]);
  return nameInUrl(url ?? "") ?? { owner: "local", repo: basename(project.root) };
}
