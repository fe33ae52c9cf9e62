import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ansi_styles_default,
  base_exports,
  isFullwidthCodePoint,
  stringWidth,
  stripAnsi,
  wrapAnsi
} from "./vibe-shared-vendor-ansi-escapes-base.mjs";
import {
  nameOfWork,
  oneLine,
  progressLine
} from "./vibe-shared-run-host-progress.mjs";
import {
  digestOf,
  overviewOf,
  pricedBy
} from "./vibe-shared-history-cost.mjs";
import {
  costText,
  timeText
} from "./vibe-shared-github-pages-verdict.mjs";
import {
  tell
} from "./vibe-shared-cli-terminal.mjs";
import {
  roleLabel
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  knownEvent,
  modelCall
} from "./vibe-shared-task-events-events.mjs";

// src/cli/run/cost-summary.ts
async function costSummary(task, config) {
  const { cost, runs, steps } = await overviewOf(task, { config });
  if (!cost) return costText(cost);
  const titles = new Map(steps.map(({ id, title }) => [id, title]));
  const parts = digestOf(task).progress.cuts({ isAlive: false, priceOf: pricedBy(config.pricing) }).flatMap(
    ({ cut, role, cost: cost2 }) => role === null ? [] : { name: oneLine(titles.get(cut) ?? roleLabel(role)), amount: costText(cost2) }
  );
  const width = Math.max(...parts.map(({ amount }) => amount.length));
  return [
    `${costText(cost)}${runs > 1 ? ` in ${runs} runs` : ""}`,
    ...parts.map(({ name, amount }) => `  ${amount.padStart(width)}  ${name}`)
  ].join("\n");
}

// node_modules/log-update/index.js
import process5 from "node:process";

// node_modules/cli-cursor/index.js
import process4 from "node:process";

// node_modules/restore-cursor/index.js
import process3 from "node:process";

// node_modules/mimic-function/index.js
var copyProperty = (to, from, property, ignoreNonConfigurable) => {
  if (property === "length" || property === "prototype") {
    return;
  }
  if (property === "arguments" || property === "caller") {
    return;
  }
  const toDescriptor = Object.getOwnPropertyDescriptor(to, property);
  const fromDescriptor = Object.getOwnPropertyDescriptor(from, property);
  if (!canCopyProperty(toDescriptor, fromDescriptor) && ignoreNonConfigurable) {
    return;
  }
  Object.defineProperty(to, property, fromDescriptor);
};
var canCopyProperty = function(toDescriptor, fromDescriptor) {
  return toDescriptor === void 0 || toDescriptor.configurable || toDescriptor.writable === fromDescriptor.writable && toDescriptor.enumerable === fromDescriptor.enumerable && toDescriptor.configurable === fromDescriptor.configurable && (toDescriptor.writable || toDescriptor.value === fromDescriptor.value);
};
var changePrototype = (to, from) => {
  const fromPrototype = Object.getPrototypeOf(from);
  if (fromPrototype === Object.getPrototypeOf(to)) {
    return;
  }
  Object.setPrototypeOf(to, fromPrototype);
};
var wrappedToString = (withName, fromBody) => `/* Wrapped ${withName}*/
${fromBody}`;
var toStringDescriptor = Object.getOwnPropertyDescriptor(Function.prototype, "toString");
var toStringName = Object.getOwnPropertyDescriptor(Function.prototype.toString, "name");
var changeToString = (to, from, name) => {
  const withName = name === "" ? "" : `with ${name.trim()}() `;
  const newToString = wrappedToString.bind(null, withName, from.toString());
  Object.defineProperty(newToString, "name", toStringName);
  const { writable, enumerable, configurable } = toStringDescriptor;
  Object.defineProperty(to, "toString", { value: newToString, writable, enumerable, configurable });
};
function mimicFunction(to, from, { ignoreNonConfigurable = false } = {}) {
  const { name } = to;
  for (const property of Reflect.ownKeys(from)) {
    copyProperty(to, from, property, ignoreNonConfigurable);
  }
  changePrototype(to, from);
  changeToString(to, from, name);
  return to;
}

// node_modules/onetime/index.js
var calledFunctions = /* @__PURE__ */ new WeakMap();
var onetime = (function_, options = {}) => {
  if (typeof function_ !== "function") {
    throw new TypeError("Expected a function");
  }
  let returnValue;
  let callCount = 0;
  const functionName = function_.displayName || function_.name || "<anonymous>";
  const onetime2 = function(...arguments_) {
    calledFunctions.set(onetime2, ++callCount);
    if (callCount === 1) {
      returnValue = function_.apply(this, arguments_);
      function_ = void 0;
    } else if (options.throw === true) {
      throw new Error(`Function \`${functionName}\` can only be called once`);
    }
    return returnValue;
  };
  mimicFunction(onetime2, function_);
  calledFunctions.set(onetime2, callCount);
  return onetime2;
};
onetime.callCount = (function_) => {
  if (!calledFunctions.has(function_)) {
    throw new Error(`The given function \`${function_.name}\` is not wrapped by the \`onetime\` package`);
  }
  return calledFunctions.get(function_);
};
var onetime_default = onetime;

// node_modules/signal-exit/dist/mjs/signals.js
var signals = [];
signals.push("SIGHUP", "SIGINT", "SIGTERM");
if (process.platform !== "win32") {
  signals.push(
    "SIGALRM",
    "SIGABRT",
    "SIGVTALRM",
    "SIGXCPU",
    "SIGXFSZ",
    "SIGUSR2",
    "SIGTRAP",
    "SIGSYS",
    "SIGQUIT",
    "SIGIOT"
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
  );
}
if (process.platform === "linux") {
  signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
}

// node_modules/signal-exit/dist/mjs/index.js
var processOk = (process6) => !!process6 && typeof process6 === "object" && typeof process6.removeListener === "function" && typeof process6.emit === "function" && typeof process6.reallyExit === "function" && typeof process6.listeners === "function" && typeof process6.kill === "function" && typeof process6.pid === "number" && typeof process6.on === "function";
var kExitEmitter = /* @__PURE__ */ Symbol.for("signal-exit emitter");
var global = globalThis;
var ObjectDefineProperty = Object.defineProperty.bind(Object);
var Emitter = class {
  emitted = {
    afterExit: false,
    exit: false
  };
  listeners = {
    afterExit: [],
    exit: []
  };
  count = 0;
  id = Math.random();
  constructor() {
    if (global[kExitEmitter]) {
      return global[kExitEmitter];
    }
    ObjectDefineProperty(global, kExitEmitter, {
      value: this,
      writable: false,
      enumerable: false,
      configurable: false
    });
  }
  on(ev, fn) {
    this.listeners[ev].push(fn);
  }
  removeListener(ev, fn) {
    const list = this.listeners[ev];
    const i = list.indexOf(fn);
    if (i === -1) {
      return;
    }
    if (i === 0 && list.length === 1) {
      list.length = 0;
    } else {
      list.splice(i, 1);
    }
  }
  emit(ev, code, signal) {
    if (this.emitted[ev]) {
      return false;
    }
    this.emitted[ev] = true;
    let ret = false;
    for (const fn of this.listeners[ev]) {
      ret = fn(code, signal) === true || ret;
    }
    if (ev === "exit") {
      ret = this.emit("afterExit", code, signal) || ret;
    }
    return ret;
  }
};
var SignalExitBase = class {
};
var signalExitWrap = (handler) => {
  return {
    onExit(cb, opts) {
      return handler.onExit(cb, opts);
    },
    load() {
      return handler.load();
    },
    unload() {
      return handler.unload();
    }
  };
};
var SignalExitFallback = class extends SignalExitBase {
  onExit() {
    return () => {
    };
  }
  load() {
  }
  unload() {
  }
};
var SignalExit = class extends SignalExitBase {
  // "SIGHUP" throws an `ENOSYS` error on Windows,
  // so use a supported signal instead
  /* c8 ignore start */
  #hupSig = process2.platform === "win32" ? "SIGINT" : "SIGHUP";
  /* c8 ignore stop */
  #emitter = new Emitter();
  #process;
  #originalProcessEmit;
  #originalProcessReallyExit;
  #sigListeners = {};
  #loaded = false;
  constructor(process6) {
    super();
    this.#process = process6;
    this.#sigListeners = {};
    for (const sig of signals) {
      this.#sigListeners[sig] = () => {
        const listeners = this.#process.listeners(sig);
        let { count } = this.#emitter;
        const p = process6;
        if (typeof p.__signal_exit_emitter__ === "object" && typeof p.__signal_exit_emitter__.count === "number") {
          count += p.__signal_exit_emitter__.count;
        }
        if (listeners.length === count) {
          this.unload();
          const ret = this.#emitter.emit("exit", null, sig);
          const s = sig === "SIGHUP" ? this.#hupSig : sig;
          if (!ret)
            process6.kill(process6.pid, s);
        }
      };
    }
    this.#originalProcessReallyExit = process6.reallyExit;
    this.#originalProcessEmit = process6.emit;
  }
  onExit(cb, opts) {
    if (!processOk(this.#process)) {
      return () => {
      };
    }
    if (this.#loaded === false) {
      this.load();
    }
    const ev = opts?.alwaysLast ? "afterExit" : "exit";
    this.#emitter.on(ev, cb);
    return () => {
      this.#emitter.removeListener(ev, cb);
      if (this.#emitter.listeners["exit"].length === 0 && this.#emitter.listeners["afterExit"].length === 0) {
        this.unload();
      }
    };
  }
  load() {
    if (this.#loaded) {
      return;
    }
    this.#loaded = true;
    this.#emitter.count += 1;
    for (const sig of signals) {
      try {
        const fn = this.#sigListeners[sig];
        if (fn)
          this.#process.on(sig, fn);
      } catch (_) {
      }
    }
    this.#process.emit = (ev, ...a) => {
      return this.#processEmit(ev, ...a);
    };
    this.#process.reallyExit = (code) => {
      return this.#processReallyExit(code);
    };
  }
  unload() {
    if (!this.#loaded) {
      return;
    }
    this.#loaded = false;
    signals.forEach((sig) => {
      const listener = this.#sigListeners[sig];
      if (!listener) {
        throw new Error("Listener not defined for signal: " + sig);
      }
      try {
        this.#process.removeListener(sig, listener);
      } catch (_) {
      }
    });
    this.#process.emit = this.#originalProcessEmit;
    this.#process.reallyExit = this.#originalProcessReallyExit;
    this.#emitter.count -= 1;
  }
  #processReallyExit(code) {
    if (!processOk(this.#process)) {
      return 0;
    }
    this.#process.exitCode = code || 0;
    this.#emitter.emit("exit", this.#process.exitCode, null);
    return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
  }
  #processEmit(ev, ...args) {
    const og = this.#originalProcessEmit;
    if (ev === "exit" && processOk(this.#process)) {
      if (typeof args[0] === "number") {
        this.#process.exitCode = args[0];
      }
      const ret = og.call(this.#process, ev, ...args);
      this.#emitter.emit("exit", this.#process.exitCode, null);
      return ret;
    } else {
      return og.call(this.#process, ev, ...args);
    }
  }
};
var process2 = globalThis.process;
var {
  /**
   * Called when the process is exiting, whether via signal, explicit
   * exit, or running out of stuff to do.
   *
   * If the global process object is not suitable for instrumentation,
   * then this will be a no-op.
   *
   * Returns a function that may be used to unload signal-exit.
   */
  onExit,
  /**
   * Load the listeners.  Likely you never need to call this, unless
   * doing a rather deep integration with signal-exit functionality.
   * Mostly exposed for the benefit of testing.
   *
   * @internal
   */
  load,
  /**
   * Unload the listeners.  Likely you never need to call this, unless
   * doing a rather deep integration with signal-exit functionality.
   * Mostly exposed for the benefit of testing.
   *
   * @internal
   */
  unload
} = signalExitWrap(processOk(process2) ? new SignalExit(process2) : new SignalExitFallback());

// node_modules/restore-cursor/index.js
var terminal = process3.stderr.isTTY ? process3.stderr : process3.stdout.isTTY ? process3.stdout : void 0;
var restoreCursor = terminal ? onetime_default(() => {
  onExit(() => {
    terminal.write("\x1B[?25h");
  }, { alwaysLast: true });
}) : () => {
};
var restore_cursor_default = restoreCursor;

// node_modules/cli-cursor/index.js
var isHidden = false;
var cliCursor = {};
cliCursor.show = (writableStream = process4.stderr) => {
  if (!writableStream.isTTY) {
    return;
  }
  isHidden = false;
  writableStream.write("\x1B[?25h");
};
cliCursor.hide = (writableStream = process4.stderr) => {
  if (!writableStream.isTTY) {
    return;
  }
  restore_cursor_default();
  isHidden = true;
  writableStream.write("\x1B[?25l");
};
cliCursor.toggle = (force, writableStream) => {
  if (force !== void 0) {
    isHidden = force;
  }
  if (isHidden) {
    cliCursor.show(writableStream);
  } else {
    cliCursor.hide(writableStream);
  }
};
var cli_cursor_default = cliCursor;

// node_modules/slice-ansi/index.js
var ESCAPES = /* @__PURE__ */ new Set([27, 155]);
var CODE_POINT_0 = "0".codePointAt(0);
var CODE_POINT_9 = "9".codePointAt(0);
var MAX_ANSI_SEQUENCE_LENGTH = 19;
var endCodesSet = /* @__PURE__ */ new Set();
var endCodesMap = /* @__PURE__ */ new Map();
for (const [start, end] of ansi_styles_default.codes) {
  endCodesSet.add(ansi_styles_default.color.ansi(end));
  endCodesMap.set(ansi_styles_default.color.ansi(start), ansi_styles_default.color.ansi(end));
}
function getEndCode(code) {
  if (endCodesSet.has(code)) {
    return code;
  }
  if (endCodesMap.has(code)) {
    return endCodesMap.get(code);
  }
  code = code.slice(2);
  if (code.includes(";")) {
    code = code[0] + "0";
  }
  const returnValue = ansi_styles_default.codes.get(Number.parseInt(code, 10));
  if (returnValue) {
    return ansi_styles_default.color.ansi(returnValue);
  }
  return ansi_styles_default.reset.open;
}
function findNumberIndex(string) {
  for (let index = 0; index < string.length; index++) {
    const codePoint = string.codePointAt(index);
    if (codePoint >= CODE_POINT_0 && codePoint <= CODE_POINT_9) {
      return index;
    }
  }
  return -1;
}
function parseAnsiCode(string, offset) {
  string = string.slice(offset, offset + MAX_ANSI_SEQUENCE_LENGTH);
  const startIndex = findNumberIndex(string);
  if (startIndex !== -1) {
    let endIndex = string.indexOf("m", startIndex);
    if (endIndex === -1) {
      endIndex = string.length;
    }
    return string.slice(0, endIndex + 1);
  }
}
function tokenize(string, endCharacter = Number.POSITIVE_INFINITY) {
  const returnValue = [];
  let index = 0;
  let visibleCount = 0;
  while (index < string.length) {
    const codePoint = string.codePointAt(index);
    if (ESCAPES.has(codePoint)) {
      const code = parseAnsiCode(string, index);
      if (code) {
        returnValue.push({
          type: "ansi",
          code,
          endCode: getEndCode(code)
        });
        index += code.length;
        continue;
      }
    }
    const isFullWidth = isFullwidthCodePoint(codePoint);
    const character = String.fromCodePoint(codePoint);
    returnValue.push({
      type: "character",
      value: character,
      isFullWidth
    });
    index += character.length;
    visibleCount += isFullWidth ? 2 : character.length;
    if (visibleCount >= endCharacter) {
      break;
    }
  }
  return returnValue;
}
function reduceAnsiCodes(codes) {
  let returnValue = [];
  for (const code of codes) {
    if (code.code === ansi_styles_default.reset.open) {
      returnValue = [];
    } else if (endCodesSet.has(code.code)) {
      returnValue = returnValue.filter((returnValueCode) => returnValueCode.endCode !== code.code);
    } else {
      returnValue = returnValue.filter((returnValueCode) => returnValueCode.endCode !== code.endCode);
      returnValue.push(code);
    }
  }
  return returnValue;
}
function undoAnsiCodes(codes) {
  const reduced = reduceAnsiCodes(codes);
  const endCodes = reduced.map(({ endCode }) => endCode);
  return endCodes.reverse().join("");
}
function sliceAnsi(string, start, end) {
  const tokens = tokenize(string, end);
  let activeCodes = [];
  let position = 0;
  let returnValue = "";
  let include = false;
  for (const token of tokens) {
    if (end !== void 0 && position >= end) {
      break;
    }
    if (token.type === "ansi") {
      activeCodes.push(token);
      if (include) {
        returnValue += token.code;
      }
    } else {
      if (!include && position >= start) {
        include = true;
        activeCodes = reduceAnsiCodes(activeCodes);
        returnValue = activeCodes.map(({ code }) => code).join("");
      }
      if (include) {
        returnValue += token.value;
      }
      position += token.isFullWidth ? 2 : token.value.length;
    }
  }
  returnValue += undoAnsiCodes(activeCodes);
  return returnValue;
}

// node_modules/log-update/index.js
var defaultTerminalHeight = 24;
var getWidth = ({ columns = 80 }) => columns;
var fitToTerminalHeight = (stream, text) => {
  const terminalHeight = stream.rows ?? defaultTerminalHeight;
  const lines = text.split("\n");
  const toRemove = Math.max(0, lines.length - terminalHeight);
  return toRemove ? sliceAnsi(text, stripAnsi(lines.slice(0, toRemove).join("\n")).length + 1) : text;
};
function createLogUpdate(stream, { showCursor = false } = {}) {
  let previousLineCount = 0;
  let previousWidth = getWidth(stream);
  let previousOutput = "";
  const reset = () => {
    previousOutput = "";
    previousWidth = getWidth(stream);
    previousLineCount = 0;
  };
  const render = (...arguments_) => {
    if (!showCursor) {
      cli_cursor_default.hide();
    }
    let output = fitToTerminalHeight(stream, arguments_.join(" ") + "\n");
    const width = getWidth(stream);
    if (output === previousOutput && previousWidth === width) {
      return;
    }
    previousOutput = output;
    previousWidth = width;
    output = wrapAnsi(output, width, { trim: false, hard: true, wordWrap: false });
    stream.write(base_exports.eraseLines(previousLineCount) + output);
    previousLineCount = output.split("\n").length;
  };
  render.clear = () => {
    stream.write(base_exports.eraseLines(previousLineCount));
    reset();
  };
  render.done = () => {
    reset();
    if (!showCursor) {
      cli_cursor_default.show();
    }
  };
  return render;
}
var logUpdate = createLogUpdate(process5.stdout);
var logUpdateStderr = createLogUpdate(process5.stderr);

// src/cli/run/live-table.ts
import { styleText } from "node:util";
var colours = {
  running: "cyan",
  retrying: "yellow",
  pending: "dim",
  skipped: "dim",
  interrupted: "dim",
  done: "green",
  failed: "red"
};
var roomForActivity = 30;
function liveTable(overview, space, now = Date.now()) {
  const { state, working, time, cost, budget } = overview;
  const steps = state.name === "running" && state.phase === "build" ? overview.steps : [];
  const others = working.filter(({ cut }) => !steps.some(({ id }) => id === cut)).map((one) => ({ ...one, title: roleLabel(one.role ?? "agent"), status: "running" }));
  const columns = Math.max(1, space.columns - 1);
  const room = Math.max(1, space.rows - 3);
  const all = [...steps, ...others];
  const rank = ({ status }) => status === "running" ? 0 : status === "failed" ? 1 : 2;
  const first = all.toSorted((a, b) => rank(a) - rank(b)).slice(0, room);
  const linesOf = layOut(first, { ...space, columns }, now);
  let left = room;
  const shown = new Map(
    first.map((row) => {
      const lines = linesOf(row).slice(0, left);
      left -= lines.length;
      return [row, lines];
    })
  );
  const { used, limit_usd } = budget.cost;
  const footer = [
    steps.length > 0 && `${steps.filter(({ status }) => status === "done").length} of ${steps.length} done`,
    timeText(time, now),
    cost && costText(cost),
    limit_usd && `budget: ${used ? `${costText(used)} of ` : ""}$${limit_usd}`
  ];
  return [...all.flatMap((row) => shown.get(row) ?? []), fit(footer.filter(Boolean).join("  "), columns)];
}
function layOut(rows, { columns, hasColours }, now) {
  const cellsOf = ({ title, status, failed_calls, time, cost }) => [
    fit(oneLine(title), Math.max(6, Math.floor(columns / 3))),
    failed_calls > 0 ? "retrying" : status,
    time ? timeText(time, now) : "",
    cost ? costText(cost) : ""
  ];
  const table = rows.map(cellsOf);
  const widths = [0, 1, 2, 3].map((at) => Math.max(0, ...table.map((cells) => stringWidth(cells[at] ?? ""))));
  return (row) => {
    const cells = cellsOf(row).flatMap(
      (cell, at) => widths[at] ? cell + " ".repeat(widths[at] - stringWidth(cell)) : []
    );
    const start = cells.join("  ");
    const activity = oneLine(activityOf(row));
    const isApart = activity !== "" && columns - stringWidth(start) < roomForActivity;
    const line = fit((isApart ? start : `${start}  ${activity}`).trimEnd(), columns);
    const [from, to] = [cells[0]?.length ?? 0, cells.slice(0, 2).join("  ").length];
    const status = line.slice(from, to);
    const colour = colours[row.failed_calls > 0 ? "retrying" : row.status];
    return [
      line.slice(0, from) + (hasColours ? styleText(colour, status) : status) + line.slice(to),
      ...isApart ? [fit(`  ${activity}`, columns)] : []
    ];
  };
}
function activityOf({ status, attempt, agent_working, tool, failed_calls }) {
  const doing = tool ? `${tool.name} ${tool.detail}` : agent_working ? "" : "setup or verifiers";
  return [
    failed_calls > 0 && `${failed_calls} failed model call${failed_calls > 1 ? "s" : ""}`,
    attempt > 1 && `attempt ${attempt}`,
    status === "running" && doing
  ].filter(Boolean).join(", ");
}
function fit(text, columns) {
  if (stringWidth(text) <= columns) return text;
  let [kept, width] = ["", 1];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    width += stringWidth(segment);
    if (width > columns) break;
    kept += segment;
  }
  return `${kept}\u2026`;
}

// src/cli/run/live-view.ts
var redrawMs = 500;
var LiveView = class {
  draw = canRedraw() ? createLogUpdate(process.stderr, { showCursor: true }) : void 0;
  config;
  table;
  timer;
  /** Shows the run while it lasts. */
  async during(config, run) {
    this.config = config;
    try {
      return await run();
    } finally {
      this.config = void 0;
      clearTimeout(this.timer);
      if (this.table) this.draw?.clear();
      this.table = void 0;
    }
  }
  showEvent = (envelope, task) => {
    const { draw, config } = this;
    if (!config) return;
    if (draw) this.timer ??= setTimeout(() => this.refresh(task, config));
    if (draw && isInTable(envelope)) return;
    const line = progressLine(envelope, task) ?? (draw ? void 0 : detailLine(envelope, task, config));
    if (line) this.tell(line);
  };
  warn = (message) => this.tell(`warning: ${message}`);
  /** Above the table. */
  tell(line) {
    if (this.table) this.draw?.clear();
    tell(line);
    if (this.table) this.draw?.(this.table);
  }
  async refresh(task, config) {
    const began = performance.now();
    const overview = await overviewOf(task, { config }).catch(() => void 0);
    if (!this.config) return;
    if (overview) {
      const { columns, rows } = process.stderr;
      this.table = liveTable(overview, { columns, rows, hasColours: process.stderr.hasColors() }).join("\n");
      this.draw?.(this.table);
    }
    const pause = Math.max(redrawMs, 10 * (performance.now() - began));
    this.timer = setTimeout(() => this.refresh(task, config), pause).unref();
  }
};
function isInTable({ event }) {
  return event.type === "retrying" ? event.what === modelCall : event.type === "subtask_updated" || event.type === "agent_started";
}
function detailLine(envelope, task, { pricing }) {
  if (envelope.event.type !== "tool_called" && envelope.event.type !== "cost_reported") return void 0;
  const event = knownEvent(envelope);
  if (event?.type !== "tool_called" && event?.type !== "cost_reported") return void 0;
  const { progress } = digestOf(task);
  const priceOf = pricedBy(pricing);
  const { tool, cost = null } = progress.cuts({ priceOf }).find(({ cut, role }) => cut === event.subtask && role === event.role) ?? {};
  const text = event.type === "tool_called" ? `${event.tool} ${tool?.detail ?? ""}` : `${costText(cost)}, ${costText(progress.cost(priceOf))} in all`;
  return `  ${oneLine(`${nameOfWork(event, task)}: ${text}`)}`;
}
function canRedraw() {
  const { isTTY, rows, columns } = process.stderr;
  return isTTY && rows > 0 && columns > 0 && process.env.TERM !== "dumb";
}

export {
  costSummary,
  LiveView
};
