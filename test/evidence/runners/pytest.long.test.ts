import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hookPath } from "../../../src/evidence/runners/runner.ts";
import { listed, pythonCheckout, withoutTimes } from "./python-checkout.ts";

const passAndFail = "def test_good():\n    pass\n\n\ndef test_bad():\n    assert 1 + 1 == 3\n";
const both = ["failed test_a.py: test_bad", "passed test_a.py: test_good"];

const everyKind = `import pytest, unittest

class TestSum:
    def test_adds(self):
        assert 1 + 1 == 3

@pytest.mark.parametrize("value", ["a::b", object(), __file__], ids=str)
def test_value(value): pass

@pytest.mark.skip
def test_skipped(): pass

@pytest.mark.xfail
def test_known(): assert False

@pytest.mark.xfail
def test_cannot_fail(): pass

@pytest.fixture
def breaks_after():
    yield
    raise OSError("no teardown")

def test_teardown(breaks_after): pass

class Old(unittest.TestCase):
    def test_case(self): pass

    def test_parts(self):
        for part in (0, 1):
            with self.subTest(part): self.assertTrue(part)
`;

describe("pytest", () => {
  test("gives each test's name, place, status and message", async (context) => {
    const { run } = await pythonCheckout(context, "pytest", { "sub/tests/test_a.py": everyKind });
    const ran = await run("cd sub && pytest | tail -1");
    expect(listed(ran).map((line) => line.replace(" sub/tests/test_a.py", ""))).toEqual([
      "expected_failure: test_cannot_fail",
      "expected_failure: test_known",
      "failed: Old > test_parts",
      "failed: TestSum > test_adds",
      "failed: test_teardown",
      "passed: Old > test_case",
      "passed: test_value[<object object>]",
      "passed: test_value[a::b]",
      "passed: test_value[sub/tests/test_a.py]",
      "skipped: test_skipped",
    ]);
    expect(ran.tests[0]).toMatchObject({ line: 4, message: "assert (1 + 1) == 3\nsub/tests/test_a.py:5" });
    expect(readdirSync(hookPath("python"))).not.toContain("__pycache__");
  });

  test.for([
    ["pytest", both],
    ["python -W error -m pytest -W error -p no:cacheprovider -p no:junitxml", both],
    ["pytest --junitxml=own.xml", both],
    ["PYTHONPATH=src pytest", both],
    ["make -s", both],
    ["pytest -k good; pytest", both],
    ["python -m venv --without-pip --system-site-packages .venv && .venv/bin/python -m pytest", both],
    ["pytest --collect-only; pytest --version; pytest --unknown", []],
    ["python -I -m pytest", []],
    ["env -u PYTHONPATH -u PYTHONUSERBASE pytest", []],
    ["python -c 'import site, sys; print(sys.path, site.USER_SITE)'", []],
  ] as const)("changes nothing about `%s`", async ([command, expected], context) => {
    const files = { "test_a.py": passAndFail, Makefile: "test:\n\tpytest\n" };
    const config = '[pipeline]\ntest_reports = ["*.xml"]\n';
    const env = { PYTHONUSERBASE: "/nowhere" };
    const security = '[security]\npass_env = ["PYTHONUSERBASE"]\n';
    const { run, alone } = await pythonCheckout(context, "pytest", files, { config: config + security, env });
    const ran = await run(command);
    expect({ code: ran.result.exit_code, output: withoutTimes(ran.result.evidence) }).toEqual(alone(command));
    expect(listed(ran)).toEqual(expected);
  });

  test("reads a command that replaces PYTHONPATH in the checkout's virtual environment", async (context) => {
    const { run, alone } = await pythonCheckout(context, "pytest", { "test_a.py": passAndFail });
    alone("python -m venv --without-pip env");
    const { output: packages } = alone("python -c 'import site; print(site.getsitepackages()[0])'");

    expect(listed(await run(`PYTHONPATH=${packages} env/bin/python -m pytest | tail -1`))).toHaveLength(2);
    expect(alone("ls env/lib/*/site-packages").output).toBe("");
  });

  test("keeps the project's sitecustomize and the user's packages", async (context) => {
    const files = {
      "site/sitecustomize.py": "VALUE = 1\n",
      "test_a.py": `import os, sitecustomize, mine
def test_site(): assert (sitecustomize.VALUE, os.environ["PYTHONPATH"]) == (1, "site")`,
    };
    const config = '[security]\npass_env = ["PYTHONPATH", "PYTHONUSERBASE"]\n';
    const env = { PYTHONPATH: "site", PYTHONUSERBASE: "user" };
    const { run, alone } = await pythonCheckout(context, "pytest", files, { config, env });
    alone('mkdir -p "$(python -m site --user-site)" && touch "$(python -m site --user-site)/mine.py"');
    expect(listed(await run("pytest"))).toEqual(["passed test_a.py: test_site"]);
  });

  test("leaves out the runs that a test starts", async (context) => {
    const { run } = await pythonCheckout(context, "pytest", {
      "test_a.py": `def test_outer(pytester):
    pytester.makepyfile("import unittest\\nclass T(unittest.TestCase):\\n  def test_inner(self): assert False")
    pytester.runpytest_inprocess().assert_outcomes(failed=1)
    pytester.runpytest_subprocess().assert_outcomes(failed=1)
    assert pytester.run("python", "-m", "unittest").ret == 1
`,
    });
    expect(listed(await run("pytest -p pytester"))).toEqual(["passed test_a.py: test_outer"]);
  });

  test.for(["tests/test_b.py", "conftest.py", "tests/deep/conftest.py"])(
    "says that %s does not import",
    async (file, context) => {
      const files = { "tests/deep/test_a.py": passAndFail, [file]: "from os import missing\n" };
      const { run } = await pythonCheckout(context, "pytest", files);
      const message = expect.stringContaining("ImportError: cannot import name 'missing'");
      expect((await run("pytest")).tests).toEqual([
        { name: file, file, status: "failed", isLoadError: true, message },
      ]);
    },
  );

  test.for(["os._exit(0)", "pytest.exit('enough', 0)"])(
    "fails a run that ends in %s",
    async (exit, context) => {
      const { run } = await pythonCheckout(context, "pytest", {
        "test_a.py": `import os, pytest\ndef test_good(): pass\ndef test_exits(): ${exit}\ndef test_never(): pass`,
        "early/conftest.py": `import os, pytest\ndef pytest_configure(): ${exit}`,
      });
      const ran = await run("pytest test_a.py; pytest early");
      expect(ran.result.ok).toBe(true);
      expect(listed(ran)).toEqual([
        "failed test_a.py: test_exits",
        "failed undefined: pytest",
        "passed test_a.py: test_good",
      ]);
      for (const { status, message } of ran.tests)
        if (status === "failed") expect(message).toContain("pytest exited before it had run all its tests.");
    },
  );

  test("runs only the files in question, past failures, and adds none", async (context) => {
    const { run } = await pythonCheckout(context, "pytest", {
      "test_0.py": "import missing\n",
      "test_a.py": "def test_bad(): assert False\ndef test_good(): pass\n",
      "test_other.py": passAndFail,
      "test_ignored.py": passAndFail,
    });
    const ran = await run("pytest -x --ignore test_ignored.py", [
      "test_0.py",
      "test_a.py",
      "test_ignored.py",
    ]);
    expect(listed(ran)).toEqual(["failed test_0.py: test_0.py", ...both]);
  });
});
