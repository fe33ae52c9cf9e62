import type { Config } from "../../config/config.ts";
import { pricedBy } from "../../history/cost.ts";
import { costText } from "../../history/figures.ts";
import { digestOf } from "../../history/followed-log.ts";
import { overviewOf } from "../../history/overview.ts";
import { roleLabel } from "../../pipeline/roles/roles.ts";
import { oneLine } from "../../run/host/progress.ts";
import type { TaskDirectory } from "../../task/directory.ts";

/** What the task has cost, and below that each cut and each role outside the cuts. */
export async function costSummary(task: TaskDirectory, config: Config): Promise<string> {
  const { cost, runs, steps } = await overviewOf(task, { config });
  if (!cost) return costText(cost);
  const titles = new Map<string | null, string>(steps.map(({ id, title }) => [id, title]));
  const parts = digestOf(task)
    .progress.cuts({ isAlive: false, priceOf: pricedBy(config.pricing) })
    .flatMap(({ cut, role, cost }) =>
      role === null ? [] : { name: oneLine(titles.get(cut) ?? roleLabel(role)), amount: costText(cost) },
    );
  const width = Math.max(...parts.map(({ amount }) => amount.length));
  return [
    `${costText(cost)}${runs > 1 ? ` in ${runs} runs` : ""}`,
    ...parts.map(({ name, amount }) => `  ${amount.padStart(width)}  ${name}`),
  ].join("\n");
}
