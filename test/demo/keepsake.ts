import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cleanEnvironment } from "../support/agents.ts";
import type { Result } from "./result.ts";
import { dim, heading, indented } from "./screen.ts";
import type { Stage } from "./stage.ts";

function checkText({ name, conclusion, output, annotations }: Result["checks"][number]): string {
  const notes = annotations.map(
    ({ path, start_line, title, message }) =>
      `## Annotation on ${path}:${start_line}: ${title}\n\n${message}`,
  );
  return [`# ${name}: ${conclusion}`, output.title, output.summary, output.text, ...notes]
    .filter(Boolean)
    .join("\n\n");
}

/** The stand-in ends with the demo, so what it holds is copied to a folder that stays. Returns the clone. */
export function leaveKeepsake(repo: Stage["repo"], { pull, checks, comments }: Result, home: string): string {
  const folder = mkdtempSync(join(tmpdir(), "vibe-demo-"));
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: folder, env: cleanEnvironment(home), stdio: "pipe" });
  git("clone", repo.gitDirectory, repo.name);
  git("-C", repo.name, "checkout", pull.head.ref);
  git("-C", repo.name, "remote", "remove", "origin");

  const write = (name: string, parts: string[]) =>
    writeFileSync(join(folder, name), `${parts.join("\n\n")}\n`);
  write("pull-request.md", [`# ${pull.title}`, pull.body]);
  write("checks.md", checks.map(checkText));
  write(
    "comment.md",
    comments.map(({ body }) => body),
  );

  const entries = [
    [`${repo.name}/`, `a clone, on the pull request's branch: try git diff ${pull.base.ref}`],
    ["pull-request.md", "the pull request's text"],
    ["checks.md", "the checks and their annotations"],
    ["comment.md", "the status comment on the issue"],
  ];
  heading("Look for yourself");
  indented([folder, ...entries.map(([name, what]) => `  ${name.padEnd(17)}${dim(what)}`)]);
  return join(folder, repo.name);
}
