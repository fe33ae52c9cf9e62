import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openForGitHub
} from "./vibe-shared-cli-open-for-github.mjs";
import {
  apiUrlAdvice,
  asUser,
  originOf,
  serverOf
} from "./vibe-shared-github-terminal-personal-access.mjs";
import {
  createIssueTask,
  readIssue
} from "./vibe-shared-github-intake-issue.mjs";
import "./vibe-shared-github-api-client.mjs";
import {
  ensureIgnoreFile
} from "./vibe-shared-task-ignore-file.mjs";
import "./vibe-shared-cli-open-project.mjs";
import {
  nameInUrl
} from "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-config-config.mjs";
import "./vibe-shared-config-plugins.mjs";
import "./vibe-shared-files-folder-names.mjs";
import {
  announceTask
} from "./vibe-shared-cli-task-row.mjs";
import "./vibe-shared-history-task-row.mjs";
import "./vibe-shared-history-landings.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-cli-project-root.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-task-records-evidence-text.mjs";
import "./vibe-shared-files-lock.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  UsageError,
  UserError
} from "./vibe-shared-cli-terminal.mjs";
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
  const issue = await asUser(host, { ...server, owner, repo }, (github) => readIssue(github, address.number));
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
  ensureIgnoreFile(project.root);
  return createIssueTask(host, { owner, repo }, issue, null);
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
