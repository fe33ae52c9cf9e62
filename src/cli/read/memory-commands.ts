import type { Command } from "commander";
import { action } from "../commands.ts";

export function defineMemoryCommands(program: Command): void {
  const memory = program.command("memory").description("the lessons that earlier tasks left for later ones");

  memory
    .command("list")
    .description("show the lessons, the newest first")
    .option("--query <text>", "show only what a task with this text would recall, the best match first")
    .action(action(async () => (await import("./memory.ts")).list));

  memory
    .command("clear")
    .description("stop recalling the present lessons on this machine; task directories keep their copies")
    .option("-y, --yes", "do not ask first")
    .action(action(async () => (await import("./memory.ts")).clear));
}
