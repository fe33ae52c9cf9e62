import { Pause } from "../../task/run-context.ts";
import { Cancelled } from "../supervise.ts";

/** The host has to stop, and the task does not: on GitHub it stays due, for any other host to resume. */
export class Interrupted extends Pause {
  constructor(problem: string) {
    super("interrupted", problem);
  }
}

/** Aborts on Ctrl-C, a closed terminal or SIGTERM, so that a run can stop its workers and save its state. */
export function interruption(reason = (): Error => new Cancelled("The run was cancelled.")): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort(reason()));
  return controller.signal;
}
