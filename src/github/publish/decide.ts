import type { StateName } from "../../task/state/state.ts";
import type { TaskView } from "../../task/view.ts";
import type { ShownCommit, WantedCheck } from "../pages/checks.ts";
import { checksOn, examinationOf } from "../pages/checks.ts";
import { pullRequestBody } from "../pages/pull-request-body.ts";
import type { BodyForm } from "../pages/template.ts";
import type { WantedPullRequest } from "./pull-request.ts";

export type PublishMode = "pr" | "checks" | "none";

/** How much a publish may change. Only `work` pushes, and so only it can dismiss an approval. */
export type Scope = "work" | "verdict" | "description";

export interface TargetFacts {
  mode: PublishMode;
  scope: Scope;
  canPush: boolean;
  /** For a run that is about a commit: whether it changed that commit's code. */
  examined?: { hasChanges: boolean };
}

/** The commit on which a task is shown. */
export type PublishTarget = "none" | "examined commit" | "pushed head" | "new head";

export function targetOf(view: TaskView, { mode, scope, canPush, examined }: TargetFacts): PublishTarget {
  if (mode === "none") return "none";
  if (examined && (!canPush || mode === "checks" || !examined.hasChanges)) return "examined commit";
  if (scope !== "work" || view.state.name === "done") return "pushed head";
  return view.spec || view.steps.length > 0 ? "new head" : "none";
}

export interface WantedFacts extends Pick<TargetFacts, "mode" | "scope"> {
  target: PublishTarget;
  commit: ShownCommit;
  hasPullRequest: boolean;
  branch: string;
  base: string;
  title: string;
  /** The repository's template, as far as people have filled it in. */
  form?: BodyForm;
  ignoreNotice?: string;
  /** The issue that the pull request closes, and the marker that says whose it is. */
  origin: { marker: string; closes?: string };
}

export interface Wanted {
  pullRequest?: WantedPullRequest;
  checks: WantedCheck[];
}

/** The pull request and the checks that a task should have. */
export function wantedFor(view: TaskView, facts: WantedFacts): Wanted {
  const { mode, scope, target, commit, branch, base, title, form, ignoreNotice, origin } = facts;
  if (target === "examined commit")
    return { checks: view.kind === "check" ? checksOn(view, commit) : [examinationOf(view, commit)] };
  const { name } = view.state;
  const hasVerdict = scope !== "description" && name !== "running" && name !== "done";
  const checks = hasVerdict ? checksOn(view, commit) : [];
  if (mode !== "pr" || (target !== "new head" && !facts.hasPullRequest)) return { checks };
  const body = pullRequestBody(view, { links: commit.links, form, ignoreNotice, ...origin });
  return {
    checks,
    pullRequest: {
      branch,
      base,
      title,
      body,
      stage: stageOf(name, scope),
      replaces: view.branch.replaced_pull_request,
    },
  };
}

function stageOf(state: StateName, scope: Scope): WantedPullRequest["stage"] {
  if (state === "done") return "closed";
  if (state === "running") return "draft";
  // Where Vibe has only checked someone's push, whether it is a draft stays their choice.
  if (scope !== "work") return undefined;
  return state === "ready" ? "ready" : "draft";
}
