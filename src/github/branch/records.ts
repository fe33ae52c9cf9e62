import { basename } from "node:path";
import type { Config } from "../../config/config.ts";
import { ignoreNoticeFor } from "../../evidence/detect/unignored-tasks.ts";
import { fields, type Repository } from "../../git/repository.ts";
import { buildTree, stageFolder, stageText } from "../../git/trees.ts";
import { folderOf, type TaskDirectory } from "../../task/directory.ts";
import { milestoneLines, milestoneLog, readableLogOf } from "../../task/events/milestone-log.ts";
import { hostOnlyFiles } from "../../task/ignore-file.ts";
import { noteLines, taskKinds } from "../../task/memory/memory.ts";
import { branchFile } from "../../task/records/branch-file.ts";
import { kindNameOf, planCopy } from "../../task/records/status-file.ts";
import { lastQaOf, summaryFile } from "../../task/records/summary-file.ts";
import { unmergedFile } from "../../task/records/unmerged-file.ts";

const attributes = `# GitHub collapses these files in a diff, but for those that are written for people.
* linguist-generated=true
/spec.md linguist-generated=false
/plan.md linguist-generated=false
/qa_report_*.md linguist-generated=false
`;

/** The tree of `tip`, with the task's records. It touches nothing else under `.vibe/`. */
export function treeWithRecords(
  project: Repository,
  task: TaskDirectory,
  tip: string | undefined,
  records: Config["github"]["records"],
): Promise<string> {
  const folder = folderOf(task.name);
  const without = records === "none" ? ["*"] : [...hostOnlyFiles, branchFile.name, unmergedFile.name];
  return buildTree(project, tip, async (git) => {
    if (!(await stageFolder(git, { folder, without, honourIgnoreFiles: true }))) return;
    if (records === "documents") {
      const paths = fields(await git(["ls-files", "-z", "--", folder]));
      const present = new Set(paths.map((path) => path.slice(folder.length + 1)));
      const kept = documentsOf(task).map((name) => `${folder}/${name}`);
      const others = paths.filter((path) => !kept.includes(path));
      await git(["update-index", "--force-remove", "-z", "--stdin"], others.join("\0"));
      for (const [name, text] of digestsOf(task, present)) await stageText(git, `${folder}/${name}`, text);
    }
    // Added to the commit but not to disk, so that finding it on a branch shows that the task was merged.
    await stageText(git, `${folder}/.gitattributes`, attributes);
  });
}

/** Five at most, which the two digests and `.gitattributes` make eight. */
function documentsOf(task: TaskDirectory): string[] {
  if (kindNameOf(task) === "plan") return ["task.json", planCopy, ...evidenceOf(task)];
  const gate = task.readRun()?.pending_approval;
  // At these gates people edit the JSON on the branch, and any evidence is of an earlier plan.
  const rest = gate === "spec" || gate === "plan" ? ["spec.json", "plan.json"] : evidenceOf(task);
  return ["task.json", "spec.md", "plan.md", ...rest];
}

function evidenceOf(task: TaskDirectory): string[] {
  const qa = lastQaOf(task);
  return ["verify.md", ...(qa ? [`qa_report_${qa.round}.md`] : [])];
}

/** What history and recall need in a clone. Nothing is drawn from a file that the repository ignores. */
function digestsOf(task: TaskDirectory, present: ReadonlySet<string>): [name: string, text: string][] {
  const mayUse = (name: string): boolean => present.has(name) || present.has(summaryFile.name);
  const qa = lastQaOf(task);
  const lessons = taskKinds
    .filter((kind) => mayUse(`memory/${kind}s.md`))
    .map((kind) => [kind, noteLines(task, kind)] as const)
    .filter(([, lines]) => lines.length > 0);
  const summary = summaryFile.toJson({
    records: recordsRefOf(task),
    qa: mayUse(`qa_report_${qa?.round}.json`) ? qa : null,
    lessons: Object.fromEntries(lessons),
  });
  const digests: [string, string][] = [[summaryFile.name, `${JSON.stringify(summary, null, 2)}\n`]];
  if (present.has(basename(readableLogOf(task)))) digests.push([milestoneLog, milestoneLines(task)]);
  return digests;
}

/** Keeps the whole task directory where the branch gets only a part. It outlives the task. */
export function recordsRefOf(task: Pick<TaskDirectory, "id">): string {
  return `refs/vibe/records/${task.id}`;
}

/** What to add where, so that the repository's formatters and linters pass over the records on this commit. */
export async function ignoreNoticeOf(
  commit: string,
  { project, config }: { project: Repository; config: Config },
): Promise<string | undefined> {
  return config.github.records === "none" ? undefined : ignoreNoticeFor(project, commit);
}
