import { homedir } from "node:os";
import { join, resolve } from "node:path";
import * as z from "zod";
import { UserError } from "../errors.ts";
import { appUrlSchema } from "../github/api/app-url.ts";
import type { Environment } from "../process/command.ts";

const variablesSchema = z.object({
  VIBE_RUNNER: z.enum(["actions", "local"], 'must be "actions" or "local"').default("actions"),
  VIBE_PUBLIC_URL: appUrlSchema.optional(),
  // Without it Probot falls back on a secret that everyone knows.
  WEBHOOK_SECRET: z.string("must be set to the webhook secret in the App's settings on GitHub"),
  VIBE_ALLOWED_OWNERS: z.string().default(""),
  VIBE_DATA_DIR: z.string().optional(),
  VIBE_CONCURRENCY: z.coerce.number("must be a whole number from 1").int().min(1).default(2),
});

export interface AppSettings {
  runner: { kind: "actions"; publicUrl: string } | { kind: "local" };
  /** What workers inherit from, less its secrets. */
  env: Environment;
  dataDirectory: string;
  concurrency: number;
  /** In lower case. Empty means the App's own owner. */
  allowedOwners: string[];
}

export function readSettings(env: Environment): AppSettings {
  const parsed = variablesSchema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    throw new UserError(
      parsed.error.issues.map(({ path, message }) => `${path.join(".")} ${message}.`).join("\n"),
    );
  }
  const { VIBE_DATA_DIR, VIBE_CONCURRENCY, VIBE_ALLOWED_OWNERS } = parsed.data;
  const dataDirectory = resolve(VIBE_DATA_DIR ?? join(env.HOME || homedir(), ".vibecrafted", "app"));
  const allowedOwners = VIBE_ALLOWED_OWNERS.toLowerCase().match(/[^\s,]+/g) ?? [];
  return { runner: runnerOf(parsed.data), env, dataDirectory, concurrency: VIBE_CONCURRENCY, allowedOwners };
}

/** A repository's config can hand any variable of a job to its workers, so a job has none of these. */
export function withoutAppCredentials(env: Environment): Environment {
  const own = ["PRIVATE_KEY", "WEBHOOK_SECRET", "GITHUB_CLIENT_SECRET", "WEBHOOK_PROXY_URL", "REDIS_URL"];
  return Object.fromEntries(Object.entries(env).filter(([name]) => !own.includes(name)));
}

function runnerOf({ VIBE_RUNNER, VIBE_PUBLIC_URL }: z.infer<typeof variablesSchema>): AppSettings["runner"] {
  if (VIBE_RUNNER === "local") return { kind: "local" };
  if (VIBE_PUBLIC_URL) return { kind: "actions", publicUrl: VIBE_PUBLIC_URL };
  throw new UserError(
    "VIBE_PUBLIC_URL must be set to the address at which jobs reach the App.",
    "Set it, or set VIBE_RUNNER=local to work on this host.",
  );
}
