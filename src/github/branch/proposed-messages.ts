import type { Repository } from "../../git/repository.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { subtasksOf } from "../../task/documents/schemas.ts";
import { readBranchRecord } from "../../task/records/branch-file.ts";
import { type CutRecord, cutsFile } from "../../task/records/cuts-file.ts";
import { readNotes } from "../../task/records/pipeline-file.ts";
import { isVerified } from "../../task/records/verdict.ts";
import { parseReport } from "../../worker/report.ts";

/** In an agent's own words, so not yet safe to publish. */
export interface ProposedMessage {
  subject: string;
  paragraphs: string[];
}

export function messageOfWholeChange(task: TaskDirectory): ProposedMessage | undefined {
  return messageIn(task, "reports/planner.md") ?? messageIn(task, "reports/spec_gatherer.md");
}

/** The verified cuts that the local branch has and the branch on GitHub lacks, and whether it has merged anything since. */
export async function unpublishedWork(
  task: TaskDirectory,
  project: Repository,
): Promise<{ cuts: CutRecord[]; hasMerge: boolean }> {
  const record = task.read(cutsFile);
  const { synced, rebased_to, base_commit } = readBranchRecord(task);
  const known = [synced, rebased_to, base_commit, record?.base.commit].flatMap((commit) =>
    commit ? `^${commit}` : [],
  );
  const listing = await project.git([
    "rev-list",
    "--parents",
    "--ignore-missing",
    "--end-of-options",
    `refs/heads/${branchNameOf(task)}`,
    ...known,
    "--",
  ]);
  const commits = listing.split("\n").map((line) => line.split(" "));
  const unpublished = new Set(commits.map(([commit]) => commit));
  // A worker that changed nothing has the commit of the one before it.
  const cuts = (record?.cuts ?? []).filter((cut) => isVerified(cut) && unpublished.delete(cut.commit));
  return {
    cuts: cuts.filter(({ cut_id }) => !/^merge-[0-9a-f]{12}$/.test(cut_id)),
    hasMerge: commits.some((ids) => ids.length > 2),
  };
}

export function messageOfRound(task: TaskDirectory, cuts: readonly CutRecord[]): ProposedMessage | undefined {
  const plan = task.readPlan();
  const idle = readNotes(task).unchanged_subtasks;
  const subtasks = (plan ? subtasksOf(plan) : []).filter(({ id }) => !idle.includes(id));
  const isWholeBuild =
    subtasks.length > 0 && subtasks.every(({ id }) => cuts.some(({ cut_id }) => cut_id === id));
  const [first, ...others] = cuts.flatMap(
    ({ cut_id, report }) => (!idle.includes(cut_id) && messageIn(task, report)) || [],
  );
  if (isWholeBuild) {
    // A lone coder knows better than the planner what was built. Fixes within the round are of code that nobody saw.
    const coder = subtasks.length === 1 ? cuts.find(({ cut_id }) => cut_id === subtasks[0]?.id) : undefined;
    return messageIn(task, coder?.report) ?? messageOfWholeChange(task);
  }
  return (
    first && { ...first, paragraphs: [...first.paragraphs, ...others.map(({ subject }) => `- ${subject}`)] }
  );
}

function messageIn(task: TaskDirectory, file: string | null | undefined): ProposedMessage | undefined {
  const text = file ? task.readText(file) : undefined;
  const { commit_subject: subject = "", commit_body: body = "" } =
    parseReport(text ?? "").report?.fields ?? {};
  // The prompt's own placeholders are no answer.
  const isAnswer = (value: string): boolean => /[\p{L}\p{N}]/u.test(value) && !/^<.*>$/.test(value);
  return isAnswer(subject) ? { subject, paragraphs: isAnswer(body) ? [body] : [] } : undefined;
}
