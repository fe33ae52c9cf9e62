import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  missingIgnoresOnDisk,
  whereToAdd
} from "./vibe-shared-evidence-detect-unignored-tasks.mjs";
import {
  agentNamed
} from "./vibe-shared-files-untrusted-file.mjs";
import {
  readStrictText,
  writeAtomically
} from "./vibe-shared-files-files.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/cli/setup/configured-agents.ts
function configuredAgents(config) {
  const choices = [...Object.values(config.phases), ...Object.values(config.roles)];
  return [.../* @__PURE__ */ new Set([config.default_agent, ...choices.flatMap((choice) => choice?.agent ?? [])])];
}
function keysOf(agent, env) {
  const cloud = agent.cloud?.(env);
  if (!cloud)
    return agent.credentials ? [agent.credentials.variables] : agent.secrets.map((secret) => [secret]);
  const forGateway = cloud.isBehindGateway ? agent.credentials?.variables ?? [] : [];
  return [...cloud.lastingKeys, ...forGateway.filter((name) => env[name])].map((name) => [name]);
}
function neededKeys(config, env) {
  return configuredAgents(config).flatMap((name) => [
    ...keysOf(agentNamed(name, config), env),
    ...(config.agents[name]?.env ?? []).map((secret) => [secret])
  ]);
}
function workflowSignIn(config, env) {
  const keys = neededKeys(config, env).flatMap((names2) => names2.find((name) => env[name]) ?? names2[0] ?? []);
  const agents = configuredAgents(config).map((name) => agentNamed(name, config));
  const clouds = agents.flatMap((agent) => agent.cloud?.(env) ?? []);
  const names = agents.flatMap((agent) => agent.cloud?.(env)?.settings ?? agent.api?.variable ?? []);
  const given = [...new Set(names)].flatMap((name) => env[name] ? [[name, env[name]]] : []);
  const isPlain = ([, value]) => /^[\w.-]+$/.test(value);
  return {
    keys: [...new Set(keys)],
    settings: Object.fromEntries(given.filter(isPlain)),
    steps: [
      ...given.filter((entry) => !isPlain(entry)).map(([name]) => `Add ${name} to the env of the workflows' Vibe step, if runners need it too.`),
      ...clouds.filter(({ lastingKeys, isBehindGateway }) => lastingKeys.length === 0 && !isBehindGateway).map(({ name }) => `Add a step that signs in for ${name} to the workflows, before Vibe's.`)
    ]
  };
}

// src/cli/setup/checks/result.ts
var ok = (check, detail) => ({ check, status: "ok", detail });
var skippedCheck = (check, detail) => ({
  check,
  status: "skipped",
  detail
});
function failed(check, detail, fix) {
  return { check, status: "failed", detail, fix };
}
function warning(check, detail, fix) {
  return { check, status: "warning", detail, fix };
}
async function attempt(check, usualFix, examine) {
  try {
    return await examine();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const [, detail = error.message, fix = usualFix] = /^(.*)\n(.+)$/s.exec(error.message) ?? [];
    return [failed(check, detail, fix)];
  }
}
function reportLine({ status, check, detail, fix }) {
  const text = fix ? `${detail}
Fix: ${fix}` : detail;
  return `${status.padEnd(8)} ${check.padEnd(9)} ${text.replaceAll("\n", `
${" ".repeat(19)}`)}`;
}

// src/cli/setup/tool-ignores.ts
import { lstatSync } from "node:fs";
import { join } from "node:path";
async function keepToolsOffTasks(project) {
  const written = [];
  const byHand = [];
  for (const missing of await missingIgnoresOnDisk(project)) {
    const path = join(project.root, missing.file);
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    if (missing.key || isLink) {
      const note = missing.key ? "" : " That is a link, so make it a file of its own first.";
      byHand.push(`Have ${missing.tool} skip tasks' records: add ${whereToAdd(missing)}.${note}`);
      continue;
    }
    const text = readStrictText(path) ?? "";
    const end = text.includes("\r\n") ? "\r\n" : "\n";
    writeAtomically(path, `${text}${/(^|\n)$/.test(text) ? "" : end}${missing.line}${end}`);
    written.push(missing.file);
  }
  return { written, byHand };
}
async function checkToolIgnores({ project, config }) {
  if (config.github.records === "none") return [];
  return (await missingIgnoresOnDisk(project)).map(
    (missing) => warning(
      "ignore",
      `${missing.tool} may read .vibe/tasks/, and fail your CI on a task's records.`,
      `Add ${whereToAdd(missing)}.`
    )
  );
}

// src/cli/setup/workflow-templates.ts
var actionWorkflow = `name: Vibe

on:
  issues:
    types: [labeled, unlabeled, closed]
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]
  pull_request:
    types: [opened, reopened, synchronize, edited, closed]
  merge_group:
  workflow_dispatch:
    inputs:
      issue:
        description: The number of the issue or pull request to advance, or doctor to rehearse
        required: true

permissions: {}

jobs:
  dispatch: # not \`vibe\`: a job is a check too, and would pass for Vibe's own
    # Other labels and comments start no runner, and forks and Dependabot are for vibe-forks.yml.
    # Add no concurrency group: Vibe lets one run at a time work on a task, and a group would
    # cancel the runs that wait.
    if: >-
      github.event_name == 'workflow_dispatch'
      || github.event_name == 'merge_group'
      || github.event.label.name == 'vibe'
      || (github.event.action == 'closed' && contains(github.event.issue.labels.*.name, 'vibe'))
      || (contains(github.event.comment.body, '/vibe') && !contains(github.event.comment.body, '<!-- vibe')
      && (github.event.issue || github.event.pull_request.head.repo.full_name == github.repository))
      || (github.event.pull_request.head.repo.full_name == github.repository
      && github.event.pull_request.user.login != 'dependabot[bot]'
      && (github.event_name == 'pull_request' || contains(github.event.review.body, '/vibe')
      || (github.event.review.state == 'changes_requested' && startsWith(github.event.pull_request.head.ref, 'vibe/')))
      && (github.event.action != 'edited' || github.event.changes.base))
    runs-on: ubuntu-latest
    permissions:
      contents: write # the task's branch and state
      issues: write # the status comment
      pull-requests: write
      checks: write
      actions: read # to see that the run which held the task has died
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false # leaves no token on disk for an agent to find
      # Set up here whatever your tests need, such as a language's toolchain.
      - uses: vibe/dispatch@v1
        id: vibe
        with:
          issue: \${{ inputs.issue }}
        env:
          ANTHROPIC_API_KEY: \${{ secrets.ANTHROPIC_API_KEY }}
      - if: always() && steps.vibe.outputs.artifacts-path != ''
        uses: actions/upload-artifact@v7
        with:
          name: vibe-\${{ github.run_attempt }}
          path: \${{ steps.vibe.outputs.artifacts-path }}
`;
var appWorkflow = `name: Vibe
run-name: Vibe \${{ inputs.issue }} # the App tells by this which issue a run is for

on:
  workflow_dispatch:
    inputs:
      issue:
        description: The number of the issue or pull request to advance, or doctor to rehearse
        required: true

permissions: {}

jobs:
  dispatch:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write # traded for the App's token for this repository
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false # leaves no token on disk for an agent to find
      # Set up here whatever your tests need, such as a language's toolchain.
      - uses: vibe/dispatch@v1
        id: vibe
        with:
          issue: \${{ inputs.issue }}
          app-url: https://vibe.example.com # the App's VIBE_PUBLIC_URL
        env:
          ANTHROPIC_API_KEY: \${{ secrets.ANTHROPIC_API_KEY }}
      - if: always() && steps.vibe.outputs.artifacts-path != ''
        uses: actions/upload-artifact@v7
        with:
          name: vibe-\${{ github.run_attempt }}
          path: \${{ steps.vibe.outputs.artifacts-path }}
`;
var forksWorkflow = `name: Vibe on forks

# Add no other event: its skipped job would hide a red one on the same commit.
on:
  pull_request:
    types: [opened, reopened, synchronize, edited] # edited, for a new base branch

permissions: {}

concurrency:
  group: vibe-fork-\${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  fork: # this job's own conclusion is the verdict
    if: >-
      github.event.pull_request.head.repo.full_name != github.repository
      || github.event.pull_request.user.login == 'dependabot[bot]'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Set up here whatever your tests need, such as a language's toolchain.
      - uses: vibe/dispatch@v1
        id: vibe
`;
var sweepWorkflow = `name: Vibe sweep

# After 60 quiet days GitHub disables a public repository's scheduled workflow, with all its triggers.
# So this one has a file of its own. Give its job the same steps, keys and token as that of vibe.yml.
on:
  schedule:
    - cron: "17 */6 * * *"

permissions: {}

jobs:
  sweep:
    runs-on: ubuntu-latest
    permissions:
      contents: write # the task's branch and state
      issues: write # the status comment
      pull-requests: write
      checks: write
      actions: read # to see that the run which held the task has died
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false # leaves no token on disk for an agent to find
      # Set up here whatever your tests need, such as a language's toolchain.
      - uses: vibe/dispatch@v1
        id: vibe
        env:
          ANTHROPIC_API_KEY: \${{ secrets.ANTHROPIC_API_KEY }}
      - if: always() && steps.vibe.outputs.artifacts-path != ''
        uses: actions/upload-artifact@v7
        with:
          name: vibe-\${{ github.run_attempt }}
          path: \${{ steps.vibe.outputs.artifacts-path }}
`;

// src/cli/setup/workflow.ts
var workflowPath = ".github/workflows/vibe.yml";
var forksWorkflowPath = ".github/workflows/vibe-forks.yml";
var sweepWorkflowPath = ".github/workflows/vibe-sweep.yml";
var exampleAppUrl = "https://vibe.example.com";
function labelLiteral(label) {
  return `'${label.replaceAll("'", "''")}'`;
}
function workflowText(choices) {
  return withChoices(choices.app ? appWorkflow : actionWorkflow, choices);
}
function sweepWorkflowText(choices) {
  return withChoices(sweepWorkflow, choices);
}
function withChoices(template, { action, label, branchPrefix, keys, settings = {}, steps }) {
  const unfit = new RegExp("\\p{Cc}|\\$\\{\\{|\\}\\}", "u").test(label) ? label : keys.find((key) => !/^[a-z_]\w*$/i.test(key));
  if (unfit !== void 0)
    throw new UserError(
      `${JSON.stringify(unfit)} cannot go in a workflow.`,
      "Rename it in .vibe/config.toml."
    );
  const variables = [
    ...Object.entries(settings).map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
    ...keys.map((key) => `${key}: \${{ secrets.${key} }}`)
  ].map((line) => `          ${line}
`).join("");
  return withSteps(template, { action, steps }).replace(/ +env:\n +ANTHROPIC_API_KEY.*\n/, () => variables && `        env:
${variables}`).replace(/'vibe(\/?)'/g, (usual, slash) => {
    if (!slash) return labelLiteral(label);
    return branchPrefix ? `'${branchPrefix}'` : usual;
  });
}
function forksWorkflowText(choices) {
  const text = withSteps(forksWorkflow, choices);
  return choices.app ? text.replace(/.*'dependabot\[bot\]'\n/, "") : text;
}
function withSteps(template, { action, steps }) {
  return template.replace(/(?<=uses: )vibe\/dispatch@v1/, (usual) => action ?? usual).replace(/ +# Set up here.*\n/, (comment) => comment + steps.map((line) => `      ${line}
`).join(""));
}

export {
  configuredAgents,
  neededKeys,
  workflowSignIn,
  ok,
  skippedCheck,
  failed,
  warning,
  attempt,
  reportLine,
  keepToolsOffTasks,
  checkToolIgnores,
  workflowPath,
  forksWorkflowPath,
  sweepWorkflowPath,
  exampleAppUrl,
  labelLiteral,
  workflowText,
  sweepWorkflowText,
  forksWorkflowText
};
