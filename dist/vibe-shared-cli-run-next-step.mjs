import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  flagLimitsOf,
  flagNames
} from "./vibe-shared-run-flag-limits.mjs";
import {
  kindOf
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  renderCommand
} from "./vibe-shared-verify-patterns-python-characters.mjs";

// src/cli/run/next-step.ts
function quoted(word) {
  return renderCommand("{word}", { word });
}
function withFlags(command, flags) {
  const words = Object.entries(flags).flatMap(
    ([name, given]) => [given ?? false].flat().flatMap((value) => {
      if (typeof value === "boolean") return value ? `--${name}` : [];
      return `--${name} ${quoted(String(value))}`;
    })
  );
  return [command, ...words].join(" ");
}
function commandsFromHere(task) {
  const vibe = process.cwd() === task.projectRoot ? "vibe" : `vibe -C ${quoted(task.projectRoot)}`;
  return Object.fromEntries(
    Object.entries(kindOf(task).commands(task)).map(([move, text]) => [
      move,
      text.replace(/^vibe/, () => vibe)
    ])
  );
}
function limitsGivenBy({ maxTokens, maxCost, maxDuration }) {
  return { max_tokens: maxTokens, max_cost_usd: maxCost, max_duration_secs: maxDuration };
}
var blanks = { max_tokens: "COUNT", max_cost_usd: "USD", max_duration_secs: "TIME" };
function budgetFlags(task) {
  return Object.fromEntries(
    flagLimitsOf(task).map(({ key, value, isSpent }) => [flagNames[key], isSpent ? blanks[key] : value])
  );
}

export {
  quoted,
  withFlags,
  commandsFromHere,
  limitsGivenBy,
  budgetFlags
};
