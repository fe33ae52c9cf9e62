import { explain, isDefect } from "../api/errors.ts";
import type { TaskContext } from "../context/task-context.ts";
import { Publisher, type PublisherOptions } from "../publish/publisher.ts";

/** People comment while a run goes on, so the status comment that ends it looks at the issue again. */
export class IssuePublisher extends Publisher {
  private readonly warn: (error: unknown) => void;

  constructor(
    options: PublisherOptions,
    private readonly context: TaskContext,
  ) {
    super(options);
    const { host } = options;
    this.warn = (error) =>
      host.warn(host.redact(`The issue's newest comments were not read. ${explain(error)}`));
  }

  override async conclude(...given: Parameters<Publisher["conclude"]>): ReturnType<Publisher["conclude"]> {
    await this.context.noteUnreadComments().catch((error: unknown) => {
      if (isDefect(error)) throw error;
      this.warn(error);
    });
    return super.conclude(...given);
  }
}
