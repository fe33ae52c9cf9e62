import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TaskStore } from "../../src/task/store.ts";
import { until } from "../support/process.ts";
import { writeFiles } from "../support/scratch.ts";
import { createTaskProject } from "../support/tasks.ts";

async function serve(project) {
  const server = project.startVibe(["serve", "--port", "0", "--json"]);
  const { url, token } = JSON.parse(await until("the link", () => /^.*\n/.exec(server.output())?.[0]));
  const request = (path, { headers = {}, ...more } = {}) =>
    fetch(`${url}/api${path}`, { ...more, headers: { authorization: `Bearer ${token}`, ...headers } });
  const post = (path, body = {}) => request(path, { method: "POST", body: JSON.stringify(body) });
  const read = async (path) => (await request(path)).json();
  const stream = async (path, headers = {}) => {
    const response = await new Promise((resolve) =>
      get(`${url}/api${path}token=${token}`, { headers }, resolve),
    );
    let text = "";
    response.on("error", () => {}).on("data", (chunk) => (text += chunk));
    const field = (name) => [...text.matchAll(new RegExp(`^${name}: (.*)\n`, "gm"))].map((match) => match[1]);
    return { response, field };
  };
  return { ...server, url, token, request, post, read, stream };
}

function log(task, seq, event = {}) {
  const envelope = {
    schema: 2,
    seq,
    at: new Date().toISOString(),
    event: { type: "note", run: "r", ...event },
  };
  appendFileSync(join(task.path, "events.jsonl"), `${JSON.stringify(envelope)}\n`);
}

test("the server guards its routes, refuses bad input, and reads around a broken task", async () => {
  const project = createTaskProject();
  const { url, token, request, post, read, child, done } = await serve(project);
  const tokenFile = join(project.root, ".vibe/server.token");
  expect(readFileSync(tokenFile, "utf8")).toMatch(/^[0-9a-f]{64}\n$/);
  expect(statSync(tokenFile).mode & 0o777).toBe(0o600);
  expect(await read("/health")).toMatchObject({ name: "vibe" });

  const foreign = await new Promise((resolve) => get(url, { headers: { host: "example.com" } }, resolve));
  expect(foreign.resume().statusCode).toBe(403);
  for (const [status, answer] of [
    [401, fetch(`${url}/api/tasks?token=${token}`)],
    [401, fetch(`${url}/api/stream?token=wrong`)],
    [404, request("/tasks/9")],
    [404, request("/tasks/1/trace")],
    [404, request("/evals")],
    [400, request("/events?after=soon")],
    [400, request("/events?limit=0")],
    [400, request("/tasks", { method: "POST", body: "{" })],
    [400, post("/tasks", { title: " " })],
    [400, post("/tasks/1/reject")],
    [413, post("/tasks", { title: "x".repeat(2 ** 20) })],
    [409, post("/tasks/1/cancel")],
    [409, post("/tasks/1/approve")],
    [400, post("/tasks/1/moves", { move: "publish" })],
    [409, post("/tasks/1/moves", { move: "resume" })],
    [404, request("/tasks/1/diff?path=README.md")],
    [401, fetch(`${url}/api/pulse?token=${token}`)],
  ]) {
    const response = await answer;
    expect([response.status, await response.json()], response.url).toEqual([
      status,
      { error: expect.any(String) },
    ]);
    expect(response.headers.get("content-security-policy")).toContain("default-src 'self';");
  }

  const output_file = `.vibe/tool-output/${project.task.name}/r/c1.txt`;
  writeFiles(project.root, { [output_file]: "x".repeat(8 * 2 ** 20 + 1) });
  const call = { role: "coder", subtask: null, call: "c1", tool: "bash" };
  log(project.task, 1, { type: "tool_called", ...call, input: {} });
  const result = { is_error: false, duration_ms: 1, preview: "x", output_chars: 1, output_file };
  log(project.task, 2, { type: "tool_returned", ...call, ...result, exit_code: 0, timed_out: false });
  const output = await request("/tasks/1/trace/c1/output");
  expect([output.headers.get("x-vibe-truncated"), (await output.text()).length]).toEqual([
    "true",
    8 * 2 ** 20,
  ]);
  appendFileSync(join(project.root, output_file), "The end");
  const ends = await (await request("/tasks/1/trace/c1/output?ends")).text();
  expect(ends.replace(/x+/g, "x")).toBe("x\n[… 8 bytes are left out …]\nxThe end");

  project.task.updateTask({ status: "ready", branch: "vibe/greet" });
  project.git("add", ".vibe/tasks");
  project.commit({ "greeting.txt": "hello\n" });
  expect([(await read("/tasks"))[0].task.status, (await read("/tasks/1")).task.status]).toEqual([
    "done",
    "done",
  ]);

  expect((await post("/tasks", { title: "Second" })).status).toBe(201);
  writeFileSync(join(project.task.path, "task.json"), "{");
  expect(await read("/tasks")).toMatchObject([
    { number: 1, error: expect.stringContaining("not valid JSON") },
    { number: 2, task: { title: "Second" }, running: false },
  ]);

  child.kill("SIGTERM");
  expect((await done).code).toBe(0);
  expect(existsSync(tokenFile)).toBe(false);
  expect((await project.vibe("serve", "--port", "0", "--exit-on-stdin-eof")).stdout).toMatch(
    /\/#token=\w{64}\n/,
  );
});

test("streams join replay to live events, resume, and are limited", async () => {
  const project = createTaskProject();
  const { request, stream } = await serve(project);
  for (const seq of [1, 2]) log(project.task, seq);
  const live = await stream("/stream?");
  log(project.task, 3);
  const all = await stream("/stream?after=0-0-0&");
  const one = await stream("/tasks/1/stream?after=0&", { "last-event-id": "1" });
  const page = await request("/events?limit=2&type=note&task=1");
  expect((await page.json()).map(({ seq }) => seq)).toEqual([2, 3]);
  const resumed = await stream("/stream?after=0-0-0&", {
    "last-event-id": page.headers.get("x-vibe-cursor"),
  });
  log(new TaskStore(project.root).create({ title: "Later", description: "" }), 4);
  log(project.task, 5);

  const seqs = ({ field }) =>
    field("data")
      .map((data) => JSON.parse(data).seq)
      .sort();
  await until("the last event", () => [live, all, one, resumed].every((open) => seqs(open).includes(5)));
  await expect
    .poll(() => [live, all, resumed].map(seqs))
    .toEqual([
      [3, 4, 5],
      [1, 2, 3, 4, 5],
      [4, 5],
    ]);
  expect(one.field("id")).toEqual(["2", "3", "5"]);

  for (const { response } of [all, one, resumed]) response.destroy();
  for (let open = 1; open < 32; open++)
    expect((await stream("/stream?type=note&")).response.statusCode).toBe(200);
  expect((await request("/stream")).status).toBe(503);
  live.response.destroy();
  const hasPlace = async () => {
    const { response } = await stream("/stream?type=large&");
    return response.pause().statusCode === 200;
  };
  await until("a free place", hasPlace);
  await until("the client that reads nothing to be dropped", () => {
    log(project.task, 6, { type: "large", text: "x".repeat(2 ** 20) });
    return hasPlace();
  });
});

test("a run is started, approved and resumed through the API, and stops with the server", async () => {
  const project = createTaskProject({
    config: '[pipeline]\napprovals = ["plan"]',
    roles: { coder: 'touch "$notes/working"; sleep 60' },
  });
  const { post, read, stream, child, done } = await serve(project);
  const events = await stream("/stream?type=run_finished&");
  expect((await post("/tasks/1/run", { resume: true })).status).toBe(409);
  expect(await (await post("/tasks/1/run")).json()).toEqual({ task_id: project.task.id, resumed: false });
  await until("the gate", () => events.field("data").length === 1);
  expect(await read("/tasks/1")).toMatchObject({
    run: { pending_approval: "plan" },
    view: { steps: [{ title: "Add the greeting" }] },
  });
  expect(await (await post("/tasks/1/approve", { comment: "Fine" })).json()).toMatchObject({
    approved: true,
  });
  expect((await post("/tasks/1/run", { resume: true })).status).toBe(202);
  await until("the coder", () => project.fleet.has("working"));
  expect((await post("/tasks/1/run")).status).toBe(409);
  expect(await read("/history/1")).toMatchObject({ number: 1, runs: [{ state: "running" }] });
  expect(await read("/history?all")).toEqual([]);
  expect(await read("/tasks/1/changes")).toEqual({ changes: expect.any(String) });

  child.kill("SIGTERM");
  expect((await done).code).toBe(0);
  expect(project.taskFile("run.json").status).toBe("cancelled");
  await expect.poll(() => events.field("data").length).toBe(2);
});

test("a task whose pull request was merged is not run again", async () => {
  const project = createTaskProject();
  await project.run();
  project.git("add", ".vibe");
  project.commit({ [`.vibe/tasks/${project.task.name}/.gitattributes`]: "" });
  const { post } = await serve(project);

  const response = await post("/tasks/1/run");

  expect(response.status).toBe(409);
  expect(await response.text()).toContain("was merged");
});
