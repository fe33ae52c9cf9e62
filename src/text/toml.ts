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
      `${error.codeblock.trimEnd()}\n${likelyCause(text, error) ?? "Correct the TOML syntax at the mark."}`,
    );
  }
}

// What editors and chat windows do to a file, and what nobody can see in the parser's own message.
const causes: [RegExp, string][] = [
  [/\0/, "The file is not UTF-8. Save it as UTF-8."],
  [/^\W?```/, "The line is a Markdown fence. Remove the fences around the TOML."],
  [/\r(?!$)/, "Lines end in a bare carriage return. Save the file with LF or CRLF line ends."],
  [
    /[\u00a0\u2000-\u200b\u202f\u3000]/,
    "The line holds a no-break or other unusual space. Type a plain space there.",
  ],
  [/[“”‘’]/, 'The line holds curly quotes. Use straight ones: ".'],
];

export function likelyCause(text: string, { line }: TomlError): string | undefined {
  const source = text.split("\n")[line - 1] ?? "";
  return causes.find(([pattern]) => pattern.test(source))?.[1];
}
