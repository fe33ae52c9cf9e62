import * as z from "zod";
import { branchPrefix, defaultBranchPrefix } from "./branch-prefix.ts";
import { networkKeys } from "./network.ts";
import { gateSchema } from "./phases.ts";

export const text = z.string().regex(/\S/, "must not be blank");
const list = z.array(text).default([]);
const count = z.int().nonnegative();
const positive = z.int().positive();
const price = z.number().nonnegative();
/** Timers overflow a little above this, and then fire at once. */
const seconds = z.number().positive().max(2_000_000);

/** Who does the work of a phase or a role. */
export const workerChoice = z.object({
  agent: text.optional(),
  model: text.optional(),
  thinking: z.enum(["off", "low", "medium", "high", "max"]).optional(),
});

const phase = workerChoice.optional();

export const pluginEntry = z.object({
  // It becomes part of each tool's name, where models take no other characters.
  name: z.string().regex(/^[a-z\d][\w-]*$/i, "must hold only letters, digits, - and _"),
  command: z.array(z.string()).default([]),
  env: z
    .record(z.string(), z.string())
    .refine((env) => Object.keys(env).every((name) => /^[a-z_]\w*$/i.test(name)), {
      error: "must have names of letters, digits and _",
    })
    .default({}),
  url: z.url({ protocol: /^https?$/, error: "must be an http or https address" }).optional(),
  headers: z
    .record(z.string(), z.string())
    .refine((headers) => Object.keys(headers).every((name) => /^[\w-]+$/.test(name)), {
      error: "must have names of letters, digits, - and _",
    })
    .default({}),
  cwd: text.optional(),
  capabilities: z.union([z.array(z.string()), z.record(z.string(), z.boolean())]).default([]),
  required: z.boolean().default(false),
});

const pipeline = z.object({
  max_qa_rounds: positive.default(3),
  max_subtask_attempts: positive.default(3),
  max_parallel_subtasks: positive.default(3),
  max_phase_retries: count.default(2),
  workspace: z.enum(["git_worktree", "in_place"]).default("git_worktree"),
  auto_merge: z.boolean().default(false),
  validation_commands: list,
  max_validation_fix_attempts: count.default(2),
  merge_strategy: z.enum(["manual", "assisted"]).default("manual"),
  isolate_subtasks: z.boolean().default(true),
  project_memory: z.boolean().default(true),
  approvals: z.array(gateSchema).default([]),
  max_tokens: positive.optional(),
  max_duration_secs: seconds.optional(),
  max_cost_usd: z.number().positive().optional(),
  trace_outputs: z.boolean().default(true),
  trace_max_chars: count.default(100_000),
  verify_timeout_secs: seconds.default(1800),
  worker_timeout_secs: seconds.default(5400),
  prove: z.boolean().default(true),
  require_proof: z.boolean().default(false),
  max_revert_secs: z.number().nonnegative().max(2_000_000).default(120),
  test_reports: list,
});

const github = z.object({
  label: text.default("vibe"),
  allowed_bots: list,
  ci_checks: list,
  max_ci_fixes: count.default(2),
  required_check: z.boolean().default(false),
  check_pull_requests: z.boolean().default(false),
  records: z.enum(["all", "documents", "none"]).default("all"),
  commits: z.enum(["steps", "tidy"]).default("steps"),
  sign_commits: z.boolean().default(false),
  branch_prefix: branchPrefix.default(defaultBranchPrefix),
  pull_request_labels: list,
  reviewers: list,
});

const security = z.object({
  sandbox: z.enum(["auto", "required", "off"]).default("auto"),
  pass_env: list,
  writable_paths: list,
  protected_paths: list,
  not_secret: list,
  ...networkKeys,
});

const fleetAgent = z.object({
  command: z.array(z.string()).min(1, "must name a program"),
  env: list,
  protocol: z.enum(["acp"]).optional(),
});

const prices = z.object({
  input: price,
  output: price,
  cache_read: price.optional(),
  cache_write: price.optional(),
});

export const configSchema = z.object({
  default_agent: text.default("claude"),
  base_branch: text.optional(),
  fleet: z.record(z.string(), fleetAgent).default({}),
  agents: z.record(z.string(), z.object({ args: z.array(z.string()).default([]), env: list })).default({}),
  phases: z
    .object({ assess: phase, spec: phase, plan: phase, build: phase, qa: phase, fix: phase, merge: phase })
    .prefault({}),
  workspace: z.object({ setup: list, setup_env: list }).prefault({}),
  pipeline: pipeline.prefault({}),
  github: github.prefault({}),
  security: security.prefault({}),
  pricing: z.record(z.string(), prices).default({}),
  plugins: z.array(pluginEntry).default([]),
  integrations: z
    .object({ github: z.object({ api_url: text.optional(), token_env: text.optional() }).prefault({}) })
    .prefault({}),
});
