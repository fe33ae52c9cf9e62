import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tell
} from "./chunk-FR2EXX4N.mjs";
import {
  interruption,
  openHost
} from "./chunk-L4MEIIUL.mjs";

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
