/** What a cut's worker is told of its workflow. None says whether to write: the cut's `mode` does. */
export const workflowGuides: Readonly<Record<string, string>> = {
  audit:
    "Hold the code against what it is supposed to do. List each requirement or claim first, then find the lines and the test that meet it. Mark each as met, not met or not checkable, with its evidence.",
  canary:
    "Try the risky thing at the smallest scale that can show a fault. Decide beforehand what would count as failure. Report what you measured, and whether the rest should go ahead.",
  decorate:
    "Polish what users see: layout, messages, and empty and error states. Use the styles and components that the project has, and make like things look alike. Behaviour stays as it is.",
  delegate:
    "Split the job into parts that do not overlap, each with its own check. Hand them to subagents if you have any, and otherwise take them in turn. Check each result yourself, and report once for the whole.",
  dou: "List what is undone between this code and a user who relies on it: installing, first use, errors, documentation and release. Try each step as a newcomer would. Put the number of open findings in the frontmatter, as `dou_index`.",
  followup:
    "Look at work that has just been done, starting from its commits and reports. Find what it left unfinished, what it broke, and where it departs from its goal. End with the next steps, the most important first.",
  guard:
    "Protect a rule that must keep holding. State it exactly, and find each place that could break it. Show that the check for it fails on a violation and passes without one.",
  hydrate:
    "Supply what working code lacks before others can use it: packaging, install steps, examples and documentation. Start from the gaps that earlier reports list. Run every command that you write down.",
  implement:
    "Build what the brief asks, completely. Read the code and its tests first, see a test fail for the right reason, then make it pass by fixing the cause. Cover the edge cases and the error paths.",
  intents:
    "Compare what was meant with what was built. Collect the stated intentions from plans, documents, comments and history. Mark each as done, partly done, dropped or missing, and cite both sides.",
  justdo:
    "Take the shortest sound route to the result, without a plan or a survey. Settle small doubts by the repository's conventions, and list what you assumed. Check the result all the same.",
  marbles:
    "Work in small rounds. In each, find the most serious thing that is still wrong, deal with that alone, and run the checks. Stop when a round finds nothing, and list the rounds.",
  ownership:
    "Answer for the whole outcome: code, tests, configuration and documentation. Make the decisions that the brief leaves open, and record why. Finish by using the result as its user would.",
  partner:
    "Work for a person who keeps the decisions. Set out the problem, the options and the one that you recommend. Go ahead where a choice is easy to undo, and where it is not, report `status: blocked` with your question.",
  polarize:
    "Where the project does one thing in several competing ways, settle on one. Choose by the evidence of callers, tests and history. Account for every use of the other ways, in code and in documents.",
  prune:
    "Find what nothing uses: code, files, options and dependencies. Show that each is unused, allowing for dynamic loading and for users outside the repository. What is in doubt stays, and goes in your report.",
  release:
    "Get a release ready: version, changelog, build and upgrade notes. Check the built package from a clean install. Do not tag, publish or deploy: list those steps for the person who will.",
  research:
    "Answer the question from first-hand sources: the code, the documentation of the versions in use, and small experiments. Keep what you saw apart from what you infer. Lead with the answer, and say what is still unknown.",
  review:
    "Judge a change for a maintainer. Read the diff, then its callers and tests, for defects, security holes and weakened checks. Each finding gives a file, a line, the input that goes wrong and a fix. Leave out taste.",
  scaffold:
    "Lay out work that others will fill in: the parts, their interfaces and their order. Give each part a goal and a command that shows it is done. Mark what is not built yet, so that nothing passes for finished.",
  trust:
    "Test what earlier reports and commit messages claim. Run the commands yourself, and try to show each claim false. Mark each as confirmed, refuted or not checkable, with the output that decides it.",
  workflow:
    "Take three steps in order. Examine the code that the job touches, research what that leaves unknown, and only then carry the job out. Report what each step found.",
};

export const supportedWorkflows: readonly string[] = Object.keys(workflowGuides);

type Aliases = Readonly<Record<string, string | null | undefined>> | null;

/** Every name that a plan's cuts may use, with the workflow that it resolves to. */
export function workflowsByName(plan: { workflow_map?: Aliases; workflows?: Aliases }): Map<string, string> {
  const names = new Map(supportedWorkflows.map((name) => [name, name]));
  for (const [alias, workflow] of Object.entries({ ...plan.workflows, ...plan.workflow_map })) {
    names.set(alias, workflow ?? alias);
  }
  return names;
}
