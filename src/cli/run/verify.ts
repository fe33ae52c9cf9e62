import { verifyTask } from "../../run/verify-task.ts";
import { type FinalCheck, isRed, openConcernsOf } from "../../task/records/verify-file.ts";
import { describeEvidence } from "../evidence.ts";
import { openProject } from "../open-project.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";

export async function verify(options: GlobalOptions, reference: string): Promise<number> {
  const host = await openProject(options.project ?? ".");
  const check = await verifyTask(host.store.find(reference), host);
  if (options.json) printJson(check);
  else print(describe(check));
  return isRed(check) ? 1 : openConcernsOf(check).length > 0 ? 2 : 0;
}

function describe(check: FinalCheck): string {
  const lines = (check.broken ? [check.broken] : check.verifiers).map(
    ({ ok, command, problems, evidence }) =>
      ok
        ? `passed  ${command}`
        : `FAILED  ${command}\n${[evidence, ...problems].join("\n").trim().replace(/^/gm, "        ")}`,
  );
  return [describeEvidence(check), ...lines].join("\n");
}
