import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, inject, test } from "vitest";
import { parse } from "yaml";
import manifest from "../../package.json" with { type: "json" };
import { start } from "../support/process.ts";
import { scratchDirectory } from "../support/scratch.ts";

const product = inject("product");
const step = parse(readFileSync(join(product, "action.yml"), "utf8")).runs.steps[0].run;

/** Runs the Action's step on a runner whose only Nodes are stubs, given as their versions by folder. */
async function launch(nodes: Record<string, string>, more = {}) {
  const machine = scratchDirectory();
  const [path, worker] = [join(machine, "path"), join(machine, "runner/bin/Runner.Worker")];
  for (const folder of [path, dirname(worker)]) mkdirSync(folder, { recursive: true });
  symlinkSync("/usr/bin/readlink", join(path, "readlink"));
  copyFileSync("/bin/bash", worker);
  for (const [folder, version] of Object.entries(nodes)) {
    mkdirSync(join(machine, folder), { recursive: true });
    const stub = `#!/bin/sh\n[ "$1" = --version ] && echo v${version} || echo "${version} $1 $PATH $PPID"\n`;
    writeFileSync(join(machine, folder, "node"), stub, { mode: 0o755 });
  }
  const env = { PATH: path, GITHUB_ACTION_PATH: product, RUNNER_TOOL_CACHE: join(machine, "tools"), ...more };
  const { child, done } = start(
    [worker, "--norc", "-c", '/bin/bash --norc -eo pipefail -c "$0"; exit $?', step],
    { env },
  );
  // Node is the runner's own child, so signals reach it, and it has the job's PATH.
  const startedOn = (version: string) => `${version} ${product}/dist/action.mjs ${path} ${child.pid}\n`;
  return { ...(await done), startedOn };
}

const oldest = `${manifest.engines.node.slice(2)}.0`;

test.for([
  [oldest, { path: oldest, "tools/node/24.1.0/x64/bin": "24.1.0" }],
  [
    "22.1.0",
    { path: "20.19.0", "tools/node/18.1.0/x64/bin": "18.1.0", "tools/node/22.1.0/x64/bin": "22.1.0" },
  ],
  ["24.1.0", { "runner/externals/node16/bin": "16.20.2", "runner/externals/node24/bin": "24.1.0" }],
])("the Action starts on Node %s", async ([version, nodes]) => {
  const { code, stdout, startedOn } = await launch(nodes);
  expect({ code, stdout }).toEqual({ code: 0, stdout: startedOn(version) });
});

test("with only an old Node it names the fix, and on Windows it says that it cannot run", async () => {
  expect(await launch({ path: "8.20.0" })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^::error::.*Node 20\.20 or newer.*actions\/setup-node/),
  });
  expect(await launch({ path: "24.1.0" }, { RUNNER_OS: "Windows" })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^::error::.*does not support Windows/),
  });
});
