import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that is removed when the current test ends. */
export function scratchDirectory() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "vibe-test-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
  return directory;
}

/** Files that open with `#!` are made executable. */
export function writeFiles(directory: string, files: Record<string, string>) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(directory, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: content.startsWith("#!") ? 0o755 : 0o644 });
  }
}
