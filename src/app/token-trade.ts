import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify } from "jose";
import type { Probot } from "probot";
import * as z from "zod";
import { tokenRoute } from "../github/api/app-url.ts";
import { ignoreStatus, noBlindRetry, untilDone } from "../github/api/client.ts";
import { explain } from "../github/api/errors.ts";
import type { Minted } from "../github/api/renewing-token.ts";
import { connectAsApp, mintToken } from "./installation.ts";
import { workflowFile } from "./runners/actions-runner.ts";

const maxBodyBytes = 16_384;

/** Less than the App has: a job starts no workflow. */
const jobPermissions = {
  actions: "read",
  checks: "write",
  contents: "write",
  issues: "write",
  metadata: "read",
  pull_requests: "write",
} as const;

const bodySchema = z.object({ token: z.string() });
const claimsSchema = z.object({
  repository: z.string().regex(/^[\w.-]+\/[\w.-]+$/),
  repository_id: z.string().regex(/^\d+$/).transform(Number),
  event_name: z.string(),
  ref: z.string(),
  workflow_ref: z.string(),
});
type Claims = z.infer<typeof claimsSchema>;

class TokenRefused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Who signs the OIDC tokens of the GitHub that has this API. */
export function issuerOf(apiUrl: string): string {
  const { hostname, origin } = new URL(apiUrl);
  if (hostname === "api.github.com") return "https://token.actions.githubusercontent.com";
  if (hostname.endsWith(".ghe.com")) return `https://token.actions.${hostname.replace(/^api\./, "")}`;
  return `${origin}/_services/token`;
}

/** Serves the route at which a job trades its OIDC token for an installation token for its repository. */
export function tokenTrade(
  probot: Probot,
  audience: string,
  isServed: (owner: string) => Promise<boolean>,
): (request: IncomingMessage, response: ServerResponse) => Promise<boolean> {
  let keys: JWTVerifyGetKey | undefined;

  async function verify(token: string): Promise<Claims> {
    const issuer = issuerOf((await probot.auth()).request.endpoint.DEFAULTS.baseUrl);
    keys ??= createRemoteJWKSet(new URL(`${issuer}/.well-known/jwks`));
    const demands = { issuer, audience, algorithms: ["RS256"], requiredClaims: ["exp"], clockTolerance: 5 };
    const { payload } = await jwtVerify(token, keys, demands).catch((error: unknown) => {
      throw isAboutToken(error)
        ? new TokenRefused(401, `The OIDC token is not valid: ${error.message}.`)
        : error;
    });
    const claims = claimsSchema.safeParse(payload).data;
    if (!claims) throw new TokenRefused(401, "The OIDC token is not that of a job.");
    return claims;
  }

  async function trade(claims: Claims): Promise<Minted & { login: string }> {
    if (claims.event_name !== "workflow_dispatch")
      throw new TokenRefused(403, "Only a job that workflow_dispatch started gets a token.");
    const [owner = "", repo = ""] = claims.repository.split("/");
    const notServed = new TokenRefused(403, "The App does not serve this repository.");
    if (!(await isServed(owner))) throw notServed;
    const { apps } = (await probot.auth()).rest;
    const found = await ignoreStatus(
      [404],
      untilDone(() => apps.getRepoInstallation({ owner, repo, ...noBlindRetry })),
    );
    if (!found) throw notServed;
    const installed = { installation: found.data.id, repositoryId: claims.repository_id, owner, repo };
    // The server's own address matters only to git and to links.
    const { api, at, login } = await connectAsApp(probot, { ...installed, serverUrl: "" });
    // A name can pass to another repository, and an id cannot.
    const repository = (await ignoreStatus([403, 404, 422], api.repos.get({ ...at })))?.data;
    if (repository?.id !== claims.repository_id) throw notServed;
    const ref = `refs/heads/${repository.default_branch}`;
    const path = `.github/workflows/${workflowFile}`;
    if (claims.ref !== ref || claims.workflow_ref !== `${claims.repository}/${path}@${ref}`)
      throw new TokenRefused(403, `Only ${path} on the default branch gets a token.`);
    return { ...(await mintToken(probot, installed, jobPermissions)), login };
  }

  return async (request, response) => {
    if (request.method !== "POST" || request.url !== tokenRoute) return false;
    const reply = (status: number, body: object): void =>
      void response
        .writeHead(status, {
          "content-type": "application/json",
          "cache-control": "no-store",
          connection: "close",
        })
        .end(JSON.stringify(body));
    try {
      reply(200, await trade(await verify(await tokenIn(request))));
    } catch (error) {
      probot.log.warn(`Gave no token: ${explain(error)}`);
      if (error instanceof TokenRefused) reply(error.status, { message: error.message });
      else reply(502, { message: "The App could not get a token from GitHub. Its log says why." });
    }
    return true;
  };
}

/** In the body, because Probot logs a request's headers. */
async function tokenIn(request: IncomingMessage): Promise<string> {
  // Node reads no more than the length that was declared.
  if (!(Number(request.headers["content-length"]) <= maxBodyBytes))
    throw new TokenRefused(413, `The body needs a Content-Length of at most ${maxBodyBytes}.`);
  try {
    return bodySchema.parse(JSON.parse(await text(request))).token;
  } catch {
    throw new TokenRefused(400, 'The body must be {"token": "<the OIDC token>"}.');
  }
}

/** As opposed to a failure to fetch the issuer's keys, after which the job should try again. */
function isAboutToken(error: unknown): error is Error {
  const aboutKeys = [errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code];
  return error instanceof errors.JOSEError && !aboutKeys.includes(error.code);
}
