import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  BrokenEnvironment,
  GitError,
  PlanLedger,
  Refusal,
  assertAgentReady,
  attachCheckout,
  attemptsOf,
  baseBranches,
  batonOf,
  branchNameOf,
  checkoutRecordSchema,
  combinedReview,
  controlDirectory,
  createCheckout,
  cutsFile,
  isLink,
  isLocked,
  isRed,
  isVerified,
  loadAttempt,
  mergeCommits,
  nameOf,
  newRecord,
  notRun,
  noteOn,
  placesOf,
  planCopy,
  queuedReceipt,
  readReceipts,
  receiptsPath,
  recordFinalCheck,
  renderFailure,
  runSetup,
  schedule,
  summariseFinalCheck,
  supervise,
  verdictSchema,
  verifyCommit,
  verifyFile,
  waitForLock
} from "./chunk-L4MEIIUL.mjs";
import {
  appendText,
  blockText,
  codeBlock,
  inlineCode,
  inlineText,
  object,
  readJson,
  readText,
  renderText,
  string,
  table,
  writeAtomically,
  writeJson
} from "./chunk-3SZUJIV4.mjs";
import {
  UserError
} from "./chunk-ZNM2KSEE.mjs";

// src/run/run-plan.ts
import { join as join4 } from "node:path";

// src/dispatch/artifacts.ts
import { createReadStream, createWriteStream, existsSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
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
    const { redact } = this;
    await pipeline(
      async function* () {
        if (!existsSync(outcome.transcriptPath)) return;
        for await (const line of createInterface(createReadStream(outcome.transcriptPath)))
          yield `${redact(line)}
`;
      },
      createWriteStream(`${stem}.transcript.log`)
    );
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
    const earlier = readJson(this.claimPath(cutId), claimSchema);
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
    writeJson(this.claimPath(cutId), {
      run_id: id,
      attempts: places.attempts,
      checkout: checkout?.record ?? null
    });
  }
  owns(cutId) {
    return readJson(this.claimPath(cutId), claimSchema)?.run_id === this.run.id;
  }
  claimPath(cutId) {
    return join2(this.run.places.checkouts, ".claims", `${cutId}.json`);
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

// src/dispatch/compile-plan.ts
function agentOf(cut, config) {
  return cut.agent ?? config.phases.build?.agent ?? config.default_agent;
}
function compilePlan(plan, setting) {
  const { config } = setting;
  return plan.cuts.map((cut) => {
    const agent = agentOf(cut, config);
    const defaults = agent === (config.phases.build?.agent ?? config.default_agent) ? config.phases.build : void 0;
    const placeholders = {
      id: cut.id,
      agent,
      workflow: cut.workflow,
      resolved_workflow: cut.resolvedWorkflow,
      reports_dir: setting.reportsDirectory,
      tracker: setting.tracker
    };
    return {
      id: cut.id,
      phase: cut.phase,
      mode: cut.mode,
      mutation: cut.mutation ?? "forbid",
      critical: cut.critical,
      integrator: cut.integrator,
      dependsOn: cut.dependsOn,
      after: [],
      verifiers: cut.verify.map((verifier) => ({ ...verifier, placeholders })),
      repairRounds: plan.policy.repairRounds,
      recovery: cut.recovery,
      commitMessage: `vibe: complete cut ${cut.id}`,
      brief: (situation) => ({
        agent,
        model: cut.model ?? defaults?.model,
        effort: cut.effort ?? defaults?.thinking,
        skill: cut.resolvedWorkflow,
        mission: missionOf(plan, cut, placeholders, situation)
      })
    };
  });
}
function finalVerifiers(cuts) {
  const builtOn = new Set(cuts.flatMap((cut) => cut.dependsOn));
  return cuts.filter((cut) => cut.mode === "write").flatMap(
    (cut) => cut.verifiers.map((verifier) => ({ ...verifier, asked_by: [cut.id], advisory: builtOn.has(cut.id) }))
  );
}
function missionOf(plan, cut, placeholders, { checkout, baton, failure, repair }) {
  const values = { ...placeholders, repo: checkout, baton: JSON.stringify(baton) };
  const phase = plan.phases.find(({ title }) => title === cut.phase);
  const sections = [
    ...[plan.common, cut.body, cut.extra].map((text) => renderText(text, values)),
    phase?.detail && `## Phase: ${phase.title}

${phase.detail}`,
    cut.integrator && integratorNote(cut),
    cut.mode === "write" && plan.policy.requireCommit && "Commit your work. Anything left uncommitted fails this cut.",
    plan.proof && `## Proof

${plan.proof}`,
    `## Baton

\`\`\`json
${values.baton}
\`\`\``,
    failure && `## Repair round ${repair}

The last attempt is still in this checkout, and was not accepted. Find the cause and mend it; do not weaken a verifier.

${renderFailure(failure)}`
  ];
  return sections.flatMap((section) => section ? section.trim() : []).filter(Boolean).join("\n\n");
}
function integratorNote(cut) {
  const branches = cut.dependsOn.map((id) => `\`cut/${id}\``).join(", ");
  const inputs = branches ? ` Nothing has been merged for you: your dependencies are the branches ${branches}.` : "";
  return `## Integration

You are the integrator, and no other cut runs while you do. Stay on the current branch.${inputs}`;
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

// src/dispatch/result.ts
function resultOf({ runId, rows, last, lineBroken, branch, finalCheck }, files) {
  const cuts = rows.map(({ verdict, receipt, agent }) => ({
    id: verdict.cut_id,
    phase: verdict.phase,
    agent,
    state: verdict.state,
    scheduler_state: receipt.state,
    note: noteOn(verdict),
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
function renderHandoff(name, result, problem, planPath) {
  const { verified, total } = result.baton.dou_index;
  const open = result.cuts.filter(({ state }) => state !== "[x]");
  const resume = `vibe dispatch ${JSON.stringify(planPath)} --resume ${result.artifacts.run_id}`;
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
import { createHash } from "node:crypto";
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
  return createHash("sha256").update(JSON.stringify(cut)).digest("hex").slice(0, 16);
}

// src/run/run-plan.ts
function createPlanTask(plan, host) {
  assertAgentsReady(plan, host);
  return host.store.create({ title: plan.name, description: plan.description, isPlan: true });
}
function assertAgentsReady(plan, host) {
  const agents = new Set(plan.cuts.map((cut) => agentOf(cut, host.config)));
  for (const agent of agents) assertAgentReady(agent, host, host.project.root);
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
    const commit = await combine(project, base, cuts, verdicts);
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
    const ending = endingOf(verdicts, finalCheck, commit === base.commit);
    const summary = ending.reason ?? `All ${cuts.length} cuts settled.`;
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
  artifacts.write(artifacts.handoff, renderHandoff(plan.name, result, record.last_error, plan.path));
  return { task, record, result };
}
async function checkedOut(project) {
  const [branch, commit] = await Promise.all([project.currentBranch(), project.commitOf("HEAD")]);
  if (!commit)
    throw new UserError(`${project.root} has no commit yet.`, "Commit something for the work to start from.");
  return { branch: branch ?? null, commit };
}
async function combine(project, base, cuts, verdicts) {
  const settled = cuts.filter((cut) => isVerified(verdicts.get(cut.id)));
  const builtOn = new Set(settled.flatMap((cut) => cut.dependsOn));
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
function endingOf(verdicts, check, isUnchanged) {
  const failed = [...verdicts.values()].filter(({ state }) => state !== "[x]" && state !== "[ ]");
  const problems = [
    ...failed.map((verdict) => `Cut ${verdict.cut_id}: ${noteOn(verdict)}`),
    ...check && isRed(check) ? [`Final check: ${summariseFinalCheck(check)}.`] : []
  ];
  if (problems.length === 0 && [...verdicts.values()].every(isVerified)) {
    return { run: "finished", task: isUnchanged ? "done" : "ready" };
  }
  return { run: "failed", task: "failed", reason: problems.join("\n") || "Some cuts did not run." };
}

export {
  agentOf,
  createPlanTask,
  runPlan,
  checkedOut
};
