import { filesOfTree, readBlobs } from "../blobs.ts";
import { GitError, type Repository } from "../repository.ts";
import { commitlintConvention } from "./commitlint.ts";
import { type Convention, headerIn, usualConvention } from "./conventional.ts";

export interface CommitStyle {
  /** Of people's recent commits, the newest first. */
  subjects: string[];
  /** Where the repository demands conventional commits. */
  convention: Convention | undefined;
}

const recentCommits = 30;
const fewestCommits = 5;
const nearlyAll = 0.8;

const commitlintConfig = /^(?:\.config\/)?(?:\.?commitlintrc(?:\.\w+)?|commitlint\.config\.\w+)$/;
/** Other files that can demand the form, and the words with which they do. */
const demands: [path: RegExp, words: RegExp][] = [
  [/^(?:\.?cz\.(?:toml|json|yaml)|cog\.toml|\.github\/semantic\.ya?ml|release-please-config\.json)$/, /^/],
  [/^(?:\.releaserc(?:\.\w+)?|release\.config\.[cm]?js)$/, /^/],
  [/^pyproject\.toml$/, /^\[tool\.(?:commitizen|semantic_release)\b/m],
  [/^(?:\.gitlint|\.?committed\.toml|\.conform\.yaml)$/, /^[^#\n]*conventional/m],
  [/^\.pre-commit-config\.yaml$/, /^[^#\n]*id: *(?:conventional-pre-commit|commitizen|commitlint)/m],
  [/^\.github\/workflows\/[^/]+\.ya?ml$/, /^[^#\n]*(?:commitlint|action-semantic-pull-request)/m],
];

/** By what is checked out in the project, which is also where the config comes from. */
export async function commitStyleOf(project: Repository): Promise<CommitStyle> {
  const subjects = await recentSubjects(project);
  const files = [...(await filesOfTree(project, "HEAD"))].filter(
    ([path]) =>
      path === "package.json" || commitlintConfig.test(path) || demands.some(([name]) => name.test(path)),
  );
  const blobs = await readBlobs(
    project,
    files.map(([, { blob }]) => blob),
  );
  const texts = new Map(files.map(([path, { blob }]) => [path, blobs.get(blob)?.toString() ?? ""]));
  return { subjects, convention: conventionOf(texts, subjects) };
}

/** `files` holds texts by path. */
export function conventionOf(
  files: ReadonlyMap<string, string>,
  subjects: readonly string[],
): Convention | undefined {
  const config =
    [...files].find(([path]) => commitlintConfig.test(path))?.[1] ??
    /"commitlint"\s*:\s*\{.*/s.exec(files.get("package.json") ?? "")?.[0];
  // These presets demand a form of their own, which the agent takes from the history.
  if (config !== undefined)
    return /extends[^\]}]*(?:gitmoji|jira)/.test(config) ? undefined : commitlintConvention(config);
  const isDemanded = [...files].some(([path, text]) =>
    demands.some(([name, words]) => name.test(path) && words.test(text)),
  );
  const types = subjects.flatMap((subject) => headerIn(subject)?.type ?? []);
  const usual = types.filter((type) => usualConvention.types.includes(type));
  const isHabit = subjects.length >= fewestCommits && usual.length >= subjects.length * nearlyAll;
  return isDemanded || isHabit ? usualConvention : undefined;
}

async function recentSubjects(project: Repository): Promise<string[]> {
  // A shallow clone that cannot be deepened shows what it has.
  if (project.isShallow) {
    await project
      .deepenUntil(() => project.commitOf(`HEAD~${recentCommits}`))
      .catch((error: unknown) => {
        if (!(error instanceof GitError)) throw error;
      });
  }
  const log = await project.git([
    "log",
    "--no-merges",
    "--no-show-signature",
    "--max-count=200",
    "--format=%an%x00%s",
    "HEAD",
    "--",
  ]);
  return log
    .split("\n")
    .map((line) => line.split("\0"))
    .flatMap(([author = "", subject = ""]) =>
      author.endsWith("[bot]") || /^(?:vibe: |Revert |v?\d+\.\d+\.\d)/.test(subject) ? [] : subject,
    )
    .slice(0, recentCommits);
}
