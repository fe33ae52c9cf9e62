import { posix } from "node:path";
import { parse } from "smol-toml";
import * as z from "zod";
import type { Folder } from "../folder.ts";
import { type Stack, shellWord, versionFileStep } from "./stack.ts";

const { basename, dirname, join } = posix;

const names = z.array(z.unknown()).catch([]);
const lists = z.record(z.string(), names).catch({});
const toxBase = z.object({ deps: names, extras: names, dependency_groups: names });
const pyprojectSchema = z.object({
  project: z.object({ "optional-dependencies": lists }).optional().catch(undefined),
  "build-system": z.unknown().optional(),
  "dependency-groups": lists,
  tool: z
    .object({ tox: z.object({ env_run_base: toxBase }) })
    .optional()
    .catch(undefined),
});
type Pyproject = z.infer<typeof pyprojectSchema>;

const forTests = /^(dev|tests?|testing)$/;
const purpose = "(dev|development|tests?|testing)";
const requirementFile = new RegExp(
  `^((${purpose}[-_])?requirements([-_]${purpose})?|requirements/(base|${purpose})|tests?/requirements)\\.txt$`,
);
export const makeEnvironment = "python3 -m venv .venv";

const strings = (values: readonly unknown[] = []): string[] => values.filter((it) => typeof it === "string");

function pyprojectOf({ text }: Folder): Pyproject {
  try {
    return pyprojectSchema.parse(parse(text("pyproject.toml")));
  } catch {
    // The installer will say what is wrong with it.
    return pyprojectSchema.parse({});
  }
}

/** The lines of one key of an INI file. */
function iniValues(text: string, section: string, key: string): string[] {
  const body = text.split(/^(?=\[)/m).find((part) => part.startsWith(`[${section}]`)) ?? "";
  const value = new RegExp(String.raw`^${key} *=(.*(?:\n(?:[ \t].*|#.*)?$)*)`, "m").exec(body)?.[1] ?? "";
  return value.split("\n").flatMap((line) => line.replace(/(^|\s)#.*/, "").trim() || []);
}

/**
 * What tox would install for the tests. Tox itself is not run: it needs an interpreter for each of
 * its environments, and hides the variables through which tests are read one by one.
 */
function toxSetting(folder: Folder, key: keyof z.infer<typeof toxBase>): string[] {
  const lines = ["tox.ini", "setup.cfg"].flatMap((name) => iniValues(folder.text(name), "testenv", key));
  return [...lines, ...strings(pyprojectOf(folder).tool?.tox.env_run_base[key])]
    .map((line) => line.replace(/\{tox_?(inidir|root)\}\//, ""))
    .filter((line) => !/^[\w!,{}.-]+ *:\s|[{}]/.test(line))
    .flatMap((line) => (key === "deps" ? line : line.split(/\s*,\s*/)));
}

function testGroups(folder: Folder): string[] {
  const groups = Object.keys(pyprojectOf(folder)["dependency-groups"]);
  const named = toxSetting(folder, "dependency_groups");
  const own = groups.filter((name) => named.includes(name) || /^test(s|ing)?$/.test(name));
  return own.length > 0 ? own : groups.filter((name) => name === "dev");
}

function requirementsOfGroup(groups: Pyproject["dependency-groups"], name: string, depth = 0): string[] {
  return (groups[name] ?? []).flatMap((entry) => {
    if (typeof entry === "string") return entry;
    const included = z.object({ "include-group": z.string() }).safeParse(entry).data?.["include-group"];
    return included && depth < 8 ? requirementsOfGroup(groups, included, depth + 1) : [];
  });
}

/** The arguments of `python -m` that run the tests. Pytest runs either kind, but has to be installed. */
function runnerOf(project: Folder): string {
  const { has, text, paths } = project;
  const requirements = paths.filter((path) => requirementFile.test(path));
  const settings = ["pyproject.toml", "setup.cfg", "tox.ini", "pytest.ini", ...requirements].map(text);
  const folder = ["tests", "test"].find((name) => has(`${name}/`)) ?? ".";
  const files = project
    .inside(folder)
    .paths.filter((path) => /^test[^/]*\.py$/.test(folder === "." ? path : basename(path)));
  const sources = files.map((path) => text(join(folder, path)));
  if ([...settings, ...sources].join().includes("pytest")) return "pytest";
  if (has("manage.py")) return "django";
  // Unittest silently passes over a subfolder that is no package.
  const isFound = (path: string): boolean =>
    dirname(path) === "." || (has(join(folder, dirname(path), "__init__.py")) && isFound(dirname(path)));
  const isUnittest =
    sources.length > 0 && sources.every((source) => source.includes("TestCase")) && files.every(isFound);
  if (!isUnittest) return "pytest";
  return folder === "." || has(`${folder}/__init__.py`) ? "unittest" : `unittest discover -s ${folder}`;
}

function pipArguments(folder: Folder): string[] {
  const { has, text, paths } = folder;
  const pyproject = pyprojectOf(folder);
  const isPackage = has("setup.py") || !!pyproject.project || !!pyproject["build-system"];
  const declared = [
    ...Object.keys(pyproject.project?.["optional-dependencies"] ?? {}),
    ...["dev", "test", "tests", "testing"].filter(
      (name) => iniValues(text("setup.cfg"), "options.extras_require", name).length > 0,
    ),
    ...(/extras_require[\s\S]*/.exec(text("setup.py"))?.[0].match(/\w+(?=["']\s*:)/g) ?? []),
  ];
  const extras = new Set([
    ...declared.filter((name) => forTests.test(name)),
    ...toxSetting(folder, "extras"),
  ]);
  const requirements = paths.filter((path) => requirementFile.test(path));
  // A file for tests and one for development may pin different versions.
  const hasOwnFile = requirements.some((path) => path.includes("test"));
  return [
    ...requirements.filter((path) => !hasOwnFile || !path.includes("dev")).map((path) => `-r ${path}`),
    ...(isPackage ? [`-e ${shellWord(extras.size > 0 ? `.[${[...extras].join(",")}]` : ".")}`] : []),
    ...toxSetting(folder, "deps").map((line) => {
      const [, option, file = line] = /^(-[rce]) *(.+)/.exec(line) ?? [];
      return option ? `${option} ${shellWord(file)}` : shellWord(line);
    }),
    ...testGroups(folder)
      .flatMap((name) => requirementsOfGroup(pyproject["dependency-groups"], name))
      .map(shellWord),
  ];
}

export function python(folder: Folder): Stack | undefined {
  const { has, text, paths } = folder;
  const manifest =
    ["pyproject.toml", "setup.py", "tox.ini", "uv.lock"].find(has) ??
    paths.find((path) => requirementFile.test(path));
  if (!manifest) return undefined;
  const runner = runnerOf(folder);
  const run = runner === "django" ? "python manage.py test" : `python -m ${runner}`;
  const version = versionFileStep("python", has(".python-version") ? folder.pathOf(".python-version") : "");
  const hasTests = paths.some((path) => /(^|\/)test[^/]*\.py$|_test\.py$|(^|\/)tests?\/.*\.py$/.test(path));
  const common = { language: "python", manifest, coversSubfolders: hasTests, hasTests } as const;

  if (has("uv.lock")) {
    const lacksPytest = runner === "pytest" && !text("uv.lock").includes('name = "pytest"');
    const groups = testGroups(folder).map((name) => (name === "dev" ? "" : ` --group ${shellWord(name)}`));
    return {
      ...common,
      name: "uv",
      setup: [`uv sync --locked --all-extras${groups.join("")}`],
      tests: [`uv run ${lacksPytest ? "--with pytest " : ""}${run}`],
      steps: { uv: ["- run: pipx install uv"] },
    };
  }
  if (has("poetry.lock")) {
    return {
      ...common,
      name: "Poetry",
      setup: ["POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --all-extras"],
      tests: [`poetry run ${run}`],
      steps: { ...version, poetry: ["- run: pipx install poetry"] },
    };
  }
  const wanted = [...new Set([...pipArguments(folder), ...(runner === "pytest" ? ["pytest"] : [])])];
  return {
    ...common,
    name: "pip",
    setup: [makeEnvironment, ...(wanted.length > 0 ? [`.venv/bin/pip install ${wanted.join(" ")}`] : [])],
    tests: [`.venv/bin/${run}`],
    steps: version,
  };
}
