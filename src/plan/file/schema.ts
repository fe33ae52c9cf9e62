import * as z from "zod";
import { expectSchema } from "../../verify/verifier.ts";
import { supportedWorkflows } from "./workflows.ts";

export const mostCuts = 2000;
// Node's timers overflow after 24.8 days, and then fire at once.
const longestWaitMinutes = 24 * 24 * 60;
// Linux passes no single argument over 128 KiB, and placeholders still have to fit.
const longestCommandBytes = 100_000;

const filled = z.string().regex(/\S/, "is empty. Fill it in.");
/** For what ends up among a program's arguments. */
const word = z
  .string()
  .regex(/^[^\s\0-][^\0\n]*$/, "must be a name on one line that does not start with - or a space.");

const cutId = z
  .string()
  .max(128)
  .regex(
    /^(?![.-])(?!.*\.\.)(?!.*\.lock$)[A-Za-z0-9._-]*[A-Za-z0-9_]$/,
    'cannot name a branch and a folder. Use letters, digits, ".", "_" and "-", with no "." or "-" at either end, no "..", and no ".lock" at the end.',
  );

const metaSchema = z.strictObject({
  name: z.string().optional().describe("The plan's name. The file's name when left out."),
  repo: filled.describe(
    'The repository: an absolute path, one under ~, or one relative to the plan, such as ".".',
  ),
  description: z.string().optional().describe("What the plan is for."),
  baseline: z
    .strictObject({
      branch: z.string().optional().describe("The branch that the plan was written for."),
      head: z.string().optional().describe("The commit that the plan was written for."),
    })
    .optional()
    .describe("The branch and commit that the plan was written for."),
  reports_dir: z.string().optional().describe("Kept for older plans. A run allocates its own {reports_dir}."),
  tracker: z.string().optional().describe("Kept for older plans. A run allocates its own {tracker}."),
});

const policySchema = z.strictObject({
  repair_rounds: z.int().min(0).default(0).describe("How often a failed cut goes back to its worker."),
  on_critical_fail: z
    .enum(["break", "continue"])
    .default("break")
    .describe("Whether a critical cut's failure stops the whole run."),
  on_timeout: z
    .enum(["repair", "fail", "continue"])
    .default("fail")
    .describe("What becomes of a cut whose worker runs out of time."),
  concurrency: z
    .int()
    .min(1)
    .default(1)
    .describe("How many cuts run at once. Over 1 needs allow_concurrency."),
  allow_concurrency: z.boolean().optional().describe("Permits a concurrency over 1."),
  enable_concurrency: z.boolean().optional().describe("Another name for allow_concurrency."),
  parallel_enabled: z.boolean().optional().describe("Another name for allow_concurrency."),
  verify_executor: z
    .literal("supervisor")
    .optional()
    .describe("Who runs the verifiers: always the supervisor."),
  require_commit: z
    .boolean()
    .default(false)
    .describe("A WRITE cut fails unless its worker commits its work."),
  allow_idempotent_existing: z
    .boolean()
    .default(true)
    .describe("Accepts a cut that changed nothing because its verifiers already pass."),
  await: z
    .strictObject({
      poll_s: z
        .number()
        .positive()
        .max(longestWaitMinutes * 60)
        .default(90)
        .describe("Seconds of silence after a final report before the worker is stopped."),
      timeout_min: z
        .number()
        .positive()
        .max(longestWaitMinutes)
        .default(90)
        .describe("Minutes that a worker has before on_timeout applies."),
    })
    .prefault({})
    .describe("How long to wait for a worker."),
});

const verifySchema = z.strictObject({
  run: filled
    .refine((run) => !run.includes("\0"), "holds a NUL character, which no shell accepts. Remove it.")
    .refine(
      (run) => Buffer.byteLength(run) <= longestCommandBytes,
      `is over ${longestCommandBytes} bytes. Move it into a script and run that.`,
    )
    .describe("A command for bash, run in the cut's checkout."),
  expect: expectSchema
    .meta({ minProperties: 1 })
    .describe("At least one matcher, such as expect = { exit_code = 0 }. All of them must hold."),
});

const cutSchema = z.strictObject({
  id: cutId.describe("A name that no other cut has, in any case. Its branch is cut/<id>."),
  agent: word.optional().describe("The agent that does the work. The default agent when left out."),
  model: word.optional().describe("The model that the agent uses."),
  effort: word.optional().describe("The reasoning effort that the agent is asked for."),
  workflow: z
    .string()
    .describe('A supported workflow, such as "implement", or an alias from [workflow_map].'),
  phase: z.string().default("").describe("The title of the cut's phase. Phases imply no order."),
  prompt: filled.optional().describe("The work to do. Give this or brief."),
  brief: filled.optional().describe("A file that holds the prompt, relative to the plan."),
  extra: z.string().default("").describe("Text that follows the prompt or the brief."),
  mode: z
    .enum(["write", "read"])
    .default("write")
    .describe("Whether the cut changes the code or examines it."),
  mutation: z
    .enum(["forbid", "allow-report-only", "allow"])
    .optional()
    .describe("What a READ cut may change. Every READ cut must say."),
  observational: z.boolean().optional().describe("A READ cut that needs no verifier."),
  observe: z.boolean().optional().describe("Another name for observational."),
  critical: z.boolean().default(false).describe("Its failure is subject to policy.on_critical_fail."),
  integrator: z.boolean().default(false).describe("A WRITE cut that runs alone, in the main checkout."),
  base: z
    .string()
    .optional()
    .describe("Where it starts: a full SHA, a local branch, or cut:<id> of a dependency."),
  depends_on: z.array(z.string()).default([]).describe("The ids of the cuts that must be verified first."),
  verify: z.array(verifySchema).default([]).describe("The commands that decide whether the work is done."),
  recovery: z
    .strictObject({
      on: z.enum(["[!]", "[?]"]).default("[!]").describe("The marker that starts the recovery."),
      goto: z.string().describe("The cut, or the phase, that runs again."),
      max_loops: z.int().min(1).default(1).describe("How often at most."),
    })
    .optional()
    .describe("Sends a failure back to another cut."),
});

const executionSchema = z.strictObject({
  schema: z.literal("vibecrafted.execution-envelope.v1").describe("The envelope's format."),
  agent: filled.describe("The agent that the envelope was made for."),
  repo: z
    .string()
    .regex(/^[^\s/]+\/[^\s/]+$/, 'must have the form "owner/name".')
    .describe("The repository's origin, as owner/name."),
  root: filled.describe("The repository's folder."),
  branch: filled.describe("The branch that must be checked out."),
  expected_head: filled.describe("The commit that must be checked out."),
  upstream_ref: z.string().describe("The branch's upstream."),
  upstream_relation: z.record(z.string(), z.int()).describe("Such as { ahead = 0, behind = 0 }."),
  dirty_policy: z.literal("living-tree-scoped").describe("Only owned_paths have to be clean."),
  baseline_status_digest: z.string().describe("A digest of the working tree's status."),
  protected_paths: z.array(filled).describe("Paths that the work must leave alone."),
  owned_paths: z.array(filled).describe("Paths that belong to the work, clean before it starts."),
  brief_path: filled.describe("The brief that the envelope was made for."),
  brief_sha256: z
    .string()
    .regex(
      /^(?:sha256:)?[\da-fA-F]{64}$/,
      'must be 64 hexadecimal digits, with or without "sha256:" before them.',
    )
    .describe("The SHA-256 of that brief."),
});
export type Execution = z.infer<typeof executionSchema>;

const workflowMap = z.record(z.string(), z.enum(supportedWorkflows)).optional();

/** The shape of a plan file. Rules that join two fields are in `cut-rules.ts` and `plan-rules.ts`. */
export const planFileSchema = z.strictObject({
  schema: z.literal("vibecrafted.dispatch.v1").describe('The format: schema = "vibecrafted.dispatch.v1".'),
  meta: metaSchema.describe("A [meta] table that names the repo."),
  policy: policySchema.prefault({}).describe("How the supervisor runs the cuts."),
  common: z
    .strictObject({ text: z.string().default("").describe("Text that opens every cut's prompt.") })
    .prefault({})
    .describe("What all cuts share."),
  workflow_map: workflowMap.describe("The plan's own names for supported workflows."),
  workflows: workflowMap.describe("Another name for workflow_map."),
  phases: z
    .array(
      z.strictObject({
        title: filled.describe("A title that no other phase has."),
        detail: z.string().default("").describe("What the phase is for."),
      }),
    )
    .default([])
    .describe("Named groups of cuts."),
  cuts: z.array(cutSchema).min(1).max(mostCuts).describe("One [[cuts]] table for each piece of work."),
  execution: executionSchema.optional().describe("What must be true of the repository before a launch."),
  proof: z.record(z.string(), z.unknown()).optional().describe("Handed to the workers exactly as written."),
});
export type PlanFile = z.infer<typeof planFileSchema>;
