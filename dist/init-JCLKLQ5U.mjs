import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  configuredAgents,
  preferredKeys,
  workflowPath,
  workflowText
} from "./chunk-4PVOCDPT.mjs";
import {
  pullRequestAdvice
} from "./chunk-FXFSPJZC.mjs";
import {
  ensureIgnoreFile
} from "./chunk-LKJ2AVVW.mjs";
import {
  agentNamed,
  pinnedPackage
} from "./chunk-A4FV5QZB.mjs";
import {
  defaultConfig,
  loadConfig
} from "./chunk-DC4PCUG4.mjs";
import "./chunk-POO2Y6M4.mjs";
import {
  projectRootOf
} from "./chunk-YKW4KCVL.mjs";
import {
  object,
  readJson,
  readText,
  string,
  writeAtomically
} from "./chunk-HPEZKWPR.mjs";
import {
  UsageError,
  UserError,
  print,
  printJson,
  tell
} from "./chunk-QUPSUDID.mjs";

// src/cli/init.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join2 } from "node:path";

// src/cli/setup/stack.ts
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
var manifestSchema = object({
  packageManager: string().optional(),
  scripts: object({ test: string().optional() }).optional()
});
function versionSteps(action, input, file) {
  return file ? [`- uses: ${action}`, "  with:", `    ${input}: ${file}`] : [];
}
function node({ root, has, text }) {
  const manifest = readJson(join(root, "package.json"), manifestSchema);
  if (!manifest) return void 0;
  const declared = /^(npm|pnpm|yarn)@/.exec(manifest.packageManager ?? "")?.[1];
  const name = declared ?? (has("pnpm-lock.yaml") ? "pnpm" : has("yarn.lock") ? "yarn" : "npm");
  const script = manifest.scripts?.test;
  const tests = script && !script.includes("no test specified") ? [`${name} test`] : [];
  const steps = versionSteps(
    "actions/setup-node@v6",
    "node-version-file",
    [".nvmrc", ".node-version"].find(has)
  );
  if (name === "npm") {
    const isLocked2 = has("package-lock.json") || has("npm-shrinkwrap.json");
    return { name, setup: [isLocked2 ? "npm ci" : "npm install --no-package-lock"], tests, steps };
  }
  const frozen = text("yarn.lock").includes("__metadata:") && name === "yarn" ? "--immutable" : "--frozen-lockfile";
  const isLocked = has(name === "yarn" ? "yarn.lock" : "pnpm-lock.yaml");
  steps.push(`- run: npm install --global ${declared ? "--force corepack" : name}`);
  return { name, setup: [isLocked ? `${name} install ${frozen}` : `${name} install`], tests, steps };
}
var requirementFiles = ["requirements.txt", "requirements-dev.txt", "requirements-test.txt"];
function pythonRunner({ root, has, text }) {
  const settings = ["pyproject.toml", "setup.cfg", "tox.ini", "pytest.ini", ...requirementFiles];
  const folder = ["tests", "test"].find((name) => has(`${name}/`)) ?? ".";
  const files = readdirSync(join(root, folder), { recursive: folder !== ".", encoding: "utf8" }).filter(
    (path) => /^test.*\.py$/.test(basename(path))
  );
  const sources = files.map((path) => text(join(folder, path)));
  const isFound = (path) => dirname(path) === "." || has(join(folder, dirname(path), "__init__.py")) && isFound(dirname(path));
  const isUnittest = sources.length > 0 && sources.every((source) => source.includes("TestCase")) && files.every(isFound);
  if (!isUnittest || [...settings.map(text), ...sources].join().includes("pytest")) return "pytest";
  return folder === "." || has(`${folder}/__init__.py`) ? "unittest" : `unittest discover -s ${folder}`;
}
function uv(folder) {
  if (!folder.has("uv.lock")) return void 0;
  const runner = pythonRunner(folder);
  const lacksPytest = runner === "pytest" && !folder.text("uv.lock").includes('name = "pytest"');
  return {
    name: "uv",
    setup: ["uv sync --locked --all-extras"],
    tests: [`uv run ${lacksPytest ? "--with pytest " : ""}python -m ${runner}`],
    steps: ["- run: pipx install uv"]
  };
}
function pip(folder) {
  const { has, text } = folder;
  if (!["pyproject.toml", "setup.py", ...requirementFiles].some(has)) return void 0;
  const runner = pythonRunner(folder);
  const isPackage = has("setup.py") || /^\[(project|build-system)\]/m.test(text("pyproject.toml"));
  const optional = /^\[project\.optional-dependencies\](?:\r?\n(?!\[).*)*/m.exec(text("pyproject.toml"))?.[0];
  const extras = optional?.match(/^(?:dev|tests?|testing)(?= *=)/gm)?.join(",");
  const wanted = [
    ...requirementFiles.filter(has).map((name) => `-r ${name}`),
    ...isPackage ? [extras ? `-e '.[${extras}]'` : "-e ."] : [],
    ...runner === "pytest" ? ["pytest"] : []
  ];
  return {
    name: "pip",
    setup: [
      "python3 -m venv .venv",
      ...wanted.length > 0 ? [`.venv/bin/pip install ${wanted.join(" ")}`] : []
    ],
    tests: [`.venv/bin/python -m ${runner}`],
    steps: versionSteps("actions/setup-python@v6", "python-version-file", [".python-version"].find(has))
  };
}
function cargo({ has }) {
  if (!has("Cargo.toml")) return void 0;
  const steps = ["rust-toolchain.toml", "rust-toolchain"].some(has) ? ["- run: rustup toolchain install"] : [];
  return { name: "Cargo", setup: ["cargo fetch"], tests: ["cargo test"], steps };
}
function go({ has }) {
  if (!has("go.mod")) return void 0;
  const steps = [...versionSteps("actions/setup-go@v6", "go-version-file", "go.mod"), "    cache: false"];
  return { name: "Go", setup: ["go mod download"], tests: ["go test ./..."], steps };
}
function make({ text }) {
  const rules = ["GNUmakefile", "Makefile", "makefile"].map(text).join("\n");
  const target = ["test", "check"].find((name) => new RegExp(`^${name} *:(?!=)`, "m").test(rules));
  return target ? { name: "Make", setup: [], tests: [`make ${target}`], steps: [] } : void 0;
}
function detectStack(root) {
  const folder = {
    root,
    // What git ignores is in no fresh checkout.
    has: (name) => existsSync(join(root, name)) && spawnSync("git", ["check-ignore", "--quiet", name], { cwd: root }).status !== 0,
    text: (name) => readText(join(root, name)) ?? ""
  };
  const languages = [node(folder), uv(folder) ?? pip(folder), cargo(folder), go(folder)];
  const hasTests = languages.some((stack) => stack?.tests.length);
  const found = [...languages, hasTests ? void 0 : make(folder)].filter((stack) => stack !== void 0);
  if (found.length === 0) return void 0;
  return {
    name: found.map(({ name }) => name).join(" and "),
    setup: found.flatMap(({ setup }) => setup),
    tests: found.flatMap(({ tests }) => tests),
    steps: found.flatMap(({ steps }) => steps)
  };
}

// src/cli/setup/starter-config.ts
function setting(key, commands, example) {
  if (!commands?.length) return `# ${key} = ["${example}"]`;
  return `${key} = [${commands.map((command) => JSON.stringify(command)).join(", ")}]`;
}
function starterConfig(stack) {
  return `# Every key is optional. Remove the # before a key to set it.

# claude, codex, gemini, agy, junie or grok
# default_agent = "claude"

[workspace]
# Run in each new checkout, before anything is built or verified there.
${setting("setup", stack?.setup, "npm ci")}

[pipeline]
# A task is ready only when these pass in a fresh checkout.
${setting("validation_commands", stack?.tests, "npm test")}

# Pause for \`vibe approve\` at any of "spec", "plan" and "merge".
# approvals = ["plan"]

# Pause a run that has spent this much.
# max_cost_usd = 25
`;
}

// src/cli/init.ts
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
  const likely = stack?.tests.length ? ` For ${stack.name}: ${JSON.stringify(stack.tests)}, with setup = ${JSON.stringify(stack.setup)} under [workspace].` : "";
  const byHand = configuredAgents(config).filter(
    (name) => !pinnedPackage(name, config) && !config.fleet[name]
  );
  return [
    ...config.pipeline.validation_commands.length > 0 ? [] : [`Set validation_commands under [pipeline] in ${configPath} to your test command.${likely}`],
    ...byHand.map((name) => `Add a step that installs ${name} to ${workflowPath}.`),
    ...preferredKeys(config).map((key) => `Store the agent's key: gh secret set ${key}`),
    `Create the label "${config.github.label}" in the repository.`,
    app ? `Register the App with \`vibe app\`, install it, and set app-url in ${workflowPath}.` : pullRequestAdvice,
    "Commit these files, and push them to the default branch.",
    "Check it all: vibe doctor --run"
  ];
}
function init(options) {
  const { app, action, force } = options;
  if (action !== void 0 && !/^\w[\w.-]*\/[\w./-]+@[\w./-]+$/.test(action))
    throw new UsageError(`"${action}" names no action.`, "Give it as OWNER/REPO@REF.");
  const root = projectRootOf(options);
  const stack = detectStack(root);
  const write = (path, text, replace = false) => {
    const written = replace || !existsSync2(join2(root, path));
    if (written) writeAtomically(join2(root, path), text());
    return { path, written };
  };
  const configFile = write(configPath, () => starterConfig(stack), force);
  const ignoreFile = { path: ".vibe/.gitignore", written: ensureIgnoreFile(root) };
  const ownConfig = readableConfig(root);
  const config = ownConfig ?? defaultConfig;
  const workflowFile = write(
    workflowPath,
    () => workflowText({
      app,
      action,
      label: config.github.label,
      keys: preferredKeys(config),
      steps: stack?.steps ?? []
    })
  );
  if (!workflowFile.written && (app || action))
    tell(`warning: ${workflowPath} is kept as it is. For --app or --action to apply, delete it first.`);
  const files = [configFile, ignoreFile, workflowFile];
  const todo = [
    ...ownConfig ? [] : [`Correct ${configPath}: Vibe cannot read it.`],
    ...stepsLeft(config, stack, /^\s*app-url:/m.test(readText(join2(root, workflowPath)) ?? ""))
  ];
  if (options.json) printJson({ root, stack: stack?.name ?? null, files, todo });
  else {
    print(stack ? `Found ${stack.name}.` : "Found no stack that Vibe knows.");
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
