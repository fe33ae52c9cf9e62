import type { Row } from "./main.ts";
import { independentCuts, planScene } from "./plan-scene.ts";

export async function rows(bench): Promise<Row[]> {
  const few = await planScene(bench, independentCuts(100)).vibe();
  const many = await planScene(bench, independentCuts(1000)).vibe();
  return [
    {
      name: "1,000 cuts that do no work, against 100",
      unit: "s",
      measure: many.ms / 1000,
      baseline: few.ms / 1000,
      target: { ratioAtMost: 12 },
    },
    { name: "1,000 cuts: peak memory", unit: "MB", measure: many.peak, target: { under: 300 } },
  ];
}
