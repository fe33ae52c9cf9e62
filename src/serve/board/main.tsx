import { render, type VNode } from "preact";
import { listAddress, taskInAddress } from "./address.ts";
import { refresh, usePulse } from "./live.ts";
import { ErrorMessage } from "./parts.tsx";
import { TaskPage } from "./task/task-page.tsx";
import { TaskColumns } from "./task-columns.tsx";
import { askOtherTabs, takeToken } from "./token.ts";

const tones = { connecting: "plain", live: "good", "not connected": "warn" };

function Board({ task, visit }: { task: string | undefined; visit: number }): VNode {
  const connection = usePulse(task);
  return (
    <>
      <header class="bar">
        <a href={task ? listAddress() : "#/"}>Vibe Dispatch</a>
        <span role="status" class={`badge ${tones[connection.name]}`}>
          {connection.name}
        </span>
      </header>
      <main>
        {connection.name === "not connected" && <ErrorMessage text={connection.reason} />}
        {task ? <TaskPage key={task} path={`/tasks/${task}`} /> : <TaskColumns key={visit} />}
      </main>
    </>
  );
}

let visits = 0;

function show(): void {
  takeToken();
  render(<Board task={taskInAddress()} visit={visits++} />, document.body);
}

// The browser would restore the position before the list is drawn.
history.scrollRestoration = "manual";
addEventListener("hashchange", show);
addEventListener("focus", refresh);
takeToken();
askOtherTabs();
show();
