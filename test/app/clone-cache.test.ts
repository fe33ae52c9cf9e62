import { mkdirSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CloneCache } from "../../src/app/runners/clone-cache.ts";
import { scratchDirectory } from "../support/scratch.ts";

function age(path: string, days: number) {
  const then = new Date(Date.now() - days * 86_400_000);
  mkdirSync(path, { recursive: true });
  utimesSync(path, then, then);
}

test("the twenty clones that were used last are kept", async () => {
  const directory = scratchDirectory();
  const names = Array.from({ length: 22 }, (_, id) => `${id}.git`);
  for (const [rank, name] of names.entries()) age(join(directory, name), rank / 2);

  await new CloneCache(directory).prune();

  expect(readdirSync(directory).sort()).toEqual(names.slice(0, 20).sort());
});

test("an old clone is removed, but not while it is in use", async () => {
  const directory = scratchDirectory();
  const cache = new CloneCache(directory);
  age(join(directory, "1.git"), 15);
  const left = () => cache.prune().then(() => readdirSync(directory));

  expect(await cache.borrow(2, async (path) => age(path, 15), left)).toEqual(["2.git"]);
  expect(await left()).toEqual([]);
});
