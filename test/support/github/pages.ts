import { checkRunsOn } from "./checks.ts";
import { attachedTo, findThread } from "./issues.ts";
import { pullFiles } from "./pulls.ts";
import { found } from "./refusal.ts";

const PAGE_PATH = /^\/([^/]+)\/([^/]+)\/(issues|pull|runs)\/(\d+)$/;

const paragraphs = (...parts) => parts.filter(Boolean).join("\n\n");
const section = (title: string, parts: string[]) =>
  parts.length > 0 && paragraphs(`${title}\n${"=".repeat(title.length)}`, ...parts);

function describeCheck({ name, status, conclusion, output, annotations }) {
  const notes = annotations.map(
    (note) => `${note.annotation_level} at ${note.path}:${note.start_line}: ${note.message}`,
  );
  return paragraphs(`[${conclusion ?? status}] ${name}`, output.title, output.summary, output.text, ...notes);
}

function describeChange(repo, pull) {
  const files = pullFiles(repo, pull);
  const list = files.map(
    (file) => `${file.status.padEnd(8)} ${file.filename} (+${file.additions} -${file.deletions})`,
  );
  const patches = files.map((file) => `--- ${file.filename}\n${file.patch ?? "(no text to show)"}`);
  return {
    summary: paragraphs(
      section("Files", [list.join("\n")]),
      section("Checks", checkRunsOn(repo, pull.head.sha).map(describeCheck)),
    ),
    diff: section("Diff", patches),
  };
}

function describeThread(repo, thread) {
  const facts = [
    thread.merged ? "merged" : thread.state,
    thread.draft && "draft",
    `by ${thread.user.login}`,
    thread.head && `${thread.head.ref} into ${thread.base.ref}`,
    ...thread.labels.map(({ name }) => `label ${name}`),
  ];
  const comments = attachedTo(thread, repo.comments).map(({ user, body }) => `${user.login} wrote:\n${body}`);
  const change = thread.head && describeChange(repo, thread);
  return paragraphs(
    `#${thread.number} ${thread.title}\n${facts.filter(Boolean).join(", ")}`,
    thread.body,
    change?.summary,
    section("Comments", comments),
    change?.diff,
  );
}

/** What an `html_url` shows. It needs no token, so that a person can open it during the demo. */
export function answerPage(site, { path }) {
  const [, owner, name, kind, number] = found(path.match(PAGE_PATH));
  const repo = found(site.findRepository(owner, name));
  const text =
    kind === "runs"
      ? describeCheck(found(repo.checkRuns.find(({ id }) => id === Number(number))))
      : describeThread(repo, findThread(repo, number));
  return { headers: { "content-type": "text/plain; charset=utf-8" }, body: `${text}\n` };
}
