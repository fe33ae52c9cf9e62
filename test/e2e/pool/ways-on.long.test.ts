import { expect, test } from "vitest";
import { cut } from "../../support/plans.ts";
import { securityHere } from "../../support/sandbox.ts";
import { awaiting, createPool, green, logsOf } from "./scene.ts";

test("neither a request between two attempts nor the merge has a settled cut paid for again", async () => {
  const pool = await createPool([
    cut("first", "touch first.txt"),
    cut("flaky", "[ $call = 1 ] || touch flaky.txt", "test -f flaky.txt"),
    cut("long", `[ $call = 2 ] || ${awaiting("never")}`, "true", { depends_on: ["flaky"] }),
  ]);
  const { matrix, repo } = pool;
  await matrix.runAll([0]);
  const [{ number }] = repo.pulls;
  matrix.rerun();
  const stopped = await matrix.start(0);
  await pool.launched("long");
  stopped.child.kill("SIGINT");
  await stopped.done;
  repo.endWorkflowRun(stopped.run.id, "cancelled");
  repo.comment(number, "/vibe run");
  await pool.action({ event: repo.comment(number, "/vibe verify") });
  expect(repo.comments(number).map(({ body }) => body)).toContainEqual(
    expect.stringContaining("pool was stopped"),
  );
  matrix.rerun();
  const last = await matrix.runAll([1]);
  expect(pool.checks(), logsOf(last)).toEqual(green);

  await pool.action({ event: repo.merge(number) });
  matrix.rerun();
  const [late] = await matrix.runAll([2]);

  expect([late.code, late.outputs.status, late.outputs.verdict], late.log).toEqual([0, "skipped", ""]);
  expect(pool.fleet.calls()).toEqual(["first", "flaky", "flaky", "long", "long"]);
  expect(repo.pulls).toHaveLength(1);
  // It keeps no commit alive.
  expect(pool.stateRefs().map((ref) => repo.git("rev-list", "--count", ref))).toEqual(["1"]);
});

test("a job goes on past files that clash in {reports_dir}, and past a lost answer to its claim of the final check", async () => {
  const pool = await createPool(
    [
      cut("folder", `${awaiting("go")}; mkdir {reports_dir}/x; touch {reports_dir}/x/y folder.txt`),
      cut("file", "touch {reports_dir}/x file.txt"),
      cut("long", `[ $call = 2 ] || ${awaiting("never")}`, "true", { depends_on: ["folder", "file"] }),
    ],
    { total: 2 },
  );
  const { matrix, github, repo } = pool;
  const first = await matrix.start(0);
  await pool.launched("folder");
  const second = await matrix.start(1);
  await pool.launched("file");
  pool.note("go");
  await pool.launched("long");
  await Promise.all([first.kill(), second.kill()]);

  const stateRef = pool.stateRefs().find((ref) => ref.endsWith("/state"));
  const isClaimed = () => JSON.parse(repo.git("show", `${stateRef}:state.json`)).pool.finisher;
  let hasDropped = false;
  const restore = github.intercept(({ kind, method, path }) => {
    if (hasDropped && kind === "git") {
      if (method !== "GET") return "drop";
      restore();
      return { status: 403 };
    }
    const isSettled = () =>
      pool.poolRefs().every((ref) => repo.git("show", `${ref}:entry.json`).includes('"kind":"result"'));
    hasDropped = method === "POST" && path.endsWith("/git-receive-pack") && !isClaimed() && isSettled();
    return hasDropped ? "drop" : undefined;
  });
  const [{ log, outputs }] = await matrix.runAll([0]);

  expect(outputs.status, log).toBe("succeeded");
  expect(log).toContain("git could not reach");
  expect(logsOf([await first.done, await second.done, { log }])).toContain("have not reached this job");
  expect(pool.fleet.calls()).toEqual(["folder", "file", "long", "long"]);
  expect(pool.checks()).toEqual(green);
});

test("a job whose setup is broken claims nothing, and leaves the cuts to the others", async () => {
  const pool = await createPool([cut("a", "touch a.txt")], { total: 2 });
  const setup = JSON.stringify([`test -e ${pool.fleet.notes}/installed`]);
  const config = `[workspace]\nsetup = ${setup}\n[pipeline]\nvalidation_commands = ["true"]`;
  pool.repo.commit({ files: pool.fleet.files(config, securityHere("")) });

  const [broken] = await pool.matrix.runAll([0]);
  pool.note("installed");
  const [sound] = await pool.matrix.runAll([1]);

  expect([broken.code, broken.outputs.status], broken.log).toEqual([1, "paused"]);
  expect(broken.log).toContain("The environment is broken");
  expect(sound.outputs.status, sound.log).toBe("succeeded");
});
