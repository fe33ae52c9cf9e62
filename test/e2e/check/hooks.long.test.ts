import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { projectRoot } from "../../support/build.ts";
import { start } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { cheat, honestFix } from "./hosted-pull.ts";
import { projectWithBug } from "./project.ts";

const manual = readFileSync(join(projectRoot, "docs/check.md"), "utf8");
const blockOf = (language: string) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0];

function projectWithVibeOnPath() {
  const project = projectWithBug();
  const { scratch, root, env } = project;
  writeFiles(scratch, {
    "bin/vibe": `#!/bin/sh\nexec '${process.execPath}' '${inject("product")}/dist/vibe.mjs' "$@"\n`,
  });
  chmodSync(join(scratch, "bin/vibe"), 0o755);
  const shell = (command: string, input = "") =>
    start(["sh", "-c", command], { cwd: root, env: { ...env, PATH: `${scratch}/bin:${env.PATH}` }, input })
      .done;
  return { ...project, shell };
}

test("the manual's pre-push hook lets a fix through, and holds back a cheat", async () => {
  const { root, scratch, git, commit, shell } = projectWithVibeOnPath();
  git("clone", "--quiet", "--bare", ".", join(scratch, "remote"));
  git("remote", "add", "origin", join(scratch, "remote"));
  git("fetch", "--quiet");
  writeFiles(root, { ".git/hooks/pre-push": blockOf("sh") });
  chmodSync(join(root, ".git/hooks/pre-push"), 0o755);

  commit(honestFix);
  expect(await shell("git push origin main")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Passed"),
  });
  commit({ "sum.js": "exports.sum = () => 1;\n", "sum.test.js": cheat["sum.test.js"] });
  expect(await shell("git push origin main")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Review"),
  });
});

test("the manual's stop hook sends an agent back once", async () => {
  const { root, shell } = projectWithVibeOnPath();
  const [{ command }] = JSON.parse(blockOf("json")).hooks.Stop[0].hooks;
  writeFiles(root, cheat);

  expect(await shell(command, '{"stop_hook_active":false}')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("sum.test.js:4"),
  });
  expect((await shell(command, '{"stop_hook_active":true}')).code).toBe(0);
});
