import { resolve } from "node:path";
import type { Launch } from "./command.ts";
import { runKept } from "./keeper/run-kept.ts";
import { newTreeMark } from "./process-tree.ts";
import { runCommand } from "./run-command.ts";

/** `keeper` is the path of the built `keeper.mjs`. */
export function createLaunch({ keeper }: { keeper: string }): Launch {
  return (command) =>
    command.keepIn === undefined
      ? runCommand(command, newTreeMark())
      : runKept(keeper, resolve(command.keepIn), command);
}
