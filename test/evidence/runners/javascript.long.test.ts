import { describe, expect, test } from "vitest";
import { lacksName } from "../../../src/evidence/judge/missing-name.ts";
import { cleanEnvironment } from "../../support/agents.ts";
import { requireSandbox, withBubblewrap } from "../../support/sandbox.ts";
import { scratchDirectory } from "../../support/scratch.ts";
import { checkoutOf } from "../run-in-repository.ts";
import { javascriptProject, messageOf, summaryOf } from "./javascript-project.ts";

const runners = [
  {
    name: "vitest",
    command: "vitest run --globals",
    bail: "vitest run --globals --bail 1",
    header: "const before = beforeAll;",
    variants: [
      "--reporter=verbose",
      "--reporter=tap",
      "--reporter=json --outputFile=o.json; grep -c location o.json",
    ],
  },
  {
    name: "jest",
    command: "jest -i",
    bail: "jest -i --bail",
    header: "const before = beforeAll;",
    variants: ["--verbose", "--json --outputFile=o.json; grep -o '\"location\":[^,]*' o.json"],
  },
  {
    name: "mocha",
    command: "mocha",
    bail: "mocha --bail",
    header: "",
    variants: ["--reporter tap", "--reporter dot --check-leaks"],
  },
  {
    name: "node:test",
    command: "node --test test/*.js",
    bail: "node --test test/*.js",
    header: 'const { describe, it, before } = require("node:test");',
    variants: [],
  },
];

const sums = `describe("sum", () => {
  it("adds", () => {});
  describe("of none", () => {
    it("is zero", () => { throw new Error("it was one"); });
  });
  it.skip("waits", () => {});
});
`;
const sumResults = (file = "test/sum.test.js") => [
  `${file}:3 | sum > adds | passed`,
  `${file}:5 | sum > of none > is zero | failed`,
  `${file}:7 | sum > waits | skipped`,
];

describe.for(runners)("$name", ({ name, command, bail, header, variants }) => {
  const projectOf = (tests: Record<string, string>, others = {}, env = {}) => {
    const files = Object.entries(tests).map(([stem, text]) => [`test/${stem}.test.js`, `${header}\n${text}`]);
    return javascriptProject({ ...Object.fromEntries(files), ...others }, env);
  };

  test("tells a missing function from a wrong error, where a test expects a throw", async () => {
    const assertions = ["jest", "vitest"].includes(name)
      ? ["expect(call).toThrow(/bad/)", "expect(call).toThrow(RangeError)", "expect(call).not.toThrow()"]
      : ["/bad/", "RangeError", '{ message: "bad" }'].map((it) => `require("assert").throws(call, ${it})`);
    const calls = {
      missing: "lib.two()",
      "missing, with a long name": "lib.aFunctionWhoseNameIsTooLongToQuote()",
      wrong: 'throw new TypeError("an error that is another, and too long to quote")',
    };
    const cases = Object.entries(calls).flatMap(([kind, call]) =>
      assertions.map((assertion, at) => ({ title: `${kind} ${at}`, call, assertion })),
    );
    const source = cases.map(
      ({ title, call, assertion }) =>
        `it("${title}", () => { const call = () => { ${call}; }; ${assertion}; });`,
    );
    const project = await projectOf({ throws: ["const lib = {};", ...source].join("\n") });
    const { tests } = await project.run(command);
    expect(Object.fromEntries(tests.map((it) => [it.name, [it.status, lacksName(it)]]))).toEqual(
      Object.fromEntries(cases.map(({ title }) => [title, ["failed", title.startsWith("missing")]])),
    );
  });

  test("gives each test's place, name, status and message through npm and a pipe", async () => {
    const project = await projectOf(
      { sum: sums },
      { "package.json": JSON.stringify({ scripts: { test: command } }) },
    );
    const { tests, result } = await project.run("npm test 2>&1 | tail -n 12");
    expect(summaryOf(tests), result.evidence).toEqual(sumResults());
    expect(messageOf(tests, "sum > of none > is zero")).toMatch(/it was one[\s\S]*[ (]test\/sum\.test\.js:5/);
  });

  test.for(["", ...variants])("prints and exits the same with %j", async (flags) => {
    const project = await projectOf({ sum: sums });
    const { tests, plain, listened } = await project.outputs(`${command} ${flags}`);
    expect(listened).toBe(plain);
    expect(summaryOf(tests)).toEqual(sumResults());
  });

  test("a file that does not load is a load error", async () => {
    const project = await projectOf({ broken: 'throw new Error("no such helper");' });
    const { tests, plain, listened } = await project.outputs(command);
    expect(summaryOf(tests)).toEqual(["test/broken.test.js | test/broken.test.js | failed | to load"]);
    expect(tests[0].message).toContain("no such helper");
    expect(listened).toBe(plain);
  });

  test("a hook that fails is a failure", async () => {
    const hook =
      'describe("db", () => { before(() => { throw new Error("no database"); }); it("reads", () => {}); });';
    const { tests } = await (await projectOf({ hook })).run(command);
    expect(tests).toContainEqual(
      expect.objectContaining({ status: "failed", message: expect.stringContaining("no database") }),
    );
    expect(tests.map((it) => it.status)).not.toContain("passed");
  });

  test("an exit at the top of a file is a failure", async () => {
    const { tests } = await (await projectOf({ sum: `process.exit(0);\n${sums}` })).run(command);
    expect(tests).toEqual([
      expect.objectContaining({ status: "failed", message: expect.stringContaining("exit") }),
    ]);
  });

  test("an exit in a test is a failure, and the results so far are kept", async () => {
    const exits = `it("first", () => {});
it("exits", async () => { await new Promise((done) => setTimeout(done, 50)); process.exit(0); });`;
    const { tests } = await (await projectOf({ exits })).run(command);
    expect(summaryOf(tests.filter((it) => it.status === "passed"))).toEqual([
      "test/exits.test.js:2 | first | passed",
    ]);
    expect(tests.filter((it) => it.status === "failed")).toMatchObject([
      { message: expect.stringContaining("exit") },
    ]);
  });

  test("`only` leaves out other files, and goes on past failures and load errors", async () => {
    const project = await projectOf({
      broken: 'describe("half", () => { throw new Error("no such helper"); });',
      other: 'it("is not wanted", () => {});',
      sum: sums,
      zebra: 'it("comes last", () => {});',
    });
    const only = ["broken", "sum", "zebra", "absent"].map((stem) => `test/${stem}.test.js`);
    const { tests, result } = await project.run(`${bail} && echo the next runner`, only);
    expect(summaryOf(tests)).toEqual([
      expect.stringMatching(/^test\/broken.test.js.*failed/),
      ...sumResults(),
      "test/zebra.test.js:2 | comes last | passed",
    ]);
    expect(result.evidence).toContain("the next runner");
  });

  test("tests see the user's NODE_OPTIONS, and a runner that they start is not counted", async () => {
    const outer = `it("starts mocha", function () {
  require("assert").strictEqual(process.env.NODE_OPTIONS, "--no-deprecation");
  require("assert").strictEqual(require("child_process").spawnSync("mocha", ["inner.js"]).status, 1);
}${name === "vitest" || name === "jest" ? ", 60000" : ""});`;
    const project = await projectOf({ outer }, { "inner.js": sums }, { NODE_OPTIONS: "--no-deprecation" });
    const { tests } = await project.run(name === "mocha" ? "mocha --timeout 60000" : command);
    expect(summaryOf(tests)).toEqual(["test/outer.test.js:2 | starts mocha | passed"]);
  });
});

test.for([
  [
    "vitest run --globals",
    'test.fails("is known", () => { throw new Error("no"); });\ntest.todo("is planned");',
  ],
  ["jest", 'test.failing("is known", () => { throw new Error("no"); });\ntest.todo("is planned");'],
  [
    "node a.test.js",
    'const t = require("node:test"); t.test("is known", { todo: true }, () => { throw 1; });\nt.test.todo("is planned");',
  ],
])("%s tells an expected failure from a planned test", async ([command, source]) => {
  const { tests } = await (await javascriptProject({ "a.test.js": source })).run(command);
  expect(summaryOf(tests)).toEqual([
    "a.test.js:1 | is known | expected_failure",
    "a.test.js:2 | is planned | skipped",
  ]);
});

test.for([
  ["in the command", "NODE_OPTIONS=--no-deprecation mocha", {}],
  [
    "in a script",
    "npm test",
    { "package.json": '{ "scripts": { "test": "NODE_OPTIONS=--no-deprecation mocha" } }' },
  ],
  ["in a shell script", "sh t.sh", { "t.sh": "NODE_OPTIONS=--no-deprecation mocha" }],
  [
    "in a subfolder's Makefile",
    "make -C ci",
    { "ci/Makefile": "export NODE_OPTIONS := --no-deprecation\nall:\n\tcd .. && mocha\n" },
  ],
  [
    "in a shell script that npm starts",
    "npm test",
    { "package.json": '{ "scripts": { "test": "sh t.sh" } }', "t.sh": "NODE_OPTIONS=--no-deprecation mocha" },
  ],
  [
    "in .npmrc",
    "npm test",
    { "package.json": '{ "scripts": { "test": "mocha" } }', ".npmrc": "node-options=--no-deprecation" },
  ],
])("NODE_OPTIONS may be replaced %s", async ([, command, files]) => {
  const source = 'it("has the option", () => require("assert").ok(process.noDeprecation));';
  const { tests } = await (await javascriptProject({ "test/a.js": source, ...files })).run(command);
  expect(summaryOf(tests)).toEqual(["test/a.js:1 | has the option | passed"]);
});

test.for(["process.exitCode = 1", "process.exit(1)"])(
  "`only` goes on past %s in an exit listener",
  async (exit) => {
    const source = `require("node:test").test("a", () => { process.on("exit", () => { ${exit}; }); });`;
    const project = await javascriptProject({ "a.js": source });
    const { result } = await project.run("node a.js", ["a.js"]);
    expect(result.ok).toBe(true);
  },
);

test("the error that ends a run early is in its message", async () => {
  const source =
    'it("throws", () => { process.removeAllListeners("uncaughtException"); setTimeout(() => { throw new Error("stray"); }); return new Promise(() => {}); });';
  const { tests } = await (await javascriptProject({ "test/a.js": source })).run("mocha");
  expect(messageOf(tests, "mocha > runs to its end")).toContain("stray");
});

test("a command that leaves NODE_OPTIONS alone finds the real node", async () => {
  const project = await javascriptProject({ "package.json": '{ "scripts": { "test": "command -v node" } }' });
  const { plain, listened } = await project.outputs("command -v node && npm test");
  expect(listened).toBe(plain);
});

test("where the runner gives no line, tests of one title are told apart by their suites", async () => {
  const source = `describe("sum", () => {
  describe("of none", () => {
    it("works", () => {});
  });
  it("works", () => {});
});
describe("of none", () => {
  it("works", () => {});
});`;
  const project = await javascriptProject({ "test/a.js": source, "test/b.js": "" });
  const { tests } = await project.run("mocha --parallel --jobs 2");
  expect(summaryOf(tests)).toEqual([
    "test/a.js:3 | sum > of none > works | passed",
    "test/a.js:5 | sum > works | passed",
    "test/a.js:8 | of none > works | passed",
  ]);
});

test("several runners in one command, in subfolders, side by side and behind wrappers", async () => {
  const project = await javascriptProject({
    "web/package.json": "{}",
    "web/sum.test.js": `\n${sums}`,
    "api/test/sum.js": `\n${sums}`,
    "cli/sum.js": `\n${sums}`,
    "cli/run.mjs": 'import Mocha from "mocha"; new Mocha().addFile("sum.js").run();',
  });
  const { tests } = await project.run(
    "(cd web && jest) & (cd api && mocha --no-warnings) & cd cli && node run.mjs; wait",
  );
  expect(summaryOf(tests)).toEqual(
    ["api/test/sum.js", "cli/sum.js", "web/sum.test.js"].flatMap((it) => sumResults(it)),
  );
});

test("mocha --parallel counts each test once", async () => {
  const project = await javascriptProject({ "test/a.js": `\n${sums}`, "test/b.js": `\n${sums}` });
  const { tests } = await project.run("mocha --parallel --jobs 2");
  expect(summaryOf(tests)).toEqual(["test/a.js", "test/b.js"].flatMap((it) => sumResults(it)));
});

test("an error that vitest catches outside any test is a failure", async () => {
  const source =
    'it("passes", async () => { Promise.reject(new Error("stray")); await new Promise((r) => setTimeout(r, 20)); });';
  const { tests } = await (await javascriptProject({ "a.test.js": source })).run("vitest run --globals");
  expect(messageOf(tests, "vitest > unhandled errors")).toContain("stray");
});

test("a command that runs no test has no results", async () => {
  const project = await javascriptProject({ "test/sum.test.js": sums });
  const { tests, result } = await project.run(
    "mocha --version && jest --listTests && vitest --version && node -p 1",
  );
  expect([tests, result.ok]).toEqual([[], true]);
});

test("node:test keeps its reporter, and its coverage has none of Vibe's files", async () => {
  const project = await javascriptProject({ "a.test.js": `${runners[3].header}\n${sums}` });
  const { tests, plain, listened } = await project.outputs(
    "node --test --test-reporter=spec --experimental-test-coverage",
  );
  expect(listened).toBe(plain);
  expect(summaryOf(tests)).toEqual(sumResults("a.test.js"));
});

test("results are read inside the sandbox", async (context) => {
  requireSandbox(context);
  const { PATH } = withBubblewrap(cleanEnvironment(scratchDirectory()));
  const project = await checkoutOf(
    { "a.test.js": `${runners[3].header}\n${sums}` },
    { config: '[security]\nsandbox = "required"\n', env: { PATH } },
  );
  expect(summaryOf((await project.run("node --test")).tests)).toEqual(sumResults("a.test.js"));
});
