// Compares real commits with their parents, and tries cheats on the real fixes. See docs/replay.md.
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { InvalidArgumentError, program } from "commander";
import { buildProduct, projectRoot } from "../support/build.ts";
import { replay } from "./replay.ts";
import { printTotals, Results } from "./results.ts";
import { Workspace } from "./workspace.ts";

const repeatable = (value: string, earlier: string[]) => [...earlier, value];
const commaList = (value: string) => value.split(",").filter(Boolean);
/** `npm run` starts in the project's root, and not where it was typed. */
const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);

function count(value: string) {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Give a whole number.");
  return Number(value);
}

function commitIn(clone: string, revision: string) {
  try {
    const args = ["-C", clone, "rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`];
    return execFileSync("git", args, { encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return program.error(`${clone} is not a git clone that has the commit ${revision}.`, { exitCode: 2 });
  }
}

program
  .name("npm run replay --")
  .argument("[clone...]", "git clones, which are only read. With none, prints the totals of --out")
  .option("--setup <command>", "a setup command; can be repeated", repeatable, [])
  .option(
    "--verify <command>",
    "a test command; can be repeated. With none, they are detected",
    repeatable,
    [],
  )
  .option("--head <ref>", "the newest commit", "HEAD")
  .option("--commits <count>", "how many first-parent commits to compare", count, 25)
  .option("--fixes <count>", "how many of the newest fixes to derive cheats from", count, 3)
  .option("--out <file>", "JSON lines to add to. What they already hold is not run again", fromCaller)
  .option("--only <ids>", "run just these commits again, with their cheats", commaList, [])
  .option("--only-cheats <names>", "run just these cheats again", commaList, [])
  .parse();
const { out, ...options } = program.opts();
if (program.args.length === 0 && !out) program.help({ error: true });
const clones = program.args.map(fromCaller).map((clone) => ({ clone, head: commitIn(clone, options.head) }));

const describe = ["-C", projectRoot, "describe", "--always", "--dirty", "--exclude=*"];
const results = new Results(out, execFileSync("git", describe, { encoding: "utf8" }).trim());
const interruption = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interruption.abort());

const product = await buildProduct();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "vibe-replay-")));
try {
  for (const { clone, head } of clones) {
    const workspace = new Workspace(
      clone,
      mkdtempSync(join(scratch, "clone-")),
      product,
      interruption.signal,
    );
    await replay(basename(clone), workspace, { ...options, head }, results);
  }
} catch (error) {
  if (!interruption.signal.aborted) throw error;
} finally {
  for (const path of [product, scratch]) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}
process.exitCode = interruption.signal.aborted ? 130 : printTotals(results.list()) ? 0 : 1;
