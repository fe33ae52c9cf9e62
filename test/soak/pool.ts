// Runs a plan in a pool while jobs die and GitHub fails: npm run soak:pool -- [cuts] [jobs] [seed…]
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildProduct } from "../support/build.ts";
import { runPoolChaos } from "../support/chaos/pool.ts";

const [cuts = 200, jobs = 8, ...given] = process.argv.slice(2).map(Number);

const product = await buildProduct();
try {
  for (const seed of given.length > 0 ? given : [1, 2, 3, 4, 5]) {
    const directory = realpathSync(mkdtempSync(join(tmpdir(), "vibe-pool-")));
    const began = Date.now();
    const { findings, counts } = await runPoolChaos({ product, directory, cuts, jobs, seed });
    const seconds = Math.round((Date.now() - began) / 1000);
    console.log(`Seed ${seed}: ${findings.length} findings after ${seconds} s.`, JSON.stringify(counts));
    if (findings.length === 0) rmSync(directory, { recursive: true });
    else {
      console.error(`${findings.join("\n")}\nThe logs are in ${directory}/logs.`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(product, { recursive: true });
}
