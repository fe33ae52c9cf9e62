import * as z from "zod";
import { gateSchema } from "../../config/phases.ts";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";

const threadSchema = z.object({
  /** Of its first comment. */
  id: z.number(),
  path: z.string(),
  /** Null for a comment on the whole file. */
  lines: z.object({ start: z.number(), end: z.number() }).nullable(),
  /** `LEFT` lines are those of the base. */
  side: z.enum(["LEFT", "RIGHT"]),
  /** The commit that the line numbers are of. */
  commit: z.string().regex(/^[0-9a-f]+$/),
  hunk: z.string(),
  /** The lines to put there, if the thread is one suggestion and no discussion. */
  suggestion: z.array(z.string()).nullable(),
  /** Changes when a person adds to the thread or edits it. */
  version: z.string(),
});
export type ReviewThread = z.infer<typeof threadSchema>;

const outcomeSchema = z.object({
  /** As the fixer says. Null if it did not say. */
  is_done: z.boolean().nullable(),
  words: z.string(),
  /** What that round changed. */
  files: z.array(z.string()),
});
export type RequestOutcome = z.infer<typeof outcomeSchema>;

const requestSchema = z.object({
  /** Also the id of its requirement. */
  id: z.string(),
  /** Null for a red check, which is no requirement. */
  author: z.string().nullable(),
  text: z.string(),
  /** The step that it sends the task back to. */
  gate: gateSchema,
  thread: threadSchema.nullable(),
  /** Null until a round has dealt with it. */
  outcome: outcomeSchema.nullable(),
  is_answered: z.boolean(),
});
export type ChangeRequest = z.infer<typeof requestSchema>;

const shape = {
  requests: z.array(requestSchema).default([]),
  /** The planner's commands that a later plan took out, and those that it put in. */
  verifier_changes: z
    .array(z.object({ removed: z.array(z.string()), added: z.array(z.string()), asked_by: z.string() }))
    .default([]),
  /** From `/vibe run`. */
  choices: z.object({ agent: z.string().optional(), model: z.string().optional() }).default({}),
};

/** What people have asked of a task since it began. It outlives every run. */
const requestsFile = ownFile("requests.json", "requests", shape);
export type RequestsRecord = z.infer<z.ZodObject<typeof shape>>;

export function readRequests(task: TaskDirectory): RequestsRecord {
  return task.read(requestsFile) ?? z.object(shape).parse({});
}

export function updateRequests(task: TaskDirectory, changes: Partial<RequestsRecord>): void {
  task.write(requestsFile, { ...readRequests(task), ...changes });
}

export function editRequests(
  task: TaskDirectory,
  changesTo: (request: ChangeRequest) => Partial<ChangeRequest> | undefined,
): void {
  const { requests } = readRequests(task);
  if (requests.length > 0)
    updateRequests(task, { requests: requests.map((request) => ({ ...request, ...changesTo(request) })) });
}
