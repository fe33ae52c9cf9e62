// Listens to the events of mocha's runner, because mocha takes one reporter only.
const path = require("path");
const { beforeCall, callers, whenAssigned } = require("./observe.cjs");
const { describeError, isPartialRun, isReporting, isWanted, startReport } = require("./report.cjs");

const lines = new WeakMap();
const listenersByRootSuite = new WeakMap();

function titlesOf(runnable) {
  if (runnable.titlePath) return runnable.titlePath();
  return runnable.parent ? [...titlesOf(runnable.parent), runnable.title] : [];
}

function fileOf(runnable) {
  if (!runnable) return undefined;
  return runnable.file ? path.resolve(runnable.file) : fileOf(runnable.parent);
}

function eachSuite(suite, callback) {
  callback(suite);
  for (const child of suite.suites) eachSuite(child, callback);
}

/** Mocha prints the error of a file that does not load, or leaves it uncaught, and then exits. */
function watchLoading(suite, begin) {
  let loading;
  suite.on("pre-require", (_context, file) => {
    // Mocha 3 to 5 also emit this without a file, to set up the interface.
    const report = file && begin();
    if (!report) return;
    loading = { file, report, message: "It did not load." };
  });
  suite.on("post-require", () => {
    loading = undefined;
  });
  const keep = (...parts) => {
    if (loading) loading.message = parts.map(describeError).join(" ").trim();
  };
  beforeCall(console, "error", (args) => keep(...args));
  process.on("uncaughtExceptionMonitor", (error) => keep(error));
  process.on("exit", (code) => {
    if (!loading || code === 0) return;
    loading.report.loadError(loading.file, loading.message);
    loading.report.end();
  });
  return () => {
    loading = undefined;
  };
}

/** Loads the files one by one, so that one that throws does not stop the rest. */
function loadPastErrors(mocha, onError) {
  let ui;
  beforeCall(mocha, "ui", ([name]) => {
    ui = name;
  });
  const drop = (file, error) => {
    console.error(error);
    onError(path.resolve(file), describeError(error));
    const isFromAnotherFile = (it) => fileOf(it) !== path.resolve(file);
    mocha.suite.suites = mocha.suite.suites.filter(isFromAnotherFile);
    mocha.suite.tests = mocha.suite.tests.filter(isFromAnotherFile);
    // The interface is still inside the `describe` that threw, and would put later files there.
    mocha.ui(ui);
  };
  const { loadFiles, loadFilesAsync } = mocha;
  mocha.loadFiles = (done) => {
    const { files } = mocha;
    for (const file of files) {
      mocha.files = [file];
      try {
        loadFiles.call(mocha);
      } catch (error) {
        drop(file, error);
      }
    }
    mocha.files = files;
    if (done) done();
  };
  if (!loadFilesAsync) return;
  mocha.loadFilesAsync = async (options) => {
    const { files } = mocha;
    for (const file of files) {
      mocha.files = [file];
      await loadFilesAsync.call(mocha, options).catch((error) => drop(file, error));
    }
    mocha.files = files;
  };
}

/** Every file stays loaded, since one may set up hooks and globals for the others. */
function keepWantedTests(mocha) {
  const files = new Set();
  eachSuite(mocha.suite, (suite) => {
    for (const test of suite.tests) files.add(fileOf(test));
  });
  const unwanted = new Set([...files].filter((file) => file && !isWanted(file)));
  mocha.options.bail = false;
  eachSuite(mocha.suite, (suite) => {
    suite._bail = false;
    if (unwanted.size < files.size) suite.tests = suite.tests.filter((test) => !unwanted.has(fileOf(test)));
  });
}

function listenToRunner(runner, report) {
  const groups = new WeakMap();
  let finished = 0;
  const record = (runnable, status, error) => {
    // A test can fail after it has passed, as when it calls `done` twice.
    if (groups.has(runnable)) report.withdraw(groups.get(runnable));
    const group = String(finished++);
    groups.set(runnable, group);
    const titles = titlesOf(runnable).slice();
    // A hook's title names the test that it ran for.
    if (runnable.type === "hook") titles.push(titles.pop().replace(/ (for|in) ".*"$/, ""));
    const file = fileOf(runnable) || (error && error.file);
    const message = error && describeError(error);
    report.test({ group, titles, file, line: lines.get(runnable), status, message });
  };
  runner.on("pass", (test) => record(test, "passed"));
  runner.on("pending", (test) => record(test, "skipped"));
  runner.on("fail", (runnable, error) => record(runnable, "failed", error));
  runner.on("end", () => report.end());
}

function listen(mocha, rootSuite) {
  let report;
  const begin = () => {
    report = report || startReport("mocha");
    return report;
  };
  const stopLoading = watchLoading(rootSuite, begin);
  listenersByRootSuite.set(rootSuite, (runner) => {
    if (!begin()) return;
    if (isPartialRun) keepWantedTests(mocha);
    listenToRunner(runner, report);
    report = undefined;
  });
  if (!isPartialRun) return;
  loadPastErrors(mocha, (file, message) => {
    stopLoading();
    if (begin()) report.loadError(file, message);
  });
  beforeCall(mocha, "run", (args) => {
    const [done] = args;
    // An exit code of 0 lets `pnpm -r` and `&&` go on to the next runner.
    if (done) args[0] = () => done(0);
  });
}

module.exports = (Mocha) => {
  // Under --parallel a worker loads mocha too, but the preload has been taken away by then.
  whenAssigned(Mocha.prototype, "suite", (mocha, suite) => {
    if (!isReporting()) listen(mocha, suite);
  });
  whenAssigned(Mocha.Runner.prototype, "suite", (runner, suite) => {
    if (listenersByRootSuite.has(suite)) listenersByRootSuite.get(suite)(runner);
  });
  beforeCall(Mocha.Suite.prototype, "addTest", ([test], suite) => {
    const file = fileOf(test) || fileOf(suite);
    const caller = callers().find((it) => it.file === file);
    if (caller) lines.set(test, caller.line);
  });
};
