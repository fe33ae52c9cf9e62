import { expect, test } from "vitest";
import { RunJobs } from "../../src/github/pool/jobs.ts";
import { OwnCuts } from "../../src/run/pool/own-cuts.ts";
import { EntryRefused } from "../../src/run/pool/pool.ts";
import { CutRefused } from "../../src/scheduler/workspace.ts";

const theirs = { cut: "b", claim: { nonce: "theirs" }, events: {}, end: { kind: "result" } };

test.each([
  ["its other result is on its way", "a", undefined],
  ["its own is being refused", "b", new EntryRefused("A rule.")],
])("a job leaves alone a result that arrives while %s", async (_, pushed, refusal) => {
  const entries = new Map();
  let ended = 0;
  const nothing = () => {};
  const own = new OwnCuts({
    pool: {
      entries,
      now: () => 0,
      newClaim: () => ({ nonce: crypto.randomUUID() }),
      async put(updates) {
        const end = updates.get(pushed)?.end;
        if (end?.kind === "result") entries.set("b", theirs);
        if (end?.kind === "result" && refusal) throw refusal;
        for (const [name, entry] of updates) entries.set(name, entry);
        return true;
      },
    },
    exchange: {
      takeEvents: nothing,
      record: () => () => [],
      pack: async (_cut, verdict, at) => ({ kind: "result", verdict, at }),
    },
    ledger: { ended: nothing },
    workspace: { open: () => Promise.reject(new CutRefused("No checkout.")), close: nothing },
    context: {
      policy: { concurrency: 2 },
      signal: new AbortController().signal,
      ledger: { unfinished: nothing, opening: nothing },
      assertWithinBudget: nothing,
      redact: (text) => text,
    },
    onEnd: () => ended++,
  });
  const wanted = ["a", "b"].map((id) => ({ name: id, cut: { id }, inputs: { dependencies: new Map() } }));
  for (const cut of wanted) await own.claim(cut);
  for (const cut of wanted) own.start(cut);
  await expect.poll(() => ended).toBe(2);

  await own.handIn();

  expect(entries.get("a").end.kind).toBe("result");
  expect(entries.get("b")).toBe(theirs);
});

test.each([
  [500, 1, true],
  [500, 5, false],
  [403, 1, false],
])(
  "after the answer %i, %i times, a listed job keeps its expired claim: %s",
  async (status, times, isKept) => {
    let calls = 0;
    const paginate = async () => {
      if (calls++ > 0) throw Object.assign(new Error("No."), { status });
      return [{ id: 7, status: "in_progress" }];
    };
    const github = { api: { paginate, actions: {} }, at: {}, now: Date.now };
    const jobs = new RunJobs(github, { id: 1, jobCount: 1000 }, () => {});
    for (let count = 0; count <= times; count++) await jobs.ask();

    expect(jobs.isAlive({ job_id: 7, expires_at: new Date(0).toISOString() })).toBe(isKept);
  },
);
