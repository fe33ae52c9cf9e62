import { defineConfig } from "vitest/config";

const unit = "test/**/*.unit.test.ts";
const long = "test/**/*.long.test.ts";
const globalSetup = "test/support/build.ts";

export default defineConfig({
  test: {
    // Tests wait on real processes more than they compute.
    maxWorkers: 3,
    testTimeout: 240_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "unit", include: [unit], isolate: false } },
      {
        extends: true,
        test: { name: "quick", include: ["test/**/*.test.ts"], exclude: [unit, long], globalSetup },
      },
      { extends: true, test: { name: "long", include: [long], globalSetup } },
    ],
  },
});
