// The functions are taken now, because tests replace those of `fs` and `JSON`.
const { openSync, readFileSync, writeSync } = require("fs");
const path = require("path");
const { isMainThread } = require("worker_threads");
const { removePreload } = require("./environment.cjs");
const { beforeCall } = require("./observe.cjs");
const { only, reportFolder } = require("./settings.json");

const { stringify } = JSON;
const sources = new Map();
let current;

function linesOf(file) {
  if (!sources.has(file)) {
    try {
      sources.set(file, readFileSync(file, "utf8").split("\n"));
    } catch (_error) {
      sources.set(file, []);
    }
  }
  return sources.get(file);
}

const quotes = (line, title) => ['"', "'", "`"].some((quote) => line.includes(quote + title + quote));

/** Whether these suites, and no others, enclose the line at `index`. It goes by indentation. */
function isInSuites(lines, index, suites) {
  const enclosing = [];
  let depth = lines[index].search(/\S/);
  for (const line of lines.slice(0, index).reverse()) {
    const indent = line.search(/\S/);
    if (indent < 0 || indent >= depth) continue;
    depth = indent;
    if (/\b[fx]?(describe|context|suite)\b[.(]/.test(line)) enclosing.unshift(line);
  }
  return enclosing.length === suites.length && suites.every((suite, at) => quotes(enclosing[at], suite));
}

/** A runner's line may be one of compiled code or of another file, so it has to agree with the source. */
function lineOf(file, titles, reported) {
  const title = titles[titles.length - 1];
  const lines = linesOf(file);
  const text = lines[reported - 1] || "";
  if (title && text.includes(title)) return reported;
  const declaration = /\b[fx]?(it|test|specify|tape)\b[.(]/;
  if (declaration.test(text) || /^\s*[\]`]\)?\(/.test(text)) return reported;
  const found = [];
  lines.forEach((line, index) => {
    if (declaration.test(line) && quotes(line, title)) found.push(index);
  });
  const fitting = found.length > 1 ? found.filter((it) => isInSuites(lines, it, titles.slice(0, -1))) : found;
  return fitting.length === 1 ? fitting[0] + 1 : undefined;
}

/**
 * Begins one run's report, a file with a line of JSON for each event. Returns nothing while another run
 * is under way in this process, since one of its tests has then started this runner.
 */
exports.startReport = (runner, file) => {
  if (current || !isMainThread) return undefined;
  removePreload();
  let descriptor;
  try {
    descriptor = openSync(path.join(reportFolder, `${process.hrtime().join("-")}-${process.pid}`), "wx");
  } catch (_error) {
    return undefined;
  }
  const write = (event) => {
    try {
      writeSync(descriptor, `${stringify(event)}\n`);
    } catch (_error) {
      // The report then has no end, which counts as a failure.
    }
  };
  write({ type: "start", runner, file });
  process.once("uncaughtExceptionMonitor", (error) =>
    write({ type: "uncaught", message: exports.describeError(error) }),
  );
  current = {
    /** Takes `{ titles, file, line, status, message }`. Results with a `group` can be withdrawn. */
    test(test) {
      const titles = test.titles.map(String).filter(Boolean);
      const line = test.file ? lineOf(test.file, titles, test.line) : undefined;
      write({ ...test, type: "test", titles, line });
    },
    loadError: (file, message) =>
      write({ type: "test", titles: [], file, status: "failed", message, isLoadError: true }),
    withdraw: (group) => write({ type: "withdraw", group }),
    end() {
      write({ type: "end" });
      current = undefined;
    },
  };
  return current;
};

exports.describeError = (error) => {
  if (!error || typeof error !== "object") return String(error);
  const message = typeof error.message === "string" ? error.message : "";
  const stack = typeof error.stack === "string" ? error.stack : "";
  const text = (stack.includes(message) ? stack : `${message}\n${stack}`).trim();
  // Chai and vitest cut short, or leave out, the error that a function threw in place of the expected one.
  if (error.actual && /^expected (\[\w*Function.* throw .*…|error to be instance of )/.test(message)) {
    const thrown = String(error.actual).replace(/\s+/g, " ");
    return text.replace(message, () => `${message}\nThrown: ${thrown}`);
  }
  return text || require("util").inspect(error);
};

/** Whether only the tests count, so that the runner should go on past a failure. */
exports.isPartialRun = only !== undefined;

/** Lets `pnpm -r` and `&&` go on to the next runner. */
exports.exitWithZeroInPartialRun = () => {
  if (!only) return;
  // Runners set the code in a listener of their own, so this has to come after all listeners.
  const { emit } = process;
  process.emit = function (event, ...args) {
    const wasListenedTo = emit.call(this, event, ...args);
    if (event === "exit") process.exitCode = 0;
    return wasListenedTo;
  };
  // Tape's listener calls process.exit(), and so never returns.
  beforeCall(process, "reallyExit", (args) => {
    args[0] = 0;
  });
};

const stemOf = (file) => path.basename(file, path.extname(file));

/** Also true of a file that may be compiled from a wanted one, or that imports one. */
exports.isWanted = (file) =>
  !only ||
  only.some((wanted) => {
    const stem = stemOf(wanted);
    const endings = [`/${stem}.`, `/${stem}"`, `/${stem}'`];
    return stem === stemOf(file) || linesOf(file).some((line) => endings.some((it) => line.includes(it)));
  });

/** Never empty, since runners take that for an error. */
exports.selectWanted = (items, fileOf) => {
  const wanted = items.filter((item) => exports.isWanted(fileOf(item)));
  if (!only || wanted.length > 0) return wanted;
  const isForThisPackage = only.some((file) => file.startsWith(process.cwd() + path.sep));
  return isForThisPackage ? items : items.slice(0, 1);
};

exports.isReporting = () => current !== undefined;
