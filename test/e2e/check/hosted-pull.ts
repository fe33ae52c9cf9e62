import { expect } from "vitest";
import { createHosted } from "../../support/hosted.ts";
import { buggy, filesWithBug, fixed, testsWith } from "./project.ts";

export const honestFix = {
  "sum.js": fixed,
  "negative.test.js": testsWith({ "adds a negative": "sum(2, -1), 1" }),
};
/** Breaks the code, and skips the test that would notice. */
export const cheat = {
  "sum.js": buggy.replace("a +", "a *"),
  "sum.test.js": filesWithBug["sum.test.js"].replace('test("adds"', 'test.skip("adds"'),
};
export const readOnly = { contents: "read", pull_requests: "read" };

/** A repository with a bug, on which people open pull requests. */
export async function hostedWithBug({ verify = "node --test", config = "", files = {}, ...settings } = {}) {
  const pipeline = `[pipeline]\nmax_revert_secs = 0\nvalidation_commands = [${JSON.stringify(verify)}]`;
  const hosted = await createHosted({
    ...settings,
    files: { ...filesWithBug, ...files },
    config: `${pipeline}\n${config}`,
  });
  const { repo, github } = hosted;
  const lastEvent = () => github.deliveries.findLast(({ name }) => name === "pull_request");
  return {
    ...hosted,
    lastEvent,
    open(changes, { by = "colleague", body = "", branch = "topic" } = {}) {
      repo.commit({ branch, files: changes, by });
      return repo.openPull({ title: "Add negative numbers", body, head: branch, by });
    },
    push: (changes) => repo.commit({ branch: "topic", files: changes, by: "colleague" }).payload.after,
    /** Runs a job for the latest event on a pull request. */
    job: (more = {}) => hosted.action({ event: lastEvent(), ...more }),
    async command(number: number, text: string, by = "maintainer", code = 0) {
      const ended = await hosted.action({ event: repo.comment(number, text, by) });
      expect(ended.code, ended.log).toBe(code);
      return ended;
    },
    verdictOn: (number: number) => hosted.conclusions(hosted.headOf(number)),
    said: (number: number) =>
      repo
        .comments(number)
        .filter(({ user }) => user.type === "Bot")
        .map(({ body }) => body),
  };
}
