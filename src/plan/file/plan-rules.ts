import { checkCut } from "./cut-rules.ts";
import { findCycles } from "./cycles.ts";
import type { Outline } from "./outline.ts";
import { childPath, type Findings } from "./problems.ts";
import { workflowsByName } from "./workflows.ts";

/** The rules that join one part of a plan to another. */
export function checkPlanRules(plan: Outline, findings: Findings): void {
  checkArtifactPaths(plan.meta, findings);
  checkConcurrency(plan.policy, findings);
  for (const [alias, workflow] of Object.entries(plan.workflows ?? {})) {
    if (
      plan.workflow_map &&
      Object.hasOwn(plan.workflow_map, alias) &&
      plan.workflow_map[alias] !== workflow
    ) {
      findings.error(
        childPath("workflows", alias),
        "means something else in [workflow_map]. Keep one of the two.",
      );
    }
  }

  const positions = indexCuts(plan, findings);
  const surroundings = {
    ids: new Set(positions.keys()),
    declaredPhases: indexPhases(plan, findings),
    usedPhases: new Set(plan.cuts.flatMap((cut) => cut?.phase || [])),
    workflows: workflowsByName(plan),
    continuesOnTimeout: plan.policy?.on_timeout === "continue",
  };
  for (const [index, cut] of plan.cuts.entries()) {
    if (cut) checkCut(cut, `cuts[${index}]`, surroundings, findings);
  }

  const dependencies = plan.cuts.map((cut) =>
    (cut?.depends_on ?? []).flatMap((id) => positions.get(id ?? "") ?? []),
  );
  for (const cycle of findCycles(dependencies)) {
    const ids = cycle.map((index) => plan.cuts[index]?.id);
    findings.error(
      `cuts[${cycle[0]}].depends_on`,
      `forms a cycle: ${[...ids, ids[0]].join(" -> ")}. Remove one of these dependencies.`,
    );
  }
}

function indexCuts({ cuts }: Outline, findings: Findings): Map<string, number> {
  const positions = new Map<string, number>();
  const folded = new Map<string, number>();
  for (const [index, cut] of cuts.entries()) {
    if (!cut?.id) continue;
    // Ids name branches and folders, which on macOS cannot differ by case alone.
    const first = folded.get(cut.id.toLowerCase());
    if (first === undefined) {
      folded.set(cut.id.toLowerCase(), index);
    } else {
      const apart = cuts[first]?.id === cut.id ? "" : ", apart from case";
      findings.error(
        `cuts[${index}].id`,
        `"${cut.id}" is the id of cuts[${first}] too${apart}. Rename one of them.`,
      );
    }
    if (!positions.has(cut.id)) positions.set(cut.id, index);
  }
  return positions;
}

function indexPhases({ phases }: Outline, findings: Findings): Set<string> {
  const titles = new Set<string>();
  for (const [index, phase] of (phases ?? []).entries()) {
    if (!phase?.title) continue;
    if (titles.has(phase.title)) {
      findings.error(
        `phases[${index}].title`,
        `"${phase.title}" is an earlier phase's title too. Rename one of them.`,
      );
    }
    titles.add(phase.title);
  }
  return titles;
}

function checkConcurrency(policy: Outline["policy"], findings: Findings): void {
  if (!policy) return;
  const switches = [policy.allow_concurrency, policy.enable_concurrency, policy.parallel_enabled];
  if (switches.includes(true) && switches.includes(false)) {
    findings.error(
      "policy.allow_concurrency",
      "is both true and false: enable_concurrency and parallel_enabled are other names for it. Keep one.",
    );
  } else if ((policy.concurrency ?? 1) > 1 && !switches.includes(true) && !switches.includes(null)) {
    findings.error(
      "policy.concurrency",
      "is over 1. Add allow_concurrency = true to [policy], or set it to 1.",
    );
  }
}

function checkArtifactPaths(meta: Outline["meta"], findings: Findings): void {
  for (const key of ["reports_dir", "tracker"] as const) {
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

/** The shared `.vibecrafted` is directly in a home folder, or at an absolute path outside the repository. */
function isRepositoryLocal(path: string, repo: string): boolean {
  const parent = /^(|.*?\/)\.vibecrafted(?:\/|$)/.exec(path)?.[1];
  if (parent === undefined || /^(?:~|\$HOME|\$\{HOME\})\/$/.test(parent)) return false;
  return !parent.startsWith("/") || (repo !== "" && parent.startsWith(repo.replace(/\/*$/, "/")));
}
