import { expect, test } from "vitest";
import { createHosted } from "../../support/hosted.ts";

const manifest = JSON.stringify({ scripts: { test: "true", postinstall: "echo installed > made" } });
// The manifest has no dependency, and npm is kept from asking any registry.
const npmrc = "offline=true\naudit=false\nupdate-notifier=false\n";

test.for([
  ["the config's setup", { config: '[workspace]\nsetup = ["echo installed > made"]' }, "installed"],
  ["a detected setup", { files: { "package.json": manifest, ".npmrc": npmrc } }, "installed"],
  ["a setup that fails", { config: '[workspace]\nsetup = ["false"]' }, "nothing"],
  ["a manifest that cannot be read", { files: { "package.json": "{oops" } }, "nothing"],
])("a question is answered with %s", async ([, settings, found]) => {
  const answerer = 'body="I found $(cat made || echo nothing)."';
  const { repo, action } = await createHosted({ ...settings, roles: { answerer } });
  const issue = repo.openIssue({ title: "A question", body: "" });
  const { log } = await action({ event: repo.comment(issue, "/vibe ask What is there?") });
  expect(repo.comments(issue).at(-1).body, log).toContain(`I found ${found}.`);
});
