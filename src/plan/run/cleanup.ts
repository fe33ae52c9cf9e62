import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "../../errors.ts";
import { tryLock } from "../../files/lock.ts";
import type { Places } from "../../scheduler/places.ts";
import { type Receipt, readReceipts, writeReceipts } from "../records/receipts.ts";
import { claimantOf } from "./checkout-claims.ts";

/** Removes the checkouts of a run's settled cuts. Branches, reports and every other cut's checkout stay. */
export async function cleanUpSettled(
  runId: string,
  places: Places,
): Promise<Record<string, Receipt["cleanup_status"]>> {
  // A supervisor that is still running owns the receipts, and would write over ours.
  const lock = tryLock(join(places.control, "run.lock"));
  try {
    const receipts = readReceipts(places.control);
    if (!receipts) throw new UserError(`Run ${runId} has no receipts on this machine, and so no checkouts.`);
    for (const receipt of Object.values(receipts.cuts)) {
      if (receipt.state !== "settled" || receipt.cleanup_status === "not-applicable") continue;
      const path = join(places.checkouts, receipt.cut_id);
      // A later run may have taken the path over.
      const isOurs = existsSync(path) && claimantOf(places, receipt.cut_id) === runId;
      if (isOurs) await rm(path, { recursive: true, force: true });
      receipt.cleanup_status = isOurs ? "removed" : "already-removed";
    }
    if (lock) writeReceipts(places.control, receipts);
    return Object.fromEntries(
      Object.values(receipts.cuts).map(({ cut_id, cleanup_status }) => [cut_id, cleanup_status]),
    );
  } finally {
    lock?.release();
  }
}
