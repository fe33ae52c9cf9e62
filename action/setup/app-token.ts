import { getIDToken, setSecret, warning } from "@actions/core";
import * as z from "zod";
import { messageOf, UserError } from "../../src/errors.ts";
import { tokenRoute } from "../../src/github/api/app-url.ts";
import { type Connection, untilDone } from "../../src/github/api/client.ts";
import { type Minted, renewingToken } from "../../src/github/api/renewing-token.ts";
import type { Redactor } from "../../src/process/redact.ts";
import type { Job } from "../job.ts";

const grantSchema = z.object({ token: z.string().min(1), expires_at: z.iso.datetime(), login: z.string() });
const refusalSchema = z.object({ message: z.string() });
const tradeTimeoutMs = 30_000;
/** A cancelled job has ten seconds for everything. */
const revokeTimeoutMs = 2_000;

/** The App's tokens for this job. */
export interface AppTokens {
  connection(): Promise<Pick<Connection, "token" | "login">>;
  /** Revokes each token that is still valid. */
  revoke(): Promise<void>;
}

export function appTokens(appUrl: string, job: Job, redactor: Redactor): AppTokens {
  const minted: Minted[] = [];
  let login = "";
  const hide = (secret: string): void => {
    setSecret(secret);
    redactor.add(secret);
  };

  async function trade(): Promise<Minted> {
    if (!job.env.ACTIONS_ID_TOKEN_REQUEST_URL)
      throw new UserError("The input app-url needs an OIDC token.", "Give the job `id-token: write`.");
    const identity = await getIDToken(appUrl);
    hide(identity);
    const grant = await untilDone(() => askApp(appUrl, identity)).catch((error: unknown) => {
      throw new UserError(
        `The App at ${appUrl} gave no token: ${messageOf(error)}`,
        "Check that the App is running, and that app-url equals its VIBE_PUBLIC_URL.",
      );
    });
    hide(grant.token);
    minted.push(grant);
    login = grant.login;
    return grant;
  }

  async function revoke({ token }: Minted): Promise<void> {
    const { ok, status } = await fetch(`${job.GITHUB_API_URL}/installation/token`, {
      method: "DELETE",
      headers: { authorization: `token ${token}` },
      signal: AbortSignal.timeout(revokeTimeoutMs),
    });
    if (!ok && status !== 401) throw new Error(`GitHub answered ${status}`);
  }

  const token = renewingToken(trade);
  return {
    async connection() {
      await token();
      return { token, login };
    },
    async revoke() {
      const alive = minted.filter(({ expires_at }) => Date.parse(expires_at) > Date.now());
      const results = await Promise.allSettled(alive.map((one) => revoke(one).catch(() => revoke(one))));
      if (results.some(({ status }) => status === "rejected"))
        warning("The App's token could not be revoked. It expires within an hour.");
    },
  };
}

/** Fails with a `status`, as a request to GitHub does, so that the same failures are retried. */
async function askApp(appUrl: string, identity: string): Promise<z.infer<typeof grantSchema>> {
  const failure = (status: number, message: string): Error => Object.assign(new Error(message), { status });
  const response = await fetch(`${appUrl}${tokenRoute}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ token: identity }),
    redirect: "manual",
    signal: AbortSignal.timeout(tradeTimeoutMs),
  }).catch(() => {
    throw failure(500, "It did not answer.");
  });
  const body: unknown = await response.json().catch(() => undefined);
  const grant = grantSchema.safeParse(body).data;
  if (grant) return grant;
  const message = refusalSchema.safeParse(body).data?.message ?? `It answered ${response.status}.`;
  throw failure(response.ok ? 500 : response.status, message);
}
