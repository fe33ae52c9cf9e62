import { StringDecoder } from "node:string_decoder";

/** Output that never ends a line is cut here, so that it cannot fill the memory. */
const LONGEST_LINE = 16 * 2 ** 20;

interface LineSplitter {
  write(chunk: Buffer): void;
  end(): void;
}

/** Turns chunks of UTF-8 into whole lines, without their newlines. */
export function splitLines(onLines: (lines: string[]) => void): LineSplitter {
  const decoder = new StringDecoder("utf8");
  let unfinished = "";
  return {
    write(chunk) {
      const lines = decoder.write(chunk).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      if (unfinished.length > LONGEST_LINE) {
        lines.push(unfinished);
        unfinished = "";
      }
      if (lines.length > 0) onLines(lines);
    },
    end() {
      const last = unfinished + decoder.end();
      unfinished = "";
      if (last) onLines([last]);
    },
  };
}

/** The line, counted from 1, that holds this position. */
export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
