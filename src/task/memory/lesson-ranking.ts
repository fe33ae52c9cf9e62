const commonWords = new Set(
  `the and for with that this from are was were has have not but you
   all can its into when then than will should must use our out any also`.split(/\s+/),
);
const suffixes = ["ing", "ers", "er", "ed", "es", "s"];
const mostRecalled = 10;

function stemOf(word: string): string {
  const suffix = suffixes.find((ending) => word.endsWith(ending) && word.length - ending.length >= 4);
  return suffix ? word.slice(0, -suffix.length) : word;
}

function wordsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}_]{3,}/gu) ?? [];
  return new Set(words.filter((word) => !commonWords.has(word)).map(stemOf));
}

/** The items that share the most words with `query`. Among equals, the order of `items` stays. */
export function bestMatches<T>(items: readonly T[], query: string, textOf: (item: T) => string): T[] {
  const wanted = wordsOf(query);
  return items
    .map((item) => ({ item, score: [...wordsOf(textOf(item))].filter((word) => wanted.has(word)).length }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, mostRecalled)
    .map(({ item }) => item);
}
