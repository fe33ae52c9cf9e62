import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freePort } from "../../support/app.ts";
import { dispatchedWorkflow } from "../../support/dispatched-workflow.ts";
import { killWithDescendants, until } from "../../support/process.ts";
import { honestFix, hostedWithBug } from "./hosted-pull.ts";

/** A `/vibe fix` whose fixer has finished, and whose tests wait until the test lets them go. */
async function heldFix() {
  const roles = { qa_fixer: "sed -i 's/Math.abs(b)/b/' sum.js; touch hold" };
  const on = await hostedWithBug({ roles, verify: "sh held.sh" });
  const { notes } = on.fleet;
  const script = `while [ -e hold ] && [ ! -e ${notes}/go ]; do touch ${notes}/held; sleep 0.2; done; node --test`;
  on.repo.commit({ files: { "held.sh": script } });
  const number = on.open({ "negative.test.js": honestFix["negative.test.js"] });
  const authors = on.headOf(number);
  const event = on.repo.comment(number, "/vibe fix keep the sign");
  const job = await on.startAction({ event });
  await until("the fix's check", () => on.fleet.has("held"), 240_000);
  return { on, number, authors, event, job, letGo: () => writeFileSync(join(notes, "go"), "") };
}

test("a fix whose job died is taken up without paying the fixer again", async () => {
  const { on, number, event, job, letGo } = await heldFix();
  await killWithDescendants(job.child.pid);
  await job.done;
  letGo();
  const { log } = await on.action({ event });
  expect([on.said(number), on.verdictOn(number).vibe, on.fleet.calls()], log).toEqual([
    [expect.stringContaining("Addressed in")],
    "success",
    ["qa_fixer"],
  ]);
});

test("a cancelled fix is not pushed, and the next one is shown it", async () => {
  const { on, number, authors, job, letGo } = await heldFix();
  on.repo.comment(number, "/vibe cancel");
  const { log } = await job.done;
  expect([on.headOf(number), on.verdictOn(number).vibe], log).toEqual([authors, "failure"]);
  expect(on.said(number)).toEqual([expect.stringContaining("Nothing is running now")]);
  letGo();
  await on.command(number, "/vibe fix keep the sign after all");
  expect(on.fleet.prompt("qa_fixer", 2)).toContain("+exports.sum = (a, b) => a + b;");
});

test("closing the pull request stops a fix, and leaves no state", async () => {
  const { on, number, authors, job } = await heldFix();
  on.repo.close(number);
  const { log } = await job.done;
  expect([on.repo.git("rev-parse", "topic"), on.stateRefs()], log).toEqual([authors, []]);
  expect(on.said(number)).toEqual([expect.stringContaining("The pull request was closed")]);
});

test("the App's actions runner starts a job that checks a pull request", async () => {
  const config = "[github]\ncheck_pull_requests = true";
  const { github, repo, ...on } = await hostedWithBug({ config, files: dispatchedWorkflow });
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  await on.startApp({ PORT, VIBE_RUNNER: "actions", VIBE_PUBLIC_URL: url });
  const jobs = [];
  github.onDispatch((job) => jobs.push(job));
  const number = on.open(honestFix);
  await github.deliver(on.lastEvent(), `${url}/api/github/webhooks`);
  const [{ run, inputs }] = await until("the dispatch", () => jobs.length > 0 && jobs);
  const { outputs, log } = await on.action({ run, inputs });
  expect([outputs.verdict, on.verdictOn(number).vibe], log).toEqual(["passed", "success"]);
});
