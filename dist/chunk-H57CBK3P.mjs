import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  copyRedacted
} from "./chunk-XJEPOL5C.mjs";
import {
  PlanLedger,
  Refusal,
  attemptsOf,
  checkoutRecordSchema,
  combinedReview,
  loadAttempt,
  queuedReceipt,
  readReceipts,
  receiptsPath,
  schedule
} from "./chunk-4BXWV46I.mjs";
import {
  BrokenEnvironment,
  attachCheckout,
  baseBranches,
  createCheckout,
  isLink,
  runSetup,
  verifyCommit
} from "./chunk-STTGYRCR.mjs";
import {
  branchNameOf,
  mergeCommits
} from "./chunk-HAMYRP2H.mjs";
import {
  nameOf
} from "./chunk-HKG4DLPG.mjs";
import {
  agentOf,
  compilePlan,
  finalVerifiers,
  formatProblems
} from "./chunk-NTTH742G.mjs";
import {
  assertAgentReady
} from "./chunk-HO67PEQW.mjs";
import {
  newRecord,
  supervise
} from "./chunk-BPDUPDTJ.mjs";
import {
  cutsFile,
  isPlanTask,
  planCopy
} from "./chunk-7S2YL4QZ.mjs";
import {
  controlDirectory,
  pathInPlan,
  placesOf
} from "./chunk-KA44CF7M.mjs";
import {
  batonOf,
  isRed,
  isVerified,
  notRun,
  noteOn,
  recordFinalCheck,
  summariseFinalCheck,
  verdictSchema,
  verifyFile,
  withheldChanges
} from "./chunk-GKWGKTRF.mjs";
import {
  GitError,
  isLocked,
  waitForLock
} from "./chunk-SODVN6UM.mjs";
import {
  blockText,
  codeBlock,
  inlineCode,
  inlineText,
  table
} from "./chunk-DSHDBYBQ.mjs";
import {
  appendText,
  object,
  readJson,
  readText,
  string,
  writeAtomically,
  writeJson
} from "./chunk-HKAKXDMO.mjs";
import {
  UserError
} from "./chunk-ZNM2KSEE.mjs";

// src/dispatch/artifacts.ts
import { existsSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
var Artifacts = class {
  constructor(places, redact) {
    this.places = places;
    this.redact = redact;
    this.tracker = join(places.run, "tracker.md");
    this.journal = join(places.run, "journal.md");
    this.handoff = join(places.run, "handoff.md");
    this.result = join(places.run, "dispatch-result.json");
  }
  places;
  redact;
  tracker;
  journal;
  handoff;
  result;
  begin(planText) {
    this.write(join(this.places.run, "validated-dispatch.toml"), planText);
    mkdirSync(join(this.places.artifacts, "reports"), { recursive: true });
    if (!existsSync(this.journal)) this.write(this.journal, "# Journal\n\n");
  }
  write(path, text) {
    writeAtomically(path, this.redact(text));
  }
  note(line) {
    appendText(this.journal, `- ${(/* @__PURE__ */ new Date()).toISOString()} ${inlineText(this.redact(line))}
`);
  }
  promptPath(cutId, repair) {
    return join(this.places.run, "prompts", `${cutId}_${repair === 0 ? "initial" : `repair${repair}`}.md`);
  }
  writeTracker(title, rows) {
    const cells = rows.map(({ receipt, verdict, agent }) => [
      markerOf(receipt, verdict),
      ...[verdict.cut_id, verdict.phase, agent, receipt.state].map(inlineText),
      verdict.commit ? inlineCode(verdict.commit.slice(0, 12)) : "",
      inlineText(noteOn(verdict))
    ]);
    const header = ["State", "Cut", "Phase", "Agent", "Scheduler", "Commit", "Note"];
    writeAtomically(this.tracker, `# ${inlineText(title)}

${table(header, cells)}
`);
  }
  /** Files the prompt, the report and the transcript. Returns the report's path, if there is one. */
  async file(cutId, attempt, outcome) {
    const stem = this.stemOf(cutId, attempt);
    this.write(this.promptPath(cutId, attempt.repair), readText(join(attempt.directory, "prompt.md")) ?? "");
    await copyRedacted(outcome.transcriptPath, `${stem}.transcript.log`, this.redact);
    if (outcome.reportText === void 0) return null;
    this.write(`${stem}.md`, outcome.reportText);
    return `${stem}.md`;
  }
  writeMeta(attempt, outcome, verdict, run) {
    writeJson(`${this.stemOf(verdict.cut_id, attempt)}.meta.json`, {
      ...run,
      cut_id: verdict.cut_id,
      state: verdict.settlement,
      exit_code: outcome.exitCode,
      timed_out: outcome.timedOut,
      elapsed_ms: outcome.elapsedMs,
      judged_at: (/* @__PURE__ */ new Date()).toISOString(),
      usage: outcome.usage,
      cost_usd: outcome.costUsd,
      triage: {
        settlement: verdict.settlement,
        marker: verdict.state,
        claim: outcome.report?.claim ?? null,
        self_attested: verdict.attested,
        reasons: verdict.failures
      }
    });
  }
  stemOf(cutId, attempt) {
    return `${this.places.reportPrefix}-${cutId}-${basename(attempt.directory)}-report`;
  }
};
function markerOf(receipt, verdict) {
  return receipt.state === "reported" ? "[~]" : verdict.state;
}

// src/run/run-plan.ts
import { join as join4 } from "node:path";

// src/dispatch/checkout-claims.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join2 } from "node:path";
var claimSchema = object({
  run_id: string(),
  attempts: string(),
  checkout: checkoutRecordSchema.nullable()
});
var CheckoutClaims = class {
  constructor(project, run, context) {
    this.project = project;
    this.run = run;
    this.context = context;
  }
  project;
  run;
  context;
  earlierBranches;
  /** Returns the cut's checkout path, which is then free to be replaced. */
  async claim(cutId) {
    if (this.context.env.CARGO_TARGET_DIR) {
      throw new Refusal(
        "CARGO_TARGET_DIR is set, and cuts may not share a Cargo target.",
        "Unset it for this run."
      );
    }
    const path = join2(this.run.places.checkouts, cutId);
    if (isLink(path)) throw new Refusal(`${path} is a symbolic link.`, "Remove it.");
    const earlier = readJson(claimPath(this.run.places, cutId), claimSchema);
    if (earlier?.run_id !== this.run.id) {
      if (earlier && this.isInUse(cutId, earlier)) {
        throw new Refusal(`${path} is in use by run ${earlier.run_id}.`, "Wait for that run, or stop it.");
      }
      if (existsSync2(path)) await this.preserveCheckout(cutId, path, earlier);
    }
    this.record(cutId, void 0);
    await this.preserveBranch(cutId);
    return path;
  }
  async claimUsersCheckout(cutId, branch) {
    const { project } = this;
    const current = await project.currentBranch() ?? null;
    if (current !== branch) {
      throw new Refusal(
        `${project.root} is on ${current ?? "a detached HEAD"}, not on ${branch}.`,
        "Switch back."
      );
    }
    if (await project.git(["status", "--porcelain", "--untracked-files=no", "--", ":!.vibe"])) {
      throw new Refusal(
        `${project.root} has uncommitted changes.`,
        "Commit or stash them: an integrator works there."
      );
    }
    await this.preserveBranch(cutId);
    const start = await project.git(["rev-parse", "HEAD"]);
    const checkout = attachCheckout(
      project,
      { path: project.root, branch, start, shared: true, leftovers: {} },
      this.context
    );
    await checkout.noteLeftovers();
    return checkout;
  }
  record(cutId, checkout) {
    const { id, places } = this.run;
    writeJson(claimPath(this.run.places, cutId), {
      run_id: id,
      attempts: places.attempts,
      checkout: checkout?.record ?? null
    });
  }
  isInUse(cutId, claim) {
    if (attemptsOf(claim.attempts, cutId).some(({ state }) => state === "alive")) return true;
    return isLocked(join2(controlDirectory(this.context.env, claim.run_id), "run.lock"));
  }
  async preserveCheckout(cutId, path, claim) {
    const refuse = (problem) => new Refusal(
      `${path}, left by an earlier run, ${problem}.`,
      "Save what you need from it, then delete the folder."
    );
    if (!claim) throw refuse("is not a checkout that Vibe made");
    if (!claim.checkout) return;
    try {
      const { head, branch, dirty } = await attachCheckout(
        this.project,
        claim.checkout,
        this.context
      ).status();
      if (dirty.length > 0) throw refuse(`has uncommitted changes (${dirty.slice(0, 5).join(", ")})`);
      if (branch !== claim.checkout.branch)
        throw refuse(`is on ${branch ?? "a detached HEAD"}, not on cut/${cutId}`);
      if (!await this.project.commitOf(head))
        throw refuse("holds commits that never reached this repository");
    } catch (error) {
      throw error instanceof GitError ? refuse(`cannot be read (${error.message})`) : error;
    }
  }
  async preserveBranch(cutId) {
    this.earlierBranches ??= this.project.git(["for-each-ref", "--format=%(refname:lstrip=3) %(objectname)", "refs/heads/cut"]).then((lines) => new Map(lines.split("\n").map((line) => line.split(" "))));
    const branches = await this.earlierBranches;
    const commit = branches.get(cutId);
    if (!commit) return;
    const keptAs = `cut-earlier/${cutId}-${commit.slice(0, 8)}`;
    const checkedOutAt = await this.project.git([
      "for-each-ref",
      "--format=%(worktreepath)",
      `refs/heads/cut/${cutId}`
    ]);
    if (checkedOutAt)
      throw new Refusal(`cut/${cutId} is checked out in ${checkedOutAt}.`, "Switch to another branch there.");
    await this.project.git(["update-ref", "--stdin"], {
      input: `update refs/heads/${keptAs} ${commit}
delete refs/heads/cut/${cutId}
`
    });
    branches.delete(cutId);
    this.context.emit({ type: "log", level: "info", message: `Kept the earlier cut/${cutId} as ${keptAs}.` });
  }
};
function claimantOf(places, cutId) {
  return readJson(claimPath(places, cutId), claimSchema)?.run_id;
}
function claimPath(places, cutId) {
  return join2(places.checkouts, ".claims", `${cutId}.json`);
}

// src/dispatch/conclusion.ts
async function combine(project, base, cuts, verdicts, bases) {
  const settled = cuts.filter((cut) => isVerified(verdicts.get(cut.id)));
  const builtOn = new Set(
    settled.flatMap(
      (cut) => cut.dependsOn.filter((id) => !bases.has(cut.id) || bases.get(cut.id) === `cut:${id}`)
    )
  );
  const [first = base.commit, ...rest] = settled.flatMap(
    ({ id }) => !builtOn.has(id) && verdicts.get(id)?.commit || []
  );
  const merge = await mergeCommits(project, [first, ...rest], "vibe: merge the settled cuts");
  if ("commit" in merge) return merge.commit;
  throw new UserError(
    `The settled cuts conflict in ${merge.conflicts.join(", ")}.`,
    "Make one depend on the other, or add a cut with `integrator = true` that depends on both."
  );
}
function problemIn(verdicts, check) {
  const unverified = [...verdicts.values()].filter(({ state }) => state !== "[x]");
  const failed = unverified.filter(({ state }) => state !== "[ ]");
  const problems = [
    ...(failed.length > 0 ? failed : unverified).map(
      (verdict) => `Cut ${verdict.cut_id}: ${verdict.failures.join(" ")}`
    ),
    ...check && isRed(check) ? [`Final check: ${summariseFinalCheck(check)}.`] : []
  ];
  return [...problems, withheldChanges(failed)].filter(Boolean).join("\n") || void 0;
}

// src/dispatch/plan-workspace.ts
var PlanWorkspace = class {
  constructor(site, context) {
    this.site = site;
    this.context = context;
    this.integrated = site.base.commit;
  }
  site;
  context;
  stations = /* @__PURE__ */ new Map();
  integrated;
  async open(cut, opening) {
    const station = this.stations.get(cut.id) ?? await this.create(cut, opening);
    this.stations.set(cut.id, station);
    const link = station.checkout.escape();
    if (link) throw new Refusal(link);
    return station;
  }
  async integrate(cut, commit) {
    if (cut.integrator) this.integrated = commit;
    return { commit };
  }
  async close(cut, commit) {
    if (commit) await this.site.project.setBranch(`cut/${cut.id}`, commit);
    this.stations.delete(cut.id);
  }
  async create(cut, opening) {
    const { project, base, claims, integratorBranch } = this.site;
    const { slot, adopt } = opening;
    if (adopt) return { checkout: attachCheckout(project, adopt, this.context), base, slot };
    const inUsersCheckout = cut.integrator && !integratorBranch;
    if (inUsersCheckout)
      return { checkout: await claims.claimUsersCheckout(cut.id, base.branch), base, slot };
    const dependencies = [...opening.dependencies].map(([id, commit]) => [`cut/${id}`, commit]);
    const wanted = {
      commit: cut.integrator ? this.integrated : await this.startOf(cut, opening),
      path: await claims.claim(cut.id),
      branch: cut.integrator ? integratorBranch : `cut/${cut.id}`,
      branches: { ...baseBranches(base), ...Object.fromEntries(dependencies) }
    };
    const station = { checkout: await createCheckout(project, wanted, this.context), base, slot };
    try {
      await runSetup(station, this.context);
    } catch (error) {
      await station.checkout.noteLeftovers();
      throw error instanceof BrokenEnvironment ? new Refusal(error.message) : error;
    } finally {
      claims.record(cut.id, station.checkout);
    }
    return station;
  }
  async startOf(cut, { dependencies, carried }) {
    const { project, base, bases } = this.site;
    const pinned = bases.get(cut.id);
    let sources = [...dependencies.values()];
    if (pinned) {
      const commit = pinned.startsWith("cut:") ? dependencies.get(pinned.slice(4)) : await project.commitOf(pinned);
      if (!commit)
        throw new Refusal(`Its base, ${pinned}, is not in the repository.`, "Fetch it, or correct `base`.");
      sources = [commit];
    }
    const [first = base.commit, ...rest] = [...sources, ...carried];
    const merge = await mergeCommits(project, [first, ...rest], `vibe: merge the dependencies of ${cut.id}`);
    if ("commit" in merge) return merge.commit;
    throw new Refusal(
      `Its dependencies conflict in ${merge.conflicts.join(", ")}.`,
      "Make one depend on the other, or give the merge to a cut with `integrator = true`."
    );
  }
};

// src/dispatch/preflight.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync3, readFileSync, realpathSync } from "node:fs";
function assertAgentsReady(plan, machine) {
  const agents = new Set(plan.cuts.map((cut) => agentOf(cut, machine.config)));
  for (const agent of agents) assertAgentReady(agent, machine, machine.project.root);
}
async function preflight(plan, base, machine) {
  assertAgentsReady(plan, machine);
  const problems = plan.execution ? await envelopeProblems(plan, plan.execution, base, machine) : [];
  for (const [index, cut] of plan.cuts.entries()) {
    const { base: pinned } = cut;
    if (!pinned || pinned.startsWith("cut:")) continue;
    if (await machine.project.deepenUntil(() => machine.project.commitOf(pinned))) continue;
    problems.push({
      path: `cuts[${index}].base`,
      message: `${cut.base} is not in the repository. Fetch it, or correct the key.`
    });
  }
  if (problems.length > 0) {
    throw new UserError(
      formatProblems(
        plan.path,
        problems.map((problem) => ({ ...problem, line: plan.lineOf(problem.path) }))
      )
    );
  }
  const { branch = base.branch, head = base.commit } = plan.baseline ?? {};
  if (branch === base.branch && base.commit.startsWith(head)) return [];
  return [
    `meta.baseline names ${branch} at ${head}, and the run starts from ${base.branch ?? "a detached HEAD"} at ${base.commit}.`
  ];
}
async function envelopeProblems(plan, envelope, base, { project, config, env }) {
  const { owner, repo } = await nameOf(project);
  const root = pathInPlan(plan.path, envelope.root, env);
  const brief = [
    pathInPlan(plan.path, envelope.brief_path, env),
    `${project.root}/${envelope.brief_path}`
  ].find(existsSync3);
  const digest = brief && createHash("sha256").update(readFileSync(brief)).digest("hex");
  const otherAgent = plan.cuts.map((cut) => agentOf(cut, config)).find((agent) => agent !== envelope.agent);
  const dirty = envelope.owned_paths.length > 0 && await project.git(["status", "--porcelain", "--", ...envelope.owned_paths]);
  const isHead = envelope.expected_head.length >= 7 && base.commit.startsWith(envelope.expected_head.toLowerCase());
  const mismatches = {
    agent: otherAgent && `a cut runs on ${otherAgent}`,
    repo: envelope.repo.toLowerCase() !== `${owner}/${repo}`.toLowerCase() && `the origin is ${owner}/${repo}`,
    root: (!existsSync3(root) || realpathSync(root) !== project.root) && `the repository is at ${project.root}`,
    branch: envelope.branch !== base.branch && `the checkout is on ${base.branch ?? "a detached HEAD"}`,
    expected_head: !isHead && `HEAD is ${base.commit}`,
    brief_path: !brief && "there is no such file",
    brief_sha256: digest && digest !== envelope.brief_sha256.replace("sha256:", "").toLowerCase() && `the brief's is ${digest}`,
    owned_paths: dirty && `these have uncommitted changes: ${dirty.replace(/^.. /gm, "").replaceAll("\n", ", ")}`
  };
  return Object.entries(mismatches).flatMap(
    ([key, found]) => found ? {
      path: `execution.${key}`,
      message: `does not hold: ${found}. Restore that state, or make the envelope again.`
    } : []
  );
}

// src/dispatch/result.ts
function resultOf({ runId, rows, last, lineBroken, branch, finalCheck }, files) {
  const cuts = rows.map(({ verdict, receipt, agent }) => ({
    id: verdict.cut_id,
    phase: verdict.phase,
    agent,
    state: verdict.state,
    scheduler_state: receipt.state,
    note: [noteOn(verdict), ...redVerifiers(verdict)].join(" "),
    commit: verdict.commit,
    report: verdict.report,
    settlement: verdict.settlement
  }));
  const { tracker, journal, handoff, result } = files;
  return {
    schema: "vibecrafted.dispatch-result.v1",
    line_broken: lineBroken,
    states: Object.fromEntries(cuts.map(({ id, state }) => [id, state])),
    cuts,
    baton: batonOf(cuts, new Map(rows.map(({ verdict }) => [verdict.cut_id, verdict])), last),
    artifacts: {
      tracker,
      journal,
      handoff,
      result,
      receipts: receiptsPath(files.places.control),
      run_id: runId
    },
    branch,
    final_check: finalCheck
  };
}
function redVerifiers({ verifiers }) {
  return verifiers.filter(({ ok }) => !ok).map(({ command, problems }) => `${command.trim().split("\n", 1)[0]}: ${problems.join(" ")}`);
}
function renderHandoff(name, result, problem, command) {
  const { verified, total } = result.baton.dou_index;
  const open = result.cuts.filter(({ state }) => state !== "[x]");
  const resume = `${command} --resume ${result.artifacts.run_id}`;
  const sections = [
    `# Handoff: ${inlineText(name)}`,
    `${verified} of ${total} cuts are verified. Their work is on ${inlineCode(result.branch)}.`,
    result.final_check ? `${summariseFinalCheck(result.final_check)}.` : "The final check did not run.",
    problem && blockText(problem),
    open.map(({ id, state, note }) => `- ${inlineCode(state)} ${inlineText(`${id}: ${note}`)}`).join("\n"),
    "## Next step",
    problem ? `Mend the cause, then run the cuts that are left:

${codeBlock(resume, "sh")}` : "Review the branch, and merge it."
  ];
  return `${sections.filter(Boolean).join("\n\n")}
`;
}

// src/dispatch/resume.ts
import { createHash as createHash2 } from "node:crypto";
import { join as join3 } from "node:path";
function startingRows(plan, task, places, config) {
  const records = new Map(task.read(cutsFile)?.cuts.map((record) => [record.cut_id, record]));
  const receipts = new Map(Object.entries(readReceipts(places.control)?.cuts ?? {}));
  const outdated = outdatedCuts(
    plan.cuts,
    (cut) => (records.get(cut.id)?.digest ?? digestOf(cut)) !== digestOf(cut)
  );
  const rows = plan.cuts.map((cut) => {
    const definition = { title: cut.id, depends_on: cut.dependsOn, requirements: [], digest: digestOf(cut) };
    const fresh = {
      definition,
      agent: agentOf(cut, config),
      verdict: notRun(cut),
      receipt: queuedReceipt(cut)
    };
    const record = records.get(cut.id);
    if (isVerified(record) && !outdated.has(cut.id)) {
      const receipt = {
        ...receipts.get(cut.id) ?? fresh.receipt,
        state: "settled",
        acceptance: "verified"
      };
      const report = receipt.report_path ?? (record.report && join3(task.path, record.report));
      return { ...fresh, receipt, verdict: { ...verdictSchema.parse(record), report } };
    }
    const last = attemptsOf(places.attempts, cut.id).at(-1);
    const isAdoptable = last?.state === "alive" || last?.state === "reported" && !outdated.has(cut.id);
    return { ...fresh, attempt: isAdoptable ? loadAttempt(last.directory) : void 0 };
  });
  return new Map(rows.map((row) => [row.verdict.cut_id, row]));
}
function assertNoLostLaunch(rows, places) {
  const lost = [...rows].filter(
    ([id, row]) => !isVerified(row.verdict) && attemptsOf(places.attempts, id).at(-1)?.state === "lost"
  ).map(([id]) => id);
  if (lost.length === 0) return;
  throw new UserError(
    `The worker of ${lost.join(", ")} was launched, is no longer alive, and left no report.`,
    `Look at what it did under ${places.checkouts}. To discard that and launch it again, add --refire.`
  );
}
function outdatedCuts(cuts, isEdited) {
  const outdated = new Set(cuts.filter(isEdited).map((cut) => cut.id));
  for (const id of outdated) {
    for (const cut of cuts) if (cut.dependsOn.includes(id)) outdated.add(cut.id);
  }
  return outdated;
}
function digestOf(cut) {
  return createHash2("sha256").update(JSON.stringify(cut)).digest("hex").slice(0, 16);
}

// src/run/run-plan.ts
async function createPlanTask(plan, host) {
  const base = await checkedOut(host.project);
  for (const warning of await preflight(plan, base, host)) host.warn(warning);
  return host.store.create({ title: plan.name, description: plan.description, isPlan: true });
}
function findPlanRun(runId, { store }) {
  const [found, ...others] = store.list().flatMap((task) => {
    const record = isPlanTask(task) ? task.readRun() : void 0;
    return runId !== "" && record?.run_id.startsWith(runId) ? { task, record } : [];
  });
  if (found && others.length === 0) return found;
  throw new UserError(
    `"${runId}" matches ${found ? "several runs" : "no run"} of a plan in ${store.root}.`,
    "Give the run id that the run printed. Its handoff.md has it too."
  );
}
async function runPlan(plan, task, options, host) {
  const { project, config, env } = host;
  assertAgentsReady(plan, host);
  const base = task.read(cutsFile)?.base ?? options.base ?? await checkedOut(project);
  const profile = { phases: ["build"], research: false, critique: false, full_spec: false };
  const begun = task.readRun() ?? newRecord(task, { current_phase: "build", profile });
  const places = placesOf(env, await nameOf(project), begun.run_id, begun.started_at);
  const artifacts = new Artifacts(places, host.redact);
  const branch = branchNameOf(task);
  const rows = startingRows(plan, task, places, config);
  const cuts = compilePlan(plan, { config, reportsDirectory: places.artifacts, tracker: artifacts.tracker });
  let line;
  let finalCheck = null;
  async function work(run) {
    const header = {
      schema: "vibecrafted.dispatch-receipts.v1",
      run_id: begun.run_id,
      scheduler_mode: "dag-concurrent",
      configured_concurrency: plan.policy.concurrency,
      repo_root: project.root,
      created_at: begun.started_at,
      updated_at: begun.started_at
    };
    const { emit } = run.context;
    const ledger = new PlanLedger(
      { name: plan.name, task, base, artifacts, header, emit, onChange: options.onChange },
      rows
    );
    const checkpoint = async () => {
      if (host.checkpoint) ledger.flush();
      await run.context.checkpoint();
    };
    const context = { ...run.context, checkpoint, runId: begun.run_id, policy: plan.policy, ledger };
    const site = {
      project,
      base,
      claims: new CheckoutClaims(project, { id: begun.run_id, places }, context),
      bases: new Map(plan.cuts.flatMap((cut) => cut.base ? [[cut.id, cut.base]] : [])),
      integratorBranch: options.integratorInPlace ? void 0 : branch
    };
    const settled = new Map(
      [...rows].flatMap(([id, { verdict }]) => isVerified(verdict) ? [[id, verdict]] : [])
    );
    task.writeText(planCopy, plan.text);
    task.updateTask({ branch });
    artifacts.begin(plan.text);
    artifacts.note(
      `${run.resumed ? "Resumed" : "Started"} on ${base.branch ?? "a detached HEAD"} at ${base.commit}.`
    );
    ledger.flush();
    if (!run.resumed) await project.setBranch(branch, base.commit);
    if (base.branch) await project.git(["config", `branch.${branch}.vibebase`, base.branch]);
    run.startPhase("build");
    try {
      line = await schedule(cuts, settled, new PlanWorkspace(site, context), context);
    } finally {
      ledger.flush();
    }
    const { verdicts } = line;
    const readCuts = cuts.filter((cut) => cut.mode === "read" && isVerified(verdicts.get(cut.id)));
    const review = combinedReview(
      task,
      readCuts.map(({ id }) => id)
    );
    if (review) task.writeQaReport(review);
    const commit = await combine(project, base, cuts, verdicts, site.bases);
    await project.setBranch(branch, commit);
    if (options.finalCheck) {
      const path = join4(places.checkouts, `.check-${begun.run_id}`);
      const earlier = task.read(verifyFile);
      finalCheck = await verifyCommit(
        commit,
        finalVerifiers(cuts),
        { project, base, path, earlier },
        context
      );
      recordFinalCheck(task, finalCheck);
    }
    const ending = endingOf(problemIn(verdicts, finalCheck), commit === base.commit);
    const summary = ending.reason ?? "Every cut has settled.";
    await run.finishPhase("build", { success: ending.run === "finished", summary, ending });
    return ending;
  }
  const { record } = await supervise(task, host, {
    begin: () => {
      if (!options.refire) assertNoLostLaunch(rows, places);
      return begun;
    },
    work: async (run) => {
      const lock = waitForLock(join4(places.control, "run.lock"));
      return work(run).finally(lock.release);
    }
  });
  const ended = { last: line?.last ?? null, lineBroken: line?.broken ?? false, finalCheck };
  const result = resultOf({ ...ended, runId: record.run_id, rows: [...rows.values()], branch }, artifacts);
  writeJson(artifacts.result, result);
  artifacts.write(artifacts.handoff, renderHandoff(plan.name, result, record.last_error, options.command));
  return { task, record, result };
}
async function checkedOut(project) {
  const [branch, commit] = await Promise.all([project.currentBranch(), project.commitOf("HEAD")]);
  if (!commit)
    throw new UserError(`${project.root} has no commit yet.`, "Commit something for the work to start from.");
  return { branch: branch ?? null, commit };
}
function endingOf(problem, isUnchanged) {
  if (problem) return { run: "failed", task: "failed", reason: problem };
  return { run: "finished", task: isUnchanged ? "done" : "ready" };
}

export {
  Artifacts,
  claimantOf,
  createPlanTask,
  findPlanRun,
  runPlan,
  checkedOut
};
