import type { Gate } from "../../config/phases.ts";

export const commandNames = [
  "run",
  "approve",
  "reject",
  "fix",
  "update",
  "verify",
  "cancel",
  "help",
] as const;

/** Something that has been asked of Vibe. Events are only hints that there may be one. */
export interface Request {
  id: string;
  /** `ci` is a red check, and `push` a head that Vibe did not make. */
  kind: (typeof commandNames)[number] | "unknown" | "ci" | "push";
  actor: string;
  text: string;
  at: string;
  /** The issue or pull request on which it expects an answer. A label expects none. */
  thread?: number;
  /** The comment to react to. */
  comment?: number;
  /** For a button: the commit whose check it was on. */
  head?: string;
  /** For a review: the earliest document that it objects to. */
  gate?: Gate;
}
