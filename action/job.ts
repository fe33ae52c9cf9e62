import { tmpdir } from "node:os";
import * as z from "zod";
import { UserError } from "../src/errors.ts";
import { readJson } from "../src/files/files.ts";
import { trusting } from "../src/git/safe-directory.ts";
import { appUrlSchema } from "../src/github/api/app-url.ts";
import type { Environment } from "../src/process/command.ts";

const flag = z.stringbool("must be true or false").default(false);
const number = z.coerce.number("must be a number").int().positive();
const setByTheRunner = z.string("is not set. The Action runs only in a GitHub Actions job");

const variablesSchema = z.object({
  INPUT_PLAN: z.string().optional(),
  INPUT_ISSUE: z
    .string()
    .transform((text): unknown => text.replace(/^#/, ""))
    .pipe(z.union([z.literal("doctor"), number], "must be a number, or doctor"))
    .optional(),
  INPUT_CHECK: flag,
  INPUT_POOL: flag,
  INPUT_VALIDATE_ONLY: flag,
  INPUT_PUBLISH: z.enum(["pr", "checks", "none"], "must be pr, checks or none").default("pr"),
  INPUT_AGENT: z.string().optional(),
  INPUT_MODEL: z.string().optional(),
  INPUT_GITHUB_TOKEN: z.string().default(""),
  INPUT_JOB_TOKEN: z.string().optional(),
  INPUT_APP_URL: appUrlSchema.optional(),
  INPUT_IS_WORKFLOW_TOKEN: flag,
  INPUT_JOB_INDEX: z.string().default("0"),
  // Not every runner tells a step these three.
  INPUT_JOB_TOTAL: number.catch(1),
  INPUT_FAIL_FAST: flag.catch(false),
  INPUT_JOB_ID: number.optional().catch(undefined),
  GITHUB_REPOSITORY: setByTheRunner,
  GITHUB_WORKSPACE: setByTheRunner,
  GITHUB_SERVER_URL: z.string().default("https://github.com"),
  GITHUB_API_URL: z.string().default("https://api.github.com"),
  GITHUB_EVENT_NAME: z.string().default(""),
  GITHUB_EVENT_PATH: z.string().optional(),
  GITHUB_REF: z.string().default(""),
  GITHUB_HEAD_REF: z.string().optional(),
  GITHUB_ACTOR: z.string().optional(),
  GITHUB_JOB: z.string().default(""),
  GITHUB_RUN_ID: number.default(1),
  GITHUB_RUN_ATTEMPT: number.default(1),
  RUNNER_NAME: z.string().optional(),
  RUNNER_TEMP: z.string().default(tmpdir()),
});

/** The step's inputs and the runner's variables, by their names in the environment, and the event. */
export type Job = z.infer<typeof variablesSchema> & { payload: unknown; env: Environment };

export const jobNameWarning =
  "This job is called vibe. A job is a check too, so its success can pass for Vibe's verdict. Change its id and name, as to dispatch.";

export function readJob(env: Environment): Job {
  // An input that the workflow leaves out arrives as an empty string.
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = variablesSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new UserError(
      parsed.error.issues.map(({ path, message }) => `${nameOf(String(path[0]))} ${message}.`).join("\n"),
    );
  }
  const { GITHUB_EVENT_PATH, GITHUB_WORKSPACE } = parsed.data;
  return {
    ...parsed.data,
    env: trusting(GITHUB_WORKSPACE, env),
    payload: GITHUB_EVENT_PATH && readJson(GITHUB_EVENT_PATH, z.unknown()),
  };
}

export function matrixIndexOf(job: Job): number {
  return Number(job.INPUT_JOB_INDEX) || 0;
}

function nameOf(variable: string): string {
  if (!variable.startsWith("INPUT_")) return variable;
  return `The input ${variable.slice("INPUT_".length).toLowerCase().replaceAll("_", "-")}`;
}
