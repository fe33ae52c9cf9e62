import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, inject, test } from "vitest";
import { UserError } from "../../../src/errors.ts";
import { versionOfTask } from "../../../src/moves/version.ts";
import { openHost } from "../../../src/run/host/host.ts";
import { newRecord } from "../../../src/run/run-record.ts";
import { supervise } from "../../../src/run/supervise.ts";
import { stateOf } from "../../../src/task/state/read-state.ts";
import { createTaskProject } from "../../support/tasks.ts";

test.for([
  { cleanUp: "succeeds", state: "concerns", isSameVersion: true },
  { cleanUp: "fails", state: "failed", isSameVersion: false },
])(
  "an answer to a pause holds only if the clean-up after it succeeds: it $cleanUp",
  async ({ cleanUp, ...wanted }) => {
    const { root, env, task } = createTaskProject();
    const keeper = join(inject("product"), "dist/keeper.mjs");
    const host = await openHost(root, { env, keeper, signal: new AbortController().signal, warn: () => {} });
    const ending = { state: "concerns", reason: "Nothing was verified." } as const;
    let shown = "";

    await supervise(task, host, {
      begin: () => newRecord(task, { current_phase: "qa", profile: null }),
      work: async (run) => {
        await run.finishPhase("qa", { success: true, summary: "Checked.", ending });
        shown = versionOfTask(task);
        await sleep(5);
        if (cleanUp === "fails") throw new UserError("The checkout cannot be removed.");
        return ending;
      },
    });

    expect({ state: stateOf(task).name, isSameVersion: versionOfTask(task) === shown }).toEqual(wanted);
  },
);
