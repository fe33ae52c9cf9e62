import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { expect, inject, onTestFinished, test } from "vitest";
import { agentsPath } from "../support/agents.ts";
import { cut, planText } from "../support/plans.ts";
import { start } from "../support/process.ts";
import { createProject } from "../support/project.ts";
import { requireSandbox } from "../support/sandbox.ts";
import { writeFiles } from "../support/scratch.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { writeReport } from "./workbench.ts";

const CLOUD = "http://127.0.0.1:8099";
const SECRET = "dummy-cloud-credential";
const ARN = "arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/abc123";
/** Cloud SDKs would otherwise ask the machine's metadata service for credentials. */
const NO_METADATA = { AWS_EC2_METADATA_DISABLED: "true", METADATA_SERVER_DETECTION: "none" };

/** Runs inside a network of its own, whose one port leads to a socket file. */
const RELAY = `
const net = require("node:net");
const [socket, program, ...args] = process.argv.slice(1);
const relay = (client) => require("node:stream").pipeline(client, net.connect(socket), client, () => {});
net.createServer(relay).listen(${new URL(CLOUD).port}, "127.0.0.1", () =>
  require("node:child_process").spawn(program, args, { stdio: "inherit" }).on("exit", (code) => process.exit(code)));`;

/** One event in AWS's binary stream: lengths, headers and payload, each part closed by a checksum. */
function bedrockFrame(event: string) {
  const uint = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const checked = (...parts: Buffer[]) => Buffer.concat([...parts, uint(crc32(Buffer.concat(parts)))]);
  const header = (name: string, value: string) =>
    Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]);
  const headers = Buffer.concat([header(":message-type", "event"), header(":event-type", "chunk")]);
  const payload = Buffer.from(JSON.stringify({ bytes: Buffer.from(event).toString("base64") }));
  return checked(checked(uint(headers.length + payload.length + 16), uint(headers.length)), headers, payload);
}

/** Notes each call of the model, and passes it to the scripted one. */
async function cloudOn(socket: string) {
  const shell = `touch a.txt && git add a.txt && git commit -qm Add && ${writeReport()}`;
  const model = await startScriptedModel(({ turn }) => (turn === 0 ? { shell } : { text: "Done." }));
  const calls: string[] = [];
  const server = createServer(async (request, response) => {
    const { url = "", headers } = request;
    const text = String(await buffer(request));
    if (!/invoke-with-response-stream|streamRawPredict|\/v1\/messages(\?|$)/.test(url))
      return response.writeHead(404).end();
    const body = { model: "claude", ...JSON.parse(text) };
    const credentials = ["authorization", "x-api-key", "api-key", "x-gateway"].flatMap(
      (name) => headers[name] ?? [],
    );
    calls.push([decodeURIComponent(url), body.model, ...credentials].join(" "));
    const streamed = JSON.stringify({ ...body, stream: true });
    const events = await (await fetch(`${model.url}/v1/messages`, { method: "POST", body: streamed })).text();
    if (!url.startsWith("/model/"))
      return response.writeHead(200, { "content-type": "text/event-stream" }).end(events);
    response.writeHead(200, { "content-type": "application/vnd.amazon.eventstream" });
    response.end(
      Buffer.concat([...events.matchAll(/^data: (.*)/gm)].map(([, event]) => bedrockFrame(event))),
    );
  });
  await once(server.listen(socket), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    return model.close();
  });
  return calls;
}

const bedrock = {
  CLAUDE_CODE_USE_BEDROCK: "1",
  AWS_REGION: "us-east-1",
  ANTHROPIC_BEDROCK_BASE_URL: CLOUD,
  AWS_ENDPOINT_URL: CLOUD,
};

test.for([
  {
    name: "Bedrock, by a pair of keys and an ARN",
    model: ARN,
    env: { ...bedrock, AWS_ACCESS_KEY_ID: "DUMMYKEYID", AWS_SECRET_ACCESS_KEY: SECRET },
    call: `/model/${ARN}/invoke-with-response-stream claude AWS4-HMAC-SHA256 Credential=DUMMYKEYID/`,
  },
  {
    name: "Bedrock, by a profile",
    env: { ...bedrock, AWS_PROFILE: "work" },
    call: "Credential=PROFILEKEYID/",
  },
  {
    name: "Bedrock, by its own key",
    env: { ...bedrock, AWS_BEARER_TOKEN_BEDROCK: SECRET },
    call: `Bearer ${SECRET}`,
  },
  {
    name: "Bedrock, behind a gateway",
    env: { ...bedrock, CLAUDE_CODE_SKIP_BEDROCK_AUTH: "1", ANTHROPIC_AUTH_TOKEN: SECRET },
    call: `Bearer ${SECRET}`,
  },
  {
    name: "Vertex, behind a gateway",
    env: {
      CLAUDE_CODE_USE_VERTEX: "1",
      CLOUD_ML_REGION: "us-east5",
      ANTHROPIC_VERTEX_PROJECT_ID: "widgets",
      ANTHROPIC_VERTEX_BASE_URL: `${CLOUD}/v1`,
      CLAUDE_CODE_SKIP_VERTEX_AUTH: "1",
      ANTHROPIC_AUTH_TOKEN: SECRET,
    },
    call: `:streamRawPredict claude Bearer ${SECRET}`,
  },
  {
    name: "Foundry",
    env: {
      CLAUDE_CODE_USE_FOUNDRY: "1",
      ANTHROPIC_FOUNDRY_BASE_URL: `${CLOUD}/anthropic`,
      ANTHROPIC_FOUNDRY_API_KEY: SECRET,
    },
    call: SECRET,
  },
  {
    name: "a gateway, with its own model id and header",
    model: "bedrock/claude-sonnet",
    env: {
      ANTHROPIC_BASE_URL: CLOUD,
      ANTHROPIC_AUTH_TOKEN: SECRET,
      ANTHROPIC_CUSTOM_HEADERS: `X-Gateway: ${SECRET}`,
    },
    call: `bedrock/claude-sonnet Bearer ${SECRET} ${SECRET}`,
  },
  {
    name: "a subscription's token",
    model: "anthropic/claude-sonnet-4-6",
    env: { ANTHROPIC_BASE_URL: CLOUD, CLAUDE_CODE_OAUTH_TOKEN: SECRET },
    call: ` claude-sonnet-4-6 Bearer ${SECRET}`,
  },
])("claude reaches $name, and the tests see no credential", async (row, context) => {
  requireSandbox(context);
  const config = `[phases.build]\nagent = "claude"\nmodel = "${row.model ?? "claude-sonnet-4-6"}"`;
  const project = createProject({ security: 'sandbox = "required"', config });
  const home = project.env.HOME;
  writeFiles(home, {
    ".aws/credentials": `[work]\naws_access_key_id = PROFILEKEYID\naws_secret_access_key = ${SECRET}\n`,
  });
  mkdirSync(join(home, "tools"));
  symlinkSync(join(agentsPath, "claude"), join(home, "tools/claude"));
  const verifier = "test -f a.txt && ! { env; cat ~/.aws/credentials; } | grep -E 'dummy-clou[d]|KEYI[D]'";
  writeFiles(project.root, { "plan.toml": planText([cut("a", "", verifier, { agent: "claude" })]) });
  const socket = join(project.scratch, "cloud.sock");
  const calls = await cloudOn(socket);

  const vibe = [
    process.execPath,
    join(inject("product"), "dist/vibe.mjs"),
    "dispatch",
    "plan.toml",
    "--no-final-check",
  ];
  const offline = [
    "bwrap",
    "--unshare-net",
    "--die-with-parent",
    "--dev-bind",
    "/",
    "/",
    process.execPath,
    "-e",
    RELAY,
    socket,
  ];
  const env = {
    ...project.env,
    ...NO_METADATA,
    ...row.env,
    CLAUDE_CODE_MAX_RETRIES: "0",
    PATH: `${home}/tools:${project.env.PATH}`,
  };
  const { code, stdout, stderr } = await start([...offline, ...vibe], { cwd: project.root, env }).done;

  expect(code, stdout + stderr + calls).toBe(0);
  expect(calls.at(-1)).toContain(row.call);
});

// A stand-in for claude, which takes Google's tokens only from Google.
test("the file of Vertex's credentials, and the one that it names, reach claude and not the tests", async (context) => {
  requireSandbox(context);
  const project = createProject({ security: 'sandbox = "required"' });
  const home = project.env.HOME;
  // Unlike the home and /tmp, the sandbox does not hide this place by itself.
  const keys = mkdtempSync(join(agentsPath, "../.keys-"));
  onTestFinished(() => rmSync(keys, { recursive: true }));
  const file = { type: "external_account", credential_source: { file: join(home, "identity") } };
  writeFiles(keys, { "google.json": JSON.stringify(file) });
  const reads = 'grep -q external "$GOOGLE_APPLICATION_CREDENTIALS" && grep -q dummy ~/identity';
  const work = `touch a.txt && git add a.txt && git commit -qm Add && ${writeReport()}`;
  writeFiles(home, { identity: SECRET, "tools/claude": `#!/bin/sh\n${reads} && ${work}\n` });
  const verifier = `test -f a.txt && ! { env; cat ${keys}/* ~/identity; } | grep -E 'externa[l]_|dumm[y]|googl[e].json'`;
  writeFiles(project.root, { "plan.toml": planText([cut("a", "", verifier, { agent: "claude" })]) });
  const env = {
    CLAUDE_CODE_USE_VERTEX: "1",
    GOOGLE_APPLICATION_CREDENTIALS: join(keys, "google.json"),
    PATH: `${home}/tools:${project.env.PATH}`,
  };

  const { code, stdout, stderr } = await project.startVibe(["dispatch", "plan.toml"], { env }).done;

  expect(code, stdout + stderr).toBe(0);
});
