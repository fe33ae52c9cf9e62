// The client of the Agent Client Protocol. It runs beside its agent, under the keeper and in the
// sandbox, so the conversation outlives a supervisor.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable, Writable } from "node:stream";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { ndJsonStream, RequestError } from "@agentclientprotocol/sdk";
import { messageOf } from "../../../errors.ts";
import { readCopilotText } from "./copilot-text.ts";
import type { ClientJob, PrintedMessage } from "./messages.ts";
import { opencodeEvents } from "./opencode-events.ts";
import { runSession } from "./session.ts";

/** How long an agent gets to exit by itself, and its last output to arrive. */
const GRACE_MS = 2000;

const job = (await json(process.stdin)) as ClientJob;
const { dialect } = job;
const isCopilot = dialect?.name === "copilot";
/** Whether copilot's last words were an error. */
let hasFailed = false;

function print(sent: PrintedMessage): void {
  const message = isCopilot && sent.type === "text" ? readCopilotText(sent.text) : sent;
  if (isCopilot && ["error", "text", "call"].includes(message.type)) hasFailed = message.type === "error";
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

function failureOf(error: unknown): PrintedMessage {
  if (!(error instanceof RequestError)) return { type: "error", message: messageOf(error) };
  // An agent on the SDK says "Internal error", and puts the cause in the data.
  const data = error.data === undefined ? "" : ` ${JSON.stringify(error.data)}`;
  return { type: "error", message: error.message + data, code: error.code };
}

async function run([program = "", ...args]: string[]): Promise<PrintedMessage> {
  const events = dialect?.name === "opencode" ? await opencodeEvents(dialect.serverLogin, print) : undefined;
  const agent = spawn(program, [...args, ...(events?.args ?? [])], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  await once(agent, "spawn");
  const exited = once(agent, "exit");
  // What it has started may hold its stdout open.
  void exited.then(() => delay(GRACE_MS)).then(() => agent.stdout.destroy());
  agent.stdin.on("error", () => {});

  const stream = ndJsonStream(
    Writable.toWeb(agent.stdin),
    Readable.toWeb(agent.stdout) as ReadableStream<Uint8Array>,
  );
  const onReady = async (): Promise<void> => events?.connect();
  const outcome = await runSession(stream, job, { print, onReady }).then(
    (response) => ({ ...response, type: "stop" as const }),
    failureOf,
  );
  agent.stdin.end();
  await Promise.race([Promise.all([exited, events?.ended()]), delay(GRACE_MS)]);
  const end = agent.signalCode ?? agent.exitCode;
  agent.kill();
  if (outcome.type !== "error" || outcome.code !== undefined || !end) return outcome;
  return { ...outcome, message: `${outcome.message} (${program} ended with ${end})` };
}

const outcome = await run(process.argv.slice(2)).catch(failureOf);
print(outcome);
const isComplete = outcome.type === "stop" && outcome.stopReason === "end_turn" && !hasFailed;
process.stdout.write("", () => process.exit(isComplete ? 0 : 1));
