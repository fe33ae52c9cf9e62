import { answerGate, type GateAnswer } from "../../run/answer-gate.ts";
import { openProject } from "../open-project.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";

export function approve(options: GlobalOptions & { comment?: string }, reference: string): Promise<number> {
  return answer(options, reference, { approved: true, comment: options.comment ?? "" });
}

export function reject(options: GlobalOptions & { reason: string }, reference: string): Promise<number> {
  return answer(options, reference, { approved: false, comment: options.reason });
}

async function answer(options: GlobalOptions, reference: string, decision: GateAnswer): Promise<number> {
  const host = await openProject(options.project ?? ".");
  const task = host.store.find(reference);
  const approval = answerGate(task, decision, host);
  if (options.json) printJson(approval);
  else
    print(
      `${approval.approved ? "Approved" : "Rejected"} at the ${approval.gate} gate. Go on with: vibe run ${task.reference} --resume`,
    );
  return 0;
}
