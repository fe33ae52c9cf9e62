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
  const groups = new Map<Entry | string, { concern: Concern; others: number }>();
  for (const entry of entries) {
    const { list, test, problem, isShared } = entry;
    if (!problem || (list !== "lost" && list !== "loosened" && list !== "harness")) continue;
    const key = isShared ? problem : entry;
    const group = groups.get(key);
    if (group) group.others++;
    else groups.set(key, { concern: concernOn(list, test, problem), others: 0 });
  }
  return [...groups.values()].map(({ concern, others }) => {
    const more = `So ${others > 1 ? "do" : "does"} ${counted(others, "other test")}`;
    return others > 0 ? { ...concern, message: `${concern.message}. ${more}` } : concern;
  });
}

export function namesOfFiles(files: readonly ChangedFile[]): string {
  const named = files.slice(0, maxNamedFiles).map(({ path }) => path);
  return named.join(", ") + (files.length > named.length ? ` and ${files.length - named.length} more` : "");
}
