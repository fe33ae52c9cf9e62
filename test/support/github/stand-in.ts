import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { createAccounts } from "./accounts.ts";
import { createOidc } from "./oidc.ts";
import { hasDescription } from "./openapi.ts";
import { createRepository, repositoryHandle } from "./repository.ts";
import { serve } from "./requests.ts";
import { createWebhooks } from "./webhooks.ts";

interface Options {
  /** Where the bare repositories go. The caller removes it. */
  directory: string;
  appPermissions?: Record<string, string>;
  tokenLifetimeSeconds?: number;
}

/** A stateful GitHub on loopback, laid out like GitHub Enterprise Server: REST, git and webhooks. */
export async function startGitHub({ directory, ...options }: Options) {
  const validates = hasDescription();
  // An idle connection stays open: closing it races with a client whose event loop was blocked by git.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const url = `http://127.0.0.1:${server.address().port}`;
  const accounts = createAccounts(url, options);
  const webhooks = createWebhooks(accounts.credentials.webhookSecret);
  const site = {
    url,
    apiUrl: `${url}/api/v3`,
    directory: resolve(directory),
    validates,
    accounts,
    webhooks,
    oidc: createOidc(url),
    dispatchListeners: [],
    repositories: [],
    requests: [],
    violations: [],
    interceptors: new Set(),
    findRepository: (owner: string, name: string) =>
      site.repositories.find(
        ({ shape }) => shape.full_name.toLowerCase() === `${owner}/${name}`.toLowerCase(),
      ),
  };

  let aheadMs = 0;
  server.on("request", (_incoming, response) => {
    if (aheadMs) response.setHeader("date", new Date(Date.now() + aheadMs).toUTCString());
  });
  server.on("request", (incoming, response) =>
    serve(site, incoming, response).catch((error) => {
      // Tests kill clients on purpose, so a request that breaks off is no violation.
      if (incoming.complete) site.violations.push(`${incoming.method} ${incoming.url}: ${error.stack}`);
      response.destroy();
    }),
  );

  return {
    url,
    apiUrl: site.apiUrl,
    graphqlUrl: `${url}/api/graphql`,
    app: accounts.credentials,
    validates,
    requests: site.requests,
    violations: site.violations,
    deliveries: webhooks.deliveries,
    deliver: webhooks.deliver,
    forwardTo: webhooks.forwardTo,
    forwarded: webhooks.forwarded,
    /** Moves the `Date` of its answers on, which is the clock that clients go by. */
    passTime(ms: number) {
      aheadMs += ms;
    },
    /** Ends the life of every token issued so far. */
    expireTokens: accounts.expireTokens,

    oidc: site.oidc,
    /** `listener` stands for a runner. It gets `{repo, run: {id, attempt}, inputs}`, and ends the run itself. */
    onDispatch: (listener) => void site.dispatchListeners.push(listener),

    async createRepository(settings = {}) {
      const repo = createRepository(site, settings);
      site.repositories.push(repo);
      return repositoryHandle(site, repo);
    },

    /**
     * `interceptor` sees each request first, and may be async. It returns nothing to let it pass,
     * `{status, body?, headers?}` to answer in GitHub's place, or "drop" to let it take effect and lose the
     * reply. The returned function removes it.
     */
    intercept(interceptor) {
      site.interceptors.add(interceptor);
      return () => site.interceptors.delete(interceptor);
    },

    async close() {
      webhooks.forwardTo(undefined);
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      // A push that is under way must end before the caller removes the directory.
      await Promise.all([closed, ...site.repositories.map(({ lastPush }) => lastPush)]);
    },
  };
}
