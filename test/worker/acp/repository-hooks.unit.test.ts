import { expect, test } from "vitest";
import { refuseHooks } from "../../../src/worker/agents/acp/repository-hooks.ts";
import { scratchDirectory, writeFiles } from "../../support/scratch.ts";

const places = { folders: ["hooks"], names: /\.json$/, settings: ["settings.json"], keys: ["hooks"] };

test.for([
  ["hooks/deep/a.json", "{}", true],
  ["hooks/README.md", "", false],
  ["hooks", "a file", false],
  ["settings.json", '{ "hooks" /* ours */ : {} }', true],
  ["settings.json", '{ "\\u0068ooks": {} }', true],
  ["settings.json", '{ "permissions": { "allow": ["Read(hooks)"] } }', false],
])("%s with %j is refused: %s", ([path, text, isRefused]) => {
  const cwd = scratchDirectory();
  writeFiles(cwd, { [path]: text });
  const check = expect(() => refuseHooks("copilot", places, { cwd, env: {} }));
  if (isRefused) check.toThrow(path);
  else check.not.toThrow();
});
