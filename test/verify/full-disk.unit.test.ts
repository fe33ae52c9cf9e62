import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { expect, onTestFinished, test, vi } from "vitest";
import { DiskComplaints } from "../../src/verify/full-disk.ts";

const roomy = { bavail: 1e6, bsize: 4096, files: 1e6, ffree: 1e5 };

test.each([
  [["ENOSPC: write"], { bavail: 0 }, true],
  [["cc: No space le", "ft on device\n", "Error 1\n".repeat(9)], { bavail: 10 }, true],
  [["database or disk is full"], { ffree: 0 }, true],
  [["not ok: handles ENOSPC"], {}, false],
  [["not ok: handles ENOSPC"], { files: 0, ffree: 0 }, false],
  [["expected 1 to be 2"], { bavail: 0 }, false],
])("the output %j, on a disk with %j, is a full disk: %s", (chunks, disk, isFull) => {
  const statfs = vi.spyOn(fs, "statfsSync").mockReturnValue({ ...roomy, ...disk } as never);
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
  const complaints = new DiskComplaints();
  for (const chunk of chunks) complaints.write(chunk);

  expect(complaints.fullAmong(["no such folder", "."])).toBe(isFull ? "." : undefined);
});
