import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readRemoteFile
} from "./vibe-shared-github-api-remote-config.mjs";
import {
  ignoreStatus
} from "./vibe-shared-github-api-client.mjs";
import {
  hostOnlyFiles
} from "./vibe-shared-task-ignore-file.mjs";
import {
  claimSchema
} from "./vibe-shared-plan-records-receipts.mjs";
import {
  buildTree,
  restoreFolder,
  stageFolder,
  stageText
} from "./vibe-shared-git-trees.mjs";
import {
  folderOf
} from "./vibe-shared-task-directory.mjs";
import {
  iso_exports,
  ownFile
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  boolean,
  number,
  object,
  string
} from "./vibe-shared-config-phases.mjs";

// src/github/state/state-ref.ts
var leaseSchema = object({
  /** Without it, two hosts could push the very same commit, and both win the swap. */
  nonce: string(),
  expires_at: iso_exports.datetime(),
  workflow_run: object({ id: number(), attempt: number() }).nullable()
});
var poolOutcomeSchema = object({
  status: _enum(["succeeded", "paused", "failed", "cancelled", "skipped"]),
  message: string(),
  verdict: _enum(["passed", "review", "failed"]).optional(),
  is_unfinished: boolean().optional()
});
var poolSchema = object({
  /** Of the workflow run whose jobs share the plan. */
  attempt: number(),
  /** A digest, since they all have to run the same one. */
  plan: string(),
  opened_at: iso_exports.datetime(),
  /** Names the refs of the cuts' results. Null once the stored task has taken those in. */
  round: string().nullable(),
  /** Of the lease that they hold together. */
  lease_nonce: string(),
  /** The claim to the final check. */
  finisher: claimSchema.nullable(),
  /** What the finisher has reported, for the jobs that start after it. */
  outcome: poolOutcomeSchema.nullable()
});
var stateShape = {
  /** The task directory's name. Null before the task begins and after it has ended. */
  task: string().regex(/^\w[\w-]*$/).nullable().default(null),
  /** The tip of the task branch, pushed or not. */
  tip: string().regex(/^[0-9a-f]+$/).nullable().default(null),
  branch: string().nullable().default(null),
  base_branch: string().nullable().default(null),
  /** A request has been taken, and its result is not published yet. */
  due: boolean().default(false),
  /** The commands whose work those requests have asked for. */
  todo: array(string()).default([]),
  /** Those of them that await an answer, each with the code as it was then. */
  unanswered: array(
    object({
      id: string(),
      thread: number(),
      reviewThread: number().optional(),
      /** The command that writes the reply. */
      kind: string(),
      tree: string().nullable()
    })
  ).default([]),
  /** Whether GitHub took all of the last publish. Null before the first, and from the first release. */
  published: boolean().nullable().default(null),
  /** The pull request was closed, and the task is kept in case it is reopened. */
  closed: boolean().default(false),
  /** For a plan: its job has finished, so a re-run starts afresh. The state stays for the pull request. */
  job_finished: boolean().default(false),
  /** How often a run has taken over from one that did not finish, since the last request. */
  revivals: number().default(0),
  /** For a task that an outage has paused: when it may go on unasked. */
  resume_at: iso_exports.datetime().nullable().default(null),
  ended_tasks: number().default(0),
  ci_fixes: number().default(0),
  /** The ids of the requests that have been dealt with. */
  handled: array(string()).default([]),
  pull_request: number().nullable().default(null),
  comment: number().nullable().default(null),
  /** The pull request's head, as Vibe last saw it. Any other is somebody's push. */
  head: string().nullable().default(null),
  /** For someone else's pull request: the tree whose concerns a writer has accepted. */
  accepted: object({ tree: string(), by: string() }).nullable().default(null),
  /** Only for a plan that a pool runs. */
  pool: poolSchema.nullish(),
  lease: leaseSchema.nullable().default(null)
};
var RefMoved = class extends Error {
};
var stateFile = ownFile("state.json", "state", stateShape);
var emptyRefState = object(stateShape).parse({});
var noContents = { tree: void 0, commits: [] };
function issueRefOf(issue) {
  return `refs/vibe/issues/${issue}`;
}
function pullRefOf(pull) {
  return `refs/vibe/pulls/${pull}`;
}
function isPublished({ published, pull_request, head, tip }) {
  return published ?? (pull_request !== null && head === tip);
}
function isResumeDue({ resume_at }, now) {
  return resume_at !== null && Date.parse(resume_at) <= now;
}
async function readStateByApi(github, issue, name = issueRefOf(issue)) {
  const ref = await ignoreStatus(
    [404],
    github.api.git.getRef({ ...github.at, ref: name.slice("refs/".length) })
  );
  return ref ? readStateAt(github, name, ref.data.object.sha) : emptyRefState;
}
async function readStateAt(github, name, commit) {
  const text = await readRemoteFile(github, stateFile.name, commit);
  return text ? stateFile.parse(text, `${name}:${stateFile.name}`) : emptyRefState;
}
var StateRef = class {
  constructor(name, project, remote) {
    this.name = name;
    this.project = project;
    this.remote = remote;
  }
  name;
  project;
  remote;
  async read() {
    const { project, name } = this;
    let commit = await this.remote.headOf(name);
    if (commit && !await project.commitOf(commit)) {
      await this.remote.fetch(`+${name}:${name}`);
      commit = await project.git(["rev-parse", name]);
    }
    return this.readAt(commit);
  }
  /** As `read`, for a ref that is alone in its folder and has likely changed: one call to GitHub, and not two. */
  async fetch() {
    await this.remote.mirror([this.folder]);
    return this.readAt(await this.project.commitOf(this.name));
  }
  get folder() {
    return this.name.replace(/[^/]+$/, "");
  }
  /** From a commit that has been fetched. */
  async readAt(commit) {
    const { project, name } = this;
    if (!commit) return { commit, state: emptyRefState, contents: noContents };
    const [text, parents] = await Promise.all([
      project.git(["cat-file", "blob", `${commit}:${stateFile.name}`]),
      project.git(["log", "-1", "--format=%P", commit])
    ]);
    const state = stateFile.parse(text, `${name}:${stateFile.name}`);
    return {
      commit,
      state,
      contents: { tree: `${commit}^{tree}`, commits: parents.split(" ").filter(Boolean) }
    };
  }
  /** Undefined if the ref has moved since `from` was read. `along` goes in the same push, or nothing does. */
  async swap(from, state, contents, along = []) {
    const text = `${JSON.stringify(stateFile.toJson(state), null, 2)}
`;
    const tree = await buildTree(this.project, contents.tree, (git) => stageText(git, stateFile.name, text));
    const commit = await this.project.commitTree(tree, contents.commits, "vibe: state");
    const moved = await this.remote.push([
      { ref: this.name, expected: from.commit, commit, force: true },
      ...along
    ]);
    if (moved && moved !== this.name) throw new RefMoved(`${moved} has moved.`);
    return moved ? void 0 : { commit, state, contents };
  }
  /** False if the ref has moved since `from` was read. */
  async delete(from) {
    return !from.commit || this.remote.deleteRef(this.name, from.commit);
  }
  /** Ignore files are passed over: a resume needs even what the repository keeps out of its history. */
  snapshot(task) {
    const copy = { folder: folderOf(task.name), without: hostOnlyFiles, honourIgnoreFiles: false };
    return buildTree(this.project, void 0, (git) => stageFolder(git, copy));
  }
  async restore({ commit, state }) {
    if (commit && state.task) await restoreFolder(this.project, commit, folderOf(state.task));
  }
};

export {
  RefMoved,
  stateFile,
  emptyRefState,
  noContents,
  issueRefOf,
  pullRefOf,
  isPublished,
  isResumeDue,
  readStateByApi,
  readStateAt,
  StateRef
};
