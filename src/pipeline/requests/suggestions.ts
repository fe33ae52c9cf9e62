import { isUtf8 } from "node:buffer";
import { filesOfTree, readBlobs } from "../../git/blobs.ts";
import { suggestionsSubject } from "../../git/commit-message.ts";
import { buildTree, stageText } from "../../git/trees.ts";
import { protection } from "../../scheduler/protected-paths.ts";
import type { ChangeRequest, ReviewThread } from "../../task/records/requests-file.ts";
import type { Pipeline } from "../pipeline.ts";

export interface Suggestion {
  start: number;
  end: number;
  lines: readonly string[];
  /** The file as its author saw it. */
  seen: string;
}

/** Undefined if two overlap, or if the file is no longer the same down to the end of one. */
export function withSuggestions(text: string, suggestions: readonly Suggestion[]): string | undefined {
  const split = (file: string): string[] => file.split(/(?<=\n)/);
  const lines = split(text);
  let limit = lines.length;
  for (const { start, end, seen, lines: wanted } of suggestions.toSorted((a, b) => b.start - a.start)) {
    const isSame = split(seen).slice(0, end).join("") === lines.slice(0, end).join("");
    if (end > limit || start > end || !isSame) return undefined;
    const lineBreak = /\r?\n/.exec(lines[start - 1] ?? "")?.[0] ?? /\r?\n/.exec(text)?.[0] ?? "\n";
    const ending = /\r?\n/.exec(lines[end - 1] ?? "")?.[0] ?? "";
    const mark = start === 1 && text.startsWith("\ufeff") && !wanted[0]?.startsWith("\ufeff") ? "\ufeff" : "";
    lines.splice(
      start - 1,
      end - start + 1,
      mark + (wanted.length > 0 ? wanted.join(lineBreak) + ending : ""),
    );
    limit = start - 1;
  }
  return lines.join("");
}

/** Commits the requests to the task branch, if each is a suggestion that fits. Otherwise it changes nothing. */
export async function applySuggestions(
  pipeline: Pipeline,
  requests: readonly ChangeRequest[],
): Promise<boolean> {
  const { project, branch, run } = pipeline;
  const isProtected = protection(run.context.config.security.protected_paths, ["/.vibe"]);
  const threads = requests.flatMap(({ thread }) =>
    thread?.suggestion && thread.side === "RIGHT" && !isProtected(thread.path) ? thread : [],
  );
  if (threads.length === 0 || threads.length < requests.length) return false;

  const tip = await branch.tip();
  const files = await filesOfTree(project, tip);
  const edits: { path: string; text: string; mode: string }[] = [];
  for (const path of new Set(threads.map((thread) => thread.path))) {
    const file = files.get(path);
    if (!file || file.mode === "120000") return false;
    const bytes = (await readBlobs(project, [file.blob])).get(file.blob) ?? Buffer.of();
    const here = threads.filter((thread) => thread.path === path);
    const text = isUtf8(bytes) && withSuggestions(bytes.toString(), await suggestionsIn(here, pipeline));
    if (typeof text !== "string") return false;
    edits.push({ path, text, mode: file.mode });
  }
  const tree = await buildTree(project, tip, async (git) => {
    for (const { path, text, mode } of edits) await stageText(git, path, text, mode);
  });
  const commit = await project.commitTree(tree, [tip], suggestionsSubject);
  return "commit" in (await branch.merge(commit, suggestionsSubject));
}

async function suggestionsIn(threads: readonly ReviewThread[], { project }: Pipeline): Promise<Suggestion[]> {
  const suggestions: Suggestion[] = [];
  for (const { commit, path, lines, suggestion } of threads) {
    // A commit that a force-push took away reads as an empty file, which fits nothing.
    const { stdout } = await project.run(["cat-file", "blob", `${commit}:${path}`]);
    suggestions.push({ start: 1, end: 0, ...lines, lines: suggestion ?? [], seen: stdout.toString() });
  }
  return suggestions;
}
