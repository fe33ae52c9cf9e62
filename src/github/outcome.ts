import type { RunKind } from "../run/kinds/kind.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { EvidenceVerdict } from "../task/records/evidence.ts";
import { actionStatusOf, isFinished } from "../task/state/state.ts";
import type { TaskView } from "../task/view.ts";
import type { Annotation } from "./pages/annotations.ts";
import { headlineOf, verificationOf } from "./pages/verdict.ts";

/** The result of handling an event, for the host to report. */
export interface Outcome {
  status: "succeeded" | "paused" | "failed" | "cancelled" | "skipped";
  message: string;
  verdict?: EvidenceVerdict;
  /** The step fails whatever the status, so that "Re-run failed jobs" goes on with the run. */
  isUnfinished?: boolean;
  task?: TaskDirectory;
  /** The final `--json` object of the matching command. */
  result?: object;
  /** The task branch, if it was pushed. */
  branch?: string;
  pullRequest?: { number: number; url: string };
  /** The evidence, as Markdown. */
  report?: string;
  /** The findings that no check could carry. */
  annotations?: Annotation[];
  /** The change, where there was nowhere to push it. */
  patch?: string;
}

export function skippedOutcome(message: string): Outcome {
  return { status: "skipped", message };
}

/** Concerns that a writer has accepted are neutral. */
const verdicts = {
  success: "passed",
  neutral: "passed",
  action_required: "review",
  failure: "failed",
} as const;

/** `problem` is what kept the run from starting, or its work from being published. */
export function outcomeOf(
  view: TaskView,
  { mustFinish }: Pick<RunKind, "mustFinish">,
  problem: string | undefined,
): Pick<Outcome, "status" | "message" | "verdict" | "isUnfinished"> {
  const conclusion = verificationOf(view)?.conclusion;
  const hasRedVerifier = conclusion === "failure";
  return {
    verdict: conclusion && verdicts[conclusion],
    status: problem ? "failed" : actionStatusOf(view.state, hasRedVerifier),
    message: problem ?? view.run?.last_error ?? `${headlineOf(view)}.`,
    isUnfinished: mustFinish && !isFinished(view.state),
  };
}
