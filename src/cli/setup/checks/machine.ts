import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { verifyCommit } from "../../../evidence/final-check.ts";
import type { Host } from "../../../run/host/host.ts";
import { vibecraftedHome } from "../../../scheduler/places.ts";
import type { VerifierResult } from "../../../task/records/verifier-result.ts";
import type { RunContext } from "../../../task/run-context.ts";
import { assertAgentReady } from "../../../worker/agents/agents.ts";
import { type DoctorResult, failed, ok, skippedCheck, warning } from "./result.ts";

export async function checkGit({ project }: Host): Promise<DoctorResult[]> {
  const version = await project.git(["--version"]);
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major < 2 || (major === 2 && minor < 38))
    return [failed("git", `${version.trim()} is too old.`, "Install git 2.38 or newer, on PATH.")];
  if (!(await project.commitOf("HEAD")))
    return [
      failed("git", "The repository has no commit.", "Commit your files: agents see only what is committed."),
    ];
  const changed = await project.git([
    "status",
    "--porcelain",
    "--",
    ".vibe/config.toml",
    ".github/workflows",
  ]);
  if (!changed) return [ok("git", version.trim())];
  const fix = "Commit and push them: GitHub reads both from the default branch.";
  return [warning("git", "The config or a workflow has uncommitted changes.", fix)];
}

export function checkTestCommands({ config }: Host): DoctorResult {
  const commands = config.pipeline.validation_commands;
  if (commands.length > 0) return ok("config", `A task must pass: ${commands.join(", ")}`);
  const fix = "Set validation_commands under [pipeline] in .vibe/config.toml.";
  return warning("config", "No test command is set, so only the planner's own verifiers run.", fix);
}

export async function checkAgent(name: string, host: Host): Promise<DoctorResult[]> {
  assertAgentReady(name, host, host.project.root);
  const program = host.config.fleet[name]?.command[0] ?? "";
  const isInRepository = program.includes("/") && !isAbsolute(program) && !program.startsWith("..");
  if (isInRepository && (await host.project.ask(["cat-file", "-e", `HEAD:./${program}`])) === undefined) {
    return [
      failed("agent", `${program} is not committed.`, "Commit it: workers see only what is committed."),
    ];
  }
  return [ok("agent", `${name} can start. No model was called.`)];
}

export async function checkSandbox({ config, launch }: Host): Promise<DoctorResult[]> {
  if (await launch.isSandboxed?.()) return [ok("sandbox", "Bubblewrap starts.")];
  const fix =
    config.security.sandbox === "off"
      ? "Remove security.sandbox from .vibe/config.toml."
      : "On Linux, install bubblewrap and allow unprivileged user namespaces.";
  return [warning("sandbox", "Agents and verifiers run without one, and can reach all that you can.", fix)];
}

/** The final check of a task, on HEAD. */
export async function tryCommands(host: Host): Promise<DoctorResult[]> {
  const { project, config } = host;
  const commit = await project.commitOf("HEAD");
  if (!commit) return [skippedCheck("run", "There is no commit to try.")];
  const context: RunContext = {
    ...host,
    config: { ...config, pipeline: { ...config.pipeline, prove: false } },
    emit: () => {},
    checkpoint: async () => {},
    assertWithinBudget: () => {},
  };
  const home = vibecraftedHome(host.env);
  await mkdir(home, { recursive: true });
  const folder = await mkdtemp(join(home, "doctor-"));
  const branch = (await project.ask(["symbolic-ref", "--quiet", "--short", "HEAD"])) ?? null;
  const options = { project, base: { branch, commit }, path: join(folder, "checkout") };
  // Setup runs only ahead of a verifier.
  const afterSetup = { run: "true", expect: {}, asked_by: [], advisory: false };
  const hasTests = config.pipeline.validation_commands.length > 0;
  try {
    const { broken, verifiers } = await verifyCommit(commit, hasTests ? [] : [afterSetup], options, context);
    if (broken) return [verdictOn(broken)];
    const setup = config.workspace.setup.map((command) => ok("run", command));
    return [...setup, ...(hasTests ? verifiers.map(verdictOn) : [])];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function verdictOn(result: VerifierResult): DoctorResult {
  if (result.ok) return ok("run", result.command);
  return failed(
    "run",
    `${result.command}: ${result.problems.join(" ")}\n${result.evidence}`.trim(),
    "It ran in a fresh checkout of HEAD. Commit what it needs, or correct the command in .vibe/config.toml.",
  );
}
