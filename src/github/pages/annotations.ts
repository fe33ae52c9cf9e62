import { posix } from "node:path";
import type { QaReport, Severity } from "../../task/documents/schemas.ts";
import { type Finding, maxFindings } from "../../task/records/finding.ts";
import type { VerifierResult } from "../../task/records/verifier-result.ts";
import type { FinalCheck } from "../../task/records/verify-file.ts";
import type { TaskView } from "../../task/view.ts";
import { clipText } from "../../text/clip.ts";
import { printable } from "../../text/printable.ts";
import { type AnnotatedCode, type CodeLine, Locator, ranOn } from "./locator.ts";

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: "failure" | "warning" | "notice";
  title: string;
  message: string;
}

/** `step` is the title of the step whose failed attempt it comes from, if that ran on other code. */
export type UnplacedFinding = Finding & { step?: string };

type TitledFinding = UnplacedFinding & { title: string; locator: Locator };

const levels: Record<Severity, Annotation["annotation_level"]> = {
  critical: "failure",
  high: "failure",
  medium: "warning",
  low: "notice",
};
const gravestFirst = ["failure", "warning", "notice"];
const maxMessageBytes = 60_000;

/** Where a QA issue is annotated. One about a whole file goes on its first line. */
export function qaLocator(
  { reviewedTree, check }: TaskView,
  code: AnnotatedCode,
): (issue: QaReport["issues"][number]) => CodeLine | undefined {
  const locator = new Locator(
    code,
    check && reviewedTree !== code.tree ? changedSince(check, code) : new Set(),
  );
  return ({ file, line }) => locator.exact(posix.normalize(file ?? ""), Math.max(line ?? 1, 1));
}

/** A finding with no place in the repository is left to the check's summary. */
export function qaAnnotations(view: TaskView, code: AnnotatedCode): Annotation[] {
  const locate = qaLocator(view, code);
  return (view.qa?.issues ?? []).flatMap((issue) => {
    const { severity, title, detail, suggested_fix } = issue;
    const place = locate(issue);
    if (!place) return [];
    const message = [detail || title, suggested_fix && `Suggested fix: ${suggested_fix}`]
      .filter(Boolean)
      .join("\n\n");
    return { ...at(place), annotation_level: levels[severity], title, message: message || severity };
  });
}

/** What the verifiers and the comparison found. `rest` gets no annotation, and so goes in the summary. */
export function verifierAnnotations(
  view: TaskView,
  code: AnnotatedCode,
): { annotations: Annotation[]; rest: UnplacedFinding[] } {
  const { check } = view;
  const ofCheck = new Locator(code, check && changedSince(check, code));
  const annotations: Annotation[] = [];
  const rest: UnplacedFinding[] = [];
  const seen = new Set<string>();
  for (const { title, locator, ...finding } of findingsOf(view, code, ofCheck)) {
    const { folder, file, line, level, message } = finding;
    const place = annotations.length < maxFindings ? locator.innermost(finding) : undefined;
    const keys = [[folder, file, line], ...(place ? [[place.path, place.line]] : [])].map((where) =>
      JSON.stringify([where, message]),
    );
    if (keys.some((key) => seen.has(key))) continue;
    for (const key of keys) seen.add(key);
    const annotation_level = level === "error" ? "failure" : "warning";
    if (place) annotations.push({ ...at(place), annotation_level, title, message: message || title });
    else rest.push(finding);
  }
  return { annotations: [...annotations, ...(check ? evidenceAnnotations(check, ofCheck) : [])], rest };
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

function at({ path, line }: CodeLine): Pick<Annotation, "path" | "start_line" | "end_line"> {
  return { path, start_line: line, end_line: line };
}

function changedSince({ tree, commit }: FinalCheck, code: AnnotatedCode): ReadonlySet<string> | undefined {
  return tree === code.tree ? new Set() : code.changedSince.get(commit);
}

/** The summary lists all of these anyway. */
function evidenceAnnotations({ concerns, untested }: FinalCheck, locator: Locator): Annotation[] {
  const warnings = concerns.flatMap(({ file, line, message }): Annotation | [] => {
    const place = locator.exact(file, line);
    return place ? { ...at(place), annotation_level: "warning", title: "Concern", message } : [];
  });
  const notices = untested.slice(0, maxFindings).flatMap(({ file, start, end }): Annotation | [] => {
    const [first, last] = [locator.exact(file, start), locator.exact(file, end)];
    if (!first || !last) return [];
    const message = "The tests still pass when this change is undone.";
    return {
      ...at(first),
      end_line: last.line,
      annotation_level: "notice",
      title: "Untested change",
      message,
    };
  });
  return [...warnings, ...notices];
}

function findingsOf({ check, steps }: TaskView, code: AnnotatedCode, ofCheck: Locator): TitledFinding[] {
  const titled = (result: VerifierResult & { advisory?: boolean }, locator: Locator): TitledFinding[] =>
    (result.ok ? [] : (result.findings ?? [])).map((finding) => ({
      ...finding,
      level: result.advisory || result.excused ? "warning" : finding.level,
      title: result.command.replace(/\s+/g, " "),
      locator,
    }));
  const ofFinalCheck = [...(check?.verifiers ?? []), ...(check?.broken ? [check.broken] : [])];
  const ofFailedSteps = steps.flatMap((step) => {
    const { status, title, verifiers } = step;
    if (status !== "failed") return [];
    // Even in a file that the attempt left alone, its failure may come from code that is not shown.
    const isShown = ranOn(code, step);
    const locator = new Locator(code, isShown ? new Set() : undefined);
    const findings = verifiers.flatMap((result) => titled(result, locator));
    return isShown ? findings : findings.map((finding) => ({ ...finding, step: title }));
  });
  const ofProof = (check?.proof?.warnings ?? [])
    .filter(({ file, line }) => !check?.concerns.some((it) => it.file === file && it.line === line))
    .map(
      (warning): TitledFinding => ({
        ...warning,
        from_root: true,
        level: "warning",
        title: "This changes what is verified",
        locator: ofCheck,
      }),
    );
  return [...ofFinalCheck.flatMap((result) => titled(result, ofCheck)), ...ofFailedSteps, ...ofProof].sort(
    (a, b) => Number(b.level === "error") - Number(a.level === "error"),
  );
}
