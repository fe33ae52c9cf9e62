// Tape's TAP names no files, and is often piped into a formatter, so its results are taken in its process.
const { beforeCall, callers } = require("./observe.cjs");
const { describeError, exitWithZeroInPartialRun, startReport } = require("./report.cjs");

function describeFailure(assertion) {
  if (assertion.error && assertion.error.stack) return describeError(assertion.error);
  return `${assertion.name}\n    at ${assertion.at}`;
}

function listenToTest(report, test, place, suites) {
  const titles = [...suites, test.name];
  const group = `${place.file}:${process.hrtime()}`;
  const assertions = [];
  let hasEnded = false;
  const record = () => {
    const failures = assertions.filter((it) => !it.ok && !it.skip);
    const isSkipped = test._skip || (assertions.length > 0 && assertions.every((it) => it.skip || it.todo));
    let status = isSkipped ? "skipped" : "passed";
    if (failures.length > 0) status = failures.every((it) => it.todo) ? "expected_failure" : "failed";
    report.withdraw(group);
    report.test({ ...place, group, titles, status, message: failures.map(describeFailure).join("\n") });
  };
  test.on("result", (assertion) => {
    if (typeof assertion === "string") return;
    assertions.push(assertion);
    if (hasEnded || !assertion.ok) record();
  });
  test.on("end", () => {
    hasEnded = true;
    record();
  });
  test.on("test", (child) => listenToTest(report, child, placeOfCaller(), titles));
}

function placeOfCaller() {
  return callers().find(({ file }) => file.startsWith("/") && !file.includes("/node_modules/")) || {};
}

module.exports = (Results) => {
  let report;
  let first;
  beforeCall(Results.prototype, "push", ([test], results) => {
    // Any later harness is one that a test has made.
    if (!first) {
      first = results;
      report = startReport("tape");
      if (report) {
        results.once("done", () => report.end());
        exitWithZeroInPartialRun();
      }
    }
    if (report && results === first) listenToTest(report, test, placeOfCaller(), []);
  });
};
