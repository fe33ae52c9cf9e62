import { posix } from "node:path";
import type { Invocation } from "../hard-stops/arguments.ts";
import { invocationsIn, ShellSyntaxError } from "../hard-stops/invocations.ts";

/** These name files relative to the folder that they are started in, or name none. */
const stayingPrograms = new Set(
  `tsc vue-tsc eslint biome prettier stylelint vitest jest mocha pytest unittest mypy ruff flake8 pylint
  ruby rspec rubocop go golangci-lint cargo cc gcc g++ clang clang++ shellcheck
  echo tail head tee grep true false set`.split(/\s+/),
);
const movingOption =
  /(?:^|\s)(?:-[CFrw]|--(?:chdir|cwd|dir|directory|filter|manifest-path|prefix|recursive|root|rootDir|workspaces?))(?:[\s=]|$)/;
const leadingCd = /^\s*cd +(["']?)(?<folder>[\w.@][\w.@/ -]*?)\1 *(?:&&|;|\n)/;

// A script may come from the output, where it can be anything.
const longestScript = 1000;

interface Script {
  /** Where its programs start. */
  start?: string;
  /** The same, if none of them goes elsewhere. */
  folder?: string;
  isOneProgram?: boolean;
}

/**
 * The folder that the paths in a command's output are relative to, from the checkout's root.
 * It is undefined wherever the command leaves a doubt, as a shell script or a Makefile does.
 */
export class WorkingFolder {
  #folder: string | undefined;
  #start: string | undefined;
  #isOneProgram: boolean;

  constructor(command: string, from: string | undefined) {
    const { start, folder, isOneProgram = false } = readScript(command, from);
    [this.#start, this.#folder, this.#isOneProgram] = [start, folder, isOneProgram];
  }

  get current(): string | undefined {
    return this.#folder;
  }

  get start(): string | undefined {
    return this.#start;
  }

  /** A package manager has printed the script that it starts, and perhaps the package's folder. */
  enterScript(command: string, packageFolder: string | undefined): void {
    const from = packageFolder ?? (this.#folder === undefined ? undefined : this.#start);
    const { start, folder, isOneProgram = false } = readScript(command, from);
    // Nothing marks the script's end, after which a second program would print from the old folder.
    this.#folder = this.#isOneProgram || folder === this.#folder ? folder : undefined;
    this.#isOneProgram &&= isOneProgram;
    if (start !== this.#start) this.#start = undefined;
  }
}

function readScript(command: string, from: string | undefined): Script {
  if (from === undefined || command.length > longestScript) return {};
  const cd = leadingCd.exec(command);
  if (cd) return readScript(command.slice(cd[0].length), posix.join(from, cd.groups?.folder ?? "", "."));
  try {
    const programs = invocationsIn(command);
    const stays = !movingOption.test(command) && programs.every((it) => isStaying(it));
    return { start: from, folder: stays ? from : undefined, isOneProgram: programs.length === 1 };
  } catch (error) {
    if (error instanceof ShellSyntaxError) return {};
    throw error;
  }
}

/** npm and pnpm print each script before they run it, unless they are silenced. */
function isStaying({ program, args }: Invocation): boolean {
  if (program === "npm" || program === "pnpm") return !args.some((it) => /^(?:-s|--silent)$/.test(it));
  return stayingPrograms.has(program);
}
