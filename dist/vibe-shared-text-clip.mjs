import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/text/clip.ts
function clipText(text, maxBytes, ending = "\u2026") {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = new Uint8Array(maxBytes - Buffer.byteLength(ending));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read) + ending;
}
function clipMarkdown(markdown, maxBytes, whole) {
  if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  const pointer = `

_Cut short here. The whole is in ${whole}._`;
  const lines = clipText(markdown, maxBytes - Buffer.byteLength(pointer) - 100, "").split("\n").slice(0, -1);
  let fence = "";
  for (const line of lines) {
    if (!fence) fence = /^(`{3,})[^`]*$/.exec(line)?.[1] ?? "";
    else if (line === fence) fence = "";
  }
  return [...lines, fence].join("\n").trimEnd() + pointer;
}

export {
  clipText,
  clipMarkdown
};
