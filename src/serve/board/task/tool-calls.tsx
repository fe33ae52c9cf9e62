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
          <ToolCall key={`${call.call} ${index}`} path={path} call={call} />
        ))}
      </div>
    </Panel>
  );
}

function ToolCall({ path, call }: { path: string; call: ShownCall }): VNode {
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
      <Output path={path} call={call} />
    </Fold>
  );
}

function Output({ path, call }: { path: string; call: ShownCall }): VNode {
  const [loaded, setLoaded] = useState<string>();
  const [error, setError] = useState<string>();
  const load = (): void => {
    setError(undefined);
    request(`${path}/trace/${encodeURIComponent(call.call)}/output?ends`)
      .then((response) => response.text())
      .then(setLoaded, (fault: unknown) => setError(messageOf(fault)));
  };
  const text = loaded ?? call.preview;
  // The log counts code points.
  const isCut = [...text].length < call.output_chars;
  const whole = `${call.output_chars.toLocaleString("en")} characters`;
  return (
    <>
      <pre>{isCut && loaded === undefined ? `${text}…` : text}</pre>
      {isCut && loaded === undefined && <p class="quiet">This is the start of {whole}.</p>}
      {isCut && loaded !== undefined && (
        <p class="quiet">
          This is a part of {whole}. <code>pipeline.trace_max_chars</code> sets how much is kept.
        </p>
      )}
      {isCut && loaded === undefined && call.output_file && (
        <button type="button" onClick={load}>
          Load the whole output
        </button>
      )}
      <ErrorMessage text={error} />
    </>
  );
}
