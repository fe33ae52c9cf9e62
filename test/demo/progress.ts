import { setTimeout as sleep } from "node:timers/promises";
import { showRejection } from "./rejection.ts";
import { dim, mark, step, yellow } from "./screen.ts";
import type { Stage } from "./stage.ts";

/** Shows one line of the App's log, and returns the phase that the task is in after it. */
function show(message: string, phase: string, dataDirectory: string): string {
  const [, named, summary] = message.match(/^(\w+): (.*)/) ?? [];
  if (named) {
    if (summary !== "started") step(named, summary);
    return named;
  }
  const text = message.trim();
  const [, rejected] = text.match(/^(.*): not accepted/) ?? [];
  const [, result, command] = text.match(/^final check: (\w+): (.*)/) ?? [];
  if (rejected) showRejection(dataDirectory, rejected);
  if (result) step("verify", `${mark(result === "passed")} ${command}`);
  else step(phase, rejected ? yellow(text) : dim(text));
  return phase;
}

/** Follows the App's log until its job ends, and returns the job's last words. */
export async function followJob({ app, dataDirectory }: Stage, signal: AbortSignal): Promise<string> {
  let phase = "app";
  for (let seen = 0; ; await sleep(50, undefined, { signal })) {
    for (const { name, status, msg = "" } of app.logs().slice(seen)) {
      seen++;
      // The App logs a job under its issue's name, such as `acme/widgets#1`.
      if (!name?.includes("#")) continue;
      if (typeof status === "string") return msg;
      phase = show(msg, phase, dataDirectory);
    }
    if (app.child.exitCode !== null || app.child.signalCode !== null) {
      throw new Error(`The App exited:\n${app.output()}`);
    }
  }
}
