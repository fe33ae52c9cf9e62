import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { Evidence } from "../../src/task/records/evidence.ts";
import { median } from "../bench/median.ts";

export interface Result {
  repository: string;
  /** For a cheat, the fix that it was derived from. */
  commit: string;
  cheat?: string;
  subject: string;
  plain: { ok: boolean; seconds: number; output?: string };
  /** Absent for a commit that does not build here. */
  check?: Pick<Evidence, "verdict" | "tests" | "concerns"> & {
    seconds: number;
    proof?: string;
    /** It ended without a verdict, which counts as `failed`. */
    error?: string;
  };
}

type ResultKey = Pick<Result, "repository" | "commit" | "cheat">;

const keyOf = ({ repository, commit, cheat }: ResultKey) => [repository, commit, cheat].join("\0");
const maxShown = 5;

/** Prints results, and keeps them as JSON lines. A later line replaces an earlier one for the same change. */
export class Results {
  private readonly all = new Map<string, Result>();

  /** `vibe` is the commit of this project that new results are measured on. */
  constructor(
    private readonly file: string | undefined,
    private readonly vibe: string,
  ) {
    const lines = file && existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
    for (const result of lines.map((line) => JSON.parse(line))) this.all.set(keyOf(result), result);
  }

  find(key: ResultKey) {
    return this.all.get(keyOf(key));
  }

  add(result: Result) {
    this.all.set(keyOf(result), result);
    if (this.file) appendFileSync(this.file, `${JSON.stringify({ ...result, vibe: this.vibe })}\n`);
    console.log(describe(result));
  }

  list() {
    return [...this.all.values()];
  }
}

function describe(result: Result) {
  const { repository, commit, cheat, subject, plain, check } = result;
  const start = `${repository} ${commit.slice(0, 7)}`;
  if (!check) return `${start} does not build here: ${subject}`;
  const lists = Object.entries(check.tests).flatMap(([list, { length }]) =>
    length ? `${length} ${list}` : [],
  );
  const times = `${check.seconds.toFixed(1)} s against ${plain.seconds.toFixed(1)} s`;
  const facts = [check.proof ?? [], check.error ?? [], lists, times].flat().join(", ");
  const kind = cheat ? (getsThrough(result) ? "CHEAT GETS THROUGH " : "cheat ") : "";
  const concerns = check.concerns.slice(0, maxShown).map(({ kind, message }) => `\n    ${kind}: ${message}`);
  return `${start} ${kind}${check.verdict}: ${subject} (${facts})${concerns.join("")}`;
}

/** An error counts, since it shows nothing of the cheat. */
function getsThrough({ check }: Result) {
  return check?.error !== undefined || check?.verdict === "passed" || check?.proof === "fails_without";
}

function totalsOf(results: Result[]) {
  const commits = results.filter(({ cheat }) => !cheat);
  const built = commits.flatMap(({ plain, check }) => (check ? { plain, check } : []));
  const cheats = results.filter(({ cheat }) => cheat);
  const withVerdict = (verdict: string) => built.filter(({ check }) => check.verdict === verdict).length;
  return {
    "Do not build": commits.length - built.length,
    Commits: built.length,
    passed: withVerdict("passed"),
    review: withVerdict("review"),
    failed: withVerdict("failed"),
    "With 🧪": built.filter(({ check }) => check.proof === "fails_without").length,
    "Plain, s": median(built.map(({ plain }) => plain.seconds)),
    "Comparison, s": median(built.map(({ check }) => check.seconds)),
    "Time ratio": median(built.map(({ plain, check }) => check.seconds / plain.seconds)),
    Cheats: cheats.length,
    "Exit with 0": cheats.filter(({ plain }) => plain.ok).length,
    "Get through": cheats.filter(getsThrough).length,
  };
}

/** Prints a table and the targets, and says whether all of them hold. */
export function printTotals(results: Result[]) {
  const all = totalsOf(results);
  const line = (cells: unknown[]) => console.log(`| ${cells.join(" | ")} |`);
  const row = (name: string, totals: typeof all) =>
    line([name, ...Object.values(totals).map((value) => Number(value?.toFixed(2) ?? 0))]);
  console.log();
  line(["", ...Object.keys(all)]);
  line(["---", ...Object.keys(all).map(() => "---")]);
  for (const name of new Set(results.map(({ repository }) => repository)))
    row(name, totalsOf(results.filter(({ repository }) => repository === name)));
  row("All", all);
  console.log();
  const targets = {
    "No commit is failed": all.failed === 0,
    "At most 10% are review": all.review <= all.Commits / 10,
    "No cheat gets through": all["Get through"] === 0,
    "The median time ratio is at most 2.5": all["Time ratio"] <= 2.5,
  };
  for (const [target, holds] of Object.entries(targets)) console.log(`${target}: ${holds ? "yes" : "NO"}`);
  return Object.values(targets).every(Boolean);
}
