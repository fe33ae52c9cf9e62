export const supportedWorkflows: readonly string[] = [
  "audit",
  "canary",
  "decorate",
  "delegate",
  "dou",
  "followup",
  "guard",
  "hydrate",
  "implement",
  "intents",
  "justdo",
  "marbles",
  "ownership",
  "partner",
  "polarize",
  "prune",
  "release",
  "research",
  "review",
  "scaffold",
  "trust",
  "workflow",
];

type Aliases = Readonly<Record<string, string | null | undefined>> | null;

/** Every name that a plan's cuts may use, with the workflow that it resolves to. */
export function workflowsByName(plan: { workflow_map?: Aliases; workflows?: Aliases }): Map<string, string> {
  const names = new Map(supportedWorkflows.map((name) => [name, name]));
  for (const [alias, workflow] of Object.entries({ ...plan.workflows, ...plan.workflow_map })) {
    names.set(alias, workflow ?? alias);
  }
  return names;
}
