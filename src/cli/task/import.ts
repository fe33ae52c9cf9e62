import { importIssue, parseIssueAddress } from "../../github/terminal/import-issue.ts";
import { openForGitHub } from "../open-for-github.ts";
import { type GlobalOptions, UsageError } from "../terminal.ts";
import { announceTask } from "./row.ts";

export async function taskImport(options: GlobalOptions, issue: string): Promise<number> {
  const address = parseIssueAddress(issue);
  if (!address)
    throw new UsageError(`"${issue}" names no issue.`, "Give a number, owner/repo#12, or the issue's URL.");
  announceTask(await importIssue(address, await openForGitHub(options)), options);
  return 0;
}
