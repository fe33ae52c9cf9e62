import { setTimeout as sleep } from "node:timers/promises";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import Bottleneck from "bottleneck";
import * as z from "zod";
import type { RepositoryName } from "../../git/origin.ts";

export interface Connection extends RepositoryName {
  serverUrl: string;
  apiUrl: string;
  /** Asked before each request, because tokens expire. Given one that GitHub has rejected, it gets another. */
  token: (rejected?: string) => Promise<string>;
  /** Used for check runs instead. Only an App's token can make them, and a fine-grained one cannot read them. */
  checksToken?: string;
  /** The login that the token acts as. */
  login: string;
}

/** One repository on GitHub, as one token sees it. */
export interface GitHub extends Connection {
  api: Octokit;
  /** The two parameters that nearly every request takes. */
  at: RepositoryName;
  /** The repository's page. */
  url: string;
  /** GitHub's time, in milliseconds. Hosts share it, where their own clocks may be minutes apart. */
  now(): number;
}

export const workflowBot = "github-actions[bot]";

const Client = Octokit.plugin(retry, throttling);
const maxRetries = 5;
/** As a template, or filled in. A link to the next page names the repository by its id. */
const checkRunsRoute = /^\/(repos\/[^/]+|repositories)\/[^/]+(\/commits\/[^/]+)?\/check-runs\b/;
const rateLimitSchema = z.object({
  status: z.literal([403, 429]),
  message: z.string().regex(/rate limit/i),
  response: z.object({ headers: z.object({ "retry-after": z.coerce.number().optional() }) }),
});

export function connect(connection: Connection): GitHub {
  const { owner, repo, serverUrl, apiUrl, checksToken } = connection;
  const waitAndRetry = (_seconds: number, _request: object, _client: unknown, count: number): boolean =>
    count < maxRetries;
  // A task writes about a dozen times. One at a time is polite enough, without the default pauses.
  const serial = new Bottleneck.Group({ maxConcurrent: 1 });
  const silent = (): void => {};
  const api = new Client({
    baseUrl: apiUrl,
    userAgent: "vibe-dispatch",
    log: { debug: silent, info: silent, warn: silent, error: silent },
    throttle: {
      write: serial,
      notifications: new Bottleneck.Group({ maxConcurrent: 1 }),
      onRateLimit: waitAndRetry,
      onSecondaryRateLimit: waitAndRetry,
    },
    retry: { retries: maxRetries, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
  });
  const now = serverClock(api);
  api.hook.wrap("request", async (request, options) => {
    const isForChecks = checksToken && checkRunsRoute.test(options.url.replace(apiUrl, ""));
    const token = isForChecks ? async (): Promise<string> => checksToken : connection.token;
    for (let current = await token(), renewals = 0; ; renewals++) {
      options.headers.authorization = `token ${current}`;
      try {
        return await request(options);
      } catch (error) {
        const next = httpStatusOf(error) === 401 && renewals < maxRetries ? await token(current) : current;
        if (next === current) throw error;
        current = next;
      }
    }
  });
  revalidate(api);
  return { ...connection, api, now, at: { owner, repo }, url: `${serverUrl}/${owner}/${repo}` };
}

/** Follows the `Date` header of each answer. It is hooked in first, so that it sees no cached one. */
function serverClock(api: Octokit): () => number {
  let offsetMs = 0;
  api.hook.after("request", ({ headers }) => {
    if (headers.date) offsetMs = Date.parse(headers.date) - Date.now();
  });
  return () => Date.now() + offsetMs;
}

/** A run keeps looking for a request to cancel it, and an unchanged answer costs none of the rate limit. */
function revalidate(api: Octokit): void {
  const answers = new Map<string, Awaited<ReturnType<Octokit["request"]>>>();
  api.hook.wrap("request", async (request, options) => {
    if (options.method !== "GET") return request(options);
    const { url } = api.request.endpoint.parse(options);
    const known = answers.get(url);
    if (known) options.headers["if-none-match"] = known.headers.etag;
    // Pagination edits the response that it is given.
    const fresh = await ignoreStatus(known ? [304] : [], Promise.resolve(request(options)));
    if (fresh?.headers.etag) answers.set(url, structuredClone(fresh));
    return fresh ?? (structuredClone(known) as NonNullable<typeof known>);
  });
}

/** The HTTP status of a failed request. A lost connection counts as 500. */
export function httpStatusOf(error: unknown): number | undefined {
  return error instanceof Error && "status" in error && typeof error.status === "number"
    ? error.status
    : undefined;
}

/** Resolves to undefined where GitHub answers with one of these statuses. A rate limit still throws. */
export async function ignoreStatus<T>(
  statuses: readonly number[],
  request: Promise<T>,
): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (statuses.includes(httpStatusOf(error) ?? 0) && !rateLimitSchema.safeParse(error).success)
      return undefined;
    throw error;
  }
}

/** For a write that may not happen twice. Pass it in the parameters, and make the call in `untilDone`. */
export const noBlindRetry = { request: { retries: 0 } };

/** A write can succeed and lose its reply, so `lookThenWrite` has to look again before each try. */
export async function untilDone<T>(lookThenWrite: () => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await lookThenWrite();
    } catch (error) {
      // Probot's client, which makes the App's tokens, does not wait out a secondary limit itself.
      const seconds = rateLimitSchema.safeParse(error).data?.response.headers["retry-after"];
      if ((seconds === undefined && (httpStatusOf(error) ?? 0) < 500) || failures >= maxRetries) throw error;
      await sleep(Math.max((seconds ?? 0) * 1000, 250 * 3 ** failures));
    }
  }
}
