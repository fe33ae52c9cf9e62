import type { FileChange, FileDiff } from "../../../history/diffs.ts";
import type { DiffLine } from "../../../history/patch.ts";
import { counted } from "../../../task/records/evidence-text.ts";
import { aligned, type Line, prose, type Tone } from "../lines.ts";

const kinds: Record<DiffLine["kind"], [sign: string, tone?: Tone]> = {
  hunk: [" ", "busy"],
  context: [" "],
  added: ["+", "good"],
  removed: ["-", "bad"],
  note: ["\\", "quiet"],
};

export function fileRows(files: readonly FileChange[]): string[] {
  return aligned(
    files.map(({ status, added, removed, path, old_path, notes }) => [
      status,
      added === null ? "" : `+${added} -${removed}`,
      `${path}${old_path ? `, from ${old_path}` : ""}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`,
    ]),
  );
}

export function diffLines({ lines, total, note }: FileDiff): Line[] {
  const digits = String(lines.reduce((most, line) => Math.max(most, line.new ?? line.old ?? 0), 0)).length;
  const left = total - lines.length;
  return [
    ...prose(note),
    ...lines.map((line): Line => {
      const [sign, tone] = kinds[line.kind];
      const lead = `${String(line.new ?? line.old ?? "").padStart(digits)} ${sign}`;
      return { text: line.text.replace(/\r$/, ""), lead, tone, isCode: true };
    }),
    ...prose(left > 0 ? `${counted(left, "more line")}. Use git diff to see them.` : "", "", "warning"),
  ];
}
