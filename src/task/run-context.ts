import type { Config } from "../config/config.ts";
import { UserError } from "../errors.ts";
import type { Repository } from "../git/repository.ts";
import type { Environment, Launch } from "../process/command.ts";
import type { Redact } from "../process/redact.ts";
import type { RunEvent } from "./events/events.ts";
import type { Attachment } from "./records/context-file.ts";

/** Everything that the engine needs from its host. */
export interface RunContext {
  config: Config;
  /** Where the config comes from. Its HEAD holds the instructions that agents may trust. */
  project?: Repository;
  /** The host's own environment, secrets included. Children get a filtered copy. */
  env: Environment;
  signal: AbortSignal;
  launch: Launch;
  redact: Redact;
  /** The values that no commit may hold. */
  secrets: () => string[];
  emit: (event: RunEvent) => void;
  /** Resolves once the task directory, as it is now, would survive the loss of this host. */
  checkpoint: () => Promise<void>;
  /** Called before each worker starts. Throws a `Pause` once a budget is spent. */
  assertWithinBudget: () => void;
  /** What is left of `max_cost_usd`, if that is set. */
  remainingUsd?: () => number | undefined;
  /** The files that came with the task's issue. Every worker gets a copy. */
  attachments?: () => Attachment[];
  /** By cut: what a worker had written when a pause stopped it, as a patch. */
  unfinishedWork?: {
    read(cutId: string): string | undefined;
    write(cutId: string, patch: string | undefined): void;
  };
}

/** Stops a run so that it can be resumed. Workers that are already running may finish. */
export class Pause extends UserError {
  constructor(
    readonly state: "questions" | "budget" | "provider" | "environment" | "blocked" | "interrupted",
    problem: string,
    fix?: string,
  ) {
    super(problem, fix);
  }
}
