import type { ContextSource } from "../../task/records/context-file.ts";
import { parseMarkdown } from "../intake/text/parse-markdown.ts";
import { isAttachment, type Site } from "./addresses.ts";

export type References = Pick<ContextSource, "attachments" | "issues" | "comments" | "foreign">;

/** Of each kind. The limits on what is fetched are lower, so that there is something left to name. */
const maxReferences = 30;
const mention =
  /(?<address>https?:\/\/(?:[^\s<>"'`()[\]]|\([^\s<>"'`()[\]]{0,100}\)){1,2000})|(?<![\w&/#.-])(?:(?<repository>[\w.-]{1,40}\/[\w.-]{1,100})?#|GH-)(?<number>[1-9]\d{0,8})(?![\w-])/gi;
const threadPath = /^\/([^/]+\/[^/]+)\/(?:issues|pull)\/([1-9]\d{0,8})\/?$/;

/** What a visible text points to outside its code. */
export function referencesIn(text: string, site: Site): References {
  const found: References = { attachments: [], issues: [], comments: [], foreign: [] };
  const add = <T>(list: T[], item: T): void => {
    if (list.length < maxReferences && !list.includes(item)) list.push(item);
  };
  const isOwn = (repository: string): boolean =>
    repository.toLowerCase() === `${site.owner}/${site.repo}`.toLowerCase();
  if (text.search(mention) < 0) return found;
  for (const { groups = {} } of withoutCode(text).matchAll(mention)) {
    const { address, repository, number } = groups;
    if (number && (!repository || isOwn(repository))) add(found.issues, Number(number));
    else if (number) add(found.foreign, `${repository}#${number}`);
    const written = address?.replace(/[.,:;!?*_~]{1,5}$/, "");
    if (!written || !URL.canParse(written)) continue;
    const url = new URL(written);
    // A signature in an address has expired long since.
    if (isAttachment(url, site)) add(found.attachments, url.origin + url.pathname);
    const [, where, thread] =
      (url.origin === new URL(site.serverUrl).origin && threadPath.exec(url.pathname)) || [];
    const comment = /^#issuecomment-(\d{1,15})$/.exec(url.hash)?.[1];
    if (!where) continue;
    if (!isOwn(where)) add(found.foreign, `${where}#${thread}`);
    else if (comment) add(found.comments, Number(comment));
    else add(found.issues, Number(thread));
  }
  return found;
}

export function pointsToAnything({ attachments, issues, comments, foreign }: References): boolean {
  return attachments.length + issues.length + comments.length + foreign.length > 0;
}

/** Also without HTML's links that have no text, which nobody can see. */
function withoutCode(text: string): string {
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
