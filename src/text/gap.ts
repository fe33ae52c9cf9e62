/** A line that stands where the middle of a text is left out. */
export function gapMark(count: number, unit: "characters" | "bytes"): string {
  return `\n[… ${count.toLocaleString("en")} ${unit} are left out …]\n`;
}
