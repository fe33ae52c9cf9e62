import { join } from "node:path";
import { parseDocument } from "yaml";
import * as z from "zod";
import { readText } from "../../../files/files.ts";
import type { Host } from "../../../run/host/host.ts";
import { neededKeys } from "../configured-agents.ts";
import { exampleAppUrl, labelLiteral, workflowPath } from "../workflow.ts";
import { type DoctorResult, failed, ok } from "./result.ts";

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
const workflowSchema = z.object({ permissions, env, jobs: z.record(z.string(), job) });

export interface ExaminedWorkflow {
  findings: DoctorResult[];
  /** The repository secrets that hold the agents' keys. */
  secrets: string[];
  usesApp: boolean;
}

export function examineWorkflow({ project, config }: Host): ExaminedWorkflow {
  const unusable = (problem: string, fix: string): ExaminedWorkflow => ({
    findings: [failed("workflow", `${workflowPath} ${problem}`, fix)],
    secrets: [],
    usesApp: false,
  });
  const text = readText(join(project.root, workflowPath));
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
    void findings.push(failed("workflow", `${workflowPath} ${problem}`, fix));
  const appUrl = found.step.with?.["app-url"];
  if (appUrl === exampleAppUrl)
    fail("still has the example's app-url.", "Set it to the App's VIBE_PUBLIC_URL.");

  const granted = found.job.permissions ?? workflow.permissions ?? {};
  const ownToken = found.step.with?.["github-token"];
  const needed = appUrl ? ["id-token"] : ownToken ? [] : ["contents", "issues", "pull-requests", "checks"];
  for (const name of needed)
    if (typeof granted === "string" ? granted !== "write-all" : granted[name] !== "write")
      fail(`does not grant ${name}: write.`, "Add it to the job's permissions.");

  const label = labelLiteral(config.github.label);
  if (found.job.if.includes("label.name") && !found.job.if.toLowerCase().includes(label.toLowerCase()))
    fail(`does not start on the label ${label}.`, "Put it in the job's `if`, or change github.label.");

  const variables = { ...workflow.env, ...found.job.env, ...found.step.env };
  const secrets = neededKeys(config).flatMap((names) => {
    const [first] = names;
    const passed = names.find((name) => variables[name]);
    if (!passed) fail(`does not pass ${first}.`, `Add to the step's env: ${first}: \${{ secrets.${first} }}`);
    return (passed && /\bsecrets\.(\w+)/.exec(String(variables[passed]))?.[1]) || [];
  });
  if (findings.length === 0) findings.push(ok("workflow", workflowPath));
  return { findings, secrets, usesApp: Boolean(appUrl) };
}
