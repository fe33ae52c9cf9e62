import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { columns, states } from "../../task/state/state.ts";
import { syncedText } from "../../task/synced/facts.ts";
import { addressOf, keepPlace, type ListQuery, lastPlace, queryInAddress } from "./address.ts";
import { type BoardRow, type BrokenRow, get } from "./api.ts";
import { moveBetweenCards } from "./card-keys.ts";
import { useLive } from "./live.ts";
import { ErrorMessage } from "./parts.tsx";
import { StateBadge, toneOfRow } from "./state-badge.tsx";
import { filters, rowsMatching } from "./task-filter.ts";

const tones = {
  Backlog: "plain",
  "In progress": "busy",
  Review: "warn",
  Ready: "good",
  Done: "good",
  Stopped: "bad",
};

/** Drawn at once on coming back, while newer ones load. */
let lastRows: (BoardRow | BrokenRow)[] | undefined;

export function TaskColumns(): VNode {
  const { value = lastRows, error } = useLive(() => get<(BoardRow | BrokenRow)[]>("/tasks"));
  lastRows = value;
  const [query, setQuery] = useState(queryInAddress);
  const [card, setCard] = useState<string>();
  usePlace(addressOf(query), card, value !== undefined);
  const narrow = (change: Partial<ListQuery>): void => {
    setQuery({ ...query, ...change });
    history.replaceState(null, "", addressOf({ ...query, ...change }));
  };

  const rows = (value ?? []).filter((row) => row.error === undefined).sort((a, b) => b.number - a.number);
  const shown = rowsMatching(rows, query);
  // Tasks from different clones can share a number.
  const sharing = new Map<number, number>();
  for (const { number } of value ?? []) sharing.set(number, (sharing.get(number) ?? 0) + 1);
  const refOf = ({ number, task }: BoardRow): string =>
    sharing.get(number) === 1 ? String(number) : task.id;

  return (
    <>
      <h1 id="tasks" tabIndex={-1}>
        Tasks
      </h1>
      <Search query={query} narrow={narrow} count={value && `${shown.length} of ${rows.length}`} />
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
      {rows.length > 0 && shown.length === 0 && (
        <p>
          No task matches. <a href="#/">Show all tasks</a>
        </p>
      )}
      <div class="columns">
        {value &&
          columns.map((name) => {
            const cards = shown.filter(({ state }) => states[state.name].column === name);
            const stop = cards.find((row) => idOf(row) === card) ?? cards[0];
            return (
              <section key={name} aria-label={name} class={tones[name]}>
                <h2>
                  {name} <span class="quiet">{cards.length}</span>
                </h2>
                {cards.map((row) => (
                  <a
                    key={row.task.id}
                    id={idOf(row)}
                    class={`card ${toneOfRow(row)}`}
                    href={`#/tasks/${refOf(row)}`}
                    tabIndex={row === stop ? 0 : -1}
                    onKeyDown={moveBetweenCards}
                    onFocus={() => setCard(idOf(row))}
                  >
                    <strong>{row.task.title}</strong>
                    <span class="line">
                      <span class="quiet">#{row.number}</span>
                      <StateBadge row={row} />
                      {row.synced && <small class="quiet">read-only, {syncedText(row.synced)}</small>}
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

function idOf({ task }: BoardRow): string {
  return `task-${task.id}`;
}

/** Keeps the scroll position and the focus, across redraws and visits. */
function usePlace(address: string, card: string | undefined, isDrawn: boolean): void {
  useLayoutEffect(() => {
    document.title = "Tasks · Vibe Dispatch";
    if (!isDrawn) return;
    const place = lastPlace()?.address === address ? lastPlace() : undefined;
    if (document.activeElement?.id !== "search")
      (document.getElementById(place?.card ?? "") ?? document.getElementById("tasks"))?.focus({
        preventScroll: true,
      });
    scrollTo(0, place?.scrollY ?? 0);
  }, [isDrawn]);

  useLayoutEffect(() => {
    if (!isDrawn) return;
    const keep = (): void => keepPlace({ address, scrollY, card });
    // Following a link fires `popstate` too, before the next page is drawn.
    for (const type of ["popstate", "pagehide"]) addEventListener(type, keep);
    return () => {
      for (const type of ["popstate", "pagehide"]) removeEventListener(type, keep);
    };
  }, [address, card, isDrawn]);

  // A card that changes column is a new element, so its focus has to be carried over.
  const focused = document.activeElement?.closest(".card")?.id;
  useLayoutEffect(() => {
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  });
}

function Search(props: {
  query: ListQuery;
  narrow: (change: Partial<ListQuery>) => void;
  count?: string;
}): VNode {
  const { query, narrow, count } = props;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === input.current) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <search class="line">
      <input
        ref={input}
        id="search"
        type="search"
        aria-label="Search"
        placeholder="Search ( / )"
        value={query.search}
        onInput={(event) => narrow({ search: event.currentTarget.value })}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== "ArrowDown") return;
          event.preventDefault();
          document.querySelector<HTMLElement>(".card")?.focus();
        }}
      />
      <select
        aria-label="Show"
        value={filters.has(query.show) ? query.show : ""}
        onChange={(event) => narrow({ show: event.currentTarget.value })}
      >
        {[...filters].map(([name, { label }]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
      <span class="quiet" aria-live="polite">
        {count}
      </span>
    </search>
  );
}
