import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createProject } from "../support/project.ts";
import { describeAction, describeCommand } from "./support/command-line.ts";
import { fixturesFolder, readFixture, releases } from "./support/fixtures.ts";
import { twoCuts } from "./support/projects.ts";

describe.for(releases)("release %s", (release) => {
  test("every command is there, with its flags and their choices", async () => {
    const { vibe } = createProject();
    for (const [name, flags] of Object.entries(readFixture(release, "command-line"))) {
      const today = await describeCommand(vibe, name.split(" ").slice(1));
      expect.soft(today.name).toBe(name);
      expect
        .soft(
          flags.filter((flag) => !today.flags.includes(flag)),
          `flags lost by ${name}`,
        )
        .toEqual([]);
    }
  });

  test("the Action keeps its inputs, defaults and outputs, and requires nothing new", () => {
    const today = describeAction();
    expect(today).toMatchObject(readFixture(release, "action-interface"));
    expect(Object.values(today.inputs).filter(({ required }) => required)).toEqual([]);
  });

  test("every config key is read without a warning", async () => {
    const config = readFileSync(join(fixturesFolder, release, "config.toml"), "utf8");
    const { vibe, commit } = createProject({ files: { ".vibe/config.toml": config, "plan.toml": twoCuts } });
    const check = async () => {
      const { code, stderr } = await vibe("dispatch", "plan.toml", "--dry-run");
      return { code, stderr };
    };
    expect(await check()).toEqual({ code: 0, stderr: expect.not.stringContaining("config.toml") });

    // This is how a key that is no longer known would show.
    commit({ ".vibe/config.toml": config.replace("max_qa_rounds", "max_qa_laps") });
    expect((await check()).stderr).toMatch(/config\.toml.*max_qa_laps/);
  });
});
