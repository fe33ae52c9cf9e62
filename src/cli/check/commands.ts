import { type Command, InvalidArgumentError } from "commander";
import { action, collect } from "../commands.ts";

/** An unset variable in a script would otherwise be a command that always passes. */
function collectCommand(command: string, earlier: string[] | undefined): string[] {
  if (command.trim() === "") throw new InvalidArgumentError("Give a command.");
  return collect(command, earlier);
}

export function defineCheckCommand(program: Command): void {
  program
    .command("check")
    .description("say whether a change's tests prove it, and whether it weakened any; needs no agent")
    .option("--base <ref>", "compare with the merge base on this, not on the default branch")
    .option("--head <ref>", "check this commit, not the working tree")
    .option("--setup <command>", "a command that prepares a fresh checkout (repeatable)", collectCommand)
    .option("--verify <command>", "a command that must pass (repeatable)", collectCommand)
    .option("--quick", "do not look for changed lines that no test notices")
    .addHelpText("after", "\nExit status: 0 passed; 1 failed; 2 review; 130 cancelled.")
    .action(action(async () => (await import("./check.ts")).check));
}
