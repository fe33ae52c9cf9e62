import { expect, test } from "vitest";
import { templateAmong } from "../../src/github/branch/body-form.ts";
import { pullRequestBody } from "../../src/github/pages/pull-request-body.ts";
import { formOfBody, formOfTemplate, slotsIn } from "../../src/github/pages/template.ts";
import { step, view } from "./view.ts";

const told = {
  spec: { ...view().spec, summary: "Nobody is greeted.", context: { assumptions: ["English will do"] } },
  plan: { approach: "Write a file.\n\n- [x] I signed the CLA", phases: [] },
  claims: ["Added $& to it"],
};
const facts = { links: undefined, closes: "#1", marker: "<!-- vibe:issue 1 -->" };
const visible = (body: string) =>
  body
    .replace(/<!--.*?-->/gs, "")
    .replace(/\n+/g, "\n")
    .trim();

test("the body says what changed, why, and what was assumed, and draws no single box", () => {
  const body = pullRequestBody(view(told), facts);

  expect(visible(body)).toMatch(
    /^✅.*\n\*\*What changed\*\*\nWrite a file.\n- \(x\) I signed the CLA\n- Added \$& to it\n\*\*Why\*\*\nNobody is greeted.\n\*\*Assumed\*\*\n- English will do\n\*\*Evidence\*\*\n\| Req/,
  );
  expect(body).not.toContain("mermaid");
  expect(pullRequestBody(view({ steps: [step("a"), step("b")] }), facts)).toContain("mermaid");
  expect(pullRequestBody(view({ ...told, claims: [], spec: undefined }), facts)).toMatch(
    /The plan.*Why\*\*\n\nGreet/s,
  );
});

test.each([
  [
    "## Description\n## Type of change\n## Motivation and Context\n## How Has This Been Tested?\n## Checklist",
    "what why evidence rest",
  ],
  [
    "#### What type of PR is this?\n#### What this PR does / why we need it:\n#### Which issue(s) this PR fixes:",
    "what closes rest",
  ],
  ["**Summary**\r\n\r\nTest plan\r\n---\r\n\r\n## Changes", "what evidence rest"],
  ["<!--\n## Summary\n-->\n```\n# tests\n```\n- [ ] Tests pass", "rest"],
])("the template %j is answered under %s", (template, slots) => {
  const form = formOfTemplate(template);
  const body = pullRequestBody(view(told), { ...facts, form });

  expect(slotsIn(form).join(" ")).toBe(`verdict ${slots}`);
  for (const once of [
    "Ready for review",
    "Write a file.",
    "Nobody is",
    "English",
    "| Requirement",
    "Closes #1",
    "\n<!-- vibe:issue 1",
  ])
    expect(body.split(once), once).toHaveLength(2);
});

test("Vibe ticks no box, and keeps what people tick and write", () => {
  const form = formOfTemplate(
    "## Summary\nSay it here.\n## Tests\n## Checklist\n- [x] I ran it\n- [ ] I read it",
  );
  const first = pullRequestBody(view(told), { ...facts, form });
  expect(first).toContain("- [ ] I ran it\n- [ ] I read it");
  expect(visible(first)).toContain("## Summary\nWrite a file.");
  const again = (body: string, more = {}) =>
    pullRequestBody(view({ ...told, ...more }), {
      ...facts,
      form: formOfBody(`Hi\n<!-- vibe:begin -->\n${body}\n<!-- vibe:end -->`.replaceAll("\n", "\r\n")),
    });
  expect(again(first)).toBe(first);

  const edit = (body: string) => body.replace("[ ] I read", "[x] I read").replace("Say it here.", "Mine.");
  expect(again(edit(first), { claims: ["Redone"] })).toBe(edit(first).replace("Added $& to it", "Redone"));
  const cut = again(first.replace(/## Tests.*?(?=## Checklist)/s, ""));
  expect(cut).toMatch(/I read it.*\| Requirement/s);
});

test.each([
  [["docs/pull_request_template.md", "PULL_REQUEST_TEMPLATE", ".github/Pull_Request_Template.md"], 2],
  [["docs/pull_request_template.md", "pull_request_template.txt"], 1],
  [["a.md", "docs/PULL_REQUEST_TEMPLATE/only.md"], 1],
  [[".github/PULL_REQUEST_TEMPLATE/a.md", ".github/PULL_REQUEST_TEMPLATE/default.md"], 1],
  [[".github/PULL_REQUEST_TEMPLATE/a.md", ".github/PULL_REQUEST_TEMPLATE/b.md"], undefined],
  [["lib/pull_request_template.md"], undefined],
])("among %j the template is number %s", (paths, index) => {
  expect(templateAmong(paths)).toBe(index === undefined ? undefined : paths[index]);
});
