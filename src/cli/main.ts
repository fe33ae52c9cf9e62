#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { isUserError, messageOf } from "../errors.ts";
import { honourProxy } from "../process/proxy-fetch.ts";
import { defineCheckCommand } from "./check/commands.ts";
import { defineCommands } from "./commands.ts";
import { defineReadCommands } from "./read/commands.ts";
import { defineMemoryCommands } from "./read/memory-commands.ts";
import { defineRunCommands } from "./run/commands.ts";
import { defineTaskCommands } from "./task/commands.ts";
import { printError, printJsonLine, tell, UsageError } from "./terminal.ts";
import { defineTuiCommands } from "./tui/commands.ts";

const usageError = 2;

const program = new Command("vibe")
  .description("Runs coding agents, and believes only the verifiers that it ran itself.")
  .version(manifest.version)
  .option("-C, --project <dir>", "work in this project, not in the current directory")
  .option("--json", "print JSON for scripts")
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride();
defineCheckCommand(program);
defineTaskCommands(program);
defineRunCommands(program);
defineReadCommands(program);
defineTuiCommands(program);
defineMemoryCommands(program);
defineCommands(program);

honourProxy(process.env, (message) => tell(`warning: ${message}`));

// `vibe … | head` closes the pipe early, which is no reason to abandon a run.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : usageError;
    // Commander has told the terminal already. It may have stopped before it read `--json`.
    if (error.exitCode !== 0 && process.argv.includes("--json"))
      printJsonLine({ error: error.message.replace(/^error: /, "") });
  } else if (isUserError(error)) {
    printError(messageOf(error), program.opts().json === true);
    process.exitCode = error instanceof UsageError ? usageError : 1;
  } else {
    throw error;
  }
}
