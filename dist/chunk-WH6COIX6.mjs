import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isInert
} from "./chunk-43LAV24C.mjs";
import {
  runAt,
  stationVariables
} from "./chunk-GU6SOSY3.mjs";
import {
  changedPaths,
  importLfsObjects,
  treeWithPathsFrom,
  usesLfs
} from "./chunk-AF5Y5EQY.mjs";
import {
  NO_USAGE,
  agentNamed,
  pluginsFor,
  readUntrustedFile,
  rejectedKeyMessage
} from "./chunk-A4FV5QZB.mjs";
import {
  Pause,
  keeperExit,
  keeperFiles,
  keeperPid,
  keeperState,
  programPaths,
  readRecord,
  splitLines,
  writeRecord
} from "./chunk-2VX5OLZZ.mjs";
import {
  batonOf,
  cutsFile,
  isVerified,
  notRun,
  noteOn
} from "./chunk-P6XA3M7W.mjs";
import {
  childEnvironment
} from "./chunk-L2RFPLDC.mjs";
import {
  evidenceSchema
} from "./chunk-36D6Q46L.mjs";
import {
  budgetedCost,
  pricesOf
} from "./chunk-U2JPABN2.mjs";
import {
  GitError,
  fields,
  qaReportSchema
} from "./chunk-VTKWRXYF.mjs";
import {
  _enum,
  array,
  boolean,
  literal,
  looseObject,
  number,
  object,
  readJson,
  record,
  string,
  toDotPath,
  writeJson
} from "./chunk-HPEZKWPR.mjs";
import {
  UserError,
  __commonJS,
  __toESM,
  messageOf
} from "./chunk-QUPSUDID.mjs";

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports, module) {
    "use strict";
    var constants = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal2 = normalizeSimpleBranch(branch);
        if (literal2 && literal2.length === 1) {
          safeChars.push(literal2);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants.globChars(opts.windows);
      const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count++;
        }
        if (count % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal2 = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal2;
          open.output = safeOutput || utils.escapeRegex(literal2);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix = POSIX_REGEX_SOURCE[rest2];
                if (posix) {
                  prev.value = pre + posix;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse = require_parse();
    var utils = require_utils();
    var constants = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix });
        const result = { glob, state, regex, posix, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch2.test = (input, regex, options, { glob, posix } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants;
    module.exports = picomatch2;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module.exports = picomatch2;
  }
});

// src/worker/prompt.ts
import { createHash } from "node:crypto";

// src/worker/attempt.ts
import { lstatSync, mkdirSync, rmSync } from "node:fs";
import { dirname, resolve } from "node:path";

// src/worker/report.ts
import { stripVTControlCharacters } from "node:util";
var REQUIRED_KEYS = ["run_id", "agent", "skill", "status"];
var CLAIM_SPELLINGS = [
  ["completed", ["completed", "complete", "success", "ok", "done"]],
  ["failed", ["failed", "fail", "error"]],
  ["blocked", ["blocked", "blocked_on_operator", "waived"]],
  ["partial", ["partial", "in-progress", "in_progress", "pending", "running"]]
];
function booleanOf(value) {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  return /^(false|no|off|0)$/i.test(value) ? false : "invalid";
}
function fieldValue(key, written) {
  const value = written.replace(/^[>|][+-]?(\s+|$)/, "");
  const quoted = /^(["'])(.*)\1(?:\s+#.*)?$/.exec(value);
  if (quoted) return (quoted[2] ?? "").replaceAll(quoted[1] === '"' ? '\\"' : "''", quoted[1] ?? "");
  return key === "claim" ? value : value.replace(/\s#.*$/, "").trimEnd();
}
function parseFields(lines) {
  const entries = [];
  for (const line of lines) {
    const previous = entries.at(-1);
    const colon = line.indexOf(":");
    if (line.trimStart().startsWith("#")) continue;
    if (previous && /^\s/.test(line)) previous[1] += ` ${line.trim()}`;
    else if (colon > 0) entries.push([line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1)]);
  }
  return Object.fromEntries(entries.map(([key, value]) => [key, fieldValue(key, value.trim())]));
}
function parseReport(text2) {
  const lines = stripVTControlCharacters(text2).trimStart().split(/\r\n?|\n/);
  const isRule = (line) => line?.trimEnd() === "---";
  if (!isRule(lines[0])) return { problem: "The report does not open with frontmatter (a line of ---)." };
  const end = lines.findIndex((line, index) => index > 0 && isRule(line));
  if (end === -1) return { problem: "The report's frontmatter is not closed by a line of ---." };
  const fields2 = parseFields(lines.slice(1, end));
  const missing = REQUIRED_KEYS.filter((key) => !fields2[key]);
  if (missing.length > 0) return { problem: `The report's frontmatter is missing ${missing.join(", ")}.` };
  const claimKey = fields2.claim_status ? "claim_status" : "status";
  const spelling = fields2[claimKey]?.toLowerCase() ?? "";
  const claim = CLAIM_SPELLINGS.find(([, spellings]) => spellings.includes(spelling))?.[0];
  if (!claim) {
    return {
      problem: `The report's ${claimKey} is "${spelling}", not completed, failed, blocked or partial.`
    };
  }
  const statement = fields2.claim ?? "";
  const openFindings = /^(\d+)(\s*\/\s*\d+)?$/.exec(fields2.dou_index ?? "");
  return {
    report: {
      fields: fields2,
      claim,
      statement,
      attested: booleanOf(fields2.finalized ?? "") === true && statement !== "",
      codeMutation: fields2.code_mutation ? booleanOf(fields2.code_mutation) : void 0,
      nextStage: fields2.next_stage || void 0,
      nextAgent: fields2.next_agent || void 0,
      douIndex: openFindings ? Number(openFindings[1]) : void 0,
      body: lines.slice(end + 1).join("\n").trim()
    }
  };
}

// src/worker/attempt.ts
var MAX_REPORT_MEBIBYTES = 4;
var termsSchema = object({ runId: string(), digest: string() });
function attemptFiles(directory) {
  return {
    prompt: resolve(directory, "prompt.md"),
    report: resolve(directory, "report", "report.md"),
    scratch: resolve(directory, "scratch"),
    terms: resolve(directory, "terms.json"),
    emitted: resolve(directory, "events-emitted"),
    finished: resolve(directory, "finish-emitted")
  };
}
function beginAttempt(directory, terms) {
  const files = attemptFiles(directory);
  for (const path of [dirname(files.report), files.scratch, files.emitted, files.finished]) {
    rmSync(path, { recursive: true, force: true });
  }
  mkdirSync(dirname(files.report), { recursive: true });
  mkdirSync(files.scratch);
  writeRecord(files.terms, terms);
}
function earlierTerms(directory) {
  return keeperState(directory) === "absent" ? void 0 : readRecord(attemptFiles(directory).terms, termsSchema);
}
function readDelivery(directory) {
  const path = attemptFiles(directory).report;
  if (lstatSync(dirname(path), { throwIfNoEntry: false })?.isSymbolicLink()) {
    return { problem: "The report's folder was replaced by a link." };
  }
  const file = readUntrustedFile(path, MAX_REPORT_MEBIBYTES);
  if ("problem" in file) return { problem: `The report ${file.problem}.` };
  return { ...file, ...file.text.trim() ? parseReport(file.text) : { problem: "The report is empty." } };
}
function isFinal({ report }) {
  return report !== void 0 && report.claim !== "partial";
}
function mismatchesOf({ fields: fields2 }, { runId, digest }) {
  const mismatches = [];
  if (fields2.run_id !== runId) mismatches.push(`The report's run_id is ${fields2.run_id}, not ${runId}.`);
  if (fields2.claim_digest && fields2.claim_digest.toLowerCase() !== digest) {
    mismatches.push(`The report's claim_digest is ${fields2.claim_digest}, not ${digest}.`);
  }
  return mismatches;
}
function workerState(directory) {
  const state = keeperState(directory);
  if (state === "absent" || state === "alive") return state;
  const endedByItself = keeperExit(directory)?.stopped === false;
  return endedByItself || readDelivery(directory).text?.trim() ? "reported" : "lost";
}

// src/worker/prompt.ts
function claimDigest(mission) {
  return createHash("sha256").update(mission.trim()).digest("hex").slice(0, 16);
}
function reportContract(job) {
  const mutation = job.readOnly ? "This job is read-only: change nothing in the repository, and commit nothing. If you did change something, say `code_mutation: true`." : "Say `code_mutation: false` if you changed no file of the repository.";
  return `## Your report

Nobody is here to answer questions, and nobody reads your replies. The one thing that you deliver is a Markdown report. Without it the job has failed, however good the work.

Write it last, once everything else is done: soon after it appears you may be stopped. It opens with this frontmatter:

---
run_id: ${job.runId}
agent: ${job.agent}
skill: ${job.skill}
status: completed
claim: <one line: what you delivered, or what stopped you>
claim_digest: ${claimDigest(job.mission)}
code_mutation: ${!job.readOnly}
---

- Copy \`run_id\`, \`agent\`, \`skill\` and \`claim_digest\` exactly.
- \`status\` is \`completed\` when the whole job is done, \`partial\` when some of it is left, \`failed\` when you could not do it, and \`blocked\` when it needs something that only a person can give. Your claim is checked against the evidence, so say what is true.
- ${mutation}
- Below the frontmatter, say what you did, how you checked it and what remains. If you were asked for a fenced \`json\` block, it comes last.

Write the report to exactly this path, which is also in \`VIBECRAFTED_REPORT_PATH\`:

${attemptFiles(job.directory).report}
`;
}
function composePrompt(job) {
  return `${job.mission.trim()}

${reportContract(job)}`;
}
function promptByReference(job) {
  const path = attemptFiles(job.directory).prompt;
  return `Your mission is too long for one message. Before anything else, read it, in parts, from:

${path}

${reportContract(job)}`;
}

// src/worker/run-worker.ts
import { rmSync as rmSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname as dirname2, resolve as resolve2 } from "node:path";

// src/worker/activity-log.ts
import { createHash as createHash2 } from "node:crypto";
import { appendFileSync, existsSync, statSync, writeFileSync } from "node:fs";
var LAST_WORDS_LENGTH = 2e3;
function skipEmitted(tally, emit) {
  let emittedBefore = statSync(tally, { throwIfNoEntry: false })?.size ?? 0;
  return (event) => {
    if (emittedBefore-- > 0) return;
    emit(event);
    appendFileSync(tally, ".");
  };
}
function openActivityLog(job, { emit, config }) {
  const files = attemptFiles(job.directory);
  const emitOnce = skipEmitted(files.emitted, emit);
  const role = job.skill;
  const subtask = job.cutId ?? null;
  const openCalls = /* @__PURE__ */ new Map();
  let steps = 0;
  let usage = NO_USAGE;
  let costUsd = null;
  let model = job.model;
  let tail = "";
  function hear(text2) {
    if (!tail.endsWith(`
${text2}`)) tail = `${tail}
${text2}`.slice(-LAST_WORDS_LENGTH);
  }
  function called({ id, tool, input }) {
    const call = createHash2("sha256").update(`${job.directory}\0${steps++}`).digest("hex").slice(0, 12);
    openCalls.set(id, { tool, call, began: performance.now() });
    emitOnce({ type: "tool_called", role, subtask, tool, call, input });
  }
  function returned({ id, output, isError, exitCode }) {
    const open = openCalls.get(id);
    if (!open) return;
    openCalls.delete(id);
    emitOnce({
      type: "tool_returned",
      role,
      subtask,
      tool: open.tool,
      call: open.call,
      is_error: isError,
      duration_ms: Math.round(performance.now() - open.began),
      exit_code: open.tool === "bash" ? exitCode : null,
      timed_out: false,
      output
    });
  }
  emitOnce({ type: "agent_started", role, subtask, model: job.model ?? job.agent });
  return {
    record(activity) {
      if (activity.kind === "call") called(activity);
      else if (activity.kind === "return") returned(activity);
      else if (activity.kind === "usage") usage = activity.usage;
      else if (activity.kind === "cost") costUsd = activity.usd;
      else if (activity.kind === "model") model ??= activity.model;
      else if (activity.kind === "error") hear(activity.message);
      else if (activity.kind === "plain") hear(activity.text);
      else if (activity.kind === "text") {
        hear(activity.text);
        emitOnce({ type: "agent_text", role, text: activity.text });
      }
    },
    lastWords: () => tail.trim(),
    finish(stop) {
      if (existsSync(files.finished)) return { usage: NO_USAGE, costUsd: null };
      emit({ type: "agent_finished", role, steps, usage, stop: JSON.stringify(stop) });
      costUsd ??= budgetedCost(usage, pricesOf(model, config.pricing));
      if (costUsd !== null) emit({ type: "cost_reported", role, subtask, usd: costUsd });
      writeFileSync(files.finished, "");
      return { usage, costUsd };
    }
  };
}

// src/worker/agent-paths.ts
import { existsSync as existsSync2 } from "node:fs";
function agentPaths({ credentials }, { cwd, env, writable, plugins }) {
  const own = [cwd, ...writable];
  const hasKey = credentials?.variables.some((variable) => env[variable]);
  const login = hasKey ? void 0 : credentials?.login?.files?.(env);
  const readable = [
    ...plugins.flatMap((plugin) => [
      plugin.cwd,
      ...programPaths(plugin.command[0] ?? "", { ...env, ...plugin.env }, plugin.cwd, own)
    ]),
    ...login?.settings ?? []
  ];
  return {
    readable: [...new Set(readable)],
    writable: login?.tokens.filter((path) => existsSync2(path)) ?? []
  };
}

// src/worker/key-placeholders.ts
import { randomUUID } from "node:crypto";
function withPlaceholders({ api, credentials }, env) {
  const keys = {};
  const placeholders = {};
  for (const variable of credentials?.variables ?? []) {
    const key = env[variable]?.trim();
    if (!key) continue;
    const placeholder = `vibe-placeholder-${randomUUID()}`;
    keys[placeholder] = key;
    placeholders[variable] = placeholder;
  }
  if (!api || Object.keys(keys).length === 0) return { env };
  const upstream = env[api.variable] || api.url;
  if (!/^https?:\/\//i.test(upstream) || !URL.canParse(upstream)) {
    throw new UserError(
      `${api.variable} is not an HTTP address.`,
      `Set it to one like ${api.url}, or unset it.`
    );
  }
  const address = `vibe-key-proxy-${randomUUID()}`;
  return { env: { ...env, ...placeholders, [api.variable]: address }, keyProxy: { upstream, keys, address } };
}

// src/worker/run-worker.ts
function prepareLaunch(job, agent, context) {
  const { cwd, directory, model, effort } = job;
  const plugins = pluginsFor(agent, context);
  const files = attemptFiles(directory);
  const digest = claimDigest(job.mission);
  const prompt = composePrompt(job);
  beginAttempt(directory, { runId: job.runId, digest });
  writeFileSync2(files.prompt, context.redact(prompt));
  const { env, keyProxy } = withPlaceholders(agent, {
    ...childEnvironment(context.env, [...context.config.security.pass_env, ...agent.secrets]),
    ...job.variables,
    VIBECRAFTED_REPORT_PATH: files.report,
    VIBECRAFTED_AGENT: job.agent,
    VIBECRAFTED_CLAIM_DIGEST: digest,
    VIBECRAFTED_RUN_ID: job.runId,
    VIBECRAFTED_SKILL: job.skill,
    VIBECRAFTED_DISPATCH_CUT_ID: job.cutId
  });
  const writable = [...job.writable, dirname2(files.report)];
  const input = prompt.length > agent.longestPrompt ? promptByReference(job) : prompt;
  const { scratch } = files;
  const invocation = agent.invocation({ model, effort, cwd, writable, scratch, prompt: input, env, plugins });
  const needed = agentPaths(agent, { cwd, env, writable, plugins });
  return {
    argv: [agent.program, ...invocation.args],
    cwd,
    env: { ...env, ...invocation.env },
    writable: [...writable, scratch, ...needed.writable],
    readable: [files.prompt, ...needed.readable],
    keyProxy,
    input: invocation.input ?? input,
    timeoutMs: job.timeoutMs
  };
}
async function supervise(job, command, context, { read, record: record2 }) {
  const stop = new AbortController();
  const stopNow = () => stop.abort();
  let unauthorized = false;
  let heardAt = Date.now();
  function observe(activities) {
    for (const activity of activities) record2(activity);
    unauthorized ||= activities.some(({ kind }) => kind === "unauthorized");
    if (unauthorized) stopNow();
  }
  const streams = {
    stdout: splitLines((lines) => observe(lines.flatMap(read))),
    stderr: splitLines((lines) => observe(lines.map((text2) => ({ kind: "plain", text: text2 }))))
  };
  function stopIfDelivered() {
    const cutoff = Date.now() - job.pollMs;
    if (heardAt > cutoff) return;
    const delivery = readDelivery(job.directory);
    if (isFinal(delivery) && (delivery.modifiedAt ?? 0) <= cutoff) stopNow();
  }
  const silence = setInterval(stopIfDelivered, Math.min(Math.max(job.pollMs / 4, 50), 1e3));
  context.signal.addEventListener("abort", stopNow);
  if (context.signal.aborted) stopNow();
  try {
    const exit = await context.launch({
      ...command,
      keepIn: job.directory,
      signal: stop.signal,
      onOutput(chunk, stream) {
        heardAt = Date.now();
        streams[stream].write(chunk);
      }
    });
    return { ...exit, unauthorized };
  } finally {
    clearInterval(silence);
    context.signal.removeEventListener("abort", stopNow);
  }
}
function stopOf(outcome) {
  if (outcome.rejectedKey) return { reason: "error", kind: "auth", message: outcome.rejectedKey };
  if (outcome.timedOut) return { reason: "error", kind: "timeout", message: "The worker timed out." };
  if (outcome.exitCode !== 0) return { reason: "error", kind: "exit", message: outcome.lastWords };
  return { reason: "completed" };
}
async function runWorker(job, context) {
  const { cwd, directory } = job;
  const agent = agentNamed(job.agent, context.config);
  const earlier = earlierTerms(directory);
  if (!earlier) context.signal.throwIfAborted();
  const terms = earlier ?? { runId: job.runId, digest: claimDigest(job.mission) };
  const command = earlier ? { argv: [], cwd, env: {}, writable: [] } : prepareLaunch(job, agent, context);
  const log = openActivityLog(job, context);
  const exit = await supervise(job, command, context, { read: agent.createReader(), record: log.record });
  rmSync2(attemptFiles(directory).scratch, { recursive: true, force: true });
  if (context.signal.aborted) {
    log.finish({ reason: "cancelled" });
    throw context.signal.reason;
  }
  const delivery = readDelivery(directory);
  const cutShort = exit.stopped || keeperState(directory) === "dead";
  const delivered = cutShort && isFinal(delivery);
  const unauthorized = exit.unauthorized || exit.code === agent.unauthorizedExitCode;
  const outcome = {
    exitCode: delivered ? 0 : exit.code,
    timedOut: exit.timedOut,
    elapsedMs: exit.elapsedMs,
    report: delivery.report,
    reportText: delivery.text,
    reportProblem: delivery.problem,
    mismatches: delivery.report ? mismatchesOf(delivery.report, terms) : [],
    rejectedKey: unauthorized && !delivered ? rejectedKeyMessage(agent, context.env) : void 0,
    lastWords: context.redact(log.lastWords()),
    transcriptPath: keeperFiles(resolve2(directory)).transcript
  };
  return { ...outcome, ...log.finish(stopOf(outcome)) };
}

// src/dispatch/receipts.ts
import { join } from "node:path";
var text = string().nullable();
var receiptSchema = looseObject({
  cut_id: string(),
  state: _enum([
    "queued",
    "launching",
    "integrating",
    "active",
    "reported",
    "verified",
    "settled",
    "failed",
    "stopped"
  ]),
  dependencies: array(string()),
  scheduler_slot: number().nullable(),
  integrator_exclusivity: boolean(),
  worktree_path: text,
  target_path: text,
  artifact_path: text,
  report_path: text,
  branch: text,
  baseline_sha: text,
  delivered_commit_sha: text,
  integrated_sha: text,
  gates: array(evidenceSchema),
  acceptance: _enum(["pending", "verified", "failed", "dependency-failed", "fail-fast", "interrupted"]),
  cleanup_status: _enum(["retained", "removed", "already-removed", "not-applicable"]),
  pid: number().nullable(),
  updated_at: string()
});
var receiptsSchema = object({
  schema: literal("vibecrafted.dispatch-receipts.v1"),
  run_id: string(),
  scheduler_mode: literal("dag-concurrent"),
  configured_concurrency: number(),
  repo_root: string(),
  created_at: string(),
  updated_at: string(),
  cuts: record(string(), receiptSchema)
});
function receiptsPath(control) {
  return join(control, "receipts.json");
}
function readReceipts(control) {
  return readJson(receiptsPath(control), receiptsSchema);
}
function writeReceipts(control, receipts) {
  writeJson(receiptsPath(control), { ...receipts, updated_at: (/* @__PURE__ */ new Date()).toISOString() });
}
function queuedReceipt(cut) {
  const now = (/* @__PURE__ */ new Date()).toISOString();
  return {
    cut_id: cut.id,
    state: "queued",
    dependencies: [...cut.dependsOn],
    scheduler_slot: null,
    integrator_exclusivity: cut.integrator,
    worktree_path: null,
    target_path: null,
    artifact_path: null,
    report_path: null,
    branch: null,
    baseline_sha: null,
    delivered_commit_sha: null,
    integrated_sha: null,
    gates: [],
    acceptance: "pending",
    cleanup_status: "not-applicable",
    pid: null,
    updated_at: now,
    queued_at: now
  };
}

// src/dispatch/cut.ts
function isReadOnly({ mode, mutation }) {
  return mode === "read" && mutation !== "allow";
}

// src/dispatch/plan-ledger.ts
import { join as join3 } from "node:path";

// src/dispatch/attempts.ts
import { existsSync as existsSync3, mkdirSync as mkdirSync2, readdirSync, writeFileSync as writeFileSync3 } from "node:fs";
import { join as join2 } from "node:path";
var checkoutRecordSchema = object({
  path: string(),
  branch: string().nullable(),
  start: string(),
  shared: boolean(),
  leftovers: record(string(), string())
});
var attemptSchema = object({ repair: number(), slot: number(), checkout: checkoutRecordSchema });
var workSchema = object({
  commit: string().nullable(),
  violations: array(string()),
  /** The checkout is in no state for another attempt. */
  refused: boolean(),
  withheld: string().optional()
});
function newAttemptDirectory(attempts, name) {
  const parent = join2(attempts, name);
  mkdirSync2(parent, { recursive: true, mode: 448 });
  const directory = join2(parent, String(readdirSync(parent).length + 1));
  mkdirSync2(directory);
  return directory;
}
function attemptsOf(attempts, name) {
  const parent = join2(attempts, name);
  if (!existsSync3(parent)) return [];
  return readdirSync(parent).sort((a, b) => Number(a) - Number(b)).map((number2) => join2(parent, number2)).map((directory) => ({
    directory,
    state: existsSync3(join2(directory, "closed")) ? "closed" : workerState(directory)
  }));
}
function saveAttempt({ directory, ...attempt }) {
  writeJson(join2(directory, "attempt.json"), attempt);
}
function loadAttempt(directory) {
  const attempt = readJson(join2(directory, "attempt.json"), attemptSchema);
  return attempt && { ...attempt, directory };
}
function saveWork(directory, work) {
  writeJson(join2(directory, "work.json"), work);
}
function loadWork(directory) {
  return readJson(join2(directory, "work.json"), workSchema);
}
function closeAttempt(directory) {
  writeFileSync3(join2(directory, "closed"), "");
}

// src/dispatch/coalesce.ts
function coalesce(write) {
  let timer;
  let restUntil = 0;
  const flush = () => {
    clearTimeout(timer);
    timer = void 0;
    const start = performance.now();
    write();
    restUntil = performance.now() + 20 * (performance.now() - start);
  };
  const flushQuietly = () => {
    try {
      flush();
    } catch {
    }
  };
  return {
    flush,
    touch: () => {
      timer ??= setTimeout(flushQuietly, restUntil - performance.now()).unref();
    }
  };
}

// src/dispatch/plan-ledger.ts
function reportFileOf(cutId) {
  return `reports/${cutId}.md`;
}
var PlanLedger = class {
  constructor(run, rows) {
    this.run = run;
    this.rows = rows;
    this.adoptable = new Set([...rows].filter(([, row]) => row.attempt).map(([id]) => id));
  }
  run;
  rows;
  files = coalesce(() => this.write());
  adoptable;
  flush() {
    this.files.flush();
  }
  unfinished(cut) {
    return this.adoptable.delete(cut.id) ? this.row(cut).attempt : void 0;
  }
  opening(cut, slot, repair) {
    if (repair > 0) return;
    this.move(cut, cut.integrator ? "integrating" : "launching", {
      scheduler_slot: slot,
      acceptance: "pending"
    });
    this.announce(cut, "in_progress");
  }
  launching(cut, launch) {
    const attempt = { ...launch, directory: newAttemptDirectory(this.run.artifacts.places.attempts, cut.id) };
    saveAttempt(attempt);
    this.row(cut).attempt = attempt;
    return attempt;
  }
  working(cut, { checkout, repair, directory }) {
    if (repair > 0) this.run.emit({ type: "retrying", what: `cut ${cut.id}`, attempt: repair, delay_ms: 0 });
    this.move(cut, "active", {
      worktree_path: checkout.path,
      target_path: join3(checkout.path, "target"),
      artifact_path: directory,
      branch: checkout.branch,
      baseline_sha: checkout.start,
      cleanup_status: checkout.shared ? "not-applicable" : "retained"
    });
  }
  async reported(cut, attempt, outcome) {
    this.row(cut).outcome = outcome;
    if (outcome.rejectedKey) closeAttempt(attempt.directory);
    const path = await this.run.artifacts.file(cut.id, attempt, outcome);
    if (outcome.reportText !== void 0) this.run.task.writeText(reportFileOf(cut.id), outcome.reportText);
    this.move(cut, "reported", { report_path: path, pid: keeperPid(attempt.directory) ?? null });
    return path;
  }
  judged(cut, verdict) {
    const row = this.row(cut);
    const { attempt, outcome, agent } = row;
    if (attempt && outcome) {
      this.run.artifacts.writeMeta(attempt, outcome, verdict, { run_id: this.run.header.run_id, agent });
      if (verdict.state !== "[x]") closeAttempt(attempt.directory);
    }
    row.outcome = void 0;
    row.verdict = verdict;
    Object.assign(row.receipt, { gates: verdict.verifiers, delivered_commit_sha: verdict.commit });
    if (verdict.state === "[x]") this.move(cut, "verified", { acceptance: "verified" });
    else
      this.run.artifacts.note(
        `${cut.id}: attempt ${verdict.repair_attempts + 1} was not accepted. ${noteOn(verdict)}`
      );
  }
  ended(cut, verdict, stop) {
    const row = this.row(cut);
    row.verdict = verdict;
    if (stop === "interrupted" && row.receipt.state === "active" && row.attempt)
      closeAttempt(row.attempt.directory);
    if (stop) this.move(cut, "stopped", { acceptance: stop });
    else if (verdict.state !== "[x]") this.move(cut, "failed", { acceptance: "failed" });
    else this.move(cut, "settled", { integrated_sha: cut.integrator ? verdict.commit : null });
    const status = verdict.state === "[x]" ? "done" : stop ? "skipped" : "failed";
    this.announce(cut, stop === "interrupted" ? "pending" : status);
  }
  row(cut) {
    const row = this.rows.get(cut.id);
    if (!row) throw new Error(`The ledger has no cut ${cut.id}`);
    return row;
  }
  announce(cut, status) {
    this.run.emit({ type: "subtask_updated", subtask: cut.id, status });
  }
  move(cut, state, changes) {
    const { receipt, verdict } = this.row(cut);
    const now = (/* @__PURE__ */ new Date()).toISOString();
    Object.assign(receipt, changes, { state, updated_at: now, [`${state}_at`]: now });
    const hasEnded = state === "settled" || state === "failed" || state === "stopped";
    this.run.artifacts.note(`${cut.id}: ${state}${hasEnded ? ` (${noteOn(verdict)})` : ""}`);
    this.files.touch();
  }
  write() {
    const { task, base, artifacts, header, name, onChange } = this.run;
    const rows = [...this.rows.values()];
    for (const { receipt, attempt } of rows) {
      if (receipt.state === "active" && attempt) receipt.pid = keeperPid(attempt.directory) ?? null;
    }
    const cuts = rows.map(({ verdict, definition }) => ({
      ...verdict,
      ...definition,
      report: verdict.report && reportFileOf(verdict.cut_id)
    }));
    task.write(cutsFile, { base, cuts });
    const receipts = Object.fromEntries(rows.map(({ receipt }) => [receipt.cut_id, receipt]));
    writeReceipts(artifacts.places.control, { ...header, cuts: receipts });
    artifacts.writeTracker(name, rows);
    onChange?.(rows);
  }
};

// src/worker/report-data.ts
function lastJsonBlock(body) {
  const lines = body.split("\n");
  const opening = lines.findLastIndex((line) => /^(`{3,}|~{3,}) ?json$/i.test(line.trim()));
  if (opening === -1) return void 0;
  const rest = lines.slice(opening + 1);
  const closing = rest.findIndex((line) => /^(`{3,}|~{3,})$/.test(line.trim()));
  return (closing === -1 ? rest : rest.slice(0, closing)).join("\n");
}
function reportData(report, schema) {
  const block = lastJsonBlock(report.body);
  if (block === void 0) return { errors: ["The report has no fenced json block."] };
  let value;
  try {
    value = JSON.parse(block);
  } catch (error) {
    return { errors: [`The json block is not valid JSON: ${messageOf(error)}`] };
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return { data: parsed.data };
  return {
    errors: parsed.error.issues.map(({ path, message }) => `${toDotPath(path) || "json"}: ${message}`)
  };
}

// src/dispatch/review.ts
var reviewSchema = qaReportSchema.omit({ task_id: true, round: true });
var worstFirst = ["changes_requested", "inconclusive", "approved"];
function combinedReview(task, cutIds) {
  const reviews = cutIds.flatMap((id) => {
    const { report } = parseReport(task.readText(reportFileOf(id)) ?? "");
    const answer = report && reportData(report, reviewSchema);
    return answer && "data" in answer ? [{ id, ...answer.data }] : [];
  });
  const verdict = worstFirst.find((candidate) => reviews.some((review) => review.verdict === candidate));
  if (!verdict) return void 0;
  return {
    task_id: task.id,
    round: 1,
    verdict,
    summary: reviews.map(({ id, summary }) => reviews.length > 1 ? `${id}: ${summary}` : summary).join("\n\n"),
    issues: reviews.flatMap(({ issues }) => issues)
  };
}

// src/dispatch/recovery.ts
function recoveryRoute(failed, cuts, verdicts) {
  const targets = new Set(failed.recovery?.goto);
  targets.delete(failed.id);
  const upstream = inDependencyOrder([failed], cuts).filter((cut) => cut !== failed);
  const rerun = /* @__PURE__ */ new Set();
  for (const cut of upstream) {
    if (targets.has(cut.id) || cut.dependsOn.some((id) => rerun.has(id))) rerun.add(cut.id);
  }
  const outside = cuts.filter((cut) => targets.has(cut.id) && !rerun.has(cut.id));
  const detour = inDependencyOrder(outside, cuts).filter((cut) => outside.includes(cut));
  const isAvailable = (id) => id === failed.id || targets.has(id) || isVerified(verdicts.get(id));
  if (!detour.every((cut) => cut.dependsOn.every(isAvailable))) return void 0;
  return [
    ...detour.map((cut) => ({ cut, buildsOn: [failed.id, cut.id] })),
    ...upstream.filter((cut) => rerun.has(cut.id)).map((cut) => ({ cut, buildsOn: [cut.id] })),
    // With nothing else to rerun, the cut goes on from its own last commit.
    { cut: failed, buildsOn: targets.size > 0 ? detour.map((cut) => cut.id) : [failed.id] }
  ];
}
function inDependencyOrder(roots, cuts) {
  const byId = new Map(cuts.map((cut) => [cut.id, cut]));
  const ordered = /* @__PURE__ */ new Set();
  const visit = (cut) => {
    if (!cut || ordered.has(cut)) return;
    for (const id of cut.dependsOn) visit(byId.get(id));
    ordered.add(cut);
  };
  roots.forEach(visit);
  return [...ordered];
}

// src/dispatch/line.ts
var Line = class {
  constructor(cuts, settled, policy, crew) {
    this.cuts = cuts;
    this.policy = policy;
    this.crew = crew;
    this.verdicts = new Map(settled);
    this.waiting = new Set(cuts.filter((cut) => !settled.has(cut.id)));
  }
  cuts;
  policy;
  crew;
  verdicts;
  waiting;
  running = /* @__PURE__ */ new Map();
  /** Failed cuts whose verdict is not final until their recovery has been tried. */
  recovering = /* @__PURE__ */ new Set();
  errors = [];
  last = null;
  broken = false;
  async run() {
    for (; ; ) {
      if (this.isOpen) await this.stopBlocked();
      if (this.isOpen) this.startReady();
      if (this.running.size === 0) break;
      await Promise.race([...this.running.values()].map(({ done }) => done));
    }
    const [stop, reason] = this.errors.length ? ["interrupted", "The run was stopped first."] : ["fail-fast", "A critical cut failed first."];
    for (const cut of this.waiting) await this.stop(cut, stop, reason);
    if (this.errors.length > 0) throw this.errors[0];
    return { verdicts: this.verdicts, last: this.last, broken: this.broken };
  }
  get isOpen() {
    return !this.broken && this.errors.length === 0;
  }
  hasEnded(id) {
    return this.verdicts.has(id) && !this.recovering.has(id);
  }
  async stopBlocked() {
    for (let stoppedOne = true; stoppedOne; ) {
      stoppedOne = false;
      for (const cut of this.waiting) {
        const failed = cut.dependsOn.find((id) => this.hasEnded(id) && !isVerified(this.verdicts.get(id)));
        if (failed === void 0) continue;
        await this.stop(cut, "dependency-failed", `Its dependency ${failed} was not verified.`);
        stoppedOne = true;
      }
    }
  }
  startReady() {
    const isBusyWithIntegrator = () => [...this.running.values()].some(({ cut }) => cut.integrator);
    for (const cut of this.waiting) {
      if (this.running.size >= this.policy.concurrency || isBusyWithIntegrator()) return;
      const isReady = cut.dependsOn.every((id) => this.hasEnded(id) && isVerified(this.verdicts.get(id))) && cut.after.every((id) => this.hasEnded(id));
      if (!isReady) continue;
      if (cut.integrator && this.running.size > 0) return;
      this.waiting.delete(cut);
      this.occupy(cut, (slot) => this.runOnce(cut, slot));
    }
    const failed = this.running.size === 0 && this.cuts.find((cut) => this.recovering.has(cut.id));
    if (failed) this.occupy(failed, (slot) => this.recover(failed, slot));
  }
  occupy(cut, work) {
    let slot = 1;
    while (this.running.has(slot)) slot++;
    const done = work(slot).catch((error) => void this.errors.push(error)).finally(() => this.running.delete(slot));
    this.running.set(slot, { cut, done });
  }
  async runOnce(cut, slot) {
    const verdict = await this.take(cut, slot, []);
    if (cut.recovery?.on === verdict.state) this.recovering.add(cut.id);
    else this.breakIfCritical(cut, verdict);
    await this.record(cut, verdict);
  }
  async recover(failed, slot) {
    const { on, maxLoops } = failed.recovery ?? { maxLoops: 0 };
    const route = recoveryRoute(failed, this.cuts, this.verdicts);
    loops: for (let loop = 0; route && loop < maxLoops && this.verdicts.get(failed.id)?.state === on; loop++) {
      this.last = this.verdicts.get(failed.id) ?? null;
      for (const { cut, buildsOn } of route) {
        const carried = buildsOn.flatMap((id) => this.verdicts.get(id)?.commit ?? []);
        const verdict = await this.take(cut, slot, carried);
        await this.record(cut, verdict);
        if (cut === failed || isVerified(verdict)) continue;
        this.breakIfCritical(cut, verdict);
        break loops;
      }
    }
    for (const { cut } of route ?? []) if (this.waiting.has(cut)) this.verdicts.delete(cut.id);
    this.recovering.delete(failed.id);
    this.breakIfCritical(failed, this.verdicts.get(failed.id));
  }
  async take(cut, slot, carried) {
    const dependencies = /* @__PURE__ */ new Map();
    for (const id of cut.dependsOn) {
      const commit = this.verdicts.get(id)?.commit;
      if (commit) dependencies.set(id, commit);
    }
    const baton = () => batonOf(this.cuts, this.verdicts, this.last);
    try {
      return await this.crew.run(cut, { slot, dependencies, carried, baton });
    } catch (error) {
      await this.stop(cut, "interrupted", "The run was stopped while it worked.");
      throw error;
    }
  }
  breakIfCritical(cut, verdict) {
    this.broken ||= cut.critical && this.policy.onCriticalFail === "break" && verdict?.state === "[!]";
  }
  record(cut, verdict) {
    this.verdicts.set(cut.id, verdict);
    this.last = verdict;
    return this.crew.ended(cut, verdict);
  }
  stop(cut, stop, reason) {
    const verdict = notRun(cut, reason);
    this.waiting.delete(cut);
    this.verdicts.set(cut.id, verdict);
    return this.crew.ended(cut, verdict, stop);
  }
};

// src/worker/settlement.ts
function unverified(settlement, reasons, repairable) {
  return { settlement, marker: "[!]", reasons, repairable };
}
function exitProblems({ exitCode }) {
  if (exitCode === 0) return [];
  return [exitCode === null ? "The worker was killed." : `The worker exited with code ${exitCode}.`];
}
function settle(outcome, { verifiers, violations, onTimeout }) {
  const { report } = outcome;
  if (outcome.rejectedKey) return unverified("failed", [outcome.rejectedKey], false);
  if (outcome.timedOut) {
    const reasons = [`The worker timed out after ${Math.round(outcome.elapsedMs / 1e3)} s.`, ...violations];
    if (onTimeout === "continue")
      return { settlement: "needs_attention", marker: "[?]", reasons, repairable: false };
    return unverified("failed", reasons, onTimeout === "repair");
  }
  const observed = [
    ...verifiers === "red" ? ["A verifier failed."] : [],
    ...exitProblems(outcome),
    ...outcome.mismatches,
    ...violations
  ];
  if (!report)
    return unverified("failed", [outcome.reportProblem ?? "The report is missing.", ...observed], true);
  const said = (claim) => report.statement ? `${claim}: ${report.statement}` : `${claim}.`;
  switch (report.claim) {
    case "completed":
      if (observed.length > 0) return unverified("needs_attention", observed, true);
      return { settlement: "finalized", marker: "[x]", reasons: [], repairable: false };
    case "blocked":
      return unverified("needs_attention", [said("The worker is blocked"), ...observed], false);
    case "partial":
      return unverified("needs_attention", [said("The worker reports partial work"), ...observed], true);
    case "failed":
      return verifiers === "green" ? unverified(
        "needs_attention",
        [said("The verifiers pass, but the worker reports failure"), ...observed],
        true
      ) : unverified("failed", [said("The worker reports failure"), ...observed], true);
  }
}

// src/dispatch/collect-work.ts
var import_picomatch = __toESM(require_picomatch2(), 1);

// src/git/secret-scan.ts
async function secretsIn(project, range, secrets, start) {
  if (secrets.length === 0) return [];
  const objects = await project.git(["rev-list", "--objects", "--no-object-names", ...range]);
  const { code, stdout, stderr } = await project.run(["cat-file", "--batch"], { input: objects });
  if (code !== 0) throw new GitError(["cat-file"], stderr);
  const found = [];
  for (const secret of secrets.filter((spelling) => stdout.includes(spelling))) {
    if ((await filesHolding(project, start, [secret])).length === 0) found.push(secret);
  }
  return found;
}
async function filesHolding(project, commit, secrets) {
  if (secrets.length === 0) return [];
  const search = ["grep", "--files-with-matches", "--fixed-strings", "--text", "-z", "-f", "-", commit];
  const matches = await project.ask(search, { input: secrets.join("\n") });
  return fields(matches ?? "").map((match) => match.slice(commit.length + 1));
}

// src/git/delivery.ts
var maxWithheldPaths = 200;
async function deliver(checkout, status, terms) {
  const { project, record: record2 } = checkout;
  const { start } = record2;
  if (status.dirty.length === 0 && status.head === start) return { commit: start };
  const head = await importHead(checkout, status, terms);
  const range = [head, "--not", start, ...terms.known];
  if (!record2.shared && usesLfs(record2.path)) await importLfsObjects(project, record2.path, range);
  const log = [
    "log",
    "--format=",
    "--name-only",
    "--no-renames",
    "--diff-merges=combined",
    "--ignore-submodules=none",
    "--root",
    "-z"
  ];
  const [touched, messages, descends, secrets] = await Promise.all([
    project.git([...log, ...range]).then((paths) => [...new Set(fields(paths))]),
    status.head === start ? "" : project.git(["log", "--format=%B", ...range]),
    project.isAncestor(start, head),
    secretsIn(project, range, terms.secrets, start)
  ]);
  const foreign = touched.filter((path) => checkout.isForeign(path));
  const guarded = touched.filter((path) => terms.isProtected(path) && !foreign.includes(path));
  if (foreign.length + guarded.length + secrets.length === 0 && descends && isInert(messages))
    return { commit: head };
  const named = touched.filter((path) => secrets.some((secret) => path.includes(secret)));
  const leaked = [...named, ...await filesHolding(project, head, secrets)];
  const tree = await treeWithPathsFrom(project, head, start, /* @__PURE__ */ new Set([...foreign, ...guarded, ...leaked]));
  const parents = [start];
  for (const commit2 of terms.known) {
    if (await project.isAncestor(commit2, head) && !await project.isAncestor(commit2, start))
      parents.push(commit2);
  }
  const isUnchanged = parents.length === 1 && tree === await project.git(["rev-parse", `${start}^{tree}`]);
  const commit = isUnchanged ? start : await project.commitTree(tree, parents, terms.message);
  await checkout.relabel(commit);
  const patch = [
    "--literal-pathspecs",
    "diff-tree",
    "-r",
    "--patch",
    "--no-ext-diff",
    "--no-textconv",
    start,
    head,
    "--"
  ];
  const diff = guarded.length > 0 && await project.git([...patch, ...guarded.slice(0, maxWithheldPaths)]);
  return {
    commit,
    leaked: secrets.length > 0 ? leaked : void 0,
    withheld: diff ? { paths: guarded, diff } : void 0
  };
}
async function importHead(checkout, status, { known, message }) {
  const { project, record: record2 } = checkout;
  const { dirty } = status;
  if (record2.shared) {
    if (dirty.length > 0) await checkout.commit(dirty, message);
    return project.git(["rev-parse", "HEAD"]);
  }
  const create = ["bundle", "create", "--quiet", "-", "HEAD", "--not", record2.start, ...known];
  let bundle;
  try {
    bundle = await (dirty.length > 0 ? checkout.commit(dirty, message, create) : checkout.git(create));
  } catch (error) {
    const moved = dirty.length === 0 && await project.commitOf(status.head);
    if (moved) return moved;
    throw error;
  }
  const packStart = bundle.indexOf("\n\n") + 2;
  const head = /^([0-9a-f]+) HEAD$/m.exec(bundle.subarray(0, packStart).toString())?.[1];
  if (!head) throw new GitError(["bundle"], "the checkout's bundle names no commit");
  await project.git(["unpack-objects", "-q", "--strict"], { input: bundle.subarray(packStart) });
  return head;
}

// src/dispatch/collect-work.ts
var maxWithheldChars = 2e4;
async function collectWork(cut, inputs, checkout, report, context) {
  const { start, branch } = checkout.record;
  const refuse = (reason) => ({ commit: null, violations: [reason], refused: true });
  const link = checkout.escape();
  if (link) return refuse(link);
  try {
    const status = await checkout.status();
    if (status.branch !== branch) {
      return refuse(
        `The worker left its checkout on ${status.branch ?? "a detached HEAD"}, not on ${branch}.`
      );
    }
    if (cut.mode === "read")
      return { commit: start, violations: mutations(cut, status, start, report), refused: false };
    if (context.policy.requireCommit && status.dirty.length > 0) {
      const violation = `require_commit is set, and the worker left uncommitted: ${listed(status.dirty)}.`;
      return { commit: null, violations: [violation], refused: false };
    }
    const delivery = await deliver(checkout, status, {
      message: cut.commitMessage,
      known: [...inputs.dependencies.values(), ...inputs.carried, ...cut.merges ?? []],
      secrets: context.secrets(),
      isProtected: protection([...context.config.security.protected_paths, ...cut.protectedPaths])
    });
    return await judgeDelivery(cut, inputs.dependencies, checkout, delivery, context);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return refuse(`The worker's checkout is damaged: ${error.message}`);
  }
}
function protection(patterns) {
  const globs = patterns.flatMap((typed) => {
    const pattern = typed.replace(/^\.?\/|\/$/g, "");
    const anchored = typed.replace(/\/$/, "").includes("/") ? pattern : `**/${pattern}`;
    return [anchored, `${anchored}/**`];
  });
  return (0, import_picomatch.default)([".github/**", ...globs], { dot: true, nocase: true });
}
async function judgeDelivery(cut, dependencies, { project, record: { start } }, { commit, leaked, withheld }, { policy, emit, redact }) {
  const violations = [];
  if (leaked)
    violations.push(
      `The work held the value of a secret, so ${leaked.length > 0 ? listed(leaked) : "its history"} was left out. Never commit one.`
    );
  if (withheld) {
    violations.push(
      `The work changes protected paths: ${listed(withheld.paths)}.
They were left out. Do without them or, if the job needs them, make the change again and report \`status: blocked\`: a person will be shown it.`
    );
  }
  if (commit !== start) {
    emit({
      type: "committed",
      subtask: cut.id,
      commit,
      message: cut.commitMessage,
      files: await changedPaths(project, start, commit)
    });
  } else {
    if (!policy.allowIdempotentExisting)
      violations.push("The worker changed nothing, and allow_idempotent_existing is false.");
    for (const [id, dependency] of cut.integrator ? dependencies : []) {
      if (!await project.isAncestor(dependency, start))
        violations.push(`The integrator changed nothing, and cut/${id} is not merged.`);
    }
  }
  return {
    commit,
    violations,
    refused: false,
    withheld: withheld && redact(withheld.diff).slice(0, maxWithheldChars)
  };
}
function mutations(cut, status, start, report) {
  if (cut.mutation === "allow") return [];
  const changed = status.dirty.filter(
    (path) => cut.mutation === "forbid" || !path.startsWith(".vibecrafted/reports/")
  );
  const declared = report?.codeMutation;
  return [
    changed.length > 0 && `This READ cut changed ${listed(changed)}.`,
    status.head !== start && "This READ cut made a commit.",
    declared === true && "This READ cut's report declares code_mutation: true.",
    declared === "invalid" && "This READ cut's report has a code_mutation that is neither true nor false."
  ].filter((violation) => violation !== false);
}
function listed(paths) {
  const more = paths.length > 10 ? ` and ${paths.length - 10} more` : "";
  return paths.slice(0, 10).join(", ") + more;
}

// src/dispatch/workspace.ts
var Refusal = class extends UserError {
};

// src/dispatch/run-cut.ts
var RejectedKey = class extends UserError {
};
async function runCut(cut, turn, workspace, context) {
  let adopted = context.ledger.unfinished(cut);
  let verdict;
  try {
    for (let repair = adopted?.repair ?? 0; ; repair++) {
      context.signal.throwIfAborted();
      if (!adopted) context.assertWithinBudget();
      context.ledger.opening(cut, turn.slot, repair);
      const station = await workspace.open(cut, { ...turn, repair, adopt: adopted?.checkout });
      const attempt = adopted ?? context.ledger.launching(cut, { repair, slot: turn.slot, checkout: station.checkout.record });
      adopted = void 0;
      context.ledger.working(cut, attempt);
      const result = await runAttempt({ cut, turn, station, attempt, failure: verdict }, workspace, context);
      verdict = result.verdict;
      if (verdict.state === "[x]" || !result.repairable || repair >= cut.repairRounds) return verdict;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const failures = [context.redact(error.message)];
    return { ...verdict ?? notRun(cut), state: "[!]", settlement: "failed", failures };
  } finally {
    await workspace.close(cut, verdict?.commit ?? null);
  }
}
async function runAttempt(step, workspace, context) {
  const { cut, turn, station, attempt, failure } = step;
  const { checkout } = station;
  const { policy } = context;
  const outcome = await runWorker(
    {
      ...cut.brief({ checkout: checkout.path, repair: attempt.repair, failure, baton: turn.baton() }),
      runId: context.runId,
      cutId: cut.id,
      cwd: checkout.path,
      writable: checkout.writable,
      directory: attempt.directory,
      variables: stationVariables(station),
      readOnly: isReadOnly(cut),
      timeoutMs: policy.timeoutMs,
      pollMs: policy.pollMs
    },
    context
  );
  const report = await context.ledger.reported(cut, attempt, outcome);
  if (outcome.rejectedKey) throw new RejectedKey(outcome.rejectedKey);
  const collected = loadWork(attempt.directory);
  const work = collected ?? await collectWork(cut, turn, checkout, outcome.report, context);
  saveWork(attempt.directory, work);
  if (work.commit && cut.mode === "write" && (collected || work.violations.length > 0)) await checkout.tidy();
  const verifiers = [];
  if (!outcome.timedOut && !work.refused) {
    for (const verifier of cut.verifiers) verifiers.push(await runAt(station, verifier, context));
  }
  const colour = verifiers.length === 0 ? "none" : verifiers.every(({ ok }) => ok) ? "green" : "red";
  const judge = (violations) => {
    const settled = settle(outcome, { verifiers: colour, violations, onTimeout: policy.onTimeout });
    const verdict = {
      cut_id: cut.id,
      phase: cut.phase,
      state: settled.marker,
      commit: work.commit,
      report,
      verifiers,
      failures: settled.reasons.map(context.redact),
      repair_attempts: attempt.repair,
      settlement: settled.settlement,
      claim: context.redact(outcome.report?.statement ?? ""),
      attested: outcome.report?.attested ?? false,
      withheld: work.withheld
    };
    context.ledger.judged(cut, verdict);
    return { verdict, repairable: settled.repairable && !work.refused };
  };
  if (work.commit) await checkout.tidy();
  const judgement = judge(work.violations);
  if (!isVerified(judgement.verdict)) return judgement;
  const merge = await workspace.integrate(cut, judgement.verdict.commit);
  if ("commit" in merge) return judgement;
  return judge([`The work conflicts with what was merged meanwhile, in ${listed(merge.conflicts)}.`]);
}

// src/dispatch/schedule.ts
function schedule(cuts, settled, workspace, context) {
  const failure = new AbortController();
  const signal = AbortSignal.any([context.signal, failure.signal]);
  const line = new Line(cuts, settled, context.policy, {
    run: async (cut, turn) => {
      try {
        return await runCut(cut, turn, workspace, { ...context, signal });
      } catch (error) {
        if (!(error instanceof Pause)) failure.abort(error);
        throw signal.aborted ? signal.reason : error;
      }
    },
    ended: async (cut, verdict, stop) => {
      context.ledger.ended(cut, verdict, stop);
      if (!stop) await context.checkpoint();
    }
  });
  return line.run();
}

export {
  parseReport,
  composePrompt,
  runWorker,
  checkoutRecordSchema,
  newAttemptDirectory,
  attemptsOf,
  loadAttempt,
  Refusal,
  receiptsPath,
  readReceipts,
  writeReceipts,
  queuedReceipt,
  isReadOnly,
  PlanLedger,
  reportData,
  reviewSchema,
  combinedReview,
  settle,
  RejectedKey,
  schedule
};
