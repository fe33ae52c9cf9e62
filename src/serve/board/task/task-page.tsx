import type { VNode } from "preact";
import type { Spec } from "../../../task/documents/schemas.ts";
import type { TaskView } from "../../../task/view.ts";
import { type Detail, get } from "../api.ts";
import { useLive } from "../live.ts";
import { Badge, duration, ErrorMessage, Panel, RunBadge, Title } from "../parts.tsx";
import { Actions } from "./actions.tsx";
import { Diff } from "./diff.tsx";
import { QaFindings, VerifierEvidence } from "./evidence.tsx";
import { PlanPanel } from "./plan-graph.tsx";
import { Timeline } from "./timeline.tsx";
import { ToolCalls } from "./tool-calls.tsx";

export function TaskPage({ path }: { path: string }): VNode {
  const { value: detail, error } = useLive(() => get<Detail>(path));
  if (!detail) return <ErrorMessage text={error} />;
  const { task, view } = detail;
  return (
    <>
      <p class="line">
        <a href="#/">← Tasks</a>
        <span class="quiet">#{detail.number}</span>
        <Badge status={task.status} />
        <RunBadge row={detail} />
        <code class="quiet">{task.branch}</code>
      </p>
      <Title text={task.title} />
      <p class="prose">{task.description}</p>
      <ErrorMessage text={error} />
      {view.run?.last_error && !view.run.pending_approval && <p class="notice warn">{view.run.last_error}</p>}
      <Actions path={path} detail={detail} />
      <div class="halves">
        <div>
          {view.steps.length > 0 && <PlanPanel view={view} />}
          <VerifierEvidence view={view} />
          <QaFindings reports={detail.qa_reports} />
          {view.run && <Diff path={path} />}
        </div>
        <div>
          <Cost view={view} />
          {view.spec && <Specification spec={view.spec} />}
          {view.run && <Timeline path={path} steps={view.steps} running={detail.running} />}
          {view.run && <ToolCalls path={path} />}
        </div>
      </div>
    </>
  );
}

function Cost({ view: { run, costUsd } }: { view: TaskView }): VNode | null {
  if (!run) return null;
  const figures = {
    Cost: typeof costUsd === "number" ? `$${costUsd.toFixed(2)}` : "unknown",
    "Tokens in": run.usage.input_tokens.toLocaleString(),
    "Tokens out": run.usage.output_tokens.toLocaleString(),
    Active: duration(run.active_ms),
  };
  return (
    <dl class="panel figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt class="quiet">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Specification({ spec }: { spec: Spec }): VNode {
  return (
    <Panel title="Spec">
      <p class="prose">{spec.summary}</p>
      {spec.requirements.map(({ id, description, acceptance }) => (
        <div key={id} class="item">
          <Badge status="requirement" label={id} /> {description}
          <ul class="quiet">
            {acceptance.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </div>
      ))}
      {spec.context.assumptions.map((text) => (
        <p key={text} class="quiet">
          Assumed: {text}
        </p>
      ))}
      {spec.body && <p class="prose">{spec.body}</p>}
    </Panel>
  );
}
