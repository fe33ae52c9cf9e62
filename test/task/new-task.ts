import { TaskStore } from "../../src/task/store.ts";
import { scratchDirectory } from "../support/scratch.ts";

/** Its quote is escaped in JSON, where a search for the secret would miss it. */
export const secret = 'hunter"2-secret';

export function newTask(description = "") {
  const store = new TaskStore(scratchDirectory(), (text) => text.replaceAll(secret, "[redacted]"));
  return store.create({ title: "Add login", description });
}
