import type { Doubt } from "../../history/figures.ts";
import type { Overview } from "../../history/overview.ts";
import type { Offer } from "../../moves/offer.ts";
import type { QaReport, RunRecord, Task } from "../../task/documents/schemas.ts";
import type { LoggedEvent } from "../../task/events/events.ts";
import type { TaskState } from "../../task/state/state.ts";
import type { SyncedFacts } from "../../task/synced/facts.ts";
import type { TaskView } from "../../task/view.ts";
import { noteRefusal, token } from "./token.ts";

export interface BoardRow {
  task: Task;
  number: number;
  state: TaskState;
  doubt?: Doubt;
  running: boolean;
  synced?: SyncedFacts;
  run?: Pick<RunRecord, "status" | "current_phase" | "pending_approval"> | null;
  error?: undefined;
}

export interface BrokenRow {
  number: number;
  error: string;
}

export interface Detail extends BoardRow {
  overview: Overview;
  view: TaskView;
  qa_reports: QaReport[];
  offer: Offer;
  version: string;
  run?: RunRecord;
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
  output_chars: number;
  output_file?: string | null;
}

/** The server is out of reach, or does not know this tab. */
export class NotConnected extends Error {}

/** A POST if there is a body. A refusal is thrown, in the server's words. */
export async function request(path: string, body?: object, timeoutMs?: number): Promise<Response> {
  const key = await token();
  const response = await fetch(`/api${path}`, {
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
    signal: timeoutMs ? AbortSignal.timeout(timeoutMs) : null,
  }).catch(() => {
    throw new NotConnected("The server does not answer. Is vibe serve still running?");
  });
  if (response.status === 401) {
    noteRefusal(key);
    throw new NotConnected("Open the link that vibe serve printed. Its token changes at every start.");
  }
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

export async function get<Answer>(path: string): Promise<Answer> {
  return (await request(path)).json();
}
