import type * as z from "zod";
import type { Plugin } from "../../config/plugins.ts";
import type { Environment } from "../../process/command.ts";
import type { Usage } from "../../task/documents/schemas.ts";
import type { InstructionSources, Instructions } from "../instructions/instructions.ts";
import type { Cloud } from "./clouds/cloud.ts";

/** What a line of an agent's output means, in the same terms for every agent. */
export type Activity =
  | { kind: "text"; text: string }
  | { kind: "call"; id: string; tool: string; input: Record<string, unknown> }
  | { kind: "return"; id: string; output: string; isError: boolean; exitCode: number | null }
  /** Usage and cost are totals so far. */
  | { kind: "usage"; usage: Usage }
  | { kind: "cost"; usd: number }
  | { kind: "model"; model: string }
  /** Where the stream has them: the provider's HTTP status and code, and when its limit resets, in epoch ms. */
  | { kind: "error"; message: string; status?: number; code?: string; resetsAt?: number }
  /** The agent tries a model call again by itself. */
  | { kind: "retry"; attempt: number; delayMs: number }
  | { kind: "unauthorized" }
  /** A line that is not part of any protocol. */
  | { kind: "plain"; text: string };

export interface AgentRequest {
  model: string | undefined;
  effort: string | undefined;
  cwd: string;
  /** The folders beside `cwd` that it writes to. */
  writable: readonly string[];
  /** An empty folder that it may write to, for its settings and the files that its command line names. */
  scratch: string;
  prompt: string;
  /** The worker's environment, with the agent's own secrets. */
  env: Environment;
  plugins: readonly Plugin[];
  /** For an agent that has `instructions`, where the run has a project to read them from. */
  instructions: Instructions | undefined;
  /** Whether Vibe's sandbox confines it, so that it needs no limits of its own. */
  isSandboxed: boolean;
  /** How long one command in its shell must be able to run. */
  shellTimeoutMs: number;
  /** What is left of `max_cost_usd`. */
  budgetUsd: number | undefined;
  /** `agents.<name>.args`. The agent puts them on its own program's command line. */
  extraArgs: readonly string[];
  /** The folder of Vibe's own built programs. */
  ownCode: string;
}

export interface AgentCommand {
  /** What to start, if not the agent's own program. */
  program?: string;
  args: string[];
  env: Environment;
  /** What goes to stdin, if not the prompt as it is. */
  input?: string;
  /** More paths that it reads, in places that the sandbox hides. */
  readable?: string[];
}

/** Single files, never their folder: that also holds hooks and settings, which the user's own sessions run. */
export interface LoginFiles {
  /** It rewrites these when it refreshes the login. */
  tokens: string[];
  /** It only reads these. */
  settings: string[];
}

/** A coding-agent CLI. */
export interface Agent {
  program: string;
  /** The npm package, at the version that is tested. */
  pinnedPackage?: string;
  /** The most characters that it takes as one message. A longer mission is left for it to read from a file. */
  longestPrompt: number;
  /** Variables that reach it although they are named like secrets. */
  secrets: readonly string[];
  /** Absent where authentication is the command's own business. */
  credentials?: {
    /** In the order in which it prefers them. */
    variables: readonly string[];
    login?: { command: string; exists(env: Environment): boolean; files?(env: Environment): LoginFiles };
  };
  /** Where its keys go: the variable that redirects it, and the vendor's URL. With this, it gets placeholders. */
  api?: { variable: string; url: string };
  /** For an agent that serves several providers: itself, with only the keys and the API of the one in use. */
  forModel?(model: string | undefined, env: Environment): Agent;
  /** The cloud that serves its model instead of the vendor, if `env` chooses one. */
  cloud?(env: Environment): Cloud | undefined;
  /** The URLs that it calls by itself, such as its model's. A network allowlist lets its worker reach them. */
  hosts?(env: Environment): string[];
  /** How it exits on a rejected key, where its stream does not tell. */
  unauthorizedExitCode?: number;
  /** Whether its stream says what it has spent, in USD. */
  reportsCost?: boolean;
  /** Where it looks for a repository's instructions. It is given those of the trusted commit. */
  instructions?: InstructionSources;
  /** The entries of a home from which it loads settings and instructions. */
  homeSettings?: readonly string[];
  /** Whether it is offered the plugins, as MCP servers. */
  takesPlugins?: boolean;
  invocation(request: AgentRequest): AgentCommand;
  /** A reader for one run's stdout, to be given each line in order. */
  createReader(): (line: string) => Activity[];
}

export const NO_USAGE: Usage = {
  input_tokens: 0,
  output_tokens: 0,
  cache_read_tokens: 0,
  cache_write_tokens: 0,
};

/** For a stream that sends text in fragments: holds them back until something else happens. */
export function joiningFragments(read: (line: string) => Activity[]): (line: string) => Activity[] {
  let held = "";
  return (line) =>
    read(line).flatMap((activity): Activity[] => {
      if (activity.kind === "text") {
        held += activity.text;
        return [];
      }
      const text = held;
      held = "";
      return text ? [{ kind: "text", text }, activity] : [activity];
    });
}

/**
 * Reads a line of a JSON stream. Agents add kinds of events with every release, so unknown ones are
 * skipped.
 */
export function readJsonLine<T>(
  line: string,
  schema: z.ZodType<T>,
  read: (event: T) => Activity[],
): Activity[] {
  // A parse that throws is slow, which tells under a flood of output.
  if (!/^\s*\{/.test(line)) return [{ kind: "plain", text: line }];
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return [{ kind: "plain", text: line }];
  }
  const event = schema.safeParse(value);
  return event.success ? read(event.data) : [];
}
