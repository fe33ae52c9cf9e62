import { withAgent } from "../../config/agent-choice.ts";
import type { Config } from "../../config/config.ts";
import { isUserError } from "../../errors.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readRequests, updateRequests } from "../../task/records/requests-file.ts";
import { inlineCode } from "../../text/markdown.ts";
import { agentNames } from "../../worker/agents/agents.ts";
import { ignoreStatus } from "../api/client.ts";
import { fetchBranchHead } from "../branch/follow.ts";
import type { Inbox } from "../intake/intake.ts";
import { type RunChoices, runOptionsIn } from "../intake/text/run-options.ts";
import type { IssueContext } from "./context.ts";

/** The requests to run that name an agent or a branch that is not there, each with its answer. */
export async function refusedChoices(
  context: IssueContext,
  { requests, pull }: Inbox,
  head: string | null,
): Promise<Map<string, string>> {
  const refused = new Map<string, string>();
  for (const { id, kind, text } of requests) {
    const options = kind === "run" && runOptionsIn(text);
    const problem =
      options &&
      typeof options !== "string" &&
      (await problemWith(options.choices, context, pull ? head : null));
    if (problem) refused.set(id, problem);
  }
  return refused;
}

async function problemWith(
  { agent, base }: RunChoices,
  { host, remote }: IssueContext,
  pullHead: string | null,
): Promise<string | undefined> {
  const agents = agentNames(host.config);
  if (agent && !agents.includes(agent))
    return `There is no agent ${inlineCode(agent)}. Choose one of ${agents.map((name) => inlineCode(name)).join(", ")}.`;
  if (!base) return undefined;
  const ref = `refs/heads/${base}`;
  const { project } = host;
  const tip =
    (await project.ask(["check-ref-format", ref])) !== undefined &&
    (await fetchBranchHead(project, remote, base));
  if (!tip) return `There is no branch ${inlineCode(base)}.`;
  if (!pullHead || !(await project.commitOf(pullHead))) return undefined;
  // GitHub moves a pull request to neither of these.
  const shared = await project.mergeBase(tip, pullHead).catch((error: unknown) => {
    if (!isUserError(error)) throw error;
  });
  if (!shared) return `${inlineCode(base)} has no history in common with the pull request.`;
  return shared === pullHead ? `${inlineCode(base)} holds all of the pull request already.` : undefined;
}

/** They hold for the rest of the task. Returns the base branch, if one was chosen. */
export async function recordChoices(
  task: TaskDirectory,
  { agent, model, base }: RunChoices,
  { pull }: Inbox,
  { options: { github }, host }: IssueContext,
): Promise<string | undefined> {
  // A model that was chosen for the last agent would mean nothing to another.
  if (agent || model)
    updateRequests(task, { choices: agent ? { agent, model } : { ...readRequests(task).choices, model } });
  if (!base || !pull || pull.base === base) return base;
  // The request is not recorded yet, so an error here would come back with every later command.
  const moved = await ignoreStatus(
    [422],
    github.api.pulls.update({ ...github.at, pull_number: pull.number, base }),
  );
  if (!moved) host.warn(`GitHub refused to move the pull request to ${base}, so it stays on ${pull.base}.`);
  return moved && base;
}

export function configFor(task: TaskDirectory, config: Config): Config {
  return withAgent(config, readRequests(task).choices);
}
