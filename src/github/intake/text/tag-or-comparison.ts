const maxChars = 60;
/** Those with one letter are left out, being variables just as often. */
const element =
  /^(?:abbr|article|audio|bdo|blockquote|br|caption|cite|code|dd|del|details|dfn|div|dl|dt|em|figcaption|figure|font|h[1-6]|hr|iframe|img|input|ins|kbd|li|link|mark|meta|ol|picture|pre|rp|rt|ruby|samp|script|section|small|source|span|strike|strong|style|sub|summary|sup|table|tbody|td|tfoot|th|thead|time|tr|tt|ul|var|video|wbr)$/i;
const connective = /\s(?:and|or|not|but|if|when|while|then|else|unless|until|extends|super)\s/i;

/**
 * Whether what Markdown takes for a tag is more likely a part of `i<n and j>0` or `<T extends Base>`.
 * `before` is the character before its `<`, and `words` are what follows its name.
 */
export function mayBeComparison(before: string, name: string, words: string): boolean {
  if (name.startsWith("/") || words.length > maxChars || /["']/.test(words)) return false;
  const hasOperand = /[\p{L}\p{N}_)\]]/u.test(before);
  if (element.test(name)) return hasOperand && connective.test(words) && !words.includes("=");
  return connective.test(words) || (hasOperand && !words.includes("="));
}
