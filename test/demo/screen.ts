const hasColour = process.stdout.isTTY && process.stdout.hasColors();
const style = (code: number) => (text: string) => (hasColour ? `\x1b[${code}m${text}\x1b[0m` : text);

export const bold = style(1);
export const dim = style(2);
export const red = style(31);
export const green = style(32);
export const yellow = style(33);

export function heading(text: string): void {
  console.log(`\n${bold(text)}`);
}

export function indented(lines: string[]): void {
  for (const line of lines) console.log(`  ${line}`);
}

export function mark(passed: boolean): string {
  return passed ? green("✓") : red("✗");
}

export function elapsedSeconds(): string {
  return `${process.uptime().toFixed(1)} s`;
}

/** A line of the timeline. */
export function step(label: string, text: string): void {
  indented([`${dim(elapsedSeconds().padStart(7))}  ${bold(label.padEnd(7))}  ${text}`]);
}

/** A line that belongs to the step above it. */
export function detail(text: string): void {
  indented([`${" ".repeat(18)}${text}`]);
}

export function wrap(text: string, width = 76): string[] {
  return (text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? []).map((line) =>
    line.trimEnd(),
  );
}
