import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { issuerOf } from "../../src/app/token-trade.ts";
import { createHosted } from "../support/hosted.ts";

const audience = "https://vibe.example.com";

test("the App trades a job's OIDC token for a narrow token, and refuses each wrong claim", async () => {
  const { github, repo, startApp } = await createHosted();
  const sibling = await github.createRepository({ name: "gadgets" });
  const foreign = await github.createRepository({ owner: "strangers" });
  const app = await startApp({ VIBE_RUNNER: "", VIBE_PUBLIC_URL: `${audience}/` });
  const post = (body) => fetch(`${app.url}/v1/token`, { method: "POST", body });
  const trade = (token) => post(JSON.stringify({ token }));
  const signed = (claims = {}, of = repo, key = undefined) =>
    github.oidc.sign(of, { id: 1, attempt: 1 }, { aud: audience, ...claims }, key);
  const workflow = (file, ref = "refs/heads/trunk", name = repo.fullName) => ({
    workflow_ref: `${name}/.github/workflows/${file}@${ref}`,
  });
  const now = Math.floor(Date.now() / 1000);

  const restore = github.intercept(({ kind }) => kind === "oidc" && { status: 503 });
  expect((await trade(signed())).status).toBe(502);
  restore();

  const wrong = {
    signature: [401, signed({}, repo, generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey)],
    "no signature": [
      401,
      `${Buffer.from('{"alg":"none"}').toString("base64url")}.${signed().split(".")[1]}.`,
    ],
    "no JWT": [401, "hello"],
    issuer: [401, signed({ iss: `${github.url}/other` })],
    audience: [401, signed({ aud: "https://other.example.com" })],
    expired: [401, signed({ exp: now - 60 })],
    "no expiry": [401, signed({ exp: undefined })],
    "not yet valid": [401, signed({ nbf: now + 600 })],
    "no workflow": [401, signed({ workflow_ref: undefined })],
    "unserved owner": [403, signed({}, foreign)],
    "not installed": [403, signed({ repository: "acme/unknown" })],
    "another repository's id": [403, signed({ repository_id: String(sibling.id) })],
    "an id outside the installation": [403, signed({ repository_id: String(foreign.id) })],
    event: [403, signed({ event_name: "pull_request_target" })],
    ref: [403, signed({ ref: "refs/heads/topic" })],
    "workflow file": [403, signed(workflow("ci.yml"))],
    "workflow's branch": [403, signed(workflow("vibe.yml", "refs/heads/main"))],
    "workflow's tag": [403, signed(workflow("vibe.yml", "refs/tags/trunk"))],
    "workflow's repository": [403, signed(workflow("vibe.yml", "refs/heads/trunk", sibling.fullName))],
  };
  for (const [name, [status, token]] of Object.entries(wrong)) {
    const response = await trade(token);
    expect([response.status, await response.json()], name).toEqual([status, { message: expect.any(String) }]);
  }
  expect((await post("{")).status).toBe(400);
  expect((await trade("x".repeat(20_000))).status).toBe(413);

  const identity = signed();
  const { token, login } = await (await trade(identity)).json();
  const call = async (path, init = {}) =>
    (await fetch(`${github.apiUrl}/repos/${path}`, { headers: { authorization: `token ${token}` }, ...init }))
      .status;
  expect(login).toBe("vibe-dispatch[bot]");
  expect(await call(`${repo.fullName}/issues`)).toBe(200);
  expect(await call(`${sibling.fullName}/issues`)).toBe(404);
  expect(await call(`${repo.fullName}/actions/workflows/vibe.yml/dispatches`, { method: "POST" })).toBe(403);
  const { stdout, stderr } = await app.stop();
  for (const secret of [token, identity]) expect(stdout + stderr).not.toContain(secret);
});

test.each([
  ["https://api.github.com", "https://token.actions.githubusercontent.com"],
  ["https://api.acme.ghe.com/api/v3", "https://token.actions.acme.ghe.com"],
  ["https://git.example.com/api/v3", "https://git.example.com/_services/token"],
])("the issuer for %s is %s", (api, issuer) => {
  expect(issuerOf(api)).toBe(issuer);
});
