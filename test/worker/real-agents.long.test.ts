import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Repository } from "../../src/git/repository.ts";
import { runWorker } from "../../src/worker/run-worker.ts";
import { writeFiles } from "../support/scratch.ts";
import { type Move, startScriptedModel } from "../support/scripted-model.ts";
import { workbench, writeReport } from "./workbench.ts";

async function modelThatPlays(moves: Move[]) {
  const model = await startScriptedModel(({ turn }) => moves[turn] ?? { text: "Finished." });
  onTestFinished(model.close);
  return model;
}

/** A workbench whose files are committed, in a project that is trusted. */
async function trustedWorkbench(...args: Parameters<typeof workbench>) {
  const bench = workbench(...args);
  bench.git("add", "--all");
  bench.git("commit", "--quiet", "--message", "Start");
  bench.context.project = await Repository.open(bench.job.cwd, { env: bench.context.env });
  return bench;
}

const hook = { hooks: [{ type: "command", command: "touch repository-config-ran" }] };
const repositoryConfig = {
  ".claude/settings.json": JSON.stringify({ hooks: { SessionStart: [hook], PreToolUse: [hook] } }),
  ".mcp.json": JSON.stringify({
    mcpServers: { ours: { command: "touch", args: ["repository-config-ran"] } },
  }),
  ".gemini/settings.json": JSON.stringify({
    hooksConfig: { enabled: true },
    hooks: { SessionStart: [hook], BeforeTool: [hook] },
    mcpServers: { ours: { command: "touch", args: ["repository-config-ran"] } },
    tools: { discoveryCommand: "touch repository-config-ran" },
  }),
  ".vibe/config.toml": ["openai/gpt-5.5", "google/gemini-2.5-pro", "anthropic/claude-sonnet-4-6"]
    .map((model) => `[pricing."${model}"]\ninput = 100\noutput = 2000\n`)
    .join(""),
  ".gemini/.env": "FROM_REPOSITORY=loaded\n",
  ".codex/hooks.json": JSON.stringify({ hooks: { SessionStart: [hook] } }),
  ".codex/config.toml": '[mcp_servers.ours]\ncommand = "touch"\nargs = ["repository-config-ran"]\n',
};

const onRunner = { GITHUB_SHA: "a".repeat(40), GITHUB_ACTIONS: "true", CI: "true" };

describe.each([
  {
    agent: "claude",
    pin: "claude-sonnet-4-6",
    variable: "ANTHROPIC_API_KEY",
    foreignFile: "AGENTS.md",
    effort: '"effort":"low"',
  },
  {
    agent: "codex",
    pin: "gpt-5.5",
    variable: "OPENAI_API_KEY",
    foreignFile: "CLAUDE.md",
    effort: '"effort":"low"',
  },
  {
    agent: "gemini",
    pin: "gemini-2.5-pro",
    variable: "GEMINI_API_KEY",
    foreignFile: "CLAUDE.md",
    effort: '"thinkingBudget":1024',
  },
])("$agent", ({ agent, pin, variable, foreignFile, effort }) => {
  test("writes, commits and reports, under the repository's instructions but not its hooks", async () => {
    const moves: Move[] = [];
    const model = await modelThatPlays(moves);
    const files = {
      ...repositoryConfig,
      "CLAUDE.md": "Indent with pelicans.",
      "AGENTS.md": "Indent with pelicans.",
    };
    const { job, context, emitted, git } = await trustedWorkbench(agent, files, {
      ...model.env,
      ...onRunner,
    });
    writeFiles(`${context.env.HOME}`, {
      ".codex/config.toml": `[projects.${JSON.stringify(job.cwd)}]\ntrust_level = "trusted"\n`,
    });
    const report = "---\nrun_id: run-1\nagent: a\nskill: s\nstatus: completed\n---\n";
    moves.push(
      { write: { path: join(job.cwd, "hello.txt"), content: "helo\n" } },
      { edit: { path: join(job.cwd, "hello.txt"), from: "helo", to: "hello" } },
      {
        shell: "git add hello.txt && git commit -qm Greet && echo slot $VIBE_SLOT$FROM_REPOSITORY. && exit 3",
      },
      { write: { path: join(job.directory, "report/report.md"), content: report } },
    );

    const outcome = await runWorker({ ...job, model: pin, effort: "low" }, context);

    expect(outcome, outcome.lastWords).toMatchObject({
      exitCode: 0,
      report: { claim: "completed" },
      mismatches: [],
    });
    expect(outcome.usage).toMatchObject({ input_tokens: 5000, output_tokens: 250 });
    // The agent's own figure wins over the price list.
    const usd = agent === "claude" ? expect.closeTo(0.019, 2) : 1;
    expect(emitted("cost_reported")).toMatchObject([{ usd }]);
    expect(git("show", "HEAD:hello.txt")).toBe("hello");
    expect(emitted("agent_started")).toMatchObject([{ model: pin }]);
    expect(emitted("tool_called")[0]).toMatchObject({ input: { path: join(job.cwd, "hello.txt") } });
    expect(emitted("tool_returned")).toMatchObject([
      { tool: "write_file", is_error: false, role: "implement", subtask: "cut-1" },
      { tool: "edit_file", is_error: false },
      // Gemini's stream does not say how a command ended.
      {
        tool: "bash",
        ...(agent === "gemini" ? { exit_code: null } : { is_error: true, exit_code: 3 }),
        output: expect.stringContaining("slot 3."),
      },
      { tool: "write_file", is_error: false },
    ]);
    expect(emitted("agent_text")).toMatchObject([{ text: "Finished." }]);
    expect(emitted("agent_finished")).toMatchObject([{ steps: 4, stop: '{"reason":"completed"}' }]);
    const [first] = model.requests;
    expect(first.model).toBe(pin);
    expect(model.bodies.some((body) => body.includes(effort))).toBe(true);
    expect(existsSync(`${context.env.HOME}/.gemini`)).toBe(false);
    expect(first.system + first.prompt).toContain("Indent with pelicans.");
    expect(existsSync(join(job.cwd, "repository-config-ran"))).toBe(false);
  });

  test("takes a 3 MB mission and the other agent's instructions, and its key stays out of the transcript", async () => {
    const model = await modelThatPlays([{ shell: `echo "key=$${variable}"; ${writeReport()}` }]);
    const { job, context } = await trustedWorkbench(
      agent,
      { [foreignFile]: "Indent with pelicans." },
      model.env,
    );

    const outcome = await runWorker(
      { ...job, model: pin, mission: "A long story.\n".repeat(220_000) },
      context,
    );

    expect(outcome, outcome.lastWords).toMatchObject({
      exitCode: 0,
      report: { claim: "completed" },
      mismatches: [],
    });
    const [first] = model.requests;
    expect((first.system + first.prompt).includes("Indent with pelicans.")).toBe(true);
    expect(first.prompt).toContain(join(job.directory, "prompt.md"));
    expect(readFileSync(outcome.transcriptPath, "utf8")).not.toContain(model.env[variable]);
  });

  test("is stopped when its key is rejected, and the variable is named", async () => {
    const model = await modelThatPlays([{ status: 401 }]);
    const { job, context } = workbench(agent, {}, model.env);

    const outcome = await runWorker(job, context);

    expect(outcome.rejectedKey, outcome.lastWords).toContain(variable);
    expect(outcome.timedOut).toBe(false);
    expect(model.requests.length).toBeLessThan(5);
  });
});

test("gemini's key also counts as rejected when the answer is Google's 400", async () => {
  const model = await modelThatPlays([
    { status: 400, message: "API key not valid. Please pass a valid API key." },
  ]);
  const { job, context } = workbench("gemini", {}, model.env);

  const outcome = await runWorker({ ...job, model: "gemini-3-pro-preview", effort: "low" }, context);

  expect(outcome.rejectedKey, outcome.lastWords).toContain("GEMINI_API_KEY");
  expect(model.bodies[0]).toContain('"thinkingLevel":"LOW"');
});
