import { join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { startAction } from "./action.ts";
import { startApp } from "./app.ts";
import { scriptedFleet } from "./fleet.ts";
import { startGitHub } from "./github/stand-in.ts";
import { securityHere } from "./sandbox.ts";
import { scratchDirectory } from "./scratch.ts";

export const allGreen = { vibe: "success", "vibe / verify": "success", "vibe / qa": "success" };
export const stackTrace = /\bat .+:\d+:\d+/;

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
    files: { "README.md": "# Widgets\n", ...fleet.files(config, securityHere(security)), ...files },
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
    /** A file as the pull request has it. */
    fileOf: (pull, path) => repo.git("show", `${headOf(pull)}:${path}`),
    pathsOf: (pull) => repo.git("diff", "--name-only", `trunk...${headOf(pull)}`).split("\n"),
    stateRefs: () => repo.git("for-each-ref", "--format=%(refname)", "refs/vibe").split("\n").filter(Boolean),
    /** The API requests so far that could change something, but for those that make a token. */
    writes: () =>
      github.requests
        .filter(({ kind, method, path }) => kind !== "git" && method !== "GET" && !path.startsWith("/app/"))
        .filter(({ kind, body }) => kind !== "graphql" || body.query.startsWith("mutation"))
        .map(({ method, path }) => `${method} ${path}`),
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
    /** Asks again, as the status comment tells people to. */
    relabel: (issue) => {
      repo.unlabel(issue, "vibe", "maintainer");
      return repo.label(issue, "vibe", "maintainer");
    },
    /** The conclusion of each check on a commit, by name. */
    conclusions: (commit) =>
      Object.fromEntries(repo.checkRuns(commit).map(({ name, conclusion }) => [name, conclusion])),
  };
}
