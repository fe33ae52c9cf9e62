import type { Redact } from "../../process/redact.ts";
import { type Finding, maxFindings } from "../../task/records/finding.ts";
import { clipText } from "../../text/clip.ts";
import { OutputFindings } from "../../verify/findings/output-findings.ts";
import type { TestResult } from "./runner.ts";

const maxMessageBytes = 2000;

/**
 * Adds the failed tests that the `printed` findings lack: ctest shows no output unless it is asked to, and
 * a reporter or a pipe may hide any. Each is at the place in its message, or else where it is declared.
 */
export function withTestFindings(
  printed: readonly Finding[],
  tests: readonly TestResult[],
  roots: readonly string[],
  redact: Redact,
): Finding[] {
  const placed = printed.filter(({ file, level }) => file && level === "error");
  const failed = tests.filter(({ status }) => status === "failed").slice(0, maxFindings);
  const added = failed.flatMap(({ name, file, line, message = "" }): Finding[] => {
    const title = name.split(" > ").at(-1) ?? name;
    if (placed.some((finding) => isNamedIn(finding.message, title))) return [];
    const reader = new OutputFindings(roots);
    reader.write(message);
    const found = reader.end(redact).find((it) => it.file && it.level === "error");
    const declared = file && line ? [{ file: redact(file), line, from_root: true }] : [];
    const [place, ...callers] = [...(found ? [found, ...(found.callers ?? [])] : []), ...declared];
    if (!place || placed.some((finding) => isSamePlace(finding, place))) return [];
    const text = roots.reduce((rest, root) => rest.replaceAll(`${root}/`, ""), found?.message ?? message);
    const shown = clipText(redact(`${name}\n${text}`.trim()), maxMessageBytes);
    return [{ ...place, ...(callers.length > 0 && { callers }), level: "error", message: shown }];
  });
  return [...added, ...printed].slice(0, maxFindings);
}

/** Runners end a failure's heading with the test's name. */
function isNamedIn(message: string, title: string): boolean {
  return message.split("\n", 5).some((line) => ` ${line.replace(/:$/, "")}`.endsWith(` ${title}`));
}

function isSamePlace(printed: Finding, { file, line }: Pick<Finding, "file" | "line">): boolean {
  const paths = [`/${file}`, `/${printed.file}`] as const;
  return printed.line === line && (paths[0].endsWith(paths[1]) || paths[1].endsWith(paths[0]));
}
