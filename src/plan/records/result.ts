import { type Baton, batonOf, type Marker, noteOn, type Verdict } from "../../task/records/verdict.ts";
import { type FinalCheck, openConcernsOf, summariseFinalCheck } from "../../task/records/verify-file.ts";
import { blockText, codeBlock, inlineCode, inlineText } from "../../text/markdown.ts";
import type { Artifacts, TrackerRow } from "./artifacts.ts";
import { type Receipt, receiptsPath } from "./receipts.ts";

export interface DispatchResult {
  schema: "vibecrafted.dispatch-result.v1";
  line_broken: boolean;
  states: Record<string, Marker>;
  cuts: (Pick<Verdict, "phase" | "state" | "commit" | "report" | "settlement"> & {
    id: string;
    agent: string;
    scheduler_state: Receipt["state"];
    note: string;
  })[];
  baton: Baton;
  artifacts: Record<"tracker" | "journal" | "handoff" | "result" | "receipts" | "run_id", string>;
  branch: string;
  final_check: FinalCheck | null;
  /** The cuts that `--only` left for later, if it left any. */
  left_out?: readonly string[];
}

export interface PlanEnd {
  runId: string;
  rows: readonly TrackerRow[];
  last: Verdict | null;
  stoppedByCriticalCut: boolean;
  branch: string;
  finalCheck: FinalCheck | null;
  leftOut?: readonly string[];
}

export function resultOf(
  { runId, rows, last, stoppedByCriticalCut, branch, finalCheck, leftOut = [] }: PlanEnd,
  files: Artifacts,
): DispatchResult {
  const cuts = rows.map(({ verdict, receipt, agent }) => ({
    id: verdict.cut_id,
    phase: verdict.phase,
    agent,
    state: verdict.state,
    scheduler_state: receipt.state,
    note:
      [noteOn(verdict), ...redVerifiers(verdict)].join(" ") ||
      (leftOut.includes(verdict.cut_id) ? "left out by --only" : ""),
    commit: verdict.commit,
    report: verdict.report,
    settlement: verdict.settlement,
  }));
  const { tracker, journal, handoff, result } = files;
  return {
    schema: "vibecrafted.dispatch-result.v1",
    line_broken: stoppedByCriticalCut,
    states: Object.fromEntries(cuts.map(({ id, state }) => [id, state])),
    cuts,
    baton: batonOf(cuts, new Map(rows.map(({ verdict }) => [verdict.cut_id, verdict])), last),
    artifacts: {
      tracker,
      journal,
      handoff,
      result,
      receipts: receiptsPath(files.places.control),
      run_id: runId,
    },
    branch,
    final_check: finalCheck,
    ...(leftOut.length > 0 && { left_out: leftOut }),
  };
}

function redVerifiers({ verifiers }: Verdict): string[] {
  return verifiers
    .filter(({ ok }) => !ok)
    .map(({ command, problems }) => `${command.trim().split("\n", 1)[0]}: ${problems.join(" ")}`);
}

export function renderHandoff(
  name: string,
  result: DispatchResult,
  problem: string | null,
  command: string,
): string {
  const { verified, total } = result.baton.dou_index;
  const open = result.cuts.filter(({ state }) => state !== "[x]");
  const resume = `${command} --resume ${result.artifacts.run_id}`;
  const isAsAsked = result.left_out && open.every(({ id }) => result.left_out?.includes(id));
  const sections = [
    `# Handoff: ${inlineText(name)}`,
    `${verified} of ${total} cuts are verified. Their work is on ${inlineCode(result.branch)}.`,
    result.final_check ? `${summariseFinalCheck(result.final_check)}.` : "The final check did not run.",
    problem && blockText(problem),
    open.map(({ id, state, note }) => `- ${inlineCode(state)} ${inlineText(`${id}: ${note}`)}`).join("\n"),
    "## Next step",
    problem
      ? `${isAsAsked ? "Run" : "Fix the cause, then run"} the cuts that are left:\n\n${codeBlock(resume, "sh")}`
      : openConcernsOf(result.final_check ?? undefined).length > 0
        ? "Read the concerns before you merge the branch."
        : "Review the branch, and merge it.",
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
