const maxSubjectChars = 100;

/** One line that, whoever worded it, closes no issue, mentions no one and skips no CI. */
export function commitSubject(text: string): string {
  const line = text
    .replace(/[\p{Cc}\p{Cf}\s]+/gu, " ")
    .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, "($1)")
    .replace(/(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi, "$1 ")
    .replace(/(?<![a-z\d])@(?=[a-z\d])/gi, "@ ")
    .trim();
  const characters = [...line];
  return characters.length > maxSubjectChars ? `${characters.slice(0, maxSubjectChars - 1).join("")}…` : line;
}
