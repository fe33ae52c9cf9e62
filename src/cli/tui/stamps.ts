import { statSync } from "node:fs";

const clockGrainMs = 2000;

/**
 * Differs once one of these has changed. A folder changes when a file in it is replaced. Two changes may get
 * the same time, so the stamp of a fresh one changes once more.
 */
export function stampOf(...paths: string[]): string {
  const stamps = paths.map((path) => {
    try {
      const file = statSync(path, { throwIfNoEntry: false });
      return file && `${file.ino} ${file.size} ${file.mtimeMs} ${Date.now() - file.mtimeMs < clockGrainMs}`;
    } catch {
      // Whoever reads it says what is wrong.
      return "unreadable";
    }
  });
  return stamps.join();
}
