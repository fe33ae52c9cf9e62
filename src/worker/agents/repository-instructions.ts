import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { readUntrustedFile } from "../../files/untrusted-file.ts";

const FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md"];

/** What the repository tells coding agents, or nothing. */
export function repositoryInstructions(checkout: string): string {
  const sections = new Map<string, string>();
  for (const name of FILES.filter((file) => existsSync(join(checkout, file)))) {
    // One is often a link to another. A link that leads out of the checkout is ignored.
    const path = realpathSync(join(checkout, name));
    if (!path.startsWith(realpathSync(checkout) + sep)) continue;
    const file = readUntrustedFile(path, 1);
    if ("text" in file) sections.set(path, `# This repository's instructions, from ${name}\n\n${file.text}`);
  }
  return [...sections.values()].join("\n\n");
}
