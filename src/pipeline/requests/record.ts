import type { Gate } from "../../config/phases.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import type { Requirement, Spec } from "../../task/documents/schemas.ts";
import { type ChangeRequest, readRequests, updateRequests } from "../../task/records/requests-file.ts";
import { kindNameOf } from "../../task/records/status-file.ts";
import { headingOf } from "./wording.ts";

export type NewRequest = Pick<ChangeRequest, "author" | "text"> & Partial<Pick<ChangeRequest, "thread">>;

/** Stores requests for changes, and makes each a requirement, so that every later role sees it. */
export function recordRequests(task: TaskDirectory, added: readonly NewRequest[], gate: Gate): void {
  const { requests } = readRequests(task);
  const recorded: ChangeRequest[] = [];
  for (const { author, text, thread = null } of added) {
    const known = thread ? requests.findIndex((other) => other.thread?.id === thread.id) : -1;
    const next = `M${Math.max(0, ...requests.map(({ id }) => Number(id.slice(1)))) + 1}`;
    // A thread that is asked for again keeps its id, and becomes the latest request.
    const id = known === -1 ? next : (requests.splice(known, 1)[0]?.id ?? next);
    // A stored suggestion is redacted, and must not be committed so.
    const isAltered = thread?.suggestion?.some((line) => task.clean(line) !== line);
    const stored = thread && isAltered ? { ...thread, suggestion: null } : thread;
    const request = { id, author, text, gate, thread: stored, outcome: null, is_answered: false };
    requests.push(request);
    recorded.push(request);
  }
  updateRequests(task, { requests });
  if (kindNameOf(task) === "issue" && recorded.some(({ author }) => author !== null))
    task.writeSpec(withRequests(task.readSpec() ?? specOfTaskAlone(task), recorded));
}

/** Those that no round has dealt with. */
export function openRequests(task: TaskDirectory): ChangeRequest[] {
  return readRequests(task).requests.filter(({ outcome }) => outcome === null);
}

export function withRequests(spec: Spec, requests: readonly ChangeRequest[]): Spec {
  const asked = requests.filter(({ author }) => author !== null).map(requirementOf);
  const others = spec.requirements.filter(({ id }) => !asked.some((request) => request.id === id));
  return { ...spec, requirements: [...others, ...asked] };
}

function requirementOf(request: ChangeRequest): Requirement {
  const description = `${headingOf(request)}:\n\n${request.text}`;
  return { id: request.id, description, kind: "functional", priority: 1, acceptance: [] };
}

/** A trivial task has no spec until someone adds to it. */
function specOfTaskAlone(task: TaskDirectory): Spec {
  const { title } = task.readTask();
  return {
    task_id: task.id,
    summary: title,
    requirements: [{ id: "R1", description: title, kind: "functional", priority: 1, acceptance: [] }],
    context: { relevant_files: [], findings: [], assumptions: [] },
    body: "",
  };
}
