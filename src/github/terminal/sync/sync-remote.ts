import { UserError } from "../../../errors.ts";
import type { Repository } from "../../../git/repository.ts";
import type { Environment } from "../../../process/command.ts";

const lacksLogin = /could not read (Username|Password)|Authentication failed|credentials .*not found/i;
const lacksAccess =
  /Permission denied|not found|error: 40[134]|does not appear to be a git repo|Host key verif/i;
const isUnreachable =
  /resolve (host|proxy)|connect to|connection (refused|reset|closed)|timed out|unreachable/i;

/** No tag, remote-tracking branch or FETCH_HEAD changes, and a partial clone gets the files too. */
const onlyWhatIsNamed = [
  ...["--quiet", "--no-tags", "--no-prune-tags", "--no-recurse-submodules", "--no-write-fetch-head"],
  ...["--refmap=", "--no-filter", "--prune", "--stdin"],
];

/** A remote of the user's, which is only read. */
export class SyncRemote {
  private env: Environment | undefined;

  private constructor(
    private readonly project: Repository,
    readonly name: string,
    readonly url: string,
    private readonly tokenLogin: (url: string) => Promise<Environment | undefined>,
  ) {}

  /** Without a name: that of the last sync, else origin, else the only one. */
  static async open(
    project: Repository,
    { asked, last }: { asked: string | undefined; last: string | undefined },
    tokenLogin: SyncRemote["tokenLogin"],
  ): Promise<SyncRemote> {
    const settings = (await project.ask(["config", "--get-regexp", String.raw`^remote\..*\.url$`])) ?? "";
    const found = [...settings.matchAll(/^remote\.(\S+)\.url (.*)$/gm)].reverse();
    const urls = new Map(found.map(([, name = "", url = ""]) => [name, url]));
    const names = [...urls.keys()].sort();
    const name =
      asked ?? [last, "origin", names.length === 1 && names[0]].find((one) => one && urls.has(one));
    const url = name ? urls.get(name) : undefined;
    if (name && url) return new SyncRemote(project, name, url, tokenLogin);
    if (names.length === 0)
      throw new UserError(
        "This repository has no remote to sync from.",
        "Add it with: git remote add origin URL",
      );
    throw new UserError(
      `There is no remote ${asked ?? "origin"}.`,
      `Name one with --remote: ${names.join(", ")}`,
    );
  }

  async fetch(refspecs: readonly string[]): Promise<void> {
    if (refspecs.length > 0)
      await this.git(["fetch", ...onlyWhatIsNamed, "--", this.name], refspecs.join("\n"));
  }

  /** The names of its branches and of its pull requests' heads. */
  async heads(): Promise<Set<string>> {
    const listing = await this.git(["ls-remote", "--", this.name, "refs/heads/*", "refs/pull/*/head"]);
    return new Set(listing.match(/(?<=\t).+/g));
  }

  private async git(args: readonly string[], input?: string): Promise<string> {
    const { code, stdout, stderr } = await this.project.run(args, { input, env: this.env });
    if (code === 0) return stdout.toString();
    if (!this.env && lacksLogin.test(stderr)) {
      this.env = await this.tokenLogin(this.url);
      if (this.env) return this.git(args, input);
    }
    throw fetchFailure(this.name, stderr);
  }
}

export function fetchFailure(remote: string, stderr: string): UserError {
  const said = stderr.trim().replace(/(https?:\/\/)[^/\s]*@/gi, "$1");
  const kept = "What was synced before is still here.";
  if (lacksLogin.test(said) || (lacksAccess.test(said) && !isUnreachable.test(said))) {
    const fix = `Log in, so that \`git fetch ${remote}\` works without a prompt, as after: gh auth setup-git`;
    return new UserError(`You have no access to ${remote}, or it does not exist.\n${said}`, fix);
  }
  if (isUnreachable.test(said))
    return new UserError(`Cannot reach ${remote}.\n${said}`, `Check the network, and sync again. ${kept}`);
  return new UserError(`Cannot fetch from ${remote}.\n${said}`, `Put that right, and sync again. ${kept}`);
}
