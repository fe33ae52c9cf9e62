import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  printable
} from "./chunk-BYKGDMYV.mjs";

// src/cli/terminal.ts
function print(text) {
  process.stdout.write(`${printable(text)}
`);
}
function printJson(value) {
  process.stdout.write(`${JSON.stringify(value, null, 2)}
`);
}
function tell(text) {
  process.stderr.write(`${printable(text)}
`);
}
function printError(message, asJson) {
  tell(`error: ${message}`);
  if (asJson) process.stdout.write(`${JSON.stringify({ error: message })}
`);
}

export {
  print,
  printJson,
  tell,
  printError
};
