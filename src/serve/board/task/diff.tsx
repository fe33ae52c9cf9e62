import type { VNode } from "preact";
import { get } from "../api.ts";
import { useLive } from "../live.ts";
import { ErrorMessage, Fold, Panel } from "../parts.tsx";

const lineTones: Record<string, string> = { "+": "good", "-": "bad", "@": "busy" };

export function Diff({ path }: { path: string }): VNode {
  return (
    <Panel title="Changes">
      <Fold summary="The diff">
        <Lines path={path} />
      </Fold>
    </Panel>
  );
}

function Lines({ path }: { path: string }): VNode {
  const { value, error } = useLive(() => get<{ changes: string }>(`${path}/changes`));
  if (!value) return <ErrorMessage text={error} />;
  const lines = (value.changes.trimEnd() || "Nothing has changed.").split("\n");
  return (
    <pre class="diff">
      {lines.map((line, index) => (
        <span
          key={index}
          class={/^(diff |\+\+\+ |--- )/.test(line) ? "quiet" : lineTones[line.charAt(0)]}
        >{`${line}\n`}</span>
      ))}
    </pre>
  );
}
