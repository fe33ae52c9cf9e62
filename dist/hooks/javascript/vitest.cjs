// Reads the state of vitest's own instance, because `--reporter` would replace the user's reporters.
const { beforeCall, whenAssigned } = require("./observe.cjs");
const {
  describeError,
  exitWithZeroInPartialRun,
  isPartialRun,
  selectWanted,
  startReport,
} = require("./report.cjs");

const stateOf = (task) => (task.result ? task.result.state : undefined);
const errorsOf = (task) => ((task.result && task.result.errors) || []).map(describeError).join("\n");
// Before vitest 3 a specification is a pair of a project and a path.
const pathOf = (specification) => specification.moduleId || specification[1];

function statusOf(test) {
  if (stateOf(test) === "pass") return test.fails ? "expected_failure" : "passed";
  if (stateOf(test) === "fail" || stateOf(test) === "run") return "failed";
  return "skipped";
}

function recordFile(report, file, lines) {
  const place = { group: file.id, file: file.filepath };
  report.withdraw(file.id);
  const visit = (task, titles) => {
    const message = errorsOf(task);
    if (!task.tasks) {
      const reason = stateOf(task) === "run" ? "The test's process ended before the test did." : message;
      report.test({ ...place, titles, line: lines.get(task.id), status: statusOf(task), message: reason });
      return;
    }
    // The errors of a suite are those of its hooks.
    if (message && stateOf(task) === "fail") {
      const isLoadError = task === file && file.tasks.length === 0;
      report.test({ ...place, titles, status: "failed", message, isLoadError: isLoadError || undefined });
    }
    for (const child of task.tasks) visit(child, [...titles, child.name]);
  };
  visit(file, []);
}

/** Asks for the tests' lines, and keeps them from the reporters if the user did not ask too. */
function collectLines(vitest) {
  const lines = new Map();
  const isAskedFor = vitest.projects.some(({ config }) => config.includeTaskLocation);
  for (const { config } of vitest.projects) config.includeTaskLocation = true;
  const take = (task) => {
    if (task.location) lines.set(task.id, task.location.line);
    if (!isAskedFor) delete task.location;
    for (const child of task.tasks || []) take(child);
  };
  beforeCall(vitest.state, "collectFiles", (args) => {
    for (const file of args.find(Array.isArray) || []) take(file);
  });
  return lines;
}

function listenToRun(vitest, report) {
  const lines = collectLines(vitest);
  const recorded = new Set();
  let hasEnded = false;
  beforeCall(vitest, "report", ([event]) => {
    const isEnd = event === "onFinished" || event === "onTestRunEnd";
    if (hasEnded || !(isEnd || event === "onTaskUpdate")) return;
    for (const file of vitest.state.getFiles()) {
      if (!isEnd && (recorded.has(file.id) || !["pass", "fail"].includes(stateOf(file)))) continue;
      recorded.add(file.id);
      recordFile(report, file, lines);
    }
    if (!isEnd) return;
    const errors = vitest.config.dangerouslyIgnoreUnhandledErrors ? [] : vitest.state.getUnhandledErrors();
    if (errors.length > 0) {
      const message = errors.map(describeError).join("\n");
      report.test({ titles: ["vitest", "unhandled errors"], status: "failed", message });
    }
    hasEnded = true;
    report.end();
    if (recorded.size > 0) exitWithZeroInPartialRun();
  });
}

function listen(vitest) {
  beforeCall(vitest, "runFiles", (args) => {
    const report = vitest.mode !== "benchmark" && Array.isArray(vitest.projects) && startReport("vitest");
    if (!report) return;
    args[0] = selectWanted(args[0], pathOf);
    if (isPartialRun) for (const { config } of [vitest, ...vitest.projects]) config.bail = 0;
    listenToRun(vitest, report);
  });
}

// Vitest is made of ES modules, which cannot be patched. Its constructor gives the instance to a logger as
// `ctx`, before any code of the user's is loaded.
module.exports = () => {
  whenAssigned(Object.prototype, "ctx", (_logger, value) => {
    if (!value || typeof value.runFiles !== "function" || typeof value.report !== "function") return;
    delete Object.prototype.ctx;
    listen(value);
  });
};
