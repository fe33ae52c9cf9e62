import { join } from "node:path";
import type { Config } from "../config/config.ts";
import { isReadOnly } from "../scheduler/cut.ts";
import { batonOf } from "../task/records/verdict.ts";
import { composePrompt } from "../worker/run-worker.ts";
import type { DispatchPlan } from "./file/dispatch-plan.ts";
import type { Artifacts } from "./records/artifacts.ts";
import { compilePlan } from "./run/compile-plan.ts";

export interface Preview {
  id: string;
  agent: string;
  path: string;
  prompt: string;
}

/** Writes the prompt that each cut would get if it were the first to start. */
export function writePrompts(
  plan: DispatchPlan,
  artifacts: Artifacts,
  run: { id: string; config: Config; root: string },
): Preview[] {
  const { places, tracker } = artifacts;
  const cuts = compilePlan(plan, { config: run.config, reportsDirectory: places.artifacts, tracker });
  const baton = batonOf(cuts, new Map(), null);
  return cuts.map((cut) => {
    const checkout = cut.integrator ? run.root : join(places.checkouts, cut.id);
    const brief = cut.brief({ checkout, repair: 0, baton });
    const prompt = composePrompt({
      ...brief,
      runId: run.id,
      directory: join(places.attempts, cut.id, "1"),
      readOnly: isReadOnly(cut),
    });
    const path = artifacts.promptPath(cut.id, 0);
    artifacts.write(path, prompt);
    return { id: cut.id, agent: brief.agent, path, prompt };
  });
}
