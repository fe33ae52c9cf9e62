import { connect, type GitHub, ignoreStatus, workflowBot } from "../../src/github/api/client.ts";
import type { Job } from "../job.ts";
import { log } from "../log.ts";
import type { AppTokens } from "./app-token.ts";

interface JobAccess {
  github: GitHub;
  /** An earlier step minted it for an App. It lasts an hour, and Vibe cannot renew it. */
  hasMintedToken: boolean;
}

export async function connectJob(job: Job, app: AppTokens | undefined): Promise<JobAccess> {
  const [owner = "", repo = ""] = job.GITHUB_REPOSITORY.split("/");
  const place = { owner, repo, serverUrl: job.GITHUB_SERVER_URL, apiUrl: job.GITHUB_API_URL };
  if (app) return { github: connect({ ...place, ...(await app.connection()) }), hasMintedToken: false };
  const connection = { ...place, token: async (): Promise<string> => job.INPUT_GITHUB_TOKEN };
  const github = connect({ ...connection, login: workflowBot });
  if (job.INPUT_IS_WORKFLOW_TOKEN) return { github, hasMintedToken: false };

  // Only a person's token can ask who it is.
  const user = await ignoreStatus([401, 403], github.api.users.getAuthenticated());
  if (user) {
    const asPerson = connect({ ...connection, login: user.data.login, checksToken: job.INPUT_JOB_TOKEN });
    return { github: asPerson, hasMintedToken: false };
  }
  const hasMintedToken = job.INPUT_GITHUB_TOKEN.startsWith("ghs_");
  if (hasMintedToken)
    log("An App's token lasts an hour, so this job will pause within that time. With app-url it is renewed.");
  return { github, hasMintedToken };
}
