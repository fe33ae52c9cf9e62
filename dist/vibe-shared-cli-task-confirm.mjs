import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  UsageError
} from "./vibe-shared-cli-terminal.mjs";

// src/cli/task/confirm.ts
import { createInterface } from "node:readline/promises";
async function confirmed(question) {
  if (!process.stdin.isTTY) throw new UsageError("There is no terminal to ask in.", "Add --yes to go ahead.");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => "");
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

export {
  confirmed
};
