import { expect, inject, test } from "vitest";
import { runChaos } from "../../support/chaos/chaos.ts";
import { scratchDirectory } from "../../support/scratch.ts";

test("each issue gets one pull request, though calls fail, webhooks stray, and Apps and runners die", async () => {
  const { findings, counts } = await runChaos({
    product: inject("product"),
    directory: scratchDirectory(),
    issues: 3,
    repositories: 2,
    seed: 1,
    limitMs: 200_000,
  });

  expect(findings).toEqual([]);
  expect(Object.keys(counts)).toEqual(expect.arrayContaining(["faults", "apps killed", "jobs killed"]));
}, 240_000);
