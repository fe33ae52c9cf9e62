import type { ReadStream, WriteStream } from "node:tty";
import { withoutColours } from "../../text/printable.ts";

export interface ScreenSize {
  columns: number;
  rows: number;
}

export interface Frame {
  lines: string[];
  /** From 0. Without it the cursor is hidden. */
  cursor?: { row: number; column: number };
}

const code = (text: string): string => `\x1b[${text}`;
const moveTo = (row: number, column = 0): string => code(`${row + 1};${column + 1}H`);
// The alternate screen, marked pastes, and no wrapping: a line that the terminal finds wider cannot push the next.
const takeOver = ["?1049h", "?2004h", "?7l"].map(code).join("");
const handBack = ["0m", "?7h", "?2004l", "?25h", "?1049l"].map(code).join("");

/**
 * The terminal, while the UI has it. Ink's own writer is not used: for a frame of full height it clears the
 * screen and the scrollback at every change, and where `CI` is set it draws nothing.
 */
export class Screen {
  private shown: string[] = [];
  private cursor = "";
  private isOpen = false;

  constructor(
    private readonly input: ReadStream,
    private readonly output: WriteStream,
    private readonly hasColour: boolean,
  ) {}

  /** Some terminals, such as a serial line, give no size. */
  get size(): ScreenSize {
    return { columns: this.output.columns || 80, rows: this.output.rows || 24 };
  }

  open(): void {
    // Node skips a mode that it believes is set, and a shell resets the terminal when its job is stopped.
    this.input.setRawMode(false).setRawMode(true).resume();
    this.output.write(takeOver);
    this.isOpen = true;
    this.forget();
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.output.write(handBack);
    this.input.setRawMode(false).pause();
  }

  /** The next frame is written whole. */
  forget(): void {
    this.shown = [];
    this.cursor = "";
  }

  /** Writes the lines that differ from the last frame's. */
  show(frame: Frame): void {
    if (!this.isOpen) return;
    const lines = Array.from({ length: this.size.rows }, (_, row) => frame.lines[row] ?? "").map((line) =>
      this.hasColour ? line : withoutColours(line),
    );
    const changes = lines.map((line, row) =>
      line === this.shown[row] ? "" : moveTo(row) + code("2K") + line,
    );
    const cursor = frame.cursor ? moveTo(frame.cursor.row, frame.cursor.column) + code("?25h") : "";
    if (changes.some(Boolean) || cursor !== this.cursor)
      this.output.write(code("?2026h") + code("?25l") + changes.join("") + cursor + code("?2026l"));
    this.shown = lines;
    this.cursor = cursor;
  }
}
