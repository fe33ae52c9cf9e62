import { closestMatch } from "leven";

/** The candidate that `word` is probably a misspelling of. */
export function nearestName(word: string, candidates: readonly string[]): string | undefined {
  // Two edits cover swapped letters; a long name can be further off and still be recognised.
  const maxDistance = Math.min(word.length - 1, Math.max(2, Math.floor(word.length / 3)));
  return closestMatch(word.toLowerCase(), candidates, { maxDistance });
}
