import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  interruption,
  openHost
} from "./chunk-BPDUPDTJ.mjs";
import {
  tell
} from "./chunk-PB5AT4ZO.mjs";

// src/cli/open-project.ts
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
var keeper = fileURLToPath(new URL("keeper.mjs", import.meta.url));
function openProject(directory, options = {}) {
  const warn = (message) => tell(`warning: ${message}`);
  return openHost(resolve(directory), { ...options, env: process.env, signal: interruption(), keeper, warn });
}

export {
  keeper,
  openProject
};
