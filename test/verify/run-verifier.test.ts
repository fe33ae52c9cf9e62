import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { defaultConfig } from "../../src/config/config.ts";
import { createLaunch } from "../../src/process/launch.ts";
import { verifierResultSchema } from "../../src/task/records/verifier-result.ts";
import type { RunContext } from "../../src/task/run-context.ts";
import { runVerifier } from "../../src/verify/run-verifier.ts";
import type { Verifier } from "../../src/verify/verifier.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

const launch = createLaunch({ keeper: join(inject("product"), "dist/keeper.mjs") });
const secret = "made-up-secret-value";

function verify(verifier: Verifier, changes: Partial<RunContext> = {}) {
  const cwd = join(scratchDirectory(), "Ann's $checkout");
  // The user's start-up file must stay out of every test's output.
  writeFiles(cwd, { ".bashrc": "echo from bashrc" });
  const context: RunContext = {
    config: defaultConfig,
    env: {},
    signal: new AbortController().signal,
    launch,
    redact: (text) => text.replaceAll(secret, "***"),
    emit: () => {},
    checkpoint: async () => {},
    ...changes,
  };
  return runVerifier(verifier, { cwd, env: { PATH: process.env.PATH, HOME: cwd }, writable: [cwd] }, context);
}

test("all five matchers can hold at once, through colours and CRLF", async () => {
  const run = String.raw`printf '\033[32m3\033[0m passed\r\nok\r\n'; exit 2`;
  const evidence = await verify({
    run,
    expect: {
      contains: "3 passed",
      equals: "3 passed\nok",
      matches: "(?m)^\\d passed$",
      not_contains: "FAIL",
      exit_code: 2,
    },
  });
  expect(verifierResultSchema.parse(evidence)).toMatchObject({
    command: run,
    ok: true,
    exit_code: 2,
    evidence: "3 passed\nok",
    matcher_result: "pass",
    problems: [],
  });
});

test("each matcher that fails says why, and exit 0 is asked for by default", async () => {
  const wanted = { contains: "passed", equals: "ok", matches: "\\d", not_contains: "FAIL" };
  expect(await verify({ run: "echo FAIL; exit 1", expect: wanted })).toMatchObject({
    ok: false,
    matcher_result: "fail",
    problems: [
      "exit_code: the command exited with 1, and 0 was expected.",
      'contains: the output does not hold "passed".',
      'not_contains: the output holds "FAIL".',
      'equals: the trimmed output is not "ok".',
      "matches: nothing in the output matches /\\d/.",
    ],
  });
});

test.each([
  ["false | true", 0],
  ["no-such-program-here", 127],
  ["if", 2],
  ["kill -KILL $$", 137],
])("%s exits with %i", async (run, code) => {
  expect(await verify({ run, expect: {} })).toMatchObject({ exit_code: code, ok: code === 0 });
});

test("stdout and stderr keep their order, and can be opened by name", async () => {
  const run = "echo 1; echo 2 >&2; echo 3 >/dev/stdout; echo 4 | tee /dev/stderr >/dev/null; printf 5";
  expect(await verify({ run, expect: {} })).toMatchObject({ ok: true, evidence: "1\n2\n3\n4\n5" });
});

test("a process left in the background does not hold up the verdict", async () => {
  expect(await verify({ run: "sleep 600 & echo done", expect: { equals: "done" } })).toMatchObject({
    ok: true,
  });
});

test("{repo} is the checkout, in a verifier with placeholders only", async () => {
  const run = 'test {repo} = "$PWD" && echo {id}';
  expect(await verify({ run, expect: { equals: "c1" }, placeholders: { id: "c1" } })).toMatchObject({
    ok: true,
    command: 'test {repo} = "$PWD" && echo c1',
  });
  expect((await verify({ run: "echo {repo}", expect: {} })).evidence).toBe("{repo}");
});

test("matchers see a secret, and no part of it is recorded, even where its line is clipped", async () => {
  const evidence = await verify({
    run: `printf '%490s%s%99s' a ${secret} b`,
    expect: { not_contains: secret },
  });
  expect(evidence.problems).toEqual(['not_contains: the output holds "***".']);
  expect(evidence.evidence).toMatch(/a\*\*\* +…$/);
  expect(JSON.stringify(evidence)).not.toContain("made-up");
});

test("an output of many megabytes is matched to its end and recorded briefly", async () => {
  const run = "yes | head -c 20000000; head -c 20000000 /dev/zero | tr '\\0' x; echo; echo end";
  const evidence = await verify({ run, expect: { contains: "x\nend" } });
  expect(evidence.ok).toBe(true);
  expect(evidence.evidence.length).toBeLessThan(1000);
});

test("a command that runs out of time is a time-out, whatever it printed", async () => {
  const config = { ...defaultConfig, pipeline: { ...defaultConfig.pipeline, verify_timeout_secs: 0.3 } };
  expect(await verify({ run: "echo ok; sleep 600", expect: { contains: "ok" } }, { config })).toMatchObject({
    ok: false,
    matcher_result: "timeout",
    problems: [expect.stringContaining("verify_timeout_secs")],
  });
});

test("an aborted run throws its reason, and gives no verdict", async () => {
  const stop = new AbortController();
  const reason = new Error("cancelled");
  const verdict = verify({ run: "sleep 600", expect: {} }, { signal: stop.signal });
  stop.abort(reason);
  await expect(verdict).rejects.toBe(reason);
});
