import type { VNode } from "preact";
import { durationText } from "../../../history/figures.ts";
import type { Overview } from "../../../history/overview.ts";
import { get, type ShownEvent } from "../api.ts";
import { useLive } from "../live.ts";
import { ErrorMessage, Panel, toneOf, words } from "../parts.tsx";
import { useNow } from "./clock.tsx";
import { useFollower } from "./follow.ts";

interface Span {
  id: string;
  isCut: boolean;
  status: string;
  start: number;
  end: number;
}

/** Times leave out the waits between a run's invocations, which would dwarf the work. */
function spansOf(log: readonly ShownEvent[]): { spans: Span[]; lastAt: number } {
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
    if (event.type === "run_started") for (const { id, isCut } of open.values()) mark(id, isCut, "stopped");
    else clock += Date.parse(at) - (previous ?? Date.parse(at));
    previous = Date.parse(at);
    for (const span of open.values()) span.end = clock;
    if (event.type === "phase_started") mark(event.phase, false, "in_progress");
    if (event.type === "phase_finished") mark(event.phase, false, event.success ? "done" : "failed");
    if (event.type === "subtask_updated") mark(event.subtask, true, event.status);
  }
  return { spans, lastAt: previous ?? 0 };
}

/** Of the last run. */
export function Timeline({ path, overview }: { path: string; overview: Overview }): VNode {
  const { steps, running, time, synced } = overview;
  // A synced task may be running, but its copy does not move.
  const isCounting = time.since !== null;
  const { value, error } = useLive(async () => spansOf(await get<ShownEvent[]>(`${path}/events`)));
  const { box, onScroll } = useFollower();
  const now = useNow(isCounting);
  const { spans: logged = [], lastAt = now } = value ?? {};
  const until = synced ? Date.parse(synced.pushed_at) : isCounting ? now : lastAt;
  const spans = logged.map((span) => {
    if (span.status !== "in_progress") return span;
    return running
      ? { ...span, status: "running", end: span.end + Math.max(0, until - lastAt) }
      : { ...span, status: "stopped" };
  });
  const total = Math.max(1, ...spans.map(({ end }) => end));
  const titles = new Map(steps.map(({ id, title }) => [id, title]));
  const target = spans.findLast(({ status }) => status === "running");
  return (
    <Panel title="Timeline">
      <ErrorMessage text={error} />
      <div ref={box} class="spans" onScroll={onScroll}>
        {spans.map((span, index) => {
          const { id, isCut, status, start, end } = span;
          return (
            <div key={index} class={`span ${toneOf(status)}`} data-followed={span === target || undefined}>
              <span class={isCut ? "cut quiet" : ""}>{(isCut && titles.get(id)) || id}</span>
              <svg role="img" aria-label={words(status)}>
                <rect
                  x={`${(start / total) * 98}%`}
                  width={`${((end - start) / total) * 98 + 2}%`}
                  height="8"
                  rx="3"
                />
              </svg>
              <small class="quiet">
                {status === "done" || status === "running" ? durationText(end - start) : words(status)}
              </small>
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
