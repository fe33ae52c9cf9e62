// Prints the rows of each *.bench.ts beside this file, or of those named: npm run bench [-- name…]
import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { buildProduct } from "../support/build.ts";

/** A file exports `rows({product, directory})`, which resolves to these and stops what it has started. */
export interface Row {
  name: string;
  measure: number;
  unit: string;
  /** The same work without Vibe, in the same unit. */
  baseline?: number;
  /** A row without a target only informs. */
  target?: { under: number } | { atMost: number } | { ratioAtMost: number };
}

const shown = (value: number) => String(Number(value.toFixed(2)));

function judge({ measure, unit, baseline = Number.NaN, target }: Row): [string, boolean] | undefined {
  if (!target) return undefined;
  if ("under" in target) return [`< ${target.under} ${unit}`, measure < target.under];
  if ("atMost" in target) return [`≤ ${target.atMost} ${unit}`, measure <= target.atMost];
  return [`≤ ${target.ratioAtMost}×`, measure / baseline <= target.ratioAtMost];
}

function print(row: Row) {
  const { name, measure, unit, baseline } = row;
  const [target = "", holds] = judge(row) ?? [];
  const compared = baseline ? [`${shown(baseline)} ${unit}`, `${shown(measure / baseline)}×`] : ["", ""];
  const verdict = target && (holds ? "yes" : "NO");
  console.log(`| ${[name, `${shown(measure)} ${unit}`, ...compared, target, verdict].join(" | ")} |`);
  if (holds === false) process.exitCode = 1;
}

const known = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(", ")}. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

const product = await buildProduct();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "vibe-bench-")));
try {
  console.log(`Node ${process.version}, ${availableParallelism()} cores, load ${shown(loadavg()[0])}\n`);
  console.log("| | Measure | Baseline | Ratio | Target | Holds |\n|---|---|---|---|---|---|");
  for (const name of asked.length > 0 ? asked : known) {
    const { rows } = await import(`./${name}.bench.ts`);
    for (const row of await rows({ product, directory: mkdtempSync(join(scratch, `${name}-`)) })) print(row);
  }
} finally {
  for (const path of [product, scratch]) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}
