import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  keeper
} from "./chunk-T7H7RJAX.mjs";
import {
  openHost
} from "./chunk-BPDUPDTJ.mjs";
import {
  projectRootOf
} from "./chunk-LDXX2DJ2.mjs";
import {
  tell
} from "./chunk-PB5AT4ZO.mjs";

// src/cli/open-for-github.ts
function openForGitHub(options) {
  const warn = (message) => tell(`warning: ${message}`);
  return openHost(projectRootOf(options), {
    env: process.env,
    signal: new AbortController().signal,
    keeper,
    warn
  });
}

export {
  openForGitHub
};
