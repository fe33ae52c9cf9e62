import { posix } from "node:path";
import { dim, green, heading, indented, mark, red, wrap, yellow } from "./screen.ts";
import type { Stage } from "./stage.ts";

const EXPECTED_CHECKS = ["vibe", "vibe / verify", "vibe / qa"];

export type Result = NonNullable<ReturnType<typeof readResult>>;

/** What the stand-in holds. Nothing without a pull request. */
export function readResult(repo: Stage["repo"], issue: number) {
  const [pull] = repo.pulls;
  if (!pull) return undefined;
  const checks = repo.checkRuns(pull.head.sha);
  const annotations = checks.flatMap((check) => check.annotations);
  return { pull, files: repo.pullFiles(pull.number), checks, annotations, comments: repo.comments(issue) };
}

export function checksNotGreen({ checks }: Result): string[] {
  return EXPECTED_CHECKS.filter(
    (name) => checks.find((check) => check.name === name)?.conclusion !== "success",
  );
}

const widest = (texts: string[]) => Math.max(0, ...texts.map((text) => text.length));
const isHistory = ({ filename }: { filename: string }) => filename.startsWith(".vibe/tasks/");

function showFiles({ files }: Result): void {
  heading(`Files (${files.length})`);
  const code = files.filter((file) => !isHistory(file));
  const width = widest(code.map(({ filename }) => filename));
  for (const { filename, additions, deletions } of code) {
    indented([`${filename.padEnd(width)}  ${green(`+${additions}`.padStart(3))} ${red(`-${deletions}`)}`]);
  }
  const history = files.filter(isHistory).map(({ filename }) => filename);
  if (history.length === 0) return;
  const task = history[0].split("/").slice(0, 3).join("/");
  const names = history.map((path) => posix.relative(task, path));
  indented([`${task}/`, ...wrap(names.join("  ")).map((line) => dim(`  ${line}`))]);
}

export function showChecks({ checks, pull }: Pick<Result, "checks" | "pull">): void {
  heading(`Checks on ${pull.head.sha.slice(0, 7)}`);
  const width = widest(checks.map(({ name }) => name));
  for (const { name, status, conclusion, output } of checks) {
    const state = conclusion ?? status;
    indented([`${mark(state === "success")} ${name.padEnd(width)}  ${state}  ${dim(output.title ?? "")}`]);
  }
}

export function showAnnotations({ annotations }: Pick<Result, "annotations">): void {
  heading(`Annotations (${annotations.length})`);
  for (const { path, start_line, annotation_level, title, message } of annotations) {
    indented([`${path}:${start_line}  ${yellow(annotation_level)}  ${title ?? ""}`]);
    indented(wrap(message).map((line) => dim(`  ${line}`)));
  }
}

export function showResult(result: Result): void {
  const { number, title, draft, state, head, base, user, body } = result.pull;
  const closing = body?.match(/^Closes #\d+/m)?.[0];
  heading(`Pull request #${number}: ${title}`);
  indented([
    [draft ? "draft" : state, `by ${user.login}`, closing].filter(Boolean).join(" · "),
    dim(`${head.ref} → ${base.ref}`),
  ]);
  showFiles(result);
  showChecks(result);
  showAnnotations(result);
}
