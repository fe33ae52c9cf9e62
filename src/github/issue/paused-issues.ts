import type { GitHub } from "../api/client.ts";
import { isResumeDue, type RefState, readStateAt } from "../state/state-ref.ts";

/** Longer than a monthly limit lasts. */
const lookBackMs = 40 * 24 * 3_600_000;
const maxRemembered = 50_000;
/** What each state commit says, which never changes. It only saves requests. */
const known = new Map<string, Pick<RefState, "resume_at" | "pull_request">>();

/** The issues, and plans' pull requests, whose outage has passed. That changes the time of no issue. */
export async function dueToResume(
  github: GitHub,
  onError: (issue: number, error: unknown) => void,
): Promise<number[]> {
  const { api, at } = github;
  const { data: refs } = await api.git.listMatchingRefs({ ...at, ref: "vibe/" });
  let open: Set<number> | undefined;
  const due: number[] = [];
  for (const { ref, object } of refs) {
    const [, , kind, name] = ref.split("/");
    if (kind !== "issues" && kind !== "runs") continue;
    const issue = kind === "issues" ? Number(name) : undefined;
    let state = known.get(object.sha);
    if (!state) {
      open ??= await openThreads(github);
      // An issue's ref outlives its task. An issue that is reopened has changed, and is looked at for that.
      const stored =
        issue === undefined || open.has(issue)
          ? await readStateAt(github, ref, object.sha).catch((error: unknown) => {
              if (issue !== undefined) onError(issue, error);
              return null;
            })
          : undefined;
      if (stored === null) continue;
      state = { resume_at: stored?.resume_at ?? null, pull_request: stored?.pull_request ?? null };
      if (known.size >= maxRemembered) known.clear();
      known.set(object.sha, state);
    }
    const number = issue ?? state.pull_request;
    if (number && isResumeDue(state, github.now())) due.push(number);
  }
  return due;
}

async function openThreads({ api, at, now }: GitHub): Promise<Set<number>> {
  const since = new Date(now() - lookBackMs).toISOString();
  const threads = await api.paginate(api.issues.listForRepo, { ...at, state: "open", since, per_page: 100 });
  return new Set(threads.map(({ number }) => number));
}
