import { type GitHub, workflowBot } from "../api/client.ts";
import { putComment } from "../publish/comment.ts";
import type { WorkRequest } from "./request.ts";

/** What each of a check's buttons asks for, and its label. */
export const buttons = {
  approve: { kind: "approve", label: "Approve" },
  resume: { kind: "run", label: "Resume" },
  cancel: { kind: "cancel", label: "Cancel" },
  rerun: { kind: "verify", label: "Re-run" },
} as const;

export interface Click {
  /** The webhook's delivery, which a redelivery repeats. */
  id: string;
  button: keyof typeof buttons;
  actor: string;
  head: string;
}

const record = /^<!-- vibe:click [\w-]+ (approve|resume|cancel|rerun) ([\w[\]-]+) ([0-9a-f]+) -->/;

/** GitHub keeps no record of a click, so the App leaves one where any host's intake will read it. */
export async function recordClick(
  github: GitHub,
  pullRequest: number,
  { id, button, actor, head }: Click,
): Promise<void> {
  const key = `click ${id} ${button} ${actor} ${head}`;
  const body = `\`${actor}\` clicked **${buttons[button].label}** on ${head}.`;
  await putComment(github, { issue: pullRequest, key, body, knownId: null });
}

/** Only the App's own comments count. Any workflow can write as the workflow bot. */
export function clickIn(
  github: GitHub,
  author: string,
  body: string,
): Pick<WorkRequest, "kind" | "actor" | "head"> | undefined {
  if (author !== github.login || author === workflowBot || !author.endsWith("[bot]")) return undefined;
  const [, button, actor = "", head] = record.exec(body) ?? [];
  return button ? { kind: buttons[button as Click["button"]].kind, actor, head } : undefined;
}
