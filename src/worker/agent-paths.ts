import { existsSync } from "node:fs";
import { programPaths } from "../process/sandbox/toolchains.ts";
import type { Agent, AgentRequest } from "./agents/agent.ts";
import { grantedCredentialFiles } from "./agents/clouds/credential-files.ts";

/** What an agent needs, beside its program, in places that the sandbox hides. Its login counts only where it has no key. */
export function agentPaths(
  { credentials, cloud }: Agent,
  { cwd, env, writable, plugins }: Pick<AgentRequest, "cwd" | "env" | "writable" | "plugins">,
): Record<"readable" | "writable", string[]> {
  const own = [cwd, ...writable];
  const hasKey = credentials?.variables.some((variable) => env[variable]);
  const login = hasKey ? undefined : credentials?.login?.files?.(env);
  const readable = [
    ...plugins
      .filter(({ http }) => !http)
      .flatMap((plugin) => [
        plugin.cwd,
        ...programPaths(plugin.command[0] ?? "", { ...env, ...plugin.env }, plugin.cwd, own),
      ]),
    ...(login?.settings ?? []),
    ...(cloud?.(env)?.files ?? grantedCredentialFiles(env)),
  ];
  return {
    readable: [...new Set(readable)],
    writable: login?.tokens.filter((path) => existsSync(path)) ?? [],
  };
}
