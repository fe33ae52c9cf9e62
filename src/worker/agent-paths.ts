import { existsSync, realpathSync } from "node:fs";
import { dirname, sep } from "node:path";
import type { Environment } from "../process/command.ts";
import { findExecutable } from "../process/executable.ts";
import type { Agent, AgentRequest } from "./agent.ts";

/** A program, and what it needs beside it: a script from npm loads the packages around its own. */
function programPaths(name: string, env: Environment, cwd: string, writable: readonly string[]): string[] {
  const found = findExecutable(name, env, cwd);
  // A worker could have made it a link to something that it may not read.
  if (!found || writable.some((folder) => found.startsWith(folder + sep))) return [];
  const real = realpathSync(found);
  const installed = /^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? real;
  return [name.includes("/") ? found : dirname(found), installed];
}

/** What an agent needs in places that the sandbox hides. Its login counts only where it has no key. */
export function agentPaths(
  { program, credentials }: Agent,
  { cwd, env, writable, plugins }: Pick<AgentRequest, "cwd" | "env" | "writable" | "plugins">,
): Record<"readable" | "writable", string[]> {
  const own = [cwd, ...writable];
  const hasKey = credentials?.variables.some((variable) => env[variable]);
  const login = hasKey ? undefined : credentials?.login?.files?.(env);
  const readable = [
    ...programPaths(program, env, cwd, own),
    ...plugins.flatMap((plugin) => [
      plugin.cwd,
      ...programPaths(plugin.command[0] ?? "", { ...env, ...plugin.env }, plugin.cwd, own),
    ]),
    ...(login?.settings ?? []),
  ];
  return {
    readable: [...new Set(readable)],
    writable: login?.tokens.filter((path) => existsSync(path)) ?? [],
  };
}
