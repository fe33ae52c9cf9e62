import { buffer } from "node:stream/consumers";
import { answerLog, LOG_PATH } from "./ci.ts";
import { answerGit, GIT_PATH } from "./git-http.ts";
import { answerGraphql } from "./graphql.ts";
import { OIDC_PATH } from "./oidc.ts";
import { answerPage } from "./pages.ts";
import { Refusal } from "./refusal.ts";
import { answerRest, violation } from "./rest.ts";

const ANSWERS = {
  rest: answerRest,
  graphql: answerGraphql,
  git: answerGit,
  log: answerLog,
  oidc: (site, request) => site.oidc.answer(request),
  page: answerPage,
};

function classify(path: string) {
  if (path === "/api/graphql") return { kind: "graphql", path: "/graphql" };
  if (path.startsWith("/api/")) return { kind: "rest", path: path.replace(/^\/api\/v3/, "") };
  if (path.startsWith(OIDC_PATH)) return { kind: "oidc", path };
  if (path.startsWith(LOG_PATH)) return { kind: "log", path };
  return { kind: GIT_PATH.test(path) ? "git" : "page", path };
}

function tokenIn(authorization = "") {
  const [scheme, value] = authorization.split(" ");
  if (/^(token|bearer)$/i.test(scheme)) return value;
  if (!/^basic$/i.test(scheme) || !value) return undefined;
  return Buffer.from(value, "base64")
    .toString()
    .match(/^x-access-token:(.*)$/)?.[1];
}

/** A bad token or body is held back in `refusal`, so that such a request is logged and intercepted too. */
async function read(site, incoming) {
  const { method, headers } = incoming;
  const url = new URL(incoming.url, site.url);
  const query = Object.fromEntries(url.searchParams);
  const request = { ...classify(url.pathname), method, headers, url, query, bytes: await buffer(incoming) };
  if (["page", "log", "oidc"].includes(request.kind)) return request;
  try {
    request.grant = site.accounts.authenticate(tokenIn(headers.authorization));
    request.actor = request.grant.user.login;
    if (request.kind !== "git") request.body = JSON.parse(request.bytes.toString() || "{}");
  } catch (error) {
    // Git words its own refusals.
    if (request.kind === "git") return request;
    request.refusal = error instanceof Refusal ? error : new Refusal(400, "Problems parsing JSON");
  }
  return request;
}

async function answer(site, request) {
  try {
    if (request.refusal) throw request.refusal;
    // A client that leaves /api/v3 out of its URLs ends up here.
    if (request.kind === "page" && request.headers.authorization) {
      throw violation(site, request, "The stand-in has no such route.");
    }
    return await ANSWERS[request.kind](site, request);
  } catch (error) {
    if (error instanceof Refusal) return { status: error.status, body: error.body };
    site.violations.push(`${request.method} ${request.path}: the stand-in failed: ${error.stack}`);
    return { status: 500, body: { message: error.message } };
  }
}

async function findFault(site, request) {
  for (const interceptor of [...site.interceptors]) {
    const fault = await interceptor(request);
    if (fault) return fault;
  }
  return undefined;
}

export async function serve(site, incoming, response) {
  const request = await read(site, incoming);
  const { kind, method, path, query, actor } = request;
  const seen = { kind, method, path, query, body: request.body, actor };

  const fault = await findFault(site, { ...seen, headers: request.headers });
  const dropped = fault === "drop";
  const reply =
    fault && !dropped ? { body: { message: "Injected fault" }, ...fault } : await answer(site, request);
  const { status = 200, headers, body } = reply;
  site.requests.push({ ...seen, status, ...(dropped && { dropped }) });
  if (dropped) {
    response.destroy();
    return;
  }

  const isJson = typeof body === "object" && !Buffer.isBuffer(body);
  response.writeHead(status, {
    ...(isJson && { "content-type": "application/json; charset=utf-8" }),
    ...headers,
  });
  response.end(isJson ? JSON.stringify(body) : body);
}
