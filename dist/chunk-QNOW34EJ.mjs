import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  keeper,
  openHost
} from "./chunk-2VX5OLZZ.mjs";
import {
  projectRootOf
} from "./chunk-YKW4KCVL.mjs";
import {
  tell
} from "./chunk-QUPSUDID.mjs";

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
