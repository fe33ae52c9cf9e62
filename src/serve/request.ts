import type { HttpBindings } from "@hono/node-server";
import type { Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import * as z from "zod";
import { messageOf, UserError } from "../errors.ts";
import { assertChangeable, findTask } from "../history/all-tasks.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { Move } from "../task/state/state.ts";
import type { TaskStore } from "../task/store.ts";

export type Router = Hono<{ Bindings: HttpBindings }>;
export type ApiCall = Context<{ Bindings: HttpBindings }>;
type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 503;

const maxBodyBytes = 1024 * 1024;

export function refusal(status: RefusalStatus, message: string): HTTPException {
  return new HTTPException(status, { message });
}

/** Runs `operation`, and answers with `status` if it fails in a way that the user can put right. */
export async function refusing<T>(status: RefusalStatus, operation: () => T | Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (error) {
    throw error instanceof UserError ? refusal(status, error.message) : error;
  }
}

export function taskOf(call: ApiCall, store: TaskStore): Promise<TaskDirectory> {
  return refusing(404, () => findTask(store, call.req.param("ref") ?? ""));
}

export async function taskToChange(call: ApiCall, store: TaskStore, move: Move): Promise<TaskDirectory> {
  const task = await taskOf(call, store);
  await refusing(409, () => assertChangeable(task, move));
  return task;
}

/** A query flag: `?all` alone is true. */
export const flag = z.stringbool({ truthy: ["", "true", "1"], falsy: ["false", "0"] }).default(false);
export const wholeNumber = z.string().regex(/^\d+$/, "expected a whole number").transform(Number);

export function parsed<T>(value: unknown, schema: z.ZodType<T>): T {
  const result = schema.safeParse(value);
  if (!result.success)
    throw refusal(
      400,
      result.error.issues.map(({ path, message }) => [...path, message].join(": ")).join("\n"),
    );
  return result.data;
}

/** No body reads as `{}`. */
export async function bodyOf<T>(call: ApiCall, schema: z.ZodType<T>): Promise<T> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The excess is read and dropped, since a client that is cut off while sending sees no answer.
  for await (const chunk of call.env.incoming as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= maxBodyBytes) chunks.push(chunk);
  }
  if (size > maxBodyBytes) throw refusal(413, "The body is larger than 1 MiB.");
  let json: unknown;
  try {
    json = JSON.parse(Buffer.concat(chunks).toString() || "{}");
  } catch (error) {
    throw refusal(400, `The body is not valid JSON: ${messageOf(error)}`);
  }
  return parsed(json, schema);
}
