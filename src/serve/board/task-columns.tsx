import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { columns, states } from "../../task/state/state.ts";
import { type BoardRow, type BrokenRow, get } from "./api.ts";
import { useLive } from "./live.ts";
import { Badge, ErrorMessage, RunBadge, Title, toneOf } from "./parts.tsx";

const tones = {
  Backlog: "backlog",
  "In progress": "building",
  Review: "review",
  Ready: "ready",
  Done: "done",
  Stopped: "failed",
};

export function TaskColumns(): VNode {
  const { value, error } = useLive(() => get<(BoardRow | BrokenRow)[]>("/tasks"));
  // A card that changes column is a new element, so its focus has to be carried over.
  const focused = document.activeElement?.id;
  useLayoutEffect(() => {
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  });
  const rows = (value ?? []).filter((row) => row.error === undefined).sort((a, b) => b.number - a.number);
  // Tasks from different clones can share a number.
  const shared = new Set(
    value?.flatMap(({ number }, at) => (value[at + 1]?.number === number ? number : [])),
  );
  const refOf = ({ number, task }: BoardRow): string => (shared.has(number) ? task.id : String(number));
  return (
    <>
      <Title text="Tasks" />
      <ErrorMessage text={error} />
      {value?.map(
        (row) =>
          row.error && (
            <ErrorMessage key={row.number} text={`Task ${row.number} cannot be read. ${row.error}`} />
          ),
      )}
      {value?.length === 0 && (
        <p>
          There are no tasks yet. Add one with <code>vibe task add</code>.
        </p>
      )}
      <div class="columns">
        {value &&
          columns.map((name) => {
            const cards = rows.filter(({ state }) => states[state.name].column === name);
            return (
              <section key={name} aria-label={name} class={toneOf(tones[name])}>
                <h2>
                  {name} <span class="quiet">{cards.length}</span>
                </h2>
                {cards.map((row) => (
                  <a key={refOf(row)} id={`task-${refOf(row)}`} class="card" href={`#/tasks/${refOf(row)}`}>
                    <strong>{row.task.title}</strong>
                    <span class="line">
                      <span class="quiet">#{row.number}</span>
                      {(name === "In progress" || name === "Stopped") && <Badge status={row.task.status} />}
                      <RunBadge row={row} />
                    </span>
                  </a>
                ))}
              </section>
            );
          })}
      </div>
    </>
  );
}
