import type { Config } from "../../../config/config.ts";
import type { DetectedCommands } from "../../../evidence/detect/detect.ts";

export interface GivenCommands {
  setup?: string[];
  verify?: string[];
}

/** Commands, and where they come from, in words. */
export interface ChosenCommands {
  commands: string[];
  source: string;
}

export interface CheckCommands {
  setup: ChosenCommands;
  verify: ChosenCommands;
  reports: string[];
  /** Detected commands that are left out if they fail on the base. */
  optional: string[];
}

/** The flags, else the config, else detection. A config that names test commands also decides on setup. */
export function chooseCommands(
  given: GivenCommands,
  { workspace, pipeline }: Config,
  found: DetectedCommands,
): CheckCommands {
  const hasTests = pipeline.validation_commands.length > 0;
  const choose = (
    flags: string[] | undefined,
    own: string[] | undefined,
    detected: string[],
  ): ChosenCommands => {
    if (flags) return { commands: flags, source: "from the command line" };
    if (own) return { commands: own, source: "from the base's .vibe/config.toml" };
    return { commands: detected, source: `detected in ${found.source}` };
  };
  const hasSetup = hasTests || workspace.setup.length > 0;
  // A build and a linter alone must not pass for tests.
  const detected = found.runsTests ? found.verify : [];
  return {
    setup: choose(given.setup, hasSetup ? workspace.setup : undefined, found.setup),
    verify: choose(given.verify, hasTests ? pipeline.validation_commands : undefined, detected),
    reports: hasTests || pipeline.test_reports.length > 0 ? pipeline.test_reports : found.reports,
    optional: given.verify || hasTests ? [] : found.linters,
  };
}

/** One line for setup, if there is any, and one for the tests. */
export function describeCommands({ setup, verify }: CheckCommands): string[] {
  return Object.entries({ Setup: setup, Verifiers: verify }).flatMap(([name, { commands, source }]) =>
    commands.length > 0 ? `${name}, ${source}: ${commands.join("; ")}` : [],
  );
}
