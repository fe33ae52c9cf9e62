import { commitBody, commitSubject, mergeMessage, suggestionsSubject } from "../../git/commit-message.ts";
import { commitStyleOf } from "../../git/style/commit-style.ts";
import { conventionalHeader, headerIn } from "../../git/style/conventional.ts";
import type { Host } from "../../run/host/host.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readRequests } from "../../task/records/requests-file.ts";
import { clipText } from "../../text/clip.ts";
import { messageOfRound, messageOfWholeChange, unpublishedWork } from "./proposed-messages.ts";

/** A commit of Vibe's own: the draft's, one round of work, or records alone. */
export type CommitPurpose = "draft" | "round" | "records";

type WordingHost = Pick<Host, "project" | "config">;

const bodyWidth = 72;
const maxParagraphBytes = 1500;
/** A squash merge adds the pull request's number to its title. */
const roomForNumber = " (#12345)".length;

/** Ask for a round's message before its commits are squashed: they show which workers it came from. */
export async function messageFor(
  purpose: CommitPurpose,
  task: TaskDirectory,
  { project, config }: WordingHost,
): Promise<string> {
  const { title, labels } = task.readTask();
  if (config.github.commits !== "tidy")
    return purpose === "round" ? commitSubject(title) : `vibe: record task ${task.name}`;
  const { convention } = await commitStyleOf(project);
  if (purpose !== "round") {
    const subject = `${purpose === "draft" ? "Plan" : "Record"} task ${task.name}`;
    if (!convention) return commitSubject(subject);
    const scope =
      convention.scope === "required" &&
      headerIn(commitSubject(messageOfWholeChange(task)?.subject ?? ""))?.scope;
    return conventionalHeader(commitSubject(`chore${scope ? `(${scope})` : ""}: ${subject}`), convention);
  }
  const { cuts, hasMerge } = await unpublishedWork(task, project);
  if (hasMerge && cuts.length === 0) {
    const base = await project.ask(["config", "--get", `branch.${branchNameOf(task)}.vibebase`]);
    if (base) return mergeMessageFor(base, { config });
  }
  const { subject, paragraphs } = messageOfRound(task, cuts) ?? {
    subject: cuts.length === 0 && endsWithSuggestion(task) ? suggestionsSubject : title,
    paragraphs: [],
  };
  const line = commitSubject(task.clean(subject));
  const body = commitBody(
    paragraphs.map((paragraph) => clipText(paragraph, maxParagraphBytes)),
    Math.min(bodyWidth, convention?.maxBodyLine ?? bodyWidth),
  );
  return [convention ? conventionalHeader(line, convention, labels) : line, body]
    .filter(Boolean)
    .join("\n\n");
}

function endsWithSuggestion(task: TaskDirectory): boolean {
  return Boolean(readRequests(task).requests.at(-1)?.thread?.suggestion);
}

/** The title that the task's pull request is opened with. */
export async function titleFor(task: TaskDirectory, { project, config }: WordingHost): Promise<string> {
  const { title, labels } = task.readTask();
  if (config.github.commits !== "tidy") return commitSubject(task.clean(title));
  const line = commitSubject(task.clean(messageOfWholeChange(task)?.subject ?? title));
  const { convention } = await commitStyleOf(project);
  if (!convention) return line;
  return conventionalHeader(line, { ...convention, maxHeader: convention.maxHeader - roomForNumber }, labels);
}

export function mergeMessageFor(name: string, { config }: Pick<Host, "config">): string {
  return mergeMessage(name, config.github.commits);
}
