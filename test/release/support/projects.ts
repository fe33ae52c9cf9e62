import { delimiter, join } from "node:path";
import { answer, spec } from "../../support/fleet.ts";
import { createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";

// A fixture's commits cannot name a folder of one machine. So the scripted agent lives outside the
// repository, and the sandbox, which would need the agent's folder in the config, is off.
const portableFiles = (config: string) => ({
  "agent.sh": '#!/bin/sh\nexec "$SCRIPTED_AGENT"\n',
  ".vibe/config.toml": `default_agent = "script"
${config}
[fleet.script]
command = ["./agent.sh"]
env = ["SCRIPTED_AGENT"]
[security]
sandbox = "off"
`,
});

function installAgent(directory: string, fleet) {
  writeFiles(directory, { "bin/agent": fleet.files()["agent.sh"] });
  return { SCRIPTED_AGENT: join(directory, "bin/agent") };
}

export const planGate = '[pipeline]\napprovals = ["plan"]';

/** The second cut fails if the notes hold `fail`, and waits to be stopped if they hold `hang`. */
export const twoCuts = planText([
  cut("first", "touch first", "test -f first"),
  cut(
    "second",
    '[ ! -e "$notes/hang" ] || { touch "$notes/hung"; exec sleep 100; }; [ -e "$notes/fail" ] || cp first second',
    "test -f second",
    { depends_on: ["first"] },
  ),
]);

const lessons = ["Greetings are in lower case."];
const approval = answer({ verdict: "approved", summary: "R1 is met.", issues: [], lessons });

/** QA asks for one fix, so that the task has two reports. The spec or the review leaves a lesson, by release. */
export const rolesWithFindings = {
  spec_gatherer: answer({ ...spec, context: { findings: lessons } }),
  qa_reviewer: `if [ $call = 1 ]; then ${answer({
    verdict: "changes_requested",
    summary: "Not yet.",
    issues: [{ severity: "high", title: "No farewell", detail: "Add one.", file: "greeting.txt", line: 1 }],
  })}\nelse ${approval}\nfi`,
  qa_fixer: "echo goodbye >> greeting.txt",
};

export function createPortableProject({ config = "", files = {}, roles = {} } = {}) {
  const project = createProject({ roles, files: { ...portableFiles(config), ...files } });
  Object.assign(project.env, installAgent(project.scratch, project.fleet));
  return project;
}

export async function createPortableHosted({ config = "", files = {}, roles = {} } = {}) {
  const hosted = await createHosted({ roles, files: { ...portableFiles(config), ...files } });
  const env = installAgent(hosted.directory, hosted.fleet);
  return {
    ...hosted,
    env,
    action: (job) => hosted.action({ env, ...job }),
    startAction: (job) => hosted.startAction({ env, ...job }),
  };
}

const usage = { input_tokens: 100, output_tokens: 20 };
const toolCall = { type: "tool_use", id: "call_1", name: "Bash", input: { command: "ls" } };
const toolResult = { type: "tool_result", tool_use_id: "call_1", content: "README.md" };
const claudeStream = [
  { type: "system", subtype: "init", session_id: "session-1", model: "test-model" },
  { type: "assistant", message: { id: "message_1", model: "test-model", content: [toolCall], usage } },
  { type: "user", message: { content: [toolResult] } },
  { type: "result", subtype: "success", is_error: false, result: "Done.", total_cost_usd: 0.01, usage },
];

/**
 * Puts the scripted agent on PATH as `claude`, because only a built-in agent reports tool calls and cost.
 * It calls no API. `url` is a server of the test, so that the key has nowhere else to go.
 */
export function addScriptedClaude({ scratch, env }, url: string) {
  if (new URL(url).hostname !== "127.0.0.1") throw new Error(`${url} is not on loopback.`);
  const stream = claudeStream.map((line) => JSON.stringify(line)).join("\n");
  writeFiles(scratch, {
    "bin/claude": `#!/bin/sh
[ "$1" != --version ] || exec echo "2.1.358 (Claude Code)"
"${env.SCRIPTED_AGENT}"
cat <<'JSON'\n${stream}\nJSON\n`,
  });
  env.PATH = [join(scratch, "bin"), env.PATH].join(delimiter);
  Object.assign(env, { ANTHROPIC_API_KEY: "dummy-key", ANTHROPIC_BASE_URL: url });
}

export const jsonLines = (text: string) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Starts `vibe serve`. `request` sends a POST if it is given a body. */
export async function startServer(project) {
  const server = project.startVibe(["serve", "--port", "0", "--json"]);
  const link = JSON.parse(await until("the link", () => /^\{.*\n/m.exec(server.output())?.[0]));
  const request = (path: string, body?: object) =>
    fetch(link.url + path, {
      headers: { authorization: `Bearer ${link.token}` },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
  return { link, request, read: async (path: string) => (await request(path)).json() };
}
