import type { Gate } from "../../../config/phases.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import { cutsFile } from "../../../task/records/cuts-file.ts";
import { readRequests } from "../../../task/records/requests-file.ts";
import type { TaskView } from "../../../task/view.ts";
import { blockText } from "../../../text/markdown.ts";
import { parseReport } from "../../../worker/report.ts";
import type { WorkRequest } from "../../intake/request.ts";
import { paragraphs } from "../../pages/report.ts";
import { pushFix } from "../../pull/push-fix.ts";
import type { Effect, Intent, SlashCommand } from "../command.ts";
import { isBuilt, noTask, nothingBuilt, refusalForFork, withRun } from "../command.ts";
import { documentObjectedTo, isEmpty } from "../feedback.ts";

const earliestFirst: readonly Gate[] = ["spec", "plan", "merge"];

export const fixCommand: SlashCommand = {
  name: "fix",
  help: { argument: "<text>", summary: "Asks for a change to the code" },

  decide(request, intent, { view }) {
    if (!view) return noTask;
    if (isEmpty(request)) return sayWhat(request);
    const target = documentObjectedTo(request) ?? intent.feedback?.gate ?? latestStepOf(view);
    return target ? sendBack(request, target, intent) : `${nothingBuilt} Start with \`/vibe run\`.`;
  },

  reply: ({ task, fixCommit }) =>
    paragraphs(fixCommit ? `Addressed in ${fixCommit}.` : "The code was not changed.", fixersWords(task)),

  onPullRequest: {
    summary: "Has an agent make that change, and pushes it once it is verified",
    refusal(request, situation) {
      if (isEmpty(request)) return sayWhat(request);
      const { isFromDefaultBranch, isFromFork } = situation.pull;
      if (isFromDefaultBranch && !isFromFork)
        return "This pull request's head is the default branch, which Vibe never pushes to.";
      return refusalForFork(request, situation);
    },
    work: pushFix,
  },
};

/** Adds a request for changes. The task goes back to the earliest step that any of them names. */
export function sendBack(request: WorkRequest, target: Gate, intent: Intent): Effect {
  const earlier = intent.feedback;
  const gate = earliestFirst.find((step) => step === target || step === earlier?.gate) ?? target;
  const feedback = { gate, requests: [...(earlier?.requests ?? []), request] };
  return { feedback, approval: undefined, ...withRun(intent) };
}

export function sayWhat({ kind }: WorkRequest): string {
  return `Say what has to change: \`/vibe ${kind} <text>\`.`;
}

/** The step that a request applies to if it names none. */
export function latestStepOf(view: TaskView): Gate | undefined {
  if (view.state.name === "gate") return view.state.gate;
  if (isBuilt(view)) return "merge";
  return view.plan ? "plan" : view.run && "spec";
}

function fixersWords(task: TaskDirectory): string | undefined {
  const { requests } = readRequests(task);
  if (requests.at(-1)?.thread) {
    const typed = requests.flatMap(({ id, author, thread, outcome, is_answered }) =>
      author && !thread && outcome && !is_answered
        ? blockText(`${id}${outcome.is_done === false ? " was not done" : ""}: ${outcome.words}`)
        : [],
    );
    return paragraphs(...typed, "Each thread gets its own reply.");
  }
  const file = task.read(cutsFile)?.cuts.findLast(({ cut_id }) => cut_id.startsWith("fix-"))?.report;
  const { report } = parseReport((file && task.readText(file)) || "");
  return report && blockText(`${report.statement}\n\n${report.body}`);
}
