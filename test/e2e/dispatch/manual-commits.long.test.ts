import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";

const planWith = (work: string) => planText([cut("a", work, "test ! -f poison"), cut("b", "touch b")]);

/** Runs the plan, and checks its branch out beside the project. */
async function finished(plan: string, ...flags: string[]) {
  const project = createProject();
  const { branch, artifacts } = (await project.dispatch(plan, ...flags)).result;
  const side = join(project.scratch, "side");
  project.git("worktree", "add", "--quiet", side, branch);
  const git = (...args: string[]) => project.git("-C", side, ...args);
  return {
    project,
    side,
    git,
    byHand(files: Record<string, string>) {
      writeFiles(side, files);
      git("add", "--all");
      git("commit", "--quiet", "--message", "By hand");
      return git("rev-parse", "HEAD");
    },
    resume: (text: string) => project.dispatch(text, "--resume", artifacts.run_id),
    files: () => project.git("diff", "--name-only", "main", branch).split("\n"),
  };
}

test("a resume keeps and checks the commits made by hand, and still replaces a redone cut's work", async () => {
  const { project, side, git, byHand, resume, files } = await finished(planWith("touch first"));
  const manual = byHand({ notes: "mine\n" });
  expect([(await resume(planWith("touch first"))).code, git("rev-parse", "HEAD")]).toEqual([0, manual]);

  expect((await resume(planWith("touch second"))).code).toBe(0);
  expect([files(), git("status", "--porcelain")]).toEqual([["b", "notes", "second"], ""]);
  expect(git("merge-base", manual, "HEAD")).toBe(manual);

  byHand({ third: "mine\n" });
  const conflicting = planWith("echo cut > third");
  const refused = await resume(conflicting);
  const [, offered] = /conflicts .* in third.*git merge (\w+)/s.exec(refused.stderr) ?? [];
  expect([refused.code, (await resume(conflicting)).code, files()]).toEqual([
    1,
    1,
    ["b", "notes", "second", "third"],
  ]);
  expect(() => git("merge", offered)).toThrow();
  byHand({ third: "both\n" });
  expect([(await resume(conflicting)).code, files()]).toEqual([0, ["b", "notes", "third"]]);
  expect(readFileSync(join(side, "third"), "utf8")).toBe("both\n");

  byHand({ poison: "" });
  expect((await resume(conflicting)).result.final_check.status).toBe("failed");
  expect(project.fleet.calls().join("")).toBe("abaa");
});

test("a checkout of the branch follows the plan, and a run that recorded no merge keeps manual commits", async () => {
  const { project, side, git, byHand, resume, files } = await finished(planWith("touch first"), "--only=b");
  expect((await resume(planWith("touch first"))).code).toBe(0);
  expect([existsSync(join(side, "first")), git("status", "--porcelain")]).toEqual([true, ""]);

  byHand({ notes: "mine\n" });
  for (const name of ["command.json", "build.json"]) rmSync(join(project.taskPath(), name));
  expect([(await resume(planWith("touch second"))).code, files()]).toEqual([0, ["b", "notes", "second"]]);
});
