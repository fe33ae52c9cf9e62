export type Environment = Readonly<Record<string, string | undefined>>;

/** A program that the repository or an agent has a say in: a worker, a setup command, a verifier. */
export interface Command {
  argv: readonly string[];
  cwd: string;
  /** The whole environment. Nothing is inherited. */
  env: Environment;
  /** The folders that it has to write to. */
  writable: readonly string[];
  /** Paths that it has to read, in places that the sandbox hides. */
  readable?: readonly string[];
  input?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
  onOutput?: (chunk: Buffer, stream: "stdout" | "stderr") => void;
  /**
   * Runs it under a detached keeper that records into this folder. If a keeper was started there
   * before, nothing new starts: its output is replayed and its exit is awaited.
   */
  keepIn?: string;
}

export interface Exit {
  /** Null when a signal ended it. 127 when it could not start, with the reason on stderr. */
  code: number | null;
  timedOut: boolean;
  /** The command's `signal` stopped it. */
  stopped: boolean;
  elapsedMs: number;
}

/** Resolves, whatever the exit, once the command and every process that it started have ended. */
export type Launch = (command: Command) => Promise<Exit>;
