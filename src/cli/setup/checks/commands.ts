import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { baseBranches, createCheckout } from "../../../checkout/create.ts";
import { BrokenEnvironment, type PreparedCheckout, runSetup } from "../../../checkout/setup.ts";
import { watchTrackedFiles } from "../../../checkout/tracked-files.ts";
import { type CommandRun, runTests } from "../../../evidence/runners/run-tests.ts";
import { contextWithoutAgents, type Host } from "../../../run/host/host.ts";
import { listed } from "../../../scheduler/collect-work.ts";
import { vibecraftedHome } from "../../../scheduler/places.ts";
import type { VerifierResult } from "../../../task/records/verifier-result.ts";
import type { RunContext } from "../../../task/run-context.ts";
import { adviceOnHidden } from "./hidden.ts";
import { tryAllowlist } from "./network.ts";
import { type DoctorResult, failed, ok, skippedCheck, warning } from "./result.ts";

/** Runs the setup and test commands on HEAD, as a task's final check does. */
export async function tryCommands(host: Host): Promise<DoctorResult[]> {
  const { project } = host;
  const commit = await project.commitOf("HEAD");
  if (!commit) return [skippedCheck("run", "There is no commit to try.")];
  const context = contextWithoutAgents(host);
  const home = vibecraftedHome(host.env);
  await mkdir(home, { recursive: true });
  const folder = await mkdtemp(join(home, "doctor-"));
  const base = { branch: (await project.currentBranch()) ?? null, commit };
  const wanted = {
    path: join(folder, "checkout"),
    commit,
    branches: baseBranches(base),
    isForEvidence: true,
  };
  try {
    const checkout = await createCheckout(project, wanted, context);
    const prepared = { checkout, base, slot: 0, caches: "copy" as const };
    if (host.config.security.network === "open") return await tryIn(prepared, context);
    // HEAD would be the base of a task, and only a baseline may reach hosts that are not listed.
    const results = await tryIn({ ...prepared, caches: "baseline" }, context);
    return [...results, await tryAllowlist(prepared, context)];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function tryIn(prepared: PreparedCheckout, context: RunContext): Promise<DoctorResult[]> {
  const { workspace, pipeline } = context.config;
  const failure = async (result: VerifierResult, isSetup: boolean, counts = ""): Promise<DoctorResult> =>
    failed(
      "run",
      `${result.command}${counts}: ${result.problems.join(" ")}\n${result.evidence}`.trim(),
      (await adviceOnHidden(result, isSetup, prepared, context)) ??
        "It ran in a fresh checkout of HEAD. Commit what it needs, or correct the command in .vibe/config.toml.",
    );
  try {
    await runSetup(prepared, context);
  } catch (error) {
    if (error instanceof BrokenEnvironment) return [await failure(error.evidence, true)];
    throw error;
  }

  const findings = workspace.setup.map((command) => ok("run", command));
  const tracked = await watchTrackedFiles(prepared.checkout);
  let total = 0;
  for (const run of pipeline.validation_commands) {
    const outcome = await runTests(prepared, { run, expect: {} }, context);
    const { result } = outcome;
    const { ran, red, text } = countsOf(outcome);
    total += ran;
    if (!result.ok) findings.push(await failure(result, false, text));
    else if (red === 0) findings.push(ok("run", result.command + text));
    else {
      const fix = "Correct the tests. The command also hides their failure, as a pipe or `|| true` does.";
      findings.push(failed("run", `${result.command}${text}: It exited 0 all the same.`, fix));
    }
    const changed = await tracked.restore();
    if (changed.length > 0) {
      const fix = "Use a form that only checks, such as --check, or commit what it changes.";
      findings.push(warning("run", `${result.command} changed tracked files: ${listed(changed)}`, fix));
    }
  }
  if (total > 0 || pipeline.validation_commands.length === 0 || findings.some((it) => it.status === "failed"))
    return findings;
  const fix =
    "Set validation_commands to the command that runs your tests. If Vibe does not know their runner, name its JUnit XML in pipeline.test_reports.";
  return [...findings, warning("run", "Vibe saw no test run, so only exit codes can be compared.", fix)];
}

function countsOf({ tests }: CommandRun): { ran: number; red: number; text: string } {
  const ran = tests.filter(({ status, isLoadError }) => status !== "skipped" && !isLoadError).length;
  const red = tests.filter(({ status }) => status === "failed").length;
  const skipped = tests.filter(({ status }) => status === "skipped").length;
  const parts = [
    `${ran} ${ran === 1 ? "test" : "tests"} ran`,
    red && `${red} failed`,
    skipped && `${skipped} skipped`,
  ];
  return { ran, red, text: tests.length > 0 ? ` (${parts.filter(Boolean).join(", ")})` : "" };
}
