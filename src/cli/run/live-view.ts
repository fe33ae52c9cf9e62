import { createLogUpdate } from "log-update";
import type { Config } from "../../config/config.ts";
import { pricedBy } from "../../history/cost.ts";
import { costText } from "../../history/figures.ts";
import { digestOf } from "../../history/followed-log.ts";
import { overviewOf } from "../../history/overview.ts";
import { nameOfWork, oneLine, progressLine } from "../../run/host/progress.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { type Envelope, knownEvent, modelCall } from "../../task/events/events.ts";
import { tell } from "../terminal.ts";
import { liveTable } from "./live-table.ts";

const redrawMs = 500;

/** In a terminal, a table of what is at work that is redrawn in place. Elsewhere, plain lines. */
export class LiveView {
  private readonly draw = canRedraw() ? createLogUpdate(process.stderr, { showCursor: true }) : undefined;
  private config: Config | undefined;
  private table: string | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** Shows the run while it lasts. */
  async during<T>(config: Config, run: () => Promise<T>): Promise<T> {
    this.config = config;
    try {
      return await run();
    } finally {
      this.config = undefined;
      clearTimeout(this.timer);
      if (this.table) this.draw?.clear();
      this.table = undefined;
    }
  }

  readonly showEvent = (envelope: Envelope, task: TaskDirectory): void => {
    const { draw, config } = this;
    if (!config) return;
    if (draw) this.timer ??= setTimeout(() => this.refresh(task, config));
    if (draw && isInTable(envelope)) return;
    const line = progressLine(envelope, task) ?? (draw ? undefined : detailLine(envelope, task, config));
    if (line) this.tell(line);
  };

  readonly warn = (message: string): void => this.tell(`warning: ${message}`);

  /** Above the table. */
  private tell(line: string): void {
    if (this.table) this.draw?.clear();
    tell(line);
    if (this.table) this.draw?.(this.table);
  }

  private async refresh(task: TaskDirectory, config: Config): Promise<void> {
    const began = performance.now();
    // A file that cannot be read is for the run to report. The view must not end it.
    const overview = await overviewOf(task, { config }).catch(() => undefined);
    if (!this.config) return;
    if (overview) {
      const { columns, rows } = process.stderr;
      this.table = liveTable(overview, { columns, rows, hasColours: process.stderr.hasColors() }).join("\n");
      this.draw?.(this.table);
    }
    // The records of a large plan take long to read, and the run needs this thread.
    const pause = Math.max(redrawMs, 10 * (performance.now() - began));
    this.timer = setTimeout(() => this.refresh(task, config), pause).unref();
  }
}

function isInTable({ event }: Envelope): boolean {
  return event.type === "retrying"
    ? event.what === modelCall
    : event.type === "subtask_updated" || event.type === "agent_started";
}

/** What a terminal has in its table, and the log of a job leaves out. */
function detailLine(envelope: Envelope, task: TaskDirectory, { pricing }: Config): string | undefined {
  if (envelope.event.type !== "tool_called" && envelope.event.type !== "cost_reported") return undefined;
  const event = knownEvent(envelope);
  if (event?.type !== "tool_called" && event?.type !== "cost_reported") return undefined;
  const { progress } = digestOf(task);
  const priceOf = pricedBy(pricing);
  const { tool, cost = null } =
    progress.cuts({ priceOf }).find(({ cut, role }) => cut === event.subtask && role === event.role) ?? {};
  const text =
    event.type === "tool_called"
      ? `${event.tool} ${tool?.detail ?? ""}`
      : `${costText(cost)}, ${costText(progress.cost(priceOf))} in all`;
  return `  ${oneLine(`${nameOfWork(event, task)}: ${text}`)}`;
}

/** CI runners and containers often provide a terminal that has no size. */
function canRedraw(): boolean {
  const { isTTY, rows, columns } = process.stderr;
  return isTTY && rows > 0 && columns > 0 && process.env.TERM !== "dumb";
}
