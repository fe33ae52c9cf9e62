import type { WorkRequest } from "../request.ts";
import { parseMarkdown, unreadableAdvice, unreadableText } from "./parse-markdown.ts";

const commandLine = /^ {0,3}(\/vibe)(?:[^\S\n]+(\S+)|(?!\S))/gim;

/** The kind of a command in a comment that was refused. With its space, nobody can type it. */
export const unreadableKind = "not readable";
export const unreadableAnswer = `Vibe did not read that comment. ${unreadableAdvice} Then ask again in a new comment.`;

/** Parses nothing, so it is cheap enough for any number of strangers' comments. */
export function mayHoldCommand(comment: string): boolean {
  return comment.search(commandLine) >= 0;
}

/** The first `/vibe` command that starts a line of prose: not in a quote, a list, code or HTML. */
export function commandIn(comment: string): Pick<WorkRequest, "kind" | "text"> | undefined {
  const unreadable = { kind: unreadableKind, text: "" };
  // A command is also read from a comment's visible text, and its refusal must not get lost there.
  if (comment === unreadableText) return unreadable;
  if (!mayHoldCommand(comment)) return undefined;
  const body = comment.replaceAll("\r\n", "\n");
  const spans = parseMarkdown(body);
  if (!spans) return unreadable;
  const isProse = new Uint8Array(body.length);
  // A paragraph comes before what it holds.
  for (const span of spans)
    isProse.fill(Number(span.type === "paragraph" && span.isTopLevel), span.start, span.end);
  const match = [...body.matchAll(commandLine)].find(
    ({ index, 0: line }) => isProse[index + line.indexOf("/")],
  );
  if (!match) return undefined;
  const kind = (match[2] ?? "help").toLowerCase().replace(/(?<![.,:;!])[.,:;!]+$/, "");
  return { kind, text: body.slice(match.index + match[0].length).trim() };
}
