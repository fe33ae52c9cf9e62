import { messageOf } from "../../src/errors.ts";

/** Undoes things in reverse order. A step that fails does not keep the others from running. */
export class Cleanup {
  private readonly steps: (() => unknown)[] = [];

  add(step: () => unknown): void {
    this.steps.unshift(step);
  }

  async run(): Promise<void> {
    for (const step of this.steps.splice(0)) {
      try {
        await step();
      } catch (error) {
        console.error(`Could not clean up: ${messageOf(error)}`);
      }
    }
  }
}
