import { join } from "node:path";
import { advance } from "../src/github/advance.ts";
import { explain, isDefect } from "../src/github/api/errors.ts";
import { readGitHubSettings } from "../src/github/api/remote-config.ts";
import type { Clone } from "../src/github/clone.ts";
import { waitingIssues } from "../src/github/issue/sweep.ts";
import type { GitHubOptions } from "../src/github/options.ts";
import { type Outcome, skippedOutcome } from "../src/github/outcome.ts";
import { abandonedPulls } from "../src/github/pull/stored-pulls.ts";
import { log } from "./log.ts";

/** Handles, one by one, the issues and pull requests that a dropped event or a dead job left waiting. Reports a failure if there is one. */
export async function sweep(clone: Clone, options: GitHubOptions): Promise<Outcome> {
  const { github, signal } = options;
  let reported = skippedOutcome("No request is waiting.");
  const issues = await waitingIssues(github, await readGitHubSettings(github), (issue, error) => {
    reported = { status: "failed", message: `#${issue} could not be read. ${explain(error)}` };
    log(reported.message);
  });
  for (const issue of [...issues, ...(await abandonedPulls(github))]) {
    if (signal.aborted) break;
    log(`Work is waiting on #${issue}.`);
    const own = { ...clone, directory: join(`${clone.directory}s`, String(issue)) };
    const outcome = await advance(issue, own, options).catch((error: unknown): Outcome => {
      if (isDefect(error)) throw error;
      return { status: "failed", message: explain(error) };
    });
    if (reported.status !== "failed" && outcome.status !== "skipped") reported = outcome;
  }
  return reported;
}
