import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  kindNameOf,
  statusFile,
  subtasksOf
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  codeBlock,
  inlineCode,
  inlineText,
  table
} from "./vibe-shared-text-markdown.mjs";
import {
  clipText,
  explainingFaults,
  ownFile,
  readText,
  writeAtomically
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  boolean,
  int,
  number,
  object,
  phaseSchema,
  string
} from "./vibe-shared-config-phases.mjs";
import {
  UserError,
  codeOf
} from "./vibe-shared-errors.mjs";

// src/task/records/evidence.ts
var place = { file: string().optional(), line: int().optional() };
var namedTestSchema = object({ name: string(), ...place });
var list = array(namedTestSchema).default([]);
var testListsSchema = object({
  proved: list,
  unloadable: list,
  unproved: list,
  rewritten: list,
  flaky: list,
  already_failing: list,
  loosened: list,
  lost: list,
  failing: list
});
var concernKinds = [
  "failing",
  "loosened",
  "lost",
  "harness",
  "changed_file",
  "flaky",
  "no_proof",
  "already_failing",
  "unverified"
];
var concernSchema = object({ kind: _enum(concernKinds), message: string(), ...place });
var evidenceShape = {
  verdict: _enum(["passed", "review", "failed"]).optional(),
  tests: testListsSchema.prefault({}),
  /** The gravest first. */
  concerns: array(concernSchema).default([]),
  /** Hunks of code whose removal no test notices. */
  untested: array(object({ file: string(), start: int(), end: int() })).default([]),
  /** How many hunks `max_revert_secs` left no time for. */
  hunks_not_tried: int().default(0),
  /** How many tests passed on the head. 0 where no runner was recognised, and commands were compared. */
  tests_passed: int().default(0),
  /** The writer who accepted this tree's concerns. */
  accepted_by: string().optional()
};
function noTests() {
  return testListsSchema.parse({});
}
function gravestFirst(concerns) {
  return concerns.toSorted((a, b) => concernKinds.indexOf(a.kind) - concernKinds.indexOf(b.kind));
}

// src/task/records/concern-cause.ts
function isCausedByChange({ kind }) {
  return kind !== "already_failing" && kind !== "unverified";
}

// src/task/records/evidence-text.ts
var maxNameBytes = 120;
function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}
function summariseConcerns({
  concerns,
  accepted_by
}) {
  const [first] = concerns;
  if (!first) return void 0;
  const count = `${counted(concerns.length, "concern")}${accepted_by ? `, accepted by ${accepted_by}` : ""}`;
  return `${count}${concerns.length > 1 ? ". The first" : ""}: ${oneLine(first.message, 400)}`;
}
function summariseTests(check) {
  const { tests, tests_passed, proof, concerns } = check;
  if (tests.failing.length > 0) {
    const names = tests.failing.slice(0, 3).map(({ name }) => `"${oneLine(name, maxNameBytes)}"`);
    const more = tests.failing.length > names.length ? ` and ${tests.failing.length - names.length} more` : "";
    return `${counted(tests.failing.length, "test fails", "tests fail")}: ${names.join(", ")}${more}`;
  }
  if (tests_passed === 0) return void 0;
  const others = (count) => tests_passed > count ? `; ${counted(tests_passed - count, "other still passes", "others still pass")}` : "";
  if (proof?.result === "fails_without") {
    const test = proof.failures.every(({ is_new }) => is_new) ? "new test" : "test";
    return `${counted(tests.proved.length, `${test} fails`, `${test}s fail`)} without the change${others(tests.proved.length)}`;
  }
  const { length } = tests.unloadable;
  if (length > 0 && tests.proved.length === 0)
    return `${counted(length, "test passes", "tests pass")} with the change and cannot load without it${others(length)}`;
  const passing = counted(tests_passed, "test passes", "tests pass");
  if (proof?.result === "no_tests") return `${passing}, and the change adds none`;
  const isIndifferent = proof?.result === "passes_either_way" && !concerns.some(isCausedByChange);
  return isIndifferent ? `${passing}, with or without the change` : passing;
}
function evidenceSections(check, { everyTest = false } = {}) {
  const { tests, concerns, proof, untested, hunks_not_tried, accepted_by } = check;
  const named = (list2) => list2.map((test) => ({ text: oneLine(test.name, 300), place: placeOf(test) }));
  const hasConcern = (test) => concerns.some(({ message }) => message.startsWith(`"${test.name}" `));
  const quiet = (list2) => named(list2.filter((test) => everyTest || !hasConcern(test)));
  const ifEveryTest = (list2) => everyTest ? named(list2) : [];
  const ofConcern = (concern) => ({
    text: oneLine(concern.message, 600),
    place: placeOf(concern)
  });
  const failures = (proof?.failures ?? []).map((test) => ({
    text: oneLine(test.name, 300),
    place: placeOf(test),
    detail: oneLine(test.message, 200)
  }));
  const hunks = untested.map(({ file, start, end }) => ({
    text: "",
    place: `${file}:${start}${end > start ? `-${end}` : ""}`
  }));
  const notTried = hunks_not_tried > 0 ? [{ text: `${counted(hunks_not_tried, "hunk was", "hunks were")} not tried` }] : [];
  const proving = failures.length > 0 ? failures : ifEveryTest(tests.proved);
  const lostHeading = everyTest && tests.lost.some(hasConcern) ? "Removed, skipped or never run" : "Removed, and either still pass or test what is gone";
  const sections = [
    [
      "concerns",
      "\u26A0\uFE0F",
      accepted_by ? `Concerns, accepted by ${accepted_by}` : "Concerns",
      concerns.map(ofConcern)
    ],
    ["failing", "\u274C", "Failing", quiet(tests.failing)],
    ["loosened", "", "Loosened: edited, and the old version fails", ifEveryTest(tests.loosened)],
    ["already_failing", "", "Fail on the base too", ifEveryTest(tests.already_failing)],
    [
      "proved",
      concerns.some(isCausedByChange) ? "" : "\u{1F9EA}",
      "Fail without the change, and pass with it",
      proving
    ],
    [
      "unloadable",
      "",
      "Pass, and on the base only lack a name that the change adds",
      named(tests.unloadable)
    ],
    [
      "rewritten",
      "",
      "Changed behaviour: the old version fails, and the new one needs the change",
      named(tests.rewritten)
    ],
    ["unproved", "", "New, and pass with or without the change", named(tests.unproved)],
    ["flaky", "", "Flaky: two runs of one tree disagree", quiet(tests.flaky)],
    ["lost", "", lostHeading, quiet(tests.lost)],
    [
      "untested",
      "",
      "No test notices if these lines are undone",
      hunks.length > 0 ? [...hunks, ...notTried] : []
    ]
  ];
  return sections.flatMap(
    ([kind, sign, heading, items]) => items.length > 0 ? { kind, sign, heading, items } : []
  );
}
function evidenceNotes({
  verdict,
  tests_passed,
  tests,
  proof,
  untested,
  hunks_not_tried
}) {
  const hasNoTests = verdict !== void 0 && tests_passed + tests.failing.length + tests.lost.length === 0;
  return [
    ...hasNoTests && proof && proof.verifiers.length > 0 ? ["No known test runner ran, so whole commands were compared."] : [],
    ...untested.length === 0 && hunks_not_tried > 0 && !hasNoTests ? [
      `${counted(hunks_not_tried, "hunk of code was", "hunks of code were")} not undone to see whether a test notices.`
    ] : []
  ];
}
function placeOf({ file, line }) {
  return file && (line ? `${file}:${line}` : file);
}
function oneLine(text, maxBytes) {
  return clipText(text.replace(/\s+/g, " ").trim(), maxBytes);
}

// src/task/records/pipeline-file.ts
var shape = {
  /** The code that the last QA report judged, as `verify.json` keys it. */
  reviewed_tree: string().nullable().default(null),
  /** Open findings that the last review counted. Above 0 the task is not ready. */
  dou_index: number().default(0),
  /** The report that counted them, for the fixer. */
  dou_report: string().nullable().default(null),
  /** The agent that a worker has handed over to. */
  agent: string().nullable().default(null),
  /** How many `next_stage` requests were followed. */
  steered_launches: number().default(0),
  /** A custom role that runs before the next phase. */
  detour: string().nullable().default(null),
  /** A report that one phase's workers are shown. */
  handover: object({ to: phaseSchema, report: string() }).nullable().default(null),
  /** `qa_round` when a person last asked for another try. Limits count from there. */
  qa_rounds_before_retry: number().default(0),
  /** The same for `validation_fix_attempts`. */
  validation_fixes_before_retry: number().default(0),
  /** A run pays a fixer for concerns once. */
  concern_fix: _enum(["pending", "done"]).nullable().default(null),
  /** The ids of the subtasks that were done without any change. */
  unchanged_subtasks: array(string()).default([]),
  /** The task branch before the latest round of requests. */
  round_start: string().nullable().default(null),
  /** Failed subtasks whose commands a new plan has changed. Their last attempt is tried against those first. */
  recheck_subtasks: array(string()).default([]),
  /** A worker sent the plan back, and the planner kept it as it was. */
  is_plan_upheld: boolean().default(false),
  /** Where the work began, for a task that has no branch of its own. */
  start_commit: string().nullable().default(null)
};
var pipelineFile = ownFile("pipeline.json", "pipeline", shape);
var defaults = object(shape).parse({});
function readNotes(task) {
  return task.read(pipelineFile) ?? defaults;
}
function updateNotes(task, changes) {
  task.write(pipelineFile, { ...readNotes(task), ...changes });
}
function resetNotes(task) {
  const { start_commit, unchanged_subtasks } = readNotes(task);
  updateNotes(task, { ...defaults, start_commit, unchanged_subtasks });
}

// src/task/records/proof-text.ts
var proofResults = ["fails_without", "passes_either_way", "no_tests", "inconclusive"];
function summariseProof({
  result,
  reason
}) {
  return {
    fails_without: "The tests fail without the change and pass with it.",
    passes_either_way: "The tests pass with or without the change, so they do not prove it.",
    no_tests: "The change adds or edits no test file, so no test of its own proves it.",
    inconclusive: `Whether the tests prove the change is not known${reason ? `: ${reason}` : ""}.`
  }[result];
}

// src/task/records/finding.ts
var maxFindings = 500;
var sourceLineSchema = object({
  /** As the tool named it, so it may be relative to a folder of the checkout. */
  file: string().optional(),
  line: int().optional(),
  /** `file` is known to be the whole path from the checkout's root. */
  from_root: boolean().optional()
});
var findingSchema = sourceLineSchema.extend({
  /** Where the tool ran, if that is known. The root is ".". */
  folder: string().optional(),
  /** The next frames of the stack, innermost first, in case `file` is not in the repository. */
  callers: array(sourceLineSchema).optional(),
  level: _enum(["error", "warning"]),
  message: string()
});

// src/task/records/verifier-result.ts
var verifierResultSchema = object({
  command: string(),
  ok: boolean(),
  exit_code: int().nullable(),
  evidence: string(),
  elapsed_ms: number(),
  timestamp: string(),
  matcher_result: _enum(["pass", "fail", "timeout"]),
  problems: array(string()),
  /** What tools reported in the whole output of a red verifier, and the tests that failed. */
  findings: array(findingSchema).optional(),
  /** It is red only in tests that are flaky, or for a reason that the baseline shares. */
  excused: boolean().optional(),
  /** A subtask's verifier is red, and what fails in it failed on the baseline too. That does not excuse it. */
  fails_on_base: boolean().optional()
});
function isAccepted({ ok, excused }) {
  return ok || excused === true;
}

// src/task/records/proof.ts
var provingFailureSchema = object({
  name: string(),
  file: string().optional(),
  line: int().optional(),
  is_new: boolean(),
  message: string()
});
var proofSchema = object({
  result: _enum(proofResults),
  /** Why the result is inconclusive. */
  reason: string().optional(),
  /** The change's tests and fixtures: all that was applied to the base. */
  test_files: array(string()),
  /** What ran on the base. */
  verifiers: array(verifierResultSchema),
  failures: array(provingFailureSchema).default([]),
  warnings: array(object({ file: string(), line: number().int(), message: string() }))
});

// src/task/records/verify-file.ts
var checkedVerifierSchema = verifierResultSchema.extend({
  asked_by: array(string()),
  advisory: boolean()
});
var finalCheckShape = {
  status: _enum(["passed", "warned", "unverified", "failed", "broken"]),
  commit: string(),
  /** The commit's tree without `.vibe/tasks/`. The result holds for every commit that shares it. */
  tree: string(),
  /** A digest of the setup commands, the verifiers, the base and the settings of the proof. */
  commands: string(),
  sandbox: _enum(["on", "off"]).optional(),
  finished_at: string(),
  /** The setup or validation command that could not run. */
  broken: verifierResultSchema.nullable(),
  verifiers: array(checkedVerifierSchema),
  proof: proofSchema.nullable().default(null),
  ...evidenceShape
};
var verifyFile = ownFile("verify.json", "verify", finalCheckShape);
function isRed(check) {
  return check.status === "failed" || check.status === "broken";
}
function verdictOf(check) {
  return check.verdict ?? (isRed(check) ? "failed" : "passed");
}
function openConcernsOf(check) {
  return check && !isRed(check) && check.accepted_by === void 0 ? check.concerns : [];
}
function withAcceptance(check, earlier) {
  const wasShown = ({ kind, message }) => earlier?.concerns.some((shown) => shown.kind === kind && shown.message === message);
  const holds = earlier?.tree === check.tree && check.concerns.length > 0 && check.concerns.every(wasShown);
  return holds && earlier.accepted_by ? { ...check, accepted_by: earlier.accepted_by } : check;
}
function withIdleSubtasks(check, task) {
  const { unchanged_subtasks } = readNotes(task);
  const plan = unchanged_subtasks.length > 0 && !isRed(check) ? task.readPlan() : void 0;
  const added = (plan ? subtasksOf(plan) : []).filter(({ id, verification }) => unchanged_subtasks.includes(id) && verification.length === 0).map(
    ({ title }) => ({
      kind: "unverified",
      message: `The subtask "${title}" changed nothing, and has no verifier`
    })
  ).filter(({ message }) => !check.concerns.some((known) => known.message === message));
  if (added.length === 0) return check;
  const status = check.status === "passed" ? "warned" : check.status;
  return {
    ...check,
    status,
    verdict: "review",
    concerns: [...check.concerns, ...added],
    accepted_by: void 0
  };
}
function recordFinalCheck(task, compared) {
  const found = withIdleSubtasks(compared, task);
  const check = found.concerns.length > 0 ? withAcceptance(found, task.read(verifyFile)) : found;
  task.write(verifyFile, check);
  task.writeText("verify.md", `# Final check

${renderFinalCheck(check)}`);
  return check;
}
function summariseFinalCheck(check) {
  const { status, verifiers, concerns, tests } = check;
  if (status === "broken") return "The environment is broken, so the code could not be judged";
  const count = counted(verifiers.length, "verifier");
  const red = verifiers.filter(({ ok, excused }) => !ok && !excused).length;
  if (status === "failed") {
    const failure = tests.failing.length > 0 && summariseTests(check) || `${red} of ${count} failed in a fresh checkout`;
    return [failure, summariseConcerns(check)].filter(Boolean).join(". ");
  }
  if (status === "unverified")
    return summariseConcerns(check) ?? "Nothing was verified: there is no verifier and no validation command";
  const isGreen = verifiers.every(({ ok }) => ok);
  return [
    summariseConcerns(check),
    red > 0 && `${red} of ${count} failed, but only for cuts that later cuts build on`,
    summariseTests(check) ?? (isGreen && concerns.length === 0 && `${count} passed in a fresh checkout`)
  ].filter(Boolean).join(". ");
}
var maxListed = 100;
var sandboxOff = "**The sandbox was off**, so nothing kept a worker or a verifier from altering this result.";
function renderFinalCheck(check) {
  const rows = check.verifiers.map((verifier) => [
    verifier.ok ? "passed" : verifier.excused ? "failed, not by this change" : verifier.advisory ? "warning" : "**failed**",
    inlineCode(verifier.command, { inTable: true }),
    verifier.asked_by.length > 0 ? inlineText(verifier.asked_by.join(", ")) : "`validation_commands`",
    `${(verifier.elapsed_ms / 1e3).toFixed(1)} s`
  ]);
  const failuresFirst = check.verifiers.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  const sections = [
    `${inlineText(summariseFinalCheck(check))}. Commit ${inlineCode(check.commit.slice(0, 12))}.`,
    ...check.sandbox === "off" ? [sandboxOff] : [],
    ...renderEvidence(check, maxListed),
    ...rows.length > 0 ? [table(["Result", "Command", "Asked for by", "Time"], rows)] : [],
    ...(check.broken ? [check.broken] : failuresFirst).map(renderVerifierResult),
    ...check.proof ? renderProof(check.proof) : []
  ];
  return `${sections.map((section) => section.trimEnd()).join("\n\n")}
`;
}
function renderEvidence(check, maxItems) {
  const sections = evidenceSections(check).map(({ sign, heading, items }) => {
    const lines = items.slice(0, maxItems).map(
      ({ text, place: place2, detail }) => [place2 && inlineCode(place2), inlineText(text), detail && `(${inlineCode(detail)})`].filter(Boolean).join(" ")
    );
    const more = items.length > maxItems ? [`and ${items.length - maxItems} more`] : [];
    return [`${sign} **${inlineText(heading)}**
`.trimStart(), ...lines, ...more].join("\n- ");
  });
  return [...sections, ...evidenceNotes(check)];
}
function renderProof(proof) {
  const warnings = proof.warnings.map(
    ({ file, line, message }) => `- Warning at ${inlineCode(`${file}:${line}`)}: ${inlineText(message)}`
  );
  const failures = proof.verifiers.filter(({ ok }) => !ok).map(renderVerifierResult);
  return [
    `**Proof.** ${inlineText(summariseProof(proof))}`,
    ...warnings.length > 0 ? [warnings.join("\n")] : [],
    ...failures.length > 0 ? ["This ran the head's tests on the base's code, and does not count against the change:", ...failures] : []
  ];
}
function renderVerifierResult(evidence) {
  const outcome = evidence.ok ? "Passed." : `Failed. ${inlineText(evidence.problems.join(" "))}`;
  return `${outcome}

${codeBlock(`$ ${evidence.command}
${evidence.evidence}`.trimEnd(), "console")}`;
}

// src/task/run-lock.ts
import { unlinkSync } from "node:fs";
import { join } from "node:path";

// src/files/lock.ts
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
var exclusive = { options: ["-x"], bits: 2 };
var exclusiveIfFree = { options: ["-x", "-n"], bits: 2 | 4 };
var sharedIfFree = { options: ["-s", "-n"], bits: 1 | 4 };
function tryLock(path) {
  return acquire(path, openForLocking(path), exclusiveIfFree);
}
function waitForLock(path) {
  const lock = acquire(path, openForLocking(path), exclusive);
  if (!lock) throw new UserError(`Cannot lock ${path}.`, "Keep the project on a file system with locks.");
  return lock;
}
function isLocked(path) {
  if (!existsSync(path)) return false;
  const descriptor = explainingFaults("read", path, () => openSync(path, "r"));
  const probe = acquire(path, descriptor, sharedIfFree);
  probe?.release();
  return !probe;
}
function openForLocking(path) {
  return explainingFaults("write", path, () => {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, "a+");
  });
}
function acquire(path, descriptor, request) {
  let isOpen = true;
  const release = () => {
    if (isOpen) closeSync(descriptor);
    isOpen = false;
  };
  let isHeld = false;
  try {
    isHeld = flock(path, descriptor, request);
    return isHeld ? { release } : void 0;
  } finally {
    if (!isHeld) release();
  }
}
function flock(path, descriptor, { options, bits }) {
  const programs = [
    ["flock", [...options, "3"]],
    // macOS ships Perl, and no flock(1).
    ["perl", ["-e", `open(F, "<&=", 3) or die $!; flock(F, ${bits}) and exit; $!{EAGAIN} ? exit 1 : die $!`]]
  ];
  for (const [program, args] of programs) {
    const result = spawnSync(program, args, { stdio: ["ignore", "ignore", "pipe", descriptor] });
    if (codeOf(result.error) === "ENOENT") continue;
    if (result.status === 0 || result.status === 1) return result.status === 0;
    const reason = result.error?.message ?? result.signal ?? result.stderr.toString().trim();
    throw new UserError(`Cannot lock ${path}: ${reason}`);
  }
  throw new UserError(`Cannot lock ${path}: neither flock nor perl is on PATH.`, "Install one of them.");
}

// src/task/run-lock.ts
var maxTriesPastReaders = 100;
function holdRunLock(task) {
  assertOwn(task);
  const ownerPath = join(task.path, "run.owner");
  const lock = lockPastReaders(join(task.path, "run.lock"));
  if (!lock) {
    const owner = readText(ownerPath);
    throw new UserError(
      `Task ${task.name} is already being run by another process${owner ? ` (pid ${owner})` : ""}.`,
      `Wait for it, or stop it with: vibe cancel ${task.name}`
    );
  }
  try {
    takeCancelRequest(task);
    writeAtomically(ownerPath, String(process.pid));
  } catch (error) {
    lock.release();
    throw error;
  }
  return lock;
}
function lockPastReaders(path) {
  for (let tries = 0; tries < maxTriesPastReaders; tries++) {
    const lock = tryLock(path);
    if (lock || isLocked(path)) return lock;
  }
  return void 0;
}
function isRunning(task) {
  return task.synced?.running ?? isLocked(join(task.path, "run.lock"));
}
function assertOwn(task) {
  if (task.synced) throw new UserError(`Task ${task.name} is synced from GitHub, and is read-only here.`);
}
function requestCancel(task) {
  assertOwn(task);
  if (!isRunning(task)) throw new UserError(`Task ${task.name} is not running: there is nothing to cancel.`);
  writeAtomically(join(task.path, "cancel.request"), "cancel\n");
}
function takeCancelRequest(task) {
  try {
    unlinkSync(join(task.path, "cancel.request"));
    return true;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}

// src/task/state/state.ts
var unfinished = {
  run: "running",
  exitCode: 1,
  status: "failed",
  conclusion: "failure",
  icon: "\u23F3"
};
var finished = { run: "finished", exitCode: 0, status: "succeeded" };
var paused = {
  task: "review",
  run: "paused",
  exitCode: 2,
  status: "paused",
  conclusion: "action_required",
  column: "Review",
  icon: "\u23F8\uFE0F"
};
var failed = {
  task: "failed",
  run: "failed",
  exitCode: 1,
  status: "failed",
  conclusion: "failure",
  column: "Stopped",
  icon: "\u274C"
};
var table2 = {
  new: { ...unfinished, task: "backlog", column: "Backlog", headline: "Not started", moves: ["start"] },
  running: { ...unfinished, task: "building", column: "In progress", headline: "Working", moves: ["cancel"] },
  /** By `--until` or `--dry-run`. */
  stopped_as_asked: {
    ...paused,
    task: "backlog",
    exitCode: 0,
    column: "Backlog",
    headline: "Paused, as asked",
    moves: ["resume"]
  },
  gate: { ...paused, headline: "Paused for approval", first: "Read it", moves: ["approve", "reject"] },
  /** A person has approved, rejected or asked for a fix, and no run has taken that up yet. */
  answered: { ...paused, headline: "Paused, and ready to go on", moves: ["resume"] },
  questions: {
    ...paused,
    headline: "Paused: Vibe has questions",
    first: "Answer them, in a comment on the issue or in its description",
    moves: ["answer", "resume"]
  },
  budget: {
    ...paused,
    task: "backlog",
    column: "Backlog",
    headline: "Paused: the budget is spent",
    first: "Raise the budget",
    moves: ["resume"]
  },
  environment: {
    ...paused,
    headline: "Paused: the environment is broken",
    first: "Repair the environment",
    moves: ["resume"]
  },
  red: { ...paused, headline: "Paused: a verifier is red", moves: ["resume", "fix", "replan"] },
  concerns: {
    ...paused,
    headline: "Paused: the evidence raises concerns",
    first: "Read the concerns",
    moves: ["approve", "reject"]
  },
  blocked: { ...paused, headline: "Paused, and waiting for a person", moves: ["resume", "fix", "replan"] },
  /** An empty balance, a usage limit, or a provider that is busy, failing or out of reach. */
  provider: {
    ...paused,
    headline: "Paused: the model's provider is not serving",
    first: "Wait for the provider or add credit",
    moves: ["resume"]
  },
  interrupted: { ...paused, headline: "Paused: the run was interrupted", moves: ["resume"] },
  rejected_key: {
    ...failed,
    headline: "Failed: the model's provider rejected the key",
    first: "Correct the agent's key",
    moves: ["resume"]
  },
  failed: { ...failed, headline: "Failed", first: "Fix the cause", moves: ["resume", "replan"] },
  cancelled: {
    task: "cancelled",
    run: "cancelled",
    exitCode: 130,
    status: "cancelled",
    conclusion: "cancelled",
    column: "Stopped",
    icon: "\u{1F6AB}",
    headline: "Cancelled",
    moves: ["resume"]
  },
  ready: {
    ...finished,
    task: "ready",
    conclusion: "success",
    column: "Ready",
    icon: "\u2705",
    headline: "Ready for review",
    first: "Review the change",
    moves: ["publish", "fix"]
  },
  /** The run has finished, as a plan's does whatever its evidence, and nobody has accepted the concerns. */
  ready_with_concerns: {
    ...finished,
    task: "ready",
    conclusion: "action_required",
    column: "Review",
    icon: "\u26A0\uFE0F",
    headline: "Finished, with concerns",
    first: "Read the concerns",
    moves: ["approve", "fix"]
  },
  /** It was ready, and a later final check, as after a push, is red. */
  regressed: {
    ...failed,
    task: "ready",
    run: "finished",
    headline: "Failed: the latest final check is red",
    moves: ["resume", "fix", "replan", "verify"]
  },
  /** Nothing is left to merge: no change was needed, or the base branch has it. */
  done: {
    ...finished,
    task: "done",
    conclusion: "neutral",
    column: "Done",
    icon: "\u2611\uFE0F",
    headline: "Done: nothing is left to merge",
    first: "If something is missing, say what",
    moves: ["start"]
  }
};
var states = table2;
function stateFrom(facts) {
  const { status, run } = facts;
  if (!run)
    return {
      name: ["ready", "done", "failed", "cancelled"].find((name) => name === status) ?? "new"
    };
  switch (run.status) {
    case "running":
      return facts.isLocked() ? { name: "running", phase: run.current_phase } : { name: "interrupted" };
    case "finished":
      if (status === "done") return { name: "done" };
      return {
        name: facts.isCheckRed() ? "regressed" : facts.hasOpenConcerns() ? "ready_with_concerns" : "ready"
      };
    case "cancelled":
      return { name: "cancelled" };
    case "failed":
      return {
        name: ["rejected_key", "provider"].includes(facts.stopReason() ?? "") ? "rejected_key" : "failed"
      };
    case "paused":
      return run.pending_approval ? { name: "gate", gate: run.pending_approval } : { name: pauseOf(facts) };
  }
}
var pauses = [
  "stopped_as_asked",
  "answered",
  "questions",
  "budget",
  "provider",
  "environment",
  "red",
  "concerns",
  "blocked",
  "interrupted"
];
function pauseOf({ stopReason, status, run, isCheckRed }) {
  const stored = stopReason();
  const known = pauses.find((name) => name === stored);
  if (known) return known;
  if (status === "backlog") return run?.last_error ? "budget" : "stopped_as_asked";
  return isCheckRed() ? "red" : "blocked";
}
var statusDuring = {
  assess: "planning",
  spec: "planning",
  plan: "planning",
  build: "building",
  qa: "review",
  fix: "review",
  merge: "review"
};
function actionStatusOf({ name }, hasRedVerifier) {
  const { status } = states[name];
  return status === "paused" && hasRedVerifier ? "failed" : status;
}
function awaitsAcceptance({ name }) {
  return name === "concerns" || name === "ready_with_concerns";
}
function isFinished({ name }) {
  return states[name].status === "succeeded";
}
function exitCodeOf({ name }, { mustFinish }) {
  return mustFinish && states[name].run === "paused" ? 1 : states[name].exitCode;
}

// src/task/state/read-state.ts
var firstPhases = { plan: "build", check: "qa" };
function phaseOfSynced(directory) {
  return directory.readRun()?.current_phase ?? firstPhases[kindNameOf(directory)] ?? "assess";
}
function resumeTimeOf(directory) {
  const time = directory.read(statusFile)?.outage?.resume_at;
  return time && stateOf(directory).name === "provider" ? time : null;
}
function stateOf(directory, { status } = directory.readTask(), run = directory.readRun()) {
  const { synced } = directory;
  if (synced?.running) return { name: "running", phase: phaseOfSynced(directory) };
  const isOver = synced?.stage === "closed" || synced?.stage === "ended";
  if (isOver) return { name: status === "done" ? "done" : "cancelled" };
  return stateFrom({
    status,
    run,
    stopReason: () => directory.read(statusFile)?.stop_reason ?? null,
    isLocked: () => isRunning(directory),
    isCheckRed: () => {
      const check = directory.read(verifyFile);
      return check !== void 0 && isRed(check);
    },
    hasOpenConcerns: () => openConcernsOf(directory.read(verifyFile)).length > 0
  });
}

// src/task/state/advice.ts
var commentCommands = {
  start: "`/vibe run`",
  resume: "`/vibe run`",
  approve: "`/vibe approve`",
  reject: "`/vibe reject <reason>`",
  fix: "`/vibe fix <text>`",
  verify: "`/vibe verify`",
  cancel: "`/vibe cancel`"
};
var purposes = {
  start: "to start a run",
  resume: "to go on from where it stopped",
  answer: "to answer them and go on",
  approve: "to approve it",
  reject: "to have it redone",
  fix: "to ask for a change",
  replan: "to change the plan or its verifiers",
  verify: "to check it again",
  cancel: "to stop it",
  publish: "to open its pull request"
};
function adviceFor({ first, moves }, verb, commands) {
  const options = moves.flatMap((move) => commands[move] ? `${commands[move]} ${purposes[move]}` : []);
  if (options.length === 0) return void 0;
  const sentence = `${first ? `${first}, then ` : ""}${verb} ${options.join(", or ")}.`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

// src/task/synced/facts.ts
var units = [
  ["d", 864e5],
  ["h", 36e5],
  ["min", 6e4]
];
function ageOf(time, now) {
  const ms = now - Date.parse(time);
  const unit = units.find(([, length]) => ms >= length);
  return unit ? `${Math.floor(ms / unit[1])} ${unit[0]} ago` : "just now";
}
function mayHaveEnded({ running, lease_expires_at }, now = Date.now()) {
  return running && lease_expires_at !== null && Date.parse(lease_expires_at) <= now;
}
function syncedText(synced, now = Date.now()) {
  const { stage, at } = synced;
  const text = `synced ${ageOf(at, now)}`;
  if (mayHaveEnded(synced, now)) return `${text}, may have ended since`;
  return stage === "closed" || stage === "ended" ? `${stage} on GitHub, ${text}` : text;
}
function pageOf({ repository_url, issue, pull_request }) {
  const path = pull_request ? `pull/${pull_request}` : issue && `issues/${issue}`;
  return repository_url && path ? `${repository_url}/${path}` : void 0;
}

// src/task/synced/way-on.ts
var onCheckedPull = {
  start: commentCommands.verify,
  resume: commentCommands.verify,
  verify: commentCommands.verify,
  approve: commentCommands.approve,
  fix: commentCommands.fix,
  cancel: commentCommands.cancel
};
var ReadOnlyTask = class extends UserError {
  constructor(task, change, imported) {
    const way = task.synced && wayToChange(task, task.synced, change);
    const own = imported && `For the copy that you imported, give its name: ${imported.name}`;
    super(
      `Task ${task.name} is synced from GitHub, and is read-only here.`,
      [way, own].filter(Boolean).join("\n")
    );
    this.task = task;
    this.imported = imported;
  }
  task;
  imported;
};
function assertChangeable(task, change) {
  if (task.synced) throw new ReadOnlyTask(task, change);
}
function assertNoSyncedRun(tasks, runId) {
  const isIt = (task2) => {
    try {
      return task2.readRun()?.run_id.startsWith(runId) === true;
    } catch (error) {
      if (error instanceof UserError) return false;
      throw error;
    }
  };
  const task = tasks.find((one) => one.synced && isIt(one));
  if (task) throw new ReadOnlyTask(task, "resume");
}
function nextOfSynced(kind, synced, name) {
  const place2 = placeOf2(synced);
  const { stage, issue } = synced;
  if (stage === "proposed")
    return name === "done" ? void 0 : "It ran in someone's terminal. Comment on its pull request.";
  if (stage !== "open" || name === "done") {
    const issuePage = issue && placeOf2({ ...synced, pull_request: null });
    const restart = issuePage ? `For a new task, comment ${commentCommands.start} on ${issuePage}` : void 0;
    return stage === "closed" ? `To go on with it, reopen ${place2 ?? "its pull request"}` : restart;
  }
  const look = mayHaveEnded(synced) ? "see whether it still runs" : "see its progress";
  const again = name === "running" ? `Run \`vibe sync\` to ${look}. ` : "";
  if (!place2) return `${again}${inActions(name === "running" ? "cancel" : "resume")}`;
  const commands = kind === "check" ? onCheckedPull : commentCommands;
  const advice = adviceFor(states[name], "comment", commands) ?? `Comment ${commands.resume}.`;
  return `${again}${advice} Comments go on ${place2}`;
}
function wayToChange(task, synced, change) {
  const place2 = placeOf2(synced);
  const kind = kindNameOf(task);
  const commands = kind === "check" ? onCheckedPull : commentCommands;
  if (synced.stage === "open" && change) {
    if (!place2) return inActions(change);
    if (change === "discard")
      return `It leaves the list once its ref is gone. To stop it, comment ${commands.cancel} on ${place2}`;
    if (change === "publish" && synced.pull_request) return `Its pull request is ${place2}`;
    if (change === "answer") return `Answer in a comment, then comment ${commands.resume}, on ${place2}`;
    const command = commands[change === "publish" ? "resume" : change];
    if (command) return `Comment ${command} on ${place2}`;
  }
  return nextOfSynced(kind, synced, stateOf(task).name) ?? "It has ended there.";
}
function inActions(change) {
  const verb = change === "cancel" || change === "discard" ? "To stop it, cancel" : "To go on, re-run";
  return `${verb} its job, under Actions on GitHub.`;
}
function placeOf2(synced) {
  const { issue, pull_request } = synced;
  return pageOf(synced) ?? (pull_request ? `pull request #${pull_request}` : issue ? `issue #${issue}` : void 0);
}

export {
  commentCommands,
  adviceFor,
  noTests,
  gravestFirst,
  isCausedByChange,
  counted,
  evidenceSections,
  evidenceNotes,
  readNotes,
  updateNotes,
  resetNotes,
  summariseProof,
  maxFindings,
  verifierResultSchema,
  isAccepted,
  verifyFile,
  isRed,
  verdictOf,
  openConcernsOf,
  recordFinalCheck,
  summariseFinalCheck,
  renderFinalCheck,
  renderEvidence,
  renderVerifierResult,
  tryLock,
  waitForLock,
  isLocked,
  holdRunLock,
  isRunning,
  requestCancel,
  takeCancelRequest,
  states,
  statusDuring,
  actionStatusOf,
  awaitsAcceptance,
  isFinished,
  exitCodeOf,
  phaseOfSynced,
  resumeTimeOf,
  stateOf,
  syncedText,
  ReadOnlyTask,
  assertChangeable,
  assertNoSyncedRun,
  nextOfSynced
};
