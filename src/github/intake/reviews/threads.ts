import { createHash } from "node:crypto";
import * as z from "zod";
import { describeRequest } from "../../../pipeline/requests/wording.ts";
import type { ReviewThread } from "../../../task/records/requests-file.ts";
import type { GitHub } from "../../api/client.ts";
import { graphql } from "../../api/graphql.ts";
import { commandOf, isVibes } from "../conversation.ts";
import { editsOf } from "../edits.ts";
import { asksForChanges, type ThreadRequest, type WorkRequest } from "../request.ts";
import { visibleCharacters, visibleText } from "../text/visible-text.ts";
import type { Writers } from "../writers.ts";
import { onlyPointsToThreads, pointsTo } from "./pointers.ts";
import { type ReviewComment, type Reviews, withoutCommand } from "./reviews.ts";
import { suggestionIn } from "./suggestion.ts";

const hunkContextLines = 20;

const query = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { isResolved comments(first: 1) { nodes { id } } }
      }
    }
  }
}`;

const pageSchema = z.object({
  repository: z.object({
    pullRequest: z.object({
      reviewThreads: z.object({
        pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
        nodes: z.array(
          z.object({
            isResolved: z.boolean(),
            comments: z.object({ nodes: z.array(z.object({ id: z.string() })) }),
          }),
        ),
      }),
    }),
  }),
});

/** The node ids of the comments that begin resolved threads. REST does not say. */
async function resolvedThreads(github: GitHub, number: number): Promise<Set<string>> {
  const resolved = new Set<string>();
  for (let after: string | null = null; ; ) {
    const page: z.infer<typeof pageSchema> = await graphql(
      github,
      query,
      { ...github.at, number, after },
      pageSchema,
    );
    const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
    for (const { isResolved, comments } of nodes)
      if (isResolved) for (const { id } of comments.nodes) resolved.add(id);
    if (!pageInfo.hasNextPage) return resolved;
    after = pageInfo.endCursor;
  }
}

/** Gives each of these writers' requests for changes the review threads, and the reviews that it points to. */
export async function withThreads(
  given: readonly WorkRequest[],
  reviews: Reviews | undefined,
  github: GitHub,
  writers: Writers,
): Promise<WorkRequest[]> {
  const requests = given.map((request) => withPlaceOfQuestion(request, reviews));
  const asking = requests.filter(asksForChanges);
  if (!reviews || asking.length === 0) return requests;
  const { number, comments } = reviews;
  const resolved = comments.length > 0 ? await resolvedThreads(github, number) : new Set();
  const threads: ThreadRequest[] = [];
  for (const first of comments.filter(({ in_reply_to_id }) => !in_reply_to_id)) {
    if (resolved.has(first.node_id) && !asking.some(({ reviewThread }) => reviewThread === first.id))
      continue;
    const all = [first, ...comments.filter(({ in_reply_to_id }) => in_reply_to_id === first.id)];
    const thread = await readThread(all, asking, github, writers);
    if (thread) threads.push(thread);
  }
  const enriched: WorkRequest[] = [];
  for (const request of requests) {
    if (!asksForChanges(request)) enriched.push(request);
    else enriched.push({ ...request, threads, text: await withQuotedReviews(request, reviews, github) });
  }
  return enriched;
}

/** "Why this?" means nothing without its lines, and the comment that it follows. */
function withPlaceOfQuestion(request: WorkRequest, reviews: Reviews | undefined): WorkRequest {
  const { kind, text, actor, at, comment, reviewThread } = request;
  const first = reviews?.comments.find(({ id }) => id === reviewThread);
  if (kind !== "ask" || text === "" || !first) return request;
  const isQuoted = first.id !== comment && first.updated_at <= at;
  const quote = isQuoted
    ? `\n\nThe thread began with this, by ${first.user?.login}:\n\n${visibleText(first.body)}`
    : "";
  const thread = { ...placeOf(first), suggestion: null, version: "" };
  return { ...request, text: describeRequest({ author: actor, text: text + quote, thread }) };
}

function nameOf({ id, user, pull_request_review_id }: ReviewComment): Parameters<typeof pointsTo>[1] {
  const anchors = [`discussion_r${id}`, `r${id}`, `pullrequestreview-${pull_request_review_id}`];
  // Copilot's inline comments carry a login without the suffix.
  const author = user?.type === "Bot" ? user.login.replace(/(\[bot\])?$/, "[bot]") : (user?.login ?? "");
  return { author, anchors };
}

/** Writers' words count. Other people's count only as they stood when a writer pointed to them. */
export async function readThread(
  all: readonly ReviewComment[],
  asking: readonly WorkRequest[],
  github: Pick<GitHub, "login">,
  writers: Pick<Writers, "wrote">,
): Promise<ThreadRequest | undefined> {
  const [first] = all;
  if (!first) return undefined;
  const isOwn = ({ user, body }: ReviewComment): boolean =>
    isVibes(body) && (user?.type === "Bot" || user?.login === github.login);
  const byWriters: ReviewComment[] = [];
  for (const comment of all) if (!isOwn(comment) && (await writers.wrote(comment))) byWriters.push(comment);
  // A question is answered by itself, and is no request for a change.
  const isRequest = ({ body }: ReviewComment): boolean => asksForChanges(commandOf(body) ?? { kind: "fix" });
  const replied = byWriters.filter(isRequest);
  const voucherOf = (comment: ReviewComment): string | undefined => {
    if (isOwn(comment)) return undefined;
    const isThreadsBot = comment.user?.type === "Bot" && comment.user.login === first.user?.login;
    // A command in the thread covers all that stood above it. A name or a link covers only what it names.
    const inThread = replied
      .filter(({ body }) => isThreadsBot || commandOf(body))
      .map(({ user, created_at }) => ({ actor: user.login, at: created_at }));
    const pointing = asking.filter(
      ({ text, reviewThread }) => reviewThread === first.id || pointsTo(text, nameOf(comment)),
    );
    return [...inThread, ...pointing].findLast(({ at }) => comment.updated_at <= at)?.actor;
  };
  const vouchers = new Map(
    all.filter((comment) => !byWriters.includes(comment)).map((comment) => [comment, voucherOf(comment)]),
  );
  const counts = (comment: ReviewComment): boolean =>
    byWriters.includes(comment) || vouchers.get(comment) !== undefined;
  // A stranger's text is parsed only once it counts.
  const others = all.filter((comment) => vouchers.get(comment) !== undefined && isRequest(comment));
  const isCommanded = replied.some(({ body }) => commandOf(body));
  if (others.length === 0 && !isCommanded && !(counts(first) && replied.length > 0)) return undefined;

  const wordsOf = ({ body }: ReviewComment): string =>
    commandOf(body) ? withoutCommand(visibleText(body), "(?:fix|reject|replan)") : visibleText(body);
  const replies = all
    .slice(1)
    .filter((reply) => counts(reply) || isOwn(reply))
    .map((reply) => ({ author: isOwn(reply) ? "Vibe" : reply.user?.login, words: wordsOf(reply) }));
  const isDiscussed = replies.some(({ words }) => !onlyPointsToThreads(words));
  const isWriters = byWriters.includes(first);
  const opening = counts(first)
    ? wordsOf(first)
    : "(Left out: no maintainer has pointed to it as it is now.)";
  const text = [
    isWriters ? opening : `${first.user?.login} wrote:\n\n${opening}`,
    ...replies.flatMap(({ author, words }) => (words ? `Reply by ${author}:\n\n${words}` : [])),
  ].join("\n\n");
  // In two parts, so that a thread stays answered when a later command no longer points to the others.
  const version = [replied, ...(others.length > 0 ? [others] : [])].map(digestOf).join("-");
  const answer = new RegExp(`^<!-- vibe:answer thread-${version}[ -]`);
  // Not from `opening`: a suggested line may look like a command.
  const suggestion = counts(first) && !isDiscussed ? suggestionIn(visibleText(first.body)) : null;
  const voucher = [...vouchers.values()].find(Boolean) ?? replied.at(-1)?.user.login;
  return {
    author: isWriters ? first.user.login : (voucher ?? ""),
    text,
    thread: { ...placeOf(first), suggestion, version },
    isAnswered: all.some((reply) => isOwn(reply) && answer.test(reply.body)),
  };
}

function digestOf(comments: readonly ReviewComment[]): string {
  const said = JSON.stringify(comments.map(({ id, body }) => [id, body]));
  return createHash("sha256").update(said).digest("hex").slice(0, 12);
}

/** As the reviewer saw it. GitHub moves `line` along with later commits, and drops it once the code has changed. */
function placeOf(comment: ReviewComment): Omit<ReviewThread, "suggestion" | "version"> {
  const end = comment.subject_type === "file" ? undefined : comment.original_line;
  // A range from a removed line to an added one has no start on the side where it ends.
  const isOneSided = (comment.start_side ?? comment.side) === comment.side;
  const start = (isOneSided && comment.original_start_line) || end;
  const [header = "", ...lines] = comment.diff_hunk.split("\n");
  const shown = lines.slice(-(hunkContextLines + (end ?? 0) - (start ?? 0)));
  return {
    id: comment.id,
    path: visibleCharacters(comment.path),
    lines: start && end ? { start, end } : null,
    side: comment.side ?? "RIGHT",
    commit: comment.original_commit_id,
    hunk: [header, ...(shown.length < lines.length ? ["…"] : []), ...shown].join("\n"),
  };
}

/** The request's text, and the body of each review by someone else that it points to. */
async function withQuotedReviews(
  { id, text, at }: WorkRequest,
  { reviews }: Reviews,
  github: GitHub,
): Promise<string> {
  const parts = [text];
  for (const { id: number, node_id, user, body, submitted_at = "" } of reviews) {
    const named = { author: user?.login ?? "", anchors: [`pullrequestreview-${number}`] };
    if (!body || id === `review-${number}` || submitted_at > at || !pointsTo(text, named)) continue;
    if ((await editsOf(github, node_id)).every((edit) => edit.at < at))
      parts.push(`The review by ${named.author}:\n\n${visibleText(body)}`);
  }
  return parts.join("\n\n");
}
