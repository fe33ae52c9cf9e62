import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type TestContext, test } from "vitest";
import { requireTool } from "../../support/tools.ts";
import { checkoutOf } from "../run-in-repository.ts";
import { environmentWith, linesOf, named } from "./native.ts";

const file = (imports: string, body: string) => `package calc\n\nimport (${imports})\n\n${body}\n`;
const module = {
  "svc/go.mod": "module example.com/calc\n\ngo 1.21\n",
  "svc/calc.go": "package calc\n\nfunc Add(a, b int) int { return a + b }\n",
  "svc/calc_test.go": file(
    '"fmt"; "testing"',
    `func TestAdd(t *testing.T) { t.Log("only under -v"); fmt.Print("no newline") }
func TestTable(t *testing.T) {
	t.Run("one and one", func(t *testing.T) { t.Parallel() })
	t.Run("wrong", func(t *testing.T) { t.Errorf("got <%d>, want \\"3\\"", Add(1, 1)) })
}
func TestLater(t *testing.T) { t.Skip("later") }`,
  ),
  "svc/deep/deep_test.go": file('"testing"', 'func TestAdd(t *testing.T) { t.Log("only under -v") }'),
  Makefile: "GOFLAGS = -trimpath\ntest:\n\tcd svc && go vet ./... && go test $(GOFLAGS) ./...\n",
};
const all = [
  "svc/calc_test.go:10 TestLater: skipped",
  "svc/calc_test.go:5 TestAdd: passed",
  "svc/calc_test.go:6 TestTable > one_and_one: passed",
  "svc/calc_test.go:6 TestTable > wrong: failed",
  "svc/calc_test.go:6 TestTable: failed",
  "svc/deep/deep_test.go:5 TestAdd: passed",
];

function goCheckout(context: TestContext, files = {}) {
  // One cache for all, or each test would compile the standard library.
  const caches = { GOCACHE: join(tmpdir(), "vibe-test-go-cache"), GOPROXY: "off", CGO_ENABLED: "0" };
  return checkoutOf(
    { ...module, ...files },
    { env: { ...environmentWith(context, "go", "make"), ...caches } },
  );
}

test("every test is read, however the command starts go", async (context) => {
  const { run } = await goCheckout(context);
  for (const [command, code] of [
    ["cd svc && go test ./...", 1],
    ["go -C svc test -v -count=2 ./...", 1],
    ["go test -C svc -json ./... >/dev/null", 1],
    ["cd svc && GOFLAGS=-json go test ./...", 1],
    ["cd svc && go test ./... 2>&1 | tail -1", 0],
    ["cd svc; go test; cd deep; go test", 0],
    ["make test", 2],
    [`cd svc && ${requireTool(context, "go", "")} test -v ./...`, 1],
  ] as const) {
    const ran = await run(command);
    expect([command, linesOf(ran), ran.result.exit_code]).toEqual([command, all, code]);
    expect(named(ran, "TestTable > wrong")?.message).toBe('calc_test.go:8: got <2>, want "3"');
    expect(ran.result.findings).toMatchObject([
      { file: "svc/calc_test.go", line: 8, from_root: true, message: 'TestTable > wrong\ngot <2>, want "3"' },
    ]);
  }
});

test("the command prints what it would have printed", async (context) => {
  const { run } = await goCheckout(context);
  const real = requireTool(context, "go", "");
  const same = async (words: string) => {
    const printed = (go: string) => `<(${go} ${words} 2>&1 | sed -E 's/[0-9.]+s|.cached.//' | sort)`;
    const { result } = await run(`cd svc; diff ${printed("go")} ${printed(real)}`);
    expect([words, result.evidence, result.ok]).toEqual([words, "", true]);
  };
  for (const words of ["list ./...", "env GOFLAGS", "vet ./...", "build ./...", "test -list . ./deep"])
    await same(words);
  for (const words of ["test ./deep", "test -v ./deep", "test -run Table ./...", "test -run Later"])
    await same(words);
  expect((await run("cd svc && go vet ./... && go build ./...")).tests).toEqual([]);
});

test("a cached result is never taken for a run", async (context) => {
  const { run } = await goCheckout(context);
  const uncounted = await run(
    `cd svc; for _ in 1 2; do ${requireTool(context, "go", "")} test -v ./deep >out; done; cat out`,
  );
  expect(uncounted.result.evidence).toContain("(cached)");
  expect(uncounted.tests).toEqual([]);
  const ran = await run("cd svc; go test ./deep; go test ./deep");
  expect(ran.result.evidence).not.toContain("(cached)");
  expect(linesOf(ran)).toEqual([all.at(-1)]);
});

test("a package that does not compile, panics or exits has no passing tests that did not run", async (context) => {
  const { run } = await goCheckout(context, {
    "svc/broken/new_test.go": file('"testing"', "func TestNew(t *testing.T) { Missing() }"),
    "svc/panics/a_test.go": file(
      '"testing"',
      'func TestPanics(t *testing.T) { t.Run("inner", func(*testing.T) { panic("boom") }) }\nfunc TestAfter(t *testing.T) {}',
    ),
    "svc/exits/a_test.go": file('"syscall"; "testing"', "func TestExits(t *testing.T) { syscall.Exit(0) }"),
    "svc/main/a_test.go": file(
      '"os"; "testing"',
      "func TestMain(m *testing.M) { os.Exit(0) }\nfunc TestNever(t *testing.T) {}",
    ),
    "svc/init/a_test.go": file("", 'func init() { panic("at the start") }'),
  });
  const ran = await run("cd svc && go test ./broken ./panics ./exits ./main ./init");
  expect(linesOf(ran)).toEqual([
    "-:- example.com/calc/init: failed",
    "svc/broken/new_test.go:- example.com/calc/broken: failed",
    "svc/exits/a_test.go:5 TestExits: failed",
    "svc/panics/a_test.go:5 TestPanics > inner: failed",
    "svc/panics/a_test.go:5 TestPanics: failed",
  ]);
  const message = expect.stringContaining("undefined: Missing");
  expect(named(ran, "example.com/calc/broken")).toMatchObject({ isLoadError: true, message });
  expect(ran.result.evidence).toEqual(message);
  expect(named(ran, "TestPanics > inner")?.message).toContain("panic: boom");
  expect(named(ran, "example.com/calc/init")?.message).toContain("panic: at the start");
  const byPath = await run(`cd svc && ${requireTool(context, "go", "")} test ./broken`);
  expect(byPath.tests).toMatchObject([{ file: "svc/broken/new_test.go", isLoadError: true, message }]);
});

test("with `only`, the packages of those files run", async (context) => {
  const { run } = await goCheckout(context);
  const ran = await run("cd svc && go test -failfast ./...", ["svc/deep/deep_test.go"]);
  expect([linesOf(ran), ran.result.ok]).toEqual([[all.at(-1)], true]);
  expect(linesOf(await run("cd svc && go test ./...", ["svc/testdata/input.txt"]))).toEqual(all);
});
