import { Cancelled } from "../../run/supervise.ts";
import type { WorkRequest } from "../intake/request.ts";
import type { GitHubOptions } from "../options.ts";
import { readPull } from "./pull.ts";

const lookEveryMs = 10_000;

export const newerPush = "A newer push has replaced this commit.";

export interface Watched {
  number: number;
  /** A push stops the work. Paid work gives none, and is finished. */
  head?: string;
  newRequests?(): Promise<WorkRequest[]>;
}

/** Runs `work` with a signal that aborts once the work is no longer wanted. */
export async function whileWanted<T>(
  { number, head, newRequests }: Watched,
  { github, hints }: GitHubOptions,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const reasonToStop = async (): Promise<string | undefined> => {
    const pull = await readPull(github, number);
    if (!pull.isOpen) return "The pull request was closed.";
    if (head && pull.head !== head) return newerPush;
    const cancel = (await newRequests?.())?.find(({ kind }) => kind === "cancel");
    return cancel && `Cancelled by ${cancel.actor}.`;
  };
  const look = async (): Promise<void> => {
    // If GitHub cannot be read now, it is read again soon.
    const reason = await reasonToStop().catch(() => undefined);
    if (reason) controller.abort(new Cancelled(reason));
  };
  const timer = setInterval(look, lookEveryMs);
  hints?.addEventListener("hint", look);
  try {
    return await work(controller.signal);
  } finally {
    clearInterval(timer);
    hints?.removeEventListener("hint", look);
  }
}
