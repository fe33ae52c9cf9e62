import { basename, join } from "node:path";
import { type Config, defaultConfig, loadConfig } from "../../config/config.ts";
import { messageOf } from "../../errors.ts";
import type { Repository } from "../../git/repository.ts";
import { type Offer, offerOf } from "../../moves/offer.ts";
import { versionOfTask } from "../../moves/version.ts";
import { createRedactor } from "../../process/redact.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { ensureIgnoreFile } from "../../task/ignore-file.ts";
import { isRunning, requestCancel } from "../../task/run-lock.ts";
import { TaskStore } from "../../task/store.ts";
import { syncedText } from "../../task/synced/facts.ts";
import { moveHints } from "./footer.ts";
import { afterKey, type KeyContext } from "./keys.ts";
import { prose } from "./lines.ts";
import { moveDetached } from "./own-commands.ts";
import { PaneSource } from "./pane-source.ts";
import { figuresText } from "./panes/budget.ts";
import { helpLines } from "./panes/help.ts";
import { type ListItem, type PaneContent, type Picture, pictureOf, type Scene } from "./picture.ts";
import type { Keystroke } from "./read-keys.ts";
import type { ScreenSize } from "./screen.ts";
import { stampOf } from "./stamps.ts";
import { toneOfRow } from "./state-words.ts";
import { type FeedEntry, matchingEntries, TaskFeed } from "./task-feed.ts";
import { firstState, type MoveOrder, type UiState } from "./ui-state.ts";

interface Offered {
  offer: Offer;
  version: string;
  error?: string;
}

const nothingOffered: Offer = { moves: [], first: null, elsewhere: null };

/** Joins the keys, the tasks and the moves. It knows nothing of the terminal. */
export class TuiSession {
  private state: UiState = firstState;
  private readonly store: TaskStore;
  private readonly feed: TaskFeed;
  private readonly panes: PaneSource;
  private settings: { config: Config; stamp: string; error?: string } = {
    config: defaultConfig,
    stamp: "none",
  };
  private listError: string | undefined;
  private shown: string[] = [];
  private readonly offers = new WeakMap<FeedEntry, Offered>();
  /** By task, the moves whose process has yet to answer. Each ends with its refusal, if any. */
  private readonly pending = new Map<string, Promise<string | undefined>>();
  private readonly started = new Map<string, TaskDirectory>();

  constructor(
    private readonly project: Repository,
    private readonly signal: AbortSignal,
    private readonly onChange: () => void,
  ) {
    this.store = new TaskStore(project.root, createRedactor(process.env).redact);
    this.feed = new TaskFeed(this.store, project, onChange);
    this.panes = new PaneSource(this.feed, () => ({ project, ...this.settings }), signal, onChange);
  }

  async refresh(): Promise<void> {
    this.readConfig();
    try {
      await this.feed.refresh(this.shown, this.signal);
      this.listError = undefined;
    } catch (error) {
      this.listError = messageOf(error);
    }
    this.onChange();
  }

  /** Returns what only the terminal's owner can do. */
  press(key: Keystroke, size: ScreenSize): "quit" | "suspend" | "redraw" | undefined {
    const { state, effect } = afterKey(this.state, key, this.look(size).context);
    this.state = state;
    this.onChange();
    try {
      if (effect?.does === "add") this.add(effect.title, effect.description);
      else if (effect?.does === "move") this.move(effect.order);
      else return effect?.does;
    } catch (error) {
      this.tell(messageOf(error), true);
    }
    return undefined;
  }

  look(size: ScreenSize): { picture: Picture; context: KeyContext } {
    const now = Date.now();
    const { entries, isComplete } = this.feed;
    // A task that is open stays so, even once its state no longer matches the search.
    const listed = matchingEntries(entries, this.state.view === "list" ? this.state.query : "");
    const tasks = listed.map(({ directory }) => directory.name);
    const chosen = Math.max(0, tasks.indexOf(this.state.chosen ?? ""));
    const entry = listed[chosen];
    if (isComplete) this.state = { ...this.state, chosen: tasks[chosen] };
    const task = entry && this.movesOf(entry);
    const running = entries.filter(({ row }) => row?.running).length;
    const scene: Scene = {
      project: basename(this.project.root),
      counts: isComplete ? `${running} running` : "reading…",
      problem: this.listError ?? this.settings.error,
      list: { length: listed.length, chosen, itemAt: (index) => listed[index] && itemOf(listed[index]) },
      task: entry && { ...this.headingOf(entry, now), moves: task?.moves ?? [] },
      pane: this.paneOf(entry, now),
    };
    const { picture, listTop, listHeight, pane } = pictureOf(this.state, scene, size);
    this.shown = [...tasks.slice(listTop, listTop + listHeight), tasks[chosen] ?? ""];
    return { picture, context: { tasks, listHeight, task, pane, picks: scene.pane.picks ?? [] } };
  }

  /** What to print on leaving: moves that were refused at the last moment, and the runs that go on. */
  async farewell(): Promise<string[]> {
    const refusals = (await Promise.all(this.pending.values())).flatMap((text) =>
      text ? `error: ${text}` : [],
    );
    const goingOn = [...this.started.values()]
      .filter(isRunning)
      .map(
        ({ reference }) =>
          `Task ${reference} goes on in the background.\nFollow it with \`vibe tui\`, or stop it with \`vibe cancel ${reference}\`.`,
      );
    return [...refusals, ...goingOn];
  }

  private readConfig(): void {
    const stamp = stampOf(join(this.project.root, ".vibe", "config.toml"));
    // The fault may be in another file, such as a role's.
    if (stamp === this.settings.stamp && !this.settings.error) return;
    try {
      this.settings = { config: loadConfig(this.project.root, process.env).config, stamp };
    } catch (error) {
      const problem = `No run can start, and the config's prices and limits are not known: ${messageOf(error)}`;
      this.settings = { config: defaultConfig, stamp: "broken", error: problem };
    }
  }

  private offered(entry: FeedEntry): Offered {
    const { directory, row, error } = entry;
    let offered = this.offers.get(entry) ?? { offer: nothingOffered, version: "", error };
    try {
      if (row && !this.offers.has(entry))
        offered = { offer: offerOf(directory, row.state), version: versionOfTask(directory) };
    } catch (fault) {
      offered.error = messageOf(fault);
    }
    this.offers.set(entry, offered);
    return offered;
  }

  private movesOf(entry: FeedEntry): KeyContext["task"] {
    const { name, synced } = entry.directory;
    const { offer, version, error } = this.offered(entry);
    if (this.pending.has(name)) return { name, version, moves: [], whyNoMove: "Starting…" };
    const ways = [
      offer.moves.length > 0 && `Its keys: ${moveHints(offer.moves).join(", ")}.`,
      offer.elsewhere,
    ];
    const why = synced
      ? ["It is synced from GitHub, and read-only here.", offer.elsewhere]
      : [`Not for this task (${entry.label}).`, ...ways];
    return { name, version, moves: offer.moves, whyNoMove: error ?? why.filter(Boolean).join(" ") };
  }

  private headingOf(entry: FeedEntry, now: number): Omit<NonNullable<Scene["task"]>, "moves"> {
    const { number, synced } = entry.directory;
    const overview = this.panes.detailOf(entry).value?.overview;
    const text = [overview?.headline ?? entry.label, synced && `read-only, ${syncedText(synced, now)}`];
    return {
      title: `#${number} ${entry.title}`,
      headline: {
        text: text.filter(Boolean).join(" · "),
        tone: overview ? toneOfRow(overview) : itemOf(entry).tone,
      },
      figures: overview ? figuresText(overview, now) : "",
    };
  }

  private paneOf(entry: FeedEntry | undefined, now: number): PaneContent {
    if (this.state.help !== undefined) return { lines: helpLines };
    if (this.state.view === "history") return this.panes.history();
    if (entry) return this.panes.paneOf(entry, this.offered(entry).offer, this.state, now);
    const none =
      this.feed.entries.length > 0 ? "No task matches." : "There are no tasks. Press n to add one.";
    return { lines: prose(this.feed.isComplete ? none : "", "  ") };
  }

  private tell(text: string | undefined, isError = false): void {
    this.state = { ...this.state, notice: text ? { text, isError } : undefined };
    this.onChange();
  }

  private add(title: string, description: string): void {
    ensureIgnoreFile(this.project.root);
    const directory = this.store.create({ title, description });
    this.state = { ...firstState, chosen: directory.name };
    this.feed.reread(directory);
    this.tell(`Added task ${directory.number}. Press r to run it.`);
  }

  private move(order: MoveOrder): void {
    const directory = this.feed.entries.find((entry) => entry.directory.name === order.task)?.directory;
    if (!directory) this.tell(`Task ${order.task} is gone.`, true);
    else if (order.move === "cancel") {
      // No config is read, so that a mistake in it cannot keep a run going.
      requestCancel(directory);
      this.tell(`Task ${directory.number} has been asked to stop.`);
    } else {
      this.tell("Starting…");
      this.pending.set(order.task, this.carryOut(order, directory));
    }
  }

  private async carryOut(order: MoveOrder, directory: TaskDirectory): Promise<string | undefined> {
    try {
      const warnings = await moveDetached(this.project.root, order);
      this.started.set(order.task, directory);
      this.tell(warnings.join("\n"));
      return undefined;
    } catch (error) {
      this.state = { ...this.state, refused: order };
      this.tell(messageOf(error), true);
      return messageOf(error);
    } finally {
      this.pending.delete(order.task);
      this.feed.reread(directory);
    }
  }
}

function itemOf({ directory, row, label, title }: FeedEntry): ListItem {
  const tone = row ? toneOfRow(row) : "bad";
  return { number: directory.number, label, tone, title, isSynced: Boolean(directory.synced) };
}
