import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Config, defaultConfig, loadConfig } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { type Detection, detect } from "../../evidence/detect/detect.ts";
import { folderOfWorkTree } from "../../evidence/detect/folder.ts";
import { readText, writeAtomically } from "../../files/files.ts";
import { Repository } from "../../git/repository.ts";
import { pullRequestAdvice } from "../../github/api/errors.ts";
import { ensureIgnoreFile } from "../../task/ignore-file.ts";
import { agentNamed, pinnedPackage } from "../../worker/agents/agents.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printJson, tell, UsageError } from "../terminal.ts";
import { configuredAgents, workflowSignIn } from "./configured-agents.ts";
import { starterConfig } from "./starter-config.ts";
import { keepToolsOffTasks } from "./tool-ignores.ts";
import {
  forksWorkflowPath,
  forksWorkflowText,
  sweepWorkflowPath,
  sweepWorkflowText,
  workflowPath,
  workflowText,
} from "./workflow.ts";

interface InitOptions extends GlobalOptions {
  force?: boolean;
  app?: boolean;
  action?: string;
  agent?: string;
}

const configPath = ".vibe/config.toml";

/** Another tool may own the file, which is no reason to stop. */
function readableConfig(root: string): Config | undefined {
  try {
    const { config } = loadConfig(root);
    for (const name of configuredAgents(config)) agentNamed(name, config);
    return config;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    tell(`warning: ${error.message}`);
    return undefined;
  }
}

function stepsLeft(config: Config, stack: Detection | undefined, app: boolean): string[] {
  const likely = stack?.verify.length
    ? ` For ${stack.name}: ${JSON.stringify(stack.verify)}, with setup = ${JSON.stringify(stack.setup)} under [workspace].`
    : "";
  const signIn = workflowSignIn(config, process.env);
  const byHand = configuredAgents(config).filter(
    (name) => !pinnedPackage(name, config) && !config.fleet[name],
  );
  return [
    ...(config.pipeline.validation_commands.length > 0
      ? []
      : [`Set validation_commands under [pipeline] in ${configPath} to your test command.${likely}`]),
    ...byHand.map(
      (name) =>
        `Add a step that installs ${name} to ${workflowPath}${app ? "" : ` and ${sweepWorkflowPath}`}.`,
    ),
    ...signIn.keys.map((key) => `Store the agent's key: gh secret set ${key}`),
    ...signIn.steps,
    `Create the label "${config.github.label}" in the repository.`,
    app
      ? `Register the App with \`vibe app\`, install it, and set app-url in ${workflowPath}.`
      : pullRequestAdvice,
    "Commit these files, and push them to the default branch.",
    "Check it all: vibe doctor --run",
    "Rehearse on GitHub, with no model: gh workflow run vibe.yml -f issue=doctor",
  ];
}

export async function init(options: InitOptions): Promise<number> {
  const { app, action, agent, force } = options;
  if (action !== undefined && !/^\w[\w.-]*\/[\w./-]+@[\w./-]+$/.test(action))
    throw new UsageError(`"${action}" names no action.`, "Give it as OWNER/REPO@REF.");
  const root = projectRootOf(options);
  const keepsConfig = !force && existsSync(join(root, configPath));
  if (agent !== undefined && !keepsConfig) agentNamed(agent, defaultConfig);
  const project = await Repository.open(root, { env: process.env });
  const stack = detect(await folderOfWorkTree(project));
  const write = (path: string, text: () => string, replace = false): { path: string; written: boolean } => {
    const written = replace || !existsSync(join(root, path));
    if (written) writeAtomically(join(root, path), text());
    return { path, written };
  };

  const configFile = write(configPath, () => starterConfig(stack, agent), force);
  const ignoreFile = { path: ".vibe/.gitignore", written: ensureIgnoreFile(root) };
  const ownConfig = readableConfig(root);
  const config = ownConfig ?? defaultConfig;
  if (agent !== undefined && agent !== config.default_agent)
    tell(
      `warning: ${configPath} is kept as it is. For --agent to apply, set default_agent there, or add --force.`,
    );
  const { keys, settings } = workflowSignIn(config, process.env);
  const choices = {
    app,
    action,
    label: config.github.label,
    branchPrefix: config.github.branch_prefix,
    keys,
    settings,
    steps: stack?.steps ?? [],
  };
  const workflowFile = write(workflowPath, () => workflowText(choices));
  if (!workflowFile.written && (app || action))
    tell(`warning: ${workflowPath} is kept as it is. For --app or --action to apply, delete it first.`);
  else if (!workflowFile.written && agent === config.default_agent)
    tell(`warning: ${workflowPath} is kept as it is. To give it the key of ${agent}, delete it first.`);

  const forksText = (): string => forksWorkflowText({ app, action, steps: stack?.steps ?? [] });
  const forksFile = config.github.check_pull_requests ? [write(forksWorkflowPath, forksText)] : [];

  const workflow = readText(join(root, workflowPath)) ?? "";
  const usesApp = /^\s*app-url:/m.test(workflow);
  // The App sweeps by itself, and so does an older workflow.
  const isSwept = usesApp || /^\s*schedule:/m.test(workflow);
  const sweepFile = isSwept ? undefined : write(sweepWorkflowPath, () => sweepWorkflowText(choices));
  const tools = config.github.records === "none" ? undefined : await keepToolsOffTasks(project);

  const files = [
    configFile,
    ignoreFile,
    workflowFile,
    ...(sweepFile ? [sweepFile] : []),
    ...forksFile,
    ...(tools?.written ?? []).map((path) => ({ path, written: true })),
  ];
  const todo = [
    ...(ownConfig ? [] : [`Correct ${configPath}: Vibe cannot read it.`]),
    ...(sweepFile?.written && !workflowFile.written
      ? [`Give the job in ${sweepWorkflowPath} the steps and the token that you gave ${workflowPath}.`]
      : []),
    ...(tools?.byHand ?? []),
    ...stepsLeft(config, stack, usesApp),
  ];
  if (options.json) printJson({ root, stack: stack?.name ?? null, files, todo });
  else {
    print(
      stack
        ? `Found ${stack.name}. The commands come from ${stack.source}.`
        : "Found no stack that Vibe knows.",
    );
    for (const { path, written } of files) print(`${written ? "Wrote" : "Kept "} ${path}`);
    print(`\nLeft to do:\n${todo.map((step, index) => `  ${index + 1}. ${step}`).join("\n")}`);
  }
  return 0;
}
