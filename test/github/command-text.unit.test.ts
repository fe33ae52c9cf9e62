import { expect, test } from "vitest";
import { commandIn } from "../../src/github/intake/text/command.ts";

test.each([
  ["/vibe run", { kind: "run", text: "" }],
  ["Looks right.\r\n/VIBE Approve.\r\n", { kind: "approve", text: "" }],
  ["  /vibe\u00a0fix Use `UTC`:\n\n```js\nx\n```", { kind: "fix", text: "Use `UTC`:\n\n```js\nx\n```" }],
  ["> /vibe cancel\n\n/vibe verify", { kind: "verify", text: "" }],
  ["/vibe", { kind: "help", text: "" }],
  ["/vibe aprove", { kind: "aprove", text: "" }],
])("%j is a command", (comment, command) => {
  expect(commandIn(comment)).toEqual(command);
});

test.each([
  "> /vibe run",
  "> They said:\n/vibe run",
  "```\n/vibe run\n```",
  "~~~\n/vibe run",
  "    /vibe run",
  "`a\n/vibe run\nb`",
  "<!--\n/vibe run\n-->",
  "Try /vibe run",
  "/vibes run",
])("%j is only text", (comment) => {
  expect(commandIn(comment)).toBeUndefined();
});
