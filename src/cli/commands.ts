import { type Command, InvalidArgumentError, Option } from "commander";

/** Loads a command's code only when it runs, so that `--help` starts at once. */
export function action<Options, Args extends unknown[]>(
  load: () => Promise<(options: Options, ...args: Args) => Promise<number> | number>,
): (this: Command) => Promise<void> {
  return async function () {
    const run = await load();
    try {
      process.exitCode = await run(this.optsWithGlobals() as Options, ...(this.processedArgs as Args));
    } catch (error) {
      throw (await import("./read-only.ts")).refusalOf(this.name(), error);
    }
  };
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function positive(text: string): number {
  const value = Number(text.replaceAll("_", ""));
  if (!(value > 0 && Number.isFinite(value))) throw new InvalidArgumentError("Give a number above 0.");
  return value;
}

const dispatchModes = ["doctor", "dryRun", "resume", "cleanupSettled"];

function mode(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.conflicts(dispatchModes.filter((name) => name !== option.attributeName()));
}

export function defineCommands(program: Command): void {
  program
    .command("dispatch")
    .description("run a plan: a graph of cuts, each with its own agent, checkout and verifiers")
    .argument("[plan]", "a vibecrafted.dispatch.v1 file")
    .addOption(mode("--doctor", "report all that is wrong with the plan, and run nothing"))
    .addOption(mode("--dry-run", "show each cut's prompt, and launch nothing"))
    .addOption(
      mode("--resume [run]", "go on with the plan's last run, or this one, keeping its settled cuts"),
    )
    .addOption(
      new Option("--only <cut>", "run just this cut and what it depends on (repeatable)")
        .argParser<string[]>(collect)
        .conflicts(["doctor", "cleanupSettled"]),
    )
    .option("--max-cost <usd>", "pause once the run has cost this much", positive)
    .option("--refire", "with --resume: launch again a worker that died without a report")
    .addOption(mode("--cleanup-settled <run>", "remove the checkouts of a run's settled cuts"))
    .option("--repo <dir>", "use this repository in place of meta.repo")
    .option("--no-final-check", "do not verify the combined result")
    .addOption(new Option("--file <brief>", "run one brief, without a plan").conflicts("doctor"))
    .option("--agent <name>", "with --file: the agent to give it to")
    .option("--verify <command>", "with --file: a command that must pass (repeatable)", collect)
    .action(action(async () => (await import("./run/dispatch.ts")).dispatch));

  program
    .command("sync")
    .description("fetch the tasks that are on GitHub, to be read here")
    .option("--remote <name>", "the git remote; by default the last one synced, or origin")
    .action(action(async () => (await import("./read/sync.ts")).sync));

  program
    .command("app")
    .description("serve the GitHub App")
    .action(action(async () => (await import("./app.ts")).app));
}
