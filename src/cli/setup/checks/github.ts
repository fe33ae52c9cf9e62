import { nameInUrl } from "../../../git/origin.ts";
import { type GitHub, httpStatusOf } from "../../../github/api/client.ts";
import { pullRequestAdvice } from "../../../github/api/errors.ts";
import { asUser, serverOf, tokenVariables } from "../../../github/terminal/personal-access.ts";
import type { Host } from "../../../run/host/host.ts";
import { rehearse } from "./rehearsal.ts";
import { type DoctorResult, failed, ok, skippedCheck } from "./result.ts";
import type { ExaminedWorkflow } from "./workflow.ts";

async function unlessAnswered<T>(statuses: number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (statuses.includes(httpStatusOf(error) ?? 0)) return undefined;
    throw error;
  }
}

const notAllowed = [403, 404];

async function checkLabel({ api, at }: GitHub, name: string): Promise<DoctorResult> {
  if (await unlessAnswered([404], api.rest.issues.getLabel({ ...at, name }))) return ok("label", name);
  const word = `'${name.replaceAll("'", "'\\''")}'`;
  return failed("label", `The repository has no label "${name}".`, `Run: gh label create ${word}`);
}

async function checkPullRequests({ api, at }: GitHub): Promise<DoctorResult> {
  const request = api.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository({ ...at });
  const settings = await unlessAnswered(notAllowed, request);
  if (!settings)
    return skippedCheck("settings", "The token may not read whether Actions may open pull requests.");
  if (settings.data.can_approve_pull_request_reviews)
    return ok("settings", "Actions may open pull requests.");
  return failed("settings", "Actions may not open pull requests.", pullRequestAdvice);
}

async function checkSecret({ api, at }: GitHub, name: string): Promise<DoctorResult> {
  const isIn = (secrets: { name: string }[]): boolean =>
    secrets.some((secret) => secret.name === name.toUpperCase());
  const own = await unlessAnswered(notAllowed, api.paginate(api.rest.actions.listRepoSecrets, { ...at }));
  if (!own) return skippedCheck("secret", `The token may not read whether ${name} is set.`);
  if (isIn(own)) return ok("secret", name);
  // A person's repository has no organization to ask.
  const shared = await unlessAnswered(
    [...notAllowed, 422],
    api.paginate(api.rest.actions.listRepoOrganizationSecrets, { ...at }),
  );
  if (isIn(shared ?? [])) return ok("secret", name);
  return failed("secret", `The repository has no secret ${name}.`, `Run: gh secret set ${name}`);
}

export async function checkGitHub(
  host: Host,
  { secrets, usesApp, usesJobToken }: ExaminedWorkflow,
  rehearses: boolean,
): Promise<DoctorResult[]> {
  const variables = tokenVariables(host.config);
  if (!rehearses && !variables.some((name) => host.env[name]))
    return [
      skippedCheck(
        "github",
        `Set ${variables.join(" or ")} to check the label, the secret and the settings.`,
      ),
    ];
  const url = await host.project.ask(["config", "--get", "remote.origin.url"]);
  const name = nameInUrl(url ?? "");
  if (!name) {
    const problem = "The remote origin names no repository on GitHub.";
    return [
      rehearses
        ? failed("github", problem, "Run: git remote add origin URL")
        : skippedCheck("github", problem),
    ];
  }
  return asUser(host, { ...serverOf(host, url), ...name }, async (github) => {
    // Otherwise a repository that the token cannot see would look like one without the label.
    await github.api.rest.repos.get({ ...github.at });
    const findings = await Promise.all([
      checkLabel(github, host.config.github.label),
      ...(usesApp ? [] : [checkPullRequests(github)]),
      ...secrets.map((secret) => checkSecret(github, secret)),
    ]);
    return rehearses
      ? [...findings, ...(await rehearse(host, github, { isInJob: false, usesJobToken }))]
      : findings;
  });
}
