import { expect, test } from "vitest";
import { defaultConfig, parseConfig } from "../../src/config/config.ts";
import { hintOf } from "../../src/github/intake/hint.ts";
import { decidePullRequests } from "../../src/github/pull/decide.ts";
import { linkedIssuesIn } from "../../src/github/pull/description.ts";
import { chooseCommands } from "../../src/run/kinds/check/commands.ts";
import { objectionTo } from "../../src/run/kinds/check/fix-change.ts";
import { noTests } from "../../src/task/records/evidence.ts";

const lost = { kind: "lost", message: '"adds" is skipped' };
const checkWith = (concerns, status = "warned") => ({
  status,
  concerns,
  verifiers: [],
  tests: noTests(),
  tests_passed: 1,
});
const fork = { pull: { isFromFork: true }, isJudgedElsewhere: true };

test.for([
  [["verify", "review", "fix it"], {}, [true, true, true]],
  [["verify", "review", "fix it"], fork, ["from a fork", "from a fork", "from a fork"]],
  [["fix"], {}, ["Say what"]],
  [["ask why", "ask"], {}, [true, "Say what"]],
  [["ask why"], fork, ["from a fork"]],
  [["fix it"], { pull: { isFromDefaultBranch: true } }, ["never pushes"]],
  [
    ["run", "update", "reject it", "help"],
    {},
    ["not a command", "not a command", "not a command", "/vibe review"],
  ],
  [["fix it", "cancel", "verify"], {}, ["Cancelled before", true, true]],
  [["approve"], { check: checkWith([lost]) }, [true]],
  [["approve"], { check: checkWith([]) }, ["Nothing is waiting"]],
  [["approve"], { check: checkWith([lost], "failed") }, ["Nothing is waiting"]],
  [["approve"], {}, ["had no result"]],
  [["approve"], fork, [true]],
  [["approve"], { ...fork, pull: { pushedAt: "10:00" } }, ["has changed"]],
])("on someone's pull request, %j with %j gives %j", ([commands, facts, wanted]) => {
  const requests = commands.map((line, id) => ({
    id,
    kind: line.split(" ")[0],
    text: line.split(" ")[1] ?? "",
    at: "10:00",
  }));
  const situation = { ...facts, pull: { head: "abc", pushedAt: "09:00", ...facts.pull } };
  const { accepted, answered } = decidePullRequests(requests, situation);
  expect(
    requests.map((one) => accepted.includes(one) || answered.find(({ request }) => request === one).answer),
  ).toEqual(wanted.map((it) => it === true || expect.stringContaining(it)));
});

test.for([
  ["opened", {}, {}, "pull"],
  ["edited", {}, {}, undefined],
  ["edited", {}, { changes: { base: {} } }, "pull"],
  ["closed", {}, {}, "closed"],
  ["synchronize", { body: "<!-- vibe:issue 1 -->" }, {}, "look"],
  ["synchronize", { body: "<!-- vibe:issue 1 -->", base: { repo: { full_name: "other/b" } } }, {}, "pull"],
])("a pull request that is %s, with %j and %j, is a hint of %s", ([action, fields, more, kind]) => {
  const repo = { full_name: "a/b" };
  const pull_request = { number: 2, head: { sha: "abc", ref: "topic", repo }, base: { repo }, ...fields };
  expect(hintOf("pull_request", { action, pull_request, ...more })?.kind).toBe(kind);
});

test.for([
  ["Fixes #1, and closes: A/b#2", [1, 2]],
  ["Resolves https://github.test/a/b/issues/3", [3]],
  ["See #1. Fixes other/b#2. Prefixes #3", []],
])("%s links %j", ([body, numbers]) => {
  expect(linkedIssuesIn(body, "https://github.test/a/b")).toEqual(numbers);
});

test.for([
  [checkWith([], "passed"), [], false],
  [checkWith([], "failed"), [], true],
  [checkWith([lost]), [], true],
  [checkWith([lost]), [lost], false],
  [checkWith([{ kind: "already_failing", message: "old" }]), [], false],
])("a fix with %j, after %j, is held back: %s", ([check, before, isHeld]) => {
  expect(objectionTo(check, checkWith(before)) !== undefined).toBe(isHeld);
});

test.for([
  [{}, "", [["install"], ["lint", "test"], ["lint"]]],
  [{ verify: ["mine"] }, "", [["install"], ["mine"], []]],
  [{ setup: ["mine"] }, "[pipeline]\nvalidation_commands = ['own']", [["mine"], ["own"], []]],
  [{}, "[pipeline]\nvalidation_commands = ['own']", [[], ["own"], []]],
  [{}, "[workspace]\nsetup = ['own']", [["own"], ["lint", "test"], ["lint"]]],
])("the flags %j and the config %j give %j", ([flags, text, wanted]) => {
  const found = {
    setup: ["install"],
    verify: ["lint", "test"],
    linters: ["lint"],
    runsTests: true,
    reports: [],
    source: "ci.yml",
  };
  const config = text ? parseConfig(text, "config.toml").config : defaultConfig;
  const { setup, verify, optional } = chooseCommands(flags, config, found);
  expect([setup.commands, verify.commands, optional]).toEqual(wanted);
});
