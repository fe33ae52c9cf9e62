import type { Probot } from "probot";
import { interruption } from "../run/interrupt.ts";
import { LocalRunner } from "./local-runner.ts";
import type { Settings } from "./settings.ts";

/** Handlers only pass a hint to the runner, so GitHub has its answer at once. */
export function vibeApp(probot: Probot, settings: Settings & { keeper: string }): void {
  const signal = interruption();
  const runner = new LocalRunner(probot, { ...settings, signal });
  // Workers outlive a supervisor that just exits, and would go on spending with nobody to collect their work.
  signal.addEventListener("abort", () => void runner.stopped().then(() => process.exit(0)));

  probot.on("issues.labeled", ({ payload }) => {
    const { installation, repository, issue } = payload;
    if (!installation) return;
    runner.hint({
      installation: installation.id,
      repositoryId: repository.id,
      owner: repository.owner.login,
      repo: repository.name,
      serverUrl: new URL(repository.html_url).origin,
      issue: issue.number,
    });
  });
}
