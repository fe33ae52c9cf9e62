import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { UserError } from "../errors.ts";
import { explainingFaults, parseJson, readJson, readText, writeJson } from "../files/files.ts";
import { openObject } from "../files/open-object.ts";
import { numberIn, type TaskEntry } from "./directory.ts";
import { taskSchema } from "./documents/schemas.ts";

const indexSchema = openObject({
  /** Despite its name, the last number issued. */
  next_number: z.int().nonnegative(),
  tasks: z.record(z.string(), openObject({ dir: z.string(), number: z.int().nonnegative() })),
});

const deleteIt = "Delete it, and Vibe lists the tasks from their directories again.";

const identitySchema = z.object({ id: taskSchema.shape.id });

/**
 * `index.json` together with what is on disk. Task directories come and go with git, which never
 * updates the index, so the disk says which tasks exist and the index remembers the numbers used.
 */
export class TaskIndex {
  /** The tasks that are on disk, by number. */
  readonly entries: TaskEntry[];
  private readonly strays: TaskEntry[];
  private readonly root: string;
  private readonly path: string;
  private readonly content: z.output<typeof indexSchema>;

  constructor(root: string) {
    this.root = root;
    this.path = join(root, "index.json");
    const text = readText(this.path) ?? '{"next_number": 0, "tasks": {}}';
    this.content = parseJson(text, indexSchema, `corrupt task index ${this.path}`, deleteIt);

    const indexed = new Map<string, TaskEntry>();
    for (const [id, { dir, number }] of Object.entries(this.content.tasks)) {
      indexed.set(dir, { id, number, name: dir });
      this.reserve(number);
    }
    const names = existsSync(root) ? explainingFaults("read", root, () => readdirSync(root)) : [];
    this.entries = names
      .filter((name) => indexed.has(name) || numberIn(name) !== undefined)
      .filter((name) => existsSync(`${root}/${name}/task.json`))
      .sort()
      .map((name) => this.entryAt(name, indexed.get(name)))
      .sort((a, b) => a.number - b.number);
    this.strays = this.entries.filter(({ name }) => !indexed.has(name));
  }

  /** Records every task that came by git. */
  adoptStrays(): void {
    for (const entry of this.strays) if (entry.id !== entry.name) this.add(entry);
  }

  get nextNumber(): number {
    return this.content.next_number + 1;
  }

  /** A name stays taken while its directory is away, as it is on another branch. */
  isTaken(name: string): boolean {
    return (
      existsSync(join(this.root, name)) || Object.values(this.content.tasks).some(({ dir }) => dir === name)
    );
  }

  add({ id, number, name }: TaskEntry): void {
    this.content.tasks[id] = { ...this.content.tasks[id], dir: name, number };
    this.reserve(number);
  }

  /** Records the task that the directory holds now, in place of any that it held before. */
  adopt(name: string): TaskEntry {
    const entry = this.entryOf(name);
    if (this.content.tasks[entry.id]?.dir !== name) this.forget(name);
    this.add(entry);
    return entry;
  }

  forget(name: string): void {
    for (const [id, { dir }] of Object.entries(this.content.tasks)) {
      if (dir === name) delete this.content.tasks[id];
    }
  }

  save(): void {
    writeJson(this.path, this.content);
  }

  private entryOf(name: string): TaskEntry {
    const number = numberIn(name);
    const task =
      number === undefined ? undefined : readJson(join(this.root, name, "task.json"), identitySchema);
    if (number === undefined || !task) {
      throw new UserError(
        `${join(this.root, name)} is not a task directory.`,
        "A task directory has a name such as 003-add-login, and holds a task.json.",
      );
    }
    return { id: task.id, number, name };
  }

  /** Git may have put another task under a known name, so the id is `task.json`'s. It is read when asked for. */
  private entryAt(name: string, indexed: TaskEntry | undefined): TaskEntry {
    const number = indexed?.number ?? numberIn(name) ?? 0;
    const readId = (): string => this.idIfReadable(name) ?? indexed?.id ?? name;
    let id: string | undefined;
    this.reserve(number);
    return {
      number,
      name,
      get id(): string {
        id ??= readId();
        return id;
      },
    };
  }

  /** One damaged task must not hide the others. */
  private idIfReadable(name: string): string | undefined {
    try {
      return this.entryOf(name).id;
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }

  private reserve(number: number): void {
    this.content.next_number = Math.max(this.content.next_number, number);
  }
}
