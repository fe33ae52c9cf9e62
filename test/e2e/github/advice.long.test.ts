import { expect, test } from "vitest";
import { nextOnGitHub } from "../../../src/github/pages/status-comment.ts";
import { securityHere } from "../../support/sandbox.ts";
import { stops } from "../stops.ts";
import { createSteered } from "./steered-task.ts";

const reachedBy = {
  cancelled: { ...stops.gate, after: (task) => task.repo.comment(task.issue, "/vibe cancel") },
  regressed: {
    roles: { qa_fixer: "echo hello > greeting.txt" },
    after: (task) => task.push({ "greeting.txt": "bye\n" }),
  },
};

const adviceIn = (state) => nextOnGitHub(state, { hasPlan: true });
const commandsIn = (advice: string) => [...advice.matchAll(/`(\/vibe .+?)`/g)].map(([, command]) => command);
const cases = Object.entries({ ...stops, ...reachedBy }).flatMap(([state, scene]) =>
  commandsIn(adviceIn(state)).map((command) => [state, command, scene]),
);

test.each(cases)(
  "in the state %s, the advised %s moves the task",
  async (state, command, { repaired, after, ...scene }) => {
    const task = await createSteered({ ...scene, security: 'sandbox = "off"' });
    const { repo, fleet, issue, deliver } = task;
    await deliver(task.event);
    if (after) await deliver(after(task));
    expect(task.statusComment()).toContain(`**Next:** ${adviceIn(state)}`);
    if (repaired !== undefined)
      repo.commit({ files: fleet.files(repaired, securityHere('sandbox = "off"')) });
    if (command === "/vibe verify") task.push({ "greeting.txt": "hello again\n" });

    const { status, calls, log } = await deliver(repo.comment(issue, command.replace(/<.+>/, "Say more")));

    // What is sent back at a gate, or cancelled there, comes to that gate again.
    const waitsAgain = command.includes("reject") || state === "cancelled";
    expect(status, log).toBe(waitsAgain ? "paused" : "succeeded");
    if (waitsAgain) expect(task.statusComment()).toContain("/vibe approve");
    if (/reject|fix/.test(command)) expect(calls).toContain("qa_fixer");
    if (/replan/.test(command)) expect(calls).toContain("planner");
    if (state === "done") expect(calls).toContain("spec_gatherer");
  },
);
