import { closestMatch } from "leven";

/** The candidate that `word` is probably a misspelling of. */
export function nearestName(word: string, candidates: readonly string[]): string | undefined {
  // Two edits cover swapped letters; a long name can be further off and still be recognised.
  const maxDistance = Math.min(word.length - 1, Math.max(2, Math.floor(word.length / 3)));
  const typed = word.toLowerCase();
  return (
    closestMatch(typed, candidates, { maxDistance }) ??
    withNeighboursSwapped(typed)
      .map((swapped) => closestMatch(swapped, candidates, { maxDistance: 1 }))
      .find(Boolean)
  );
}

/** A swap is one slip of the hand, though it counts as two edits. Short words would match by chance. */
function withNeighboursSwapped(word: string): string[] {
  if (word.length < 5 || word.length > 8) return [];
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}
