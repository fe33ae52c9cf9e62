import type { ReviewThread } from "../../task/records/requests-file.ts";

/** What people have said in one review thread. */
export interface ThreadRequest {
  /** The writer who began it, or who pointed to it. */
  author: string;
  text: string;
  thread: ReviewThread;
  /** Vibe has replied, and nobody has said more. */
  isAnswered: boolean;
}

/** Something that has been asked of Vibe. Events are only hints that there may be one. */
export interface WorkRequest {
  id: string;
  /** The word after `/vibe`, which may be no command. */
  kind: string;
  /** Nobody typed it. Its kind is `ci` for a red check, `push` for a head that Vibe did not make, `conflict`, or `resume` after an outage. */
  isAutomatic?: boolean;
  actor: string;
  text: string;
  at: string;
  /** The issue or pull request on which it expects an answer. A label expects none. */
  thread?: number;
  /** The comment to react to. */
  comment?: number;
  /** If it was typed in a review thread: the first comment there. `comment` is then a review comment too. */
  reviewThread?: number;
  /** For a button: the commit whose check it was on. */
  head?: string;
  /** For a request for changes: the unresolved review threads that go with it. */
  threads?: ThreadRequest[];
}

export function asksForChanges({ kind }: Pick<WorkRequest, "kind">): boolean {
  return kind === "fix" || kind === "reject" || kind === "replan";
}
