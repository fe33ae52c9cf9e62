import { hash } from "node:crypto";
import { allows } from "./accounts.ts";
import { findViolation } from "./openapi.ts";
import { forbidden, found, invalidRequest, Refusal } from "./refusal.ts";
import { appRoutes } from "./routes/apps.ts";
import { checkRoutes } from "./routes/checks.ts";
import { installationRoutes } from "./routes/installations.ts";
import { issueRoutes } from "./routes/issues.ts";
import { pullRoutes } from "./routes/pulls.ts";
import { repositoryRoutes } from "./routes/repositories.ts";
import { ruleRoutes } from "./routes/rules.ts";
import { workflowRoutes } from "./routes/workflows.ts";

const isNumeric = (parameter: string) => parameter !== "workflow_id" && /_(id|number)$/.test(parameter);

const patternOf = (name: string) => (isNumeric(name) ? "\\d+" : name === "path" ? ".+" : "[^/]+");

const toPattern = (route: string) =>
  new RegExp(`^${route.replace(/\{(\w+)\}/g, (_, name) => `(?<${name}>${patternOf(name)})`)}$`);

/**
 * A route's name is its name in the OpenAPI description. `needs` is its permission, at `read` for a GET and
 * at `write` otherwise. `jwt` marks those that take the App's own credentials instead of a token.
 */
const ROUTES = Object.entries({
  ...appRoutes,
  ...installationRoutes,
  ...repositoryRoutes,
  ...issueRoutes,
  ...pullRoutes,
  ...checkRoutes,
  ...workflowRoutes,
  ...ruleRoutes,
}).map(([name, route]) => ({ name, pattern: toPattern(name), ...route }));

function match({ method, path }) {
  for (const route of ROUTES) {
    const result = route.pattern.exec(`${method} ${path}`);
    if (!result) continue;
    const params = Object.entries(result.groups ?? {}).map(([name, value]) => [
      name,
      isNumeric(name) ? Number(value) : decodeURIComponent(value),
    ]);
    return { route, params: Object.fromEntries(params) };
  }
  return {};
}

export function violation(site, { method, path }, reason: string) {
  site.violations.push(`${method} ${path}: ${reason}`);
  return invalidRequest(reason);
}

export function answerRest(site, request) {
  const { method, grant, query, body, url, headers } = request;
  const { route, params } = match(request);
  // Not a 404, which a client could take for an answer.
  if (!route) throw violation(site, request, "The stand-in has no such route.");
  if (Boolean(route.jwt) !== Boolean(grant.isJwt)) {
    throw new Refusal(401, route.jwt ? "A JSON web token could not be decoded" : "Bad credentials");
  }

  const repo = params.repo && found(site.findRepository(params.owner, params.repo));
  if (repo && !route.jwt) found(grant.covers(repo));
  const call = { site, repo, grant, params, query, body, url, headers };
  const permission = typeof route.needs === "function" ? route.needs(call) : route.needs;
  if (permission && !allows(grant.permissions, permission, method === "GET" ? "read" : "write"))
    throw forbidden();

  const reason = site.validates && findViolation(route.name, call);
  if (reason) throw violation(site, request, reason);
  const reply = route.answer(call);
  return method === "GET" && !reply.status ? conditional(request, reply) : reply;
}

function conditional({ headers }, reply) {
  const etag = `W/"${hash("sha256", JSON.stringify(reply))}"`;
  if (headers["if-none-match"] === etag) return { status: 304, headers: { etag } };
  return { ...reply, headers: { ...reply.headers, etag } };
}
