import { createHash } from "node:crypto";

/** Numbers in [0, 1). Each subject has its own stream, so that one does not shift another's. */
export function dice(seed: number, subject: string) {
  let throws = 0;
  return () =>
    createHash("sha256").update(`${seed} ${subject} ${throws++}`).digest().readUInt32BE() / 2 ** 32;
}
