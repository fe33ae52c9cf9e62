import { expect, test } from "vitest";
import { threadAnswer } from "../../src/github/commands/thread-answers.ts";
import { onlyPointsToThreads, pointsTo } from "../../src/github/intake/reviews/pointers.ts";
import { suggestionIn } from "../../src/github/intake/reviews/suggestion.ts";
import { runOptionsIn } from "../../src/github/intake/text/run-options.ts";
import { compareWithEarlier } from "../../src/pipeline/decisions/replan.ts";
import { withSuggestions } from "../../src/pipeline/requests/suggestions.ts";
import { answerIn } from "../../src/pipeline/requests/wording.ts";

test.each([
  ["```suggestion\r\na\r\n  b\r\n```", ["a", "  b"]],
  ["Typo.\n```suggestion\n```\n", []],
  ["````suggestion\n```js\nx\n```\n````", ["```js", "x", "```"]],
  ["```suggestion\na\n```\nor\n```suggestion\nb\n```", null],
  ["> ```suggestion\n> a\n> ```", null],
  ["````md\n```suggestion\na\n```\n````", null],
  ["```suggestion\nnever closed", null],
  ["  ```suggestion\n  a\n  ```", null],
])("the suggestion in %j is %j", (text, lines) => {
  expect(suggestionIn(text)).toEqual(lines);
});

test.each([
  ["a range", "a\nb\nc\nd\n", [[1, 3, ["x"]]], "x\nd\n"],
  [
    "two in a file",
    "a\nb\nc\n",
    [
      [1, 1, ["x", "y"]],
      [3, 3, ["z"]],
    ],
    "x\ny\nb\nz\n",
  ],
  ["a deletion", "a\nb\n", [[1, 1, []]], "b\n"],
  ["an empty line", "a\nb\n", [[1, 1, [""]]], "\nb\n"],
  ["CRLF", "a\r\nb\r\n", [[2, 2, ["x", "y"]]], "a\r\nx\r\ny\r\n"],
  ["no final line break", "a\nb", [[2, 2, ["x", "y"]]], "a\nx\ny"],
  ["a byte-order mark", "\ufeffa\n", [[1, 1, ["x"]]], "\ufeffx\n"],
  [
    "an overlap",
    "a\nb\nc\n",
    [
      [1, 2, ["x"]],
      [2, 3, ["y"]],
    ],
    undefined,
  ],
  ["lines past the end", "a\n", [[2, 2, ["x"]]], undefined],
  ["a file that has changed", "new\na\n", [[1, 1, ["x"], "a\n"]], undefined],
])("suggestions: %s", (_name, text, given, expected) => {
  const suggestions = given.map(([start, end, lines, seen = text]) => ({ start, end, lines, seen }));
  expect(withSuggestions(text, suggestions)).toBe(expected);
});

test.each([
  ["address @coderabbitai's review", "coderabbitai[bot]", true],
  ["do what CodeRabbit says", "coderabbitai[bot]", true],
  ["Copilot is right", "copilot-pull-request-reviewer[bot]", true],
  ["see https://example.com/o/r/pull/2#discussion_r12", "stranger", true],
  ["see https://example.com/o/r/pull/2#discussion_r123", "stranger", false],
  ["stranger things", "stranger", false],
  ["fix the github workflow", "github-actions[bot]", false],
  ["address my comments", "coderabbitai[bot]", false],
  ["update CLAUDE.md", "claude[bot]", false],
  ["follow `claude[bot]`.", "claude[bot]", true],
  ["move the cursor to the end", "cursor[bot]", false],
  ["do what @cursor says", "cursor[bot]", true],
])("%j points to a post by %s: %s", (text, author, expected) => {
  expect(pointsTo(text, { author, anchors: ["discussion_r12"] })).toBe(expected);
});

test.each([
  ["", true],
  ["Please address my comments.", true],
  ["apply the suggestions", true],
  ["address my comments, and add a test", false],
  ["do not apply the suggestions", false],
  ["修正", false],
])("%j only points to the threads: %s", (text, expected) => {
  expect(onlyPointsToThreads(text)).toBe(expected);
});

test.each([
  ["M1 done: renamed it", true, "renamed it"],
  ["- **M1** not done: it is a question", false, "it is a question"],
  ["M10 done: other\nM1: Done. Renamed.", true, "Renamed."],
  ["M10 done: other", null, "the claim"],
])("the fixer's answer in %j", (body, is_done, words) => {
  expect(answerIn({ body, statement: "the claim" }, "M1")).toEqual({ is_done, words });
});

test.each([
  [true, ["a.ts"], "abc", "Addressed in abc."],
  [true, [], undefined, "The code was not changed."],
  [false, ["a.ts"], "abc", "Not changed."],
  [null, ["a.ts"], "abc", "`a.ts` was changed in abc."],
  [null, ["b.ts"], "abc", "`a.ts` was not changed. This round's code is in abc."],
])("a thread's answer where done is %s and %j changed", (is_done, files, commit, lead) => {
  expect(threadAnswer("a.ts", { is_done, files, words: "Ask @bob" }, commit)).toBe(`${lead}\n\nAsk \`@bob\``);
});

test.each([
  [
    "--agent codex --model gpt-5.1 --base release/2.x",
    { agent: "codex", model: "gpt-5.1", base: "release/2.x" },
    "",
  ],
  ['--base="v2"\nUse the old API.', { base: "v2" }, "Use the old API."],
  ["—agent “codex” please", { agent: "codex" }, "please"],
  ["- first\n- second", {}, "- first\n- second"],
  ["keep `git diff --base x` working", {}, "keep `git diff --base x` working"],
])("/vibe run %j", (text, choices, prose) => {
  expect(runOptionsIn(text)).toEqual({ choices, prose });
});

test.each([
  ["--agnet codex", "Did you mean `--agent`?"],
  ["--fast", "`--fast` is not an option."],
  ["--model --base main", "`--model` needs a value."],
  ["with --agent codex", "in the middle of your text"],
])("/vibe run %j is refused", (text, reason) => {
  expect(runOptionsIn(text)).toContain(reason);
});

test.each([
  ["the same", "done", {}, [], { done: ["new"], recheck: [], removed: [], isSame: true }],
  ["another command", "done", { verification: ["b"] }, [], { done: ["new"], removed: ["a"], added: ["b"] }],
  ["another job", "done", { description: "other" }, [], { done: [], isSame: false }],
  ["reworded and vouched for", "done", { description: "other" }, ["new"], { done: ["new"] }],
  ["another title", "done", { title: "U" }, ["new"], { done: [] }],
  ["failed, with another command", "failed", { verification: ["b"] }, [], { done: [], recheck: ["new"] }],
  ["failed, and vouched for", "failed", {}, ["new"], { done: [], recheck: [] }],
])("a subtask in a new plan: %s", (_name, status, changes, vouched, expected) => {
  const old = { id: "old", title: "T", description: "d", verification: ["a"], status };
  const planOf = (subtask) => ({ phases: [{ subtasks: [subtask] }] });
  const plan = planOf({ ...old, id: "new", status: "pending", ...changes });
  expect(compareWithEarlier(planOf(old), plan, new Set(vouched))).toMatchObject(expected);
});
