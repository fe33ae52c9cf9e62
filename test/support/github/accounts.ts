import { createPublicKey, generateKeyPairSync, randomBytes, verify } from "node:crypto";
import { Refusal } from "./refusal.ts";
import { identity, nextId } from "./stamps.ts";

const APP_PERMISSIONS = {
  contents: "write",
  issues: "write",
  pull_requests: "write",
  checks: "write",
  actions: "write",
  metadata: "read",
};
const LEVELS = ["none", "read", "write", "admin"];

export const allows = (permissions, name: string, level: string) =>
  LEVELS.indexOf(permissions[name] ?? "none") >= LEVELS.indexOf(level);

// Making a key is slow, so one serves the whole process.
let privateKey: string | undefined;

/** People, the two Apps, installations and tokens. An actor is `{user, app?}`; a token's grant is one too. */
export function createAccounts(
  url: string,
  { appPermissions = APP_PERMISSIONS, tokenLifetimeSeconds = 3600 },
) {
  const users = new Map();
  const installations = [];
  const grants = new Map();

  function user(login: string, type = login.endsWith("[bot]") ? "Bot" : "User") {
    const key = login.toLowerCase();
    if (!users.has(key)) {
      users.set(key, { login, ...identity("U"), type, site_admin: false, html_url: `${url}/${login}` });
    }
    return users.get(key);
  }

  function registerApp(id: number, slug: string, permissions) {
    const app = { id, slug, name: slug, html_url: `${url}/apps/${slug}`, permissions };
    return { app, user: user(`${slug}[bot]`) };
  }

  const vibe = registerApp(4242, "vibe-dispatch", appPermissions);
  vibe.app.owner = user("acme", "Organization");
  const actions = registerApp(15368, "github-actions", { ...APP_PERMISSIONS, statuses: "write" });

  const credentials = {
    id: vibe.app.id,
    slug: vibe.app.slug,
    webhookSecret: randomBytes(16).toString("hex"),
    get privateKey() {
      privateKey ??= generateKeyPairSync("rsa", { modulusLength: 2048 })
        .privateKey.export({ type: "pkcs1", format: "pem" })
        .toString();
      return privateKey;
    },
  };

  function installationOn(owner) {
    const existing = installations.find(({ account }) => account === owner);
    if (existing) return existing;
    installations.push({
      id: nextId(),
      account: owner,
      app_id: vibe.app.id,
      app_slug: vibe.app.slug,
      permissions: appPermissions,
      repository_selection: "all",
      suspended_at: null,
    });
    return installations.at(-1);
  }

  /** `covers` says which repositories the token can see. */
  function issueToken(actor, permissions, covers) {
    // Only an hour's life is particular to installation tokens: a workflow's lasts as long as a job can.
    const lifetime = actor === actions || !actor.app ? 6 * 3600 : tokenLifetimeSeconds;
    const grant = {
      ...actor,
      token: `${actor.app ? "ghs" : "ghp"}_${randomBytes(18).toString("hex")}`,
      permissions: { ...permissions, metadata: "read" },
      covers,
      expiresAt: Date.now() + lifetime * 1000,
    };
    grants.set(grant.token, grant);
    return grant;
  }

  function verifyJwt(jwt: string) {
    const [header, payload, signature] = jwt.split(".");
    const key = createPublicKey(credentials.privateKey);
    if (!verify("sha256", Buffer.from(`${header}.${payload}`), key, Buffer.from(signature, "base64url"))) {
      throw new Refusal(401, "A JSON web token could not be decoded");
    }
    const { iss, iat, exp } = JSON.parse(Buffer.from(payload, "base64url").toString());
    const now = Date.now() / 1000;
    if (`${iss}` !== `${vibe.app.id}`) throw new Refusal(401, "Integration not found");
    if (!(iat <= now)) throw new Refusal(401, "'Issued at' claim ('iat') must be in the past");
    if (!(exp > now)) throw new Refusal(401, "'Expiration time' claim ('exp') must be in the future");
    if (exp > now + 600) throw new Refusal(401, "'Expiration time' claim ('exp') is too far in the future");
    return { ...vibe, isJwt: true, permissions: {}, covers: () => false };
  }

  function authenticate(token?: string) {
    if (!token) throw new Refusal(401, "Requires authentication");
    if (token.split(".").length === 3) return verifyJwt(token);
    const grant = grants.get(token);
    if (!grant || grant.expiresAt <= Date.now()) throw new Refusal(401, "Bad credentials");
    return grant;
  }

  return {
    vibe,
    actions,
    credentials,
    installations,
    installationOn,
    issueToken,
    authenticate,
    user,
    findUser: (login: string) => users.get(login.toLowerCase()),
    revoke: (token: string) => grants.delete(token),
    expireTokens: () => grants.clear(),
  };
}
