import { expect, test } from "vitest";
import { detectInCommit } from "../../../src/evidence/detect/detect.ts";
import { sandboxedProject } from "../../checkout/sandboxed-project.ts";
import { manifest } from "./projects.ts";

test("commands are read from the commit, in files with a BOM and CRLF too", async () => {
  const { project, base, commit } = await sandboxedProject({
    "package.json": `\uFEFF${manifest()}`,
    ".github/workflows/ci.yml":
      "\uFEFFon: push\r\njobs:\r\n  a:\r\n    steps:\r\n      - run: |\r\n          npm test -- -a\r\n",
  });
  commit({ "package.json": "{,", ".github/workflows/ci.yml": "" });
  expect((await detectInCommit(project, await project.commitOf("HEAD"))).verify).toEqual([]);
  expect(await detectInCommit(project, base.commit)).toEqual({
    setup: ["npm install --no-package-lock"],
    verify: ["npm test -- -a"],
    source: ".github/workflows/ci.yml",
    linters: [],
    runsTests: true,
    reports: [],
  });
});
