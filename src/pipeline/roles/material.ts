import type { TaskDirectory } from "../../task/directory.ts";
import { renderPlan, renderSpec } from "../../task/documents/markdown.ts";
import { plannedCuts } from "../../task/records/cuts-file.ts";
import { planCopy } from "../../task/records/status-file.ts";
import { clipText } from "../../text/clip.ts";
import type { Pipeline } from "../pipeline.ts";

const maxDiffChars = 120_000;
const maxPlanBytes = 32_000;
const maxProgressChars = 6_000;

// Rendered afresh from the JSON, which is the file that people may edit.
export function specText(task: TaskDirectory): string | undefined {
  const spec = task.readSpec();
  return spec && renderSpec(spec);
}

export function planText(task: TaskDirectory): string | undefined {
  const plan = task.readPlan();
  return plan ? renderPlan(plan) : planFileText(task);
}

/** A plan file's run has that file, and what its workers reported. */
function planFileText(task: TaskDirectory): string | undefined {
  const copy = task.readText(planCopy);
  if (copy === undefined) return undefined;
  const reports = plannedCuts(task).flatMap(({ cut_id, report }) =>
    report ? `The report of ${cut_id}:\n\n${clipText(task.readText(report) ?? "", maxPlanBytes / 4)}` : [],
  );
  return [copy, reports.join("\n\n")].map((text) => clipText(text, maxPlanBytes)).join("\n\n");
}

export function progressText(task: TaskDirectory): string | undefined {
  return task.readText("progress.md")?.slice(-maxProgressChars);
}

export async function changesOnBranch({ project, branch }: Pipeline): Promise<string> {
  const [{ commit: from }, to] = await Promise.all([branch.base(), branch.tip()]);
  const options = ["--no-ext-diff", "--no-textconv", "--no-color", "--patch-with-stat"];
  const diff = await project.git(["diff", ...options, from, to, "--", ":!.vibe"]);
  if (diff.length <= maxDiffChars) return diff || "No file was changed.";
  return `${diff.slice(0, maxDiffChars)}\n\n(The diff goes on. Read the rest with: git diff $VIBE_BASE_SHA)`;
}
