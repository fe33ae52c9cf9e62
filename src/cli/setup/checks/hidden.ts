import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { type PreparedCheckout, verifierOptionsFor } from "../../../checkout/setup.ts";
import { findExecutable } from "../../../process/executable.ts";
import { isWithin } from "../../../process/sandbox/mounts.ts";
import type { VerifierResult } from "../../../task/records/verifier-result.ts";
import type { RunContext } from "../../../task/run-context.ts";

/** As bash, dash, make, env and Node say it. */
const notFound =
  /([\w.+-]+)['’]?: (?:command not found|not found|No such file or directory)|spawn(?:Sync)? ([\w.+-]+) ENOENT/g;
const pathInText = /(?<![\w.:/-])(?:~|\$HOME)?(?:\/[\w.@+-]*[\w@+-])+/g;
const refusedLogin = /\b(E40[13]|ENEEDAUTH|401 Unauthorized|status code: 401)\b/;
const loginFiles = [".npmrc", ".yarnrc.yml", ".m2/settings.xml", ".gradle/gradle.properties", ".netrc"];
const maxPaths = 200;

/** Advice for a command that failed on something which the user has, and which commands are not shown. */
export async function adviceOnHidden(
  failure: VerifierResult,
  isSetup: boolean,
  prepared: PreparedCheckout,
  context: RunContext,
): Promise<string | undefined> {
  const { env, config } = context;
  const text = `${failure.command}\n${failure.evidence}`;
  const words = new Set(text.match(/\w+/g));
  const options = verifierOptionsFor(prepared, context, isSetup ? config.workspace.setup_env : []);
  const variables = Object.keys(env).filter((name) => words.has(name));
  const key = isSetup ? "workspace.setup_env" : "security.pass_env";
  const advice = variables
    .filter((name) => options.env[name] === undefined)
    .map((name) => `${name} is set here, but hidden from commands as a secret. Add it to ${key}.`);

  const home = env.HOME || homedir();
  const names = [...text.matchAll(notFound)].flatMap(([, name, spawned]) => name ?? spawned ?? []);
  const programs = names.flatMap((name) => findExecutable(name, env) ?? []);
  const paths = [
    ...variables.flatMap((name) => env[name] ?? []),
    ...(text.match(pathInText) ?? []).map((path) => path.replace(/^(~|\$HOME)/, () => home)),
    ...(refusedLogin.test(text) ? loginFiles.map((name) => join(home, name)) : []),
  ].filter((path) => isAbsolute(path) && existsSync(path) && !isWithin(path, prepared.checkout.project.root));

  let missing = "";
  const probe = 'for path; do test -e "$path" || printf "%s\\0" "$path"; done';
  await context.launch({
    ...options,
    argv: ["sh", "-c", probe, "sh", ...[...new Set([...programs, ...paths])].slice(0, maxPaths)],
    timeoutMs: 60_000,
    onOutput: (chunk, stream) => {
      if (stream === "stdout") missing += chunk;
    },
  });
  for (const path of missing.split("\0").filter(Boolean).slice(0, 3)) {
    const real = realpathSync(path);
    advice.push(
      programs.includes(path)
        ? `The sandbox hides ${real}, where ${path} leads. Put ${dirname(real)} on PATH.`
        : `The sandbox hides ${path}. Put a toolchain's bin folder on PATH, have setup make what else is needed, or add it to security.writable_paths.`,
    );
  }
  if (advice.length > 0) return advice.join(" ");
  const absent = failure.exit_code === 127 && names.find((name) => !findExecutable(name, env));
  return absent ? `${absent} is not on PATH. Install it, or have workspace.setup install it.` : undefined;
}
