import { changedPaths } from "../../git/trees.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readNotes, updateNotes } from "../../task/records/pipeline-file.ts";
import { type ChangeRequest, editRequests, readRequests } from "../../task/records/requests-file.ts";
import type { Verdict } from "../../task/records/verdict.ts";
import { parseReport } from "../../worker/report.ts";
import type { Pipeline } from "../pipeline.ts";
import { openRequests } from "./record.ts";
import { applySuggestions } from "./suggestions.ts";
import { answerIn, ordersText } from "./wording.ts";

/** One round of work on the requests that are open. */
export class RequestRound {
  private constructor(
    private readonly pipeline: Pipeline,
    private readonly requests: readonly ChangeRequest[],
    private readonly start: string,
  ) {}

  /** Undefined if nothing is open. With `isResumed`, the fixer's work is on the branch already. */
  static async open(pipeline: Pipeline, isResumed: boolean): Promise<RequestRound | undefined> {
    const { run, project, branch } = pipeline;
    const requests = openRequests(run.task);
    if (requests.length === 0) return undefined;
    const noted = isResumed && readNotes(run.task).round_start;
    const start = (noted && (await project.commitOf(noted))) || (await branch.tip());
    updateNotes(run.task, { round_start: start });
    return new RequestRound(pipeline, requests, start);
  }

  /** What the fixer is told. */
  orders(): string {
    const { requests } = readRequests(this.pipeline.run.task);
    const earlier = requests.filter(({ thread, outcome }) => thread && outcome && outcome.is_done !== false);
    return ordersText(this.requests, earlier);
  }

  /** True if the round held only suggestions, which are now on the branch. */
  async applySuggestions(): Promise<boolean> {
    if (!(await applySuggestions(this.pipeline, this.requests))) return false;
    const files = await this.changedFiles();
    this.settle(() => ({ is_done: true, words: "The suggestion is applied as written.", files }));
    return true;
  }

  /** Notes what the fixer did. */
  async close({ report: file }: Verdict): Promise<void> {
    const { report } = parseReport((file && this.pipeline.run.task.readText(file)) || "");
    const files = await this.changedFiles();
    this.settle(({ id }) => ({ ...answerIn(report, id), files }));
  }

  private async changedFiles(): Promise<string[]> {
    return changedPaths(this.pipeline.project, this.start, await this.pipeline.branch.tip());
  }

  private settle(outcomeOf: (request: ChangeRequest) => ChangeRequest["outcome"]): void {
    editRequests(this.pipeline.run.task, (request) =>
      this.requests.some(({ id }) => id === request.id) ? { outcome: outcomeOf(request) } : undefined,
    );
  }
}

/** A later fix, as for QA's findings, may do what a round left undone. The replies that are still owed have to say so. */
export async function noteLaterFix(pipeline: Pipeline, start: string, { claim }: Verdict): Promise<void> {
  const changed = await changedPaths(pipeline.project, start, await pipeline.branch.tip());
  if (changed.length === 0) return;
  editRequests(pipeline.run.task, ({ gate, thread, outcome, is_answered }) => {
    if (is_answered || gate !== "merge") return undefined;
    const files = [...new Set([...(outcome?.files ?? []), ...changed])];
    const stands = outcome && (outcome.is_done || (thread && !changed.includes(thread.path)));
    return { outcome: stands ? { ...outcome, files } : { is_done: null, words: claim ?? "", files } };
  });
}

/** For requests that no fixer gets, because they sent the task back to its spec or its plan. */
export function settleRevised(task: TaskDirectory, document: "spec" | "plan"): void {
  const outcome = { is_done: null, words: `The ${document} was revised.`, files: [] };
  editRequests(task, (request) => {
    const isOnCode = request.thread !== null && !request.thread.path.startsWith(".vibe/tasks/");
    return request.outcome === null && request.gate === document && !isOnCode ? { outcome } : undefined;
  });
}
