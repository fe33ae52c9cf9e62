import type { Gate } from "../../config/phases.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import type { QuestionSubject } from "../../run/ask-about-code.ts";
import type { Host } from "../../run/host/host.ts";
import type { Runnable } from "../../run/kinds/kind.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import type { FinalCheck } from "../../task/records/verify-file.ts";
import type { TaskView } from "../../task/view.ts";
import type { Remote } from "../api/remote.ts";
import type { WorkRequest } from "../intake/request.ts";
import type { RunChoices } from "../intake/text/run-options.ts";
import type { GitHubOptions } from "../options.ts";
import type { LeasedPull } from "../pull/leased-pull.ts";
import type { Pull } from "../pull/pull.ts";

/** What is known when requests are decided. */
export interface Situation {
  /** Undefined where the issue has no task. */
  view: TaskView | undefined;
  isIssueOpen: boolean;
  /** GitHub shows the task as it is. */
  isPublished: boolean;
  /** The head that Vibe last showed. */
  head: string | null;
  /** Someone has pushed a change to the spec or the plan since. */
  areDocumentsEdited: boolean;
  /** A pool was stopped, and holds results that the task does not have yet. */
  isPoolUnfinished?: boolean;
  /** Requests to run that came before an edit of the issue by someone who cannot write. */
  outdated?: readonly WorkRequest[];
  /** Why a run's options cannot be followed, by the request's id. */
  refusedChoices?: ReadonlyMap<string, string>;
}

/** What a batch of requests asks for. */
export interface Intent {
  /** The commands whose work is due. */
  todo: readonly string[];
  cancel: boolean;
  approval?: WorkRequest;
  choices?: RunChoices;
  /** Requests for changes, and the earliest step that they send the task back to. */
  feedback?: { gate: Gate; requests: WorkRequest[] };
  /** Red checks of the repository's own. */
  ci: readonly WorkRequest[];
}

/** The request's changes to the intent. A string is the reply to a request that changes nothing. */
export type Effect = Partial<Intent> | string;

/** What a command may use to do its work, under the task's lease. */
export interface CommandContext {
  task: TaskDirectory;
  host: Host;
  remote: Remote;
  baseBranch: string;
  /** Says on GitHub that work has begun, installs the run's agents, and executes it. */
  execute(run: Runnable): Promise<void>;
  /** Changes the task branch between runs, with the pipeline's agents at hand. */
  amend(change: (pipeline: Pipeline) => Promise<unknown>): Promise<void>;
  /** Merges what people have pushed into the task branch. */
  mergePushes(): Promise<void>;
}

/** What a command may use to answer by itself, under the lease. */
export interface AsideContext {
  host: Host;
  options: GitHubOptions;
  /** Undefined where there is none. */
  task: TaskDirectory | undefined;
  /** Fetches the code as GitHub has it, with the words that the request's author saw. */
  subject(request: WorkRequest): Promise<QuestionSubject>;
  /** Vibe's last few replies in the request's conversation. */
  earlierReplies: readonly string[];
}

/** The task once the work is published. */
export interface WorkDone {
  task: TaskDirectory;
  head: string | null;
  hasCodeChanged: boolean;
  /** The commit that holds the code which a request for changes led to. */
  fixCommit?: string;
}

/** What is known when a command on someone else's pull request is decided. */
export interface PullSituation {
  pull: Pull;
  /** The stored result for its head. */
  check: FinalCheck | undefined;
  /** A job that can store nothing gives its verdict, as for a fork. */
  isJudgedElsewhere: boolean;
}

export type Requests = readonly [WorkRequest, ...WorkRequest[]];

/** What a command does on a pull request that Vibe did not write. */
export interface PullCommand {
  /** Its line in `/vibe help` there. */
  summary: string;
  /** Pure. The reply, if the request cannot be taken. */
  refusal(request: WorkRequest, situation: PullSituation): string | undefined;
  /** Returns Markdown for Vibe's comment, if the verdict does not say it all. */
  work?(requests: Requests, pull: LeasedPull): Promise<string | undefined>;
}

/** A `/vibe` command: one file, and a row in `table.ts`. */
export interface SlashCommand {
  name: string;
  /** Its line in `/vibe help`. */
  help: { argument?: string; summary: string };
  /** Pure. To have `prepare` and `work` called, add the command's name to `todo`. */
  decide(request: WorkRequest, intent: Intent, situation: Situation): Effect;
  /** Answers a request that has a text, in Markdown, and leaves the task alone. `decide` never sees that request. */
  aside?(request: WorkRequest, context: AsideContext): Promise<string>;
  /** Comes before the `work` of any command. */
  prepare?(context: CommandContext): Promise<void>;
  work?(context: CommandContext): Promise<void>;
  /** Its work may change the task branch, which is then pushed. Otherwise no approval is dismissed. */
  pushes?: boolean;
  /** How its answer begins. The task's state follows. */
  reply?(done: WorkDone): string;
  onPullRequest?: PullCommand;
}

export const noTask = "This issue has no task. Start one with `/vibe run`.";
export const nothingBuilt = "Nothing has been built yet.";

/** A job that answers a comment has a token that can write. */
export function refusalForFork(_request: WorkRequest, { pull }: PullSituation): string | undefined {
  return pull.isFromFork
    ? "This pull request is from a fork, whose code runs only in a job with a read-only token and no agent. To check it again, re-run that job."
    : undefined;
}

export function isBuilt({ steps }: TaskView): boolean {
  return steps.some(({ status }) => status === "done");
}

/** Running again takes back an earlier cancel. */
export function withRun({ todo }: Intent): Pick<Intent, "todo" | "cancel"> {
  return { todo: [...todo, "run"], cancel: false };
}
