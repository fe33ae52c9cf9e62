import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  keeper,
  openHost
} from "./vibe-shared-cli-open-project.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  tell
} from "./vibe-shared-cli-terminal.mjs";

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
