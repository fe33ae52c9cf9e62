import type { Part } from "../change.ts";
import { isTestData } from "../test-files.ts";
import { isSettingsFile, splitSettings } from "./settings.ts";
import type { FileSplit, SplitInput } from "./split.ts";

/** Undefined where all of the file is the part that it exists for. */
export function splitFile(input: SplitInput, part: Part): FileSplit | undefined {
  const { path } = input;
  if (isTestData(path) || part === "harness") return undefined;
  if (isSettingsFile(path)) return splitSettings(input);
  return undefined;
}
