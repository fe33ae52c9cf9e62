import { printable } from "../../text/printable.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import type { WorkRequest } from "./request.ts";

type CheckRun = Awaited<ReturnType<GitHub["api"]["checks"]["get"]>>["data"];

const maxLogChars = 12_000;

/** The named checks that are red on the pull request's head and green on its base, each with its log. */
export async function ciRequests(
  github: GitHub,
  pull: { number: number; head: string; base: string },
  names: readonly string[],
  isNew: (id: string) => boolean,
): Promise<WorkRequest[]> {
  const { api, at } = github;
  const checksOn = (ref: string): Promise<CheckRun[]> =>
    api.paginate(api.checks.listForRef, { ...at, ref, per_page: 100 });
  // One round for a check on a head, however often someone runs it again.
  const idOf = ({ name }: CheckRun): string => `ci-${pull.head}-${name}`;
  const red = (await checksOn(pull.head)).filter(
    (run) =>
      isNamed(run.name, names) &&
      (run.conclusion === "failure" || run.conclusion === "timed_out") &&
      isNew(idOf(run)),
  );
  const onBase = red.length > 0 ? await checksOn(pull.base) : [];
  const broken = red.filter(({ name }) =>
    onBase.some((run) => run.name === name && run.conclusion === "success"),
  );
  return Promise.all(
    broken.map(async (run) => ({
      id: idOf(run),
      kind: "ci",
      isAutomatic: true,
      actor: run.app?.slug ?? "",
      text: `The check "${run.name}" fails on this change, and passes on the base. Its log ends:\n\n${await logOf(github, run)}`,
      at: run.completed_at ?? "",
      thread: pull.number,
    })),
  );
}

/** A job's checks are called `test (20)` in a matrix, and `test / unit` where it calls another workflow. */
export function isNamed(check: string, names: readonly string[]): boolean {
  return names.some(
    (name) => check === name || [" (", " / "].some((joint) => check.startsWith(name + joint)),
  );
}

async function logOf({ api, at }: GitHub, { id, app, output }: CheckRun): Promise<string> {
  // A job of GitHub Actions has the id of its check run.
  const job =
    app?.slug === "github-actions" &&
    (await ignoreStatus([403, 404, 410], api.actions.downloadJobLogsForWorkflowRun({ ...at, job_id: id })));
  const log = job ? String(job.data) : [output.title, output.summary, output.text].filter(Boolean).join("\n");
  // What follows the last error is the runner's clean-up.
  const error = log.lastIndexOf("##[error]");
  const end = error === -1 ? -1 : log.indexOf("\n", error);
  const relevant = (end === -1 ? log : log.slice(0, end)).slice(-2 * maxLogChars);
  return printable(relevant)
    .replace(/^\d{4}-\S+Z /gm, "")
    .slice(-maxLogChars);
}
