import type { Base } from "../../checkout/create.ts";
import type { Config } from "../../config/config.ts";
import type { OwnedVerifier } from "../../evidence/verifiers.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import type { MoveCommands } from "../../task/state/advice.ts";
import type { Host } from "../host/host.ts";

/** What differs between kinds of run, once a task is stored. Its name is in the task's `status.json`. */
export interface RunKind {
  name: string;
  /** Its caller expects a result, so a pause is a failure of the command or the step. */
  mustFinish: boolean;
  /** The commit that it is about. Its verdict goes there when it has no change to show. */
  examinedCommit(task: TaskDirectory): string | undefined;
  /** What its final check runs and, if that is not the task branch's, against which base. */
  finalCheck(task: TaskDirectory, host: Host): Promise<{ verifiers: OwnedVerifier[]; base?: Base }>;
  /** The terminal's command for each move. */
  commands(task: TaskDirectory): MoveCommands;
}

/** What to execute. */
export interface Runnable {
  /** The agents that it is set to launch. */
  agents(config: Config): string[];
  /** Starts the task or goes on with it, under `supervise`. Returns what `--json` prints. */
  execute(task: TaskDirectory, host: Host): Promise<object>;
}

/** A run that a job starts from its inputs, where an issue's is started by a request. */
export interface StandaloneRun extends Runnable {
  createTask(host: Host): Promise<TaskDirectory>;
}
