import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { agentsPath } from "../../support/agents.ts";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { writeReport } from "../../worker/workbench.ts";
import { layProbes, modes, probeAs, reads, requireSandbox, SECRET } from "./probes.ts";

const KEY = "dummy-key-of-the-model";

/** A model that runs one command, behind a server that notes which credentials arrive. */
async function modelThatRuns(shell: string) {
  const model = await startScriptedModel(({ turn }) => (turn === 0 ? { shell } : { text: "Done." }));
  const credentials = new Set<string>();
  const front = createServer((incoming, response) => {
    const { url, method, headers } = incoming;
    credentials.add(`${headers["x-api-key"] ?? headers.authorization}`.replace("Bearer ", ""));
    const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(model.url + url, { method, headers }, relay).on("error", () => response.destroy()));
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    front.close().closeAllConnections();
    return model.close();
  });
  const url = `http://127.0.0.1:${front.address().port}`;
  return { credentials, env: { ANTHROPIC_BASE_URL: url, OPENAI_BASE_URL: `${url}/v1` } };
}

/** The agent is a link in the user's home, and so is a plugin that runs the probes as it starts. */
async function startAgent(agent: string, mode: string, shell: string, variables, homeFiles = {}) {
  const project = createProject({ security: `sandbox = "${mode}"` });
  const { notes } = project.fleet;
  const home = project.env.HOME;
  const bin = join(home, "tools");
  mkdirSync(bin);
  symlinkSync(join(agentsPath, agent), join(bin, agent));
  writeFiles(home, {
    ...homeFiles,
    ".config/vibe/plugins/prober/vibe-plugin.toml": 'name = "prober"\ncommand = ["./start.sh"]\n',
    ".config/vibe/plugins/prober/start.sh": `#!/bin/sh\n${probeAs("plugin", notes)}\n`,
  });
  const waitForPlugin = `for _ in $(seq 100); do [ -e '${notes}/plugin.ran' ] || sleep 0.05; done`;
  const work = `touch a.txt && git add a.txt && git commit -qm Add && ${writeReport()}`;
  const model = await modelThatRuns(
    `notes='${notes}'; ${probeAs("worker", notes)}; ${waitForPlugin}; ${shell}; ${work}`,
  );
  writeFiles(project.root, { "plan.toml": planText([cut("a", "", "test -f a.txt", { agent })]) });
  const env = { ...model.env, ...variables, PATH: `${bin}:${project.env.PATH}` };
  return {
    ...project.startVibe(["dispatch", "plan.toml", "--no-final-check"], { env }),
    project,
    home,
    model,
  };
}

describe.for([
  {
    agent: "claude",
    variable: "ANTHROPIC_API_KEY",
    file: ".claude/.credentials.json",
    login: {
      claudeAiOauth: {
        accessToken: KEY,
        expiresAt: 4e12,
        scopes: ["user:inference"],
        subscriptionType: "max",
      },
    },
  },
  { agent: "codex", variable: "OPENAI_API_KEY", file: ".codex/auth.json", login: { OPENAI_API_KEY: KEY } },
])("$agent", ({ agent, variable, file, login }) => {
  test.for(modes)('works on a placeholder, with sandbox = "%s"', async (mode, context) => {
    requireSandbox(context);
    const { child, done, project, home, model } = await startAgent(
      agent,
      mode,
      "env > $notes/env",
      { [variable]: KEY },
      { [file]: JSON.stringify({ unused: SECRET }) },
    );
    const probes = layProbes(project.fleet.notes, {
      "the key in the supervisor": reads(`/proc/${child.pid}/environ`, KEY),
      "a login that it does not need": reads(join(home, file)),
    });
    const { code, stdout, stderr } = await done;

    expect(code, stdout + stderr).toBe(0);
    expect([...model.credentials]).toEqual([KEY]);
    expect(project.fleet.read("env")).toContain(`${variable}=vibe-placeholder-`);
    expect(project.fleet.read("env")).not.toContain(KEY);
    for (const who of ["worker", "plugin"])
      expect(probes.through(who), who).toEqual(mode === "off" ? probes.all : []);
  });

  test("finds and can rewrite its login in the sandbox, and nothing beside it", async (context) => {
    requireSandbox(context);
    const [folder] = file.split("/");
    const { done, project, home, model } = await startAgent(
      agent,
      "required",
      `echo ' ' >> ~/${file}; echo planted > ~/${folder}/hooks.json`,
      {},
      { [file]: JSON.stringify(login), [`${folder}/history.jsonl`]: SECRET },
    );
    const probes = layProbes(
      project.fleet.notes,
      { history: reads(join(home, folder, "history.jsonl")) },
      { settings: join(home, folder) },
    );
    const { code, stdout, stderr } = await done;

    expect(code, stdout + stderr).toBe(0);
    expect([...model.credentials]).toEqual([KEY]);
    expect(readFileSync(join(home, file), "utf8")).toBe(`${JSON.stringify(login)} \n`);
    expect(probes.through("worker")).toEqual([]);
    expect(existsSync(join(home, folder, "hooks.json"))).toBe(false);
  });
});
