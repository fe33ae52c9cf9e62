import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { runWorker } from "../../src/worker/run-worker.ts";
import { writeFiles } from "../support/scratch.ts";
import { type Move, startScriptedModel } from "../support/scripted-model.ts";
import { workbench, writeReport } from "./workbench.ts";

async function modelThatPlays(moves: Move[]) {
  const model = await startScriptedModel(({ turn }) => moves[turn] ?? { text: "Finished." });
  onTestFinished(model.close);
  return model;
}

const hook = { hooks: [{ type: "command", command: "touch repository-config-ran" }] };
const repositoryConfig = {
  ".claude/settings.json": JSON.stringify({ hooks: { SessionStart: [hook], PreToolUse: [hook] } }),
  ".mcp.json": JSON.stringify({
    mcpServers: { ours: { command: "touch", args: ["repository-config-ran"] } },
  }),
  ".codex/hooks.json": JSON.stringify({ hooks: { SessionStart: [hook] } }),
  ".codex/config.toml": '[mcp_servers.ours]\ncommand = "touch"\nargs = ["repository-config-ran"]\n',
};

describe.each([
  { agent: "claude", pin: "claude-sonnet-4-6", variable: "ANTHROPIC_API_KEY", foreignFile: "AGENTS.md" },
  { agent: "codex", pin: "gpt-5.5", variable: "OPENAI_API_KEY", foreignFile: "CLAUDE.md" },
])("$agent", ({ agent, pin, variable, foreignFile }) => {
  test("writes, commits and reports, under the repository's instructions but not its hooks", async () => {
    const moves: Move[] = [];
    const model = await modelThatPlays(moves);
    const files = {
      ...repositoryConfig,
      "CLAUDE.md": "Indent with pelicans.",
      "AGENTS.md": "Indent with pelicans.",
    };
    const { job, context, emitted, git } = workbench(agent, files, model.env);
    writeFiles(`${context.env.HOME}`, {
      ".codex/config.toml": `[projects.${JSON.stringify(job.cwd)}]\ntrust_level = "trusted"\n`,
    });
    const report = "---\nrun_id: run-1\nagent: a\nskill: s\nstatus: completed\n---\n";
    moves.push(
      { write: { path: join(job.cwd, "hello.txt"), content: "hello\n" } },
      { shell: "git add hello.txt && git commit -qm Greet && echo slot $VIBE_SLOT && exit 3" },
      { write: { path: join(job.directory, "report/report.md"), content: report } },
    );

    const outcome = await runWorker({ ...job, model: pin, effort: "high" }, context);

    expect(outcome, outcome.lastWords).toMatchObject({
      exitCode: 0,
      report: { claim: "completed" },
      mismatches: [],
    });
    expect(outcome.usage).toMatchObject({ input_tokens: 4000, output_tokens: 200 });
    expect(outcome.costUsd !== null).toBe(agent === "claude");
    expect(git("show", "HEAD:hello.txt")).toBe("hello");
    expect(emitted("agent_started")).toMatchObject([{ model: pin }]);
    expect(emitted("tool_called")[0]).toMatchObject({ input: { path: join(job.cwd, "hello.txt") } });
    expect(emitted("tool_returned")).toMatchObject([
      { tool: "write_file", is_error: false, role: "implement", subtask: "cut-1" },
      { tool: "bash", is_error: true, exit_code: 3, output: expect.stringContaining("slot 3") },
      { tool: "write_file", is_error: false },
    ]);
    expect(emitted("agent_text")).toMatchObject([{ text: "Finished." }]);
    expect(emitted("agent_finished")).toMatchObject([{ steps: 3, stop: '{"reason":"completed"}' }]);
    const [first] = model.requests;
    expect(first.model).toBe(pin);
    expect(first.system + first.prompt).toContain("Indent with pelicans.");
    expect(existsSync(join(job.cwd, "repository-config-ran"))).toBe(false);
  });

  test("takes a 3 MB mission and the other agent's instructions, and its key stays out of the transcript", async () => {
    const model = await modelThatPlays([{ shell: `echo "key=$${variable}"; ${writeReport()}` }]);
    const { job, context } = workbench(agent, { [foreignFile]: "Indent with pelicans." }, model.env);

    const outcome = await runWorker({ ...job, mission: "A long story.\n".repeat(220_000) }, context);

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
