import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startApp } from "../support/app.ts";
import { actionsRunner, dispatchedWorkflow } from "../support/dispatched-workflow.ts";
import { scriptedFleet } from "../support/fleet.ts";
import { startGitHub } from "../support/github/stand-in.ts";
import { until } from "../support/process.ts";
import { securityHere } from "../support/sandbox.ts";

/** Runs `measure` with an App that has the `actions` runner, once it has swept its one repository. */
export async function withApp({ product, directory }, measure) {
  const github = await startGitHub({ directory: join(directory, "github") });
  const fleet = scriptedFleet(join(directory, "notes"));
  const repo = await github.createRepository({
    files: { ...dispatchedWorkflow, ...fleet.files("", securityHere()) },
  });
  const app = await startApp({ product, github, directory: join(directory, "app"), env: actionsRunner });

  /** The API calls that `act` causes, counted until GitHub has heard nothing for two seconds. */
  async function callsOf(act) {
    const from = github.requests.length;
    await act();
    await until("GitHub to fall quiet", async () => {
      const seen = github.requests.length;
      await sleep(2000);
      return github.requests.length === seen;
    });
    return github.requests.slice(from).filter(({ kind }) => kind === "rest" || kind === "graphql");
  }

  try {
    await until("the first sweep", () => app.output().includes("Looked for waiting work"));
    return await measure({ github, repo, app, callsOf });
  } finally {
    await app.stop();
    await github.close();
  }
}
