// Adds a reporter to jest's scheduler, because `--reporters` and `--json` would replace the user's own.
const { beforeCall } = require("./observe.cjs");
const {
  describeError,
  exitWithZeroInPartialRun,
  isPartialRun,
  selectWanted,
  startReport,
} = require("./report.cjs");

const patched = new WeakSet();

function statusOf(test) {
  if (test.status === "passed") return test.failing ? "expected_failure" : "passed";
  return test.status === "failed" ? "failed" : "skipped";
}

function createReporter(report, configsWithoutLines) {
  const record = (run, test, group) => {
    report.test({
      group,
      file: run.path,
      titles: [...(test.ancestorTitles || []), test.title],
      line: test.location ? test.location.line : undefined,
      status: statusOf(test),
      message: (test.failureMessages || []).join("\n"),
    });
    if (test.location && configsWithoutLines.has(run.context.config)) test.location = null;
  };
  let finishedFiles = 0;
  return {
    // These are all that remains if the process exits in the middle of a file.
    onTestCaseResult: (run, test) => record(run, test, run.path),
    onTestResult(run, result) {
      report.withdraw(run.path);
      finishedFiles += 1;
      for (const test of result.testResults) record(run, test);
      if (!result.testExecError) return;
      const message = result.failureMessage || describeError(result.testExecError);
      if (result.testResults.length === 0) report.loadError(run.path, message);
      else report.test({ file: run.path, titles: [], status: "failed", message });
    },
    onRunComplete(_contexts, results) {
      if (results.runExecError) {
        report.test({ titles: ["jest"], status: "failed", message: describeError(results.runExecError) });
      }
      report.end();
      if (finishedFiles > 0) exitWithZeroInPartialRun();
    },
    onRunStart() {},
    onTestStart() {},
    getLastError() {},
  };
}

function patch(prototype) {
  if (!prototype || !prototype.scheduleTests || patched.has(prototype)) return;
  patched.add(prototype);
  beforeCall(prototype, "scheduleTests", (args, scheduler) => {
    const reporters = scheduler._dispatcher && scheduler._dispatcher._reporters;
    const report = Array.isArray(reporters) && startReport("jest");
    if (!report) return;
    args[0] = selectWanted(args[0], (run) => run.path);
    if (isPartialRun) scheduler._globalConfig = { ...scheduler._globalConfig, bail: 0 };
    const configsWithoutLines = new Set();
    for (const { context } of args[0]) {
      if (context.config.testLocationInResults || !/jest-circus/.test(context.config.testRunner)) continue;
      context.config = Object.freeze({ ...context.config, testLocationInResults: true });
      configsWithoutLines.add(context.config);
    }
    // It goes first, to take out the lines that the user did not ask for.
    reporters.unshift(createReporter(report, configsWithoutLines));
  });
}

module.exports = (loaded) => {
  // Before jest 27 the class is exported. Later it can only be reached through an instance.
  if (!loaded.createTestScheduler) patch(loaded.default && loaded.default.prototype);
  else {
    loaded.createTestScheduler({ reporters: [] }, {}, {}).then(
      (scheduler) => patch(Object.getPrototypeOf(scheduler)),
      () => {},
    );
  }
};
