import { join } from "node:path";
import { verifyCommit } from "../../src/evidence/final-check.ts";
import { Repository } from "../../src/git/repository.ts";
import { writeFiles } from "../support/scratch.ts";
import { workbench } from "../worker/workbench.ts";

/** A base and a change to it, in which null deletes a file. `own` are the repository's commands. */
export async function changeOf(
  before,
  after,
  { own = [], pipeline = "max_revert_secs = 0", tables = "", variables = {} } = {},
) {
  const config = `[pipeline]\nvalidation_commands = ${JSON.stringify(own)}\n${pipeline}\n${tables}`;
  const { root, job, context, events, git } = workbench(
    "claude",
    { ".vibe/config.toml": config, ...before },
    variables,
  );
  const commit = () => {
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", "Change");
    return git("rev-parse", "HEAD");
  };
  const base = { branch: "main", commit: commit() };
  for (const [path, text] of Object.entries(after)) {
    if (text === null) git("rm", "--quiet", path);
    else writeFiles(job.cwd, { [path]: text });
  }
  const head = commit();
  const project = await Repository.open(job.cwd, { env: context.env });
  const steps = [];
  const check = (asked: string[] = [], more = {}) => {
    const place = { project, base, path: join(root, "check"), baselines: join(root, "baselines") };
    const verifiers = asked.map((run) => ({ run, expect: {}, asked_by: ["Subtask"], advisory: false }));
    const onStep = (step) => steps.push(step.split(":")[0]);
    return verifyCommit(head, verifiers, { ...place, onStep, ...more }, context);
  };
  return { check, events, steps, head, root };
}

/** A check in one line: its verdict, its proof, the kinds of its concerns, and each list that is not empty. */
export function outline({ verdict, proof, concerns, tests }) {
  const kinds = [...new Set(concerns.map(({ kind }) => `!${kind}`))];
  const lists = Object.entries(tests).flatMap(([list, found]) =>
    found.length > 0 ? `${list}=${found.map(({ name }) => name)}` : [],
  );
  return [verdict, proof?.result, ...kinds, ...lists].filter(Boolean).join(" ");
}
