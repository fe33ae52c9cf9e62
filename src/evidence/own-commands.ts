import type { Config } from "../config/config.ts";
import type { RunContext } from "../task/run-context.ts";
import { detectInCommit } from "./detect/detect.ts";
import { type Baseline, baselineOf } from "./runs/baseline.ts";
import type { RunPlace } from "./runs/tree-checkout.ts";
import { emptyRun } from "./runs/tree-run.ts";
import { ownVerifiers } from "./verifiers.ts";

export function withCommands(config: Config, setup: string[], validation_commands: string[]): Config {
  return {
    ...config,
    workspace: { ...config.workspace, setup },
    pipeline: { ...config.pipeline, validation_commands },
  };
}

/** The baseline of the commands in the config. */
export function ownBaseline(place: RunPlace, context: RunContext): Promise<Baseline> {
  const { prove, validation_commands } = context.config.pipeline;
  return prove ? baselineOf(ownVerifiers(validation_commands), place, context) : Promise.resolve(emptyRun);
}

/** A config that names no `validation_commands` gets those that `vibe init` would find, as far as they pass on the base. */
export async function withDetectedCommands(place: RunPlace, context: RunContext): Promise<RunContext> {
  const { config } = context;
  if (!config.pipeline.prove || config.pipeline.validation_commands.length > 0) return context;
  const found = await detectInCommit(place.project, place.base.commit);
  if (found.verify.length === 0) return context;
  const setup = config.workspace.setup.length > 0 ? config.workspace.setup : found.setup;
  const { broken, verifiers } = await ownBaseline(place, {
    ...context,
    config: withCommands(config, setup, found.verify),
  });
  const usable = ownVerifiers(found.verify).filter((_, at) => {
    const run = verifiers[at];
    const failsByName = ["passed", "failed"].every((wanted) =>
      run?.tests.some(({ status }) => status === wanted),
    );
    return run?.result.ok || run?.second?.result.ok || failsByName;
  });
  const unusable = found.verify.filter((command) => !usable.some(({ run }) => run === command));
  if (unusable.length > 0) {
    const cause = broken ? `\`${broken.command}\` fails` : "they fail";
    context.emit({
      type: "log",
      level: "warn",
      message: `These commands were found but will not run, because ${cause} on the base: ${unusable.join("; ")}. Set validation_commands in .vibe/config.toml.`,
    });
  }
  return usable.length > 0
    ? {
        ...context,
        config: withCommands(
          config,
          setup,
          usable.map(({ run }) => run),
        ),
      }
    : context;
}
