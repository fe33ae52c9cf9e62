import { setState } from "./issues.ts";
import { moveHead } from "./pulls.ts";
import { timestamp } from "./stamps.ts";

const NO_COMMIT = "0".repeat(40);

/** Catches up with the branches of the bare repository, and returns a `push` delivery for each that moved. */
export function noticePush(repo, actor) {
  const known = repo.branches;
  repo.branches = repo.bare.branches();
  const moved = [...new Set([...known.keys(), ...repo.branches.keys()])].filter(
    (branch) => known.get(branch) !== repo.branches.get(branch),
  );
  if (moved.length > 0) repo.shape.pushed_at = timestamp();
  const deliveries = moved.map((branch) => announce(repo, actor, branch, known.get(branch)));

  for (const pull of repo.threads.filter((thread) => thread.head && thread.state === "open")) {
    const head = pull.head.repo.fork ? pull.head.sha : repo.branches.get(pull.head.ref);
    const base = repo.branches.get(pull.base.ref);
    if (!head || !base) {
      setState(repo, actor, pull, "closed");
      continue;
    }
    pull.base.sha = base;
    if (head !== pull.head.sha) moveHead(repo, actor, pull, head);
  }
  return deliveries;
}

function announce(repo, actor, branch: string, before?: string) {
  const after = repo.branches.get(branch);
  return repo.emit("push", actor, {
    ref: `refs/heads/${branch}`,
    before: before ?? NO_COMMIT,
    after: after ?? NO_COMMIT,
    created: !before,
    deleted: !after,
    forced: Boolean(before && after) && repo.bare.attempt("merge-base", before, after) !== before,
    head_commit: after ? { id: after, message: repo.bare.git("log", "-1", "--format=%B", after) } : null,
    pusher: { name: actor.user.login },
  });
}
