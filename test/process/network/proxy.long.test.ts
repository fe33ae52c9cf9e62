import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { createLaunch } from "../../../src/process/launch.ts";
import { sandboxedLaunch } from "../../../src/process/sandbox/sandboxed-launch.ts";
import { agentsPath, cleanEnvironment } from "../../support/agents.ts";
import { startProxy } from "../../support/proxy.ts";
import { requireSandbox, withBubblewrap } from "../../support/sandbox.ts";
import { scratchDirectory } from "../../support/scratch.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";

/** Answers with what it was sent. At `/cut` it breaks off, and at `/hang` it never answers. */
async function startEcho(host: string) {
  const server = createServer((request, response) => {
    if (request.url.endsWith("/cut")) response.write("half", () => response.destroy());
    else if (request.url.endsWith("/host")) response.end(request.headers.host);
    else if (!request.url.endsWith("/hang")) request.pipe(response);
  });
  await once(server.listen(0, host), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, port: server.address().port, authority: `${host}:${server.address().port}` };
}

function workbench(allowed: string[], machine = {}) {
  const scratch = scratchDirectory();
  const cwd = join(scratch, "checkout");
  mkdirSync(cwd);
  const env = { ...withBubblewrap(cleanEnvironment(join(scratch, "home"))), ...machine };
  const project = { root: join(scratch, "project"), commonDirectory: join(scratch, "project/.git") };
  const ownCode = join(inject("product"), "dist");
  const allowlist = { allowed, sockets: join(scratch, "longer than a socket's path may be ".repeat(4)) };
  const layout = {
    env,
    project,
    ownCode,
    allowlist,
    hidden: [],
    writable: [],
    caches: join(scratch, "caches"),
  };
  const plain = createLaunch({ keeper: join(ownCode, "keeper.mjs") });
  const launch = sandboxedLaunch(plain, { mode: "auto", warn() {} }, { ...layout, recordsFor: () => [] });
  const run = async (script: string, more = {}) => {
    let output = "";
    const onOutput = (chunk) => (output += chunk);
    const command = { argv: ["bash", "--norc", "-c", script], cwd, writable: [cwd], onOutput, ...more };
    return { ...(await launch({ ...command, env: { ...env, ...more.env } })), output };
  };
  return Object.assign(run, { baselineId: launch.baselineCachesId, allowed });
}

test("the proxy carries bodies whole, passes on a broken answer as broken, and outlasts bad requests", async (context) => {
  requireSandbox(context);
  const { server, authority } = await startEcho("127.0.0.2");
  const run = workbench([authority]);
  const { output, refused } = await run(`
    say() { exec 3<>/dev/tcp/127.0.0.1/\${HTTP_PROXY##*:}; printf "$1\\r\\n\\r\\n" >&3; head -c 12 <&3; echo; }
    say 'nonsense'; say 'CONNECT no-port HTTP/1.1'; say 'GET /path HTTP/1.0'; say 'GET ftp://${authority}/ HTTP/1.0'
    head -c 5000000 /dev/urandom > sent
    for way in '' --proxytunnel '-H transfer-encoding:chunked' --http1.0; do
      curl -sS $way --data-binary @sent http://${authority} | cmp - sent && echo whole
    done
    curl -sS -H 'host: other.example.test' http://${authority}/host; echo
    curl -s http://${authority}/cut > /dev/null || echo broken
    curl -s -m 0.5 http://${authority}/hang; curl -s -m 0.5 --proxytunnel http://${authority}/hang`);

  expect(output).toBe(`${"HTTP/1.1 400\n".repeat(4)}${"whole\n".repeat(4)}${authority}\nbroken\n`);
  expect(refused).toEqual([]);
  await expect.poll(() => new Promise((done) => server.getConnections((_, count) => done(count)))).toBe(0);
});

test("plain HTTP goes through the machine's proxy, unless NO_PROXY names the host", async (context) => {
  requireSandbox(context);
  const proxy = await startProxy(`http://${(await startEcho("127.0.0.1")).authority}`);
  const { host } = new URL(proxy.target);
  const script = `curl -sS ${proxy.target}/host`;

  expect((await workbench([host], { HTTP_PROXY: proxy.url })(script)).output).toBe(host);
  expect(proxy.seen).toMatchObject({ proxied: ["GET"], direct: 0 });
  expect((await workbench([host], { HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.2" })(script)).output).toBe(
    host,
  );
  expect(proxy.seen).toMatchObject({ proxied: ["GET"], direct: 1 });
});

test("a command keeps its input, variables, exit and time to tidy up, and has its own localhost", async (context) => {
  requireSandbox(context);
  const { port, authority } = await startEcho("127.0.0.1");
  const run = workbench([]);
  const env = { NODE_OPTIONS: "--require /no/such/file" };
  expect(await run('cat; echo "$NODE_OPTIONS"; exit 3', { env, input: "in " })).toMatchObject({
    code: 3,
    output: "in --require /no/such/file\n",
  });
  expect((await run("kill -KILL $$")).code).toBe(137);
  expect((await run("", { argv: ["no-such-program"] })).code).toBe(127);

  // The machine has a server on that port too.
  const own = `node -e 'http.createServer((_, it) => it.end("own")).listen(${port}, "127.0.0.1")' &`;
  expect((await run(`${own} until curl -s ${authority}; do sleep 0.1; done`)).output).toBe("own");
  const ask = `curl -s ${authority}/host`;
  expect((await run(ask, { hosts: ["not a URL", `http://${authority}/v1`] })).output).toBe(authority);
  expect(await run(ask)).toMatchObject({ code: 7, output: "" });
  expect(await run(ask, { hosts: [`http://${authority}`], isOffline: true })).toMatchObject({ code: 7 });

  const stop = new AbortController();
  let said = "";
  const onOutput = (chunk) => {
    said += chunk;
    stop.abort();
  };
  await run("trap 'echo tidy; exit' TERM; echo up; sleep 100 & wait", { signal: stop.signal, onOutput });
  expect(said).toBe("up\ntidy\n");
});

test("claude and codex reach an endpoint through the proxy, as they do without the key proxy", async (context) => {
  requireSandbox(context);
  const model = await startScriptedModel(() => ({ text: "Heard you." }));
  onTestFinished(model.close);
  const { target } = await startProxy(model.url);
  expect(target).toMatch(/^http:\/\/127\.0\.0\.2:/);
  const provider = `model_providers.own={name="own",base_url="${target}/v1",wire_api="responses"}`;
  const codex = `codex exec --skip-git-repo-check -c features.plugins=false -c model_provider=own -c '${provider}'`;
  const env = { ANTHROPIC_BASE_URL: target, ANTHROPIC_API_KEY: "dummy" };
  const place = { env, hosts: [target], readable: [join(agentsPath, "..")], timeoutMs: 120_000 };

  for (const agent of ["claude -p", codex]) {
    const { code, output } = await workbench([])(`'${agentsPath}'/${agent} Hello`, place);
    expect([code, output]).toEqual([0, expect.stringContaining("Heard you.")]);
  }
});

test("a baseline is not kept for another allowlist", async (context) => {
  requireSandbox(context);
  const { baselineId, allowed } = workbench([]);
  const before = await baselineId();
  expect(await baselineId()).toBe(before);
  allowed.push("localhost:5432");
  expect(await baselineId()).not.toBe(before);
});
