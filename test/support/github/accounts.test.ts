import { generateKeyPairSync, sign } from "node:crypto";
import { expect, test } from "vitest";
import { at, refusal, scene } from "./test-scene.ts";

function jwt({ id, privateKey }, claims = {}) {
  const now = Math.floor(Date.now() / 1000);
  const parts = [
    { alg: "RS256", typ: "JWT" },
    { iss: id, iat: now - 30, exp: now + 300, ...claims },
  ];
  const text = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${text}.${sign("sha256", Buffer.from(text), privateKey).toString("base64url")}`;
}

test("the App's routes take only a current JWT signed with its key", async () => {
  const { github, repo, client, api } = await scene();
  const app = client(jwt(github.app)).apps;
  expect((await app.getAuthenticated()).data.slug).toBe(github.app.slug);
  expect((await app.getRepoInstallation(at)).data.id).toBe(repo.installationId);

  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  for (const token of [
    jwt({ id: github.app.id, privateKey }),
    jwt(github.app, { exp: 1 }),
    jwt(github.app, { iss: 1 }),
  ]) {
    expect(await refusal(client(token).apps.getAuthenticated())).toMatch(/^401/);
  }
  expect(await refusal(api.apps.getAuthenticated())).toMatch(/^401/);
  expect(await refusal(client(jwt(github.app)).repos.get(at))).toMatch(/^401/);
});

test("an installation token can be narrowed and revoked, and never widened", async () => {
  const { github, repo, client } = await scene();
  await github.createRepository({ owner: "acme", name: "other" });
  const mint = (fields) =>
    client(jwt(github.app)).apps.createInstallationAccessToken({
      installation_id: repo.installationId,
      ...fields,
    });
  const api = client((await mint({ repository_ids: [repo.id], permissions: { issues: "read" } })).data.token);
  const issue = { ...at, issue_number: repo.openIssue({ title: "Broken" }) };

  expect((await api.issues.get(issue)).data.title).toBe("Broken");
  expect(await refusal(api.issues.createComment({ ...issue, body: "Hi" }))).toMatch(
    /^403 Resource not accessible/,
  );
  expect(await refusal(api.repos.get({ ...at, repo: "other" }))).toMatch(/^404/);
  expect(await refusal(mint({ permissions: { workflows: "write" } }))).toMatch(/^422 The permissions/);
  expect(await refusal(mint({ repositories: ["missing"] }))).toMatch(/^422 There is at least one/);
  await api.apps.revokeInstallationAccessToken();
  expect(await refusal(api.issues.get(issue))).toMatch(/^401 Bad credentials/);
});

test("missing, unknown and expired tokens are refused", async () => {
  const { client, api } = await scene({ tokenLifetimeSeconds: 0 });
  for (const each of [client(), client("ghs_unknown"), api]) {
    expect(await refusal(each.repos.get(at))).toMatch(/^401/);
  }
});

test("a token is no user, but can look users and their roles up", async () => {
  const { repo, client } = await scene();
  const api = client(repo.workflowToken());
  repo.openIssue({ title: "Broken", by: "reporter" });
  const role = async (username) => (await api.repos.getCollaboratorPermissionLevel({ ...at, username })).data;

  expect(await refusal(api.users.getAuthenticated())).toMatch(/^403/);
  expect((await api.users.getByUsername({ username: "github-actions[bot]" })).data.type).toBe("Bot");
  expect(await role("triager")).toMatchObject({ permission: "read", role_name: "triage" });
  expect(await role("reporter")).toMatchObject({ permission: "none" });
});
