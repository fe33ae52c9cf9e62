import picomatch from "picomatch";
import * as z from "zod";
import type { Config } from "../../../config/config.ts";
import { type DoctorResult, failed, ok, warning } from "./result.ts";

const names = z.array(z.string()).default([]);
const parametersSchema = z.object({
  operator: z.string().default(""),
  pattern: z.string().default(""),
  negate: z.boolean().default(false),
  required_status_checks: z.array(z.object({ context: z.string() })).default([]),
  restricted_file_paths: names,
  restricted_file_extensions: names,
  max_file_path_length: z.number().default(Number.POSITIVE_INFINITY),
});

/** A rule of a ruleset, as GitHub lists it for a branch. */
export const branchRuleSchema = z.object({
  type: z.string(),
  ruleset_id: z.number().default(0),
  parameters: parametersSchema.catch(() => parametersSchema.parse({})),
});
export type BranchRule = z.infer<typeof branchRuleSchema>;

interface RulesInForce {
  settings: Config["github"];
  base: string;
  /** These decide whether the pull request can be merged. */
  onBase: readonly BranchRule[];
  /** These decide whether Vibe can push. */
  onTask: readonly BranchRule[];
  /** That of Vibe's commits, where it is known. */
  email: string | undefined;
  usesJobToken: boolean;
}

const exempt = "Leave Vibe's branches out of that ruleset, or let Vibe's App bypass it.";
const stopPushes = [
  "creation",
  "update",
  "pull_request",
  "merge_queue",
  "required_deployments",
  "required_status_checks",
  "workflows",
  "code_scanning",
];
const recordPaths = ["task.json", "spec.md", "events.jsonl"].map(
  (name) => `.vibe/tasks/001-add-a-greeting/${name}`,
);
/** The folder of a task with a long title, and a file in it. */
const longRecordPath = 110;

export function sampleBranch({ branch_prefix }: Config["github"]): string {
  return `${branch_prefix}add-a-greeting-0a1b2c3d`;
}

/** Undefined for a pattern that cannot be tried here. */
function allows({ operator, pattern, negate }: BranchRule["parameters"], text: string): boolean | undefined {
  if (operator === "starts_with") return text.startsWith(pattern) !== negate;
  if (operator === "ends_with") return text.endsWith(pattern) !== negate;
  if (operator === "contains") return text.includes(pattern) !== negate;
  // GitHub's patterns are RE2's. These are the usual ones of its spellings that JavaScript lacks.
  const [opening = "", flags] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const anchors: Record<string, string> = { "\\A": "(?<![^])", "\\z": "(?![^])" };
  const source = pattern.slice(opening.length).replace(/\\./g, (pair) => anchors[pair] ?? pair);
  if (operator !== "regex" || /\[:\w+:\]|\\[pPQ]/.test(source)) return undefined;
  try {
    return new RegExp(source, flags).test(text) !== negate;
  } catch {
    return undefined;
  }
}

function demandOf({ operator, pattern, negate }: BranchRule["parameters"]): string {
  const verb = { starts_with: "start with", ends_with: "end with", contains: "contain" }[operator] ?? "match";
  return `must ${negate ? "not " : ""}${verb} ${pattern}`;
}

function judge({ type, parameters }: BranchRule, isOnTask: boolean, force: RulesInForce): DoctorResult[] {
  const { settings, email } = force;
  const where = isOnTask ? `${settings.branch_prefix}*` : force.base;
  const fail = (problem: string, fix: string): DoctorResult[] => [
    failed("rules", `On ${where}, ${problem}`, fix),
  ];
  const warn = (problem: string, fix: string): DoctorResult[] => [
    warning("rules", `On ${where}, ${problem}`, fix),
  ];
  /** A squash merge makes a commit of its own, so on the base a pattern need not stop anything. */
  const tryPattern = (
    what: string,
    samples: (string | undefined)[],
    fix: string,
    isSure = isOnTask,
  ): DoctorResult[] => {
    const answers = samples.map((sample) => (sample === undefined ? undefined : allows(parameters, sample)));
    const demand = `${what} ${demandOf(parameters)}`;
    if (answers.includes(undefined))
      return warn(`${demand}, which could not be tried here.`, `If a push is refused: ${fix}`);
    const refused = samples.find((_, index) => !answers[index]);
    return refused === undefined ? [] : (isSure ? fail : warn)(`${demand}, unlike "${refused}".`, fix);
  };

  if (isOnTask && stopPushes.includes(type)) return fail(`the rule ${type} refuses Vibe's pushes.`, exempt);
  switch (type) {
    case "required_signatures":
      // An unsigned commit blocks even a squash merge.
      return settings.sign_commits
        ? []
        : fail("commits must be signed.", "Set sign_commits = true under [github].");
    case "branch_name_pattern":
      return isOnTask
        ? tryPattern("a branch's name", [sampleBranch(settings)], "Set branch_prefix under [github] to fit.")
        : [];
    case "commit_message_pattern":
      return settings.commits === "tidy"
        ? tryPattern(
            "a commit's message",
            ["fix: add a greeting"],
            `The agent follows your history's style. If that does not meet the rule: ${exempt}`,
            false,
          )
        : tryPattern(
            "a commit's message",
            ["vibe: complete subtask 1 - Add a greeting", "vibe: record task 001-add-a-greeting"],
            'Set commits = "tidy" under [github].',
          );
    case "commit_author_email_pattern":
    case "committer_email_pattern": {
      const isSignedByGitHub = settings.sign_commits && type === "committer_email_pattern";
      return tryPattern(
        "a commit's address",
        [isSignedByGitHub ? "noreply@github.com" : email],
        "Allow that address in the rule.",
      );
    }
    case "required_linear_history":
      return isOnTask
        ? warn("merge commits are refused, and Vibe makes one to take in the base.", exempt)
        : [];
    case "required_status_checks": {
      const required = parameters.required_status_checks.map(({ context }) => context);
      const others = required.filter((name) => !/^vibe($| \/ )/.test(name));
      const isOnAll = settings.check_pull_requests || settings.required_check;
      return [
        ...(required.includes("vibe") && !isOnAll
          ? fail(
              "the check vibe is required, and only Vibe's own pull requests get it.",
              "Set check_pull_requests = true under [github].",
            )
          : []),
        ...(others.length > 0 && force.usesJobToken
          ? warn(
              `${others.join(", ")} must pass, and the job's own token does not start your CI.`,
              "Approve its runs on each pull request, or give Vibe another token or the App.",
            )
          : []),
      ];
    }
    case "file_path_restriction":
    case "file_extension_restriction": {
      const globs = [
        ...parameters.restricted_file_paths,
        ...parameters.restricted_file_extensions.map((ending) => `**/*${ending.replace(/^\*/, "")}`),
      ].filter(Boolean);
      const hit = recordPaths.find((path) =>
        globs.some((glob) => picomatch.isMatch(path, glob, { dot: true })),
      );
      return hit ? fail(`files such as ${hit} are refused.`, "Allow .vibe/tasks/ in that rule.") : [];
    }
    case "max_file_path_length":
      return parameters.max_file_path_length < longRecordPath
        ? warn(
            `a path may have ${parameters.max_file_path_length} characters, and a task's records can have more.`,
            "Raise that limit, or keep issues' titles short.",
          )
        : [];
    default:
      return [];
  }
}

/** What the rules will do to a task, each with the setting that meets it. */
export function judgeRules(force: RulesInForce): DoctorResult[] {
  const { onTask, onBase, settings, base } = force;
  // A ruleset for all branches is listed for both, and mostly says the same of each.
  const findings = [
    ...onTask.flatMap((rule) => judge(rule, true, force)),
    ...onBase.flatMap((rule) => judge(rule, false, force)),
  ].filter((finding, index, all) => all.findIndex((other) => gistOf(other) === gistOf(finding)) === index);
  if (findings.length > 0) return findings;
  const counts = `${onTask.length} on ${settings.branch_prefix}* and ${onBase.length} on ${base}`;
  return [
    ok("rules", `No ruleset is in a task's way (rules: ${counts}). Classic branch protection was not read.`),
  ];
}

function gistOf({ detail }: DoctorResult): string {
  return detail.slice(detail.indexOf(", "));
}
