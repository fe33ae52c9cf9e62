import { describe, expect, test } from "vitest";
import { listed, pythonCheckout, withoutTimes } from "./python-checkout.ts";

const sum = `import unittest

class Sum(unittest.TestCase):
    def test_bad(self):
        self.assertEqual(1 + 1, 3)

    def test_good(self):
        pass

if __name__ == "__main__":
    unittest.main()
`;
const both = ["failed tests/test_a.py: Sum > test_bad", "passed tests/test_a.py: Sum > test_good"];

const everyKind = `import io, subprocess, sys, unittest

class Kinds(unittest.TestCase):
    def test_bad(self):
        self.assertEqual(1 + 1, 3)

    @unittest.skip("later")
    def test_skipped(self): pass

    @unittest.expectedFailure
    def test_known(self): self.fail()

    @unittest.expectedFailure
    def test_unexpected(self): pass

    def test_parts(self):
        for part in (0, 1):
            with self.subTest(part): self.assertTrue(part)

    def test_starts_runners(self):
        inner = unittest.FunctionTestCase(lambda: 1 / 0)
        self.assertFalse(unittest.TextTestRunner(io.StringIO()).run(inner).wasSuccessful())
        self.assertEqual(subprocess.call([sys.executable, "inner.py"]), 1)

class Unprepared(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError("no database")

    def test_never(self): pass
`;

describe("unittest", () => {
  test("gives each test's name, place, status and message", async (context) => {
    const { run } = await pythonCheckout(context, "pytest", {
      "sub/test_a.py": everyKind,
      "sub/inner.py": sum,
    });
    const ran = await run("cd sub && python -m unittest 2>&1 | tail -1");
    expect(listed(ran).map((line) => line.replace(" sub/test_a.py", ""))).toEqual([
      "expected_failure: Kinds > test_known",
      "failed: Kinds > test_bad",
      "failed: Kinds > test_parts",
      "failed: Kinds > test_unexpected",
      "failed: Unprepared > test_never",
      "passed: Kinds > test_starts_runners",
      "skipped: Kinds > test_skipped",
    ]);
    expect(ran.tests[0]).toMatchObject({ line: 4, message: "AssertionError: 2 != 3\nsub/test_a.py:5" });
  });

  test.for([
    ["python -W error -m unittest -v", both],
    ["PYTHONPATH=src python -m unittest discover -b -s tests", both],
    ["python tests/test_a.py", both],
    ["python -m unittest tests.test_a; pytest -q --tb=no", both],
    ["python -m unittest tests.broken", ["failed tests/broken.py: tests/broken.py"]],
    ["python -I tests/test_a.py", []],
  ] as const)("changes nothing about `%s`", async ([command, expected], context) => {
    const files = { "tests/__init__.py": "", "tests/test_a.py": sum, "tests/broken.py": "missing\n" };
    const { run, alone } = await pythonCheckout(context, "pytest", files);
    const ran = await run(command);
    expect({ code: ran.result.exit_code, output: withoutTimes(ran.result.evidence) }).toEqual(alone(command));
    expect(listed(ran)).toEqual(expected);
  });

  test.for(["", "tests.test_b"])("says that a module does not import: `%s`", async (name, context) => {
    const file = "tests/test_b.py";
    const files = { "tests/__init__.py": "", [file]: "from os import missing\n" };
    const { run } = await pythonCheckout(context, "pytest", files);
    const message = expect.stringMatching(/^ImportError: cannot import name 'missing'/);
    expect((await run(`python -m unittest ${name}`)).tests).toEqual([
      { name: file, file, status: "failed", isLoadError: true, message },
    ]);
  });

  test.for([
    ["in a test", sum.replace("pass", "import os; os._exit(0)"), ["Sum > test_bad", "Sum > test_good"]],
    ["in an import", "import os; os._exit(0)", ["unittest"]],
  ] as const)("fails a run that exits %s", async ([, source, names], context) => {
    const { run } = await pythonCheckout(context, "pytest", { "test_a.py": source });
    const { result, tests } = await run("python -m unittest");
    expect(result.ok).toBe(true);
    expect(tests).toMatchObject(names.map((name) => ({ name, status: "failed" })));
    expect(tests.at(-1)?.message).toBe("unittest exited before it had run all its tests.");
  });

  test("runs only the files in question, past failures, and adds none", async (context) => {
    const files = { "tests/test_a.py": sum, "tests/test_other.py": sum, "tests/unfound.py": sum };
    const { run } = await pythonCheckout(context, "pytest", files);
    const ran = await run("python -m unittest discover -f -s tests", ["tests/test_a.py", "tests/unfound.py"]);
    expect(listed(ran)).toEqual(both);
  });
});
