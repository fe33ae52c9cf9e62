import { Cancelled } from "./supervise.ts";

/** Aborts on Ctrl-C, a closed terminal or SIGTERM, so that a run can stop its workers and save its state. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => controller.abort(new Cancelled("The run was cancelled.")));
  }
  return controller.signal;
}
