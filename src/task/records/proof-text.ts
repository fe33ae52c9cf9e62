// The board's page imports this file, so it imports nothing.

export const proofResults = ["fails_without", "passes_either_way", "no_tests", "inconclusive"] as const;

export function summariseProof({
  result,
  reason,
}: {
  result: (typeof proofResults)[number];
  reason?: string;
}): string {
  return {
    fails_without: "The tests fail without the change and pass with it.",
    passes_either_way: "The tests pass with or without the change, so they do not prove it.",
    no_tests: "The change adds or edits no test file, so no test of its own proves it.",
    inconclusive: `Whether the tests prove the change is not known${reason ? `: ${reason}` : ""}.`,
  }[result];
}
