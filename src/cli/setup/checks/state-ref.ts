import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../../../errors.ts";
import { Repository } from "../../../git/repository.ts";
import { buildTree, stageText } from "../../../git/trees.ts";
import { type GitHub, ignoreStatus } from "../../../github/api/client.ts";
import { Remote } from "../../../github/api/remote.ts";
import { readRemoteFile } from "../../../github/api/remote-config.ts";
import type { Host } from "../../../run/host/host.ts";
import { attemptOnGitHub } from "./github-faults.ts";
import { type DoctorResult, failed, ok, warning } from "./result.ts";

const prefix = "vibe/doctor/";
const file = "state.json";
const fix = "Vibe keeps each task's state under refs/vibe/. Let the token write contents, and those refs.";

/**
 * Does with a ref of its own what a task does with its state, and deletes it again.
 * `withCommit` gets a commit that is on GitHub and on no branch.
 */
export async function rehearseStateRef(
  host: Host,
  github: GitHub,
  base: string,
  withCommit: (commit: string) => Promise<DoctorResult[]>,
): Promise<DoctorResult[]> {
  const { project } = host;
  const id = randomUUID();
  const ref = `refs/${prefix}${id}`;
  const text = JSON.stringify({ rehearsal: id });
  // With no signal, so that it still cleans up after Ctrl-C.
  const remote = new Remote(project.root, github, host.env);
  let pushed: string | undefined;

  async function push(parents: string[]): Promise<string> {
    const tree = await buildTree(project, undefined, (git) => stageText(git, file, text));
    const commit = await project.commitTree(tree, parents, "vibe: state");
    if (!(await remote.swap(ref, pushed, commit))) throw new UserError(`${ref} did not take the push.`, fix);
    pushed = commit;
    return commit;
  }

  const findings = await attemptOnGitHub("state", fix, async () => {
    const commit = await push([]);
    const byGit = await attemptOnGitHub("state", fix, async () => {
      if ((await readByGit(ref, host, github)) !== text)
        return [failed("state", `git did not read ${ref} back.`, fix)];
      // A later state replaces the first, and has the task's commits for parents.
      const tip = await remote.headOf(`refs/heads/${base}`);
      if (tip && !(await project.commitOf(tip))) await remote.fetch(`refs/heads/${base}`);
      await push(tip ? [tip] : []);
      return [ok("state", "A state ref was pushed, read back by git, and replaced.")];
    });
    const byApi = await attemptOnGitHub("state", fix, () => readByApi(`${prefix}${id}`, text, github));
    return [...byGit, ...byApi, ...(await withCommit(pushed ?? commit))];
  });
  if (pushed && !(await remote.deleteRef(ref, pushed).catch(() => false)))
    findings.push(warning("state", `${ref} could not be deleted.`, `Run: git push origin :${ref}`));
  return findings;
}

/** In an empty repository, as on the next machine. */
async function readByGit(ref: string, { project, env }: Host, github: GitHub): Promise<string | undefined> {
  const directory = await mkdtemp(join(tmpdir(), "vibe-doctor-"));
  try {
    await project.git(["init", "--quiet", "--template=", "--object-format=sha1", directory]);
    await new Remote(directory, github, env).fetch(`+${ref}:${ref}`);
    return await (await Repository.open(directory, { env })).ask(["cat-file", "blob", `${ref}:${file}`]);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

/** GitHub describes these routes only for branches and tags. */
async function readByApi(ref: string, text: string, github: GitHub): Promise<DoctorResult[]> {
  const { api, at } = github;
  // The API can lag behind a push.
  for (const waitMs of [0, 500, 2000]) {
    await sleep(waitMs);
    const commit = (await ignoreStatus([404], api.git.getRef({ ...at, ref })))?.data.object.sha;
    const listed = await ignoreStatus([404], api.git.listMatchingRefs({ ...at, ref: prefix }));
    const isListed = listed?.data.some((each) => each.ref === `refs/${ref}`);
    if (commit && isListed && (await readRemoteFile(github, file, commit)) === text)
      return [ok("state", "The API reads it too, as the App and the sweep do.")];
  }
  return [
    failed(
      "state",
      `The API does not show refs/${ref}, which git pushed. The App and the sweep would not see a task's state.`,
      "Try again. If it stays so, use the Action without the App, and report it.",
    ),
  ];
}
