// The board's page imports this file, so it imports nothing.

/** What the last `vibe sync` saw of a task, beside its files. */
export interface SyncedFacts {
  remote: string;
  /** The ref there. */
  ref: string;
  /** When the sync looked. */
  at: string;
  /** When the ref was written. The task's progress and cost are as of then. */
  pushed_at: string;
  /** A host had its lease at the sync, and was working. */
  running: boolean;
  lease_expires_at: string | null;
  /**
   * `closed`: its pull request is closed, and may be reopened. `ended`: only its records are left.
   * `proposed`: it ran in someone's terminal, and `vibe pr` pushed its records.
   */
  stage: "open" | "closed" | "ended" | "proposed";
  issue: number | null;
  pull_request: number | null;
  /** The repository's page, if the remote names one. */
  repository_url: string | null;
  /** The task's change is `base...head`. Both commits are in this repository. */
  change: { branch: string; base_branch: string; base: string; head: string } | null;
}

const units = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
] as const;

function ageOf(time: string, now: number): string {
  const ms = now - Date.parse(time);
  const unit = units.find(([, length]) => ms >= length);
  return unit ? `${Math.floor(ms / unit[1])} ${unit[0]} ago` : "just now";
}

/** It was running, and its lease has run out since, unless it was renewed. Only another sync can tell. */
export function mayHaveEnded({ running, lease_expires_at }: SyncedFacts, now: number = Date.now()): boolean {
  return running && lease_expires_at !== null && Date.parse(lease_expires_at) <= now;
}

/** What every view puts beside a synced task's state, such as "synced 3 min ago". */
export function syncedText(synced: SyncedFacts, now: number = Date.now()): string {
  const { stage, at } = synced;
  const text = `synced ${ageOf(at, now)}`;
  if (mayHaveEnded(synced, now)) return `${text}, may have ended since`;
  return stage === "closed" || stage === "ended" ? `${stage} on GitHub, ${text}` : text;
}

/** The page on which its `/vibe` comments go. */
export function pageOf({ repository_url, issue, pull_request }: SyncedFacts): string | undefined {
  const path = pull_request ? `pull/${pull_request}` : issue && `issues/${issue}`;
  return repository_url && path ? `${repository_url}/${path}` : undefined;
}
