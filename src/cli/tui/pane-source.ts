import { join } from "node:path";
import type { HistorySource } from "../../history/changes.ts";
import { type FileChange, fileChangesOf, fileDiffOf } from "../../history/diffs.ts";
import type { TaskHistory } from "../../history/history.ts";
import type { Offer } from "../../moves/offer.ts";
import { logPathOf } from "../../task/events/event-reader.ts";
import { counted } from "../../task/records/evidence-text.ts";
import { ActivityFeed } from "./activity-feed.ts";
import { type Line, prose } from "./lines.ts";
import { type Loaded, Loader } from "./loader.ts";
import { printedBy } from "./own-commands.ts";
import { budgetLines } from "./panes/budget.ts";
import { diffLines, fileRows } from "./panes/changes.ts";
import { evidenceLines } from "./panes/evidence.ts";
import { historyRows } from "./panes/history.ts";
import { nameOfStep, stepLines } from "./panes/steps.ts";
import { summaryLines } from "./panes/summary.ts";
import type { PaneContent } from "./picture.ts";
import { stampOf } from "./stamps.ts";
import { detailOfTask, type TaskDetail } from "./task-detail.ts";
import type { FeedEntry, TaskFeed } from "./task-feed.ts";
import type { UiState } from "./ui-state.ts";

const maxDiffLines = 50_000;
/** How often git and `vibe history` are asked about a task that is running. */
const slowRefreshMs = 5000;

function saying(text: string): PaneContent {
  return { lines: prose(text, "", "quiet") };
}

function once<T>({ value, error }: Loaded<T>, draw: (value: T) => PaneContent): PaneContent {
  if (error !== undefined) return { lines: prose(error, "", "bad") };
  return value === undefined ? saying("Reading…") : draw(value);
}

/** What the pane shows. Only what is on the screen is read, and again only when it has changed. */
export class PaneSource {
  private readonly details: Loader<TaskDetail>;
  private readonly files: Loader<{ changes: FileChange[]; rows: string[] }>;
  /** Of the open tab or diff. */
  private readonly texts: Loader<Line[]>;
  private readonly histories: Loader<PaneContent>;
  private activity: ActivityFeed | undefined;

  constructor(
    private readonly feed: TaskFeed,
    private readonly source: () => HistorySource & { stamp: string },
    private readonly signal: AbortSignal,
    onLoad: () => void,
  ) {
    this.details = new Loader(onLoad);
    this.files = new Loader(onLoad);
    this.texts = new Loader(onLoad);
    this.histories = new Loader(onLoad);
  }

  detailOf(entry: FeedEntry): Loaded<TaskDetail> {
    if (entry.error !== undefined) return { error: entry.error };
    const { directory } = entry;
    return this.details.get(directory.path, this.stampOf(entry), () =>
      detailOfTask(directory, this.source()),
    );
  }

  paneOf(entry: FeedEntry, offer: Offer, state: UiState, now: number): PaneContent {
    return once(this.detailOf(entry), (detail) => {
      const { overview } = detail;
      switch (state.tab) {
        case "Summary":
          return { lines: summaryLines(detail, offer, now) };
        case "Activity":
          return this.activityOf(entry, detail);
        case "Plan":
          return overview.steps.length > 0 ? stepLines(overview, now) : saying("There is no plan yet.");
        case "Evidence":
          return { lines: evidenceLines(overview) };
        case "Changes":
          return this.changesOf(entry, state.file, now);
        case "Budget":
          return { lines: budgetLines(overview, now) };
        case "Runs":
          return this.runsOf(entry, now);
      }
    });
  }

  history(): PaneContent {
    const read = async (): Promise<PaneContent> => {
      const printed = await printedBy(
        this.source().project.root,
        ["history", "--all", "--json"],
        this.signal,
      );
      const histories = (JSON.parse(printed) as TaskHistory[]).reverse();
      if (histories.length === 0) return saying("No task has finished.");
      const names = new Map(this.feed.entries.map(({ directory }) => [directory.id, directory.name]));
      const [head, ...rows] = historyRows(histories);
      return { head, lines: [], rows, picks: histories.map(({ task }) => names.get(task?.id ?? "") ?? "") };
    };
    const stamp = `${this.feed.revision} ${this.source().stamp}`;
    return once(this.histories.get("", stamp, read), (pane) => pane);
  }

  private stampOf({ directory, label, stamp }: FeedEntry): string {
    const files = stampOf(directory.path, logPathOf(directory), join(directory.path, "task.json"));
    return [label, stamp, files, this.feed.refsStamp, this.source().stamp].join();
  }

  private slowStampOf(entry: FeedEntry, now: number): string {
    return entry.row?.running ? String(Math.floor(now / slowRefreshMs)) : this.stampOf(entry);
  }

  private activityOf(entry: FeedEntry, { overview }: TaskDetail): PaneContent {
    const { directory } = entry;
    const read = async (): Promise<Line[]> => {
      if (this.activity?.task.path !== directory.path) this.activity = new ActivityFeed(directory);
      return this.activity.read(
        new Map(overview.steps.map((step) => [step.id, nameOfStep(step, overview.kind)])),
      );
    };
    return once(this.texts.get(`activity ${directory.path}`, this.stampOf(entry), read), (lines) =>
      lines.length > 0 ? { lines, focus: "end" } : saying("Nothing has happened yet."),
    );
  }

  private runsOf(entry: FeedEntry, now: number): PaneContent {
    const { projectRoot, name, path } = entry.directory;
    const read = async (): Promise<Line[]> =>
      (await printedBy(projectRoot, ["history", name], this.signal))
        .trimEnd()
        .split("\n")
        .map((line) => ({ text: line.trimStart(), lead: /^ */.exec(line)?.[0] }));
    return once(this.texts.get(`runs ${path}`, this.slowStampOf(entry, now), read), (lines) => ({ lines }));
  }

  private changesOf(entry: FeedEntry, openPath: string | undefined, now: number): PaneContent {
    const listed = this.files.get(entry.directory.path, this.slowStampOf(entry, now), async () => {
      const changes = await fileChangesOf(entry.directory, this.source());
      return { changes, rows: fileRows(changes) };
    });
    return once(listed, ({ changes, rows }) => {
      if (changes.length === 0) return saying("There is no change to show.");
      const picks = changes.map(({ path }) => path);
      const at = picks.indexOf(openPath ?? "");
      const file = changes[at];
      if (!file) return { head: counted(changes.length, "changed file"), lines: [], rows, picks };
      const diff = this.texts.get(`diff ${file.before?.id} ${file.after?.id}`, "", async () =>
        diffLines(await fileDiffOf(file, this.source().project, { count: maxDiffLines })),
      );
      return { ...once(diff, (lines) => ({ lines })), head: `${at + 1}/${picks.length}  ${rows[at]}`, picks };
    });
  }
}
