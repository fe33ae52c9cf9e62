import type { GitHub } from "../api/client.ts";
import { putComment } from "./comment.ts";

/** `untouchedHead` is left out where the branch holds somebody's commits, or a fix that was asked for. */
export function planMarker(series: string, untouchedHead: string | undefined): string {
  return `<!-- vibe:plan ${series} ${untouchedHead ?? "shared"} -->`;
}

/** Closes a plan's earlier pull requests into the same base, but none that people have changed or are changing. */
export async function supersede(
  github: GitHub,
  newest: { series: string; base: string; number: number },
  isInUse: (pullRequest: number) => Promise<boolean>,
): Promise<void> {
  const { api, at } = github;
  const open = await api.paginate(api.pulls.list, { ...at, base: newest.base, state: "open", per_page: 100 });
  for (const { number, user, body, head } of open) {
    const isOwn = user?.type === "Bot" || user?.login === github.login;
    if (number >= newest.number || !isOwn || !body?.includes(planMarker(newest.series, head.sha))) continue;
    if (await isInUse(number)) continue;
    await putComment(github, {
      issue: number,
      key: "superseded",
      body: `Superseded by #${newest.number}, from a newer run of the same plan. This branch is kept.`,
      knownId: null,
    });
    await api.pulls.update({ ...at, pull_number: number, state: "closed" });
  }
}
