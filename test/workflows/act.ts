import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { inject, onTestFinished } from "vitest";
import { parse } from "yaml";
import { cleanEnvironment } from "../support/agents.ts";
import { start } from "../support/process.ts";
import { withBubblewrap } from "../support/sandbox.ts";
import { writeFiles } from "../support/scratch.ts";

/** Text to append to a workflow whose last step is the Action. */
const recordOutputs = (path: string) => `
      - if: always()
        run: printenv OUTPUTS > '${path}'
        env:
          OUTPUTS: \${{ toJSON(steps.vibe.outputs) }}
`;

/** Stands for actions/upload-artifact, which would have to be downloaded. */
const uploadTo = (path: string) => `
name: Upload
description: Copies a folder
inputs: { name: { description: Unused }, path: { description: The folder } }
runs:
  using: composite
  steps:
    - shell: bash
      run: mkdir -p '${path}' && cp -Rn '\${{ inputs.path }}/.' '${path}'
`;

/** So that a permission which the workflow forgets is refused by the stand-in. */
function permissionsOf(workflow: string) {
  const [job] = Object.values(parse(workflow).jobs);
  return Object.fromEntries(
    Object.entries(job.permissions)
      .filter(([name]) => name !== "id-token")
      .map(([name, level]) => [name.replaceAll("-", "_"), level]),
  );
}

/**
 * Runs a one-job workflow through `act`, on this machine, with the stand-in as its only GitHub.
 * `outputs` are the Action's, and undefined if the job did not start. `event.run` is a run that was dispatched.
 */
export async function runWorkflow(act: string, { directory, github, repo }, workflow: string, event) {
  const machine = mkdtempSync(join(directory, "act-"));
  const [workspace, outputsPath] = [join(machine, "workspace"), join(machine, "outputs.json")];
  const env = withBubblewrap(cleanEnvironment(join(machine, "home"), { ACT_DISABLE_VERSION_CHECK: "1" }));
  const token = repo.workflowToken({ permissions: permissionsOf(workflow) });
  const uploaded = join(machine, "uploaded");
  const run = event.run ?? repo.startWorkflowRun({ event: event.name });
  writeFiles(machine, {
    "workflow.yml": workflow + recordOutputs(outputsPath),
    "upload/action.yml": uploadTo(uploaded),
    "event.json": JSON.stringify(event.payload),
  });

  // act replaces actions/checkout with a copy of the folder in which it runs.
  const header = `http.extraHeader=Authorization: Basic ${btoa(`x-access-token:${token}`)}`;
  await promisify(execFile)("git", ["-c", header, "clone", "--depth=1", repo.cloneUrl, workspace], { env });

  const variables = {
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_REPOSITORY: repo.fullName,
    GITHUB_RUN_ID: run.id,
    GITHUB_RUN_ATTEMPT: run.attempt,
    ...(workflow.includes("id-token: write") && github.oidc.jobEnvironment(repo, run)),
  };
  const argv = [
    act,
    event.name,
    `--eventpath=${join(machine, "event.json")}`,
    `--workflows=${join(machine, "workflow.yml")}`,
    `--local-repository=vibe/dispatch@v1=${inject("product")}`,
    `--local-repository=actions/upload-artifact@v7=${join(machine, "upload")}`,
    `--github-instance=${new URL(github.url).host}`,
    "--actor=maintainer",
    "--platform=ubuntu-latest=-self-hosted",
    "--action-offline-mode",
    "--no-cache-server",
    "--container-daemon-socket=-",
    // Otherwise these default to the machine's outward address.
    "--cache-server-addr=127.0.0.1",
    "--artifact-server-addr=127.0.0.1",
    `--secret=GITHUB_TOKEN=${token}`,
    "--secret=ANTHROPIC_API_KEY=not-a-real-key",
    ...Object.entries(variables).map(([name, value]) => `--env=${name}=${value}`),
  ];
  const { child, done, output } = start(argv, { cwd: workspace, env });
  onTestFinished(async () => {
    child.kill("SIGTERM");
    await done;
  });
  const { code } = await done;
  repo.endWorkflowRun(run.id, code === 0 ? "success" : "failure");
  const outputs = existsSync(outputsPath) ? JSON.parse(readFileSync(outputsPath, "utf8")) : undefined;
  return { code, log: output(), outputs, uploaded };
}
