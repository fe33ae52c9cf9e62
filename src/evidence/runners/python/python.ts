import { copyFile, mkdir, readdir, realpath, symlink, writeFile } from "node:fs/promises";
import { delimiter, join, relative } from "node:path";
import * as z from "zod";
import { readUntrustedFile } from "../../../files/untrusted-file.ts";
import { mergeRepeats, withoutAddresses } from "../repeats.ts";
import {
  hookPath,
  type Listener,
  type ListenOptions,
  type Runner,
  type TestResult,
  testResultSchema,
} from "../runner.ts";
import { hookVirtualEnvironments } from "./virtual-environments.ts";

const maxRecordMebibytes = 256;

/** The names that Python gives its folder of user packages. The first is macOS's. */
const userFolders = ["python", ...Array.from({ length: 15 }, (_, index) => `python3.${index + 6}`)];

/**
 * Has every Python that the command starts load the hooks of pytest and unittest. `PYTHONPATH` does it in a
 * virtual environment too. `PYTHONUSERBASE` does it where the command sets a `PYTHONPATH` of its own.
 */
export const pythonStartup: Runner = {
  name: "python",
  async listen({ checkout, command, scratch, env }) {
    const startup = join(scratch, "startup");
    const packages = join(scratch, "user/site-packages");
    await Promise.all([startup, packages, join(scratch, "lib")].map((it) => mkdir(it, { recursive: true })));
    // Copies, since Python writes __pycache__ beside what it imports.
    await Promise.all([
      copyFile(hookPath("python/startup.py"), join(startup, "sitecustomize.py")),
      copyFile(hookPath("python/startup.py"), join(packages, "_vibe_startup.py")),
      writeFile(join(packages, "vibe.pth"), "import _vibe_startup\n"),
      ...userFolders.map((name) => symlink("../user", join(scratch, "lib", name))),
    ]);
    const unhook = await hookVirtualEnvironments(checkout, command);
    return {
      env: {
        PYTHONPATH: [startup, env.PYTHONPATH].filter(Boolean).join(delimiter),
        PYTHONUSERBASE: scratch,
        VIBE_PYTHONUSERBASE: env.PYTHONUSERBASE ?? "",
        VIBE_PYTHON_STARTUP: startup,
        VIBE_PYTHON_HOOKS: hookPath("python"),
      },
      results: () => unhook().then(() => []),
    };
  },
};

/** A line that hooks/python/record.py writes. `begin` says what the runner is busy with. */
const lineSchema = testResultSchema
  .omit({ name: true })
  .partial()
  .extend({
    event: z.enum(["start", "begin", "result", "stop", "end"]),
    id: z.string().optional(),
    module: z.string().optional(),
  });
type RecordLine = z.infer<typeof lineSchema>;

interface PythonRunner {
  name: string;
  /** The variable that tells the hook where to write. */
  variable: string;
  /** The test's suites and its own name, from the runner's id for it. */
  namesOf(id: string, module?: string): string[];
}

/** Reads what a runner's hook records: one file each time that the runner starts. */
export async function listenInPython(options: ListenOptions, runner: PythonRunner): Promise<Listener> {
  const { checkout, scratch, only } = options;
  if (only) await writeFile(join(scratch, "only"), only.map((file) => join(checkout, file)).join("\0"));
  const [roots, folder] = [[await realpath(checkout), checkout], await realpath(scratch)];
  return {
    env: { [runner.variable]: scratch },
    async results(earlier = []) {
      // The command may have removed the folder, or put a link in its place.
      if ((await realpath(scratch).catch(() => undefined)) !== folder) return [];
      const names = await readdir(scratch).catch(() => []);
      const records = names.filter((name) => name.endsWith(".jsonl")).map((name) => join(scratch, name));
      return mergeRepeats(
        records.flatMap((path) => resultsOf(linesOf(path), runner, roots)),
        earlier,
      );
    },
  };
}

function linesOf(path: string): RecordLine[] {
  const reading = readUntrustedFile(path, maxRecordMebibytes);
  if ("problem" in reading) return [{ event: "stop", message: `Its record ${reading.problem}.` }];
  return reading.text.split("\n").flatMap((line) => {
    try {
      return [lineSchema.parse(JSON.parse(line))];
    } catch {
      return [];
    }
  });
}

function resultsOf(lines: RecordLine[], runner: PythonRunner, roots: string[]): TestResult[] {
  const toResult = ({ event: _, id, module, file: path, ...rest }: RecordLine): TestResult => {
    const file = path && roots.map((root) => relative(root, path)).find((it) => !/^\.\.(\/|$)/.test(it));
    const name = rest.isLoadError ? file || id : id && runner.namesOf(id, module).join(" > ");
    return {
      status: "failed",
      ...rest,
      name: withoutAddresses(name || runner.name, roots),
      ...(file && { file }),
    };
  };
  const results = lines.filter(({ event }) => event === "result").map(toResult);
  const stop = lines.find(({ event }) => event === "stop");
  if (!stop && lines.some(({ event }) => event === "end")) return results;
  const last = lines.findLast(({ event }) => event === "begin" || event === "result");
  const message = [`${runner.name} exited before it had run all its tests.`, stop?.message].join(" ").trim();
  return [...results, toResult({ ...(last?.event === "begin" && last), event: "result", message })];
}
