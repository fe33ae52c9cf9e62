import nock from "nock";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { connect } from "../../src/github/api/client.ts";
import { readIssue } from "../../src/github/intake/issue.ts";
import { putComment } from "../../src/github/publish/comment.ts";
import { putPullRequest } from "../../src/github/publish/pull-request.ts";

const apiUrl = "https://api.github.test";
const api = () => nock(`${apiUrl}/repos/acme/widgets`);
const client = (token = async () => "token") =>
  connect({ owner: "acme", repo: "widgets", serverUrl: "https://github.test", apiUrl, login: "bot", token });
const issue = { title: "Greet", labels: [], state: "open" };

beforeAll(() => nock.disableNetConnect());
afterAll(() => nock.restore());
afterEach(() => {
  const unused = nock.pendingMocks();
  nock.cleanAll();
  expect(unused).toEqual([]);
});

test.each([
  ["a 502", 502, "Bad Gateway", {}],
  [
    "the rate limit",
    403,
    "API rate limit exceeded",
    { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "0" },
  ],
  ["a secondary rate limit", 429, "You have exceeded a secondary rate limit", { "retry-after": "1" }],
])("a read is tried again after %s", async (_, status, message, headers) => {
  api().get("/issues/1").reply(status, { message }, headers).get("/issues/1").reply(200, issue);

  expect(await readIssue(client(), 1)).toMatchObject({ title: "Greet" });
});

test("a refusal is not tried again", async () => {
  api().get("/issues/1").reply(401, { message: "Bad credentials" });

  await expect(readIssue(client(), 1)).rejects.toMatchObject({ status: 401 });
});

test("each request asks for the token anew", async () => {
  const tokens = ["old", "new"];
  for (const token of tokens)
    api().matchHeader("authorization", `token ${token}`).get("/issues/1").reply(200, issue);
  const github = client(async () => tokens.shift());

  expect([await readIssue(github, 1), await readIssue(github, 1)]).toMatchObject([
    { number: 1 },
    { number: 1 },
  ]);
});

test("a comment whose reply was lost is found, and not posted twice", async () => {
  const posted = { id: 7, user: { login: "bot" }, body: "<!-- vibe:status -->\nWorking" };
  api().get("/issues/1/comments").query(true).reply(200, []);
  api().post("/issues/1/comments").replyWithError("socket hang up");
  api().get("/issues/1/comments").query(true).reply(200, [posted]);
  const second = nock(apiUrl)
    .post(/comments/)
    .optionally()
    .reply(201, { id: 8 });

  expect(await putComment(client(), { issue: 1, key: "status", body: "Working", knownId: null })).toBe(7);
  expect(second.activeMocks()).toHaveLength(1);
});

test("a pull request that was opened behind a 502 is found, and not opened twice", async () => {
  const opened = {
    number: 2,
    html_url: "url",
    state: "open",
    body: "<!-- vibe:begin -->\nText\n<!-- vibe:end -->",
  };
  api().get("/pulls").query(true).reply(200, []);
  api().post("/pulls").reply(502);
  api().get("/pulls").query(true).reply(200, [opened]);
  const second = nock(apiUrl).post(/pulls/).optionally().reply(422);
  const wanted = { branch: "vibe/greet", base: "trunk", title: "Greet", body: "Text", isDraft: false };

  expect(await putPullRequest(client(), wanted)).toEqual({ number: 2, url: "url" });
  expect(second.activeMocks()).toHaveLength(1);
});
