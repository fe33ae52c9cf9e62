import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../store/files.ts";
import { ensureIgnoreFile } from "../store/ignore-file.ts";
import { projectRootOf } from "./project-root.ts";
import { type GlobalOptions, print, printJson } from "./terminal.ts";

const starter = `# Every key is optional. Remove the # before a key to set it.

# claude, codex, gemini, agy, junie or grok
# default_agent = "claude"

[workspace]
# Run in each new checkout, before anything is built or verified there.
# setup = ["npm ci"]

[pipeline]
# A task is ready only when these pass in a fresh checkout.
# validation_commands = ["npm test"]

# Pause for \`vibe approve\` at any of "spec", "plan" and "merge".
# approvals = ["plan"]

# Pause a run that has spent this much.
# max_cost_usd = 25
`;

export function init(options: GlobalOptions & { force?: boolean }): number {
  const root = projectRootOf(options);
  const configPath = join(root, ".vibe", "config.toml");
  const writesConfig = options.force === true || !existsSync(configPath);
  if (writesConfig) writeAtomically(configPath, starter);
  const files = [
    { path: ".vibe/config.toml", written: writesConfig },
    { path: ".vibe/.gitignore", written: ensureIgnoreFile(root) },
  ];
  if (options.json) printJson({ root, files });
  else {
    for (const { path, written } of files) print(`${written ? "Wrote" : "Kept "} ${path}`);
    if (writesConfig) print('\nSet validation_commands in the config, then: vibe task add "<title>"');
  }
  return 0;
}
