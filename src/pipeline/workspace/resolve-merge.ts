import { mergeMessage } from "../../git/commit-message.ts";
import type { Cut } from "../../scheduler/cut.ts";
import { isVerified, noteOn } from "../../task/records/verdict.ts";
import { Pause } from "../../task/run-context.ts";
import { earlierAttempt } from "../phases/build.ts";
import type { Pipeline, StageRequest } from "../pipeline.ts";
import { specText } from "../roles/material.ts";
import { briefFor } from "../roles/roles.ts";
import { dispatchOnBranch, writeCut } from "./task-dispatch.ts";

/** Merges a commit into the task branch, and has an agent resolve any conflict. Returns its `next_stage`. */
export async function mergeIntoTask(
  pipeline: Pipeline,
  commit: string,
  name: string,
): Promise<StageRequest | undefined> {
  const message = mergeMessage(name, pipeline.run.context.config.github.commits);
  const merge = await pipeline.branch.merge(commit, message);
  if ("commit" in merge) return undefined;

  const { task, context } = pipeline.run;
  const subtask = `Merge ${name}, with: git merge ${commit}\n\nIt conflicts in:\n${merge.conflicts.join("\n")}`;
  const markers = "git grep -nE '^(<{7}|>{7}) ' HEAD --";
  const cut: Cut = {
    ...writeCut,
    id: `merge-${commit.slice(0, 12)}`,
    phase: "merge",
    dependsOn: [],
    after: [],
    merges: [commit],
    verifiers: [
      { run: `git merge-base --is-ancestor ${commit} HEAD`, expect: {} },
      ...merge.conflicts.map((file) => ({ run: `! ${markers} {file}`, expect: {}, placeholders: { file } })),
    ],
    repairRounds: context.config.pipeline.max_phase_retries,
    commitMessage: message,
    brief: ({ checkout, failure }) =>
      briefFor(pipeline, "merge_resolver", checkout, {
        spec: specText(task),
        subtask,
        prior_context: failure && earlierAttempt(failure),
      }),
  };
  const { verdicts, request } = await dispatchOnBranch(pipeline, {
    role: "merge_resolver",
    cuts: [cut],
    settled: new Map(),
    titleOf: () => `Merge ${name}`,
    attemptNameOf: (_cut, repair) => `${cut.id}-a${repair + 1}`,
  });
  const verdict = verdicts.get(cut.id);
  if (!verdict || isVerified(verdict)) return request;
  throw new Pause(
    "blocked",
    `The conflicts with ${name} in ${merge.conflicts.join(", ")} were not resolved. ${noteOn(verdict)}`,
    "Merge it by hand.",
  );
}
