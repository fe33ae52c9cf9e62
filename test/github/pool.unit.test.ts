import { expect, test } from "vitest";
import { isClaimAlive } from "../../src/github/pool/jobs.ts";
import { wayIn } from "../../src/github/pool/way-in.ts";
import { chooseCut, pollDelayMs, standingOf } from "../../src/run/pool/decide.ts";
import { entryNameOf } from "../../src/run/pool/entry.ts";

const pool = { attempt: 2, lease_nonce: "shared", finisher: null, outcome: null };
const shared = { pool, lease: { nonce: "shared" } };
const finishing = { pool: { ...pool, finisher: {} }, lease: { nonce: "own" } };
const ended = { pool: { ...pool, finisher: {}, outcome: { status: "failed" } } };

test.each([
  ["nothing has begun", {}, {}, "open"],
  ["other jobs are at work", shared, { isLeaseLive: true }, "join"],
  ["their lease has run out", shared, {}, "open"],
  [
    "another host has taken the lease since",
    { pool, lease: { nonce: "other" } },
    { isLeaseLive: true },
    "busy",
  ],
  ["a job runs the final check", finishing, { isLeaseLive: true, isFinisherAlive: true }, "busy"],
  ["that job has died", finishing, { isLeaseLive: true }, "open"],
  ["that job has crashed, and let the lease go", finishing, { isFinisherAlive: true }, "open"],
  ["this attempt has failed", ended, {}, "over"],
  ["the last attempt has failed", ended, { attempt: 3 }, "open"],
  ["a request on its pull request is being worked on", ended, { attempt: 3, isLeaseLive: true }, "busy"],
  ["the last attempt has succeeded", { ...ended, job_finished: true }, { attempt: 3 }, "over"],
])("a job arrives, and %s", (_, state, facts, way) => {
  const defaults = { attempt: 2, isLeaseLive: false, isFinisherAlive: false };
  expect(wayIn({ ...defaults, ...facts, state })).toBe(way);
});

test.each([
  [undefined, 2, true, "claimed"],
  [undefined, 2, false, "free"],
  [undefined, 1, true, "free"],
  ["release", 2, true, "free"],
  ["stop", 2, false, "stop"],
  ["stop", 1, false, "free"],
  ["result", 1, false, "result"],
])(
  "in attempt 2, an entry that ends in %s, of attempt %i, with its job alive %s, is %s",
  (kind, attempt, isAlive, standing) => {
    expect(standingOf({ claim: { attempt }, end: kind && { kind } }, 2, () => isAlive)).toBe(standing);
  },
);

const at = (minute: number) => new Date(minute * 60_000).toISOString();
const job = (status: string, started: number, completed?: number, more = {}) => ({
  id: 7,
  runner_name: "box",
  status,
  started_at: at(started),
  completed_at: completed ? at(completed) : null,
  ...more,
});

test.each([
  ["its job runs, past the claim's time", 7, [job("in_progress", 0)], 99, true],
  ["its job has ended", 7, [job("completed", 0, 11)], 12, false],
  ["there is no list, within its time", 7, undefined, 19, true],
  ["there is no list, past its time", 7, undefined, 21, false],
  ["the list is older than its job", 8, [job("completed", 0, 11)], 12, true],
  [
    "its runner's job has ended, and the runner has another",
    null,
    [job("completed", 0, 11), job("in_progress", 12)],
    13,
    false,
  ],
  ["its runner had an earlier job", null, [job("completed", 0, 5)], 13, true],
  ["another runner's job has ended", null, [job("completed", 0, 11, { runner_name: "other" })], 13, true],
  [
    "two runners share its name, and one works",
    null,
    [job("completed", 0, 11), job("in_progress", 1)],
    99,
    true,
  ],
])("a claim from minute 10 to 20, where %s", (_, job_id, jobs, minute, isAlive) => {
  const claim = { job_id, runner: "box", claimed_at: at(10), expires_at: at(20) };
  expect(isClaimAlive(claim, jobs, minute * 60_000)).toBe(isAlive);
});

test.each([
  ["alone, the first", [3, 4, 5], [], { index: 0, total: 1 }, 0, 3],
  ["its own share", [3, 4, 5, 6], [], { index: 1, total: 4 }, 0, 5],
  ["the first, where none is its own", [3, 4], [], { index: 1, total: 4 }, 0, 3],
  ["the first, where its own is far ahead", [0, 2, 4, 5], [], { index: 1, total: 2 }, 0, 0],
  ["none past a critical cut", [3, 4, 5], [4], { index: 1, total: 4 }, 0, 3],
  ["any, after a lost race", [3, 4, 5, 6], [], { index: 0, total: 1 }, 0.9, 6],
  ["nothing", [], [], { index: 0, total: 4 }, 0, undefined],
])("a job tries %s", (_, positions, critical, place, chance, chosen) => {
  const cuts = positions.map((position) => ({ position, cut: { critical: critical.includes(position) } }));
  expect(chooseCut(cuts, place, chance)?.position).toBe(chosen);
});

test.each([
  [{}, 0.5, 2400],
  [{}, 0, 1200],
  [{}, 1, 3600],
  [{ quietMs: 100_000 }, 0.5, 10_000],
  [{ quietMs: 9_000_000 }, 0.5, 30_000],
  [{ isBusy: true }, 0.5, 30_000],
  [{ total: 256 }, 0.5, 76_800],
  [{ failures: 1 }, 0.5, 10_000],
  [{ failures: 9 }, 0.5, 120_000],
])("one of eight jobs with %o and the chance %d polls after %i ms", (facts, chance, ms) => {
  expect(pollDelayMs({ total: 8, isBusy: false, quietMs: 0, failures: 0, ...facts }, chance)).toBe(ms);
});

test("an entry's name tells apart each run of a cut, and what it builds on", () => {
  const name = (count: number, commit: string, carried = []) =>
    entryNameOf("a", count, { dependencies: new Map([["b", commit]]), carried });
  expect(new Set([name(1, "x"), name(1, "x"), name(2, "x"), name(1, "y"), name(1, "x", ["z"])]).size).toBe(4);
});
