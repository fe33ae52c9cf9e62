import { posix } from "node:path";
import { parseDocument } from "yaml";
import * as z from "zod";
import type { Folder } from "../folder.ts";
import { type ExpressionValue, fillIn, holds, type Lookup, unresolved } from "./expression.ts";
import { matrixRows, matrixValue, usualFirst } from "./matrix.ts";

/** A step as it would run on Linux for a pull request, with its expressions filled in. */
export interface CiStep {
  /** Without its version. */
  action?: string;
  version?: string;
  inputs: Record<string, string>;
  script?: string;
  folder: string;
  env: Record<string, string>;
  /** False where only a real run can tell whether it runs. */
  isCertain: boolean;
}

export interface CiJob {
  workflow: string;
  steps: CiStep[];
}

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const text = scalar.optional().catch(undefined);
const table = z.record(z.string(), scalar.catch("")).catch({});
const defaults = z
  .object({ run: z.object({ "working-directory": text }) })
  .optional()
  .catch(undefined);
const shared = { if: text, uses: text, with: table, env: table, "continue-on-error": text };
const steps = z.array(z.object({ ...shared, run: text, shell: text, "working-directory": text })).catch([]);
const inputs = z.record(z.string(), z.object({ default: text }).catch({})).catch({});
const jobSchema = z.object({
  ...shared,
  steps,
  defaults,
  "runs-on": z.unknown().optional(),
  strategy: z.object({ matrix: z.unknown().optional() }).optional().catch(undefined),
  services: z.unknown().optional(),
  environment: z.unknown().optional(),
});
const triggers = z.union([
  z.string().transform((name) => ({ [name]: null })),
  z.array(z.string()).transform((names) => Object.fromEntries(names.map((name) => [name, null]))),
  z.record(z.string(), z.looseObject({ inputs }).nullable().catch(null)),
]);
const workflowSchema = z.object({
  on: triggers,
  env: table,
  defaults,
  jobs: z.record(z.string(), jobSchema),
});
const actionSchema = z.object({ inputs, runs: z.object({ steps }) });
type WrittenStep = z.infer<typeof steps>[number];

/** Workflows and jobs for something other than the everyday tests. */
const special =
  /(?<![a-z])(deploy|publish|release|preview|pages|docs?|docker|e2e|nightly|canary|beta|bench(marks?)?|fuzz|miri|msrv|min(imal|imum)?|cross|wasm|codeql|vibe)(?![a-z])/i;
const maxNesting = 3;

function read<T>(root: Folder, path: string, schema: z.ZodType<T>): T | undefined {
  // Every number stays as it was written, so that Python 3.10 is not 3.1.
  const document = parseDocument(root.text(path), { customTags: (tags) => tags.filter(isNotNumber) });
  try {
    return document.errors.length > 0 ? undefined : schema.safeParse(document.toJS()).data;
  } catch {
    // Too many aliases, or one without an anchor.
    return undefined;
  }
}

function isNotNumber(tag: string | { tag: string }): boolean {
  return !/(int|float)$/.test(typeof tag === "string" ? tag : tag.tag);
}

function filledIn(values: Record<string, string>, lookup: Lookup): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fillIn(value, lookup)]));
}

/** Adds one context, such as `env`, to those that `outer` knows. */
function withContext(outer: Lookup, context: string, values: Record<string, string | undefined>): Lookup {
  return (name) => {
    if (!name.startsWith(`${context}.`)) return outer(name);
    const value = values[name.slice(context.length + 1)] ?? outer(name);
    if (context === "inputs" && value === "false") return false;
    return String(value).includes(unresolved) ? undefined : value;
  };
}

function withInputs(outer: Lookup, declared: z.infer<typeof inputs>, given: Record<string, string>): Lookup {
  const usual = Object.entries(declared).map(([name, input]) => [name, fillIn(input.default ?? "", outer)]);
  return withContext(outer, "inputs", { ...Object.fromEntries(usual), ...filledIn(given, outer) });
}

function onRunner(event: string): Lookup {
  const known = new Map<string, ExpressionValue>([
    ["runner.os", "Linux"],
    ["github.event_name", event],
  ]);
  // No cache is restored here, so a step that it would spare runs.
  return (name) => (name.endsWith(".outputs.cache-hit") ? "" : known.get(name));
}

/** The jobs that test a pull request or a push on Linux, and that need no service beside them. */
export function ciJobs(root: Folder): CiJob[] {
  const paths = root.paths.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path));
  return paths.flatMap((path) => {
    const on = read(root, path, workflowSchema)?.on ?? {};
    const isForTags = !!on.push && "tags" in on.push && !("branches" in on.push);
    const event = ["pull_request", "merge_group", ...(isForTags ? [] : ["push"])].find((name) => name in on);
    return event && !special.test(posix.basename(path)) ? jobsIn(root, path, onRunner(event), {}, 0) : [];
  });
}

function jobsIn(
  root: Folder,
  path: string,
  outer: Lookup,
  given: Record<string, string>,
  depth: number,
): CiJob[] {
  const workflow = read(root, path, workflowSchema);
  if (!workflow || depth > maxNesting) return [];
  const called = withInputs(outer, workflow.on.workflow_call?.inputs ?? {}, given);
  return Object.entries(workflow.jobs).flatMap(([id, job]) => {
    if (special.test(id) || job.services || job.environment) return [];
    const rows = matrixRows(job.strategy?.matrix);
    const lookups =
      rows &&
      usualFirst(rows).map(
        (row): Lookup =>
          (name) =>
            name.startsWith("matrix.") ? matrixValue(rows, row, name.split(".").slice(1)) : called(name),
      );
    const lookup = (lookups ?? [called]).find(
      (candidate) =>
        !/windows|macos/i.test(fillIn(JSON.stringify(job["runs-on"] ?? ""), candidate)) &&
        holds(job["continue-on-error"] ?? "false", candidate) !== true,
    );
    if (!lookup || holds(job.if ?? "true", lookup) === false) return [];
    if (job.uses)
      return jobsIn(root, posix.normalize(job.uses), outer, filledIn(job.with, lookup), depth + 1);
    const folder = (job.defaults ?? workflow.defaults)?.run["working-directory"] ?? ".";
    const env = filledIn({ ...workflow.env, ...job.env }, lookup);
    return {
      workflow: path,
      steps: job.steps.flatMap((step) => stepsOf(root, step, { lookup, env, folder }, 0)),
    };
  });
}

/** The step itself, or those of the repository's own composite action that it uses. */
function stepsOf(
  root: Folder,
  step: WrittenStep,
  around: { lookup: Lookup; env: Record<string, string>; folder: string },
  depth: number,
): CiStep[] {
  const env = { ...around.env, ...filledIn(step.env, withContext(around.lookup, "env", around.env)) };
  const lookup = withContext(around.lookup, "env", env);
  const runs = holds(step.if ?? "true", lookup);
  if (runs === false || holds(step["continue-on-error"] ?? "false", lookup)) return [];
  if (step.shell && !/^(ba)?sh\b/.test(step.shell)) return [];
  const isCertain = runs === true;
  if (step.uses?.startsWith("./") && depth < maxNesting) {
    const file = ["yml", "yaml"].map((end) => posix.join(step.uses ?? "", `action.${end}`)).find(root.has);
    const action = file ? read(root, file, actionSchema) : undefined;
    const inner = { lookup: withInputs(lookup, action?.inputs ?? {}, step.with), env, folder: "." };
    return (action?.runs.steps ?? [])
      .flatMap((own) => stepsOf(root, own, inner, depth + 1))
      .map((own) => ({ ...own, isCertain: own.isCertain && isCertain }));
  }
  const [action, version] = step.uses?.split("@") ?? [];
  const directory = (step["working-directory"] ?? around.folder).replace(
    /^\$\{\{ *github\.workspace *\}\}/,
    ".",
  );
  return [
    {
      action,
      version,
      inputs: filledIn(step.with, lookup),
      script: step.run && fillIn(step.run, lookup),
      folder: fillIn(directory, lookup),
      env,
      isCertain,
    },
  ];
}
