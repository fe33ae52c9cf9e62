import type { GitHub } from "../api/client.ts";
import type { Remote } from "../api/remote.ts";
import type { RefState } from "./state-ref.ts";
import { readStateAt } from "./state-ref.ts";

const prefix = "refs/vibe/runs/";
/** GitHub runs a job again only within 30 days of its first run. */
const resumableForMs = 31 * 24 * 3_600_000;
/** Each costs two requests, and the next job goes on. */
const maxExamined = 25;

/** `key` starts with the workflow run's id, and is the same for every attempt of one job. */
export function runRefOf(key: string): string {
  return `${prefix}${key}/state`;
}

export function canBeResumed(state: RefState, writtenAt: number, now: number): boolean {
  if (state.lease && Date.parse(state.lease.expires_at) > now) return true;
  return state.task !== null && now - writtenAt < resumableForMs;
}

/** Deletes the state refs of other jobs that nothing can resume, the oldest first. */
export async function pruneRunRefs(github: GitHub, remote: Remote, own: string): Promise<void> {
  const others = [...(await remote.refsUnder(prefix))].filter(([name]) => name !== own);
  others.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  for (const [name, commit_sha] of others.slice(0, maxExamined)) {
    const [state, { data }] = await Promise.all([
      readStateAt(github, name, commit_sha),
      github.api.git.getCommit({ ...github.at, commit_sha }),
    ]);
    if (!canBeResumed(state, Date.parse(data.committer.date), github.now()))
      await remote.deleteRef(name, commit_sha);
  }
}
