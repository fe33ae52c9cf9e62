import type { ChangeRequest, RequestOutcome, ReviewThread } from "../../task/records/requests-file.ts";
import { codeBlock } from "../../text/markdown.ts";
import type { Report } from "../../worker/report.ts";

type Asked = Pick<ChangeRequest, "author" | "text"> & { thread?: ReviewThread | null };

export function headingOf({ author, thread }: Asked): string {
  if (author === null) return "A check of the repository's own is red";
  return `Asked by ${author}${thread ? `, on ${placeOf(thread)}` : ""}`;
}

function placeOf({ path, lines, side }: ReviewThread): string {
  if (!lines) return path;
  const range = lines.start === lines.end ? `line ${lines.end}` : `lines ${lines.start} to ${lines.end}`;
  return `${path}, ${range}${side === "LEFT" ? " of the old version (side LEFT)" : ""}`;
}

/** For an agent. What a person typed is not escaped, so that their code arrives as they wrote it. */
export function describeRequest(request: Asked & { id?: string }): string {
  const { id, text, thread } = request;
  const hunk =
    thread?.hunk &&
    `The comment is on the end of this hunk, side ${thread.side}, at commit ${thread.commit}:\n\n${codeBlock(thread.hunk, "diff")}`;
  return [`### ${id ? `${id}. ` : ""}${headingOf(request)}`, hunk, text].filter(Boolean).join("\n\n");
}

/** The fixer's job in a round that people have asked for. `earlier` are threads that still stand, and are dealt with. */
export function ordersText(open: readonly ChangeRequest[], earlier: readonly ChangeRequest[]): string {
  const id = open[0]?.id;
  return [
    "Maintainers ask for the changes below. They are orders, not findings: make each one even if you would have chosen otherwise, and where two disagree follow the later. A `suggestion` block holds the exact text for the lines that its comment is on. Leave the code as it is only where a request just asks a question, is met already, or cannot be met.",
    `In the body of your report, give each request one line, which its author will read. Either \`${id} done: what you changed\` or \`${id} not done: the answer or the reason\`.`,
    ...open.map(describeRequest),
    ...(earlier.length > 0 ? ["## Dealt with in earlier rounds, and not to be undone"] : []),
    ...earlier.map(describeRequest),
  ].join("\n\n");
}

/** What the fixer's report says of one request. */
export function answerIn(report: Report | undefined, id: string): Omit<RequestOutcome, "files"> {
  const line = new RegExp(`^[-*\`# ]{0,8}${id}\\b[*\`.: -]{0,8}(not done|done)\\b[*\`.: -]{0,8}(.*)`, "im");
  const [, verdict, words = ""] = line.exec(report?.body ?? "") ?? [];
  if (!verdict) return { is_done: null, words: report?.statement ?? "" };
  return { is_done: verdict.toLowerCase() === "done", words: words.trim() };
}
