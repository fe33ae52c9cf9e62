import type { Gate } from "../../config/phases.ts";
import type { TaskView } from "../../task/view.ts";
import type { Request } from "../intake/request.ts";
import { standingOf } from "../pages/verdict.ts";

export interface Situation {
  /** Undefined where the issue has no task. */
  view: TaskView | undefined;
  isIssueOpen: boolean;
  /** The head that Vibe last showed. */
  head: string | null;
  /** Someone has pushed a change to the spec or the plan since. */
  areDocumentsEdited: boolean;
  /** Requests to run that came before an edit of the issue by someone who cannot write. */
  outdated?: readonly Request[];
}

/** What a batch of requests comes to. */
export interface Course {
  run: boolean;
  update: boolean;
  /** `push` checks again only if the code has changed. */
  verify: "asked" | "push" | undefined;
  cancel: boolean;
  approval?: Request;
  /** Requests for changes, and the earliest step that they send the task back to. */
  feedback?: { gate: Gate; requests: Request[] };
  ci: Request[];
  accepted: Request[];
  /** Requests that end in a few words: help, or a reason. */
  answered: { request: Request; answer: string }[];
}

export const help = `| Command | What it does |
| --- | --- |
| \`/vibe run\` | Starts the task, or resumes it |
| \`/vibe approve\` | Approves what is waiting at a gate |
| \`/vibe reject <reason>\` | Sends that back, with your reason |
| \`/vibe fix <text>\` | Asks for a change to the code |
| \`/vibe update\` | Merges the base branch, and verifies again |
| \`/vibe verify\` | Runs the final check again |
| \`/vibe cancel\` | Stops the task |`;

const earliestFirst: readonly Gate[] = ["spec", "plan", "merge"];
const noTask = "This issue has no task. Start one with `/vibe run`.";
const editedSince =
  "Someone without write permission edited this issue after Vibe was asked to run, so nothing was started. Read it again, then remove and add the label, or comment `/vibe run`.";
const nothingBuilt = "Nothing has been built yet.";

/** Takes the requests in order, each in the light of those before it. It changes nothing. */
export function steer(requests: readonly Request[], situation: Situation): Course {
  const course: Course = {
    run: false,
    update: false,
    verify: undefined,
    cancel: false,
    ci: [],
    accepted: [],
    answered: [],
  };
  for (const request of requests) {
    const answer = take(request, course, situation);
    if (answer) course.answered.push({ request, answer });
    else course.accepted.push(request);
  }
  return course;
}

/** Returns the answer to a request that changes nothing. */
function take(request: Request, course: Course, situation: Situation): string | undefined {
  const { view } = situation;
  if (request.kind === "help") return help;
  if (request.kind === "unknown") return `That is not one of Vibe's commands.\n\n${help}`;
  if (situation.outdated?.includes(request)) return editedSince;
  if (request.kind === "run") return start(course, situation);
  if (request.kind === "cancel") return cancel(course, view);
  if (!view) return noTask;

  const gate = course.approval || course.feedback ? undefined : (view.run?.pending_approval ?? undefined);
  const isBuilt = view.steps.some(({ status }) => status === "done");
  switch (request.kind) {
    case "approve":
      if (!gate) return "Nothing is waiting for an approval.";
      if (situation.areDocumentsEdited || (request.head && request.head !== situation.head)) {
        return "The pull request has changed since that version was shown. Look at it again, then approve.";
      }
      Object.assign(course, { approval: request, run: true, cancel: false });
      return undefined;
    case "reject":
    case "fix": {
      if (request.text === "") return `Say what has to change: \`/vibe ${request.kind} <text>\`.`;
      const waiting = course.feedback?.gate ?? view.run?.pending_approval;
      const target = request.gate ?? waiting ?? (isBuilt ? "merge" : view.plan ? "plan" : view.run && "spec");
      if (!target) return `${nothingBuilt} Start with \`/vibe run\`.`;
      const earliest =
        earliestFirst.find((step) => step === target || step === course.feedback?.gate) ?? target;
      const feedback = { gate: earliest, requests: [...(course.feedback?.requests ?? []), request] };
      Object.assign(course, { feedback, approval: undefined, run: true, cancel: false });
      return undefined;
    }
    case "update":
      if (!view.task.branch) return nothingBuilt;
      course.update = true;
      return undefined;
    case "verify":
      if (!isBuilt) return nothingBuilt;
      course.verify = "asked";
      return undefined;
    case "push":
      course.verify ??= "push";
      return undefined;
    case "ci":
      if (standingOf(view) !== "ready" || course.cancel)
        return "The task is not ready, so its red check is left for later.";
      course.ci.push(request);
      course.run = true;
      return undefined;
  }
}

function start(course: Course, { view, isIssueOpen }: Situation): string | undefined {
  if (!isIssueOpen) return "The issue is closed. Reopen it first.";
  if (view && standingOf(view) === "ready" && !course.run)
    return "The change is ready. To ask for more: `/vibe fix <text>`.";
  Object.assign(course, { run: true, cancel: false });
  return undefined;
}

function cancel(course: Course, view: TaskView | undefined): string | undefined {
  if (!course.run && (!view || view.run?.status === "finished"))
    return "Nothing is running, and Vibe starts nothing more unless it is asked.";
  Object.assign(course, { run: false, update: false, cancel: true, ci: [] });
  return undefined;
}
