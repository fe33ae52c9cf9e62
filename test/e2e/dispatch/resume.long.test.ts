import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { keeperState } from "../../../src/process/keeper/record.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";

const hold = "until [ -f $notes/go ]; do sleep 0.05; done";

/** Runs a plan until its second cut's worker is at work. */
async function startHeld(work = `${hold}; touch b`) {
  const project = createProject();
  const plan = planText([cut("a", "touch a"), cut("b", work, "test -f a -a -f b", { depends_on: ["a"] })]);
  writeFiles(project.root, { "plan.toml": plan });
  const supervisor = project.startVibe(["dispatch", "plan.toml"]);
  await until("the second worker", () => project.fleet.has("b.1.prompt"));
  const runId = project.taskFile("run.json").run_id;
  const receipts = () =>
    JSON.parse(
      readFileSync(
        join(project.env.HOME, ".vibecrafted/control_plane/dispatches", runId, "receipts.json"),
        "utf8",
      ),
    );
  const receipt = await until("its receipt", () => receipts().cuts.b.pid && receipts().cuts.b);
  return {
    ...project,
    plan,
    runId,
    supervisor,
    receipt,
    receipts,
    release: () => writeFiles(project.fleet.notes, { go: "" }),
    kill: async () => {
      supervisor.child.kill("SIGKILL");
      await supervisor.done;
    },
  };
}

test("a resume waits for a worker that is still alive, and launches nothing twice", async () => {
  const run = await startHeld();
  expect((await run.vibe("dispatch", "plan.toml", "--resume", run.runId)).stderr).toContain(
    "already being run",
  );
  await run.kill();
  const resumed = run.startVibe(["dispatch", "plan.toml", "--resume", run.runId.slice(0, 8)]);
  await until("the resume", () => resumed.output().includes("b: in progress"));
  run.release();

  expect((await resumed.done).code).toBe(0);
  expect(run.fleet.calls()).toEqual(["a", "b"]);
  const events = run
    .taskFile("events.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
});

test("a resume verifies a worker that reported meanwhile", async () => {
  const run = await startHeld();
  await run.kill();
  run.release();
  await until("the worker's end", () => keeperState(run.receipt.artifact_path) === "exited");
  const { code, result } = await run.dispatch(run.plan, "--resume", run.runId);

  expect([code, run.fleet.calls()]).toEqual([0, ["a", "b"]]);
  expect(run.git("diff", "--name-only", "main", result.branch)).toBe("a\nb");
});

test("what a verifier left when the supervisor was killed is not taken for the worker's", async () => {
  const project = createProject();
  const verify = `notes='${project.fleet.notes}'; test ! -e junk && touch junk $notes/verifying && ${hold}`;
  const plan = planText([cut("a", "touch a", verify)]);
  writeFiles(project.root, { "plan.toml": plan });
  const supervisor = project.startVibe(["dispatch", "plan.toml"]);
  await until("the verifier", () => project.fleet.has("verifying"));
  supervisor.child.kill("SIGKILL");
  await supervisor.done;
  writeFiles(project.fleet.notes, { go: "" });
  const { code, result } = await project.dispatch(plan, "--resume", project.taskFile("run.json").run_id);

  expect([code, project.fleet.calls()]).toEqual([0, ["a"]]);
  expect(project.git("diff", "--name-only", "main", result.branch)).toBe("a");
});

test("a dead launch with no report needs --refire, even if its pid is alive again", async () => {
  const run = await startHeld(`[ $call = 2 ] || { ${hold}; exit; }; touch b`);
  await run.kill();
  process.kill(run.receipt.pid, "SIGKILL");
  run.release();
  const folder = run.receipt.artifact_path;
  await until("the keeper's death", () => keeperState(folder) === "dead");
  // As if this very test had been given the keeper's number.
  const records = readdirSync(folder).filter((name) => name.endsWith(".json"));
  for (const path of records.map((name) => join(folder, name))) {
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace(new RegExp(`("pid": ?)${run.receipt.pid}`), `$1${process.pid}`),
    );
  }
  expect(records.some((name) => readFileSync(join(folder, name), "utf8").includes(String(process.pid)))).toBe(
    true,
  );

  const refused = await run.dispatch(run.plan, "--resume", run.runId);
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining("--refire")]);
  const refired = await run.dispatch(run.plan, "--resume", run.runId, "--refire");
  expect([refired.code, run.fleet.calls()]).toEqual([0, ["a", "b", "b"]]);
});

test("Ctrl-C stops the worker's whole tree, and the run can be resumed", async () => {
  const beat = "setsid sh -c 'exec flock \"$0/held\" sleep 600' $notes &";
  const run = await startHeld(`[ $call = 2 ] || { ${beat} sleep 600; }; flock -n $notes/held touch b`);
  await until("the detached child", () => run.fleet.has("held"));
  run.supervisor.child.kill("SIGINT");

  expect((await run.supervisor.done).code).toBe(130);
  expect(run.receipts().cuts.b).toMatchObject({ state: "stopped", acceptance: "interrupted" });
  // The second worker gets the lock only if the first one's child is gone.
  expect((await run.dispatch(run.plan, "--resume", run.runId)).code).toBe(0);
});

test("a resume reruns failed cuts, and cuts that were edited since", async () => {
  const project = createProject();
  const plan = (work) =>
    planText([cut("kept", "touch k"), cut("edited", work), cut("failed", "touch f$call", "test -f f2")]);
  const { result } = await project.dispatch(plan("touch old"));
  const resumed = await project.dispatch(plan("touch new"), "--resume", result.artifacts.run_id);

  expect(project.fleet.calls().join(" ")).toBe("kept edited failed edited failed");
  expect(project.git("diff", "--name-only", "main", resumed.result.branch)).toBe("f2\nk\nnew");
  expect(readFileSync(result.artifacts.handoff, "utf8")).toContain("3 of 3 cuts are verified");
});

test("--cleanup-settled keeps branches, reports and active cuts", async () => {
  const run = await startHeld();
  const { worktree_path, report_path } = run.receipts().cuts.a;
  const cleanUp = async () => (await run.dispatch(run.plan, "--cleanup-settled", run.runId)).result.cuts;

  expect(await cleanUp()).toEqual({ a: "removed", b: "retained" });
  expect([worktree_path, report_path, run.receipt.worktree_path].map(existsSync)).toEqual([
    false,
    true,
    true,
  ]);
  run.release();
  expect((await run.supervisor.done).code).toBe(0);
  expect(await cleanUp()).toEqual({ a: "already-removed", b: "removed" });
  expect(run.receipts().cuts.b.cleanup_status).toBe("removed");
  expect(run.git("branch", "--list", "cut/*")).toMatch(/cut\/a\s+cut\/b/);
});
