import { expect, test } from "vitest";
import { readFixture, releases } from "./support/fixtures.ts";
import { lostPaths } from "./support/key-paths.ts";
import { tours } from "./support/tours.ts";

test.for(Object.keys(tours))("%s: the released codes, checks and JSON keys are kept", async (tour) => {
  const today = await tours[tour]();
  for (const release of releases) {
    for (const [name, { keys, ...facts }] of Object.entries(readFixture(release, tour))) {
      expect.soft(today[name], `${name}, against ${release}`).toMatchObject(facts);
      expect.soft(lostPaths(keys, today[name].keys), `keys of ${release} lost by ${name}`).toEqual([]);
    }
  }
});
