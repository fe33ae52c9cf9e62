import { expect, test } from "vitest";
import { givesWayTo } from "../../src/run/flag-limits.ts";

test.each([
  [25, 25, true, false],
  [undefined, undefined, true, false],
  [25, undefined, true, false],
  [25, 50, false, false],
  [1, 1, false, false],
  [25, 50, true, true],
  [undefined, 5, true, true],
  [25, 1, false, true],
])("--max-cost 2, with the config going from %s to %s, and spent: %s", (configured, now, isSpent, yields) => {
  expect(givesWayTo({ key: "max_cost_usd", value: 2, isSpent, configured }, now)).toBe(yields);
});
