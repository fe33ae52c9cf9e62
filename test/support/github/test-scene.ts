import { Octokit } from "@octokit/rest";
import { onTestFinished } from "vitest";
import { scratchDirectory } from "../scratch.ts";
import { startGitHub } from "./stand-in.ts";

export const at = { owner: "acme", repo: "widgets" };

const quiet = { debug() {}, info() {}, warn() {}, error() {} };

/** For the stand-in's own tests: one repository, and a client that is the App. */
export async function scene(options = {}) {
  const github = await startGitHub({ directory: scratchDirectory(), ...options });
  onTestFinished(() => github.close());
  const repo = await github.createRepository({
    owner: at.owner,
    name: at.repo,
    defaultBranch: "trunk",
    files: { "a.txt": "one\n", "b.txt": "two\n" },
    collaborators: { maintainer: "admin", triager: "triage" },
  });
  const client = (auth?: string) => new Octokit({ auth, baseUrl: github.apiUrl, log: quiet });
  return { github, repo, client, api: client(repo.installationToken()) };
}

export const refusal = (request) =>
  request.then(
    () => "accepted",
    (error) => `${error.status} ${error.message}`,
  );
