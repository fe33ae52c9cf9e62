import type { Command } from "commander";

/** Loads a command's code only when it runs, so that `--help` starts at once. */
function action<Options, Args extends unknown[]>(
  load: () => Promise<(options: Options, ...args: Args) => Promise<number> | number>,
): (this: Command) => Promise<void> {
  return async function () {
    const run = await load();
    process.exitCode = await run(this.optsWithGlobals() as Options, ...(this.processedArgs as Args));
  };
}

export function defineCommands(program: Command): void {
  program
    .command("dispatch")
    .description("run a plan: a graph of cuts, each with its own agent, checkout and verifiers")
    .argument("<plan>", "a vibecrafted.dispatch.v1 file")
    .option("--repo <dir>", "use this repository in place of meta.repo")
    .option("--no-final-check", "do not verify the combined result")
    .action(action(async () => (await import("./dispatch.ts")).dispatch));

  program
    .command("app")
    .description("serve the GitHub App")
    .action(action(async () => (await import("./app.ts")).app));
}
