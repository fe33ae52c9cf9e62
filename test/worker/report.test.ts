import { expect, test } from "vitest";
import * as z from "zod";
import { parseReport } from "../../src/worker/report.ts";
import { reportData } from "../../src/worker/report-data.ts";

const withFields = (lines: string) => `---\nrun_id: r\nagent: a\nskill: s\n${lines}\n---\nBody\n`;

test("a report as a model writes it reads like a clean one", () => {
  const text = withFields(
    "status: Done\nclaim: Fixed: the parser #12\nclaim_digest: 0012345678901234\nfinalized: YES",
  );
  expect(parseReport(`\uFEFF\n\n${text}`.replaceAll("\n", "\r\n"))).toMatchObject({
    report: {
      claim: "completed",
      statement: "Fixed: the parser #12",
      attested: true,
      codeMutation: undefined,
      fields: { claim_digest: "0012345678901234" },
      body: "Body",
    },
  });
});

test.each([
  ["status: completed\nclaim_status: 'blocked_on_operator'", { claim: "blocked" }],
  ["status: in-progress # still going", { claim: "partial" }],
  ["status: error\ntests:\n  status: ok", { claim: "failed" }],
  ['status: ok\nclaim: "Said \\"hi\\""', { statement: 'Said "hi"' }],
  ["status: ok\nclaim: >\n  Two\n  lines", { statement: "Two lines" }],
  ["status: ok\nfinalized: true", { attested: false }],
  ["status: ok\ncode_mutation: Off", { codeMutation: false }],
  ["status: ok\ncode_mutation: a little", { codeMutation: "invalid" }],
  [
    "status: ok\ndou_index: 3/9\nnext_stage: qa\nnext_agent: codex",
    { douIndex: 3, nextStage: "qa", nextAgent: "codex" },
  ],
])("reads %j", (lines, report) => {
  expect(parseReport(withFields(lines))).toMatchObject({ report });
});

test.each([
  ["All done!", "does not open with frontmatter"],
  ["---\nstatus: ok\n", "not closed"],
  ["---\nagent: a\nstatus: ok\n---", "missing run_id, skill"],
  [withFields("status: splendid"), '"splendid"'],
])("refuses %j", (text, problem) => {
  expect(parseReport(text)).toEqual({ problem: expect.stringContaining(problem) });
});

const schema = z.object({ steps: z.array(z.string()) });
const block = (json: string) => `\`\`\`json\n${json}\n\`\`\`\n`;

test("the data is the last json block, whose strings may hold fences", () => {
  const data = { steps: [block("{}")] };
  expect(reportData({ body: block("1") + block(JSON.stringify(data, null, 2)) }, schema)).toEqual({ data });
});

test.each([
  ["No data.", "no fenced json block"],
  [block("{steps}"), "not valid JSON"],
  [block('{"steps": [1]}'), "steps[0]: "],
])("the data in %j is refused with a reason", (body, error) => {
  expect(reportData({ body }, schema)).toEqual({ errors: [expect.stringContaining(error)] });
});

test("bare carriage returns and colour codes change nothing", () => {
  const lines = [
    "---",
    "run_id: r",
    "agent: a",
    "skill: s",
    "\u001b[32mstatus: done\u001b[0m",
    "---",
    "Body",
  ];
  expect(parseReport(lines.join("\r")).report).toMatchObject({ claim: "completed", body: "Body" });
});
