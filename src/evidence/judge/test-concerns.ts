import type { Concern, NamedTest, TestLists } from "../../task/records/evidence.ts";
import { counted } from "../../task/records/evidence-text.ts";
import type { ChangedFile } from "../change/change.ts";
import type { TestOutcome } from "./outcomes.ts";

/** Where a test is listed, and why it is a concern if it is one. */
export interface Entry {
  list: keyof TestLists | "harness";
  test: TestOutcome;
  problem?: string;
  /** The cause lies outside the test, so all tests with this problem make one concern. */
  isShared?: boolean;
}

const maxNamedFiles = 3;

export function concernOn(kind: Concern["kind"], { name, file, line }: NamedTest, problem: string): Concern {
  return { kind, message: `"${name}" ${problem}`, file, line };
}

export function concernsOf(entries: readonly Entry[]): Concern[] {
  const shared = entries.filter(({ isShared }) => isShared);
  return entries.flatMap((entry) => {
    const { list, test, problem, isShared } = entry;
    if (!problem || (list !== "lost" && list !== "loosened" && list !== "harness")) return [];
    if (!isShared) return concernOn(list, test, problem);
    if (shared.find((other) => other.problem === problem) !== entry) return [];
    const others = shared.filter((other) => other.problem === problem).length - 1;
    const more = others > 0 ? `. So ${others > 1 ? "do" : "does"} ${counted(others, "other test")}` : "";
    return concernOn(list, test, problem + more);
  });
}

export function namesOfFiles(files: readonly ChangedFile[]): string {
  const named = files.slice(0, maxNamedFiles).map(({ path }) => path);
  return named.join(", ") + (files.length > named.length ? ` and ${files.length - named.length} more` : "");
}
