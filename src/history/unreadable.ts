import { UserError } from "../errors.ts";

/** For a look at many tasks. Whoever shows the damaged one says what is wrong with it. */
export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
