import { parse, TomlError } from "smol-toml";
import { UserError } from "../errors.ts";

export function parseToml(text: string, fileName: string): unknown {
  try {
    // A carriage return left in a multi-line string would end up in a shell command.
    return parse(text.replaceAll("\r\n", "\n"));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [reason] = error.message.split("\n");
    throw new UserError(
      `${fileName}, line ${error.line}, column ${error.column}: ${reason}`,
      `${error.codeblock.trimEnd()}\nCorrect the TOML syntax at the mark.`,
    );
  }
}
