import * as z from "zod";
import { type GitHub, ignoreStatus, workflowBot } from "../../../github/api/client.ts";
import { identityOf } from "../../../github/options.ts";
import { putChecks } from "../../../github/publish/check-runs.ts";
import type { Host } from "../../../run/host/host.ts";
import { type BranchRule, branchRuleSchema, judgeRules, sampleBranch } from "./branch-rules.ts";
import { attemptOnGitHub } from "./github-faults.ts";
import { type DoctorResult, failed, ok, skippedCheck } from "./result.ts";
import { rehearseStateRef } from "./state-ref.ts";

interface RehearsalSetting {
  /** False in a terminal, where the token is not the one that tasks will have. */
  isInJob: boolean;
  usesJobToken: boolean;
}

const tryAgain = "Try again once GitHub can be reached.";

/** Tries on the real repository what a task will do there. It calls no model, and changes no branch. */
export function rehearse(host: Host, github: GitHub, setting: RehearsalSetting): Promise<DoctorResult[]> {
  return attemptOnGitHub("github", tryAgain, async () => {
    const base = (await github.api.repos.get({ ...github.at })).data.default_branch;
    const state = await rehearseStateRef(host, github, base, (commit) =>
      attemptOnGitHub("check", tryAgain, () => makeCheck(github, commit, setting)),
    );
    const rules = await attemptOnGitHub("rules", tryAgain, () => checkRules(host, github, base, setting));
    return [...state, ...rules];
  });
}

/** A check run cannot be deleted, so it goes on a commit that nobody will see. */
async function makeCheck(
  github: GitHub,
  commit: string,
  { isInJob }: RehearsalSetting,
): Promise<DoctorResult[]> {
  const text = { title: "A rehearsal", summary: "Made by vibe doctor.", annotations: [] };
  const made = putChecks(
    github,
    commit,
    [{ name: "vibe / doctor", conclusion: "neutral", ...text }],
    github.url,
  );
  const isMade = await ignoreStatus(
    isInJob ? [] : [403],
    made.then(() => true),
  );
  if (isMade) return [ok("check", "A check run was made.")];
  const how = "gh workflow run vibe.yml -f issue=doctor";
  return [skippedCheck("check", `A personal token cannot make one. Rehearse in the workflow: ${how}`)];
}

async function checkRules(
  { config }: Host,
  github: GitHub,
  base: string,
  { isInJob, usesJobToken }: RehearsalSetting,
): Promise<DoctorResult[]> {
  const { api, at } = github;
  const rulesOf = async (branch: string): Promise<BranchRule[] | undefined> => {
    const rules = await ignoreStatus([403, 404], api.paginate(api.repos.getBranchRules, { ...at, branch }));
    return rules && z.array(branchRuleSchema).parse(rules);
  };
  const inTheWay = await branchesInTheWay(github, config.github.branch_prefix);
  const [onTask, onBase] = await Promise.all([rulesOf(sampleBranch(config.github)), rulesOf(base)]);
  if (!onTask || !onBase)
    return [
      ...inTheWay,
      skippedCheck("rules", "GitHub shows no rulesets for this repository, or to this token."),
    ];

  const bypassed = isInJob ? await bypassedRulesets(github, onTask) : [];
  const login = isInJob ? github.login : usesJobToken && workflowBot;
  const findings = judgeRules({
    settings: config.github,
    base,
    onBase,
    onTask: onTask.filter(({ ruleset_id }) => !bypassed.includes(ruleset_id)),
    email: login ? (await identityOf({ ...github, login })).email : undefined,
    usesJobToken,
  });
  return [...inTheWay, ...findings];
}

async function bypassedRulesets({ api, at }: GitHub, rules: readonly BranchRule[]): Promise<number[]> {
  const bypassed: number[] = [];
  for (const ruleset_id of new Set(rules.map((rule) => rule.ruleset_id))) {
    const ruleset = await ignoreStatus([403, 404], api.repos.getRepoRuleset({ ...at, ruleset_id }));
    if (["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? "")) bypassed.push(ruleset_id);
  }
  return bypassed;
}

/** Git cannot have both the branch `vibe` and `vibe/a`. */
async function branchesInTheWay({ api, at }: GitHub, prefix: string): Promise<DoctorResult[]> {
  const findings: DoctorResult[] = [];
  for (const { index } of prefix.matchAll(/\//g)) {
    const name = prefix.slice(0, index);
    if (!(await ignoreStatus([404], api.git.getRef({ ...at, ref: `heads/${name}` })))) continue;
    const problem = `There is a branch ${name}, so no other can start with ${name}/.`;
    findings.push(failed("rules", problem, "Rename it, or set branch_prefix under [github]."));
  }
  return findings;
}
