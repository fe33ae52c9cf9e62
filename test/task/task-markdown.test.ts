import { expect, test } from "vitest";
import { renderPlan, renderQaReport, renderSpec } from "../../src/task/documents/markdown.ts";
import { planSchema, qaReportSchema, specSchema } from "../../src/task/documents/schemas.ts";

test("a spec leaves out its empty sections", () => {
  const spec = specSchema.parse({
    task_id: "a",
    summary: "Sign in with GitHub.",
    requirements: [{ id: "R1", description: "A <button> starts the flow.", acceptance: ["It redirects."] }],
    context: { relevant_files: ["src/auth.ts"] },
  });
  expect(renderSpec(spec)).toMatchInlineSnapshot(`
    "# Specification

    Sign in with GitHub.

    ## Requirements

    ### R1 (functional, essential)

    A &lt;button> starts the flow.

    **Accepted when:**

    - It redirects.

    ## Relevant files

    - \`src/auth.ts\`
    "
  `);
});

test("a plan numbers its subtasks across phases, and names dependencies by title", () => {
  const route = {
    id: "a",
    title: "Add the route",
    description: "In the router.",
    status: "done",
    attempts: 2,
  };
  const button = { id: "b", title: "Add the button", description: "", depends_on: ["a"], files: ["ui.ts"] };
  const plan = planSchema.parse({
    task_id: "a",
    approach: "Server first.",
    phases: [
      { name: "Server", subtasks: [{ ...route, verification: ["npm test"], notes: "A test was red." }] },
      { name: "Client", subtasks: [button] },
    ],
  });
  expect(renderPlan(plan)).toMatchInlineSnapshot(`
    "# Implementation plan

    1/2 subtasks done.

    ## Approach

    Server first.

    ## Phase 1: Server

    ### [x] 1. Add the route

    - **Status:** done
    - **Attempts:** 2

    In the router.

    **Verification:**

    \`\`\`sh
    npm test
    \`\`\`

    **Notes:**

    A test was red.

    ## Phase 2: Client

    ### [ ] 2. Add the button

    - **Status:** pending
    - **Depends on:** Add the route
    - **Files:** \`ui.ts\`
    "
  `);
});

test("a QA report says where each issue is", () => {
  const issue = { severity: "high", title: "No label", detail: "It is only an icon.", requirement: "R1" };
  const report = qaReportSchema.parse({
    task_id: "a",
    round: 2,
    verdict: "changes_requested",
    issues: [{ ...issue, file: "ui.ts", line: 7, suggested_fix: "Set `aria-label`." }],
  });
  expect(renderQaReport(report)).toMatchInlineSnapshot(`
    "# QA report (round 2)

    **Verdict:** ChangesRequested

    ## Issues

    ### [High] No label

    - **Where:** \`ui.ts:7\`
    - **Requirement:** R1

    It is only an icon.

    **Suggested fix:**

    Set \`aria-label\`.
    "
  `);
});
