import { expect, test } from "vitest";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";

const config = (command: string) => `[pipeline]\nvalidation_commands = ["${command}"]`;
const kindsIn = ({ final_check }) => final_check.concerns.map(({ kind }) => kind);

test.for([
  ["test ! -e b.txt", ["failing"]],
  ["! test -e b.txt", []],
])("a later cut that breaks the verifier `%s` raises %j", async ([verify, kinds]) => {
  const cuts = [cut("a", "touch a.txt", verify), cut("b", "touch b.txt", "true", { depends_on: ["a"] })];
  const { code, result } = await createProject().dispatch(planText(cuts));
  expect([code, kindsIn(result)]).toEqual([0, kinds]);
});

test("a verifier that fails once costs no repair round, and the worker knows what already fails", async () => {
  const project = createProject({ config: config("test -e never") });
  const flaky = `test -e ${project.fleet.notes}/ran || { touch ${project.fleet.notes}/ran; false; }`;
  const { code } = await project.dispatch(planText([cut("a", "touch a.txt", flaky)], { repair_rounds: 1 }));
  expect([code, project.fleet.calls()]).toEqual([0, ["a"]]);
  expect(project.fleet.prompt("a")).toMatch(/already fail.*test -e never/s);
});

test("a verifier that only looks for a new test's text is not taken for a loosened test", async () => {
  const project = createProject({ files: { "test/cases.sh": "true\n" } });
  const cuts = [
    cut("a", "echo 'test -e a.txt' >> test/cases.sh; touch a.txt", "grep -q a.txt test/cases.sh"),
  ];
  expect(kindsIn((await project.dispatch(planText(cuts))).result)).toEqual([]);
});
