import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseDocument } from "yaml";
import * as z from "zod";
import { readText } from "../../../files/files.ts";
import type { Host } from "../../../run/host/host.ts";
import { neededKeys } from "../configured-agents.ts";
import { exampleAppUrl, labelLiteral, sweepWorkflowPath, workflowPath } from "../workflow.ts";
import { type DoctorResult, failed, ok, warning } from "./result.ts";

const table = z.record(z.string(), z.unknown());
const permissions = z.union([z.string(), table]).optional();
const env = table.optional().catch(undefined);
const step = z.object({
  id: z.string().optional(),
  uses: z.string().optional(),
  with: table.optional(),
  env,
});
const job = z.object({
  if: z.coerce.string().default(""),
  permissions,
  env,
  steps: z.array(step).default([]),
});
const scheduled = z.object({ on: z.object({ schedule: z.array(z.unknown()) }) });
const namedJobs = z.object({
  jobs: z.record(z.string(), z.object({ name: z.unknown().optional() }).catch({})),
});
const workflowSchema = z.object({ permissions, env, jobs: z.record(z.string(), job) });

export interface ExaminedWorkflow {
  findings: DoctorResult[];
  /** The repository secrets that hold the agents' keys. */
  secrets: string[];
  usesApp: boolean;
  /** It pushes with the job's own token, which starts no CI. */
  usesJobToken: boolean;
}

export function examineWorkflow(host: Host): ExaminedWorkflow {
  const { root } = host.project;
  const main = examineFile(workflowPath, host);
  const hasSweep = existsSync(join(root, sweepWorkflowPath));
  if (hasSweep && main.usesApp) {
    const problem = `${sweepWorkflowPath} does what the App does, under another name.`;
    main.findings.push(warning("workflow", problem, "Delete it."));
  }
  const sweep = hasSweep && !main.usesApp ? examineFile(sweepWorkflowPath, host) : undefined;
  return {
    ...main,
    findings: [...main.findings, ...(sweep?.findings ?? []), ...jobsCalledVibe(root)],
    secrets: [...new Set([...main.secrets, ...(sweep?.secrets ?? [])])],
  };
}

/** In any workflow: a job is a check run too, so its success would pass for Vibe's verdict. */
function jobsCalledVibe(root: string): DoctorResult[] {
  const folder = dirname(workflowPath);
  const entries = existsSync(join(root, folder))
    ? readdirSync(join(root, folder), { withFileTypes: true })
    : [];
  const names = entries
    .filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))
    .map(({ name }) => name);
  return names.sort().flatMap((name) => {
    const document = parseDocument(readText(join(root, folder, name)) ?? "");
    const jobs = document.errors.length === 0 ? namedJobs.safeParse(document.toJS()).data?.jobs : undefined;
    if (!Object.entries(jobs ?? {}).some(([id, job]) => id === "vibe" || job.name === "vibe")) return [];
    const problem = `${folder}/${name} has a job called vibe, whose own green check would pass for Vibe's verdict.`;
    return failed("workflow", problem, "Change the job's id and name, as to dispatch.");
  });
}

/** An expression's value is not known here, so it counts as set, and as a switch that is on. */
function asEnvironment(variables: Record<string, unknown>): Record<string, string> {
  const texts = Object.entries(variables).map(([name, value]) => [name, String(value ?? "")] as const);
  return Object.fromEntries(texts.map(([name, text]) => [name, /\$\{\{/.test(text) ? "1" : text]));
}

function examineFile(path: string, { project, config }: Host): ExaminedWorkflow {
  const unusable = (problem: string, fix: string): ExaminedWorkflow => ({
    findings: [failed("workflow", `${path} ${problem}`, fix)],
    secrets: [],
    usesApp: false,
    usesJobToken: true,
  });
  const text = readText(join(project.root, path));
  if (text === undefined) return unusable("does not exist.", "Run: vibe init");
  const anew = "Correct it, or delete it and run: vibe init";
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error) return unusable(`is not YAML: ${error.message.trim()}`, anew);
  const workflow = workflowSchema.safeParse(document.toJS()).data;
  const found = Object.values(workflow?.jobs ?? {})
    .flatMap((job) => job.steps.map((step) => ({ job, step })))
    .find(({ step }) => step.id === "vibe" || /vibe/i.test(step.uses ?? ""));
  if (!workflow || !found) return unusable("has no step that runs Vibe.", anew);

  const findings: DoctorResult[] = [];
  const fail = (problem: string, fix: string): void =>
    void findings.push(failed("workflow", `${path} ${problem}`, fix));
  const appUrl = found.step.with?.["app-url"];
  if (appUrl === exampleAppUrl)
    fail("still has the example's app-url.", "Set it to the App's VIBE_PUBLIC_URL.");

  const granted = found.job.permissions ?? workflow.permissions ?? {};
  const token = String(found.step.with?.["github-token"] ?? "");
  const usesJobToken = !appUrl && /^$|\b(github\.token|secrets\.GITHUB_TOKEN)\b/i.test(token);
  // A token that is kept as a secret is a person's, and the job's own then makes the checks.
  const besideToken = /\bsecrets\./.test(token) ? ["checks"] : [];
  const ownNeeds = usesJobToken ? ["contents", "issues", "pull-requests", "checks"] : besideToken;
  const needed = appUrl ? ["id-token"] : ownNeeds;
  for (const name of needed)
    if (typeof granted === "string" ? granted !== "write-all" : granted[name] !== "write")
      fail(`does not grant ${name}: write.`, "Add it to the job's permissions.");

  const label = labelLiteral(config.github.label);
  if (found.job.if.includes("label.name") && !found.job.if.toLowerCase().includes(label.toLowerCase()))
    fail(`does not start on the label ${label}.`, "Put it in the job's `if`, or change github.label.");

  const prefix = `'${config.github.branch_prefix}'`;
  if (found.job.if.includes("head.ref") && !found.job.if.includes(prefix))
    fail(`does not start on reviews of the branches ${prefix}.`, "Put that prefix in the job's `if`.");

  const variables = { ...workflow.env, ...found.job.env, ...found.step.env };
  const secrets = neededKeys(config, asEnvironment(variables)).flatMap((names) => {
    const [first] = names;
    const passed = names.find((name) => variables[name]);
    if (!passed) fail(`does not pass ${first}.`, `Add to the step's env: ${first}: \${{ secrets.${first} }}`);
    return (passed && /\bsecrets\.(\w+)/.exec(String(variables[passed]))?.[1]) || [];
  });
  if (path === workflowPath && scheduled.safeParse(document.toJS()).success) {
    const problem = `${path} has a schedule. In a public repository, GitHub disables the whole file after 60 quiet days.`;
    findings.push(
      warning("workflow", problem, `Delete the schedule, and run vibe init for ${sweepWorkflowPath}.`),
    );
  }
  if (findings.length === 0) findings.push(ok("workflow", path));
  return { findings, secrets, usesApp: Boolean(appUrl), usesJobToken };
}
