import { UserError } from "../../errors.ts";
import { commitSubject } from "../../git/commit-message.ts";
import { mergeCommits } from "../../git/merge.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { recordRequests } from "../../pipeline/requests/record.ts";
import { checkChange } from "../../run/kinds/check/check-change.ts";
import { fixChange, objectionTo } from "../../run/kinds/check/fix-change.ts";
import { dropFixes } from "../../run/kinds/check/run-check.ts";
import { readRequests, updateRequests } from "../../task/records/requests-file.ts";
import type { FinalCheck } from "../../task/records/verify-file.ts";
import type { RunContext } from "../../task/run-context.ts";
import { clipText } from "../../text/clip.ts";
import { blockText, codeBlock } from "../../text/markdown.ts";
import { signCommits } from "../branch/sign.ts";
import type { Requests } from "../commands/command.ts";
import { changesAskedIn } from "../commands/feedback.ts";
import { answerThreads } from "../commands/thread-answers.ts";
import { unsignedNotice } from "../pages/branch-notices.ts";
import { paragraphs } from "../pages/report.ts";
import { describeToAgents } from "./description.ts";
import type { LeasedPull } from "./leased-pull.ts";
import { fetchChange } from "./pull.ts";

const unpushedFile = "unpushed.patch";
const maxShownBytes = 20_000;

/** Has the fixer do what was asked, and pushes that as one commit if it is verified. Returns the answer. */
export async function pushFix(requests: Requests, work: LeasedPull): Promise<string> {
  const { task, context } = work;
  const [first] = requests;
  await describeToAgents(work, first);
  const asked = changesAskedIn(requests);
  // A fix here is pushed whole or not at all, so nothing stays open from an earlier one.
  updateRequests(task, { requests: readRequests(task).requests.filter(({ is_answered }) => is_answered) });
  recordRequests(task, asked, "merge");
  const subject = asked[0]?.thread ? "Address review comments" : (asked[0]?.text.split("\n")[0] ?? "");
  const message = `${commitSubject(subject)}\n\nAsked for by ${commitSubject(first.actor)}.`;

  async function fixAndPush(pipeline: Pipeline, before: FinalCheck): Promise<string> {
    const { run } = pipeline;
    // Taken now, because the fixer's run replaces it with one that has the detected commands.
    const checking = run.context;
    if (before.status === "unverified")
      throw new UserError("Nothing could verify a fix.", "Set validation_commands in .vibe/config.toml.");
    const request = { key: first.id, unpushed: task.readText(unpushedFile) };
    const fix = await fixChange(pipeline, request, before);
    const words = blockText(fix.claim);
    if (fix.kind === "unchanged") return answered(paragraphs("The code was not changed.", words));
    const problem =
      fix.kind === "refused" ? fix.problem : await pushOnTop({ ...fix, before, message }, work, checking);
    if (!problem) {
      task.remove(unpushedFile);
      return answered(paragraphs(`Addressed in ${work.pull.head}.`, words));
    }
    const patch = await keepUnpushed(pipeline, before);
    await dropFixes(task, context.host, before.commit);
    return paragraphs(
      "❌ **The fix was not pushed.**",
      blockText(context.host.redact(problem)),
      words,
      patch && "This is what the fixer wrote. The next `/vibe fix` is shown it.",
      patch && codeBlock(clipText(task.clean(patch), maxShownBytes), "diff"),
    );
  }

  async function answered(summary: string): Promise<string> {
    const { github, signal } = context.options;
    const { number: pullRequest, head } = work.pull;
    await answerThreads(
      github,
      { task, project: context.host.project, pullRequest, head, isFinished: false },
      signal,
    );
    return summary;
  }

  async function keepUnpushed({ project, branch }: Pipeline, before: FinalCheck): Promise<string> {
    const flags = ["--patch", "--no-ext-diff", "--no-textconv"];
    const patch = await project.git(["diff-tree", ...flags, before.commit, await branch.tip()]);
    if (patch) task.writeText(unpushedFile, patch);
    return patch;
  }

  return work.withAgents((pipeline, before) =>
    fixAndPush(pipeline, before).catch(async (error: unknown) => {
      // What was paid for outlives a cancel, a spent budget, and a push while no job is at work.
      await keepUnpushed(pipeline, before);
      throw error;
    }),
  );
}

interface VerifiedFix {
  tip: string;
  check: FinalCheck;
  /** Of the head that the fixer started from. */
  before: FinalCheck;
  message: string;
}

/** Never forces. If the author has pushed meanwhile, the fix goes on top and is checked again. Returns what prevents it. */
async function pushOnTop(
  fix: VerifiedFix,
  work: LeasedPull,
  context: RunContext,
): Promise<string | undefined> {
  const { host, remote, options } = work.context;
  const { project } = host;
  const { headBranch } = work.pull;
  const start = fix.before.commit;
  let [parent, check] = [start, fix.check];
  let commit = await project.commitTree(`${fix.tip}^{tree}`, [parent], fix.message);
  for (;;) {
    const pushed = await remote.headOf(`refs/heads/${headBranch}`);
    if (!pushed) return `The branch ${headBranch} was deleted.`;
    if (pushed === parent) {
      if (host.config.github.sign_commits) {
        const signed = await signCommits(commit, [parent], { github: options.github, project, remote });
        if (!signed.isSigned) host.warn(unsignedNotice);
        commit = signed.head;
      }
      const refusal = await remote.fastForward(headBranch, parent, commit).catch((error: unknown) => {
        if (error instanceof UserError) return error.message;
        throw error;
      });
      if (typeof refusal === "string") return refusal;
      if (refusal) break;
      continue;
    }
    const { base } = await fetchChange({ ...work.pull, head: pushed }, work.context);
    // A merge would bring back what the author took out.
    if (!(await project.isAncestor(start, pushed))) return "The branch was force-pushed meanwhile.";
    const merge = await mergeCommits(project, [pushed, fix.tip], fix.message);
    if ("conflicts" in merge) return `It conflicts with a newer push, in ${merge.conflicts.join(", ")}.`;
    parent = pushed;
    commit = await project.commitTree(`${merge.commit}^{tree}`, [parent], fix.message);
    check = await checkChange(project, { base, head: commit }, context);
    const objection = objectionTo(check, fix.before);
    if (objection) return `On top of a newer push: ${objection}`;
  }
  await work.adopt(commit, check);
  return undefined;
}
