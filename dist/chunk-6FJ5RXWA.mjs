import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  UserError,
  messageOf
} from "./chunk-ZNM2KSEE.mjs";

// src/github/advice.ts
var tokenAdvice = "The token must be valid, and contents, issues, pull-requests and checks need write. In a workflow, see the job's permissions and the input github-token; for the App, its installation's permissions.";
var pullRequestAdvice = 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.';
function explain(error) {
  if (!isFromGitHub(error)) return messageOf(error);
  const answer = `GitHub answered ${error.status}: ${error.message}`;
  if (/not permitted to create/.test(error.message)) return `${answer}
${pullRequestAdvice}`;
  const isAboutToken = [401, 403, 404].includes(error.status) && !/rate limit/i.test(error.message);
  return isAboutToken ? `${answer}
${tokenAdvice}` : answer;
}
function isDefect(error) {
  return error instanceof Error && !(error instanceof UserError) && !isFromGitHub(error);
}
function isFromGitHub(error) {
  return error instanceof Error && error.name === "HttpError";
}

// src/github/evidence/limits.ts
var maxBodyBytes = 65e3;
function clipText(text, maxBytes, ending = "\u2026") {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = new Uint8Array(maxBytes - Buffer.byteLength(ending));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read) + ending;
}
function clipMarkdown(markdown, maxBytes, whole) {
  if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  const pointer = `

_Cut short here. The whole is in ${whole}._`;
  const lines = clipText(markdown, maxBytes - Buffer.byteLength(pointer) - 100, "").split("\n").slice(0, -1);
  let fence = "";
  for (const line of lines) {
    if (!fence) fence = /^(`{3,})[^`]*$/.exec(line)?.[1] ?? "";
    else if (line === fence) fence = "";
  }
  return [...lines, fence].join("\n").trimEnd() + pointer;
}

export {
  tokenAdvice,
  explain,
  isDefect,
  maxBodyBytes,
  clipText,
  clipMarkdown
};
