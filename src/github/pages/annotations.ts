import { posix } from "node:path";
import type { QaReport, Severity } from "../../task/documents/schemas.ts";
import { type Finding, maxFindings } from "../../task/records/finding.ts";
import type { TaskView } from "../../task/view.ts";
import { clipText } from "../../text/clip.ts";
import { printable } from "../../text/printable.ts";

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: "failure" | "warning" | "notice";
  title: string;
  message: string;
}

/** The paths in the annotated commit. */
export type Files = ReadonlySet<string>;

type TitledFinding = Finding & { title: string };

const levels: Record<Severity, Annotation["annotation_level"]> = {
  critical: "failure",
  high: "failure",
  medium: "warning",
  low: "notice",
};
const gravestFirst = ["failure", "warning", "notice"];
const maxMessageBytes = 60_000;

/** A finding with no place in the repository is left to the check's summary. */
export function qaAnnotations({ issues }: QaReport, files: Files): Annotation[] {
  return issues.flatMap(({ severity, title, detail, file, line, suggested_fix }) => {
    const path = posix.normalize(file ?? "");
    if (!files.has(path)) return [];
    const message = [detail || title, suggested_fix && `Suggested fix: ${suggested_fix}`]
      .filter(Boolean)
      .join("\n\n");
    return { ...at(path, line), annotation_level: levels[severity], title, message: message || severity };
  });
}

/** What the verifiers and the proof found. `rest` is what gets no annotation, and so goes in the summary. */
export function verifierAnnotations(
  view: TaskView,
  files: Files,
): { annotations: Annotation[]; rest: Finding[] } {
  const locate = locatorOf(files);
  const annotations: Annotation[] = [];
  const rest: Finding[] = [];
  const seen = new Set<string>();
  const place = ({ title, ...finding }: TitledFinding, path: string | undefined): void => {
    const { file, line, level, message } = finding;
    const key = JSON.stringify([path ?? file, line, message]);
    if (seen.has(key)) return;
    seen.add(key);
    const annotation_level = level === "error" ? "failure" : "warning";
    if (path) annotations.push({ ...at(path, line), annotation_level, title, message: message || title });
    else rest.push(finding);
  };
  for (const finding of findingsOf(view)) {
    place(finding, finding.file && annotations.length < maxFindings ? locate(finding.file) : undefined);
  }
  for (const warning of view.check?.proof?.warnings ?? []) {
    const path = files.has(warning.file) ? warning.file : undefined;
    place({ ...warning, level: "warning", title: "This changes what is verified" }, path);
  }
  return { annotations, rest };
}

/** Errors first, and each within GitHub's limits. `whole` says where the uncut text is. */
export function fitAnnotations(annotations: readonly Annotation[], whole: string): Annotation[] {
  const pointer = `…\n\nCut short here. The whole is in ${whole}.`;
  return annotations
    .map((annotation) => ({
      ...annotation,
      title: clipText(printable(annotation.title), 255),
      message: clipText(printable(annotation.message), maxMessageBytes, pointer),
    }))
    .sort((a, b) => gravestFirst.indexOf(a.annotation_level) - gravestFirst.indexOf(b.annotation_level));
}

function at(
  path: string,
  line: number | null | undefined,
): Pick<Annotation, "path" | "start_line" | "end_line"> {
  const start_line = Math.max(line ?? 1, 1);
  return { path, start_line, end_line: start_line };
}

function findingsOf({ check, steps }: TaskView): TitledFinding[] {
  const ofFailedSteps = steps.flatMap(({ status, verifiers }) => (status === "failed" ? verifiers : []));
  return [...(check?.verifiers ?? []), ...(check?.broken ? [check.broken] : []), ...ofFailedSteps]
    .flatMap((evidence) =>
      (evidence.findings ?? []).map((finding) => ({
        ...finding,
        level: "advisory" in evidence && evidence.advisory ? "warning" : finding.level,
        title: evidence.command.replace(/\s+/g, " "),
      })),
    )
    .sort((a, b) => Number(b.level === "error") - Number(a.level === "error"));
}

/** A tool that ran in a subfolder names only the end of a path, which counts if one file has it. */
function locatorOf(files: Files): (file: string) => string | undefined {
  let byName: Map<string, string[]> | undefined;
  return (file) => {
    // go test leaves out the folder, so even a file of that name at the top may not be the one.
    if (files.has(file) && !/^[^/]*_test\.go$/.test(file)) return file;
    byName ??= groupedByName(files);
    const matches = byName.get(posix.basename(file))?.filter((path) => `/${path}`.endsWith(`/${file}`));
    return matches?.length === 1 ? matches[0] : undefined;
  };
}

function groupedByName(files: Files): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of files) {
    const group = groups.get(posix.basename(path));
    if (group) group.push(path);
    else groups.set(posix.basename(path), [path]);
  }
  return groups;
}
