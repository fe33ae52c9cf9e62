import { execFileSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { inject } from "vitest";
import { loadConfig } from "../../src/config/config.ts";
import { createLaunch } from "../../src/process/launch.ts";
import { createRedactor } from "../../src/process/redact.ts";
import type { RunEvent } from "../../src/task/events/events.ts";
import type { RunContext } from "../../src/task/run-context.ts";
import type { WorkerJob } from "../../src/worker/job.ts";
import { agentsPath, cleanEnvironment } from "../support/agents.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

/** A shell command that writes a report, as a worker that follows the contract would. */
export function writeReport(status = "completed") {
  return `printf -- '---\\nrun_id: %s\\nagent: %s\\nskill: %s\\nstatus: ${status}\\nclaim_digest: %s\\n---\\nAll done.\\n' \
"$VIBECRAFTED_RUN_ID" "$VIBECRAFTED_AGENT" "$VIBECRAFTED_SKILL" "$VIBECRAFTED_CLAIM_DIGEST" > "$VIBECRAFTED_REPORT_PATH"`;
}

/** A repository with `files`, a job for `agent` in it, and a context that collects the events. */
export function workbench(agent: string, files: Record<string, string> = {}, variables = {}) {
  const root = scratchDirectory();
  const cwd = join(root, "the checkout");
  const env = cleanEnvironment(join(root, "home"), variables);
  env.PATH = agentsPath + delimiter + env.PATH;
  writeFiles(cwd, { "README.md": "A project.\n", ...files });
  const git = (...args: string[]) => execFileSync("git", args, { cwd, env, encoding: "utf8" }).trim();
  git("init", "--quiet", "--initial-branch=main");
  git("config", "user.name", "Worker");
  git("config", "user.email", "worker@example.com");

  const events: RunEvent[] = [];
  const controller = new AbortController();
  const context: RunContext = {
    config: loadConfig(cwd).config,
    env,
    signal: controller.signal,
    launch: createLaunch({ keeper: join(inject("product"), "dist/keeper.mjs") }),
    redact: createRedactor(env).redact,
    emit: (event) => events.push(event),
    checkpoint: async () => {},
    assertWithinBudget: () => {},
  };
  const job: WorkerJob = {
    agent,
    skill: "implement",
    runId: "run-1",
    cutId: "cut-1",
    mission: "Greet the world.",
    cwd,
    writable: [cwd],
    directory: join(root, "the attempt"),
    variables: { VIBE_SLOT: "3" },
    readOnly: false,
    timeoutMs: 60_000,
    pollMs: 60_000,
  };
  const emitted = (type: RunEvent["type"]) => events.filter((event) => event.type === type);
  return { root, job, context, controller, events, emitted, git };
}
