import type { Command } from "commander";
import { action } from "../commands.ts";

export function defineTuiCommands(program: Command): void {
  program
    .command("tui")
    .description("follow and steer tasks in a full-screen terminal UI")
    .action(action(async () => (await import("./tui.ts")).tui));

  // The process that the terminal UI starts for a run.
  program
    .command("tui-move", { hidden: true })
    .action(action(async () => (await import("./move-process.ts")).moveProcess));
}
