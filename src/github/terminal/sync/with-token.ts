import { loadConfig } from "../../../config/config.ts";
import { UserError } from "../../../errors.ts";
import { nameInUrl } from "../../../git/origin.ts";
import type { Repository } from "../../../git/repository.ts";
import type { Environment } from "../../../process/command.ts";
import type { GitHub } from "../../api/client.ts";
import { gitCredentials } from "../../api/remote.ts";
import type { WorkflowRun } from "../../state/lease.ts";
import { asUser, serverOf } from "../personal-access.ts";

const answerWithinMs = 10_000;

/** For a git that has no login of its own. */
export function loginByToken(project: Repository, url: string): Promise<Environment | undefined> {
  return ifPossible(project, url, async (github) => gitCredentials(github));
}

/** A job's lease lasts for hours, and only the API shows that the job has died. Undefined without an answer. */
export function hasEnded(
  project: Repository,
  url: string,
  { id, attempt }: WorkflowRun,
): Promise<boolean | undefined> {
  return ifPossible(project, url, async ({ api, at }) => {
    const request = { retries: 0, signal: AbortSignal.timeout(answerWithinMs) };
    const { data } = await api.actions.getWorkflowRun({ ...at, run_id: id, request });
    return data.status === "completed" || (data.run_attempt ?? 1) > attempt;
  });
}

/** A sync needs no token, and no config. */
async function ifPossible<T>(
  project: Repository,
  url: string,
  work: (github: GitHub) => Promise<T>,
): Promise<T | undefined> {
  const name = nameInUrl(url);
  try {
    const settings = { env: project.access.env, config: loadConfig(project.root).config };
    return name && (await asUser(settings, { ...serverOf(settings, url), ...name }, work));
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
