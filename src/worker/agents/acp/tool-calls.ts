import type { ToolCallUpdate } from "@agentclientprotocol/sdk";
import { type Print, toolCallSchema } from "./messages.ts";

/**
 * Prints each call once as it starts and once as it ends. An update holds only the fields that changed,
 * and each one of a running command repeats all of its output.
 */
export function followToolCalls(print: Print): (update: ToolCallUpdate) => void {
  const open = new Map<string, { fields: object; isAnnounced: boolean }>();
  const ended = new Set<string>();
  return (update) => {
    const id = update.toolCallId;
    if (ended.has(id)) return;
    const known = open.get(id);
    const changed = Object.entries(update).filter(([, value]) => value !== undefined && value !== null);
    const fields = { ...known?.fields, ...Object.fromEntries(changed) };
    const call = toolCallSchema.parse(fields);
    // A call may be announced before the model has written its input.
    const hasBegun = call.status !== "pending" || Object.keys(call.rawInput).some((key) => key !== "cwd");
    if (hasBegun && !known?.isAnnounced) print({ type: "call", call });
    open.set(id, { fields, isAnnounced: hasBegun || known?.isAnnounced === true });
    if (call.status !== "completed" && call.status !== "failed") return;
    print({ type: "return", call });
    open.delete(id);
    ended.add(id);
  };
}
