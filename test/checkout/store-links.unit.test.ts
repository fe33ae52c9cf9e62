import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { linkStore } from "../../src/checkout/store-links.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

const day = (name: string) => `/store/artifacts/acme/widgets/${name}`;

function repository(files = {}) {
  const root = scratchDirectory();
  writeFiles(root, { ".git/info/exclude": "mine", ...files });
  const link = (name: string) => linkStore({ root, gitDirectory: join(root, ".git") }, day(name));
  return { root, link, read: (path: string) => readFileSync(join(root, path), "utf8") };
}

test("a later day replaces the links, and the repository's own folder stays", () => {
  const { root, link, read } = repository({ ".vibecrafted/plans/own.md": "Own" });
  link("2026_0101");
  link("2026_0102");
  expect(readlinkSync(join(root, ".vibecrafted/reports"))).toBe(`${day("2026_0102")}/reports`);
  expect([read(".vibecrafted/plans/own.md"), read(".git/info/exclude")]).toEqual([
    "Own",
    "mine\n/.vibecrafted/reports\n",
  ]);
});

test("the user's own link stays, and nothing is made through one", () => {
  const [own, through, outside] = [repository(), repository(), scratchDirectory()];
  mkdirSync(join(own.root, ".vibecrafted"));
  symlinkSync(outside, join(own.root, ".vibecrafted/plans"));
  symlinkSync(outside, join(through.root, ".vibecrafted"));
  for (const { link } of [own, through]) link("2026_0101");
  expect([readlinkSync(join(own.root, ".vibecrafted/plans")), readdirSync(outside)]).toEqual([outside, []]);
});
