import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { BuildResult, Metafile } from "esbuild";

/** A chunk is named after its entry point or, if it is shared, after the first source file in it. */
function chunkName(program: string, { entryPoint, inputs }: Metafile["outputs"][string]): string {
  const sources = Object.keys(inputs).map((path) => path.replace(/^.*node_modules\//, "vendor/"));
  const source =
    entryPoint?.replace(/^.*node_modules\//, "vendor/") ?? `shared/${sources.sort()[0] ?? "runtime"}`;
  const words = source.replace(/\.\w+$/, "").split(/\W+/);
  return `${[program, ...words.filter((word) => word !== "src")].join("-")}.mjs`;
}

/**
 * esbuild puts a hash of the content in each chunk's name, so one edit would rename a chunk and all that
 * import it, and git would store each anew.
 */
export function writeWithStableNames(
  program: string,
  { metafile, outputFiles }: BuildResult<{ metafile: true; write: false }>,
  outdir: string,
): void {
  const names = new Map(
    Object.entries(metafile.outputs)
      .filter(([path]) => basename(path) !== `${program}.mjs`)
      .map(([path, output]) => [basename(path), chunkName(program, output)]),
  );
  const renamed = (name: string): string => names.get(name) ?? name;
  for (const { path, text } of outputFiles) {
    // `wx` fails the build if two chunks get one name.
    writeFileSync(
      join(outdir, renamed(basename(path))),
      text.replace(/(?<="\.\/)[\w.-]+\.mjs(?=")/g, renamed),
      { flag: "wx" },
    );
  }
}
