import type { VNode } from "preact";
import type { Step, TaskView } from "../../../task/view.ts";
import { Fold, Panel, toneOf, words } from "../parts.tsx";

const WIDTH = 190;
const HEIGHT = 68;
const COLUMN = WIDTH + 40;
const ROW = HEIGHT + 14;

/** A step also waits for those just before it in the plan's order. */
function withOrder({ steps, plan }: TaskView): Step[] {
  const ranks = (plan?.phases ?? [])
    .flatMap(({ parallel, subtasks }) => (parallel ? [subtasks] : subtasks.map((subtask) => [subtask])))
    .filter((rank) => rank.length > 0)
    .map((rank) => rank.map(({ id }) => id));
  return steps.map((step) => {
    const before = ranks[ranks.findIndex((rank) => rank.includes(step.id)) - 1] ?? [];
    return { ...step, dependsOn: [...step.dependsOn, ...before] };
  });
}

/** Each step is drawn one column to the right of the last step that it waits for. */
function layOut(steps: readonly Step[]): { step: Step; x: number; y: number }[] {
  const depths = new Map<string, number>();
  const depthOf = (id: string): number => {
    if (!depths.has(id)) {
      // Set first, so that a cycle in a plan edited by hand ends.
      depths.set(id, 0);
      const before = steps.find((step) => step.id === id)?.dependsOn ?? [];
      depths.set(id, Math.max(-1, ...before.map(depthOf)) + 1);
    }
    return depths.get(id) ?? 0;
  };
  return steps.map((step, index) => {
    const depth = depthOf(step.id);
    const above = steps.slice(0, index).filter(({ id }) => depthOf(id) === depth);
    return { step, x: depth * COLUMN + 1, y: above.length * ROW + 1 };
  });
}

export function PlanPanel({ view }: { view: TaskView }): VNode {
  const subtasks = view.plan?.phases.flatMap((phase) => phase.subtasks) ?? [];
  return (
    <Panel title="Plan">
      <p class="prose">{view.plan?.approach}</p>
      <Graph steps={withOrder(view)} />
      {subtasks.map(({ id, title, description, verification }) => (
        <Fold key={id} summary={title}>
          <p class="prose">{description}</p>
          {verification.map((command) => (
            <pre key={command}>$ {command}</pre>
          ))}
        </Fold>
      ))}
    </Panel>
  );
}

function Graph({ steps }: { steps: readonly Step[] }): VNode {
  const nodes = layOut(steps);
  const width = Math.max(...nodes.map(({ x }) => x)) + WIDTH + 1;
  const height = Math.max(...nodes.map(({ y }) => y)) + HEIGHT + 1;
  return (
    <div class="graph">
      <svg width={width} height={height} aria-label="The steps, each to the right of those it waits for">
        {nodes.flatMap((to) =>
          nodes
            .filter(({ step }) => to.step.dependsOn.includes(step.id))
            .map((from) => (
              <path
                key={`${from.step.id} ${to.step.id}`}
                d={`M${from.x + WIDTH} ${from.y + HEIGHT / 2} H${to.x - 40} c20 0 14 ${to.y - from.y} 34 ${to.y - from.y} h5 m-5 -4 l5 4 l-5 4`}
              />
            )),
        )}
        {nodes.map(({ step, x, y }) => (
          <foreignObject key={step.id} x={x} y={y} width={WIDTH} height={HEIGHT}>
            <div class={`node ${toneOf(step.status)}`} title={step.title}>
              <strong>{step.title}</strong>
              <small>
                {words(step.status)}
                {step.attempts > 1 && ` · ${step.attempts} attempts`}
              </small>
            </div>
          </foreignObject>
        ))}
      </svg>
    </div>
  );
}
