import { isAbsolute } from "node:path";
import type { Host } from "../../../run/host/host.ts";
import { agentNamed, assertAgentReady } from "../../../worker/agents/agents.ts";
import { agentWarnings, taskChoices } from "../../../worker/agents/warnings.ts";
import { type DoctorResult, failed, ok, warning } from "./result.ts";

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
  const cloud = agentNamed(name, host.config).cloud?.(host.env);
  if (!cloud) return [ok("agent", `${name} can start. No model was called.`)];
  if (!cloud.isBehindGateway && !cloud.credential) {
    const problem = `${name} has no credentials for ${cloud.name}. It works only if this machine has an identity there.`;
    return [warning("agent", problem, cloud.advice)];
  }
  const way = cloud.isBehindGateway ? "through a gateway" : `with ${cloud.credential}`;
  return [ok("agent", `${name} can start, on ${cloud.name} ${way}. No model was called.`)];
}

export function checkAgentSettings({ config }: Host): DoctorResult[] {
  return agentWarnings(taskChoices(config), config).map(({ problem, fix }) =>
    warning("config", problem, fix),
  );
}

export async function checkSandbox({ config, launch }: Host): Promise<DoctorResult[]> {
  if (await launch.isSandboxed?.()) return [ok("sandbox", "Bubblewrap starts.")];
  const fix =
    config.security.sandbox === "off"
      ? "Remove security.sandbox from .vibe/config.toml."
      : "On Linux, install bubblewrap and allow unprivileged user namespaces.";
  return [warning("sandbox", "Agents and verifiers run without one, and can reach all that you can.", fix)];
}
