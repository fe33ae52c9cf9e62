import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";

const manifestSchema = z.object({ name: z.string(), version: z.string(), license: z.string() });
const packageFolder = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;
const licenceFile = /^(licen[cs]e|copying|notice)/i;

/** The licences of the packages that hold these files. It names no path, so it is the same in any folder. */
export function noticesFor(bundledFiles: string[]): string {
  const folders = new Set(bundledFiles.flatMap((path) => packageFolder.exec(path)?.[0] ?? []));
  const notices = [...new Set([...folders].map((folder) => noticeOf(folder, bundledFiles)))].sort();
  const heading = "The files in this folder include code from these packages, under these licences.";
  return `${[heading, ...notices].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

function noticeOf(folder: string, bundledFiles: string[]): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim();
  const { name, version, license } = manifestSchema.parse(JSON.parse(read("package.json")));
  const files = readdirSync(folder).filter((file) => licenceFile.test(file));
  const texts =
    files.length > 0
      ? files.sort().map(read)
      : ["The package comes with no licence file.", ...copyrightsIn(folder, bundledFiles)];
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** From the comments of the package's files that are bundled. */
function copyrightsIn(folder: string, bundledFiles: string[]): string[] {
  const lines = bundledFiles
    .filter((path) => path.startsWith(`${folder}/`))
    .flatMap((path) => readFileSync(path, "utf8").match(/(?<=^[ */]+)Copyright .*/gm) ?? []);
  return [...new Set(lines)].sort();
}
