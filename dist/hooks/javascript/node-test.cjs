// Listens to the stream of events in each test file's own process, because `--test-reporter` would
// replace the user's reporter, and the parent process takes a file that exits early for one that passed.
const { fileURLToPath } = require("url");
const { callers } = require("./observe.cjs");
const {
  describeError,
  exitWithZeroInPartialRun,
  isReporting,
  isWanted,
  startReport,
} = require("./report.cjs");

let run;

function start(file) {
  const report = startReport("node:test", file);
  if (!report) return undefined;
  const state = { report, file, hasStream: false, hasEnded: false, hasFailed: false, results: 0 };
  process.on("uncaughtExceptionMonitor", (error) => {
    state.uncaught = describeError(error);
  });
  process.on("beforeExit", () => {
    state.hasEnded = true;
  });
  process.on("exit", (code) => finish(state, code));
  return state;
}

function finish({ report, file, hasStream, hasEnded, hasFailed, results, uncaught }, code) {
  if (code !== 0 && uncaught && results === 0) report.loadError(file, uncaught);
  else if (code !== 0 && !hasFailed && (uncaught || hasEnded)) {
    report.test({ file, titles: [], status: "failed", message: uncaught || `It exited with code ${code}.` });
  } else if (!hasEnded) return;
  // Node counts a script that declares no test as one test.
  else if (!hasStream) report.test({ file, titles: [], status: "passed" });
  report.end();
}

function statusOf(test, hasPassed) {
  const isSet = (directive) => directive !== undefined && directive !== false;
  if (isSet(test.skip)) return "skipped";
  if (isSet(test.todo)) return hasPassed ? "skipped" : "expected_failure";
  if (!hasPassed) return "failed";
  return isSet(test.expectFailure) ? "expected_failure" : "passed";
}

function record(state, titles, test, hasPassed) {
  const { error, type } = test.details || {};
  const status = statusOf(test, hasPassed);
  if (status === "failed") state.hasFailed = true;
  if (type === "suite" && (status !== "failed" || error.failureType === "subtestsFailed")) return;
  const declaredIn = /^file:/.test(test.file) ? fileURLToPath(test.file) : test.file;
  const file = state.file || declaredIn;
  const line = declaredIn === file ? test.line : undefined;
  state.results += 1;
  state.report.test({ titles, file, line, status, message: error && describeError(error.cause || error) });
}

/** For a process that `node --test` has started for one file. */
exports.startFile = () => {
  const file = process.argv[1];
  if (!file || !require("worker_threads").isMainThread) return;
  if (!isWanted(file)) process.exit(0);
  run = start(file);
};

exports.listen = (stream) => {
  if (run ? run.hasStream : isReporting()) return;
  const isParent = callers().some(({ file }) =>
    /^node:internal\/(test_runner\/runner|main\/test_runner)$/.test(file),
  );
  if (isParent && !/test-isolation[= ]none/.test(process.execArgv.join(" "))) {
    if (!run) exitWithZeroInPartialRun();
    return;
  }
  if (!run) {
    run = start(undefined);
    if (!run) return;
    exitWithZeroInPartialRun();
  }
  const state = run;
  const titles = [];
  state.hasStream = true;
  stream.on("test:start", (test) => {
    titles[test.nesting] = test.name;
  });
  const titlesOf = (test) => [...titles.slice(0, test.nesting), test.name];
  stream.on("test:pass", (test) => record(state, titlesOf(test), test, true));
  stream.on("test:fail", (test) => record(state, titlesOf(test), test, false));
  stream.on("test:plan", ({ nesting }) => {
    if (nesting === 0) state.hasEnded = true;
  });
};
