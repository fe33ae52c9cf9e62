import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { scratchDirectory } from "../support/scratch.ts";

/** Bundles a script that imports from `src/`, so that other processes can start it quickly. */
export function storeScript(contents: string) {
  const outfile = join(scratchDirectory(), "script.mjs");
  const resolveDir = fileURLToPath(new URL("../../src", import.meta.url));
  buildSync({ stdin: { contents, resolveDir }, bundle: true, platform: "node", format: "esm", outfile });
  return outfile;
}
