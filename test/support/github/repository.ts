import { join } from "node:path";
import { createBareRepository } from "./bare-repository.ts";
import { checkRunsOn, clickButton, rerequest } from "./checks.ts";
import { reportCheck } from "./ci.ts";
import {
  addComment,
  attachedTo,
  editComment,
  editThread,
  findThread,
  openThread,
  setLabel,
  setState,
} from "./issues.ts";
import {
  addReview,
  enqueue,
  findPull,
  findReviewComment,
  mergePull,
  openForkPull,
  openPull,
  pullFiles,
  pushToFork,
  replyInThread,
  updatePull,
} from "./pulls.ts";
import { noticePush } from "./pushes.ts";
import { identity } from "./stamps.ts";
import {
  endJob,
  endWorkflowRun,
  findWorkflowRun,
  rerunWorkflow,
  startJob,
  startWorkflowRun,
} from "./workflow-runs.ts";

const WORKFLOW_PERMISSIONS = {
  contents: "write",
  issues: "write",
  pull_requests: "write",
  checks: "write",
  actions: "read",
};

/** A repository's state, which the routes and the tests' handle both work on. */
export function createRepository(site, options) {
  const {
    owner = "acme",
    name = "widgets",
    defaultBranch = "main",
    files = { "README.md": `# ${name}\n` },
  } = options;
  const collaborators = { ...(options.collaborators ?? { maintainer: "admin" }) };
  if (site.findRepository(owner, name)) throw new Error(`${owner}/${name} exists already.`);
  for (const login of Object.keys(collaborators)) site.accounts.user(login);

  const bare = createBareRepository(join(site.directory, owner, `${name}.git`), defaultBranch);
  bare.commit({
    branch: defaultBranch,
    parent: undefined,
    files,
    message: "Initial commit",
    author: "maintainer",
  });
  const shape = {
    ...identity("R"),
    name,
    full_name: `${owner}/${name}`,
    owner: site.accounts.user(owner, "Organization"),
    private: true,
    visibility: "private",
    fork: false,
    archived: false,
    default_branch: defaultBranch,
    url: `${site.apiUrl}/repos/${owner}/${name}`,
    html_url: `${site.url}/${owner}/${name}`,
    clone_url: `${site.url}/${owner}/${name}.git`,
  };
  const installation = site.accounts.installationOn(shape.owner);
  const envelope = { repository: shape, installation: { id: installation.id } };
  return {
    shape,
    bare,
    installation,
    collaborators,
    settings: { actionsMayOpenPulls: true, drafts: true, pushFaults: [] },
    branches: bare.branches(),
    lastPush: Promise.resolve(),
    signed: new Set(),
    labels: new Map(),
    threads: [],
    events: [],
    edits: new Map(),
    comments: [],
    reviews: [],
    reviewComments: [],
    checkRuns: [],
    workflowRuns: [],
    jobs: [],
    jobLogs: new Map(),
    emit: (event: string, actor, payload) =>
      site.webhooks.emit(event, { ...payload, ...envelope, sender: actor.user }),
  };
}

/** What people do, and what they can see. Roles are not enforced: a test may have anyone do anything. */
export function repositoryHandle({ accounts }, repo) {
  const { bare, shape } = repo;
  const person = (login = "maintainer") => ({ user: accounts.user(login) });
  const thread = (number: number) => findThread(repo, number);
  const tokenOf = (actor, permissions) =>
    accounts.issueToken(actor, permissions, (other) => other === repo).token;

  return {
    id: shape.id,
    owner: shape.owner.login,
    name: shape.name,
    fullName: shape.full_name,
    get defaultBranch() {
      return shape.default_branch;
    },
    installationId: repo.installation.id,
    cloneUrl: shape.clone_url,
    gitDirectory: bare.directory,
    git: bare.git,
    collaborators: repo.collaborators,
    settings: repo.settings,

    workflowToken: ({ permissions = WORKFLOW_PERMISSIONS } = {}) => tokenOf(accounts.actions, permissions),
    installationToken: ({ permissions = accounts.vibe.app.permissions } = {}) =>
      tokenOf(accounts.vibe, permissions),
    /** Only Apps can create checks. */
    personalToken: (login?: string) =>
      tokenOf(person(login), { contents: "write", issues: "write", pull_requests: "write", checks: "read" }),

    get issues() {
      return repo.threads.filter(({ head }) => !head);
    },
    get pulls() {
      return repo.threads.filter(({ head }) => head);
    },
    comments: (number: number) => attachedTo(thread(number), repo.comments),
    checkRuns: (sha: string, filter = "latest") => checkRunsOn(repo, sha, filter),
    pullFiles: (number: number) => pullFiles(repo, findPull(repo, number)),

    /** A new branch starts from the default one. The commit is the delivery's `payload.after`. */
    commit({ branch = shape.default_branch, files, message = "Change files", by = "maintainer" }) {
      const parent = bare.resolve(`refs/heads/${branch}`) ?? bare.resolve("HEAD");
      bare.commit({ branch, parent, files, message, author: by });
      return noticePush(repo, person(by)).find(({ payload }) => payload.ref === `refs/heads/${branch}`);
    },
    /** Moves a branch anywhere, as a force-push does. Without a commit, deletes it. */
    setBranch(branch: string, commit?: string, by = "maintainer") {
      bare.git("update-ref", ...(commit ? [`refs/heads/${branch}`, commit] : ["-d", `refs/heads/${branch}`]));
      noticePush(repo, person(by));
    },
    /** Open pull requests follow their base. */
    renameDefaultBranch(name: string) {
      bare.git("branch", "--move", shape.default_branch, name);
      for (const { base } of repo.threads) if (base?.ref === shape.default_branch) base.ref = name;
      shape.default_branch = name;
      repo.branches = bare.branches();
    },
    retarget: (number: number, base: string, by?: string) =>
      updatePull(repo, person(by), thread(number), { base }),
    isSigned: (sha: string) => repo.signed.has(sha),
    lock: (number: number) => Object.assign(thread(number), { locked: true }),
    /** `to` is the API address of the issue in its new repository. */
    transfer: (number: number, to: string) => Object.assign(thread(number), { transferredTo: to }),
    openIssue: ({ by = "reporter", ...text }) => openThread(repo, person(by), text).number,
    openPull: ({ by, base = shape.default_branch, ...fields }) =>
      openPull(repo, person(by), { base, ...fields }).number,
    openForkPull: ({ by = "stranger", ...fields }) => openForkPull(repo, person(by), fields).number,
    pushToFork: (number: number, files, by = "stranger") =>
      pushToFork(repo, person(by), findPull(repo, number), files),
    edit: (number: number, { by, ...text }) => editThread(repo, person(by), thread(number), text),
    label: (number: number, name: string, by?: string) =>
      setLabel(repo, person(by), thread(number), name, true),
    unlabel: (number: number, name: string, by?: string) =>
      setLabel(repo, person(by), thread(number), name, false),
    comment: (number: number, text: string, by?: string) =>
      addComment(repo, person(by), thread(number), text),
    editComment: (id: number, text: string, by?: string) =>
      editComment(
        repo,
        person(by),
        repo.comments.find(({ shape }) => shape.id === id),
        text,
      ),
    close: (number: number, by?: string) => setState(repo, person(by), thread(number), "closed"),
    reopen: (number: number, by?: string) =>
      thread(number).head
        ? updatePull(repo, person(by), thread(number), { state: "open" })
        : setState(repo, person(by), thread(number), "open"),
    review: (number: number, { by, ...review }) =>
      addReview(repo, person(by), findPull(repo, number), review),
    reviewComments: (number: number) => attachedTo(findPull(repo, number), repo.reviewComments),
    reply: (comment: number, body: string, by?: string) => replyInThread(repo, person(by), comment, body),
    resolveThread(comment: number) {
      findReviewComment(repo, comment).isResolved = true;
    },
    merge(number: number, { method = "merge", by = "maintainer" } = {}) {
      const delivery = mergePull(repo, person(by), findPull(repo, number), method);
      noticePush(repo, person(by));
      return delivery;
    },
    enqueue(number: number, by?: string) {
      const delivery = enqueue(repo, person(by), findPull(repo, number));
      noticePush(repo, person(by));
      return delivery;
    },

    /** A job of the repository's own CI ends. Returns the deliveries `{checkRun, workflowRun}`. */
    reportCheck: (job) => reportCheck(repo, accounts.actions, job),
    clickButton: (run, identifier: string, by?: string) => clickButton(repo, person(by), run, identifier),
    rerequest: (run, by?: string) => rerequest(repo, person(by), run),

    startWorkflowRun({ event = "issues", by = "maintainer" } = {}) {
      const run = startWorkflowRun(repo, person(by), event);
      return { id: run.id, attempt: run.run_attempt };
    },
    endWorkflowRun: (id: number, conclusion = "success") =>
      endWorkflowRun(repo, findWorkflowRun(repo, id), conclusion),
    /** A runner takes a job of this run. Returns the job, as GitHub lists it. */
    startJob: (runId: number, fields) => startJob(repo, findWorkflowRun(repo, runId), fields),
    endJob,
    rerun: (id: number, by?: string) => rerunWorkflow(repo, person(by), findWorkflowRun(repo, id)),
  };
}
