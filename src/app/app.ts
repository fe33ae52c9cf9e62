import type { Probot } from "probot";
import { LocalRunner } from "./local-runner.ts";
import type { Settings } from "./settings.ts";

/** Handlers only pass a hint to the runner, so GitHub has its answer at once. */
export function vibeApp(probot: Probot, settings: Settings & { keeper: string }): void {
  const runner = new LocalRunner(probot, settings);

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
