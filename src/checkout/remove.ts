import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { promisify } from "node:util";

const inBackground = new Set<Promise<unknown>>();

/** For a checkout that was set up: `rm` removes its dependencies about three times as fast as Node does. */
function remove(path: string): Promise<unknown> {
  return promisify(execFile)("rm", ["-rf", "--", path]);
}

/** Also waits for the removals in the background. */
export async function removeCheckout(path: string): Promise<void> {
  await Promise.all([remove(path), ...inBackground]);
}

/** Frees the path at once, so that the next run need not wait. What cannot be removed costs only disk space. */
export async function removeCheckoutInBackground(path: string): Promise<void> {
  if (!existsSync(path)) return;
  const aside = `${path}-${randomUUID().slice(0, 8)}`;
  await rename(path, aside);
  const removal: Promise<unknown> = Promise.allSettled([remove(aside)]).then(() =>
    inBackground.delete(removal),
  );
  inBackground.add(removal);
}
