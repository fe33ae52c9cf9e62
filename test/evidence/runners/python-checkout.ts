import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import type { TestContext } from "vitest";
import { requireTool } from "../../support/tools.ts";
import { checkoutOf } from "../run-in-repository.ts";

/** A checkout whose `python` is the one beside `tool`. `alone` runs a command with nothing listening. */
export async function pythonCheckout(
  context: TestContext,
  tool: string,
  files,
  { config = "", env = {} } = {},
) {
  const folder = dirname(requireTool(context, tool, "Python's results are not read"));
  const variables = { PATH: [folder, process.env.PATH].join(delimiter), ...env };
  const checkout = await checkoutOf(files, { config, env: variables });
  const alone = (command: string) => {
    const options = { cwd: checkout.path, env: variables, encoding: "utf8" } as const;
    const { status, stdout } = spawnSync("bash", ["-c", `(${command}) 2>&1`], options);
    return { code: status, output: withoutTimes(stdout) };
  };
  return { ...checkout, alone };
}

export const withoutTimes = (text: string) => text.replace(/=* ?(.*) in [\d.]+s ?=*/g, "$1").trim();

/** "status file: name" for each test, in order of text. */
export const listed = ({ tests }) => tests.map((it) => `${it.status} ${it.file}: ${it.name}`).sort();
