import { existsSync, readdirSync } from "node:fs";
import { explainingFaults } from "./files.ts";

/** What a folder holds, in order of name and less hidden files. A missing folder holds nothing. */
export function namesIn(folder: string): string[] {
  const names = existsSync(folder) ? explainingFaults("read", folder, () => readdirSync(folder)) : [];
  return names.filter((name) => !name.startsWith(".")).sort();
}
