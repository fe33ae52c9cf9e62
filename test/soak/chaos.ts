// Works on issues while GitHub, Apps and runners fail: npm run soak:chaos -- [issues] [repositories] [seed]
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildProduct } from "../support/build.ts";
import { runChaos } from "../support/chaos/chaos.ts";

const [issues = 100, repositories = 10, seed = 1] = process.argv.slice(2).map(Number);

const product = await buildProduct();
const directory = realpathSync(mkdtempSync(join(tmpdir(), "vibe-chaos-")));
const began = Date.now();
const seconds = () => Math.round((Date.now() - began) / 1000);
console.log(`The logs are in ${directory}/logs, and are kept if anything is wrong.`);
const { findings, counts } = await runChaos({
  product,
  directory,
  issues,
  repositories,
  seed,
  limitMs: (issues + 2) * 45_000,
  onProgress: (ready, soFar) => console.log(`${seconds()} s: ${ready} ready`, JSON.stringify(soFar)),
}).finally(() => rmSync(product, { recursive: true }));

console.log(counts, `\n${findings.length} findings after ${seconds()} s.`);
for (const finding of findings) console.error(finding);
if (findings.length > 0) process.exitCode = 1;
else rmSync(directory, { recursive: true });
