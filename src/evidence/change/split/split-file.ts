import { posix } from "node:path";
import type { Part } from "../change.ts";
import { isTestData } from "../test-files.ts";
import { splitBuildFile } from "./build-file.ts";
import { splitConftest } from "./conftest.ts";
import { splitGo } from "./go.ts";
import { splitRust } from "./rust.ts";
import { isSettingsFile, splitSettings } from "./settings.ts";
import type { FileSplit, SplitInput } from "./split.ts";

/** Undefined where all of the file is `owner`, the part that it exists for. */
export function splitFile(input: SplitInput, owner: Part): FileSplit | undefined {
  const { path } = input;
  if (isTestData(path) || owner === "harness") return undefined;
  if (isSettingsFile(path)) return splitSettings(input);
  if (path.endsWith(".rs")) return owner === "code" ? splitRust(input) : undefined;
  if (path.endsWith("_test.go")) return splitGo(input);
  if (posix.basename(path) === "conftest.py") return splitConftest(input);
  return splitBuildFile(input, owner === "tests");
}
