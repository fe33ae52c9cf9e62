import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../errors.ts";
import type { LoggedEvent } from "../../task/events/events.ts";
import { token } from "./api.ts";

/** An EventSource has no listener for every name. */
const shownEvents: LoggedEvent["type"][] = [
  "run_started",
  "phase_started",
  "phase_finished",
  "tool_called",
  "tool_returned",
  "cost_reported",
  "subtask_updated",
  "validation_finished",
  "budget_updated",
  "artefact_written",
  "approval_requested",
  "approval_resolved",
  "paused",
  "run_finished",
];
const REST_MS = 300;
const LOCK_RELEASE_MS = 1000;
const readers = new Set<() => void>();

export function refresh(): void {
  for (const read of readers) read();
}

/** Holds the page's one stream, and says whether it is connected. */
export function useStream(): boolean {
  const [connected, setConnected] = useState(false);
  const key = token();
  useEffect(() => {
    const stream = new EventSource(`/api/stream?token=${encodeURIComponent(key)}`);
    for (const type of ["open", "error", ...shownEvents]) stream.addEventListener(type, refresh);
    // A run lets go of its task only after its last event.
    stream.addEventListener("run_finished", () => setTimeout(refresh, LOCK_RELEASE_MS));
    stream.onopen = () => setConnected(true);
    stream.onerror = () => setConnected(false);
    return () => stream.close();
  }, [key]);
  return connected;
}

/** Loads now and after each refresh, one load at a time. A failure keeps the last value. */
export function useLive<Value>(load: () => Promise<Value>): { value?: Value; error?: string } {
  const [state, setState] = useState<{ value?: Value; error?: string }>({});
  useEffect(() => {
    let stale = false;
    let busy = false;
    const read = async (): Promise<void> => {
      stale = true;
      if (busy) return;
      busy = true;
      while (stale && readers.has(read)) {
        stale = false;
        await load().then(
          (value) => setState({ value }),
          (error: unknown) => setState((last) => ({ ...last, error: messageOf(error) })),
        );
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
      busy = false;
    };
    readers.add(read);
    void read();
    return () => void readers.delete(read);
  }, []);
  return state;
}
