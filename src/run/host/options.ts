import type { Config } from "../../config/config.ts";
import type { RepositoryAccess } from "../../git/repository.ts";
import type { Redactor } from "../../process/redact.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import type { Envelope } from "../../task/events/events.ts";

/** What the CLI, the Action and the App each supply. */
export interface HostOptions extends RepositoryAccess {
  signal: AbortSignal;
  /** The path of `keeper.mjs`. */
  keeper: string;
  redactor?: Redactor;
  /** Used instead of `.vibe/config.toml`. */
  config?: Config;
  /** Applies flags and inputs, which beat the file. */
  adjust?: (config: Config) => Config;
  /** Reads `sandbox = "auto"` as "required". */
  requiresSandbox?: boolean;
  /** Called if the sandbox is needed and cannot start. */
  installSandbox?: () => Promise<void>;
  /** The host's own files and folders, which the sandbox must not show. */
  hidden?: readonly string[];
  warn: (message: string) => void;
  onEvent?: (envelope: Envelope, task: TaskDirectory) => void;
}
