import { ReaderCheckout } from "../../checkout/reader-checkout.ts";
import { detectInCommit } from "../../evidence/detect/detect.ts";
import type { RunContext } from "../../task/run-context.ts";
import { checkoutPath, type Pipeline } from "../pipeline.ts";

export interface ReadingPipeline extends Pipeline {
  readonly readers: ReaderCheckout;
}

export function readersPath(pipeline: Pipeline): string {
  return checkoutPath(pipeline, "read");
}

/** The roles that read during `work` share a checkout, which is then removed. */
export async function withReaders<T>(
  pipeline: Pipeline,
  work: (pipeline: ReadingPipeline) => Promise<T>,
): Promise<T> {
  const readers = pipeline.readers ?? new ReaderCheckout(pipeline.project, readersPath(pipeline));
  try {
    return await work({ ...pipeline, readers });
  } finally {
    if (!pipeline.readers) await readers.dispose();
  }
}

/** A question or a review between runs follows no baseline, which is where a run detects its setup. */
export async function contextForSetup({ run, project, branch, baseline }: Pipeline): Promise<RunContext> {
  const { context } = run;
  const { workspace, pipeline } = context.config;
  const isConfigured = workspace.setup.length + pipeline.validation_commands.length > 0;
  if (baseline || isConfigured || !pipeline.prove) return context;
  const { setup } = await detectInCommit(project, (await branch.base()).commit);
  return { ...context, config: { ...context.config, workspace: { ...workspace, setup } } };
}
