import { styleText } from "node:util";
import { createLogUpdate } from "log-update";
import type { TrackerRow } from "../../plan/records/artifacts.ts";
import type { Receipt } from "../../plan/records/receipts.ts";
import { progressLine } from "../../run/host/progress.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import type { Envelope } from "../../task/events/events.ts";
import { tell } from "../terminal.ts";

const colours: Partial<Record<Receipt["state"], "dim" | "green" | "red">> = {
  queued: "dim",
  stopped: "dim",
  settled: "green",
  failed: "red",
};

/** In a terminal, a table of the cuts that is redrawn in place. Elsewhere, plain lines. */
export class LiveView {
  private readonly draw = canRedraw() ? createLogUpdate(process.stderr, { showCursor: true }) : undefined;
  private receipts: Receipt[] = [];
  private clock: NodeJS.Timeout | undefined;

  readonly showCuts = (rows: readonly TrackerRow[]): void => {
    this.receipts = rows.map(({ receipt }) => receipt);
    if (this.draw) this.clock ??= setInterval(() => this.redraw(), 500).unref();
    this.redraw();
  };

  showEvent(envelope: Envelope, task: TaskDirectory): void {
    const isInTable = this.clock && envelope.event.type === "subtask_updated";
    const line = !isInTable && progressLine(envelope, task);
    if (!line) return;
    this.draw?.clear();
    tell(line);
    this.redraw();
  }

  close(): void {
    clearInterval(this.clock);
    this.draw?.done();
  }

  private redraw(): void {
    if (!this.draw || this.receipts.length === 0) return;
    // Lines that scroll off cannot be redrawn, so running cuts get the space first.
    const room = Math.max(1, process.stderr.rows - 3);
    const isAtWork = ({ state }: Receipt): number => Number(colours[state] === undefined);
    const shown = new Set(this.receipts.toSorted((a, b) => isAtWork(b) - isAtWork(a)).slice(0, room));
    const width = Math.max(...[...shown].map(({ cut_id }) => cut_id.length));
    const lines = this.receipts
      .filter((receipt) => shown.has(receipt))
      .map((receipt) => rowOf(receipt, width));
    const settled = this.receipts.filter(({ state }) => state === "settled").length;
    this.draw([...lines, `${settled} of ${this.receipts.length} settled`].join("\n"));
  }
}

function rowOf(receipt: Receipt, width: number): string {
  const { cut_id, state, updated_at } = receipt;
  const began = receipt.launching_at ?? receipt.integrating_at;
  const ended = colours[state] ? Date.parse(updated_at) : Date.now();
  const seconds =
    typeof began === "string" ? Math.max(0, Math.floor((ended - Date.parse(began)) / 1000)) : undefined;
  const time =
    seconds === undefined ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const label = state.padEnd("integrating".length);
  return `${cut_id.padEnd(width)}  ${process.stderr.hasColors() ? styleText(colours[state] ?? "cyan", label) : label}  ${time}`;
}

/** CI runners and containers often provide a terminal that has no size. */
function canRedraw(): boolean {
  return process.stderr.isTTY && process.stderr.rows > 0 && process.env.TERM !== "dumb";
}
