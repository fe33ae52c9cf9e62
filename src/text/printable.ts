import { stripVTControlCharacters } from "node:util";

/** Node's own pattern takes quadratic time over a long run of these marks, which no terminal's code has. */
export function withoutColours(text: string): string {
  return stripVTControlCharacters(text.replace(/(?![\t\n\r])\p{Cc}(?=[[\]()#;?]{17})/gu, " "));
}

/** A line break, with the space around it, becomes one space. */
export function unbroken(text: string): string {
  return text.replace(/\s+/g, (space) => (space.includes("\n") ? " " : space));
}

/** Without colours, control characters, or the marks that reverse the direction of text. */
export function printable(text: string): string {
  return withoutColours(text)
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "");
}
