import { createSign, generateKeyPairSync, randomUUID } from "node:crypto";
import { found, Refusal } from "./refusal.ts";

export const OIDC_PATH = "/_services/token";

const makeKeys = () => generateKeyPairSync("rsa", { modulusLength: 2048 });
// Making a key is slow, so one serves the whole process.
let keys: ReturnType<typeof makeKeys> | undefined;
const ownKeys = () => (keys ??= makeKeys());
const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");

/** The issuer of jobs' OIDC tokens, at the place where GitHub Enterprise Server has it. */
export function createOidc(url: string) {
  const issuer = `${url}${OIDC_PATH}`;
  const jobs = new Map();

  /** `repo` is a test's handle, and `claims` replace the true ones. */
  function sign(repo, run, claims = {}, key = ownKeys().privateKey) {
    const now = Math.floor(Date.now() / 1000);
    const ref = `refs/heads/${repo.defaultBranch}`;
    const workflow = `${repo.fullName}/.github/workflows/vibe.yml@${ref}`;
    const text = `${encode({ alg: "RS256", typ: "JWT", kid: "stand-in" })}.${encode({
      iss: issuer,
      aud: `${url}/${repo.owner}`,
      sub: `repo:${repo.fullName}:ref:${ref}`,
      jti: randomUUID(),
      iat: now,
      nbf: now - 5,
      exp: now + 300,
      repository: repo.fullName,
      repository_id: String(repo.id),
      repository_owner: repo.owner,
      ref,
      event_name: "workflow_dispatch",
      workflow_ref: workflow,
      job_workflow_ref: workflow,
      run_id: String(run.id),
      run_attempt: String(run.attempt),
      ...claims,
    })}`;
    return `${text}.${createSign("sha256").update(text).sign(key, "base64url")}`;
  }

  return {
    issuer,
    sign,
    /** The variables of a job that has `id-token: write`. */
    jobEnvironment(repo, run, claims = {}) {
      const bearer = randomUUID();
      jobs.set(`Bearer ${bearer}`, (aud) => sign(repo, run, { ...(aud && { aud }), ...claims }));
      return {
        ACTIONS_ID_TOKEN_REQUEST_URL: `${issuer}/request?api-version=2.0`,
        ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer,
      };
    },
    answer({ path, query, headers }) {
      if (path === `${OIDC_PATH}/.well-known/jwks`) {
        const key = ownKeys().publicKey.export({ format: "jwk" });
        return { body: { keys: [{ ...key, kid: "stand-in", alg: "RS256", use: "sig" }] } };
      }
      found(path === `${OIDC_PATH}/request`);
      const issue = jobs.get(headers.authorization);
      if (!issue) throw new Refusal(401, "Bad credentials");
      return { body: { value: issue(query.audience) } };
    },
  };
}
