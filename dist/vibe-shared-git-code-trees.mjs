import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  branchesOf,
  mergedTasks,
  statusAfterMerge
} from "./vibe-shared-history-landings.mjs";
import {
  stepsOf,
  verificationOf
} from "./vibe-shared-github-pages-verdict.mjs";
import {
  stateOf,
  verifyFile
} from "./vibe-shared-files-lock.mjs";
import {
  kindNameOf
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  fields
} from "./vibe-shared-git-repository.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/history/figures.ts
var oldTexts = {
  earlier_run: "old: of an earlier run",
  other_code: "old: the code has changed since"
};
function caveatOn({
  old,
  missing_steps
}) {
  if (old) return oldTexts[old];
  if (missing_steps === 0) return void 0;
  return `partial: it ran without ${missing_steps} ${missing_steps === 1 ? "step" : "steps"}`;
}
var doubtTexts = {
  not_checked: "not checked",
  failed_step: "with a failed step",
  concerns_accepted: "concerns accepted",
  not_verified: "not verified",
  warnings: "with warnings"
};

// src/git/code-trees.ts
import { createHash } from "node:crypto";
async function codeTreesOf(project, commits) {
  const found = /* @__PURE__ */ new Map();
  if (commits.length === 0) return found;
  const input = commits.map((commit) => `${commit}^{tree}
${commit}:.vibe
`).join("");
  const trees = treesIn((await project.run(["cat-file", "--batch"], { input })).stdout);
  const idOf = (entries) => {
    const body = Buffer.concat(entries.flatMap(({ label, id }) => [Buffer.from(`${label}\0`, "latin1"), id]));
    return createHash(project.objectFormat).update(`tree ${body.length}\0`).update(body).digest();
  };
  for (const commit of commits) {
    const [root, vibe] = [trees.next().value, trees.next().value];
    if (!root) continue;
    const settings = vibe?.filter(({ label }) => !/^\d+ tasks$/.test(label)) ?? [];
    const entries = root.flatMap((entry) => {
      if (entry.label !== "40000 .vibe") return entry;
      return settings.length > 0 ? { ...entry, id: idOf(settings) } : [];
    });
    found.set(commit, idOf(entries).toString("hex"));
  }
  return found;
}
function* treesIn(output) {
  for (let at = 0, end = output.indexOf("\n"); end >= 0; end = output.indexOf("\n", at)) {
    const [, id, type, size] = /^([0-9a-f]+) (\w+) (\d+)$/.exec(output.toString("latin1", at, end)) ?? [];
    at = end + 1 + (id ? Number(size) + 1 : 0);
    yield id && type === "tree" ? entriesIn(output.subarray(end + 1, at - 1), id.length / 2) : void 0;
  }
}
function entriesIn(tree, idBytes) {
  const entries = [];
  for (let at = 0, end = tree.indexOf(0); end >= 0; end = tree.indexOf(0, at)) {
    const label = tree.toString("latin1", at, end).replace(/^0/, "");
    at = end + 1 + idBytes;
    entries.push({ label, id: tree.subarray(end + 1, at) });
  }
  return entries;
}

// src/history/unreadable.ts
function unlessUnreadable(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}

// src/history/merged-branches.ts
async function basesOf(project) {
  const settings = await project.ask(["config", "-z", "--get-regexp", "^branch\\..*\\.vibebase$"]);
  const bases = /* @__PURE__ */ new Map();
  for (const setting of fields(settings ?? "")) {
    const [, branch, base] = /^branch\.(.*)\.vibebase\n(.*)$/.exec(setting) ?? [];
    if (branch && base) bases.set(branch, base);
  }
  return bases;
}
async function mergedBranches(project, { refs, trunk, bases }, tasks) {
  const byBase = /* @__PURE__ */ new Map();
  for (const { directory, task } of tasks) {
    if (task.status !== "ready" || !task.branch || directory.synced) continue;
    const named = bases.get(task.branch);
    const base = refs.get(named ? `refs/heads/${named}` : trunk ?? "");
    if (!base) continue;
    if (!byBase.has(base)) byBase.set(base, []);
    byBase.get(base)?.push({ directory, tip: refs.get(`refs/heads/${task.branch}`) });
  }
  const merged = /* @__PURE__ */ new Set();
  for (const [base, group] of byBase) {
    const tips = await heldBy(
      project,
      base,
      group.flatMap(({ tip }) => tip ?? [])
    );
    const checked = group.flatMap(({ directory, tip }) => {
      const commit = (!tip || tips.has(tip)) && unlessUnreadable(() => checkedCommitOf(directory));
      return commit ? { name: directory.name, commit } : [];
    });
    const held = await heldBy(
      project,
      base,
      await existing(
        project,
        checked.map(({ commit }) => commit)
      )
    );
    for (const { name, commit } of checked) if (held.has(commit)) merged.add(name);
  }
  return merged;
}
function checkedCommitOf(directory) {
  const commit = kindNameOf(directory) === "check" ? void 0 : directory.read(verifyFile)?.commit;
  return commit && /^[0-9a-f]{40,64}$/.test(commit) ? commit : void 0;
}
async function existing(project, commits) {
  if (commits.length === 0) return [];
  const input = `${commits.join("\n")}
`;
  const types = (await project.ask(["cat-file", "--batch-check=%(objecttype)"], { input }))?.split("\n");
  return commits.filter((_, at) => types?.[at] === "commit");
}
async function heldBy(project, base, commits) {
  if (commits.length === 0) return /* @__PURE__ */ new Set();
  const listing = await project.ask(["rev-list", "--stdin"], { input: `${commits.join("\n")}
^${base}
` });
  const outside = new Set(listing?.split("\n") ?? commits);
  return new Set(commits.filter((commit) => !outside.has(commit)));
}

// src/history/ready-tasks.ts
async function standingsOf(project, tasks) {
  const ready = tasks.filter(({ task }) => task.status === "ready");
  if (ready.length === 0) return /* @__PURE__ */ new Map();
  const directories = tasks.map(({ directory }) => directory);
  const [branches, bases] = await Promise.all([branchesOf(project, directories), basesOf(project)]);
  const [byPull, byBranch] = await Promise.all([
    mergedTasks(project, directories, branches),
    mergedBranches(project, { ...branches, bases }, ready)
  ]);
  const standings = /* @__PURE__ */ new Map();
  const open = [];
  for (const { directory, task } of ready) {
    const { name, synced } = directory;
    if (byPull.has(name) || byBranch.has(name)) {
      standings.set(name, { merged: byPull.has(name) ? "pull request" : "branch" });
      continue;
    }
    const check = unlessUnreadable(() => directory.read(verifyFile));
    const tip = synced ? synced.change?.head : branches.refs.get(`refs/heads/${task.branch}`);
    open.push({ directory, check, moved: check && tip !== check.commit ? tip : void 0 });
  }
  const trees = await codeTreesOf(
    project,
    open.flatMap(({ moved }) => moved ?? [])
  );
  for (const { directory, check, moved } of open) {
    const tree = moved && trees.get(moved);
    const current = tree && tree !== check?.tree ? void 0 : check;
    const verdict = unlessUnreadable(() => verificationOf({ steps: stepsOf(directory), check: current }));
    standings.set(directory.name, { doubt: doubtOn(verdict, check) });
  }
  return standings;
}
function doubtOn(verdict, check) {
  if (!verdict) return "not_checked";
  if (verdict.conclusion === "success") return void 0;
  if (verdict.conclusion === "failure") return "failed_step";
  if (check?.accepted_by) return "concerns_accepted";
  return check?.status === "unverified" ? "not_verified" : "warnings";
}

// src/history/task-row.ts
function rowOf(directory, stored = directory.readTask(), { merged, doubt } = {}) {
  const task = { ...stored, status: statusAfterMerge(stored, merged !== void 0) };
  const run = directory.readRun();
  return rowFrom(directory, task, run, stateOf(directory, task, run), doubt);
}
function rowFrom(directory, task, run, state, doubt) {
  return {
    task,
    number: directory.number,
    name: directory.name,
    state,
    doubt: state.name === "ready" ? doubt : failureIn(directory, state),
    running: state.name === "running",
    synced: directory.synced,
    run: run && {
      status: run.status,
      current_phase: run.current_phase,
      pending_approval: run.pending_approval
    }
  };
}
function failureIn(directory, { name }) {
  const steps = name === "blocked" ? unlessUnreadable(() => stepsOf(directory)) : void 0;
  return steps?.some(({ status }) => status === "failed") ? "failed_step" : void 0;
}
async function rowsOf(directories, project, isWanted = () => true) {
  const entries = directories.map(
    (directory) => orUnreadable(directory, () => ({ directory, task: directory.readTask() }))
  );
  const readable = entries.filter((entry) => "task" in entry);
  const standings = readable.some(({ task }) => task.status === "ready") ? await standingsOf(typeof project === "function" ? await project() : project, readable) : void 0;
  return entries.flatMap((entry) => {
    if ("error" in entry) return entry;
    const { directory, task } = entry;
    const standing = standings?.get(directory.name);
    const status = statusAfterMerge(task, standing?.merged !== void 0);
    return isWanted({ ...task, status }) ? orUnreadable(directory, () => rowOf(directory, task, standing)) : [];
  });
}
function orUnreadable({ id, number, name }, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { id, number, name, error: error.message };
  }
}

export {
  oldTexts,
  caveatOn,
  doubtTexts,
  unlessUnreadable,
  basesOf,
  mergedBranches,
  standingsOf,
  doubtOn,
  rowOf,
  rowFrom,
  rowsOf
};
