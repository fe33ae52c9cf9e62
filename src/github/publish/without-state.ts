import type { Host } from "../../run/host/host.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { viewOf } from "../../task/view.ts";
import { blockText } from "../../text/markdown.ts";
import { explain, isRefusal } from "../api/errors.ts";
import type { GitHubOptions } from "../options.ts";
import type { Outcome } from "../outcome.ts";
import { examinationOf } from "../pages/checks.ts";
import { paragraphs } from "../pages/report.ts";
import { putChecks } from "./check-runs.ts";
import { subjectOf } from "./subject.ts";

/** Shows a plan's run where nothing can be pushed: in a check if GitHub takes one, and else in the log. */
export async function publishWithoutState(
  task: TaskDirectory,
  examined: string,
  { github, publish, host }: Pick<GitHubOptions, "github" | "publish"> & { host: Host },
): Promise<Pick<Outcome, "report" | "annotations" | "patch">> {
  const { project } = host;
  const check = examinationOf(viewOf(task), await subjectOf(examined, { github, project, task }));
  const diff = await project.run(["diff-tree", "--patch", "--binary", examined, branchNameOf(task)]);
  const patch = (publish === "pr" && diff.stdout.toString()) || undefined;
  const refusal = await putChecks(github, examined, [check], github.url).then(
    () => undefined,
    (error: unknown) => {
      if (!isRefusal(error)) throw error;
      return `No check was posted, so the findings are in the log and the step summary. ${explain(error)}`;
    },
  );
  const unpushed =
    patch &&
    "GitHub refused the push, so there is no pull request: that takes contents: write. " +
      "The change is kept as change.patch in the folder that the output artifacts-path names.";
  const notices = [unpushed, refusal].flatMap((notice) => (notice ? host.redact(notice) : []));
  for (const notice of notices) host.warn(notice);
  return {
    report: paragraphs(check.summary, ...notices.map(blockText)),
    annotations: refusal ? check.annotations : [],
    patch,
  };
}
