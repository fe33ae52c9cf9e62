import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  printable
} from "./vibe-shared-text-printable.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/cli/terminal.ts
var UsageError = class extends UserError {
};
function print(text) {
  process.stdout.write(`${printable(text)}
`);
}
function printJson(value) {
  process.stdout.write(`${JSON.stringify(value, null, 2)}
`);
}
function printJsonLine(value) {
  process.stdout.write(`${JSON.stringify(value)}
`);
}
function tell(text) {
  process.stderr.write(`${printable(text)}
`);
}
function printError(message, asJson) {
  tell(`error: ${message}`);
  if (asJson) printJsonLine({ error: message });
}

export {
  UsageError,
  print,
  printJson,
  printJsonLine,
  tell,
  printError
};
