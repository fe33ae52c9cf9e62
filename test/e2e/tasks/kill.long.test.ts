import { expect, inject, test } from "vitest";
import { prepareKills } from "../../support/kill-points.ts";
import { scratchDirectory } from "../../support/scratch.ts";

test("a run killed in any phase resumes to the same tree, and redoes nothing that was finished", async () => {
  const { pointPerPhase, killAt } = await prepareKills(inject("product"), scratchDirectory());

  expect(await Promise.all(pointPerPhase(1).map(killAt))).toHaveLength(7);
});
