import { mkdir, readdir, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import Bottleneck from "bottleneck";
import pLimit from "p-limit";

const maxIdleMs = 14 * 24 * 3_600_000;
const maxClones = 20;

/** A folder for each repository's bare clone. Jobs borrow its objects, so it is downloaded once. */
export class CloneCache {
  /** Each name once for every job that borrows from it. */
  private readonly borrowed: string[] = [];
  private readonly updates = new Bottleneck.Group({ maxConcurrent: 1 });
  /** Keeps a prune from removing a folder while it is being claimed. */
  private readonly exclusively = pLimit(1);

  constructor(private readonly directory: string) {}

  /** `update` has the folder to itself. The folder then stays until `use` has ended. */
  async borrow<T>(
    repositoryId: number,
    update: (path: string) => Promise<void>,
    use: (path: string) => Promise<T>,
  ): Promise<T> {
    const name = `${repositoryId}.git`;
    const path = join(this.directory, name);
    this.borrowed.push(name);
    try {
      await this.exclusively(async () => {
        await mkdir(path, { recursive: true, mode: 0o700 });
        await utimes(path, new Date(), new Date());
      });
      await this.updates.key(name).schedule(() => update(path));
      return await use(path);
    } finally {
      this.borrowed.splice(this.borrowed.indexOf(name), 1);
    }
  }

  /** Removes the clones that have long been idle, and the least recently used of too many. */
  prune(): Promise<void> {
    return this.exclusively(async () => {
      await mkdir(this.directory, { recursive: true, mode: 0o700 });
      const clones = await Promise.all(
        (await readdir(this.directory)).map(async (name) => ({
          name,
          idleMs: Date.now() - (await stat(join(this.directory, name))).mtimeMs,
        })),
      );
      clones.sort((one, other) => one.idleMs - other.idleMs);
      for (const [rank, { name, idleMs }] of clones.entries()) {
        if ((rank >= maxClones || idleMs > maxIdleMs) && !this.borrowed.includes(name))
          await rm(join(this.directory, name), { recursive: true, force: true });
      }
    });
  }
}
