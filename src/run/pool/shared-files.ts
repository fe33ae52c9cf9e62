// On one machine, cuts pass files through `{reports_dir}`. In a pool, those files travel with a cut's result.
import { lstatSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isFileFault, isUserError, messageOf, UserError } from "../../errors.ts";
import { writeAtomically } from "../../files/files.ts";
import { childEnvironment } from "../../process/environment.ts";
import type { Places } from "../../scheduler/places.ts";
import type { RunContext } from "../../task/run-context.ts";
import type { CutResult } from "./entry.ts";

type Files = NonNullable<CutResult["files"]>;

const maxMebibytes = 16;
/** The run's own records, which no cut can write to. */
const records = ["plans", "reports", "tmp"];

export class SharedFiles {
  /** The size and time of each file that the other jobs have too. */
  private readonly shared = new Map<string, string>();

  constructor(
    private readonly places: Places,
    private readonly context: RunContext,
  ) {}

  /** What is new or changed. It warns of what it cannot send. */
  async pack(cutId: string): Promise<Files | undefined> {
    try {
      const paths = this.filesIn("").filter((path) => this.shared.get(path) !== this.stampOf(path));
      if (paths.length === 0) return undefined;
      this.noteShared(paths);
      const archive = await this.tar(["-c", "-f", "-", "--no-recursion", "--null"], paths);
      if (this.context.secrets().some((secret) => archive.includes(secret)))
        throw new UserError("One holds the value of a secret.");
      return { paths, archive: archive.toString("base64") };
    } catch (error) {
      if (!isUserError(error)) throw error;
      const message = `The files that ${cutId} left in {reports_dir} will not reach the other jobs. ${messageOf(error)}`;
      this.context.emit({ type: "log", level: "warn", subtask: cutId, message });
      return undefined;
    }
  }

  /** It warns of what it cannot write. Every job would fail on the same files, and so would a re-run. */
  async unpack(cutId: string, { paths, archive }: Files): Promise<void> {
    const path = join(this.folder, "files.tar");
    writeAtomically(path, Buffer.from(archive, "base64"));
    try {
      await this.tar(["-x", "-f", path, "--no-same-owner"]);
    } catch (error) {
      if (!isUserError(error)) throw error;
      const message = `Some files that ${cutId} left in {reports_dir} have not reached this job. ${messageOf(error)}`;
      this.context.emit({ type: "log", level: "warn", message });
    }
    this.noteShared(paths);
  }

  /** Beside the cuts' checkouts, so that the sandbox gives it their view of `{reports_dir}`. */
  private get folder(): string {
    return join(this.places.checkouts, ".files");
  }

  /** It runs confined, because a worker can put a link to anywhere in that folder at any moment. */
  private async tar(args: readonly string[], paths?: readonly string[]): Promise<Buffer> {
    mkdirSync(this.folder, { recursive: true });
    const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    const tooLarge = new AbortController();
    let bytes = 0;
    const { code } = await this.context.launch({
      argv: ["tar", ...args, "-C", this.places.artifacts, ...(paths ? ["-T", "-"] : [])],
      cwd: this.folder,
      env: childEnvironment(this.context.env, []),
      writable: [],
      caches: "none",
      isOffline: true,
      input: paths?.map((path) => `./${path}\0`).join(""),
      timeoutMs: 600_000,
      signal: tooLarge.signal,
      onOutput: (chunk, stream) => {
        bytes += chunk.length;
        if (bytes > maxMebibytes * 2 ** 20) tooLarge.abort();
        else output[stream].push(chunk);
      },
    });
    if (tooLarge.signal.aborted) throw new UserError(`They are over ${maxMebibytes} MiB.`);
    // 1 is for a file that changed while it was read. The cut that is writing it will send it again.
    if (code !== 0 && !(paths && code === 1))
      throw new UserError(`tar failed on {reports_dir}: ${Buffer.concat(output.stderr).toString().trim()}`);
    return Buffer.concat(output.stdout);
  }

  private filesIn(folder: string): string[] {
    return readdirSync(join(this.places.artifacts, folder), { withFileTypes: true }).flatMap((found) => {
      const path = join(folder, found.name);
      if (records.includes(path)) return [];
      return found.isDirectory() ? this.filesIn(path) : found.isFile() ? [path] : [];
    });
  }

  private stampOf(path: string): string {
    try {
      const { size, mtimeMs } = lstatSync(join(this.places.artifacts, path));
      return `${size}:${mtimeMs}`;
    } catch (error) {
      if (!isFileFault(error)) throw error;
      return "";
    }
  }

  private noteShared(paths: readonly string[]): void {
    for (const path of paths) this.shared.set(path, this.stampOf(path));
  }
}
