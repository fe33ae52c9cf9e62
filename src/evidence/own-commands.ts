import type { Config } from "../config/config.ts";
import type { RunContext } from "../task/run-context.ts";
import { type DetectedCommands, detectInCommit } from "./detect/detect.ts";
import { type Baseline, baselineOf } from "./runs/baseline.ts";
import type { RunPlace } from "./runs/tree-checkout.ts";
import { emptyRun } from "./runs/tree-run.ts";
import { ownVerifiers } from "./verifiers.ts";

/** The config with these test commands. Its own setup and reports, if it has any, beat the detected ones. */
export function withCommands(
  config: Config,
  found: Pick<DetectedCommands, "setup" | "verify" | "reports">,
): Config {
  const { workspace, pipeline } = config;
  const orElse = (own: string[], detected: string[]): string[] => (own.length > 0 ? own : detected);
  return {
    ...config,
    workspace: { ...workspace, setup: orElse(workspace.setup, found.setup) },
    pipeline: {
      ...pipeline,
      validation_commands: found.verify,
      test_reports: orElse(pipeline.test_reports, found.reports),
    },
  };
}

/** The baseline of the commands in the config. */
export function ownBaseline(place: RunPlace, context: RunContext): Promise<Baseline> {
  const { prove, validation_commands } = context.config.pipeline;
  return prove ? baselineOf(ownVerifiers(validation_commands), place, context) : noBaseline(place, context);
}

/** For a run that compares nothing with the base. Under a network allowlist the base still runs, to show its hosts. */
export async function noBaseline(place: RunPlace, context: RunContext): Promise<Baseline> {
  const { security, pipeline } = context.config;
  if (security.network === "allowlist")
    await baselineOf(ownVerifiers(pipeline.validation_commands), place, context);
  return emptyRun;
}

/** A config that names no `validation_commands` gets those that `vibe init` would find, as far as they pass on the base. */
export async function withDetectedCommands(place: RunPlace, context: RunContext): Promise<RunContext> {
  const { config } = context;
  if (!config.pipeline.prove || config.pipeline.validation_commands.length > 0) return context;
  const found = await detectInCommit(place.project, place.base.commit);
  if (found.verify.length === 0) return context;
  const { broken, verifiers } = await ownBaseline(place, { ...context, config: withCommands(config, found) });
  const verify = found.verify.filter((_, at) => {
    const run = verifiers[at];
    const failsByName = ["passed", "failed"].every((wanted) =>
      run?.tests.some(({ status }) => status === wanted),
    );
    return run?.result.ok || run?.second?.result.ok || failsByName;
  });
  const unusable = found.verify.filter((command) => !verify.includes(command));
  if (unusable.length > 0) {
    const cause = broken ? `\`${broken.command}\` fails` : "they fail";
    context.emit({
      type: "log",
      level: "warn",
      message: `These commands were found but will not run, because ${cause} on the base: ${unusable.join("; ")}. Set validation_commands in .vibe/config.toml.`,
    });
  }
  return verify.length > 0 ? { ...context, config: withCommands(config, { ...found, verify }) } : context;
}
