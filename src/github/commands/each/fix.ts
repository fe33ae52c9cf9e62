import type { Gate } from "../../../config/phases.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import { cutsFile } from "../../../task/records/cuts-file.ts";
import type { TaskView } from "../../../task/view.ts";
import { blockText } from "../../../text/markdown.ts";
import { parseReport } from "../../../worker/report.ts";
import type { WorkRequest } from "../../intake/request.ts";
import { paragraphs } from "../../pages/report.ts";
import { pushFix } from "../../pull/push-fix.ts";
import type { SlashCommand } from "../command.ts";
import { isBuilt, noTask, nothingBuilt, refusalForFork, withRun } from "../command.ts";

const earliestFirst: readonly Gate[] = ["spec", "plan", "merge"];

export const fixCommand: SlashCommand = {
  name: "fix",
  help: { argument: "<text>", summary: "Asks for a change to the code" },

  decide(request, intent, { view }) {
    if (!view) return noTask;
    if (request.text === "") return sayWhat(request);
    const earlier = intent.feedback;
    const target = request.gate ?? earlier?.gate ?? latestStepOf(view);
    if (!target) return `${nothingBuilt} Start with \`/vibe run\`.`;
    const gate = earliestFirst.find((step) => step === target || step === earlier?.gate) ?? target;
    const feedback = { gate, requests: [...(earlier?.requests ?? []), request] };
    return { feedback, approval: undefined, ...withRun(intent) };
  },

  reply: ({ task, head, hasCodeChanged }) =>
    paragraphs(hasCodeChanged ? `Addressed in ${head}.` : "The code was not changed.", fixersWords(task)),

  onPullRequest: {
    summary: "Has an agent make that change, and pushes it once it is verified",
    refusal(request, situation) {
      if (request.text === "") return sayWhat(request);
      const { isFromDefaultBranch, isFromFork } = situation.pull;
      if (isFromDefaultBranch && !isFromFork)
        return "This pull request's head is the default branch, which Vibe never pushes to.";
      return refusalForFork(request, situation);
    },
    work: pushFix,
  },
};

function sayWhat({ kind }: WorkRequest): string {
  return `Say what has to change: \`/vibe ${kind} <text>\`.`;
}

/** The step that a request applies to if it names none. */
function latestStepOf(view: TaskView): Gate | undefined {
  if (view.state.name === "gate") return view.state.gate;
  if (isBuilt(view)) return "merge";
  return view.plan ? "plan" : view.run && "spec";
}

function fixersWords(task: TaskDirectory): string | undefined {
  const file = task.read(cutsFile)?.cuts.findLast(({ cut_id }) => cut_id.startsWith("fix-"))?.report;
  const { report } = parseReport((file && task.readText(file)) || "");
  return report && blockText(`${report.statement}\n\n${report.body}`);
}
