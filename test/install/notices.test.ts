import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { projectRoot } from "../support/build.ts";

test("the bundle carries the licences of the programs' and the board's libraries, and no path", () => {
  const notices = readFileSync(join(inject("product"), "dist/NOTICES.txt"), "utf8");
  for (const name of ["preact", "zod", "@octokit/rest", "ink", "react"])
    expect(notices).toContain(`=\n${name} `);
  expect(notices).toContain(readFileSync(join(projectRoot, "node_modules/preact/LICENSE"), "utf8").trim());
  expect(notices).toMatch(/\nyoga-layout [^=]*Copyright \(c\) Meta/);
  expect(notices).not.toContain("=\nprobot ");
  expect(notices).not.toContain(projectRoot);
});
