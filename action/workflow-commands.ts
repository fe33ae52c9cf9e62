// What every run says to the runner. @actions/core says the same, but loads an HTTP client first,
// which takes longer than checking a plan.
import { appendFileSync } from "node:fs";

interface AnnotationPlace {
  title?: string;
  file?: string;
  line?: number;
  endLine?: number;
}

export function annotate(
  level: "error" | "warning" | "notice",
  message: string,
  place: AnnotationPlace = {},
): void {
  const properties = Object.entries(place)
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`)
    .join(",");
  const text = message.replace(/[%\r\n]/g, encodeURIComponent);
  process.stdout.write(`::${level}${properties && ` ${properties}`}::${text}\n`);
}

export function setOutput(name: string, value: string | number): void {
  let delimiter = "END";
  while (String(value).includes(delimiter)) delimiter += "_";
  append(process.env.GITHUB_OUTPUT, `${name}<<${delimiter}\n${value}\n${delimiter}`);
}

export function addSummary(markdown: string): void {
  append(process.env.GITHUB_STEP_SUMMARY, markdown);
}

/** Outside a job there is no file, and the error that says so must still get out. */
function append(path: string | undefined, text: string): void {
  if (path) appendFileSync(path, `${text}\n`);
}
