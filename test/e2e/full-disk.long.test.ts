import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { planOf, subtask } from "../support/fleet.ts";
import { cut, planText } from "../support/plans.ts";
import { start } from "../support/process.ts";
import { createTaskProject } from "../support/tasks.ts";
import { requireTool } from "../support/tools.ts";

/** Fills the disk of the checkouts, the first time that it runs. */
const verifier = "test -e ../filler || cat /dev/zero > ../filler";
const greets = (check: string) => ({ planner: planOf([subtask("Greet", "touch greeting.txt", [check])]) });
const task = {
  first: "run 1 --complexity trivial",
  again: "run 1 --resume",
  calls: "planner coder qa_reviewer",
};

test.for([
  ["a subtask's verifier", { ...task, roles: greets(verifier) }],
  [
    "the final check",
    { ...task, roles: greets("true"), config: `[pipeline]\nvalidation_commands = ["${verifier}"]` },
  ],
  [
    "a cut's verifier",
    {
      first: "dispatch plan.toml",
      again: `dispatch plan.toml --resume "$(ls ../home/.vibecrafted/control_plane/dispatches)"`,
      calls: "one",
      files: { "plan.toml": planText([cut("one", "touch one", verifier)]) },
    },
  ],
])("a full disk under %s pauses the run, and no agent is paid twice", async ([, scene], context) => {
  const unshare = requireTool(context, "unshare", "faults of the disk");
  const { first, again, calls, ...settings } = scene;
  const { root, env, fleet } = createTaskProject({ ...settings, security: 'sandbox = "off"' });
  const checkouts = join(env.HOME, ".vibecrafted/worktrees");
  mkdirSync(checkouts, { recursive: true });
  const script = `mount -t tmpfs -o size=32m none "$0" || exit
    "$@" ${first} 2>&1
    find "$0" -name filler -exec truncate -s 0 {} +
    "$@" ${again} >&2`;
  const vibe = [process.execPath, join(inject("product"), "dist/vibe.mjs")];

  const { code, stdout, stderr } = await start([unshare, "-rm", "sh", "-c", script, checkouts, ...vibe], {
    cwd: root,
    env,
  }).done;

  expect(stdout).toMatch(/The disk that holds .* is full[\s\S]*Next: +Repair the environment/);
  expect(code, stderr).toBe(0);
  expect(fleet.calls().join(" ")).toBe(calls);
});
