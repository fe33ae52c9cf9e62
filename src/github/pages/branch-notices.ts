import type { TaskView } from "../../task/view.ts";
import { inlineCode } from "../../text/markdown.ts";

const maxNamed = 5;

export const unsignedNotice =
  "The commits are not signed. GitHub signs them only for an App or `GITHUB_TOKEN`, and not for a person's token.";

/** What people have to know of the task's branch, whatever the verdict. Markdown. */
export function branchNotices({ branch: { conflicts, left_out, is_unsigned } }: TaskView): string[] {
  const notices = [
    conflicts.length > 0 &&
      `It conflicts with its base in ${named(conflicts)}. Comment \`/vibe update\` to have that resolved.`,
    left_out.length > 0 &&
      `Vibe's changes to ${named(left_out)} conflicted with a force-push, and were left out. To have them made again: \`/vibe fix <text>\`.`,
    is_unsigned && unsignedNotice,
  ];
  return notices.flatMap((notice) => (notice ? `⚠️ ${notice}` : []));
}

function named(paths: readonly string[]): string {
  const shown = paths.slice(0, maxNamed).map((path) => inlineCode(path));
  return shown.join(", ") + (paths.length > maxNamed ? ` and ${paths.length - maxNamed} more` : "");
}
