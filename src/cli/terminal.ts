import { UserError } from "../errors.ts";
import { printable } from "../text/printable.ts";

/** The command line itself is wrong. */
export class UsageError extends UserError {}

export interface GlobalOptions {
  project?: string;
  json?: boolean;
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function printJsonLine(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Progress and warnings go to stderr, so that stdout holds the result alone. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printError(message: string, asJson: boolean): void {
  tell(`error: ${message}`);
  if (asJson) printJsonLine({ error: message });
}
