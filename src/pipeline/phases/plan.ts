import { randomUUID } from "node:crypto";
import * as z from "zod";
import { secretProblem } from "../../checkout/secret-scan.ts";
import { type Plan, subtasksOf } from "../../task/documents/schemas.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { notRun } from "../../task/records/verdict.ts";
import { isAlreadyWritten, revisionRequest } from "../gates.ts";
import { checkoutPath, type PhaseOutcome, type Pipeline } from "../pipeline.ts";
import { askRole } from "../roles/ask-role.ts";
import { commitStyleText } from "../roles/house-rules.ts";
import { planText, specText } from "../roles/material.ts";
import { problemsIn } from "./plan-graph.ts";

const strings = z.array(z.string()).default([]);
const subtasks = z.array(
  z.object({
    title: z.string().trim(),
    description: z.string().default(""),
    files: strings,
    depends_on: z.array(z.union([z.string(), z.number()])).default([]),
    verification: strings,
    requirements: strings,
  }),
);
const proposalSchema = z.object({
  approach: z.string().default(""),
  phases: z.array(z.object({ name: z.string(), parallel: z.boolean().default(false), subtasks })).optional(),
  subtasks: subtasks.default([]),
});

interface Planned {
  plan: Plan;
  /** The requirement ids that each subtask serves, by its id. `plan.json` has no key for them. */
  requirements: Map<string, string[]>;
}

export async function plan(pipeline: Pipeline): Promise<PhaseOutcome> {
  const { task, context } = pipeline.run;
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
  const material = {
    spec: specText(task),
    plan: revision && planText(task),
    prior_context: revision,
    commit_style: await commitStyleText(pipeline),
  };
  const { data, request } = await askRole(pipeline, {
    role: "planner",
    material,
    schema,
    problemsIn: ({ plan }) => unstorableCommands(pipeline, plan),
  });

  const cuts = data.plan.phases.flatMap(({ name, subtasks }) =>
    subtasks.map(({ id, title, depends_on }) => ({
      ...notRun({ id, phase: name }),
      title,
      depends_on,
      requirements: data.requirements.get(id) ?? [],
    })),
  );
  task.write(cutsFile, { base: await pipeline.branch.base(), cuts });
  task.writePlan(data.plan);
  context.emit({ type: "artefact_written", artefact: { kind: "plan" } });
  return { success: true, summary: `Planned ${subtasksOf(data.plan).length} subtask(s).`, request };
}

/** A command is stored as it is run, so one that would need redacting goes back to the planner. */
async function unstorableCommands(pipeline: Pipeline, plan: Plan): Promise<string[]> {
  const { project, branch, run } = pipeline;
  const known = { project, commit: await branch.tip(), secrets: run.context.secrets() };
  const folders = [project.root, checkoutPath(pipeline, "planner")];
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
    plan: {
      task_id: taskId,
      approach: proposal.approach,
      phases: phases.map((phase) => ({
        ...phase,
        subtasks: phase.subtasks.map(({ requirements: _kept, ...subtask }) => ({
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
