import { appendFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { run } from "probot";
import { vibeApp } from "../app/app.ts";
import { readSettings } from "../app/settings.ts";
import { keeper } from "./open-project.ts";
import type { GlobalOptions } from "./terminal.ts";

export async function app(options: GlobalOptions): Promise<number> {
  if (options.project) process.chdir(options.project);
  const envFile = resolve(".env");
  let ownListeners: NodeJS.SignalsListener[] | undefined;
  // Probot loads `.env` first, so the settings are read only once it calls back.
  await run(
    (probot, { addHandler }) => {
      vibeApp(probot, { ...readSettings(process.env), keeper }, addHandler);
      ownListeners = process.listeners("SIGINT");
    },
    { updateEnv: (variables) => saveVariables(envFile, variables) },
  );
  if (!ownListeners) {
    // With no credentials Probot serves its registration page, which reads app.yml from the working directory.
    process.chdir(resolve(dirname(keeper), ".."));
    return 0;
  }
  // Probot answers Ctrl-C by exiting at once, which would leave workers running.
  for (const listener of process.listeners("SIGINT"))
    if (!ownListeners.includes(listener)) process.off("SIGINT", listener);
  return 0;
}

/** Probot's own writer would follow the working directory into the package, and let anyone read the key. */
function saveVariables<Variables extends object>(envFile: string, variables: Variables): Variables {
  const lines = Object.entries(variables).map(
    ([name, value]) => `${name}=${String(value).replaceAll("\n", "\\n")}`,
  );
  appendFileSync(envFile, `\n${lines.join("\n")}\n`, { mode: 0o600 });
  Object.assign(process.env, variables);
  return variables;
}
