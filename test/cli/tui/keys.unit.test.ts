import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { edited, rowOfField } from "../../../src/cli/tui/field.ts";
import { afterKey } from "../../../src/cli/tui/keys.ts";
import { readKeys } from "../../../src/cli/tui/read-keys.ts";
import { matchingEntries } from "../../../src/cli/tui/task-feed.ts";
import { firstState } from "../../../src/cli/tui/ui-state.ts";

const tasks = ["one", "two", "three", "four", "five"];
const strokeOf = (name: string) => (name.length === 1 ? { name, text: name } : { name });

/** `keys` are names with spaces between. The pane has 10 rows of 40, and three files. */
function pressing(keys: string, moves = [], start = {}) {
  let state = { ...firstState, ...start };
  const effects = [];
  for (const name of keys.split(" ")) {
    const outcome = afterKey(state, strokeOf(name), {
      tasks,
      listHeight: 3,
      task: { name: state.chosen ?? "one", version: "v1", moves, whyNoMove: "Not now." },
      pane: { top: state.help ?? state.top ?? (state.tab === "Activity" ? 30 : 0), maxTop: 30, height: 10 },
      picks: ["a.ts", "b.ts", "c.ts"],
    });
    state = outcome.state;
    if (outcome.effect) effects.push(outcome.effect);
  }
  return { state, effects };
}

test.each([
  ["down j k", { chosen: "two" }],
  ["up", { chosen: "one" }],
  ["pagedown", { chosen: "four" }],
  ["end down", { chosen: "five" }],
  ["G g", { chosen: "one" }],
  ["tab right", { tab: "Plan", view: "list" }],
  ["left", { tab: "Runs" }],
  ["7 tab", { tab: "Summary" }],
  ["4 8 0", { tab: "Evidence" }],
  ["enter down pagedown", { view: "task", chosen: "one", top: 10 }],
  ["enter end down", { top: 30 }],
  ["enter end 3", { top: undefined }],
  ["enter end escape", { view: "list", top: undefined }],
  ["enter 2 up", { top: 29 }],
  ["enter 2 up end", { top: undefined }],
  ["5 enter down enter", { file: "b.ts", top: 0 }],
  ["5 enter enter end ] ] ]", { file: "c.ts", top: 0 }],
  ["5 enter down enter escape", { view: "task", file: undefined, cursor: 1 }],
  ["/ q r", { query: "qr" }],
  ["/ a enter", { query: "a", prompt: undefined }],
  ["/ a escape", { query: "", prompt: undefined }],
  ["/ a enter escape", { query: "" }],
  ["/ a down", { query: "a", chosen: "two" }],
  ["h down enter", { view: "task", tab: "Runs", chosen: "b.ts" }],
  ["h r escape", { view: "list", notice: undefined }],
  ["? down r", { help: 1, notice: undefined }],
  ["enter ? q", { help: undefined, view: "task" }],
  ["r", { notice: { text: "Not now." } }],
  ["r down", { notice: undefined }],
  ["n enter", { prompt: { asks: "title" }, notice: { isError: true } }],
])("%s leads to %j, and does nothing else", (keys, expected) => {
  const { state, effects } = pressing(keys);
  expect({ top: undefined, file: undefined, prompt: undefined, ...state }).toMatchObject(expected);
  expect(effects).toEqual([]);
});

const order = (move: string, text = "", task = "one") => ({
  does: "move",
  order: { move, task, version: "v1", text },
});

test.each([
  ["q", [], [{ does: "quit" }]],
  ["n ctrl-c", [], [{ does: "quit" }]],
  ["/ ctrl-z ctrl-l", [], [{ does: "suspend" }, { does: "redraw" }]],
  ["n a enter b enter", [], [{ does: "add", title: "a", description: "b" }]],
  ["n a enter escape", [], []],
  ["down r", ["start"], [order("start", "", "two")]],
  ["r", ["resume", "fix"], [order("resume")]],
  ["r a x w f", ["cancel"], []],
  ["c y", ["cancel"], [order("cancel")]],
  ["c enter y", ["cancel"], []],
  ["a", ["approve"], []],
  ["a a escape", ["approve"], []],
  ["a enter", ["approve"], [order("approve")]],
  ["a o down k enter", ["approve"], [order("approve", "ok")]],
  ["x enter", ["approve", "reject"], []],
  ["x enter n o enter", ["approve", "reject"], [order("reject", "no")]],
  ["w enter", ["answer"], []],
  ["w q enter", ["answer"], [order("answer", "q")]],
  ["f enter y enter", ["fix"], [order("fix", "y")]],
])("%s, where the moves are %j, does %j", (keys, moves, effects) => {
  expect(pressing(keys, moves).effects).toEqual(effects);
});

test("approving opens the summary, which leads with what is to be approved", () => {
  expect(pressing("5 a", ["approve"]).state).toMatchObject({ view: "task", tab: "Summary" });
});

test("a refused move's text comes back for that task and move alone", () => {
  const start = { refused: order("reject", "Too long").order };
  const textAfter = (keys: string) => pressing(keys, ["approve", "reject"], start).state.prompt.field.before;
  expect(["x", "a", "down x"].map(textAfter)).toEqual(["Too long", "", ""]);
});

test.each([
  ["a👩‍👩‍👧|b", "backspace", "a|b"],
  ["a|e\u0301b", "delete", "a|b"],
  ["世界|", "left", "世|界"],
  ["|😀", "right", "😀|"],
  ["|a", "backspace", "|a"],
  ["a|b", "ctrl-a", "|ab"],
  ["a|b", "end", "ab|"],
  ["a|b", "ctrl-u", "|b"],
  ["a|b", "ctrl-k", "a|"],
  ["one two |x", "ctrl-w", "one |x"],
  ["|", "ctrl-w", "|"],
  ["a|b", "f5", "a|b"],
])("in the field %s, %s gives %s", (text, name, expected) => {
  const [before, after] = text.split("|");
  const field = edited({ before, after }, { name }, false);
  expect(`${field.before}|${field.after}`).toBe(expected);
});

test("a paste loses its escape sequences, and in a title its line breaks", () => {
  const pasted = (isOneLine: boolean) =>
    edited({ before: "", after: "" }, { name: "paste", text: "a\r\n\x1b[31mb\rc" }, isOneLine).before;
  expect([pasted(false), pasted(true)]).toEqual(["a\nb\nc", "a b c"]);
});

test("a long field shows the text before its cursor", () => {
  expect(rowOfField({ before: "一二三四五六七", after: "\nx" }, 10)).toEqual({
    text: "…五六七↵x",
    column: 7,
  });
});

test.each([
  [["jG é😀"], ["j", "G", " ", "é", "😀"]],
  [["\x1b[A\x1bOB\x1b[5~\x1b[Z\t"], ["up", "down", "pageup", "shift-tab", "tab"]],
  [["\r\x7f\x03\x1a\n"], ["enter", "backspace", "ctrl-c", "ctrl-z", "newline"]],
  [
    ["\x1b[200~r\rq", "\x03\x1b[201~j"],
    ["paste", "j"],
  ],
  [[Buffer.from("世").subarray(0, 1), Buffer.from("世").subarray(1)], ["世"]],
  [["\x1b"], ["escape"]],
  [["\x1b\x1b"], ["escape", "escape"]],
  [["\x1bq"], ["alt-q"]],
])("the bytes %j are the keys %j", async (chunks, expected) => {
  const input = new PassThrough();
  const names = [];
  readKeys(input, ({ name }) => names.push(name));
  for (const chunk of chunks) input.write(chunk);
  await expect.poll(() => names, { timeout: 20_000 }).toEqual(expected);
});

test.each([
  ["", [0, 1]],
  ["LOGIN fix", [0]],
  ["12", [0, 1]],
  ["#12", [0]],
  ["login red", []],
])("the search %j finds %j", (query, expected) => {
  const entries = [{ words: "#12 fix the login ready" }, { words: "#120 add a page verifier red" }];
  expect(matchingEntries(entries, query).map((entry) => entries.indexOf(entry))).toEqual(expected);
});
