import { messageOf } from "../../errors.ts";

/** Neither while it is being read for the first time. */
export interface Loaded<T> {
  value?: T;
  error?: string;
}

/** Something slow to read. It reads one at a time, so a held key skips the tasks that it passes. */
export class Loader<T> {
  private last: Loaded<T> & { subject?: string; stamp?: string } = {};
  private isReading = false;

  constructor(private readonly onLoad: () => void) {}

  /** What is known of `subject`. It is read again when `stamp` changes. */
  get(subject: string, stamp: string, read: () => Promise<T>): Loaded<T> {
    const isKnown = this.last.subject === subject;
    if (!this.isReading && !(isKnown && this.last.stamp === stamp)) void this.load(subject, stamp, read);
    return isKnown ? this.last : {};
  }

  private async load(subject: string, stamp: string, read: () => Promise<T>): Promise<void> {
    this.isReading = true;
    // The key that asked for it is drawn first.
    await new Promise((resolve) => setTimeout(resolve, 10));
    try {
      this.last = { subject, stamp, value: await read() };
    } catch (error) {
      this.last = { subject, stamp, error: messageOf(error) };
    }
    this.isReading = false;
    this.onLoad();
  }
}
