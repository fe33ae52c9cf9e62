import * as z from "zod";

const eventSchema = z.object({
  Action: z.string(),
  Package: z.string().optional(),
  Test: z.string().optional(),
  Output: z.string().optional(),
  ImportPath: z.string().optional(),
  FailedBuild: z.string().optional(),
});
/** A line of `go test -json`. */
export type GoEvent = z.infer<typeof eventSchema>;

const packageLine = /^(ok {2}|FAIL)\t(\S+)(?:\t(?:[\d.]+s|\(cached\))| \[(?:build|setup) failed\])/;
/** It may follow output that lacked a newline. A test's log is indented, and so is never taken for that. */
const testLine = /^(?: *|\S.*?)(?:=== (RUN|PAUSE|CONT|NAME) +(\S+)|--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\))$/;

function parseEvent(line: string): GoEvent | undefined {
  if (!line.startsWith('{"')) return undefined;
  try {
    return eventSchema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

/** When the program exits during a test, Go reports the package's outcome under that test's name. */
function withPackageOutcomes(events: readonly GoEvent[]): GoEvent[] {
  const ending = new Set<string | undefined>();
  return events.map((event) => {
    if (event.Package && packageLine.exec(event.Output ?? "")?.[2] === event.Package)
      ending.add(event.Package);
    if (!ending.has(event.Package)) return event;
    if (event.Action !== "output") ending.delete(event.Package);
    return { ...event, Test: undefined };
  });
}

export function mayHoldGoEvents(text: string): boolean {
  return text.includes('"Action":"') || text.includes("ok  \t") || text.includes("FAIL\t");
}

/** Reads JSON and plain text alike. Before Go 1.24, the compiler's errors are text even under `-json`. */
export function goEventsIn(text: string): GoEvent[] {
  const events: GoEvent[] = [];
  // In text, a package's name comes after its tests.
  let waiting: GoEvent[] = [];
  let test: string | undefined;
  let building: string | undefined;
  for (const line of text.split("\n")) {
    const Output = `${line}\n`;
    const event = parseEvent(line);
    const [, outcome, Package] = packageLine.exec(line) ?? [];
    const [, progress, started, status, ended] = testLine.exec(line) ?? [];
    if (event) events.push(event);
    else if (Package) {
      // Go prints an earlier run's output again for a cached result.
      if (!line.includes("\t(cached)")) for (const each of waiting) events.push({ ...each, Package });
      events.push({ Action: "output", Package, Output });
      events.push({ Action: outcome === "FAIL" ? "fail" : "pass", Package });
      [waiting, test, building] = [[], undefined, undefined];
    } else if (progress ?? status) {
      [test, building] = [started ?? ended, undefined];
      waiting.push({ Action: (progress ?? status ?? "").toLowerCase(), Test: test });
    } else {
      if (!test) building = /^# \[?([^\s\]]+)/.exec(line)?.[1] ?? building;
      if (building) events.push({ Action: "build-output", ImportPath: building, Output });
      else waiting.push({ Action: "output", Test: test, Output });
    }
  }
  return withPackageOutcomes(events);
}
