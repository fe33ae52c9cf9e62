import { posix } from "node:path";
import type { CodeHunk, Hunk } from "./change.ts";
import type { ClassifiedFile } from "./classify.ts";
import { linesOf, newLines, oldLines } from "./hunks.ts";
import { isSettingsFile } from "./split/settings.ts";
import { commentsBlanked, syntaxOf } from "./syntax.ts";

const unnoticedFolder =
  /^(?:docs?|documentation|examples?|benchmarks?|bench|man)\/|(?:^|\/)(?:benches|node_modules|\.(?:github|gitlab|circleci|changeset|vscode|idea|devcontainer|husky|vibe))\//;
const unnoticedNames = [
  /\.(?:md|mdx|markdown|rst|adoc|asciidoc|rdoc|svg|map|pyi|d\.[cm]?ts)$|\.(?:bench|stories)\.\w+$/i,
  /^(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CHANGE(?:LOG|S)|HISTORY|NEWS|CODEOWNERS)(?:[-_][A-Z\d]+)*(?:\.txt)?$/,
  /\.lock(?:b|file)?$|[.-]lock\.(?:json|ya?ml)$|^(?:npm-shrinkwrap\.json|go\.(?:work\.)?sum)$/,
  // Undoing a dependency without its lock file or a new setup would show nothing about the tests.
  /^(?:go\.mod|(?:requirements|constraints).*\.(?:txt|in)|Gemfile|.+\.gemspec|pom\.xml|.+\.[cf]sproj|MANIFEST\.in)$/,
  /^\.(?!env|babelrc|swcrc)|^(?:eslint|prettier|commitlint)\.config\.|^(?:biome|renovate)\.json[c5]?$/,
  /^(?:Dockerfile.*|Jenkinsfile|(?:appveyor|azure-pipelines|codecov|mkdocs)\.ya?ml|CITATION\.cff)$/,
];

export function codeHunksOf({ base, head, file: { path, hunks } }: ClassifiedFile): CodeHunk[] {
  const noticeable = noticeableHunks(path, base?.text ?? "", head?.text ?? "", hunks);
  // A deleted file comes back whole.
  return (head ? noticeable : noticeable.slice(0, 1)).map((hunk) => ({ ...hunk, path }));
}

/** Leaves out the hunks of code whose undoing no test could notice. */
export function noticeableHunks(path: string, before: string, after: string, hunks: readonly Hunk[]): Hunk[] {
  const name = posix.basename(path);
  const code = hunks.filter(({ part }) => part === "code");
  if (code.length === 0 || unnoticedFolder.test(path) || isSettingsFile(path)) return [];
  if (unnoticedNames.some((pattern) => pattern.test(name))) return [];
  if (/(?:^|\/)requirements\/[^/]+\.(?:txt|in)$/.test(path)) return [];

  const syntax = syntaxOf(path);
  const bare = (text: string): string[] =>
    linesOf(syntax ? commentsBlanked(text, syntax) : text).map((line) =>
      syntax && !syntax.indents ? line.trim() : line.trimEnd(),
    );
  const [old, now] = [bare(before), bare(after)];
  const essence = (lines: string[]): string => lines.filter(Boolean).join("\n");
  return code.filter((hunk) => essence(oldLines(old, hunk)) !== essence(newLines(now, hunk)));
}
