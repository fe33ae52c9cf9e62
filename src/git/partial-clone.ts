import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.ts";
import type { Repository } from "./repository.ts";

/** Whoever borrows the objects of a partial clone finds gaps in them, and has no remote to fill those from. */
export function isPartialClone(gitDirectory: string): boolean {
  const packs = join(gitDirectory, "objects/pack");
  return existsSync(packs) && readdirSync(packs).some((name) => name.endsWith(".promisor"));
}

/** Makes a partial clone fetch all the files of these commits. */
export async function fetchFilesOf(project: Repository, commits: readonly string[]): Promise<void> {
  const list = ["rev-list", "--objects", "--no-object-names", "--no-walk", "--missing=print", ...commits];
  const promisors = await project.ask(["config", "--get-regexp", String.raw`^remote\..*\.promisor$`, "true"]);
  const remote = /^remote\.(.+)\.promisor /.exec(promisors ?? "")?.[1] ?? "origin";
  const quietly = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
  // A fetched tree shows which of its own files are missing, so this can take two rounds.
  for (let asked = ""; ; ) {
    const missing = (await project.git(list)).match(/(?<=^\?)\w+/gm)?.join("\n");
    if (!missing) return;
    const { code, stderr } = await project.run(
      ["-c", "fetch.negotiationAlgorithm=noop", "fetch", ...quietly, "--filter=blob:none", "--stdin", remote],
      { input: `${missing}\n`, env: await project.access.credentials?.() },
    );
    if (code !== 0 || missing === asked) {
      throw new UserError(
        `This partial clone lacks files that could not be fetched: ${stderr.trim()}`,
        `Check your access to ${remote}, or use a full clone.`,
      );
    }
    asked = missing;
  }
}
