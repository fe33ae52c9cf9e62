import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { renderCommand, renderText } from "../../src/verify/placeholders.ts";
import { describeVerifier } from "../../src/verify/verifier.ts";

test.each([renderText, renderCommand])("%o leaves shell variables and unknown names as typed", (render) => {
  expect(render("echo {id} ${id} {other} {constructor} {a,b} {}", { id: "c1" })).toBe(
    "echo c1 ${id} {other} {constructor} {a,b} {}",
  );
});

test("a value is not rendered again", () => {
  expect(renderText("{baton} {id}", { baton: "{id} $& $1", id: "c1" })).toBe("{id} $& $1 c1");
});

test("a plain value appears unchanged in any quotes", () => {
  expect(renderCommand(`cd {repo}/x "{repo}" '{repo}'`, { repo: "/srv/żółw-1.2" })).toBe(
    `cd /srv/żółw-1.2/x "/srv/żółw-1.2" '/srv/żółw-1.2'`,
  );
});

test.each([
  "printf '<%s>' {repo}",
  `printf '<%s>' "{repo}"`,
  "printf '<%s>' '{repo}'",
  "printf '<%s>' $'{repo}'",
  `# it's a comment\nprintf '<%s>' {repo}`,
  `: "it's" 🐢; printf '<%s>' {repo}`,
  `printf %s "$(printf '<%s>' {repo})"`,
  `printf %s "$(printf '<%s>' "{repo}")"`,
  "text=`printf '<%s>' {repo}`; printf %s \"$text\"",
  "cat <<END\n<{repo}>\nEND",
  "cat <<'END'\n<{repo}>\nEND",
])("a value stays one word of text in %s", (template) => {
  const repo = `/my "big" repo's $HOME \`pwd\` \\ * {id};`;
  const printed = execFileSync("bash", ["-c", renderCommand(template, { repo, id: "c1" })], {
    encoding: "utf8",
  });
  expect(printed.trimEnd()).toBe(`<${repo}>`);
});

test("a verifier is described with all but {repo} rendered, and only if it has placeholders", () => {
  const run = "cd {repo} && test {id}";
  expect(describeVerifier({ run, expect: {}, placeholders: { id: "c1", repo: "/x" } })).toBe(
    "cd {repo} && test c1",
  );
  expect(describeVerifier({ run, expect: {} })).toBe(run);
});
