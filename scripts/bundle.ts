import { copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildResult, build, type Plugin } from "esbuild";
import * as z from "zod";
import { planFileSchema } from "../src/plan/file/schema.ts";
import { noticesFor } from "./notices.ts";
import { writeWithStableNames } from "./stable-names.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const boardRoot = join(root, "src/serve/board");

const entryPoints = {
  vibe: "src/cli/main.ts",
  action: "action/main.ts",
  keeper: "src/process/keeper/main.ts",
  forwarder: "src/process/network/main.ts",
  acp: "src/worker/agents/acp/main.ts",
};

/** Under `DEV=true`, ink would load React's developer tools and its own manifest. Neither is shipped. */
const inkWithoutDevTools: Plugin = {
  name: "ink-without-dev-tools",
  setup(builder) {
    builder.onLoad({ filter: /node_modules\/ink\/build\/(utils|devtools)\.js$/ }, ({ path }) => ({
      contents: path.endsWith("utils.js") ? "export const isDev = () => false;" : "",
    }));
  },
};

/** Each is built alone, so that a change to one program leaves the files of the others as they are. */
async function buildProgram(
  name: string,
  source: string,
  outdir: string,
): Promise<BuildResult<{ metafile: true }>> {
  const result = await build({
    absWorkingDir: root,
    write: false,
    metafile: true,
    entryPoints: { [name]: source },
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    // Each command loads only the chunks that it needs, which keeps start-up short.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // Probot reads its own files at run time, and only `vibe app` needs it.
    external: ["probot"],
    // React chooses its build by this.
    define: name === "vibe" ? { "process.env.NODE_ENV": '"production"' } : {},
    plugins: [inkWithoutDevTools],
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
    },
    logLevel: "warning",
  });
  writeWithStableNames(name, result, outdir);
  return result;
}

export async function bundle(outdir: string): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir, { recursive: true });
  const programs = await Promise.all(
    Object.entries(entryPoints).map(([name, source]) => buildProgram(name, source, outdir)),
  );
  const board = await build({
    absWorkingDir: boardRoot,
    metafile: true,
    entryPoints: [
      { in: "main.tsx", out: "board" },
      { in: "board.css", out: "board" },
      { in: "index.html", out: "index" },
    ],
    outdir: resolve(outdir, "board"),
    loader: { ".html": "copy" },
    bundle: true,
    format: "esm",
    logLevel: "warning",
  });
  copyFileSync(join(root, "action/launch.sh"), join(outdir, "launch.sh"));
  cpSync(join(root, "src/evidence/runners/hooks"), join(outdir, "hooks"), { recursive: true });
  const bundledFiles = [
    ...programs.flatMap(({ metafile }) => Object.keys(metafile.inputs)).map((path) => resolve(root, path)),
    ...Object.keys(board.metafile.inputs).map((path) => resolve(boardRoot, path)),
  ];
  writeFileSync(join(outdir, "NOTICES.txt"), noticesFor(bundledFiles));
  const schema = z.toJSONSchema(planFileSchema, { io: "input", target: "draft-7" });
  writeFileSync(join(outdir, "dispatch.schema.json"), `${JSON.stringify(schema, null, 2)}\n`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(process.argv[2] ?? `${root}dist`);
