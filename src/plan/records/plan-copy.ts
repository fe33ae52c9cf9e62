import { join } from "node:path";
import { stringify } from "smol-toml";
import { writeAtomically } from "../../files/files.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { planCopy } from "../../task/records/status-file.ts";
import { mapStrings } from "../../text/map-strings.ts";
import { parseToml } from "../../text/toml.ts";
import type { DispatchPlan } from "../file/dispatch-plan.ts";

/** What `vibe verify` reads back from the copy, and runs. */
const executedKeys = ["verify", "id", "depends_on"];

/** Redacts all but the verifiers, which `assertNoSecrets` has checked. The copy keeps its layout if it can. */
export function writePlanCopy(task: TaskDirectory, plan: DispatchPlan): void {
  const executed = plan.cuts.map(({ id, verify }) => [id, verify]);
  const text =
    JSON.stringify(mapStrings(executed, task.clean)) === JSON.stringify(executed)
      ? task.clean(plan.text)
      : stringify(mapStrings(parseToml(plan.text, plan.path), task.clean, executedKeys));
  writeAtomically(join(task.path, planCopy), text);
}
