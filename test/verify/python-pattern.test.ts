import { expect, test } from "vitest";
import { translatePattern } from "../../src/verify/patterns/python-pattern.ts";

// Each row is a pattern, a text in which Python's re.search finds it, and one in which it does not.
const searches = [
  ["[0-9]+ passed", "ran: 12 passed", "none passed"],
  ["^ok$", "ok\n", "ok\n\n"],
  ["\\Aok\\Z", "ok", "ok\n"],
  ["(?m)^ok$", "a\nok\nb", "a\u2028ok\u2028b"],
  ["(?i)PASSÉ", "passé", "passe"],
  ["a.b", "a\u2028b", "a\nb"],
  ["(?s)a.b", "a\nb", "ab"],
  ["(?i)(?s:a.)b.", "A\nBc", "A\nB\n"],
  ["^.$", "🐢", "ab"],
  ["(?x) \\d+ \\  ok  # count\n [ ]!", "3 ok !", "3ok!"],
  ["a(?#note)+b", "aab", "b"],
  ["(?P<n>\\d+)/(?P=n)\\b", "12/12", "12/123"],
  ["(a|b)-\\1", "b-b", "a-b"],
  ["(?<=total: )\\d+(?! failed)$", "total: 3", "sum: 3"],
  ["^\\w+$", "żółw_1", "a-b"],
  ["(?a)^\\w+$", "ab_1", "żółw"],
  ["\\bółw", "a ółw", "żółw"],
  ["^\\d\\s\\S$", "٣\x1c\ufeff", "3  "],
  ["^[\\W\\d]+$", "-1 ", "-ż"],
  ["^[^\\W\\d]+$", "żb", "ż1"],
  ["^[\\s\\S]{3}$", "a\n🐢", "ab"],
  ["\\B", "ab", "a🐢b"],
  ["^[]a-]+$", "]-a", "b"],
  ["^[^]]$", "a", "]"],
  ["^a{,2}$", "aa", "aaa"],
  ['{"ok": true}]', '{"ok": true}]', "ok"],
  ["\\-\\#\\'\\ \\_", "-#' _", "-"],
  ["\\x41\\u0142\\U0001F422\\101\\t", "Ał🐢A\t", "A"],
  ["^(?>a+)b|^c++c", "aab", "ccc"],
  ["^<.+?>$", "<a>", "<>"],
];

test.each(searches)("%s means what it does in Python", (pattern, found, notFound) => {
  const translation = translatePattern(pattern);
  if ("refusal" in translation) throw new Error(translation.refusal);
  expect([translation.expression.test(found), translation.expression.test(notFound)]).toEqual([true, false]);
});

test.each([
  ["(a", "never closed"],
  ["a)", "closes nothing"],
  ["[a", "never closed"],
  ["*a", "nothing to repeat"],
  ["a**", "nothing to repeat"],
  ["^*", "nothing to repeat"],
  ["a{3,1}", "out of order"],
  ["[z-a]", "out of order"],
  ["a\\", "lone backslash"],
  ["\\p{L}", "\\p is not an escape"],
  ["[[:digit:]]", "Python has no [:digit:]"],
  ["a(?i)b", "very start"],
  ["a(?i:b)", "one part only"],
  ["(?<n>a)", "(?P<name>...)"],
  ["(?P<n>a)(?P<n>b)", "two groups"],
  ["(a)?(?(1)b|c)", "conditional"],
  ["(a)?\\1", "not optional"],
  ["(a)|b\\1", "not optional"],
  ["\\N{DASH}", "the character itself"],
  ["(".repeat(101), "nest"],
])("%s is refused with the reason", (pattern, reason) => {
  expect(translatePattern(pattern)).toEqual({ refusal: expect.stringContaining(reason) });
});
