import { UserError } from "../../errors.ts";
import type { TaskDirectory } from "../directory.ts";
import { kindNameOf } from "../records/status-file.ts";
import { adviceFor, commentCommands, type MoveCommands } from "../state/advice.ts";
import { stateOf } from "../state/read-state.ts";
import { type Move, type StateName, states } from "../state/state.ts";
import { mayHaveEnded, pageOf, type SyncedFacts } from "./facts.ts";

export type TaskChange = Move | "discard";

const onCheckedPull: MoveCommands = {
  start: commentCommands.verify,
  resume: commentCommands.verify,
  verify: commentCommands.verify,
  approve: commentCommands.approve,
  fix: commentCommands.fix,
  cancel: commentCommands.cancel,
};

/** Someone has tried to change a synced task. */
export class ReadOnlyTask extends UserError {
  constructor(
    readonly task: TaskDirectory,
    change?: TaskChange,
    /** The imported copy of its issue, which it hides. */
    readonly imported?: TaskDirectory,
  ) {
    const way = task.synced && wayToChange(task, task.synced, change);
    const own = imported && `For the copy that you imported, give its name: ${imported.name}`;
    super(
      `Task ${task.name} is synced from GitHub, and is read-only here.`,
      [way, own].filter(Boolean).join("\n"),
    );
  }
}

export function assertChangeable(task: TaskDirectory, change?: TaskChange): void {
  if (task.synced) throw new ReadOnlyTask(task, change);
}

/** For a command that names a run, and not its task. */
export function assertNoSyncedRun(tasks: readonly TaskDirectory[], runId: string): void {
  const isIt = (task: TaskDirectory): boolean => {
    try {
      return task.readRun()?.run_id.startsWith(runId) === true;
    } catch (error) {
      if (error instanceof UserError) return false;
      throw error;
    }
  };
  const task = tasks.find((one) => one.synced && isIt(one));
  if (task) throw new ReadOnlyTask(task, "resume");
}

/** The "Next:" line of a synced task. */
export function nextOfSynced(kind: string, synced: SyncedFacts, name: StateName): string | undefined {
  const place = placeOf(synced);
  const { stage, issue } = synced;
  if (stage === "proposed")
    return name === "done" ? undefined : "It ran in someone's terminal. Comment on its pull request.";
  if (stage !== "open" || name === "done") {
    const issuePage = issue && placeOf({ ...synced, pull_request: null });
    const restart = issuePage
      ? `For a new task, comment ${commentCommands.start} on ${issuePage}`
      : undefined;
    return stage === "closed" ? `To go on with it, reopen ${place ?? "its pull request"}` : restart;
  }
  const look = mayHaveEnded(synced) ? "see whether it still runs" : "see its progress";
  const again = name === "running" ? `Run \`vibe sync\` to ${look}. ` : "";
  if (!place) return `${again}${inActions(name === "running" ? "cancel" : "resume")}`;
  const commands = kind === "check" ? onCheckedPull : commentCommands;
  const advice = adviceFor(states[name], "comment", commands) ?? `Comment ${commands.resume}.`;
  return `${again}${advice} Comments go on ${place}`;
}

function wayToChange(task: TaskDirectory, synced: SyncedFacts, change: TaskChange | undefined): string {
  const place = placeOf(synced);
  const kind = kindNameOf(task);
  const commands = kind === "check" ? onCheckedPull : commentCommands;
  if (synced.stage === "open" && change) {
    if (!place) return inActions(change);
    if (change === "discard")
      return `It leaves the list once its ref is gone. To stop it, comment ${commands.cancel} on ${place}`;
    if (change === "publish" && synced.pull_request) return `Its pull request is ${place}`;
    if (change === "answer") return `Answer in a comment, then comment ${commands.resume}, on ${place}`;
    const command = commands[change === "publish" ? "resume" : change];
    if (command) return `Comment ${command} on ${place}`;
  }
  return nextOfSynced(kind, synced, stateOf(task).name) ?? "It has ended there.";
}

/** A plan takes comments only once it has a pull request. */
function inActions(change: TaskChange): string {
  const verb = change === "cancel" || change === "discard" ? "To stop it, cancel" : "To go on, re-run";
  return `${verb} its job, under Actions on GitHub.`;
}

function placeOf(synced: SyncedFacts): string | undefined {
  const { issue, pull_request } = synced;
  return (
    pageOf(synced) ?? (pull_request ? `pull request #${pull_request}` : issue ? `issue #${issue}` : undefined)
  );
}
