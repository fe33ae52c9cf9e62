import fc from "fast-check";
import { expect, test } from "vitest";
import { outputMatchers } from "../../src/verify/matchers.ts";
import { OutputExcerpt } from "../../src/verify/output-excerpt.ts";
import { PlainOutput } from "../../src/verify/plain-output.ts";
import type { Expect } from "../../src/verify/verifier.ts";

const never = new AbortController().signal;

async function problems(wanted: Expect, texts: string[], limitMs?: number) {
  const matchers = outputMatchers(wanted, limitMs);
  for (const text of texts) for (const matcher of matchers) matcher.write(text);
  return (await Promise.all(matchers.map((matcher) => matcher.problem(never)))).filter(Boolean);
}

function inChunks(raw: string, size: number) {
  const bytes = Buffer.from(raw);
  const output = new PlainOutput();
  const texts: string[] = [];
  for (let at = 0; at < bytes.length; at += size) texts.push(output.write(bytes.subarray(at, at + size)));
  return [...texts, output.end()];
}

test("literal matchers give the same answer wherever the chunks are cut", async () => {
  const letter = fc.constantFrom("a", "ż", "🐢", " ", "\n");
  const code = fc.constantFrom(
    "",
    "\x1b[1;32m",
    "\x1b(B\x1b[m",
    "\x1b]8;;file:///a\x1b\\",
    "\x1b]0;title\x07",
  );
  const pieces = fc.array(fc.tuple(code, letter), { maxLength: 8 });
  const needle = fc.string({ unit: letter, minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(pieces, needle, fc.integer({ min: 1, max: 9 }), async (output, text, size) => {
      const plain = output.map(([, character]) => character).join("");
      const chunks = inChunks(output.flat().join("").replaceAll("\n", "\r\n"), size);
      const passes = async (wanted: Expect) => (await problems(wanted, chunks)).length === 0;
      expect(chunks.join("")).toBe(plain);
      expect(await passes({ contains: text })).toBe(plain.includes(text));
      expect(await passes({ not_contains: text })).toBe(!plain.includes(text));
      expect(await passes({ equals: text })).toBe(plain.trim() === text);
      expect(await passes({ equals: plain.trim() })).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a line that a progress bar rewrites counts as several lines", () => {
  expect(inChunks("1%\r\x1b[2K100%\r\n", 1).join("")).toBe("1%\n100%\n");
});

test("a pattern is searched in 32 MiB, and not in a byte more", async () => {
  const full = [...Array(31).fill("x".repeat(2 ** 20)), `${"x".repeat(2 ** 20 - 2)}ok`];
  expect(await problems({ matches: "ok$" }, full)).toEqual([]);
  expect(await problems({ matches: "ok" }, [...full, "!"])).toEqual([expect.stringContaining("over 32 MiB")]);
});

test("a pattern that backtracks without end fails with the reason", async () => {
  expect(await problems({ matches: "^(a+)+$" }, [`${"a".repeat(60)}!`], 200)).toEqual([
    expect.stringContaining("took over 0.2 s"),
  ]);
});

test("the excerpt is the first and last 20 lines, wherever the chunks are cut", () => {
  const count = fc.oneof(fc.integer({ min: 38, max: 42 }), fc.integer({ min: 0, max: 900 }));
  fc.assert(
    fc.property(count, fc.integer({ min: 1, max: 2000 }), fc.boolean(), (length, size, isClosed) => {
      const lines = Array.from({ length }, (_, index) => `${index}`);
      const excerpt = new OutputExcerpt();
      for (const text of inChunks(lines.join("\n") + (isClosed ? "\n" : ""), size)) excerpt.write(text);
      const shown =
        length <= 40 ? lines : [...lines.slice(0, 20), "[… lines left out …]", ...lines.slice(-20)];
      expect(excerpt.text((text) => text)).toBe(shown.join("\n"));
    }),
    { seed: 1, numRuns: 200 },
  );
});
