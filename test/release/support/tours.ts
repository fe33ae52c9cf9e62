import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "../../support/app.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { keyPaths } from "./key-paths.ts";
import {
  addScriptedClaude,
  createPortableHosted,
  createPortableProject,
  jsonLines,
  planGate,
  rolesWithFindings,
  startServer,
  twoCuts,
} from "./projects.ts";

// A tour uses one part of the product and notes each answer: its `keys`, and facts such as the exit code.
// The same tour runs on a release, to record it, and on today's build, to compare.

/** `vibe run` and `vibe events` print a value on each line, and the others print one value. */
function printedKeys(stdout: string, args: string[]) {
  const isLines = ["run", "events"].includes(args[0]);
  return keyPaths(isLines ? jsonLines(stdout) : JSON.parse(stdout || "null"));
}

function commandNotes(project) {
  const answers = {};
  const note = async (name: string, args = name.replace(/ \(.*/, "").split(" "), started = undefined) => {
    const { code, stdout } = await (started ?? project.startVibe([...args, "--json"])).done;
    answers[name] = { code, keys: printedKeys(stdout, args) };
    return stdout;
  };
  return { answers, note };
}

/** Its coder waits to be stopped while the notes hold `hang`. */
async function createClone() {
  const { github, repo } = await createPortableHosted({ config: planGate });
  const coder = `[ ! -e "$notes/hang" ] || { touch "$notes/hung"; exec sleep 100; }; echo hello > greeting.txt`;
  const project = createPortableProject({ roles: { ...rolesWithFindings, coder } });
  project.git("remote", "add", "origin", repo.cloneUrl);
  project.git("fetch", repo.gitDirectory, "trunk");
  project.git("checkout", "-B", "trunk", "FETCH_HEAD");
  Object.assign(project.env, { GITHUB_API_URL: github.apiUrl, GH_TOKEN: repo.personalToken() });
  addScriptedClaude(project, github.url);
  return { ...project, repo };
}

async function taskCommands() {
  const project = await createClone();
  const { answers, note } = commandNotes(project);
  project.repo.openIssue({ title: "Greet the user", body: "The program should say hello." });
  await note("task import 1");
  await note("task add Later -d Details --label docs");
  await note("run 1 --agent claude (to a gate)");
  await note("reject 1 --reason Again");
  await note("run 1 --resume --agent claude (to the gate again)");
  await note("approve 1 --comment Fine");

  writeFiles(project.fleet.notes, { hang: "" });
  const running = project.startVibe(["run", "1", "--resume", "--agent", "claude", "--json"]);
  await until("the coder", () => project.fleet.has("hung"));
  await note("cancel 1 --wait");
  await note("run 1 --resume (cancelled)", ["run"], running);
  rmSync(join(project.fleet.notes, "hang"));

  await note("run 1 --resume --agent claude (to the end)");
  for (const command of [
    "verify 1",
    "task list",
    "task show 1",
    "history",
    "history 1",
    "events",
    "events 1 --all",
    "trace 1",
    "trace 1 --all --full",
    "memory list",
    "memory clear --yes",
    "pr 1",
    "task discard 2 --yes",
    "task show 9 (no such task)",
    "run 1 --from nowhere (a wrong command line)",
    "init",
  ]) {
    await note(command);
  }
  // Only a broken config fails the same way on every machine.
  writeFiles(project.root, { ".vibe/config.toml": "default_agent =" });
  await note("doctor (a broken config)");
  return answers;
}

async function planCommands() {
  const files = {
    "plan.toml": twoCuts,
    "broken.toml": planText([cut("a", "true", "true", { depends_on: ["b"] })]),
    "brief.md": "@run touch made\n",
  };
  const project = createPortableProject({ files });
  const { answers, note } = commandNotes(project);
  await note("dispatch plan.toml --doctor");
  await note("dispatch broken.toml --doctor");
  await note("dispatch broken.toml");
  await note("dispatch plan.toml --dry-run");
  writeFiles(project.fleet.notes, { fail: "" });
  const run = JSON.parse(await note("dispatch plan.toml (a red cut)")).artifacts.run_id;
  rmSync(join(project.fleet.notes, "fail"));
  await note("dispatch --resume", ["dispatch", "plan.toml", "--resume", run]);
  for (const command of ["task show 1", "history 1", "events 1 --all"]) await note(command);
  await note("dispatch --cleanup-settled", ["dispatch", "plan.toml", "--cleanup-settled", run]);
  await note("dispatch --file", [
    "dispatch",
    "--file",
    "brief.md",
    "--agent",
    "script",
    "--verify",
    "test -f made",
  ]);
  return answers;
}

/** The first event of a stream. Leaving the loop closes it. */
async function firstEvent(response: Response) {
  let text = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    const block = text
      .split("\n\n")
      .slice(0, -1)
      .find((lines) => /^data: /m.test(lines));
    const field = (name: string) => new RegExp(`^${name}: (.*)`, "m").exec(block)?.[1];
    if (block) return { id: field("id"), name: field("event"), data: JSON.parse(field("data")) };
  }
}

async function serveRoutes() {
  const project = await createClone();
  const config = readFileSync(join(project.root, ".vibe/config.toml"), "utf8");
  project.commit({ ".vibe/config.toml": config.replace('"script"', '"claude"') });
  const { link, request, read } = await startServer(project);
  const answers = { "serve --json": { keys: keyPaths(link) } };
  const note = async (name: string, body?: object) => {
    const response = await request(name.split(" ")[1], body);
    const type = response.headers.get("content-type").split(";")[0];
    const readers = {
      "application/json": () => response.json(),
      "text/event-stream": () => firstEvent(response),
    };
    // `view` is for the board, and the manual says that it may change.
    const keys = keyPaths((await readers[type]?.()) ?? null).filter((path) => !/^(\[\])?\.view\b/.test(path));
    const headers = [...response.headers.keys()].filter((header) => header.startsWith("x-vibe-"));
    answers[name] = { status: response.status, type, keys: [...keys, ...headers] };
  };
  const stopped = () => until("the run to stop", async () => !(await read("/api/tasks/1")).running);
  const resume = async () => {
    await request("/api/tasks/1/run", { resume: true });
    await stopped();
  };

  await note("POST /api/tasks", { title: "Greet the user", description: "The program should say hello." });
  await note("POST /api/tasks (no title)", {});
  await note("POST /api/tasks/1/approve (no gate)", {});
  await note("POST /api/tasks/1/run", {});
  await stopped();
  await note("POST /api/tasks/1/reject", { reason: "Again" });
  await resume();
  await note("POST /api/tasks/1/approve", { comment: "Fine" });
  writeFiles(project.fleet.notes, { hang: "" });
  await note("POST /api/tasks/1/run (resume)", { resume: true });
  await until("the coder", () => project.fleet.has("hung"));
  await note("POST /api/tasks/1/cancel", {});
  await stopped();
  rmSync(join(project.fleet.notes, "hang"));
  await resume();

  const [{ call }] = (await read("/api/tasks/1/trace")).calls;
  const output = await request(`/api/tasks/1/trace/${call}/output`);
  answers["GET /api/tasks/1/trace/{call}/output"] = {
    status: output.status,
    text: await output.text(),
    keys: [],
  };
  for (const path of [
    "/",
    "/api/health",
    "/api/tasks",
    "/api/tasks/1",
    "/api/tasks/9",
    "/api/tasks/1/changes",
    "/api/tasks/1/events?all",
    "/api/tasks/1/trace",
    "/api/tasks/1/trace?all",
    "/api/events?since=1d&task=1&limit=1000",
    "/api/history?all",
    "/api/history/1",
    "/api/stream?after=0-0-0",
    "/api/tasks/1/stream",
  ]) {
    await note(`GET ${path}`);
  }
  answers["GET /api/tasks (no token)"] = { status: (await fetch(`${link.url}/api/tasks`)).status, keys: [] };
  return answers;
}

async function actionJobs() {
  const answers = {};
  const hosted = await createPortableHosted({ files: { "plan.toml": twoCuts } });
  const note = async (name: string, job) => {
    const { code, outputs } = await hosted.action(job);
    const pull = outputs["pull-request-number"];
    const head = pull ? hosted.headOf(pull) : hosted.repo.git("rev-parse", "trunk");
    const path = outputs["result-path"];
    const result = path ? JSON.parse(readFileSync(path, "utf8")) : null;
    const filled = Object.fromEntries(Object.entries(outputs).filter(([, value]) => value));
    answers[name] = {
      code,
      status: outputs.status,
      checks: hosted.conclusions(head),
      keys: keyPaths({ outputs: filled, result }),
    };
  };
  await note("validate-only", { inputs: { plan: "plan.toml", "validate-only": "true" } });
  await note("an issue", { event: hosted.labelIssue().event });
  await note("a plan", { inputs: { plan: "plan.toml" } });
  writeFiles(hosted.fleet.notes, { fail: "" });
  await note("a red plan, with publish: checks", { inputs: { plan: "plan.toml", publish: "checks" } });
  return answers;
}

async function appRoutes() {
  const { github, repo, startApp } = await createPortableHosted();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  await startApp({ PORT: String(port), VIBE_RUNNER: "actions", VIBE_PUBLIC_URL: url });
  const trade = async (token: string) => {
    const response = await fetch(`${url}/v1/token`, { method: "POST", body: JSON.stringify({ token }) });
    return { status: response.status, keys: keyPaths(await response.json()) };
  };
  const ordinaryComment = repo.comment(repo.openIssue({ title: "A question" }), "Thanks.");
  return {
    "GET /ping": { status: (await fetch(`${url}/ping`)).status, keys: [] },
    "POST /api/github/webhooks": {
      status: await github.deliver(ordinaryComment, `${url}/api/github/webhooks`),
      keys: [],
    },
    "POST /v1/token": await trade(github.oidc.sign(repo, repo.startWorkflowRun(), { aud: url })),
    "POST /v1/token (no JWT)": await trade("hello"),
  };
}

export const tours = {
  "task-commands": taskCommands,
  "plan-commands": planCommands,
  "serve-routes": serveRoutes,
  "action-jobs": actionJobs,
  "app-routes": appRoutes,
};
