import type { Gate } from "../../config/phases.ts";
import type { NewRequest } from "../../pipeline/requests/record.ts";
import type { ThreadRequest, WorkRequest } from "../intake/request.ts";
import { onlyPointsToThreads } from "../intake/reviews/pointers.ts";

function waitingThreads({ threads = [] }: WorkRequest): ThreadRequest[] {
  return threads.filter(({ isAnswered }) => !isAnswered);
}

export function isEmpty(request: WorkRequest): boolean {
  return request.text === "" && waitingThreads(request).length === 0;
}

/** The earliest document of the task that a waiting thread objects to. */
export function documentObjectedTo(request: WorkRequest): Gate | undefined {
  const names = waitingThreads(request).map(
    ({ thread }) => /^\.vibe\/tasks\/[^/]+\/(\w+)\./.exec(thread.path)?.[1],
  );
  return (["spec", "plan"] as const).find((name) => names.includes(name));
}

/** What a batch of requests for changes asks for, with each thread once. */
export function changesAskedIn(requests: readonly WorkRequest[]): NewRequest[] {
  const threads = new Map(requests.flatMap(waitingThreads).map((waiting) => [waiting.thread.id, waiting]));
  const typed = requests.filter(
    ({ text, reviewThread = 0 }) =>
      !threads.has(reviewThread) && !(threads.size > 0 && onlyPointsToThreads(text)),
  );
  return [
    ...typed.map(({ actor, text }) => ({ author: actor, text })),
    ...[...threads.values()].map(({ author, text, thread }) => ({ author, text, thread })),
  ];
}
