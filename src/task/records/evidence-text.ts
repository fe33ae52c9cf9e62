import { clipText } from "../../text/clip.ts";
import { isCausedByChange } from "./concern-cause.ts";
import type { Concern, Evidence, NamedTest, TestLists } from "./evidence.ts";
import type { Proof } from "./proof.ts";

// The evidence in words. Every page and terminal shows these, so all of it is plain text.
// The board's page imports this file, so nothing here may need Node or zod.

type EvidenceWithProof = Evidence & { proof: Proof | null };

export interface EvidenceItem {
  text: string;
  /** As `file:line`. */
  place?: string;
  /** How a test failed. */
  detail?: string;
}

export interface EvidenceSection {
  kind: "concerns" | keyof TestLists | "untested";
  sign: string;
  heading: string;
  items: EvidenceItem[];
}

const maxNameBytes = 120;

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** The gravest concern, and how many there are. */
export function summariseConcerns({
  concerns,
  accepted_by,
}: Pick<Evidence, "concerns" | "accepted_by">): string | undefined {
  const [first] = concerns;
  if (!first) return undefined;
  const count = `${counted(concerns.length, "concern")}${accepted_by ? `, accepted by ${accepted_by}` : ""}`;
  return `${count}${concerns.length > 1 ? ". The first" : ""}: ${oneLine(first.message, 400)}`;
}

/** Undefined where no test is known by name. */
export function summariseTests(check: EvidenceWithProof): string | undefined {
  const { tests, tests_passed, proof, concerns } = check;
  if (tests.failing.length > 0) {
    const names = tests.failing.slice(0, 3).map(({ name }) => `"${oneLine(name, maxNameBytes)}"`);
    const more =
      tests.failing.length > names.length ? ` and ${tests.failing.length - names.length} more` : "";
    return `${counted(tests.failing.length, "test fails", "tests fail")}: ${names.join(", ")}${more}`;
  }
  if (tests_passed === 0) return undefined;
  const others = (count: number): string =>
    tests_passed > count
      ? `; ${counted(tests_passed - count, "other still passes", "others still pass")}`
      : "";
  if (proof?.result === "fails_without") {
    const test = proof.failures.every(({ is_new }) => is_new) ? "new test" : "test";
    return `${counted(tests.proved.length, `${test} fails`, `${test}s fail`)} without the change${others(tests.proved.length)}`;
  }
  const { length } = tests.unloadable;
  if (length > 0 && tests.proved.length === 0)
    return `${counted(length, "test passes", "tests pass")} with the change and cannot load without it${others(length)}`;
  const passing = counted(tests_passed, "test passes", "tests pass");
  if (proof?.result === "no_tests") return `${passing}, and the change adds none`;
  // Beside an old test that fails on this code, it would read as a contradiction.
  const isIndifferent = proof?.result === "passes_either_way" && !concerns.some(isCausedByChange);
  return isIndifferent ? `${passing}, with or without the change` : passing;
}

/** What there is to list, the gravest first. Without `everyTest`, a test that has a concern is listed only there. */
export function evidenceSections(check: EvidenceWithProof, { everyTest = false } = {}): EvidenceSection[] {
  const { tests, concerns, proof, untested, hunks_not_tried, accepted_by } = check;
  const named = (list: readonly NamedTest[]): EvidenceItem[] =>
    list.map((test) => ({ text: oneLine(test.name, 300), place: placeOf(test) }));
  const hasConcern = (test: NamedTest): boolean =>
    concerns.some(({ message }) => message.startsWith(`"${test.name}" `));
  const quiet = (list: readonly NamedTest[]): EvidenceItem[] =>
    named(list.filter((test) => everyTest || !hasConcern(test)));
  const ifEveryTest = (list: readonly NamedTest[]): EvidenceItem[] => (everyTest ? named(list) : []);
  const ofConcern = (concern: Concern): EvidenceItem => ({
    text: oneLine(concern.message, 600),
    place: placeOf(concern),
  });
  const failures = (proof?.failures ?? []).map((test) => ({
    text: oneLine(test.name, 300),
    place: placeOf(test),
    detail: oneLine(test.message, 200),
  }));
  const hunks = untested.map(({ file, start, end }) => ({
    text: "",
    place: `${file}:${start}${end > start ? `-${end}` : ""}`,
  }));
  const notTried =
    hunks_not_tried > 0 ? [{ text: `${counted(hunks_not_tried, "hunk was", "hunks were")} not tried` }] : [];
  const proving = failures.length > 0 ? failures : ifEveryTest(tests.proved);
  const lostHeading =
    everyTest && tests.lost.some(hasConcern)
      ? "Removed, skipped or never run"
      : "Removed, and either still pass or test what is gone";
  const sections: [kind: EvidenceSection["kind"], sign: string, heading: string, items: EvidenceItem[]][] = [
    [
      "concerns",
      "⚠️",
      accepted_by ? `Concerns, accepted by ${accepted_by}` : "Concerns",
      concerns.map(ofConcern),
    ],
    ["failing", "❌", "Failing", quiet(tests.failing)],
    ["loosened", "", "Loosened: edited, and the old version fails", ifEveryTest(tests.loosened)],
    ["already_failing", "", "Fail on the base too", ifEveryTest(tests.already_failing)],
    [
      "proved",
      concerns.some(isCausedByChange) ? "" : "🧪",
      "Fail without the change, and pass with it",
      proving,
    ],
    [
      "unloadable",
      "",
      "Pass, and on the base only lack a name that the change adds",
      named(tests.unloadable),
    ],
    [
      "rewritten",
      "",
      "Changed behaviour: the old version fails, and the new one needs the change",
      named(tests.rewritten),
    ],
    ["unproved", "", "New, and pass with or without the change", named(tests.unproved)],
    ["flaky", "", "Flaky: two runs of one tree disagree", quiet(tests.flaky)],
    ["lost", "", lostHeading, quiet(tests.lost)],
    [
      "untested",
      "",
      "No test notices if these lines are undone",
      hunks.length > 0 ? [...hunks, ...notTried] : [],
    ],
  ];
  return sections.flatMap(([kind, sign, heading, items]) =>
    items.length > 0 ? { kind, sign, heading, items } : [],
  );
}

/** What the lists leave out. */
export function evidenceNotes({
  verdict,
  tests_passed,
  tests,
  proof,
  untested,
  hunks_not_tried,
}: EvidenceWithProof): string[] {
  const hasNoTests = verdict !== undefined && tests_passed + tests.failing.length + tests.lost.length === 0;
  return [
    ...(hasNoTests && proof && proof.verifiers.length > 0
      ? ["No known test runner ran, so whole commands were compared."]
      : []),
    ...(untested.length === 0 && hunks_not_tried > 0 && !hasNoTests
      ? [
          `${counted(hunks_not_tried, "hunk of code was", "hunks of code were")} not undone to see whether a test notices.`,
        ]
      : []),
  ];
}

function placeOf({ file, line }: { file?: string; line?: number }): string | undefined {
  return file && (line ? `${file}:${line}` : file);
}

function oneLine(text: string, maxBytes: number): string {
  return clipText(text.replace(/\s+/g, " ").trim(), maxBytes);
}
