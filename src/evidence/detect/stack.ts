import { basename, dirname, join } from "node:path";
import * as z from "zod";
import { parseJson } from "../../files/files.ts";
import type { Folder } from "./folder.ts";

/** How a project is built and tested. Its commands install nothing outside the checkout and its home. */
export interface Stack {
  name: string;
  setup: string[];
  tests: string[];
  /** Lines of workflow steps, for what GitHub's Ubuntu runner lacks. */
  steps: string[];
}

const manifestSchema = z.object({
  packageManager: z.string().optional(),
  scripts: z.object({ test: z.string().optional() }).optional(),
});

function versionSteps(action: string, input: string, file: string | undefined): string[] {
  return file ? [`- uses: ${action}`, "  with:", `    ${input}: ${file}`] : [];
}

function node({ has, text }: Folder): Stack | undefined {
  const manifest = has("package.json") && parseJson(text("package.json"), manifestSchema, "package.json");
  if (!manifest) return undefined;
  const declared = /^(npm|pnpm|yarn)@/.exec(manifest.packageManager ?? "")?.[1];
  const name = declared ?? (has("pnpm-lock.yaml") ? "pnpm" : has("yarn.lock") ? "yarn" : "npm");
  const script = manifest.scripts?.test;
  // `npm init` writes a script that only fails.
  const tests = script && !script.includes("no test specified") ? [`${name} test`] : [];
  const steps = versionSteps(
    "actions/setup-node@v6",
    "node-version-file",
    [".nvmrc", ".node-version"].find(has),
  );
  if (name === "npm") {
    const isLocked = has("package-lock.json") || has("npm-shrinkwrap.json");
    return { name, setup: [isLocked ? "npm ci" : "npm install --no-package-lock"], tests, steps };
  }
  const frozen =
    text("yarn.lock").includes("__metadata:") && name === "yarn" ? "--immutable" : "--frozen-lockfile";
  const isLocked = has(name === "yarn" ? "yarn.lock" : "pnpm-lock.yaml");
  // Corepack brings the declared version. Its commands replace the runner's own yarn, hence --force.
  steps.push(`- run: npm install --global ${declared ? "--force corepack" : name}`);
  return { name, setup: [isLocked ? `${name} install ${frozen}` : `${name} install`], tests, steps };
}

const requirementFiles = ["requirements.txt", "requirements-dev.txt", "requirements-test.txt"];

/** The arguments of `python -m` that run the tests. Pytest runs either kind, but has to be installed. */
function pythonRunner(project: Folder): string {
  const { has, text } = project;
  const settings = ["pyproject.toml", "setup.cfg", "tox.ini", "pytest.ini", ...requirementFiles];
  const folder = ["tests", "test"].find((name) => has(`${name}/`)) ?? ".";
  const files = project
    .inside(folder)
    .paths.filter((path) => /^test.*\.py$/.test(folder === "." ? path : basename(path)));
  const sources = files.map((path) => text(join(folder, path)));
  // Unittest silently passes over a subfolder that is no package.
  const isFound = (path: string): boolean =>
    dirname(path) === "." || (has(join(folder, dirname(path), "__init__.py")) && isFound(dirname(path)));
  const isUnittest =
    sources.length > 0 && sources.every((source) => source.includes("TestCase")) && files.every(isFound);
  if (!isUnittest || [...settings.map(text), ...sources].join().includes("pytest")) return "pytest";
  return folder === "." || has(`${folder}/__init__.py`) ? "unittest" : `unittest discover -s ${folder}`;
}

function uv(folder: Folder): Stack | undefined {
  if (!folder.has("uv.lock")) return undefined;
  const runner = pythonRunner(folder);
  const lacksPytest = runner === "pytest" && !folder.text("uv.lock").includes('name = "pytest"');
  return {
    name: "uv",
    setup: ["uv sync --locked --all-extras"],
    tests: [`uv run ${lacksPytest ? "--with pytest " : ""}python -m ${runner}`],
    steps: ["- run: pipx install uv"],
  };
}

function pip(folder: Folder): Stack | undefined {
  const { has, text } = folder;
  if (!["pyproject.toml", "setup.py", ...requirementFiles].some(has)) return undefined;
  const runner = pythonRunner(folder);
  const isPackage = has("setup.py") || /^\[(project|build-system)\]/m.test(text("pyproject.toml"));
  const optional = /^\[project\.optional-dependencies\](?:\r?\n(?!\[).*)*/m.exec(text("pyproject.toml"))?.[0];
  const extras = optional?.match(/^(?:dev|tests?|testing)(?= *=)/gm)?.join(",");
  const wanted = [
    ...requirementFiles.filter(has).map((name) => `-r ${name}`),
    ...(isPackage ? [extras ? `-e '.[${extras}]'` : "-e ."] : []),
    ...(runner === "pytest" ? ["pytest"] : []),
  ];
  return {
    name: "pip",
    setup: [
      "python3 -m venv .venv",
      ...(wanted.length > 0 ? [`.venv/bin/pip install ${wanted.join(" ")}`] : []),
    ],
    tests: [`.venv/bin/python -m ${runner}`],
    steps: versionSteps("actions/setup-python@v6", "python-version-file", [".python-version"].find(has)),
  };
}

function cargo({ has }: Folder): Stack | undefined {
  if (!has("Cargo.toml")) return undefined;
  const steps = ["rust-toolchain.toml", "rust-toolchain"].some(has)
    ? ["- run: rustup toolchain install"]
    : [];
  return { name: "Cargo", setup: ["cargo fetch"], tests: ["cargo test"], steps };
}

function go({ has }: Folder): Stack | undefined {
  if (!has("go.mod")) return undefined;
  const steps = [...versionSteps("actions/setup-go@v6", "go-version-file", "go.mod"), "    cache: false"];
  return { name: "Go", setup: ["go mod download"], tests: ["go test ./..."], steps };
}

function make({ text }: Folder): Stack | undefined {
  const rules = ["GNUmakefile", "Makefile", "makefile"].map(text).join("\n");
  const target = ["test", "check"].find((name) => new RegExp(`^${name} *:(?!=)`, "m").test(rules));
  return target ? { name: "Make", setup: [], tests: [`make ${target}`], steps: [] } : undefined;
}

/** Every stack at the root. Make counts only where no other has tests, since it usually wraps them. */
export function detectStack(folder: Folder): Stack | undefined {
  const languages = [node(folder), uv(folder) ?? pip(folder), cargo(folder), go(folder)];
  const hasTests = languages.some((stack) => stack?.tests.length);
  const found = [...languages, hasTests ? undefined : make(folder)].filter((stack) => stack !== undefined);
  if (found.length === 0) return undefined;
  return {
    name: found.map(({ name }) => name).join(" and "),
    setup: found.flatMap(({ setup }) => setup),
    tests: found.flatMap(({ tests }) => tests),
    steps: found.flatMap(({ steps }) => steps),
  };
}
