import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { states } from "../../task/state/state.ts";
import type { BoardRow } from "./api.ts";

const tones = {
  good: ["done", "ready", "passed", "approved", "fails_without"],
  bad: ["failed", "broken", "changes_requested", "rejected", "high", "critical"],
  warn: ["waiting", "paused", "warned", "unverified", "inconclusive", "medium", "passes_either_way"],
  busy: ["running", "planning", "building", "review", "in_progress"],
};

export function toneOf(status: string): string {
  return Object.entries(tones).find(([, statuses]) => statuses.includes(status))?.[0] ?? "plain";
}

export function words(status: string): string {
  return status.replaceAll("_", " ");
}

export function duration(ms: number): string {
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  return `${Math.floor(ms / 60_000)} min ${Math.floor(ms / 1000) % 60} s`;
}

export function Badge({ status, label = words(status) }: { status: string; label?: string }): VNode {
  return <span class={`badge ${toneOf(status)}`}>{label}</span>;
}

export function RunBadge({ row: { state } }: { row: BoardRow }): VNode | null {
  if (state.name === "running") return <Badge status="running" label={`running ${state.phase}`} />;
  if (state.name === "gate") return <Badge status="waiting" label={`${state.gate} needs approval`} />;
  if (state.name === "interrupted") return <Badge status="paused" label="interrupted" />;
  if (state.name === "regressed") return <Badge status="failed" label="red check" />;
  return states[state.name].run === "paused" ? <Badge status="paused" /> : null;
}

export function ErrorMessage({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p role="alert" class="notice bad">
      {text}
    </p>
  ) : null;
}

/** Takes the focus when its page opens, so that the keyboard starts from the top. */
export function Title({ text }: { text: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${text} · Vibe Dispatch`;
    heading.current?.focus();
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Its children exist, and so load, only while it is open. */
export function Fold({
  summary,
  children,
}: {
  summary: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}
