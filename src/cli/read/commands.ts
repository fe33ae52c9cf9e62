import { type Command, InvalidArgumentError, Option } from "commander";
import { action, collect } from "../commands.ts";

const reference = "a task's number, its directory's name, or the start of its id";

function port(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("Give a port from 0 to 65535.");
  return Number(text);
}

export function defineReadCommands(program: Command): void {
  program
    .command("history")
    .description("show what finished tasks did, cost and changed")
    .argument("[ref]", reference)
    .option("--all", "include failed and cancelled tasks")
    .action(action(async () => (await import("./history.ts")).history));

  program
    .command("events")
    .description("show the events of a task's last run, or of all tasks in one order")
    .argument("[ref]", reference)
    .option("-f, --follow", "keep showing new events")
    .option("--after <position>", "only after this cursor or, for one task, this seq")
    .option("--since <time>", "only from this time (RFC 3339) or age (30m, 1d) on")
    .option("--type <type>", "only events of this type (repeatable)", collect)
    .option("--task <ref>", "only this task's events (repeatable)", collect)
    .option("--all", "for one task: every run, not only the last")
    .action(action(async () => (await import("./events.ts")).events));

  program
    .command("trace")
    .description("show the tool calls of a task's last run")
    .argument("<ref>", reference)
    .addOption(new Option("--run <id>", "an earlier run, by the start of its id").conflicts("all"))
    .option("--all", "every run")
    .option("--tool <name>", "only calls of this tool")
    .option("--subtask <id>", "only calls for this subtask, by its number or the start of its id")
    .option("--full", "show each call's whole output")
    .action(action(async () => (await import("./trace.ts")).trace));

  program
    .command("serve")
    .description("serve the board and its API")
    .option("--bind <address>", "the address to listen on", "127.0.0.1")
    .option("--port <port>", "the port; 0 picks a free one", port, 7777)
    .option("--exit-on-stdin-eof", "stop when stdin closes, as it does when a parent program ends")
    .action(action(async () => (await import("./serve.ts")).serve));
}
