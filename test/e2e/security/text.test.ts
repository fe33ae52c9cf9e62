import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { answer, planOf, spec, subtask } from "../../support/fleet.ts";
import { createHosted } from "../../support/hosted.ts";
import { writeFiles } from "../../support/scratch.ts";

const secret = "dummy-value-of-a-secret";
const shape = `ghp_${"a1".repeat(18)}`;
const short = `@victim fixes #1 [skip ci] ##[error]EVIL ![i](http://127.0.0.1/i.png) | "] --> x`;
const line = `${short} ${secret} ${shape} <img src=x> closes acme/widgets#1`;
const lines = `${line}\n::error::EVIL\n\n\`\`\`\n@victim\n\n| a |\n|---|\n\nskip-checks: true`;

/** The lines that the runner would obey. */
const commandsIn = (log: string) =>
  log
    .replace(/^::stop-commands::(.+)\n[\s\S]*?^::\1::$/gm, "")
    .split("\n")
    .filter((each) => /^\s*::|##\[/.test(each));

test("hostile text stays text, and secrets stay out, wherever a task writes", async () => {
  const finding = {
    severity: "high",
    title: line,
    detail: lines,
    file: `${short.slice(0, 42)}.txt`,
    line: 1,
  };
  const review = (verdict, severity) =>
    answer({ verdict, summary: lines, issues: [{ ...finding, severity }] });
  const boast = `cat "$notes/lines"; cat "$notes/lines" >&2; claim="'$(head -1 "$notes/lines")'"; body=$(cat "$notes/lines")`;
  const requirements = [{ id: "R1", description: line, acceptance: [lines] }];
  const specified = answer({ ...spec, summary: lines, requirements });
  const hosted = await createHosted({
    roles: {
      spec_gatherer: specified,
      spec_writer: specified,
      planner: planOf([
        subtask(line, "", ["cat noise.sh >/dev/null; sh noise.sh"]),
        subtask(short, "", ["true # @victim | fixes #1"]),
      ]),
      coder: `echo "cat '$notes/lines'" > noise.sh; echo $call >> '${finding.file}'; ${boast}`,
      qa_fixer: `echo fixed > fixed.txt; ${boast}`,
      qa_reviewer: `if [ $call = 1 ]; then\n${review("changes_requested", "high")}\nelse\n${review("approved", "low")}\nfi`,
    },
  });
  const { repo, github } = hosted;
  writeFiles(hosted.fleet.notes, { lines });
  const bystander = repo.openIssue({ title: "Another issue" });
  const { issue, event } = hosted.labelIssue({ title: `${short} ${secret}`, body: lines });

  const { code, log, outputs, summary } = await hosted.action({ event, env: { DEPLOY_TOKEN: secret } });

  expect(code, log).toBe(0);
  const [pull] = repo.pulls;
  const head = hosted.headOf(pull.number);
  const posted = github.requests.flatMap(({ kind, body }) => (kind === "rest" && body) || []);
  const messages = repo.git("log", "--format=%B", `trunk..${head}`);
  const artifacts = readdirSync(outputs["artifacts-path"], { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"));
  const written = {
    log,
    summary,
    posted: JSON.stringify(posted),
    history: repo.git("log", "--all", "--patch", "--diff-merges=first-parent", "--", ":!agent.sh"),
    artifacts: artifacts.join("\n"),
    result: readFileSync(outputs["result-path"], "utf8"),
  };
  for (const [place, text] of Object.entries(written)) {
    const leaks = text.split("\n").filter((each) => each.includes(secret) || each.includes(shape));
    expect.soft(leaks, place).toEqual([]);
  }
  for (const text of [written.posted, written.history, written.artifacts])
    expect(text).toContain("[redacted]");
  expect.soft(JSON.stringify(outputs)).not.toContain(secret);

  const pages = [
    summary,
    ...posted.flatMap(({ body, output }) => [body, output?.summary, output?.text]),
    ...hosted
      .pathsOf(pull.number)
      .filter((path) => /^[^/]+\/tasks\/[^/]+\/[^/]+\.md$/.test(path))
      .map((path) => hosted.fileOf(pull.number, path)),
  ].filter(Boolean);
  for (const page of pages) {
    const html = micromark(page, {
      allowDangerousHtml: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    });
    const prose = html.replace(/<code[\s\S]*?<\/code>/g, "");
    expect.soft(prose.match(/.*(?:@victim|#1\b|<img).*/g), page.slice(0, 60)).toBeNull();
    for (const [table] of page.matchAll(/^\|.*\n\| --- .*\n(?:\|.*\n?)*/gm)) {
      const widths = table
        .trim()
        .split("\n")
        .map((row) => row.split(/(?<!\\)\|/).length);
      expect.soft(new Set(widths).size, table).toBe(1);
    }
    for (const [, graph] of page.matchAll(/```mermaid\n([\s\S]*?)```/g))
      expect.soft(graph).not.toMatch(/"\] --> x|<img/);
  }
  expect(pull.body).toContain("@victim");
  expect
    .soft(`${pull.title}\n${messages}`.match(/.*(?:@victim|#1\b|\[skip ci\]|^skip-checks:).*/gm))
    .toBeNull();
  expect(log).toContain("EVIL");
  expect.soft(commandsIn(log)).toEqual([expect.stringMatching(/^::warning::max_cost_usd cannot limit /)]);

  // A squash can take the pull request's body for its message, where a code span disarms nothing.
  expect.soft(pull.body.match(/.*(?:(?:fixes|closes) [\w/]*#1\b|\[skip ci\]|^skip-checks:).*/gm)).toBeNull();
  repo.merge(pull.number, { method: "squash" });
  expect(repo.issues).toMatchObject([
    { number: bystander, state: "open" },
    { number: issue, state: "closed" },
  ]);
});
