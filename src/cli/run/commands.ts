import { type Command, Option } from "commander";
import { phases } from "../../config/phases.ts";
import { action, positive } from "../commands.ts";

const reference = ["<ref>", "a task's number, its directory's name, or the start of its id"] as const;

function seconds(text: string): number {
  const [, amount = "", unit = ""] = /^(.*?)([smh]?)$/.exec(text) ?? [];
  return positive(amount) * ({ m: 60, h: 3600 }[unit] ?? 1);
}

/** What every command that runs the pipeline takes. */
function withRunOptions(command: Command): Command {
  return command
    .option("--agent <name>", "use this agent in place of default_agent")
    .option("--model <name>", "the model for that agent")
    .option("--auto-merge", "merge into the base branch once the task is ready")
    .option("--max-tokens <count>", "pause once the run has used this many tokens", positive)
    .option("--max-cost <usd>", "pause once the run has cost this much", positive)
    .option("--max-duration <time>", "pause after this much active time: 900, 15m or 2h", seconds)
    .addHelpText(
      "after",
      "\nExit status: 0 ready, done or stopped as asked; 1 failed; 2 paused; 130 cancelled.",
    );
}

export function defineRunCommands(program: Command): void {
  const run = program
    .command("run")
    .description("take a task through assess, spec, plan, build, qa, fix and merge")
    .argument(...reference)
    .option("--resume", "go on with the last run, where it stopped")
    .addOption(new Option("--from <phase>", "start at this phase").choices(phases))
    .addOption(new Option("--until <phase>", "stop after this phase").choices(phases))
    .addOption(new Option("--dry-run", "stop after the plan, so that no code is written").conflicts("until"))
    .addOption(
      new Option("--complexity <level>", "skip the assessment").choices([
        "trivial",
        "simple",
        "standard",
        "complex",
      ]),
    )
    .addOption(new Option("--workspace <kind>", "where coders work").choices(["git_worktree", "in_place"]));
  withRunOptions(run).action(action(async () => (await import("./run.ts")).run));

  withRunOptions(program.command("answer"))
    .description("answer a task's questions, and go on with its run")
    .argument(...reference)
    .argument("<text...>", "your answer")
    .action(action(async () => (await import("./steer.ts")).answer));

  withRunOptions(program.command("fix"))
    .description("ask for a change to a task's work, and go on with its run")
    .argument(...reference)
    .argument("<text...>", "what has to change")
    .action(action(async () => (await import("./steer.ts")).fix));

  program
    .command("approve")
    .description("approve what a task is waiting on at a gate")
    .argument(...reference)
    .option("--comment <text>", "a note for the record")
    .action(action(async () => (await import("./decide.ts")).approve));

  program
    .command("reject")
    .description("send back what a task is waiting on at a gate")
    .argument(...reference)
    .requiredOption("--reason <text>", "what has to change")
    .action(action(async () => (await import("./decide.ts")).reject));

  program
    .command("cancel")
    .description("stop a running task, which can be resumed later")
    .argument(...reference)
    .option("--wait", "return only once it has stopped")
    .action(action(async () => (await import("./cancel.ts")).cancel));

  program
    .command("verify")
    .description("run a task's final check again, on its branch as it is now")
    .argument(...reference)
    .action(action(async () => (await import("./verify.ts")).verify));
}
