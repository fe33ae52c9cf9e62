import { json } from "node:stream/consumers";
import * as z from "zod";
import { makeMove } from "../../moves/make-move.ts";
import { directMoves } from "../../moves/offer.ts";
import { assertUnchanged } from "../../moves/version.ts";
import { openProject } from "../open-project.ts";
import { type GlobalOptions, print, UsageError } from "../terminal.ts";

const orderSchema = z.object({
  move: z.enum(directMoves),
  task: z.string(),
  version: z.string(),
  text: z.string(),
});

/** The other end of `moveDetached`. Its first output says that the move was made. */
export async function moveProcess(options: GlobalOptions): Promise<number> {
  const given = process.stdin.isTTY ? undefined : await json(process.stdin).catch(() => undefined);
  const order = orderSchema.safeParse(given).data;
  if (!order) throw new UsageError("This command is a part of the terminal UI.", "Run: vibe tui");
  const host = await openProject(options.project ?? ".");
  const task = host.store.find(order.task);
  assertUnchanged(task, order.version);
  const { ended } = await makeMove(task, order, host);
  print("made");
  await ended;
  return 0;
}
