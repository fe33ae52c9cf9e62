import { expect, test } from "vitest";
import { answer, approval, planOf, spec, subtask } from "../../support/fleet.ts";
import { png, serveAttachments } from "../../support/github/attachments.ts";
import { nextSecond } from "../../support/github/stamps.ts";
import { createHosted } from "../../support/hosted.ts";
import { createProject } from "../../support/project.ts";

/** Keeps what this worker can read at the paths that its prompt gives. */
const look = `sed -n 's/^- http[^ ]*: //p' <<<"$prompt" | xargs -r cat > "$notes/$name.$call.saw"`;
const roles = {
  complexity_assessor: `${look}; ${answer({ complexity: "simple" })}`,
  spec_gatherer: `${look}; ${answer(spec)}`,
  spec_writer: `${look}; ${answer(spec)}`,
  planner: `${look}; if [ $call = 1 ]; then status=blocked; body="Which greeting?"; else ${planOf([subtask("Greet", "", ["test -s greeting.txt"])])}\nfi`,
  coder: `${look}; echo hello > greeting.txt`,
  qa_reviewer: `${look}; ${approval}`,
  answerer: `${look}; body="It greets."`,
  qa_fixer: `${look}; echo $call >> greeting.txt`,
};

test.each(["Action", "App"])(
  "the %s gives workers the issue's context, and its advice lets in the rest",
  async (host) => {
    const hosted = await createHosted({ roles, files: { ".gitattributes": "*.png text eol=lf\n" } });
    const { github, repo, fleet } = hosted;
    const uploads = serveAttachments(github);
    const app = host === "App" && (await hosted.startApp());
    let jobs = 0;
    async function deliver(event) {
      if (!app) return (await hosted.action({ event })).outputs.status;
      await github.deliver(event, app.webhookUrl);
      return (await app.outcomes(++jobs, 120_000)).at(-1).status;
    }
    const say = (number, text, by) => repo.comment(number, text, by).payload.comment;

    const ours = repo.openIssue({ title: "Ours", body: "BY_A_WRITER<!-- HIDDEN -->", by: "colleague" });
    say(ours, "NOISE", "stranger");
    const theirs = repo.openIssue({ title: "Theirs", body: `THEIRS ${uploads.file("b.log", "SECOND_LOG")}` });
    const swapped = repo.openIssue({ title: "Swapped", body: "Harmless" });
    const { issue, event } = hosted.labelIssue({
      body: `While i<n and j>0, see #${ours} and #${theirs}.
![a](${uploads.image()}) [a.log](${uploads.file("a.log", "FIRST_LOG")}) ${uploads.file("a.zip", "\0")}
<!-- ${uploads.file("hidden.log", "HIDDEN")} -->`,
    });
    say(issue, `Also #${swapped}.`, "colleague");
    repo.edit(swapped, { body: "SWAPPED", by: "reporter" });
    const followUp = say(issue, `FOLLOW_UP ${uploads.file("c.log", "THIRD_LOG")}`, "reporter");
    say(issue, `/vibe help\n\n${"- ".repeat(30_000)}a`, "stranger");
    const status = () => repo.comments(issue).findLast(({ body }) => body.includes("<!-- vibe:status")).body;
    const advice = (reference) =>
      new RegExp(`comment \`(/vibe \\w+ See \\S*${reference})\``).exec(status())[1];

    expect(await deliver(event)).toBe("paused");
    expect(fleet.prompt("planner")).toMatch(/While i<n and j>0.*BY_A_WRITER/s);
    expect(fleet.prompt("planner")).not.toMatch(/HIDDEN|NOISE|THEIRS|SWAPPED|FOLLOW_UP/);
    expect(status()).toMatch(
      /a\.zip.*neither an image nor text.*No writer wrote it.*changed it since.*who opened the issue/s,
    );
    expect(advice(followUp.id)).toMatch(/^\/vibe run /);
    expect(uploads.seen.filter(({ path }) => /hidden|[bc]\.log/.test(path))).toEqual([]);

    // The Action's next job starts with nothing, and the first files now come from the state ref alone.
    nextSecond();
    uploads.seen.length = 0;
    const run = repo.comment(issue, advice(`#${theirs}`));
    const late = say(issue, "LATE_WORDS", "stranger");
    repo.editComment(late.id, "LATE_WORDS, edited", "stranger");
    expect(await deliver(run)).toBe("succeeded");
    expect(uploads.seen.filter(({ path }) => /assets|a\.log/.test(path))).toEqual([]);
    expect(fleet.prompt("coder")).toMatch(/FOLLOW_UP.*THEIRS/s);
    expect(fleet.prompt("coder")).not.toMatch(/SWAPPED|LATE_WORDS/);
    for (const role of new Set(fleet.calls()))
      expect(fleet.read(`${role}.1.saw`), role).toContain(`${png}FIRST_LOG`);
    expect(fleet.read("coder.1.saw")).toMatch(/THIRD_LOG.*SECOND_LOG/s);

    nextSecond();
    const pull = repo.pulls[0].number;
    const fix = `${advice(late.id)} and #${swapped}, and ${uploads.file("d.log", "FOURTH_LOG")}`;
    expect(await deliver(repo.comment(pull, fix))).toBe("succeeded");
    expect(fleet.prompt("qa_fixer")).toMatch(/LATE_WORDS.*SWAPPED.*THEIRS/s);
    expect(fleet.prompt("qa_fixer").match(/BY_A_WRITER/g)).toHaveLength(1);
    expect(fleet.read("qa_fixer.1.saw")).toMatch(/FOURTH_LOG.*FIRST_LOG/s);
    expect(status()).not.toMatch(new RegExp(`${late.id}|${followUp.id}|An issue`));
    expect(repo.git("log", "--name-only", "--format=", hosted.headOf(pull))).not.toMatch(
      /context\/|\.log|\.png/,
    );

    await deliver(repo.comment(pull, "/vibe ask What does the log say?"));
    expect(fleet.read("answerer.1.saw")).toContain("FIRST_LOG");

    const deep = hosted.labelIssue({ body: `${"- ".repeat(30_000)}a` });
    await deliver(deep.event);
    expect(repo.comments(deep.issue)).toMatchObject([{ body: expect.stringContaining("nested too deeply") }]);
  },
);

test("an imported issue gets the same, and git does not see its files", async () => {
  const { github, repo } = await createHosted();
  const uploads = serveAttachments(github);
  const { git, startVibe, taskFile } = createProject();
  git("remote", "add", "origin", repo.cloneUrl);
  const linked = repo.openIssue({ title: "Linked", body: "LINKED", by: "colleague" });
  const issue = repo.openIssue({ title: "Greet", body: `#${linked} ${uploads.file("a.log", "LOG")}` });
  repo.comment(issue, "WRITER", "colleague");
  repo.comment(issue, "FOLLOW_UP", "reporter");
  const env = { GITHUB_API_URL: github.apiUrl, GH_TOKEN: repo.personalToken() };
  const { code, stderr } = await startVibe(["task", "import", String(issue)], { env }).done;

  expect([code, stderr]).toEqual([0, expect.stringMatching(/Left out: .*issuecomment.*task\.json/s)]);
  expect(taskFile("task.json").description).toMatch(/WRITER.*LINKED/s);
  expect(taskFile("task.json").description).not.toContain("FOLLOW_UP");
  const [{ name }] = taskFile("context/context.json").files;
  expect(taskFile(`context/files/${name}`)).toBe("LOG");
  expect(git("status", "--porcelain", "--untracked-files=all")).not.toContain("context/");
});
