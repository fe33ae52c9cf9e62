import { basename } from "node:path";
import { stringify } from "smol-toml";
import { UserError } from "../../errors.ts";
import { findHardStop } from "../../verify/hard-stops/hard-stop.ts";
import { redactionProblem } from "../../verify/redaction-problem.ts";
import { type DispatchPlan, resolvePlan } from "./dispatch-plan.ts";
import { readMission } from "./read-plan.ts";
import { planFileSchema } from "./schema.ts";
import { SourceMap } from "./source-map.ts";

/** A plan of one cut. Unlike a plan file's, the cut may go without verifiers. */
export function planForBrief(
  path: string,
  cut: { id: string; agent?: string; verify: readonly string[] },
): DispatchPlan {
  const prompt = readMission(path);
  if (prompt.trim() === "") throw new UserError(`${path} is empty.`, "Describe the work in it.");
  for (const command of cut.verify) {
    const stop =
      command.trim() === "" ? "It is empty." : (redactionProblem(command) ?? findHardStop(command));
    if (stop) throw new UserError(`--verify ${JSON.stringify(command)} is refused. ${stop}`);
  }
  const verify = cut.verify.map((run) => ({ run, expect: { exit_code: 0 } }));
  const document = {
    schema: "vibecrafted.dispatch.v1",
    meta: { name: basename(path).replace(/(?<=.)\.\w+$/, ""), repo: "." },
    cuts: [{ id: cut.id, agent: cut.agent || undefined, workflow: "implement", prompt, verify }],
  };
  const text = stringify(document);
  return resolvePlan(planFileSchema.parse(document), {
    path,
    text,
    map: new SourceMap(text),
    briefs: new Map(),
  });
}
