import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/text/printable.ts
import { stripVTControlCharacters } from "node:util";
function withoutColours(text) {
  return stripVTControlCharacters(text.replace(new RegExp("(?![\\t\\n\\r])\\p{Cc}(?=[[\\]()#;?]{17})", "gu"), " "));
}
function unbroken(text) {
  return text.replace(/\s+/g, (space) => space.includes("\n") ? " " : space);
}
function printable(text) {
  return withoutColours(text).replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "");
}

export {
  withoutColours,
  unbroken,
  printable
};
