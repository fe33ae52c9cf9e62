import { readFileSync } from "node:fs";
import { sandboxProblem, securityHere } from "../support/sandbox.ts";

export const bugReport = {
  title: "Splitting a bill loses a cent",
  body: "splitBill(1000, 3) returns [333, 333, 333], which adds up to 999. The shares should add up to the bill.",
};

export function fixture(path: string): string {
  return readFileSync(new URL(`./fixtures/${path}`, import.meta.url), "utf8");
}

export function seedFiles(agent: string): Record<string, string> {
  const paths = ["README.md", "package.json", "src/split.js", "test/split.test.js"];
  const security = sandboxProblem ? `\n[security]\n${securityHere()}` : "";
  return {
    ...Object.fromEntries(paths.map((path) => [path, fixture(`repository/${path}`)])),
    ".vibe/config.toml": `default_agent = "${agent}"\n\n[pipeline]\nvalidation_commands = ["npm test"]\n\n[github]\ncheck_pull_requests = true\nrecords = "documents"\ncommits = "tidy"\n${security}`,
  };
}
