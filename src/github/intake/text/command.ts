import { fromMarkdown } from "mdast-util-from-markdown";
import type { WorkRequest } from "../request.ts";

const commandLine = /^ {0,3}(\/vibe)(?:[^\S\n]+(\S+)|(?!\S))/gim;

/** The first `/vibe` command that starts a line of prose: not in a quote, a list, code or HTML. */
export function commandIn(comment: string): Pick<WorkRequest, "kind" | "text"> | undefined {
  const body = comment.replaceAll("\r\n", "\n");
  const matches = [...body.matchAll(commandLine)];
  if (matches.length === 0) return undefined;
  const prose = fromMarkdown(body)
    .children.flatMap((block) => (block.type === "paragraph" ? block.children : []))
    .flatMap(({ type, position }) => (type === "text" && position ? position : []));
  const match = matches.find(({ index, 0: line }) => {
    const offset = index + line.indexOf("/");
    return prose.some(({ start, end }) => (start.offset ?? 0) <= offset && offset < (end.offset ?? 0));
  });
  if (!match) return undefined;
  const kind = (match[2] ?? "help").toLowerCase().replace(/[.,:;!]+$/, "");
  return { kind, text: body.slice(match.index + match[0].length).trim() };
}
