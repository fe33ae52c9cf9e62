// The board's page imports this file, so it imports nothing.

export interface DiffLine {
  /** A `hunk` line starts each run of changes. A `note` is about the line before it. */
  kind: "hunk" | "context" | "added" | "removed" | "note";
  /** Without the sign in front. */
  text: string;
  /** Its number in the old file, and in the new one. */
  old?: number;
  new?: number;
}

const maxLineChars = 5000;
const kinds: Record<string, DiffLine["kind"]> = { " ": "context", "+": "added", "-": "removed" };

/** Reads one file's patch. Headers come only before the first hunk, so no later line is taken for one. */
export function* linesOfPatch(patch: string): Generator<DiffLine> {
  let next: { old: number; new: number } | undefined;
  for (const line of patch.split("\n")) {
    const [, oldStart, newStart] = /^@@ -(\d+)\S* \+(\d+)\S* @@/.exec(line) ?? [];
    const kind = kinds[line.charAt(0)];
    if (oldStart) {
      next = { old: Number(oldStart), new: Number(newStart) };
      yield { kind: "hunk", text: line };
    } else if (next && kind) {
      yield {
        kind,
        text: shortened(line.slice(1)),
        ...(kind !== "added" && { old: next.old++ }),
        ...(kind !== "removed" && { new: next.new++ }),
      };
    } else if (next && line.startsWith("\\")) yield { kind: "note", text: line.slice(2) };
  }
}

/** The patch that adds or removes a whole text. */
export function patchOfWhole(text: string, sign: "+" | "-"): string {
  if (text === "") return "";
  const lines = text.replace(/\n$/, "").split("\n");
  const range = `1,${lines.length}`;
  const header = sign === "+" ? `@@ -0,0 +${range} @@` : `@@ -${range} +0,0 @@`;
  const note = text.endsWith("\n") ? "" : "\n\\ No newline at end of file";
  return `${header}\n${sign}${lines.join(`\n${sign}`)}${note}\n`;
}

function shortened(text: string): string {
  const left = text.length - maxLineChars;
  if (left <= 0) return text;
  return `${text.slice(0, maxLineChars / 2)} [… ${left} characters are left out …] ${text.slice(-maxLineChars / 2)}`;
}
