import { posix } from "node:path";
import { type Invocation, readArguments } from "./arguments.ts";
import { gitHardStop } from "./git.ts";
import { invocationsIn, ShellSyntaxError } from "./invocations.ts";
import { isRelease } from "./releases.ts";

/** To these, `--no-verify` is text to look for or to print. */
const textTools = new Set("echo printf grep egrep fgrep rg ag ack sed awk test [".split(" "));

/**
 * Says, as a sentence, why a verifier may not run this command. It guards against mistakes and is
 * no sandbox: it reads the shell as written, and cannot see into a variable or a script file.
 */
export function findHardStop(command: string): string | undefined {
  try {
    for (const invocation of invocationsIn(command)) {
      const reason = reasonToRefuse(invocation);
      if (reason) return `\`${[invocation.program, ...invocation.args].join(" ")}\` is refused: ${reason}.`;
    }
    return undefined;
  } catch (error) {
    if (error instanceof ShellSyntaxError)
      return `The command is refused: it is not valid shell (${error.message}).`;
    throw error;
  }
}

function reasonToRefuse(invocation: Invocation): string | undefined {
  const { program, args } = invocation;
  if (program === "git") return gitHardStop(args);
  if (args.includes("--no-verify") && !textTools.has(program)) return "--no-verify skips checks";
  if (program === "rm" && removesRoot(args)) return "it deletes the whole file system";
  if (isRelease(invocation)) return "releasing, publishing, deploying and merging are for a person to do";
  return undefined;
}

function removesRoot(args: readonly string[]): boolean {
  const { has, operands } = readArguments(args);
  const isRoot = (path: string): boolean => /^\/(?:\.?\*+\/?)*$/.test(posix.normalize(path));
  return has("--no-preserve-root") || (has("-r", "-R", "--recursive") && operands.some(isRoot));
}
