import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { waitForLock } from "../../../files/lock.ts";
import { nameInUrl } from "../../../git/origin.ts";
import type { Repository } from "../../../git/repository.ts";
import { type LastSync, refsByTask, type SyncedRef } from "../../../task/synced/sync-index.ts";
import { originOf } from "../personal-access.ts";
import { codeRefs, fetchChanges } from "./fetch-changes.ts";
import { copiesOf, install } from "./install.ts";
import { type FetchedRef, readRefs } from "./read-refs.ts";
import { SyncRemote } from "./sync-remote.ts";
import { hasEnded, loginByToken } from "./with-token.ts";

/** The numbers count tasks. */
export interface SyncResult {
  remote: string;
  at: string;
  tasks: number;
  running: number;
  added: number;
  updated: number;
  removed: number;
  warnings: string[];
}

const [theirs, ours] = ["refs/vibe/", "refs/vibe-synced/"];
const refspecs = ["issues", "pulls", "runs", "records"].map(
  (family) => `+${theirs}${family}/*:${ours}${family}/*`,
);
const longestShortLeaseMs = 10 * 60_000;

/** Makes the synced tasks match the remote's refs. Until its last step, readers see the sync before. */
export async function syncTasks(
  project: Repository,
  last: LastSync,
  asked: string | undefined,
): Promise<SyncResult> {
  const names = { asked, last: last.read()?.index.remote };
  const remote = await SyncRemote.open(project, names, (url) => loginByToken(project, url));
  const lock = waitForLock(join(last.folder, "lock"));
  try {
    return await syncFrom(remote, project, last);
  } finally {
    lock.release();
  }
}

async function syncFrom(remote: SyncRemote, project: Repository, last: LastSync): Promise<SyncResult> {
  const before = last.read();
  // Taken before the fetch, so that a slow one does not make a lease look expired.
  const at = new Date().toISOString();
  removeRefLocks(project);
  await remote.fetch(refspecs);
  const { fetched, code } = await listRefs(project);

  const known = new Map(before?.index.refs.map((one) => [one.ref, one]));
  const isCurrent = ({ ref, commit }: FetchedRef): boolean => {
    const old = known.get(ref);
    if (old?.commit !== commit) return false;
    return old.task ? existsSync(join(copiesOf(last), commit)) : old.problems.length === 0;
  };
  const read = await readRefs(
    project,
    fetched.filter((one) => !isCurrent(one)),
    copiesOf(last),
  );
  const wanted = new Map(read.flatMap(({ commit, wanted }) => (wanted ? [[commit, wanted] as const] : [])));
  const changes = await fetchChanges(project, remote, wanted);
  for (const { ref, commit, task, problems } of read)
    known.set(ref, { ref, commit, problems, task: task && { ...task, change: changes.get(commit) ?? null } });

  const listed = withoutFalseEndings(fetched.flatMap(({ ref }) => known.get(ref) ?? []));
  const warnings = listed.flatMap(({ ref, task, problems }) =>
    problems.map((problem) => `${ref}${task ? "" : " is not shown"}: ${problem}`),
  );
  const refs = await Promise.all(listed.map((one) => withLiveness(one, { project, remote, at, warnings })));
  install(last, { remote: remote.name, repository_url: pageOfRemote(remote.url), at, refs });

  const commits = new Set(refs.map(({ commit }) => commit));
  const unused = code.filter((name) => !commits.has(name.slice(codeRefs.length).split("/")[0] ?? ""));
  if (unused.length > 0)
    await project.git(["update-ref", "--stdin"], {
      input: unused.map((name) => `delete ${name}\n`).join(""),
    });

  const tasks = refsByTask(refs);
  const pairs = [...tasks].map(([id, now]) => ({ now, old: before?.tasks.get(id) }));
  return {
    remote: remote.name,
    at,
    tasks: tasks.size,
    running: pairs.filter(({ now }) => now.task.running).length,
    added: pairs.filter(({ old }) => !old).length,
    updated: pairs.filter(
      ({ now, old }) => old && (old.commit !== now.commit || old.task.running !== now.task.running),
    ).length,
    removed: [...(before?.tasks.keys() ?? [])].filter((id) => !tasks.has(id)).length,
    warnings: [...new Set(warnings)],
  };
}

/** Only a sync writes these refs, so a lock that this one finds was left by one that was killed. */
function removeRefLocks({ commonDirectory }: Repository): void {
  const folder = join(commonDirectory, ours);
  for (const name of existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [])
    if (name.endsWith(".lock")) rmSync(join(folder, name), { force: true });
}

async function listRefs(project: Repository): Promise<{ fetched: FetchedRef[]; code: string[] }> {
  const format = "--format=%(refname) %(objectname) %(committerdate:unix)";
  const lines = (await project.git(["for-each-ref", format, ours])).split("\n").filter(Boolean);
  const fetched: FetchedRef[] = [];
  const code: string[] = [];
  for (const [name = "", commit = "", seconds] of lines.map((line) => line.split(" "))) {
    const pushed_at = new Date(Math.min(Number(seconds) * 1000 || 0, Date.now())).toISOString();
    if (name.startsWith(codeRefs)) code.push(name);
    else fetched.push({ ref: theirs + name.slice(ours.length), commit, pushed_at });
  }
  return { fetched, code };
}

/** Records alone mean that a task has ended, unless its state ref is there and could not be read. */
function withoutFalseEndings(refs: readonly SyncedRef[]): SyncedRef[] {
  const unread = new Set(
    refs.flatMap(({ ref, task, problems }) => (!task && problems.length > 0 ? ref : [])),
  );
  return refs.filter(({ task }) => task?.stage !== "ended" || !unread.has(`${theirs}issues/${task.issue}`));
}

async function withLiveness(
  synced: SyncedRef,
  {
    project,
    remote,
    at,
    warnings,
  }: { project: Repository; remote: SyncRemote; at: string; warnings: string[] },
): Promise<SyncedRef> {
  const { task } = synced;
  if (!task?.running || !task.lease) return synced;
  const { expires_at, workflow_run } = task.lease;
  const leftMs = Date.parse(expires_at) - Date.parse(at);
  const isOver = leftMs <= 0 || (workflow_run ? await hasEnded(project, remote.url, workflow_run) : false);
  if (isOver === undefined && leftMs > longestShortLeaseMs) {
    warnings.push(
      "A job that was killed counts as running for up to six hours. " +
        "To have its workflow run looked up, set GITHUB_TOKEN to a token that may read Actions.",
    );
  }
  return { ...synced, task: { ...task, running: !isOver } };
}

function pageOfRemote(url: string): string | null {
  const [origin, name] = [originOf(url), nameInUrl(url)];
  return origin && name ? `${origin}/${name.owner}/${name.repo}` : null;
}
