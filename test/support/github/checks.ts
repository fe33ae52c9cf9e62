import { invalidRequest, limitBytes, limitCharacters, Refusal, validationFailed } from "./refusal.ts";
import { identity, timestamp } from "./stamps.ts";

function checkAnnotation(annotation) {
  limitBytes("CheckRun", "message", annotation.message, 65_536);
  limitBytes("CheckRun", "raw_details", annotation.raw_details, 65_536);
  limitCharacters("CheckRun", "title", annotation.title, 255);
  const { start_line, end_line, start_column, end_column } = annotation;
  const hasColumns = start_column !== undefined || end_column !== undefined;
  if (end_line < start_line || (hasColumns && start_line !== end_line)) {
    throw validationFailed("CheckRun", { code: "invalid", field: "annotations" });
  }
}

// Some of these are in the OpenAPI description too, but they must hold where it is not at hand.
function checkFields({ status, conclusion, completed_at, output = {} }) {
  if ((status === "completed" || completed_at) && !conclusion)
    throw invalidRequest('"conclusion" wasn\'t supplied.');
  if (conclusion === "stale") throw validationFailed("CheckRun", { code: "invalid", field: "conclusion" });
  const { summary, text, annotations = [] } = output;
  if (annotations.length > 50) {
    throw invalidRequest(`No more than 50 items are allowed; ${annotations.length} were supplied.`);
  }
  limitBytes("CheckRun", "summary", summary, 65_535);
  limitBytes("CheckRun", "text", text, 65_535);
  for (const annotation of annotations) checkAnnotation(annotation);
}

function apply(run, { output = {}, ...fields }) {
  const { annotations = [], ...text } = output;
  const absent = { start_column: null, end_column: null, title: null, raw_details: null };
  run.annotations.push(...annotations.map((annotation) => ({ ...absent, ...annotation })));
  Object.assign(run.output, text, { annotations_count: run.annotations.length });
  Object.assign(run, fields);
  if (fields.conclusion) {
    Object.assign(run, { status: "completed", completed_at: fields.completed_at ?? timestamp() });
  } else if (fields.status) {
    Object.assign(run, { conclusion: null, completed_at: null });
  }
}

/** GitHub gives annotations by a route of their own, and never gives the buttons back. */
export const asCheckRun = ({ annotations, actions, ...shape }) => shape;

export const unknownCommit = (ref: string) => new Refusal(422, `No commit found for SHA: ${ref}`);

const branchAt = (repo, sha: string) => [...repo.branches].find(([, tip]) => tip === sha)?.[0] ?? null;

export function createCheckRun(repo, actor, fields) {
  checkFields(fields);
  const sha = fields.head_sha;
  if (!sha || repo.bare.resolve(sha) !== sha) throw unknownCommit(sha);
  const { id, node_id } = identity("CR");
  const sibling = repo.checkRuns.find((other) => other.head_sha === sha && other.app === actor.app);
  const run = {
    id,
    node_id,
    url: `${repo.shape.url}/check-runs/${id}`,
    html_url: `${repo.shape.html_url}/runs/${id}`,
    details_url: null,
    external_id: "",
    status: "queued",
    conclusion: null,
    started_at: timestamp(),
    completed_at: null,
    output: { title: null, summary: null, text: null },
    check_suite: sibling?.check_suite ?? {
      ...identity("CS"),
      head_sha: sha,
      head_branch: branchAt(repo, sha),
    },
    app: actor.app,
    pull_requests: repo.threads
      .filter((thread) => thread.state === "open" && thread.head?.sha === sha)
      .map(({ id, number, url, head, base }) => ({
        id,
        number,
        url,
        head: { ref: head.ref, sha: head.sha },
        base: { ref: base.ref, sha: base.sha },
      })),
    annotations: [],
    actions: [],
  };
  apply(run, fields);
  repo.checkRuns.push(run);
  repo.emit("check_run", actor, { action: "created", check_run: asCheckRun(run) });
  if (run.conclusion) repo.emit("check_run", actor, { action: "completed", check_run: asCheckRun(run) });
  return run;
}

export function updateCheckRun(repo, actor, run, fields) {
  if (run.app !== actor.app) {
    const reason = `check run can only be modified by the GitHub App that created it (${run.app.id})`;
    throw new Refusal(403, `Invalid app_id \`${actor.app.id}\` - ${reason}`);
  }
  checkFields(fields);
  apply(run, fields);
  if (fields.conclusion) repo.emit("check_run", actor, { action: "completed", check_run: asCheckRun(run) });
  return run;
}

export function clickButton(repo, actor, run, identifier: string) {
  if (run.status !== "completed" || !run.actions.some((action) => action.identifier === identifier))
    throw new Error(`The check ${run.name} shows no button "${identifier}".`);
  return repo.emit("check_run", actor, {
    action: "requested_action",
    check_run: asCheckRun(run),
    requested_action: { identifier },
  });
}

export const rerequest = (repo, actor, run) =>
  repo.emit("check_run", actor, { action: "rerequested", check_run: asCheckRun(run) });

/** Oldest first. A run hides earlier ones of its name only if they are from the same App. */
export function checkRunsOn(repo, sha: string, filter = "latest") {
  const runs = repo.checkRuns.filter((run) => run.head_sha === sha);
  const isLatest = (run) => run === runs.findLast(({ name, app }) => name === run.name && app === run.app);
  return filter === "all" ? runs : runs.filter(isLatest);
}
