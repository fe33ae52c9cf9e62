import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  configuredAgents,
  forksWorkflowPath,
  forksWorkflowText,
  keepToolsOffTasks,
  sweepWorkflowPath,
  sweepWorkflowText,
  workflowPath,
  workflowSignIn,
  workflowText
} from "./vibe-shared-cli-setup-checks-result.mjs";
import "./vibe-shared-evidence-detect-unignored-tasks.mjs";
import {
  pullRequestAdvice
} from "./vibe-shared-github-api-errors.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  ensureIgnoreFile
} from "./vibe-shared-task-ignore-file.mjs";
import {
  defaultConfig,
  loadConfig
} from "./vibe-shared-config-config.mjs";
import {
  UsageError,
  print,
  printJson,
  tell
} from "./vibe-shared-cli-terminal.mjs";
import {
  detect
} from "./vibe-shared-evidence-detect-ci-commands.mjs";
import {
  folderOfWorkTree
} from "./vibe-shared-evidence-detect-folder.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import {
  agentNamed,
  agentNames,
  pinnedPackage
} from "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-task-run-context.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import {
  Repository
} from "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  readText,
  writeAtomically
} from "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/setup/init.ts
import { existsSync } from "node:fs";
import { join } from "node:path";

// src/cli/setup/starter-config.ts
function setting(key, commands, example) {
  if (!commands?.length) return `# ${key} = ["${example}"]`;
  return `${key} = [${commands.map((command) => JSON.stringify(command)).join(", ")}]`;
}
function starterConfig(found, agent) {
  const reports = found?.reports.length ? `${setting("test_reports", found.reports, "")}
` : "";
  return `# Every key is optional. Remove the # before a key to set it.

# ${agentNames(defaultConfig).join(", ")}
${agent ? `default_agent = ${JSON.stringify(agent)}` : '# default_agent = "claude"'}

[workspace]
# Run in each new checkout, before anything is built or verified there.
${setting("setup", found?.setup, "npm ci")}

[pipeline]
# A task is ready only when these pass in a fresh checkout.
${setting("validation_commands", found?.verify, "npm test")}
${reports}
# Pause for \`vibe approve\` at any of "spec", "plan" and "merge".
# approvals = ["plan"]

# Pause a run that has spent this much.
# max_cost_usd = 25

[security]
# Let agents and tests reach only the model, the hosts that the base's setup and tests use, and these.
# network = "allowlist"
# allow_hosts = ["docs.example.com"]
# local_ports = [5432]

[github]
# Also check the pull requests that Vibe did not write. That needs no agent.
check_pull_requests = true

# A task's branch gets its documents, and the rest of its records stay on a ref. Or "all", or "none".
records = "documents"

# One commit for each round, in this repository's style. With "steps", one for each subtask.
commits = "tidy"
`;
}

// src/cli/setup/init.ts
var configPath = ".vibe/config.toml";
function readableConfig(root) {
  try {
    const { config } = loadConfig(root);
    for (const name of configuredAgents(config)) agentNamed(name, config);
    return config;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    tell(`warning: ${error.message}`);
    return void 0;
  }
}
function stepsLeft(config, stack, app) {
  const likely = stack?.verify.length ? ` For ${stack.name}: ${JSON.stringify(stack.verify)}, with setup = ${JSON.stringify(stack.setup)} under [workspace].` : "";
  const signIn = workflowSignIn(config, process.env);
  const byHand = configuredAgents(config).filter(
    (name) => !pinnedPackage(name, config) && !config.fleet[name]
  );
  return [
    ...config.pipeline.validation_commands.length > 0 ? [] : [`Set validation_commands under [pipeline] in ${configPath} to your test command.${likely}`],
    ...byHand.map(
      (name) => `Add a step that installs ${name} to ${workflowPath}${app ? "" : ` and ${sweepWorkflowPath}`}.`
    ),
    ...signIn.keys.map((key) => `Store the agent's key: gh secret set ${key}`),
    ...signIn.steps,
    `Create the label "${config.github.label}" in the repository.`,
    app ? `Register the App with \`vibe app\`, install it, and set app-url in ${workflowPath}.` : pullRequestAdvice,
    "Commit these files, and push them to the default branch.",
    "Check it all: vibe doctor --run",
    "Rehearse on GitHub, with no model: gh workflow run vibe.yml -f issue=doctor"
  ];
}
async function init(options) {
  const { app, action, agent, force } = options;
  if (action !== void 0 && !/^\w[\w.-]*\/[\w./-]+@[\w./-]+$/.test(action))
    throw new UsageError(`"${action}" names no action.`, "Give it as OWNER/REPO@REF.");
  const root = projectRootOf(options);
  const keepsConfig = !force && existsSync(join(root, configPath));
  if (agent !== void 0 && !keepsConfig) agentNamed(agent, defaultConfig);
  const project = await Repository.open(root, { env: process.env });
  const stack = detect(await folderOfWorkTree(project));
  const write = (path, text, replace = false) => {
    const written = replace || !existsSync(join(root, path));
    if (written) writeAtomically(join(root, path), text());
    return { path, written };
  };
  const configFile = write(configPath, () => starterConfig(stack, agent), force);
  const ignoreFile = { path: ".vibe/.gitignore", written: ensureIgnoreFile(root) };
  const ownConfig = readableConfig(root);
  const config = ownConfig ?? defaultConfig;
  if (agent !== void 0 && agent !== config.default_agent)
    tell(
      `warning: ${configPath} is kept as it is. For --agent to apply, set default_agent there, or add --force.`
    );
  const { keys, settings } = workflowSignIn(config, process.env);
  const choices = {
    app,
    action,
    label: config.github.label,
    branchPrefix: config.github.branch_prefix,
    keys,
    settings,
    steps: stack?.steps ?? []
  };
  const workflowFile = write(workflowPath, () => workflowText(choices));
  if (!workflowFile.written && (app || action))
    tell(`warning: ${workflowPath} is kept as it is. For --app or --action to apply, delete it first.`);
  else if (!workflowFile.written && agent === config.default_agent)
    tell(`warning: ${workflowPath} is kept as it is. To give it the key of ${agent}, delete it first.`);
  const forksText = () => forksWorkflowText({ app, action, steps: stack?.steps ?? [] });
  const forksFile = config.github.check_pull_requests ? [write(forksWorkflowPath, forksText)] : [];
  const workflow = readText(join(root, workflowPath)) ?? "";
  const usesApp = /^\s*app-url:/m.test(workflow);
  const isSwept = usesApp || /^\s*schedule:/m.test(workflow);
  const sweepFile = isSwept ? void 0 : write(sweepWorkflowPath, () => sweepWorkflowText(choices));
  const tools = config.github.records === "none" ? void 0 : await keepToolsOffTasks(project);
  const files = [
    configFile,
    ignoreFile,
    workflowFile,
    ...sweepFile ? [sweepFile] : [],
    ...forksFile,
    ...(tools?.written ?? []).map((path) => ({ path, written: true }))
  ];
  const todo = [
    ...ownConfig ? [] : [`Correct ${configPath}: Vibe cannot read it.`],
    ...sweepFile?.written && !workflowFile.written ? [`Give the job in ${sweepWorkflowPath} the steps and the token that you gave ${workflowPath}.`] : [],
    ...tools?.byHand ?? [],
    ...stepsLeft(config, stack, usesApp)
  ];
  if (options.json) printJson({ root, stack: stack?.name ?? null, files, todo });
  else {
    print(
      stack ? `Found ${stack.name}. The commands come from ${stack.source}.` : "Found no stack that Vibe knows."
    );
    for (const { path, written } of files) print(`${written ? "Wrote" : "Kept "} ${path}`);
    print(`
Left to do:
${todo.map((step, index) => `  ${index + 1}. ${step}`).join("\n")}`);
  }
  return 0;
}
export {
  init
};
