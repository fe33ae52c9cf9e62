import type { ApplicationFunctionOptions, Probot } from "probot";
import * as z from "zod";
import { explain } from "../github/api/errors.ts";
import { screenCommand } from "../github/commands/screen.ts";
import { recordClick } from "../github/intake/clicks.ts";
import { type Hint, hintOf } from "../github/intake/hint.ts";
import { skipRequiredCheck } from "../github/publish/required-check.ts";
import { readPull } from "../github/pull/pull.ts";
import { forgetPull } from "../github/pull/stored-pulls.ts";
import { Interrupted, interruption } from "../run/host/interrupt.ts";
import { type Installed, identityOfApp, installedOn } from "./installation.ts";
import { keepWatch } from "./recovery.ts";
import { Repositories } from "./repositories.ts";
import { ActionsRunner } from "./runners/actions-runner.ts";
import { LocalRunner } from "./runners/local-runner.ts";
import type { JobRunner } from "./runners/runner.ts";
import type { AppSettings } from "./settings.ts";
import { tokenTrade } from "./token-trade.ts";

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
  .transform(({ installation, repository }) => installedOn(installation.id, repository));

export function vibeApp(
  probot: Probot,
  settings: AppSettings & { keeper: string },
  addHandler: ApplicationFunctionOptions["addHandler"],
): void {
  const signal = interruption(() => new Interrupted("The App was stopped."));
  const repositories = new Repositories(probot);
  const choice = settings.runner;
  const runner: JobRunner =
    choice.kind === "actions"
      ? new ActionsRunner(repositories, { publicUrl: choice.publicUrl, log: probot.log, signal })
      : new LocalRunner(probot, { ...settings, signal });
  if (choice.kind === "actions") addHandler(tokenTrade(probot, choice.publicUrl, isServed));
  keepWatch(probot, runner, signal, isServed);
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
    if (hint.kind === "look" && !hint.label) runner.hint({ ...origin, issue: hint.number });
    if (hint.kind === "judged" || (hint.kind === "look" && !hint.label && !hint.command)) return;
    const { github, settings } = await repositories.open(origin);
    const advancePull = (number: number): void =>
      runner.hint({ ...origin, issue: number, isPullRequest: true });
    switch (hint.kind) {
      case "look":
      case "command": {
        if (hint.kind === "look" && hint.label?.toLowerCase() === settings.label.toLowerCase())
          runner.hint({ ...origin, issue: hint.number });
        const screened = hint.command && (await screenCommand(github, hint.command));
        // The marker's issue has had its hint above.
        if (screened && (screened.isPullRequest || hint.kind === "command"))
          runner.hint({ ...origin, issue: screened.number, isPullRequest: screened.isPullRequest });
        return;
      }
      case "unmarked": {
        const { issue } = await readPull(github, hint.number);
        if (issue) return runner.hint({ ...origin, issue });
        return hint.otherwise && follow(hint.otherwise, origin, delivery);
      }
      case "closed":
        return forgetPull(github, hint.number);
      case "click": {
        const { issue, isVibes } = await readPull(github, hint.number);
        if (isVibes && !issue) return;
        await recordClick(github, hint.number, { ...hint.click, id: delivery });
        return issue ? runner.hint({ ...origin, issue }) : advancePull(hint.number);
      }
      default:
        // The App's token can write, so a fork is left to a read-only job.
        if (settings.check_pull_requests && !(hint.kind === "pull" && hint.isFromFork))
          advancePull(hint.number);
        else if (settings.required_check) await skipRequiredCheck(github, hint.head);
    }
  }

  probot.on("push", ({ payload: { ref, repository } }) => {
    if (ref === `refs/heads/${repository.default_branch}`) repositories.forget(repository.id);
  });

  probot.onAny(({ id, name, payload }) => {
    const hint = hintOf(name, payload);
    const origin = hint && originSchema.safeParse(payload).data;
    // Not awaited, so that GitHub has its answer at once.
    if (origin) follow(hint, origin, id).catch((error: unknown) => probot.log.error(explain(error)));
  });
}
