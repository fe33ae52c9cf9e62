import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ShownStatus, ShownStep } from "../../../history/shown-steps.ts";
import { type Plan, subtasksOf } from "../../../task/documents/schemas.ts";
import { Badge, Files, Fold, Panel, toneOf } from "../parts.tsx";
import { useFollower } from "./follow.ts";
import { Markdown } from "./markdown.tsx";
import { type Layout, layOut } from "./plan-layout.ts";
import { Progress } from "./progress.tsx";

const statuses: readonly ShownStatus[] = ["failed", "interrupted", "running", "skipped", "pending", "done"];
const followed: readonly ShownStatus[] = ["running", "failed", "interrupted"];

interface Shown {
  steps: readonly ShownStep[];
  /** Undefined for a plan file. */
  plan: Plan | undefined;
  /** It waits for approval, so each subtask is open. */
  isAtGate: boolean;
}

export function PlanPanel({ steps, plan, isAtGate }: Shown): VNode {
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
        <Graph layout={layOut(steps, plan)} target={target} />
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

function Graph({
  layout: { columns, edges },
  target,
}: {
  layout: Layout;
  target: ShownStep | undefined;
}): VNode {
  const canvas = useRef<HTMLDivElement>(null);
  const [arrows, setArrows] = useState("");
  // A node is as high as its whole name needs, so the arrows are drawn once the nodes stand.
  useLayoutEffect(() => {
    const nodes = [...(canvas.current?.querySelectorAll<HTMLElement>(".node") ?? [])];
    const byId = new Map(nodes.map((node) => [node.dataset.id, node]));
    setArrows(edges.map(({ from, to }) => arrow(byId.get(from), byId.get(to))).join(""));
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
            <li
              key={step.id}
              class={`node ${toneOf(step.status)}`}
              data-id={step.id}
              data-followed={step === target || undefined}
            >
              <strong>{step.title}</strong>
              <Progress work={step} />
            </li>
          ))}
        </ul>
      ))}
    </div>
  );
}

function arrow(from: HTMLElement | undefined, to: HTMLElement | undefined): string {
  if (!from || !to) return "";
  const heightOf = ({ offsetTop }: HTMLElement): number => offsetTop + 26;
  const drop = heightOf(to) - heightOf(from);
  const start = `M${from.offsetLeft + from.offsetWidth} ${heightOf(from)}`;
  return `${start}H${to.offsetLeft - 36}c18 0 12 ${drop} 30 ${drop}h5m-5 -4l5 4l-5 4`;
}
