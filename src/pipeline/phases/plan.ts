import { randomUUID } from "node:crypto";
import * as z from "zod";
import { secretProblem } from "../../checkout/secret-scan.ts";
import { type Plan, subtasksOf } from "../../task/documents/schemas.ts";
import { isAlreadyWritten, revisionRequest } from "../gates.ts";
import type { PhaseOutcome, Pipeline } from "../pipeline.ts";
import { settleRevised } from "../requests/round.ts";
import { askRole } from "../roles/ask-role.ts";
import { replanning } from "../roles/build-prompts.ts";
import { commitStyleText } from "../roles/house-rules.ts";
import { planText, specText } from "../roles/material.ts";
import { readersPath } from "../workspace/readers.ts";
import { problemsIn } from "./plan-graph.ts";
import { type Planned, storePlan } from "./store-plan.ts";

const strings = z.array(z.string()).default([]);
const subtasks = z.array(
  z.object({
    title: z.string().trim(),
    description: z.string().default(""),
    files: strings,
    depends_on: z.array(z.union([z.string(), z.number()])).default([]),
    verification: strings,
    requirements: strings,
    built: z.boolean().nullish(),
  }),
);
const proposalSchema = z.object({
  approach: z.string().default(""),
  phases: z.array(z.object({ name: z.string(), parallel: z.boolean().default(false), subtasks })).optional(),
  subtasks: subtasks.default([]),
});

export async function plan(pipeline: Pipeline): Promise<PhaseOutcome> {
  const { task, context, record } = pipeline.run;
  if (task.readPlan() && isAlreadyWritten(pipeline.run, "plan"))
    return { success: true, summary: "Kept the plan." };

  const schema = proposalSchema.transform((proposal, { issues }) => {
    const planned = toPlan(proposal, task.id);
    issues.push(
      ...problemsIn(planned.plan).map((message) => ({ code: "custom" as const, message, input: proposal })),
    );
    return planned;
  });
  const revision = revisionRequest(pipeline.run, "plan");
  // A new run starts over. Within one, the branch holds the earlier plan's work.
  const earlier = record.completed_phases.includes("plan") ? task.readPlan() : undefined;
  const material = {
    spec: specText(task),
    plan: revision || earlier ? planText(task) : undefined,
    prior_context: [revision, earlier && replanning].filter(Boolean).join("\n\n"),
    commit_style: await commitStyleText(pipeline),
  };
  const { data, request } = await askRole(pipeline, {
    role: "planner",
    material,
    schema,
    problemsIn: ({ plan }) => unstorableCommands(pipeline, plan),
  });

  const kept = await storePlan(pipeline, data, earlier);
  settleRevised(task, "plan");
  context.emit({ type: "artefact_written", artefact: { kind: "plan" } });
  const summary = `Planned ${subtasksOf(data.plan).length} subtask(s)${kept > 0 ? `, ${kept} of them done already` : ""}.`;
  return { success: true, summary, request };
}

/** A command is stored as it is run, so one that would need redacting goes back to the planner. */
async function unstorableCommands(pipeline: Pipeline, plan: Plan): Promise<string[]> {
  const { project, branch, run } = pipeline;
  const known = { project, commit: await branch.tip(), secrets: run.context.secrets() };
  const folders = [project.root, readersPath(pipeline)];
  const problems: string[] = [];
  for (const [index, { verification }] of subtasksOf(plan).entries()) {
    for (const command of verification) {
      const namesFolder =
        folders.some((folder) => command.includes(folder)) && run.task.clean(command) !== command;
      const problem =
        (await secretProblem(command, known)) ??
        (namesFolder &&
          "names a folder of this machine. It runs in another checkout: use paths from its root.");
      if (problem) problems.push(`A verification command of subtask ${index + 1} ${problem}`);
    }
  }
  return problems;
}

function toPlan(proposal: z.infer<typeof proposalSchema>, taskId: string): Planned {
  const phases = (
    proposal.phases ?? [{ name: "Implementation", parallel: false, subtasks: proposal.subtasks }]
  ).map((phase) => ({
    ...phase,
    subtasks: phase.subtasks.map((subtask) => ({ ...subtask, id: randomUUID() })),
  }));
  const all = phases.flatMap((phase) => phase.subtasks);
  // A name that matches nothing is kept, for the error to quote.
  const idOf = (name: string | number): string =>
    (
      all.find(({ title }) => title.toLowerCase() === String(name).trim().toLowerCase()) ??
      all[Number(name) - 1]
    )?.id ?? String(name);
  return {
    requirements: new Map(all.map(({ id, requirements }) => [id, requirements])),
    built: new Set(all.flatMap(({ id, built }) => (built ? id : []))),
    plan: {
      task_id: taskId,
      approach: proposal.approach,
      phases: phases.map((phase) => ({
        ...phase,
        subtasks: phase.subtasks.map(({ requirements: _kept, built: _built, ...subtask }) => ({
          ...subtask,
          depends_on: [...new Set(subtask.depends_on.map(idOf))],
          status: "pending",
          attempts: 0,
          notes: "",
        })),
      })),
    },
  };
}
