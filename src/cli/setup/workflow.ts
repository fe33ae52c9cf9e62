import { UserError } from "../../errors.ts";
import { actionWorkflow, appWorkflow, forksWorkflow, sweepWorkflow } from "./workflow-templates.ts";

export const workflowPath = ".github/workflows/vibe.yml";
export const forksWorkflowPath = ".github/workflows/vibe-forks.yml";
export const sweepWorkflowPath = ".github/workflows/vibe-sweep.yml";
export const exampleAppUrl = "https://vibe.example.com";

interface WorkflowChoices {
  app?: boolean;
  action?: string;
  label: string;
  branchPrefix?: string;
  keys: readonly string[];
  /** Variables with plain values. */
  settings?: Record<string, string>;
  steps: readonly string[];
}

/** The label as a string in a workflow's expression. */
export function labelLiteral(label: string): string {
  return `'${label.replaceAll("'", "''")}'`;
}

export function workflowText(choices: WorkflowChoices): string {
  return withChoices(choices.app ? appWorkflow : actionWorkflow, choices);
}

export function sweepWorkflowText(choices: WorkflowChoices): string {
  return withChoices(sweepWorkflow, choices);
}

function withChoices(
  template: string,
  { action, label, branchPrefix, keys, settings = {}, steps }: WorkflowChoices,
): string {
  const unfit = /\p{Cc}|\$\{\{|\}\}/u.test(label) ? label : keys.find((key) => !/^[a-z_]\w*$/i.test(key));
  if (unfit !== undefined)
    throw new UserError(
      `${JSON.stringify(unfit)} cannot go in a workflow.`,
      "Rename it in .vibe/config.toml.",
    );
  const variables = [
    ...Object.entries(settings).map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
    ...keys.map((key) => `${key}: \${{ secrets.${key} }}`),
  ]
    .map((line) => `          ${line}\n`)
    .join("");
  return withSteps(template, { action, steps })
    .replace(/ +env:\n +ANTHROPIC_API_KEY.*\n/, () => variables && `        env:\n${variables}`)
    .replace(/'vibe(\/?)'/g, (usual, slash) => {
      if (!slash) return labelLiteral(label);
      return branchPrefix ? `'${branchPrefix}'` : usual;
    });
}

export function forksWorkflowText(choices: Pick<WorkflowChoices, "app" | "action" | "steps">): string {
  const text = withSteps(forksWorkflow, choices);
  // The App checks Dependabot's pull requests itself.
  return choices.app ? text.replace(/.*'dependabot\[bot\]'\n/, "") : text;
}

function withSteps(template: string, { action, steps }: Pick<WorkflowChoices, "action" | "steps">): string {
  return template
    .replace(/(?<=uses: )vibe\/dispatch@v1/, (usual) => action ?? usual)
    .replace(/ +# Set up here.*\n/, (comment) => comment + steps.map((line) => `      ${line}\n`).join(""));
}
