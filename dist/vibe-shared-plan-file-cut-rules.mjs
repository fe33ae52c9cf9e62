import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findHardStop
} from "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import {
  expectSchema,
  renderCommand
} from "./vibe-shared-verify-patterns-python-characters.mjs";
import {
  redactionMark
} from "./vibe-shared-process-redact.mjs";
import {
  TomlError,
  likelyCause,
  parse
} from "./vibe-shared-config-network.mjs";
import {
  nearestName
} from "./vibe-shared-text-nearest-name.mjs";
import {
  NotUtf8,
  decodeUtf8,
  saveAsUtf8
} from "./vibe-shared-files-files.mjs";
import {
  ZodArray,
  ZodDefault,
  ZodObject,
  ZodOptional,
  ZodPrefault,
  _enum,
  array,
  boolean,
  globalRegistry,
  int,
  literal,
  number,
  object,
  record,
  strictObject,
  string,
  unknown
} from "./vibe-shared-config-phases.mjs";
import {
  UserError,
  codeOf,
  fileFaultOf,
  messageOf
} from "./vibe-shared-errors.mjs";

// src/plan/file/problems.ts
var mostSuggestions = 100;
var Findings = class {
  errors = [];
  warnings = [];
  #suggestions = 0;
  error(path, message) {
    this.errors.push({ path, message });
  }
  warn(path, message) {
    this.warnings.push({ path, message });
  }
  /** The fix for a name that is not among `names`: the nearest one, or else `advice`. */
  suggest(word2, names, advice) {
    const nearest = ++this.#suggestions <= mostSuggestions && nearestName(word2, [...names]);
    return nearest ? `Did you mean "${nearest}"?` : advice;
  }
};
function childPath(parent, key) {
  if (typeof key === "number") return `${parent}[${key}]`;
  const name = /^[\w-]+$/.test(String(key)) ? String(key) : JSON.stringify(String(key));
  return parent === "" ? name : `${parent}.${name}`;
}
function formatProblems(file, problems) {
  return problems.map(
    ({ path, message, line }) => [line ? `${file}:${line}` : file, path, message].filter(Boolean).join(": ")
  ).join("\n");
}

// src/plan/file/dispatch-plan.ts
import { basename, extname } from "node:path";

// src/plan/file/workflows.ts
var workflowGuides = {
  audit: "Hold the code against what it is supposed to do. List each requirement or claim first, then find the lines and the test that meet it. Mark each as met, not met or not checkable, with its evidence.",
  canary: "Try the risky thing at the smallest scale that can show a fault. Decide beforehand what would count as failure. Report what you measured, and whether the rest should go ahead.",
  decorate: "Polish what users see: layout, messages, and empty and error states. Use the styles and components that the project has, and make like things look alike. Behaviour stays as it is.",
  delegate: "Split the job into parts that do not overlap, each with its own check. Hand them to subagents if you have any, and otherwise take them in turn. Check each result yourself, and report once for the whole.",
  dou: "List what is undone between this code and a user who relies on it: installing, first use, errors, documentation and release. Try each step as a newcomer would. Put the number of open findings in the frontmatter, as `dou_index`.",
  followup: "Look at work that has just been done, starting from its commits and reports. Find what it left unfinished, what it broke, and where it departs from its goal. End with the next steps, the most important first.",
  guard: "Protect a rule that must keep holding. State it exactly, and find each place that could break it. Show that the check for it fails on a violation and passes without one.",
  hydrate: "Supply what working code lacks before others can use it: packaging, install steps, examples and documentation. Start from the gaps that earlier reports list. Run every command that you write down.",
  implement: "Build what the brief asks, completely. Read the code and its tests first, see a test fail for the right reason, then make it pass by fixing the cause. Cover the edge cases and the error paths.",
  intents: "Compare what was meant with what was built. Collect the stated intentions from plans, documents, comments and history. Mark each as done, partly done, dropped or missing, and cite both sides.",
  justdo: "Take the shortest sound route to the result, without a plan or a survey. Settle small doubts by the repository's conventions, and list what you assumed. Check the result all the same.",
  marbles: "Work in small rounds. In each, find the most serious thing that is still wrong, deal with that alone, and run the checks. Stop when a round finds nothing, and list the rounds.",
  ownership: "Answer for the whole outcome: code, tests, configuration and documentation. Make the decisions that the brief leaves open, and record why. Finish by using the result as its user would.",
  partner: "Work for a person who keeps the decisions. Set out the problem, the options and the one that you recommend. Go ahead where a choice is easy to undo, and where it is not, report `status: blocked` with your question.",
  polarize: "Where the project does one thing in several competing ways, settle on one. Choose by the evidence of callers, tests and history. Account for every use of the other ways, in code and in documents.",
  prune: "Find what nothing uses: code, files, options and dependencies. Show that each is unused, allowing for dynamic loading and for users outside the repository. What is in doubt stays, and goes in your report.",
  release: "Get a release ready: version, changelog, build and upgrade notes. Check the built package from a clean install. Do not tag, publish or deploy: list those steps for the person who will.",
  research: "Answer the question from first-hand sources: the code, the documentation of the versions in use, and small experiments. Keep what you saw apart from what you infer. Lead with the answer, and say what is still unknown.",
  review: "Judge a change for a maintainer. Read the diff, then its callers and tests, for defects, security holes and weakened checks. Each finding gives a file, a line, the input that goes wrong and a fix. Leave out taste.",
  scaffold: "Lay out work that others will fill in: the parts, their interfaces and their order. Give each part a goal and a command that shows it is done. Mark what is not built yet, so that nothing passes for finished.",
  trust: "Test what earlier reports and commit messages claim. Run the commands yourself, and try to show each claim false. Mark each as confirmed, refuted or not checkable, with the output that decides it.",
  workflow: "Take three steps in order. Examine the code that the job touches, research what that leaves unknown, and only then carry the job out. Report what each step found."
};
var supportedWorkflows = Object.keys(workflowGuides);
function workflowsByName(plan) {
  const names = new Map(supportedWorkflows.map((name) => [name, name]));
  for (const [alias, workflow] of Object.entries({ ...plan.workflows, ...plan.workflow_map })) {
    names.set(alias, workflow ?? alias);
  }
  return names;
}

// src/plan/file/dispatch-plan.ts
function resolvePlan(file, { path, text: text2, map, briefs }) {
  const { meta, policy } = file;
  return {
    path,
    text: text2,
    name: meta.name?.trim() || basename(basename(path, extname(path)), ".dispatch"),
    description: meta.description ?? "",
    repo: meta.repo,
    baseline: meta.baseline,
    common: file.common.text,
    policy: {
      repairRounds: policy.repair_rounds,
      onCriticalFail: policy.on_critical_fail,
      onTimeout: policy.on_timeout,
      concurrency: policy.concurrency,
      requireCommit: policy.require_commit,
      allowIdempotentExisting: policy.allow_idempotent_existing,
      pollMs: Math.max(1, Math.round(policy.await.poll_s * 1e3)),
      timeoutMs: Math.max(1, Math.round(policy.await.timeout_min * 6e4))
    },
    phases: file.phases,
    cuts: resolveCuts(file, briefs),
    execution: file.execution,
    proof: file.proof && map.textOf("proof"),
    lineOf: (key) => map.lineOf(key)
  };
}
function resolveCuts(file, briefs) {
  const workflows = workflowsByName(file);
  const targets = recoveryTargets(file);
  return file.cuts.map((cut) => ({
    id: cut.id,
    agent: cut.agent,
    model: cut.model,
    effort: cut.effort,
    workflow: cut.workflow,
    resolvedWorkflow: workflows.get(cut.workflow) ?? cut.workflow,
    phase: cut.phase,
    body: cut.prompt ?? briefs.get(cut.brief ?? "") ?? "",
    briefPath: cut.brief,
    extra: cut.extra,
    mode: cut.mode,
    mutation: cut.mode === "read" ? cut.mutation : void 0,
    observational: cut.observational ?? cut.observe ?? false,
    critical: cut.critical,
    integrator: cut.integrator,
    base: cut.base,
    dependsOn: [...new Set(cut.depends_on)],
    verify: cut.verify,
    recovery: cut.recovery && {
      on: cut.recovery.on,
      goto: targets.get(cut.recovery.goto) ?? [],
      maxLoops: cut.recovery.max_loops
    }
  }));
}
function recoveryTargets({ cuts }) {
  const targets = /* @__PURE__ */ new Map();
  for (const { id, phase } of cuts) {
    const members = targets.get(phase) ?? [];
    members.push(id);
    targets.set(phase, members);
  }
  for (const { id } of cuts) targets.set(id, [id]);
  return targets;
}
function agentOf(cut, config) {
  return cut.agent ?? config.phases.build?.agent ?? config.default_agent;
}

// src/plan/file/schema.ts
var mostCuts = 2e3;
var longestWaitMinutes = 24 * 24 * 60;
var longestCommandBytes = 1e5;
var filled = string().regex(/\S/, "is empty. Fill it in.");
var word = string().regex(/^[^\s\0-][^\0\n]*$/, "must be a name on one line that does not start with - or a space.");
var cutId = string().max(128).regex(
  /^(?![.-])(?!.*\.\.)(?!.*\.lock$)[A-Za-z0-9._-]*[A-Za-z0-9_]$/,
  'cannot name a branch and a folder. Use letters, digits, ".", "_" and "-", with no "." or "-" at either end, no "..", and no ".lock" at the end.'
);
var metaSchema = strictObject({
  name: string().optional().describe("The plan's name. The file's name when left out."),
  repo: filled.describe(
    'The repository: an absolute path, one under ~, or one relative to the plan, such as ".".'
  ),
  description: string().optional().describe("What the plan is for."),
  baseline: strictObject({
    branch: string().optional().describe("The branch that the plan was written for."),
    head: string().optional().describe("The commit that the plan was written for.")
  }).optional().describe("The branch and commit that the plan was written for."),
  reports_dir: string().optional().describe("Kept for older plans. A run allocates its own {reports_dir}."),
  tracker: string().optional().describe("Kept for older plans. A run allocates its own {tracker}.")
});
var policySchema = strictObject({
  repair_rounds: int().min(0).default(0).describe("How often a failed cut goes back to its worker."),
  on_critical_fail: _enum(["break", "continue"]).default("break").describe("Whether a critical cut's failure stops the whole run."),
  on_timeout: _enum(["repair", "fail", "continue"]).default("fail").describe("What becomes of a cut whose worker runs out of time."),
  concurrency: int().min(1).default(1).describe("How many cuts run at once. Over 1 needs allow_concurrency."),
  allow_concurrency: boolean().optional().describe("Permits a concurrency over 1."),
  enable_concurrency: boolean().optional().describe("Another name for allow_concurrency."),
  parallel_enabled: boolean().optional().describe("Another name for allow_concurrency."),
  verify_executor: literal("supervisor").optional().describe("Who runs the verifiers: always the supervisor."),
  require_commit: boolean().default(false).describe("A WRITE cut fails unless its worker commits its work."),
  allow_idempotent_existing: boolean().default(true).describe("Accepts a cut that changed nothing because its verifiers already pass."),
  await: strictObject({
    poll_s: number().positive().max(longestWaitMinutes * 60).default(90).describe("Seconds of silence after a final report before the worker is stopped."),
    timeout_min: number().positive().max(longestWaitMinutes).default(90).describe("Minutes that a worker has before on_timeout applies.")
  }).prefault({}).describe("How long to wait for a worker.")
});
var verifySchema = strictObject({
  run: filled.refine((run) => !run.includes("\0"), "holds a NUL character, which no shell accepts. Remove it.").refine(
    (run) => Buffer.byteLength(run) <= longestCommandBytes,
    `is over ${longestCommandBytes} bytes. Move it into a script and run that.`
  ).describe("A command for bash, run in the cut's checkout."),
  expect: expectSchema.meta({ minProperties: 1 }).describe("At least one matcher, such as expect = { exit_code = 0 }. All of them must hold.")
});
var cutSchema = strictObject({
  id: cutId.describe("A name that no other cut has, in any case. Its branch is cut/<id>."),
  agent: word.optional().describe("The agent that does the work. The default agent when left out."),
  model: word.optional().describe("The model that the agent uses."),
  effort: word.optional().describe("The reasoning effort that the agent is asked for."),
  workflow: string().describe('A supported workflow, such as "implement", or an alias from [workflow_map].'),
  phase: string().default("").describe("The title of the cut's phase. Phases imply no order."),
  prompt: filled.optional().describe("The work to do. Give this or brief."),
  brief: filled.optional().describe("A file that holds the prompt, relative to the plan."),
  extra: string().default("").describe("Text that follows the prompt or the brief."),
  mode: _enum(["write", "read"]).default("write").describe("Whether the cut changes the code or examines it."),
  mutation: _enum(["forbid", "allow-report-only", "allow"]).optional().describe("What a READ cut may change. Every READ cut must say."),
  observational: boolean().optional().describe("A READ cut that needs no verifier."),
  observe: boolean().optional().describe("Another name for observational."),
  critical: boolean().default(false).describe("Its failure is subject to policy.on_critical_fail."),
  integrator: boolean().default(false).describe("A WRITE cut that runs alone, in the main checkout."),
  base: string().optional().describe("Where it starts: a full SHA, a local branch, or cut:<id> of a dependency."),
  depends_on: array(string()).default([]).describe("The ids of the cuts that must be verified first."),
  verify: array(verifySchema).default([]).describe("The commands that decide whether the work is done."),
  recovery: strictObject({
    on: _enum(["[!]", "[?]"]).default("[!]").describe("The marker that starts the recovery."),
    goto: string().describe("The cut, or the phase, that runs again."),
    max_loops: int().min(1).default(1).describe("How often at most.")
  }).optional().describe("Sends a failure back to another cut.")
});
var executionSchema = strictObject({
  schema: literal("vibecrafted.execution-envelope.v1").describe("The envelope's format."),
  agent: filled.describe("The agent that the envelope was made for."),
  repo: string().regex(/^[^\s/]+\/[^\s/]+$/, 'must have the form "owner/name".').describe("The repository's origin, as owner/name."),
  root: filled.describe("The repository's folder."),
  branch: filled.describe("The branch that must be checked out."),
  expected_head: filled.describe("The commit that must be checked out."),
  upstream_ref: string().describe("The branch's upstream."),
  upstream_relation: record(string(), int()).describe("Such as { ahead = 0, behind = 0 }."),
  dirty_policy: literal("living-tree-scoped").describe("Only owned_paths have to be clean."),
  baseline_status_digest: string().describe("A digest of the working tree's status."),
  protected_paths: array(filled).describe("Paths that the work must leave alone."),
  owned_paths: array(filled).describe("Paths that belong to the work, clean before it starts."),
  brief_path: filled.describe("The brief that the envelope was made for."),
  brief_sha256: string().regex(
    /^(?:sha256:)?[\da-fA-F]{64}$/,
    'must be 64 hexadecimal digits, with or without "sha256:" before them.'
  ).describe("The SHA-256 of that brief.")
});
var workflowMap = record(string(), _enum(supportedWorkflows)).optional();
var planFileSchema = strictObject({
  schema: literal("vibecrafted.dispatch.v1").describe('The format: schema = "vibecrafted.dispatch.v1".'),
  meta: metaSchema.describe("A [meta] table that names the repo."),
  policy: policySchema.prefault({}).describe("How the supervisor runs the cuts."),
  common: strictObject({ text: string().default("").describe("Text that opens every cut's prompt.") }).prefault({}).describe("What all cuts share."),
  workflow_map: workflowMap.describe("The plan's own names for supported workflows."),
  workflows: workflowMap.describe("Another name for workflow_map."),
  phases: array(
    strictObject({
      title: filled.describe("A title that no other phase has."),
      detail: string().default("").describe("What the phase is for.")
    })
  ).default([]).describe("Named groups of cuts."),
  cuts: array(cutSchema).min(1).max(mostCuts).describe("One [[cuts]] table for each piece of work."),
  execution: executionSchema.optional().describe("What must be true of the repository before a launch."),
  proof: record(string(), unknown()).optional().describe("Handed to the workers exactly as written.")
});

// src/plan/file/source-map.ts
var blank = /(?:\s+|#[^\n]*)*/y;
var keyPart = /[ \t]*([\w-]+|'[^']*'|"(?:[^"\\]|\\.)*")[ \t]*/y;
var SourceMap = class {
  #text;
  #lines = /* @__PURE__ */ new Map();
  #tableCounts = /* @__PURE__ */ new Map();
  /** Stretches of consecutive statements under the same top-level key. */
  #stretches = [];
  #offset = 0;
  #line = 1;
  constructor(text2) {
    this.#text = text2;
    let table = "";
    let tableRoot;
    for (this.#take(blank); this.#offset < text2.length; this.#take(blank)) {
      const start = this.#offset;
      const opening = this.#take(/\[{1,2}/y)?.[0];
      const keys = this.#keys();
      if (opening) {
        table = this.#openTable(keys, opening === "[[");
        tableRoot = keys[0];
      } else {
        this.#assignment(table, keys);
      }
      this.#take(/[^\n]*/y);
      this.#extend(tableRoot ?? keys[0], start);
    }
  }
  /** The line of a key or, for one that is not in the file, of the nearest table around it. */
  lineOf(path) {
    const parent = path.replace(/(?:\[\d+\]|\.?[\w-]+|\.?"(?:[^"\\]|\\.)*")$/, "");
    return this.#lines.get(path) ?? (parent === path ? void 0 : this.lineOf(parent));
  }
  /** All that is written under a top-level key, as it is written. */
  textOf(root) {
    return this.#stretches.filter((stretch) => stretch.root === root).map(({ start, end }) => this.#text.slice(start, end)).join("\n\n");
  }
  #extend(root, start) {
    const last = this.#stretches.at(-1);
    if (last && last.root === root) last.end = this.#offset;
    else this.#stretches.push({ root, start, end: this.#offset });
  }
  #take(expression) {
    expression.lastIndex = this.#offset;
    const match = expression.exec(this.#text);
    for (const end = match ? expression.lastIndex : 0; this.#offset < end; this.#offset++) {
      if (this.#text[this.#offset] === "\n") this.#line++;
    }
    return match;
  }
  #note(path) {
    if (!this.#lines.has(path)) this.#lines.set(path, this.#line);
    return path;
  }
  #keys() {
    const keys = [];
    do {
      const key = this.#take(keyPart)?.[1] ?? "";
      keys.push(/^["']/.test(key) ? String(parse(`key = ${key}`).key) : key);
    } while (this.#take(/\./y));
    return keys;
  }
  #openTable(keys, isListItem) {
    return keys.reduce((parent, key, index) => {
      const path = this.#note(childPath(parent, key));
      const added = isListItem && index === keys.length - 1 ? 1 : 0;
      const count = (this.#tableCounts.get(path) ?? 0) + added;
      this.#tableCounts.set(path, count);
      return count === 0 ? path : this.#note(childPath(path, count - 1));
    }, "");
  }
  #assignment(table, keys) {
    const path = keys.reduce((parent, key) => this.#note(childPath(parent, key)), table);
    this.#take(/=[ \t]*/y);
    this.#value(path);
  }
  #value(path) {
    const opening = this.#take(/"""|'''|["'[{]/y)?.[0];
    if (opening === "[") {
      for (let index = 0; this.#hasItem(); index++) this.#value(this.#note(childPath(path, index)));
    } else if (opening === "{") {
      while (this.#hasItem()) this.#assignment(path, this.#keys());
    } else if (opening) {
      this.#skipString(opening);
    } else {
      this.#take(/[\s\S][^,\]}#\n]*/y);
    }
  }
  #hasItem() {
    do
      this.#take(blank);
    while (this.#take(/,/y));
    return !this.#take(/[\]}]|$/y);
  }
  /** Hops from one escape to the next: a single expression overflows its stack on a prompt of megabytes. */
  #skipString(opening) {
    const closing = opening.length === 3 ? `${opening[0]}{3,5}` : opening;
    const stop = new RegExp(opening.startsWith('"') ? `\\\\.|${closing}` : closing, "gs");
    while (this.#take(stop)?.[0].startsWith("\\")) ;
  }
};

// src/plan/file/read-plan.ts
import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";

// src/plan/file/outline.ts
function lenient(schema) {
  return schema.nullable().optional().catch(null);
}
var text = lenient(string());
var flag = lenient(boolean());
var aliases = lenient(record(string(), text));
var cutOutline = object({
  id: text,
  agent: text,
  workflow: text,
  phase: text,
  prompt: text,
  brief: text,
  mode: lenient(_enum(["write", "read"])),
  mutation: text,
  observational: flag,
  observe: flag,
  integrator: flag,
  base: text,
  depends_on: lenient(array(text)),
  verify: lenient(
    array(lenient(object({ run: text, expect: lenient(record(string(), unknown())) })))
  ),
  recovery: lenient(object({ on: text, goto: text }))
});
var outlineSchema = object({
  meta: lenient(object({ repo: text, reports_dir: text, tracker: text })),
  policy: lenient(
    object({
      concurrency: lenient(number()),
      on_timeout: text,
      allow_concurrency: flag,
      enable_concurrency: flag,
      parallel_enabled: flag
    })
  ),
  workflow_map: aliases,
  workflows: aliases,
  phases: lenient(array(lenient(object({ title: text })))),
  cuts: array(lenient(cutOutline)).catch([])
});

// src/plan/file/cut-rules.ts
var notABranch = /^$|^(?:HEAD|@)$|^[-/]|[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|(?:^|\/)\.|\.lock(?:\/|$)|[./]$/u;
function checkCut(cut, path, plan, findings) {
  if (cut.prompt === void 0 && cut.brief === void 0) {
    findings.error(`${path}.prompt`, "is missing. Add a prompt, or a brief that names a file.");
  } else if (cut.prompt !== void 0 && cut.brief !== void 0) {
    findings.error(`${path}.brief`, "is given beside a prompt. Keep one, and put any further text in extra.");
  }
  checkNames(cut, path, plan, findings);
  checkMode(cut, path, findings);
  checkBase(cut, `${path}.base`, findings);
  checkRecovery(cut, `${path}.recovery`, plan, findings);
  checkVerifiers(cut, `${path}.verify`, plan, findings);
}
function checkNames(cut, path, plan, findings) {
  const { workflow, phase } = cut;
  if (typeof workflow === "string" && !plan.workflows.has(workflow)) {
    const advice = `Map it in [workflow_map], or use one of ${supportedWorkflows.join(", ")}.`;
    const fix = findings.suggest(workflow, plan.workflows.keys(), advice);
    findings.error(`${path}.workflow`, `"${workflow}" is not a supported workflow. ${fix}`);
  }
  if (phase && plan.declaredPhases.size > 0 && !plan.declaredPhases.has(phase)) {
    const fix = findings.suggest(phase, plan.declaredPhases, "Add a [[phases]] table with this title.");
    findings.error(`${path}.phase`, `"${phase}" is not the title of a phase. ${fix}`);
  }
  for (const [index, id] of (cut.depends_on ?? []).entries()) {
    if (typeof id !== "string" || plan.ids.has(id)) continue;
    const fix = findings.suggest(id, plan.ids, "Add that cut, or remove the dependency.");
    findings.error(`${path}.depends_on[${index}]`, `"${id}" is not the id of a cut. ${fix}`);
  }
}
function checkMode(cut, path, findings) {
  const { mode = "write", mutation, observational, observe } = cut;
  if (typeof observational === "boolean" && observe === !observational) {
    findings.error(`${path}.observe`, "contradicts observational, and is another name for it. Keep one.");
  }
  if (mode === "read" && mutation === void 0) {
    findings.error(
      `${path}.mutation`,
      'is missing from a READ cut. Add "forbid", "allow-report-only" or "allow".'
    );
  }
  if (mode === "read" && cut.integrator) {
    findings.error(`${path}.integrator`, 'is for WRITE cuts. Remove it, or remove mode = "read".');
  }
  if (mode !== "write") return;
  const readOnly = 'is for READ cuts. Add mode = "read", or remove it.';
  if (observational || observe)
    findings.error(`${path}.${observational ? "observational" : "observe"}`, readOnly);
  if (mutation === "allow") findings.warn(`${path}.mutation`, readOnly);
  else if (mutation) findings.error(`${path}.mutation`, readOnly);
}
function checkBase({ base, integrator, depends_on }, path, findings) {
  if (typeof base !== "string") return;
  if (integrator) {
    findings.error(path, "cannot be set on an integrator, which works in the main checkout. Remove it.");
  } else if (base.startsWith("cut:")) {
    const id = base.slice("cut:".length);
    if (depends_on === null || depends_on?.includes(id)) return;
    const fix = findings.suggest(
      id,
      depends_on?.filter((it) => typeof it === "string") ?? [],
      "Add it there."
    );
    findings.error(path, `names "${id}", which is not in depends_on. ${fix}`);
  } else if (notABranch.test(base)) {
    findings.error(path, `cannot be "${base}". Use a full SHA, a local branch, or cut:<id>.`);
  }
}
function checkRecovery({ recovery }, path, plan, findings) {
  if (recovery?.on === "[?]" && !plan.continuesOnTimeout) {
    findings.warn(
      `${path}.on`,
      'never applies: a cut ends as [?] only under policy.on_timeout = "continue".'
    );
  }
  const target = recovery?.goto;
  if (typeof target !== "string" || plan.ids.has(target) || plan.usedPhases.has(target)) return;
  if (plan.declaredPhases.has(target)) {
    findings.error(
      `${path}.goto`,
      `names the phase "${target}", which has no cuts. Name a cut, or a phase with one.`
    );
  } else {
    const fix = findings.suggest(target, targetsIn(plan), "Use a cut's id or a phase's title.");
    findings.error(`${path}.goto`, `"${target}" is neither a cut nor a phase. ${fix}`);
  }
}
function* targetsIn({ ids, usedPhases }) {
  yield* ids;
  yield* usedPhases;
}
function checkVerifiers(cut, path, plan, findings) {
  if (cut.verify !== null && !cut.verify?.length && !cut.observational && !cut.observe) {
    const alternative = cut.mode === "read" ? ", or set observational = true" : "";
    findings.error(
      path,
      `is missing, so nothing would check this cut. Add a [[cuts.verify]] table${alternative}.`
    );
  }
  const values = {
    id: cut.id ?? "cut",
    agent: cut.agent ?? "agent",
    workflow: cut.workflow ?? "workflow",
    resolved_workflow: plan.workflows.get(cut.workflow ?? "") ?? "workflow"
  };
  for (const [index, verifier] of (cut.verify ?? []).entries()) {
    const { run, expect } = verifier ?? {};
    const at = `${path}[${index}]`;
    const hardStop = run && findHardStop(renderCommand(run, values));
    if (hardStop) findings.error(`${at}.run`, `${hardStop} Change the command.`);
    if (run && /(?<!\$)\{baton\}/.test(run)) {
      findings.warn(`${at}.run`, "holds {baton}, which is rendered in prompts only and stays as typed here.");
    }
    if (expect && Object.keys(expect).length === 0) {
      findings.error(`${at}.expect`, "holds no matcher. Add one, such as exit_code = 0.");
    }
    if (typeof expect?.equals === "string" && expect.equals !== expect.equals.trim()) {
      findings.error(
        `${at}.expect.equals`,
        "can never equal the trimmed output. Remove the white space around it."
      );
    }
  }
}

// src/plan/file/cycles.ts
function findCycles(edges) {
  const cycles = [];
  const seen = /* @__PURE__ */ new Set();
  const depths = /* @__PURE__ */ new Map();
  const trail = [];
  const reported = [];
  function enter(node) {
    seen.add(node);
    depths.set(node, trail.length);
    trail.push({ node, nextEdge: 0 });
  }
  for (const root of edges.keys()) {
    if (!seen.has(root)) enter(root);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const target = edges[step.node]?.[step.nextEdge++];
      const depth = target === void 0 ? void 0 : depths.get(target);
      if (target === void 0) {
        depths.delete(step.node);
        trail.pop();
        if (reported.at(-1) === trail.length) reported.pop();
      } else if (!seen.has(target)) {
        enter(target);
      } else if (depth !== void 0 && depth > (reported.at(-1) ?? -1)) {
        cycles.push(trail.slice(depth).map(({ node }) => node));
        for (let member = depth; member < trail.length; member++) reported.push(member);
      }
    }
  }
  return cycles;
}

// src/plan/file/plan-rules.ts
function checkPlanRules(plan, findings) {
  checkArtifactPaths(plan.meta, findings);
  checkConcurrency(plan.policy, findings);
  for (const [alias, workflow] of Object.entries(plan.workflows ?? {})) {
    if (plan.workflow_map && Object.hasOwn(plan.workflow_map, alias) && plan.workflow_map[alias] !== workflow) {
      findings.error(
        childPath("workflows", alias),
        "means something else in [workflow_map]. Keep one of the two."
      );
    }
  }
  const positions = indexCuts(plan, findings);
  const surroundings = {
    ids: new Set(positions.keys()),
    declaredPhases: indexPhases(plan, findings),
    usedPhases: new Set(plan.cuts.flatMap((cut) => cut?.phase || [])),
    workflows: workflowsByName(plan),
    continuesOnTimeout: plan.policy?.on_timeout === "continue"
  };
  for (const [index, cut] of plan.cuts.entries()) {
    if (cut) checkCut(cut, `cuts[${index}]`, surroundings, findings);
  }
  const dependencies = plan.cuts.map(
    (cut) => (cut?.depends_on ?? []).flatMap((id) => positions.get(id ?? "") ?? [])
  );
  for (const cycle of findCycles(dependencies)) {
    const ids = cycle.map((index) => plan.cuts[index]?.id);
    findings.error(
      `cuts[${cycle[0]}].depends_on`,
      `forms a cycle: ${[...ids, ids[0]].join(" -> ")}. Remove one of these dependencies.`
    );
  }
}
function indexCuts({ cuts }, findings) {
  const positions = /* @__PURE__ */ new Map();
  const folded = /* @__PURE__ */ new Map();
  for (const [index, cut] of cuts.entries()) {
    if (!cut?.id) continue;
    const first = folded.get(cut.id.toLowerCase());
    if (first === void 0) {
      folded.set(cut.id.toLowerCase(), index);
    } else {
      const apart = cuts[first]?.id === cut.id ? "" : ", apart from case";
      findings.error(
        `cuts[${index}].id`,
        `"${cut.id}" is the id of cuts[${first}] too${apart}. Rename one of them.`
      );
    }
    if (!positions.has(cut.id)) positions.set(cut.id, index);
  }
  return positions;
}
function indexPhases({ phases }, findings) {
  const titles = /* @__PURE__ */ new Set();
  for (const [index, phase] of (phases ?? []).entries()) {
    if (!phase?.title) continue;
    if (titles.has(phase.title)) {
      findings.error(
        `phases[${index}].title`,
        `"${phase.title}" is an earlier phase's title too. Rename one of them.`
      );
    }
    titles.add(phase.title);
  }
  return titles;
}
function checkConcurrency(policy, findings) {
  if (!policy) return;
  const switches = [policy.allow_concurrency, policy.enable_concurrency, policy.parallel_enabled];
  if (switches.includes(true) && switches.includes(false)) {
    findings.error(
      "policy.allow_concurrency",
      "is both true and false: enable_concurrency and parallel_enabled are other names for it. Keep one."
    );
  } else if ((policy.concurrency ?? 1) > 1 && !switches.includes(true) && !switches.includes(null)) {
    findings.error(
      "policy.concurrency",
      "is over 1. Add allow_concurrency = true to [policy], or set it to 1."
    );
  }
}
function checkArtifactPaths(meta, findings) {
  for (const key of ["reports_dir", "tracker"]) {
    const path = meta?.[key];
    if (!path) continue;
    const fix = `Remove it: each run allocates its own {${key}}.`;
    if (/(?:^|\/)\.(?:claude|codex|gemini|agy|junie|grok|cursor)(?:\/|$)/.test(path)) {
      findings.error(`meta.${key}`, `is inside an agent's own folder. ${fix}`);
    } else if (isRepositoryLocal(path, meta?.repo ?? "")) {
      findings.error(`meta.${key}`, `is in a .vibecrafted folder inside a repository. ${fix}`);
    } else {
      findings.warn(`meta.${key}`, `is not written to. ${fix}`);
    }
  }
}
function isRepositoryLocal(path, repo) {
  const parent = /^(|.*?\/)\.vibecrafted(?:\/|$)/.exec(path)?.[1];
  if (parent === void 0 || /^(?:~|\$HOME|\$\{HOME\})\/$/.test(parent)) return false;
  return !parent.startsWith("/") || repo !== "" && parent.startsWith(repo.replace(/\/*$/, "/"));
}

// src/plan/file/shape-problems.ts
var laterKeys = /* @__PURE__ */ new Set(["permissions", "compile_embargo", "closes_embargo", "on_noncritical_dep_fail"]);
var tomlTypes = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a table",
  record: "a table"
};
var date = /* @__PURE__ */ Symbol("date");
function hideDates(table) {
  for (const [key, value] of Object.entries(table)) {
    if (value instanceof Date) Reflect.set(table, key, date);
    else if (typeof value === "object") hideDates(value);
  }
}
function reportShape(issues, findings) {
  for (const issue of issues) {
    const path = issue.path.reduce(childPath, "");
    if (issue.code !== "unrecognized_keys") {
      findings.error(path, explain(issue, findings));
      continue;
    }
    const table = unwrap(schemaAt(issue.path));
    const known = table instanceof ZodObject ? Object.keys(table.shape) : [];
    for (const key of issue.keys) {
      const message = laterKeys.has(key) ? "belongs to a later format than vibecrafted.dispatch.v1. Remove it." : `is not a known key. ${findings.suggest(key, known, `The keys here are ${known.join(", ")}.`)}`;
      findings.error(childPath(path, key), message);
    }
  }
}
function explain(issue, findings) {
  const { input } = issue;
  if (input === void 0 && (issue.code === "invalid_type" || issue.code === "invalid_value")) {
    const schema = schemaAt(issue.path);
    return `is missing. Add it. ${(schema && globalRegistry.get(schema)?.description) ?? ""}`.trim();
  }
  switch (issue.code) {
    case "invalid_type": {
      const wanted = `must be ${tomlTypes[issue.expected] ?? issue.expected}, and is ${show(input)}.`;
      return issue.expected === "array" ? `${wanted} ${listAdvice(issue.path, input)}`.trim() : wanted;
    }
    case "invalid_value": {
      const names = issue.values.map(String);
      const advice = `Use ${names.length > 1 ? "one of " : ""}${names.map((name) => `"${name}"`).join(", ")}.`;
      const fix = typeof input === "string" && names.length > 1 ? findings.suggest(input, names, advice) : advice;
      return `cannot be ${show(input)}. ${fix}`;
    }
    case "too_small":
      if (issue.origin === "string") return "is empty. Fill it in, or remove it.";
      if (issue.origin === "array") return "is empty. Add at least one.";
      return `must be ${issue.inclusive ? "at least" : "over"} ${issue.minimum}.`;
    case "too_big":
      return `must be at most ${issue.maximum}${issue.origin === "string" ? " characters long" : ""}.`;
    default:
      return issue.message;
  }
}
function listAdvice(path, input) {
  if (unwrap(schemaAt([...path, 0])) instanceof ZodObject) {
    return `Write [[${path.filter((key) => typeof key === "string").join(".")}]], with double brackets.`;
  }
  return typeof input === "string" ? `Write [${show(input)}].` : "";
}
function show(value) {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}\u2026` : value);
  if (typeof value === "bigint") return "too large a number";
  if (value === date) return "a date";
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "a table" : String(value);
}
function schemaAt(path) {
  return path.reduce((parent, key) => {
    const inner = unwrap(parent);
    if (inner instanceof ZodArray) return inner.element;
    return inner instanceof ZodObject ? inner.shape[String(key)] : void 0;
  }, planFileSchema);
}
function unwrap(schema) {
  const isWrapped = schema instanceof ZodOptional || schema instanceof ZodDefault || schema instanceof ZodPrefault;
  return isWrapped ? unwrap(schema.unwrap()) : schema;
}

// src/plan/file/read-plan.ts
var mostBytes = 4 * 2 ** 20;
var tooLarge = "it is over 4 MiB";
function readPlan(path) {
  let text2;
  try {
    text2 = readText(path);
  } catch (error) {
    return unreadable(error);
  }
  return parsePlan(text2, path);
}
function parsePlan(source, path, readBrief = readText) {
  if (Buffer.byteLength(source) > mostBytes) return unreadable(new Error(tooLarge));
  const toml = withPlainLines(source);
  let document;
  try {
    document = parse(toml, { integersAsBigInt: "asNeeded" });
    hideDates(document);
  } catch (error) {
    const reason = messageOf(error).replace(/^Invalid TOML document: |\n.*/gs, "");
    const place = error instanceof TomlError ? error : void 0;
    const message = `This is not valid TOML: ${reason}${place ? ` (column ${place.column})` : ""}.`;
    const cause = place && likelyCause(toml, place);
    return refusal({ path: "", message: cause ? `${message} ${cause}` : message, line: place?.line });
  }
  if (Array.isArray(document.cuts) && document.cuts.length > mostCuts) {
    const message = `holds ${document.cuts.length} cuts, and the limit is ${mostCuts}. Split the plan.`;
    return refusal({ path: "cuts", message });
  }
  const findings = new Findings();
  const shape = planFileSchema.safeParse(document, { reportInput: true });
  reportShape(shape.error?.issues ?? [], findings);
  const outline = outlineSchema.parse(document);
  checkPlanRules(outline, findings);
  const briefs = readBriefs(outline, dirname(path), readBrief, findings);
  const map = new SourceMap(toml);
  const inFileOrder = (problems) => problems.map((problem) => ({ ...problem, line: map.lineOf(problem.path) ?? 1 })).sort((one, other) => one.line - other.line);
  const plan = shape.success && findings.errors.length === 0 ? resolvePlan(shape.data, { path: resolve(path), text: withoutByteOrderMark(source), map, briefs }) : void 0;
  const sketch = { outline, lineOf: (key) => map.lineOf(key) };
  return { plan, errors: inFileOrder(findings.errors), warnings: inFileOrder(findings.warnings), sketch };
}
function readBriefs(plan, folder, read, findings) {
  const briefs = /* @__PURE__ */ new Map();
  for (const [index, cut] of plan.cuts.entries()) {
    if (!cut?.brief?.trim()) continue;
    const at = `cuts[${index}].brief`;
    try {
      const text2 = briefs.get(cut.brief) ?? withPlainLines(read(resolve(folder, cut.brief)));
      if (!/\S/.test(text2)) findings.error(at, `"${cut.brief}" is empty. Describe the work in it.`);
      briefs.set(cut.brief, text2);
    } catch (error) {
      const { cause, fix = "Name a text file, relative to the plan." } = whyUnreadable(error);
      findings.error(at, `"${cut.brief}" cannot be read: ${cause}. ${fix}`);
    }
  }
  return briefs;
}
function readMission(path) {
  try {
    return withPlainLines(readText(path));
  } catch (error) {
    const { cause, fix = "Give the path of a text file." } = whyUnreadable(error);
    throw new UserError(`${path} cannot be read: ${cause}.`, fix);
  }
}
function readText(path) {
  const file = statSync(path);
  if (!file.isFile()) throw new Error(file.isDirectory() ? "it is a folder" : "it is not a regular file");
  if (file.size > mostBytes) throw new Error(tooLarge);
  return decodeUtf8(readFileSync(path), path);
}
function whyUnreadable(error) {
  if (error instanceof NotUtf8) return { cause: "it is not UTF-8 text", fix: saveAsUtf8 };
  if (codeOf(error) === "ENOENT") return { cause: "there is no such file" };
  return fileFaultOf(error) ?? { cause: messageOf(error) };
}
function unreadable(error) {
  const { cause, fix } = whyUnreadable(error);
  const usualFix = cause === tooLarge ? "Move long prompts into briefs, or split it." : "Give the path of a TOML file.";
  return refusal({ path: "", message: `The plan cannot be read: ${cause}. ${fix ?? usualFix}` });
}
function refusal(problem) {
  return { plan: void 0, errors: [problem], warnings: [] };
}
function withoutByteOrderMark(text2) {
  return text2.replace(/^\uFEFF/, "");
}
function withPlainLines(text2) {
  return withoutByteOrderMark(text2).replaceAll("\r\n", "\n");
}

// src/verify/redaction-problem.ts
function redactionProblem(command) {
  if (!command.includes(redactionMark)) return void 0;
  return `It holds ${redactionMark} in place of text that looked like a secret. Write the text that is meant, or take a secret from a variable in security.pass_env. If the word itself is meant, split it with quotes.`;
}

export {
  workflowGuides,
  resolvePlan,
  agentOf,
  Findings,
  formatProblems,
  planFileSchema,
  SourceMap,
  readPlan,
  parsePlan,
  readMission,
  redactionProblem
};
