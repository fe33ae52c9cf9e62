import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "../../scripts/bundle.ts";

export const projectRoot = fileURLToPath(new URL("../..", import.meta.url));

/** Lays the product out as it ships, built from today's source. `.ci/run` checks that `dist/` is the same. */
export async function buildProduct() {
  mkdirSync(join(projectRoot, ".cache"), { recursive: true });
  const directory = mkdtempSync(join(projectRoot, ".cache", "product-"));
  await bundle(join(directory, "dist"));
  for (const file of ["action.yml", "app.yml", "package.json"]) {
    cpSync(join(projectRoot, file), join(directory, file));
  }
  return directory;
}

export async function setup(project) {
  const directory = await buildProduct();
  project.provide("product", directory);
  return () => rmSync(directory, { recursive: true, force: true });
}
