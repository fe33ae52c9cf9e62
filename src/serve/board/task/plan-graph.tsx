import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { oldTexts } from "../../../history/figures.ts";
import type { Overview } from "../../../history/overview.ts";
import type { ShownStatus, ShownStep } from "../../../history/shown-steps.ts";
import { type Plan, subtasksOf } from "../../../task/documents/schemas.ts";
import { Badge, Files, Fold, Panel, toneOf } from "../parts.tsx";
import { useFollower } from "./follow.ts";
import { Markdown } from "./markdown.tsx";
import { layOut, type PlanLayout } from "./plan-layout.ts";
import { Progress } from "./progress.tsx";

const statuses: readonly ShownStatus[] = ["failed", "interrupted", "running", "skipped", "pending", "done"];
const followed: readonly ShownStatus[] = ["running", "failed", "interrupted"];

interface PlanProps {
  overview: Overview;
  /** Undefined for a plan file. */
  plan: Plan | undefined;
  /** It waits for approval, so each subtask is open. */
  isAtGate: boolean;
}

export function PlanPanel({ overview: { steps, verifiers }, plan, isAtGate }: PlanProps): VNode {
  const oldIds = new Set(verifiers.flatMap(({ old, step }) => (old && step ? step.id : [])));
  const { box, onScroll, isLeft, followAgain } = useFollower();
  const target = followed.flatMap((wanted) => steps.find(({ status }) => status === wanted) ?? [])[0];
  const counts = statuses
    .map((status) => ({ status, count: steps.filter((step) => step.status === status).length }))
    .filter(({ count }) => count > 0);
  return (
    <Panel title="Plan">
      {plan?.approach && <Markdown text={plan.approach} />}
      {steps.length > 1 && (
        <p class="line tally">
          {counts.map(({ status, count }) => (
            <Badge key={status} status={status} label={`${count} ${status}`} />
          ))}
          {isLeft && target && (
            <button type="button" class="more" onClick={followAgain}>
              Go to the {target.status} step
            </button>
          )}
        </p>
      )}
      <div ref={box} class="graph" onScroll={onScroll}>
        <Graph layout={layOut(steps, plan)} target={target} oldIds={oldIds} />
      </div>
      {(plan ? subtasksOf(plan) : []).map(({ id, title, description, files, verification }) => (
        <Fold key={id} summary={title} startsOpen={isAtGate}>
          <Markdown text={description} />
          {files.length > 0 ? <Files paths={files} /> : <p class="quiet">The plan names no files for it.</p>}
          {verification.length > 0 && <pre>{verification.map((command) => `$ ${command}`).join("\n")}</pre>}
        </Fold>
      ))}
    </Panel>
  );
}

interface GraphProps {
  layout: PlanLayout;
  target: ShownStep | undefined;
  /** The steps whose verifiers last ran in an earlier run. */
  oldIds: ReadonlySet<string>;
}

function Graph({ layout: { columns, edges }, target, oldIds }: GraphProps): VNode {
  const titles = new Map(columns.flat().map(({ id, title }) => [id, title]));
  const awaitedBy = ({ id }: ShownStep): string[] =>
    edges.filter(({ to }) => to === id).map(({ from }) => titles.get(from) ?? from);
  const canvas = useRef<HTMLDivElement>(null);
  const [arrows, setArrows] = useState("");
  // A node is as high as its whole name needs, so the arrows are drawn once the nodes stand.
  const draw = (): void => {
    const nodes = [...(canvas.current?.querySelectorAll<HTMLElement>(".node") ?? [])];
    const byId = new Map(nodes.map((node) => [node.dataset.id, node]));
    setArrows(edges.map(({ from, to }) => arrow(byId.get(from), byId.get(to))).join(""));
  };
  useLayoutEffect(() => {
    draw();
    addEventListener("resize", draw);
    return () => removeEventListener("resize", draw);
  });
  return (
    <div ref={canvas} class={edges.length > 0 ? "ranked" : "unranked"}>
      {edges.length > 0 && (
        <svg role="img" aria-label="Each step is to the right of those that it waits for">
          <path d={arrows} />
        </svg>
      )}
      {columns.map((column, depth) => (
        <ul key={depth}>
          {column.map((step) => (
            <Node
              key={step.id}
              step={step}
              after={awaitedBy(step)}
              isFollowed={step === target}
              isOld={step.status === "done" && oldIds.has(step.id)}
            />
          ))}
        </ul>
      ))}
    </div>
  );
}

function Node({
  step,
  after,
  isFollowed,
  isOld,
}: {
  step: ShownStep;
  after: readonly string[];
  isFollowed: boolean;
  isOld: boolean;
}): VNode {
  return (
    <li
      class={`node ${isOld ? "plain" : toneOf(step.status)}`}
      data-id={step.id}
      data-followed={isFollowed || undefined}
    >
      <strong>{step.title}</strong>
      <Progress work={step} />
      {isOld && <small class="quiet">{oldTexts.earlier_run}</small>}
      {after.length > 0 && (
        <small class="after">After {after.length > 3 ? `${after.length} steps` : after.join(", ")}</small>
      )}
    </li>
  );
}

function arrow(from: HTMLElement | undefined, to: HTMLElement | undefined): string {
  if (!from || !to) return "";
  const heightOf = ({ offsetTop }: HTMLElement): number => offsetTop + 26;
  const drop = heightOf(to) - heightOf(from);
  const start = `M${from.offsetLeft + from.offsetWidth} ${heightOf(from)}`;
  return `${start}H${to.offsetLeft - 36}c18 0 12 ${drop} 30 ${drop}h5m-5 -4l5 4l-5 4`;
}
