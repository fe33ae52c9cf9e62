import type { GitHub } from "../api/client.ts";
import { readStateAt } from "./state-ref.ts";

const maxRemembered = 50_000;
/** The pull request and the branch of each state commit, which never change. It only saves requests. */
const known = new Map<string, { pull_request: number | null; branch: string | null }>();

/** The issue whose task has this pull request, for one that has lost its marker. The newest issues are read first. */
export async function issueOfPull(
  github: GitHub,
  pull: { number: number; branch: string },
): Promise<number | undefined> {
  const { data } = await github.api.git.listMatchingRefs({ ...github.at, ref: "vibe/issues/" });
  const refs = data.map(({ ref, object }) => ({
    ref,
    sha: object.sha,
    issue: Number(ref.split("/").at(-1)),
  }));
  for (const { ref, sha, issue } of refs.sort((a, b) => b.issue - a.issue)) {
    // Issues and pull requests are numbered together.
    if (issue > pull.number) continue;
    const { pull_request, branch } = known.get(sha) ?? (await readStateAt(github, ref, sha));
    if (known.size >= maxRemembered) known.clear();
    known.set(sha, { pull_request, branch });
    if (pull_request === pull.number || branch === pull.branch) return issue;
  }
  return undefined;
}
