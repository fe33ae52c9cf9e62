import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { namesIn } from "../files/folder-names.ts";

/** For every worker that changes code: a task's roles, and a plan's WRITE cuts. */
export const codingRules = `- Follow the conventions of the code around you, and the repository's own instructions.
- Change what the job needs and nothing else: no drive-by refactoring, no new dependency without need, no scratch files left behind.
- Never make a check pass by weakening it. Do not delete, skip or loosen a test, special-case its input, or change how the tests are found and run, to get past a failure.
- Where the job asks for behaviour that an existing test contradicts, update that test to assert the new behaviour, as strictly as it did the old. Where the job removes a feature, remove its tests with it. Name each such test in your report, with the words that call for the change.
- If the job hangs on something that only a person can decide or supply, report \`status: blocked\`, with your questions as the body.
- Only tracked files count. The work is checked again in a fresh checkout, where ignored files and anything you installed by hand are absent.`;

/** Points a worker at the repository's own rules for a change. */
export function describeHouseRules(checkout: string): string[] {
  const guides = [".github", ".", "docs"].flatMap((folder) =>
    lstatSync(join(checkout, folder), { throwIfNoEntry: false })?.isDirectory()
      ? namesIn(join(checkout, folder)).flatMap((name) =>
          /^contributing(?:\.\w+)?$/i.test(name) ? join(folder, name) : [],
        )
      : [],
  );
  return [
    ...guides.map(
      (path) => `The project's rules for a change are in ${path}. Read them: the change must keep to them.`,
    ),
    ...(existsSync(join(checkout, ".changeset"))
      ? [
          "The project uses changesets. A change that its users would notice needs one file in .changeset/, written by hand like those in the history.",
        ]
      : []),
  ];
}
