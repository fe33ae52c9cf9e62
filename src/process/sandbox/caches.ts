import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command, Launch } from "../command.ts";
import { isolation } from "./bubblewrap.ts";
import { hasHome, homeOfCheckout } from "./home.ts";
import type { Mount } from "./mounts.ts";

const cacheFolders = [
  ...[".cache", ".npm", ".yarn/berry/cache", ".local/share/pnpm/store", ".bun/install/cache"],
  ...[".cargo/registry", ".cargo/git", "go/pkg/mod", ".m2/repository", ".m2/wrapper"],
  ...[".gradle/caches", ".gradle/wrapper"],
];
/** Cargo keeps the lock on its caches beside them. */
const cacheLock = ".cargo/.package-cache";
/** Changes with each command of a baseline. A copy of the caches takes it along. */
const versionFile = ".baseline-version";
const idFile = ".baseline-id";
const hostsFile = ".baseline-hosts";
const copyTimeoutMs = 600_000;

/** Beside the workers' store and not in it, so that no link of theirs can lead a copy there. */
function baselineStore(workersStore: string): string {
  return `${workersStore}-baseline`;
}

function versionIn(store: string): string | undefined {
  const path = join(store, versionFile);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

/** The caches that outlive the checkout. A `copy` needs no mount: it lies in the checkout's own home. */
export function cacheMounts({ caches = "workers" }: Command, workersStore: string, home: string): Mount[] {
  if (caches === "copy" || caches === "none") return [];
  const store = caches === "baseline" ? baselineStore(workersStore) : workersStore;
  for (const name of cacheFolders) mkdirSync(join(store, name), { recursive: true });
  mkdirSync(dirname(join(store, cacheLock)), { recursive: true });
  appendFileSync(join(store, cacheLock), "");
  return [...cacheFolders, cacheLock].map((name) => ({
    path: join(home, name),
    access: "write",
    source: join(store, name),
  }));
}

/** Passes what the baseline downloaded on to the other runs of one project. Nothing goes the other way. */
export class PackageCaches {
  private readonly baseline: string;
  private workersReady = Promise.resolve();

  /** `launch` is the plain one, outside the sandbox. */
  constructor(
    private readonly workers: string,
    private readonly launch: Launch,
  ) {
    this.baseline = baselineStore(workers);
  }

  baselineId(): string {
    const path = join(this.baseline, idFile);
    mkdirSync(this.baseline, { recursive: true });
    if (!existsSync(path)) writeFileSync(path, randomUUID());
    return readFileSync(path, "utf8");
  }

  /** They are kept with the caches and only grow: a later baseline does not ask again for what it finds there. */
  baselineHosts(): { hosts: string[]; file: string } {
    const file = join(this.baseline, hostsFile);
    const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
    return { hosts: [...new Set(lines.filter(Boolean))], file };
  }

  async before(command: Command, bubblewrap: string): Promise<void> {
    const { caches = "workers", cwd } = command;
    if (caches === "workers") {
      const update = (): Promise<void> => this.updateWorkers(command, bubblewrap);
      this.workersReady = this.workersReady.then(update, update);
      await this.workersReady;
    } else if (caches === "copy" && versionIn(this.baseline) && !hasHome(cwd)) {
      const home = homeOfCheckout(cwd);
      if (home) await this.copyTo(home, command, bubblewrap);
    }
  }

  after({ caches }: Command): void {
    if (caches === "baseline" && existsSync(this.baseline))
      writeFileSync(join(this.baseline, versionFile), randomUUID());
  }

  private async updateWorkers(command: Command, bubblewrap: string): Promise<void> {
    const version = versionIn(this.baseline);
    if (!version || version === versionIn(this.workers)) return;
    mkdirSync(this.workers, { recursive: true });
    await this.copyTo(this.workers, command, bubblewrap);
  }

  /**
   * Real copies, or clones where the file system has them: a write to a hard link would change both.
   * It runs confined, since a worker may have left links in the target. What it misses is downloaded.
   */
  private async copyTo(folder: string, { signal }: Command, bubblewrap: string): Promise<void> {
    const target = realpathSync(folder);
    const copy = ["cp", "-a", "-u", "--remove-destination", "--reflink=auto", `${this.baseline}/.`, target];
    await this.launch({
      argv: [bubblewrap, ...isolation, "--bind", target, target, ...copy],
      cwd: "/",
      env: { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" },
      writable: [target],
      timeoutMs: copyTimeoutMs,
      signal,
    });
  }
}
