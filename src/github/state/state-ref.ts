import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import type { Repository } from "../../git/repository.ts";
import { buildTree, restoreFolder, stageFolder, stageText } from "../../git/trees.ts";
import { claimSchema } from "../../run/pool/entry.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { folderOf } from "../../task/directory.ts";
import { hostOnlyFiles } from "../../task/ignore-file.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import type { RefUpdate, Remote } from "../api/remote.ts";
import { readRemoteFile } from "../api/remote-config.ts";

const leaseSchema = z.object({
  /** Without it, two hosts could push the very same commit, and both win the swap. */
  nonce: z.string(),
  expires_at: z.iso.datetime(),
  workflow_run: z.object({ id: z.number(), attempt: z.number() }).nullable(),
});

const poolOutcomeSchema = z.object({
  status: z.enum(["succeeded", "paused", "failed", "cancelled", "skipped"]),
  message: z.string(),
  verdict: z.enum(["passed", "review", "failed"]).optional(),
  is_unfinished: z.boolean().optional(),
});

const poolSchema = z.object({
  /** Of the workflow run whose jobs share the plan. */
  attempt: z.number(),
  /** A digest, since they all have to run the same one. */
  plan: z.string(),
  opened_at: z.iso.datetime(),
  /** Names the refs of the cuts' results. Null once the stored task has taken those in. */
  round: z.string().nullable(),
  /** Of the lease that they hold together. */
  lease_nonce: z.string(),
  /** The claim to the final check. */
  finisher: claimSchema.nullable(),
  /** What the finisher has reported, for the jobs that start after it. */
  outcome: poolOutcomeSchema.nullable(),
});

const stateShape = {
  /** The task directory's name. Null before the task begins and after it has ended. */
  task: z
    .string()
    .regex(/^\w[\w-]*$/)
    .nullable()
    .default(null),
  /** The tip of the task branch, pushed or not. */
  tip: z
    .string()
    .regex(/^[0-9a-f]+$/)
    .nullable()
    .default(null),
  branch: z.string().nullable().default(null),
  base_branch: z.string().nullable().default(null),
  /** A request has been taken, and its result is not published yet. */
  due: z.boolean().default(false),
  /** The commands whose work those requests have asked for. */
  todo: z.array(z.string()).default([]),
  /** Those of them that await an answer, each with the code as it was then. */
  unanswered: z
    .array(
      z.object({
        id: z.string(),
        thread: z.number(),
        reviewThread: z.number().optional(),
        /** The command that writes the reply. */
        kind: z.string(),
        tree: z.string().nullable(),
      }),
    )
    .default([]),
  /** Whether GitHub took all of the last publish. Null before the first, and from the first release. */
  published: z.boolean().nullable().default(null),
  /** The pull request was closed, and the task is kept in case it is reopened. */
  closed: z.boolean().default(false),
  /** For a plan: its job has finished, so a re-run starts afresh. The state stays for the pull request. */
  job_finished: z.boolean().default(false),
  /** How often a run has taken over from one that did not finish, since the last request. */
  revivals: z.number().default(0),
  /** For a task that an outage has paused: when it may go on unasked. */
  resume_at: z.iso.datetime().nullable().default(null),
  ended_tasks: z.number().default(0),
  ci_fixes: z.number().default(0),
  /** The ids of the requests that have been dealt with. */
  handled: z.array(z.string()).default([]),
  pull_request: z.number().nullable().default(null),
  comment: z.number().nullable().default(null),
  /** The pull request's head, as Vibe last saw it. Any other is somebody's push. */
  head: z.string().nullable().default(null),
  /** For someone else's pull request: the tree whose concerns a writer has accepted. */
  accepted: z.object({ tree: z.string(), by: z.string() }).nullable().default(null),
  /** Only for a plan that a pool runs. */
  pool: poolSchema.nullish(),
  lease: leaseSchema.nullable().default(null),
};

export type RefState = z.infer<z.ZodObject<typeof stateShape>>;
export type PoolOutcome = z.infer<typeof poolOutcomeSchema>;
export type LeaseRecord = z.infer<typeof leaseSchema>;

/** A task directory as a tree, with the commits that it refers to. */
export interface Contents {
  tree: string | undefined;
  commits: readonly string[];
}

export interface Stored {
  /** Undefined while the ref does not exist. */
  commit: string | undefined;
  state: RefState;
  contents: Contents;
}

/** Someone has pushed to a ref that was to be pushed along with the state. */
export class RefMoved extends Error {}

export const stateFile = ownFile("state.json", "state", stateShape);
export const emptyRefState: RefState = z.object(stateShape).parse({});
export const noContents: Contents = { tree: undefined, commits: [] };

export function issueRefOf(issue: number): string {
  return `refs/vibe/issues/${issue}`;
}

export function pullRefOf(pull: number): string {
  return `refs/vibe/pulls/${pull}`;
}

export function isPublished({ published, pull_request, head, tip }: RefState): boolean {
  return published ?? (pull_request !== null && head === tip);
}

export function isResumeDue({ resume_at }: Pick<RefState, "resume_at">, now: number): boolean {
  return resume_at !== null && Date.parse(resume_at) <= now;
}

/** For a host that has no clone. */
export async function readStateByApi(
  github: GitHub,
  issue: number,
  name: string = issueRefOf(issue),
): Promise<RefState> {
  const ref = await ignoreStatus(
    [404],
    github.api.git.getRef({ ...github.at, ref: name.slice("refs/".length) }),
  );
  return ref ? readStateAt(github, name, ref.data.object.sha) : emptyRefState;
}

export async function readStateAt(github: GitHub, name: string, commit: string): Promise<RefState> {
  const text = await readRemoteFile(github, stateFile.name, commit);
  return text ? stateFile.parse(text, `${name}:${stateFile.name}`) : emptyRefState;
}

/** A ref that holds all that another host needs to go on with a task, and that starts no CI. */
export class StateRef {
  constructor(
    readonly name: string,
    private readonly project: Repository,
    private readonly remote: Remote,
  ) {}

  async read(): Promise<Stored> {
    const { project, name } = this;
    let commit = await this.remote.headOf(name);
    if (commit && !(await project.commitOf(commit))) {
      await this.remote.fetch(`+${name}:${name}`);
      commit = await project.git(["rev-parse", name]);
    }
    return this.readAt(commit);
  }

  /** As `read`, for a ref that is alone in its folder and has likely changed: one call to GitHub, and not two. */
  async fetch(): Promise<Stored> {
    await this.remote.mirror([this.folder]);
    return this.readAt(await this.project.commitOf(this.name));
  }

  get folder(): string {
    return this.name.replace(/[^/]+$/, "");
  }

  /** From a commit that has been fetched. */
  async readAt(commit: string | undefined): Promise<Stored> {
    const { project, name } = this;
    if (!commit) return { commit, state: emptyRefState, contents: noContents };
    const [text, parents] = await Promise.all([
      project.git(["cat-file", "blob", `${commit}:${stateFile.name}`]),
      project.git(["log", "-1", "--format=%P", commit]),
    ]);
    const state = stateFile.parse(text, `${name}:${stateFile.name}`);
    return {
      commit,
      state,
      contents: { tree: `${commit}^{tree}`, commits: parents.split(" ").filter(Boolean) },
    };
  }

  /** Undefined if the ref has moved since `from` was read. `along` goes in the same push, or nothing does. */
  async swap(
    from: Stored,
    state: RefState,
    contents: Contents,
    along: readonly RefUpdate[] = [],
  ): Promise<Stored | undefined> {
    const text = `${JSON.stringify(stateFile.toJson(state), null, 2)}\n`;
    const tree = await buildTree(this.project, contents.tree, (git) => stageText(git, stateFile.name, text));
    // The unfinished commits are its parents, which keeps them reachable.
    const commit = await this.project.commitTree(tree, contents.commits, "vibe: state");
    const moved = await this.remote.push([
      { ref: this.name, expected: from.commit, commit, force: true },
      ...along,
    ]);
    if (moved && moved !== this.name) throw new RefMoved(`${moved} has moved.`);
    return moved ? undefined : { commit, state, contents };
  }

  /** False if the ref has moved since `from` was read. */
  async delete(from: Stored): Promise<boolean> {
    return !from.commit || this.remote.deleteRef(this.name, from.commit);
  }

  /** Ignore files are passed over: a resume needs even what the repository keeps out of its history. */
  snapshot(task: TaskDirectory): Promise<string> {
    const copy = { folder: folderOf(task.name), without: hostOnlyFiles, honourIgnoreFiles: false };
    return buildTree(this.project, undefined, (git) => stageFolder(git, copy));
  }

  async restore({ commit, state }: Stored): Promise<void> {
    if (commit && state.task) await restoreFolder(this.project, commit, folderOf(state.task));
  }
}
