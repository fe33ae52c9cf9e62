import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  editsOf,
  isEditedSince,
  isTransferred,
  isVibes,
  issueOf,
  mayHoldCommand,
  parseMarkdown,
  readComments,
  trustedComments,
  unreadableText,
  visibleCharacters,
  visibleText
} from "./vibe-shared-github-intake-clicks.mjs";
import {
  githubFile
} from "./vibe-shared-task-records-github-file.mjs";
import {
  ignoreStatus
} from "./vibe-shared-github-api-client.mjs";
import {
  contextFile,
  emptyContext,
  readAttachments,
  writeAttachments,
  writeContext
} from "./vibe-shared-files-line-blocks.mjs";
import {
  clipText
} from "./vibe-shared-files-files.mjs";
import {
  withoutColours
} from "./vibe-shared-text-printable.mjs";

// src/github/intake/writers.ts
var Writers = class {
  constructor(github, allowedBots) {
    this.github = github;
    this.allowedBots = allowedBots;
  }
  github;
  allowedBots;
  permissions = /* @__PURE__ */ new Map();
  async has(login) {
    const bare = (name) => name.toLowerCase().replace(/\[bot\]$/, "");
    if (login.endsWith("[bot]")) return this.allowedBots.some((bot) => bare(bot) === bare(login));
    const permission = await this.permissionOf(login);
    return permission === "admin" || permission === "write";
  }
  /** True only if GitHub said that this person cannot write. False if the look-up failed. */
  async excludes(login) {
    return !await this.has(login) && await this.permissionOf(login) !== void 0;
  }
  /** A post keeps its author's name whoever edits it, and any bot that may comment may edit. */
  async wrote({ node_id, user, created_at, updated_at }) {
    if (!await this.has(user?.login ?? "")) return false;
    if (created_at && created_at === updated_at) return true;
    for (const { editor } of await editsOf(this.github, node_id)) if (!await this.has(editor)) return false;
    return true;
  }
  async permissionOf(username) {
    if (username === "" || username.endsWith("[bot]")) return void 0;
    const { api, at } = this.github;
    const answer = this.permissions.get(username) ?? ignoreStatus([403, 404], api.repos.getCollaboratorPermissionLevel({ ...at, username })).then(
      (found) => found?.data.permission
    );
    this.permissions.set(username, answer);
    answer.catch(() => this.permissions.delete(username));
    return answer;
  }
};

// src/github/context/attachments.ts
import { hash } from "node:crypto";
import { once } from "node:events";

// src/github/context/addresses.ts
var id = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
var upload = new RegExp(
  String.raw`^/(?:user-attachments/(?:assets/${id}|files/\d+/[^/]+)|storage/user/\d+/files/${id})$`,
  "i"
);
var repositoryUpload = new RegExp(String.raw`^/(?:assets/\d+/${id}|files/\d+/[^/]+)$`, "i");
var mediaUpload = new RegExp(String.raw`^/user/\d+/files/${id}$`, "i");
var imageHosts = [
  "https://user-images.githubusercontent.com/",
  "https://private-user-images.githubusercontent.com/"
];
var stores = [
  "https://github-production-user-asset-6210df.s3.amazonaws.com/",
  "https://github-production-repository-file-5c1aeb.s3.amazonaws.com/",
  "https://objects.githubusercontent.com/github-production-repository-file-5c1aeb/"
];
function mediaOf(server) {
  return `${server.protocol}//media.${server.host}`;
}
function isPlain({ username, password, pathname }) {
  return !username && !password && !/%2f|%5c/i.test(pathname);
}
function isAttachment(url, { serverUrl, owner, repo }) {
  if (!isPlain(url)) return false;
  const server = new URL(serverUrl);
  const { origin, pathname, href } = url;
  if (origin === server.origin) {
    const own = `/${owner}/${repo}`.toLowerCase();
    const isOwn = pathname.toLowerCase().startsWith(own);
    return upload.test(pathname) || isOwn && repositoryUpload.test(pathname.slice(own.length));
  }
  if (server.host === "github.com") return imageHosts.some((host) => href.startsWith(host));
  return origin === mediaOf(server) && mediaUpload.test(pathname);
}
function isAttachmentStore(url, site) {
  if (isAttachment(url, site)) return true;
  const server = new URL(site.serverUrl);
  const places = server.host === "github.com" ? stores : [`${server.origin}/storage/`, `${mediaOf(server)}/`];
  return isPlain(url) && places.some((place) => url.href.startsWith(place));
}
function signedAddressIn(html, attachment, site) {
  const name = new RegExp(id, "i").exec(attachment)?.[0];
  if (!name) return void 0;
  return [...html.matchAll(/\bsrc="([^"]+)"/g)].flatMap(([, text = ""]) => URL.canParse(text) ? new URL(text.replaceAll("&amp;", "&")) : []).find((url) => url.search !== "" && url.pathname.includes(name) && isAttachmentStore(url, site));
}

// src/github/context/attachments.ts
var mebibyte = 2 ** 20;
var attachmentLimits = {
  count: 10,
  bytes: 10 * mebibyte,
  totalBytes: 20 * mebibyte,
  ms: 2e4,
  totalMs: 6e4
};
var maxRedirects = 3;
async function gatherAttachments(sources, known, { github, redact, signal, limits = attachmentLimits }) {
  const attachments = [];
  const leftOut = [];
  const deadline = Date.now() + limits.totalMs;
  const seen = /* @__PURE__ */ new Set();
  let room = limits.totalBytes;
  async function take(url, source) {
    if (seen.size > limits.count)
      return { reason: `A task takes ${limits.count} attachments`, remedy: "name" };
    const earlier = known.find((one) => one.url === url);
    if (earlier) return earlier;
    const ms = Math.min(limits.ms, deadline - Date.now());
    const late = { reason: "It did not arrive in time", remedy: "name" };
    if (ms <= 0) return late;
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), ms);
    try {
      const either = AbortSignal.any([signal, stop.signal]);
      const bytes = await Promise.race([
        download(github, url, source, limits.bytes, either),
        once(either, "abort").then(() => Promise.reject(either.reason))
      ]);
      return Buffer.isBuffer(bytes) ? attachmentOf(url, bytes, redact) : bytes;
    } catch {
      signal.throwIfAborted();
      return stop.signal.aborted ? late : { reason: "Its download failed", remedy: "name" };
    } finally {
      clearTimeout(timer);
    }
  }
  for (const source of sources) {
    for (const url of source.attachments) {
      if (seen.has(url)) continue;
      seen.add(url);
      let result = await take(url, source);
      if ("bytes" in result && result.bytes.length > room)
        result = { reason: `A task takes ${limits.totalBytes / mebibyte} MB of attachments`, remedy: "name" };
      if ("bytes" in result) {
        attachments.push(result);
        room -= result.bytes.length;
      } else
        leftOut.push({ kind: "attachment", reference: url, reason: result.reason, remedy: result.remedy });
    }
  }
  return { attachments, leftOut };
}
async function download(github, address, source, maxBytes, signal) {
  const { api, at } = github;
  const isRefused = (result2) => "isRefusal" in result2 && result2.isRefusal === true;
  const get = (url, token) => follow(github, url, { token, maxBytes, signal });
  let result = await get(new URL(address));
  if (!isRefused(result)) return result;
  const signed = signedAddressIn(await renderingOf(github, source), address, github);
  if (signed) result = await get(signed);
  if (!isRefused(result)) return result;
  const repository = await ignoreStatus([403, 404], api.repos.get({ ...at }));
  return repository?.data.private ? get(new URL(address), await github.token()) : result;
}
async function renderingOf({ api, at }, { issue, comment }) {
  const full = { ...at, mediaType: { format: "full" } };
  if (comment)
    return (await ignoreStatus([403, 404], api.issues.getComment({ ...full, comment_id: comment })))?.data.body_html ?? "";
  if (!issue) return "";
  return (await ignoreStatus([403, 404], api.issues.get({ ...full, issue_number: issue })))?.data.body_html ?? "";
}
async function follow(github, first, { token, maxBytes, signal }) {
  const { origin } = new URL(github.serverUrl);
  const refusal = { reason: "GitHub does not give it to Vibe", remedy: "paste", isRefusal: true };
  let url = first;
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    if (url.origin === origin && url.pathname === "/login") return refusal;
    if (!isAttachmentStore(url, github)) break;
    const takesToken = token && url.origin === origin && isAttachment(url, github);
    const headers = { "user-agent": "vibe-dispatch", ...takesToken && { authorization: `token ${token}` } };
    const response = await fetch(url, { headers, redirect: "manual", signal });
    if (response.status === 200) return bodyOf(response, maxBytes);
    await response.body?.cancel();
    if ([401, 403, 404].includes(response.status)) return refusal;
    const location = response.status < 400 && response.headers.get("location");
    if (!location) return { reason: `GitHub answered ${response.status}`, remedy: "name" };
    url = new URL(location, url);
  }
  return { reason: "It leads away from GitHub's attachments", remedy: "paste" };
}
async function bodyOf(response, maxBytes) {
  const chunks = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) return { reason: `It is larger than ${maxBytes / mebibyte} MB`, remedy: "paste" };
    chunks.push(chunk);
  }
  const isPage = response.headers.get("content-type")?.startsWith("text/html") && !response.headers.has("content-disposition");
  return isPage ? { reason: "GitHub does not give it to Vibe", remedy: "paste", isRefusal: true } : Buffer.concat(chunks);
}
var imageFormats = {
  png: /^89504e470d0a1a0a/,
  jpg: /^ffd8ff/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/
};
function attachmentOf(url, bytes, redact) {
  const id2 = hash("sha256", url).slice(0, 8);
  const start = bytes.toString("hex", 0, 12);
  const format = Object.entries(imageFormats).find(([, signature]) => signature.test(start))?.[0];
  if (format) return { url, name: `${id2}.${format}`, bytes };
  const text = textOf(bytes);
  if (text === void 0) return { reason: "It is neither an image nor text", remedy: "paste" };
  const given = (url.split("/").at(-1) ?? "").replace(/[^\w.-]+/g, "_").slice(-60);
  const isTextName = /\.\w+$/.test(given) && !/\.(?:png|jpe?g|gif|webp|pdf)$/i.test(given);
  const name = `${id2}-${given}${isTextName ? "" : ".txt"}`;
  return { url, name, bytes: Buffer.from(redact(visibleCharacters(withoutColours(text)))) };
}
function textOf(bytes) {
  const text = bytes.toString(bytes.toString("hex", 0, 2) === "fffe" ? "utf16le" : "utf8");
  const sample = text.slice(0, 8e3);
  const isBinary = sample.includes("\0") || sample.startsWith("%PDF-") || sample.split("\uFFFD").length - 1 > sample.length / 10;
  return isBinary ? void 0 : text;
}

// src/github/context/references.ts
var maxReferences = 30;
var mention = /(?<address>https?:\/\/(?:[^\s<>"'`()[\]]|\([^\s<>"'`()[\]]{0,100}\)){1,2000})|(?<![\w&/#.-])(?:(?<repository>[\w.-]{1,40}\/[\w.-]{1,100})?#|GH-)(?<number>[1-9]\d{0,8})(?![\w-])/gi;
var threadPath = /^\/([^/]+\/[^/]+)\/(?:issues|pull)\/([1-9]\d{0,8})\/?$/;
function referencesIn(text, site) {
  const found = { attachments: [], issues: [], comments: [], foreign: [] };
  const add = (list, item) => {
    if (list.length < maxReferences && !list.includes(item)) list.push(item);
  };
  const isOwn = (repository) => repository.toLowerCase() === `${site.owner}/${site.repo}`.toLowerCase();
  if (text.search(mention) < 0) return found;
  for (const { groups = {} } of withoutCode(text).matchAll(mention)) {
    const { address, repository, number } = groups;
    if (number && (!repository || isOwn(repository))) add(found.issues, Number(number));
    else if (number) add(found.foreign, `${repository}#${number}`);
    const written = address?.replace(/[.,:;!?*_~]{1,5}$/, "");
    if (!written || !URL.canParse(written)) continue;
    const url = new URL(written);
    if (isAttachment(url, site)) add(found.attachments, url.origin + url.pathname);
    const [, where, thread] = url.origin === new URL(site.serverUrl).origin && threadPath.exec(url.pathname) || [];
    const comment = /^#issuecomment-(\d{1,15})$/.exec(url.hash)?.[1];
    if (!where) continue;
    if (!isOwn(where)) add(found.foreign, `${where}#${thread}`);
    else if (comment) add(found.comments, Number(comment));
    else add(found.issues, Number(thread));
  }
  return found;
}
function pointsToAnything({ attachments, issues, comments, foreign }) {
  return attachments.length + issues.length + comments.length + foreign.length > 0;
}
function withoutCode(text) {
  const spans = parseMarkdown(text);
  if (!spans) return "";
  let [prose, position] = ["", 0];
  for (const { type, start, end } of spans) {
    if (type !== "code" && type !== "inlineCode") continue;
    prose += `${text.slice(position, start)} `;
    position = end;
  }
  return (prose + text.slice(position)).replace(/<a [^<>]*>\s*<\/a>/gi, " ");
}

// src/github/context/linked.ts
var maxLinked = 5;
var maxLookUps = 15;
var maxLinkedBytes = 2e4;
var notVouched = { reason: "No writer wrote it or linked it", remedy: "name" };
var edited = {
  reason: "Someone who cannot write has changed it since a writer linked it",
  remedy: "name"
};
var unreadable = { reason: "Its Markdown is nested too deeply", remedy: "paste" };
function commentAddress({ url }, thread, id2) {
  return `${url}/issues/${thread}#issuecomment-${id2}`;
}
async function gatherLinked(github, writers, own, sources) {
  const taken = [];
  const leftOut = [];
  const seen = /* @__PURE__ */ new Set([`issue ${own.number}`, ...own.comments.map((id2) => `comment ${id2}`)]);
  let lookUps = 0;
  for (const source of sources) {
    for (const [kind, key] of [
      ["comment", "comments"],
      ["issue", "issues"]
    ]) {
      for (const id2 of source[key]) {
        if (seen.has(`${kind} ${id2}`)) continue;
        seen.add(`${kind} ${id2}`);
        const times = sources.flatMap((other) => other[key].includes(id2) && other.vouched_at || []);
        const read = kind === "issue" ? linkedIssue : linkedComment;
        const result = taken.length < maxLinked && lookUps++ < maxLookUps ? await read(github, writers, id2, times.sort().at(-1)) : { reason: `A task takes ${maxLinked} linked issues and comments`, remedy: "name" };
        if (!result) continue;
        const reference = kind === "issue" ? `#${id2}` : commentAddress(github, own.number, id2);
        if (!("text" in result)) leftOut.push({ kind, reference, ...result });
        else {
          const text = clipText(result.text, maxLinkedBytes, "\n\n[Cut short here.]");
          taken.push({ ...result, text });
          if (text !== result.text)
            leftOut.push({ kind, reference, reason: "It is long, and its end was cut off", remedy: "paste" });
        }
      }
    }
  }
  for (const reference of new Set(sources.flatMap(({ foreign }) => foreign)))
    leftOut.push({ kind: "issue", reference, reason: "It is in another repository", remedy: "paste" });
  return { texts: taken.map(({ text }) => text), sources: taken.flatMap(({ sources: sources2 }) => sources2), leftOut };
}
async function linkedIssue(github, writers, number, linkedAt) {
  const found = await ignoreStatus(
    [403, 404, 410],
    github.api.issues.get({ ...github.at, issue_number: number })
  );
  if (!found) return void 0;
  const { pull_request, user, created_at } = found.data;
  if (pull_request) return { reason: "It is a pull request", remedy: "paste" };
  const wasThere = linkedAt !== void 0 && linkedAt >= created_at;
  if (!wasThere && !await writers.has(user?.login ?? "")) return notVouched;
  const issue = issueOf(number, found.data);
  if (isTransferred(github, issue)) return { reason: "It is in another repository", remedy: "paste" };
  if (await isEditedSince(github, writers, issue, wasThere ? linkedAt : created_at)) return edited;
  if (issue.body === unreadableText) return unreadable;
  const comments = await trustedComments(github, writers, issue, () => false);
  const parts = [
    `The linked issue #${number}: ${issue.title}`,
    issue.body.trimEnd(),
    ...comments.map(({ author, text }) => `Comment on #${number} by ${author}:

${text}`)
  ];
  const sources = [
    { issue: number, ...attachmentsOf(github, issue.body) },
    ...comments.map(({ id: id2, text }) => ({ comment: id2, ...attachmentsOf(github, text) }))
  ];
  return { text: parts.filter(Boolean).join("\n\n"), sources };
}
async function linkedComment(github, writers, id2, linkedAt) {
  const found = await ignoreStatus(
    [403, 404],
    github.api.issues.getComment({ ...github.at, comment_id: id2 })
  );
  if (!found) return void 0;
  const { user, body = "", node_id, created_at, updated_at } = found.data;
  if (!await writers.wrote(found.data)) {
    if (!linkedAt || linkedAt < created_at) return notVouched;
    if (updated_at > linkedAt || updated_at === linkedAt && (await editsOf(github, node_id)).length > 0)
      return edited;
  }
  const text = visibleText(body).trim();
  if (text === unreadableText) return unreadable;
  return {
    text: `The linked comment by ${user?.login ?? "a deleted account"}:

${text}`,
    sources: [{ comment: id2, ...attachmentsOf(github, text) }]
  };
}
function attachmentsOf(github, text) {
  const { attachments } = referencesIn(text, github);
  return { vouched_at: null, attachments, issues: [], comments: [], foreign: [] };
}

// src/github/context/task-context.ts
var maxAsked = 20;
var maxUnread = 30;
var TaskContext = class {
  constructor(github, host, task, issue) {
    this.github = github;
    this.host = host;
    this.task = task;
    this.issue = issue;
    this.writers = new Writers(github, host.config.github.allowed_bots);
  }
  github;
  host;
  task;
  issue;
  writers;
  /** `comments` are given if the task has just taken the issue's text. `requests` are writers'. */
  async gather(comments, requests) {
    const { github, task, writers } = this;
    const asked = requests.flatMap(({ text, at, comment, reviewThread, threads = [] }) => [
      // A thread may hold a bot's words, which vouch for nothing.
      ...threads.map((thread) => ({ vouched_at: null, ...referencesIn(thread.text, github) })),
      { comment: reviewThread ? void 0 : comment, vouched_at: at, ...referencesIn(text, github) }
    ]).filter(pointsToAnything).toReversed();
    if (!comments && asked.length === 0) return;
    const earlier = task.read(contextFile) ?? emptyContext;
    const record = {
      ...earlier,
      asked: [...asked, ...earlier.asked].slice(0, maxAsked),
      ...comments && { told: await this.sourcesOf(comments), comments: comments.map(({ id: id2 }) => id2) }
    };
    const sources = [...record.asked, ...record.told];
    const linked = await gatherLinked(github, writers, { ...this.issue, comments: record.comments }, sources);
    const files = await gatherAttachments([...sources, ...linked.sources], readAttachments(task), {
      ...this.host,
      github
    });
    const unreadable2 = (comments ?? []).filter(({ text }) => text === unreadableText).map(({ id: id2 }) => this.commentLeftOut(id2, "Its Markdown is nested too deeply", "paste"));
    const ending = task.clean(linked.texts.map((text) => `

${text}`).join(""));
    const { description } = task.readTask();
    const own = description.slice(
      0,
      description.endsWith(earlier.linked) ? description.length - earlier.linked.length : void 0
    );
    if (own + ending !== description) task.updateTask({ description: own + ending });
    const linkedComments = linked.sources.flatMap(({ comment }) => comment ?? []);
    writeAttachments(
      task,
      {
        ...record,
        linked: ending,
        linked_comments: linkedComments,
        left_out: [...unreadable2, ...files.leftOut, ...linked.leftOut]
      },
      files.attachments
    );
  }
  /** Notes the issue's comments that the task does not hold. It parses none of them. */
  async noteUnreadComments() {
    const { github, task, issue } = this;
    const stored = task.read(contextFile);
    const record = stored ?? emptyContext;
    const { description } = task.readTask();
    const all = issue.url && await ignoreStatus([403, 404, 410], readComments(github, issue.number)) || [];
    const unread = all.filter(({ id: id2, user, body = "" }) => {
      if (isVibes(body) || user?.type === "Bot" || body.trim() === "") return false;
      if (!stored && description.includes(`Comment by ${user?.login}:`)) return false;
      return !record.comments.includes(id2) && !record.linked_comments.includes(id2);
    });
    const unread_comments = [];
    for (const { id: id2, user, body = "" } of unread.toReversed()) {
      if (unread_comments.length === maxUnread) break;
      const login = user?.login ?? "";
      if (mayHoldCommand(body) && await this.writers.has(login)) continue;
      const who = `${login || "a deleted account"}${login === issue.author ? ", who opened the issue" : ""}`;
      unread_comments.push(this.commentLeftOut(id2, `It is by ${who}`, "name"));
    }
    writeContext(task, { ...record, unread_comments });
  }
  commentLeftOut(id2, reason, remedy) {
    return { kind: "comment", reference: commentAddress(this.github, this.issue.number, id2), reason, remedy };
  }
  async sourcesOf(comments) {
    const { github, issue, writers } = this;
    const body = referencesIn(issue.body, github);
    const isWriters = body.issues.length + body.comments.length > 0 && await writers.wrote({ node_id: issue.nodeId, user: { login: issue.author } });
    const ofComments = comments.map(({ id: id2, text, vouchedAt }) => ({
      comment: id2,
      vouched_at: vouchedAt ?? null,
      ...referencesIn(text, github)
    }));
    return [
      { issue: issue.number, vouched_at: isWriters && issue.createdAt || null, ...body },
      ...ofComments.toReversed()
    ].filter(pointsToAnything);
  }
};

// src/github/issue/issue-task.ts
function createIssueTask({ store, redact }, name, issue, requestedBy) {
  const repository = `${name.owner}/${name.repo}`;
  const task = store.create({
    ...wordsOf(name, issue, redact),
    labels: issue.labels,
    source: { kind: "issue", provider: "github", reference: `${repository}#${issue.number}` }
  });
  task.write(githubFile, { repository, issue: issue.number, requested_by: requestedBy });
  return task;
}
function refreshIssueTask(task, name, issue) {
  const words = wordsOf(name, issue, task.clean);
  const { title, description } = task.readTask();
  if (words.title !== title || words.description !== description) task.updateTask(words);
}
function wordsOf({ owner, repo }, { number, title, body, url, comments = [] }, redact) {
  const parts = [
    // Blank lines only: the first line's indent may make it code.
    body.replace(/^\s*\n/, "").trimEnd(),
    ...comments.map(({ author, text }) => `Comment by ${author}:

${text}`),
    `Imported from ${owner}/${repo}#${number} (${url})`
  ];
  return { title: redact(title), description: redact(parts.filter(Boolean).join("\n\n")) };
}

export {
  Writers,
  TaskContext,
  createIssueTask,
  refreshIssueTask
};
