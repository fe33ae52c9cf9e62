import { sandboxProblem } from "../support/sandbox.ts";
import type { Row } from "./main.ts";
import { type Graph, independentCuts, planScene } from "./plan-scene.ts";

/** Six layers of four. Each cut builds on two of the layer before. */
const layers: Graph = Object.fromEntries(
  Array.from({ length: 24 }, (_, index) => {
    const above = index - (index % 4) - 4;
    return [`c${index}`, above < 0 ? [] : [index, index + 1].map((column) => `c${above + (column % 4)}`)];
  }),
);

export async function rows(bench): Promise<Row[]> {
  const dag = (defaults = false) => planScene(bench, layers, { seconds: 1, concurrency: 4, defaults });
  const idle = () => planScene(bench, independentCuts(100));
  const seconds = async (run) => (await run).ms / 1000;
  const make = await seconds(dag().make());
  return [
    {
      name: "24 cuts of 1 s in a DAG, against make -j4",
      unit: "s",
      measure: await seconds(dag().vibe()),
      baseline: make,
      target: { ratioAtMost: 1.5 },
    },
    {
      name: `The same with the defaults: the proof, and ${sandboxProblem ? "no sandbox here" : "the sandbox"}`,
      unit: "s",
      measure: await seconds(dag(true).vibe()),
      baseline: make,
    },
    {
      name: "100 cuts that do no work, against a shell script",
      unit: "s",
      measure: await seconds(idle().vibe()),
      baseline: await seconds(idle().shell()),
      target: { ratioAtMost: 4 },
    },
  ];
}
