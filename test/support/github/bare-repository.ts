import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Nothing of the machine's git configuration may change what GitHub does. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  LC_ALL: "C",
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
};

const CONFIG = `[user]
  name = GitHub
  email = noreply@github.test
[gc]
  auto = 0
[uploadpack]
  allowAnySHA1InWant = true
  allowFilter = true
[receive]
  autogc = false
  hideRefs = refs/pull
`;

// GitHub compares the tip's workflows with the default branch's as it is now, whatever the push changed.
// Whether it minds a tip with no workflows on a custom ref is not known.
const UPDATE_HOOK = `#!/bin/sh
[ "$REFUSE_WORKFLOWS" = 1 ] || exit 0
case "$3" in *[!0]*) ;; *) exit 0 ;; esac
case "$1" in refs/heads/*) ;; *) git cat-file -e "$3:.github/workflows" 2>/dev/null || exit 0 ;; esac
file=$(git diff-tree -r --name-only HEAD "$3" -- .github/workflows | head -n 1)
[ -z "$file" ] && exit 0
echo "refusing to allow a GitHub App to create or update workflow \\\`$file\\\` without \\\`workflows\\\` permission" >&2
exit 1
`;

const STATUSES = { A: "added", D: "removed", M: "modified", R: "renamed", T: "changed" };

const signature = (login: string) => `${login} <${login}@users.noreply.github.test>`;

export function createBareRepository(directory: string, defaultBranch: string) {
  const run = (args: string[], options = {}) =>
    execFileSync("git", args, {
      cwd: directory,
      env: GIT_ENV,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 28,
      ...options,
    });
  const git = (...args: string[]) => run(args).trim();

  mkdirSync(join(directory, "hooks"), { recursive: true });
  git("init", "--bare", "--template=", `--initial-branch=${defaultBranch}`);
  appendFileSync(join(directory, "config"), CONFIG);
  writeFileSync(join(directory, "hooks", "update"), UPDATE_HOOK, { mode: 0o755 });

  function attempt(...args: string[]) {
    try {
      return git(...args);
    } catch {
      return undefined;
    }
  }

  const resolve = (ref: string) => attempt("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);

  function branches() {
    const lines = git("for-each-ref", "--format=%(refname:strip=2) %(objectname)", "refs/heads").split("\n");
    return new Map(lines.filter(Boolean).map((line) => line.split(" ") as [string, string]));
  }

  /** `null` deletes a file, and one that opens with `#!` is executable. */
  function commit({ branch, parent, files, message, author }) {
    const data = (content) => [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
    const change = ([path, content]) => {
      if (content === null) return [`D ${JSON.stringify(path)}\n`];
      const mode = `${content}`.startsWith("#!") ? 755 : 644;
      return [`M ${mode} inline ${JSON.stringify(path)}\n`, ...data(content)];
    };
    const stream = [
      `commit refs/heads/${branch}\ncommitter ${signature(author)} now\n`,
      ...data(`${message}\n`),
      parent ? `from ${parent}\n` : "",
      ...Object.entries(files).flatMap(change),
    ];
    const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
    run(["fast-import", "--quiet", "--date-format=now"], { input });
  }

  /** Returns the merged commit, and moves no branch. */
  function merge({ base, head, method, message, author }) {
    const worktree = mkdtempSync(`${directory}-merge-`);
    const inWorktree = (...args: string[]) => git("-C", worktree, ...args);
    git("worktree", "add", "--detach", worktree, method === "rebase" ? head : base);
    try {
      if (method === "rebase") {
        inWorktree("rebase", "--force-rebase", base);
      } else {
        inWorktree("merge", ...(method === "squash" ? ["--squash"] : ["--no-ff", "--no-commit"]), head);
        inWorktree("commit", "--allow-empty", `--author=${signature(author)}`, "-m", message);
      }
      return inWorktree("rev-parse", "HEAD");
    } catch (error) {
      throw new Error(`The pull request cannot be merged:\n${error.stdout}${error.stderr}`, { cause: error });
    } finally {
      git("worktree", "remove", "--force", worktree);
    }
  }

  function changedFiles(base: string, head: string) {
    const range = `${base}...${head}`;
    const fields = run(["diff", "-M", "--raw", "--no-abbrev", "-z", range]).split("\0").slice(0, -1);
    const sections = run(["diff", "-M", range])
      .split(/(?:^|\n)diff --git /)
      .slice(1);
    const files = [];
    while (fields.length > 0) {
      const [, , before, after, [letter]] = fields.shift().split(" ");
      const renamed = letter === "R" ? { previous_filename: fields.shift() } : {};
      // Git prints a change of type as a removal and an addition.
      const hunks = sections
        .splice(0, letter === "T" ? 2 : 1)
        .map((text) => text.match(/\n(@@ .*?)\n?$/s)?.[1]);
      const patch = hunks.filter(Boolean).join("\n");
      const count = (sign: string) => patch.split("\n").filter((line) => line.startsWith(sign)).length;
      files.push({
        sha: letter === "D" ? before : after,
        filename: fields.shift(),
        status: STATUSES[letter],
        additions: count("+"),
        deletions: count("-"),
        changes: count("+") + count("-"),
        ...(patch ? { patch } : {}),
        ...renamed,
      });
    }
    return files;
  }

  const blob = (sha: string) => run(["cat-file", "blob", sha], { encoding: "buffer" });

  /** A commit as the API makes it. GitHub is the committer of those that it signs. */
  function commitTree({ tree, parents, message, author, committer }) {
    const people = Object.entries({ AUTHOR: author, COMMITTER: committer }).flatMap(([role, name]) => [
      [`GIT_${role}_NAME`, name],
      [`GIT_${role}_EMAIL`, `${name}@users.noreply.github.test`],
    ]);
    const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])];
    return run(args, { input: message, env: { ...GIT_ENV, ...Object.fromEntries(people) } }).trim();
  }

  return { directory, git, blob, commitTree, attempt, resolve, branches, commit, merge, changedFiles };
}
