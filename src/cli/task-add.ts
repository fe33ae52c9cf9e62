import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { UserError } from "../errors.ts";
import { createRedactor } from "../process/redact.ts";
import { readText } from "../store/files.ts";
import { ensureIgnoreFile } from "../store/ignore-file.ts";
import { TaskStore } from "../store/task-store.ts";
import { projectRootOf } from "./project-root.ts";
import { announceTask } from "./task-row.ts";
import { type GlobalOptions, UsageError } from "./terminal.ts";

interface AddOptions extends GlobalOptions {
  description?: string;
  descriptionFile?: string;
  label?: string[];
}

export async function taskAdd(options: AddOptions, title: string): Promise<number> {
  if (!title.trim()) throw new UsageError("The title is empty.", "Say in one line what is to be done.");
  const root = projectRootOf(options);
  const description = await descriptionOf(options);
  ensureIgnoreFile(root);
  const store = new TaskStore(root, createRedactor(process.env).redact);
  announceTask(store.create({ title: title.trim(), description, labels: options.label }), options);
  return 0;
}

async function descriptionOf({ description = "", descriptionFile, project }: AddOptions): Promise<string> {
  if (descriptionFile === undefined) return description;
  const path = resolve(project ?? ".", descriptionFile);
  const content = descriptionFile === "-" ? await text(process.stdin) : readText(path);
  if (content === undefined) throw new UserError(`${path} does not exist.`);
  return content.trimEnd();
}
