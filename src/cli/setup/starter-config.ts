import { defaultConfig } from "../../config/config.ts";
import type { Detection } from "../../evidence/detect/detect.ts";
import { agentNames } from "../../worker/agents/agents.ts";

function setting(key: string, commands: readonly string[] | undefined, example: string): string {
  if (!commands?.length) return `# ${key} = ["${example}"]`;
  return `${key} = [${commands.map((command) => JSON.stringify(command)).join(", ")}]`;
}

export function starterConfig(found: Detection | undefined, agent?: string): string {
  const reports = found?.reports.length ? `${setting("test_reports", found.reports, "")}\n` : "";
  return `# Every key is optional. Remove the # before a key to set it.

# ${agentNames(defaultConfig).join(", ")}
${agent ? `default_agent = ${JSON.stringify(agent)}` : '# default_agent = "claude"'}

[workspace]
# Run in each new checkout, before anything is built or verified there.
${setting("setup", found?.setup, "npm ci")}

[pipeline]
# A task is ready only when these pass in a fresh checkout.
${setting("validation_commands", found?.verify, "npm test")}
${reports}
# Pause for \`vibe approve\` at any of "spec", "plan" and "merge".
# approvals = ["plan"]

# Pause a run that has spent this much.
# max_cost_usd = 25

[security]
# Let agents and tests reach only the model, the hosts that the base's setup and tests use, and these.
# network = "allowlist"
# allow_hosts = ["docs.example.com"]
# local_ports = [5432]

[github]
# Also check the pull requests that Vibe did not write. That needs no agent.
check_pull_requests = true

# A task's branch gets its documents, and the rest of its records stay on a ref. Or "all", or "none".
records = "documents"

# One commit for each round, in this repository's style. With "steps", one for each subtask.
commits = "tidy"
`;
}
