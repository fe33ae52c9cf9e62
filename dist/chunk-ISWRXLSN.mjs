import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  printable
} from "./chunk-BYKGDMYV.mjs";

// action/log.ts
import { randomUUID } from "node:crypto";
function log(text) {
  const safe = printable(text);
  const token = randomUUID();
  const fenced = /::|##\[/.test(safe) ? `::stop-commands::${token}
${safe}
::${token}::` : safe;
  process.stdout.write(`${fenced}
`);
}

export {
  log
};
