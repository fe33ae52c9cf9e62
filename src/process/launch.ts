import { dirname, resolve } from "node:path";
import type { Command, Exit, Launch } from "./command.ts";
import { runKept } from "./keeper/run-kept.ts";
import { newTreeMark } from "./process-tree.ts";
import { runCommand } from "./run-command.ts";

/** `keeper` is the path of the built `keeper.mjs`. */
export function createLaunch({ keeper }: { keeper: string }): Launch {
  const launch = (command: Command): Promise<Exit> =>
    command.keepIn === undefined
      ? runCommand(command, newTreeMark())
      : runKept(keeper, resolve(command.keepIn), command);
  return Object.assign(launch, { ownCode: dirname(keeper) });
}
