import type { QaReport, RunRecord, Task } from "../../task/documents/schemas.ts";
import type { LoggedEvent } from "../../task/events/events.ts";
import type { TaskState } from "../../task/state/state.ts";
import type { TaskView } from "../../task/view.ts";

export interface BoardRow {
  task: Task;
  number: number;
  state: TaskState;
  running: boolean;
  run?: Pick<RunRecord, "status" | "current_phase" | "pending_approval"> | null;
  error?: undefined;
}

export interface BrokenRow {
  number: number;
  error: string;
}

export interface Detail extends BoardRow {
  view: TaskView;
  qa_reports: QaReport[];
}

export interface ShownEvent {
  at: string;
  event: LoggedEvent;
}

export interface ShownCall {
  call: string;
  role: string;
  tool: string;
  input: unknown;
  duration_ms?: number | null;
  is_error?: boolean | null;
  preview: string;
  output_file?: string | null;
}

/** Moves the link's token out of the address, where it would be copied and bookmarked. */
export function takeToken(): void {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given === null) return;
  sessionStorage.setItem("token", given);
  history.replaceState(null, "", location.pathname);
}

export function token(): string {
  return sessionStorage.getItem("token") ?? "";
}

/** A POST if there is a body. A refusal is thrown, in the server's words. */
export async function request(path: string, body?: object): Promise<Response> {
  const response = await fetch(`/api${path}`, {
    headers: { authorization: `Bearer ${token()}`, "content-type": "application/json" },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  }).catch(() => {
    throw new Error("The server does not answer. Is vibe serve still running?");
  });
  if (response.status === 401)
    throw new Error("Open the link that vibe serve printed. Its token changes at every start.");
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

export async function get<Answer>(path: string): Promise<Answer> {
  return (await request(path)).json();
}
