import * as z from "zod";
import { parseJson } from "../../../files/files.ts";
import type { Folder } from "../folder.ts";
import { type Stack, versionFileStep } from "./stack.ts";

const manifestSchema = z.object({
  packageManager: z.string().optional().catch(undefined),
  scripts: z.record(z.string(), z.string().catch("")).catch({}),
  workspaces: z.unknown().optional(),
});

const lockFiles = {
  pnpm: ["pnpm-lock.yaml"],
  bun: ["bun.lock", "bun.lockb"],
  yarn: ["yarn.lock"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};
type Manager = keyof typeof lockFiles;
const managers = Object.keys(lockFiles) as Manager[];

const inEachWorkspace: Record<Manager | "berry", string> = {
  npm: "npm test --workspaces --if-present",
  pnpm: "pnpm -r --no-bail test",
  bun: "bun run --filter '*' test",
  yarn: "yarn workspaces run test",
  berry: "yarn workspaces foreach --all run test",
};

/** Empty where `package.json` is missing or is not JSON. */
export function scriptsOf(folder: Folder): Record<string, string> {
  try {
    return manifestSchema.parse(JSON.parse(folder.text("package.json"))).scripts;
  } catch {
    return {};
  }
}

function testScriptOf(folder: Folder): string | undefined {
  const scripts = scriptsOf(folder);
  // `npm init` writes a script that only fails.
  const runsTests = (name: string): boolean =>
    !!scripts[name] && !scripts[name].includes("no test specified");
  return ["test", "test:unit", "test:ci", "tests"].find(runsTests);
}

export function node(folder: Folder): Stack | undefined {
  const { has, text, paths } = folder;
  if (!has("package.json")) return undefined;
  const origin = folder.pathOf("package.json");
  const manifest = parseJson(text("package.json"), manifestSchema, origin, "Correct it.");
  const declared = managers.find((name) => manifest.packageManager?.startsWith(`${name}@`));
  const locked = managers.find((name) => lockFiles[name].some(has));
  const name = declared ?? locked ?? (has("pnpm-workspace.yaml") ? "pnpm" : "npm");
  const isLocked = lockFiles[name].some(has);
  const isBerry = name === "yarn" && text("yarn.lock").includes("__metadata:");
  const isWorkspace = manifest.workspaces !== undefined || has("pnpm-workspace.yaml");

  function installCommand(): string {
    if (name === "npm") return isLocked ? "npm ci" : "npm install --no-package-lock";
    return isLocked ? `${name} install ${isBerry ? "--immutable" : "--frozen-lockfile"}` : `${name} install`;
  }

  function testCommand(): string | undefined {
    const script = testScriptOf(folder);
    // `bun test` is Bun's own runner, whatever the script says.
    if (script) return script === "test" && name !== "bun" ? `${name} test` : `${name} run ${script}`;
    if (isWorkspace && folder.foldersWith(/^package\.json$/).some((member) => scriptsOf(member).test))
      return inEachWorkspace[isBerry ? "berry" : name];
    return name === "bun" && paths.some((path) => /[._](test|spec)\.[jt]sx?$/.test(path))
      ? "bun test"
      : undefined;
  }

  const versionFile = [".nvmrc", ".node-version"].find(has);
  const steps = versionFileStep("node", versionFile && folder.pathOf(versionFile));
  // Corepack brings the declared version. Its commands replace the runner's own yarn, hence --force.
  const tool = declared && name !== "bun" ? "--force corepack" : name;
  if (name !== "npm") steps[name] = [`- run: npm install --global ${tool}`];
  const test = testCommand();
  return {
    name: name === "bun" ? "Bun" : name,
    language: "node",
    manifest: "package.json",
    setup: [installCommand()],
    tests: test ? [test] : [],
    steps,
    coversSubfolders: isWorkspace,
    hasTests: test !== undefined,
  };
}
