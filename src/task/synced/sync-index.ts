import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";
import { isUserError } from "../../errors.ts";
import { ownFile, readText } from "../../files/files.ts";

const taskShape = z.object({
  id: z.string().regex(/^\w[\w-]*$/),
  name: z.string(),
  number: z.int(),
  /** When `task.json` or `run.json` last changed. */
  updated_at: z.string(),
  has_run: z.boolean(),
  /** Such as `owner/repo#7`. */
  issue_reference: z.string().nullable(),
  pushed_at: z.string(),
  /** The lease, if its holder took it to work on the task. */
  lease: z
    .object({
      expires_at: z.string(),
      workflow_run: z.object({ id: z.number(), attempt: z.number() }).nullable(),
    })
    .nullable(),
  running: z.boolean(),
  stage: z.enum(["open", "closed", "ended", "proposed"]),
  issue: z.number().nullable(),
  pull_request: z.number().nullable(),
  change: z
    .object({ branch: z.string(), base_branch: z.string(), base: z.string(), head: z.string() })
    .nullable(),
});

const refShape = z.object({
  ref: z.string(),
  commit: z.string(),
  /** Null where the ref holds no task, or none that can be read. */
  task: taskShape.nullable(),
  problems: z.array(z.string()),
});

export const syncIndexFile = ownFile("index.json", "sync", {
  remote: z.string(),
  repository_url: z.string().nullable(),
  at: z.string(),
  refs: z.array(refShape),
});

export type SyncIndex = ReturnType<typeof syncIndexFile.parse>;
export type SyncedRef = z.infer<typeof refShape>;
export type SyncedEntry = z.infer<typeof taskShape>;
export type RefWithTask = SyncedRef & { task: SyncedEntry };

/** In git's own directory, where neither git nor the project's tools see it, and no commit can put a file. */
export function syncedFolderOf(projectRoot: string): string {
  const dotGit = join(projectRoot, ".git");
  const isLinked = statSync(dotGit, { throwIfNoEntry: false })?.isFile();
  const own = isLinked
    ? resolve(
        projectRoot,
        readText(dotGit)
          ?.replace(/^gitdir:/, "")
          .trim() ?? "",
      )
    : dotGit;
  return resolve(own, (isLinked && readText(join(own, "commondir"))?.trim()) || ".", "vibe-synced");
}

/** Each task's ref, by its id. A state ref is ahead of the task's records ref. */
export function refsByTask(refs: readonly SyncedRef[]): Map<string, RefWithTask> {
  const byId = new Map<string, RefWithTask>();
  for (const { task, ...rest } of refs) {
    const stage = task && byId.get(task.id)?.task.stage;
    if (task && stage !== "open" && stage !== "closed") byId.set(task.id, { ...rest, task });
  }
  return byId;
}

/** The result of the last sync. The file is parsed again only once a sync has replaced it. */
export class LastSync {
  readonly path: string;
  private version = "";
  private content: { index: SyncIndex; tasks: Map<string, RefWithTask> } | undefined;

  constructor(readonly folder: string) {
    this.path = join(folder, syncIndexFile.name);
  }

  read(): LastSync["content"] {
    try {
      const file = statSync(this.path, { throwIfNoEntry: false });
      const version = file ? `${file.ino} ${file.size} ${file.mtimeMs}` : "";
      if (version === this.version) return this.content;
      this.version = version;
      const index = file && syncIndexFile.parse(readText(this.path) ?? "", this.path);
      this.content = index && { index, tasks: refsByTask(index.refs) };
    } catch (error) {
      // It is only a copy, which the next sync makes anew.
      if (!isUserError(error)) throw error;
      this.content = undefined;
    }
    return this.content;
  }

  /** It stays the same from sync to sync. */
  pathOfTask(id: string): string {
    return join(this.folder, "tasks", id);
  }
}
