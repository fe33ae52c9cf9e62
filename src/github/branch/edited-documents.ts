import type { ZodType } from "zod";
import { messageOf } from "../../errors.ts";
import { parseJson } from "../../files/files.ts";
import type { Repository } from "../../git/repository.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import { folderOf, type TaskDirectory } from "../../task/directory.ts";
import { planSchema, specSchema } from "../../task/documents/schemas.ts";
import { kindNameOf } from "../../task/records/status-file.ts";
import type { Remote } from "../api/remote.ts";

/** Takes over the spec and the plan as people have edited them on the branch, since `shown`. True if they have. */
export async function adoptEditedDocuments(
  project: Repository,
  remote: Remote,
  task: TaskDirectory,
  shown: string | null,
): Promise<boolean> {
  // A plan file's run has neither, and a pushed one must not take the place of its cuts.
  if (kindNameOf(task) === "plan") return false;
  const pushed = shown && (await remote.headOf(`refs/heads/${branchNameOf(task)}`));
  if (!shown || !pushed || pushed === shown) return false;
  // A force-push may have taken the shown head with it.
  if (!(await project.commitOf(shown))) return false;
  if (!(await project.commitOf(pushed))) await remote.fetch(pushed);
  const edited = async <T>(name: string, schema: ZodType<T>): Promise<T | undefined> => {
    const textAt = (commit: string): Promise<string | undefined> =>
      project.ask(["cat-file", "blob", `${commit}:${folderOf(task.name)}/${name}`]);
    const [before, after] = await Promise.all([textAt(shown), textAt(pushed)]);
    try {
      return after === undefined || after === before ? undefined : parseJson(after, schema, name);
    } catch (error) {
      task.appendProgress(`An edit on the branch was not taken over. ${messageOf(error)}`);
      return undefined;
    }
  };
  const [spec, plan] = await Promise.all([edited("spec.json", specSchema), edited("plan.json", planSchema)]);
  if (spec) task.writeSpec(spec);
  if (plan) task.writePlan(plan);
  return spec !== undefined || plan !== undefined;
}
