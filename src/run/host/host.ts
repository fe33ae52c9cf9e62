import { homedir } from "node:os";
import { type Config, loadConfig } from "../../config/config.ts";
import { Repository } from "../../git/repository.ts";
import type { Environment, Launch } from "../../process/command.ts";
import { createRedactor, type Redact } from "../../process/redact.ts";
import { vibecraftedHome } from "../../scheduler/places.ts";
import type { RunContext } from "../../task/run-context.ts";
import { TaskStore } from "../../task/store.ts";
import { hostLaunch } from "./host-launch.ts";
import type { HostOptions } from "./options.ts";

/** A project that is open for runs. */
export interface Host extends Pick<HostOptions, "env" | "signal" | "warn" | "onEvent"> {
  project: Repository;
  store: TaskStore;
  config: Config;
  launch: Launch;
  redact: Redact;
  secrets: () => string[];
  /** Shows the run's progress, and saves the task directory somewhere that outlives this machine. */
  checkpoint?: (progress: { isWorthSaving: boolean }) => Promise<void>;
}

export async function openHost(directory: string, options: HostOptions): Promise<Host> {
  const { env, signal, warn, onEvent } = options;
  const { redact, secrets, exempt } = options.redactor ?? createRedactor(env);
  const project = await Repository.open(directory, options);
  const loaded = options.config ? { config: options.config, warnings: [] } : loadConfig(project.root, env);
  for (const warning of loaded.warnings) warn(warning);
  const config = options.adjust?.(loaded.config) ?? loaded.config;
  exempt(config.security.not_secret);
  const withoutHostPaths = hostPathRemover(project.root, env);
  const store = new TaskStore(
    project.root,
    (text) => withoutHostPaths(redact(text)),
    (command) => (secrets().some((secret) => command.includes(secret)) ? redact(command) : command),
    config.github.branch_prefix,
  );
  return {
    project,
    store,
    config,
    env,
    signal,
    warn,
    onEvent,
    redact,
    secrets,
    launch: hostLaunch(project, config, options),
  };
}

/** For work that launches no agent, and so has no budget and nothing to save. */
export function contextWithoutAgents(host: Host, emit: RunContext["emit"] = () => {}): RunContext {
  return { ...host, emit, checkpoint: async () => {}, assertWithinBudget: () => {} };
}

/** Task files are committed, and a path of this host would mean nothing to their readers. */
function hostPathRemover(root: string, env: Environment): Redact {
  const literal = (path: string): string => path.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const home = literal(vibecraftedHome(env));
  const places: [pattern: string, replacement: string][] = [
    [String.raw`${home}/worktrees(?:/[^/\n]+){3}/[\w.-]*\w`, "."],
    [home, "~/.vibecrafted"],
    [literal(root), "."],
    [literal(env.HOME || homedir()), "~"],
  ];
  const patterns = places
    .filter(([pattern]) => pattern !== "/")
    .map(
      ([pattern, replacement]) =>
        [new RegExp(String.raw`(?<![\w.~-])${pattern}(?![\w-])`, "g"), replacement] as const,
    );
  return (text) =>
    text.includes("/") ? patterns.reduce((rest, [from, to]) => rest.replace(from, to), text) : text;
}
