import * as z from "zod";

/** The keys of a `package.json` that configure a test runner. */
export const runnerKeys = ["jest", "mocha", "ava", "tap", "vitest", "jasmine", "c8", "nyc", "wireit"];

const manifestSchema = z.looseObject({ scripts: z.record(z.string(), z.string()).catch({}) });
export type PackageManifest = z.infer<typeof manifestSchema>;

export function parseManifest(text: string): PackageManifest {
  try {
    return manifestSchema.parse(JSON.parse(text.replace(/^\uFEFF/, "")));
  } catch {
    // A missing or malformed manifest has no script that could run.
    return { scripts: {} };
  }
}

/** The files that a package offers to its users, relative to its folder. */
export function entryPoints({ main, module, bin, exports }: PackageManifest): string[] {
  const strings = (value: unknown): string[] => {
    if (typeof value === "string") return [value];
    return typeof value === "object" && value !== null ? Object.values(value).flatMap(strings) : [];
  };
  return strings([main, module, bin, exports]);
}
