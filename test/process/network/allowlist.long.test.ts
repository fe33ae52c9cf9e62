import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentsPath } from "../../support/agents.ts";
import { planOf, subtask } from "../../support/fleet.ts";
import { startRegistry } from "../../support/package-registry.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { startProxy } from "../../support/proxy.ts";
import { requireSandbox } from "../../support/sandbox.ts";
import { writeFiles } from "../../support/scratch.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { writeReport } from "../../worker/workbench.ts";
import { asUser, startServers } from "./scene.ts";

const allowlist = 'network = "allowlist"';
const query = (port: number) =>
  `node -e 'net.connect(${port}, "127.0.0.1").end("query").pipe(process.stdout)'`;

/** A project whose setup installs from a registry, and whose test command calls a TLS server. */
async function scene(pipeline = "") {
  const { ports, certificate, takeArrived } = await startServers();
  const registry = await startRegistry(["one", "two"]);
  const npmFiles = (wanted: string[]) =>
    JSON.parse(JSON.stringify(registry.filesFor(wanted)).replaceAll("127.0.0.1", "registry.example.test"));
  const registryPort = /:(\d+)/.exec(npmFiles([])[".npmrc"])[1];
  const get = (name: string) => `curl -sSf --cacert ca.pem https://${name}.example.test:${ports.tls}`;
  const tries = `#!/bin/sh
echo "user $(id -u)"
for name in api a.docs other; do echo "$name: $(${get("$name")} 2>&1)"; done
echo "inside: $(curl -sS http://inside.example.test:${ports.inside} 2>&1)"
echo "direct: $(curl -sS --noproxy '*' http://127.0.0.3:${ports.inside} 2>&1)"
echo "database: $(${query(ports.database)})"
${query(ports.unlisted)} 2>/dev/null
node -e 'const it = new dns.Resolver({ timeout: 200, tries: 1 }); it.setServers(["127.0.0.1:${ports.dns}"]); it.resolve4("other.example.test", () => {})'
`;
  const entries = [
    `*.docs.example.test:${ports.tls}`,
    `127.0.0.2:${ports.tls}`,
    `inside.example.test:${ports.inside}`,
  ];
  const { "package.json": manifest, "package-lock.json": lock } = npmFiles(["one", "two"]);
  const config = `[workspace]\nsetup = ["npm ci"]\n[pipeline]\nvalidation_commands = ["${get("api")}"]\nmax_revert_secs = 0\n${pipeline}`;
  const lists = `allow_hosts = ${JSON.stringify(entries)}\nlocal_ports = [${ports.database}, ${registryPort}]`;
  const project = createProject({
    config,
    security: `${allowlist}\n${lists}`,
    files: {
      ...npmFiles(["one"]),
      "ca.pem": certificate,
      "try.sh": tries,
      "next/package.json": manifest,
      "next/package-lock.json": lock,
    },
  });
  return { project, ports, registry, registryPort, get, takeArrived, config };
}

test.for(["claude", "codex"])("%s reaches what is allowed, and nothing else", async (agent, context) => {
  requireSandbox(context);
  const { project, ports, registry, takeArrived } = await scene();
  const moves = [{ shell: "./try.sh" }, { shell: `cp next/* . && npm ci && ${writeReport()}` }];
  const model = await startScriptedModel(({ turn }) => moves[turn] ?? { text: "Done." });
  onTestFinished(model.close);
  expect(model.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const vibe = asUser(project, { ...model.env, PATH: agentsPath + delimiter + project.env.PATH });
  const verify = "node -p 'require(\"two\")'";
  project.commit({ "plan.toml": planText([cut("add", "", verify, { agent, prompt: "Add a package." })]) });

  const { code, stdout, stderr } = await vibe("dispatch", "plan.toml", "--json");

  expect(code, stdout + stderr).toBe(0);
  const [seen] = model.requests.findLast(({ turn }) => turn > 0).results;
  expect(seen).toMatch(/user [1-9]/);
  expect(seen).toContain("api: over TLS\na.docs: over TLS\n");
  expect(seen).toContain("database: hello bye");
  expect(seen).toContain(`private address 127.0.0.3. To allow it, add "127.0.0.3:${ports.inside}" to`);
  expect(takeArrived()).toEqual(["a.docs.example.test", "api.example.test", "database"]);
  expect(Object.keys(registry.takeDownloads())).toEqual(["one", "two"]);
  const state = join(project.env.HOME, ".vibecrafted");
  const transcript = readdirSync(state, { recursive: true }).find((path) => path.endsWith("transcript.log"));
  const refusals = readFileSync(join(state, transcript), "utf8").match(
    /(?<=^\[stderr\] The network allowlist refused )[\w.]+/gm,
  );
  expect(refusals).toEqual(["other.example.test", "inside.example.test"]);
  expect(readdirSync(join(state, "sockets"))).toEqual([]);
});

test("a check names what was refused, and a kept baseline still allows what it reached", async (context) => {
  requireSandbox(context);
  const { project, ports, registryPort, get, takeArrived, config } = await scene();
  const vibe = asUser(project);
  const own = project.git("show", "HEAD:.vibe/config.toml");

  // The control: on an open network every one of these tries arrives. It also fills the caches.
  project.commit(project.fleet.files(config.replace(get("api"), "./try.sh")));
  project.commit({ "open.txt": "" });
  await vibe("check", "--base", "HEAD~", "--quick");
  const names = ["a.docs", "api", "other"].map((name) => `${name}.example.test`);
  expect(takeArrived()).toEqual([...names, "database", "dns", "inside", "unlisted"].sort());

  project.commit({ ".vibe/config.toml": own.replace(get("api"), "sh verify.sh"), "verify.sh": get("api") });
  project.git("branch", "base");
  project.commit({ "verify.sh": `${get("api")}; ${get("other")}; ${query(ports.unlisted)}` });
  const refused = await vibe("check", "--base", "base", "--quick");
  expect(refused.code, refused.stdout + refused.stderr).toBe(1);
  expect(refused.stdout).toContain(`add "other.example.test:${ports.tls}" to security.allow_hosts`);
  expect(refused.stdout).toContain(`add ${ports.unlisted} to security.local_ports`);
  expect(takeArrived()).toEqual(["api.example.test"]);

  project.commit({ "verify.sh": get("api"), "README.md": "Changed.\n" });
  const kept = await vibe("check", "--base", "base", "--quick");
  expect(kept.stdout + kept.stderr).toContain("The baseline is reused");
  expect([kept.code, takeArrived()]).toEqual([0, ["api.example.test"]]);

  const { checks } = JSON.parse((await vibe("doctor", "--run", "--json")).stdout);
  expect(checks.find(({ check }) => check === "network")).toMatchObject({
    status: "ok",
    detail: expect.stringContaining(
      `reached registry.example.test:${registryPort}, api.example.test:${ports.tls}.`,
    ),
  });
});

test("with prove = false the base still shows its hosts, and the machine's own proxy is used", async (context) => {
  requireSandbox(context);
  const { project, ports, get, takeArrived } = await scene("prove = false");
  const proxy = await startProxy(`http://127.0.0.1:${ports.relay}`);
  const HTTPS_PROXY = proxy.url.replace("//", "//me:proxy-password@");
  const vibe = asUser(project, { HTTPS_PROXY });
  const work = `${get("api")} > got.txt; ${get("other")}; env > "$notes/env"`;
  project.commit({ "plan.toml": planText([cut("get", work, "grep TLS got.txt")]) });

  const { code, stdout, stderr } = await vibe("dispatch", "plan.toml", "--json");

  expect(code, stdout + stderr).toBe(0);
  expect(takeArrived()).toEqual(["api.example.test"]);
  // The baseline, the worker and the final check.
  expect(proxy.seen.logins).toEqual(Array(3).fill("me:proxy-password"));
  expect(project.fleet.read("env")).not.toContain("proxy-password");
  expect(project.fleet.read("env")).toMatch(/^HTTPS_PROXY=http:\/\/127/m);
});

test("a worker keeps its way out when the supervisor is killed", async (context) => {
  requireSandbox(context);
  const { ports, takeArrived } = await startServers();
  const project = createProject({ security: `${allowlist}\nlocal_ports = [${ports.database}]` });
  const work = `touch "$notes/began"; until [ -e "$notes/go" ]; do sleep 0.1; done; ${query(ports.database)} > got.txt; touch "$notes/ended"`;
  project.commit({ "plan.toml": planText([cut("ask", work, "grep 'hello bye' got.txt")]) });
  const first = project.startVibe(["dispatch", "plan.toml"]);
  await until("the worker", () => project.fleet.has("began"));
  first.child.kill("SIGKILL");
  await first.done;
  writeFiles(project.fleet.notes, { go: "" });
  await until("the query", () => project.fleet.has("ended"));

  expect(takeArrived()).toEqual(["database"]);
  const resumed = await project.vibe(
    "dispatch",
    "plan.toml",
    "--resume",
    project.taskFile("run.json").run_id,
  );
  expect([resumed.code, project.fleet.calls()], resumed.stderr).toEqual([0, ["ask"]]);
});

test.each([
  ["is off", 'sandbox = "off"', {}],
  ["cannot start", 'sandbox = "auto"', { "bin/bwrap": "#!/bin/sh\necho no namespaces >&2; exit 1" }],
])("nothing runs where the sandbox %s", async (problem, line, programs) => {
  const project = createProject({ security: `${line}\n${allowlist}` });
  writeFiles(project.scratch, programs);
  project.commit({ "plan.toml": planText([cut("one", "touch one")]) });
  const env = { PATH: join(project.scratch, "bin") + delimiter + project.env.PATH };

  const { code, stdout, stderr } = await project.startVibe(["dispatch", "plan.toml"], { env }).done;

  expect(stdout + stderr).toContain(`security.network = "allowlist" needs the sandbox, which ${problem}`);
  expect([code === 0, project.fleet.calls()]).toEqual([false, []]);
});

test("a port that the base lacks is named, and a task's next attempt hears of a refusal", async (context) => {
  requireSandbox(context);
  const { ports, takeArrived } = await startServers();
  const config = '[pipeline]\nvalidation_commands = ["sh verify.sh"]\nmax_revert_secs = 0';
  const ask = `curl -sf http://127.0.0.3:${ports.inside}`;
  const roles = {
    planner: planOf([subtask("Greet", "", ["sh greet.sh"])]),
    coder: `if [ $call = 1 ]; then echo '${ask}'; else echo true; fi > greet.sh`,
    coder_recovery: "echo true > greet.sh",
  };
  const files = { "verify.sh": query(ports.database) };
  const project = createProject({ config, roles, files, security: allowlist });
  project.commit({ "README.md": "Changed.\n" });
  const unlisted = await project.vibe("check", "--base", "HEAD~", "--quick");
  expect([unlisted.code, takeArrived()]).toEqual([2, []]);
  expect(unlisted.stdout).toContain(`add ${ports.database} to security.local_ports`);

  project.commit(project.fleet.files(config, `${allowlist}\nlocal_ports = [${ports.database}]`));
  await project.vibe("task", "add", "Greet the user");
  const { code, stdout, stderr } = await project.vibe("run", "1");

  expect([code, takeArrived()], stdout + stderr).toEqual([0, ["database"]]);
  const prompts = readdirSync(project.fleet.notes).map(project.fleet.read).join("\n");
  expect(prompts).toMatch(new RegExp(`add "127.0.0.3:${ports.inside}" to security.allow.?_hosts`));
});
