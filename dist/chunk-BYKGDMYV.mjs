import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/process/printable.ts
import { stripVTControlCharacters } from "node:util";
function printable(text) {
  return stripVTControlCharacters(text).replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "");
}

export {
  printable
};
