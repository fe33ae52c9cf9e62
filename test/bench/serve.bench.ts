import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { TaskStore } from "../../src/task/store.ts";
import { cleanEnvironment } from "../support/agents.ts";
import { start, until } from "../support/process.ts";
import { writeFiles } from "../support/scratch.ts";
import type { Row } from "./main.ts";

const line = (seq) =>
  `${JSON.stringify({ schema: 2, seq, at: new Date().toISOString(), event: { type: "note", run: "r" } })}\n`;

function createTasks(root, count) {
  const store = new TaskStore(root);
  const first = store.create({ title: "Task", description: "" });
  for (let number = 2; number <= count; number++) {
    writeFiles(join(store.root, `${String(number).padStart(3, "0")}-task`), {
      "task.json": JSON.stringify({ ...first.readTask(), id: randomUUID() }),
      "events.jsonl": line(1),
    });
  }
  store.adopt(first.name);
  return first;
}

/** Percent of a core, from Linux's count of 100 ticks a second. */
async function idleCpu(pid) {
  const ticks = () => {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
    return Number(fields[11]) + Number(fields[12]);
  };
  await sleep(1000);
  const before = ticks();
  await sleep(5000);
  return (ticks() - before) / 5;
}

async function measure(product, root, count): Promise<Row[]> {
  const env = cleanEnvironment(`${root}-home`);
  mkdirSync(root);
  execFileSync("git", ["init", "--quiet"], { cwd: root, env });
  const task = createTasks(root, count);
  const argv = [process.execPath, join(product, "dist/vibe.mjs"), "serve", "--port", "0", "--json"];
  const server = start(argv, { cwd: root, env });
  try {
    const { url, token } = JSON.parse(await until("the link", () => /^.*\n/.exec(server.output())?.[0]));
    const alone = await idleCpu(server.child.pid);
    const streams = await Promise.all(
      Array.from(
        { length: 30 },
        async () => (await once(get(`${url}/api/stream?token=${token}`), "response"))[0],
      ),
    );
    const watched = await idleCpu(server.child.pid);
    let slowest = 0;
    for (let seq = 1; seq <= 10; seq++) {
      const began = performance.now();
      appendFileSync(join(task.path, "events.jsonl"), line(seq));
      await Promise.all(streams.map((stream) => once(stream, "data")));
      slowest = Math.max(slowest, performance.now() - began);
      await sleep(seq * 10);
    }
    for (const stream of streams) stream.destroy();
    const name = `vibe serve, ${count} tasks`;
    return [
      {
        name: `${name}: an event reaches 30 streams, slowest of 10`,
        measure: slowest,
        unit: "ms",
        target: { under: 250 },
      },
      { name: `${name}: idle`, measure: alone, unit: "% of a core", target: { under: 2 } },
      { name: `${name}: idle with 30 streams`, measure: watched, unit: "% of a core", target: { under: 2 } },
    ];
  } finally {
    server.child.kill("SIGTERM");
    await server.done;
  }
}

export async function rows({ product, directory }): Promise<Row[]> {
  return [
    ...(await measure(product, join(directory, "few"), 10)),
    ...(await measure(product, join(directory, "many"), 1000)),
  ];
}
