import * as z from "zod";
import { commitBody, commitSubject, withoutDirectives } from "../../src/git/commit-message.ts";
import { referencesIn } from "../../src/github/context/references.ts";
import { commandOf } from "../../src/github/intake/conversation.ts";
import { commandIn } from "../../src/github/intake/text/command.ts";
import { visibleText } from "../../src/github/intake/text/visible-text.ts";
import { pullRequestBody } from "../../src/github/pages/pull-request-body.ts";
import { fillForm, formOfBody, formOfTemplate } from "../../src/github/pages/template.ts";
import { linkedIssuesIn } from "../../src/github/pull/description.ts";
import { createRedactor } from "../../src/process/redact.ts";
import { clipMarkdown } from "../../src/text/clip.ts";
import { blockText, codeBlock, inlineCode, inlineText } from "../../src/text/markdown.ts";
import { printable, unbroken } from "../../src/text/printable.ts";
import { parseReport } from "../../src/worker/report.ts";
import { reportData } from "../../src/worker/report-data.ts";
import { view } from "./view.ts";

export const longestComment = 65_536;
const site = { serverUrl: "https://github.test", owner: "o", repo: "r" };
const { redact } = createRedactor({});

/** Everything that reads a person's or an agent's Markdown. */
export const readers: Record<string, (text: string) => unknown> = {
  command: (text) => commandOf(`/vibe help\n\n${text}`),
  "command's name": (text) => commandIn(`/vibe ${text}`),
  "visible text": visibleText,
  references: (text) => [
    referencesIn(`#1\n\n${text}`, site),
    linkedIssuesIn(text, "https://github.test/o/r"),
  ],
  escaping: (text) => [
    blockText(text),
    inlineText(text),
    inlineCode(text, { inTable: true }),
    codeBlock(text),
  ],
  clipping: (text) => [clipMarkdown(text, 60_000, "x"), unbroken(printable(text)), redact(text)],
  report: (text) => [parseReport(`---\nagent: ${text}\n---`), reportData({ body: text }, z.object({}))],
  template: (text) => [formOfBody(text), fillForm(formOfTemplate(text), {})],
  "commit message": (text) => [commitSubject(text), commitBody([text], 72), withoutDirectives(text)],
  "pull request": (text) =>
    pullRequestBody(view({ plan: { approach: text, phases: [] }, verifierChanges: [], claims: [text] }), {}),
};

export const marks = [
  ...["- ", "-  ", "* ", "1. ", "> ", ">", "#", "# ", "\n", "\n\n", "\r\n", " ", "    ", "\t", "=", "-", "|"],
  ...["[", "]", "![", "](", "(", ")", "[a]", "[a]: b", "[^", "[^a]: b c", "[a](b)", '"', "'", "\\", "*", "_"],
  ...["`", "``", "```", "~~~", "<", "<a ", "<a b=", "<p>", "</a>", "<!--", "-->", "<?", "<![CDATA[", "<!A"],
  ...["a", "a-", ".", ":", "/", "@", "&", "&#1;", "#1", "fix-", "fix ", "https://", "www.", "eyJ", "\u2028"],
  ...["\u001b", ";#", '" #', "\u200d", "👩", "\n/vibe ", "<!-- vibe:begin -->\n", "<!-- vibe:part a -->"],
];

/** Slow inputs are nearly always a start, one or two things many times over, and an end. */
export function pumped([start, first, second, end]: readonly string[], length: number): string {
  const fill = (unit: string, room: number) => unit.repeat(Math.floor(room / (unit.length || 1)));
  const room = length - start.length - end.length;
  return start + (second ? fill(first, room / 2) + fill(second, room / 2) : fill(first, room)) + end;
}

/** Each of these took seconds in some reader, or would without a limit. */
export const knownShapes = [
  ["", "- ", "", "a"],
  ["", "> ", "", "a"],
  ["", "[", "]", "(a)"],
  ["", "![", "](a)", ""],
  ["", "[", "", ""],
  ["", "[a](", "", ""],
  ["", "*a ", "a* ", ""],
  ["", ">#\nb\n", "", ""],
  ["> ".repeat(60), "a\n", "", ""],
  ["- ".repeat(30), "\n", "", "a"],
  ["", "- a\n", "", ""],
  ["a", "<!--", "", ""],
  ["", "<p><!--\n\n", "", ""],
  ["", "[^a]: b c\n\n", "", ""],
  ["", "[a]: b\n", "", ""],
  ["```", "a", "", "`"],
  ["```", " ", "a", "`"],
  ["\u001b", ";#", "", ""],
  ['"', '" #', "", "\u2028a"],
  ["", "a-", "", ""],
  ["", "fix-", "", ""],
  ["", ".", "", "a"],
  ["a", " ", "", "a"],
  ["", "<!-- vibe:begin -->\n", "", ""],
];
