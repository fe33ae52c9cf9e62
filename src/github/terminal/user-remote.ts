import { usesLfs } from "../../git/lfs.ts";
import { GitError, type Repository } from "../../git/repository.ts";
import type { GitHub } from "../api/client.ts";
import { gitCredentials } from "../api/remote.ts";

const lacksCredentials = /could not read (Username|Password)|Authentication failed|credentials .*not found/i;

/** One of the user's remotes, reached as their git reaches it, or with the token where git has no login. */
export class UserRemote {
  constructor(
    private readonly project: Repository,
    private readonly name: string,
    private readonly github: GitHub,
  ) {}

  /** The ref's commit there, fetched. */
  async fetchHead(ref: string): Promise<string | undefined> {
    const head = (await this.git("ls-remote", "--", this.name, ref))
      .split("\n")
      .find((line) => line.endsWith(`\t${ref}`))
      ?.split("\t")[0];
    if (head && !(await this.project.commitOf(head)))
      await this.git("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--", this.name, ref);
    return head;
  }

  /** Never forced. */
  async push(ref: string, commit: string): Promise<void> {
    // The work of git-lfs's pre-push hook, since hooks are off.
    if (usesLfs(this.project.root)) await this.git("lfs", "push", "--", this.name, commit);
    await this.git(
      "push",
      "--no-follow-tags",
      "--recurse-submodules=no",
      "--",
      this.name,
      `${commit}:${ref}`,
    );
  }

  private async git(...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await this.project.run(args);
    if (code === 0) return stdout.toString();
    if (!lacksCredentials.test(stderr)) throw new GitError(args, stderr);
    return this.project.git(args, { env: await gitCredentials(this.github) });
  }
}
