import { hash } from "node:crypto";
import { once } from "node:events";
import type { Redact } from "../../process/redact.ts";
import type { Attachment, ContextSource, LeftOut } from "../../task/records/context-file.ts";
import { withoutColours } from "../../text/printable.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import { visibleCharacters } from "../intake/text/visible-text.ts";
import { isAttachment, isAttachmentStore, signedAddressIn } from "./addresses.ts";

const mebibyte = 2 ** 20;
export const attachmentLimits = {
  count: 10,
  bytes: 10 * mebibyte,
  totalBytes: 20 * mebibyte,
  ms: 20_000,
  totalMs: 60_000,
};
const maxRedirects = 3;

type NotFetched = Pick<LeftOut, "reason" | "remedy"> & { isRefusal?: boolean };

interface Fetching {
  github: GitHub;
  redact: Redact;
  signal: AbortSignal;
  limits?: typeof attachmentLimits;
}

/** Fetches the sources' attachments in order, until a limit is reached. `known` ones never change, and are not fetched again. */
export async function gatherAttachments(
  sources: readonly ContextSource[],
  known: readonly Attachment[],
  { github, redact, signal, limits = attachmentLimits }: Fetching,
): Promise<{ attachments: Attachment[]; leftOut: LeftOut[] }> {
  const attachments: Attachment[] = [];
  const leftOut: LeftOut[] = [];
  const deadline = Date.now() + limits.totalMs;
  const seen = new Set<string>();
  let room = limits.totalBytes;

  async function take(url: string, source: ContextSource): Promise<Attachment | NotFetched> {
    if (seen.size > limits.count)
      return { reason: `A task takes ${limits.count} attachments`, remedy: "name" };
    const earlier = known.find((one) => one.url === url);
    if (earlier) return earlier;
    const ms = Math.min(limits.ms, deadline - Date.now());
    const late: NotFetched = { reason: "It did not arrive in time", remedy: "name" };
    if (ms <= 0) return late;
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), ms);
    try {
      const either = AbortSignal.any([signal, stop.signal]);
      // The API's client waits out a rate limit, however long that takes.
      const bytes = await Promise.race([
        download(github, url, source, limits.bytes, either),
        once(either, "abort").then(() => Promise.reject(either.reason)),
      ]);
      return Buffer.isBuffer(bytes) ? attachmentOf(url, bytes, redact) : bytes;
    } catch {
      signal.throwIfAborted();
      // The error's own words could hold a signed address.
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

/** Asks as anyone, then as the text's rendering allows, and last with the token. */
async function download(
  github: GitHub,
  address: string,
  source: ContextSource,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Buffer | NotFetched> {
  const { api, at } = github;
  const isRefused = (result: Buffer | NotFetched): boolean =>
    "isRefusal" in result && result.isRefusal === true;
  const get = (url: URL, token?: string) => follow(github, url, { token, maxBytes, signal });
  let result = await get(new URL(address));
  if (!isRefused(result)) return result;
  const signed = signedAddressIn(await renderingOf(github, source), address, github);
  if (signed) result = await get(signed);
  if (!isRefused(result)) return result;
  // In a public repository, anyone could name a private one's file, and have the token bring it here.
  const repository = await ignoreStatus([403, 404], api.repos.get({ ...at }));
  return repository?.data.private ? get(new URL(address), await github.token()) : result;
}

async function renderingOf({ api, at }: GitHub, { issue, comment }: ContextSource): Promise<string> {
  const full = { ...at, mediaType: { format: "full" } };
  if (comment)
    return (
      (await ignoreStatus([403, 404], api.issues.getComment({ ...full, comment_id: comment })))?.data
        .body_html ?? ""
    );
  if (!issue) return "";
  return (
    (await ignoreStatus([403, 404], api.issues.get({ ...full, issue_number: issue })))?.data.body_html ?? ""
  );
}

async function follow(
  github: GitHub,
  first: URL,
  { token, maxBytes, signal }: { token: string | undefined; maxBytes: number; signal: AbortSignal },
): Promise<Buffer | NotFetched> {
  const { origin } = new URL(github.serverUrl);
  const refusal: NotFetched = { reason: "GitHub does not give it to Vibe", remedy: "paste", isRefusal: true };
  let url = first;
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    // An Enterprise Server refuses by sending the visitor to its login page.
    if (url.origin === origin && url.pathname === "/login") return refusal;
    if (!isAttachmentStore(url, github)) break;
    const takesToken = token && url.origin === origin && isAttachment(url, github);
    const headers = { "user-agent": "vibe-dispatch", ...(takesToken && { authorization: `token ${token}` }) };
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

/** The bytes are counted as they come: a stated length may be missing, or be that of a compressed body. */
async function bodyOf(response: Response, maxBytes: number): Promise<Buffer | NotFetched> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) return { reason: `It is larger than ${maxBytes / mebibyte} MB`, remedy: "paste" };
    chunks.push(chunk);
  }
  // What a single sign-on gives in the file's place. Attachments are never served as pages.
  const isPage =
    response.headers.get("content-type")?.startsWith("text/html") &&
    !response.headers.has("content-disposition");
  return isPage
    ? { reason: "GitHub does not give it to Vibe", remedy: "paste", isRefusal: true }
    : Buffer.concat(chunks);
}

/** By their first bytes. Agents take an image's format from its name, and most addresses have none. */
const imageFormats = {
  png: /^89504e470d0a1a0a/,
  jpg: /^ffd8ff/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/,
};

function attachmentOf(url: string, bytes: Buffer, redact: Redact): Attachment | NotFetched {
  const id = hash("sha256", url).slice(0, 8);
  const start = bytes.toString("hex", 0, 12);
  const format = Object.entries(imageFormats).find(([, signature]) => signature.test(start))?.[0];
  if (format) return { url, name: `${id}.${format}`, bytes };
  const text = textOf(bytes);
  if (text === undefined) return { reason: "It is neither an image nor text", remedy: "paste" };
  // With its prefix, no name is one that an agent takes instructions from.
  const given = (url.split("/").at(-1) ?? "").replace(/[^\w.-]+/g, "_").slice(-60);
  const isTextName = /\.\w+$/.test(given) && !/\.(?:png|jpe?g|gif|webp|pdf)$/i.test(given);
  const name = `${id}-${given}${isTextName ? "" : ".txt"}`;
  return { url, name, bytes: Buffer.from(redact(visibleCharacters(withoutColours(text)))) };
}

/** Windows tools write logs in UTF-16, and any log may have a few bytes of another encoding. */
function textOf(bytes: Buffer): string | undefined {
  const text = bytes.toString(bytes.toString("hex", 0, 2) === "fffe" ? "utf16le" : "utf8");
  const sample = text.slice(0, 8000);
  const isBinary =
    sample.includes("\0") ||
    sample.startsWith("%PDF-") ||
    sample.split("\ufffd").length - 1 > sample.length / 10;
  return isBinary ? undefined : text;
}
