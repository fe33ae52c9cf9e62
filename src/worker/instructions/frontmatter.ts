// Read by lines, because agents accept frontmatter that is not valid YAML, such as an unquoted glob.

const FRONTMATTER = /^\uFEFF?---\r?\n.*?\n---/s;

/** A top-level key, with the lines that are indented or listed below it. */
function entry(key: string): RegExp {
  return new RegExp(String.raw`^["']?${key}["']?[ \t]*:(.*\r?\n(?:(?:[ \t#].*|- .*)?\r?\n)*)`, "m");
}

/** The key's value, on one line. */
export function fieldOf(text: string, key: string): string | undefined {
  const value = entry(key).exec(FRONTMATTER.exec(text)?.[0] ?? "")?.[1];
  return (
    value
      ?.replace(/^\s*[>|][+-]?\s/, "")
      .replace(/^[ \t]*- /gm, "")
      .replace(/\s+/g, " ")
      .trim() || undefined
  );
}

export function withoutFields(text: string, keys: readonly string[]): string {
  return text.replace(FRONTMATTER, (head) => keys.reduce((rest, key) => rest.replace(entry(key), ""), head));
}
