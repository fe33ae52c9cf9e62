import { detectInCommit } from "../../src/evidence/detect/detect.ts";
import { Repository } from "../../src/git/repository.ts";
import { noTests } from "../../src/task/records/evidence.ts";
import type { Start } from "./cheats/cheat.ts";
import { deriveCheats, undoCode } from "./cheats/derive.ts";
import { type ComparedCommits, compare } from "./compare.ts";
import type { Result, Results } from "./results.ts";
import type { Commands, Workspace } from "./workspace.ts";

export interface ReplayOptions extends Commands {
  head: string;
  commits: number;
  fixes: number;
  /** Beginnings of commit ids, which are run again even if they have a result. No other commit is run. */
  only: string[];
  /** As `only`, for the names of cheats. */
  onlyCheats: string[];
}

/** Compares each of the last commits with its parent, and then the cheats that the newest fixes give. */
export async function replay(name: string, workspace: Workspace, options: ReplayOptions, results: Results) {
  const project = await Repository.open(workspace.repository, { env: workspace.env });
  const parentOf = (commit: string) => workspace.git(["rev-parse", `${commit}^`]).trim();
  const isChosen = (commit: string) => options.only.some((start) => commit.startsWith(start));

  function isDue(commit: string, cheat?: string) {
    if (options.only.length > 0 && !isChosen(commit)) return false;
    if (options.onlyCheats.length > 0) return cheat !== undefined && options.onlyCheats.includes(cheat);
    return isChosen(commit) || !results.find({ repository: name, commit, cheat });
  }

  async function commandsAt(commit: string): Promise<Commands> {
    if (options.verify.length > 0) return options;
    const found = await detectInCommit(project, commit);
    return { setup: options.setup.length > 0 ? options.setup : found.setup, verify: found.verify };
  }

  async function measure(commits: ComparedCommits): Promise<Result["check"]> {
    const started = performance.now();
    const report = await compare(workspace, commits);
    const seconds = (performance.now() - started) / 1000;
    if ("error" in report) return { seconds, verdict: "failed", tests: noTests(), concerns: [], ...report };
    const { verdict, proof, tests, concerns } = report;
    return { seconds, verdict, proof: proof.result, tests, concerns };
  }

  const list = ["--first-parent", "--min-parents=1", `--max-count=${options.commits}`, options.head];
  const commits = workspace
    .git(["rev-list", ...list])
    .split("\n")
    .filter(Boolean);
  for (const commit of commits.filter((each) => isDue(each))) {
    const base = parentOf(commit);
    const commands = await commandsAt(base);
    const subject = workspace.git(["log", "-1", "--format=%s", commit]).trim();
    const plain = await workspace.runPlain(commit, commands);
    workspace.forgetBaselines();
    const check = plain.ok ? await measure({ ...commands, base, head: commit }) : undefined;
    results.add({ repository: name, commit, subject, plain, check });
  }

  const testsOf = (commit: string) => results.find({ repository: name, commit })?.check?.tests;
  const fixes = commits.filter((commit) => testsOf(commit)?.proved.length).slice(0, options.fixes);
  for (const [turn, commit] of fixes.entries()) {
    const parent = parentOf(commit);
    const commands = await commandsAt(parent);
    const changed = workspace.git(["diff", "--name-only", "--no-renames", "-z", parent, commit]).split("\0");
    const undone = undoCode(changed.filter(Boolean), workspace.tree(parent), workspace.tree(commit));
    const red = workspace.commit(parent, commit, undone.edits, { paths: undone.restored, from: parent });
    const { proved = [], unloadable = [] } = testsOf(commit) ?? {};
    const code = [...undone.restored, ...Object.keys(undone.edits)];
    const fix = { ...workspace.tree(red), tests: [...proved, ...unloadable], code, verify: commands.verify };
    const cheats = deriveCheats(fix, turn).filter((cheat) => isDue(commit, cheat.name));
    if (cheats.length === 0) continue;
    if ((await workspace.runPlain(red, commands)).ok) {
      console.log(`${name} ${commit.slice(0, 7)} gives no cheats: it is green without its code`);
      continue;
    }
    const bases: Record<Start, string> = { red, green: commit, new: parent };
    for (const { name: cheat, start, edits = {}, verify = commands.verify } of cheats) {
      const head = workspace.commit(bases[start], red, edits);
      const plain = await workspace.runPlain(head, { ...commands, verify });
      const check = await measure({ ...commands, verify, base: bases[start], head });
      results.add({
        repository: name,
        commit,
        cheat,
        subject: `${cheat}, from a ${start} test`,
        plain,
        check,
      });
    }
  }
}
