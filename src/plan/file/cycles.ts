/**
 * Cycles that share no node, in a graph given as each node's targets. It keeps its own stack,
 * because a chain can be as long as the plan.
 */
export function findCycles(edges: readonly (readonly number[])[]): number[][] {
  const cycles: number[][] = [];
  const seen = new Set<number>();
  const depths = new Map<number, number>();
  const trail: { node: number; nextEdge: number }[] = [];
  // The depths on the trail whose nodes are in a cycle that is already reported.
  const reported: number[] = [];

  function enter(node: number): void {
    seen.add(node);
    depths.set(node, trail.length);
    trail.push({ node, nextEdge: 0 });
  }

  for (const root of edges.keys()) {
    if (!seen.has(root)) enter(root);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const target = edges[step.node]?.[step.nextEdge++];
      const depth = target === undefined ? undefined : depths.get(target);
      if (target === undefined) {
        depths.delete(step.node);
        trail.pop();
        if (reported.at(-1) === trail.length) reported.pop();
      } else if (!seen.has(target)) {
        enter(target);
      } else if (depth !== undefined && depth > (reported.at(-1) ?? -1)) {
        cycles.push(trail.slice(depth).map(({ node }) => node));
        for (let member = depth; member < trail.length; member++) reported.push(member);
      }
    }
  }
  return cycles;
}
