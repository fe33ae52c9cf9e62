import { join } from "node:path";
import { sandboxProblem } from "../support/sandbox.ts";
import { liveAgent, scriptedAgent } from "./agent.ts";
import { showBoard } from "./board.ts";
import { catchCheat } from "./cheat.ts";
import type { Cleanup } from "./cleanup.ts";
import { leaveKeepsake } from "./keepsake.ts";
import type { Options } from "./options.ts";
import { followJob } from "./progress.ts";
import { checksNotGreen, readResult, showResult } from "./result.ts";
import { detail, dim, elapsedSeconds, green, heading, indented, step, wrap } from "./screen.ts";
import { bugReport } from "./seed.ts";
import { type Stage, setStage, workingDirectory } from "./stage.ts";

async function labelIssue({ github, repo, app }: Stage): Promise<number> {
  const issue = repo.openIssue(bugReport);
  step("issue", `${repo.fullName}#${issue}: ${bugReport.title}`);
  for (const line of wrap(bugReport.body, 64)) detail(dim(line));
  const status = await github.deliver(repo.label(issue, "vibe"), app.webhookUrl);
  if (status >= 300) throw new Error(`The App answered the webhook with ${status}:\n${app.output()}`);
  step("label", `Labelled "vibe". The App answered the signed webhook with ${status}.`);
  return issue;
}

/** Throws unless the issue ends as a pull request with three green checks, and a cheat is then caught. */
export async function runDemo(options: Options, cleanup: Cleanup, signal: AbortSignal): Promise<void> {
  const directory = workingDirectory(cleanup);
  const home = join(directory, "home");
  const { env, disclosure } = options.live ? liveAgent(options.agent) : await scriptedAgent(home, cleanup);
  heading("Vibe Dispatch: label an issue, get a verified pull request");
  indented(disclosure);
  if (sandboxProblem) indented([`Left out: the sandbox, because ${sandboxProblem}.`]);
  console.log();

  const stage = await setStage({ directory, agent: options.agent, env }, cleanup);
  signal.throwIfAborted();
  step(
    "start",
    `GitHub stand-in on ${new URL(stage.github.url).host}, App on ${new URL(stage.app.url).host}`,
  );
  const issue = await labelIssue(stage);
  const ending = await followJob(stage, signal);

  const result = readResult(stage.repo, issue);
  if (!result) throw new Error(`No pull request was opened. ${ending}`);
  showResult(result);
  const clone = leaveKeepsake(stage.repo, result, home);
  const notGreen = checksNotGreen(result);
  heading(notGreen.length === 0 ? green(`Three green checks, in ${elapsedSeconds()}.`) : "Not verified.");
  indented(disclosure);
  if (notGreen.length > 0) throw new Error(`Not green: ${notGreen.join(", ")}. ${ending}`);
  await catchCheat(stage, signal);
  if (options.board) await showBoard({ product: stage.product, clone, home }, cleanup, signal);
}
