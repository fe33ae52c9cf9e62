import { type Plan, type Subtask, subtasksOf } from "../../task/documents/schemas.ts";
import { findHardStop } from "../../verify/hard-stops/hard-stop.ts";
import { redactionProblem } from "../../verify/redaction-problem.ts";

/** For each subtask, the ids of those that must have ended first, beside its dependencies. */
export function predecessorsIn(plan: Plan): Map<Subtask, string[]> {
  const predecessors = new Map<Subtask, string[]>();
  const earlier: string[] = [];
  for (const { subtasks, parallel } of plan.phases) {
    subtasks.forEach((subtask, index) => {
      const siblings = parallel ? [] : subtasks.slice(0, index);
      predecessors.set(subtask, [...earlier, ...siblings.map(({ id }) => id)]);
    });
    earlier.push(...subtasks.map(({ id }) => id));
  }
  return predecessors;
}

/** What would keep a plan from being built, whether a model or a person wrote it. */
export function problemsIn(plan: Plan): string[] {
  const subtasks = subtasksOf(plan);
  if (subtasks.length === 0) return ["The plan has no subtasks."];
  const ids = new Set(subtasks.map(({ id }) => id));
  const titles = subtasks.map(({ title }) => title.trim().toLowerCase());
  const problems = subtasks.flatMap(({ id, title, depends_on, verification }, index) =>
    [
      titles[index] === "" && "has no title",
      titles.indexOf(titles[index] ?? "") < index && "repeats an earlier title",
      subtasks.findIndex((other) => other.id === id) < index && "repeats an earlier id",
      !/^\w[\w.-]*$/.test(id) && "has an id that is not made of letters, digits and dashes",
      depends_on.includes(id) && "depends on itself",
      ...depends_on.map((other) => !ids.has(other) && `depends on "${other}", which is no subtask`),
      ...verification.map((command) => {
        const stop =
          command.trim() === "" ? "It is empty." : (redactionProblem(command) ?? findHardStop(command));
        return (
          stop !== undefined &&
          `has a verification command that is refused, \`${command}\`: ${stop.replace(/\.$/, "")}`
        );
      }),
    ].flatMap((problem) => (problem ? `Subtask ${index + 1} ("${title}") ${problem}.` : [])),
  );
  if (problems.length > 0) return problems;
  const stuck = neverReady(plan).map(({ title }) => `"${title}"`);
  if (stuck.length === 0) return [];
  return [
    `These subtasks wait for each other in a cycle, by depends_on or by their order: ${stuck.join(", ")}.`,
  ];
}

function neverReady(plan: Plan): Subtask[] {
  const waiting = predecessorsIn(plan);
  const ended = new Set<string>();
  for (let before = -1; before < ended.size; ) {
    before = ended.size;
    for (const [subtask, predecessors] of waiting) {
      if (![...subtask.depends_on, ...predecessors].every((id) => ended.has(id))) continue;
      ended.add(subtask.id);
      waiting.delete(subtask);
    }
  }
  return [...waiting.keys()];
}
