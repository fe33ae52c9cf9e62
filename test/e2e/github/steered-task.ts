import { expect } from "vitest";
import { createHosted } from "../../support/hosted.ts";

export const folder = ".vibe/tasks/001-greet-the-user";

/** Each round of the fixer leaves a line, unless the test has put a file `decline` in the notes. */
const qa_fixer = `if [ -e "$notes/decline" ]; then body="It is right as it is."; claim="It is right as it is."
else echo "fix $call" >> fixes.txt; fi`;

/** A labelled issue, and what a person does to steer its task through the Action. */
export async function createSteered({ roles = {}, ...options } = {}) {
  const hosted = await createHosted({ roles: { qa_fixer, ...roles }, ...options });
  const { repo, fleet } = hosted;
  const { issue, event } = hosted.labelIssue();
  const pull = () => repo.pulls.findLast(({ head }) => /-[0-9a-f]{8}$/.test(head.ref));
  const head = () => hosted.headOf(pull().number);
  const spoken = () =>
    [...repo.issues, ...repo.pulls]
      .flatMap(({ number }) => repo.comments(number))
      .filter(({ user }) => user.type === "Bot");

  /** Runs the Action. `calls` are the agents that it launched, and `said` the comments that it added. */
  async function deliver(delivery) {
    const [callsBefore, saidBefore] = [fleet.calls().length, spoken()];
    const { code, log, outputs } = await hosted.action({ event: delivery });
    expect(code, log).toBe(outputs.status === "failed" ? 1 : 0);
    const added = spoken().filter((comment) => !saidBefore.includes(comment));
    const said = added.map(({ body }) => body).join("\n");
    return { status: outputs.status, calls: fleet.calls().slice(callsBefore), said, log };
  }

  return {
    ...hosted,
    issue,
    event,
    pull,
    head,
    deliver,
    checks: () => hosted.conclusions(head()),
    file: (path: string) => hosted.fileOf(pull().number, path),
    statusComment: () => repo.comments(issue).findLast(({ body }) => body.includes("<!-- vibe:status")).body,
    /** A person's commit on the task branch. Returns the pull request's delivery. */
    push(files) {
      repo.commit({ branch: pull().head.ref, files, by: "colleague" });
      return hosted.github.deliveries.at(-1);
    },
    reactionsTo: ({ payload }) =>
      repo.comments(payload.issue.number).find(({ id }) => id === payload.comment.id).reactions.total_count,
  };
}
