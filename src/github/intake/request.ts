import type { Gate } from "../../config/phases.ts";

/** Something that has been asked of Vibe. Events are only hints that there may be one. */
export interface WorkRequest {
  id: string;
  /** The word after `/vibe`, which may be no command. */
  kind: string;
  /** Nobody typed it. Its kind is `ci` for a red check, `push` for a head that Vibe did not make, or `conflict`. */
  isAutomatic?: boolean;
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
