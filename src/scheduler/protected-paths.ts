import ignore from "ignore";
import picomatch from "picomatch";

type PathTest = (path: string) => boolean;

/** Each list is read alone, so that a `!` in one cannot lift what another protects. */
export function protection(...lists: readonly (readonly string[])[]): PathTest {
  const tests = [["/.github"], ...lists].map(testOf);
  return (path) => tests.some((test) => test(path));
}

function testOf(patterns: readonly string[]): PathTest {
  const rules = ignore({ allowRelativePaths: true }).add(patterns);
  const matchesGlob = picomatch(patterns.flatMap(globsOf), { dot: true, nocase: true });
  return (path) => {
    const { ignored, unignored } = rules.test(path);
    return ignored || (!unignored && matchesGlob(path));
  };
}

/** A pattern also counts as a glob, for what `.gitignore` lacks: `./x`, `{a,b}` and `@(a|b)`. */
function globsOf(typed: string): string[] {
  if (/^!(?!\()/.test(typed)) return [];
  const pattern = typed.replace(/^\.?\/|\/$/g, "");
  const anchored = typed.replace(/\/$/, "").includes("/") ? pattern : `**/${pattern}`;
  return [anchored, `${anchored}/**`];
}
