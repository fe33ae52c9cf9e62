import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import { defaultConfig, parseConfig } from "../src/config/config.ts";
import { configSchema } from "../src/config/schema.ts";
import { diagnose } from "../src/plan/doctor.ts";
import { parsePlan } from "../src/plan/file/read-plan.ts";
import { states } from "../src/task/state/state.ts";
import { projectRoot } from "./support/build.ts";

const read = (path: string) => readFileSync(join(projectRoot, path), "utf8");
const filesIn = (folder: string) => readdirSync(join(projectRoot, folder)).map((name) => `${folder}/${name}`);
const pages = ["README.md", ...filesIn("docs").filter((path) => path.endsWith(".md"))];

/** The first table after a heading, as its rows' names, second cells and all cells after the name. */
function tableUnder(page: string, heading: string) {
  const rows =
    /^\|[\s\S]*?(?=\n[^|]|$(?![\s\S]))/m
      .exec(read(page).split(heading)[1] ?? "")?.[0]
      .split("\n")
      .slice(2) ?? [];
  return rows.flatMap((row) => {
    const [, names = "", ...cells] = row.split("|").map((cell) => cell.trim());
    return [...names.matchAll(/`([^`]+)`/g)].map(([, name]) => ({ name, second: cells[0], cells }));
  });
}

function keysOf(schema, path = ""): string[] {
  if (schema.additionalProperties?.properties) return keysOf(schema.additionalProperties, `${path}<name>.`);
  if (!schema.properties) return [path.slice(0, -1)];
  return Object.entries(schema.properties).flatMap(([key, inner]) => keysOf(inner, `${path}${key}.`));
}

test.each(["inputs", "outputs"])("the table of %s is action.yml's", (kind) => {
  const documented = tableUnder("docs/action.md", kind === "inputs" ? "## Inputs" : "## Outputs");

  expect(documented.map(({ name }) => name).sort()).toEqual(
    Object.keys(parse(read("action.yml"))[kind]).sort(),
  );
});

test("the table of config keys has every key, and its true default", () => {
  const rows = tableUnder("docs/configuration.md", "# Configuration");
  const inCode = keysOf(z.toJSONSchema(configSchema, { io: "input", unrepresentable: "any" })).map((key) =>
    key
      .replace(/^phases\.\w+/, "phases.<phase>")
      .replace(/^pricing\..*/, 'pricing."<provider>/<model>"')
      .replace(/^plugins$/, "[[plugins]]"),
  );
  expect(rows.map(({ name }) => name).sort()).toEqual([...new Set(inCode)].sort());

  const stated = rows.filter(({ second }) => /^`[^`]+`$/.test(second));
  const defaultOf = (key: string) => key.split(".").reduce((table, part) => table[part], defaultConfig);
  expect(stated.map(({ name, second }) => `${name} ${second}`)).toEqual(
    stated.map(({ name }) => `${name} \`${JSON.stringify(defaultOf(name))}\``),
  );
  expect(stated.length).toBeGreaterThan(20);
});

test("the table of states has every state, with its status, exit code, conclusion and moves", () => {
  const documented = tableUnder("docs/tasks.md", "## States");

  expect(documented.map(({ name, cells }) => [name, ...cells.slice(0, 4)])).toEqual(
    Object.entries(states).map(([name, { status, exitCode, conclusion, moves }]) => [
      name,
      `\`${status}\``,
      String(exitCode),
      `\`${conclusion}\``,
      moves.join(", "),
    ]),
  );
});

test("every source path that the architecture page names exists", () => {
  const paths = [...read("docs/architecture.md").matchAll(/`((?:src|action|test)\/[^`]*)`/g)].map(
    ([, path]) => path,
  );

  expect(paths).toContain("src/task/state/state.ts");
  expect(paths.filter((path) => !existsSync(join(projectRoot, path)))).toEqual([]);
});

test.each(filesIn("examples/plans"))("%s passes --doctor", (path) => {
  const { plan, errors, warnings } = diagnose(join(projectRoot, path), { env: {}, installsAgents: true });

  expect([errors, warnings, plan !== undefined]).toEqual([[], [], true]);
});

test("the plans and configs that the manual shows are valid", () => {
  const blocks = pages.flatMap((page) =>
    [...read(page).matchAll(/^```toml\n([\s\S]*?)^```/gm)].map(([, text = ""]) => text),
  );
  const plans = blocks.filter((text) => text.startsWith("schema ="));
  const configs = blocks.filter((text) => /^\[(workspace|pipeline|security|fleet|phases)/m.test(text));

  expect(plans.flatMap((text) => parsePlan(text, "plan.toml").errors)).toEqual([]);
  expect(configs.flatMap((text) => parseConfig(text, "config.toml").warnings)).toEqual([]);
  expect(Math.min(plans.length, configs.length)).toBeGreaterThan(0);
});

test.each(pages)("every link in %s leads to a file", (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target = ""]) => target);

  expect(targets.filter((target) => !existsSync(join(projectRoot, dirname(page), target)))).toEqual([]);
});
