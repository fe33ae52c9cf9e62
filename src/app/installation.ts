import type { Probot } from "probot";
import * as z from "zod";
import { connect, type GitHub } from "../github/client.ts";

/** An issue that may have requests waiting. */
export interface Target {
  installation: number;
  repositoryId: number;
  owner: string;
  repo: string;
  serverUrl: string;
  issue: number;
}

const tokenSchema = z.object({ token: z.string() });
const logins = new WeakMap<Probot, string>();

/** A client whose tokens reach this one repository. `onToken` hears of each, so that it can be redacted. */
export async function connectAsApp(
  probot: Probot,
  target: Target,
  onToken: (token: string) => void,
): Promise<GitHub> {
  const app = await probot.auth();
  const login = logins.get(probot) ?? `${(await app.rest.apps.getAuthenticated()).data?.slug}[bot]`;
  logins.set(probot, login);
  const token = async (): Promise<string> => {
    // Octokit keeps each token until shortly before it expires.
    const scope = {
      type: "installation",
      installationId: target.installation,
      repositoryIds: [target.repositoryId],
    };
    const { token } = tokenSchema.parse(await app.auth(scope));
    onToken(token);
    return token;
  };
  return connect({ ...target, apiUrl: app.request.endpoint.DEFAULTS.baseUrl, login, token });
}
