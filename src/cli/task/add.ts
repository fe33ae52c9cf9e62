import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { UserError } from "../../errors.ts";
import { readStrictText } from "../../files/files.ts";
import { decodeUtf8 } from "../../files/utf8.ts";
import { createRedactor } from "../../process/redact.ts";
import { ensureIgnoreFile } from "../../task/ignore-file.ts";
import { TaskStore } from "../../task/store.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, UsageError } from "../terminal.ts";
import { announceTask } from "./row.ts";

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
  const content =
    descriptionFile === "-"
      ? decodeUtf8(await buffer(process.stdin), "The description on stdin")
      : readStrictText(path);
  if (content === undefined) throw new UserError(`${path} does not exist.`);
  return content.trimEnd();
}
