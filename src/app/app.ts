import type { Probot } from "probot";
import * as z from "zod";
import { explain } from "../github/advice.ts";
import { type Hint, hintOf } from "../github/hint.ts";
import { recordClick } from "../github/intake/clicks.ts";
import { issueBehind } from "../github/intake/issue.ts";
import { readGitHubSettings } from "../github/remote-config.ts";
import { skipRequiredCheck } from "../github/required-check.ts";
import { interruption } from "../run/interrupt.ts";
import { connectAsApp, type Installed, identityOfApp } from "./installation.ts";
import { LocalRunner } from "./local-runner.ts";
import type { Settings } from "./settings.ts";

const originSchema = z
  .object({
    installation: z.object({ id: z.number() }),
    repository: z.object({
      id: z.number(),
      name: z.string(),
      html_url: z.url(),
      owner: z.object({ login: z.string() }),
    }),
  })
  .transform(
    ({ installation, repository }): Installed => ({
      installation: installation.id,
      repositoryId: repository.id,
      owner: repository.owner.login,
      repo: repository.name,
      serverUrl: new URL(repository.html_url).origin,
    }),
  );

export function vibeApp(probot: Probot, settings: Settings & { keeper: string }): void {
  const signal = interruption();
  const runner = new LocalRunner(probot, { ...settings, signal });
  // Workers outlive a supervisor that just exits, and would go on spending with nobody to collect their work.
  signal.addEventListener("abort", () => void runner.stopped().then(() => process.exit(0)));

  /** Anyone can install a public App, and a repository's config decides what runs on this host. */
  async function isServed(owner: string): Promise<boolean> {
    const { allowedOwners } = settings;
    const owners =
      allowedOwners.length > 0 ? allowedOwners : [(await identityOfApp(probot)).owner?.toLowerCase()];
    return owners.includes(owner.toLowerCase());
  }

  async function follow(hint: Hint, origin: Installed, delivery: string): Promise<void> {
    if (!(await isServed(origin.owner)))
      return probot.log.warn(
        `Ignored an event from ${origin.owner}. To serve it, add it to VIBE_ALLOWED_OWNERS.`,
      );
    if (hint.kind === "look" && !hint.label) return runner.hint({ ...origin, issue: hint.number });
    const github = await connectAsApp(probot, origin);
    if (hint.kind === "look") {
      // Asking for the label's name costs far less than a job and its clone.
      const { label } = await readGitHubSettings(github);
      if (label.toLowerCase() === hint.label?.toLowerCase()) runner.hint({ ...origin, issue: hint.number });
      return;
    }
    if (hint.kind === "unrelated") {
      if ((await readGitHubSettings(github)).required_check) await skipRequiredCheck(github, hint.commit);
      return;
    }
    const issue = await issueBehind(github, hint.number);
    if (!issue) return;
    await recordClick(github, hint.number, { ...hint.click, id: delivery });
    runner.hint({ ...origin, issue });
  }

  probot.onAny(({ id, name, payload }) => {
    const hint = hintOf(name, payload);
    const origin = hint && originSchema.safeParse(payload).data;
    // Not awaited, so that GitHub has its answer at once.
    if (origin) follow(hint, origin, id).catch((error: unknown) => probot.log.error(explain(error)));
  });
}
