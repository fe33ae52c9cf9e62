import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import * as z from "zod";
import { numberNamesakes } from "../repeats.ts";
import { type TestResult, testResultSchema } from "../runner.ts";

const reportedTestSchema = testResultSchema.omit({ name: true }).extend({
  type: z.literal("test"),
  /** Empty for a result of the file as a whole. */
  titles: z.array(z.string()),
  group: z.string().optional(),
});
type ReportedTest = z.infer<typeof reportedTestSchema>;

/** What `hooks/javascript/report.cjs` writes. */
const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("start"), runner: z.string(), file: z.string().optional() }),
  reportedTestSchema,
  z.object({ type: z.literal("withdraw"), group: z.string() }),
  z.object({ type: z.literal("uncaught"), message: z.string() }),
  z.object({ type: z.literal("end") }),
]);

function parseEvent(line: string): z.infer<typeof eventSchema> | undefined {
  try {
    return eventSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function testsIn(report: string): Omit<ReportedTest, "type">[] {
  const groups = new Map<string | number, ReportedTest[]>();
  let unfinished: { runner: string; file?: string } | undefined;
  let cause = "Look for process.exit(), a crash or a test that never ends.";
  for (const [index, line] of report.split("\n").entries()) {
    const event = parseEvent(line);
    if (event?.type === "start") unfinished = event;
    if (event?.type === "end") unfinished = undefined;
    if (event?.type === "uncaught") cause = event.message;
    if (event?.type === "withdraw") groups.delete(event.group);
    if (event?.type !== "test") continue;
    const key = event.group ?? index;
    if (!groups.get(key)?.push(event)) groups.set(key, [event]);
  }
  const tests = [...groups.values()].flat();
  if (!unfinished) return tests;
  const { runner, file } = unfinished;
  const message = `${runner} exited before the end of its tests. ${cause}`;
  return [...tests, { titles: [runner, "runs to its end"], file, status: "failed", message }];
}

function toResult(test: Omit<ReportedTest, "type">, roots: readonly string[]): TestResult {
  const withoutRoots = (text: string): string =>
    roots.reduce((rest, root) => rest.replaceAll(`${root}/`, ""), text);
  const file = roots.some((root) => test.file?.startsWith(`${root}/`))
    ? withoutRoots(test.file ?? "")
    : undefined;
  const { status, line, message, isLoadError } = test;
  // Stack traces of ES modules have URLs, in which a space is escaped.
  const withoutUrls = (text: string): string =>
    roots.reduce((rest, root) => rest.replaceAll(`${pathToFileURL(root).href}/`, ""), text);
  return {
    name: withoutRoots(test.titles.join(" > ")) || file || "(no name)",
    ...(file && { file }),
    ...(file && line && { line }),
    status,
    ...(status === "failed" &&
      message && { message: withoutRoots(withoutUrls(stripVTControlCharacters(message))) }),
    ...(isLoadError && { isLoadError }),
  };
}

/** `roots` are the checkout's paths, with and without links. */
export async function readReports(folder: string, roots: readonly string[]): Promise<TestResult[]> {
  // The command may have removed the folder, or left something other than files in it.
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const results: TestResult[][] = [];
  for (const entry of entries.filter((it) => it.isFile())) {
    const report = await readFile(join(folder, entry.name), "utf8").catch(() => "");
    results.push(numberNamesakes(testsIn(report).map((test) => toResult(test, roots))));
  }
  return results.flat();
}
