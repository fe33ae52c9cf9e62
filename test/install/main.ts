// Run by scripts/check-install.sh, with its scratch folder and the installed commands in it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHmac, generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { cleanEnvironment } from "../support/agents.ts";
import { freePort } from "../support/app.ts";
import { scriptedFleet } from "../support/fleet.ts";
import { cut, planText } from "../support/plans.ts";
import { start, until } from "../support/process.ts";
import { securityHere, withBubblewrap } from "../support/sandbox.ts";
import { writeFiles } from "../support/scratch.ts";

const [scratch, ...commands] = process.argv.slice(2);
const pem = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
  type: "pkcs1",
  format: "pem",
});
const emptyGitHub = createServer((_, response) => response.writeHead(404).end()).unref();
await once(emptyGitHub.listen(0, "127.0.0.1"), "listening");

function openProject(command: string) {
  const folder = mkdtempSync(join(scratch, "user-"));
  const cwd = join(folder, "project");
  const env = withBubblewrap(cleanEnvironment(join(folder, "home")));
  writeFiles(cwd, {
    ...scriptedFleet(join(folder, "notes")).files("", securityHere("")),
    "plan.toml": planText([cut("greet", "echo hello > hello.txt", "grep -q hello hello.txt")]),
    // Another project's manifest must not be registered in place of ours.
    "app.yml": "name: Another app\npublic: true\n",
  });
  const identity = ["-c", "user.name=maintainer", "-c", "user.email=maintainer@example.com"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd, env, encoding: "utf8" });
  git("init", "--quiet", "--initial-branch=main");
  git("add", "--force", ".");
  git("commit", "--quiet", "--message", "Start");

  const launch = (args, more = {}) =>
    start([join(scratch, command), ...args], { cwd, env: { ...env, ...more } });
  async function vibe(...args: string[]) {
    const { code, stdout, stderr } = await launch(args).done;
    assert.equal(code, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  }
  async function serving(args: string[], more: object, ready: RegExp, use) {
    const { child, done, output } = launch(args, more);
    try {
      await use(
        await until(`${command} ${args[0]}`, () => {
          assert.equal(child.exitCode, null, output());
          return ready.exec(output());
        }),
      );
    } finally {
      child.kill("SIGTERM");
      await done;
    }
  }
  return { cwd, git, vibe, serving };
}

async function tryPlanAndTask({ vibe, git }) {
  await vibe("task", "add", "Greet the user");
  await vibe("run", "1");
  await vibe("dispatch", "plan.toml");
  const committed = git("log", "--all", "--format=", "--name-only");
  assert.match(committed, /^hello\.txt$/m);
  assert.match(committed, /^greeting\.txt$/m);
}

function tryBoard({ serving }) {
  return serving(["serve", "--port", "0"], {}, /(http:\S+)\/#token=(\S+)\n/, async ([, url, token]) => {
    const page = await (await fetch(url)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
    assert.equal((await fetch(new URL(script, url))).status, 200);
    const tasks = await fetch(`${url}/api/tasks`, { headers: { authorization: `Bearer ${token}` } });
    assert.match(await tasks.text(), /Greet the user/);
  });
}

/** Registers the App, then starts it on the credentials that the registration saved. */
async function tryApp({ cwd, serving }) {
  const env = {
    GHE_HOST: `127.0.0.1:${emptyGitHub.address().port}`,
    GHE_PROTOCOL: "http",
    NO_SMEE_SETUP: "true",
    HOST: "127.0.0.1",
    PORT: String(await freePort()),
    VIBE_PUBLIC_URL: "https://127.0.0.1",
  };
  const url = `http://127.0.0.1:${env.PORT}`;
  const secret = "not-a-real-secret";
  await serving(["app"], env, /Listening on/, async () => {
    const [, manifest] = await until("the registration page to show our manifest", async () =>
      /value='(.*"Vibe Dispatch".*)'/.exec(await (await fetch(`${url}/probot`)).text()),
    );
    assert.equal(JSON.parse(manifest).public, false);
    assert.equal(JSON.parse(manifest).default_permissions.checks, "write");
    const body = JSON.stringify({ appId: "1", pem, webhook_secret: secret });
    assert.equal((await fetch(`${url}/probot/import`, { method: "POST", body })).status, 200);
  });
  assert.match(readFileSync(join(cwd, ".env"), "utf8"), /^APP_ID=1$/m);
  assert.equal(statSync(join(cwd, ".env")).mode & 0o777, 0o600);

  await serving(["app"], env, /Listening on/, async () => {
    const deliver = async (key: string) => {
      const headers = {
        "content-type": "application/json",
        "x-github-event": "ping",
        "x-github-delivery": "1",
        "x-hub-signature-256": `sha256=${createHmac("sha256", key).update("{}").digest("hex")}`,
      };
      return (await fetch(`${url}/api/github/webhooks`, { method: "POST", headers, body: "{}" })).status;
    };
    assert.deepEqual([await deliver(secret), await deliver("wrong")], [200, 400]);
  });
}

const results = await Promise.allSettled(
  commands.map(async (command) => {
    const project = openProject(command);
    await tryPlanAndTask(project);
    await tryBoard(project);
    await tryApp(project);
    console.log(`${command} ran a plan, a task, the board and the App.`);
  }),
);
for (const result of results) if (result.status === "rejected") throw result.reason;
