import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/store/redacted-copy.ts
import { createReadStream, createWriteStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
function copyRedacted(from, to, redact) {
  return pipeline(async function* () {
    for await (const line of createInterface(createReadStream(from))) yield `${redact(line)}
`;
  }, createWriteStream(to));
}

export {
  copyRedacted
};
