import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { CutRecord } from "../../src/task/records/cuts-file.ts";
import { taskDirectories } from "./job-files.ts";
import { detail, dim, mark, red, step, wrap, yellow } from "./screen.ts";

const MOST_LINES = 6;

/** The failures in the output of node:test, without their stacks. Of any other output, the end. */
function failureLines(output: string): string[] {
  const failures = output.split("failing tests:")[1];
  const lines = (failures ?? output).replace(/^\s+at .*\{\n.*?^\s*\}$/gms, "").split("\n");
  const telling = lines.filter((line) => line.trim() && !/^\s+at /.test(line));
  return failures ? telling.slice(0, MOST_LINES) : telling.slice(-MOST_LINES);
}

/** Shows the verdict that a repair is starting from. The task's files hold it until that repair is judged. */
export function showRejection(dataDirectory: string, title: string): void {
  const cut = taskDirectories(dataDirectory)
    .map((task) => join(task, "cuts.json"))
    .filter(existsSync)
    .flatMap((path): CutRecord[] => JSON.parse(readFileSync(path, "utf8")).cuts)
    .find((cut) => cut.title === title && cut.state === "[!]");
  if (!cut) return;

  console.log();
  step("caught", `The agent claims: ${yellow(`"${cut.claim}"`)}`);
  if (cut.verifiers.length > 0) detail("Vibe ran the verifiers itself:");
  for (const { ok, command, evidence } of cut.verifiers) {
    detail(`${mark(ok)} ${command}`);
    if (!ok) for (const line of failureLines(evidence)) detail(`  ${dim("│")} ${red(line)}`);
  }
  for (const line of wrap(cut.failures.join(" "))) detail(line);
  console.log();
}
