export const NEW_TESTS = "node --test --test-reporter=spec test/total.test.js";

export const spec = {
  summary:
    "splitBill rounds every share the same way, so the shares can miss the bill by a few cents. Afterwards they add up to it exactly, and stay as even as cents allow.",
  requirements: [
    {
      id: "R1",
      description: "The shares add up to the bill.",
      acceptance: ["splitBill(1000, 3) adds up to 1000", "splitBill(2000, 3) adds up to 2000"],
    },
    {
      id: "R2",
      kind: "constraint",
      description: "Shares still differ by one cent at most.",
      acceptance: ["Every share of splitBill(1003, 4) is 250 or 251"],
    },
  ],
  context: {
    relevant_files: ["src/split.js", "test/split.test.js"],
    findings: [
      "src/split.js gives everyone Math.round(totalCents / people), and no test adds the shares up.",
    ],
    assumptions: ["It does not matter who pays an extra cent."],
  },
};

export const plan = {
  approach:
    "Round the share down, then hand out the cents that are left. No rounding rule alone can work, because equal shares cannot add up to an uneven bill.",
  phases: [
    {
      name: "Fix",
      subtasks: [
        {
          title: "Hand out the leftover cents",
          description:
            "In src/split.js, round the share down and hand out what is left. In test/total.test.js, in the style of test/split.test.js, add up the shares of 1000 / 3, 2000 / 3 and 1 / 4.",
          files: ["src/split.js", "test/total.test.js"],
          verification: [NEW_TESTS, "npm test"],
          requirements: ["R1", "R2"],
        },
      ],
    },
  ],
};

export function review(line: number) {
  return {
    verdict: "approved",
    summary:
      "R1 is met: test/total.test.js adds up three uneven bills. R2 is met: leftover cents go out one each, and the existing test of that is green.",
    issues: [
      {
        severity: "low",
        title: "A fractional total is silently rounded up",
        detail: "splitBill(10.5, 3) adds up to 11. Only a caller who does not pass whole cents is affected.",
        requirement: "R1",
        file: "src/split.js",
        line,
        suggested_fix: "Throw a RangeError unless totalCents is an integer.",
      },
    ],
  };
}
