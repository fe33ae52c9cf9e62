import { type GitHub, ignoreStatus } from "../api/client.ts";
import { isLive } from "../state/lease.ts";
import { pullRefOf, readStateAt } from "../state/state-ref.ts";

const maxTries = 3;
const maxRemembered = 50_000;
/** State commits with nothing due. It only saves requests. */
const idle = new Set<string>();

/** Deletes a closed pull request's state, unless a job is at work on it, which then does so itself. */
export async function forgetPull(github: GitHub, number: number): Promise<void> {
  const name = pullRefOf(number);
  const ref = { ...github.at, ref: name.slice("refs/".length) };
  const found = await ignoreStatus([404], github.api.git.getRef(ref));
  if (!found) return;
  const { lease } = await readStateAt(github, name, found.data.object.sha);
  if (!(await isLive(lease, { github }))) await ignoreStatus([403, 404, 422], github.api.git.deleteRef(ref));
}

/** The pull requests on which a job has died. Those that were closed unnoticed are forgotten. */
export async function abandonedPulls(github: GitHub): Promise<number[]> {
  const { api, at } = github;
  const { data: refs } = await api.git.listMatchingRefs({ ...at, ref: "vibe/pulls/" });
  if (refs.length === 0) return [];
  const open = await api.paginate(api.pulls.list, { ...at, state: "open", per_page: 100 });
  const abandoned: number[] = [];
  for (const { ref, object } of refs) {
    const number = Number(ref.split("/").at(-1));
    if (!open.some((pull) => pull.number === number)) await forgetPull(github, number);
    else if (!idle.has(object.sha)) {
      const { due, lease, revivals } = await readStateAt(github, ref, object.sha);
      if (idle.size >= maxRemembered) idle.clear();
      if (!due || revivals >= maxTries) idle.add(object.sha);
      else if (!(await isLive(lease, { github }))) abandoned.push(number);
    }
  }
  return abandoned;
}
