import { type ProposalOptions, proposeTask } from "../../github/terminal/propose-task.ts";
import { openForGitHub } from "../open-for-github.ts";
import { type GlobalOptions, print, printJson, UsageError } from "../terminal.ts";

type PrOptions = GlobalOptions & Omit<ProposalOptions, "repository"> & { repo?: string };

export async function pr(options: PrOptions, reference: string): Promise<number> {
  const [, owner, repo] = /^(\w[\w.-]*)\/([\w.-]+)$/.exec(options.repo ?? "") ?? [];
  const repository = owner && repo ? { owner, repo } : undefined;
  if (options.repo !== undefined && !repository) throw new UsageError("--repo takes owner/repo.");
  const host = await openForGitHub(options);
  const proposal = await proposeTask(host.store.find(reference), { ...options, repository }, host);
  if (options.json) printJson(proposal);
  else print(`${proposal.created ? "Opened" : "Up to date:"} ${proposal.url}`);
  return 0;
}
