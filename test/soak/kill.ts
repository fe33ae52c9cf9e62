// Kills `vibe run` at seeded points, and checks each resume: npm run soak:kill -- [points] [seed]
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../../src/errors.ts";
import { buildProduct } from "../support/build.ts";
import { prepareKills } from "../support/kill-points.ts";

const [count = 200, seed = 1] = process.argv.slice(2).map(Number);
const atOnce = 3;

const product = await buildProduct();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "vibe-soak-")));
const { points, killAt } = await prepareKills(product, scratch);
const waiting = points(count, seed);
const tally: Record<string, number> = {};

async function work() {
  for (let point = waiting.shift(); point; point = waiting.shift()) {
    const outcome = await killAt(point).catch((error) => {
      console.error(messageOf(error));
      return "FAILED";
    });
    tally[outcome] = (tally[outcome] ?? 0) + 1;
    console.log(`event ${point.seq} + ${point.delayMs} ms: ${outcome}`);
  }
}

await Promise.all(Array.from({ length: atOnce }, work));
console.log(tally);
rmSync(product, { recursive: true });
if (tally.FAILED) {
  console.error(`The failed cases are kept in ${scratch}.`);
  process.exitCode = 1;
} else rmSync(scratch, { recursive: true });
