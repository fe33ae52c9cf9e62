import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  agentNamed
} from "./chunk-A4FV5QZB.mjs";
import {
  UserError
} from "./chunk-QUPSUDID.mjs";

// src/cli/setup/configured-agents.ts
function configuredAgents(config) {
  const choices = [...Object.values(config.phases), ...Object.values(config.roles)];
  return [.../* @__PURE__ */ new Set([config.default_agent, ...choices.flatMap((choice) => choice?.agent ?? [])])];
}
function neededKeys(config) {
  return configuredAgents(config).flatMap((name) => {
    const { credentials, secrets } = agentNamed(name, config);
    return credentials ? [credentials.variables] : secrets.map((secret) => [secret]);
  });
}
function preferredKeys(config) {
  return [...new Set(neededKeys(config).flatMap((names) => names.slice(0, 1)))];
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
  pull_request:
    types: [closed, synchronize]
  # Optional. Takes up what a dropped event or a dead job left waiting.
  schedule:
    - cron: "17 */6 * * *"
  workflow_dispatch:
    inputs:
      issue:
        description: The number of the issue to advance
        required: true

permissions: {}

jobs:
  vibe:
    # Other labels, comments and pull requests start no runner. Add no concurrency group: Vibe
    # lets one run at a time work on a task, and a group would cancel the runs that wait.
    if: >-
      github.event_name == 'workflow_dispatch'
      || github.event_name == 'schedule'
      || github.event.label.name == 'vibe'
      || (github.event.action == 'closed' && contains(github.event.issue.labels.*.name, 'vibe'))
      || (contains(github.event.comment.body, '/vibe') && !contains(github.event.comment.body, '<!-- vibe'))
      || (startsWith(github.event.pull_request.head.ref, 'vibe/')
      && github.event.pull_request.head.repo.full_name == github.repository)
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
        description: The number of the issue to advance
        required: true

permissions: {}

jobs:
  vibe:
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

// src/cli/setup/workflow.ts
var workflowPath = ".github/workflows/vibe.yml";
var exampleAppUrl = "https://vibe.example.com";
function labelLiteral(label) {
  return `'${label.replaceAll("'", "''")}'`;
}
function workflowText({ app, action, label, keys, steps }) {
  const unfit = new RegExp("\\p{Cc}|\\$\\{\\{|\\}\\}", "u").test(label) ? label : keys.find((key) => !/^[a-z_]\w*$/i.test(key));
  if (unfit !== void 0)
    throw new UserError(
      `${JSON.stringify(unfit)} cannot go in a workflow.`,
      "Rename it in .vibe/config.toml."
    );
  const secrets = keys.map((key) => `          ${key}: \${{ secrets.${key} }}
`).join("");
  return (app ? appWorkflow : actionWorkflow).replace(/(?<=uses: )vibe\/dispatch@v1/, (usual) => action ?? usual).replace(/ +env:\n +ANTHROPIC_API_KEY.*\n/, () => secrets && `        env:
${secrets}`).replace(/ +# Set up here.*\n/, (comment) => comment + steps.map((line) => `      ${line}
`).join("")).replaceAll("'vibe'", () => labelLiteral(label));
}

export {
  configuredAgents,
  neededKeys,
  preferredKeys,
  workflowPath,
  exampleAppUrl,
  labelLiteral,
  workflowText
};
