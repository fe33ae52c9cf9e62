import { join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { startAction } from "./action.ts";
import { startApp } from "./app.ts";
import { scriptedFleet } from "./fleet.ts";
import { startGitHub } from "./github/stand-in.ts";
import { scratchDirectory } from "./scratch.ts";

/** A repository on the stand-in, with a scripted agent. Its default branch is not `main`. */
export async function createHosted({
  files = {},
  roles = {},
  config = "",
  security = "",
  github: settings = {},
} = {}) {
  const directory = scratchDirectory();
  const product = inject("product");
  const fleet = scriptedFleet(join(directory, "notes"), roles);
  const github = await startGitHub({ directory: join(directory, "github"), ...settings });
  onTestFinished(async () => {
    await github.close();
    expect(github.violations).toEqual([]);
  });
  const repo = await github.createRepository({
    defaultBranch: "trunk",
    files: { "README.md": "# Widgets\n", ...fleet.files(config, security), ...files },
    collaborators: { maintainer: "admin", colleague: "write", triager: "triage" },
  });
  const launchAction = async (job = {}) => {
    const started = await startAction({ product, github, repo, directory, ...job });
    onTestFinished(async () => {
      started.child.kill("SIGTERM");
      await started.done;
    });
    return started;
  };
  const headOf = (pull) => repo.git("rev-parse", `refs/pull/${pull}/head`);

  return {
    directory,
    github,
    repo,
    fleet,
    headOf,
    startAction: launchAction,
    action: async (job = {}) => (await launchAction(job)).done,
    startApp: async (env = {}, name = "app") => {
      const app = await startApp({ product, github, directory: join(directory, name), env });
      onTestFinished(async () => void (await app.stop()));
      return app;
    },
    /** Opens an issue and labels it. Returns its number and the label's delivery. */
    labelIssue: ({
      title = "Greet the user",
      body = "The program should say hello.",
      by = "maintainer",
    } = {}) => {
      const issue = repo.openIssue({ title, body });
      return { issue, event: repo.label(issue, "vibe", by) };
    },
    /** The conclusion of each check on a commit, by name. */
    conclusions: (commit) =>
      Object.fromEntries(repo.checkRuns(commit).map(({ name, conclusion }) => [name, conclusion])),
  };
}
