import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../src/github/api/client.ts";
import { attachmentLimits, gatherAttachments } from "../../src/github/context/attachments.ts";
import { createRedactor } from "../../src/process/redact.ts";
import { png, serveAttachments } from "../support/github/attachments.ts";
import { startGitHub } from "../support/github/stand-in.ts";
import { scratchDirectory } from "../support/scratch.ts";

async function createScene() {
  const directory = scratchDirectory();
  const [github, elsewhere] = await Promise.all(
    ["a", "b"].map((name) => startGitHub({ directory: join(directory, name) })),
  );
  onTestFinished(() => Promise.all([github.close(), elsewhere.close()]));
  const repo = await github.createRepository();
  const token = repo.workflowToken();
  const at = { owner: repo.owner, repo: repo.name, serverUrl: github.url, apiUrl: github.apiUrl };
  const client = connect({ ...at, token: async () => token, login: "" });
  const { redact } = createRedactor({ A_TOKEN: "a-long-secret" });
  const gather = (attachments, limits = {}, known = []) =>
    gatherAttachments([{ issue: 1, attachments }], known, {
      github: client,
      redact,
      signal: new AbortController().signal,
      limits: { ...attachmentLimits, ...limits },
    });
  return { github, elsewhere, uploads: serveAttachments(github), gather };
}
const reasons = ({ leftOut }) => leftOut.map(({ reason }) => reason);

test("images and text are fetched once, and the token goes only to an upload's own address", async () => {
  const { uploads, gather } = await createScene();
  const urls = [
    uploads.image(),
    uploads.file("AGENTS.md", "\u001b[31mred\u200b a-long-secret"),
    uploads.file("out", Buffer.from("\ufeffwide", "utf16le")),
  ];
  const { attachments, leftOut } = await gather(urls);
  expect(leftOut).toEqual([]);
  expect(attachments.map(({ name, bytes }) => [name.slice(8), bytes])).toEqual([
    [".png", png],
    ["-AGENTS.md", Buffer.from("red [redacted]")],
    ["-out.txt", Buffer.from("wide")],
  ]);
  expect(uploads.seen.filter(({ hasToken }) => hasToken).map(({ path }) => path)).toEqual(
    urls.slice(1).map((url) => new URL(url).pathname),
  );
  uploads.seen.length = 0;
  expect((await gather(urls, {}, attachments)).attachments).toEqual(attachments);
  expect(uploads.seen).toEqual([]);
});

test("what cannot be had is left out with its reason, and no redirect leaves the attachments", async () => {
  const { github, elsewhere, uploads, gather } = await createScene();
  const redirect = (location) => uploads.fileAt("a", () => ({ status: 302, headers: { location } }));
  const result = await gather([
    redirect(`${elsewhere.url}/user-attachments/files/1/a`),
    redirect(`${github.apiUrl}/user`),
    redirect("a"),
    uploads.file("a.zip", "PK\u0003\u0004\0\0"),
    uploads.fileAt("a", () => ({ status: 404 })),
    uploads.fileAt("a", () => ({ status: 200, headers: { "content-type": "text/html" }, body: "Sign in" })),
    uploads.fileAt("a", () => ({ status: 502 })),
  ]);
  expect(reasons(result)).toEqual([
    ...Array(3).fill("It leads away from GitHub's attachments"),
    "It is neither an image nor text",
    ...Array(2).fill("GitHub does not give it to Vibe"),
    "GitHub answered 502",
  ]);
  expect(elsewhere.requests).toEqual([]);
  expect(github.requests.map(({ path }) => path)).not.toContain("/user");
});

test("each limit holds", async () => {
  const { uploads, gather } = await createScene();
  const mebibyte = 2 ** 20;
  const files = [mebibyte + 1, mebibyte, mebibyte, 1, 1].map((size) =>
    uploads.file("a.log", "a".repeat(size)),
  );
  expect(reasons(await gather(files, { count: 4, bytes: mebibyte, totalBytes: 2 * mebibyte }))).toEqual([
    "It is larger than 1 MB",
    "A task takes 2 MB of attachments",
    "A task takes 4 attachments",
  ]);
  const silent = () => uploads.fileAt("a", () => new Promise(() => {}));
  for (const limits of [{ ms: 50 }, { totalMs: 50 }])
    expect(reasons(await gather([silent(), silent()], limits))).toEqual(
      Array(2).fill("It did not arrive in time"),
    );
});

test("a public repository's token fetches nothing", async () => {
  const { github, uploads, gather } = await createScene();
  github.intercept(({ path }) => path === "/repos/acme/widgets" && { status: 200, body: { private: false } });
  expect(reasons(await gather([uploads.file("theirs.log", "a")]))).toEqual([
    "GitHub does not give it to Vibe",
  ]);
  expect(uploads.seen.filter(({ hasToken }) => hasToken)).toEqual([]);
});
