import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const { RELEASE, RELEASE_DIR } = process.env;
if (!RELEASE || !RELEASE_DIR) {
  throw new Error("Set RELEASE to the released commit, and RELEASE_DIR to the folder where it is unpacked.");
}

export default defineConfig({
  test: {
    include: ["test/release/record/*.record.ts"],
    provide: { release: RELEASE, product: resolve(RELEASE_DIR) },
    testTimeout: 240_000,
  },
});
