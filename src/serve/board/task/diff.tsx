import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../errors.ts";
import type { FileChange, FileDiff } from "../../../history/diffs.ts";
import type { DiffLine } from "../../../history/patch.ts";
import { get } from "../api.ts";
import { useLive } from "../live.ts";
import { Badge, ErrorMessage, Fold, Panel } from "../parts.tsx";

const lineLooks: Record<DiffLine["kind"], [sign: string, tone: string]> = {
  hunk: ["", "busy"],
  context: [" ", ""],
  added: ["+", "good"],
  removed: ["-", "bad"],
  note: ["\\ ", "quiet"],
};

export function Diff({ path, hasWork }: { path: string; hasWork: boolean }): VNode {
  const { value: files, error } = useLive(() => get<FileChange[]>(`${path}/files`));
  const sum = (key: "added" | "removed"): number =>
    files?.reduce((all, file) => all + (file[key] ?? 0), 0) ?? 0;
  return (
    <Panel title="Changes">
      <ErrorMessage text={error} />
      {files?.length === 0 && (
        <p class="quiet">
          {hasWork ? "This clone has no change of this task." : "Nothing has been changed."}
        </p>
      )}
      {files && files.length > 0 && (
        <p class="quiet">
          {files.length} {files.length === 1 ? "file" : "files"}, +{sum("added")} −{sum("removed")}
        </p>
      )}
      <div class="files">
        {files?.map((file) => (
          <Fold key={file.path} summary={<FileLine file={file} />}>
            <FileLines key={`${file.before?.id} ${file.after?.id}`} path={path} file={file.path} />
          </Fold>
        ))}
      </div>
    </Panel>
  );
}

function FileLine({ file }: { file: FileChange }): VNode {
  const tags = [...(file.status === "modified" ? [] : [file.status]), ...file.notes];
  return (
    <>
      <code>
        {file.old_path && `${shownPath(file.old_path)} → `}
        {shownPath(file.path)}
      </code>
      {tags.map((tag) => (
        <Badge key={tag} status="file" label={tag} />
      ))}
      {file.added !== null && (
        <code class="counts">
          <span class="good">+{file.added}</span> <span class="bad">−{file.removed}</span>
        </code>
      )}
    </>
  );
}

/** A name with a line break, or with a character that turns text around, could pass for another. */
function shownPath(path: string): string {
  return path.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (character) => {
    const escaped = JSON.stringify(character).slice(1, -1);
    return escaped === character ? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}` : escaped;
  });
}

function FileLines({ path, file }: { path: string; file: string }): VNode {
  const [diff, setDiff] = useState<FileDiff>();
  const [error, setError] = useState<string>();
  const lines = diff?.lines ?? [];
  const load = (): void => {
    const query = new URLSearchParams({ path: file, from: String(lines.length) });
    setError(undefined);
    get<FileDiff>(`${path}/diff?${query}`).then(
      (next) => setDiff({ ...next, lines: [...lines, ...next.lines] }),
      (fault: unknown) => setError(messageOf(fault)),
    );
  };
  useEffect(load, []);
  const left = (diff?.total ?? 0) - lines.length;
  return (
    <>
      {!diff && !error && <p class="quiet">Loading…</p>}
      {diff?.note && <p class="quiet">{diff.note}</p>}
      {lines.length > 0 && (
        <pre class="patch">
          {lines.map((line, index) => (
            <span key={index} class={lineLooks[line.kind][1]} data-old={line.old} data-new={line.new}>
              {`${lineLooks[line.kind][0]}${line.text}\n`}
            </span>
          ))}
        </pre>
      )}
      <ErrorMessage text={error} />
      {(left > 0 || error) && (
        <button type="button" onClick={load}>
          {error ? "Try again" : `Show more (${left.toLocaleString("en")} lines left)`}
        </button>
      )}
    </>
  );
}
