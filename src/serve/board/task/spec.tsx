import type { VNode } from "preact";
import type { Spec } from "../../../task/documents/schemas.ts";
import { Badge, Files, Panel } from "../parts.tsx";
import { Markdown } from "./markdown.tsx";

export function SpecPanel({ spec: { summary, requirements, context, body } }: { spec: Spec }): VNode {
  return (
    <Panel title="Spec">
      <Markdown text={summary} />
      {requirements.map(({ id, description, acceptance }) => (
        <div key={id} class="item">
          <div class="requirement">
            <Badge status="requirement" label={id} />
            <Markdown text={description} />
          </div>
          <Points texts={acceptance} />
        </div>
      ))}
      {context.findings.length > 0 && <h3>Findings</h3>}
      <Points texts={context.findings} />
      {context.assumptions.length > 0 && <h3>Assumed</h3>}
      <Points texts={context.assumptions} />
      {context.relevant_files.length > 0 && <h3>Relevant files</h3>}
      <Files paths={context.relevant_files} />
      {body && <h3>Notes</h3>}
      {body && <Markdown text={body} />}
    </Panel>
  );
}

function Points({ texts }: { texts: readonly string[] }): VNode | null {
  if (texts.length === 0) return null;
  return (
    <ul class="points">
      {texts.map((text, index) => (
        <li key={index}>
          <Markdown text={text} />
        </li>
      ))}
    </ul>
  );
}
