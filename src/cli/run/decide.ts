import { answerGate, type GateAnswer } from "../../run/answer-gate.ts";
import { personAt } from "../../run/person.ts";
import { stateOf } from "../../task/state/read-state.ts";
import { awaitsAcceptance, isFinished } from "../../task/state/state.ts";
import { openProject } from "../open-project.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";
import { commandsFromHere } from "./next-step.ts";

export function approve(options: GlobalOptions & { comment?: string }, reference: string): Promise<number> {
  return answer(options, reference, { approved: true, comment: options.comment ?? "" });
}

export function reject(options: GlobalOptions & { reason: string }, reference: string): Promise<number> {
  return answer(options, reference, { approved: false, comment: options.reason });
}

async function answer(options: GlobalOptions, reference: string, decision: GateAnswer): Promise<number> {
  const host = await openProject(options.project ?? ".");
  const task = host.store.find(reference);
  const isAcceptance = decision.approved && awaitsAcceptance(stateOf(task));
  const approval = answerGate(task, { ...decision, by: personAt(host.project) }, host);
  const done = isAcceptance
    ? "Accepted the concerns"
    : `${approval.approved ? "Approved" : "Rejected"} at the ${approval.gate} gate`;
  if (options.json) printJson(approval);
  else
    print(isFinished(stateOf(task)) ? `${done}.` : `${done}. Go on with: ${commandsFromHere(task).resume}`);
  return 0;
}
