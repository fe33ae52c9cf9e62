import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  verdictOf
} from "./vibe-shared-files-lock.mjs";

// src/run/kinds/check/result.ts
function checkResultOf(check) {
  const { proof, tests, concerns, untested } = check;
  return {
    verdict: verdictOf(check),
    proof: { result: proof?.result ?? "inconclusive" },
    tests,
    concerns,
    untested
  };
}

export {
  checkResultOf
};
