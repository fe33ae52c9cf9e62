import * as z from "zod";
import { allTasks } from "../history/all-tasks.ts";
import { overviewOf } from "../history/overview.ts";
import { rowOf, rowsOf, type UnreadableRow } from "../history/task-row.ts";
import { directMoves, offerOf } from "../moves/offer.ts";
import { assertUnchanged, versionOfTask } from "../moves/version.ts";
import { answerGate, type GateAnswer } from "../run/answer-gate.ts";
import type { Host } from "../run/host/host.ts";
import { planKind } from "../run/kinds/plan/kind.ts";
import { isRunning, requestCancel } from "../task/run-lock.ts";
import { viewOf } from "../task/view.ts";
import { Pulse } from "./pulse.ts";
import { type ApiCall, bodyOf, type Router, refusing, taskOf, taskToChange } from "./request.ts";
import type { Runs } from "./runs.ts";

const filled = z.string().trim().min(1, "must not be empty");
const newTask = z.object({ title: filled, description: z.string().default("") });
const runRequest = z.object({ resume: z.boolean().default(false) });
const moveRequest = z.object({
  move: z.enum(directMoves),
  text: z.string().default(""),
  version: z.string().optional(),
});
const approval = z.object({ comment: z.string().nullish() });
const rejection = z.object({ reason: filled });

export function addTaskRoutes(app: Router, host: Host, runs: Runs): void {
  const { store, project } = host;
  const pulse = new Pulse(host);

  app.get("/api/pulse", (call) => call.json({ revision: pulse.revisionOf(call.req.query("task")) }));

  app.get("/api/tasks", async (call) => {
    const rows = await rowsOf(allTasks(store), project);
    return call.json<object>(rows.map((row) => ("error" in row ? brokenRow(row) : row)));
  });

  app.post("/api/tasks", async (call) => {
    const task = store.create(await bodyOf(call, newTask));
    return call.json<object, 201>(rowOf(task), 201);
  });

  app.get("/api/tasks/:ref", async (call) => {
    const directory = await taskOf(call, store);
    // Taken first, so that it is never newer than what the page shows.
    const version = versionOfTask(directory);
    const view = viewOf(directory);
    const overview = await overviewOf(directory, host, view);
    const { task, state } = overview;
    return call.json<object>({
      task,
      state,
      number: directory.number,
      running: isRunning(directory),
      run: view.run,
      spec: view.spec,
      plan: view.plan,
      qa_reports: directory.readQaReports(),
      version,
      overview,
      offer: offerOf(directory, state),
      // `isPlan` is for clients of the first release, which had no `kind`.
      view: { ...view, task, state, isPlan: view.kind === planKind.name },
    });
  });

  app.post("/api/tasks/:ref/run", async (call) => {
    const { resume } = await bodyOf(call, runRequest);
    const task = await taskToChange(call, store, resume ? "resume" : "start");
    await runs.start(task, resume);
    return call.json({ task_id: task.id, resumed: resume }, 202);
  });

  app.post("/api/tasks/:ref/moves", async (call) => {
    const { version, ...chosen } = await bodyOf(call, moveRequest);
    const task = await taskToChange(call, store, chosen.move);
    // A mistake in the config must not keep a run going.
    if (chosen.move === "cancel") await refusing(409, () => requestCancel(task));
    else {
      if (version !== undefined) await refusing(409, () => assertUnchanged(task, version));
      await runs.move(task, chosen);
    }
    return call.json({ task_id: task.id, move: chosen.move }, 202);
  });

  app.post("/api/tasks/:ref/cancel", async (call) => {
    const task = await taskToChange(call, store, "cancel");
    await refusing(409, () => requestCancel(task));
    return call.json({ task_id: task.id }, 202);
  });

  async function answer(call: ApiCall, decision: GateAnswer): Promise<Response> {
    const task = await taskToChange(call, store, decision.approved ? "approve" : "reject");
    return call.json<object>(await refusing(409, () => answerGate(task, decision, host)));
  }

  app.post("/api/tasks/:ref/approve", async (call) =>
    answer(call, { approved: true, comment: (await bodyOf(call, approval)).comment ?? "" }),
  );

  app.post("/api/tasks/:ref/reject", async (call) =>
    answer(call, { approved: false, comment: (await bodyOf(call, rejection)).reason }),
  );
}

function brokenRow({ id, ...row }: UnreadableRow): object {
  return { task: { id, title: row.name, status: "failed" }, ...row, running: false };
}
