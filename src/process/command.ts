import type { Refusal } from "./network/refusals.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A server on loopback that sits between a command and its API, so that the command never holds the key. */
export interface KeyProxy {
  /** The API's base URL. */
  upstream: string;
  /** Each real key, by the placeholder that the command has instead. */
  keys: Readonly<Record<string, string>>;
  /** A placeholder for the proxy's URL in `argv` and `env`, until the proxy has a port. */
  address: string;
}

/** The proxy variables as Vibe reads them. An empty string means none. */
export interface ProxySettings {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

/** The way out of a network that one command has to itself. Whichever process runs the command serves it. */
export interface OwnNetwork {
  /** Made for the sockets that the forwarder connects to. */
  folder: string;
  /** As entries of `allow_hosts`. */
  allowed: readonly string[];
  /** For the trusted base: it may reach other hosts too, and each is added to this file. */
  learnInto?: string;
  machineProxy: ProxySettings;
}

/**
 * Which package caches a command has in the sandbox.
 * - `baseline`: those kept for the project. Only for the trusted base, since all others start from them.
 * - `workers`: those that a project's workers share.
 * - `copy`: a copy of the baseline's, which goes when the checkout goes.
 */
export type CacheUse = "workers" | "baseline" | "copy";

/** A program that the repository or an agent controls: a worker, a setup command, a verifier. */
export interface Command {
  argv: readonly string[];
  cwd: string;
  /** The whole environment. Nothing is inherited. */
  env: Environment;
  /** The folders that it has to write to. */
  writable: readonly string[];
  /** Paths that it has to read, in places that the sandbox hides. */
  readable?: readonly string[];
  /** URLs whose hosts it may reach under a network allowlist, beside those that every command may. */
  hosts?: readonly string[];
  /** It needs no network, so under an allowlist it gets none, and starts sooner. */
  isOffline?: boolean;
  /** Set by the sandbox. */
  network?: OwnNetwork;
  /** By default the workers'. With `none`, its home is empty too, and lasts for this command alone. */
  caches?: CacheUse | "none";
  input?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
  onOutput?: (chunk: Buffer, stream: "stdout" | "stderr") => void;
  /**
   * Runs it under a detached keeper that records into this folder. If a keeper was started there
   * before, nothing new starts: its output is replayed and its exit is awaited.
   */
  keepIn?: string;
  /** The keeper runs it, so it needs `keepIn`. */
  keyProxy?: KeyProxy;
  /** Variables whose values the keeper does not redact. */
  notSecret?: readonly string[];
}

export interface Exit {
  /** Null when a signal ended it. 127 when it could not start, with the reason on stderr. */
  code: number | null;
  timedOut: boolean;
  /** The command's `signal` stopped it. */
  stopped: boolean;
  elapsedMs: number;
  /** Only under a network allowlist. */
  refused?: Refusal[];
}

export interface Launch {
  /** Resolves, whatever the exit, once the command and every process that it started have ended. */
  (command: Command): Promise<Exit>;
  /** The folder of Vibe's own built programs. */
  ownCode: string;
  /** Readies the sandbox. Like a launch, it throws where that is required and cannot start. */
  isSandboxed?: () => Promise<boolean>;
  /** Names the baseline's caches, until they are deleted. Without the sandbox there are none. */
  baselineCachesId?: () => Promise<string | undefined>;
  /** What the baseline's commands have reached under a network allowlist, as `host:port`. */
  baselineHosts?: () => string[];
}
