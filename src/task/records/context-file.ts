import { hash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { ownFile, writeAtomically } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";

/** In the task's directory. The state ref keeps it, and no branch does. */
export const contextFolder = "context";

/** What one trusted text points to. */
const sourceSchema = z.object({
  /** Where the text is. A review has neither. */
  issue: z.number().optional(),
  comment: z.number().optional(),
  /** When a writer wrote it. Null for text that a writer only let in. */
  vouched_at: z.string().nullable(),
  attachments: z.array(z.string()),
  issues: z.array(z.number()),
  comments: z.array(z.number()),
  /** Other repositories' issues. */
  foreign: z.array(z.string()),
});

const leftOutSchema = z.object({
  kind: z.enum(["comment", "issue", "attachment"]),
  /** How a text points to it. */
  reference: z.string(),
  reason: z.string(),
  /** `name`: a writer names it in a command. `paste`: only its words can be given. */
  remedy: z.enum(["name", "paste"]),
});

const storedSchema = z.object({ url: z.string(), name: z.string().regex(/^\w[\w.-]*$/), sha256: z.string() });

export type ContextSource = z.infer<typeof sourceSchema>;
export type LeftOut = z.infer<typeof leftOutSchema>;
export type StoredAttachment = z.infer<typeof storedSchema>;

const shape = {
  /** Of writers' commands, the newest first. */
  asked: z.array(sourceSchema).default([]),
  /** Of the issue and its comments. */
  told: z.array(sourceSchema).default([]),
  /** The issue's comments that are in the description. */
  comments: z.array(z.number()).default([]),
  /** The end of the description, which holds what was linked. */
  linked: z.string().default(""),
  linked_comments: z.array(z.number()).default([]),
  files: z.array(storedSchema).default([]),
  left_out: z.array(leftOutSchema).default([]),
  unread_comments: z.array(leftOutSchema).default([]),
};

export type ContextRecord = z.infer<z.ZodObject<typeof shape>>;
export const emptyContext: ContextRecord = z.object(shape).parse({});
export const contextFile = ownFile(`${contextFolder}/context.json`, "context", shape);

export function leftOutOf(task: TaskDirectory): LeftOut[] {
  const { left_out, unread_comments } = task.read(contextFile) ?? emptyContext;
  const isExplained = ({ reference }: LeftOut): boolean =>
    left_out.some((one) => one.reference === reference);
  return [...left_out, ...unread_comments.filter((one) => !isExplained(one))];
}

export interface Attachment {
  url: string;
  name: string;
  bytes: Buffer;
}

/** Task directories arrive through git, where a link could point at any file of this host. */
export function readAttachments(task: TaskDirectory): Attachment[] {
  return (task.read(contextFile)?.files ?? []).flatMap(({ url, name, sha256 }) => {
    const path = join(realpathSync(task.path), contextFolder, "files", name);
    if (!existsSync(path) || realpathSync(path) !== path || !statSync(path).isFile()) return [];
    const bytes = readFileSync(path);
    return hash("sha256", bytes) === sha256 ? { url, name, bytes } : [];
  });
}

export function writeContext(task: TaskDirectory, record: ContextRecord): void {
  if (!task.read(contextFile) && JSON.stringify(record) === JSON.stringify(emptyContext)) return;
  task.writeText(`${contextFolder}/.gitignore`, "*\n");
  // The repository's own attributes would change the line ends in an image, or send it to LFS.
  task.writeText(`${contextFolder}/.gitattributes`, "* -text -filter -ident -working-tree-encoding\n");
  task.write(contextFile, record);
}

/** Makes these the task's attachments. */
export function writeAttachments(
  task: TaskDirectory,
  record: ContextRecord,
  all: readonly Attachment[],
): void {
  const earlier = task.read(contextFile)?.files ?? [];
  const files = all.map(({ url, name, bytes }) => ({ url, name, sha256: hash("sha256", bytes) }));
  writeContext(task, { ...record, files });
  task.remove(...earlier.map(({ name }) => `${contextFolder}/files/${name}`));
  for (const { name, bytes } of all) writeAtomically(join(task.path, contextFolder, "files", name), bytes);
}
