import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../errors.ts";
import { get, request, type ShownCall } from "../api.ts";
import { useLive } from "../live.ts";
import { Badge, duration, ErrorMessage, Fold, Panel } from "../parts.tsx";

export function ToolCalls({ path }: { path: string }): VNode {
  const { value, error } = useLive(() => get<{ calls: ShownCall[] }>(`${path}/trace`));
  return (
    <Panel title="Tool calls">
      <ErrorMessage text={error} />
      {value?.calls.length === 0 && <p class="quiet">No agent has reported a tool call.</p>}
      <div class="calls">
        {value?.calls.map((call, index) => (
          <ToolCall key={index} path={path} call={call} />
        ))}
      </div>
    </Panel>
  );
}

function ToolCall({ path, call }: { path: string; call: ShownCall }): VNode {
  const [output, setOutput] = useState<string>();
  const load = async (): Promise<string> => {
    const response = await request(`${path}/trace/${encodeURIComponent(call.call)}/output`);
    return `${await response.text()}${response.headers.has("x-vibe-truncated") ? "\n[cut here]" : ""}`;
  };
  const summary = (
    <>
      <Badge
        status={call.is_error ? "failed" : "call"}
        label={call.is_error ? `${call.tool} failed` : call.tool}
      />
      <code>
        {Object.values(call.input ?? {})
          .find((value) => typeof value === "string")
          ?.slice(0, 200)}
      </code>
      <small class="quiet">
        {call.role} {typeof call.duration_ms === "number" && duration(call.duration_ms)}
      </small>
    </>
  );
  return (
    <Fold summary={summary}>
      <pre>{JSON.stringify(call.input, null, 2)}</pre>
      <pre>{output ?? call.preview}</pre>
      {call.output_file && (
        <button type="button" onClick={() => load().catch(messageOf).then(setOutput)}>
          Load the whole output
        </button>
      )}
    </Fold>
  );
}
