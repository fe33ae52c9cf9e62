import type { RunKind } from "../run/kinds/kind.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { actionStatusOf, isFinished } from "../task/state/state.ts";
import type { TaskView } from "../task/view.ts";
import type { Annotation } from "./pages/annotations.ts";
import { headlineOf, verificationOf } from "./pages/verdict.ts";

/** The result of handling an event, for the host to report. */
export interface Outcome {
  status: "succeeded" | "paused" | "failed" | "cancelled" | "skipped";
  message: string;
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

/** `problem` is what kept the run from starting, or its work from being published. */
export function outcomeOf(
  view: TaskView,
  { mustFinish }: Pick<RunKind, "mustFinish">,
  problem: string | undefined,
): Pick<Outcome, "status" | "message" | "isUnfinished"> {
  const hasRedVerifier = verificationOf(view)?.conclusion === "failure";
  return {
    status: problem ? "failed" : actionStatusOf(view.state, hasRedVerifier),
    message: problem ?? view.run?.last_error ?? `${headlineOf(view)}.`,
    isUnfinished: mustFinish && !isFinished(view.state),
  };
}
