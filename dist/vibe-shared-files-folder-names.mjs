import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  explainingFaults
} from "./vibe-shared-config-branch-prefix.mjs";

// src/files/folder-names.ts
import { existsSync, readdirSync } from "node:fs";
function namesIn(folder) {
  const names = existsSync(folder) ? explainingFaults("read", folder, () => readdirSync(folder)) : [];
  return names.filter((name) => !name.startsWith(".")).sort();
}

export {
  namesIn
};
