import * as z from "zod";
import type { Base } from "../../../checkout/create.ts";
import { ownFile } from "../../../files/files.ts";
import type { RunKind } from "../kind.ts";

export interface ComparedChange {
  base: Base;
  head: string;
}

/** What the last run compared. */
export const changeFile = ownFile("change.json", "change", {
  base: z.object({ branch: z.string().nullable(), commit: z.string() }),
  head: z.string(),
});

/** The comparison of someone else's change with its base. A terminal runs it without a task. */
export const checkKind: RunKind = {
  name: "check",
  mustFinish: false,
  examinedCommit: (task) => task.read(changeFile)?.head,
  finalCheck: async (task) => ({ verifiers: [], base: task.read(changeFile)?.base }),
  commands: () => ({ resume: "vibe check" }),
};
