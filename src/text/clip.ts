const encoder = new TextEncoder();

/** Cuts plain text to a number of bytes, never inside a character. The board calls it, so it needs no `Buffer`. */
export function clipText(text: string, maxBytes: number, ending = "…"): string {
  if (text.length <= maxBytes && encoder.encode(text).length <= maxBytes) return text;
  const room = new Uint8Array(maxBytes - encoder.encode(ending).length);
  return text.slice(0, encoder.encodeInto(text, room).read) + ending;
}

/** Cuts Markdown between lines, closing a code block that the cut falls in, and says where the whole is. */
export function clipMarkdown(markdown: string, maxBytes: number, whole: string): string {
  if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  const pointer = `\n\n_Cut short here. The whole is in ${whole}._`;
  // Half a line could end inside a code span, and so turn what was text into Markdown.
  const lines = clipText(markdown, maxBytes - Buffer.byteLength(pointer) - 100, "")
    .split("\n")
    .slice(0, -1);
  let fence = "";
  for (const line of lines) {
    if (!fence) fence = /^(`{3,})[^`]*$/.exec(line)?.[1] ?? "";
    else if (line === fence) fence = "";
  }
  return [...lines, fence].join("\n").trimEnd() + pointer;
}
