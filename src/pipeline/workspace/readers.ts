import { ReaderCheckout } from "../../checkout/reader-checkout.ts";
import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { detectInCommit } from "../../evidence/detect/detect.ts";
import { noBaseline } from "../../evidence/own-commands.ts";
import type { RunPlace } from "../../evidence/runs/tree-checkout.ts";
import type { RunContext } from "../../task/run-context.ts";
import { runPlaceOf } from "../baseline.ts";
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

/** A question or a review between runs follows no baseline, which is where a run finds its setup and its hosts. */
export async function contextForSetup(pipeline: Pipeline): Promise<RunContext> {
  const { context } = pipeline.run;
  if (pipeline.baseline) return context;
  const place = await runPlaceOf(pipeline);
  const setup = await setupOf(place, context.config);
  const config = { ...context.config, workspace: { ...context.config.workspace, setup } };
  if (setup.length > 0) await noBaseline(place, { ...context, config });
  return { ...context, config };
}

async function setupOf({ project, base }: RunPlace, { workspace, pipeline }: Config): Promise<string[]> {
  if (workspace.setup.length + pipeline.validation_commands.length > 0 || !pipeline.prove)
    return workspace.setup;
  try {
    return (await detectInCommit(project, base.commit)).setup;
  } catch (error) {
    // The question may be about that very manifest.
    if (error instanceof UserError) return [];
    throw error;
  }
}
