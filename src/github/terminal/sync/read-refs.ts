import { join } from "node:path";
import { UserError } from "../../../errors.ts";
import type { Repository } from "../../../git/repository.ts";
import { changeFile } from "../../../run/kinds/check/kind.ts";
import { numberIn, TaskDirectory } from "../../../task/directory.ts";
import { readBranchRecord } from "../../../task/records/branch-file.ts";
import { cutsFile } from "../../../task/records/cuts-file.ts";
import { githubFile } from "../../../task/records/github-file.ts";
import { lastChangeOf } from "../../../task/synced/combine.ts";
import type { SyncedEntry, SyncedRef } from "../../../task/synced/sync-index.ts";
import { type RefState, stateFile } from "../../state/state-ref.ts";
import { copyFolders, smallTree } from "./copy-folders.ts";
import type { WantedChange } from "./fetch-changes.ts";
import { entriesOf, readSmall } from "./objects.ts";

export interface FetchedRef {
  /** Its name on the remote. */
  ref: string;
  commit: string;
  pushed_at: string;
}

export type ReadRef = SyncedRef & { wanted?: WantedChange };
type OpenedRef = FetchedRef & {
  problems: string[];
  state?: RefState;
  folder?: { name: string; tree: string };
};

const maxStateBytes = 8 * 2 ** 20;
const taskName = /^\d{1,15}-[\w-]{1,150}$/;

/** Copies each ref's task to `copies/<commit>`, and says what it is. A fault costs only its own ref. */
export async function readRefs(
  project: Repository,
  refs: readonly FetchedRef[],
  copies: string,
): Promise<ReadRef[]> {
  const [states, folders] = await Promise.all([
    readSmall(project, refs.map(stateAt), { type: "blob", maxBytes: maxStateBytes }),
    readSmall(project, refs.map(tasksAt), smallTree),
  ]);
  const opened = refs.map((fetched): OpenedRef => {
    const problems: string[] = [];
    const found = noting(problems, () => {
      const text = states.get(stateAt(fetched))?.toString();
      const isRecords = fetched.ref.startsWith("refs/vibe/records/");
      if (text === undefined && !isRecords)
        throw new UserError(`It has no ${stateFile.name} that can be read.`);
      const state = isRecords ? undefined : stateFile.parse(text ?? "", stateFile.name);
      if (state?.task === null) return undefined;
      const entry = entriesOf(folders.get(tasksAt(fetched)) ?? Buffer.alloc(0), project).find(
        ({ name, mode }) => mode === "40000" && taskName.test(name) && (!state || name === state.task),
      );
      if (!entry) throw new UserError("It has no task directory.");
      return { state, folder: { name: entry.name, tree: entry.id } };
    });
    return { ...fetched, problems, ...found };
  });
  await copyFolders(
    project,
    opened.flatMap(({ folder, commit, problems }) =>
      folder ? { tree: folder.tree, destination: join(copies, commit), problems } : [],
    ),
  );
  return opened.map((one) => {
    const { ref, commit, folder } = one;
    const path = join(copies, commit);
    const read = folder && noting(one.problems, () => describe(one, openCopy(project, folder.name, path)));
    const problems = one.problems.map((problem) => problem.replaceAll(`${path}/`, ""));
    return { ref, commit, task: null, ...read, problems };
  });
}

const stateAt = ({ commit }: FetchedRef): string => `${commit}:${stateFile.name}`;
const tasksAt = ({ commit }: FetchedRef): string => `${commit}:.vibe/tasks`;

function openCopy({ root }: Repository, name: string, path: string): TaskDirectory {
  return new TaskDirectory(root, { id: "", number: numberIn(name) ?? 0, name, path }, String, String, "");
}

function describe(opened: OpenedRef, directory: TaskDirectory): Pick<ReadRef, "task" | "wanted"> {
  const { ref, state, pushed_at, problems } = opened;
  if (directory.readText("task.json") === undefined) throw new UserError("It has no task.json.");
  const task = directory.readTask();
  if (task.id.length > 100) throw new UserError("Its task's id is too long.");
  const run = noting(problems, () => directory.readRun());
  const origin = noting(problems, () => directory.read(githubFile));
  const [, family, digits] = /^refs\/vibe\/(issues|pulls)\/(\d{1,15})$/.exec(ref) ?? [];
  const checked = family === "pulls" ? Number(digits) : undefined;
  // A lease is also taken to answer a question, which leaves the task as it is.
  const isAtWork = state && (state.due || run?.status === "running" || (!family && !state.job_finished));
  const lease = isAtWork ? state.lease : null;
  const entry: SyncedEntry = {
    id: task.id,
    // Every runner numbers its first task 1, and people know a check by its pull request.
    name: checked ? directory.name.replace(/^\d+/, String(checked).padStart(3, "0")) : directory.name,
    number: checked ?? directory.number,
    updated_at: lastChangeOf(task, run),
    has_run: run !== undefined,
    issue_reference: task.source.kind === "issue" ? task.source.reference : null,
    pushed_at,
    lease: lease && { expires_at: lease.expires_at, workflow_run: lease.workflow_run },
    running: lease !== null,
    stage: state ? (state.closed ? "closed" : "open") : origin ? "ended" : "proposed",
    issue: family === "issues" ? Number(digits) : (origin?.issue ?? null),
    pull_request: checked ?? state?.pull_request ?? null,
    change: null,
  };
  if (entry.stage === "ended") return { task: entry };
  return { task: entry, wanted: noting(problems, () => changeOf(directory, task.branch, state, checked)) };
}

function changeOf(
  directory: TaskDirectory,
  branch: string | undefined,
  state: RefState | undefined,
  checked: number | undefined,
): WantedChange | undefined {
  const compared = directory.read(changeFile);
  const start = compared?.base ?? directory.read(cutsFile)?.base;
  const base_branch = state?.base_branch ?? start?.branch ?? "";
  const baseRef = `refs/heads/${base_branch}`;
  if (checked) {
    // Its state ref holds none of the author's commits.
    const head = { ref: `refs/pull/${checked}/head`, commit: compared?.head };
    return (
      compared && { branch: `#${checked}`, base_branch, head, base: { ref: baseRef, commit: start?.commit } }
    );
  }
  if (state ? !state.tip : !branch) return undefined;
  const head = state?.tip ? { commit: state.tip } : { ref: `refs/heads/${branch}` };
  // The first release did not note where the branch leaves its base, and records do not have the note.
  const noted = readBranchRecord(directory).base_commit;
  const base = noted ? { commit: noted } : { ref: baseRef, otherwise: start?.commit };
  return { branch: branch ?? state?.branch ?? "", base_branch, head, base };
}

function noting<T>(problems: string[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problems.push(error.message.split("\n")[0]?.slice(0, 1000) ?? "");
    return undefined;
  }
}
