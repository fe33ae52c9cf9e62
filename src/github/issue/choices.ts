import { withAgent } from "../../config/agent-choice.ts";
import type { Config } from "../../config/config.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readRequests, updateRequests } from "../../task/records/requests-file.ts";
import { inlineCode } from "../../text/markdown.ts";
import { agentNames } from "../../worker/agents/agents.ts";
import type { Inbox } from "../intake/intake.ts";
import { type RunChoices, runOptionsIn } from "../intake/text/run-options.ts";
import type { IssueContext } from "./context.ts";

/** The requests to run that name an agent or a branch that is not there, each with its answer. */
export async function refusedChoices(
  context: IssueContext,
  { requests }: Inbox,
): Promise<Map<string, string>> {
  const refused = new Map<string, string>();
  for (const { id, kind, text } of requests) {
    const options = kind === "run" && runOptionsIn(text);
    const problem = options && typeof options !== "string" && (await problemWith(options.choices, context));
    if (problem) refused.set(id, problem);
  }
  return refused;
}

async function problemWith(
  { agent, base }: RunChoices,
  { host, remote }: IssueContext,
): Promise<string | undefined> {
  const agents = agentNames(host.config);
  if (agent && !agents.includes(agent))
    return `There is no agent ${inlineCode(agent)}. Choose one of ${agents.map((name) => inlineCode(name)).join(", ")}.`;
  if (!base) return undefined;
  const ref = `refs/heads/${base}`;
  const isBranch =
    (await host.project.ask(["check-ref-format", ref])) !== undefined && (await remote.headOf(ref));
  return isBranch ? undefined : `There is no branch ${inlineCode(base)}.`;
}

/** They hold for the rest of the task. Returns the base branch, if one was chosen. */
export async function recordChoices(
  task: TaskDirectory,
  { agent, model, base }: RunChoices,
  { pull }: Inbox,
  { options: { github } }: IssueContext,
): Promise<string | undefined> {
  // A model that was chosen for the last agent would mean nothing to another.
  if (agent || model)
    updateRequests(task, { choices: agent ? { agent, model } : { ...readRequests(task).choices, model } });
  if (base && pull && pull.base !== base)
    await github.api.pulls.update({ ...github.at, pull_number: pull.number, base });
  return base;
}

export function configFor(task: TaskDirectory, config: Config): Config {
  return withAgent(config, readRequests(task).choices);
}
