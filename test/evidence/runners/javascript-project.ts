import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { projectRoot } from "../../support/build.ts";
import { checkoutOf } from "../run-in-repository.ts";

/** Set VIBE_TEST_NODE_MODULES to try other versions of the runners. */
const packages = process.env.VIBE_TEST_NODE_MODULES ?? join(projectRoot, "node_modules");

/** A checkout with jest, mocha and vitest installed. They lie outside it, where a sandbox could hide them. */
export async function javascriptProject(files: Record<string, string>, env = {}) {
  const PATH = [join(packages, ".bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter);
  const variables = { PATH, NO_COLOR: "1", npm_config_update_notifier: "false", ...env };
  const project = await checkoutOf(
    { "package.json": "{}", ...files },
    { config: '[security]\nsandbox = "off"\n', env: variables },
  );
  mkdirSync(join(project.path, "node_modules"));
  for (const name of ["jest", "mocha", "vitest"]) {
    symlinkSync(join(packages, name), join(project.path, "node_modules", name));
  }
  const withoutTimes = (text: string) =>
    text.replaceAll(/, estimated.*| ?\(?[\d.]+ ?m?s\b\)?|\d\d:\d\d:\d\d|\d+\.\d+/g, "");
  return {
    ...project,
    /** What the command prints and exits with, when it is listened to and when it is not. */
    async outputs(command: string) {
      const script = (file: string) => `{ ${command}; } > ${file} 2>&1; echo "exit $?" >> ${file}`;
      const sh = (text: string) =>
        execFileSync("sh", ["-c", text], { cwd: project.path, env: variables, encoding: "utf8" });
      sh(script("plain.log"));
      const { tests } = await project.run(script("listened.log"));
      return {
        tests,
        plain: withoutTimes(sh("cat plain.log")),
        listened: withoutTimes(sh("cat listened.log")),
      };
    },
  };
}

/** A sorted line for each result. */
export function summaryOf(tests) {
  return tests
    .map(({ file, line, name, status, isLoadError }) =>
      [[file, line].filter(Boolean).join(":"), name, status, isLoadError && "to load"]
        .filter(Boolean)
        .join(" | "),
    )
    .sort();
}

export const messageOf = (tests, name: string) => tests.find((test) => test.name === name)?.message;
