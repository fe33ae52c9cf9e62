import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { Repository } from "../../src/git/repository.ts";
import { claudeSources } from "../../src/worker/agents/claude-project.ts";
import { codexSources } from "../../src/worker/agents/codex-project.ts";
import { fieldOf, withoutFields } from "../../src/worker/instructions/frontmatter.ts";
import { instructionText, placeInstructions } from "../../src/worker/instructions/instructions.ts";
import { cleanEnvironment } from "../support/agents.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

async function instructionsOf(files: Record<string, string>, links = {}, sources = claudeSources) {
  const scratch = scratchDirectory();
  const root = join(scratch, "project");
  const env = cleanEnvironment(join(scratch, "home"));
  writeFiles(scratch, { "outside.md": "Outside." });
  writeFiles(root, files);
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(target, join(root, path));
  }
  const commit =
    "git init -q && git add -A && git -c user.name=a -c user.email=a@example.com commit -qm Start";
  execFileSync("sh", ["-c", commit], { cwd: root, env });
  const project = await Repository.open(root, { env });
  return placeInstructions(sources, { project, commit: "HEAD" }, join(scratch, "copies"));
}

test("imports are followed from their own folder, once, and never out of the commit or from code", async () => {
  const { notes } = await instructionsOf(
    {
      "AGENTS.md":
        "See @docs/a.md, @../outside.md @link.md `@code.md` me@code.md\n```\n@code.md\n```\n@my\\ notes.md#top",
      "docs/a.md": "A. @b.md",
      "docs/b.md": "B. @a.md",
      "code.md": "Code.",
      "my notes.md": "Notes.",
      "web/.claude/CLAUDE.md": "Web. @../../docs/a.md @more.md",
      "web/.claude/more.md": "More.",
      "web/NOTCLAUDE.md": "No.",
      ".claude/rules/deep/sql.md": "---\npaths: **/*.sql\n---\nSQL.",
    },
    { "CLAUDE.md": "AGENTS.md", "link.md": "../outside.md" },
  );
  expect(notes.map(({ path, scope }) => [path, scope])).toEqual([
    ["AGENTS.md", undefined],
    ["docs/a.md", undefined],
    ["docs/b.md", undefined],
    ["my notes.md", undefined],
    [".claude/rules/deep/sql.md", "**/*.sql"],
    ["web/.claude/CLAUDE.md", "in web/"],
    ["web/.claude/more.md", "in web/"],
  ]);
});

test("codex takes one file of each folder, and skills arrive through links with their scripts", async () => {
  const { notes, folder, copies } = await instructionsOf(
    {
      "AGENTS.md": "A",
      "CLAUDE.md": "C",
      "x/AGENTS.md": "XA",
      "x/AGENTS.override.md": "XO",
      "y/CLAUDE.md": "YC",
      "shared/ship/SKILL.md": "Ship.",
      "shared/ship/go.sh": "true",
    },
    { ".agents/skills": "../.claude/skills", ".claude/skills/ship": "../../shared/ship/" },
    codexSources,
  );
  expect(notes.map(({ text }) => text)).toEqual(["A", "XO", "YC"]);
  expect([...copies]).toEqual([[".agents/skills/ship/SKILL.md", "Ship."]]);
  expect(statSync(join(folder, ".agents/skills/ship/go.sh")).size).toBe(4);
});

test("notes that are too long for the prompt are named, and can be read", async () => {
  const long = "Long. ".repeat(4000);
  const instructions = await instructionsOf({ "CLAUDE.md": "Short.", "api/CLAUDE.md": long });
  const text = instructionText(instructions);
  expect(text).toMatch(/Short\..*- api\/CLAUDE.md: read it before you work on files in api\/$/s);
  expect(instructionText(instructions, 3)).toContain("- CLAUDE.md: read it first");
  expect(readFileSync(join(instructions.folder, "api/CLAUDE.md"), "utf8")).toBe(long);
});

test.for(["\n", "\r\n"])("frontmatter is read and trimmed with %j", (end) => {
  const lines = [
    "---",
    "description: >",
    "  Ships",
    "  it.",
    "hooks:",
    "  Stop:",
    "",
    "  - a",
    "name: x",
    "---",
    "hooks: stay",
    "",
  ];
  const text = lines.join(end);
  expect(fieldOf(text, "description")).toBe("Ships it.");
  expect(withoutFields(text, ["hooks"])).toBe([...lines.slice(0, 4), ...lines.slice(8)].join(end));
});
