import { readArguments } from "./arguments.ts";
import { turnsOffDryRun } from "./dry-runs.ts";

const trunk =
  /^(?:main|master|develop|trunk|release\/.*|v\d+(?:\.(?:\d+|x))*(?:[-+].*)?|\d+(?:\.(?:\d+|x))+(?:[-+].*)?)$/;
const skipsHooks = "it skips the repository's hooks";

/** The subcommand and its arguments, past options such as `-C folder`. */
export function gitSubcommand(args: readonly string[]): string[] {
  return readArguments(args, "-C -c --git-dir --work-tree --namespace --config-env").rest;
}

export function gitHardStop(gitArgs: readonly string[]): string | undefined {
  const [subcommand, ...args] = gitSubcommand(gitArgs);
  switch (subcommand) {
    case "clean":
      return "git clean deletes untracked files";
    case "reset":
      return readArguments(args).has("--hard") ? "it throws away uncommitted work" : undefined;
    case "push":
      return pushHardStop(args);
    case "commit":
      return commitSkipsHooks(args) ? skipsHooks : undefined;
    case "grep":
    case "log":
      return undefined;
    default:
      return args.includes("--no-verify") ? skipsHooks : undefined;
  }
}

function commitSkipsHooks(args: readonly string[]): boolean {
  // What follows -u or -S is a value, as in `-uno`.
  const flags = args.filter((argument) => !/^-[uS]./.test(argument));
  return readArguments(flags, "-m -F -C -c -t --message --file").has("-n", "--no-verify");
}

function pushHardStop(args: readonly string[]): string | undefined {
  const { has, operands } = readArguments(args, "-o --push-option --repo --receive-pack --exec");
  const refspecs = operands.slice(1);
  const targets = refspecs.map((refspec) => refspec.replace(/^.*:/, "").replace(/^(?:refs\/)?heads\//, ""));

  const dryRun = ["-n", "--dry-run"];
  if (has("--no-verify")) return skipsHooks;
  if (has(...dryRun) && !turnsOffDryRun(args, dryRun)) return undefined;
  if (has("-f", "--force-with-lease", "--force-if-includes", "--mirror") || refspecs.some(startsWith("+"))) {
    return "a forced push can overwrite other people's commits";
  }
  if (has("--all", "--branches") || targets.some((target) => target === "" || target.includes("*"))) {
    return "it pushes many branches at once, which can include a trunk";
  }
  if (has("-d", "--delete", "--prune") || refspecs.some(startsWith(":"))) return "it deletes a remote branch";
  if (
    has("--tags", "--follow-tags") ||
    refspecs.some((refspec) => /^tag$|(?:^|:)(?:refs\/)?tags\//.test(refspec))
  ) {
    return "pushing a tag can start a release";
  }
  const target = targets.find((name) => trunk.test(name));
  return target && `it pushes to ${target}, and only a feature branch may be pushed`;
}

function startsWith(prefix: string): (text: string) => boolean {
  return (text) => text.startsWith(prefix);
}
