import { expect, test } from "vitest";
import { readThread } from "../../src/github/intake/reviews/threads.ts";

const writers = { wrote: async ({ user }) => user.login === "writer" };

/** Each post is "login: body", a second after the last. `command` comes after them all. */
function read(posts: string[], command: string) {
  const all = posts.map((post, index) => {
    const [, login, body] = /^(\S+): (.*)/s.exec(post);
    const user = { login, type: login.endsWith("[bot]") ? "Bot" : "User" };
    const [id, at] = [index + 1, `0${index}`];
    return {
      id,
      pull_request_review_id: id,
      user,
      body,
      created_at: at,
      updated_at: at,
      path: "a",
      diff_hunk: "",
    };
  });
  const request = { id: "c", kind: "fix", actor: "writer", text: command, at: "10" };
  return readThread(all, [request], { login: "vibe[bot]" }, writers);
}

test.each([
  [["coderabbitai[bot]: A", "stranger: B"], "do what CodeRabbit says", "A"],
  [["coderabbitai[bot]: A", "stranger: B", "writer: C"], "", "AC"],
  [["writer: A", "stranger: B"], "see #pullrequestreview-1", "A"],
  [["writer: A", "stranger: B", "other: C"], "see #discussion_r2", "AB"],
  [["stranger: A", "other: B"], "see #discussion_r2", "B"],
  [["stranger: A", "writer: B"], "", undefined],
  [["stranger: A", "writer: /vibe fix", "stranger: B", "writer: C"], "", "AC"],
  [["writer: /vibe ask A"], "", undefined],
])("of %j, `/vibe fix %s` lets in %s", async (posts, command, expected) => {
  expect((await read(posts, command))?.text.match(/\b[A-C]\b/g).join("")).toBe(expected);
});

test("a thread stays answered when a later command does not point to its stranger, and opens when one does", async () => {
  const posts = ["writer: A", "stranger: B"];
  const answeredAfter = async (first: string, second: string) => {
    const { version } = (await read(posts, first)).thread;
    return (await read([...posts, `vibe[bot]: <!-- vibe:answer thread-${version} -->`], second)).isAnswered;
  };
  expect(await answeredAfter("#discussion_r2", "more")).toBe(true);
  expect(await answeredAfter("more", "#discussion_r2")).toBe(false);
});

test("a suggested line that looks like a command stays whole", async () => {
  const { text, thread } = await read(["writer: ```suggestion\n/vibe fix the typo\n```"], "");
  expect(thread.suggestion).toEqual(["/vibe fix the typo"]);
  expect(text).toContain("/vibe fix the typo");
});
