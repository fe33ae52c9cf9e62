import { type Command, Option } from "commander";
import { action, collect } from "../commands.ts";

const reference = "the task's number, its directory's name, or the start of its id";
const tokenHelp = `
The token comes from the variable that integrations.github.token_env names,
else from GITHUB_TOKEN or GH_TOKEN.`;

function forge(): Option {
  return new Option("--forge <name>", "where the repository is hosted").choices(["github"]);
}

export function defineTaskCommands(program: Command): void {
  program
    .command("init")
    .description("write a config and a workflow for this project, keeping what is there")
    .option("--agent <name>", "the default agent, whose key the workflow passes")
    .option("--app", "write the workflow that the GitHub App starts")
    .option("--action <owner/repo@ref>", "where the workflow gets the Action")
    .option("--force", "replace config.toml with a fresh one")
    .action(action(async () => (await import("../setup/init.ts")).init));

  program
    .command("doctor")
    .description("check the set-up, and say how to fix what is wrong")
    .option("--run", "also try the setup and test commands in a fresh checkout")
    .option("--github", "also rehearse on the repository: a state ref, a check run and its branch rules")
    .addHelpText("after", `\nWith a token, it also checks the repository on GitHub.${tokenHelp}`)
    .action(action(async () => (await import("../setup/doctor.ts")).doctor));

  const task = program.command("task").description("add, list, show, import or discard tasks");

  task
    .command("add")
    .description("add a task to the backlog")
    .argument("<title>", "what to do, in one line")
    .addOption(new Option("-d, --description <text>", "the details").conflicts("descriptionFile"))
    .option("--description-file <path>", "read the details from a file, or from stdin with -")
    .option("--label <label>", "a label (repeatable)", collect)
    .addHelpText("after", '\nExample:\n  vibe task add "Add a --quiet flag" -d "It hides all but errors."')
    .action(action(async () => (await import("./add.ts")).taskAdd));

  task
    .command("list")
    .description("list the tasks that are neither done nor cancelled")
    .option(
      "--status <status>",
      "only backlog, planning, building, review, ready, done, failed or cancelled tasks",
    )
    .option("--all", "include done and cancelled tasks")
    .action(action(async () => (await import("./list.ts")).taskList));

  task
    .command("show")
    .description("show a task with its spec, subtasks, final check and QA verdict")
    .argument("<ref>", reference)
    .action(action(async () => (await import("./show.ts")).taskShow));

  task
    .command("import")
    .description("make a task of a GitHub issue")
    .argument("<issue>", "a number in origin's repository, owner/repo#12, or the issue's URL")
    .addOption(forge())
    .addHelpText("after", tokenHelp)
    .action(action(async () => (await import("./import.ts")).taskImport));

  task
    .command("discard")
    .description("delete a task with its traces, its worktree and its local branch")
    .argument("<ref>", reference)
    .option("-y, --yes", "do not ask first")
    .action(action(async () => (await import("./discard.ts")).taskDiscard));

  program
    .command("pr")
    .description("push a ready task's branch, and open or update its pull request")
    .argument("<ref>", reference)
    .option("--remote <name>", "the remote to push to", "origin")
    .option("--repo <owner/repo>", "the repository's name, where the remote's URL does not give it")
    .option("--base <branch>", "the branch to merge into (default: the one the task started from)")
    .option("--draft", "open it as a draft")
    .option("--no-push", "use the branch as the remote already has it")
    .addOption(forge())
    .addHelpText("after", tokenHelp)
    .action(action(async () => (await import("./pr.ts")).pr));
}
