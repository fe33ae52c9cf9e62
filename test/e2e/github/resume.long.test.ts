import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { processTable } from "../../../src/process/process-table.ts";
import { planOf, subtask } from "../../support/fleet.ts";
import { allGreen, createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";
import { killWithDescendants, until } from "../../support/process.ts";

/** On its first launch this worker hangs. A variable marks it, because its pid means nothing outside the sandbox. */
const hangOnce =
  '[ -e "$notes/hung" ] || { mark=HUNG_$RANDOM$RANDOM$RANDOM; echo $mark > "$notes/hung"; exec env $mark=1 sleep 100; }';
const planner = planOf([
  subtask("First", "touch first", ["test -f first"]),
  subtask("Second", `${hangOnce}; cp first second`, ["test -f second"], { depends_on: ["First"] }),
]);

async function hungWorker({ fleet }) {
  const mark = (await until("a worker to hang", () => fleet.read("hung"))).trim();
  const pids = () => processTable.withVariable(processTable.pids(), mark);
  const isAlive = () => pids().length > 0;
  await until("its mark", isAlive);
  const kill = () => {
    for (const pid of pids()) process.kill(pid, "SIGKILL");
  };
  onTestFinished(kill);
  return { isAlive };
}

/** Nothing of the runner is left: no process, and no file. */
async function destroy(runner, worker) {
  await killWithDescendants(runner.child.pid);
  await runner.done;
  expect(worker.isAlive()).toBe(false);
  rmSync(runner.machine, { recursive: true, force: true });
}

test("a second host is turned away by a live lease, and resumes the task once the first is killed", async () => {
  const hosted = await createHosted({ roles: { planner } });
  const { repo, fleet } = hosted;
  const { issue, event } = hosted.labelIssue();
  const first = await hosted.startAction({ event });
  const worker = await hungWorker(hosted);
  const callsBefore = fleet.calls();

  const early = await hosted.action({ event });
  expect(early).toMatchObject({ code: 0, log: expect.stringContaining("Another run is working on it") });
  expect(fleet.calls()).toEqual(callsBefore);

  await destroy(first, worker);
  const second = await hosted.action({ inputs: { issue } });

  expect(second.code, second.log).toBe(0);
  expect(fleet.calls().slice(callsBefore.length)).toEqual([expect.stringMatching(/^coder/), "qa_reviewer"]);
  expect(repo.pulls).toMatchObject([{ draft: false }]);
  const [{ number }] = repo.pulls;
  expect(hosted.pathsOf(number)).toEqual(expect.arrayContaining(["first", "second"]));
  expect(hosted.conclusions(hosted.headOf(number))).toEqual(allGreen);
  expect(repo.comments(issue)).toHaveLength(1);
});

test("a cancelled job stops its worker, saves its state and settles its checks, and stays cancelled", async () => {
  const hosted = await createHosted({ roles: { planner } });
  const { repo, fleet } = hosted;
  const { issue, event } = hosted.labelIssue({ title: "Fix a typo" });
  const first = await hosted.startAction({ event });
  const worker = await hungWorker(hosted);
  const callsBefore = fleet.calls().length;

  first.child.kill("SIGINT");
  const { outputs, log } = await first.done;

  expect(outputs.status, log).toBe("cancelled");
  expect(worker.isAlive()).toBe(false);
  const state = JSON.parse(repo.git("show", `refs/vibe/issues/${issue}:state.json`));
  expect(state).toMatchObject({ lease: null, due: false });
  expect(hosted.conclusions(hosted.headOf(repo.pulls[0].number))).toMatchObject({ vibe: "cancelled" });
  expect((await hosted.action({ event: { name: "schedule", payload: {} } })).outputs.status).toBe("skipped");
  expect(fleet.calls()).toHaveLength(callsBefore);
});

test("the re-run of a killed plan job redoes no settled cut, though the branch has moved on", async () => {
  const plan = planText([
    cut("first", "touch first", "test -f first"),
    cut("second", `${hangOnce}; cp first second`, "test -f second", { depends_on: ["first"] }),
  ]);
  const hosted = await createHosted({ files: { "plan.toml": plan } });
  const { repo, fleet } = hosted;
  const inputs = { plan: "plan.toml" };
  const first = await hosted.startAction({ inputs });
  await destroy(first, await hungWorker(hosted));
  repo.commit({ files: { "NEWS.md": "Meanwhile.\n" } });

  repo.rerun(first.run.id);
  const second = await hosted.action({ inputs, run: { ...first.run, attempt: 2 } });

  expect(second.code, second.log).toBe(0);
  expect(fleet.calls()).toEqual(["first", "second", "second"]);
  expect(repo.pulls).toMatchObject([{ draft: false }]);
  expect(hosted.pathsOf(repo.pulls[0].number)).toEqual(expect.arrayContaining(["first", "second"]));
});

test("an App that is told to stop ends its workers, and the next App goes on by itself", async () => {
  const hosted = await createHosted({ roles: { planner } });
  const { github, repo, fleet } = hosted;
  const { issue, event } = hosted.labelIssue();
  const first = await hosted.startApp();
  await github.deliver(event, first.webhookUrl);
  const worker = await hungWorker(hosted);
  const callsBefore = fleet.calls().length;

  expect(await first.stop()).toMatchObject({ code: 0 });
  expect(worker.isAlive()).toBe(false);

  const second = await hosted.startApp({}, "second-app");
  expect(await second.outcomes(1)).toMatchObject([{ status: "succeeded" }]);
  expect(fleet.calls().slice(callsBefore)).toEqual([expect.stringMatching(/^coder/), "qa_reviewer"]);
  expect(repo.pulls).toMatchObject([{ draft: false }]);
  expect(repo.comments(issue)).toHaveLength(1);
});
