import { posix } from "node:path";
import { renderQaReport } from "../../task/documents/markdown.ts";
import type { QaReport } from "../../task/documents/schemas.ts";
import type { Finding } from "../../task/records/finding.ts";
import { openConcernsOf, renderFinalCheck, renderVerifierResult } from "../../task/records/verify-file.ts";
import { awaitsAcceptance, isFinished, states } from "../../task/state/state.ts";
import type { TaskView } from "../../task/view.ts";
import { clipMarkdown, clipText } from "../../text/clip.ts";
import { inlineCode } from "../../text/markdown.ts";
import {
  type Annotation,
  type Files,
  fitAnnotations,
  qaAnnotations,
  verifierAnnotations,
} from "./annotations.ts";
import { type Button, buttonsFor } from "./buttons.ts";
import { maxBodyBytes } from "./limits.ts";
import { type Links, paragraphs, reportOf, stepTable } from "./report.ts";
import { titleOf, verificationOf } from "./verdict.ts";

export interface WantedCheck {
  name: string;
  conclusion: "success" | "neutral" | "failure" | "cancelled" | "action_required";
  title: string;
  summary: string;
  annotations: Annotation[];
  actions?: Button[];
}

/** The commit that the checks go on. */
export interface ShownCommit {
  /** Its tree without `.vibe/tasks/`. */
  tree: string;
  files: Files;
  links?: Links;
  /** Only the App is told of a click, so only its checks have buttons. */
  buttons?: boolean;
}

const qaConclusions = { approved: "success", changes_requested: "failure", inconclusive: "neutral" } as const;

/** The checks for a head of the task branch. None is green for code other than what it ran on. */
export function checksOn(view: TaskView, commit: ShownCommit): WantedCheck[] {
  const { check, qa } = view;
  const isChecked = check?.tree === commit.tree;
  const verification = verificationOf(view);
  const isStale = (view.state.name === "ready" || awaitsAcceptance(view.state)) && !isChecked;
  const checks: WantedCheck[] = [
    {
      name: "vibe",
      conclusion: isStale ? "action_required" : states[view.state.name].conclusion,
      title: isStale ? "The code has changed since it was verified" : titleOf(view),
      summary: reportOf(view, commit.links),
      annotations: [],
      ...(commit.buttons && { actions: buttonsFor(view.state) }),
    },
  ];
  if (verification && (isChecked || !check || verification.conclusion === "failure")) {
    const { annotations, rest } = verifierAnnotations(view, commit.files);
    checks.push({
      name: "vibe / verify",
      ...verification,
      summary: paragraphs(stepTable(view), findingList(rest, view), evidenceOf(view)),
      annotations,
    });
  }
  if (qa && view.reviewedTree === commit.tree) {
    // An approval never outweighs a red verifier, so it is not shown green beside one.
    const isOutweighed = qa.verdict === "approved" && verification?.conclusion === "failure";
    checks.push({
      name: "vibe / qa",
      conclusion: isOutweighed ? "neutral" : qaConclusions[qa.verdict],
      title: `Round ${qa.round}: ${qa.verdict.replace("_", " ")}, ${qa.issues.length} finding(s)`,
      summary: qaSummary(qa, commit.files),
      annotations: qaAnnotations(qa, commit.files),
    });
  }
  return checks.map((wanted) => withinLimits(wanted, view));
}

/** The one check on a commit that a run examined and did not make. */
export function examinationOf(view: TaskView, commit: ShownCommit): WantedCheck {
  const { qa, check } = view;
  const hasEvidence = view.steps.some(({ verifiers }) => verifiers.length > 0) || check?.status === "passed";
  const isProven = check?.tree === commit.tree && check.status !== "warned" && hasEvidence;
  const unreviewed = openConcernsOf(check).length > 0 ? "action_required" : isProven ? "success" : "neutral";
  const finished = qa && qa.verdict !== "approved" ? qaConclusions[qa.verdict] : unreviewed;
  const { annotations, rest } = verifierAnnotations(view, commit.files);
  return withinLimits(
    {
      name: `vibe / ${view.kind}: ${view.task.title.replace(/\s+/g, " ")}`,
      conclusion: isFinished(view.state) ? finished : states[view.state.name].conclusion,
      title:
        view.state.name === "ready"
          ? `The ${view.kind} made changes, which were not published`
          : titleOf(view),
      summary: paragraphs(
        reportOf(view, undefined),
        findingList(rest, view),
        qa && qaSummary(qa, commit.files),
        evidenceOf(view),
      ),
      annotations: [...(qa ? qaAnnotations(qa, commit.files) : []), ...annotations],
    },
    view,
  );
}

/** Issues with no annotation come first, since a summary that is too long loses its end. */
function qaSummary(qa: QaReport, files: Files): string {
  const placed = ({ file }: QaReport["issues"][number]): number =>
    Number(files.has(posix.normalize(file ?? "")));
  return renderQaReport({ ...qa, issues: qa.issues.toSorted((a, b) => placed(a) - placed(b)) });
}

function findingList(findings: readonly Finding[], view: TaskView): string {
  if (findings.length === 0) return "";
  const items = findings.map(({ file, line, level, message }) => {
    const text = file ? `${file}:${line}: ${message}` : message;
    return `- ${level}: ${inlineCode(text.replace(/\s+/g, " "))}`;
  });
  // A third of the summary, so that the evidence below it still has room.
  const list = clipMarkdown(items.join("\n"), Math.floor(maxBodyBytes / 3), wholeOf(view));
  return `## Findings without an annotation\n\n${list}`;
}

function wholeOf(view: TaskView): string {
  return `\`.vibe/tasks/${view.name}\``;
}

function evidenceOf({ steps, check }: TaskView): string {
  const failures = steps.flatMap(({ verifiers }) => verifiers.filter(({ ok }) => !ok));
  return paragraphs(
    ...failures.map(renderVerifierResult),
    check && `## Final check\n\n${renderFinalCheck(check)}`,
  );
}

function withinLimits(check: WantedCheck, view: TaskView): WantedCheck {
  const summary = clipMarkdown(check.summary, maxBodyBytes, wholeOf(view));
  const annotations = fitAnnotations(check.annotations, wholeOf(view));
  return {
    ...check,
    name: clipText(check.name, 200),
    title: clipText(check.title, 255),
    summary,
    annotations,
  };
}
