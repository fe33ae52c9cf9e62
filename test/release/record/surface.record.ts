import { test } from "vitest";
import { createProject } from "../../support/project.ts";
import { describeAction, describeCommand } from "../support/command-line.ts";
import { tours } from "../support/tours.ts";
import { saveFixture } from "./save.ts";

test("command-line", async ({ task }) => {
  const { vibe } = createProject();
  const found = {};
  const visit = async (words: string[]) => {
    const { name, flags, commands } = await describeCommand(vibe, words);
    found[name] = flags;
    for (const command of commands) await visit([...words, command]);
  };
  await visit([]);
  saveFixture(task.name, found);
});

test("action-interface", ({ task }) => saveFixture(task.name, describeAction()));

test.for(Object.keys(tours))("%s", async (name) => saveFixture(name, await tours[name]()));
