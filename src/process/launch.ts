import { dirname, resolve } from "node:path";
import type { Command, Exit, Launch } from "./command.ts";
import { runKept } from "./keeper/run-kept.ts";
import { newTreeMark } from "./process-tree.ts";
import { runHere } from "./run-here.ts";

/** `keeper` is the path of the built `keeper.mjs`. */
export function createLaunch({ keeper }: { keeper: string }): Launch {
  const launch = (command: Command): Promise<Exit> =>
    command.keepIn === undefined
      ? runHere(command, newTreeMark())
      : runKept(keeper, resolve(command.keepIn), command);
  return Object.assign(launch, { ownCode: dirname(keeper) });
}
