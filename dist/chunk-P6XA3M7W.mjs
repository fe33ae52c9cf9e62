import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  evidenceSchema
} from "./chunk-36D6Q46L.mjs";
import {
  knownEvent,
  parseEnvelope
} from "./chunk-4GGSHNEA.mjs";
import {
  codeBlock,
  inlineCode,
  inlineText,
  subtasksOf,
  table
} from "./chunk-VTKWRXYF.mjs";
import {
  _enum,
  array,
  boolean,
  number,
  object,
  ownFile,
  phaseSchema,
  string
} from "./chunk-HPEZKWPR.mjs";

// src/verify/proof-record.ts
var proofSchema = object({
  result: _enum(["fails_without", "passes_either_way", "no_tests", "inconclusive"]),
  /** Why the result is inconclusive. */
  reason: string().optional(),
  /** The change's tests and fixtures: all that was applied to the base. */
  test_files: array(string()),
  /** What ran on the base. */
  verifiers: array(evidenceSchema),
  warnings: array(object({ file: string(), line: number().int(), message: string() }))
});
function summariseProof({ result, reason }) {
  return {
    fails_without: "The tests fail without the change and pass with it.",
    passes_either_way: "The tests pass with or without the change, so they do not prove it.",
    no_tests: "The change adds or edits no test file, so no test of its own proves it.",
    inconclusive: `Whether the tests prove the change is not known${reason ? `: ${reason}` : ""}.`
  }[result];
}

// src/verify/verify-record.ts
var checkedVerifierSchema = evidenceSchema.extend({ asked_by: array(string()), advisory: boolean() });
var finalCheckShape = {
  status: _enum(["passed", "warned", "unverified", "failed", "broken"]),
  commit: string(),
  /** The commit's tree without `.vibe/tasks/`. The result holds for every commit that shares it. */
  tree: string(),
  /** A digest of the setup commands, the verifiers, the base and `pipeline.prove`. */
  commands: string(),
  sandbox: _enum(["on", "off"]).optional(),
  finished_at: string(),
  /** The setup or validation command that could not run. */
  broken: evidenceSchema.nullable(),
  verifiers: array(checkedVerifierSchema),
  proof: proofSchema.nullable().default(null)
};
var verifyFile = ownFile("verify.json", "verify", finalCheckShape);
function isRed(check) {
  return check.status === "failed" || check.status === "broken";
}
function recordFinalCheck(task, check) {
  task.write(verifyFile, check);
  task.writeText("verify.md", `# Final check

${renderFinalCheck(check)}`);
}
function summariseFinalCheck({ status, verifiers }) {
  const red = verifiers.filter((verifier) => !verifier.ok).length;
  const count = `${verifiers.length} ${verifiers.length === 1 ? "verifier" : "verifiers"}`;
  return {
    passed: `${count} passed in a fresh checkout`,
    warned: `${red} of ${count} failed, but only for cuts that later cuts build on`,
    unverified: "Nothing was verified: there is no verifier and no validation command",
    failed: `${red} of ${count} failed in a fresh checkout`,
    broken: "The environment is broken, so the code could not be judged"
  }[status];
}
var sandboxOff = "**The sandbox was off**, so nothing kept a worker or a verifier from altering this result.";
function renderFinalCheck(check) {
  const rows = check.verifiers.map((verifier) => [
    verifier.ok ? "passed" : verifier.advisory ? "warning" : "**failed**",
    inlineCode(verifier.command, { inTable: true }),
    verifier.asked_by.length > 0 ? inlineText(verifier.asked_by.join(", ")) : "`validation_commands`",
    `${(verifier.elapsed_ms / 1e3).toFixed(1)} s`
  ]);
  const failuresFirst = check.verifiers.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  const sections = [
    `${summariseFinalCheck(check)}. Commit ${inlineCode(check.commit.slice(0, 12))}.`,
    ...check.sandbox === "off" ? [sandboxOff] : [],
    ...rows.length > 0 ? [table(["Result", "Command", "Asked for by", "Time"], rows)] : [],
    ...(check.broken ? [check.broken] : failuresFirst).map(renderEvidence),
    ...check.proof ? renderProof(check.proof) : []
  ];
  return `${sections.map((section) => section.trimEnd()).join("\n\n")}
`;
}
function renderProof(proof) {
  const warnings = proof.warnings.map(
    ({ file, line, message }) => `- Warning at ${inlineCode(`${file}:${line}`)}: ${inlineText(message)}`
  );
  const failures = proof.verifiers.filter(({ ok }) => !ok).map(renderEvidence);
  return [
    `**Proof.** ${inlineText(summariseProof(proof))}`,
    ...warnings.length > 0 ? [warnings.join("\n")] : [],
    ...failures.length > 0 ? [
      "This ran on the base with only the test files applied, and does not count against the change:",
      ...failures
    ] : []
  ];
}
function renderEvidence(evidence) {
  const outcome = evidence.ok ? "Passed." : `Failed. ${inlineText(evidence.problems.join(" "))}`;
  return `${outcome}

${codeBlock(`$ ${evidence.command}
${evidence.evidence}`.trimEnd(), "console")}`;
}

// src/dispatch/verdict.ts
var verdictSchema = object({
  cut_id: string(),
  phase: string(),
  state: _enum(["[ ]", "[~]", "[?]", "[!]", "[x]"]),
  commit: string().nullable(),
  report: string().nullable(),
  verifiers: array(evidenceSchema),
  failures: array(string()),
  repair_attempts: number(),
  /** Null for a cut that never ran. */
  settlement: _enum(["finalized", "needs_attention", "failed"]).nullable(),
  /** The worker's own word, which is recorded and decides nothing. */
  claim: string(),
  attested: boolean(),
  /** The worker's change to protected paths, as a diff. It is in no commit. */
  withheld: string().optional()
});
function isVerified(verdict) {
  return verdict?.state === "[x]" && verdict.commit !== null;
}
function notRun(cut, reason) {
  return {
    cut_id: cut.id,
    phase: cut.phase,
    state: "[ ]",
    commit: null,
    report: null,
    verifiers: [],
    failures: reason ? [reason] : [],
    repair_attempts: 0,
    settlement: null,
    claim: "",
    attested: false
  };
}
function batonOf(cuts, verdicts, last) {
  const states = cuts.map((cut) => verdicts.get(cut.id)).filter((verdict) => verdict !== void 0 && verdict.state !== "[ ]").map(({ cut_id, phase, state, commit, report }) => ({ cut_id, phase, state, commit, report }));
  const verified = states.filter(({ state }) => state === "[x]").length;
  const brief = last && {
    ...last,
    verifiers: last.verifiers.map(({ findings: _, ...evidence }) => evidence)
  };
  return { last: brief, states, dou_index: { verified, total: cuts.length, ratio: verified / cuts.length } };
}
function noteOn(verdict) {
  if (verdict.state !== "[x]") return verdict.failures.map((failure) => failure.split("\n", 1)[0]).join(" ");
  return verdict.verifiers.length > 0 ? "verified" : "observed, not verified";
}
function renderFailure(verdict) {
  return [
    verdict.failures.map((failure) => `- ${failure}`).join("\n"),
    ...verdict.verifiers.filter((evidence) => !evidence.ok).map(renderEvidence)
  ].join("\n\n");
}
function withheldChanges(verdicts) {
  const diffs = [...verdicts].flatMap(({ withheld }) => withheld ?? []);
  if (diffs.length === 0) return void 0;
  return `The work needs a change to protected paths, which Vibe does not make. If you agree with it, commit it to the branch yourself, then resume.

${codeBlock(diffs.join("\n"), "diff")}`;
}

// src/dispatch/cuts-file.ts
var cutRecordSchema = verdictSchema.extend({
  title: string(),
  depends_on: array(string()),
  /** The ids of the spec's requirements that the cut serves. */
  requirements: array(string()),
  /** Of the cut as a plan file defined it. A verdict does not outlive an edit to its cut. */
  digest: string().optional()
});
var cutsFile = ownFile("cuts.json", "cuts", {
  base: object({ branch: string().nullable(), commit: string() }),
  cuts: array(cutRecordSchema)
});

// src/pipeline/pipeline-state.ts
import { join } from "node:path";
var notesShape = {
  /** The code that the last QA report judged, as `verify.json` keys it. */
  reviewed_tree: string().nullable().default(null),
  /** Open findings that the last review counted. Above 0 the task is not ready. */
  dou_index: number().default(0),
  /** The agent that a worker has handed over to. */
  agent: string().nullable().default(null),
  steered_launches: number().default(0),
  /** A custom role that runs before the next phase. */
  detour: string().nullable().default(null),
  /** A report that one phase's workers are shown. */
  handover: object({ to: phaseSchema, report: string() }).nullable().default(null),
  /** Where the work began, for a task that has no branch of its own. */
  start_commit: string().nullable().default(null)
};
var pipelineFile = ownFile("pipeline.json", "pipeline", notesShape);
var noNotes = object(notesShape).parse({});
function readNotes(task) {
  return task.read(pipelineFile) ?? noNotes;
}
function updateNotes(task, changes) {
  task.write(pipelineFile, { ...readNotes(task), ...changes });
}
function resetNotes(task) {
  updateNotes(task, { ...noNotes, start_commit: readNotes(task).start_commit });
}
function checkoutPath({ places, branch }, suffix) {
  return join(places.checkouts, `${branch.label}--${suffix}`);
}

// src/history/task-view.ts
var planCopy = "plan.dispatch.toml";
function isPlanTask(directory) {
  return directory.readText(planCopy) !== void 0;
}
function viewOf(directory) {
  const run = directory.readRun();
  const plan = directory.readPlan();
  const check = directory.read(verifyFile);
  const cuts = directory.read(cutsFile)?.cuts ?? [];
  const isPlan = isPlanTask(directory);
  const envelopes = (directory.readText("events.jsonl") ?? "").split("\n").flatMap((line) => line.includes('"cost_reported"') && parseEnvelope(line) || []).filter(({ event }) => event.run === run?.run_id);
  return {
    name: directory.name,
    isPlan,
    task: directory.readTask(),
    run,
    spec: directory.readSpec(),
    plan,
    steps: plan ? stepsOfPlan(plan, cuts) : cuts.map(stepOfCut),
    check,
    qa: directory.readQaReports().at(-1),
    reviewedTree: isPlan ? check?.tree : readNotes(directory).reviewed_tree ?? void 0,
    costUsd: envelopes.length > 0 ? costOf(envelopes) : void 0
  };
}
function costOf(envelopes) {
  return envelopes.filter(({ event }) => event.type === "cost_reported").map(knownEvent).reduce((sum, event) => sum + (event?.type === "cost_reported" ? event.usd : 0), 0);
}
function stepsOfPlan(plan, cuts) {
  return subtasksOf(plan).map(({ id, title, status, depends_on, attempts }) => {
    const cut = cuts.find(({ cut_id }) => cut_id === id);
    const { requirements = [], verifiers = [] } = cut ?? {};
    return {
      id,
      title,
      status,
      dependsOn: depends_on,
      requirements,
      verifiers,
      attempts,
      note: cut ? noteOn(cut) : ""
    };
  });
}
function stepOfCut(cut) {
  const hasRun = cut.state !== "[ ]";
  const notRun2 = cut.failures.length > 0 ? "skipped" : "pending";
  return {
    id: cut.cut_id,
    title: cut.title,
    status: cut.state === "[x]" ? "done" : hasRun ? "failed" : notRun2,
    dependsOn: cut.depends_on,
    requirements: cut.requirements,
    verifiers: cut.verifiers,
    attempts: hasRun ? cut.repair_attempts + 1 : 0,
    note: noteOn(cut)
  };
}

export {
  summariseProof,
  verifyFile,
  isRed,
  recordFinalCheck,
  summariseFinalCheck,
  renderFinalCheck,
  renderEvidence,
  verdictSchema,
  isVerified,
  notRun,
  batonOf,
  noteOn,
  renderFailure,
  withheldChanges,
  cutsFile,
  readNotes,
  updateNotes,
  resetNotes,
  checkoutPath,
  planCopy,
  isPlanTask,
  viewOf,
  costOf
};
