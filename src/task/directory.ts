import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";
import { UserError } from "../errors.ts";
import {
  appendText,
  explainingFaults,
  type OwnFile,
  readJson,
  readText,
  writeAtomically,
  writeJson,
} from "../files/files.ts";
import { mapStrings } from "../text/map-strings.ts";
import { blockText } from "../text/markdown.ts";
import { renderPlan, renderQaReport, renderSpec, renderTask } from "./documents/markdown.ts";
import {
  type Plan,
  planSchema,
  type QaReport,
  qaReportSchema,
  type RunRecord,
  runRecordSchema,
  type Spec,
  specSchema,
  subtasksOf,
  type Task,
  taskSchema,
} from "./documents/schemas.ts";
import type { SyncedFacts } from "./synced/facts.ts";

export type Clean = (text: string) => string;

export interface TaskEntry {
  id: string;
  number: number;
  /** The directory's name, such as `003-add-login`. */
  name: string;
}

export function numberIn(name: string): number | undefined {
  const digits = /^(\d{1,15})-[^/]+$/.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

const idKeys = ["id", "task_id", "run_id", "depends_on", "requirement", "schema"];

/** The files of one task. Nothing is cached, so a hand edit counts from the next read. */
export class TaskDirectory {
  readonly number: number;
  readonly name: string;
  readonly path: string;
  readonly projectRoot: string;
  /** The host's redaction. */
  readonly clean: Clean;
  /** For a command that is read back and run. It changes only one that holds the value of a secret. */
  readonly cleanCommand: Clean;
  /** For a task that has no branch yet. */
  readonly branchPrefix: string;
  private readonly entry: TaskEntry;

  constructor(
    projectRoot: string,
    entry: TaskEntry & { path?: string },
    clean: Clean,
    cleanCommand: Clean,
    branchPrefix: string,
  ) {
    this.branchPrefix = branchPrefix;
    this.entry = entry;
    this.number = entry.number;
    this.name = entry.name;
    this.path = entry.path ?? `${projectRoot}/.vibe/tasks/${entry.name}`;
    this.projectRoot = projectRoot;
    this.clean = clean;
    this.cleanCommand = cleanCommand;
  }

  get id(): string {
    return this.entry.id;
  }

  /** Only for a task that `vibe sync` has fetched, which is read-only. */
  get synced(): SyncedFacts | undefined {
    return undefined;
  }

  /** What to call it in a command: its number, unless another task has that too. */
  get reference(): string {
    const isShared = readdirSync(dirname(this.path)).some(
      (name) => name !== this.name && numberIn(name) === this.number,
    );
    return isShared ? this.name : String(this.number);
  }

  readTask(): Task {
    const path = `${this.path}/task.json`;
    const task = readJson(path, taskSchema);
    if (!task) throw new UserError(`${path} is missing.`, "Restore it from git, or add the task again.");
    return task;
  }

  updateTask(changes: Partial<Task>): Task {
    const task = taskSchema.parse({ ...this.readTask(), ...changes, updated_at: new Date().toISOString() });
    writeTaskFiles(this.path, task, this.clean);
    return task;
  }

  readSpec(): Spec | undefined {
    return readJson(this.pathOf("spec.json"), specSchema);
  }

  writeSpec(spec: Spec): void {
    this.writeRendered("spec", specSchema.parse(spec), renderSpec);
  }

  readPlan(): Plan | undefined {
    return readJson(this.pathOf("plan.json"), planSchema);
  }

  writePlan(plan: Plan): void {
    const stored = mapStrings(planSchema.parse(plan), this.clean, [...idKeys, "verification"]);
    for (const subtask of subtasksOf(stored))
      subtask.verification = subtask.verification.map(this.cleanCommand);
    writeAtomically(this.pathOf("plan.md"), renderPlan(this.cleaned(stored)));
    writeJson(this.pathOf("plan.json"), stored);
  }

  /** In order of round. */
  readQaReports(): QaReport[] {
    return this.filesMatching(/^qa_report_\d+\.json$/)
      .flatMap((name) => readJson(this.pathOf(name), qaReportSchema) ?? [])
      .sort((a, b) => a.round - b.round);
  }

  writeQaReport(report: QaReport): void {
    this.writeRendered(`qa_report_${report.round}`, qaReportSchema.parse(report), renderQaReport);
  }

  /** Puts away the reports of the earlier run `runId`, so that a new run never acts on them. */
  archiveQaReports(runId: string): void {
    const archive = this.pathOf(join("reports", runId.slice(0, 8)));
    for (const name of this.filesMatching(/^qa_report_\d+\.(json|md)$/)) {
      explainingFaults("write", archive, () => {
        mkdirSync(archive, { recursive: true });
        renameSync(this.pathOf(name), join(archive, name));
      });
    }
  }

  readRun(): RunRecord | undefined {
    return readJson(this.pathOf("run.json"), runRecordSchema);
  }

  writeRun(run: RunRecord): void {
    writeJson(this.pathOf("run.json"), this.cleaned(runRecordSchema.parse(run)));
  }

  read<T>(file: OwnFile<T>): T | undefined {
    const text = this.readText(file.name);
    return text === undefined ? undefined : file.parse(text, this.pathOf(file.name));
  }

  write<T>(file: OwnFile<T>, value: NoInfer<T>): void {
    writeJson(this.pathOf(file.name), this.cleaned(file.toJson(value)));
  }

  readText(relative: string): string | undefined {
    return readText(this.pathOf(relative));
  }

  writeText(relative: string, text: string): void {
    writeAtomically(this.pathOf(relative), this.clean(text));
  }

  remove(...relative: string[]): void {
    for (const name of relative) rmSync(this.pathOf(name), { force: true });
  }

  /** `note` is plain text, which is escaped here. */
  appendProgress(note: string): void {
    const path = this.pathOf("progress.md");
    if (!existsSync(path)) writeAtomically(path, "# Progress notes\n\n");
    const time = new Date().toISOString().slice(0, 19).replace("T", " ");
    appendText(path, `### ${time} UTC\n\n${blockText(this.clean(note))}\n\n`);
  }

  private writeRendered<T>(stem: string, document: T, render: (document: T) => string): void {
    const cleaned = this.cleaned(document);
    // The JSON goes last: a resume takes it as proof that the whole step was done.
    writeAtomically(this.pathOf(`${stem}.md`), render(cleaned));
    writeJson(this.pathOf(`${stem}.json`), cleaned);
  }

  private cleaned<T>(document: T): T {
    return mapStrings(document, this.clean, idKeys);
  }

  private filesMatching(pattern: RegExp): string[] {
    const names = explainingFaults("read", this.path, () => readdirSync(this.path));
    return names.filter((name) => pattern.test(name));
  }

  private pathOf(relative: string): string {
    const path = join(this.path, relative);
    if (!path.startsWith(this.path + sep)) throw new Error(`${relative} is outside ${this.path}`);
    return path;
  }
}

/** `task.json` is not cleaned: it is the request in its author's words, which the agents work from. */
export function writeTaskFiles(directory: string, task: Task, clean: Clean): void {
  writeAtomically(join(directory, "task.md"), renderTask(mapStrings(task, clean, idKeys)));
  writeJson(join(directory, "task.json"), task);
}

/** Relative to the project, as git names it. */
export function folderOf(taskName: string): string {
  return posix.join(".vibe", "tasks", taskName);
}
