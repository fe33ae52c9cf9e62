import { type GitHub, ignoreStatus } from "../api/client.ts";
import type { Remote } from "../api/remote.ts";
import type { RefState } from "./state-ref.ts";
import { readStateAt } from "./state-ref.ts";

const prefix = "refs/vibe/runs/";
/** Apart from the state refs, because an earlier release deletes any other ref that it finds among those. */
const poolPrefix = "refs/vibe/pools/";
/** GitHub runs a job again only within 30 days of its first run. */
const resumableForMs = 31 * 24 * 3_600_000;
/** Each costs up to three requests, and the next job goes on. */
const maxExamined = 25;
const maxRemembered = 50_000;
/** What each state commit says of its pull request, which never changes. It only saves requests. */
const known = new Map<string, Pick<RefState, "pull_request" | "branch">>();

const oldestFirst = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** `key` starts with the workflow run's id, and is the same for every attempt of one job. */
export function runRefOf(key: string): string {
  return `${prefix}${key}/state`;
}

/** Where the entries of the pool are that has this state ref. */
export function poolPrefixOf(runRef: string): string {
  return `${poolPrefix}${runRef.slice(prefix.length).split("/", 1)[0]}/`;
}

/** The state ref of the plan that has this pull request. It goes by what Vibe stored, and never by the body. */
export async function runRefOfPull(
  github: GitHub,
  pull: { number: number; branch: string },
): Promise<string | undefined> {
  const { data } = await github.api.git.listMatchingRefs({ ...github.at, ref: prefix.slice("refs/".length) });
  for (const { ref, object } of data.sort((a, b) => oldestFirst(b.ref, a.ref))) {
    const { pull_request, branch } = known.get(object.sha) ?? (await readStateAt(github, ref, object.sha));
    if (known.size >= maxRemembered) known.clear();
    known.set(object.sha, { pull_request, branch });
    // Where Actions may not open pull requests, a person opens it later.
    if (pull_request === null ? branch === pull.branch : pull_request === pull.number) return ref;
  }
  return undefined;
}

export interface RunRefFacts {
  state: RefState;
  writtenAt: number;
  /** What has become of its pull request, if it has one. */
  pull?: "open" | "closed" | "merged";
}

/** Whether a re-run of its job, or a request on its pull request, could still use the ref. */
export function isStillNeeded({ state, writtenAt, pull }: RunRefFacts, now: number): boolean {
  if (state.lease && Date.parse(state.lease.expires_at) > now) return true;
  const isRecent = now - writtenAt < resumableForMs;
  // Without it, a pool's next job would pay for the whole plan again.
  if (state.pool && isRecent) return true;
  if (state.task === null || pull === "merged") return false;
  return pull === "open" || isRecent;
}

/** Deletes the state refs of other jobs that nothing can use any more, and the entries of their pools. */
export async function pruneRunRefs(github: GitHub, remote: Remote, own: string): Promise<void> {
  const refs = await remote.refsUnder(poolPrefix, prefix);
  const states = [...refs].filter(([name]) => name.startsWith(prefix));
  // A pool's state is written before its entries, and listed after them.
  const needed = new Set(states.map(([name]) => poolPrefixOf(name)));
  const others = states.filter(([name]) => name !== own);
  others.sort(([a], [b]) => oldestFirst(a, b));
  // Pull requests that stay open for long must not hide the refs behind them from every job.
  const start = others.length > maxExamined ? Math.floor(Math.random() * others.length) : 0;
  for (const [name, commit_sha] of [...others.slice(start), ...others.slice(0, start)].slice(
    0,
    maxExamined,
  )) {
    const [state, { data }] = await Promise.all([
      readStateAt(github, name, commit_sha),
      github.api.git.getCommit({ ...github.at, commit_sha }),
    ]);
    const facts = {
      state,
      writtenAt: Date.parse(data.committer.date),
      pull: await fateOfPull(github, state),
    };
    const isGone = !isStillNeeded(facts, github.now()) && (await remote.deleteRef(name, commit_sha));
    if (isGone || state.job_finished) needed.delete(poolPrefixOf(name));
  }
  const isNeeded = (entry: string): boolean => [...needed].some((start) => entry.startsWith(start));
  await remote.deleteRefs([...refs.keys()].filter((name) => name.startsWith(poolPrefix) && !isNeeded(name)));
}

async function fateOfPull(
  { api, at }: GitHub,
  { pull_request, branch, head }: RefState,
): Promise<RunRefFacts["pull"]> {
  if (pull_request === null && !(branch && head)) return undefined;
  const reading: Promise<{ state: string; merged_at: string | null }[]> =
    pull_request === null
      ? api.pulls.list({ ...at, head: `${at.owner}:${branch}`, state: "all" }).then(({ data }) => data)
      : api.pulls.get({ ...at, pull_number: pull_request }).then(({ data }) => [data]);
  const found = await ignoreStatus([403, 404], reading);
  // A token that may not read pull requests cannot tell, and so deletes nothing.
  if (!found) return "open";
  const [pull] = found;
  return pull && (pull.merged_at ? "merged" : pull.state === "open" ? "open" : "closed");
}
