import type { Target } from "../installation.ts";

/** Where the App has its work done. */
export interface JobRunner {
  /** The issue may have requests waiting. Returns at once, and a duplicate does no harm. */
  hint(target: Target): void;
  /** Once the App's signal has aborted: resolves when it is safe to exit. */
  stopped(): Promise<void>;
}
