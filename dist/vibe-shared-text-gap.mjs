import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/text/gap.ts
function gapMark(count, unit) {
  return `
[\u2026 ${count.toLocaleString("en")} ${unit} are left out \u2026]
`;
}

export {
  gapMark
};
