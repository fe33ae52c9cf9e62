import { StringDecoder } from "node:string_decoder";

// Each part has a bounded length, so that an unfinished code never holds back much output.
const control = String.raw`\[[0-?]{0,128}[ -/]{0,4}`;
const title = String.raw`\][^\x07\x1b\n]{0,2048}`;
const terminalCode = new RegExp(
  String.raw`\x1b(?:${control}[@-~]|${title}(?:\x07|\x1b\\)|[ -/]{1,4}[0-~]|[0-Z\\^-~])`,
  "g",
);
const unfinishedCode = new RegExp(String.raw`\x1b(?:${control}|${title}\x1b?|[ -/]{0,4})$`);
const longestCode = 2052;

/**
 * Turns a command's bytes into the text that matchers see: no terminal codes, and `\n` for CRLF
 * and for a lone CR. The text is the same wherever the chunks happen to be cut.
 */
export class PlainOutput {
  readonly #decoder = new StringDecoder("utf8");
  #heldBack = "";
  #afterCarriageReturn = false;

  write(chunk: Buffer): string {
    const text = this.#heldBack + this.#decoder.write(chunk);
    this.#heldBack = unfinishedCode.exec(text.slice(-longestCode))?.[0] ?? "";
    return this.#clean(text.slice(0, text.length - this.#heldBack.length));
  }

  end(): string {
    return this.#clean(this.#heldBack + this.#decoder.end());
  }

  #clean(raw: string): string {
    const text = raw.replace(terminalCode, "");
    if (text === "") return "";
    const fresh = this.#afterCarriageReturn && text.startsWith("\n") ? text.slice(1) : text;
    this.#afterCarriageReturn = text.endsWith("\r");
    return fresh.replace(/\r\n?/g, "\n");
  }
}
