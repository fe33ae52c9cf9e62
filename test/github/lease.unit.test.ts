import { expect, test } from "vitest";
import { isLive, withLease } from "../../src/github/state/lease.ts";
import { isStillNeeded } from "../../src/github/state/run-refs.ts";
import { emptyRefState, isPublished } from "../../src/github/state/state-ref.ts";

// Far from this machine's time, which must not matter.
const now = Date.parse("2001-01-01T00:00:00Z");
const minutes = (count: number) => new Date(now + count * 60_000).toISOString();

function githubWith(run) {
  const getWorkflowRun = async () => {
    if (!run) throw Object.assign(new Error("Resource not accessible"), { status: 403 });
    return { data: run };
  };
  return { now: () => now, api: { actions: { getWorkflowRun } } };
}

const holder = { id: 7, attempt: 1 };

test.each([
  [1, null, undefined, undefined, true],
  [0, null, undefined, undefined, false],
  [1, holder, { status: "in_progress", run_attempt: 1 }, undefined, true],
  [1, holder, { status: "completed", run_attempt: 1 }, undefined, false],
  [1, holder, { status: "in_progress", run_attempt: 2 }, undefined, false],
  [1, holder, undefined, { id: 8, attempt: 2 }, true],
  [1, holder, undefined, { id: 7, attempt: 2 }, false],
])(
  "a lease with %i min left, of %j, whose run is %j, seen from %j, is live: %s",
  async (left, workflow_run, run, own, live) => {
    const lease = { expires_at: minutes(left), workflow_run };
    expect(await isLive(lease, { github: githubWith(run), workflowRun: own })).toBe(live);
  },
);

/** Takes a write only on top of the last one, as a push with a lease does. */
function memoryRef() {
  const ref = {
    stored: { commit: 0, state: emptyRefState, contents: {} },
    async swap(from, state, contents) {
      if (from.commit !== ref.stored.commit) return undefined;
      ref.stored = { commit: from.commit + 1, state, contents };
      return ref.stored;
    },
  };
  return ref;
}

test("of two hosts one gets the lease, by GitHub's time, and lets go of it when its work fails", async () => {
  const ref = memoryRef();
  const { stored } = ref;
  const host = { github: githubWith(undefined) };

  const work = withLease(ref, stored, host, async (lease) => {
    expect(await withLease(ref, stored, host, async () => "second")).toBeUndefined();
    await Promise.all([lease.save({ ci_fixes: 1 }), lease.save({ head: "h" })]);
    expect(ref.stored.state.lease.expires_at).toBe(minutes(5));
    throw new Error("broken");
  });

  await expect(work).rejects.toThrow("broken");
  expect(ref.stored.state).toMatchObject({ lease: null, ci_fixes: 1, head: "h" });
});

test("a host whose lease was taken stops, and writes nothing more", async () => {
  const ref = memoryRef();
  await withLease(ref, ref.stored, { github: githubWith(undefined) }, async (lease) => {
    await ref.swap(ref.stored, { ...emptyRefState, task: "theirs" });
    await expect(lease.save({ task: "ours" })).rejects.toThrow("taken this task over");
    expect(lease.lost.aborted).toBe(true);
  });
  expect(ref.stored.state.task).toBe("theirs");
});

test.each([
  [{ task: "a" }, 29, undefined, true],
  [{ task: "a" }, 32, undefined, false],
  [{ task: "a" }, 400, "open", true],
  [{ task: "a" }, 29, "closed", true],
  [{ task: "a" }, 32, "closed", false],
  [{ task: "a" }, 0, "merged", false],
  [{ task: "a", lease: { expires_at: minutes(1) } }, 0, "merged", true],
  [{ task: "a", pool: {} }, 29, "merged", true],
  [{ task: null, pool: {} }, 29, undefined, true],
  [{ task: null, pool: {} }, 32, undefined, false],
  [{ task: null }, 0, undefined, false],
  [{ task: null, lease: { expires_at: minutes(1) } }, 0, undefined, true],
])(
  "a job's ref with %j, written %i days ago, whose pull request is %s, is needed: %s",
  (state, days, pull, wanted) => {
    expect(isStillNeeded({ state, writtenAt: now - days * 86_400_000, pull }, now)).toBe(wanted);
  },
);

test.each([
  [{ published: false, pull_request: 2 }, false],
  [{ published: true }, true],
  [{ pull_request: 2, head: "a", tip: "a" }, true],
  [{ pull_request: 2, head: "a", tip: "b" }, false],
  [{ head: "a", tip: "a" }, false],
])("a state with %j is published: %s", (state, wanted) => {
  expect(isPublished({ ...emptyRefState, ...state })).toBe(wanted);
});
