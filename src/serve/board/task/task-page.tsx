import type { VNode } from "preact";
import { syncedText } from "../../../task/synced/facts.ts";
import { listAddress } from "../address.ts";
import { type Detail, get } from "../api.ts";
import { useLive } from "../live.ts";
import { Badge, ErrorMessage, Fold, Panel, Title } from "../parts.tsx";
import { StateBadge } from "../state-badge.tsx";
import { Actions } from "./actions.tsx";
import { Diff } from "./diff.tsx";
import { EvidencePanel } from "./evidence.tsx";
import { Markdown } from "./markdown.tsx";
import { PlanPanel } from "./plan-graph.tsx";
import { QaPanel } from "./qa.tsx";
import { SpecPanel } from "./spec.tsx";
import { Status } from "./status.tsx";
import { Timeline } from "./timeline.tsx";
import { ToolCalls } from "./tool-calls.tsx";

export function TaskPage({ path }: { path: string }): VNode {
  const { value: detail, error } = useLive(() => get<Detail>(path));
  const back = <a href={listAddress()}>← Tasks</a>;
  if (!detail)
    return (
      <>
        <p class="line">{back}</p>
        {error && <Title text="This task cannot be shown" />}
        <ErrorMessage text={error} />
      </>
    );
  const { overview } = detail;
  const { task } = overview;
  return (
    <>
      <p class="line">
        {back}
        <span class="quiet">#{overview.number}</span>
        <StateBadge row={overview} />
        {overview.synced && <Badge status="synced" label={`read-only, ${syncedText(overview.synced)}`} />}
        <code class="quiet">{task.branch}</code>
      </p>
      <Title text={task.title} />
      <Description text={task.description} />
      <ErrorMessage text={error} />
      <Status overview={overview}>
        <Actions path={path} detail={detail} />
      </Status>
      <Panels path={path} detail={detail} />
    </>
  );
}

/** A long one is folded, so that the task's state stays on the first screen. */
function Description({ text }: { text: string }): VNode {
  const isLong = text.length > 400 || text.split("\n").length > 6;
  const body = <Markdown text={text} />;
  return <div class="description">{isLong ? <Fold summary="Description">{body}</Fold> : body}</div>;
}

/** What a person has to read or watch comes first. */
function Panels({ path, detail: { overview, view, qa_reports } }: { path: string; detail: Detail }): VNode {
  const { state, steps, run, running, verdict } = overview;
  const gate = state.name === "gate" ? state.gate : undefined;
  const spec = view.spec && <SpecPanel key="spec" spec={view.spec} />;
  const plan = steps.length > 0 && (
    <PlanPanel key="plan" overview={overview} plan={view.plan} isAtGate={gate === "plan"} />
  );
  const evidence = <EvidencePanel key="evidence" overview={overview} />;
  const hasWork = Boolean(overview.synced || overview.check) || steps.some(({ status }) => status === "done");
  const isSpecFirst = gate === "spec" || !plan;
  const isPlanFirst = gate === "plan" || (running && verdict?.conclusion !== "failure");
  return (
    <div class="halves">
      <div>
        {view.answer && (
          <Panel title="Answer">
            <Markdown text={view.answer.text} />
          </Panel>
        )}
        {gate === "spec" && spec}
        {isPlanFirst ? [plan, evidence] : [evidence, plan]}
        {isSpecFirst && gate !== "spec" && spec}
        <QaPanel reports={qa_reports} overview={overview} />
        {run && <Diff path={path} hasWork={hasWork} />}
      </div>
      <div>
        {!isSpecFirst && spec}
        {run && <Timeline path={path} overview={overview} />}
        {run && <ToolCalls path={path} />}
      </div>
    </div>
  );
}
