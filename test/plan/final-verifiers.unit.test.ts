import { expect, test } from "vitest";
import { finalVerifiers } from "../../src/plan/run/compile-plan.ts";

const cut = (id: string, mode: string, ...dependsOn: string[]) => ({
  id,
  mode,
  dependsOn,
  verifiers: [{ run: id, expect: {} }],
});

test.each([
  ["nothing follows it", [], false],
  ["a WRITE cut builds on it", [cut("b", "write", "a")], true],
  ["only a review follows it", [cut("r", "read", "a")], false],
  ["a WRITE cut follows its review", [cut("r", "read", "a"), cut("b", "write", "r")], true],
])("whether a cut's red verifier only warns, where %s", (_, later, advisory) => {
  expect(finalVerifiers([cut("a", "write"), ...later])[0]).toMatchObject({ run: "a", advisory });
});
