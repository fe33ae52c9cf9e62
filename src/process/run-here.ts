import type { Command, Exit } from "./command.ts";
import { runCommand } from "./run-command.ts";

/** Runs a command as a child of this process, which is also its proxy if it has a network of its own. */
export async function runHere(command: Command, mark: string): Promise<Exit> {
  if (!command.network) return runCommand(command, mark);
  const { runWithProxy } = await import("./network/run-with-proxy.ts");
  return runWithProxy(command, command.network, mark);
}
