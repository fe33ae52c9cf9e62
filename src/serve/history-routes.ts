import * as z from "zod";
import { allTasks } from "../history/all-tasks.ts";
import { diffOf } from "../history/changes.ts";
import { fileChangesOf, fileDiffOf } from "../history/diffs.ts";
import { historiesOf, isListed } from "../history/history.ts";
import { readOutputEnds } from "../history/output-ends.ts";
import { readOutput, tracesOf } from "../history/trace.ts";
import type { Host } from "../run/host/host.ts";
import { flag, parsed, type Router, refusal, refusing, taskOf, wholeNumber } from "./request.ts";

const maxOutputBytes = 8 * 1024 * 1024;
const query = z.object({ all: flag, run: z.string().optional(), ends: flag });
const diffQuery = z.object({ path: z.string(), from: wholeNumber.optional() });

export function addHistoryRoutes(app: Router, host: Host): void {
  const { store } = host;

  app.get("/api/history", async (call) => {
    const { all } = parsed(call.req.query(), query);
    const histories = await historiesOf(allTasks(store), host);
    return call.json<object>(histories.filter((history) => isListed(history, all)));
  });

  app.get("/api/history/:ref", async (call) => {
    const [history] = await historiesOf([await taskOf(call, store)], host);
    return call.json<object | undefined>(history);
  });

  app.get("/api/tasks/:ref/changes", async (call) =>
    call.json({ changes: await diffOf(await taskOf(call, store), host) }),
  );

  app.get("/api/tasks/:ref/files", async (call) =>
    call.json<object>(await fileChangesOf(await taskOf(call, store), host)),
  );

  app.get("/api/tasks/:ref/diff", async (call) => {
    const { path, from } = parsed(call.req.query(), diffQuery);
    const files = await fileChangesOf(await taskOf(call, store), host);
    const file = files.find((one) => one.path === path);
    if (!file) throw refusal(404, `The task's change has no file ${JSON.stringify(path)}.`);
    return call.json<object>(await fileDiffOf(file, host.project, { from }));
  });

  app.get("/api/tasks/:ref/trace", async (call) => {
    const { all, run = "" } = parsed(call.req.query(), query);
    const task = await taskOf(call, store);
    const traces = tracesOf(task).filter((trace) => trace.run.startsWith(run));
    const last = traces.at(-1);
    if (!last) throw refusal(404, `Task ${task.name} has ${run ? `no run ${run}` : "never been run"}.`);
    return call.json<object>(all ? traces : last);
  });

  app.get("/api/tasks/:ref/trace/:call/output", async (call) => {
    const task = await taskOf(call, store);
    const made = tracesOf(task)
      .flatMap(({ calls }) => calls)
      .findLast((one) => one.call === call.req.param("call"));
    const read = parsed(call.req.query(), query).ends ? readOutputEnds : readOutput;
    const output = made && (await refusing(404, () => read(task, made, maxOutputBytes)));
    if (!output) throw refusal(404, "No output of this call is stored on this machine.");
    if (output.truncated) call.header("X-Vibe-Truncated", "true");
    return call.text(output.text);
  });
}
