import type { Acceptance } from "../../run/kinds/check/run-check.ts";
import { folderOf } from "../../task/directory.ts";
import { verifyFile } from "../../task/records/verify-file.ts";
import type { OpenClone } from "../clone.ts";
import { issueRefOf, pullRefOf, type RefState, StateRef } from "../state/state-ref.ts";
import type { Pull } from "./pull.ts";

/** Against another base branch the same tree is another change, with concerns that nobody has seen. */
export function acceptedFor({ baseBranch }: Pull, { accepted, base_branch }: RefState): Acceptance | null {
  return base_branch === baseBranch ? accepted : null;
}

/** What a writer last accepted on a pull request, for a job that holds no lease. Only writers can push these refs. */
export async function readAcceptance(pull: Pull, { host, remote }: OpenClone): Promise<Acceptance | null> {
  const name = pull.planRef ?? (pull.issue ? issueRefOf(pull.issue) : pullRefOf(pull.number));
  const { commit, state } = await new StateRef(name, host.project, remote).read();
  if (!pull.issue) return acceptedFor(pull, state);
  if (!state.task || state.pull_request !== pull.number) return null;
  const path = `${commit}:${folderOf(state.task)}/${verifyFile.name}`;
  const text = await host.project.ask(["cat-file", "blob", path]);
  const check = text === undefined ? undefined : verifyFile.parse(text, path);
  return check?.accepted_by ? { tree: check.tree, by: check.accepted_by } : null;
}
