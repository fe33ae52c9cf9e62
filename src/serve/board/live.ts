import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../errors.ts";
import { NotConnected, request } from "./api.ts";
import { onNewToken } from "./token.ts";

export type Contact = { name: "connecting" | "live" } | { name: "not connected"; reason: string };

const restMs = 300;
const beatMs = 500;
const hiddenBeatMs = 5000;
const beatTimeoutMs = 5000;
/** Some changes touch no file that the server looks at. */
const maxAgeMs = 30_000;
const readers = new Set<() => void>();

export function refresh(): void {
  for (const read of readers) read();
}

/**
 * Asks the server whether the task, or any task, has changed. A stream would hold one of the six
 * connections that a browser allows all its tabs together.
 */
export function usePulse(task: string | undefined): Contact {
  const [connection, setConnection] = useState<Contact>({ name: "connecting" });
  useEffect(() => {
    const path = task === undefined ? "/pulse" : `/pulse?task=${task}`;
    let seen: { revision: string; at: number } | undefined;
    let isWanted = true;
    const beat = async (): Promise<void> => {
      try {
        const { revision } = await (await request(path, undefined, beatTimeoutMs)).json();
        setConnection((last) => (last.name === "live" ? last : { name: "live" }));
        if (seen && seen.revision === revision && Date.now() - seen.at < maxAgeMs) return;
        seen = { revision, at: Date.now() };
        refresh();
      } catch (error) {
        seen = undefined;
        setConnection({ name: "not connected", reason: messageOf(error) });
      }
    };
    void (async () => {
      while (isWanted) await beat().then(nextBeat);
    })();
    return () => {
      isWanted = false;
    };
  }, [task]);
  return connection;
}

const sleepers = new Set<() => void>();
const wake = (): void => {
  for (const sleeper of sleepers) sleeper();
};
document.addEventListener("visibilitychange", wake);
onNewToken(wake);

function nextBeat(): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      sleepers.delete(end);
      resolve();
    };
    sleepers.add(end);
    setTimeout(end, document.hidden ? hiddenBeatMs : beatMs);
  });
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
        const began = performance.now();
        await load().then(
          (value) => setState({ value }),
          (error: unknown) => {
            // The page says that once, at its top.
            if (!(error instanceof NotConnected)) setState((last) => ({ ...last, error: messageOf(error) }));
          },
        );
        // The server also runs tasks, so a slow answer is asked for less often.
        await new Promise((resolve) => setTimeout(resolve, Math.max(restMs, performance.now() - began)));
      }
      busy = false;
    };
    readers.add(read);
    void read();
    return () => void readers.delete(read);
  }, []);
  return state;
}
