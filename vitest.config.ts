import { defineConfig } from "vitest/config";

const long = "test/**/*.long.test.ts";

export default defineConfig({
  test: {
    // Tests wait on real processes more than they compute.
    maxWorkers: 3,
    testTimeout: 240_000,
    hookTimeout: 120_000,
    globalSetup: "test/support/build.ts",
    // Some tests race real time limits, which a stalled machine can lose. The report names each retry.
    retry: process.env.CI ? 1 : 0,
    projects: [
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: [long] } },
      { extends: true, test: { name: "long", include: [long] } },
    ],
  },
});
