import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installSandbox } from "../../action/setup/sandbox.ts";
import { createLaunch } from "../../src/process/launch.ts";
import { sandboxedLaunch } from "../../src/process/sandbox/sandboxed-launch.ts";
import { cleanEnvironment } from "../support/agents.ts";
import { cut, planText } from "../support/plans.ts";
import { createProject } from "../support/project.ts";
import { requireSandbox, withBubblewrap } from "../support/sandbox.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

function workbench() {
  const scratch = scratchDirectory();
  const [home, root] = [join(scratch, "home"), join(scratch, "project")];
  const clean = withBubblewrap(cleanEnvironment(home));
  const env = { ...clean, PATH: `${home}/tool/bin:${clean.PATH}` };
  writeFiles(scratch, {
    "home/.npmrc": "dummy",
    "home/tool/bin/greet": "#!/bin/sh\necho hello",
    "project/.git/config": "",
    "project/.git/objects/pack/one": "",
    "a/.git/HEAD": "",
    "b/.git/HEAD": "",
  });
  const project = { root, commonDirectory: join(root, ".git"), identity: { name: "a", email: "b" } };
  const places = { ownCode: "/none", hidden: [], writable: [], caches: join(scratch, "caches") };
  const layout = { ...places, env, project, recordsFor: () => [] };
  const launch = sandboxedLaunch(createLaunch({ keeper: "" }), { mode: "required", warn() {} }, layout);
  const run = async (folder: string, script: string, more = {}) => {
    const cwd = join(scratch, folder);
    const command = { argv: ["sh", "-ec", script], cwd, env, writable: [cwd], ...more };
    return (await launch(command)).code;
  };
  return { scratch, home, root, env, run };
}

test("a checkout has a home of its own, with the user's tools and without their settings", async (context) => {
  requireSandbox(context);
  const { home, root, run } = workbench();
  expect(await run("a", "greet; test ! -e ~/.npmrc; touch ~/installed ~/.npm/cached /tmp/x")).toBe(0);
  expect(await run("a", "test -e ~/installed; test ! -e /tmp/x")).toBe(0);
  expect(await run("b", "test ! -e ~/installed; test -e ~/.npm/cached")).toBe(0);
  expect(await run("b", "test ! -e ~/.npm/cached", { caches: "copy" })).toBe(0);
  expect(await run("a", `test -e ${root}/.git/objects/pack/one; test ! -e ${root}/.git/config`)).toBe(0);
  expect(await run("a", "touch ~/tool/bin/new")).toBe(1);
  expect(await run("a", "", { argv: ["no-such-program"] })).toBe(127);
  expect(existsSync(join(home, "installed"))).toBe(false);
});

test("pnpm from pnpm/action-setup starts, and keeps its store among the caches", async (context) => {
  requireSandbox(context);
  const { home, env, run } = workbench();
  const PNPM_HOME = join(home, "setup-pnpm/node_modules/.bin");
  writeFiles(home, {
    // The rule by which pnpm finds its store.
    "setup-pnpm/node_modules/pnpm/pnpm": `#!/bin/sh\nmkdir -p "\${PNPM_HOME:-$HOME/.local/share/pnpm}/store/v10"`,
    "setup-pnpm/node_modules/.bin/pnpm": '#!/bin/sh\nexec "$(dirname "$0")/../pnpm/pnpm"',
  });
  expect(await run("a", "pnpm", { env: { ...env, PNPM_HOME, PATH: `${PNPM_HOME}:${env.PATH}` } })).toBe(0);
  expect(await run("b", "test -d ~/.local/share/pnpm/store/v10")).toBe(0);
});

test("a link in place of a checkout's home is not followed", async (context) => {
  requireSandbox(context);
  const { scratch, run } = workbench();
  mkdirSync(join(scratch, "elsewhere"));
  symlinkSync(join(scratch, "elsewhere"), join(scratch, "a/.git/vibe-home"));
  expect(await run("a", "touch ~/file")).toBe(0);
  expect(readdirSync(join(scratch, "elsewhere"))).toEqual([]);
});

test("work in place leaves git's settings and Vibe's files alone", async (context) => {
  requireSandbox(context);
  const { root, run } = workbench();
  expect(await run("project", "touch file .git/index .git/commondir")).toBe(0);
  expect(existsSync(join(root, ".git/commondir"))).toBe(false);
  for (const path of [".git/config", ".git/hooks/pre-commit", ".vibe/config.toml"])
    expect(await run("project", `touch ${path}`), path).toBe(1);
});

test.for([
  ["required", 1, [], undefined],
  ["auto", 1, ["a"], "off"],
  ["off", 0, ["a"], "off"],
] as const)("sandbox = %s, where bubblewrap cannot start", async ([mode, notices, calls, recorded]) => {
  const project = createProject({ security: `sandbox = "${mode}"` });
  writeFiles(project.scratch, { "bin/bwrap": "#!/bin/sh\necho 'bwrap: no namespaces' >&2; exit 1" });
  project.env.PATH = `${project.scratch}/bin:${project.env.PATH}`;
  const { stdout, stderr, result } = await project.dispatch(planText([cut("a")]));
  expect(stderr.match(/warning: The sandbox cannot start/g) ?? []).toHaveLength(mode === "auto" ? 1 : 0);
  expect(Number(/no namespaces.*Allow user namespaces/s.test(stdout + stderr))).toBe(notices);
  expect(project.fleet.calls()).toEqual(calls);
  expect(result.final_check?.sandbox).toBe(recorded);
  if (recorded) expect(project.taskFile("verify.md")).toContain("The sandbox was off");
});

test.for([
  ["github-hosted", "ubuntu24", /^-n apt-get install .*bubblewrap\n-n sysctl -w kernel.apparmor\w+=0\n$/],
  ["self-hosted", "ubuntu24", /^$/],
  ["github-hosted", "macos15", /^$/],
] as const)("what the Action installs on a %s %s runner", async ([RUNNER_ENVIRONMENT, ImageOS, calls]) => {
  const PATH = scratchDirectory();
  writeFiles(PATH, { calls: "", sudo: `#!/bin/sh\necho "$*" >> ${PATH}/calls` });
  await installSandbox({ PATH, RUNNER_ENVIRONMENT, ImageOS });
  expect(readFileSync(join(PATH, "calls"), "utf8")).toMatch(calls);
});
