import type { Gate } from "../../../config/phases.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import { cutsFile } from "../../../task/records/cuts-file.ts";
import type { TaskView } from "../../../task/view.ts";
import { blockText } from "../../../text/markdown.ts";
import { parseReport } from "../../../worker/report.ts";
import { paragraphs } from "../../pages/report.ts";
import type { SlashCommand } from "../command.ts";
import { isBuilt, noTask, nothingBuilt, withRun } from "../command.ts";

const earliestFirst: readonly Gate[] = ["spec", "plan", "merge"];

export const fixCommand: SlashCommand = {
  name: "fix",
  help: { argument: "<text>", summary: "Asks for a change to the code" },

  decide(request, intent, { view }) {
    if (!view) return noTask;
    if (request.text === "") return `Say what has to change: \`/vibe ${request.kind} <text>\`.`;
    const earlier = intent.feedback;
    const target = request.gate ?? earlier?.gate ?? latestStepOf(view);
    if (!target) return `${nothingBuilt} Start with \`/vibe run\`.`;
    const gate = earliestFirst.find((step) => step === target || step === earlier?.gate) ?? target;
    const feedback = { gate, requests: [...(earlier?.requests ?? []), request] };
    return { feedback, approval: undefined, ...withRun(intent) };
  },

  reply: ({ task, head, hasCodeChanged }) =>
    paragraphs(hasCodeChanged ? `Addressed in ${head}.` : "The code was not changed.", fixersWords(task)),
};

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
