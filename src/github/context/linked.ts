import type { ContextSource, LeftOut } from "../../task/records/context-file.ts";
import { clipText } from "../../text/clip.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import { editsOf } from "../intake/edits.ts";
import { issueOf, isTransferred } from "../intake/issue.ts";
import { unreadableText } from "../intake/text/parse-markdown.ts";
import { visibleText } from "../intake/text/visible-text.ts";
import { isEditedSince, trustedComments } from "../intake/trusted-text.ts";
import type { Writers } from "../intake/writers.ts";
import { referencesIn } from "./references.ts";

/** Issues and comments together. */
export const maxLinked = 5;
const maxLookUps = 15;
const maxLinkedBytes = 20_000;

type NotLinked = Pick<LeftOut, "reason" | "remedy">;
interface Linked {
  text: string;
  sources: ContextSource[];
}

const notVouched: NotLinked = { reason: "No writer wrote it or linked it", remedy: "name" };
const edited: NotLinked = {
  reason: "Someone who cannot write has changed it since a writer linked it",
  remedy: "name",
};
const unreadable: NotLinked = { reason: "Its Markdown is nested too deeply", remedy: "paste" };

export function commentAddress({ url }: GitHub, thread: number, id: number): string {
  return `${url}/issues/${thread}#issuecomment-${id}`;
}

/**
 * The issues and comments that the sources link, and the attachments of those. A label vouches for the
 * page that it is on, so another one counts only if a writer wrote it, or linked it as it now is.
 */
export async function gatherLinked(
  github: GitHub,
  writers: Writers,
  own: { number: number; comments: readonly number[] },
  sources: readonly ContextSource[],
): Promise<{ texts: string[]; sources: ContextSource[]; leftOut: LeftOut[] }> {
  const taken: Linked[] = [];
  const leftOut: LeftOut[] = [];
  const seen = new Set([`issue ${own.number}`, ...own.comments.map((id) => `comment ${id}`)]);
  let lookUps = 0;
  for (const source of sources) {
    for (const [kind, key] of [
      ["comment", "comments"],
      ["issue", "issues"],
    ] as const) {
      for (const id of source[key]) {
        if (seen.has(`${kind} ${id}`)) continue;
        seen.add(`${kind} ${id}`);
        const times = sources.flatMap((other) => (other[key].includes(id) && other.vouched_at) || []);
        const read = kind === "issue" ? linkedIssue : linkedComment;
        const result: Linked | NotLinked | undefined =
          taken.length < maxLinked && lookUps++ < maxLookUps
            ? await read(github, writers, id, times.sort().at(-1))
            : { reason: `A task takes ${maxLinked} linked issues and comments`, remedy: "name" };
        if (!result) continue;
        const reference = kind === "issue" ? `#${id}` : commentAddress(github, own.number, id);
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
  return { texts: taken.map(({ text }) => text), sources: taken.flatMap(({ sources }) => sources), leftOut };
}

/** Undefined for a number that names nothing, and so is no link. */
async function linkedIssue(
  github: GitHub,
  writers: Writers,
  number: number,
  linkedAt: string | undefined,
): Promise<Linked | NotLinked | undefined> {
  const found = await ignoreStatus(
    [403, 404, 410],
    github.api.issues.get({ ...github.at, issue_number: number }),
  );
  if (!found) return undefined;
  const { pull_request, user, created_at } = found.data;
  if (pull_request) return { reason: "It is a pull request", remedy: "paste" };
  const wasThere = linkedAt !== undefined && linkedAt >= created_at;
  if (!wasThere && !(await writers.has(user?.login ?? ""))) return notVouched;
  const issue = issueOf(number, found.data);
  if (isTransferred(github, issue)) return { reason: "It is in another repository", remedy: "paste" };
  if (await isEditedSince(github, writers, issue, wasThere ? linkedAt : created_at)) return edited;
  if (issue.body === unreadableText) return unreadable;
  const comments = await trustedComments(github, writers, issue, () => false);
  const parts = [
    `The linked issue #${number}: ${issue.title}`,
    issue.body.trimEnd(),
    ...comments.map(({ author, text }) => `Comment on #${number} by ${author}:\n\n${text}`),
  ];
  const sources = [
    { issue: number, ...attachmentsOf(github, issue.body) },
    ...comments.map(({ id, text }) => ({ comment: id, ...attachmentsOf(github, text) })),
  ];
  return { text: parts.filter(Boolean).join("\n\n"), sources };
}

async function linkedComment(
  github: GitHub,
  writers: Writers,
  id: number,
  linkedAt: string | undefined,
): Promise<Linked | NotLinked | undefined> {
  const found = await ignoreStatus(
    [403, 404],
    github.api.issues.getComment({ ...github.at, comment_id: id }),
  );
  if (!found) return undefined;
  const { user, body = "", node_id, created_at, updated_at } = found.data;
  if (!(await writers.wrote(found.data))) {
    if (!linkedAt || linkedAt < created_at) return notVouched;
    // In the link's own second, only the history tells a comment that was written from one that was edited.
    if (updated_at > linkedAt || (updated_at === linkedAt && (await editsOf(github, node_id)).length > 0))
      return edited;
  }
  const text = visibleText(body).trim();
  if (text === unreadableText) return unreadable;
  return {
    text: `The linked comment by ${user?.login ?? "a deleted account"}:\n\n${text}`,
    sources: [{ comment: id, ...attachmentsOf(github, text) }],
  };
}

/** Links are followed one step only. */
function attachmentsOf(github: GitHub, text: string): ContextSource {
  const { attachments } = referencesIn(text, github);
  return { vouched_at: null, attachments, issues: [], comments: [], foreign: [] };
}
