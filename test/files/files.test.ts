import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readText } from "../../src/files/files.ts";
import { ensureIgnoreFile } from "../../src/task/ignore-file.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";
import { storeScript } from "../task/child.ts";

/** Tries both ways of writing to a file, in a process that `prelude` has restricted. */
function failedWrites(directory: string, prelude: string) {
  const script = storeScript(`
    import { appendText, writeAtomically } from "./files/files.ts";
    // Permissions do not bind root.
    if (process.argv[2] === "unprivileged" && process.getuid() === 0) process.setuid(65534);
    for (const write of [writeAtomically, appendText]) {
      try { write("file", "x".repeat(100000)); } catch (error) { console.log(error.message.split("\\n")[0]); }
    }`);
  return spawnSync("sh", ["-c", prelude, process.execPath, script], { cwd: directory, encoding: "utf8" })
    .stdout;
}

test("a write that runs out of room halfway damages nothing", () => {
  const directory = scratchDirectory();
  writeFiles(directory, { file: "old" });
  expect(failedWrites(directory, 'ulimit -f 1; exec "$0" "$1"')).toBe(
    "Cannot write file: it would pass the limit on a file's size.\n".repeat(2),
  );
  expect(readdirSync(directory)).toEqual(["file"]);
  expect(readText(join(directory, "file"))).toBe("old");
});

test("a read-only folder is a clear error", () => {
  const directory = scratchDirectory();
  chmodSync(directory, 0o555);
  expect(failedWrites(directory, 'exec "$0" "$1" unprivileged')).toBe(
    "Cannot write file: permission is denied.\n".repeat(2),
  );
});

test("the ignore file is completed once, and keeps the user's lines", () => {
  const project = scratchDirectory();
  writeFiles(project, { ".vibe/.gitignore": "worktrees/\r\nmine" });
  expect([ensureIgnoreFile(project), ensureIgnoreFile(project)]).toEqual([true, false]);
  expect(readText(join(project, ".vibe/.gitignore"))).toBe(
    "worktrees/\r\nmine\ntool-output/\nserver.token\ntasks/index.json\n.index.lock\nrun.lock\nrun.owner\ncancel.request\n.*.tmp\n",
  );
});
