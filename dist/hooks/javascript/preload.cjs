// Loaded into every Node process of a command, so it loads a runner's script only once it sees that runner.
const EventEmitter = require("events");
const fs = require("fs");
const Module = require("module");
const { whenAssigned } = require("./observe.cjs");

const scriptsByModule = [
  [/[\\/]mocha[\\/]lib[\\/]mocha\.c?js$/, "./mocha.cjs"],
  [/[\\/](@jest[\\/]core|jest-cli)[\\/]build[\\/](TestScheduler|test_scheduler)\.js$/, "./jest.cjs"],
  [/[\\/]@jest[\\/]core[\\/]build[\\/]index\.js$/, "./jest.cjs"],
  [/[\\/]tape[\\/]lib[\\/]results\.js$/, "./tape.cjs"],
];
const vitestProgram = /[\\/]vitest[\\/](vitest\.mjs|dist[\\/]cli(-wrapper)?\.m?js)$/;
const scriptLaunchers = /[\\/](npm-cli|npx-cli|p?npm|yarn(-[\d.]+)?|cross-env(-shell)?)(\.[cm]?js)?$/;
const otherRunners = /[\\/]node_modules[\\/](ava|tap|@tapjs[\\/]run|uvu|jasmine|qunit)[\\/]/;

function mainScript() {
  try {
    return fs.realpathSync(require.resolve(process.argv[1]));
  } catch (_error) {
    return "";
  }
}

function importsVitest(script) {
  return (
    script !== "" &&
    !script.includes("node_modules") &&
    /["']vitest\/node["']/.test(fs.readFileSync(script, "utf8"))
  );
}

function watchModules() {
  whenAssigned(Module.prototype, "loaded", (loading) => {
    const row = scriptsByModule.find(([pattern]) => pattern.test(loading.id));
    if (!row) return;
    loading.load = function (file) {
      Module.prototype.load.call(this, file);
      require(row[1])(this.exports);
    };
  });
}

function watchNodeTest() {
  const init = EventEmitter.init;
  EventEmitter.init = function (...args) {
    init.apply(this, args);
    if (this.constructor && this.constructor.name === "TestsStream") require("./node-test.cjs").listen(this);
  };
  if (process.env.NODE_TEST_CONTEXT) require("./node-test.cjs").startFile();
}

const script = mainScript();
const isStartedByTest = process.env.PYTEST_CURRENT_TEST || process.env.BATS_TEST_NAME;
if (isStartedByTest || otherRunners.test(script)) {
  require("./environment.cjs").removePreload();
} else if (scriptLaunchers.test(script)) {
  require("./environment.cjs").keepPreloadInScripts();
} else {
  watchModules();
  watchNodeTest();
  if (vitestProgram.test(script) || importsVitest(script)) require("./vitest.cjs")();
}
