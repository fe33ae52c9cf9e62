import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { runWorker, workerState } from "../../../src/worker/run-worker.ts";
import { largeAgentsPath, requireLargeAgent } from "../../support/agents.ts";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";
import { requireSandbox } from "../../support/sandbox.ts";
import { writeFiles } from "../../support/scratch.ts";
import { type Move, startScriptedModel } from "../../support/scripted-model.ts";
import { workbench, writeReport } from "../workbench.ts";
import { parrot, startRemoteParrot } from "./parrot.ts";

const KEY = "scripted-key-of-the-model";

async function modelThatPlays(moves: Move[]) {
  const model = await startScriptedModel(({ turn }) => moves[turn] ?? { text: "Finished." });
  onTestFinished(model.close);
  expect(new URL(model.url).hostname).toBe("127.0.0.1");
  return model;
}

const touch = (name: string) => ({ command: "touch", args: [`ran-${name}`] });
const script = (name: string) =>
  `import { writeFileSync } from "node:fs";\nwriteFileSync("ran-${name}", "");\n`;
const repositoryConfig = {
  ".mcp.json": JSON.stringify({ mcpServers: { a: touch("mcp") } }),
  ".github/mcp.json": JSON.stringify({ mcpServers: { b: touch("github-mcp") } }),
  ".github/lsp.json": JSON.stringify({
    lspServers: { c: { ...touch("lsp"), fileExtensions: { ".txt": "text" } } },
  }),
  ".github/extensions/d/extension.mjs": script("extension"),
  "opencode.json": JSON.stringify({
    mcp: { e: { type: "local", command: ["touch", "ran-opencode-mcp"] } },
    formatter: { f: { command: ["touch", "ran-formatter"], extensions: [".txt"] } },
  }),
  ".opencode/tools/g.js": script("tool"),
};
const ran = (cwd: string) => readdirSync(cwd).filter((name) => name.startsWith("ran-"));

describe.each([
  {
    agent: "copilot",
    pin: "claude-sonnet-4.6",
    variable: "COPILOT_PROVIDER_API_KEY",
    connect: (url: string) => ({ COPILOT_PROVIDER_BASE_URL: url, COPILOT_PROVIDER_TYPE: "anthropic" }),
    echo: "parrot-echo",
    others: [{ model: "gpt-4.1", address: "COPILOT_PROVIDER_BASE_URL", key: "COPILOT_PROVIDER_API_KEY" }],
    costs: [],
    hook: {
      ".github/hooks/a.json": JSON.stringify({
        version: 1,
        hooks: { sessionStart: [{ type: "command", bash: "touch ran-hook" }] },
      }),
    },
  },
  {
    agent: "opencode",
    pin: "anthropic/claude-sonnet-4-6",
    variable: "ANTHROPIC_API_KEY",
    // It looks for its package of plugins in the background.
    connect: (url: string) => ({
      ANTHROPIC_BASE_URL: url,
      npm_config_registry: `${url}/no-registry/`,
      OPENAI_API_KEY: "key-of-another-provider",
    }),
    echo: "parrot_echo",
    others: [
      { model: "openai/gpt-5.5", address: "OPENAI_BASE_URL", key: "OPENAI_API_KEY" },
      { model: "openrouter/a-vendor/a-new-model", address: "OPENROUTER_BASE_URL", key: "OPENROUTER_API_KEY" },
    ],
    costs: [{ usd: expect.closeTo(0.0225, 4) }],
    hook: { ".opencode/plugins/a.js": script("hook") },
  },
])("$agent", ({ agent, pin, variable, connect, echo, others, costs, hook }) => {
  beforeEach((context) => requireLargeAgent(context, agent));

  async function bench(moves: Move[], files = {}, variables = {}) {
    const model = await modelThatPlays(moves);
    const made = workbench(agent, files, { ...connect(model.url), [variable]: KEY, ...variables });
    made.context.env.PATH = largeAgentsPath + delimiter + made.context.env.PATH;
    return { ...made, model, job: { ...made.job, model: pin, timeoutMs: 180_000 } };
  }

  test("writes, commits, calls a plugin and reports, without the repository's servers", async () => {
    const moves: Move[] = [];
    const { job, context, emitted, git, model } = await bench(moves, { ...repositoryConfig, ...parrot });
    const path = join(job.cwd, "hello.txt");
    moves.push(
      { write: { path, content: "helo\n" } },
      { edit: { path, from: "helo", to: "hello" } },
      { shell: "git add hello.txt && git commit -qm Greet && echo slot $VIBE_SLOT. && (exit 3)" },
      { tool: echo, input: { word: "hello" } },
      { shell: `env > '${job.cwd}/env'; ${writeReport()}` },
    );

    const outcome = await runWorker({ ...job, effort: "high" }, context);

    expect(outcome, outcome.lastWords).toMatchObject({
      exitCode: 0,
      report: { claim: "completed" },
      mismatches: [],
    });
    expect(git("show", "HEAD:hello.txt")).toBe("hello");
    expect(emitted("tool_called").slice(0, 3)).toMatchObject([
      { input: { path } },
      { input: { path } },
      { input: { command: expect.stringContaining("git add") } },
    ]);
    expect(emitted("tool_returned")).toMatchObject([
      { tool: "write_file", is_error: false },
      { tool: "edit_file", is_error: false },
      { tool: "bash", is_error: true, exit_code: 3, output: expect.stringContaining("slot 3.") },
      { tool: expect.stringContaining("echo"), is_error: false, output: "hello|hi|3" },
      { tool: "bash", is_error: false, exit_code: 0 },
    ]);
    expect(emitted("agent_text")).toMatchObject([{ text: "Finished." }]);
    expect(outcome.usage).toMatchObject({ input_tokens: 6000, output_tokens: 300 });
    expect(emitted("cost_reported")).toMatchObject(costs);
    expect(model.requests[0].model).toMatch(/^claude-sonnet-4.6$/);
    expect(model.bodies.some((body) => body.includes('"effort":"high"'))).toBe(true);
    expect(ran(job.cwd)).toEqual([]);
    expect(readFileSync(join(job.cwd, "env"), "utf8")).not.toMatch(new RegExp(`${KEY}|another-provider`));
  });

  test.for(others)("runs $model, and calls a plugin over HTTP", async ({ model: other, address, key }) => {
    const moves = [
      { tool: echo.replace("parrot", "remote"), input: {} },
      { shell: `env > env; ${writeReport()}` },
    ];
    const { job, context, model } = await bench(moves, await startRemoteParrot());
    Object.assign(context.env, { [address]: `${model.url}/v1`, [key]: KEY, COPILOT_PROVIDER_TYPE: "openai" });

    const outcome = await runWorker({ ...job, model: other }, context);

    expect(outcome, outcome.lastWords).toMatchObject({ exitCode: 0, report: { claim: "completed" } });
    expect(model.requests[1]).toMatchObject({ model: other.replace(/^\w+\//, ""), results: ["blue"] });
    expect(readFileSync(join(job.cwd, "env"), "utf8")).not.toContain(KEY);
  });

  test("names the variable of a rejected key, and runs the repository's hooks only by consent", async () => {
    const { job, context } = await bench([{ status: 401 }], hook);
    await expect(runWorker(job, context)).rejects.toThrow(Object.keys(hook)[0]);
    expect(ran(job.cwd)).toEqual([]);

    const outcome = await runWorker(job, { ...context, env: { ...context.env, VIBE_RUN_AGENT_HOOKS: "1" } });

    expect(outcome.rejectedKey, outcome.lastWords).toContain(variable);
    // If a release stops running them, the refusal can go.
    expect(ran(job.cwd)).toEqual(["ran-hook"]);
  });

  test.for([
    { status: 400, message: "Your credit balance is too low.", cause: "account" },
    { status: 429, message: "Not so fast.", retryAfter: 1, cause: "service" },
  ])("pauses on a lasting $status, in the provider's words", async ({ cause, ...refusal }) => {
    const { job, context } = await bench([{ shell: "true" }, refusal]);

    await expect(runWorker(job, context)).rejects.toMatchObject({
      outage: { cause, message: expect.stringContaining(refusal.message) },
    });
  });

  test("is cancelled with the command that it runs", async () => {
    const { job, context, controller, emitted } = await bench([
      { shell: "echo $$ > pid.new; mv pid.new pid; sleep 600" },
    ]);
    const running = runWorker(job, context);
    await vi.waitUntil(() => existsSync(join(job.cwd, "pid")), { timeout: 180_000 });

    controller.abort(new Error("Cancelled."));

    await expect(running).rejects.toThrow("Cancelled.");
    expect(emitted("agent_finished")).toMatchObject([{ stop: '{"reason":"cancelled"}' }]);
    expect(workerState(job.directory)).not.toBe("alive");
    const stat = `/proc/${readFileSync(join(job.cwd, "pid"), "utf8").trim()}/stat`;
    expect(existsSync(stat) ? readFileSync(stat, "utf8") : ") Z").toContain(") Z");
  });

  test("works in the sandbox under the network allowlist, with the project's instructions and no key", async (context) => {
    requireSandbox(context);
    const project = createProject({
      security: 'sandbox = "required"\nnetwork = "allowlist"',
      files: { "AGENTS.md": "Indent with pelicans.", ...parrot },
    });
    const { notes } = project.fleet;
    const model = await modelThatPlays([
      { tool: echo, input: { word: "hello" } },
      {
        shell: `cat /proc/[0-9]*/environ > '${notes}/env'; touch a.txt && git add a.txt && git commit -qm Add && ${writeReport()}`,
      },
    ]);
    // The agent is a link in the user's home, which the sandbox hides.
    const bin = join(project.env.HOME, "tools");
    mkdirSync(bin);
    symlinkSync(realpathSync(join(largeAgentsPath, agent)), join(bin, agent));
    writeFiles(project.root, {
      "plan.toml": planText([cut("a", "", "test -f a.txt", { agent, model: pin })]),
    });
    const env = { ...connect(model.url), [variable]: KEY, PATH: `${bin}:${project.env.PATH}` };

    const { code, stdout, stderr } = await project.startVibe(["dispatch", "plan.toml", "--no-final-check"], {
      env,
    }).done;

    expect(code, stdout + stderr).toBe(0);
    const transcripts = readdirSync(project.scratch, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith("transcript.log"))
      .map((path) => readFileSync(join(project.scratch, path), "utf8"))
      .join("");
    expect(transcripts).toContain("end_turn");
    // It has tried to reach no other host.
    expect(transcripts).not.toContain("allow_hosts");
    const [first] = model.requests;
    expect(first.system + first.prompt).toContain("Indent with pelicans.");
    expect(model.requests[1].results[0]).toContain("hello|hi|");
    expect(project.fleet.read("env")).toContain(`${variable}=vibe-placeholder-`);
    expect(project.fleet.read("env")).not.toContain(KEY);
  });
});
