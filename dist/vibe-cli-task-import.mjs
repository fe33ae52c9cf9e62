import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openForGitHub
} from "./vibe-shared-cli-open-for-github.mjs";
import {
  TaskContext,
  Writers,
  createIssueTask
} from "./vibe-shared-github-context-addresses.mjs";
import {
  announceTask
} from "./vibe-shared-cli-task-row.mjs";
import {
  readIssue,
  trustedComments,
  unreadableAdvice,
  unreadableText
} from "./vibe-shared-github-intake-clicks.mjs";
import "./vibe-shared-github-api-graphql.mjs";
import "./vibe-shared-git-code-trees.mjs";
import "./vibe-shared-history-landings.mjs";
import "./vibe-shared-github-pages-verdict.mjs";
import "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-process-run-command.mjs";
import {
  apiUrlAdvice,
  asUser,
  originOf,
  serverOf
} from "./vibe-shared-github-terminal-personal-access.mjs";
import "./vibe-shared-task-records-github-file.mjs";
import {
  explain,
  isDefect
} from "./vibe-shared-github-api-errors.mjs";
import "./vibe-shared-cli-project-root.mjs";
import "./vibe-shared-github-api-client.mjs";
import {
  ensureIgnoreFile
} from "./vibe-shared-task-ignore-file.mjs";
import "./vibe-shared-config-config.mjs";
import {
  UsageError
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-task-records-answer-file.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-process-keeper-files.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-run-budget.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-text-gap.mjs";
import {
  leftOutOf
} from "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-verify-patterns-python-characters.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
import "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-git-lfs.mjs";
import {
  nameInUrl
} from "./vibe-shared-git-origin.mjs";
import "./vibe-shared-git-trees.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import {
  folderOf
} from "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/github/terminal/import-issue.ts
var forms = [
  /^#?(?<number>\d{1,9})$/,
  /^(?<owner>\w[\w.-]*)\/(?<repo>[\w.-]+)#(?<number>\d{1,9})$/,
  /^https?:\/\/[^/]+\/(?<owner>\w[\w.-]*)\/(?<repo>[\w.-]+)\/issues\/(?<number>\d{1,9})(?:[/?#].*)?$/
];
function parseIssueAddress(text) {
  const parts = forms.map((form) => form.exec(text)?.groups).find(Boolean);
  return parts && { number: Number(parts.number), owner: parts.owner, repo: parts.repo, origin: originOf(text) };
}
async function importIssue(address, host) {
  const { project, store } = host;
  const originUrl = await project.ask(["config", "--get", "remote.origin.url"]);
  const { owner, repo } = address.owner ? address : nameInUrl(originUrl ?? "") ?? {};
  if (!owner || !repo) {
    throw new UserError(
      "The remote origin names no repository on GitHub.",
      `Give the issue as owner/repo#${address.number}.`
    );
  }
  const server = serverOf(host, originUrl);
  if (address.origin && address.origin !== server.serverUrl)
    throw new UserError(
      `The issue is on ${address.origin}, but this project uses ${server.serverUrl}.`,
      apiUrlAdvice
    );
  const reference = `${owner}/${repo}#${address.number}`;
  const repository = { ...server, owner, repo };
  const issue = await asUser(host, repository, (github) => readIssue(github, address.number));
  if (!issue) {
    throw new UserError(
      `There is no issue ${reference}.`,
      "Check that it is not a pull request, and that the token can see the repository."
    );
  }
  const earlier = store.list().find((task) => referenceOf(task)?.toLowerCase() === reference.toLowerCase());
  if (earlier) {
    throw new UserError(
      `${reference} is already imported, as ${earlier.name}.`,
      `To start afresh, first run: vibe task discard ${earlier.name}`
    );
  }
  if (issue.body === unreadableText) throw new UserError(`${reference} was not read.`, unreadableAdvice);
  ensureIgnoreFile(project.root);
  return asUser(host, repository, async (github) => {
    const writers = new Writers(github, host.config.github.allowed_bots);
    const comments = await trustedComments(github, writers, issue, () => false);
    const task = createIssueTask(host, { owner, repo }, { ...issue, comments }, null);
    const context = new TaskContext(github, host, task, issue);
    try {
      await context.gather(comments, []);
      await context.noteUnreadComments();
    } catch (error) {
      if (isDefect(error)) throw error;
      host.warn(host.redact(`What the issue links was left out. ${explain(error)}`));
    }
    const leftOut = leftOutOf(task);
    for (const { reference: reference2, reason } of leftOut) host.warn(`Left out: ${reference2}. ${reason}.`);
    if (leftOut.length > 0)
      host.warn(`To let any of that in, add it to "description" in ${folderOf(task.name)}/task.json.`);
    return task;
  });
}
function referenceOf(task) {
  try {
    const { source } = task.readTask();
    return source.kind === "issue" && source.provider === "github" ? source.reference : void 0;
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}

// src/cli/task/import.ts
async function taskImport(options, issue) {
  const address = parseIssueAddress(issue);
  if (!address)
    throw new UsageError(`"${issue}" names no issue.`, "Give a number, owner/repo#12, or the issue's URL.");
  announceTask(await importIssue(address, await openForGitHub(options)), options);
  return 0;
}
export {
  taskImport
};
