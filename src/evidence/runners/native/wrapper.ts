import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { readUntrustedFile } from "../../../files/untrusted-file.ts";
import type { Environment } from "../../../process/command.ts";
import { findExecutable } from "../../../process/executable.ts";
import { clipText } from "../../../text/clip.ts";
import { mergeRepeats } from "../repeats.ts";
import { hookPath, type Listener, type ListenOptions, type TestResult } from "../runner.ts";
import { CheckoutFiles } from "./checkout-files.ts";

const MAX_RECORD_MEBIBYTES = 256;
const MAX_CONSOLE_LENGTH = 16 * 2 ** 20;
const MAX_MESSAGE_BYTES = 4000;

/** What one start of a program printed. */
export interface ProgramOutput {
  text: string;
  /** It is the whole command's output, so it may be cut short or hold that of other programs. */
  isConsole: boolean;
}

interface WrappedProgram {
  name: string;
  /** More variables for its wrapper. */
  env?: Environment;
  read(output: ProgramOutput, files: CheckoutFiles): TestResult[];
}

function recordsIn(scratch: string): ProgramOutput[] {
  if (!existsSync(scratch)) return [];
  return readdirSync(scratch).flatMap((name) => {
    const record = readUntrustedFile(join(scratch, name), MAX_RECORD_MEBIBYTES);
    return "text" in record ? [{ text: stripVTControlCharacters(record.text), isConsole: false }] : [];
  });
}

/**
 * Puts the script `hooks/<name>/<name>` before the program on PATH. It records the results wherever the
 * output goes. Where the command starts the program by its full path, the console is read instead.
 */
export function listenThroughWrapper(program: WrappedProgram, options: ListenOptions): Listener {
  const { checkout, scratch, env } = options;
  const pieces: string[] = [];
  let length = 0;
  return {
    // A script that asks whether the program is installed has to get the true answer.
    env: findExecutable(program.name, env, checkout)
      ? {
          ...program.env,
          PATH: hookPath(program.name) + delimiter + env.PATH,
          [`VIBE_${program.name.toUpperCase()}_RECORDS`]: scratch,
        }
      : {},
    write(text): void {
      length += text.length;
      if (length <= MAX_CONSOLE_LENGTH) pieces.push(text);
    },
    async results(): Promise<TestResult[]> {
      const files = new CheckoutFiles(checkout);
      const recorded = recordsIn(scratch).flatMap((output) => program.read(output, files));
      const results =
        recorded.length > 0 ? recorded : program.read({ text: pieces.join(""), isConsole: true }, files);
      return mergeRepeats(results, []).map(({ message, ...result }) =>
        message ? { ...result, message: clipText(message.trim(), MAX_MESSAGE_BYTES) } : result,
      );
    },
  };
}

/** Where the program worked, from the checkout's root. A record's first line says so. */
export function workingFolderOf({ text, isConsole }: ProgramOutput, files: CheckoutFiles): string {
  return (isConsole ? undefined : files.fromRoot(text.slice(0, text.indexOf("\n")))) ?? "";
}
