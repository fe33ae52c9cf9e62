import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { GIT_ENV } from "../../support/github/bare-repository.ts";

export const fixturesFolder = fileURLToPath(new URL("../fixtures", import.meta.url));

export const releases = readdirSync(fixturesFolder);

export const readFixture = (release: string, name: string) =>
  parse(readFileSync(join(fixturesFolder, release, `${name}.yaml`), "utf8"));

export const runGit = (cwd: string, args: string[], input?: Buffer) =>
  execFileSync("git", args, { cwd, input, env: GIT_ENV, stdio: "pipe" });

/** Every object of a repository, also those that no ref reaches, as a pack in base64. */
export function packObjects(gitDirectory: string, forbidden: string[]) {
  const git = (args: string[], input?: Buffer) => runGit(gitDirectory, ["--git-dir=.", ...args], input);
  const contents = git(["cat-file", "--batch-all-objects", "--batch"]);
  const found = forbidden.find((text) => contents.includes(text));
  if (found)
    throw new Error(`An object in ${gitDirectory} holds ${found}, which no placeholder can replace.`);
  const ids = git(["cat-file", "--batch-all-objects", "--batch-check=%(objectname)"]);
  return git(["pack-objects", "--stdout", "--quiet"], ids).toString("base64");
}

export function unpackObjects(gitDirectory: string, pack: string) {
  runGit(gitDirectory, ["--git-dir=.", "unpack-objects", "-q"], Buffer.from(pack, "base64"));
}
