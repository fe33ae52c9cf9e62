import { parseArgs } from "node:util";
import { messageOf, UserError } from "../../src/errors.ts";

export interface Options {
  live: boolean;
  board: boolean;
  agent: "claude" | "codex";
}

const USAGE = "Usage: npm run demo [-- [--board] [--live [--agent claude|codex]]]";

function parseFlags(args: string[]) {
  try {
    return parseArgs({
      args,
      options: { board: { type: "boolean" }, live: { type: "boolean" }, agent: { type: "string" } },
    }).values;
  } catch (error) {
    throw new UserError(messageOf(error), USAGE);
  }
}

export function readOptions(args: string[]): Options {
  const { live = false, board = false, agent = "claude" } = parseFlags(args);
  if (agent !== "claude" && agent !== "codex") throw new UserError(`Unknown agent "${agent}".`, USAGE);
  if (agent !== "claude" && !live) throw new UserError(`--agent ${agent} needs --live.`, USAGE);
  return { live, board, agent };
}
