import { findHardStop } from "../../verify/hard-stops/hard-stop.ts";
import { renderCommand } from "../../verify/placeholders.ts";
import type { CutOutline } from "./outline.ts";
import type { Findings } from "./problems.ts";
import { supportedWorkflows } from "./workflows.ts";

/** The rest of the plan, as far as a cut can refer to it. */
interface CutContext {
  ids: ReadonlySet<string>;
  declaredPhases: ReadonlySet<string>;
  usedPhases: ReadonlySet<string>;
  workflows: ReadonlyMap<string, string>;
  continuesOnTimeout: boolean;
}

// What git refuses in a branch's name, and what it would read as an option or a revision.
const notABranch = /^$|^(?:HEAD|@)$|^[-/]|[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|(?:^|\/)\.|\.lock(?:\/|$)|[./]$/u;

export function checkCut(cut: CutOutline, path: string, plan: CutContext, findings: Findings): void {
  if (cut.prompt === undefined && cut.brief === undefined) {
    findings.error(`${path}.prompt`, "is missing. Add a prompt, or a brief that names a file.");
  } else if (cut.prompt !== undefined && cut.brief !== undefined) {
    findings.error(`${path}.brief`, "is given beside a prompt. Keep one, and put any further text in extra.");
  }
  checkNames(cut, path, plan, findings);
  checkMode(cut, path, findings);
  checkBase(cut, `${path}.base`, findings);
  checkRecovery(cut, `${path}.recovery`, plan, findings);
  checkVerifiers(cut, `${path}.verify`, plan, findings);
}

function checkNames(cut: CutOutline, path: string, plan: CutContext, findings: Findings): void {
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

function checkMode(cut: CutOutline, path: string, findings: Findings): void {
  const { mode = "write", mutation, observational, observe } = cut;
  if (typeof observational === "boolean" && observe === !observational) {
    findings.error(`${path}.observe`, "contradicts observational, and is another name for it. Keep one.");
  }
  if (mode === "read" && mutation === undefined) {
    findings.error(
      `${path}.mutation`,
      'is missing from a READ cut. Add "forbid", "allow-report-only" or "allow".',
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

function checkBase({ base, integrator, depends_on }: CutOutline, path: string, findings: Findings): void {
  if (typeof base !== "string") return;
  if (integrator) {
    findings.error(path, "cannot be set on an integrator, which works in the main checkout. Remove it.");
  } else if (base.startsWith("cut:")) {
    const id = base.slice("cut:".length);
    if (depends_on === null || depends_on?.includes(id)) return;
    const fix = findings.suggest(
      id,
      depends_on?.filter((it) => typeof it === "string") ?? [],
      "Add it there.",
    );
    findings.error(path, `names "${id}", which is not in depends_on. ${fix}`);
  } else if (notABranch.test(base)) {
    findings.error(path, `cannot be "${base}". Use a full SHA, a local branch, or cut:<id>.`);
  }
}

function checkRecovery({ recovery }: CutOutline, path: string, plan: CutContext, findings: Findings): void {
  if (recovery?.on === "[?]" && !plan.continuesOnTimeout) {
    findings.warn(
      `${path}.on`,
      'never applies: a cut ends as [?] only under policy.on_timeout = "continue".',
    );
  }
  const target = recovery?.goto;
  if (typeof target !== "string" || plan.ids.has(target) || plan.usedPhases.has(target)) return;
  if (plan.declaredPhases.has(target)) {
    findings.error(
      `${path}.goto`,
      `names the phase "${target}", which has no cuts. Name a cut, or a phase with one.`,
    );
  } else {
    const fix = findings.suggest(target, targetsIn(plan), "Use a cut's id or a phase's title.");
    findings.error(`${path}.goto`, `"${target}" is neither a cut nor a phase. ${fix}`);
  }
}

function* targetsIn({ ids, usedPhases }: CutContext): Iterable<string> {
  yield* ids;
  yield* usedPhases;
}

function checkVerifiers(cut: CutOutline, path: string, plan: CutContext, findings: Findings): void {
  if (cut.verify !== null && !cut.verify?.length && !cut.observational && !cut.observe) {
    const alternative = cut.mode === "read" ? ", or set observational = true" : "";
    findings.error(
      path,
      `is missing, so nothing would check this cut. Add a [[cuts.verify]] table${alternative}.`,
    );
  }
  // A hard stop can hide in a placeholder, as in `make {workflow}`.
  const values = {
    id: cut.id ?? "cut",
    agent: cut.agent ?? "agent",
    workflow: cut.workflow ?? "workflow",
    resolved_workflow: plan.workflows.get(cut.workflow ?? "") ?? "workflow",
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
        "can never equal the trimmed output. Remove the white space around it.",
      );
    }
  }
}
