import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  folderOfCommit,
  require_dist
} from "./vibe-shared-evidence-detect-folder.mjs";
import {
  findHardStop
} from "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import {
  ShellSyntaxError,
  invocationsIn,
  parse as parse2,
  readArguments
} from "./vibe-shared-verify-hard-stops-arguments.mjs";
import {
  parse
} from "./vibe-shared-config-network.mjs";
import {
  parseJson
} from "./vibe-shared-files-files.mjs";
import {
  array,
  boolean,
  looseObject,
  number,
  object,
  record,
  string,
  union,
  unknown
} from "./vibe-shared-config-phases.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import {
  __toESM
} from "./vibe-shared-runtime.mjs";

// src/evidence/detect/detect.ts
import { posix as posix4 } from "node:path";

// src/evidence/detect/stacks/python.ts
import { posix } from "node:path";

// src/evidence/detect/stacks/stack.ts
function actionStep(action, inputs2) {
  const plain = (value) => /^[a-z.][a-z./-]*$/.test(value) ? value : JSON.stringify(value);
  const lines = Object.entries(inputs2).map(([name, value]) => `    ${name}: ${plain(value)}`);
  return [`- uses: ${action}`, "  with:", ...lines];
}
var setupActions = {
  node: "actions/setup-node@v6",
  python: "actions/setup-python@v6",
  go: "actions/setup-go@v6",
  java: "actions/setup-java@v5"
};
function versionFileStep(tool, file) {
  if (!file || file.includes("${{")) return {};
  const inputs2 = { [`${tool}-version-file`]: file, ...tool === "go" && { cache: "false" } };
  return { [tool]: actionStep(setupActions[tool], inputs2) };
}
function shellWord(text2) {
  return /^[\w@%+=:,./-]+$/.test(text2) ? text2 : `'${text2.replaceAll("'", "'\\''")}'`;
}
function inFolder(folder, command) {
  return folder === "." ? command : `cd ${shellWord(folder.replace(/^-/, "./-"))} && ${command}`;
}

// src/evidence/detect/stacks/python.ts
var { basename, dirname, join } = posix;
var names = array(unknown()).catch([]);
var lists = record(string(), names).catch({});
var toxBase = object({ deps: names, extras: names, dependency_groups: names });
var pyprojectSchema = object({
  project: object({ "optional-dependencies": lists }).optional().catch(void 0),
  "build-system": unknown().optional(),
  "dependency-groups": lists,
  tool: object({ tox: object({ env_run_base: toxBase }) }).optional().catch(void 0)
});
var forTests = /^(dev|tests?|testing)$/;
var purpose = "(dev|development|tests?|testing)";
var requirementFile = new RegExp(
  `^((${purpose}[-_])?requirements([-_]${purpose})?|requirements/(base|${purpose})|tests?/requirements)\\.txt$`
);
var makeEnvironment = "python3 -m venv .venv";
var strings = (values = []) => values.filter((it) => typeof it === "string");
function pyprojectOf({ text: text2 }) {
  try {
    return pyprojectSchema.parse(parse(text2("pyproject.toml")));
  } catch {
    return pyprojectSchema.parse({});
  }
}
function iniValues(text2, section, key) {
  const body = text2.split(/^(?=\[)/m).find((part) => part.startsWith(`[${section}]`)) ?? "";
  const value = new RegExp(String.raw`^${key} *=(.*(?:\n(?:[ \t].*|#.*)?$)*)`, "m").exec(body)?.[1] ?? "";
  return value.split("\n").flatMap((line) => line.replace(/(^|\s)#.*/, "").trim() || []);
}
function toxSetting(folder, key) {
  const lines = ["tox.ini", "setup.cfg"].flatMap((name) => iniValues(folder.text(name), "testenv", key));
  return [...lines, ...strings(pyprojectOf(folder).tool?.tox.env_run_base[key])].map((line) => line.replace(/\{tox_?(inidir|root)\}\//, "")).filter((line) => !/^[\w!,{}.-]+ *:\s|[{}]/.test(line)).flatMap((line) => key === "deps" ? line : line.split(/\s*,\s*/));
}
function testGroups(folder) {
  const groups = Object.keys(pyprojectOf(folder)["dependency-groups"]);
  const named = toxSetting(folder, "dependency_groups");
  const own = groups.filter((name) => named.includes(name) || /^test(s|ing)?$/.test(name));
  return own.length > 0 ? own : groups.filter((name) => name === "dev");
}
function requirementsOfGroup(groups, name, depth = 0) {
  return (groups[name] ?? []).flatMap((entry) => {
    if (typeof entry === "string") return entry;
    const included = object({ "include-group": string() }).safeParse(entry).data?.["include-group"];
    return included && depth < 8 ? requirementsOfGroup(groups, included, depth + 1) : [];
  });
}
function runnerOf(project) {
  const { has, text: text2, paths } = project;
  const requirements = paths.filter((path) => requirementFile.test(path));
  const settings = ["pyproject.toml", "setup.cfg", "tox.ini", "pytest.ini", ...requirements].map(text2);
  const folder = ["tests", "test"].find((name) => has(`${name}/`)) ?? ".";
  const files = project.inside(folder).paths.filter((path) => /^test[^/]*\.py$/.test(folder === "." ? path : basename(path)));
  const sources = files.map((path) => text2(join(folder, path)));
  if ([...settings, ...sources].join().includes("pytest")) return "pytest";
  if (has("manage.py")) return "django";
  const isFound = (path) => dirname(path) === "." || has(join(folder, dirname(path), "__init__.py")) && isFound(dirname(path));
  const isUnittest = sources.length > 0 && sources.every((source) => source.includes("TestCase")) && files.every(isFound);
  if (!isUnittest) return "pytest";
  return folder === "." || has(`${folder}/__init__.py`) ? "unittest" : `unittest discover -s ${folder}`;
}
function pipArguments(folder) {
  const { has, text: text2, paths } = folder;
  const pyproject = pyprojectOf(folder);
  const isPackage = has("setup.py") || !!pyproject.project || !!pyproject["build-system"];
  const declared = [
    ...Object.keys(pyproject.project?.["optional-dependencies"] ?? {}),
    ...["dev", "test", "tests", "testing"].filter(
      (name) => iniValues(text2("setup.cfg"), "options.extras_require", name).length > 0
    ),
    .../extras_require[\s\S]*/.exec(text2("setup.py"))?.[0].match(/\w+(?=["']\s*:)/g) ?? []
  ];
  const extras = /* @__PURE__ */ new Set([
    ...declared.filter((name) => forTests.test(name)),
    ...toxSetting(folder, "extras")
  ]);
  const requirements = paths.filter((path) => requirementFile.test(path));
  const hasOwnFile = requirements.some((path) => path.includes("test"));
  return [
    ...requirements.filter((path) => !hasOwnFile || !path.includes("dev")).map((path) => `-r ${path}`),
    ...isPackage ? [`-e ${shellWord(extras.size > 0 ? `.[${[...extras].join(",")}]` : ".")}`] : [],
    ...toxSetting(folder, "deps").map((line) => {
      const [, option, file = line] = /^(-[rce]) *(.+)/.exec(line) ?? [];
      return option ? `${option} ${shellWord(file)}` : shellWord(line);
    }),
    ...testGroups(folder).flatMap((name) => requirementsOfGroup(pyproject["dependency-groups"], name)).map(shellWord)
  ];
}
function python(folder) {
  const { has, text: text2, paths } = folder;
  const manifest2 = ["pyproject.toml", "setup.py", "tox.ini", "uv.lock"].find(has) ?? paths.find((path) => requirementFile.test(path));
  if (!manifest2) return void 0;
  const runner = runnerOf(folder);
  const run = runner === "django" ? "python manage.py test" : `python -m ${runner}`;
  const version = versionFileStep("python", has(".python-version") ? folder.pathOf(".python-version") : "");
  const hasTests = paths.some((path) => /(^|\/)test[^/]*\.py$|_test\.py$|(^|\/)tests?\/.*\.py$/.test(path));
  const common = { language: "python", manifest: manifest2, coversSubfolders: hasTests, hasTests };
  if (has("uv.lock")) {
    const lacksPytest = runner === "pytest" && !text2("uv.lock").includes('name = "pytest"');
    const groups = testGroups(folder).map((name) => name === "dev" ? "" : ` --group ${shellWord(name)}`);
    return {
      ...common,
      name: "uv",
      setup: [`uv sync --locked --all-extras${groups.join("")}`],
      tests: [`uv run ${lacksPytest ? "--with pytest " : ""}${run}`],
      steps: { uv: ["- run: pipx install uv"] }
    };
  }
  if (has("poetry.lock")) {
    return {
      ...common,
      name: "Poetry",
      setup: ["POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --all-extras"],
      tests: [`poetry run ${run}`],
      steps: { ...version, poetry: ["- run: pipx install poetry"] }
    };
  }
  const wanted = [.../* @__PURE__ */ new Set([...pipArguments(folder), ...runner === "pytest" ? ["pytest"] : []])];
  return {
    ...common,
    name: "pip",
    setup: [makeEnvironment, ...wanted.length > 0 ? [`.venv/bin/pip install ${wanted.join(" ")}`] : []],
    tests: [`.venv/bin/${run}`],
    steps: version
  };
}

// src/evidence/detect/ci/commands.ts
import { posix as posix2 } from "node:path";

// src/evidence/detect/stacks/node.ts
var manifestSchema = object({
  packageManager: string().optional().catch(void 0),
  scripts: record(string(), string().catch("")).catch({}),
  workspaces: unknown().optional()
});
var lockFiles = {
  pnpm: ["pnpm-lock.yaml"],
  bun: ["bun.lock", "bun.lockb"],
  yarn: ["yarn.lock"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"]
};
var managers = Object.keys(lockFiles);
var inEachWorkspace = {
  npm: "npm test --workspaces --if-present",
  pnpm: "pnpm -r --no-bail test",
  bun: "bun run --filter '*' test",
  yarn: "yarn workspaces run test",
  berry: "yarn workspaces foreach --all run test"
};
function scriptsOf(folder) {
  try {
    return manifestSchema.parse(JSON.parse(folder.text("package.json"))).scripts;
  } catch {
    return {};
  }
}
function testScriptOf(folder) {
  const scripts = scriptsOf(folder);
  const runsTests = (name) => !!scripts[name] && !scripts[name].includes("no test specified");
  return ["test", "test:unit", "test:ci", "tests"].find(runsTests);
}
function node(folder) {
  const { has, text: text2, paths } = folder;
  if (!has("package.json")) return void 0;
  const origin = folder.pathOf("package.json");
  const manifest2 = parseJson(text2("package.json"), manifestSchema, origin, "Correct it.");
  const declared = managers.find((name2) => manifest2.packageManager?.startsWith(`${name2}@`));
  const locked = managers.find((name2) => lockFiles[name2].some(has));
  const name = declared ?? locked ?? (has("pnpm-workspace.yaml") ? "pnpm" : "npm");
  const isLocked = lockFiles[name].some(has);
  const isBerry = name === "yarn" && text2("yarn.lock").includes("__metadata:");
  const isWorkspace = manifest2.workspaces !== void 0 || has("pnpm-workspace.yaml");
  function installCommand() {
    if (name === "npm") return isLocked ? "npm ci" : "npm install --no-package-lock";
    return isLocked ? `${name} install ${isBerry ? "--immutable" : "--frozen-lockfile"}` : `${name} install`;
  }
  function testCommand() {
    const script = testScriptOf(folder);
    if (script) return script === "test" && name !== "bun" ? `${name} test` : `${name} run ${script}`;
    if (isWorkspace && folder.foldersWith(/^package\.json$/).some((member) => scriptsOf(member).test))
      return inEachWorkspace[isBerry ? "berry" : name];
    return name === "bun" && paths.some((path) => /[._](test|spec)\.[jt]sx?$/.test(path)) ? "bun test" : void 0;
  }
  const versionFile = [".nvmrc", ".node-version"].find(has);
  const steps2 = versionFileStep("node", versionFile && folder.pathOf(versionFile));
  const tool = declared && name !== "bun" ? "--force corepack" : name;
  if (name !== "npm") steps2[name] = [`- run: npm install --global ${tool}`];
  const test = testCommand();
  return {
    name: name === "bun" ? "Bun" : name,
    language: "node",
    manifest: "package.json",
    setup: [installCommand()],
    tests: test ? [test] : [],
    steps: steps2,
    coversSubfolders: isWorkspace,
    hasTests: test !== void 0
  };
}

// src/evidence/detect/ci/purpose.ts
var purposes = [
  [/^(vitest|jest|mocha|ava|tap|c8|nyc|node .*--test)( |$)/, "node", "test"],
  [/^(eslint|tsc|oxlint|xo|standard|biome (ci|check|lint)|prettier .*(--check|-c))( |$)/, "node", "lint"],
  [/^prisma generate/, "node", "build"],
  [/^(pip3? install|uv sync|uv pip install|(poetry|pdm|pipenv) (install|sync))( |$)/, "python", "install"],
  [/^(pytest|py\.test|unittest|coverage run|python3? \S*manage\.py test)( |$)/, "python", "test"],
  [/^(tox|nox|hatch (run|test))( |$)/, "python", "test"],
  [/^(flake8|mypy|pyright|pylint|ruff check|(ruff format|black|isort) .*--check\S*)( |$)/, "python", "lint"],
  [/^cargo (test|nextest run)( |$)(?!.*--(no-run|target)\b)/, "rust", "test"],
  [/^cargo (clippy|fmt .*--check)( |$)(?!.*--target\b)/, "rust", "lint"],
  [/^go test( |$)(?!.*-(fuzz|bench|c)\b)/, "go", "test"],
  [/^go vet( |$)/, "go", "lint"],
  [/^(cmake|ctest)( |$)/, "cmake", "test"],
  [/^mvnw? (?!.*(skipTests|test\.skip))(.* )?(test|verify|package|install)( |$)/, "java", "test"],
  [/^gradlew? (?!.*-x test)(.* )?(test|check|build)( |$)/, "java", "test"],
  [/^make (install|deps|dependencies|setup|bootstrap|dev|venv)\b/, "make", "install"],
  [/^make (.* )?(tests?|check|(unit[-_]?tests?|tests?[-_](unit|all|race|ci)))( |$)/, "make", "test"],
  [/^make (.* )?(lint|vet|typecheck)( |$)/, "make", "lint"],
  [/^(make( -j ?\d*)?( all| build| generate)?|configure( .*)?|autogen\.sh|autoreconf .*)$/, "make", "build"],
  [/^(run[-_]?)?tests?\.(sh|bash)( |$)/, "make", "test"],
  [/^cp \S*\.env\S* \S+$/, "make", "build"]
];
var scriptRoles = [
  [
    /lint|type-?check|check[-:]?types|^(test[-:])?types$|^tsc$|^check$|(format|fmt|prettier)[-:]check|check[-:]format/,
    "lint"
  ],
  [/^(t|tests?|specs?|unit|cover(age)?)$|^tests?[-:_]|[-:_]tests?$/, "test"],
  [/^(build|compile|generate|codegen)$|^build[-:](?!docs|site|storybook)/, "build"]
];
var unwanted = /(?<![a-z])(deploy|publish|release:|upload|coveralls|codecov|e2e|playwright|cypress|docker|watch)(?![a-z])|--(fix|write)\b|:fix\b/i;
var managerOptions = "-C -F -w --filter --dir --prefix --cwd --workspace";
var usualInstallFlag = /^--(frozen-lockfile|immutable|no-audit|no-fund|prefer-offline|silent|no-progress)$/;
function packageManagerPurpose({ program, args }) {
  const { operands } = readArguments(args, managerOptions);
  const [first, second] = operands;
  if (first === void 0 ? program === "yarn" : /^(ci|i|install|clean-install)$/.test(first)) {
    const addsPackages = operands.length > 1 || args.some((word) => /^(-g|--global|-v|--version)$/.test(word));
    const isReplaced = args.every((word) => word === first || usualInstallFlag.test(word));
    return addsPackages ? void 0 : { language: "node", role: "install", isReplaced };
  }
  const runAt = operands.findIndex((word) => word === "run" || word === "run-script");
  const script = runAt >= 0 ? operands[runAt + 1] : first === "turbo" ? second : first;
  const role = scriptRoles.find(([pattern]) => pattern.test(script ?? ""))?.[1];
  if (role) return { language: "node", role, script };
  return program === "npm" || !first ? void 0 : purposeOf({ program: first, args: args.slice(args.indexOf(first) + 1) });
}
function purposeOf(invocation) {
  const { program, args } = invocation;
  if (/^(npm|pnpm|yarn|bun)$/.test(program)) return packageManagerPurpose(invocation);
  const words = [program, ...args].join(" ");
  const [, language, role] = purposes.find(([pattern]) => pattern.test(words)) ?? [];
  if (!language || !role) return void 0;
  const isReplaced = /^(cmake|ctest|tox|nox|hatch|pdm|pipenv|uv pip|cargo nextest)\b/.test(words) || language === "make" && role === "install";
  return { language, role, isReplaced };
}

// src/evidence/detect/ci/commands.ts
var idleVariable = /COLOR|VERSION$|^(PATH|HOME|TERM|HUSKY|CARGO_INCREMENTAL|RUST_BACKTRACE)$/;
var needsMore = /[$`\n]|\bsudo\b|--shard\b|\s~\//;
function piecesOf(node2, script) {
  const source = script.slice(node2.pos, node2.end);
  if (node2.type === "Script") return node2.commands.flatMap((inner) => piecesOf(inner, script));
  if (node2.type === "Statement" && !node2.background) return piecesOf(node2.command, script);
  if (node2.type === "AndOr" && !node2.operators.includes("||"))
    return node2.commands.flatMap((inner) => piecesOf(inner, script));
  return [node2.type === "Command" && node2.redirects.length === 0 ? { source, command: node2 } : { source }];
}
function purposesIn(source) {
  try {
    return invocationsIn(source).flatMap((invocation) => purposeOf(invocation) ?? []);
  } catch (error) {
    if (error instanceof ShellSyntaxError) return [];
    throw error;
  }
}
function enter(folder, path) {
  if (folder === void 0 || path === void 0 || /^[/~-]|\$/.test(path)) return void 0;
  const joined = posix2.join(folder, path).replace(/\/$/, "");
  return joined.split("/")[0] === ".." ? void 0 : joined;
}
function commandsOf(step, root) {
  const script = step.script ?? "";
  const env = { ...step.env };
  let folder = enter(".", step.folder);
  const found = [];
  for (const { source, command } of piecesOf(parse2(script), script)) {
    const words = [...command?.prefix ?? [], command?.name ?? [], ...command?.args ?? []].flat();
    const line = words.map(({ pos, end }) => script.slice(pos, end)).join(" ");
    const [program, first] = [command?.name?.value, command?.args[0]];
    if (program === "cd" || program === "pushd" || program === "popd")
      folder = enter(folder, first?.type === "Word" ? first.value : void 0);
    for (const word of program === "export" ? command?.args ?? [] : [])
      if (word.type === "Assignment" && word.value.type === "Word") env[word.name] = word.value.value;
    const isInCheckout = folder === "." || root.has(`${folder}/`);
    const variables = Object.entries(env).filter(
      ([name, value]) => /^[a-z_]\w*$/i.test(name) && !idleVariable.test(name) && !/^\/|[$\n]/.test(value)
    ).map(([name, value]) => `${name}=${shellWord(value)} `);
    for (const purpose2 of purposesIn(source)) {
      const body = purpose2.script && scriptsOf(root.inside(folder ?? "."))[purpose2.script] || "";
      const isUnwanted = purpose2.role !== "install" && [source, body].some((text2) => unwanted.test(text2));
      if (isUnwanted || findHardStop(source) || body && findHardStop(body)) continue;
      found.push({
        ...purpose2,
        text: (purpose2.role === "install" ? "" : variables.join("")) + line,
        folder: folder ?? ".",
        standsAlone: step.isCertain && !!command && isInCheckout && !needsMore.test(line)
      });
    }
  }
  return found;
}

// src/evidence/detect/ci/jobs.ts
var import_yaml = __toESM(require_dist(), 1);
import { posix as posix3 } from "node:path";

// src/evidence/detect/ci/expression.ts
var token = /'(?:[^']|'')*'|[\w.*-]+|[=!]=|&&|\|\||\S/g;
var literals = /* @__PURE__ */ new Map([
  ["true", true],
  ["false", false],
  ["null", null]
]);
var textOf = (value) => String(value ?? "");
var lower = (value) => textOf(value).toLowerCase();
function call(name, args) {
  if (args.includes(void 0)) return void 0;
  const [first, second] = args;
  if (name === "always" || name === "success") return true;
  if (name === "failure" || name === "cancelled") return false;
  if (name === "contains") return lower(first).includes(lower(second));
  if (name === "startswith") return lower(first).startsWith(lower(second));
  if (name === "endswith") return lower(first).endsWith(lower(second));
  if (name === "format") return textOf(first).replace(/\{(\d+)\}/g, (_, at) => textOf(args[Number(at) + 1]));
  return void 0;
}
function evaluate(source, lookup) {
  const tokens = source.match(token) ?? [];
  const takes = (word) => tokens[0] === word && tokens.shift() !== void 0;
  function operand() {
    if (takes("!")) {
      const value2 = operand();
      return value2 === void 0 ? void 0 : !value2;
    }
    if (takes("(")) {
      const value2 = either();
      return takes(")") ? value2 : void 0;
    }
    const word = tokens.shift() ?? "";
    if (word.startsWith("'")) return word.slice(1, -1).replaceAll("''", "'");
    if (/^-?\d/.test(word)) return Number(word);
    if (!takes("(")) return literals.has(word) ? literals.get(word) : lookup(word);
    const args = [];
    while (tokens.length > 0 && !takes(")")) if (!takes(",")) args.push(either());
    return call(word.toLowerCase(), args);
  }
  function comparison() {
    const left = operand();
    const operator = ["==", "!="].find(takes);
    if (!operator) return left;
    const right = operand();
    if (left === void 0 || right === void 0) return void 0;
    return (!left && !right || lower(left) === lower(right)) === (operator === "==");
  }
  function both() {
    const left = comparison();
    if (!takes("&&")) return left;
    const right = both();
    if (left === void 0) return right === false ? false : void 0;
    return left && right;
  }
  function either() {
    const left = both();
    if (!takes("||")) return left;
    const right = either();
    if (left === void 0) return right === true ? true : void 0;
    return left || right;
  }
  const value = either();
  return tokens.length === 0 ? value : void 0;
}
var unresolved = "$UNRESOLVED";
function fillIn(text2, lookup) {
  return text2.replace(/\$\{\{(.*?)\}\}/gs, (_, source) => {
    const value = evaluate(source, lookup);
    return value === void 0 ? unresolved : textOf(value);
  });
}
function holds(condition, lookup) {
  const value = evaluate(condition.trim().replace(/^\$\{\{(.*)\}\}$/s, "$1"), lookup);
  return value === void 0 ? void 0 : Boolean(value);
}

// src/evidence/detect/ci/matrix.ts
var rows = array(record(string(), unknown())).catch([]);
var matrixSchema = looseObject({ include: rows, exclude: rows });
var maxRows = 256;
var partOfTests = /shard|chunk|partition|split|group|suite|package|pkg|project|workspace|crate|module|service|^apps?$|dir|folder|path|^(tests?|task|script|command|cmd)$/i;
var isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
function matrixRows(matrix) {
  const parsed = matrixSchema.safeParse(matrix ?? {}).data;
  if (!parsed) return void 0;
  const { include, exclude, ...axes } = parsed;
  let product = Object.keys(axes).length > 0 || include.length === 0 ? [{}] : [];
  for (const [key, values] of Object.entries(axes)) {
    const choices = Array.isArray(values) ? values : [void 0];
    product = product.flatMap((row) => choices.map((value) => ({ ...row, [key]: value }))).slice(0, maxRows);
  }
  const kept = product.filter(
    (row) => !exclude.some((entry) => Object.keys(entry).every((key) => isSame(entry[key], row[key])))
  );
  const added = include.filter((entry) => {
    const fits = (row) => Object.keys(entry).every((key) => !(key in axes) || isSame(entry[key], row[key]));
    const matching = kept.filter(fits);
    for (const row of matching) Object.assign(row, entry);
    return matching.length === 0;
  });
  return [...kept, ...added];
}
var unreleased = /^(beta|nightly|canary|tip|pypy|graalpy)|-(dev|ea|rc|alpha|beta|nightly)\b/;
function usualFirst(all) {
  const rank = (row) => {
    const values = Object.values(row).filter((value) => typeof value === "string");
    return values.some((value) => unreleased.test(value)) ? 2 : values.includes("stable") ? 0 : 1;
  };
  return all.toSorted((a, b) => rank(a) - rank(b));
}
function matrixValue(all, row, path) {
  const read2 = (from) => path.reduce((value2, key) => {
    if (value2 === void 0) return void 0;
    return value2 && typeof value2 === "object" && key in value2 ? value2[key] : null;
  }, from);
  const value = read2(row);
  if (path.some((key) => partOfTests.test(key)) && all.some((other) => !isSame(read2(other), value)))
    return void 0;
  const isPlain = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
  return isPlain || value === null ? value : void 0;
}

// src/evidence/detect/ci/jobs.ts
var scalar = union([string(), number(), boolean()]).transform(String);
var text = scalar.optional().catch(void 0);
var table = record(string(), scalar.catch("")).catch({});
var defaults = object({ run: object({ "working-directory": text }) }).optional().catch(void 0);
var shared = { if: text, uses: text, with: table, env: table, "continue-on-error": text };
var steps = array(object({ ...shared, run: text, shell: text, "working-directory": text })).catch([]);
var inputs = record(string(), object({ default: text }).catch({})).catch({});
var jobSchema = object({
  ...shared,
  steps,
  defaults,
  "runs-on": unknown().optional(),
  strategy: object({ matrix: unknown().optional() }).optional().catch(void 0),
  services: unknown().optional(),
  environment: unknown().optional()
});
var triggers = union([
  string().transform((name) => ({ [name]: null })),
  array(string()).transform((names2) => Object.fromEntries(names2.map((name) => [name, null]))),
  record(string(), looseObject({ inputs }).nullable().catch(null))
]);
var workflowSchema = object({
  on: triggers,
  env: table,
  defaults,
  jobs: record(string(), jobSchema)
});
var actionSchema = object({ inputs, runs: object({ steps }) });
var special = /(?<![a-z])(deploy|publish|release|preview|pages|docs?|docker|e2e|nightly|canary|beta|bench(marks?)?|fuzz|miri|msrv|min(imal|imum)?|cross|wasm|codeql|vibe)(?![a-z])/i;
var maxNesting = 3;
function read(root, path, schema) {
  const document = (0, import_yaml.parseDocument)(root.text(path), { customTags: (tags) => tags.filter(isNotNumber) });
  try {
    return document.errors.length > 0 ? void 0 : schema.safeParse(document.toJS()).data;
  } catch {
    return void 0;
  }
}
function isNotNumber(tag) {
  return !/(int|float)$/.test(typeof tag === "string" ? tag : tag.tag);
}
function filledIn(values, lookup) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fillIn(value, lookup)]));
}
function withContext(outer, context, values) {
  return (name) => {
    if (!name.startsWith(`${context}.`)) return outer(name);
    const value = values[name.slice(context.length + 1)] ?? outer(name);
    if (context === "inputs" && value === "false") return false;
    return String(value).includes(unresolved) ? void 0 : value;
  };
}
function withInputs(outer, declared, given) {
  const usual = Object.entries(declared).map(([name, input]) => [name, fillIn(input.default ?? "", outer)]);
  return withContext(outer, "inputs", { ...Object.fromEntries(usual), ...filledIn(given, outer) });
}
function onRunner(event) {
  const known = /* @__PURE__ */ new Map([
    ["runner.os", "Linux"],
    ["github.event_name", event]
  ]);
  return (name) => name.endsWith(".outputs.cache-hit") ? "" : known.get(name);
}
function ciJobs(root) {
  const paths = root.paths.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path));
  return paths.flatMap((path) => {
    const on = read(root, path, workflowSchema)?.on ?? {};
    const isForTags = !!on.push && "tags" in on.push && !("branches" in on.push);
    const event = ["pull_request", "merge_group", ...isForTags ? [] : ["push"]].find((name) => name in on);
    return event && !special.test(posix3.basename(path)) ? jobsIn(root, path, onRunner(event), {}, 0) : [];
  });
}
function jobsIn(root, path, outer, given, depth) {
  const workflow = read(root, path, workflowSchema);
  if (!workflow || depth > maxNesting) return [];
  const called = withInputs(outer, workflow.on.workflow_call?.inputs ?? {}, given);
  return Object.entries(workflow.jobs).flatMap(([id, job]) => {
    if (special.test(id) || job.services || job.environment) return [];
    const rows2 = matrixRows(job.strategy?.matrix);
    const lookups = rows2 && usualFirst(rows2).map(
      (row) => (name) => name.startsWith("matrix.") ? matrixValue(rows2, row, name.split(".").slice(1)) : called(name)
    );
    const lookup = (lookups ?? [called]).find(
      (candidate) => !/windows|macos/i.test(fillIn(JSON.stringify(job["runs-on"] ?? ""), candidate)) && holds(job["continue-on-error"] ?? "false", candidate) !== true
    );
    if (!lookup || holds(job.if ?? "true", lookup) === false) return [];
    if (job.uses)
      return jobsIn(root, posix3.normalize(job.uses), outer, filledIn(job.with, lookup), depth + 1);
    const folder = (job.defaults ?? workflow.defaults)?.run["working-directory"] ?? ".";
    const env = filledIn({ ...workflow.env, ...job.env }, lookup);
    return {
      workflow: path,
      steps: job.steps.flatMap((step) => stepsOf(root, step, { lookup, env, folder }, 0))
    };
  });
}
function stepsOf(root, step, around, depth) {
  const env = { ...around.env, ...filledIn(step.env, withContext(around.lookup, "env", around.env)) };
  const lookup = withContext(around.lookup, "env", env);
  const runs = holds(step.if ?? "true", lookup);
  if (runs === false || holds(step["continue-on-error"] ?? "false", lookup)) return [];
  if (step.shell && !/^(ba)?sh\b/.test(step.shell)) return [];
  const isCertain = runs === true;
  if (step.uses?.startsWith("./") && depth < maxNesting) {
    const file = ["yml", "yaml"].map((end) => posix3.join(step.uses ?? "", `action.${end}`)).find(root.has);
    const action2 = file ? read(root, file, actionSchema) : void 0;
    const inner = { lookup: withInputs(lookup, action2?.inputs ?? {}, step.with), env, folder: "." };
    return (action2?.runs.steps ?? []).flatMap((own) => stepsOf(root, own, inner, depth + 1)).map((own) => ({ ...own, isCertain: own.isCertain && isCertain }));
  }
  const [action, version] = step.uses?.split("@") ?? [];
  const directory = (step["working-directory"] ?? around.folder).replace(
    /^\$\{\{ *github\.workspace *\}\}/,
    "."
  );
  return [
    {
      action,
      version,
      inputs: filledIn(step.with, lookup),
      script: step.run && fillIn(step.run, lookup),
      folder: fillIn(directory, lookup),
      env,
      isCertain
    }
  ];
}

// src/evidence/detect/ci/toolchain.ts
var plainValue = /^[\w./*^~<>= -]+$/;
var oldestNode = 20;
function setupStep(tool, { inputs: inputs2 }) {
  const key = [`${tool}-version`, `${tool}-version-file`].find((name) => plainValue.test(inputs2[name] ?? ""));
  const value = key && inputs2[key];
  if (!key || !value) return void 0;
  if (key === "node-version" && Number(/^v?(\d+)/.exec(value)?.[1]) < oldestNode) return void 0;
  const distribution = /^[\w-]+$/.exec(inputs2.distribution ?? "")?.[0] ?? "temurin";
  return actionStep(setupActions[tool], {
    [key]: value,
    ...tool === "java" && { distribution },
    ...tool === "go" && { cache: "false" }
  });
}
function rustStep({ action, version, inputs: inputs2 }) {
  const name = inputs2.toolchain ?? (action === "dtolnay/rust-toolchain" ? version : void 0) ?? "";
  if (!/^(stable|beta|nightly[\d-]*|\d+\.[\d.]+)$/.test(name)) return void 0;
  return [`- run: rustup toolchain install ${name} --component clippy,rustfmt && rustup default ${name}`];
}
function toolchainOf(steps2) {
  const found = {};
  const add = (tool, lines) => {
    if (lines) found[tool] ??= lines;
  };
  for (const step of steps2) {
    const { action = "", inputs: inputs2 } = step;
    for (const tool2 of ["node", "python", "go", "java"])
      if (action === `actions/setup-${tool2}`) add(tool2, setupStep(tool2, step));
    if (/\/(rust-toolchain|setup-rust-toolchain)$|^actions-rs\/toolchain$/.test(action))
      add("rust", rustStep(step));
    const [tool, version = ""] = action === "pnpm/action-setup" ? ["pnpm", inputs2.version] : ["bun", inputs2["bun-version"]];
    if (/^\d[\w.]*$/.test(version)) add(tool, [`- run: npm install --global ${tool}@${version}`]);
    if (action === "astral-sh/setup-uv") add("uv", ["- run: pipx install uv"]);
  }
  return found;
}

// src/evidence/detect/ci/read-ci.ts
var inOwnEnvironment = /(^|\s)(uvx?|poetry) /;
var pipInstall = /\bpip3? install /;
function usable(all) {
  const isCheck = ({ role }) => role === "test" || role === "lint";
  const commands = all.slice(0, all.findLastIndex(isCheck) + 1);
  const lost = /* @__PURE__ */ new Set();
  for (const { language, role, standsAlone, isReplaced } of commands) {
    if (standsAlone && !isReplaced || role === "lint" || language === "node" && role === "install")
      continue;
    lost.add(language);
    if (role === "install") lost.add("make");
  }
  if (lost.has("cmake")) lost.add("make");
  const installsPython = commands.some(({ language, role }) => language === "python" && role === "install");
  const kept = commands.filter(
    ({ language, standsAlone, isReplaced, text: text2 }) => standsAlone && !isReplaced && !lost.has(language) && (language !== "python" || installsPython || inOwnEnvironment.test(text2))
  );
  return kept.some(isCheck) ? kept : [];
}
function runnable(commands) {
  const install = commands.find(({ text: text2 }) => pipInstall.test(text2));
  const placed = commands.map((command) => {
    const isActivated = install && (command.language === "python" || command.language === "make");
    const text2 = inFolder(command.folder, command.text);
    return { ...command, text: isActivated ? `. .venv/bin/activate && ${text2}` : text2 };
  });
  return install ? [{ ...install, text: makeEnvironment }, ...placed] : placed;
}
function cmakeOptionsOf(commands) {
  const first = commands.find(({ language, text: text2 }) => language === "cmake" && text2.includes(" -D"));
  const options = first?.text.split(" ").filter((word) => /^-D\w+=[\w.]+$/.test(word)) ?? [];
  return options.filter((option) => !/COMPILER|LAUNCHER|VALGRIND|SANITIZ|COVERAGE|TIDY/i.test(option));
}
function readCi(root) {
  const jobs = ciJobs(root).map((job) => ({
    ...job,
    commands: job.steps.flatMap((step) => commandsOf(step, root))
  }));
  const testing = jobs.filter(({ commands }) => commands.some(({ role }) => role === "test"));
  return {
    commands: jobs.flatMap(
      ({ workflow, commands }) => runnable(usable(commands)).map((command) => ({ ...command, workflow }))
    ),
    steps: toolchainOf(testing.flatMap(({ steps: steps2 }) => steps2)),
    cmakeOptions: cmakeOptionsOf(testing.flatMap(({ commands }) => commands))
  };
}

// src/evidence/detect/stacks/compiled.ts
function cargo({ has, text: text2 }) {
  if (!has("Cargo.toml")) return void 0;
  const isWorkspace = /^\[workspace[\].]/m.test(text2("Cargo.toml"));
  const isPinned = ["rust-toolchain.toml", "rust-toolchain"].some(has);
  return {
    name: "Cargo",
    language: "rust",
    manifest: "Cargo.toml",
    setup: ["cargo fetch"],
    tests: [isWorkspace ? "cargo test --workspace" : "cargo test"],
    steps: isPinned ? { rust: ["- run: rustup toolchain install"] } : {},
    coversSubfolders: isWorkspace,
    hasTests: true
  };
}
function go(folder) {
  if (!folder.has("go.mod")) return void 0;
  return {
    name: "Go",
    language: "go",
    manifest: "go.mod",
    setup: ["go mod download"],
    tests: ["go test ./..."],
    steps: versionFileStep("go", folder.pathOf("go.mod")),
    // `./...` stops at the next go.mod.
    coversSubfolders: false,
    hasTests: folder.paths.some((path) => path.endsWith("_test.go"))
  };
}
function cmake({ has, text: text2, paths }, options) {
  if (!has("CMakeLists.txt") || !/\bproject\s*\(/i.test(text2("CMakeLists.txt"))) return void 0;
  const lists2 = paths.filter((path) => /(^|\/)CMakeLists\.txt$/.test(path)).map(text2);
  if (!/\b(enable_testing\s*\(|include\s*\(\s*CTest)/i.test(lists2.join("\n"))) return void 0;
  const offByDefault = /^\s*option\s*\(\s*(\w+)\s+"[^"]*"\s*(?:OFF\s*)?\)/gim;
  const switches = [...text2("CMakeLists.txt").matchAll(offByDefault)].map(([, name = ""]) => name).filter(
    (name) => /(^|_)TEST(S|ING)?$/i.test(name) && !/DISABLE|SKIP|(^|_)NO_|FUZZ|BENCH|CUDA/i.test(name)
  ).map((name) => `-D${name}=ON`);
  const build = has("build/") || has("build") ? "cmake-build" : "build";
  const steps2 = [
    ["cmake -S . -B", build, .../* @__PURE__ */ new Set([...options, ...switches])].join(" "),
    `cmake --build ${build} --parallel 4`,
    `ctest --test-dir ${build} --output-on-failure --no-tests=error`
  ];
  return {
    name: "CMake",
    language: "cmake",
    manifest: "CMakeLists.txt",
    setup: [],
    tests: [steps2.join(" && ")],
    steps: {},
    coversSubfolders: true,
    hasTests: true
  };
}
function java({ has, paths }) {
  const gradleFiles = ["build.gradle.kts", "build.gradle", "settings.gradle.kts", "settings.gradle"];
  const manifest2 = ["pom.xml", ...gradleFiles].find(has);
  if (!manifest2) return void 0;
  const isMaven = manifest2 === "pom.xml";
  const maven = `${has("mvnw") ? "./mvnw" : "mvn"} --batch-mode test`;
  return {
    name: isMaven ? "Maven" : "Gradle",
    language: "java",
    manifest: manifest2,
    setup: [],
    tests: [isMaven ? maven : `${has("gradlew") ? "./gradlew" : "gradle"} test`],
    steps: {},
    reports: [isMaven ? "**/target/surefire-reports/TEST-*.xml" : "**/build/test-results/**/TEST-*.xml"],
    coversSubfolders: true,
    hasTests: paths.some((path) => /(^|\/)src\/\w*[tT]est\//.test(path))
  };
}
function make({ has, text: text2 }) {
  const manifest2 = ["GNUmakefile", "makefile", "Makefile"].find(has);
  const rules = manifest2 ? text2(manifest2) : "";
  const target = ["test", "check"].find((name) => new RegExp(`^${name} *:(?!=)`, "m").test(rules));
  if (!manifest2 || !target) return void 0;
  return {
    name: "Make",
    language: "make",
    manifest: manifest2,
    setup: [],
    tests: [`make ${target}`],
    steps: {},
    coversSubfolders: true,
    hasTests: true
  };
}

// src/evidence/detect/stacks/find-stacks.ts
var manifest = /^(package\.json|pyproject\.toml|setup\.py|tox\.ini|requirements\.txt|Cargo\.toml|go\.mod|CMakeLists\.txt|pom\.xml|(build|settings)\.gradle(\.kts)?)$/;
var notOwn = /(^|\/)([._][^/]*|node_modules|vendor|third[-_]?party|extern(al)?|deps|docs?|(examples?|samples?|demos?|templates?|fixtures?|bench(es|marks?)?|fuzz(ing)?|playgrounds?|e2e|tests?)([-_][^/]*)?|testdata)(\/|$)/i;
function isWithinFolder(path, folder) {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}
function findStacks(root, cmakeOptions) {
  const finders = [node, python, cargo, go, (folder) => cmake(folder, cmakeOptions), java];
  const found = finders.flatMap((find) => {
    const stack = find(root);
    return stack ? { ...stack, folder: "." } : [];
  });
  for (const folder of root.foldersWith(manifest).filter(({ path }) => !notOwn.test(path))) {
    for (const find of finders) {
      const stack = ifReadable(() => find(folder));
      const isCovered = found.some(
        (outer) => outer.language === stack?.language && outer.coversSubfolders && isWithinFolder(folder.path, outer.folder)
      );
      if (stack?.hasTests && !isCovered) found.push({ ...stack, folder: folder.path });
    }
  }
  if (found.some(({ hasTests }) => hasTests))
    return found.map((stack) => stack.hasTests ? stack : { ...stack, tests: [] });
  const fallback = found.every(({ tests }) => tests.length === 0) && make(root);
  return fallback ? [...found, { ...fallback, folder: "." }] : found;
}
function ifReadable(find) {
  try {
    return find();
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}

// src/evidence/detect/detect.ts
var distinct = (values) => [...new Set(values)];
function ownerOf(command, stacks) {
  return stacks.findLast(
    ({ language, folder }) => language === command.language && isWithinFolder(command.folder, folder)
  );
}
function isAbout(command, stack, stacks) {
  if (command.language === "make") return isWithinFolder(stack.folder, command.folder);
  const namesFolder = stack.folder !== "." && command.text.split(/[\s=]+(?:\.\/)?/).some((word) => isWithinFolder(word, stack.folder));
  return command.language === stack.language && (namesFolder || ownerOf(command, stacks) === stack);
}
function detect(root) {
  const ci = readCi(root);
  const stacks = findStacks(root, ci.cmakeOptions);
  const has = (stack, role) => ci.commands.some((command) => command.role === role && isAbout(command, stack, stacks));
  const untested = stacks.filter((stack) => stack.tests.length > 0 && !has(stack, "test"));
  const uninstalled = stacks.filter(
    (stack) => untested.includes(stack) && stack.language === "python" || !has(stack, "install") && (stack.tests.length > 0 || stack.language !== "python")
  );
  const placed = (stack, commands) => commands.map((command) => inFolder(stack.folder, command));
  const orphans = ci.commands.filter((command) => command.language === "node" && !ownerOf(command, stacks));
  const taken = ci.commands.filter((command) => !orphans.includes(command));
  const texts = (isSetup) => taken.filter(({ role }) => role === "install" === isSetup).map(({ text: text2 }) => text2);
  if (stacks.length === 0 && taken.length === 0) return void 0;
  const steps2 = {};
  for (const own of [{ node: [] }, ...stacks.toReversed().map((stack) => stack.steps), ci.steps])
    Object.assign(steps2, own);
  const manifests = (taken.length > 0 ? untested : stacks).map((it) => posix4.join(it.folder, it.manifest));
  return {
    name: distinct(stacks.map(({ name }) => name)).join(" and ") || "a CI workflow",
    source: distinct([...taken.map(({ workflow }) => workflow), ...manifests]).join(", "),
    setup: distinct([...uninstalled.flatMap((stack) => placed(stack, stack.setup)), ...texts(true)]),
    verify: distinct([...texts(false), ...untested.flatMap((stack) => placed(stack, stack.tests))]),
    linters: taken.filter(({ role }) => role === "lint").map(({ text: text2 }) => text2),
    runsTests: untested.length > 0 || taken.some(({ role }) => role === "test"),
    reports: distinct(stacks.flatMap(({ reports = [] }) => reports)),
    steps: Object.values(steps2).flat()
  };
}
async function detectInCommit(project, commit) {
  const root = await folderOfCommit(project, commit);
  const found = ifReadable(() => detect(root));
  const { setup = [], verify = [], linters = [], runsTests = false, source = "", reports = [] } = found ?? {};
  return { setup, verify, linters, runsTests, source, reports };
}

export {
  detect,
  detectInCommit
};
