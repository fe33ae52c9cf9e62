import { describe, expect, test } from "vitest";
import { checkoutOf } from "../run-in-repository.ts";

const config = '[pipeline]\ntest_reports = ["**/reports/*.xml", "./linked/*.xml", "../*.xml", "one.xml"]\n';
const suite = (cases: string) => `<?xml version="1.0"?>\r\n<testsuite name="all">${cases}</testsuite>\r\n`;
const passing = suite('<testcase name="good" classname="Sum"/>');

const surefire = suite(`
<testcase name="adds" classname="shop.SumTest$Small">
  <failure message="expected: &lt;3&gt;" type="AssertionFailedError"><![CDATA[Error: expected: <3>\n\tat SumTest.java:9]]></failure>
  <system-out>\u001b[0m &#27;</system-out>
</testcase>
<testcase name="retried" classname="shop.SumTest"><flakyFailure message="once"><stackTrace/></flakyFailure></testcase>`);
const gradle = suite(`
<testcase name="[1] shop.Item@1b6d3586, a@example.com" classname="shop.CartTest"><skipped/></testcase>`);
const phpunit = `<testsuites><testsuite name="unit"><testsuite name="SumTest" file="ROOT/tests/SumTest.php">
<testcase name="testAdds" class="Tests\\SumTest" classname="Tests.SumTest" file="ROOT/tests/SumTest.php" line="12">
<error type="Error">Call to undefined function</error></testcase></testsuite></testsuite></testsuites>`;
const rspec = suite('<testcase classname="spec.sum_spec" name="Sum adds" file="./spec/sum_spec.rb"/>');

describe("JUnit reports", () => {
  test.for([
    [
      "surefire",
      surefire,
      "app/src/test/java/shop/SumTest.java",
      [
        {
          name: "shop.SumTest$Small > adds",
          status: "failed",
          message: "Error: expected: <3>\n\tat SumTest.java:9",
        },
        { name: "shop.SumTest > retried", status: "passed" },
      ],
    ],
    [
      "Gradle",
      gradle,
      "app/src/test/kotlin/shop/CartTest.kt",
      [{ name: "shop.CartTest > [1] shop.Item, a@example.com", status: "skipped" }],
    ],
    [
      "PHPUnit",
      phpunit,
      "tests/SumTest.php",
      [
        {
          name: "Tests.SumTest > testAdds",
          line: 12,
          status: "failed",
          message: "Call to undefined function",
        },
      ],
    ],
    ["RSpec, with a BOM", `\uFEFF${rspec}`, "app/spec/sum_spec.rb", [{ name: "Sum adds", status: "passed" }]],
  ] as const)("reads the dialect of %s", async ([, xml, file, expected]) => {
    const { run } = await checkoutOf({ sample: xml, [file]: "" }, { config });
    const { tests } = await run(
      'mkdir -p app/out/reports; sed "s|ROOT|$PWD|g" sample > app/out/reports/a.xml',
    );
    expect(tests).toEqual(expected.map((it) => ({ ...it, file })));
  });

  test("reads only the regular files of the checkout that this command wrote", async () => {
    const files = { "reports/old.xml": passing, "elsewhere/a.txt": passing };
    const { run } = await checkoutOf(files, { config });
    for (const command of [
      "true",
      "ln -s ../elsewhere/a.txt reports/link.xml; ln -s elsewhere/a.txt one.xml",
      "cp elsewhere/a.txt elsewhere/a.xml; ln -s elsewhere linked",
      "cp elsewhere/a.txt ../outside.xml",
      "mkfifo reports/pipe.xml",
      "echo '<coverage/>' > reports/coverage.xml",
    ])
      expect(await run(command), command).toMatchObject({ result: { ok: true }, tests: [] });
    for (const command of ["cp -p elsewhere/a.txt reports/old.xml", "rm one.xml; cp elsewhere/a.txt one.xml"])
      expect((await run(command)).tests).toEqual([{ name: "Sum > good", status: "passed" }]);
  });

  test.for([
    ["head -c -14 sample > one.xml", "is not complete XML", 1],
    [": > one.xml", "is not complete XML", 0],
    ["iconv -t UTF-16 sample > one.xml", "is not UTF-8 text", 0],
    ["truncate -s 65M one.xml", "is too large (over 64 MiB)", 0],
  ] as const)("fails a report that cannot be read: %s", async ([command, problem, kept]) => {
    const { run } = await checkoutOf({ sample: passing }, { config });
    const { tests } = await run(command);
    expect(tests.slice(kept)).toEqual([
      { name: "one.xml", status: "failed", message: `The report ${problem}.` },
    ]);
  });
});
