import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { installAgents } from "../../action/setup/install-agents.ts";
import { defaultConfig } from "../../src/config/config.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

/** As npm 12, it skips an install script that `allowScripts` does not list, and exits 0 all the same. */
function runnerWithNpm(scriptsRun = "grep -q '\"@anthropic-ai/claude-code\": *true' package.json") {
  const root = scratchDirectory();
  const prefix = join(root, "agents");
  const claude = join(prefix, "node_modules/.bin/claude");
  writeFiles(root, {
    "bin/npm": `#!/bin/sh
mkdir -p node_modules/.bin
if ${scriptsRun}; then body='echo 2.1'; else body='echo native binary not installed >&2; exit 1'; fi
printf '#!/bin/sh\\n%s\\n' "$body" > ${claude}; chmod +x ${claude}`,
  });
  const env = { PATH: `${root}/bin:/usr/bin:/bin`, HOME: root, npm_config_offline: "true" };
  // @actions/exec looks for a program on this process's own PATH.
  vi.stubEnv("PATH", env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
  const install = () => installAgents(["claude"], { env, config: defaultConfig, project: { root } }, prefix);
  return { prefix, claude, install };
}

test("claude's install script is allowed, and an agent that was installed earlier is kept", async () => {
  const { prefix, claude, install } = runnerWithNpm();
  const earlier = { dependencies: { "@openai/codex": "1" }, allowScripts: { "@openai/codex": true } };
  writeFiles(prefix, { "package.json": JSON.stringify(earlier) });

  await install();

  expect(readFileSync(claude, "utf8")).toContain("echo 2.1");
  expect(JSON.parse(readFileSync(join(prefix, "package.json"), "utf8"))).toMatchObject(earlier);
});

test("an agent that does not start is named, and is not left to pass for installed", async () => {
  const { claude, install } = runnerWithNpm("false");

  await expect(install()).rejects.toThrow(/claude.*does not start.*native binary not installed/s);
  expect(existsSync(claude)).toBe(false);
});
