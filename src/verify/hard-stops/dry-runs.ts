import { readArguments } from "./arguments.ts";

export interface DryRun {
  /** Each spelling that makes the tool only say what it would do. */
  options: readonly string[];
  /** Matches the operands that honour it. Others may ignore it and act, as `npm dist-tag` does. */
  honouredBy?: RegExp;
}

const long = ["--dry-run"];
const publish: DryRun = { options: [...long, "--dry-run=true"], honouredBy: /^publish\b/ };
const pubPublish: DryRun = { options: [...long, "-n"] };
const gradle: DryRun = { options: [...long, "-m"] };
const cluster: DryRun = { options: [...long, "--dry-run=true", "--dry-run=client", "--dry-run=server"] };

/** Only tools that are known to have a dry run. A project's own script may ignore the option. */
export const dryRuns = new Map<string, DryRun>(
  Object.entries({
    npm: publish,
    pnpm: publish,
    bun: publish,
    deno: publish,
    jsr: publish,
    poetry: publish,
    uv: publish,
    // Yarn 1's `yarn publish` ignores the option, and publishes.
    yarn: { options: long, honouredBy: /^(?:workspace \S+ )?npm publish\b/ },
    cargo: { options: [...long, "-n"], honouredBy: /^(?:\+\S+ )?publish\b/ },
    dart: pubPublish,
    flutter: pubPublish,
    mix: { options: long },
    gradle,
    gradlew: gradle,
    goreleaser: { options: ["--snapshot"] },
    "semantic-release": { options: [...long, "-d"] },
    wrangler: { options: long, honouredBy: /^deploy\b/ },
    helm: cluster,
    kubectl: cluster,
  }),
);

/** `valued` is as for `readArguments`. Any doubt counts as a real run. */
export function isDryRun({ options, honouredBy }: DryRun, args: readonly string[], valued: string): boolean {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const takesValue = new Set(valued.split(" "));
  const isGiven = own.some((word, index) => options.includes(word) && !takesValue.has(own[index - 1] ?? ""));
  return (
    isGiven &&
    !turnsOffDryRun(own, options) &&
    (honouredBy?.test(readArguments(args, valued).operands.join(" ")) ?? true)
  );
}

/** As `--dry-run=false`, `--no-dry-run` and `--dry-run false` do. */
export function turnsOffDryRun(args: readonly string[], options: readonly string[]): boolean {
  return args.some((word, index) =>
    options.includes(word)
      ? /^(?:false|null)$/.test(args[index + 1] ?? "")
      : /^--(?:no-)*(?:dr|snapshot)/i.test(word),
  );
}
