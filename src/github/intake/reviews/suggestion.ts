/** The lines of a comment's `suggestion` block, if it has exactly one. An empty block deletes its lines. */
export function suggestionIn(text: string): string[] | null {
  const suggestions: string[][] = [];
  let block: { fence: string; lines: string[] } | undefined;
  for (const line of text.split(/\r?\n/)) {
    const [, indent, fence, rest = ""] = /^( {0,3})(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (block && fence?.startsWith(block.fence) && rest.trim() === "") block = undefined;
    else if (block) block.lines.push(line);
    else if (fence) {
      block = { fence, lines: [] };
      if (rest.trim() !== "suggestion") continue;
      // An indented fence changes its lines' indent, so that one is left to the fixer.
      if (indent) return null;
      suggestions.push(block.lines);
    }
  }
  return suggestions.length === 1 && !block ? (suggestions[0] ?? null) : null;
}
