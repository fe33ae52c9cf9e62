const maxLength = 48;

/** A title as it appears in the names of directories and branches. */
export function slugOf(title: string): string {
  // Lowercasing comes last: before, it would turn a few other letters, such as İ, into ASCII.
  const words = title.match(/[A-Za-z0-9]+/g) ?? ["task"];
  return words.join("-").toLowerCase().slice(0, maxLength).replace(/-$/, "");
}
