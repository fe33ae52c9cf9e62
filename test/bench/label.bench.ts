import { join } from "node:path";
import { startAction } from "../support/action.ts";
import { answer, planOf, scriptedFleet, subtask } from "../support/fleet.ts";
import { startGitHub } from "../support/github/stand-in.ts";
import type { Row } from "./main.ts";

const subtasks = ["a", "b", "c", "d"].map((name) =>
  subtask(`Add ${name}`, `echo hello > ${name}.txt`, [`grep -q hello ${name}.txt`]),
);

/** From the start of the Action's step to its end. The stand-in's own time counts too. */
export async function rows({ product, directory }): Promise<Row[]> {
  const github = await startGitHub({ directory: join(directory, "github") });
  try {
    const fleet = scriptedFleet(join(directory, "notes"), {
      complexity_assessor: answer({ complexity: "standard" }),
      planner: planOf(subtasks, true),
    });
    const files = fleet.files("[pipeline]\nprove = false", 'sandbox = "off"');
    const repo = await github.createRepository({ files });
    const issue = repo.openIssue({ title: "Greet the user", body: "The program should say hello." });
    const started = await startAction({ product, directory, github, repo, event: repo.label(issue, "vibe") });
    const began = performance.now();
    const { code, log } = await started.done;
    const seconds = (performance.now() - began) / 1000;
    const coders = fleet.calls().filter((name) => name === "coder").length;
    if (code !== 0 || repo.pulls.length !== 1 || coders !== subtasks.length)
      throw new Error(`The task failed, after ${fleet.calls().join(", ")}:\n${log}`);
    const calls = github.requests.filter(({ kind }) => kind === "rest" || kind === "graphql");
    return [
      { name: "Label to pull request, four subtasks", unit: "s", measure: seconds, target: { under: 8 } },
      { name: "Label to pull request: API calls", unit: "calls", measure: calls.length },
    ];
  } finally {
    await github.close();
  }
}
