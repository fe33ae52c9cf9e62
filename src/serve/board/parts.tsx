import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const tones = {
  good: ["done", "ready", "passed", "approved"],
  bad: ["failed", "broken", "changes_requested", "rejected", "high", "critical"],
  warn: ["waiting", "paused", "interrupted", "warning", "excused", "inconclusive", "medium"],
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

export function Badge({
  status,
  label = words(status),
  tone = toneOf(status),
}: {
  status: string;
  label?: string;
  tone?: string;
}): VNode {
  return <span class={`badge ${tone}`}>{label}</span>;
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

/** Its children exist, and so load, only while it is open. It follows `startsOpen` until the reader has chosen. */
export function Fold({
  summary,
  startsOpen = false,
  children,
}: {
  summary: ComponentChildren;
  startsOpen?: boolean;
  children: ComponentChildren;
}): VNode {
  const [chosen, choose] = useState<boolean>();
  const open = chosen ?? startsOpen;
  return (
    <details
      open={open}
      onToggle={({ currentTarget }) => currentTarget.open !== open && choose(currentTarget.open)}
    >
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}

/** The first few of a long list, and a button for the rest. */
export function Capped({ max = 10, children }: { max?: number; children: readonly VNode[] }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      {showsAll ? children : children.slice(0, max)}
      {children.length > max && (
        <button type="button" class="more" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? `Show the first ${max}` : `Show all ${children.length}`}
        </button>
      )}
    </>
  );
}

export function Files({ paths }: { paths: readonly string[] }): VNode | null {
  if (paths.length === 0) return null;
  return (
    <p class="line paths">
      <Capped max={20}>
        {paths.map((path, index) => (
          <code key={index}>{path}</code>
        ))}
      </Capped>
    </p>
  );
}

/** To another site. Any other address would run a script or act on this server, so it is shown as text. */
export function Link({ href, children }: { href: string; children: ComponentChildren }): VNode {
  if (!/^(?:https?:\/\/|mailto:)/i.test(href))
    return (
      <>
        {children}
        {href && ` (${href})`}
      </>
    );
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
