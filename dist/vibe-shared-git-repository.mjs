import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  proxyVariablesForGit
} from "./vibe-shared-process-proxy.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./vibe-shared-runtime.mjs";

// node_modules/ms/index.js
var require_ms = __commonJS({
  "node_modules/ms/index.js"(exports, module) {
    var s = 1e3;
    var m3 = s * 60;
    var h = m3 * 60;
    var d = h * 24;
    var w2 = d * 7;
    var y2 = d * 365.25;
    module.exports = function(val, options) {
      options = options || {};
      var type = typeof val;
      if (type === "string" && val.length > 0) {
        return parse(val);
      } else if (type === "number" && isFinite(val)) {
        return options.long ? fmtLong(val) : fmtShort(val);
      }
      throw new Error(
        "val is not a non-empty string or a valid number. val=" + JSON.stringify(val)
      );
    };
    function parse(str) {
      str = String(str);
      if (str.length > 100) {
        return;
      }
      var match = /^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.exec(
        str
      );
      if (!match) {
        return;
      }
      var n = parseFloat(match[1]);
      var type = (match[2] || "ms").toLowerCase();
      switch (type) {
        case "years":
        case "year":
        case "yrs":
        case "yr":
        case "y":
          return n * y2;
        case "weeks":
        case "week":
        case "w":
          return n * w2;
        case "days":
        case "day":
        case "d":
          return n * d;
        case "hours":
        case "hour":
        case "hrs":
        case "hr":
        case "h":
          return n * h;
        case "minutes":
        case "minute":
        case "mins":
        case "min":
        case "m":
          return n * m3;
        case "seconds":
        case "second":
        case "secs":
        case "sec":
        case "s":
          return n * s;
        case "milliseconds":
        case "millisecond":
        case "msecs":
        case "msec":
        case "ms":
          return n;
        default:
          return void 0;
      }
    }
    function fmtShort(ms2) {
      var msAbs = Math.abs(ms2);
      if (msAbs >= d) {
        return Math.round(ms2 / d) + "d";
      }
      if (msAbs >= h) {
        return Math.round(ms2 / h) + "h";
      }
      if (msAbs >= m3) {
        return Math.round(ms2 / m3) + "m";
      }
      if (msAbs >= s) {
        return Math.round(ms2 / s) + "s";
      }
      return ms2 + "ms";
    }
    function fmtLong(ms2) {
      var msAbs = Math.abs(ms2);
      if (msAbs >= d) {
        return plural(ms2, msAbs, d, "day");
      }
      if (msAbs >= h) {
        return plural(ms2, msAbs, h, "hour");
      }
      if (msAbs >= m3) {
        return plural(ms2, msAbs, m3, "minute");
      }
      if (msAbs >= s) {
        return plural(ms2, msAbs, s, "second");
      }
      return ms2 + " ms";
    }
    function plural(ms2, msAbs, n, name) {
      var isPlural = msAbs >= n * 1.5;
      return Math.round(ms2 / n) + " " + name + (isPlural ? "s" : "");
    }
  }
});

// node_modules/debug/src/common.js
var require_common = __commonJS({
  "node_modules/debug/src/common.js"(exports, module) {
    function setup(env) {
      createDebug.debug = createDebug;
      createDebug.default = createDebug;
      createDebug.coerce = coerce;
      createDebug.disable = disable;
      createDebug.enable = enable;
      createDebug.enabled = enabled;
      createDebug.humanize = require_ms();
      createDebug.destroy = destroy;
      Object.keys(env).forEach((key) => {
        createDebug[key] = env[key];
      });
      createDebug.names = [];
      createDebug.skips = [];
      createDebug.formatters = {};
      function selectColor(namespace) {
        let hash = 0;
        for (let i = 0; i < namespace.length; i++) {
          hash = (hash << 5) - hash + namespace.charCodeAt(i);
          hash |= 0;
        }
        return createDebug.colors[Math.abs(hash) % createDebug.colors.length];
      }
      createDebug.selectColor = selectColor;
      function createDebug(namespace) {
        let prevTime;
        let enableOverride = null;
        let namespacesCache;
        let enabledCache;
        function debug(...args) {
          if (!debug.enabled) {
            return;
          }
          const self = debug;
          const curr = Number(/* @__PURE__ */ new Date());
          const ms2 = curr - (prevTime || curr);
          self.diff = ms2;
          self.prev = prevTime;
          self.curr = curr;
          prevTime = curr;
          args[0] = createDebug.coerce(args[0]);
          if (typeof args[0] !== "string") {
            args.unshift("%O");
          }
          let index = 0;
          args[0] = args[0].replace(/%([a-zA-Z%])/g, (match, format) => {
            if (match === "%%") {
              return "%";
            }
            index++;
            const formatter = createDebug.formatters[format];
            if (typeof formatter === "function") {
              const val = args[index];
              match = formatter.call(self, val);
              args.splice(index, 1);
              index--;
            }
            return match;
          });
          createDebug.formatArgs.call(self, args);
          const logFn = self.log || createDebug.log;
          logFn.apply(self, args);
        }
        debug.namespace = namespace;
        debug.useColors = createDebug.useColors();
        debug.color = createDebug.selectColor(namespace);
        debug.extend = extend;
        debug.destroy = createDebug.destroy;
        Object.defineProperty(debug, "enabled", {
          enumerable: true,
          configurable: false,
          get: () => {
            if (enableOverride !== null) {
              return enableOverride;
            }
            if (namespacesCache !== createDebug.namespaces) {
              namespacesCache = createDebug.namespaces;
              enabledCache = createDebug.enabled(namespace);
            }
            return enabledCache;
          },
          set: (v) => {
            enableOverride = v;
          }
        });
        if (typeof createDebug.init === "function") {
          createDebug.init(debug);
        }
        return debug;
      }
      function extend(namespace, delimiter) {
        const newDebug = createDebug(this.namespace + (typeof delimiter === "undefined" ? ":" : delimiter) + namespace);
        newDebug.log = this.log;
        return newDebug;
      }
      function enable(namespaces) {
        createDebug.save(namespaces);
        createDebug.namespaces = namespaces;
        createDebug.names = [];
        createDebug.skips = [];
        const split = (typeof namespaces === "string" ? namespaces : "").trim().replace(/\s+/g, ",").split(",").filter(Boolean);
        for (const ns2 of split) {
          if (ns2[0] === "-") {
            createDebug.skips.push(ns2.slice(1));
          } else {
            createDebug.names.push(ns2);
          }
        }
      }
      function matchesTemplate(search, template) {
        let searchIndex = 0;
        let templateIndex = 0;
        let starIndex = -1;
        let matchIndex = 0;
        while (searchIndex < search.length) {
          if (templateIndex < template.length && (template[templateIndex] === search[searchIndex] || template[templateIndex] === "*")) {
            if (template[templateIndex] === "*") {
              starIndex = templateIndex;
              matchIndex = searchIndex;
              templateIndex++;
            } else {
              searchIndex++;
              templateIndex++;
            }
          } else if (starIndex !== -1) {
            templateIndex = starIndex + 1;
            matchIndex++;
            searchIndex = matchIndex;
          } else {
            return false;
          }
        }
        while (templateIndex < template.length && template[templateIndex] === "*") {
          templateIndex++;
        }
        return templateIndex === template.length;
      }
      function disable() {
        const namespaces = [
          ...createDebug.names,
          ...createDebug.skips.map((namespace) => "-" + namespace)
        ].join(",");
        createDebug.enable("");
        return namespaces;
      }
      function enabled(name) {
        for (const skip of createDebug.skips) {
          if (matchesTemplate(name, skip)) {
            return false;
          }
        }
        for (const ns2 of createDebug.names) {
          if (matchesTemplate(name, ns2)) {
            return true;
          }
        }
        return false;
      }
      function coerce(val) {
        if (val instanceof Error) {
          return val.stack || val.message;
        }
        return val;
      }
      function destroy() {
        console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
      }
      createDebug.enable(createDebug.load());
      return createDebug;
    }
    module.exports = setup;
  }
});

// node_modules/debug/src/browser.js
var require_browser = __commonJS({
  "node_modules/debug/src/browser.js"(exports, module) {
    exports.formatArgs = formatArgs;
    exports.save = save;
    exports.load = load;
    exports.useColors = useColors;
    exports.storage = localstorage();
    exports.destroy = /* @__PURE__ */ (() => {
      let warned = false;
      return () => {
        if (!warned) {
          warned = true;
          console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
        }
      };
    })();
    exports.colors = [
      "#0000CC",
      "#0000FF",
      "#0033CC",
      "#0033FF",
      "#0066CC",
      "#0066FF",
      "#0099CC",
      "#0099FF",
      "#00CC00",
      "#00CC33",
      "#00CC66",
      "#00CC99",
      "#00CCCC",
      "#00CCFF",
      "#3300CC",
      "#3300FF",
      "#3333CC",
      "#3333FF",
      "#3366CC",
      "#3366FF",
      "#3399CC",
      "#3399FF",
      "#33CC00",
      "#33CC33",
      "#33CC66",
      "#33CC99",
      "#33CCCC",
      "#33CCFF",
      "#6600CC",
      "#6600FF",
      "#6633CC",
      "#6633FF",
      "#66CC00",
      "#66CC33",
      "#9900CC",
      "#9900FF",
      "#9933CC",
      "#9933FF",
      "#99CC00",
      "#99CC33",
      "#CC0000",
      "#CC0033",
      "#CC0066",
      "#CC0099",
      "#CC00CC",
      "#CC00FF",
      "#CC3300",
      "#CC3333",
      "#CC3366",
      "#CC3399",
      "#CC33CC",
      "#CC33FF",
      "#CC6600",
      "#CC6633",
      "#CC9900",
      "#CC9933",
      "#CCCC00",
      "#CCCC33",
      "#FF0000",
      "#FF0033",
      "#FF0066",
      "#FF0099",
      "#FF00CC",
      "#FF00FF",
      "#FF3300",
      "#FF3333",
      "#FF3366",
      "#FF3399",
      "#FF33CC",
      "#FF33FF",
      "#FF6600",
      "#FF6633",
      "#FF9900",
      "#FF9933",
      "#FFCC00",
      "#FFCC33"
    ];
    function useColors() {
      if (typeof window !== "undefined" && window.process && (window.process.type === "renderer" || window.process.__nwjs)) {
        return true;
      }
      if (typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/)) {
        return false;
      }
      let m3;
      return typeof document !== "undefined" && document.documentElement && document.documentElement.style && document.documentElement.style.WebkitAppearance || // Is firebug? http://stackoverflow.com/a/398120/376773
      typeof window !== "undefined" && window.console && (window.console.firebug || window.console.exception && window.console.table) || // Is firefox >= v31?
      // https://developer.mozilla.org/en-US/docs/Tools/Web_Console#Styling_messages
      typeof navigator !== "undefined" && navigator.userAgent && (m3 = navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/)) && parseInt(m3[1], 10) >= 31 || // Double check webkit in userAgent just in case we are in a worker
      typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/);
    }
    function formatArgs(args) {
      args[0] = (this.useColors ? "%c" : "") + this.namespace + (this.useColors ? " %c" : " ") + args[0] + (this.useColors ? "%c " : " ") + "+" + module.exports.humanize(this.diff);
      if (!this.useColors) {
        return;
      }
      const c3 = "color: " + this.color;
      args.splice(1, 0, c3, "color: inherit");
      let index = 0;
      let lastC = 0;
      args[0].replace(/%[a-zA-Z%]/g, (match) => {
        if (match === "%%") {
          return;
        }
        index++;
        if (match === "%c") {
          lastC = index;
        }
      });
      args.splice(lastC, 0, c3);
    }
    exports.log = console.debug || console.log || (() => {
    });
    function save(namespaces) {
      try {
        if (namespaces) {
          exports.storage.setItem("debug", namespaces);
        } else {
          exports.storage.removeItem("debug");
        }
      } catch (error) {
      }
    }
    function load() {
      let r2;
      try {
        r2 = exports.storage.getItem("debug") || exports.storage.getItem("DEBUG");
      } catch (error) {
      }
      if (!r2 && typeof process !== "undefined" && "env" in process) {
        r2 = process.env.DEBUG;
      }
      return r2;
    }
    function localstorage() {
      try {
        return localStorage;
      } catch (error) {
      }
    }
    module.exports = require_common()(exports);
    var { formatters } = module.exports;
    formatters.j = function(v) {
      try {
        return JSON.stringify(v);
      } catch (error) {
        return "[UnexpectedJSONParseError]: " + error.message;
      }
    };
  }
});

// node_modules/has-flag/index.js
var require_has_flag = __commonJS({
  "node_modules/has-flag/index.js"(exports, module) {
    "use strict";
    module.exports = (flag, argv = process.argv) => {
      const prefix = flag.startsWith("-") ? "" : flag.length === 1 ? "-" : "--";
      const position = argv.indexOf(prefix + flag);
      const terminatorPosition = argv.indexOf("--");
      return position !== -1 && (terminatorPosition === -1 || position < terminatorPosition);
    };
  }
});

// node_modules/supports-color/index.js
var require_supports_color = __commonJS({
  "node_modules/supports-color/index.js"(exports, module) {
    "use strict";
    var os2 = __require("os");
    var tty = __require("tty");
    var hasFlag = require_has_flag();
    var { env } = process;
    var forceColor;
    if (hasFlag("no-color") || hasFlag("no-colors") || hasFlag("color=false") || hasFlag("color=never")) {
      forceColor = 0;
    } else if (hasFlag("color") || hasFlag("colors") || hasFlag("color=true") || hasFlag("color=always")) {
      forceColor = 1;
    }
    if ("FORCE_COLOR" in env) {
      if (env.FORCE_COLOR === "true") {
        forceColor = 1;
      } else if (env.FORCE_COLOR === "false") {
        forceColor = 0;
      } else {
        forceColor = env.FORCE_COLOR.length === 0 ? 1 : Math.min(parseInt(env.FORCE_COLOR, 10), 3);
      }
    }
    function translateLevel(level) {
      if (level === 0) {
        return false;
      }
      return {
        level,
        hasBasic: true,
        has256: level >= 2,
        has16m: level >= 3
      };
    }
    function supportsColor(haveStream, streamIsTTY) {
      if (forceColor === 0) {
        return 0;
      }
      if (hasFlag("color=16m") || hasFlag("color=full") || hasFlag("color=truecolor")) {
        return 3;
      }
      if (hasFlag("color=256")) {
        return 2;
      }
      if (haveStream && !streamIsTTY && forceColor === void 0) {
        return 0;
      }
      const min = forceColor || 0;
      if (env.TERM === "dumb") {
        return min;
      }
      if (process.platform === "win32") {
        const osRelease = os2.release().split(".");
        if (Number(osRelease[0]) >= 10 && Number(osRelease[2]) >= 10586) {
          return Number(osRelease[2]) >= 14931 ? 3 : 2;
        }
        return 1;
      }
      if ("CI" in env) {
        if (["TRAVIS", "CIRCLECI", "APPVEYOR", "GITLAB_CI", "GITHUB_ACTIONS", "BUILDKITE"].some((sign) => sign in env) || env.CI_NAME === "codeship") {
          return 1;
        }
        return min;
      }
      if ("TEAMCITY_VERSION" in env) {
        return /^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/.test(env.TEAMCITY_VERSION) ? 1 : 0;
      }
      if (env.COLORTERM === "truecolor") {
        return 3;
      }
      if ("TERM_PROGRAM" in env) {
        const version = parseInt((env.TERM_PROGRAM_VERSION || "").split(".")[0], 10);
        switch (env.TERM_PROGRAM) {
          case "iTerm.app":
            return version >= 3 ? 3 : 2;
          case "Apple_Terminal":
            return 2;
        }
      }
      if (/-256(color)?$/i.test(env.TERM)) {
        return 2;
      }
      if (/^screen|^xterm|^vt100|^vt220|^rxvt|color|ansi|cygwin|linux/i.test(env.TERM)) {
        return 1;
      }
      if ("COLORTERM" in env) {
        return 1;
      }
      return min;
    }
    function getSupportLevel(stream) {
      const level = supportsColor(stream, stream && stream.isTTY);
      return translateLevel(level);
    }
    module.exports = {
      supportsColor: getSupportLevel,
      stdout: translateLevel(supportsColor(true, tty.isatty(1))),
      stderr: translateLevel(supportsColor(true, tty.isatty(2)))
    };
  }
});

// node_modules/debug/src/node.js
var require_node = __commonJS({
  "node_modules/debug/src/node.js"(exports, module) {
    var tty = __require("tty");
    var util = __require("util");
    exports.init = init;
    exports.log = log;
    exports.formatArgs = formatArgs;
    exports.save = save;
    exports.load = load;
    exports.useColors = useColors;
    exports.destroy = util.deprecate(
      () => {
      },
      "Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."
    );
    exports.colors = [6, 2, 3, 4, 5, 1];
    try {
      const supportsColor = require_supports_color();
      if (supportsColor && (supportsColor.stderr || supportsColor).level >= 2) {
        exports.colors = [
          20,
          21,
          26,
          27,
          32,
          33,
          38,
          39,
          40,
          41,
          42,
          43,
          44,
          45,
          56,
          57,
          62,
          63,
          68,
          69,
          74,
          75,
          76,
          77,
          78,
          79,
          80,
          81,
          92,
          93,
          98,
          99,
          112,
          113,
          128,
          129,
          134,
          135,
          148,
          149,
          160,
          161,
          162,
          163,
          164,
          165,
          166,
          167,
          168,
          169,
          170,
          171,
          172,
          173,
          178,
          179,
          184,
          185,
          196,
          197,
          198,
          199,
          200,
          201,
          202,
          203,
          204,
          205,
          206,
          207,
          208,
          209,
          214,
          215,
          220,
          221
        ];
      }
    } catch (error) {
    }
    exports.inspectOpts = Object.keys(process.env).filter((key) => {
      return /^debug_/i.test(key);
    }).reduce((obj, key) => {
      const prop = key.substring(6).toLowerCase().replace(/_([a-z])/g, (_2, k2) => {
        return k2.toUpperCase();
      });
      let val = process.env[key];
      if (/^(yes|on|true|enabled)$/i.test(val)) {
        val = true;
      } else if (/^(no|off|false|disabled)$/i.test(val)) {
        val = false;
      } else if (val === "null") {
        val = null;
      } else {
        val = Number(val);
      }
      obj[prop] = val;
      return obj;
    }, {});
    function useColors() {
      return "colors" in exports.inspectOpts ? Boolean(exports.inspectOpts.colors) : tty.isatty(process.stderr.fd);
    }
    function formatArgs(args) {
      const { namespace: name, useColors: useColors2 } = this;
      if (useColors2) {
        const c3 = this.color;
        const colorCode = "\x1B[3" + (c3 < 8 ? c3 : "8;5;" + c3);
        const prefix = `  ${colorCode};1m${name} \x1B[0m`;
        args[0] = prefix + args[0].split("\n").join("\n" + prefix);
        args.push(colorCode + "m+" + module.exports.humanize(this.diff) + "\x1B[0m");
      } else {
        args[0] = getDate() + name + " " + args[0];
      }
    }
    function getDate() {
      if (exports.inspectOpts.hideDate) {
        return "";
      }
      return (/* @__PURE__ */ new Date()).toISOString() + " ";
    }
    function log(...args) {
      return process.stderr.write(util.formatWithOptions(exports.inspectOpts, ...args) + "\n");
    }
    function save(namespaces) {
      if (namespaces) {
        process.env.DEBUG = namespaces;
      } else {
        delete process.env.DEBUG;
      }
    }
    function load() {
      return process.env.DEBUG;
    }
    function init(debug) {
      debug.inspectOpts = {};
      const keys = Object.keys(exports.inspectOpts);
      for (let i = 0; i < keys.length; i++) {
        debug.inspectOpts[keys[i]] = exports.inspectOpts[keys[i]];
      }
    }
    module.exports = require_common()(exports);
    var { formatters } = module.exports;
    formatters.o = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts).split("\n").map((str) => str.trim()).join(" ");
    };
    formatters.O = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts);
    };
  }
});

// node_modules/debug/src/index.js
var require_src = __commonJS({
  "node_modules/debug/src/index.js"(exports, module) {
    if (typeof process === "undefined" || process.type === "renderer" || process.browser === true || process.__nwjs) {
      module.exports = require_browser();
    } else {
      module.exports = require_node();
    }
  }
});

// node_modules/@kwsites/file-exists/dist/src/index.js
var require_src2 = __commonJS({
  "node_modules/@kwsites/file-exists/dist/src/index.js"(exports) {
    "use strict";
    var __importDefault = exports && exports.__importDefault || function(mod) {
      return mod && mod.__esModule ? mod : { "default": mod };
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    var fs_1 = __require("fs");
    var debug_1 = __importDefault(require_src());
    var log = debug_1.default("@kwsites/file-exists");
    function check(path, isFile, isDirectory) {
      log(`checking %s`, path);
      try {
        const stat = fs_1.statSync(path);
        if (stat.isFile() && isFile) {
          log(`[OK] path represents a file`);
          return true;
        }
        if (stat.isDirectory() && isDirectory) {
          log(`[OK] path represents a directory`);
          return true;
        }
        log(`[FAIL] path represents something other than a file or directory`);
        return false;
      } catch (e) {
        if (e.code === "ENOENT") {
          log(`[FAIL] path is not accessible: %o`, e);
          return false;
        }
        log(`[FATAL] %o`, e);
        throw e;
      }
    }
    function exists(path, type = exports.READABLE) {
      return check(path, (type & exports.FILE) > 0, (type & exports.FOLDER) > 0);
    }
    exports.exists = exists;
    exports.FILE = 1;
    exports.FOLDER = 2;
    exports.READABLE = exports.FILE + exports.FOLDER;
  }
});

// node_modules/@kwsites/file-exists/dist/index.js
var require_dist = __commonJS({
  "node_modules/@kwsites/file-exists/dist/index.js"(exports) {
    "use strict";
    function __export(m3) {
      for (var p2 in m3) if (!exports.hasOwnProperty(p2)) exports[p2] = m3[p2];
    }
    Object.defineProperty(exports, "__esModule", { value: true });
    __export(require_src2());
  }
});

// node_modules/@kwsites/promise-deferred/dist/index.js
var require_dist2 = __commonJS({
  "node_modules/@kwsites/promise-deferred/dist/index.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.createDeferred = exports.deferred = void 0;
    function deferred() {
      let done;
      let fail;
      let status = "pending";
      const promise = new Promise((_done, _fail) => {
        done = _done;
        fail = _fail;
      });
      return {
        promise,
        done(result) {
          if (status === "pending") {
            status = "resolved";
            done(result);
          }
        },
        fail(error) {
          if (status === "pending") {
            status = "rejected";
            fail(error);
          }
        },
        get fulfilled() {
          return status !== "pending";
        },
        get status() {
          return status;
        }
      };
    }
    exports.deferred = deferred;
    exports.createDeferred = deferred;
    exports.default = deferred;
  }
});

// src/git/repository.ts
import { existsSync as existsSync2 } from "node:fs";
import { join } from "node:path";

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/git/run-git.ts
import { once, setMaxListeners } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

// node_modules/@simple-git/args-pathspec/dist/index.mjs
var t = /* @__PURE__ */ new WeakMap();
function c(...n) {
  const e = new String(n);
  return t.set(e, n), e;
}
function r(n) {
  return n instanceof String && t.has(n);
}
function o(n) {
  return t.get(n) ?? [];
}

// node_modules/@simple-git/argv-parser/dist/index.mjs
function* M(e, t2) {
  const n = t2 === "global";
  for (const a of e)
    a.isGlobal === n && (yield a);
}
var Y = /* @__PURE__ */ new Set([
  "--add",
  "--edit",
  "--remove-section",
  "--rename-section",
  "--replace-all",
  "--unset",
  "--unset-all",
  "-e"
]);
var J = /* @__PURE__ */ new Set([
  "--get",
  "--get-all",
  "--get-color",
  "--get-colorbool",
  "--get-regexp",
  "--get-urlmatch",
  "--list",
  "-l"
]);
var X = /* @__PURE__ */ new Set([
  "edit",
  "remove-section",
  "rename-section",
  "set",
  "unset"
]);
var Q = /* @__PURE__ */ new Set(["get", "get-color", "get-colorbool", "list"]);
function Z(e, t2) {
  for (const { name: a } of M(e, "task")) {
    if (Y.has(a))
      return S(true, t2, a === "--rename-section");
    if (J.has(a))
      return S(false, t2);
  }
  const n = t2.at(0)?.toLowerCase();
  return n === void 0 ? null : X.has(n) ? S(true, t2.slice(1), n === "rename-section") : Q.has(n) ? S(false, t2.slice(1)) : t2.length === 1 ? S(false, t2) : S(true, t2);
}
function S(e = false, t2 = [], n = false) {
  const a = t2.at(0)?.toLowerCase();
  return a === void 0 ? null : {
    isWrite: e,
    isRead: !e,
    key: a,
    value: t2.at(1),
    rename: n
  };
}
function ee(e, t2) {
  return t2.isWrite && t2.value !== void 0 ? {
    scope: e,
    key: t2.key,
    value: t2.value,
    rename: t2.rename
  } : { key: t2.key, scope: e };
}
function te(e) {
  const t2 = e?.indexOf("=") || -1;
  return !e || t2 < 0 ? null : {
    key: e.slice(0, t2).trim().toLowerCase(),
    value: e.slice(t2 + 1)
  };
}
function ne(e) {
  for (const { name: t2 } of M(e, "task"))
    switch (t2) {
      case "--global":
        return "global";
      case "--system":
        return "system";
      case "--worktree":
        return "worktree";
      case "--local":
        return "local";
      case "--file":
      case "-f":
        return "file";
    }
  return "local";
}
function ae({ name: e }) {
  if (e === "-c" || e === "--config")
    return "inline";
  if (e === "--config-env")
    return "env";
}
function* oe(e) {
  for (const t2 of e) {
    const n = ae(t2), a = n && te(t2.value);
    a && (yield {
      ...a,
      scope: n
    });
  }
}
function se(e, t2, n) {
  const a = {
    read: [],
    write: [...oe(t2)]
  };
  return e === "config" && re(
    a,
    ne(t2),
    Z(t2, n)
  ), a;
}
function re(e, t2, n) {
  if (n === null)
    return;
  const a = ee(t2, n);
  n.isWrite ? e.write.push(a) : e.read.push(a);
}
var O = {
  short: /* @__PURE__ */ new Map([
    ["C", true],
    //  -C <path>   change working directory
    ["P", false],
    // -P          no pager (alias for --no-pager)
    ["h", false],
    // -h          help
    ["p", false],
    // -p          paginate
    ["v", false],
    // -v          version
    ["c", true]
    //  -c <k=v>    set config key for this invocation
  ]),
  long: /* @__PURE__ */ new Set([
    "attr-source",
    "config-env",
    "exec-path",
    "git-dir",
    "list-cmds",
    "namespace",
    "super-prefix",
    "work-tree"
  ])
};
var le = {
  archive: {
    short: /* @__PURE__ */ new Map([
      ["c", false]
      // no `-c` of its own, with `--remote` unknown options are sent to the remote
    ]),
    long: /* @__PURE__ */ new Set()
  },
  clone: {
    short: /* @__PURE__ */ new Map([
      ["b", true],
      // -b <branch>
      ["c", true],
      // -c <k=v>        set config key in the new repository
      ["j", true],
      // -j <n>          parallel jobs
      ["l", false],
      // -l local
      ["n", false],
      // -n no-checkout
      ["o", true],
      // -o <name>       remote name
      ["q", false],
      // -q quiet
      ["s", false],
      // -s shared
      ["u", true]
      // -u <upload-pack>
    ]),
    long: /* @__PURE__ */ new Set(["branch", "config", "jobs", "origin", "upload-pack", "u", "template"])
  },
  commit: {
    short: /* @__PURE__ */ new Map([
      ["C", true],
      // -C <commit>  reuse message
      ["F", true],
      // -F <file>    read message from file
      ["c", true],
      // -c <commit>  reedit message
      ["m", true],
      // -m <msg>
      ["t", true]
      // -t <template>
    ]),
    long: /* @__PURE__ */ new Set(["file", "message", "reedit-message", "reuse-message", "template"])
  },
  config: {
    short: /* @__PURE__ */ new Map([
      ["e", false],
      // -e  open editor
      ["f", true],
      //  -f <file>
      ["l", false]
      // -l  list
    ]),
    long: /* @__PURE__ */ new Set(["blob", "comment", "default", "file", "type", "value"])
  },
  difftool: {
    short: /* @__PURE__ */ new Map([
      ["d", false],
      // -d dir-diff
      ["g", false],
      // -g gui
      ["h", false],
      // -h help
      ["t", true],
      // -t <tool>
      ["x", true],
      // -x <command>
      ["y", false]
      // -y no-prompt
    ]),
    long: /* @__PURE__ */ new Set(["extcmd", "tool"])
  },
  fetch: {
    short: /* @__PURE__ */ new Map(),
    long: /* @__PURE__ */ new Set(["upload-pack"])
  },
  grep: {
    short: /* @__PURE__ */ new Map([
      ["c", false]
      // -c  count
    ]),
    long: /* @__PURE__ */ new Set()
  },
  init: {
    short: /* @__PURE__ */ new Map(),
    long: /* @__PURE__ */ new Set(["template"])
  },
  notes: {
    short: /* @__PURE__ */ new Map([
      ["C", true],
      // -C <object>  reuse message
      ["F", true],
      // -F <file>    read message from file
      ["c", true],
      // -c <object>  reedit message
      ["m", true]
      // -m <msg>
    ]),
    long: /* @__PURE__ */ new Set(["file", "message", "reedit-message", "reuse-message"])
  },
  pull: {
    short: /* @__PURE__ */ new Map(),
    long: /* @__PURE__ */ new Set(["upload-pack"])
  },
  push: {
    short: /* @__PURE__ */ new Map(),
    long: /* @__PURE__ */ new Set(["exec", "receive-pack"])
  },
  rebase: {
    short: /* @__PURE__ */ new Map([
      ["X", true],
      // -X <option>   strategy option
      ["f", false],
      // -f force-rebase
      ["i", false],
      // -i interactive
      ["k", false],
      // -k keep-base
      ["m", false],
      // -m merge
      ["n", false],
      // -n no-stat
      ["q", false],
      // -q quiet
      ["r", false],
      // -r rebase-merges
      ["s", true],
      // -s <strategy>
      ["v", false],
      // -v verbose
      ["x", true]
      // -x <cmd>      exec
    ]),
    long: /* @__PURE__ */ new Set(["exec", "onto", "strategy", "strategy-option"])
  },
  "send-email": {
    short: /* @__PURE__ */ new Map(),
    long: /* @__PURE__ */ new Set(["cc-cmd", "header-cmd", "sendmail-cmd", "to-cmd"])
  },
  switch: {
    short: /* @__PURE__ */ new Map([
      ["C", true],
      // -C <branch>  force create
      ["c", true]
      // -c <branch>  create
    ]),
    long: /* @__PURE__ */ new Set(["create", "force-create", "orphan"])
  }
};
var ie = { short: /* @__PURE__ */ new Map(), long: /* @__PURE__ */ new Set() };
function j(e) {
  const t2 = le[e ?? ""] ?? ie;
  return {
    short: new Map([["c", false], ...t2.short.entries()]),
    long: t2.long
  };
}
function $(e, t2 = O) {
  if (e.startsWith("--")) {
    const n = e.indexOf("=");
    if (n > 2)
      return [{ name: e.slice(0, n), value: e.slice(n + 1), needsNext: false }];
    const a = e.slice(2);
    return [{ name: e, needsNext: t2.long.has(a) }];
  }
  if (e.length === 2) {
    const n = e.charAt(1), a = t2.short.get(n);
    return [{ name: e, needsNext: a === true }];
  }
  return ce(e, t2.short);
}
function ce(e, t2) {
  const n = e.slice(1).split(""), a = [];
  for (let o2 = 0; o2 < n.length; o2++) {
    const s = n[o2], r2 = t2.get(s);
    if (r2 === void 0)
      return [{ name: e, needsNext: false }];
    if (r2) {
      const i = n.slice(o2 + 1).join("");
      if (i && ![...i].every((v) => t2.has(v)))
        return a.push({ name: `-${s}`, value: i, needsNext: false }), a;
    }
    a.push({ name: `-${s}`, needsNext: r2 });
  }
  return a;
}
function D(e, t2 = []) {
  let n = 0;
  for (; n < e.length; ) {
    const a = String(e[n]);
    if (!a.startsWith("-") || a.length < 2) break;
    const o2 = $(a);
    let s = n + 1;
    for (const r2 of o2) {
      const i = {
        name: r2.name,
        value: r2.value,
        absorbedNext: false,
        isGlobal: true
      };
      r2.needsNext && i.value === void 0 && s < e.length && (i.value = String(e[s]), i.absorbedNext = true, s++), t2.push(i);
    }
    n = s;
  }
  return { flags: t2, taskIndex: n };
}
var fe = {
  pull: /* @__PURE__ */ new Set(),
  remote: /* @__PURE__ */ new Set(["update"]),
  subtree: /* @__PURE__ */ new Set(["add", "pull"])
};
function A(e, t2) {
  const n = e ? fe[e] : void 0;
  return !!n && (n.size === 0 || n.has(t2[0]));
}
function Ke(...e) {
  const { taskIndex: t2 } = D(e);
  if (t2 >= e.length)
    return false;
  const n = String(e[t2]).toLowerCase(), a = e.slice(t2 + 1).find((o2) => !r(o2) && !String(o2).startsWith("-"));
  return A(
    n,
    a === void 0 ? [] : [String(a)]
  );
}
function ue(e, t2, n = []) {
  const a = j(t2), o2 = [], s = [];
  let r2 = 0;
  for (; r2 < e.length; ) {
    const i = e[r2];
    if (r(i)) {
      s.push(...o(i)), r2++;
      continue;
    }
    const g2 = String(i);
    if (g2 === "--") {
      for (let w2 = r2 + 1; w2 < e.length; w2++) {
        const d = e[w2];
        r(d) ? s.push(...o(d)) : s.push(String(d));
      }
      break;
    }
    if (!g2.startsWith("-") || g2.length < 2) {
      o2.push(g2), r2++;
      continue;
    }
    const v = $(g2, a);
    let p2 = r2 + 1;
    for (const w2 of v) {
      const d = {
        name: w2.name,
        value: w2.value,
        absorbedNext: false,
        isGlobal: false
      };
      w2.needsNext && d.value === void 0 && p2 < e.length && !r(e[p2]) ? (d.value = String(e[p2]), d.absorbedNext = true, p2++) : de(w2, d, e[p2]) && (d.value = String(e[p2])), n.push(d);
    }
    r2 = p2;
  }
  if (A(t2, o2)) {
    for (const i of s)
      if (i.startsWith("-") && i.length > 1)
        for (const g2 of $(i, a))
          n.push({
            name: g2.name,
            value: g2.value,
            absorbedNext: false,
            isGlobal: false
          });
  }
  return { flags: n, positionals: o2, pathspecs: s };
}
function de(e, t2, n) {
  return e.name === "-c" && !e.needsNext && t2.value === void 0 && typeof n == "string" && !n.startsWith("-") && n.includes("=");
}
function* me({
  write: e
}) {
  for (const t2 of e) {
    if (t2.rename) {
      yield {
        category: "allowUnsafeConfigRename",
        level: "default",
        message: `Renaming config section ${t2.key} is not permitted without enabling allowUnsafeConfigRename`
      };
      continue;
    }
    for (const n of be) {
      const a = n(t2.key);
      if (a) {
        yield a;
        break;
      }
    }
  }
}
function c2(e, t2, n = String(e), a = "default") {
  const o2 = typeof e == "string" ? new RegExp(`\\s*${e.toLowerCase()}`) : e;
  return function(r2) {
    if (o2.test(r2))
      return {
        category: t2,
        level: a,
        message: `Configuring ${n} is not permitted without enabling ${t2}`,
        configKey: r2
      };
  };
}
function f(e, t2) {
  const n = new RegExp(`\\s*${e.toLowerCase().replace(/\./g, "(..+)?.")}`);
  return c2(n, t2, e);
}
var pe = /^sendemail\.(.+\.)?(sendmailcmd|tocmd|cccmd|headercmd|smtpserver|smtpserveroption|smtpsslcertpath|smtpsslclientcert|smtpsslclientkey|aliasesfile|mailmap\.file)$/;
var ge = /^imap\.(tunnel|host|sslverify)$/;
var he = /^instaweb\.(httpd|modulepath|gitwebdir)$/;
var we = /^(browser|man)\..+\.(path|cmd)$/;
var ve = /^gpg\.(ssh\.(allowedsignersfile|revocationfile)|mintrustlevel)$/;
var be = [
  c2(pe, "allowUnsafeSendEmailConfig", "sendemail.*"),
  c2(ge, "allowUnsafeSendEmailConfig", "imap.*"),
  c2(he, "allowUnsafeWebServerConfig", "instaweb.*"),
  c2(we, "allowUnsafeBrowser", "browser.* / man.*"),
  c2(ve, "allowUnsafeSignatureTrust", "gpg.* signature trust"),
  c2("alias", "allowUnsafeAlias"),
  c2("core.askPass", "allowUnsafeAskPass"),
  c2("core.editor", "allowUnsafeEditor"),
  c2("core.fsmonitor", "allowUnsafeFsMonitor"),
  c2("core.gitProxy", "allowUnsafeGitProxy"),
  c2("core.hooksPath", "allowUnsafeHooksPath"),
  c2("core.pager", "allowUnsafePager"),
  c2("core.sshCommand", "allowUnsafeSshCommand"),
  f("credential.helper", "allowUnsafeCredentialHelper"),
  f("diff.command", "allowUnsafeDiffExternal"),
  c2("diff.external", "allowUnsafeDiffExternal"),
  f("difftool.cmd", "allowUnsafeDiffExternal"),
  f("difftool.path", "allowUnsafeDiffExternal"),
  f("diff.textconv", "allowUnsafeDiffTextConv"),
  f("filter.clean", "allowUnsafeFilter"),
  f("filter.process", "allowUnsafeFilter"),
  f("filter.smudge", "allowUnsafeFilter"),
  f("gpg.program", "allowUnsafeGpgProgram"),
  f("gpg.defaultKeyCommand", "allowUnsafeGpgProgram"),
  c2("gc.recentObjectsHook", "allowUnsafeExec"),
  c2("include.path", "allowUnsafeInclude"),
  f("includeIf", "allowUnsafeInclude"),
  c2("init.templateDir", "allowUnsafeTemplateDir"),
  c2("interactive.diffFilter", "allowUnsafePager"),
  f("pager.", "allowUnsafePager"),
  f("merge.driver", "allowUnsafeMergeDriver"),
  f("mergetool.path", "allowUnsafeMergeDriver"),
  f("mergetool.cmd", "allowUnsafeMergeDriver"),
  f("protocol.allow", "allowUnsafeProtocolOverride"),
  f("remote.receivepack", "allowUnsafePack"),
  f("remote.uploadpack", "allowUnsafePack"),
  c2("uploadpack.packObjectsHook", "allowUnsafePack"),
  c2("sequence.editor", "allowUnsafeEditor"),
  f("submodule.update", "allowUnsafeSubmodule"),
  f("tar.command", "allowUnsafeCommandBinaries"),
  f("trailer.cmd", "allowUnsafeCommandBinaries"),
  f("trailer.command", "allowUnsafeCommandBinaries"),
  f("url.insteadOf", "allowUnsafeUrlRewrite"),
  // catch-all configuration using the "foo.command", "bar.cmd" or "baz.someHook" naming conventions,
  // only blocked when the `recommended` checks are enabled
  c2(/command$/, "allowUnsafeCommandBinaries", "/command$/", "recommended"),
  c2(/\.cmd$/, "allowUnsafeCommandBinaries", "/\\.cmd$/", "recommended"),
  c2(/hook$/, "allowUnsafeCommandBinaries", "/hook$/", "recommended")
];
function* ye(e, t2) {
  for (const n of t2)
    for (const a of xe) {
      const o2 = a(e, n);
      o2 && (yield o2);
    }
}
function u(e, t2, n, {
  name: a = String(t2),
  exceptTask: o2,
  globalOnly: s = false,
  withValue: r2 = false,
  level: i = "default"
} = {}) {
  const g2 = typeof t2 == "string" ? new RegExp(`\\s*${t2.toLowerCase()}`) : t2, v = `Use of ${e ? `${e} with option ` : ""}${a} is not permitted without enabling ${n}`;
  return function(w2, d) {
    if (!(e && w2 !== e) && !(o2 && w2 === o2) && !(s && !d.isGlobal) && !(r2 && d.value === void 0) && g2.test(d.name))
      return {
        category: n,
        level: i,
        message: v
      };
  };
}
var E = { globalOnly: true, withValue: true };
var xe = [
  u(null, /--(upload|receive)-pack/, "allowUnsafePack", {
    name: "--upload-pack or --receive-pack"
  }),
  u("clone", /^-\w*u/, "allowUnsafePack"),
  u("clone", "--u", "allowUnsafePack"),
  // `--exec` names the program run on the remote end of `push`, `send-pack`, `fetch-pack`, `archive` and
  // (undocumented) `ls-remote`, `rebase` uses it for a command run after each commit
  u(null, /^--exec$/, "allowUnsafePack", {
    name: "--exec",
    exceptTask: "rebase"
  }),
  // `git` accepts unambiguous abbreviations of long options, so `--ex` and `--exe` are `--exec`
  u("rebase", /^(-x|--ex(ec?)?)$/, "allowUnsafeExec", { name: "-x or --exec" }),
  // `git filter-branch` runs the value of each of these through `eval`
  u(
    "filter-branch",
    /^--(setup|(env|tree|index|parent|msg|commit|tag-name)-filter)$/,
    "allowUnsafeExec",
    { name: "--setup or --<type>-filter" }
  ),
  // `git send-email` runs the value of each of these as a shell command. It reads its options with Perl's
  // Getopt::Long, which accepts unambiguous abbreviations (`--to-cm`, `--sendm`) and a single leading dash.
  u("send-email", /^--?(to-cm|cc-cm|hea|sendm)[a-z-]*(=|$)/, "allowUnsafeExec", {
    name: "--to-cmd, --cc-cmd, --header-cmd or --sendmail-cmd"
  }),
  // `git difftool` runs the value of `-x` / `--extcmd` as the diff command. It passes options it doesn't
  // know on to `git diff`, so an abbreviation such as `--extc` is never read as `--extcmd`, and in a short
  // cluster `x` is only `-x` when it follows difftool's own switches (`-d`, `-g`, `-h`, `-y`): in `-tlinux`
  // it is part of the tool name, and a cluster such as `-px` is handed to `git diff` as a whole.
  u("difftool", /^(-[dghy]*x|--extcmd$)/, "allowUnsafeExec", {
    name: "-x or --extcmd"
  }),
  // `git grep` configures a pager with `-O<cmd>` (potentially clustered as `-iO<cmd>`), or through the long-form
  // `--open-files-in-pager`. Without a value both use the configured pager, so are permitted.
  u("grep", /^-\w*O./, "allowUnsafePager", { name: "-O" }),
  u("grep", "--open-files-in-pager", "allowUnsafePager", { withValue: true }),
  // options that write their output to a path named in the command, enforced with the recommended checks:
  // `--output=<file>` is a diff option (`diff`, `log`, `show`, `format-patch`, ...) and an `archive` option,
  // `format-patch -o <dir>` / `--output-directory` and `archive -o <file>` are their short / directory forms.
  // `--output-indicator-*` are unrelated diff options and remain permitted.
  u(null, /^--output$/, "allowUnsafeOutputPath", {
    name: "--output",
    level: "recommended"
  }),
  u("format-patch", /^(-\w*o|--output-directory$)/, "allowUnsafeOutputPath", {
    name: "-o or --output-directory",
    level: "recommended"
  }),
  u("archive", /^-\w*o/, "allowUnsafeOutputPath", {
    name: "-o",
    level: "recommended"
  }),
  u(null, "--template", "allowUnsafeTemplateDir"),
  u(null, "--exec-path", "allowUnsafeExec", E),
  // `git` reads the configuration of whichever repository these name, so the
  // directory alone is enough to deliver config the argv guards never see
  u(null, "--git-dir", "allowUnsafeConfigPaths", E),
  u(null, "--work-tree", "allowUnsafeConfigPaths", E),
  u(null, /^-C$/, "allowUnsafeConfigPaths", { ...E, name: "-C" })
];
function K(e, t2, n) {
  return [...ye(e, t2), ...me(n)];
}
function Ie(...e) {
  const { flags: t2, taskIndex: n } = D(e), a = n < e.length ? String(e[n]).toLowerCase() : null, o2 = a !== null ? e.slice(n + 1) : [], { positionals: s, pathspecs: r2 } = ue(o2, a, t2), i = se(a, t2, s);
  return {
    task: a,
    flags: t2.map(Se),
    paths: r2,
    config: i,
    vulnerabilities: Ue(K(a, t2, i))
  };
}
function Ue(e) {
  return Object.defineProperty(e, "vulnerabilities", {
    value: e
  });
}
function Se({ value: e, name: t2 }) {
  return e !== void 0 ? { name: t2, value: e } : { name: t2 };
}
var Ce = Object.freeze([
  // identity
  "user.name",
  "user.email",
  "user.useconfigonly",
  "author.name",
  "author.email",
  "committer.name",
  "committer.email",
  // line endings, file system and display behaviour
  "core.abbrev",
  "core.autocrlf",
  "core.bigfilethreshold",
  "core.commentchar",
  "core.commentstring",
  "core.compression",
  "core.eol",
  "core.filemode",
  "core.ignorecase",
  "core.logallrefupdates",
  "core.longpaths",
  "core.precomposeunicode",
  "core.preloadindex",
  "core.quotepath",
  "core.safecrlf",
  "core.untrackedcache",
  "core.whitespace",
  "advice.*",
  "color.*",
  "column.ui",
  "i18n.commitencoding",
  "i18n.logoutputencoding",
  "init.defaultbranch",
  // branch / merge / rebase / pull / push defaults
  "branch.autosetupmerge",
  "branch.autosetuprebase",
  "branch.sort",
  "checkout.defaultremote",
  "clone.defaultremotename",
  "fetch.prune",
  "fetch.prunetags",
  "merge.conflictstyle",
  "merge.ff",
  "merge.renamelimit",
  "pull.ff",
  "pull.rebase",
  "push.autosetupremote",
  "push.default",
  "push.followtags",
  "rebase.autosquash",
  "rebase.autostash",
  "rerere.enabled",
  "tag.sort",
  "versionsort.suffix",
  // output formatting of diff / log / status / grep
  "diff.algorithm",
  "diff.colormoved",
  "diff.context",
  "diff.interhunkcontext",
  "diff.mnemonicprefix",
  "diff.noprefix",
  "diff.relative",
  "diff.renamelimit",
  "diff.renames",
  "grep.extendedregexp",
  "grep.linenumber",
  "grep.patterntype",
  "log.abbrevcommit",
  "log.date",
  "log.decorate",
  "log.follow",
  "status.branch",
  "status.renames",
  "status.short",
  "status.showuntrackedfiles",
  // performance and transfer tuning
  "feature.manyfiles",
  "gc.auto",
  "gc.autodetach",
  "http.lowspeedlimit",
  "http.lowspeedtime",
  "http.postbuffer",
  "http.version",
  "index.version",
  "pack.threads",
  "pack.windowmemory",
  "protocol.version",
  // extra request headers, commonly used for CI authentication tokens
  "http.extraheader",
  "http.*.extraheader",
  // integrity checks - these only ever make git stricter
  "fetch.fsckobjects",
  "receive.fsckobjects",
  "transfer.fsckobjects"
]);
function Ee(e) {
  const t2 = /* @__PURE__ */ new Set(), n = [];
  for (const a of e) {
    const o2 = String(a).trim().toLowerCase();
    o2 && (o2.includes("*") ? n.push(
      new RegExp(
        `^${o2.split("*").map((s) => s.replace(/[.+?^${}()|[\]\\]/g, "\\$&")).join(".*")}$`
      )
    ) : t2.add(o2));
  }
  return (a) => {
    const o2 = a.trim().toLowerCase();
    return t2.has(o2) || n.some((s) => s.test(o2));
  };
}
var Be = Ee(Ce);
var I = {
  editor: "allowUnsafeEditor",
  git_askpass: "allowUnsafeAskPass",
  git_config_global: "allowUnsafeConfigPaths",
  git_config_system: "allowUnsafeConfigPaths",
  git_config_count: "allowUnsafeConfigEnvCount",
  git_config_parameters: "allowUnsafeConfigEnvCount",
  git_config: "allowUnsafeConfigPaths",
  git_editor: "allowUnsafeEditor",
  git_exec_path: "allowUnsafeExec",
  git_external_diff: "allowUnsafeDiffExternal",
  git_pager: "allowUnsafePager",
  git_proxy_command: "allowUnsafeGitProxy",
  git_template_dir: "allowUnsafeTemplateDir",
  git_sequence_editor: "allowUnsafeEditor",
  git_ssh: "allowUnsafeSshCommand",
  git_ssh_command: "allowUnsafeSshCommand",
  pager: "allowUnsafePager",
  prefix: "allowUnsafeConfigPaths",
  ssh_askpass: "allowUnsafeAskPass",
  visual: "allowUnsafeEditor"
};
var B = {
  home: "allowUnsafeConfigPaths",
  xdg_config_home: "allowUnsafeConfigPaths"
};
function V(e) {
  return Object.hasOwn(B, e);
}
function* ke(e) {
  const t2 = parseInt(e.git_config_count ?? "0", 10);
  for (let n = 0; n < t2; n++) {
    const a = e[`git_config_key_${n}`], o2 = e[`git_config_value_${n}`];
    a !== void 0 && (yield { key: a.toLowerCase().trim(), value: o2, scope: "env" });
  }
}
function* _e(e, t2) {
  for (const n of Object.keys(e))
    if (V(n) && e[n] !== t2[n]) {
      const a = B[n];
      yield {
        category: a,
        level: "recommended",
        message: `Use of "${n.toUpperCase()}" with a value other than the inherited one is not permitted without enabling ${a}`,
        envKey: n
      };
    }
}
function* $e(e) {
  for (const t2 of Object.keys(e))
    if (z(t2)) {
      const n = I[t2];
      yield {
        category: n,
        level: "default",
        message: `Use of "${t2.toUpperCase()}" is not permitted without enabling ${n}`,
        envKey: t2
      };
    }
}
function z(e) {
  return Object.hasOwn(I, e);
}
function Pe(e) {
  const t2 = String(e).toLowerCase().trim();
  return t2.startsWith("git_") || z(t2);
}
function W(e) {
  const t2 = {};
  for (const [n, a] of Object.entries(e)) {
    const o2 = n.toLowerCase().trim();
    (Pe(o2) || V(o2)) && (t2[o2] = String(a));
  }
  return t2;
}
function Ve(e, t2 = {}) {
  const n = W(e), a = {
    read: [],
    write: [...ke(n)]
  }, o2 = [
    ...$e(n),
    ..._e(n, W(t2)),
    ...K(null, [], a)
  ];
  return {
    config: a,
    vulnerabilities: o2
  };
}
var F = class {
  constructor(t2, n) {
    this.value = t2, this.validate = n;
  }
};
var Oe = [
  "https",
  "http",
  "ssh",
  "git+ssh",
  "ssh+git",
  "git",
  "file",
  "scp",
  "local"
];
var Ae = new Set(Oe);
var Re = class extends Error {
};
var We = /[\u0000-\u001f\u007f]/;
var q = /^[a-z][a-z0-9+.-]*::/i;
var Te = /* @__PURE__ */ new Set([
  "add",
  "am",
  "annotate",
  "apply",
  "bisect",
  "blame",
  "branch",
  "cat-file",
  "check-attr",
  "check-ignore",
  "checkout",
  "cherry",
  "cherry-pick",
  "clean",
  "commit",
  "commit-tree",
  "count-objects",
  "describe",
  "diff",
  "diff-files",
  "diff-index",
  "diff-tree",
  "difftool",
  "for-each-ref",
  "format-patch",
  "fsck",
  "gc",
  "grep",
  "hash-object",
  "init",
  "interpret-trailers",
  "log",
  "ls-files",
  "ls-tree",
  "merge",
  "merge-base",
  "mktree",
  "mv",
  "name-rev",
  "notes",
  "range-diff",
  "rebase",
  "reflog",
  "replace",
  "reset",
  "restore",
  "rev-list",
  "rev-parse",
  "revert",
  "rm",
  "shortlog",
  "show",
  "show-ref",
  "sparse-checkout",
  "stash",
  "status",
  "switch",
  "symbolic-ref",
  "tag",
  "update-index",
  "update-ref",
  "verify-commit",
  "verify-tag",
  "whatchanged",
  "worktree",
  "write-tree"
]);
function k(e) {
  return e === void 0 || !Te.has(e);
}
function P(e) {
  q.test(e) && m(`interpolated value ${b(e)} would select a git remote helper transport`);
}
var T = /* @__PURE__ */ new Set(["-c", "--config", "--config-env"]);
var N = /* @__PURE__ */ new Set([
  ...[...O.short].filter(([, e]) => e).map(([e]) => `-${e}`),
  ...[...O.long].map((e) => `--${e}`)
]);
function Ne(e, t2) {
  if (!e.startsWith("-") || e === "--" || e.length < 2 || e.includes("="))
    return false;
  if (e.startsWith("--"))
    return true;
  const n = j(t2), a = $(e, n), o2 = a[a.length - 1];
  return a.length === 1 && o2.name === e && e.length > 2 ? true : [...e.slice(1)].some((s) => !n.short.has(s)) || o2.needsNext;
}
function m(e) {
  throw new Re(e);
}
function Ge(e) {
  return Array.isArray(e) && Array.isArray(e.raw) && Object.isFrozen(e);
}
function b(e) {
  return JSON.stringify(String(e));
}
function G(e) {
  let t2;
  if (e instanceof F) {
    t2 = e.value;
    const n = e.validate(t2);
    n && m(`interpolated value ${b(t2)} is rejected: ${n}`);
  } else typeof e == "string" ? t2 = e : typeof e == "number" && Number.isFinite(e) ? t2 = String(e) : m(
    `interpolated values must be strings, finite numbers or arrays of them, received ${typeof e}`
  );
  return We.test(t2) && m(`interpolated value ${b(t2)} contains control characters`), t2;
}
function Me(e, t2) {
  const n = [];
  let a = [];
  const o2 = () => {
    a.length && (n.push(a), a = []);
  };
  return e.forEach((s, r2) => {
    for (const i of s.split(/(\s+)/))
      /^\s+$/.test(i) ? o2() : i && a.push({ text: i });
    r2 < t2.length && a.push({ text: "", value: t2[r2] });
  }), o2(), n;
}
function He(e, t2) {
  Ge(e) || m("must be used as a tagged template literal");
  const n = [];
  let a, o2 = false, s, r2 = false, i = false;
  const g2 = [], v = () => A(a, g2);
  for (const p2 of Me(e, t2)) {
    if (p2.every((l2) => !("value" in l2))) {
      const l2 = p2.map((x2) => x2.text).join("");
      n.push(l2), s = l2, a !== void 0 && !o2 && (l2 === "--" ? (r2 ? i = true : o2 = true, r2 = false) : r2 ? r2 = false : (r2 = Ne(l2, a), l2.startsWith("-") || g2.push(l2))), a === void 0 && !l2.startsWith("-") && !N.has(n.at(-2) ?? "") && (a = l2);
      continue;
    }
    const d = !("value" in p2[0]);
    s !== void 0 && T.has(s) && !d && m(
      'configuration keys must be written literally, use "-c some.key=${value}" rather than "-c ${value}"'
    );
    const H2 = d && (p2[0].text.startsWith("-") || s !== void 0 && N.has(s));
    if (a === void 0 && !H2 && m(
      'the git sub-command must be written literally, interpolated values before it can only be used as option values, for example "-c user.name=${name}"'
    ), r2 = false, p2.length === 1) {
      const { value: l2 } = p2[0];
      if (r(l2))
        (v() || i) && o(l2).some((x2) => x2.startsWith("-")) && m(
          v() ? `pathspec value ${b(l2)} would be read as an option, "git ${a}" passes the arguments after "--" to "git fetch"` : `pathspec value ${b(l2)} would be read as an option, an earlier "--" is the value of an option rather than the end of the options`
        ), k(a) && o(l2).forEach(P), n.push(l2);
      else
        for (const x2 of Array.isArray(l2) ? l2 : [l2]) {
          const U2 = G(x2);
          k(a) && P(U2), U2.startsWith("-") && !o2 && m(
            i ? `interpolated value ${b(U2)} would be read as an option, the earlier "--" is the value of an option rather than the end of the options, write "--" after a non-option argument or use "--option=\${value}"` : `interpolated value ${b(U2)} would be read as an option, values that may start with "-" must follow "--" or be wrapped with pathspec()`
          ), U2.startsWith("-") && v() && m(
            `interpolated value ${b(U2)} would be read as an option, "git ${a}" passes the arguments after "--" to "git fetch"`
          ), n.push(U2);
        }
      s = void 0;
      continue;
    }
    let h = "", y2 = -1;
    for (const l2 of p2)
      if ("value" in l2) {
        (Array.isArray(l2.value) || r(l2.value)) && m("arrays and pathspecs must be interpolated as a standalone argument"), y2 < 0 && (y2 = h.length);
        const x2 = G(l2.value);
        k(a) && P(x2), h += x2;
      } else
        h += l2.text;
    if (y2 === 0 && h.startsWith("-") && (!o2 || v()) && m(`interpolated value ${b(h)} would be read as an option`), y2 > 0 && h.startsWith("-") && !o2) {
      const l2 = h.indexOf("=");
      (l2 < 0 || l2 >= y2) && m(
        'interpolated values in options must follow "=", for example "--message=${value}"'
      );
    }
    if (s !== void 0 && T.has(s)) {
      const l2 = h.indexOf("=");
      (l2 < 0 || l2 >= y2) && m(
        'configuration keys must be written literally, use "-c some.key=${value}" rather than "-c ${value}"'
      );
    }
    const L3 = k(a) ? q.exec(h)?.[0] : void 0;
    L3 && y2 < L3.length && m(
      `interpolated value in ${b(h)} would select a git remote helper transport`
    );
    const R = /^(?:--config(?:-env)?=|-c(?=.))/.exec(h)?.[0];
    if (R && !o2) {
      const l2 = h.indexOf("=", R.length);
      (l2 < 0 || l2 >= y2) && m('configuration keys must be written literally, use "--config=some.key=${value}"');
    }
    n.push(h), s = void 0;
  }
  return a === void 0 && m("no git sub-command supplied"), n;
}

// node_modules/simple-git/dist/index.mjs
var import_file_exists = __toESM(require_dist(), 1);
var import_debug = __toESM(require_src(), 1);
var import_promise_deferred = __toESM(require_dist2(), 1);
import { spawn as Ie2 } from "node:child_process";
import { normalize as Fe } from "node:path";
import { EventEmitter as Ge2 } from "node:events";
var A2 = class extends Error {
  constructor(e, n) {
    super(n), this.task = e, Object.setPrototypeOf(this, new.target.prototype);
  }
};
var ze2 = class extends A2 {
  constructor(e, n) {
    super(void 0, n), this.config = e;
  }
};
var x = class extends A2 {
  constructor(e, n, r2) {
    super(e, r2), this.task = e, this.plugin = n, Object.setPrototypeOf(this, new.target.prototype);
  }
};
var F2 = class extends A2 {
  constructor(e, n) {
    super(void 0, n || String(e)), this.git = e;
  }
};
var qe2 = class extends A2 {
  constructor(e) {
    super(void 0, e);
  }
};
var G2 = "\0";
var V2 = () => {
};
function We2(t2) {
  return typeof t2 != "function" ? V2 : t2;
}
function Ke2(t2) {
  return typeof t2 == "function" && t2 !== V2;
}
function He2(t2, e) {
  const n = t2.indexOf(e);
  return n <= 0 ? [t2, ""] : [t2.substr(0, n), t2.substr(n + 1)];
}
function Ve2(t2, e = 0) {
  return Ut(t2) && t2.length > e ? t2[e] : void 0;
}
function M2(t2, e = 0) {
  if (Ut(t2) && t2.length > e)
    return t2[t2.length - 1 - e];
}
function Ut(t2) {
  return zt(t2);
}
function Y2(t2 = "", e = true, n = `
`) {
  return t2.split(n).reduce((r2, s) => {
    const o2 = e ? s.trim() : s;
    return o2 && r2.push(o2), r2;
  }, []);
}
function lt(t2, e) {
  return Y2(t2, true).map((n) => e(n));
}
function Ft(t2) {
  return (0, import_file_exists.exists)(t2, import_file_exists.FOLDER);
}
function O2(t2, e) {
  return Array.isArray(t2) ? t2.includes(e) || t2.push(e) : t2.add(e), e;
}
function Ye(t2, e) {
  return Array.isArray(t2) && !t2.includes(e) && t2.push(e), t2;
}
function ht(t2, e) {
  if (Array.isArray(t2)) {
    const n = t2.indexOf(e);
    n >= 0 && t2.splice(n, 1);
  } else
    t2.delete(e);
  return e;
}
var mt = Object.prototype.toString.call.bind(Object.prototype.toString);
function _(t2) {
  return Array.isArray(t2) ? t2 : [t2];
}
function Gt(t2) {
  return t2.replace(/[\s-]+(.)/g, (e, n) => n.toUpperCase());
}
function j2(t2) {
  return _(t2).map((e) => e instanceof String ? e : String(e));
}
function y(t2, e = 0) {
  if (t2 == null)
    return e;
  const n = parseInt(t2, 10);
  return Number.isNaN(n) ? e : n;
}
function z2(t2, e) {
  const n = [];
  for (let r2 = 0, s = t2.length; r2 < s; r2++)
    n.push(e, t2[r2]);
  return n;
}
function q2(t2) {
  return (Array.isArray(t2) ? Buffer.concat(t2) : t2).toString("utf-8");
}
function Qe(t2) {
  return t2 ? Buffer.isBuffer(t2) ? t2.length : Buffer.byteLength(t2) : 0;
}
function Xe(t2, e) {
  const n = {};
  return e.forEach((r2) => {
    t2[r2] !== void 0 && (n[r2] = t2[r2]);
  }), n;
}
function Tt(t2 = 0) {
  return new Promise((e) => setTimeout(e, t2));
}
function kt(t2) {
  if (t2 !== false)
    return t2;
}
function w(t2, e, n) {
  return e(t2) ? t2 : arguments.length > 2 ? n : void 0;
}
var Q2 = (t2) => Array.isArray(t2);
function ut(t2, e) {
  const n = r(t2) ? "string" : typeof t2;
  return /number|string|boolean/.test(n) && (!e || !e.includes(n));
}
var p = (t2) => typeof t2 == "string" || r(t2);
var Je = (t2) => p(t2) || Buffer.isBuffer(t2);
var W2 = (t2) => p(t2) || Array.isArray(t2) && t2.every(p);
function pt(t2) {
  return !!t2 && mt(t2) === "[object Object]";
}
function Ze(t2) {
  return typeof t2 == "function";
}
var zt = (t2) => t2 == null || "number|boolean|function".includes(typeof t2) ? false : typeof t2.length == "number";
var X2 = /* @__PURE__ */ ((t2) => (t2[t2.SUCCESS = 0] = "SUCCESS", t2[t2.ERROR = 1] = "ERROR", t2[t2.NOT_FOUND = -2] = "NOT_FOUND", t2[t2.UNCLEAN = 128] = "UNCLEAN", t2))(X2 || {});
var K2 = class _K {
  constructor(e, n) {
    this.stdOut = e, this.stdErr = n;
  }
  asStrings() {
    return new _K(this.stdOut.toString("utf8"), this.stdErr.toString("utf8"));
  }
};
function tn() {
  throw new Error("LineParser:useMatches not implemented");
}
var l = class {
  constructor(e, n) {
    this.matches = [], this.useMatches = tn, this.parse = (r2, s) => (this.resetMatches(), this._regExp.every((o2, i) => this.addMatch(o2, i, r2(i))) ? this.useMatches(s, this.prepareMatches()) !== false : false), this._regExp = Array.isArray(e) ? e : [e], n && (this.useMatches = n);
  }
  resetMatches() {
    this.matches.length = 0;
  }
  prepareMatches() {
    return this.matches;
  }
  addMatch(e, n, r2) {
    const s = r2 && e.exec(r2);
    return s && this.pushMatch(n, s), !!s;
  }
  pushMatch(e, n) {
    this.matches.push(...n.slice(1));
  }
};
var N2 = class extends l {
  addMatch(e, n, r2) {
    return /^remote:\s/.test(String(r2)) && super.addMatch(e, n, r2);
  }
  pushMatch(e, n) {
    (e > 0 || n.length > 1) && super.pushMatch(e, n);
  }
};
var en = {
  binary: "git",
  maxConcurrentProcesses: 5,
  config: [],
  trimmed: false
};
function nn(...t2) {
  const e = process.cwd(), n = Object.assign(
    { baseDir: e, ...en },
    ...t2.filter((r2) => typeof r2 == "object" && r2)
  );
  return n.baseDir = n.baseDir || e, n.trimmed = n.trimmed === true, n;
}
function qt(t2, e = []) {
  return pt(t2) ? Object.keys(t2).reduce((n, r2) => {
    const s = t2[r2];
    if (r(s))
      n.push(s);
    else if (ut(s, ["boolean"]))
      n.push(r2 + "=" + s);
    else if (Array.isArray(s))
      for (const o2 of s)
        ut(o2, ["string", "number"]) || n.push(r2 + "=" + o2);
    else
      n.push(r2);
    return n;
  }, e) : e;
}
function m2(t2, e = 0, n = false) {
  const r2 = [];
  for (let s = 0, o2 = e < 0 ? t2.length : e; s < o2; s++)
    "string|number".includes(typeof t2[s]) && r2.push(String(t2[s]));
  return qt(dt(t2), r2), n || r2.push(...rn(t2)), r2;
}
function rn(t2) {
  const e = typeof M2(t2) == "function";
  return j2(w(M2(t2, e ? 1 : 0), Q2, []));
}
function dt(t2) {
  const e = Ze(M2(t2));
  return w(M2(t2, e ? 1 : 0), pt);
}
function u2(t2, e = true) {
  const n = We2(M2(t2));
  return e || Ke2(n) ? n : void 0;
}
function _t(t2, e) {
  return t2(e.stdOut, e.stdErr);
}
function S2(t2, e, n, r2 = true) {
  return _(n).forEach((s) => {
    for (let o2 = Y2(s, r2), i = 0, a = o2.length; i < a; i++) {
      const c3 = (h = 0) => {
        if (!(i + h >= a))
          return o2[i + h];
      };
      e.some(({ parse: h }) => h(c3, t2));
    }
  }), t2;
}
var gt = ({ exitCode: t2 }, e, n, r2) => {
  if (t2 === X2.UNCLEAN && cn(e))
    return n(Buffer.from("false"));
  r2(e);
};
var Wt = (t2) => t2.trim() === "true";
function on(t2) {
  switch (t2) {
    case "bare":
      return un();
    case "root":
      return an();
  }
  return {
    commands: ["rev-parse", "--is-inside-work-tree"],
    format: "utf-8",
    onError: gt,
    parser: Wt
  };
}
function an() {
  return {
    commands: ["rev-parse", "--git-dir"],
    format: "utf-8",
    onError: gt,
    parser(e) {
      return /^\.(git)?$/.test(e.trim());
    }
  };
}
function un() {
  return {
    commands: ["rev-parse", "--is-bare-repository"],
    format: "utf-8",
    onError: gt,
    parser: Wt
  };
}
function cn(t2) {
  return /(Not a git repository|Kein Git-Repository)/i.test(String(t2));
}
var fn = class {
  constructor(e) {
    this.paths = [], this.files = [], this.folders = [], this.dryRun = e;
  }
};
var ln = /^[a-z]+\s*/i;
var hn = /^[a-z]+\s+[a-z]+\s*/i;
var mn = /\/$/;
function pn(t2, e) {
  const n = new fn(t2), r2 = t2 ? hn : ln;
  return Y2(e).forEach((s) => {
    const o2 = s.replace(r2, "");
    n.paths.push(o2), (mn.test(o2) ? n.folders : n.files).push(o2);
  }), n;
}
var Kt = [];
function dn(t2) {
  return {
    commands: Kt,
    format: "empty",
    parser: t2
  };
}
function b2(t2) {
  return {
    commands: Kt,
    format: "empty",
    parser() {
      throw typeof t2 == "string" ? new qe2(t2) : t2;
    }
  };
}
function g(t2, e = false) {
  return {
    commands: t2,
    format: "utf-8",
    parser(n) {
      return e ? String(n).trim() : n;
    }
  };
}
function Ht(t2) {
  return {
    commands: t2,
    format: "buffer",
    parser(e) {
      return e;
    }
  };
}
function gn(t2) {
  return t2.format === "buffer";
}
function vt(t2) {
  return t2.format === "empty" || !t2.commands.length;
}
var yn = "Git clean interactive mode is not supported";
var wn = 'Git clean mode parameter ("n" or "f") is required';
var bn = "Git clean unknown option found in: ";
var Vt = /* @__PURE__ */ ((t2) => (t2.DRY_RUN = "n", t2.FORCE = "f", t2.IGNORED_INCLUDED = "x", t2.IGNORED_ONLY = "X", t2.EXCLUDING = "e", t2.QUIET = "q", t2.RECURSIVE = "d", t2))(Vt || {});
var Yt = /* @__PURE__ */ new Set([
  "i",
  ...j2(Object.values(Vt))
]);
function Tn(t2, e) {
  const { cleanMode: n, options: r2, valid: s } = vn(t2);
  return n ? s.options ? (r2.push(...e), r2.some(Rn) ? b2(yn) : kn(n, r2)) : b2(bn + JSON.stringify(t2)) : b2(wn);
}
function kn(t2, e) {
  return {
    commands: ["clean", `-${t2}`, ...e],
    format: "utf-8",
    parser(r2) {
      return pn(t2 === "n", r2);
    }
  };
}
function _n(t2) {
  return Array.isArray(t2) && t2.every((e) => Yt.has(e));
}
function vn(t2) {
  let e, n = [], r2 = { cleanMode: false, options: true };
  return t2.replace(/[^a-z]i/g, "").split("").forEach((s) => {
    En(s) ? (e = s, r2.cleanMode = true) : r2.options = r2.options && Sn(n[n.length] = `-${s}`);
  }), {
    cleanMode: e,
    options: n,
    valid: r2
  };
}
function En(t2) {
  return t2 === "f" || t2 === "n";
}
function Sn(t2) {
  return /^-[a-z]$/i.test(t2) && Yt.has(t2.charAt(1));
}
function Rn(t2) {
  return /^-[^\-]/.test(t2) ? t2.indexOf("i") > 0 : t2 === "--interactive";
}
var On = class {
  constructor() {
    this.files = [], this.values = /* @__PURE__ */ Object.create(null);
  }
  get all() {
    return this._all || (this._all = this.files.reduce((e, n) => Object.assign(e, this.values[n]), {})), this._all;
  }
  addFile(e) {
    if (!(e in this.values)) {
      const n = M2(this.files);
      this.values[e] = n ? Object.create(this.values[n]) : {}, this.files.push(e);
    }
    return this.values[e];
  }
  addValue(e, n, r2) {
    const s = this.addFile(e);
    Object.hasOwn(s, n) ? Array.isArray(s[n]) ? s[n].push(r2) : s[n] = [s[n], r2] : s[n] = r2, this._all = void 0;
  }
};
function Cn(t2) {
  const e = new On();
  for (const n of Qt(t2))
    e.addValue(n.file, String(n.key), n.value);
  return e;
}
function An(t2, e) {
  let n = null;
  const r2 = [], s = /* @__PURE__ */ new Map();
  for (const o2 of Qt(t2, e))
    o2.key === e && (r2.push(n = o2.value), s.has(o2.file) || s.set(o2.file, []), s.get(o2.file).push(n));
  return {
    key: e,
    paths: Array.from(s.keys()),
    scopes: s,
    value: n,
    values: r2
  };
}
function xn(t2) {
  return t2.replace(/^(file):/, "");
}
function* Qt(t2, e = null) {
  const n = t2.split("\0");
  for (let r2 = 0, s = n.length - 1; r2 < s; ) {
    const o2 = xn(n[r2++]);
    let i = n[r2++], a = e;
    if (i.includes(`
`)) {
      const c3 = He2(i, `
`);
      a = c3[0], i = c3[1];
    }
    yield { file: o2, key: a, value: i };
  }
}
var Xt = /* @__PURE__ */ ((t2) => (t2.system = "system", t2.global = "global", t2.local = "local", t2.worktree = "worktree", t2))(Xt || {});
function Z2(t2, e) {
  return typeof t2 == "string" && Object.hasOwn(Xt, t2) ? t2 : e;
}
function $n(t2, e, n, r2) {
  const s = ["config", `--${r2}`];
  return n && s.push("--add"), s.push(t2, e), {
    commands: s,
    format: "utf-8",
    parser(o2) {
      return o2;
    }
  };
}
function Nn(t2, e) {
  const n = ["config", "--null", "--show-origin", "--get-all", t2];
  return e && n.splice(1, 0, `--${e}`), {
    commands: n,
    format: "utf-8",
    parser(r2) {
      return An(r2, t2);
    }
  };
}
function Pn(t2) {
  const e = ["config", "--list", "--show-origin", "--null"];
  return t2 && e.push(`--${t2}`), {
    commands: e,
    format: "utf-8",
    parser(n) {
      return Cn(n);
    }
  };
}
function Mn() {
  return {
    addConfig(t2, e, ...n) {
      return this._runTask(
        $n(
          t2,
          e,
          n[0] === true,
          Z2(
            n[1],
            "local"
            /* local */
          )
        ),
        u2(arguments)
      );
    },
    getConfig(t2, e) {
      return this._runTask(
        Nn(t2, Z2(e, void 0)),
        u2(arguments)
      );
    },
    listConfig(...t2) {
      return this._runTask(
        Pn(Z2(t2[0], void 0)),
        u2(arguments)
      );
    }
  };
}
var Jt = /* @__PURE__ */ ((t2) => (t2.ADDED = "A", t2.COPIED = "C", t2.DELETED = "D", t2.MODIFIED = "M", t2.RENAMED = "R", t2.CHANGED = "T", t2.UNMERGED = "U", t2.UNKNOWN = "X", t2.BROKEN = "B", t2))(Jt || {});
var Dn = new Set(Object.values(Jt));
function Ln(t2) {
  return Dn.has(t2);
}
var Et;
var St;
var jn = ["-h"];
var B2 = /* @__PURE__ */ Symbol("grepQuery");
var U = /* @__PURE__ */ Symbol("grepTrees");
var Zt = class {
  constructor() {
    this[St] = [], this[Et] = [];
  }
  *[(St = B2, Et = U, Symbol.iterator)]() {
    yield* this[B2], yield* this[U];
  }
  and(...e) {
    return e.length && this[B2].push("--and", "(", ...z2(e, "-e"), ")"), this;
  }
  param(...e) {
    return this[B2].push(...z2(e, "-e")), this;
  }
  tree(...e) {
    return this[U].push(...e), this;
  }
};
function Bn(...t2) {
  return new Zt().param(...t2);
}
function In(t2) {
  return t2 instanceof Zt ? t2[U] : [];
}
function Un(t2, e) {
  const n = [...e].sort((r2, s) => s.length - r2.length).find((r2) => t2.startsWith(`${r2}:`));
  return n === void 0 ? { path: t2 } : { path: t2.slice(n.length + 1), tree: n };
}
function Fn(t2, e) {
  const n = /* @__PURE__ */ new Set(), r2 = {};
  return lt(t2, (s) => {
    const [o2, i, a] = s.split(G2), { path: c3, tree: h } = Un(o2, e);
    n.add(c3), (r2[c3] = r2[c3] || []).push({
      line: y(i),
      path: c3,
      preview: a,
      ...h !== void 0 && { tree: h }
    });
  }), {
    paths: n,
    results: r2
  };
}
function Gn() {
  return {
    grep(t2) {
      const e = u2(arguments), n = m2(arguments);
      for (const i of jn)
        if (n.includes(i))
          return this._runTask(
            b2(`git.grep: use of "${i}" is not supported.`),
            e
          );
      typeof t2 == "string" && (t2 = Bn().param(t2));
      const r2 = In(t2), s = r2.find((i) => !i || i.startsWith("-"));
      if (s !== void 0)
        return this._runTask(
          b2(`git.grep: invalid tree "${s}"`),
          e
        );
      const o2 = ["grep", "--null", "-n", "--full-name", ...n, ...t2];
      return this._runTask(
        {
          commands: o2,
          format: "utf-8",
          parser(i) {
            return Fn(i, r2);
          }
        },
        e
      );
    }
  };
}
var te2 = /* @__PURE__ */ ((t2) => (t2.MIXED = "mixed", t2.SOFT = "soft", t2.HARD = "hard", t2.MERGE = "merge", t2.KEEP = "keep", t2))(te2 || {});
var zn = j2(Object.values(te2));
function qn(t2, e) {
  const n = ["reset"];
  return ee2(t2) && n.push(`--${t2}`), n.push(...e), g(n);
}
function Wn(t2) {
  if (ee2(t2))
    return t2;
  switch (typeof t2) {
    case "string":
    case "undefined":
      return "soft";
  }
}
function ee2(t2) {
  return typeof t2 == "string" && zn.includes(t2);
}
import_debug.default.formatters.L = (t2) => String(zt(t2) ? t2.length : "-");
import_debug.default.formatters.B = (t2) => Buffer.isBuffer(t2) ? t2.toString("utf8") : mt(t2);
function Kn() {
  return (0, import_debug.default)("simple-git");
}
function Rt(t2, e, n) {
  return !e || !String(e).replace(/\s*/, "") ? n ? (r2, ...s) => {
    t2(r2, ...s), n(r2, ...s);
  } : t2 : (r2, ...s) => {
    t2(`%s ${r2}`, e, ...s), n && n(r2, ...s);
  };
}
function Hn(t2, e, { namespace: n }) {
  if (typeof t2 == "string")
    return t2;
  const r2 = e && e.namespace || "";
  return r2.startsWith(n) ? r2.substr(n.length + 1) : r2 || n;
}
function $2(t2, e, n, r2 = Kn()) {
  const s = t2 && `[${t2}]` || "", o2 = [], i = typeof e == "string" ? r2.extend(e) : e, a = Hn(w(e, p), i, r2);
  return h(n);
  function c3(d, T2) {
    return O2(
      o2,
      $2(t2, a.replace(/^[^:]+/, d), T2, r2)
    );
  }
  function h(d) {
    const T2 = d && `[${d}]` || "", k2 = i && Rt(i, T2) || V2, R = Rt(r2, `${s} ${T2}`, k2);
    return Object.assign(i ? k2 : R, {
      label: t2,
      sibling: c3,
      info: R,
      step: h
    });
  }
}
var L = class L2 {
  constructor(e = "GitExecutor") {
    this.logLabel = e, this._queue = /* @__PURE__ */ new Map();
  }
  withProgress(e) {
    return this._queue.get(e);
  }
  createProgress(e) {
    const n = L2.getName(e.commands[0]), r2 = $2(this.logLabel, n);
    return {
      task: e,
      logger: r2,
      name: n
    };
  }
  push(e) {
    const n = this.createProgress(e);
    return n.logger("Adding task to the queue, commands = %o", e.commands), this._queue.set(e, n), n;
  }
  fatal(e) {
    for (const [n, { logger: r2 }] of Array.from(this._queue.entries()))
      n === e.task ? (r2.info("Failed %o", e), r2(
        "Fatal exception, any as-yet un-started tasks run through this executor will not be attempted"
      )) : r2.info(
        "A fatal exception occurred in a previous task, the queue has been purged: %o",
        e.message
      ), this.complete(n);
    if (this._queue.size !== 0)
      throw new Error(`Queue size should be zero after fatal: ${this._queue.size}`);
  }
  complete(e) {
    this.withProgress(e) && this._queue.delete(e);
  }
  attempt(e) {
    const n = this.withProgress(e);
    if (!n)
      throw new A2(void 0, "TasksPendingQueue: attempt called for an unknown task");
    return n.logger("Starting task"), n;
  }
  static getName(e = "empty") {
    return `task:${e}:${++L2.counter}`;
  }
};
L.counter = 0;
var ct = L;
var Vn = class {
  constructor(e, n, r2) {
    this._executor = e, this._scheduler = n, this._plugins = r2, this._chain = Promise.resolve(), this._queue = new ct();
  }
  get cwd() {
    return this._cwd || this._executor.cwd;
  }
  set cwd(e) {
    this._cwd = e;
  }
  get env() {
    return this._executor.env;
  }
  get outputHandler() {
    return this._executor.outputHandler;
  }
  chain() {
    return this;
  }
  push(e) {
    return this._queue.push(e), this._chain = this._chain.then(() => this.attemptTask(e));
  }
  async attemptTask(e) {
    const n = await this._scheduler.next(), r2 = () => this._queue.complete(e);
    try {
      const { logger: s } = this._queue.attempt(e);
      return await (vt(e) ? this.attemptEmptyTask(e, s) : this.attemptRemoteTask(e, s));
    } catch (s) {
      throw this.onFatalException(e, s);
    } finally {
      r2(), n();
    }
  }
  onFatalException(e, n) {
    const r2 = n instanceof A2 ? Object.assign(n, { task: e }) : new A2(e, n && String(n));
    return this._chain = Promise.resolve(), this._queue.fatal(r2), r2;
  }
  async attemptRemoteTask(e, n) {
    const r2 = this._plugins.exec("spawn.binary", "", this.taskContext(e, e.commands)), s = this._plugins.exec(
      "spawn.args",
      [...e.commands],
      this.taskContext(e, e.commands)
    ), o2 = await this.gitResponse(
      e,
      r2,
      s,
      this.outputHandler,
      n.step("SPAWN")
    ), i = await this.handleTaskData(e, s, o2, n.step("HANDLE"));
    return n("passing response to task's parser as a %s", e.format), gn(e) ? _t(e.parser, i) : _t(e.parser, i.asStrings());
  }
  async attemptEmptyTask(e, n) {
    return n("empty task bypassing child process to call to task's parser"), e.parser(this);
  }
  handleTaskData(e, n, r2, s) {
    const { exitCode: o2, rejection: i, stdOut: a, stdErr: c3 } = r2;
    return new Promise((h, d) => {
      s("Preparing to handle process response exitCode=%d stdOut=", o2);
      const { error: T2 } = this._plugins.exec(
        "task.error",
        { error: i },
        {
          ...this.taskContext(e, n),
          ...r2
        }
      );
      if (T2 && e.onError)
        return s.info("exitCode=%s handling with custom error handler"), e.onError(
          r2,
          T2,
          (k2) => {
            s.info("custom error handler treated as success"), s("custom error returned a %s", mt(k2)), h(
              new K2(
                Array.isArray(k2) ? Buffer.concat(k2) : k2,
                Buffer.concat(c3)
              )
            );
          },
          d
        );
      if (T2)
        return s.info(
          "handling as error: exitCode=%s stdErr=%s rejection=%o",
          o2,
          c3.length,
          i
        ), d(T2);
      s.info("retrieving task output complete"), h(new K2(Buffer.concat(a), Buffer.concat(c3)));
    });
  }
  async gitResponse(e, n, r2, s, o2) {
    const i = o2.sibling("output"), a = this._plugins.exec(
      "spawn.options",
      {
        cwd: this.cwd,
        env: this.env,
        windowsHide: true
      },
      this.taskContext(e, e.commands)
    );
    return new Promise((c3) => {
      const h = [], d = [];
      o2.info("%s %o", n, r2), o2("%O", a);
      let T2 = this._beforeSpawn(e, r2);
      if (T2)
        return c3({
          stdOut: h,
          stdErr: d,
          exitCode: 9901,
          rejection: T2
        });
      this._plugins.exec("spawn.before", void 0, {
        ...this.taskContext(e, r2),
        kill(R) {
          T2 = R || T2;
        }
      });
      const k2 = Ie2(n, r2, a);
      k2.stdout.on(
        "data",
        Ot(h, "stdOut", o2, i.step("stdOut"))
      ), k2.stderr.on(
        "data",
        Ot(d, "stdErr", o2, i.step("stdErr"))
      ), k2.on("error", Yn(d, o2)), s && (o2("Passing child process stdOut/stdErr to custom outputHandler"), s(n, k2.stdout, k2.stderr, [...r2])), this._plugins.exec("spawn.after", void 0, {
        ...this.taskContext(e, r2),
        spawned: k2,
        close(R, v) {
          c3({
            stdOut: h,
            stdErr: d,
            exitCode: R,
            rejection: T2 || v
          });
        },
        kill(R) {
          k2.killed || (T2 = R, k2.kill("SIGINT"));
        }
      });
    });
  }
  _beforeSpawn(e, n) {
    let r2;
    return this._plugins.exec("spawn.before", void 0, {
      ...this.taskContext(e, n),
      kill(s) {
        r2 = s || r2;
      }
    }), r2;
  }
  taskContext(e, n) {
    return {
      method: String(Ve2(e.commands) || ""),
      commands: n,
      env: { ...this.env },
      input: vt(e) ? void 0 : e.input
    };
  }
};
function Yn(t2, e) {
  return (n) => {
    e("[ERROR] child process exception %o", n), t2.push(Buffer.from(String(n.stack), "ascii"));
  };
}
function Ot(t2, e, n, r2) {
  return (s) => {
    n("%s received %L bytes", e, s), r2("%B", s), t2.push(s);
  };
}
var Qn = class {
  constructor(e, n, r2) {
    this.cwd = e, this._scheduler = n, this._plugins = r2, this._chain = this.chain();
  }
  chain() {
    return new Vn(this, this._scheduler, this._plugins);
  }
  push(e) {
    return this._chain.push(e);
  }
};
function Xn(t2, e, n = V2) {
  const r2 = (o2) => {
    n(null, o2);
  }, s = (o2) => {
    o2?.task === t2 && n(o2, void 0);
  };
  e.then(r2, s);
}
function Ct(t2, e) {
  return dn((n) => {
    if (!Ft(t2))
      throw new Error(`Git.cwd: cannot change to non-directory "${t2}"`);
    return (e || n).cwd = t2;
  });
}
function tt(t2) {
  const e = ["checkout", ...t2];
  return e[1] === "-b" && e.includes("-B") && (e[1] = ht(e, "-B")), g(e);
}
function Jn() {
  return {
    checkout() {
      return this._runTask(
        tt(m2(arguments, 1)),
        u2(arguments)
      );
    },
    checkoutBranch(t2, e) {
      return this._runTask(
        tt(["-b", t2, e, ...m2(arguments)]),
        u2(arguments)
      );
    },
    checkoutLocalBranch(t2) {
      return this._runTask(
        tt(["-b", t2, ...m2(arguments)]),
        u2(arguments)
      );
    }
  };
}
var ne2 = (t2, e, n) => {
  const r2 = ["clone", ...n];
  return p(t2) && r2.push(c(t2)), p(e) && r2.push(c(e)), g(r2);
};
var Zn = (t2, e, n) => (O2(n, "--mirror"), ne2(t2, e, n));
function At(t2, e, n, ...r2) {
  return p(n) ? e(n, w(r2[0], p), m2(arguments)) : b2(`git.${t2}() requires a string 'repoPath'`);
}
function tr() {
  return {
    clone(t2, ...e) {
      return this._runTask(
        At("clone", ne2, w(t2, p), ...e),
        u2(arguments)
      );
    },
    mirror(t2, ...e) {
      return this._runTask(
        At("mirror", Zn, w(t2, p), ...e),
        u2(arguments)
      );
    }
  };
}
function er(t2, e, n = false) {
  if (!Ge(t2))
    return b2(
      "git.cmd must be used as a tagged template literal, for example git.cmd`status`, use git.raw to supply an array of arguments"
    );
  try {
    return g(He(t2, e), n);
  } catch (r2) {
    if (r2 instanceof Re)
      return b2(`git.cmd: ${r2.message}`);
    throw r2;
  }
}
var nr = [
  new l(/^\[([^\s]+)( \([^)]+\))? ([^\]]+)/, (t2, [e, n, r2]) => {
    t2.branch = e, t2.commit = r2, t2.root = !!n;
  }),
  new l(/\s*Author:\s(.+)/i, (t2, [e]) => {
    const n = e.split("<"), r2 = n.pop();
    !r2 || !r2.includes("@") || (t2.author = {
      email: r2.substr(0, r2.length - 1),
      name: n.join("<").trim()
    });
  }),
  new l(
    /(\d+)[^,]*(?:,\s*(\d+)[^,]*)(?:,\s*(\d+))/g,
    (t2, [e, n, r2]) => {
      t2.summary.changes = parseInt(e, 10) || 0, t2.summary.insertions = parseInt(n, 10) || 0, t2.summary.deletions = parseInt(r2, 10) || 0;
    }
  ),
  new l(
    /^(\d+)[^,]*(?:,\s*(\d+)[^(]+\(([+-]))?/,
    (t2, [e, n, r2]) => {
      t2.summary.changes = parseInt(e, 10) || 0;
      const s = parseInt(n, 10) || 0;
      r2 === "-" ? t2.summary.deletions = s : r2 === "+" && (t2.summary.insertions = s);
    }
  )
];
function rr(t2) {
  return S2({
    author: null,
    branch: "",
    commit: "",
    root: false,
    summary: {
      changes: 0,
      insertions: 0,
      deletions: 0
    }
  }, nr, t2);
}
function sr(t2, e, n) {
  return {
    commands: [
      "-c",
      "core.abbrev=40",
      "commit",
      ...z2(t2, "-m"),
      ...e,
      ...n
    ],
    format: "utf-8",
    parser: rr
  };
}
function or() {
  return {
    commit(e, ...n) {
      const r2 = u2(arguments), s = t2(e) || sr(
        _(e),
        _(w(n[0], W2, [])),
        [
          ...j2(w(n[1], Q2, [])),
          ...m2(arguments, 0, true)
        ]
      );
      return this._runTask(s, r2);
    }
  };
  function t2(e) {
    return !W2(e) && b2(
      "git.commit: requires the commit message to be supplied as a string/string[]"
    );
  }
}
function ir() {
  return {
    count: 0,
    garbage: 0,
    inPack: 0,
    packs: 0,
    prunePackable: 0,
    size: 0,
    sizeGarbage: 0,
    sizePack: 0
  };
}
var ar = new l(
  /([a-z-]+): (\d+)$/,
  (t2, [e, n]) => {
    const r2 = Gt(e);
    Object.hasOwn(t2, r2) && (t2[r2] = y(n));
  }
);
function ur() {
  return {
    countObjects() {
      return this._runTask({
        commands: ["count-objects", "--verbose"],
        format: "utf-8",
        parser(t2) {
          return S2(ir(), [ar], t2);
        }
      });
    }
  };
}
function cr() {
  return {
    emptyTreeCommit() {
      return this._runTask(
        g(["hash-object", "-t", "tree", "/dev/null"], true),
        u2(arguments)
      );
    }
  };
}
function fr() {
  return {
    firstCommit() {
      return this._runTask(
        g(["rev-list", "--max-parents=0", "HEAD"], true),
        u2(arguments)
      );
    }
  };
}
function lr(t2, e) {
  const n = ["hash-object", t2];
  return e && n.push("-w"), g(n, true);
}
var et = class {
  constructor(e, n, r2, s) {
    this.bare = e, this.path = n, this.existing = r2, this.gitDir = s;
  }
};
var hr = /^Init.+ repository in (.+)$/;
var mr = /^Rein.+ in (.+)$/;
function pr(t2, e, n) {
  const r2 = String(n).trim();
  let s;
  if (s = hr.exec(r2))
    return new et(t2, e, false, s[1]);
  if (s = mr.exec(r2))
    return new et(t2, e, true, s[1]);
  let o2 = "";
  const i = r2.split(" ");
  for (; i.length; )
    if (i.shift() === "in") {
      o2 = i.join(" ");
      break;
    }
  return new et(t2, e, /^re/i.test(r2), o2);
}
var re2 = "--bare";
function dr(t2) {
  return t2.includes(re2);
}
function gr(t2 = false, e, n) {
  const r2 = ["init", ...n];
  return t2 && !dr(r2) && r2.splice(1, 0, re2), {
    commands: r2,
    format: "utf-8",
    parser(s) {
      return pr(r2.includes("--bare"), e, s);
    }
  };
}
function yr(t2) {
  return t2 === void 0 ? b2("interpretTrailers called without input content") : {
    format: "utf-8",
    parser(e) {
      return Object.fromEntries(
        lt(e, (n) => {
          const r2 = n.indexOf(":");
          return [
            Gt(n.substring(0, r2).toLowerCase()),
            n.substring(r2 + 2).trim()
          ];
        })
      );
    },
    commands: ["interpret-trailers", "--parse"],
    input: t2
  };
}
function wr() {
  return {
    interpretTrailers(t2) {
      return this._runTask(
        yr(w(t2, Je)),
        u2(arguments)
      );
    }
  };
}
var C = /* @__PURE__ */ ((t2) => (t2.NONE = "", t2.STAT = "--stat", t2.NUM_STAT = "--numstat", t2.NAME_ONLY = "--name-only", t2.NAME_STATUS = "--name-status", t2))(C || {});
var se2 = /^--(stat|numstat|name-only|name-status)(=|$)/;
function yt(t2) {
  for (let e = 0; e < t2.length; e++) {
    const n = se2.exec(t2[e]);
    if (n)
      return `--${n[1]}`;
  }
  return "";
}
function br(t2) {
  return se2.test(t2);
}
var Tr = class {
  constructor() {
    this.changed = 0, this.deletions = 0, this.insertions = 0, this.files = [];
  }
};
var xt = [
  new l(
    /^(.+)\s+\|\s+(\d+)(\s+[+\-]+)?$/,
    (t2, [e, n, r2 = ""]) => {
      t2.files.push({
        file: e.trim(),
        changes: y(n),
        insertions: r2.replace(/[^+]/g, "").length,
        deletions: r2.replace(/[^-]/g, "").length,
        binary: false
      });
    }
  ),
  new l(
    /^(.+) \|\s+Bin ([0-9.]+) -> ([0-9.]+) ([a-z]+)/,
    (t2, [e, n, r2]) => {
      t2.files.push({
        file: e.trim(),
        before: y(n),
        after: y(r2),
        binary: true
      });
    }
  ),
  new l(/^(.+)\s+\|\s+Bin\s*$/, (t2, [e]) => {
    t2.files.push({
      file: e.trim(),
      before: 0,
      after: 0,
      binary: true
    });
  }),
  new l(
    /(\d+) files? changed\s*((?:, \d+ [^,]+){0,2})/,
    (t2, [e, n]) => {
      const r2 = /(\d+) i/.exec(n), s = /(\d+) d/.exec(n);
      t2.changed = y(e), t2.insertions = y(r2?.[1]), t2.deletions = y(s?.[1]);
    }
  )
];
var kr = [
  new l(
    /(\d+)\t(\d+)\t(.+)$/,
    (t2, [e, n, r2]) => {
      const s = y(e), o2 = y(n);
      t2.changed++, t2.insertions += s, t2.deletions += o2, t2.files.push({
        file: r2,
        changes: s + o2,
        insertions: s,
        deletions: o2,
        binary: false
      });
    }
  ),
  new l(/-\t-\t(.+)$/, (t2, [e]) => {
    t2.changed++, t2.files.push({
      file: e,
      after: 0,
      before: 0,
      binary: true
    });
  })
];
var _r = [
  new l(/(.+)$/, (t2, [e]) => {
    t2.changed++, t2.files.push({
      file: e,
      changes: 0,
      insertions: 0,
      deletions: 0,
      binary: false
    });
  })
];
var vr = [
  new l(
    /([ACDMRTUXB])([0-9]{0,3})\t(.[^\t]*)(\t(.[^\t]*))?$/,
    (t2, [e, n, r2, s, o2]) => {
      t2.changed++, t2.files.push({
        file: o2 ?? r2,
        changes: 0,
        insertions: 0,
        deletions: 0,
        binary: false,
        status: kt(Ln(e) && e),
        from: kt(!!o2 && r2 !== o2 && r2),
        similarity: y(n)
      });
    }
  )
];
var Er = {
  [C.NONE]: xt,
  [C.STAT]: xt,
  [C.NUM_STAT]: kr,
  [C.NAME_STATUS]: vr,
  [C.NAME_ONLY]: _r
};
function oe2(t2 = C.NONE) {
  const e = Er[t2];
  return (n) => S2(new Tr(), e, n, false);
}
var ie2 = "\xF2\xF2\xF2\xF2\xF2\xF2 ";
var ae2 = " \xF2\xF2";
var ue2 = " \xF2 ";
var Sr = ["hash", "date", "message", "refs", "author_name", "author_email"];
function Rr(t2, e) {
  return e.reduce(
    (n, r2, s) => (n[r2] = t2[s] || "", n),
    /* @__PURE__ */ Object.create({ diff: null })
  );
}
function ce2(t2 = ue2, e = Sr, n = C.NONE) {
  const r2 = oe2(n);
  return function(s) {
    const o2 = Y2(
      s.trim(),
      false,
      ie2
    ).map(function(i) {
      const a = i.split(ae2), c3 = Rr(a[0].split(t2), e);
      return a.length > 1 && a[1].trim() && (c3.diff = r2(a[1])), c3;
    });
    return {
      all: o2,
      latest: o2.length && o2[0] || null,
      total: o2.length
    };
  };
}
function Or(t2) {
  let e = yt(t2);
  const n = ["diff"];
  return e === C.NONE && (e = C.STAT, n.push("--stat=4096")), n.push(...t2), wt(n) || {
    commands: n,
    format: "utf-8",
    parser: oe2(e)
  };
}
function wt(t2) {
  const e = t2.filter(br);
  if (e.length > 1)
    return b2(
      `Summary flags are mutually exclusive - pick one of ${e.join(",")}`
    );
  if (e.length && t2.includes("-z"))
    return b2(
      `Summary flag ${e} parsing is not compatible with null termination option '-z'`
    );
}
var fe2 = /* @__PURE__ */ ((t2) => (t2[t2["--pretty"] = 0] = "--pretty", t2[t2["max-count"] = 1] = "max-count", t2[t2.maxCount = 2] = "maxCount", t2[t2.n = 3] = "n", t2[t2.file = 4] = "file", t2[t2.format = 5] = "format", t2[t2.from = 6] = "from", t2[t2.to = 7] = "to", t2[t2.splitter = 8] = "splitter", t2[t2.symmetric = 9] = "symmetric", t2[t2.mailMap = 10] = "mailMap", t2[t2.multiLine = 11] = "multiLine", t2[t2.strictDate = 12] = "strictDate", t2))(fe2 || {});
function Cr(t2, e) {
  const n = [], r2 = [];
  return Object.keys(t2).forEach((s) => {
    n.push(s), r2.push(String(t2[s]));
  }), [n, r2.join(e)];
}
function Ar(t2) {
  return Object.keys(t2).reduce((e, n) => (n in fe2 || (e[n] = t2[n]), e), {});
}
function le2(t2 = {}, e = []) {
  const n = w(t2.splitter, p, ue2), r2 = pt(t2.format) ? t2.format : {
    hash: "%H",
    date: t2.strictDate === false ? "%ai" : "%aI",
    message: "%s",
    refs: "%D",
    body: t2.multiLine ? "%B" : "%b",
    author_name: t2.mailMap !== false ? "%aN" : "%an",
    author_email: t2.mailMap !== false ? "%aE" : "%ae"
  }, [s, o2] = Cr(r2, n), i = [], a = [
    `--pretty=format:${ie2}${o2}${ae2}`,
    ...e
  ], c3 = t2.n || t2["max-count"] || t2.maxCount;
  if (c3 && a.push(`--max-count=${c3}`), t2.from || t2.to) {
    const h = t2.symmetric !== false ? "..." : "..";
    i.push(`${t2.from || ""}${h}${t2.to || ""}`);
  }
  return p(t2.file) && a.push("--follow", c(t2.file)), qt(Ar(t2), a), {
    fields: s,
    splitter: n,
    commands: [...a, ...i]
  };
}
function xr(t2, e, n) {
  const r2 = ce2(t2, e, yt(n));
  return {
    commands: ["log", ...n],
    format: "utf-8",
    parser: r2
  };
}
function $r() {
  return {
    log(...n) {
      const r2 = u2(arguments), s = le2(
        dt(arguments),
        j2(w(arguments[0], Q2, []))
      ), o2 = e(...n) || wt(s.commands) || t2(s);
      return this._runTask(o2, r2);
    }
  };
  function t2(n) {
    return xr(n.splitter, n.fields, n.commands);
  }
  function e(n, r2) {
    return p(n) && p(r2) && b2(
      "git.log(string, string) should be replaced with git.log({ from: string, to: string })"
    );
  }
}
var nt = class {
  constructor(e, n = null, r2) {
    this.reason = e, this.file = n, this.meta = r2;
  }
  toString() {
    return `${this.file}:${this.reason}`;
  }
};
var Nr = class {
  constructor() {
    this.conflicts = [], this.merges = [], this.result = "success";
  }
  get failed() {
    return this.conflicts.length > 0;
  }
  get reason() {
    return this.result;
  }
  toString() {
    return this.conflicts.length ? `CONFLICTS: ${this.conflicts.join(", ")}` : "OK";
  }
};
var he2 = class {
  constructor() {
    this.remoteMessages = {
      all: []
    }, this.created = [], this.deleted = [], this.files = [], this.deletions = {}, this.insertions = {}, this.summary = {
      changes: 0,
      deletions: 0,
      insertions: 0
    };
  }
};
var Pr = class {
  constructor() {
    this.remote = "", this.hash = {
      local: "",
      remote: ""
    }, this.branch = {
      local: "",
      remote: ""
    }, this.message = "";
  }
  toString() {
    return this.message;
  }
};
function rt(t2) {
  return t2.objects = t2.objects || {
    compressing: 0,
    counting: 0,
    enumerating: 0,
    packReused: 0,
    reused: { count: 0, delta: 0 },
    total: { count: 0, delta: 0 }
  };
}
function $t(t2) {
  const e = /^\s*(\d+)/.exec(t2), n = /delta (\d+)/i.exec(t2);
  return {
    count: y(e && e[1] || "0"),
    delta: y(n && n[1] || "0")
  };
}
var Mr = [
  new N2(
    /^remote:\s*(enumerating|counting|compressing) objects: (\d+),/i,
    (t2, [e, n]) => {
      const r2 = e.toLowerCase(), s = rt(t2.remoteMessages);
      Object.assign(s, { [r2]: y(n) });
    }
  ),
  new N2(
    /^remote:\s*(enumerating|counting|compressing) objects: \d+% \(\d+\/(\d+)\),/i,
    (t2, [e, n]) => {
      const r2 = e.toLowerCase(), s = rt(t2.remoteMessages);
      Object.assign(s, { [r2]: y(n) });
    }
  ),
  new N2(
    /total ([^,]+), reused ([^,]+), pack-reused (\d+)/i,
    (t2, [e, n, r2]) => {
      const s = rt(t2.remoteMessages);
      s.total = $t(e), s.reused = $t(n), s.packReused = y(r2);
    }
  )
];
var Dr = [
  new N2(/^remote:\s*(.+)$/, (t2, [e]) => (t2.remoteMessages.all.push(e.trim()), false)),
  ...Mr,
  new N2(
    [/create a (?:pull|merge) request/i, /\s(https?:\/\/\S+)$/],
    (t2, [e]) => {
      t2.remoteMessages.pullRequestUrl = e;
    }
  ),
  new N2(
    [/found (\d+) vulnerabilities.+\(([^)]+)\)/i, /\s(https?:\/\/\S+)$/],
    (t2, [e, n, r2]) => {
      t2.remoteMessages.vulnerabilities = {
        count: y(e),
        summary: n,
        url: r2
      };
    }
  )
];
function me2(t2, e) {
  return S2({ remoteMessages: new Lr() }, Dr, e);
}
var Lr = class {
  constructor() {
    this.all = [];
  }
};
var jr = /^\s*(.+?)\s+\|\s+\d+\s*(\+*)(-*)/;
var Br = /(\d+)\D+((\d+)\D+\(\+\))?(\D+(\d+)\D+\(-\))?/;
var Ir = /^(create|delete) mode \d+ (.+)/;
var Ur = [
  new l(jr, (t2, [e, n, r2]) => {
    t2.files.push(e), n && (t2.insertions[e] = n.length), r2 && (t2.deletions[e] = r2.length);
  }),
  new l(Br, (t2, [e, , n, , r2]) => n !== void 0 || r2 !== void 0 ? (t2.summary.changes = +e || 0, t2.summary.insertions = +n || 0, t2.summary.deletions = +r2 || 0, true) : false),
  new l(Ir, (t2, [e, n]) => {
    O2(t2.files, n), O2(e === "create" ? t2.created : t2.deleted, n);
  })
];
var Fr = [
  new l(/^from\s(.+)$/i, (t2, [e]) => {
    t2.remote = e;
  }),
  new l(/^fatal:\s(.+)$/, (t2, [e]) => {
    t2.message = e;
  }),
  new l(
    /([a-z0-9]+)\.\.([a-z0-9]+)\s+(\S+)\s+->\s+(\S+)$/,
    (t2, [e, n, r2, s]) => {
      t2.branch.local = r2, t2.hash.local = e, t2.branch.remote = s, t2.hash.remote = n;
    }
  )
];
var Gr = (t2, e) => S2(new he2(), Ur, [t2, e]);
var pe2 = (t2, e) => Object.assign(
  new he2(),
  Gr(t2, e),
  me2(t2, e)
);
function zr(t2, e) {
  const n = S2(new Pr(), Fr, [t2, e]);
  return n.message && n;
}
var qr = [
  new l(/^Auto-merging\s+(.+)$/, (t2, [e]) => {
    t2.merges.push(e);
  }),
  new l(/^CONFLICT\s+\((.+)\): Merge conflict in (.+)$/, (t2, [e, n]) => {
    t2.conflicts.push(new nt(e, n));
  }),
  new l(
    /^CONFLICT\s+\((.+\/delete)\): (.+) deleted in (.+) and/,
    (t2, [e, n, r2]) => {
      t2.conflicts.push(new nt(e, n, { deleteRef: r2 }));
    }
  ),
  new l(/^CONFLICT\s+\((.+)\):/, (t2, [e]) => {
    t2.conflicts.push(new nt(e, null));
  }),
  new l(/^Automatic merge failed;\s+(.+)$/, (t2, [e]) => {
    t2.result = e;
  })
];
var de2 = (t2, e) => Object.assign(Wr(t2), pe2(t2, e));
var Wr = (t2) => S2(new Nr(), qr, t2);
function Nt(t2) {
  return t2.length ? {
    commands: ["merge", ...t2],
    format: "utf-8",
    parser(e, n) {
      const r2 = de2(e, n);
      if (r2.failed)
        throw new F2(r2);
      return r2;
    }
  } : b2("Git.merge requires at least one option");
}
function Kr(t2, e, n) {
  const r2 = n.includes("deleted"), s = n.includes("tag") || /^refs\/tags/.test(t2), o2 = !n.includes("new");
  return {
    deleted: r2,
    tag: s,
    branch: !s,
    new: !o2,
    alreadyUpdated: o2,
    local: t2,
    remote: e
  };
}
var Hr = [
  new l(/^Pushing to (.+)$/, (t2, [e]) => {
    t2.repo = e;
  }),
  new l(/^updating local tracking ref '(.+)'/, (t2, [e]) => {
    t2.ref = {
      ...t2.ref || {},
      local: e
    };
  }),
  new l(/^[=*-]\s+([^:]+):(\S+)\s+\[(.+)]$/, (t2, [e, n, r2]) => {
    t2.pushed.push(Kr(e, n, r2));
  }),
  new l(
    /^Branch '([^']+)' set up to track remote branch '([^']+)' from '([^']+)'/,
    (t2, [e, n, r2]) => {
      t2.branch = {
        ...t2.branch || {},
        local: e,
        remote: n,
        remoteName: r2
      };
    }
  ),
  new l(
    /^([^:]+):(\S+)\s+([a-z0-9]+)\.\.([a-z0-9]+)$/,
    (t2, [e, n, r2, s]) => {
      t2.update = {
        head: {
          local: e,
          remote: n
        },
        hash: {
          from: r2,
          to: s
        }
      };
    }
  )
];
var Vr = (t2, e) => {
  const n = Yr(t2, e), r2 = me2(t2, e);
  return {
    ...n,
    ...r2
  };
};
var Yr = (t2, e) => S2({ pushed: [] }, Hr, [t2, e]);
function Qr(t2 = {}, e) {
  return O2(e, "--tags"), ge2(t2, e);
}
function ge2(t2 = {}, e) {
  const n = ["push", ...e];
  return t2.branch && n.splice(1, 0, t2.branch), t2.remote && n.splice(1, 0, t2.remote), ht(n, "-v"), O2(n, "--verbose"), O2(n, "--porcelain"), {
    commands: n,
    format: "utf-8",
    parser: Vr
  };
}
function Xr() {
  return {
    showBuffer() {
      const t2 = ["show", ...m2(arguments, 1)];
      return t2.includes("--binary") || t2.splice(1, 0, "--binary"), this._runTask(
        Ht(t2),
        u2(arguments)
      );
    },
    show() {
      const t2 = ["show", ...m2(arguments, 1)];
      return this._runTask(
        g(t2),
        u2(arguments)
      );
    }
  };
}
var Jr = /^(.+)\0(.+)$/;
var Zr = class {
  constructor(e, n, r2) {
    if (this.path = e, this.index = n, this.working_dir = r2, n === "R" || r2 === "R") {
      const s = Jr.exec(e) || [null, e, e];
      this.from = s[2] || "", this.path = s[1] || "";
    }
  }
};
var ts = class {
  constructor() {
    this.not_added = [], this.conflicted = [], this.created = [], this.deleted = [], this.ignored = void 0, this.modified = [], this.renamed = [], this.files = [], this.staged = [], this.ahead = 0, this.behind = 0, this.current = null, this.tracking = null, this.detached = false, this.isClean = () => !this.files.length;
  }
};
function Pt(t2) {
  const [e, n] = t2.split(G2);
  return {
    from: n || e,
    to: e
  };
}
function E2(t2, e, n) {
  return [`${t2}${e}`, n];
}
function st(t2, ...e) {
  return e.map((n) => E2(t2, n, (r2, s) => r2.conflicted.push(s)));
}
var es = new Map([
  E2(
    " ",
    "A",
    (t2, e) => t2.created.push(e)
  ),
  E2(
    " ",
    "D",
    (t2, e) => t2.deleted.push(e)
  ),
  E2(
    " ",
    "M",
    (t2, e) => t2.modified.push(e)
  ),
  E2("A", " ", (t2, e) => {
    t2.created.push(e), t2.staged.push(e);
  }),
  E2("A", "M", (t2, e) => {
    t2.created.push(e), t2.staged.push(e), t2.modified.push(e);
  }),
  E2("D", " ", (t2, e) => {
    t2.deleted.push(e), t2.staged.push(e);
  }),
  E2("M", " ", (t2, e) => {
    t2.modified.push(e), t2.staged.push(e);
  }),
  E2("M", "M", (t2, e) => {
    t2.modified.push(e), t2.staged.push(e);
  }),
  E2("R", " ", (t2, e) => {
    t2.renamed.push(Pt(e));
  }),
  E2("R", "M", (t2, e) => {
    const n = Pt(e);
    t2.renamed.push(n), t2.modified.push(n.to);
  }),
  E2("!", "!", (t2, e) => {
    (t2.ignored = t2.ignored || []).push(e);
  }),
  E2(
    "?",
    "?",
    (t2, e) => t2.not_added.push(e)
  ),
  ...st(
    "A",
    "A",
    "U"
    /* UNMERGED */
  ),
  ...st(
    "D",
    "D",
    "U"
    /* UNMERGED */
  ),
  ...st(
    "U",
    "A",
    "D",
    "U"
    /* UNMERGED */
  ),
  [
    "##",
    (t2, e) => {
      const n = /ahead (\d+)/, r2 = /behind (\d+)/, s = /^(.+?(?=(?:\.{3}|\s|$)))/, o2 = /\.{3}(\S*)/, i = /\son\s(\S+?)(?=\.{3}|$)/;
      let a = n.exec(e);
      t2.ahead = a && +a[1] || 0, a = r2.exec(e), t2.behind = a && +a[1] || 0, a = s.exec(e), t2.current = w(a?.[1], p, null), a = o2.exec(e), t2.tracking = w(a?.[1], p, null), a = i.exec(e), a && (t2.current = w(a?.[1], p, t2.current)), t2.detached = /\(no branch\)/.test(e);
    }
  ]
]);
var ns = function(t2) {
  const e = t2.split(G2), n = new ts();
  for (let r2 = 0, s = e.length; r2 < s; ) {
    let o2 = e[r2++].trim();
    o2 && (o2.charAt(0) === "R" && (o2 += G2 + (e[r2++] || "")), rs(n, o2));
  }
  return n;
};
function rs(t2, e) {
  const n = e.trim();
  switch (" ") {
    case n.charAt(2):
      return r2(n.charAt(0), n.charAt(1), n.slice(3));
    case n.charAt(1):
      return r2(" ", n.charAt(0), n.slice(2));
    default:
      return;
  }
  function r2(s, o2, i) {
    const a = `${s}${o2}`, c3 = es.get(a);
    c3 && c3(t2, i), a !== "##" && a !== "!!" && t2.files.push(new Zr(i, s, o2));
  }
}
var ss = ["--null", "-z"];
function os(t2) {
  return {
    format: "utf-8",
    commands: [
      "status",
      "--porcelain",
      "-b",
      "-u",
      "--null",
      ...t2.filter((n) => !ss.includes(n))
    ],
    parser(n) {
      return ns(n);
    }
  };
}
var ye2 = "installed=false";
function H(t2 = 0, e = 0, n = 0, r2 = "", s = true) {
  return Object.defineProperty(
    {
      major: t2,
      minor: e,
      patch: n,
      agent: r2,
      installed: s
    },
    "toString",
    {
      value() {
        return `${this.major}.${this.minor}.${this.patch}`;
      },
      configurable: false,
      enumerable: false
    }
  );
}
function is() {
  return H(0, 0, 0, "", false);
}
function as() {
  return {
    version() {
      return this._runTask({
        commands: ["--version"],
        format: "utf-8",
        parser: cs,
        onError(t2, e, n, r2) {
          if (t2.exitCode === X2.NOT_FOUND)
            return n(Buffer.from(ye2));
          r2(e);
        }
      });
    }
  };
}
var us = [
  new l(
    /version (\d+)\.(\d+)\.(\d+)(?:\s*\((.+)\))?/,
    (t2, [e, n, r2, s = ""]) => {
      Object.assign(
        t2,
        H(y(e), y(n), y(r2), s)
      );
    }
  ),
  new l(
    /version (\d+)\.(\d+)\.(\D+)(.+)?$/,
    (t2, [e, n, r2, s = ""]) => {
      Object.assign(t2, H(y(e), y(n), r2, s));
    }
  )
];
function cs(t2) {
  return t2 === ye2 ? is() : S2(H(0, 0, 0, t2), us, t2);
}
var we2 = class {
  constructor(e) {
    this._executor = e, this._trimmed = false;
  }
  _runTask(e, n) {
    const r2 = this._executor.chain(), s = r2.push(e);
    return n && Xn(e, s, n), Object.create(this, {
      then: { value: s.then.bind(s) },
      catch: { value: s.catch.bind(s) },
      _executor: { value: r2 }
    });
  }
  add(e) {
    return this._runTask(
      g(["add", ..._(e)]),
      u2(arguments)
    );
  }
  cmd(e, ...n) {
    return this._runTask(er(e, n, this._trimmed));
  }
  cwd(e) {
    const n = u2(arguments);
    return typeof e == "string" ? this._runTask(Ct(e, this._executor), n) : typeof e?.path == "string" ? this._runTask(
      Ct(
        e.path,
        e.root && this._executor || void 0
      ),
      n
    ) : this._runTask(
      b2("Git.cwd: workingDirectory must be supplied as a string"),
      n
    );
  }
  hashObject(e, n) {
    return this._runTask(
      lr(e, n === true),
      u2(arguments)
    );
  }
  init(e) {
    return this._runTask(
      gr(e === true, this._executor.cwd, m2(arguments)),
      u2(arguments)
    );
  }
  merge() {
    return this._runTask(
      Nt(m2(arguments)),
      u2(arguments)
    );
  }
  mergeFromTo(e, n) {
    return p(e) && p(n) ? this._runTask(
      Nt([e, n, ...m2(arguments)]),
      u2(arguments, false)
    ) : this._runTask(
      b2(
        "Git.mergeFromTo requires that the 'remote' and 'branch' arguments are supplied as strings"
      )
    );
  }
  outputHandler(e) {
    return this._executor.outputHandler = e, this;
  }
  push() {
    const e = ge2(
      {
        remote: w(arguments[0], p),
        branch: w(arguments[1], p)
      },
      m2(arguments)
    );
    return this._runTask(e, u2(arguments));
  }
  stash() {
    return this._runTask(
      g(["stash", ...m2(arguments)]),
      u2(arguments)
    );
  }
  status() {
    return this._runTask(
      os(m2(arguments)),
      u2(arguments)
    );
  }
};
Object.assign(
  we2.prototype,
  Jn(),
  tr(),
  or(),
  Mn(),
  ur(),
  cr(),
  fr(),
  Gn(),
  wr(),
  $r(),
  Xr(),
  as()
);
var fs = /* @__PURE__ */ (() => {
  let t2 = 0;
  return () => {
    t2++;
    const { promise: e, done: n } = (0, import_promise_deferred.createDeferred)();
    return {
      promise: e,
      done: n,
      id: t2
    };
  };
})();
var ls = class {
  constructor(e = 2) {
    this.concurrency = e, this.logger = $2("", "scheduler"), this.pending = [], this.running = [], this.logger("Constructed, concurrency=%s", e);
  }
  schedule() {
    if (!this.pending.length || this.running.length >= this.concurrency) {
      this.logger(
        "Schedule attempt ignored, pending=%s running=%s concurrency=%s",
        this.pending.length,
        this.running.length,
        this.concurrency
      );
      return;
    }
    const e = O2(this.running, this.pending.shift());
    this.logger("Attempting id=%s", e.id), e.done(() => {
      this.logger("Completing id=", e.id), ht(this.running, e), this.schedule();
    });
  }
  next() {
    const { promise: e, id: n } = O2(this.pending, fs());
    return this.logger("Scheduling id=%s", n), this.schedule(), e;
  }
};
function hs(t2, e) {
  return g(["apply", ...e, ...t2]);
}
var be2 = /* @__PURE__ */ ((t2) => (t2.CURRENT = "*", t2.LINKED = "+", t2))(be2 || {});
var ms = class {
  constructor() {
    this.all = [], this.branches = {}, this.current = "", this.detached = false;
  }
  push(e, n, r2, s, o2) {
    e === "*" && (this.detached = n, this.current = r2), this.all.push(r2), this.branches[r2] = {
      current: e === "*",
      linkedWorkTree: e === "+",
      name: r2,
      commit: s,
      label: o2
    };
  }
};
var ps = [
  new l(
    /^([*+]\s)?\((?:HEAD )?detached (?:from|at) (\S+)\)\s+([a-z0-9]+)\s(.*)$/,
    (t2, [e, n, r2, s]) => {
      t2.push(Mt(e), true, n, r2, s);
    }
  ),
  new l(
    /^([*+]\s)?(\S+)\s+([a-z0-9]+)\s?(.*)$/s,
    (t2, [e, n, r2, s]) => {
      t2.push(Mt(e), false, n, r2, s);
    }
  )
];
var ds = new l(/^(\S+)$/s, (t2, [e]) => {
  t2.push(be2.CURRENT, false, e, "", "");
});
function Mt(t2) {
  return t2 ? t2.charAt(0) : "";
}
function Te2(t2, e = false) {
  return S2(
    new ms(),
    e ? [ds] : ps,
    t2
  );
}
var gs = class {
  constructor() {
    this.all = [], this.branches = {}, this.errors = [];
  }
  get success() {
    return !this.errors.length;
  }
};
function ys(t2, e) {
  return {
    branch: t2,
    hash: e,
    success: true
  };
}
function ws(t2) {
  return {
    branch: t2,
    hash: null,
    success: false
  };
}
var bs = /(\S+)\s+\(\S+\s([^)]+)\)/;
var ke2 = /^error[^']+'([^']+)'/m;
var Ts = [
  new l(bs, (t2, [e, n]) => {
    const r2 = ys(e, n);
    t2.all.push(r2), t2.branches[e] = r2;
  }),
  new l(ke2, (t2, [e]) => {
    const n = ws(e);
    t2.errors.push(n), t2.all.push(n), t2.branches[e] = n;
  })
];
var bt = (t2, e) => S2(new gs(), Ts, [t2, e]);
function _e2(t2, e) {
  return e === X2.ERROR && ke2.test(t2);
}
function ks(t2) {
  const e = ["-d", "-D", "--delete"];
  return t2.some((n) => e.includes(n));
}
function _s(t2) {
  const e = ks(t2), n = t2.includes("--show-current"), r2 = ["branch", ...t2];
  return r2.length === 1 && r2.push("-a"), r2.includes("-v") || r2.splice(1, 0, "-v"), {
    format: "utf-8",
    commands: r2,
    parser(s, o2) {
      return e ? bt(s, o2).all[0] : Te2(s, n);
    }
  };
}
function vs() {
  return {
    format: "utf-8",
    commands: ["branch", "-v"],
    parser(t2) {
      return Te2(t2);
    }
  };
}
function Es(t2, e = false) {
  return {
    format: "utf-8",
    commands: ["branch", "-v", e ? "-D" : "-d", ...t2],
    parser(n, r2) {
      return bt(n, r2);
    },
    onError({ exitCode: n, stdOut: r2 }, s, o2, i) {
      if (!_e2(String(s), n))
        return i(s);
      o2(r2);
    }
  };
}
function Ss(t2, e = false) {
  const n = {
    format: "utf-8",
    commands: ["branch", "-v", e ? "-D" : "-d", t2],
    parser(r2, s) {
      return bt(r2, s).branches[t2];
    },
    onError({ exitCode: r2, stdErr: s, stdOut: o2 }, i, a, c3) {
      if (!_e2(String(i), r2))
        return c3(i);
      throw new F2(
        n.parser(q2(o2), q2(s)),
        String(i)
      );
    }
  };
  return n;
}
function Rs(t2) {
  return {
    commands: ["check-ignore", ...t2],
    format: "utf-8",
    parser: Os
  };
}
function Os(t2) {
  return t2.split(/\n/g).map(Cs).filter(Boolean);
}
function Cs(t2) {
  const e = t2.trim().replace(/^["']|["']$/g, "");
  return e && Fe(e);
}
var As = [
  new l(/From (.+)$/, (t2, [e]) => {
    t2.remote = e;
  }),
  new l(/\* \[new branch]\s+(\S+)\s*-> (.+)$/, (t2, [e, n]) => {
    t2.branches.push({
      name: e,
      tracking: n
    });
  }),
  new l(/\* \[new tag]\s+(\S+)\s*-> (.+)$/, (t2, [e, n]) => {
    t2.tags.push({
      name: e,
      tracking: n
    });
  }),
  new l(/- \[deleted]\s+\S+\s*-> (.+)$/, (t2, [e]) => {
    t2.deleted.push({
      tracking: e
    });
  }),
  new l(
    /\s*([^.]+)\.\.(\S+)\s+(\S+)\s*-> (.+)$/,
    (t2, [e, n, r2, s]) => {
      t2.updated.push({
        name: r2,
        tracking: s,
        to: n,
        from: e
      });
    }
  )
];
function xs(t2, e) {
  return S2({
    raw: t2,
    remote: null,
    branches: [],
    tags: [],
    updated: [],
    deleted: []
  }, As, [t2, e]);
}
function $s(t2) {
  return /^--upload-pack(=|$)/.test(t2);
}
function Ns(t2, e, n) {
  const r2 = ["fetch", ...n];
  return t2 && e && r2.push(t2, e), r2.find($s) ? b2("git.fetch: potential exploit argument blocked.") : {
    commands: r2,
    format: "utf-8",
    parser: xs
  };
}
var Ps = [
  new l(/^Renaming (.+) to (.+)$/, (t2, [e, n]) => {
    t2.moves.push({ from: e, to: n });
  })
];
function Ms(t2) {
  return S2({ moves: [] }, Ps, t2);
}
function Ds(t2, e) {
  return {
    commands: ["mv", "-v", ..._(t2), e],
    format: "utf-8",
    parser: Ms
  };
}
function Ls(t2, e, n) {
  const r2 = ["pull", ...n];
  return t2 && e && r2.splice(1, 0, t2, e), {
    commands: r2,
    format: "utf-8",
    parser(s, o2) {
      return pe2(s, o2);
    },
    onError(s, o2, i, a) {
      const c3 = q2(s.stdOut), h = q2(s.stdErr), d = zr(c3, h);
      if (d)
        return a(new F2(d));
      const T2 = de2(c3, h);
      if (T2.failed)
        return a(new F2(T2));
      a(o2);
    }
  };
}
function js(t2) {
  const e = {};
  return ve2(t2, ([n]) => e[n] = { name: n }), Object.values(e);
}
function Bs(t2) {
  const e = {};
  return ve2(t2, ([n, r2, s]) => {
    Object.hasOwn(e, n) || (e[n] = {
      name: n,
      refs: { fetch: "", push: "" }
    }), s && r2 && (e[n].refs[s.replace(/[^a-z]/g, "")] = r2);
  }), Object.values(e);
}
function ve2(t2, e) {
  lt(t2, (n) => e(n.split(/\s+/)));
}
function Is(t2, e, n) {
  return g(["remote", "add", ...n, t2, e]);
}
function Us(t2) {
  const e = ["remote"];
  return t2 && e.push("-v"), {
    commands: e,
    format: "utf-8",
    parser: t2 ? Bs : js
  };
}
function Fs(t2) {
  const e = [...t2];
  return e[0] !== "ls-remote" && e.unshift("ls-remote"), g(e);
}
function Gs(t2) {
  const e = [...t2];
  return e[0] !== "remote" && e.unshift("remote"), g(e);
}
function zs(t2) {
  return g(["remote", "remove", t2]);
}
function qs(t2 = {}, e) {
  const n = le2(t2), r2 = ["stash", "list", ...n.commands, ...e], s = ce2(
    n.splitter,
    n.fields,
    yt(r2)
  );
  return wt(r2) || {
    commands: r2,
    format: "utf-8",
    parser: s
  };
}
function Ws(t2, e) {
  return J2(["add", t2, e]);
}
function Ks(t2) {
  return J2(["init", ...t2]);
}
function J2(t2) {
  const e = [...t2];
  return e[0] !== "submodule" && e.unshift("submodule"), g(e);
}
function Hs(t2) {
  return J2(["update", ...t2]);
}
var Vs = class {
  constructor(e, n) {
    this.all = e, this.latest = n;
  }
};
var Ys = function(t2, e = false) {
  const n = t2.split(`
`).map(Xs).filter(Boolean);
  e || n.sort(function(s, o2) {
    const i = s.split("."), a = o2.split(".");
    if (i.length === 1 || a.length === 1)
      return Qs(I2(i[0]), I2(a[0]));
    for (let c3 = 0, h = Math.max(i.length, a.length); c3 < h; c3++) {
      const d = Ee2(I2(i[c3]), I2(a[c3]));
      if (d)
        return d;
    }
    return 0;
  });
  const r2 = e ? n[0] : [...n].reverse().find((s) => s.indexOf(".") >= 0);
  return new Vs(n, r2);
};
function Qs(t2, e) {
  const n = Number.isNaN(t2), r2 = Number.isNaN(e);
  return n !== r2 ? n ? 1 : -1 : n ? Ee2(t2, e) : 0;
}
function Ee2(t2, e) {
  return t2 === e ? 0 : t2 > e ? 1 : -1;
}
function Xs(t2) {
  return t2.trim();
}
function I2(t2) {
  return typeof t2 == "string" && parseInt(t2.replace(/^\D+/g, ""), 10) || 0;
}
function Js(t2 = []) {
  const e = t2.some((n) => /^--sort=/.test(n));
  return {
    format: "utf-8",
    commands: ["tag", "-l", ...t2],
    parser(n) {
      return Ys(n, e);
    }
  };
}
function Zs(t2) {
  return {
    format: "utf-8",
    commands: ["tag", t2],
    parser() {
      return { name: t2 };
    }
  };
}
function to(t2, e) {
  return {
    format: "utf-8",
    commands: ["tag", "-a", "-m", e, t2],
    parser() {
      return { name: t2 };
    }
  };
}
function f2(t2, e) {
  this._plugins = e, this._executor = new Qn(
    t2.baseDir,
    new ls(t2.maxConcurrentProcesses),
    e
  ), this._trimmed = t2.trimmed;
}
(f2.prototype = Object.create(we2.prototype)).constructor = f2;
f2.prototype.customBinary = function(t2) {
  return this._plugins.reconfigure("binary", t2), this;
};
f2.prototype.env = function(t2, e) {
  return arguments.length === 1 && typeof t2 == "object" ? this._executor.env = t2 : (this._executor.env = this._executor.env || {})[t2] = e, this;
};
f2.prototype.stashList = function(t2) {
  return this._runTask(
    qs(
      dt(arguments) || {},
      Q2(t2) && t2 || []
    ),
    u2(arguments)
  );
};
f2.prototype.mv = function(t2, e) {
  return this._runTask(Ds(t2, e), u2(arguments));
};
f2.prototype.checkoutLatestTag = function(t2) {
  var e = this;
  return this.pull(function() {
    e.tags(function(n, r2) {
      e.checkout(r2.latest, t2);
    });
  });
};
f2.prototype.pull = function(t2, e, n, r2) {
  return this._runTask(
    Ls(
      w(t2, p),
      w(e, p),
      m2(arguments)
    ),
    u2(arguments)
  );
};
f2.prototype.fetch = function(t2, e) {
  return this._runTask(
    Ns(
      w(t2, p),
      w(e, p),
      m2(arguments)
    ),
    u2(arguments)
  );
};
f2.prototype.tags = function(t2, e) {
  return this._runTask(
    Js(m2(arguments)),
    u2(arguments)
  );
};
f2.prototype.rebase = function() {
  return this._runTask(
    g(["rebase", ...m2(arguments)]),
    u2(arguments)
  );
};
f2.prototype.reset = function(t2) {
  return this._runTask(
    qn(Wn(t2), m2(arguments)),
    u2(arguments)
  );
};
f2.prototype.revert = function(t2) {
  const e = u2(arguments);
  return typeof t2 != "string" ? this._runTask(b2("Commit must be a string"), e) : this._runTask(
    g(["revert", ...m2(arguments, 0, true), t2]),
    e
  );
};
f2.prototype.addTag = function(t2) {
  const e = typeof t2 == "string" ? Zs(t2) : b2("Git.addTag requires a tag name");
  return this._runTask(e, u2(arguments));
};
f2.prototype.addAnnotatedTag = function(t2, e) {
  return this._runTask(
    to(t2, e),
    u2(arguments)
  );
};
f2.prototype.deleteLocalBranch = function(t2, e, n) {
  return this._runTask(
    Ss(t2, typeof e == "boolean" ? e : false),
    u2(arguments)
  );
};
f2.prototype.deleteLocalBranches = function(t2, e, n) {
  return this._runTask(
    Es(t2, typeof e == "boolean" ? e : false),
    u2(arguments)
  );
};
f2.prototype.branch = function(t2, e) {
  return this._runTask(
    _s(m2(arguments)),
    u2(arguments)
  );
};
f2.prototype.branchLocal = function(t2) {
  return this._runTask(vs(), u2(arguments));
};
f2.prototype.raw = function(t2) {
  const e = !Array.isArray(t2), n = [].slice.call(e ? arguments : t2, 0);
  for (let s = 0; s < n.length && e; s++)
    if (!ut(n[s])) {
      n.splice(s, n.length - s);
      break;
    }
  n.push(...m2(arguments, 0, true));
  var r2 = u2(arguments);
  return n.length ? this._runTask(g(n, this._trimmed), r2) : this._runTask(
    b2("Raw: must supply one or more command to execute"),
    r2
  );
};
f2.prototype.submoduleAdd = function(t2, e, n) {
  return this._runTask(Ws(t2, e), u2(arguments));
};
f2.prototype.submoduleUpdate = function(t2, e) {
  return this._runTask(
    Hs(m2(arguments, true)),
    u2(arguments)
  );
};
f2.prototype.submoduleInit = function(t2, e) {
  return this._runTask(
    Ks(m2(arguments, true)),
    u2(arguments)
  );
};
f2.prototype.subModule = function(t2, e) {
  return this._runTask(
    J2(m2(arguments)),
    u2(arguments)
  );
};
f2.prototype.listRemote = function() {
  return this._runTask(
    Fs(m2(arguments)),
    u2(arguments)
  );
};
f2.prototype.addRemote = function(t2, e, n) {
  return this._runTask(
    Is(t2, e, m2(arguments)),
    u2(arguments)
  );
};
f2.prototype.removeRemote = function(t2, e) {
  return this._runTask(zs(t2), u2(arguments));
};
f2.prototype.getRemotes = function(t2, e) {
  return this._runTask(Us(t2 === true), u2(arguments));
};
f2.prototype.remote = function(t2, e) {
  return this._runTask(
    Gs(m2(arguments)),
    u2(arguments)
  );
};
f2.prototype.tag = function(t2, e) {
  const n = m2(arguments);
  return n[0] !== "tag" && n.unshift("tag"), this._runTask(g(n), u2(arguments));
};
f2.prototype.updateServerInfo = function(t2) {
  return this._runTask(
    g(["update-server-info"]),
    u2(arguments)
  );
};
f2.prototype.pushTags = function(t2, e) {
  const n = Qr(
    { remote: w(t2, p) },
    m2(arguments)
  );
  return this._runTask(n, u2(arguments));
};
f2.prototype.rm = function(t2) {
  return this._runTask(
    g(["rm", "-f", ..._(t2)]),
    u2(arguments)
  );
};
f2.prototype.rmKeepLocal = function(t2) {
  return this._runTask(
    g(["rm", "--cached", ..._(t2)]),
    u2(arguments)
  );
};
f2.prototype.catFile = function(t2, e) {
  return this._catFile("utf-8", arguments);
};
f2.prototype.binaryCatFile = function() {
  return this._catFile("buffer", arguments);
};
f2.prototype._catFile = function(t2, e) {
  var n = u2(e), r2 = ["cat-file"], s = e[0];
  if (typeof s == "string")
    return this._runTask(
      b2("Git.catFile: options must be supplied as an array of strings"),
      n
    );
  Array.isArray(s) && r2.push.apply(r2, s);
  const o2 = t2 === "buffer" ? Ht(r2) : g(r2);
  return this._runTask(o2, n);
};
f2.prototype.diff = function(t2, e) {
  const n = p(t2) ? b2(
    "git.diff: supplying options as a single string is no longer supported, switch to an array of strings"
  ) : g(["diff", ...m2(arguments)]);
  return this._runTask(n, u2(arguments));
};
f2.prototype.diffSummary = function() {
  return this._runTask(
    Or(m2(arguments, 1)),
    u2(arguments)
  );
};
f2.prototype.applyPatch = function(t2) {
  const e = W2(t2) ? hs(_(t2), m2([].slice.call(arguments, 1))) : b2(
    "git.applyPatch requires one or more string patches as the first argument"
  );
  return this._runTask(e, u2(arguments));
};
f2.prototype.revparse = function() {
  const t2 = ["rev-parse", ...m2(arguments, true)];
  return this._runTask(
    g(t2, true),
    u2(arguments)
  );
};
f2.prototype.clean = function(t2, e, n) {
  const r2 = _n(t2), s = r2 && t2.join("") || w(t2, p) || "", o2 = m2([].slice.call(arguments, r2 ? 1 : 0));
  return this._runTask(
    Tn(s, o2),
    u2(arguments)
  );
};
f2.prototype.exec = function(t2) {
  const e = {
    commands: [],
    format: "utf-8",
    parser() {
      typeof t2 == "function" && t2();
    }
  };
  return this._runTask(e);
};
f2.prototype.checkIgnore = function(t2, e) {
  return this._runTask(
    Rs(_(w(t2, W2, []))),
    u2(arguments)
  );
};
f2.prototype.checkIsRepo = function(t2, e) {
  return this._runTask(
    on(w(t2, p)),
    u2(arguments)
  );
};
function eo(t2) {
  return t2 ? [{
    type: "spawn.before",
    action(r2, s) {
      t2.aborted && s.kill(new x(void 0, "abort", "Abort already signaled"));
    }
  }, {
    type: "spawn.after",
    action(r2, s) {
      function o2() {
        s.kill(new x(void 0, "abort", "Abort signal received"));
      }
      t2.addEventListener("abort", o2), s.spawned.on("close", () => t2.removeEventListener("abort", o2));
    }
  }] : void 0;
}
var no = $2("", "plugin:allowEnvironment");
function ro(t2, e = false) {
  const n = new Set(t2.map((r2) => r2.toLowerCase().trim()));
  return {
    type: "spawn.options",
    action(r2, s) {
      const o2 = { ...r2.env ?? process.env }, i = new Set(
        Object.keys(s.env).map((a) => a.toLowerCase().trim())
      );
      for (const a of Object.keys(o2)) {
        const c3 = a.toLowerCase().trim();
        if (!(!Pe(c3) || n.has(c3))) {
          if (i.has(c3))
            throw new x(
              void 0,
              "allowEnvironment",
              `Use of "${a}" is blocked by the environment guard - add it to the allowEnvironment option to permit it`
            );
          no("removing ambient guarded environment variable %s", a), delete o2[a];
        }
      }
      return {
        ...r2,
        env: {
          ...o2,
          GIT_TEST_DISALLOW_ABBREVIATED_OPTIONS: String(!e)
        }
      };
    }
  };
}
var so = $2("", "plugin:unsafe");
var Se2 = /* @__PURE__ */ new Set(["git_config_parameters"]);
var Dt = /* @__PURE__ */ new Set();
function oo({
  unsafe: t2 = {},
  allowConfig: e = [],
  allowEnvironment: n = [],
  strict: r2
}) {
  const s = Ee(Lt(e)), o2 = new Set(Lt(n, (h) => h.toLowerCase())), i = t2.recommended === true || r2;
  function a(h) {
    return h.level !== "recommended" || i;
  }
  function c3(h) {
    return t2[h.category] === true ? true : h.configKey !== void 0 ? s(h.configKey) : h.envKey !== void 0 ? !Se2.has(h.envKey) && o2.has(h.envKey) : false;
  }
  return {
    type: "spawn.args",
    action(h, { env: d }) {
      const T2 = Ie(...h), k2 = Ve(d ?? {}, process.env), R = /* @__PURE__ */ new Set();
      for (const v of [...T2.vulnerabilities, ...k2.vulnerabilities]) {
        if (!c3(v)) {
          if (!a(v))
            continue;
          throw new x(void 0, "unsafe", io(v));
        }
        v.configKey !== void 0 && R.add(v.configKey);
      }
      for (const { key: v } of [...T2.config.write, ...k2.config.write])
        if (!(R.has(v) || Be(v) || s(v))) {
          if (r2)
            throw new x(
              void 0,
              "allowConfig",
              `Configuring "${v}" is not permitted without adding it to the allowConfig option`
            );
          ao(v);
        }
      return h;
    }
  };
}
function Lt(t2, e = (n) => n) {
  return _(t2 ?? []).flatMap((n) => e(String(n ?? "").trim()) || []);
}
function io({ message: t2, configKey: e, envKey: n }) {
  return e !== void 0 ? `${t2} or adding "${e}" to the allowConfig option` : n !== void 0 && !Se2.has(n) ? `${t2} or adding "${n.toUpperCase()}" to the allowEnvironment option` : t2;
}
function ao(t2) {
  so("config key %s is not in the allowConfig list", t2), !Dt.has(t2) && (Dt.add(t2), process.emitWarning(
    `simple-git: configuration key "${t2}" is not in the list of known-safe keys. Add it to the allowConfig option to keep using it, it will be blocked by default in the next major version.`,
    { code: "SIMPLE_GIT_UNLISTED_CONFIG" }
  ));
}
function uo(t2) {
  const e = z2(t2, "-c");
  return {
    type: "spawn.args",
    action(n) {
      return [...e, ...n];
    }
  };
}
var jt = (0, import_promise_deferred.deferred)().promise;
function co({
  onClose: t2 = true,
  onExit: e = 50
} = {}) {
  function n() {
    let s = -1;
    const o2 = {
      close: (0, import_promise_deferred.deferred)(),
      closeTimeout: (0, import_promise_deferred.deferred)(),
      exit: (0, import_promise_deferred.deferred)(),
      exitTimeout: (0, import_promise_deferred.deferred)()
    }, i = Promise.race([
      t2 === false ? jt : o2.closeTimeout.promise,
      e === false ? jt : o2.exitTimeout.promise
    ]);
    return r2(t2, o2.close, o2.closeTimeout), r2(e, o2.exit, o2.exitTimeout), {
      close(a) {
        s = a, o2.close.done();
      },
      exit(a) {
        s = a, o2.exit.done();
      },
      get exitCode() {
        return s;
      },
      result: i
    };
  }
  function r2(s, o2, i) {
    s !== false && (s === true ? o2.promise : o2.promise.then(() => Tt(s))).then(i.done);
  }
  return {
    type: "spawn.after",
    async action(s, { spawned: o2, close: i }) {
      const a = n();
      let c3 = true, h = () => {
        c3 = false;
      };
      o2.stdout?.on("data", h), o2.stderr?.on("data", h), o2.on("error", h), o2.on("close", (d) => a.close(d)), o2.on("exit", (d) => a.exit(d));
      try {
        await a.result, c3 && await Tt(50), i(a.exitCode);
      } catch (d) {
        i(a.exitCode, d);
      }
    }
  };
}
var Re2 = $2("", "plugin:binary");
var fo = "Invalid value supplied for custom binary, requires a single string or an array containing either one or two strings";
var lo = "Invalid value supplied for custom binary, restricted characters must be removed or supply the unsafe.allowUnsafeCustomBinary option";
var ho = /^([a-z]:)?([a-z0-9/.\\_~-]+)$/i;
var mo = /^([a-z]:)?([a-z0-9._~-]+( [a-z0-9._~-]+)*)?([/\\][a-z0-9._~-]+( [a-z0-9._~-]+)*)+$/i;
function po(t2, e) {
  return !t2 || !(ho.test(t2) || e === 0 && mo.test(t2));
}
function Bt(t2, e) {
  if (t2.length < 1 || t2.length > 2)
    throw new x(void 0, "binary", fo);
  if (t2.some(po))
    if (e)
      Re2("permitted unsafe binary %o", t2);
    else
      throw new x(void 0, "binary", lo);
  const [r2, s] = t2;
  return {
    binary: r2,
    prefix: s
  };
}
function go(t2, e = ["git"], n = false) {
  let r2 = Bt(_(e), n);
  t2.on("binary", (s) => {
    r2 = Bt(_(s), n), Re2.info("reconfiguring %o", r2);
  }), t2.append("spawn.binary", () => r2.binary), t2.append("spawn.args", (s) => r2.prefix ? [r2.prefix, ...s] : s);
}
var Oe2 = {
  DISALLOWED_ABBREVIATED: {
    text: "disallowed abbreviated or ambiguous option",
    solution: "Unambiguous abbreviated options blocked with unsafe.allowAbbreviatedOptions setting: {message}"
  },
  UNKNOWN: {
    text: "~ unknown ~",
    solution: void 0
  }
};
function yo(t2) {
  if (!t2)
    return "UNKNOWN";
  for (const [e, { text: n }] of Object.entries(Oe2))
    if (t2.startsWith(`fatal: ${n}`))
      return e;
  return "UNKNOWN";
}
var wo = class extends A2 {
  constructor(e = "") {
    const n = yo(e);
    super(void 0, Oe2[n].solution?.replace("{message}", e) ?? e), this.reason = n;
  }
};
function bo(t2) {
  return !!(t2.exitCode && t2.stdErr.length);
}
function To(t2) {
  return Buffer.concat([...t2.stdOut, ...t2.stdErr]);
}
function ko(t2 = false, e = bo, n = To) {
  return (r2, s) => !t2 && r2 || !e(s) ? r2 : n(s);
}
function _o(t2, e) {
  return t2 === 128 && e.startsWith("fatal:") ? new wo(e) : new A2(void 0, e);
}
function It(t2) {
  return {
    type: "task.error",
    action(e, n) {
      const r2 = t2(e.error, {
        stdErr: n.stdErr,
        stdOut: n.stdOut,
        exitCode: n.exitCode
      });
      return Buffer.isBuffer(r2) ? {
        error: _o(n.exitCode, r2.toString("utf-8"))
      } : {
        error: r2
      };
    }
  };
}
var ot = $2("", "plugin:input");
function vo(t2) {
  return {
    type: "spawn.after",
    action(e, { commands: n, input: r2, spawned: { stdin: s } }) {
      if (!s)
        return;
      const o2 = t2?.([...n]) ?? r2;
      if (!o2)
        return ot("generated zero length content, not writing to stdin");
      ot("writing %s bytes to stdin", Qe(o2)), s.on("error", (i) => {
        i.code !== "EPIPE" && ot("[ERROR] stdin error %o", i);
      }), s.end(o2);
    }
  };
}
var Eo = class {
  constructor() {
    this.plugins = /* @__PURE__ */ new Set(), this.events = new Ge2();
  }
  on(e, n) {
    this.events.on(e, n);
  }
  reconfigure(e, n) {
    this.events.emit(e, n);
  }
  append(e, n) {
    const r2 = O2(this.plugins, { type: e, action: n });
    return () => this.plugins.delete(r2);
  }
  add(e) {
    const n = [];
    return _(e).forEach(
      (r2) => {
        r2 && this.plugins.add(O2(n, r2));
      }
    ), () => {
      n.forEach((r2) => {
        this.plugins.delete(r2);
      });
    };
  }
  exec(e, n, r2) {
    let s = n;
    const o2 = Object.freeze(Object.create(r2));
    for (const i of this.plugins)
      i.type === e && (s = i.action(s, o2));
    return s;
  }
};
function So(t2) {
  const e = "--progress", n = ["checkout", "clone", "fetch", "pull", "push"];
  return [{
    type: "spawn.args",
    action(o2, i) {
      return n.includes(i.method) ? Ye(o2, e) : o2;
    }
  }, {
    type: "spawn.after",
    action(o2, i) {
      i.commands.includes(e) && i.spawned.stderr?.on("data", (a) => {
        const c3 = /^([\s\S]+?):\s*(\d+)% \((\d+)\/(\d+)\)/.exec(a.toString("utf8"));
        c3 && t2({
          method: i.method,
          stage: Ro(c3[1]),
          progress: y(c3[2]),
          processed: y(c3[3]),
          total: y(c3[4])
        });
      });
    }
  }];
}
function Ro(t2) {
  return String(t2.toLowerCase().split(" ", 1)) || "unknown";
}
function Oo(t2) {
  const e = Xe(t2, ["uid", "gid"]);
  return {
    type: "spawn.options",
    action(n) {
      return { ...e, ...n };
    }
  };
}
function Co() {
  return {
    type: "spawn.args",
    action(t2) {
      const e = [];
      let n;
      function r2(s) {
        (n = n || []).push(...s);
      }
      for (let s = 0; s < t2.length; s++) {
        const o2 = t2[s];
        if (r(o2)) {
          r2(o(o2));
          continue;
        }
        if (o2 === "--") {
          r2(
            t2.slice(s + 1).flatMap((i) => r(i) && o(i) || i)
          );
          break;
        }
        e.push(o2);
      }
      if (n && Ao(t2) && Ke(...t2))
        throw new x(
          void 0,
          "unsafe",
          `pathspec values starting with "-" can't be used with "git ${e.find((s) => !s.startsWith("-"))}", it passes the arguments after "--" to "git fetch" where they would be read as options`
        );
      return n ? [...e, "--", ...n.map(String)] : e;
    }
  };
}
function Ao(t2) {
  return t2.some(
    (e) => r(e) && o(e).some((n) => n.startsWith("-"))
  );
}
function xo({
  block: t2,
  stdErr: e = true,
  stdOut: n = true
}) {
  if (t2 > 0)
    return {
      type: "spawn.after",
      action(r2, s) {
        let o2;
        function i() {
          o2 && clearTimeout(o2), o2 = setTimeout(c3, t2);
        }
        function a() {
          s.spawned.stdout?.off("data", i), s.spawned.stderr?.off("data", i), s.spawned.off("exit", a), s.spawned.off("close", a), o2 && clearTimeout(o2);
        }
        function c3() {
          a(), s.kill(new x(void 0, "timeout", "block timeout reached"));
        }
        n && s.spawned.stdout?.on("data", i), e && s.spawned.stderr?.on("data", i), s.spawned.on("exit", a), s.spawned.on("close", a), i();
      }
    };
}
var Io = (t2, e) => {
  const n = new Eo(), r2 = nn(
    t2 && (typeof t2 == "string" ? { baseDir: t2 } : t2) || {},
    e
  );
  if (!Ft(r2.baseDir))
    throw new ze2(
      r2,
      "Cannot use simple-git on a directory that does not exist"
    );
  return Array.isArray(r2.config) && n.add(uo(r2.config)), n.add(
    oo({
      unsafe: r2.unsafe,
      allowConfig: r2.allowConfig,
      allowEnvironment: r2.allowEnvironment,
      strict: r2.strict === true
    })
  ), n.add(co(r2.completion)), r2.abort && n.add(eo(r2.abort)), r2.progress && n.add(So(r2.progress)), r2.timeout && n.add(xo(r2.timeout)), r2.spawnOptions && n.add(Oo(r2.spawnOptions)), n.add(Co()), n.add(vo(r2.input)), n.add(It(ko(true))), r2.errors && n.add(It(r2.errors)), go(n, r2.binary, r2.unsafe?.allowUnsafeCustomBinary), n.add(
    ro(r2.allowEnvironment ?? [], r2.unsafe?.allowAbbreviatedOptions)
  ), new f2(r2, n);
};

// src/git/run-git.ts
var GitStopped = class extends UserError {
};
var localTimeoutMs = 10 * 6e4;
var transferTimeoutMs = 60 * 6e4;
var transfers = ["fetch", "push", "lfs"];
var graceMs = 2e3;
var neutralSettings = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.quotePath=false",
  "commit.gpgSign=false",
  "log.showSignature=false",
  "color.ui=false",
  "gc.auto=0",
  "maintenance.auto=false"
].flatMap((setting) => ["-c", setting]);
function gitCommandOf(args) {
  return args.find((arg, index) => !arg.startsWith("-") && args[index - 1] !== "-c") ?? args.join(" ");
}
async function runGit(args, options) {
  const command = gitCommandOf(args);
  const { signal, timeoutMs = transfers.includes(command) ? transferTimeoutMs : localTimeoutMs } = options;
  const stop = new AbortController();
  const tooSlow = () => new GitStopped(
    `git ${command} did not finish in ${timeoutMs / 1e3} s.`,
    "Check the disk and the network, and try again."
  );
  const timers = [setTimeout(() => stop.abort(tooSlow()), timeoutMs)];
  const onAbort = () => {
    timers.push(setTimeout(() => stop.abort(signal?.reason), graceMs));
  };
  if (signal) setMaxListeners(0, signal);
  signal?.addEventListener("abort", onAbort);
  const abandoned = once(stop.signal, "abort").then(() => sleep(graceMs, void 0, { ref: false }));
  try {
    const result = await Promise.race([spawnGit(args, options, stop.signal), abandoned]);
    stop.signal.throwIfAborted();
    if (result) return result;
    signal?.throwIfAborted();
    throw new GitStopped(`git ${command} was ended by a signal.`);
  } finally {
    for (const timer of timers) clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  }
}
async function spawnGit(args, { cwd = process.cwd(), input = "", ...options }, abort) {
  if (!existsSync(cwd)) throw new UserError(`git could not start in ${cwd}, which does not exist.`);
  const env = {
    ...options.env,
    ...proxyVariablesForGit(options.env ?? {}),
    LC_ALL: "C",
    GIT_TERMINAL_PROMPT: "0"
  };
  let result;
  await Io({
    baseDir: cwd,
    abort,
    // A buffer, because an empty string would leave stdin open.
    input: () => Buffer.from(input),
    // By default, output that arrives over 50 ms after the exit is lost.
    completion: { onClose: true, onExit: false },
    // The arguments are ours, and the environment is the user's own.
    allowConfig: ["*"],
    // simple-git also refuses to start beside a guarded variable of this process, passed on or not.
    allowEnvironment: Object.keys({ ...process.env, ...env }),
    unsafe: { allowUnsafeTemplateDir: true, allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
    // Only here does simple-git give the exit code and the raw bytes. Taking them spares their decoding.
    errors: (_error, { exitCode, stdOut, stdErr }) => {
      const [stdout, stderr] = [Buffer.concat(stdOut.splice(0)), Buffer.concat(stdErr).toString()];
      if (exitCode !== null) result = { code: exitCode, stdout, stderr };
      return void 0;
    }
  }).env(env).outputHandler((_binary, stdout, stderr) => {
    stdout.once("end", () => stdout.emit("data", Buffer.alloc(0)));
    for (const pipe of [stdout, stderr])
      abort.addEventListener("abort", () => pipe.destroy());
  }).raw([...neutralSettings, ...args]);
  if (result && result.code < 0)
    throw new UserError(`git could not start in ${cwd}.`, "Install git 2.38 or newer, on PATH.");
  return result;
}

// src/git/repository.ts
var GitError = class extends UserError {
  constructor(args, stderr) {
    super(`git ${gitCommandOf(args)} failed: ${stderr.trim()}`);
  }
};
var unlocated = { GIT_DIR: void 0, GIT_WORK_TREE: void 0, GIT_INDEX_FILE: void 0 };
var vibeIdentity = { name: "Vibe Dispatch", email: "vibe-dispatch@localhost" };
async function userOf(options) {
  const { stdout } = await runGit(["-c", "user.useConfigOnly=true", "var", "GIT_AUTHOR_IDENT"], options);
  const [, name, email] = /^(.+) <(.*)> /.exec(stdout.toString()) ?? [];
  return name && email ? { name, email } : vibeIdentity;
}
function fields(output) {
  return output.split("\0").filter(Boolean);
}
var Repository = class _Repository {
  constructor(root, commonDirectory, objectFormat, identity, access) {
    this.root = root;
    this.commonDirectory = commonDirectory;
    this.objectFormat = objectFormat;
    this.identity = identity;
    this.access = access;
  }
  root;
  commonDirectory;
  objectFormat;
  identity;
  access;
  /** Runs one fetch at a time, because fetches that overlap fail on each other's locks. */
  withFetchLock = pLimit(1);
  static async open(directory, access) {
    if (!existsSync2(directory)) throw new UserError(`${directory} does not exist.`);
    const options = { cwd: directory, env: { ...access.env, ...unlocated }, signal: access.signal };
    const question = [
      "--path-format=absolute",
      "--show-toplevel",
      "--git-common-dir",
      "--show-object-format"
    ];
    const [found, identity] = await Promise.all([
      runGit(["rev-parse", ...question], options),
      access.identity ?? userOf(options)
    ]);
    const [root, commonDirectory, objectFormat] = found.stdout.toString().split("\n");
    if (found.code !== 0 || !root || !commonDirectory || !objectFormat) {
      throw new UserError(
        `${directory} is not a git checkout (${found.stderr.trim()}).`,
        "Run this inside the project's repository."
      );
    }
    return new _Repository(root, commonDirectory, objectFormat, identity, access);
  }
  /** For commands whose exit code is an answer. */
  run(args, options = {}) {
    const env = { ...this.access.env, ...unlocated, ...identityVariables(this.identity), ...options.env };
    return runGit(args, { cwd: this.root, signal: this.access.signal, ...options, env });
  }
  async git(args, options) {
    const result = await this.run(args, options);
    if (result.code !== 0) throw new GitError(args, result.stderr);
    return result.stdout.toString().replace(/\n$/, "");
  }
  /** What a command prints, or undefined where it fails. */
  async ask(args, options) {
    const result = await this.run(args, options);
    return result.code === 0 ? result.stdout.toString().replace(/\n$/, "") : void 0;
  }
  commitOf(revision) {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }
  currentBranch() {
    return this.ask(["symbolic-ref", "--quiet", "--short", "HEAD"]);
  }
  async isAncestor(ancestor, descendant) {
    if (this.isShallow) await this.deepenUntil(() => this.ask(["merge-base", ancestor, descendant]));
    return await this.ask(["merge-base", "--is-ancestor", ancestor, descendant]) !== void 0;
  }
  async setBranch(name, commit) {
    await this.git(["update-ref", `refs/heads/${name}`, commit]);
  }
  commitTree(tree, parents, message) {
    const parentFlags = [...new Set(parents)].flatMap((parent) => ["-p", parent]);
    return this.git(["commit-tree", tree, ...parentFlags], { input: `${message}
` });
  }
  /** Deepens a shallow clone for as long as the commits have no ancestor in common. */
  async mergeBase(first, second) {
    const base = await this.deepenUntil(() => this.ask(["merge-base", first, second]));
    if (base) return base;
    throw new UserError(`${first} and ${second} have no history in common, so they cannot be merged.`);
  }
  get isShallow() {
    return existsSync2(join(this.commonDirectory, "shallow"));
  }
  /** Fetches ever more of a shallow clone's history, until `find` has an answer or there is no more. */
  async deepenUntil(find) {
    let found = await find();
    for (const reach of ["--deepen=50", "--deepen=1000", "--unshallow"]) {
      if (found) break;
      found = await this.withFetchLock(async () => {
        if (this.isShallow && !await find()) {
          await this.git(["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", reach, "origin"], {
            env: await this.access.credentials?.()
          });
        }
        return find();
      });
    }
    return found;
  }
};
function identityVariables({ name, email }) {
  return {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email
  };
}

export {
  pLimit,
  GitStopped,
  neutralSettings,
  runGit,
  GitError,
  vibeIdentity,
  fields,
  Repository,
  identityVariables
};
