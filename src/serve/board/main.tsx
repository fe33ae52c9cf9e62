import { render, type VNode } from "preact";
import { takeToken } from "./api.ts";
import { refresh, useStream } from "./live.ts";
import { TaskPage } from "./task/task-page.tsx";
import { TaskColumns } from "./task-columns.tsx";

function Board({ task }: { task: string | undefined }): VNode {
  const connected = useStream();
  return (
    <>
      <header class="bar">
        <a href="#/">Vibe Dispatch</a>
        <span role="status" class={`badge ${connected ? "good" : "warn"}`}>
          {connected ? "live" : "not connected"}
        </span>
      </header>
      <main>{task ? <TaskPage key={task} path={`/tasks/${task}`} /> : <TaskColumns />}</main>
    </>
  );
}

function show(): void {
  takeToken();
  render(<Board task={/^#\/tasks\/([\w-]+)$/.exec(location.hash)?.[1]} />, document.body);
}

addEventListener("hashchange", show);
// Adding a task in a terminal logs no event.
addEventListener("focus", refresh);
show();
