import { styleText } from "node:util";
import stringWidth from "string-width";
import { costText, timeText } from "../../history/figures.ts";
import type { Overview } from "../../history/overview.ts";
import type { ShownStatus, ShownStep } from "../../history/shown-steps.ts";
import { roleLabel } from "../../pipeline/roles/roles.ts";
import { oneLine } from "../../run/host/progress.ts";

export interface TableSpace {
  columns: number;
  rows: number;
  hasColours: boolean;
}

type LiveRow = Pick<
  ShownStep,
  "title" | "status" | "attempt" | "time" | "agent_working" | "tool" | "failed_calls" | "cost"
>;

const colours = {
  running: "cyan",
  retrying: "yellow",
  pending: "dim",
  skipped: "dim",
  interrupted: "dim",
  done: "green",
  failed: "red",
} as const satisfies Record<ShownStatus | "retrying", string>;

/** With fewer columns left than this, what a cut is doing gets a line of its own. */
const roomForActivity = 30;

/** What is going on, in lines that neither wrap nor scroll, since such lines cannot be redrawn. */
export function liveTable(overview: Overview, space: TableSpace, now: number = Date.now()): string[] {
  const { state, working, time, cost, budget } = overview;
  // Before the build, the steps are those of an earlier run.
  const steps = state.name === "running" && state.phase === "build" ? overview.steps : [];
  const others = working
    .filter(({ cut }) => !steps.some(({ id }) => id === cut))
    .map((one): LiveRow => ({ ...one, title: roleLabel(one.role ?? "agent"), status: "running" }));
  const columns = Math.max(1, space.columns - 1);
  const room = Math.max(1, space.rows - 3);

  const all = [...steps, ...others];
  const rank = ({ status }: LiveRow): number => (status === "running" ? 0 : status === "failed" ? 1 : 2);
  const first = all.toSorted((a, b) => rank(a) - rank(b)).slice(0, room);
  const linesOf = layOut(first, { ...space, columns }, now);
  let left = room;
  const shown = new Map(
    first.map((row) => {
      const lines = linesOf(row).slice(0, left);
      left -= lines.length;
      return [row, lines];
    }),
  );

  const { used, limit_usd } = budget.cost;
  const footer = [
    steps.length > 0 && `${steps.filter(({ status }) => status === "done").length} of ${steps.length} done`,
    timeText(time, now),
    cost && costText(cost),
    limit_usd && `budget: ${used ? `${costText(used)} of ` : ""}$${limit_usd}`,
  ];
  return [...all.flatMap((row) => shown.get(row) ?? []), fit(footer.filter(Boolean).join("  "), columns)];
}

function layOut(
  rows: readonly LiveRow[],
  { columns, hasColours }: TableSpace,
  now: number,
): (row: LiveRow) => string[] {
  const cellsOf = ({ title, status, failed_calls, time, cost }: LiveRow): string[] => [
    fit(oneLine(title), Math.max(6, Math.floor(columns / 3))),
    failed_calls > 0 ? "retrying" : status,
    time ? timeText(time, now) : "",
    cost ? costText(cost) : "",
  ];
  const table = rows.map(cellsOf);
  const widths = [0, 1, 2, 3].map((at) => Math.max(0, ...table.map((cells) => stringWidth(cells[at] ?? ""))));
  return (row) => {
    const cells = cellsOf(row).flatMap((cell, at) =>
      widths[at] ? cell + " ".repeat(widths[at] - stringWidth(cell)) : [],
    );
    const start = cells.join("  ");
    const activity = oneLine(activityOf(row));
    const isApart = activity !== "" && columns - stringWidth(start) < roomForActivity;
    const line = fit((isApart ? start : `${start}  ${activity}`).trimEnd(), columns);
    const [from, to] = [cells[0]?.length ?? 0, cells.slice(0, 2).join("  ").length];
    const status = line.slice(from, to);
    const colour = colours[row.failed_calls > 0 ? "retrying" : row.status];
    return [
      line.slice(0, from) + (hasColours ? styleText(colour, status) : status) + line.slice(to),
      ...(isApart ? [fit(`  ${activity}`, columns)] : []),
    ];
  };
}

/** The most urgent first, since the end may not fit. */
function activityOf({ status, attempt, agent_working, tool, failed_calls }: LiveRow): string {
  const doing = tool ? `${tool.name} ${tool.detail}` : agent_working ? "" : "setup or verifiers";
  return [
    failed_calls > 0 && `${failed_calls} failed model call${failed_calls > 1 ? "s" : ""}`,
    attempt > 1 && `attempt ${attempt}`,
    status === "running" && doing,
  ]
    .filter(Boolean)
    .join(", ");
}

function fit(text: string, columns: number): string {
  if (stringWidth(text) <= columns) return text;
  let [kept, width] = ["", 1];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    width += stringWidth(segment);
    if (width > columns) break;
    kept += segment;
  }
  return `${kept}…`;
}
