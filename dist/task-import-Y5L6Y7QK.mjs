import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openForGitHub
} from "./chunk-QNOW34EJ.mjs";
import {
  apiUrlAdvice,
  asUser,
  serverOf,
  siteOf
} from "./chunk-J55GAN2N.mjs";
import {
  createIssueTask,
  readIssue
} from "./chunk-ZDAHSPCS.mjs";
import "./chunk-2V3RPSCW.mjs";
import {
  nameInUrl
} from "./chunk-HKG4DLPG.mjs";
import {
  ensureIgnoreFile
} from "./chunk-LKJ2AVVW.mjs";
import "./chunk-2VX5OLZZ.mjs";
import "./chunk-P6XA3M7W.mjs";
import "./chunk-L2RFPLDC.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-36D6Q46L.mjs";
import "./chunk-DC4PCUG4.mjs";
import "./chunk-POO2Y6M4.mjs";
import {
  announceTask
} from "./chunk-KMUPXG3B.mjs";
import "./chunk-LLXEWEVB.mjs";
import "./chunk-PWDWJOQV.mjs";
import "./chunk-YKW4KCVL.mjs";
import "./chunk-4GGSHNEA.mjs";
import "./chunk-VTKWRXYF.mjs";
import "./chunk-NQY4P2PE.mjs";
import "./chunk-HPEZKWPR.mjs";
import {
  UsageError,
  UserError
} from "./chunk-QUPSUDID.mjs";

// src/github/import-issue.ts
var forms = [
  /^#?(?<number>\d{1,9})$/,
  /^(?<owner>\w[\w.-]*)\/(?<repo>[\w.-]+)#(?<number>\d{1,9})$/,
  /^https?:\/\/[^/]+\/(?<owner>\w[\w.-]*)\/(?<repo>[\w.-]+)\/issues\/(?<number>\d{1,9})(?:[/?#].*)?$/
];
function parseIssueAddress(text) {
  const parts = forms.map((form) => form.exec(text)?.groups).find(Boolean);
  return parts && { number: Number(parts.number), owner: parts.owner, repo: parts.repo, site: siteOf(text) };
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
  if (address.site && address.site !== server.serverUrl)
    throw new UserError(
      `The issue is on ${address.site}, but this project uses ${server.serverUrl}.`,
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

// src/cli/task-import.ts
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
