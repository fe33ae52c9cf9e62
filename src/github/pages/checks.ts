import { renderQaReport } from "../../task/documents/markdown.ts";
import type { QaReport } from "../../task/documents/schemas.ts";
import {
  type FinalCheck,
  openConcernsOf,
  renderEvidence,
  renderFinalCheck,
  renderVerifierResult,
} from "../../task/records/verify-file.ts";
import { awaitsAcceptance, isFinished, states } from "../../task/state/state.ts";
import type { Step, TaskView } from "../../task/view.ts";
import { clipMarkdown, clipText } from "../../text/clip.ts";
import { inlineCode, inlineText } from "../../text/markdown.ts";
import {
  type Annotation,
  fitAnnotations,
  qaAnnotations,
  qaLocator,
  type UnplacedFinding,
  verifierAnnotations,
} from "./annotations.ts";
import { type Button, buttonsFor } from "./buttons.ts";
import { maxBodyBytes } from "./limits.ts";
import { type AnnotatedCode, ranOn } from "./locator.ts";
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
export interface ShownCommit extends AnnotatedCode {
  links?: Links;
  /** Only the App is told of a click, so only its checks have buttons. */
  buttons?: boolean;
}

const maxListed = 100;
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
      ...(commit.buttons && { actions: buttonsFor(view) }),
    },
  ];
  if (verification && (isChecked || !check || verification.conclusion === "failure")) {
    const { annotations, rest } = verifierAnnotations(view, commit);
    checks.push({
      name: "vibe / verify",
      ...verification,
      summary: paragraphs(
        view.steps.length > 0 && stepTable(view),
        findingList(rest, view),
        evidenceOf(view, commit),
      ),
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
      summary: qaSummary(qa, view, commit),
      annotations: qaAnnotations(view, commit),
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
  const { annotations, rest } = verifierAnnotations(view, commit);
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
        qa && qaSummary(qa, view, commit),
        evidenceOf(view, commit),
      ),
      annotations: [...qaAnnotations(view, commit), ...annotations],
    },
    view,
  );
}

/** Issues with no annotation come first, since a summary that is too long loses its end. */
function qaSummary(qa: QaReport, view: TaskView, code: AnnotatedCode): string {
  const locate = qaLocator(view, code);
  const placed = (issue: QaReport["issues"][number]): number => Number(locate(issue) !== undefined);
  return renderQaReport({ ...qa, issues: qa.issues.toSorted((a, b) => placed(a) - placed(b)) });
}

function findingList(findings: readonly UnplacedFinding[], view: TaskView): string {
  if (findings.length === 0) return "";
  const items = findings.map(({ file, line, level, message, step }) => {
    const text = file ? `${file}:${line}: ${message}` : message;
    return `- ${level}${step ? `, in the failed attempt at ${inlineText(step)}` : ""}: ${inlineCode(text.replace(/\s+/g, " "))}`;
  });
  // A third of the summary, so that the evidence below it still has room.
  const list = clipMarkdown(items.join("\n"), Math.floor(maxBodyBytes / 3), wholeOf(view));
  return `## Findings without an annotation\n\n${list}`;
}

function wholeOf(view: TaskView): string {
  return view.kind === "check" ? "the output of `vibe check`" : `\`.vibe/tasks/${view.name}\``;
}

function evidenceOf(view: TaskView, code: AnnotatedCode): string {
  const { steps, check } = view;
  const leftOut = steps.filter((step) => step.status === "failed" && !ranOn(code, step));
  const failures = steps.flatMap((step) => {
    const red = step.verifiers.filter(({ ok }) => !ok);
    if (red.length === 0) return [];
    const note = leftOut.includes(step) && "This ran on its last attempt, whose code is not in this commit.";
    return [`## ${inlineText(step.title)}`, note, ...red.map(renderVerifierResult)];
  });
  const finalCheck =
    check && (leftOut.length > 0 ? partialCheckOf(check, leftOut, view) : renderFinalCheck(check));
  return paragraphs(...failures, finalCheck && `## Final check\n\n${finalCheck}`);
}

/** What a failed step's verifier prints without that step's work says nothing of why the step failed. */
function partialCheckOf(check: FinalCheck, leftOut: readonly Step[], view: TaskView): string {
  // A cut asks by its id, and a subtask by its title.
  const names = new Set(leftOut.map(({ id, title }) => (view.kind === "issue" ? title : id)));
  const others = check.verifiers.filter(
    ({ asked_by }) => asked_by.length === 0 || asked_by.some((name) => !names.has(name)),
  );
  return paragraphs(
    `It ran without the work of ${leftOut.map(({ title }) => inlineText(title)).join(", ")}, so only the other verifiers are shown. The whole is in ${wholeOf(view)}.`,
    ...renderEvidence(check, maxListed),
    ...(check.broken ? [check.broken] : others.toSorted((a, b) => Number(a.ok) - Number(b.ok))).map(
      renderVerifierResult,
    ),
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
