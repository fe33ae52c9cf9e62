import type { VNode } from "preact";
import type { Step } from "../../../task/view.ts";
import { get, type ShownEvent } from "../api.ts";
import { useLive } from "../live.ts";
import { duration, ErrorMessage, Panel, toneOf, words } from "../parts.tsx";

interface Span {
  id: string;
  isCut: boolean;
  status: string;
  start: number;
  end: number;
}

/** Times leave out the waits between a run's invocations, which would dwarf the work. */
function spansOf(log: readonly ShownEvent[]): Span[] {
  const spans: Span[] = [];
  const open = new Map<string, Span>();
  let clock = 0;
  let previous: number | undefined;
  const mark = (id: string, isCut: boolean, status: string): void => {
    const span = open.get(id) ?? { id, isCut, status, start: clock, end: clock };
    span.status = status;
    if (status !== "in_progress") open.delete(id);
    else if (!open.has(id)) {
      open.set(id, span);
      spans.push(span);
    }
  };
  for (const { at, event } of log) {
    if (event.type === "approval_resolved") continue;
    if (event.type === "run_started") for (const { id, isCut } of open.values()) mark(id, isCut, "paused");
    else clock += Date.parse(at) - (previous ?? Date.parse(at));
    previous = Date.parse(at);
    for (const span of open.values()) span.end = clock;
    if (event.type === "phase_started") mark(event.phase, false, "in_progress");
    if (event.type === "phase_finished") mark(event.phase, false, event.success ? "done" : "failed");
    if (event.type === "subtask_updated") mark(event.subtask, true, event.status);
  }
  return spans;
}

export function Timeline({
  path,
  steps,
  running,
}: {
  path: string;
  steps: readonly Step[];
  running: boolean;
}): VNode {
  const { value: spans = [], error } = useLive(async () =>
    spansOf(await get<ShownEvent[]>(`${path}/events`)),
  );
  const total = Math.max(1, ...spans.map(({ end }) => end));
  return (
    <Panel title="Timeline">
      <ErrorMessage text={error} />
      {spans.map(({ id, isCut, status, start, end }) => {
        const name = (isCut && steps.find((step) => step.id === id)?.title) || id;
        const shown = status === "in_progress" && !running ? "paused" : status;
        return (
          <div key={`${id} ${start}`} class={`span ${toneOf(shown)}`}>
            <span class={isCut ? "cut quiet" : ""} title={name}>
              {name}
            </span>
            <svg role="img" aria-label={words(shown)}>
              <rect
                x={`${(start / total) * 98}%`}
                width={`${((end - start) / total) * 98 + 2}%`}
                height="8"
                rx="3"
              />
            </svg>
            <small class="quiet">{shown === "done" ? duration(end - start) : words(shown)}</small>
          </div>
        );
      })}
    </Panel>
  );
}
