import { printable } from "../src/text/printable.ts";

/** The runner obeys `::` and `##[` in a log, so lines that hold either are fenced off from it. */
export function log(text: string): void {
  const safe = printable(text);
  const token = /::|##\[/.test(safe) && crypto.randomUUID();
  const fenced = token ? `::stop-commands::${token}\n${safe}\n::${token}::` : safe;
  process.stdout.write(`${fenced}\n`);
}
