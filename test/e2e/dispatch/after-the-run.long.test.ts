import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";

test("concerns are accepted by a person, also where git knows nobody", async () => {
  const project = createProject();
  const accepter = async () => {
    await project.dispatch(planText([cut("a", "touch a", "echo more >> README.md")]));
    await project.vibe("approve", String(project.taskPath().split("/").at(-1)));
    return project.taskFile("verify.json").accepted_by;
  };
  expect(await accepter()).toBe("a maintainer");
  project.git("config", "user.name", "reviewer");
  project.git("config", "user.email", "reviewer@example.com");
  expect(await accepter()).toBe("reviewer");
});

test("a plan that was merged is not resumed, also by its run's id", async () => {
  const project = createProject();
  const { branch, artifacts } = (await project.dispatch(planText([cut("a", "touch a")]))).result;
  project.git("merge", "--quiet", branch);
  project.commit({
    [relative(project.root, join(project.taskPath(), ".gitattributes"))]: "* linguist-generated=true\n",
  });
  project.git("add", ".vibe/tasks");
  project.commit({ "code.txt": "" });
  const { stderr } = await project.dispatch(planText([cut("a", "touch b")]), "--resume", artifacts.run_id);
  expect([stderr, project.fleet.calls()]).toEqual([expect.stringContaining("merged"), ["a"]]);
});

test("task show begins with the failed verifiers of a cut and of the final check", async () => {
  const project = createProject();
  await project.dispatch(
    planText([
      cut("a", "touch a", "! ls b"),
      cut("b", "touch b"),
      cut("c", "touch c", "echo no luck; false"),
    ]),
  );
  const { stdout } = await project.vibe("task", "show", "1");
  const failures = stdout.slice(0, stdout.indexOf("Task 1"));
  expect(failures).toMatch(/^Failed in cut "c": echo no luck; false\n.*\n {2}\| no luck$/m);
  expect(failures).toMatch(/^Failed in the final check: ! ls b\n.*\n {2}\| b$/m);
});
