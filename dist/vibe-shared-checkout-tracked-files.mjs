import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  require_Pair,
  require_YAMLMap,
  require_createNode,
  require_dist,
  require_foldFlowLines,
  require_log,
  require_map,
  require_seq,
  require_string,
  require_stringifyNumber,
  require_stringifyString,
  require_toJS
} from "./vibe-shared-evidence-detect-folder.mjs";
import {
  OutputFindings,
  runVerifier,
  verifierOptionsFor
} from "./vibe-shared-checkout-checkout.mjs";
import {
  lineAt
} from "./vibe-shared-process-keeper-files.mjs";
import {
  require_picomatch
} from "./vibe-shared-vendor-ignore-index.mjs";
import {
  describeVerifier
} from "./vibe-shared-verify-patterns-python-characters.mjs";
import {
  filesOfTree,
  readBlobs,
  readUntrustedFile
} from "./vibe-shared-files-untrusted-file.mjs";
import {
  maxFindings
} from "./vibe-shared-files-lock.mjs";
import {
  findExecutable
} from "./vibe-shared-config-network.mjs";
import {
  GitError
} from "./vibe-shared-git-repository.mjs";
import {
  clipText
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  int,
  literal,
  object,
  string
} from "./vibe-shared-config-phases.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./vibe-shared-runtime.mjs";

// node_modules/xmlchars/xml/1.0/ed5.js
var require_ed5 = __commonJS({
  "node_modules/xmlchars/xml/1.0/ed5.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.CHAR = "	\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}";
    exports.S = " 	\r\n";
    exports.NAME_START_CHAR = ":A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
    exports.NAME_CHAR = "-" + exports.NAME_START_CHAR + ".0-9\xB7\u0300-\u036F\u203F-\u2040";
    exports.CHAR_RE = new RegExp("^[" + exports.CHAR + "]$", "u");
    exports.S_RE = new RegExp("^[" + exports.S + "]+$", "u");
    exports.NAME_START_CHAR_RE = new RegExp("^[" + exports.NAME_START_CHAR + "]$", "u");
    exports.NAME_CHAR_RE = new RegExp("^[" + exports.NAME_CHAR + "]$", "u");
    exports.NAME_RE = new RegExp("^[" + exports.NAME_START_CHAR + "][" + exports.NAME_CHAR + "]*$", "u");
    exports.NMTOKEN_RE = new RegExp("^[" + exports.NAME_CHAR + "]+$", "u");
    var TAB = 9;
    var NL = 10;
    var CR = 13;
    var SPACE = 32;
    exports.S_LIST = [SPACE, NL, CR, TAB];
    function isChar(c) {
      return c >= SPACE && c <= 55295 || c === NL || c === CR || c === TAB || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
    }
    exports.isChar = isChar;
    function isS(c) {
      return c === SPACE || c === NL || c === CR || c === TAB;
    }
    exports.isS = isS;
    function isNameStartChar(c) {
      return c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 58 || c === 95 || c === 8204 || c === 8205 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
    }
    exports.isNameStartChar = isNameStartChar;
    function isNameChar(c) {
      return isNameStartChar(c) || c >= 48 && c <= 57 || c === 45 || c === 46 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
    }
    exports.isNameChar = isNameChar;
  }
});

// node_modules/xmlchars/xml/1.1/ed2.js
var require_ed2 = __commonJS({
  "node_modules/xmlchars/xml/1.1/ed2.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.CHAR = "-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}";
    exports.RESTRICTED_CHAR = "-\b\v\f-\x7F-\x84\x86-\x9F";
    exports.S = " 	\r\n";
    exports.NAME_START_CHAR = ":A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
    exports.NAME_CHAR = "-" + exports.NAME_START_CHAR + ".0-9\xB7\u0300-\u036F\u203F-\u2040";
    exports.CHAR_RE = new RegExp("^[" + exports.CHAR + "]$", "u");
    exports.RESTRICTED_CHAR_RE = new RegExp("^[" + exports.RESTRICTED_CHAR + "]$", "u");
    exports.S_RE = new RegExp("^[" + exports.S + "]+$", "u");
    exports.NAME_START_CHAR_RE = new RegExp("^[" + exports.NAME_START_CHAR + "]$", "u");
    exports.NAME_CHAR_RE = new RegExp("^[" + exports.NAME_CHAR + "]$", "u");
    exports.NAME_RE = new RegExp("^[" + exports.NAME_START_CHAR + "][" + exports.NAME_CHAR + "]*$", "u");
    exports.NMTOKEN_RE = new RegExp("^[" + exports.NAME_CHAR + "]+$", "u");
    var TAB = 9;
    var NL = 10;
    var CR = 13;
    var SPACE = 32;
    exports.S_LIST = [SPACE, NL, CR, TAB];
    function isChar(c) {
      return c >= 1 && c <= 55295 || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
    }
    exports.isChar = isChar;
    function isRestrictedChar(c) {
      return c >= 1 && c <= 8 || c === 11 || c === 12 || c >= 14 && c <= 31 || c >= 127 && c <= 132 || c >= 134 && c <= 159;
    }
    exports.isRestrictedChar = isRestrictedChar;
    function isCharAndNotRestricted(c) {
      return c === 9 || c === 10 || c === 13 || c > 31 && c < 127 || c === 133 || c > 159 && c <= 55295 || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
    }
    exports.isCharAndNotRestricted = isCharAndNotRestricted;
    function isS(c) {
      return c === SPACE || c === NL || c === CR || c === TAB;
    }
    exports.isS = isS;
    function isNameStartChar(c) {
      return c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 58 || c === 95 || c === 8204 || c === 8205 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
    }
    exports.isNameStartChar = isNameStartChar;
    function isNameChar(c) {
      return isNameStartChar(c) || c >= 48 && c <= 57 || c === 45 || c === 46 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
    }
    exports.isNameChar = isNameChar;
  }
});

// node_modules/xmlchars/xmlns/1.0/ed3.js
var require_ed3 = __commonJS({
  "node_modules/xmlchars/xmlns/1.0/ed3.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.NC_NAME_START_CHAR = "A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
    exports.NC_NAME_CHAR = "-" + exports.NC_NAME_START_CHAR + ".0-9\xB7\u0300-\u036F\u203F-\u2040";
    exports.NC_NAME_START_CHAR_RE = new RegExp("^[" + exports.NC_NAME_START_CHAR + "]$", "u");
    exports.NC_NAME_CHAR_RE = new RegExp("^[" + exports.NC_NAME_CHAR + "]$", "u");
    exports.NC_NAME_RE = new RegExp("^[" + exports.NC_NAME_START_CHAR + "][" + exports.NC_NAME_CHAR + "]*$", "u");
    function isNCNameStartChar(c) {
      return c >= 65 && c <= 90 || c === 95 || c >= 97 && c <= 122 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8204 && c <= 8205 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
    }
    exports.isNCNameStartChar = isNCNameStartChar;
    function isNCNameChar(c) {
      return isNCNameStartChar(c) || (c === 45 || c === 46 || c >= 48 && c <= 57 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256);
    }
    exports.isNCNameChar = isNCNameChar;
  }
});

// node_modules/saxes/saxes.js
var require_saxes = __commonJS({
  "node_modules/saxes/saxes.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.SaxesParser = exports.EVENTS = void 0;
    var ed5 = require_ed5();
    var ed2 = require_ed2();
    var NSed3 = require_ed3();
    var isS = ed5.isS;
    var isChar10 = ed5.isChar;
    var isNameStartChar = ed5.isNameStartChar;
    var isNameChar = ed5.isNameChar;
    var S_LIST = ed5.S_LIST;
    var NAME_RE = ed5.NAME_RE;
    var isChar11 = ed2.isChar;
    var isNCNameStartChar = NSed3.isNCNameStartChar;
    var isNCNameChar = NSed3.isNCNameChar;
    var NC_NAME_RE = NSed3.NC_NAME_RE;
    var XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
    var XMLNS_NAMESPACE = "http://www.w3.org/2000/xmlns/";
    var rootNS = {
      // eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/no-unsafe-assignment
      __proto__: null,
      xml: XML_NAMESPACE,
      xmlns: XMLNS_NAMESPACE
    };
    var XML_ENTITIES = {
      // eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/no-unsafe-assignment
      __proto__: null,
      amp: "&",
      gt: ">",
      lt: "<",
      quot: '"',
      apos: "'"
    };
    var EOC = -1;
    var NL_LIKE = -2;
    var S_BEGIN = 0;
    var S_BEGIN_WHITESPACE = 1;
    var S_DOCTYPE = 2;
    var S_DOCTYPE_QUOTE = 3;
    var S_DTD = 4;
    var S_DTD_QUOTED = 5;
    var S_DTD_OPEN_WAKA = 6;
    var S_DTD_OPEN_WAKA_BANG = 7;
    var S_DTD_COMMENT = 8;
    var S_DTD_COMMENT_ENDING = 9;
    var S_DTD_COMMENT_ENDED = 10;
    var S_DTD_PI = 11;
    var S_DTD_PI_ENDING = 12;
    var S_TEXT = 13;
    var S_ENTITY = 14;
    var S_OPEN_WAKA = 15;
    var S_OPEN_WAKA_BANG = 16;
    var S_COMMENT = 17;
    var S_COMMENT_ENDING = 18;
    var S_COMMENT_ENDED = 19;
    var S_CDATA = 20;
    var S_CDATA_ENDING = 21;
    var S_CDATA_ENDING_2 = 22;
    var S_PI_FIRST_CHAR = 23;
    var S_PI_REST = 24;
    var S_PI_BODY = 25;
    var S_PI_ENDING = 26;
    var S_XML_DECL_NAME_START = 27;
    var S_XML_DECL_NAME = 28;
    var S_XML_DECL_EQ = 29;
    var S_XML_DECL_VALUE_START = 30;
    var S_XML_DECL_VALUE = 31;
    var S_XML_DECL_SEPARATOR = 32;
    var S_XML_DECL_ENDING = 33;
    var S_OPEN_TAG = 34;
    var S_OPEN_TAG_SLASH = 35;
    var S_ATTRIB = 36;
    var S_ATTRIB_NAME = 37;
    var S_ATTRIB_NAME_SAW_WHITE = 38;
    var S_ATTRIB_VALUE = 39;
    var S_ATTRIB_VALUE_QUOTED = 40;
    var S_ATTRIB_VALUE_CLOSED = 41;
    var S_ATTRIB_VALUE_UNQUOTED = 42;
    var S_CLOSE_TAG = 43;
    var S_CLOSE_TAG_SAW_WHITE = 44;
    var TAB = 9;
    var NL = 10;
    var CR = 13;
    var SPACE = 32;
    var BANG = 33;
    var DQUOTE = 34;
    var AMP = 38;
    var SQUOTE = 39;
    var MINUS = 45;
    var FORWARD_SLASH = 47;
    var SEMICOLON = 59;
    var LESS = 60;
    var EQUAL = 61;
    var GREATER = 62;
    var QUESTION = 63;
    var OPEN_BRACKET = 91;
    var CLOSE_BRACKET = 93;
    var NEL = 133;
    var LS = 8232;
    var isQuote = (c) => c === DQUOTE || c === SQUOTE;
    var QUOTES = [DQUOTE, SQUOTE];
    var DOCTYPE_TERMINATOR = [...QUOTES, OPEN_BRACKET, GREATER];
    var DTD_TERMINATOR = [...QUOTES, LESS, CLOSE_BRACKET];
    var XML_DECL_NAME_TERMINATOR = [EQUAL, QUESTION, ...S_LIST];
    var ATTRIB_VALUE_UNQUOTED_TERMINATOR = [...S_LIST, GREATER, AMP, LESS];
    function nsPairCheck(parser, prefix, uri) {
      switch (prefix) {
        case "xml":
          if (uri !== XML_NAMESPACE) {
            parser.fail(`xml prefix must be bound to ${XML_NAMESPACE}.`);
          }
          break;
        case "xmlns":
          if (uri !== XMLNS_NAMESPACE) {
            parser.fail(`xmlns prefix must be bound to ${XMLNS_NAMESPACE}.`);
          }
          break;
        default:
      }
      switch (uri) {
        case XMLNS_NAMESPACE:
          parser.fail(prefix === "" ? `the default namespace may not be set to ${uri}.` : `may not assign a prefix (even "xmlns") to the URI ${XMLNS_NAMESPACE}.`);
          break;
        case XML_NAMESPACE:
          switch (prefix) {
            case "xml":
              break;
            case "":
              parser.fail(`the default namespace may not be set to ${uri}.`);
              break;
            default:
              parser.fail("may not assign the xml namespace to another prefix.");
          }
          break;
        default:
      }
    }
    function nsMappingCheck(parser, mapping) {
      for (const local of Object.keys(mapping)) {
        nsPairCheck(parser, local, mapping[local]);
      }
    }
    var isNCName = (name) => NC_NAME_RE.test(name);
    var isName = (name) => NAME_RE.test(name);
    var FORBIDDEN_START = 0;
    var FORBIDDEN_BRACKET = 1;
    var FORBIDDEN_BRACKET_BRACKET = 2;
    exports.EVENTS = [
      "xmldecl",
      "text",
      "processinginstruction",
      "doctype",
      "comment",
      "opentagstart",
      "attribute",
      "opentag",
      "closetag",
      "cdata",
      "error",
      "end",
      "ready"
    ];
    var EVENT_NAME_TO_HANDLER_NAME = {
      xmldecl: "xmldeclHandler",
      text: "textHandler",
      processinginstruction: "piHandler",
      doctype: "doctypeHandler",
      comment: "commentHandler",
      opentagstart: "openTagStartHandler",
      attribute: "attributeHandler",
      opentag: "openTagHandler",
      closetag: "closeTagHandler",
      cdata: "cdataHandler",
      error: "errorHandler",
      end: "endHandler",
      ready: "readyHandler"
    };
    var SaxesParser2 = class {
      /**
       * @param opt The parser options.
       */
      constructor(opt) {
        this.opt = opt !== null && opt !== void 0 ? opt : {};
        this.fragmentOpt = !!this.opt.fragment;
        const xmlnsOpt = this.xmlnsOpt = !!this.opt.xmlns;
        this.trackPosition = this.opt.position !== false;
        this.fileName = this.opt.fileName;
        if (xmlnsOpt) {
          this.nameStartCheck = isNCNameStartChar;
          this.nameCheck = isNCNameChar;
          this.isName = isNCName;
          this.processAttribs = this.processAttribsNS;
          this.pushAttrib = this.pushAttribNS;
          this.ns = Object.assign({ __proto__: null }, rootNS);
          const additional = this.opt.additionalNamespaces;
          if (additional != null) {
            nsMappingCheck(this, additional);
            Object.assign(this.ns, additional);
          }
        } else {
          this.nameStartCheck = isNameStartChar;
          this.nameCheck = isNameChar;
          this.isName = isName;
          this.processAttribs = this.processAttribsPlain;
          this.pushAttrib = this.pushAttribPlain;
        }
        this.stateTable = [
          /* eslint-disable @typescript-eslint/unbound-method */
          this.sBegin,
          this.sBeginWhitespace,
          this.sDoctype,
          this.sDoctypeQuote,
          this.sDTD,
          this.sDTDQuoted,
          this.sDTDOpenWaka,
          this.sDTDOpenWakaBang,
          this.sDTDComment,
          this.sDTDCommentEnding,
          this.sDTDCommentEnded,
          this.sDTDPI,
          this.sDTDPIEnding,
          this.sText,
          this.sEntity,
          this.sOpenWaka,
          this.sOpenWakaBang,
          this.sComment,
          this.sCommentEnding,
          this.sCommentEnded,
          this.sCData,
          this.sCDataEnding,
          this.sCDataEnding2,
          this.sPIFirstChar,
          this.sPIRest,
          this.sPIBody,
          this.sPIEnding,
          this.sXMLDeclNameStart,
          this.sXMLDeclName,
          this.sXMLDeclEq,
          this.sXMLDeclValueStart,
          this.sXMLDeclValue,
          this.sXMLDeclSeparator,
          this.sXMLDeclEnding,
          this.sOpenTag,
          this.sOpenTagSlash,
          this.sAttrib,
          this.sAttribName,
          this.sAttribNameSawWhite,
          this.sAttribValue,
          this.sAttribValueQuoted,
          this.sAttribValueClosed,
          this.sAttribValueUnquoted,
          this.sCloseTag,
          this.sCloseTagSawWhite
          /* eslint-enable @typescript-eslint/unbound-method */
        ];
        this._init();
      }
      /**
       * Indicates whether or not the parser is closed. If ``true``, wait for
       * the ``ready`` event to write again.
       */
      get closed() {
        return this._closed;
      }
      _init() {
        var _a;
        this.openWakaBang = "";
        this.text = "";
        this.name = "";
        this.piTarget = "";
        this.entity = "";
        this.q = null;
        this.tags = [];
        this.tag = null;
        this.topNS = null;
        this.chunk = "";
        this.chunkPosition = 0;
        this.i = 0;
        this.prevI = 0;
        this.carriedFromPrevious = void 0;
        this.forbiddenState = FORBIDDEN_START;
        this.attribList = [];
        const { fragmentOpt } = this;
        this.state = fragmentOpt ? S_TEXT : S_BEGIN;
        this.reportedTextBeforeRoot = this.reportedTextAfterRoot = this.closedRoot = this.sawRoot = fragmentOpt;
        this.xmlDeclPossible = !fragmentOpt;
        this.xmlDeclExpects = ["version"];
        this.entityReturnState = void 0;
        let { defaultXMLVersion } = this.opt;
        if (defaultXMLVersion === void 0) {
          if (this.opt.forceXMLVersion === true) {
            throw new Error("forceXMLVersion set but defaultXMLVersion is not set");
          }
          defaultXMLVersion = "1.0";
        }
        this.setXMLVersion(defaultXMLVersion);
        this.positionAtNewLine = 0;
        this.doctype = false;
        this._closed = false;
        this.xmlDecl = {
          version: void 0,
          encoding: void 0,
          standalone: void 0
        };
        this.line = 1;
        this.column = 0;
        this.ENTITIES = Object.create(XML_ENTITIES);
        (_a = this.readyHandler) === null || _a === void 0 ? void 0 : _a.call(this);
      }
      /**
       * The stream position the parser is currently looking at. This field is
       * zero-based.
       *
       * This field is not based on counting Unicode characters but is to be
       * interpreted as a plain index into a JavaScript string.
       */
      get position() {
        return this.chunkPosition + this.i;
      }
      /**
       * The column number of the next character to be read by the parser.  *
       * This field is zero-based. (The first column in a line is 0.)
       *
       * This field reports the index at which the next character would be in the
       * line if the line were represented as a JavaScript string.  Note that this
       * *can* be different to a count based on the number of *Unicode characters*
       * due to how JavaScript handles astral plane characters.
       *
       * See [[column]] for a number that corresponds to a count of Unicode
       * characters.
       */
      get columnIndex() {
        return this.position - this.positionAtNewLine;
      }
      /**
       * Set an event listener on an event. The parser supports one handler per
       * event type. If you try to set an event handler over an existing handler,
       * the old handler is silently overwritten.
       *
       * @param name The event to listen to.
       *
       * @param handler The handler to set.
       */
      on(name, handler) {
        this[EVENT_NAME_TO_HANDLER_NAME[name]] = handler;
      }
      /**
       * Unset an event handler.
       *
       * @parma name The event to stop listening to.
       */
      off(name) {
        this[EVENT_NAME_TO_HANDLER_NAME[name]] = void 0;
      }
      /**
       * Make an error object. The error object will have a message that contains
       * the ``fileName`` option passed at the creation of the parser. If position
       * tracking was turned on, it will also have line and column number
       * information.
       *
       * @param message The message describing the error to report.
       *
       * @returns An error object with a properly formatted message.
       */
      makeError(message) {
        var _a;
        let msg = (_a = this.fileName) !== null && _a !== void 0 ? _a : "";
        if (this.trackPosition) {
          if (msg.length > 0) {
            msg += ":";
          }
          msg += `${this.line}:${this.column}`;
        }
        if (msg.length > 0) {
          msg += ": ";
        }
        return new Error(msg + message);
      }
      /**
       * Report a parsing error. This method is made public so that client code may
       * check for issues that are outside the scope of this project and can report
       * errors.
       *
       * @param message The error to report.
       *
       * @returns this
       */
      fail(message) {
        const err = this.makeError(message);
        const handler = this.errorHandler;
        if (handler === void 0) {
          throw err;
        } else {
          handler(err);
        }
        return this;
      }
      /**
       * Write a XML data to the parser.
       *
       * @param chunk The XML data to write.
       *
       * @returns this
       */
      // We do need object for the type here. Yes, it often causes problems
      // but not in this case.
      write(chunk2) {
        if (this.closed) {
          return this.fail("cannot write after close; assign an onready handler.");
        }
        let end = false;
        if (chunk2 === null) {
          end = true;
          chunk2 = "";
        } else if (typeof chunk2 === "object") {
          chunk2 = chunk2.toString();
        }
        if (this.carriedFromPrevious !== void 0) {
          chunk2 = `${this.carriedFromPrevious}${chunk2}`;
          this.carriedFromPrevious = void 0;
        }
        let limit = chunk2.length;
        const lastCode = chunk2.charCodeAt(limit - 1);
        if (!end && // A trailing CR or surrogate must be carried over to the next
        // chunk.
        (lastCode === CR || lastCode >= 55296 && lastCode <= 56319)) {
          this.carriedFromPrevious = chunk2[limit - 1];
          limit--;
          chunk2 = chunk2.slice(0, limit);
        }
        const { stateTable } = this;
        this.chunk = chunk2;
        this.i = 0;
        while (this.i < limit) {
          stateTable[this.state].call(this);
        }
        this.chunkPosition += limit;
        return end ? this.end() : this;
      }
      /**
       * Close the current stream. Perform final well-formedness checks and reset
       * the parser tstate.
       *
       * @returns this
       */
      close() {
        return this.write(null);
      }
      /**
       * Get a single code point out of the current chunk. This updates the current
       * position if we do position tracking.
       *
       * This is the algorithm to use for XML 1.0.
       *
       * @returns The character read.
       */
      getCode10() {
        const { chunk: chunk2, i } = this;
        this.prevI = i;
        this.i = i + 1;
        if (i >= chunk2.length) {
          return EOC;
        }
        const code = chunk2.charCodeAt(i);
        this.column++;
        if (code < 55296) {
          if (code >= SPACE || code === TAB) {
            return code;
          }
          switch (code) {
            case NL:
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL;
            case CR:
              if (chunk2.charCodeAt(i + 1) === NL) {
                this.i = i + 2;
              }
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL_LIKE;
            default:
              this.fail("disallowed character.");
              return code;
          }
        }
        if (code > 56319) {
          if (!(code >= 57344 && code <= 65533)) {
            this.fail("disallowed character.");
          }
          return code;
        }
        const final = 65536 + (code - 55296) * 1024 + (chunk2.charCodeAt(i + 1) - 56320);
        this.i = i + 2;
        if (final > 1114111) {
          this.fail("disallowed character.");
        }
        return final;
      }
      /**
       * Get a single code point out of the current chunk. This updates the current
       * position if we do position tracking.
       *
       * This is the algorithm to use for XML 1.1.
       *
       * @returns {number} The character read.
       */
      getCode11() {
        const { chunk: chunk2, i } = this;
        this.prevI = i;
        this.i = i + 1;
        if (i >= chunk2.length) {
          return EOC;
        }
        const code = chunk2.charCodeAt(i);
        this.column++;
        if (code < 55296) {
          if (code > 31 && code < 127 || code > 159 && code !== LS || code === TAB) {
            return code;
          }
          switch (code) {
            case NL:
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL;
            case CR: {
              const next = chunk2.charCodeAt(i + 1);
              if (next === NL || next === NEL) {
                this.i = i + 2;
              }
            }
            /* yes, fall through */
            case NEL:
            // 0x85
            case LS:
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL_LIKE;
            default:
              this.fail("disallowed character.");
              return code;
          }
        }
        if (code > 56319) {
          if (!(code >= 57344 && code <= 65533)) {
            this.fail("disallowed character.");
          }
          return code;
        }
        const final = 65536 + (code - 55296) * 1024 + (chunk2.charCodeAt(i + 1) - 56320);
        this.i = i + 2;
        if (final > 1114111) {
          this.fail("disallowed character.");
        }
        return final;
      }
      /**
       * Like ``getCode`` but with the return value normalized so that ``NL`` is
       * returned for ``NL_LIKE``.
       */
      getCodeNorm() {
        const c = this.getCode();
        return c === NL_LIKE ? NL : c;
      }
      unget() {
        this.i = this.prevI;
        this.column--;
      }
      /**
       * Capture characters into a buffer until encountering one of a set of
       * characters.
       *
       * @param chars An array of codepoints. Encountering a character in the array
       * ends the capture. (``chars`` may safely contain ``NL``.)
       *
       * @return The character code that made the capture end, or ``EOC`` if we hit
       * the end of the chunk. The return value cannot be NL_LIKE: NL is returned
       * instead.
       */
      captureTo(chars) {
        let { i: start } = this;
        const { chunk: chunk2 } = this;
        while (true) {
          const c = this.getCode();
          const isNLLike = c === NL_LIKE;
          const final = isNLLike ? NL : c;
          if (final === EOC || chars.includes(final)) {
            this.text += chunk2.slice(start, this.prevI);
            return final;
          }
          if (isNLLike) {
            this.text += `${chunk2.slice(start, this.prevI)}
`;
            start = this.i;
          }
        }
      }
      /**
       * Capture characters into a buffer until encountering a character.
       *
       * @param char The codepoint that ends the capture. **NOTE ``char`` MAY NOT
       * CONTAIN ``NL``.** Passing ``NL`` will result in buggy behavior.
       *
       * @return ``true`` if we ran into the character. Otherwise, we ran into the
       * end of the current chunk.
       */
      captureToChar(char) {
        let { i: start } = this;
        const { chunk: chunk2 } = this;
        while (true) {
          let c = this.getCode();
          switch (c) {
            case NL_LIKE:
              this.text += `${chunk2.slice(start, this.prevI)}
`;
              start = this.i;
              c = NL;
              break;
            case EOC:
              this.text += chunk2.slice(start);
              return false;
            default:
          }
          if (c === char) {
            this.text += chunk2.slice(start, this.prevI);
            return true;
          }
        }
      }
      /**
       * Capture characters that satisfy ``isNameChar`` into the ``name`` field of
       * this parser.
       *
       * @return The character code that made the test fail, or ``EOC`` if we hit
       * the end of the chunk. The return value cannot be NL_LIKE: NL is returned
       * instead.
       */
      captureNameChars() {
        const { chunk: chunk2, i: start } = this;
        while (true) {
          const c = this.getCode();
          if (c === EOC) {
            this.name += chunk2.slice(start);
            return EOC;
          }
          if (!isNameChar(c)) {
            this.name += chunk2.slice(start, this.prevI);
            return c === NL_LIKE ? NL : c;
          }
        }
      }
      /**
       * Skip white spaces.
       *
       * @return The character that ended the skip, or ``EOC`` if we hit
       * the end of the chunk. The return value cannot be NL_LIKE: NL is returned
       * instead.
       */
      skipSpaces() {
        while (true) {
          const c = this.getCodeNorm();
          if (c === EOC || !isS(c)) {
            return c;
          }
        }
      }
      setXMLVersion(version2) {
        this.currentXMLVersion = version2;
        if (version2 === "1.0") {
          this.isChar = isChar10;
          this.getCode = this.getCode10;
        } else {
          this.isChar = isChar11;
          this.getCode = this.getCode11;
        }
      }
      // STATE ENGINE METHODS
      // This needs to be a state separate from S_BEGIN_WHITESPACE because we want
      // to be sure never to come back to this state later.
      sBegin() {
        if (this.chunk.charCodeAt(0) === 65279) {
          this.i++;
          this.column++;
        }
        this.state = S_BEGIN_WHITESPACE;
      }
      sBeginWhitespace() {
        const iBefore = this.i;
        const c = this.skipSpaces();
        if (this.prevI !== iBefore) {
          this.xmlDeclPossible = false;
        }
        switch (c) {
          case LESS:
            this.state = S_OPEN_WAKA;
            if (this.text.length !== 0) {
              throw new Error("no-empty text at start");
            }
            break;
          case EOC:
            break;
          default:
            this.unget();
            this.state = S_TEXT;
            this.xmlDeclPossible = false;
        }
      }
      sDoctype() {
        var _a;
        const c = this.captureTo(DOCTYPE_TERMINATOR);
        switch (c) {
          case GREATER: {
            (_a = this.doctypeHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.text);
            this.text = "";
            this.state = S_TEXT;
            this.doctype = true;
            break;
          }
          case EOC:
            break;
          default:
            this.text += String.fromCodePoint(c);
            if (c === OPEN_BRACKET) {
              this.state = S_DTD;
            } else if (isQuote(c)) {
              this.state = S_DOCTYPE_QUOTE;
              this.q = c;
            }
        }
      }
      sDoctypeQuote() {
        const q = this.q;
        if (this.captureToChar(q)) {
          this.text += String.fromCodePoint(q);
          this.q = null;
          this.state = S_DOCTYPE;
        }
      }
      sDTD() {
        const c = this.captureTo(DTD_TERMINATOR);
        if (c === EOC) {
          return;
        }
        this.text += String.fromCodePoint(c);
        if (c === CLOSE_BRACKET) {
          this.state = S_DOCTYPE;
        } else if (c === LESS) {
          this.state = S_DTD_OPEN_WAKA;
        } else if (isQuote(c)) {
          this.state = S_DTD_QUOTED;
          this.q = c;
        }
      }
      sDTDQuoted() {
        const q = this.q;
        if (this.captureToChar(q)) {
          this.text += String.fromCodePoint(q);
          this.state = S_DTD;
          this.q = null;
        }
      }
      sDTDOpenWaka() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        switch (c) {
          case BANG:
            this.state = S_DTD_OPEN_WAKA_BANG;
            this.openWakaBang = "";
            break;
          case QUESTION:
            this.state = S_DTD_PI;
            break;
          default:
            this.state = S_DTD;
        }
      }
      sDTDOpenWakaBang() {
        const char = String.fromCodePoint(this.getCodeNorm());
        const owb = this.openWakaBang += char;
        this.text += char;
        if (owb !== "-") {
          this.state = owb === "--" ? S_DTD_COMMENT : S_DTD;
          this.openWakaBang = "";
        }
      }
      sDTDComment() {
        if (this.captureToChar(MINUS)) {
          this.text += "-";
          this.state = S_DTD_COMMENT_ENDING;
        }
      }
      sDTDCommentEnding() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        this.state = c === MINUS ? S_DTD_COMMENT_ENDED : S_DTD_COMMENT;
      }
      sDTDCommentEnded() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        if (c === GREATER) {
          this.state = S_DTD;
        } else {
          this.fail("malformed comment.");
          this.state = S_DTD_COMMENT;
        }
      }
      sDTDPI() {
        if (this.captureToChar(QUESTION)) {
          this.text += "?";
          this.state = S_DTD_PI_ENDING;
        }
      }
      sDTDPIEnding() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        if (c === GREATER) {
          this.state = S_DTD;
        }
      }
      sText() {
        if (this.tags.length !== 0) {
          this.handleTextInRoot();
        } else {
          this.handleTextOutsideRoot();
        }
      }
      sEntity() {
        let { i: start } = this;
        const { chunk: chunk2 } = this;
        loop:
          while (true) {
            switch (this.getCode()) {
              case NL_LIKE:
                this.entity += `${chunk2.slice(start, this.prevI)}
`;
                start = this.i;
                break;
              case SEMICOLON: {
                const { entityReturnState } = this;
                const entity = this.entity + chunk2.slice(start, this.prevI);
                this.state = entityReturnState;
                let parsed;
                if (entity === "") {
                  this.fail("empty entity name.");
                  parsed = "&;";
                } else {
                  parsed = this.parseEntity(entity);
                  this.entity = "";
                }
                if (entityReturnState !== S_TEXT || this.textHandler !== void 0) {
                  this.text += parsed;
                }
                break loop;
              }
              case EOC:
                this.entity += chunk2.slice(start);
                break loop;
              default:
            }
          }
      }
      sOpenWaka() {
        const c = this.getCode();
        if (isNameStartChar(c)) {
          this.state = S_OPEN_TAG;
          this.unget();
          this.xmlDeclPossible = false;
        } else {
          switch (c) {
            case FORWARD_SLASH:
              this.state = S_CLOSE_TAG;
              this.xmlDeclPossible = false;
              break;
            case BANG:
              this.state = S_OPEN_WAKA_BANG;
              this.openWakaBang = "";
              this.xmlDeclPossible = false;
              break;
            case QUESTION:
              this.state = S_PI_FIRST_CHAR;
              break;
            default:
              this.fail("disallowed character in tag name");
              this.state = S_TEXT;
              this.xmlDeclPossible = false;
          }
        }
      }
      sOpenWakaBang() {
        this.openWakaBang += String.fromCodePoint(this.getCodeNorm());
        switch (this.openWakaBang) {
          case "[CDATA[":
            if (!this.sawRoot && !this.reportedTextBeforeRoot) {
              this.fail("text data outside of root node.");
              this.reportedTextBeforeRoot = true;
            }
            if (this.closedRoot && !this.reportedTextAfterRoot) {
              this.fail("text data outside of root node.");
              this.reportedTextAfterRoot = true;
            }
            this.state = S_CDATA;
            this.openWakaBang = "";
            break;
          case "--":
            this.state = S_COMMENT;
            this.openWakaBang = "";
            break;
          case "DOCTYPE":
            this.state = S_DOCTYPE;
            if (this.doctype || this.sawRoot) {
              this.fail("inappropriately located doctype declaration.");
            }
            this.openWakaBang = "";
            break;
          default:
            if (this.openWakaBang.length >= 7) {
              this.fail("incorrect syntax.");
            }
        }
      }
      sComment() {
        if (this.captureToChar(MINUS)) {
          this.state = S_COMMENT_ENDING;
        }
      }
      sCommentEnding() {
        var _a;
        const c = this.getCodeNorm();
        if (c === MINUS) {
          this.state = S_COMMENT_ENDED;
          (_a = this.commentHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.text);
          this.text = "";
        } else {
          this.text += `-${String.fromCodePoint(c)}`;
          this.state = S_COMMENT;
        }
      }
      sCommentEnded() {
        const c = this.getCodeNorm();
        if (c !== GREATER) {
          this.fail("malformed comment.");
          this.text += `--${String.fromCodePoint(c)}`;
          this.state = S_COMMENT;
        } else {
          this.state = S_TEXT;
        }
      }
      sCData() {
        if (this.captureToChar(CLOSE_BRACKET)) {
          this.state = S_CDATA_ENDING;
        }
      }
      sCDataEnding() {
        const c = this.getCodeNorm();
        if (c === CLOSE_BRACKET) {
          this.state = S_CDATA_ENDING_2;
        } else {
          this.text += `]${String.fromCodePoint(c)}`;
          this.state = S_CDATA;
        }
      }
      sCDataEnding2() {
        var _a;
        const c = this.getCodeNorm();
        switch (c) {
          case GREATER: {
            (_a = this.cdataHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.text);
            this.text = "";
            this.state = S_TEXT;
            break;
          }
          case CLOSE_BRACKET:
            this.text += "]";
            break;
          default:
            this.text += `]]${String.fromCodePoint(c)}`;
            this.state = S_CDATA;
        }
      }
      // We need this separate state to check the first character fo the pi target
      // with this.nameStartCheck which allows less characters than this.nameCheck.
      sPIFirstChar() {
        const c = this.getCodeNorm();
        if (this.nameStartCheck(c)) {
          this.piTarget += String.fromCodePoint(c);
          this.state = S_PI_REST;
        } else if (c === QUESTION || isS(c)) {
          this.fail("processing instruction without a target.");
          this.state = c === QUESTION ? S_PI_ENDING : S_PI_BODY;
        } else {
          this.fail("disallowed character in processing instruction name.");
          this.piTarget += String.fromCodePoint(c);
          this.state = S_PI_REST;
        }
      }
      sPIRest() {
        const { chunk: chunk2, i: start } = this;
        while (true) {
          const c = this.getCodeNorm();
          if (c === EOC) {
            this.piTarget += chunk2.slice(start);
            return;
          }
          if (!this.nameCheck(c)) {
            this.piTarget += chunk2.slice(start, this.prevI);
            const isQuestion = c === QUESTION;
            if (isQuestion || isS(c)) {
              if (this.piTarget === "xml") {
                if (!this.xmlDeclPossible) {
                  this.fail("an XML declaration must be at the start of the document.");
                }
                this.state = isQuestion ? S_XML_DECL_ENDING : S_XML_DECL_NAME_START;
              } else {
                this.state = isQuestion ? S_PI_ENDING : S_PI_BODY;
              }
            } else {
              this.fail("disallowed character in processing instruction name.");
              this.piTarget += String.fromCodePoint(c);
            }
            break;
          }
        }
      }
      sPIBody() {
        if (this.text.length === 0) {
          const c = this.getCodeNorm();
          if (c === QUESTION) {
            this.state = S_PI_ENDING;
          } else if (!isS(c)) {
            this.text = String.fromCodePoint(c);
          }
        } else if (this.captureToChar(QUESTION)) {
          this.state = S_PI_ENDING;
        }
      }
      sPIEnding() {
        var _a;
        const c = this.getCodeNorm();
        if (c === GREATER) {
          const { piTarget } = this;
          if (piTarget.toLowerCase() === "xml") {
            this.fail("the XML declaration must appear at the start of the document.");
          }
          (_a = this.piHandler) === null || _a === void 0 ? void 0 : _a.call(this, {
            target: piTarget,
            body: this.text
          });
          this.piTarget = this.text = "";
          this.state = S_TEXT;
        } else if (c === QUESTION) {
          this.text += "?";
        } else {
          this.text += `?${String.fromCodePoint(c)}`;
          this.state = S_PI_BODY;
        }
        this.xmlDeclPossible = false;
      }
      sXMLDeclNameStart() {
        const c = this.skipSpaces();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          return;
        }
        if (c !== EOC) {
          this.state = S_XML_DECL_NAME;
          this.name = String.fromCodePoint(c);
        }
      }
      sXMLDeclName() {
        const c = this.captureTo(XML_DECL_NAME_TERMINATOR);
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.name += this.text;
          this.text = "";
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (!(isS(c) || c === EQUAL)) {
          return;
        }
        this.name += this.text;
        this.text = "";
        if (!this.xmlDeclExpects.includes(this.name)) {
          switch (this.name.length) {
            case 0:
              this.fail("did not expect any more name/value pairs.");
              break;
            case 1:
              this.fail(`expected the name ${this.xmlDeclExpects[0]}.`);
              break;
            default:
              this.fail(`expected one of ${this.xmlDeclExpects.join(", ")}`);
          }
        }
        this.state = c === EQUAL ? S_XML_DECL_VALUE_START : S_XML_DECL_EQ;
      }
      sXMLDeclEq() {
        const c = this.getCodeNorm();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (isS(c)) {
          return;
        }
        if (c !== EQUAL) {
          this.fail("value required.");
        }
        this.state = S_XML_DECL_VALUE_START;
      }
      sXMLDeclValueStart() {
        const c = this.getCodeNorm();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (isS(c)) {
          return;
        }
        if (!isQuote(c)) {
          this.fail("value must be quoted.");
          this.q = SPACE;
        } else {
          this.q = c;
        }
        this.state = S_XML_DECL_VALUE;
      }
      sXMLDeclValue() {
        const c = this.captureTo([this.q, QUESTION]);
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.text = "";
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (c === EOC) {
          return;
        }
        const value = this.text;
        this.text = "";
        switch (this.name) {
          case "version": {
            this.xmlDeclExpects = ["encoding", "standalone"];
            const version2 = value;
            this.xmlDecl.version = version2;
            if (!/^1\.[0-9]+$/.test(version2)) {
              this.fail("version number must match /^1\\.[0-9]+$/.");
            } else if (!this.opt.forceXMLVersion) {
              this.setXMLVersion(version2);
            }
            break;
          }
          case "encoding":
            if (!/^[A-Za-z][A-Za-z0-9._-]*$/.test(value)) {
              this.fail("encoding value must match /^[A-Za-z0-9][A-Za-z0-9._-]*$/.");
            }
            this.xmlDeclExpects = ["standalone"];
            this.xmlDecl.encoding = value;
            break;
          case "standalone":
            if (value !== "yes" && value !== "no") {
              this.fail('standalone value must match "yes" or "no".');
            }
            this.xmlDeclExpects = [];
            this.xmlDecl.standalone = value;
            break;
          default:
        }
        this.name = "";
        this.state = S_XML_DECL_SEPARATOR;
      }
      sXMLDeclSeparator() {
        const c = this.getCodeNorm();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          return;
        }
        if (!isS(c)) {
          this.fail("whitespace required.");
          this.unget();
        }
        this.state = S_XML_DECL_NAME_START;
      }
      sXMLDeclEnding() {
        var _a;
        const c = this.getCodeNorm();
        if (c === GREATER) {
          if (this.piTarget !== "xml") {
            this.fail("processing instructions are not allowed before root.");
          } else if (this.name !== "version" && this.xmlDeclExpects.includes("version")) {
            this.fail("XML declaration must contain a version.");
          }
          (_a = this.xmldeclHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.xmlDecl);
          this.name = "";
          this.piTarget = this.text = "";
          this.state = S_TEXT;
        } else {
          this.fail("The character ? is disallowed anywhere in XML declarations.");
        }
        this.xmlDeclPossible = false;
      }
      sOpenTag() {
        var _a;
        const c = this.captureNameChars();
        if (c === EOC) {
          return;
        }
        const tag = this.tag = {
          name: this.name,
          attributes: /* @__PURE__ */ Object.create(null)
        };
        this.name = "";
        if (this.xmlnsOpt) {
          this.topNS = tag.ns = /* @__PURE__ */ Object.create(null);
        }
        (_a = this.openTagStartHandler) === null || _a === void 0 ? void 0 : _a.call(this, tag);
        this.sawRoot = true;
        if (!this.fragmentOpt && this.closedRoot) {
          this.fail("documents may contain only one root.");
        }
        switch (c) {
          case GREATER:
            this.openTag();
            break;
          case FORWARD_SLASH:
            this.state = S_OPEN_TAG_SLASH;
            break;
          default:
            if (!isS(c)) {
              this.fail("disallowed character in tag name.");
            }
            this.state = S_ATTRIB;
        }
      }
      sOpenTagSlash() {
        if (this.getCode() === GREATER) {
          this.openSelfClosingTag();
        } else {
          this.fail("forward-slash in opening tag not followed by >.");
          this.state = S_ATTRIB;
        }
      }
      sAttrib() {
        const c = this.skipSpaces();
        if (c === EOC) {
          return;
        }
        if (isNameStartChar(c)) {
          this.unget();
          this.state = S_ATTRIB_NAME;
        } else if (c === GREATER) {
          this.openTag();
        } else if (c === FORWARD_SLASH) {
          this.state = S_OPEN_TAG_SLASH;
        } else {
          this.fail("disallowed character in attribute name.");
        }
      }
      sAttribName() {
        const c = this.captureNameChars();
        if (c === EQUAL) {
          this.state = S_ATTRIB_VALUE;
        } else if (isS(c)) {
          this.state = S_ATTRIB_NAME_SAW_WHITE;
        } else if (c === GREATER) {
          this.fail("attribute without value.");
          this.pushAttrib(this.name, this.name);
          this.name = this.text = "";
          this.openTag();
        } else if (c !== EOC) {
          this.fail("disallowed character in attribute name.");
        }
      }
      sAttribNameSawWhite() {
        const c = this.skipSpaces();
        switch (c) {
          case EOC:
            return;
          case EQUAL:
            this.state = S_ATTRIB_VALUE;
            break;
          default:
            this.fail("attribute without value.");
            this.text = "";
            this.name = "";
            if (c === GREATER) {
              this.openTag();
            } else if (isNameStartChar(c)) {
              this.unget();
              this.state = S_ATTRIB_NAME;
            } else {
              this.fail("disallowed character in attribute name.");
              this.state = S_ATTRIB;
            }
        }
      }
      sAttribValue() {
        const c = this.getCodeNorm();
        if (isQuote(c)) {
          this.q = c;
          this.state = S_ATTRIB_VALUE_QUOTED;
        } else if (!isS(c)) {
          this.fail("unquoted attribute value.");
          this.state = S_ATTRIB_VALUE_UNQUOTED;
          this.unget();
        }
      }
      sAttribValueQuoted() {
        const { q, chunk: chunk2 } = this;
        let { i: start } = this;
        while (true) {
          switch (this.getCode()) {
            case q:
              this.pushAttrib(this.name, this.text + chunk2.slice(start, this.prevI));
              this.name = this.text = "";
              this.q = null;
              this.state = S_ATTRIB_VALUE_CLOSED;
              return;
            case AMP:
              this.text += chunk2.slice(start, this.prevI);
              this.state = S_ENTITY;
              this.entityReturnState = S_ATTRIB_VALUE_QUOTED;
              return;
            case NL:
            case NL_LIKE:
            case TAB:
              this.text += `${chunk2.slice(start, this.prevI)} `;
              start = this.i;
              break;
            case LESS:
              this.text += chunk2.slice(start, this.prevI);
              this.fail("disallowed character.");
              return;
            case EOC:
              this.text += chunk2.slice(start);
              return;
            default:
          }
        }
      }
      sAttribValueClosed() {
        const c = this.getCodeNorm();
        if (isS(c)) {
          this.state = S_ATTRIB;
        } else if (c === GREATER) {
          this.openTag();
        } else if (c === FORWARD_SLASH) {
          this.state = S_OPEN_TAG_SLASH;
        } else if (isNameStartChar(c)) {
          this.fail("no whitespace between attributes.");
          this.unget();
          this.state = S_ATTRIB_NAME;
        } else {
          this.fail("disallowed character in attribute name.");
        }
      }
      sAttribValueUnquoted() {
        const c = this.captureTo(ATTRIB_VALUE_UNQUOTED_TERMINATOR);
        switch (c) {
          case AMP:
            this.state = S_ENTITY;
            this.entityReturnState = S_ATTRIB_VALUE_UNQUOTED;
            break;
          case LESS:
            this.fail("disallowed character.");
            break;
          case EOC:
            break;
          default:
            if (this.text.includes("]]>")) {
              this.fail('the string "]]>" is disallowed in char data.');
            }
            this.pushAttrib(this.name, this.text);
            this.name = this.text = "";
            if (c === GREATER) {
              this.openTag();
            } else {
              this.state = S_ATTRIB;
            }
        }
      }
      sCloseTag() {
        const c = this.captureNameChars();
        if (c === GREATER) {
          this.closeTag();
        } else if (isS(c)) {
          this.state = S_CLOSE_TAG_SAW_WHITE;
        } else if (c !== EOC) {
          this.fail("disallowed character in closing tag.");
        }
      }
      sCloseTagSawWhite() {
        switch (this.skipSpaces()) {
          case GREATER:
            this.closeTag();
            break;
          case EOC:
            break;
          default:
            this.fail("disallowed character in closing tag.");
        }
      }
      // END OF STATE ENGINE METHODS
      handleTextInRoot() {
        let { i: start, forbiddenState } = this;
        const { chunk: chunk2, textHandler: handler } = this;
        scanLoop:
          while (true) {
            switch (this.getCode()) {
              case LESS: {
                this.state = S_OPEN_WAKA;
                if (handler !== void 0) {
                  const { text } = this;
                  const slice = chunk2.slice(start, this.prevI);
                  if (text.length !== 0) {
                    handler(text + slice);
                    this.text = "";
                  } else if (slice.length !== 0) {
                    handler(slice);
                  }
                }
                forbiddenState = FORBIDDEN_START;
                break scanLoop;
              }
              case AMP:
                this.state = S_ENTITY;
                this.entityReturnState = S_TEXT;
                if (handler !== void 0) {
                  this.text += chunk2.slice(start, this.prevI);
                }
                forbiddenState = FORBIDDEN_START;
                break scanLoop;
              case CLOSE_BRACKET:
                switch (forbiddenState) {
                  case FORBIDDEN_START:
                    forbiddenState = FORBIDDEN_BRACKET;
                    break;
                  case FORBIDDEN_BRACKET:
                    forbiddenState = FORBIDDEN_BRACKET_BRACKET;
                    break;
                  case FORBIDDEN_BRACKET_BRACKET:
                    break;
                  default:
                    throw new Error("impossible state");
                }
                break;
              case GREATER:
                if (forbiddenState === FORBIDDEN_BRACKET_BRACKET) {
                  this.fail('the string "]]>" is disallowed in char data.');
                }
                forbiddenState = FORBIDDEN_START;
                break;
              case NL_LIKE:
                if (handler !== void 0) {
                  this.text += `${chunk2.slice(start, this.prevI)}
`;
                }
                start = this.i;
                forbiddenState = FORBIDDEN_START;
                break;
              case EOC:
                if (handler !== void 0) {
                  this.text += chunk2.slice(start);
                }
                break scanLoop;
              default:
                forbiddenState = FORBIDDEN_START;
            }
          }
        this.forbiddenState = forbiddenState;
      }
      handleTextOutsideRoot() {
        let { i: start } = this;
        const { chunk: chunk2, textHandler: handler } = this;
        let nonSpace = false;
        outRootLoop:
          while (true) {
            const code = this.getCode();
            switch (code) {
              case LESS: {
                this.state = S_OPEN_WAKA;
                if (handler !== void 0) {
                  const { text } = this;
                  const slice = chunk2.slice(start, this.prevI);
                  if (text.length !== 0) {
                    handler(text + slice);
                    this.text = "";
                  } else if (slice.length !== 0) {
                    handler(slice);
                  }
                }
                break outRootLoop;
              }
              case AMP:
                this.state = S_ENTITY;
                this.entityReturnState = S_TEXT;
                if (handler !== void 0) {
                  this.text += chunk2.slice(start, this.prevI);
                }
                nonSpace = true;
                break outRootLoop;
              case NL_LIKE:
                if (handler !== void 0) {
                  this.text += `${chunk2.slice(start, this.prevI)}
`;
                }
                start = this.i;
                break;
              case EOC:
                if (handler !== void 0) {
                  this.text += chunk2.slice(start);
                }
                break outRootLoop;
              default:
                if (!isS(code)) {
                  nonSpace = true;
                }
            }
          }
        if (!nonSpace) {
          return;
        }
        if (!this.sawRoot && !this.reportedTextBeforeRoot) {
          this.fail("text data outside of root node.");
          this.reportedTextBeforeRoot = true;
        }
        if (this.closedRoot && !this.reportedTextAfterRoot) {
          this.fail("text data outside of root node.");
          this.reportedTextAfterRoot = true;
        }
      }
      pushAttribNS(name, value) {
        var _a;
        const { prefix, local } = this.qname(name);
        const attr = { name, prefix, local, value };
        this.attribList.push(attr);
        (_a = this.attributeHandler) === null || _a === void 0 ? void 0 : _a.call(this, attr);
        if (prefix === "xmlns") {
          const trimmed = value.trim();
          if (this.currentXMLVersion === "1.0" && trimmed === "") {
            this.fail("invalid attempt to undefine prefix in XML 1.0");
          }
          this.topNS[local] = trimmed;
          nsPairCheck(this, local, trimmed);
        } else if (name === "xmlns") {
          const trimmed = value.trim();
          this.topNS[""] = trimmed;
          nsPairCheck(this, "", trimmed);
        }
      }
      pushAttribPlain(name, value) {
        var _a;
        const attr = { name, value };
        this.attribList.push(attr);
        (_a = this.attributeHandler) === null || _a === void 0 ? void 0 : _a.call(this, attr);
      }
      /**
       * End parsing. This performs final well-formedness checks and resets the
       * parser to a clean state.
       *
       * @returns this
       */
      end() {
        var _a, _b;
        if (!this.sawRoot) {
          this.fail("document must contain a root element.");
        }
        const { tags } = this;
        while (tags.length > 0) {
          const tag = tags.pop();
          this.fail(`unclosed tag: ${tag.name}`);
        }
        if (this.state !== S_BEGIN && this.state !== S_TEXT) {
          this.fail("unexpected end.");
        }
        const { text } = this;
        if (text.length !== 0) {
          (_a = this.textHandler) === null || _a === void 0 ? void 0 : _a.call(this, text);
          this.text = "";
        }
        this._closed = true;
        (_b = this.endHandler) === null || _b === void 0 ? void 0 : _b.call(this);
        this._init();
        return this;
      }
      /**
       * Resolve a namespace prefix.
       *
       * @param prefix The prefix to resolve.
       *
       * @returns The namespace URI or ``undefined`` if the prefix is not defined.
       */
      resolve(prefix) {
        var _a, _b;
        let uri = this.topNS[prefix];
        if (uri !== void 0) {
          return uri;
        }
        const { tags } = this;
        for (let index = tags.length - 1; index >= 0; index--) {
          uri = tags[index].ns[prefix];
          if (uri !== void 0) {
            return uri;
          }
        }
        uri = this.ns[prefix];
        if (uri !== void 0) {
          return uri;
        }
        return (_b = (_a = this.opt).resolvePrefix) === null || _b === void 0 ? void 0 : _b.call(_a, prefix);
      }
      /**
       * Parse a qname into its prefix and local name parts.
       *
       * @param name The name to parse
       *
       * @returns
       */
      qname(name) {
        const colon = name.indexOf(":");
        if (colon === -1) {
          return { prefix: "", local: name };
        }
        const local = name.slice(colon + 1);
        const prefix = name.slice(0, colon);
        if (prefix === "" || local === "" || local.includes(":")) {
          this.fail(`malformed name: ${name}.`);
        }
        return { prefix, local };
      }
      processAttribsNS() {
        var _a;
        const { attribList } = this;
        const tag = this.tag;
        {
          const { prefix, local } = this.qname(tag.name);
          tag.prefix = prefix;
          tag.local = local;
          const uri = tag.uri = (_a = this.resolve(prefix)) !== null && _a !== void 0 ? _a : "";
          if (prefix !== "") {
            if (prefix === "xmlns") {
              this.fail('tags may not have "xmlns" as prefix.');
            }
            if (uri === "") {
              this.fail(`unbound namespace prefix: ${JSON.stringify(prefix)}.`);
              tag.uri = prefix;
            }
          }
        }
        if (attribList.length === 0) {
          return;
        }
        const { attributes } = tag;
        const seen = /* @__PURE__ */ new Set();
        for (const attr of attribList) {
          const { name, prefix, local } = attr;
          let uri;
          let eqname;
          if (prefix === "") {
            uri = name === "xmlns" ? XMLNS_NAMESPACE : "";
            eqname = name;
          } else {
            uri = this.resolve(prefix);
            if (uri === void 0) {
              this.fail(`unbound namespace prefix: ${JSON.stringify(prefix)}.`);
              uri = prefix;
            }
            eqname = `{${uri}}${local}`;
          }
          if (seen.has(eqname)) {
            this.fail(`duplicate attribute: ${eqname}.`);
          }
          seen.add(eqname);
          attr.uri = uri;
          attributes[name] = attr;
        }
        this.attribList = [];
      }
      processAttribsPlain() {
        const { attribList } = this;
        const attributes = this.tag.attributes;
        for (const { name, value } of attribList) {
          if (attributes[name] !== void 0) {
            this.fail(`duplicate attribute: ${name}.`);
          }
          attributes[name] = value;
        }
        this.attribList = [];
      }
      /**
       * Handle a complete open tag. This parser code calls this once it has seen
       * the whole tag. This method checks for well-formeness and then emits
       * ``onopentag``.
       */
      openTag() {
        var _a;
        this.processAttribs();
        const { tags } = this;
        const tag = this.tag;
        tag.isSelfClosing = false;
        (_a = this.openTagHandler) === null || _a === void 0 ? void 0 : _a.call(this, tag);
        tags.push(tag);
        this.state = S_TEXT;
        this.name = "";
      }
      /**
       * Handle a complete self-closing tag. This parser code calls this once it has
       * seen the whole tag. This method checks for well-formeness and then emits
       * ``onopentag`` and ``onclosetag``.
       */
      openSelfClosingTag() {
        var _a, _b, _c;
        this.processAttribs();
        const { tags } = this;
        const tag = this.tag;
        tag.isSelfClosing = true;
        (_a = this.openTagHandler) === null || _a === void 0 ? void 0 : _a.call(this, tag);
        (_b = this.closeTagHandler) === null || _b === void 0 ? void 0 : _b.call(this, tag);
        const top = this.tag = (_c = tags[tags.length - 1]) !== null && _c !== void 0 ? _c : null;
        if (top === null) {
          this.closedRoot = true;
        }
        this.state = S_TEXT;
        this.name = "";
      }
      /**
       * Handle a complete close tag. This parser code calls this once it has seen
       * the whole tag. This method checks for well-formeness and then emits
       * ``onclosetag``.
       */
      closeTag() {
        const { tags, name } = this;
        this.state = S_TEXT;
        this.name = "";
        if (name === "") {
          this.fail("weird empty close tag.");
          this.text += "</>";
          return;
        }
        const handler = this.closeTagHandler;
        let l = tags.length;
        while (l-- > 0) {
          const tag = this.tag = tags.pop();
          this.topNS = tag.ns;
          handler === null || handler === void 0 ? void 0 : handler(tag);
          if (tag.name === name) {
            break;
          }
          this.fail("unexpected close tag.");
        }
        if (l === 0) {
          this.closedRoot = true;
        } else if (l < 0) {
          this.fail(`unmatched closing tag: ${name}.`);
          this.text += `</${name}>`;
        }
      }
      /**
       * Resolves an entity. Makes any necessary well-formedness checks.
       *
       * @param entity The entity to resolve.
       *
       * @returns The parsed entity.
       */
      parseEntity(entity) {
        if (entity[0] !== "#") {
          const defined = this.ENTITIES[entity];
          if (defined !== void 0) {
            return defined;
          }
          this.fail(this.isName(entity) ? "undefined entity." : "disallowed character in entity name.");
          return `&${entity};`;
        }
        let num = NaN;
        if (entity[1] === "x" && /^#x[0-9a-f]+$/i.test(entity)) {
          num = parseInt(entity.slice(2), 16);
        } else if (/^#[0-9]+$/.test(entity)) {
          num = parseInt(entity.slice(1), 10);
        }
        if (!this.isChar(num)) {
          this.fail("malformed character entity.");
          return `&${entity};`;
        }
        return String.fromCodePoint(num);
      }
    };
    exports.SaxesParser = SaxesParser2;
  }
});

// node_modules/yaml/dist/util.js
var require_util = __commonJS({
  "node_modules/yaml/dist/util.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var log = require_log();
    var Pair = require_Pair();
    var toJS = require_toJS();
    var YAMLMap = require_YAMLMap();
    var map = require_map();
    var seq = require_seq();
    var string2 = require_string();
    var foldFlowLines = require_foldFlowLines();
    var stringifyNumber = require_stringifyNumber();
    var stringifyString = require_stringifyString();
    exports.createNode = createNode.createNode;
    exports.debug = log.debug;
    exports.warn = log.warn;
    exports.createPair = Pair.createPair;
    exports.toJS = toJS.toJS;
    exports.findPair = YAMLMap.findPair;
    exports.mapTag = map.map;
    exports.seqTag = seq.seq;
    exports.stringTag = string2.string;
    exports.foldFlowLines = foldFlowLines.foldFlowLines;
    exports.stringifyNumber = stringifyNumber.stringifyNumber;
    exports.stringifyString = stringifyString.stringifyString;
  }
});

// node_modules/yaml-types/dist/bigint.js
var require_bigint = __commonJS({
  "node_modules/yaml-types/dist/bigint.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.bigint = void 0;
    var util_1 = require_util();
    exports.bigint = {
      identify: (value) => {
        return typeof value === "bigint" || value instanceof BigInt;
      },
      tag: "!bigint",
      resolve(str) {
        if (str.endsWith("n"))
          str = str.substring(0, str.length - 1);
        return BigInt(str);
      },
      stringify(item, ctx, onComment, onChompKeep) {
        if (!exports.bigint.identify?.(item.value)) {
          throw new TypeError(`${item.value} is not a bigint`);
        }
        const value = item.value.toString() + "n";
        return (0, util_1.stringifyString)({ value }, ctx, onComment, onChompKeep);
      }
    };
  }
});

// node_modules/yaml-types/dist/class.js
var require_class = __commonJS({
  "node_modules/yaml-types/dist/class.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.classTag = void 0;
    var util_1 = require_util();
    var options = {
      defaultType: "BLOCK_LITERAL"
    };
    exports.classTag = {
      identify(value) {
        const cls = value;
        try {
          return typeof value === "function" && Boolean(class extends cls {
          });
        } catch {
          return false;
        }
      },
      tag: "!class",
      resolve(str) {
        const f = class {
        };
        f.toString = () => str;
        const m = str.trim().match(/^class(?:\s+([^{ \s]*?)[{\s])/);
        Object.defineProperty(f, "name", {
          value: m?.[1],
          enumerable: false,
          configurable: true,
          writable: true
        });
        return f;
      },
      options,
      stringify(i, ctx, onComment, onChompKeep) {
        const { type: originalType, value: originalValue } = i;
        const cls = originalValue;
        const value = cls.toString();
        const type = originalType || options.defaultType;
        return (0, util_1.stringifyString)({ ...i, type, value }, ctx, onComment, onChompKeep);
      }
    };
  }
});

// node_modules/yaml-types/dist/error.js
var require_error = __commonJS({
  "node_modules/yaml-types/dist/error.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.error = void 0;
    var yaml_1 = require_dist();
    var tag = "!error";
    var customInspectSymbol = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");
    var YAMLErrorObject = class extends yaml_1.YAMLMap {
      constructor() {
        super(...arguments);
        this.tag = tag;
      }
      toJSON(_, ctx) {
        ctx = { ...ctx, mapAsMap: false };
        const { name, message, stack, ...rest } = super.toJSON(_, ctx);
        const Cls = name === "EvalError" ? EvalError : name === "RangeError" ? RangeError : name === "ReferenceError" ? ReferenceError : name === "SyntaxError" ? SyntaxError : name === "TypeError" ? TypeError : name === "URIError" ? URIError : Error;
        const er = new Cls(message);
        if (Cls.name !== name) {
          Object.defineProperty(er, "name", {
            value: name,
            enumerable: false,
            configurable: true
          });
        }
        er.stack = stack;
        return Object.assign(er, rest);
      }
      static from(schema2, value, ctx) {
        const error2 = value;
        const { name, message, stack, cause } = error2;
        const maybeCustom = error2;
        let fields = typeof maybeCustom[customInspectSymbol] === "function" && maybeCustom[customInspectSymbol]();
        fields || (fields = typeof maybeCustom.toJSON === "function" && maybeCustom.toJSON());
        fields || (fields = { ...error2 });
        const withCause = cause === void 0 ? {} : { cause };
        delete fields.domain;
        delete fields.domainEmitter;
        delete fields.domainThrew;
        return super.from(schema2, {
          name,
          message,
          stack,
          ...withCause,
          ...fields
        }, ctx);
      }
    };
    exports.error = {
      tag,
      collection: "map",
      nodeClass: YAMLErrorObject,
      identify: (er) => er instanceof Error
    };
  }
});

// node_modules/yaml-types/dist/function.js
var require_function = __commonJS({
  "node_modules/yaml-types/dist/function.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.functionTag = void 0;
    var util_1 = require_util();
    var options = {
      defaultType: "BLOCK_LITERAL"
    };
    exports.functionTag = {
      identify: (value) => typeof value === "function",
      tag: "!function",
      resolve(str) {
        const src = str.split("\n");
        const n = src.shift();
        const name = n ? JSON.parse(n) : void 0;
        const code = src.join("\n");
        const f = function() {
        };
        Object.defineProperty(f, "name", {
          value: name,
          enumerable: false,
          configurable: true
        });
        f.toString = () => code;
        return f;
      },
      options,
      stringify(i, ctx, onComment, onChompKeep) {
        const { type: originalType, value: originalValue } = i;
        const fn = originalValue;
        const value = JSON.stringify(fn.name) + "\n" + fn.toString();
        const type = originalType || options.defaultType;
        return (0, util_1.stringifyString)({ ...i, type, value }, ctx, onComment, onChompKeep);
      }
    };
  }
});

// node_modules/yaml-types/dist/null-object.js
var require_null_object = __commonJS({
  "node_modules/yaml-types/dist/null-object.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.nullobject = void 0;
    var yaml_1 = require_dist();
    var tag = "!nullobject";
    var YAMLNullObject = class extends yaml_1.YAMLMap {
      constructor() {
        super(...arguments);
        this.tag = tag;
      }
      toJSON(_, ctx) {
        const obj = super.toJSON(_, { ...ctx, mapAsMap: false });
        return Object.assign(/* @__PURE__ */ Object.create(null), obj);
      }
    };
    exports.nullobject = {
      tag,
      collection: "map",
      nodeClass: YAMLNullObject,
      identify: (v) => !!(typeof v === "object" && v && !Object.getPrototypeOf(v))
    };
  }
});

// node_modules/yaml-types/dist/regexp.js
var require_regexp = __commonJS({
  "node_modules/yaml-types/dist/regexp.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.regexp = void 0;
    exports.regexp = {
      identify: (value) => value instanceof RegExp,
      tag: "!re",
      resolve(str) {
        const match = str.match(/^\/([\s\S]+)\/([dgimsuy]*)$/);
        if (!match)
          throw new Error("Invalid RegExp value");
        return new RegExp(match[1], match[2]);
      }
    };
  }
});

// node_modules/yaml-types/dist/symbol.js
var require_symbol = __commonJS({
  "node_modules/yaml-types/dist/symbol.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.symbol = exports.sharedSymbol = void 0;
    var util_1 = require_util();
    exports.sharedSymbol = {
      identify: (value) => value?.constructor === Symbol && typeof Symbol.keyFor(value) === "string",
      tag: "!symbol/shared",
      resolve: (str) => Symbol.for(str),
      stringify(item, ctx, onComment, onChompKeep) {
        const key = Symbol.keyFor(item.value);
        if (key === void 0) {
          throw new TypeError("Only shared symbols are supported");
        }
        return (0, util_1.stringifyString)({ value: key }, ctx, onComment, onChompKeep);
      }
    };
    exports.symbol = {
      identify: (value) => value?.constructor === Symbol && Symbol.keyFor(value) === void 0,
      tag: "!symbol",
      resolve: (str) => Symbol(str),
      stringify(item, ctx, onComment, onChompKeep) {
        const sym = item.value;
        if (typeof sym !== "symbol")
          throw new TypeError(`${sym} is not a symbol`);
        const value = String(sym).replace(/^Symbol\(|\)$/g, "");
        return (0, util_1.stringifyString)({ value }, ctx, onComment, onChompKeep);
      }
    };
  }
});

// node_modules/yaml-types/dist/yaml11.js
var require_yaml11 = __commonJS({
  "node_modules/yaml-types/dist/yaml11.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.timestamp = exports.set = exports.pairs = exports.omap = exports.binary = void 0;
    var yaml_1 = require_dist();
    var tags = new yaml_1.Schema({ resolveKnownTags: true }).knownTags;
    exports.binary = tags["tag:yaml.org,2002:binary"], exports.omap = tags["tag:yaml.org,2002:omap"], exports.pairs = tags["tag:yaml.org,2002:pairs"], exports.set = tags["tag:yaml.org,2002:set"];
    exports.timestamp = {
      ...tags["tag:yaml.org,2002:timestamp"],
      default: false
    };
  }
});

// node_modules/yaml-types/dist/index.js
var require_dist2 = __commonJS({
  "node_modules/yaml-types/dist/index.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.timestamp = exports.set = exports.pairs = exports.omap = exports.binary = exports.symbol = exports.sharedSymbol = exports.regexp = exports.nullobject = exports.functionTag = exports.error = exports.classTag = exports.bigint = void 0;
    var bigint_js_1 = require_bigint();
    Object.defineProperty(exports, "bigint", { enumerable: true, get: function() {
      return bigint_js_1.bigint;
    } });
    var class_js_1 = require_class();
    Object.defineProperty(exports, "classTag", { enumerable: true, get: function() {
      return class_js_1.classTag;
    } });
    var error_js_1 = require_error();
    Object.defineProperty(exports, "error", { enumerable: true, get: function() {
      return error_js_1.error;
    } });
    var function_js_1 = require_function();
    Object.defineProperty(exports, "functionTag", { enumerable: true, get: function() {
      return function_js_1.functionTag;
    } });
    var null_object_js_1 = require_null_object();
    Object.defineProperty(exports, "nullobject", { enumerable: true, get: function() {
      return null_object_js_1.nullobject;
    } });
    var regexp_js_1 = require_regexp();
    Object.defineProperty(exports, "regexp", { enumerable: true, get: function() {
      return regexp_js_1.regexp;
    } });
    var symbol_js_1 = require_symbol();
    Object.defineProperty(exports, "sharedSymbol", { enumerable: true, get: function() {
      return symbol_js_1.sharedSymbol;
    } });
    Object.defineProperty(exports, "symbol", { enumerable: true, get: function() {
      return symbol_js_1.symbol;
    } });
    var yaml11_js_1 = require_yaml11();
    Object.defineProperty(exports, "binary", { enumerable: true, get: function() {
      return yaml11_js_1.binary;
    } });
    Object.defineProperty(exports, "omap", { enumerable: true, get: function() {
      return yaml11_js_1.omap;
    } });
    Object.defineProperty(exports, "pairs", { enumerable: true, get: function() {
      return yaml11_js_1.pairs;
    } });
    Object.defineProperty(exports, "set", { enumerable: true, get: function() {
      return yaml11_js_1.set;
    } });
    Object.defineProperty(exports, "timestamp", { enumerable: true, get: function() {
      return yaml11_js_1.timestamp;
    } });
  }
});

// node_modules/events-to-array/index.js
var require_events_to_array = __commonJS({
  "node_modules/events-to-array/index.js"(exports, module) {
    "use strict";
    var { EventEmitter: EventEmitter2 } = __require("events");
    module.exports = eventsToArray;
    function eventsToArray(ee, ignore = [], map = (x) => x) {
      const array2 = [];
      const orig = ee.emit;
      ee.emit = function(...args) {
        if (!ignore.includes(args[0])) {
          args = args.map((arg, i, arr) => {
            if (arg instanceof EventEmitter2) {
              return eventsToArray(arg, ignore, map);
            }
            return map(arg, i, arr);
          });
          array2.push(args);
        }
        return orig.apply(this, args);
      };
      return array2;
    }
  }
});

// src/checkout/working-files.ts
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var linkMode = "120000";
var chunk = Buffer.allocUnsafe(1 << 20);
var WorkingFiles = class {
  constructor(root, objectFormat) {
    this.root = root;
    this.objectFormat = objectFormat;
  }
  root;
  objectFormat;
  /** Each size and second that a path has had. */
  versions = /* @__PURE__ */ new Set();
  /** The status of each path that is a file or a link, and that is reached through real folders. */
  look(paths) {
    const folders = /* @__PURE__ */ new Map();
    const isFolder = (path) => {
      const answer = folders.get(path) ?? ((path === "." || isFolder(dirname(path))) && !!this.stat(path)?.isDirectory());
      folders.set(path, answer);
      return answer;
    };
    const found = /* @__PURE__ */ new Map();
    for (const path of paths) {
      const stats = isFolder(dirname(path)) ? this.stat(path) : void 0;
      if (stats?.isFile() || stats?.isSymbolicLink()) found.set(path, stats);
    }
    return found;
  }
  /** What git would store for a file that `look` found, if it converted nothing. */
  identify(path, stats) {
    if (stats.isSymbolicLink()) return { mode: linkMode, blob: this.blobOf(this.read(path, stats)) };
    const hash = createHash(this.objectFormat).update(`blob ${stats.size}\0`);
    const file = this.open(path, stats);
    try {
      for (let size = fs.readSync(file, chunk); size > 0; size = fs.readSync(file, chunk))
        hash.update(chunk.subarray(0, size));
    } finally {
      fs.closeSync(file);
    }
    return { mode: stats.mode & 64 ? "100755" : "100644", blob: hash.digest("hex") };
  }
  blobOf(content) {
    return createHash(this.objectFormat).update(`blob ${content.length}\0`).update(content).digest("hex");
  }
  read(path, stats) {
    if (stats.isSymbolicLink()) return fs.readlinkSync(join(this.root, path), "buffer");
    const file = this.open(path, stats);
    try {
      return fs.readFileSync(file);
    } finally {
      fs.closeSync(file);
    }
  }
  /** Replaces whatever is at the path, or in the way of it. The file gets the current time. */
  async write(path, mode, content) {
    this.makeFolder(dirname(path));
    const target = join(this.root, path);
    const old = this.stat(path);
    if (old) this.noteVersion(path, old.size, old.mtimeMs);
    fs.rmSync(target, { recursive: true, force: true });
    if (mode === linkMode) return fs.symlinkSync(content, target);
    while (!this.noteVersion(path, content.length, Date.now())) await sleep(1e3 - Date.now() % 1e3);
    fs.writeFileSync(target, content, { flag: "wx", mode: mode === "100755" ? 511 : 438 });
    const now = /* @__PURE__ */ new Date();
    fs.utimesSync(target, now, now);
  }
  /** Also removes the folders that this leaves empty, as git does. */
  remove(path) {
    if (!this.look([path]).has(path)) return;
    fs.rmSync(join(this.root, path));
    for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
      if (fs.readdirSync(join(this.root, folder)).length > 0) return;
      fs.rmdirSync(join(this.root, folder));
    }
  }
  /** False if the path has had this version before. */
  noteVersion(path, size, timeMs) {
    const version2 = `${size} ${Math.floor(timeMs / 1e3)} ${path}`;
    return !this.versions.has(version2) && !!this.versions.add(version2);
  }
  stat(path) {
    const stats = fs.lstatSync(join(this.root, path), { throwIfNoEntry: false });
    if (stats?.isDirectory() && (stats.mode & 448) !== 448)
      fs.chmodSync(join(this.root, path), stats.mode | 448);
    return stats;
  }
  open(path, stats) {
    if (!(stats.mode & 256)) fs.chmodSync(join(this.root, path), stats.mode | 256);
    const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
    return fs.openSync(join(this.root, path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  }
  makeFolder(path) {
    if (path !== ".") this.makeFolder(dirname(path));
    if (this.stat(path)?.isDirectory()) return;
    if (path === ".") throw new UserError(`A command removed or replaced its own checkout, ${this.root}.`);
    fs.rmSync(join(this.root, path), { force: true });
    fs.mkdirSync(join(this.root, path));
  }
};

// src/checkout/tracked-files.ts
var maxHeldBytes = 1 << 20;
var outsideCode = /^\.vibe\/tasks\/|(^|\/)(\.\.|\.git)(\/|$)/i;
async function watchTrackedFiles(checkout, commit = checkout.record.start) {
  const { project } = checkout;
  const disk = new WorkingFiles(checkout.path, project.objectFormat);
  const filesOf = async (tree) => new Map([...await filesOfTree(project, tree)].filter(([path]) => !outsideCode.test(path)));
  const committed = await filesOf(commit);
  const seen = disk.look(committed.keys());
  const { afterSetup, changedBySetup } = await readFiles(checkout, disk, committed, seen);
  let switched = /* @__PURE__ */ new Map();
  async function put(files) {
    const stored = [...files.values()].flatMap((file) => file && !file.content ? [file.blob] : []);
    const blobs = await readBlobs(project, stored);
    for (const [path, file] of files) {
      const old = seen.get(path);
      if (old) disk.noteVersion(path, old.size, old.mtimeMs);
      seen.delete(path);
      if (!file) disk.remove(path);
    }
    for (const [path, file] of files) {
      const content = file && (file.content ? await file.content() : blobs.get(file.blob));
      if (file && content) await disk.write(path, file.mode, content);
    }
    for (const [path, stats] of disk.look(files.keys())) seen.set(path, stats);
  }
  async function restore() {
    const wanted = switched.size > 0 ? new Map([...afterSetup, ...switched]) : afterSetup;
    const now = disk.look(wanted.keys());
    const changed = /* @__PURE__ */ new Map();
    for (const [path, file] of wanted) {
      const stats = now.get(path);
      if (isUntouched(seen.get(path), stats)) continue;
      if (stats && isSameFile(file, disk.identify(path, stats))) seen.set(path, stats);
      else changed.set(path, file);
    }
    if (changed.size === 0) return [];
    await put(changed);
    await orIfGitFails(checkout.relabel(commit), void 0);
    return [...changed.keys()];
  }
  async function switchBack() {
    const paths = [...switched.keys()];
    switched = /* @__PURE__ */ new Map();
    await put(new Map(paths.map((path) => [path, afterSetup.get(path)])));
  }
  async function switchTo(tree) {
    const other = await filesOf(tree);
    await switchBack();
    for (const path of /* @__PURE__ */ new Set([...committed.keys(), ...other.keys()])) {
      const file = other.get(path);
      if (isSameFile(file, committed.get(path))) continue;
      const content = file && afterSetup.get(path)?.content && await converted(checkout, path, file);
      switched.set(
        path,
        content ? { ...file, blob: disk.blobOf(content), content: async () => content } : file
      );
    }
    await put(switched);
  }
  return { changedBySetup, restore, switchTo, switchBack };
}
async function readFiles(checkout, disk, committed, found) {
  const afterSetup = /* @__PURE__ */ new Map();
  const differing = [];
  const mayBeConverted = [];
  for (const [path, file] of committed) {
    const stats = found.get(path);
    const actual = stats && disk.identify(path, stats);
    afterSetup.set(path, actual);
    if (isSameFile(actual, file)) continue;
    const content = stats && stats.size <= maxHeldBytes ? disk.read(path, stats) : void 0;
    if (actual && content) actual.content = async () => content;
    const hasSameMode = stats?.isFile() && actual?.mode === file.mode;
    if (hasSameMode && content && disk.blobOf(withoutCrlf(content)) === file.blob) continue;
    differing.push(path);
    if (hasSameMode && !/^"|[\r\n]/.test(path)) mayBeConverted.push(path);
  }
  const hashing = () => checkout.git(["hash-object", "--stdin-paths"], mayBeConverted.join("\n"));
  const blobs = mayBeConverted.length > 0 ? String(await orIfGitFails(hashing(), "")).split("\n") : [];
  const unchanged = new Set(mayBeConverted.filter((path, at) => blobs[at] === committed.get(path)?.blob));
  for (const path of differing) {
    const [actual, file, stats] = [afterSetup.get(path), committed.get(path), found.get(path)];
    if (!actual || !file || !stats || actual.content) continue;
    const held = unchanged.has(path) ? void 0 : disk.read(path, stats);
    actual.content = async () => {
      const content = held ?? await converted(checkout, path, file);
      if (disk.blobOf(content) === actual.blob) return content;
      throw new GitError(["cat-file"], `${path} cannot be put back, because a command changed git's filters`);
    };
  }
  return { afterSetup, changedBySetup: differing.filter((path) => !unchanged.has(path)) };
}
function converted(checkout, path, { blob }) {
  return checkout.git(["cat-file", "--filters", `--path=${path}`, blob]);
}
function withoutCrlf(content) {
  return Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}
function isSameFile(a, b) {
  return a?.blob === b?.blob && a?.mode === b?.mode;
}
function isUntouched(before, now) {
  return ["ino", "ctimeMs", "mtimeMs", "size", "mode"].every(
    (key) => before?.[key] === now?.[key]
  );
}
async function orIfGitFails(call, fallback) {
  try {
    return await call;
  } catch (error2) {
    if (error2 instanceof GitError) return fallback;
    throw error2;
  }
}

// src/evidence/runners/run-tests.ts
import { randomUUID } from "node:crypto";
import { realpath as realpath4, rm as rm2 } from "node:fs/promises";
import { join as join14 } from "node:path";

// src/evidence/runners/listen.ts
import { mkdir as mkdir3 } from "node:fs/promises";
import { join as join13 } from "node:path";

// src/evidence/runners/javascript/javascript.ts
import { cp, mkdir, realpath, writeFile } from "node:fs/promises";
import { delimiter, join as join3 } from "node:path";

// src/evidence/runners/runner.ts
import { fileURLToPath } from "node:url";
var testResultSchema = object({
  /** With its suites, joined by " > ". The same in every checkout and run: no path, time, line or counter. */
  name: string(),
  /** From the checkout's root. */
  file: string().optional(),
  /** Where the test is declared, counted from 1. */
  line: int().optional(),
  /** After the runner's own retries. */
  status: _enum(["passed", "failed", "skipped", "expected_failure"]),
  /** Why it failed. */
  message: string().optional(),
  /** Not a test, but a file or package that did not load or compile, so that its tests never started. */
  isLoadError: boolean().optional(),
  /** It passes by panicking, as under Rust's `#[should_panic]`. */
  expectsPanic: boolean().optional(),
  /** It is a whole program, and only its exit code says that it passed. */
  isProgram: boolean().optional(),
  /** It is written in the documentation of the code. */
  isDocTest: boolean().optional()
});
function hookPath(name) {
  return fileURLToPath(new URL(`./hooks/${name}`, import.meta.url));
}

// src/evidence/runners/javascript/reports.ts
import { readdir, readFile } from "node:fs/promises";
import { join as join2 } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";

// src/evidence/runners/repeats.ts
var statusOrder = ["skipped", "expected_failure", "passed", "failed"];
function mergeRepeats(results, earlier) {
  const keyOf = ({ file, name }) => JSON.stringify([file, name]);
  const kept = new Map(earlier.map((test) => [keyOf(test), test]));
  for (const test of results) {
    const known = kept.get(keyOf(test));
    if (!known || statusOrder.indexOf(test.status) > statusOrder.indexOf(known.status))
      kept.set(keyOf(test), test);
  }
  const old = new Set(earlier);
  return [...kept.values()].filter((test) => !old.has(test));
}
function numberNamesakes(results) {
  const placesByName = /* @__PURE__ */ new Map();
  return results.map((test) => {
    const key = JSON.stringify([test.file, test.name]);
    const places = placesByName.get(key) ?? [];
    const place = test.line ?? test;
    if (!places.includes(place)) placesByName.set(key, [...places, place]);
    const at = places.includes(place) ? places.indexOf(place) : places.length;
    return at === 0 || test.isLoadError ? test : { ...test, name: `${test.name} (${at + 1})` };
  });
}
function withoutAddresses(name, roots) {
  return roots.reduce((text, root) => text.replaceAll(`${root}/`, "").replaceAll(root, "."), name).replace(/ at 0x[\da-f]{6,}|:0x[\da-f]{8,}| id='\d+'(?=>)/gi, "").replace(/(?<=[A-Z][\w$]{0,80};?|\[[A-Z])@[\da-f]{5,8}\b(?!\.\w)/g, "");
}

// src/evidence/runners/javascript/reports.ts
var reportedTestSchema = testResultSchema.omit({ name: true }).extend({
  type: literal("test"),
  /** Empty for a result of the file as a whole. */
  titles: array(string()),
  group: string().optional()
});
var eventSchema = discriminatedUnion("type", [
  object({ type: literal("start"), runner: string(), file: string().optional() }),
  reportedTestSchema,
  object({ type: literal("withdraw"), group: string() }),
  object({ type: literal("uncaught"), message: string() }),
  object({ type: literal("end") })
]);
function parseEvent(line) {
  try {
    return eventSchema.parse(JSON.parse(line));
  } catch {
    return void 0;
  }
}
function testsIn(report) {
  const groups = /* @__PURE__ */ new Map();
  let unfinished;
  let cause = "Look for process.exit(), a crash or a test that never ends.";
  for (const [index, line] of report.split("\n").entries()) {
    const event = parseEvent(line);
    if (event?.type === "start") unfinished = event;
    if (event?.type === "end") unfinished = void 0;
    if (event?.type === "uncaught") cause = event.message;
    if (event?.type === "withdraw") groups.delete(event.group);
    if (event?.type !== "test") continue;
    const key = event.group ?? index;
    if (!groups.get(key)?.push(event)) groups.set(key, [event]);
  }
  const tests = [...groups.values()].flat();
  if (!unfinished) return tests;
  const { runner, file } = unfinished;
  const message = `${runner} exited before the end of its tests. ${cause}`;
  return [...tests, { titles: [runner, "runs to its end"], file, status: "failed", message }];
}
function toResult(test, roots) {
  const withoutRoots = (text) => roots.reduce((rest, root) => rest.replaceAll(`${root}/`, ""), text);
  const file = roots.some((root) => test.file?.startsWith(`${root}/`)) ? withoutRoots(test.file ?? "") : void 0;
  const { status, line, message, isLoadError } = test;
  const withoutUrls = (text) => roots.reduce((rest, root) => rest.replaceAll(`${pathToFileURL(root).href}/`, ""), text);
  return {
    name: withoutRoots(test.titles.join(" > ")) || file || "(no name)",
    ...file && { file },
    ...file && line && { line },
    status,
    ...status === "failed" && message && { message: withoutRoots(withoutUrls(stripVTControlCharacters(message))) },
    ...isLoadError && { isLoadError }
  };
}
async function readReports(folder, roots) {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const results = [];
  for (const entry of entries.filter((it) => it.isFile())) {
    const report = await readFile(join2(folder, entry.name), "utf8").catch(() => "");
    results.push(numberNamesakes(testsIn(report).map((test) => toResult(test, roots))));
  }
  return results.flat();
}

// src/evidence/runners/javascript/javascript.ts
var maxScriptMebibytes = 1;
function setsNodeOptions(command, checkout) {
  const assignment = /\bNODE_OPTIONS *[:?]?=/;
  const words = [...new Set(command.match(/[\w./-]+/g))];
  const folders = [".", ...[...command.matchAll(/(?:\bcd|-C) +["']?([\w./-]+)/g)].map(([, it = ""]) => it)];
  const names = words.includes("make") ? [...words, "Makefile", "makefile", "GNUmakefile"] : words;
  const scripts = folders.flatMap(
    (folder) => names.map((name) => readUntrustedFile(join3(checkout, folder, name), maxScriptMebibytes))
  );
  return assignment.test(command) || scripts.some((it) => "text" in it && assignment.test(it.text));
}
function nodeShim(option, folder) {
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return `#!/bin/sh
option=${quote(option)} folder=${quote(folder + delimiter)}
case $NODE_OPTIONS in *"$option"*) ;; *) export NODE_OPTIONS="$NODE_OPTIONS $option" ;; esac
while case $PATH in *"$folder"*) true ;; *) false ;; esac; do PATH=\${PATH%%"$folder"*}\${PATH#*"$folder"}; done
exec node "$@"
`;
}
var javascript = {
  name: "javascript",
  async listen({ checkout, scratch, env, command, only }) {
    const root = await realpath(checkout);
    const hooks = join3(scratch, "node_modules");
    const reportFolder = join3(scratch, "reports");
    const shimFolder = join3(scratch, "bin");
    const option = `--require "${join3(hooks, "preload.cjs").replaceAll(/["\\]/g, "\\$&")}"`;
    const settings = { option, reportFolder, shimFolder, only: only?.map((file) => join3(root, file)) };
    await Promise.all([
      cp(hookPath("javascript"), hooks, { recursive: true }),
      mkdir(reportFolder),
      mkdir(shimFolder)
    ]);
    await writeFile(join3(hooks, "settings.json"), JSON.stringify(settings));
    await writeFile(join3(shimFolder, "node"), nodeShim(option, shimFolder), { mode: 493 });
    return {
      env: {
        NODE_OPTIONS: `${option} ${env.NODE_OPTIONS ?? ""}`.trim(),
        ...setsNodeOptions(command, checkout) && { PATH: shimFolder + delimiter + env.PATH }
      },
      results: () => readReports(reportFolder, [root, checkout])
    };
  }
};

// src/evidence/runners/junit/junit.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { lstatSync as lstatSync2, readdirSync as readdirSync2, realpathSync } from "node:fs";
import { dirname as dirname2, isAbsolute, join as join4, normalize, relative } from "node:path";

// src/evidence/runners/junit/junit-xml.ts
var import_saxes = __toESM(require_saxes(), 1);
var maxMessageLength = 4e3;
function parseJUnit(xml) {
  const parser = new import_saxes.SaxesParser();
  const cases = [];
  const open = [];
  let root;
  let isComplete2 = false;
  let failure;
  parser.on("error", () => {
  });
  parser.on("opentag", (tag) => {
    const { name, attributes } = tag;
    const parent = open.at(-1);
    const test = parent?.name === "testcase" ? cases.at(-1) : void 0;
    root ??= name;
    isComplete2 = false;
    open.push(tag);
    if (name === "testcase") cases.push(caseOf(attributes, parent?.attributes ?? {}));
    if (!test || test.status === "failed") return;
    if (name === "skipped") test.status = attributes.type === "pytest.xfail" ? "expected_failure" : "skipped";
    if (name === "failure" || name === "error") {
      test.status = "failed";
      failure = { test, summary: attributes.message ?? "", text: "" };
    }
  });
  const onText = (text) => {
    if (failure && failure.text.length < maxMessageLength) failure.text += text;
  };
  parser.on("text", onText);
  parser.on("cdata", onText);
  parser.on("closetag", () => {
    open.pop();
    isComplete2 = open.length === 0;
    if (!failure) return;
    const [summary, text] = [failure.summary.trim(), failure.text.trim()];
    const message = text.includes(summary) ? text : `${summary}
${text}`.trim();
    failure.test.message = message.slice(0, maxMessageLength);
    failure = void 0;
  });
  parser.write(xml.replace(/^\uFEFF/, "")).close();
  if (xml.includes("<\0")) return { cases: [], problem: "is not UTF-8 text" };
  if (root !== void 0 && !/^testsuites?$/.test(root)) return { cases: [] };
  return isComplete2 ? { cases } : { cases, problem: "is not complete XML" };
}
function caseOf(test, suite) {
  const line = Number(test.line) + (suite.name === "pytest" ? 1 : 0);
  return {
    name: test.name ?? "",
    classname: test.classname ?? test.class ?? suite.name ?? "",
    file: test.file ?? suite.file,
    line: Number.isSafeInteger(line) && line > 0 ? line : void 0,
    status: ["notrun", "disabled", "skipped"].includes(test.status ?? "") ? "skipped" : "passed"
  };
}

// src/evidence/runners/junit/junit.ts
var maxReportMebibytes = 64;
var junit = {
  name: "junit",
  listen({ checkout, reports }) {
    if (reports.length === 0) return { results: async () => [] };
    const root = realpathSync(checkout);
    const before = findReports(root, reports);
    return {
      async results(earlier = []) {
        const written = [...findReports(root, reports)].filter(([path, stamp]) => before.get(path) !== stamp);
        const isKnown = knownAmong(earlier);
        const results = written.flatMap(([path]) => readReport(path, [root, checkout], isKnown));
        return mergeRepeats(results, []);
      }
    };
  }
};
function findReports(root, patterns) {
  const globs = patterns.map((pattern) => normalize(pattern));
  const exclusions = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const found = /* @__PURE__ */ new Map();
  for (const glob of globs.filter((it) => !it.startsWith("!"))) {
    const matches = (0, import_picomatch.default)(glob, { dot: true, ignore: exclusions });
    const visit = (folder) => {
      for (const entry of entriesOf(join4(root, folder))) {
        const path = join4(folder, entry.name);
        if (entry.isDirectory() && ![".git", "node_modules"].includes(entry.name)) visit(path);
        const stats2 = entry.isFile() && matches(path) && statsOf(root, path);
        if (stats2) found.set(path, stats2);
      }
    };
    const { base, isGlob } = import_picomatch.default.scan(glob);
    const stats = !isGlob && statsOf(root, glob);
    if (stats) found.set(glob, stats);
    if (isGlob && isInside(root, base)) visit(base);
  }
  return found;
}
function entriesOf(folder) {
  try {
    return readdirSync2(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
function isInside(root, path) {
  try {
    return !/^(\.\.(\/|$)|\/)/.test(path) && relative(root, realpathSync(join4(root, path))) === path;
  } catch {
    return false;
  }
}
function statsOf(root, path) {
  if (!isInside(root, path)) return void 0;
  const stats = lstatSync2(join4(root, path), { bigint: true, throwIfNoEntry: false });
  return stats?.isFile() ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join() : void 0;
}
function readReport(path, roots, isKnown) {
  const reading = readUntrustedFile(join4(roots[0], path), maxReportMebibytes);
  const { cases, problem } = "text" in reading ? parseJUnit(reading.text) : { cases: [], ...reading };
  const files = /* @__PURE__ */ new Map();
  const results = cases.flatMap((test) => {
    const key = test.file ?? test.classname;
    if (!files.has(key)) files.set(key, sourceOf(test, path, roots));
    const file = files.get(key);
    if (isKnown(test, file)) return [];
    const { status, message, line } = test;
    const name = withoutAddresses(nameOf(test, file), roots);
    return [
      { name, status, ...file && { file }, ...file && line && { line }, ...message && { message } }
    ];
  });
  return problem ? [...results, { name: path, status: "failed", message: `The report ${problem}.` }] : results;
}
var jvmLanguages = { java: "java", kotlin: "kt", groovy: "groovy", scala: "scala" };
function sourceOf({ file, classname }, report, roots) {
  const [root] = roots;
  if (file && isAbsolute(file))
    return roots.map((it) => relative(it, file)).find((path) => statsOf(root, path));
  const classPath = classname.replace(/\$.*/, "").replaceAll(".", "/");
  const classFiles = Object.entries(jvmLanguages).map(
    ([it, ending]) => `src/test/${it}/${classPath}.${ending}`
  );
  const candidates = file ? [file] : [classname, ...classFiles];
  for (let folder = dirname2(report); ; folder = dirname2(folder)) {
    const found = candidates.map((it) => join4(folder, it)).find((path) => statsOf(root, path));
    if (found || folder === ".") return found;
  }
}
var letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
var withoutEnding = (file) => file.replace(/\.\w+$/, "");
function nameOf({ classname, name }, file) {
  const paths = file ? [file, withoutEnding(file)] : [];
  const isPath = !/\.(java|kt|groovy|scala|php)$/.test(file ?? "") && paths.some((it) => letters(it).endsWith(letters(classname)));
  const isRepeated = name.startsWith(classname) || name.endsWith(` ${classname}`);
  return isPath || isRepeated ? name : `${classname} > ${name}`;
}
function knownAmong(earlier) {
  const byName = /* @__PURE__ */ new Map();
  for (const test of earlier) {
    const { name, file, isLoadError } = test;
    const names = isLoadError && file ? [file, withoutEnding(file)] : [name, name.split(" > ").at(-1) ?? name];
    for (const key of new Set(names.map(letters))) byName.set(key, [...byName.get(key) ?? [], test]);
  }
  return ({ name, status }, file) => (byName.get(letters(withoutAddresses(name, []))) ?? []).some(
    (known) => (!file || !known.file || file === known.file) && (status !== "failed" || known.status === "failed")
  );
}

// src/evidence/runners/native/rust-source.ts
import { basename, dirname as dirname3, join as join5, relative as relative2 } from "node:path";
function findInWorkspace(path, workingFolder, files) {
  const parts = workingFolder.split("/");
  const folders = [...parts.map((_, index) => parts.slice(0, parts.length - index).join("/")), ""];
  const above = folders.map((folder) => files.fromRoot(path, folder)).find((file) => file && files.has(file));
  if (above) return above;
  const elsewhere = files.all().filter((file) => file.endsWith(`/${join5(path)}`));
  return elsewhere.length === 1 ? elsewhere[0] : void 0;
}
function sourcesOf({ program, root }, workingFolder, files) {
  const lists = [workingFolder, ""].map((folder) => files.read(files.fromRoot(`${program}.d`, folder) ?? ""));
  const listed = [...(lists.find(Boolean) ?? "").matchAll(/^(.+\.rs):$/gm)].flatMap(
    ([, path = ""]) => findInWorkspace(path.replaceAll("\\ ", " "), workingFolder, files) ?? []
  );
  if (listed.length > 0) return listed;
  const file = root && findInWorkspace(root, workingFolder, files);
  return file ? [file, ...files.filesBelow(dirname3(file)).filter((other) => other.endsWith(".rs"))] : [];
}
function modulesOf(file, root) {
  if (file === root) return [];
  const parts = relative2(dirname3(root), file).replace(/\.rs$/, "").split("/");
  return basename(file) === "mod.rs" ? parts.slice(0, -1) : parts;
}
function search(text, before, name, from = 0) {
  const pattern = new RegExp(`${before}(?:r#)?${name.replace(/\W/g, ".")}\\b`, "g");
  pattern.lastIndex = from;
  return pattern.exec(text)?.index;
}
function declarationOf(path, sources, files) {
  const [root] = sources;
  if (!root) return {};
  const [{ file, depth } = { file: root, depth: 0 }] = sources.map((source) => ({ file: source, modules: modulesOf(source, root) })).filter(({ modules }) => modules.every((module, index) => module === path[index])).map((source) => ({ file: source.file, depth: source.modules.length })).sort((a, b) => b.depth - a.depth);
  const text = files.read(file);
  const name = path.at(-1) ?? "";
  let from = 0;
  for (const module of path.slice(depth, -1))
    from = search(text, "\\bmod\\s+", module, from) ?? search(text, "\\bfn\\s+", module, from) ?? from;
  const declared = search(text, "\\bfn\\s+", name, from);
  if (declared !== void 0) return { file, line: lineAt(text, declared) };
  const others = sources.filter(
    (other2) => search(files.read(other2), "test\\]\\s*fn\\s+", name) !== void 0
  );
  const mentioned = search(text, "\\b", name, from);
  const [other] = others;
  if (mentioned === void 0 && other && others.length === 1)
    return {
      file: other,
      line: lineAt(files.read(other), search(files.read(other), "\\bfn\\s+", name) ?? 0)
    };
  return { file, ...(mentioned ?? from) > 0 && { line: lineAt(text, mentioned ?? from) } };
}

// src/evidence/runners/native/wrapper.ts
import { existsSync, readdirSync as readdirSync4 } from "node:fs";
import { delimiter as delimiter2, join as join7 } from "node:path";
import { stripVTControlCharacters as stripVTControlCharacters2 } from "node:util";

// src/evidence/runners/native/checkout-files.ts
import { readdirSync as readdirSync3, realpathSync as realpathSync2 } from "node:fs";
import { basename as basename2, dirname as dirname4, join as join6, relative as relative3, resolve } from "node:path";
var MAX_FILE_MEBIBYTES = 16;
var skippedFolders = /* @__PURE__ */ new Set([".git", "node_modules"]);
var CheckoutFiles = class {
  constructor(root) {
    this.root = root;
    this.roots = [root, realpathSync2(root)];
  }
  root;
  #entries = /* @__PURE__ */ new Map();
  #texts = /* @__PURE__ */ new Map();
  #all;
  /** A program prints either of the two. */
  roots;
  /** Undefined for a path outside the checkout. */
  fromRoot(path, folder = "") {
    return this.roots.map((root) => relative3(root, resolve(root, folder, path))).find((inside) => inside !== ".." && !inside.startsWith("../"));
  }
  has(file) {
    return this.#entryOf(file)?.isFile() ?? false;
  }
  /** Empty for anything but a regular file. */
  read(file) {
    let text = this.#texts.get(file);
    if (text === void 0) {
      const reading = this.has(file) && readUntrustedFile(join6(this.root, file), MAX_FILE_MEBIBYTES);
      text = reading && "text" in reading ? reading.text : "";
      this.#texts.set(file, text);
    }
    return text;
  }
  filesIn(folder) {
    return this.#list(folder).flatMap((entry) => entry.isFile() ? join6(folder, entry.name) : []);
  }
  all() {
    this.#all ??= this.filesBelow("");
    return this.#all;
  }
  /** Without caches, such as cargo's `target`. */
  filesBelow(folder) {
    const entries = this.#list(folder);
    if (entries.some(({ name }) => name === "CACHEDIR.TAG" || name === ".rustc_info.json")) return [];
    const folders = entries.filter((entry) => entry.isDirectory() && !skippedFolders.has(entry.name));
    return [...this.filesIn(folder), ...folders.flatMap(({ name }) => this.filesBelow(join6(folder, name)))];
  }
  #entryOf(path) {
    const name = basename2(path);
    return name ? this.#list(dirname4(path)).find((entry) => entry.name === name) : void 0;
  }
  #list(folder) {
    let entries = this.#entries.get(folder);
    if (entries) return entries;
    const isReal = folder === "" || folder === "." || this.#entryOf(folder)?.isDirectory();
    try {
      entries = isReal ? readdirSync3(join6(this.root, folder), { withFileTypes: true }) : [];
    } catch {
      entries = [];
    }
    this.#entries.set(folder, entries);
    return entries;
  }
};

// src/evidence/runners/native/wrapper.ts
var MAX_RECORD_MEBIBYTES = 256;
var MAX_CONSOLE_LENGTH = 16 * 2 ** 20;
var MAX_MESSAGE_BYTES = 4e3;
function recordsIn(scratch) {
  if (!existsSync(scratch)) return [];
  return readdirSync4(scratch).flatMap((name) => {
    const record = readUntrustedFile(join7(scratch, name), MAX_RECORD_MEBIBYTES);
    return "text" in record ? [{ text: stripVTControlCharacters2(record.text), isConsole: false }] : [];
  });
}
function listenThroughWrapper(program, options) {
  const { checkout, scratch, env } = options;
  const pieces = [];
  let length = 0;
  return {
    // A script that asks whether the program is installed has to get the true answer.
    env: findExecutable(program.name, env, checkout) ? {
      ...program.env,
      PATH: hookPath(program.name) + delimiter2 + env.PATH,
      [`VIBE_${program.name.toUpperCase()}_RECORDS`]: scratch
    } : {},
    write(text) {
      length += text.length;
      if (length <= MAX_CONSOLE_LENGTH) pieces.push(text);
    },
    async results() {
      const files = new CheckoutFiles(checkout);
      const recorded = recordsIn(scratch).flatMap((output) => program.read(output, files));
      const results = recorded.length > 0 ? recorded : program.read({ text: pieces.join(""), isConsole: true }, files);
      return mergeRepeats(results, []).map(
        ({ message, ...result }) => message ? { ...result, message: clipText(message.trim(), MAX_MESSAGE_BYTES) } : result
      );
    }
  };
}
function workingFolderOf({ text, isConsole }, files) {
  return (isConsole ? void 0 : files.fromRoot(text.slice(0, text.indexOf("\n")))) ?? "";
}

// src/evidence/runners/native/cargo.ts
var SECOND_RUN = "vibe: again, with one thread\n";
var heading = /(?= {5}Running (?:.+ \(.+\)|`.+`)$| {3}Doc-tests \S+$)/m;
var programLine = /^ +Running (?:(?:unittests )?(.+?) \((.+)\)$|`(?:.* )?'?(\S*\/deps\/[\w-]+-[\da-f]{16})['` ])/m;
var testLine = /test ([^\s]+|[^\n]+? - [^\n]*?\(line \d+\))(?: - (should panic|compile fail|compile))? \.\.\. (ok|FAILED|ignored)?/g;
var summaryLine = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured.*$/gm;
var docTestName = /^(.+?) - (.*?) ?\(line (\d+)\)$/;
function finishedTests(text) {
  const [progress = ""] = text.split(/^(?:failures|successes):$/m, 1);
  const listed = text.includes("\nfailures:\n") ? text.slice(text.lastIndexOf("\nfailures:\n")) : "";
  const failed = new Set([...listed.matchAll(/^ {4}(.+)$/gm)].map(([, name = ""]) => name));
  const printed = text.slice(0, text.length - listed.length).split(/^---- (.+) stdout ----$/m);
  const lines = new Map([...progress.matchAll(testLine)].map((match) => [match[1] ?? "", match]));
  return [.../* @__PURE__ */ new Set([...lines.keys(), ...failed])].map((name) => {
    const [, , mode, outcome] = lines.get(name) ?? [];
    if (!failed.has(name) && outcome !== "FAILED")
      return { name, mode, status: outcome === "ignored" ? "skipped" : "passed" };
    const captured = printed.includes(name) ? printed[printed.indexOf(name) + 1] : void 0;
    const message = captured ?? text.split(`thread '${name}'`)[1]?.split(/^(?:test |FAILED$|failures:$)/m)[0];
    return { name, mode, status: "failed", message };
  });
}
function crashedProgram(text) {
  const lines = [...text.matchAll(testLine)];
  const tests = lines.map(({ 1: name = "", 2: mode, 3: outcome, index, 0: line }, at) => {
    const after = text.slice(index + line.length, lines[at + 1]?.index);
    if (!outcome && at === lines.length - 1)
      return {
        name,
        mode,
        status: "failed",
        isUnfinished: true,
        message: `The program ended during this test.
${after}`
      };
    const said = outcome ?? /(ok|FAILED)\s*$/.exec(after)?.[1];
    return { name, mode, status: said === "ok" ? "passed" : said === "ignored" ? "skipped" : "failed" };
  });
  const isKnown = lines.length > 0 && !lines.at(-1)?.[3];
  return { tests, crash: isKnown ? void 0 : text.slice(lines.at(-1)?.index).replace(/^.*\n/, "") };
}
function programsUnder(section) {
  const [heading2 = ""] = section.split("\n", 1);
  const programs = [];
  for (let rest = section; ; ) {
    const start = /^running (\d+) tests?$/m.exec(rest);
    const summary = [...rest.matchAll(summaryLine)].find(
      (match) => !start || match.slice(1).reduce((sum, count) => sum + Number(count), 0) === Number(start[1])
    );
    if (!summary)
      return start ? [...programs, { heading: heading2, ...crashedProgram(rest.slice(start.index)) }] : programs;
    programs.push({ heading: heading2, tests: finishedTests(`
${rest.slice(start?.index, summary.index)}`) });
    rest = rest.slice(summary.index + summary[0].length);
  }
}
function programsIn(text) {
  const [first = [], second = []] = text.split(SECOND_RUN).map((run) => run.split(heading).flatMap(programsUnder));
  return first.map((program) => {
    const again = second.find(({ heading: heading2 }) => heading2 === program.heading);
    const hasCrashed = program.crash !== void 0 || program.tests.some((test) => test.isUnfinished);
    if (!hasCrashed || !again?.tests.some((test) => test.isUnfinished)) return program;
    const finished = program.tests.filter((test) => !test.isUnfinished);
    return { heading: program.heading, tests: [...finished, ...again.tests] };
  });
}
function messageFrom(printed) {
  return printed?.replace(/^(?:thread '.*')?(?: \(\d+\))? panicked at/gm, "panicked at").replace(/^stack backtrace:\n(?: +.*\n)*/gm, "").replace(/^note: .*RUST_BACKTRACE.*\n?/gm, "");
}
function docTestResults(tests, folder, files) {
  const counts = /* @__PURE__ */ new Map();
  return tests.flatMap((test) => {
    const [, path, item = "", line] = docTestName.exec(test.name) ?? [];
    return path ? [{ ...test, path, item, line: Number(line) }] : [];
  }).sort((a, b) => a.line - b.line).map(({ path, item, line, mode, status, message }) => {
    const count = (counts.get(`${path} ${item}`) ?? 0) + 1;
    counts.set(`${path} ${item}`, count);
    const file = findInWorkspace(path, folder, files);
    const fence = file ? files.read(file).split("\n")[line - 1] : void 0;
    return {
      name: [...item.split("::").filter(Boolean), count > 1 ? `example ${count}` : "example"].join(" > "),
      ...file && { file, ...fence !== void 0 && { line } },
      // An example under `no_run` is only compiled.
      status: mode === "compile" && status === "passed" ? "skipped" : status,
      message: messageFrom(message),
      isDocTest: true,
      ...(mode === "compile fail" || fence?.includes("should_panic")) && { expectsPanic: true }
    };
  });
}
function programResults(found, folder, files) {
  const [, root, program, verboseProgram] = programLine.exec(found.heading) ?? [];
  const sources = sourcesOf({ root, program: program ?? verboseProgram ?? "" }, folder, files);
  const results = found.tests.filter(({ name }) => !docTestName.test(name)).map(({ name, mode, status, message: message2 }) => {
    const path = name.replaceAll("r#", "").split("::");
    return {
      name: path.join(" > "),
      ...declarationOf(path, sources, files),
      status,
      message: messageFrom(message2),
      ...mode === "should panic" && { expectsPanic: true }
    };
  });
  if (found.crash === void 0) return results;
  const message = `The program ended before its tests did.
${found.crash}`;
  return [...results, { name: "the test program", file: sources[0], status: "failed", message }];
}
function compileFailures(text, folder, files) {
  const [, name] = /^error: could not compile `([^`]+)`/m.exec(text) ?? [];
  if (!name) return [];
  const errors = text.split(/^(?=error\b|warning\b| +Compiling )/m).filter((block) => /^error(?!: (could not compile|aborting))/.test(block));
  const byTestFile = /* @__PURE__ */ new Map();
  for (const error2 of new Set(errors)) {
    const file = [...error2.matchAll(/^ *(?:-->|:::) (.+):\d+:\d+$/gm)].map(([, path = ""]) => findInWorkspace(path, folder, files)).find((named) => named && (/(^|\/)tests\//.test(named) || /#\[[\w:]*test\b/.test(files.read(named))));
    byTestFile.set(file, [...byTestFile.get(file) ?? [], error2]);
  }
  if (byTestFile.size === 0) byTestFile.set(void 0, [text]);
  return [...byTestFile].map(([file, printed]) => ({
    name,
    file,
    status: "failed",
    isLoadError: true,
    message: printed.join("")
  }));
}
function readCargoTest(output, files, command) {
  const { text, isConsole } = output;
  const folder = workingFolderOf(output, files);
  const mayBeCargoTest = !isConsole || /cargo\S* (\S+ )?test\b/.test(command);
  if (!mayBeCargoTest && !programLine.test(text) && !text.includes(" measured; ")) return [];
  const programs = programsIn(text).filter(
    ({ heading: heading2, crash }) => crash === void 0 || programLine.test(heading2)
  );
  if (programs.length === 0) return mayBeCargoTest ? compileFailures(text, folder, files) : [];
  const tests = programs.flatMap((program) => program.tests);
  return [
    ...programs.flatMap((program) => programResults(program, folder, files)),
    ...docTestResults(tests, folder, files)
  ];
}
var cargo = {
  name: "cargo",
  listen: (options) => listenThroughWrapper(
    {
      name: "cargo",
      env: { VIBE_CARGO_KEEP_GOING: options.only ? "1" : "" },
      read: (output, files) => readCargoTest(output, files, options.command)
    },
    options
  )
};

// src/evidence/runners/native/ctest.ts
import { basename as basename3, join as join8, parse } from "node:path";
var resultLine = /^ *(?:\d+\/\d+ +)?Test +#\d+: (.+?) \.+(?: +(Passed)|([\w ]*\*\*\*.+?)) +[\d.]+ sec$/gm;
var listedLine = /^\t *\d+ - (.+) \(([^()]+)\)(?: +\S.*)?$/gm;
var sourceFile = /\.(c|cc|cpp|cxx|cu|m|mm|f|f90)$/i;
var argument = /\[(=*)\[(.*?)\]\1\]|"((?:[^"\\]|\\.)*)"|([^\s()]+)/g;
function propertyOf({ properties }, name) {
  return properties.includes(name) ? properties[properties.indexOf(name) + 1] ?? "" : "";
}
function testsOfBuild(buildFiles, files) {
  const tests = /* @__PURE__ */ new Map();
  for (const file of buildFiles.filter((path) => /(CTestTestfile|_tests[^/]*)\.cmake$/.test(path))) {
    for (const [, call, text = ""] of files.read(file).matchAll(/^\s*(add_test|set_tests_properties)\((.*)\)$/gm)) {
      const [name = "", ...rest] = [...text.matchAll(argument)].map((it) => it[2] ?? it[3] ?? it[4] ?? "");
      if (call === "add_test") tests.set(name, { command: rest, properties: [] });
      else tests.get(name)?.properties.push(...rest);
    }
  }
  return tests;
}
function sourcesOfProgram(program, buildFiles, files) {
  const folder = `CMakeFiles/${basename3(program)}.dir/`;
  const objects = buildFiles.filter((file) => file.includes(folder) && file.endsWith(".o"));
  return objects.flatMap((object2) => {
    const [above = "", below = ""] = object2.slice(0, -".o".length).split(folder);
    const ending = `/${below.replaceAll("__/", "")}`;
    const matching = files.all().filter((file) => sourceFile.test(file) && `/${file}`.endsWith(ending));
    const mirrored = matching.filter(
      (file) => `/${join8(above, below.replaceAll("__/", "../"))}`.endsWith(`/${file}`)
    );
    return mirrored.sort((a, b) => b.length - a.length)[0] ?? (matching.length === 1 ? matching : []);
  });
}
function findIn(sources, pattern, files) {
  for (const file of sources) {
    const at = files.read(file).search(pattern);
    if (at >= 0) return { file, line: lineAt(files.read(file), at) };
  }
  return void 0;
}
function declarationOf2(name, test, sources, files) {
  const literal2 = (text = "") => text.replace(/[^\w ]/g, "\\$&");
  const [, suite, member] = /(\w+)(?:\/\w+)?\.(\w+)/.exec(name) ?? [];
  const googleTest = `TEST(_[FP])?\\(\\s*${suite}\\s*,\\s*${member}\\s*\\)`;
  const declared = findIn(
    sources,
    new RegExp(`${googleTest}|(TEST_CASE|SCENARIO)\\w*\\(\\s*"${literal2(name)}"`),
    files
  );
  if (declared) return declared;
  const stems = [name, basename3(test.command[0] ?? "")];
  const named = sources.filter((file2) => stems.includes(parse(file2).name));
  const likeTests = sources.filter((file2) => /test/i.test(file2));
  const script = test.command.flatMap((path) => path.startsWith("/") && files.fromRoot(path) || []).find((file2) => /\.(sh|bash|py|pl|rb|js|lua|cmake)$/.test(file2) && files.has(file2));
  const file = [named, likeTests, sources].find((candidates) => candidates.length === 1)?.[0];
  if (file) return findIn([file], /\bmain\s*\(/, files) ?? { file };
  if (script) return { file: script, line: 1 };
  const [list = "", line] = propertyOf(test, "_BACKTRACE_TRIPLES").split(";");
  const added = files.fromRoot(list);
  return added && files.has(added) ? { file: added, line: Number(line) || void 0 } : {};
}
function outputsIn(log) {
  const entries = log.matchAll(/^\d+\/\d+ Test: (.+)\n[\s\S]*?^Output:\n-+\n([\s\S]*?)<end of output>$/gm);
  return new Map([...entries].map(([, name = "", output = ""]) => [name, output]));
}
function outcomesIn(text) {
  const lists = text.match(/^The following tests (FAILED|did not run):\n(\t.*\n?)+/gm) ?? [];
  return new Map([
    // The closing lists may be all that `tail` leaves. Of several tries, the last counts.
    ...[...lists.join("").matchAll(listedLine)].map(
      ([, name = "", outcome = ""]) => [name, outcome]
    ),
    ...[...text.matchAll(resultLine)].map(
      ([, name = "", passed, other]) => [name, passed ?? other ?? ""]
    )
  ]);
}
function readProject(text, files) {
  const outcomes = outcomesIn(text);
  if (outcomes.size === 0) return [];
  const [, path] = /^Test project (.+)$/m.exec(text) ?? [];
  const build = path === void 0 ? void 0 : files.fromRoot(path);
  const buildFiles = files.filesBelow(build ?? "");
  const tests = testsOfBuild(buildFiles, files);
  const logs = buildFiles.filter((file) => file.endsWith("Testing/Temporary/LastTest.log"));
  const outputs = outputsIn(logs.map((log) => files.read(log)).join("\n"));
  const programs = /* @__PURE__ */ new Map();
  return [...outcomes].map(([name, outcome]) => {
    const test = tests.get(name) ?? { command: [], properties: [] };
    const [program = ""] = test.command;
    const built = programs.get(program) ?? sourcesOfProgram(program, buildFiles, files);
    programs.set(program, built);
    const stem = basename3(program) || name;
    const sources = built.length > 0 ? built : files.all().filter((file) => sourceFile.test(file) && parse(file).name === stem);
    const result = {
      name,
      ...declarationOf2(name, test, sources, files),
      .../^(1|on|yes|true|y)$/i.test(propertyOf(test, "WILL_FAIL")) && { expectsPanic: true }
    };
    if (outcome === "Passed") return { ...result, status: "passed", isProgram: true };
    if (/Skipped|Disabled/.test(outcome)) return { ...result, status: "skipped" };
    const reason = outcome.replace(/[\s*]+/g, " ").replace(/ Exception:$/, "").trim();
    const printed = (outputs.get(name) ?? "").split("\n").filter((line) => !/:PASS$|^\[ +(OK|RUN) +\]/.test(line));
    const message = [reason === "Failed" ? "" : reason, ...printed.slice(-60)].join("\n").trim() || reason;
    return { ...result, status: "failed", message, ...reason === "Not Run" && { isLoadError: true } };
  });
}
function readCtest({ text }, files) {
  if (!/Test +#\d|The following tests /.test(text)) return [];
  const plain = text.replace(/^\[(?:[A-Z_]+)\]\n/gm, "");
  return plain.split(/^(?=Test project )/m).flatMap((project) => readProject(project, files));
}
var ctest = {
  name: "ctest",
  listen: (options) => listenThroughWrapper({ name: "ctest", read: readCtest }, options)
};

// src/evidence/runners/native/go.ts
import { basename as basename4, dirname as dirname5, join as join9 } from "node:path";

// src/evidence/runners/native/go-events.ts
var eventSchema2 = object({
  Action: string(),
  Package: string().optional(),
  Test: string().optional(),
  Output: string().optional(),
  ImportPath: string().optional(),
  FailedBuild: string().optional()
});
var packageLine = /^(ok {2}|FAIL)\t(\S+)(?:\t(?:[\d.]+s|\(cached\))| \[(?:build|setup) failed\])/;
var testLine2 = /^(?: *|\S.*?)(?:=== (RUN|PAUSE|CONT|NAME) +(\S+)|--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\))$/;
function parseEvent2(line) {
  if (!line.startsWith('{"')) return void 0;
  try {
    return eventSchema2.safeParse(JSON.parse(line)).data;
  } catch {
    return void 0;
  }
}
function withPackageOutcomes(events) {
  const ending = /* @__PURE__ */ new Set();
  return events.map((event) => {
    if (event.Package && packageLine.exec(event.Output ?? "")?.[2] === event.Package)
      ending.add(event.Package);
    if (!ending.has(event.Package)) return event;
    if (event.Action !== "output") ending.delete(event.Package);
    return { ...event, Test: void 0 };
  });
}
function mayHoldGoEvents(text) {
  return text.includes('"Action":"') || text.includes("ok  	") || text.includes("FAIL	");
}
function goEventsIn(text) {
  const events = [];
  let waiting = [];
  let test;
  let building;
  for (const line of text.split("\n")) {
    const Output = `${line}
`;
    const event = parseEvent2(line);
    const [, outcome, Package] = packageLine.exec(line) ?? [];
    const [, progress, started, status, ended] = testLine2.exec(line) ?? [];
    if (event) events.push(event);
    else if (Package) {
      if (!line.includes("	(cached)")) for (const each of waiting) events.push({ ...each, Package });
      events.push({ Action: "output", Package, Output });
      events.push({ Action: outcome === "FAIL" ? "fail" : "pass", Package });
      [waiting, test, building] = [[], void 0, void 0];
    } else if (progress ?? status) {
      [test, building] = [started ?? ended, void 0];
      waiting.push({ Action: (progress ?? status ?? "").toLowerCase(), Test: test });
    } else {
      if (!test) building = /^# \[?([^\s\]]+)/.exec(line)?.[1] ?? building;
      if (building) events.push({ Action: "build-output", ImportPath: building, Output });
      else waiting.push({ Action: "output", Test: test, Output });
    }
  }
  return withPackageOutcomes(events);
}

// src/evidence/runners/native/go.ts
var MAX_SELECTION_LENGTH = 3e4;
var testFunction = /^func\s+(\([^)]*\)\s*)?((?:Test|Example|Fuzz)[\p{L}\p{N}_]*)\s*\(/gmu;
var frameLine = /^ *(=== [A-Z]+ |--- (PASS|FAIL|SKIP): |(PASS|FAIL)$|(ok {2}|FAIL)\t)/;
var statuses = /* @__PURE__ */ new Map([
  ["pass", "passed"],
  ["fail", "failed"],
  ["skip", "skipped"]
]);
function packagesIn(events) {
  const packages = /* @__PURE__ */ new Map();
  for (const { Action, Package, Test, Output = "", FailedBuild } of events) {
    if (!Package) continue;
    const found = packages.get(Package) ?? { tests: /* @__PURE__ */ new Map(), output: "" };
    packages.set(Package, found);
    if (!Test) {
      found.output += Output;
      found.hasFailed ||= Action === "fail";
      found.failedBuild ??= FailedBuild;
    } else if (!Test.startsWith("Benchmark")) {
      const test = found.tests.get(Test) ?? { action: "run", output: "" };
      found.tests.set(Test, test);
      if (Action === "run" && test.action === "fail") test.isRepeated = true;
      else if (Action === "run") test.output = "";
      if (!test.isRepeated) test.output += Output;
      if (test.action !== "fail" && /^(run|pause|cont|pass|fail|skip)$/.test(Action)) test.action = Action;
    }
  }
  return packages;
}
function messageFrom2(output) {
  return output.split("\n").filter((line) => !frameLine.test(line)).map((line) => line.replace(/^ {4}/, "")).join("\n").trim();
}
function folderOf(importPath, workingFolder, files) {
  const modules = files.all().filter((file) => basename4(file) === "go.mod").map((file) => ({
    folder: dirname5(file),
    name: /^\s*module\s+"?([^\s"]+)/m.exec(files.read(file))?.[1] ?? "",
    nearness: Number(`${workingFolder}/`.startsWith(`${dirname5(file)}/`))
  })).filter(({ name }) => `${importPath}/`.startsWith(`${name}/`)).sort((a, b) => b.name.length - a.name.length || b.nearness - a.nearness);
  const [module] = modules;
  return module ? join9(module.folder, importPath.slice(module.name.length)) : workingFolder;
}
function testFilesIn(folder, files) {
  return files.filesIn(folder).filter((file) => file.endsWith("_test.go"));
}
function declarationsIn(folder, files) {
  const declarations = /* @__PURE__ */ new Map();
  for (const file of testFilesIn(folder, files)) {
    const text = files.read(file);
    for (const { 1: receiver, 2: name, index } of text.matchAll(testFunction)) {
      const key = `${receiver ? "." : ""}${name}`;
      declarations.set(key, [...declarations.get(key) ?? [], { file, line: lineAt(text, index) }]);
    }
  }
  return declarations;
}
function testResults({ tests, output }, folder, files) {
  const declarations = declarationsIn(folder, files);
  const outputBelow = (name) => [...tests].find(([other, { action }]) => other.startsWith(`${name}/`) && action === "fail")?.[1].output ?? "";
  const started = [...tests].filter(([, { action }]) => action !== "pause");
  return started.map(([name, test]) => {
    const withoutRoot = files.roots.reduce(
      (rest, root) => rest.replaceAll(`${root.replaceAll(" ", "_")}/`, ""),
      name
    );
    const parts = withoutRoot.split("/");
    const methods = declarations.get(`.${parts[1]}`) ?? [];
    const declared = methods.length === 1 ? methods[0] : declarations.get(parts[0] ?? "")?.[0];
    const status = statuses.get(test.action);
    const result = { name: parts.join(" > "), ...declared, status: status ?? "failed" };
    if (!status)
      return {
        ...result,
        message: `The program ended during this test.
${messageFrom2(test.output + output)}`
      };
    if (status !== "failed") return result;
    const related = [
      test.output,
      outputBelow(name),
      tests.get(name.split("/")[0] ?? "")?.output ?? "",
      output
    ];
    return { ...result, message: related.map(messageFrom2).find(Boolean) };
  });
}
function buildFailures(name, message, folder, files) {
  const named = new Set([...message.matchAll(/([^\s/:]+_test\.go):\d/g)].map((match) => match[1]));
  const testFiles = testFilesIn(folder, files).filter((file) => named.has(basename4(file)));
  const failure = { name, status: "failed", isLoadError: true, message };
  return testFiles.length > 0 ? testFiles.map((file) => ({ ...failure, file })) : [failure];
}
function compilerMessage(events, importPath) {
  const printed = events.filter(({ Action }) => Action === "build-output");
  const own = printed.filter(
    ({ ImportPath }) => ImportPath === importPath || ImportPath === `${importPath}_test`
  );
  return (own.length > 0 ? own : printed).map(({ Output }) => Output).join("");
}
function readGoTest(output, files, folders) {
  if (!mayHoldGoEvents(output.text)) return [];
  const events = goEventsIn(output.text);
  return [...packagesIn(events)].flatMap(([name, found]) => {
    const folder = folderOf(name, workingFolderOf(output, files), files);
    if (found.failedBuild || /\[(build|setup) failed\]$/m.test(found.output))
      return buildFailures(name, compilerMessage(events, found.failedBuild ?? name), folder, files);
    if (folders && !folders.includes(folder || ".")) return [];
    const results = testResults(found, folder, files);
    if (!found.hasFailed || results.some(({ status }) => status === "failed")) return results;
    const message = messageFrom2(found.output);
    return [
      ...results,
      { name, status: "failed", message, ...results.length === 0 && { isLoadError: true } }
    ];
  });
}
function selectionFor(only, checkout) {
  if (only.length === 0 || !only.every((file) => file.endsWith("_test.go"))) return void 0;
  const files = new CheckoutFiles(checkout);
  const folders = [...new Set(only.map((file) => dirname5(file)))];
  const names = folders.flatMap((folder) => [...declarationsIn(folder, files).keys()]);
  const pattern = `^(${names.filter((name) => !name.startsWith(".")).join("|")})$`;
  return names.length > 0 && pattern.length <= MAX_SELECTION_LENGTH ? { folders, pattern } : void 0;
}
var go = {
  name: "go",
  listen(options) {
    const selection = options.only && selectionFor(options.only, options.checkout);
    return listenThroughWrapper(
      {
        name: "go",
        env: { VIBE_GO_KEEP_GOING: options.only ? "1" : "", VIBE_GO_SELECTION: selection?.pattern ?? "" },
        read: (output, files) => readGoTest(output, files, selection?.folders)
      },
      options
    );
  }
};

// src/evidence/runners/python/python.ts
import { copyFile, mkdir as mkdir2, readdir as readdir3, realpath as realpath3, symlink, writeFile as writeFile3 } from "node:fs/promises";
import { delimiter as delimiter3, join as join11, relative as relative4 } from "node:path";

// src/evidence/runners/python/virtual-environments.ts
import { readdir as readdir2, realpath as realpath2, rm, writeFile as writeFile2 } from "node:fs/promises";
import { join as join10, resolve as resolve2 } from "node:path";
var hookName = "vibe-startup.pth";
var hook = 'import os, runpy; folder = os.environ.get("VIBE_PYTHON_STARTUP"); folder and runpy.run_path(folder + "/sitecustomize.py", run_name="vibe_startup")\n';
async function hookVirtualEnvironments(checkout, command) {
  const root = await realpath2(checkout);
  const named = (pattern) => [...command.matchAll(pattern)].map(([, path = ""]) => path);
  const names = [".venv", "venv", ...named(/([\w./-]+)\/bin\b/g)];
  const libraries = [".", ...named(/\bcd +["']?([\w./-]+)/g)].flatMap(
    (folder) => names.map((name) => resolve2(root, folder, name, "lib"))
  );
  const isOwn = async (path) => path.startsWith(`${root}/`) && await realpath2(path).catch(() => void 0) === path;
  const folders = [];
  for (const library of new Set(libraries)) {
    for (const version2 of await readdir2(library).catch(() => [])) {
      const folder = join10(library, version2, "site-packages");
      if (!await isOwn(folder)) continue;
      await writeFile2(join10(folder, hookName), hook, { flag: "wx" }).catch(() => {
      });
      folders.push(folder);
    }
  }
  return async () => {
    for (const folder of folders)
      if (await isOwn(folder)) await rm(join10(folder, hookName), { force: true }).catch(() => {
      });
  };
}

// src/evidence/runners/python/python.ts
var maxRecordMebibytes = 256;
var userFolders = ["python", ...Array.from({ length: 15 }, (_, index) => `python3.${index + 6}`)];
var pythonStartup = {
  name: "python",
  async listen({ checkout, command, scratch, env }) {
    const startup = join11(scratch, "startup");
    const packages = join11(scratch, "user/site-packages");
    await Promise.all([startup, packages, join11(scratch, "lib")].map((it) => mkdir2(it, { recursive: true })));
    await Promise.all([
      copyFile(hookPath("python/startup.py"), join11(startup, "sitecustomize.py")),
      copyFile(hookPath("python/startup.py"), join11(packages, "_vibe_startup.py")),
      writeFile3(join11(packages, "vibe.pth"), "import _vibe_startup\n"),
      ...userFolders.map((name) => symlink("../user", join11(scratch, "lib", name)))
    ]);
    const unhook = await hookVirtualEnvironments(checkout, command);
    return {
      env: {
        PYTHONPATH: [startup, env.PYTHONPATH].filter(Boolean).join(delimiter3),
        PYTHONUSERBASE: scratch,
        VIBE_PYTHONUSERBASE: env.PYTHONUSERBASE ?? "",
        VIBE_PYTHON_STARTUP: startup,
        VIBE_PYTHON_HOOKS: hookPath("python")
      },
      results: () => unhook().then(() => [])
    };
  }
};
var lineSchema = testResultSchema.omit({ name: true }).partial().extend({
  event: _enum(["start", "begin", "result", "stop", "end"]),
  id: string().optional(),
  module: string().optional()
});
async function listenInPython(options, runner) {
  const { checkout, scratch, only } = options;
  if (only) await writeFile3(join11(scratch, "only"), only.map((file) => join11(checkout, file)).join("\0"));
  const [roots, folder] = [[await realpath3(checkout), checkout], await realpath3(scratch)];
  return {
    env: { [runner.variable]: scratch },
    async results(earlier = []) {
      if (await realpath3(scratch).catch(() => void 0) !== folder) return [];
      const names = await readdir3(scratch).catch(() => []);
      const records = names.filter((name) => name.endsWith(".jsonl")).map((name) => join11(scratch, name));
      return mergeRepeats(
        records.flatMap((path) => resultsOf(linesOf(path), runner, roots)),
        earlier
      );
    }
  };
}
function linesOf(path) {
  const reading = readUntrustedFile(path, maxRecordMebibytes);
  if ("problem" in reading) return [{ event: "stop", message: `Its record ${reading.problem}.` }];
  return reading.text.split("\n").flatMap((line) => {
    try {
      return [lineSchema.parse(JSON.parse(line))];
    } catch {
      return [];
    }
  });
}
function resultsOf(lines, runner, roots) {
  const toResult2 = ({ event: _, id, module, file: path, ...rest }) => {
    const file = path && roots.map((root) => relative4(root, path)).find((it) => !/^\.\.(\/|$)/.test(it));
    const name = rest.isLoadError ? file || id : id && runner.namesOf(id, module).join(" > ");
    return {
      status: "failed",
      ...rest,
      name: withoutAddresses(name || runner.name, roots),
      ...file && { file }
    };
  };
  const results = lines.filter(({ event }) => event === "result").map(toResult2);
  const stop = lines.find(({ event }) => event === "stop");
  if (!stop && lines.some(({ event }) => event === "end")) return results;
  const last = lines.findLast(({ event }) => event === "begin" || event === "result");
  const message = [`${runner.name} exited before it had run all its tests.`, stop?.message].join(" ").trim();
  return [...results, toResult2({ ...last?.event === "begin" && last, event: "result", message })];
}

// src/evidence/runners/python/pytest.ts
var pytest = {
  name: "pytest",
  listen: (options) => listenInPython(options, { name: "pytest", variable: "VIBE_PYTEST", namesOf })
};
function namesOf(id) {
  const [, path = "", parameters = ""] = /::([^[]*)(.*)/s.exec(id) ?? [];
  const names = path.split("::");
  return [...names.slice(0, -1), `${names.at(-1)}${parameters}`];
}

// src/evidence/runners/python/unittest.ts
var unittest = {
  name: "unittest",
  listen: (options) => listenInPython(options, { name: "unittest", variable: "VIBE_UNITTEST", namesOf: namesOf2 })
};
function namesOf2(id, module) {
  if (module === void 0 || !id.startsWith(`${module}.`)) return [id];
  return [id.slice(module.length + 1).replace(".", " > ")];
}

// src/evidence/runners/tap.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join12 } from "node:path";

// node_modules/tap-parser/dist/esm/index.js
import { EventEmitter } from "events";

// node_modules/tap-yaml/dist/esm/parse.js
var import_yaml2 = __toESM(require_dist(), 1);

// node_modules/tap-yaml/dist/esm/types/index.js
var import_yaml_types = __toESM(require_dist2(), 1);

// node_modules/tap-yaml/dist/esm/types/date.js
var date = {
  tag: "!date",
  // use !!timestamp instead, this is for parsing only
  /* c8 ignore start */
  identify() {
    return false;
  },
  /* c8 ignore stop */
  resolve(src) {
    const d = new Date(src);
    const t2 = d.getTime();
    if (t2 !== t2) {
      throw new Error(`Invalid date string: ${src}`);
    }
    return d;
  }
};

// node_modules/tap-yaml/dist/esm/types/timestamp.js
var import_yaml = __toESM(require_dist(), 1);
var schema = new import_yaml.Schema({ resolveKnownTags: true });
var timestamp = schema.knownTags["tag:yaml.org,2002:timestamp"];
timestamp.default = false;

// node_modules/tap-yaml/dist/esm/types/index.js
var t = [
  import_yaml_types.regexp,
  import_yaml_types.sharedSymbol,
  import_yaml_types.symbol,
  import_yaml_types.bigint,
  import_yaml_types.nullobject,
  import_yaml_types.error,
  import_yaml_types.classTag,
  import_yaml_types.functionTag,
  timestamp,
  date,
  "omap",
  "set",
  "binary"
];
var customTags = (tags) => [...new Set(t.concat(tags))];

// node_modules/tap-yaml/dist/esm/parse.js
var parse2 = (str) => import_yaml2.default.parse(str, { customTags, prettyErrors: true });

// node_modules/tap-yaml/dist/esm/stringify.js
var import_yaml3 = __toESM(require_dist(), 1);
var stringify = (obj) => import_yaml3.default.stringify(obj, { customTags, prettyErrors: true });

// node_modules/tap-yaml/dist/esm/index.js
var esm_default = { parse: parse2, stringify };

// node_modules/tap-parser/dist/esm/final-plan.js
var FinalPlan = class {
  start = null;
  end = null;
  skipAll;
  skipReason;
  comment;
  constructor(skipAll, self) {
    if (self.planStart >= 0)
      this.start = self.planStart;
    if (self.planEnd >= 0)
      this.end = self.planEnd;
    this.skipAll = skipAll;
    this.skipReason = skipAll ? self.planComment : "";
    this.comment = self.planComment || "";
  }
};

// node_modules/tap-parser/dist/esm/final-results.js
var FinalResults = class {
  ok;
  count;
  pass;
  fail;
  bailout;
  todo;
  skip;
  failures;
  time;
  passes;
  plan;
  skips;
  todos;
  constructor(skipAll, parser) {
    this.ok = parser.ok;
    this.count = parser.count;
    this.pass = parser.pass;
    this.fail = parser.fail || 0;
    this.bailout = parser.bailedOut || false;
    this.todo = parser.todo || 0;
    this.skip = skipAll ? parser.count : parser.skip || 0;
    this.plan = new FinalPlan(skipAll, parser);
    this.failures = parser.failures;
    this.passes = parser.passes || void 0;
    this.time = parser.time;
    this.skips = parser.skips;
    this.todos = parser.todos;
  }
};

// node_modules/tap-parser/dist/esm/line-type.js
var lineTypes = {
  testPoint: /^(not )?ok(?: ([0-9]+))?(?:(?: -)?( .*?))?(\{?)\n$/,
  pragma: /^pragma ([+-])([a-zA-Z0-9_-]+)\n$/,
  bailout: /^bail out!(.*)\n$/i,
  version: /^TAP version ([0-9]+)\n$/i,
  childVersion: /^(    )+TAP version ([0-9]+)\n$/i,
  plan: /^([0-9]+)\.\.([0-9]+)(?:\s+(?:#\s*(.*)))?\n$/,
  subtest: /^# Subtest(?:: (.*))?\n$/,
  subtestIndent: /^    # Subtest(?:: (.*))?\n$/,
  comment: /^\s*#.*\n$/
};
var lineType = (line) => {
  for (const [t2, pattern] of Object.entries(lineTypes)) {
    const match = line.match(pattern);
    if (match)
      return [t2, match];
  }
  return null;
};

// node_modules/tap-parser/dist/esm/brace-patterns.js
var OPEN_BRACE_EOL = /\{\s*$/;
var SPACE_OPEN_BRACE_EOL = / \{$/;

// node_modules/tap-parser/dist/esm/parse-directive.js
var parseDirective = (line) => {
  if (!line.trim())
    return false;
  line = line.replace(OPEN_BRACE_EOL, "").trim().replace(/^duration_ms ([0-9.]+)$/, "time=$1ms");
  const time = line.match(/^time=((?:[1-9][0-9]*|0)(?:\.[0-9]+)?)(ms|s)$/i);
  const t2 = time?.[1];
  const s = time?.[2];
  if (typeof t2 === "string") {
    let n = +t2;
    if (s === "s") {
      n *= 1e6;
      n = Math.round(n);
      n /= 1e3;
    }
    return ["time", n];
  }
  const ts = line.match(/^(todo|skip)(?:\S*)\b(.*)$/i);
  const type = ts?.[1]?.toLowerCase();
  const msg = ts?.[2]?.trim();
  if (!type)
    return false;
  return [type, msg || true];
};

// node_modules/tap-parser/dist/esm/plan.js
var Plan = class {
  start;
  end;
  comment;
  constructor(start, end, comment = "") {
    this.start = start;
    this.end = end;
    this.comment = comment;
  }
};

// node_modules/tap-parser/dist/esm/result.js
var Result = class {
  ok;
  name = "";
  id = 0;
  buffered = false;
  tapError = null;
  skip = false;
  todo = false;
  previous = null;
  plan = null;
  diag = null;
  time = null;
  fullname = "";
  closingTestPoint = false;
  constructor(parsed, parser) {
    const ok = !parsed[1];
    const id = +(parsed[2] || 0);
    let buffered = parsed[4];
    this.ok = ok;
    if (parsed[2])
      this.id = id;
    let rest = parsed[3] || "";
    let name;
    rest = rest.replace(/(\\\\)/g, "\n");
    const [h, ...r] = rest.split(/(?<=\s|^)(?<!\\)#/g);
    name = (h || "").replace(/\\#/g, "#").replace(/\n/g, "\\");
    rest = r.join("#").replace(/\\#/g, "#").replace(/\n/g, "\\");
    const dir = parseDirective(rest.trim());
    if (!dir)
      name += (rest ? "#" + rest : "") + buffered;
    else {
      const dirKey = dir[0];
      const dirValue = dir[1];
      if (dirKey === "todo" || dirKey === "skip") {
        this[dirKey] = dirValue;
      } else {
        if (dirKey === "time") {
          this.time = parseFloat(dirValue);
        }
      }
    }
    if (OPEN_BRACE_EOL.test(name)) {
      name = name.replace(OPEN_BRACE_EOL, "");
      buffered = "{";
    }
    if (buffered === "{")
      this.buffered = true;
    if (name)
      this.name = name.trim();
    const n = [];
    if (parser.fullname)
      n.push(parser.fullname);
    if (this.name)
      n.push(this.name);
    this.fullname = n.join(" > ").trim();
  }
};

// node_modules/tap-parser/dist/esm/statics.js
var import_events_to_array = __toESM(require_events_to_array(), 1);

// node_modules/tap-parser/dist/esm/escape.js
var esc = (str) => str.replace(/\\/g, "\\\\").replace(/#/g, "\\#").trim();
var unesc = (str) => str.replace(/(\\\\)/g, "\0").replace(/\\#/g, "#").replace(/\u0000/g, "\\").trim();

// node_modules/tap-parser/dist/esm/statics.js
var getId = () => {
  const id = () => id.current++;
  id.current = 1;
  return id;
};
var parse3 = (str, options) => {
  const { flat = false } = options;
  const ignore = ["line", "pass", "fail", "todo", "skip", "result"];
  if (flat)
    ignore.push("assert", "child", "plan", "complete");
  const parser = new Parser(options);
  const events = (0, import_events_to_array.default)(parser, ignore);
  if (flat) {
    const id = getId();
    parser.on("result", (res) => {
      res.name = res.fullname;
      res.id = id();
      events.push(["assert", res]);
    });
    parser.on("complete", (res) => {
      if (!res.bailout)
        events.push(["plan", { end: id.current - 1, start: 1 }]);
      events.push(["complete", res]);
    });
  }
  parser.end(str);
  return events;
};
var stringify2 = (msg, { flat = false, indent = "", id = getId() }) => {
  const ind = flat ? "" : indent;
  return ind + msg.map((item) => {
    switch (item[0]) {
      case "child":
        const comment = item[1][0];
        const child = item[1].slice(1);
        return Parser.stringify([comment], {
          flat,
          indent: "",
          id
        }) + Parser.stringify(child, {
          flat,
          indent: "    ",
          id
        });
      case "version":
        return "TAP version " + item[1] + "\n";
      case "plan":
        if (flat) {
          if (indent !== "")
            return "";
          item[1].start = 1;
          item[1].end = id.current - 1;
        }
        return item[1].start + ".." + item[1].end + (item[1].comment ? " # " + esc(item[1].comment) : "") + "\n";
      case "pragma":
        return "pragma " + (item[2] ? "+" : "-") + item[1] + "\n";
      case "bailout":
        return "Bail out!" + (item[1] ? " " + esc(item[1]) : "") + "\n";
      case "assert":
        const res = item[1];
        if (flat) {
          res.id = id();
          res.name = res.fullname;
        }
        return (res.ok ? "" : "not ") + "ok" + (res.id ? " " + res.id : "") + (res.name ? " - " + esc(res.name).replace(SPACE_OPEN_BRACE_EOL, "") : "") + (res.skip ? " # SKIP" + (res.skip === true ? "" : " " + esc(res.skip)) : "") + (res.todo ? " # TODO" + (res.todo === true ? "" : " " + esc(res.todo)) : "") + (res.time ? " # time=" + res.time + "ms" : "") + "\n" + (res.diag ? "  ---\n  " + esm_default.stringify(res.diag).split("\n").join("\n  ").trim() + "\n  ...\n" : "");
      case "extra":
      case "comment":
        return item[1];
    }
  }).join("").split("\n").join("\n" + ind).trim() + "\n";
};

// node_modules/tap-parser/dist/esm/index.js
var Parser = class _Parser extends EventEmitter {
  #child = null;
  #current = null;
  #extraQueue = [];
  #maybeChild = null;
  #postPlan = false;
  #previousChild = null;
  #yamlish = "";
  #yind = "";
  #sawVersion = false;
  aborted = false;
  bail = false;
  bailedOut = false;
  #bailingOut = false;
  braceLevel = 0;
  buffer = "";
  buffered;
  #closingTestPoint = null;
  comments = [];
  count = 0;
  fail = 0;
  failures = [];
  skips = [];
  todos = [];
  level;
  name;
  ok = true;
  omitVersion;
  parent = null;
  pass = 0;
  passes;
  planComment = "";
  planEnd = -1;
  planStart = -1;
  pointsSeen = /* @__PURE__ */ new Map();
  pragmas;
  preserveWhitespace;
  results = null;
  root;
  skip = 0;
  strict;
  syntheticBailout = false;
  syntheticPlan = false;
  time = null;
  todo = 0;
  get closingTestPoint() {
    return this.#closingTestPoint;
  }
  set closingTestPoint(res) {
    this.#closingTestPoint = res;
    if (res)
      res.closingTestPoint = true;
  }
  /* c8 ignore start */
  get readable() {
    return false;
  }
  get writable() {
    return true;
  }
  constructor(options, onComplete) {
    if (typeof options === "function") {
      onComplete = options;
      options = {};
    }
    options = options || {};
    super();
    if (onComplete)
      this.on("complete", onComplete);
    this.name = options.name || "";
    this.parent = options.parent || null;
    this.closingTestPoint = this.parent && options.closingTestPoint || null;
    this.root = options.parent ? options.parent.root : this;
    this.passes = options.passes ? [] : null;
    this.level = options.level || 0;
    this.bail = !!options.bail;
    this.omitVersion = !!options.omitVersion;
    this.buffered = !!options.buffered;
    this.preserveWhitespace = options.preserveWhitespace || false;
    this.strict = !!options.strict;
    this.pragmas = { strict: this.strict };
  }
  get fullname() {
    const n = [];
    const pn = (this.parent?.fullname ?? "").trim();
    const mn = (this.name || "").trim();
    if (pn)
      n.push(pn);
    if (mn)
      n.push(mn);
    return n.join(" > ");
  }
  tapError(error2, line) {
    if (line)
      this.emit("line", line);
    this.ok = false;
    this.fail++;
    if (typeof error2 === "string") {
      error2 = {
        tapError: error2
      };
    }
    this.failures.push(error2);
  }
  parseTestPoint(testPoint, line) {
    if (!this.#child)
      this.emitResult();
    if (this.bailedOut)
      return;
    const resId = testPoint[2];
    const res = new Result(testPoint, this);
    if (resId && this.planStart !== -1) {
      const lessThanStart = res.id < this.planStart;
      const greaterThanEnd = res.id > this.planEnd;
      if (lessThanStart || greaterThanEnd) {
        if (lessThanStart)
          res.tapError = "id less than plan start";
        else
          res.tapError = "id greater than plan end";
        res.plan = new Plan(this.planStart, this.planEnd);
        this.tapError(res, line);
      }
    }
    if (resId && this.pointsSeen.has(res.id)) {
      res.tapError = "test point id " + resId + " appears multiple times";
      res.previous = this.pointsSeen.get(res.id) || null;
      this.tapError(res, line);
    } else if (resId) {
      this.pointsSeen.set(res.id, res);
    }
    if (this.#child) {
      if (!this.#child.closingTestPoint)
        this.#child.closingTestPoint = res;
      this.emitResult();
      if (this.bailedOut)
        return;
    }
    this.emit("line", line);
    if (!res.skip && !res.todo)
      this.ok = this.ok && res.ok;
    this.#current = res;
  }
  nonTap(data, didLine = false) {
    if (this.#bailingOut && /^( {4})*\}\n$/.test(data))
      return;
    if (this.strict) {
      const err = {
        tapError: "Non-TAP data encountered in strict mode",
        data
      };
      this.tapError(err, data);
      if (this.parent)
        this.parent.tapError(err, data);
    }
    if (!didLine)
      data.split("\n").slice(0, -1).forEach((line) => {
        line += "\n";
        if (this.#current || this.#extraQueue.length)
          this.#extraQueue.push(["line", line]);
        else
          this.emit("line", line);
      });
    this.emitExtra(data);
  }
  emitExtra(data, fromChild = false) {
    if (this.parent)
      this.parent.emitExtra(data.replace(/\n$/, "").replace(/^/gm, "    ") + "\n", true);
    else if (!fromChild && (this.#current || this.#extraQueue.length))
      this.#extraQueue.push(["extra", data]);
    else
      this.emit("extra", data);
  }
  plan(start, end, comment, line) {
    if (this.planStart !== -1) {
      this.nonTap(line);
      return;
    }
    if (this.#child || this.#yind) {
      this.nonTap(line);
      return;
    }
    this.emitResult();
    if (this.bailedOut)
      return;
    if (end < start && end !== 0 && start !== 1) {
      if (this.strict)
        this.tapError({
          tapError: "plan end cannot be less than plan start",
          plan: { start, end }
        }, line);
      else
        this.nonTap(line);
      return;
    }
    this.planStart = start;
    this.planEnd = end;
    const p = new Plan(start, end, comment);
    if (p.comment)
      this.planComment = p.comment = comment;
    if (this.count !== 0 || this.planEnd === 0) {
      const seen = /* @__PURE__ */ new Set();
      for (const [id, res] of this.pointsSeen.entries()) {
        const tapError = id < start ? "id less than plan start" : id > end ? "id greater than plan end" : null;
        if (tapError) {
          seen.add(tapError);
          res.tapError = tapError;
          res.plan = new Plan(start, end);
          this.tapError(res, line);
        }
      }
      this.#postPlan = true;
    }
    this.emit("line", line);
    this.emit("plan", p);
  }
  resetYamlish() {
    this.#yind = "";
    this.#yamlish = "";
  }
  // that moment when you realize it's not what you thought it was
  yamlGarbage() {
    const yamlGarbage = this.#yind + "---\n" + this.#yamlish;
    this.emitResult();
    if (this.bailedOut)
      return;
    this.nonTap(yamlGarbage, true);
  }
  yamlishLine(line) {
    if (line === this.#yind + "...\n") {
      this.processYamlish();
    } else {
      this.#yamlish += line;
    }
  }
  processYamlish() {
    if (!this.#current) {
      throw new Error("called processYamlish without a current test point");
    }
    const yamlish = this.#yamlish;
    this.resetYamlish();
    let diags;
    try {
      diags = esm_default.parse(yamlish);
      if (!diags)
        return;
    } catch (er) {
      this.nonTap(this.#yind + "---\n" + yamlish + this.#yind + "...\n", true);
      return;
    }
    if (typeof diags.duration_ms === "number" && this.#current.time === null) {
      this.#current.time = diags.duration_ms;
      delete diags.duration_ms;
    }
    this.#current.diag = diags;
  }
  write(chunk2, encoding, cb) {
    if (this.aborted) {
      return false;
    }
    if (typeof encoding === "string" && encoding !== "utf8" && typeof chunk2 === "string") {
      chunk2 = Buffer.from(chunk2, encoding);
    }
    if (Buffer.isBuffer(chunk2)) {
      chunk2 = chunk2.toString("utf8");
    }
    if (typeof encoding === "function") {
      cb = encoding;
      encoding = void 0;
    }
    this.buffer += chunk2;
    do {
      const match = this.buffer.match(/^.*\r?\n/);
      if (!match)
        break;
      this.buffer = this.buffer.substring(match[0].length);
      this.parse(match[0]);
    } while (this.buffer.length);
    if (cb)
      process.nextTick(cb);
    return true;
  }
  end(chunk2, encoding, cb) {
    if (chunk2 && typeof chunk2 !== "function") {
      if (typeof encoding === "function") {
        cb = encoding;
        this.write(chunk2);
      } else {
        this.write(chunk2, encoding);
      }
    }
    if (this.buffer) {
      this.write("\n");
    }
    if (this.#yamlish)
      this.yamlGarbage();
    this.emitResult();
    if (this.syntheticBailout && this.level === 0) {
      this.syntheticBailout = false;
      const reason = this.bailedOut === true ? "" : " " + this.bailedOut;
      this.emit("line", "Bail out!" + reason + "\n");
    }
    let skipAll = false;
    if (this.planEnd === 0 && this.planStart === 1) {
      skipAll = true;
      if (this.count === 0) {
        this.ok = true;
      } else {
        this.tapError("Plan of 1..0, but test points encountered", "");
      }
    } else if (!this.bailedOut && this.planStart === -1) {
      if (this.count === 0 && !this.syntheticPlan) {
        this.syntheticPlan = true;
        if (this.buffered) {
          this.planStart = 1;
          this.planEnd = 0;
        } else {
          if (!this.#sawVersion) {
            this.version(14, "TAP version 14\n");
          }
          this.plan(1, 0, "no tests found", "1..0 # no tests found\n");
        }
        skipAll = true;
      } else {
        this.tapError("no plan", "");
      }
    } else if (this.ok && this.count !== this.planEnd - this.planStart + 1) {
      this.tapError("incorrect number of tests", "");
    }
    this.emitComplete(skipAll);
    if (cb)
      process.nextTick(cb);
    return this;
  }
  emitComplete(skipAll) {
    if (!this.results) {
      const res = this.results = new FinalResults(!!skipAll, this);
      if (!res.bailout) {
        if (res.plan.end !== res.count) {
          this.emitComment("test count(" + res.count + ") != plan(" + res.plan.end + ")", false, true);
        }
      }
      this.emit("complete", this.results);
      this.emit("finish");
      this.emit("close");
    }
  }
  version(version2, line) {
    if (version2 >= 13 && this.planStart === -1 && this.count === 0 && !this.#current) {
      this.#sawVersion = true;
      this.emit("line", line);
      this.emit("version", version2);
    } else
      this.nonTap(line);
  }
  pragma(key, value, line) {
    if (this.#child) {
      this.nonTap(line);
      return;
    }
    this.emitResult();
    if (this.bailedOut)
      return;
    if (key === "strict") {
      this.strict = value;
    }
    this.pragmas[key] = value;
    this.emit("line", line);
    this.emit("pragma", key, value);
  }
  bailout(reason, synthetic = false) {
    this.syntheticBailout = synthetic;
    if (this.#bailingOut)
      return;
    this.#bailingOut = reason || true;
    if (!synthetic)
      this.emitResult();
    else
      this.#current = null;
    this.bailedOut = this.#bailingOut;
    this.ok = false;
    if (!synthetic) {
      let line = "Bail out!";
      if (reason)
        line += " " + reason;
      this.emit("line", line + "\n");
    }
    this.emit("bailout", reason);
    if (this.parent) {
      this.end();
      this.parent.bailout(reason, true);
    }
  }
  clearExtraQueue() {
    for (const [ev, data] of this.#extraQueue) {
      this.emit(ev, data);
    }
    this.#extraQueue.length = 0;
  }
  endChild() {
    if (this.#child && (!this.#bailingOut || this.#child.count)) {
      this.#child.time = this.#child.closingTestPoint?.time || null;
      this.#previousChild = this.#child;
      this.#child.end();
      this.#child = null;
    }
  }
  emitResult() {
    if (this.bailedOut)
      return;
    this.endChild();
    this.resetYamlish();
    if (!this.#current)
      return this.clearExtraQueue();
    const res = this.#current;
    this.#current = null;
    this.count++;
    const { skip, todo } = res;
    if (skip)
      this.skips.push({ ...res, skip });
    if (todo)
      this.todos.push({ ...res, todo });
    if (res.ok) {
      this.pass++;
      if (!skip && !todo && this.passes)
        this.passes.push(res);
    } else {
      this.fail++;
      if (!res.todo && !res.skip) {
        this.ok = false;
        this.failures.push(res);
      }
    }
    if (res.skip)
      this.skip++;
    if (res.todo)
      this.todo++;
    this.emitAssert(res);
    if (this.bail && !res.ok && !res.todo && !res.skip && !this.#bailingOut) {
      this.#maybeChild = null;
      const ind = new Array(this.level + 1).join("    ");
      let p;
      for (p = this; p.parent; p = p.parent)
        ;
      const bailName = res.name ? " " + res.name : "";
      p.parse(ind + "Bail out!" + bailName + "\n");
    }
    this.clearExtraQueue();
  }
  // TODO: We COULD say that any "relevant tap" line that's indented
  // by 4 spaces starts a child test, and just call it 'unnamed' if
  // it does not have a prefix comment.  In that case, any number of
  // 4-space indents can be plucked off to try to find a relevant
  // TAP line type, and if so, start the unnamed child.
  startChild(line) {
    const maybeBuffered = this.#current && this.#current.buffered;
    const unindentStream = !maybeBuffered && this.#maybeChild;
    const indentStream = !maybeBuffered && !unindentStream && lineTypes.subtestIndent.test(line);
    if (!maybeBuffered)
      this.emitResult();
    if (this.bailedOut)
      return;
    this.#child = new _Parser({
      bail: this.bail,
      parent: this,
      level: this.level + 1,
      buffered: maybeBuffered || void 0,
      closingTestPoint: maybeBuffered && this.#current || void 0,
      preserveWhitespace: this.preserveWhitespace,
      omitVersion: true,
      strict: this.strict
    });
    this.#child.on("complete", (results) => {
      if (!results.ok)
        this.ok = false;
    });
    this.#child.on("line", (l) => {
      if (l.trim() || this.preserveWhitespace)
        l = "    " + l;
      this.emit("line", l);
    });
    line = line.substring(4);
    let subtestComment;
    if (indentStream) {
      subtestComment = line;
      line = "";
    } else if (maybeBuffered && this.#current) {
      subtestComment = "# Subtest: " + this.#current.name + "\n";
    } else {
      subtestComment = this.#maybeChild || "# Subtest\n";
    }
    this.#maybeChild = null;
    this.#child.name = subtestComment.substring("# Subtest: ".length).trim();
    if (!this.#child.buffered)
      this.emit("line", subtestComment);
    this.emit("child", this.#child);
    this.#child.emitComment(subtestComment, true);
    if (line)
      this.#child.parse(line);
  }
  destroy(er) {
    this.abort("destroyed", er);
  }
  abort(message = "", extra) {
    if (this.#child) {
      const b = this.#child.buffered;
      this.#child.abort(message, extra);
      extra = null;
      if (b)
        this.write("\n}\n");
    }
    let dump = "";
    if (extra && Object.keys(extra).length) {
      try {
        dump = esm_default.stringify(extra).trimEnd();
      } catch (er) {
      }
    }
    const y = dump ? "  ---\n  " + dump.split("\n").join("\n  ") + "\n  ...\n" : "\n";
    const n = (this.count || 0) + 1 + (this.#current ? 1 : 0);
    if (this.planEnd !== -1 && this.planEnd < n && this.parent) {
      this.aborted = true;
      return;
    }
    message = message.replace(/[\n\r\s\t]/g, " ");
    let point2 = "\nnot ok " + n + " - " + message + "\n" + y;
    if (this.planEnd === -1)
      point2 += "1.." + n + "\n";
    if (!this.#sawVersion)
      this.write("TAP version 14\n");
    this.write(point2);
    this.aborted = true;
    this.end();
  }
  emitAssert(res) {
    this.emit("assert", res);
    const c = this.#child || this.#previousChild;
    if (c) {
      this.#previousChild = null;
      if (res.name === c.name && c.results && res.ok === c.results.ok && c.results.count && !res.todo && !res.skip) {
        return;
      }
    }
    this.root.emit("result", res);
    if (res.skip)
      this.root.emit("skip", res);
    else if (res.todo)
      this.root.emit("todo", res);
    else if (!res.ok)
      this.root.emit("fail", res);
    else
      this.root.emit("pass", res);
  }
  emitComment(line, skipLine = false, noDuplicate = false) {
    if (line.trim().charAt(0) !== "#")
      line = "# " + line;
    if (line.slice(-1) !== "\n")
      line += "\n";
    if (noDuplicate && this.comments.indexOf(line) !== -1)
      return;
    this.comments.push(line);
    const dir = parseDirective(line.replace(/^\s*#\s*/, "").trim());
    if (dir && dir[0] === "time" && typeof dir[1] === "number")
      this.time = dir[1];
    if (this.#current || this.#extraQueue.length) {
      this.#extraQueue.push(["line", line]);
      this.#extraQueue.push(["comment", line]);
    } else {
      if (!skipLine)
        this.emit("line", line);
      this.emit("comment", line);
    }
  }
  parse(line) {
    line = line.replace(/\r\n$/, "\n");
    if (line === "\n") {
      if (this.#child)
        line = "    " + line;
      else if (this.#yind)
        line = this.#yind + line;
    }
    if (this.#bailingOut) {
      if (!/^\s*}\n$/.test(line))
        return;
      else if (!this.braceLevel || line.length < this.braceLevel)
        this.braceLevel = line.length;
      else
        return;
    }
    if (this.omitVersion && lineTypes.version.test(line) && !this.#yind) {
      return;
    }
    const indent = line.match(/^[ \t]*/);
    if (indent && indent[0]) {
      this.parseIndent(line, indent[0]);
      return;
    }
    if (this.#child && this.#child.buffered && line === "}\n") {
      this.endChild();
      this.emit("line", line);
      this.emitResult();
      return;
    }
    const validLine = this.preserveWhitespace || line.trim() || this.#yind;
    if (line === "\n")
      return validLine && this.emit("line", line);
    if (this.#current && line === "{\n" && this.#current.diag && !this.#current.buffered && !this.#child) {
      this.emit("line", line);
      this.#current.buffered = true;
      return;
    }
    const type = lineType(line);
    if (!type) {
      this.nonTap(line);
      return;
    }
    if (type[0] === "comment") {
      this.emitComment(line);
      return;
    }
    if (this.#yind)
      this.yamlGarbage();
    if (this.#maybeChild) {
      this.emitComment(this.#maybeChild);
      this.#maybeChild = null;
    }
    if (this.#postPlan) {
      this.nonTap(line);
      return;
    }
    if (type[0] === "bailout") {
      const msg = type[1]?.[1] || "";
      this.bailout(unesc(msg), false);
      return;
    }
    if (type[0] === "pragma") {
      const [_, posNeg, key] = type[1];
      this.pragma(String(key), posNeg === "+", line);
      return;
    }
    if (type[0] === "version") {
      const version2 = type[1];
      this.version(parseInt(String(version2[1]), 10), line);
      return;
    }
    if (type[0] === "plan") {
      const plan2 = type[1];
      this.plan(+String(plan2[1]), +String(plan2[2]), unesc(plan2[3] || "").trim(), line);
      return;
    }
    if (type[0] === "testPoint") {
      this.parseTestPoint(type[1], line);
      return;
    }
    if (type[0] === "subtest") {
      this.#maybeChild = line;
    } else {
      throw new Error("Unhandled case: " + type[0]);
    }
  }
  parseIndent(line, indent) {
    if (this.#child && line.substring(0, 4) === "    ") {
      line = line.substring(4);
      this.#child.write(line);
      return;
    }
    if (this.#yind) {
      if (line.indexOf(this.#yind) === 0) {
        this.emit("line", line);
        this.yamlishLine(line);
        return;
      } else {
        this.yamlGarbage();
      }
    }
    if (this.#current && !this.#yind && line === indent + "---\n") {
      this.#yind = indent;
      this.emit("line", line);
      return;
    }
    if (line.substring(0, 4) === "    ") {
      if (this.#maybeChild || this.#current && this.#current.buffered || lineTypes.subtestIndent.test(line)) {
        this.startChild(line);
        return;
      }
      const s = line.match(/( {4})+(.*\n)$/);
      if (s && s[2]?.charAt(0) !== " ") {
        const type = lineType(String(s[2]));
        if (type) {
          if (type[0] === "comment") {
            this.emit("line", line);
            this.emitComment(line);
          } else {
            this.startChild(line);
          }
          return;
        }
      }
    }
    if (lineTypes.comment.test(line)) {
      this.emitComment(line);
      return;
    }
    this.nonTap(line);
  }
  static parse(str, options = {}) {
    return parse3(str, options);
  }
  static stringify(msg, options = {}) {
    return stringify2(msg, options);
  }
};

// src/evidence/runners/tap.ts
var import_yaml4 = __toESM(require_dist(), 1);
var longestLine = 1e4;
var version = /^TAP version \d+$/;
var plan = /^1\.\.(\d+)(?: *#.*)?$/;
var point = /^(?:not )?ok(?: (\d+))?(?: |$)/;
var opening = /^(\S.{0,100}?[:\]] )??(?:TAP version \d+$|1\.\.\d+$|(?:not )?ok \d+(?: |$))/;
var isComplete = ({ planned, points, firstPoint = 1 }) => planned !== void 0 && points + firstPoint > planned;
var TapStreams = class {
  all = [];
  openByPrefix = /* @__PURE__ */ new Map();
  add(printed) {
    const prefix = opening.exec(printed)?.[1] ?? [...this.openByPrefix.keys()].find((it) => it && printed.startsWith(it)) ?? "";
    const line = printed.slice(prefix.length);
    const planned = plan.exec(line)?.[1];
    const tested = point.exec(line);
    let stream = this.openByPrefix.get(prefix);
    if (opening.test(line) || line.startsWith("# Subtest")) {
      const restarts = version.test(line) || planned && stream?.planned !== void 0 || tested?.[1] === "1" && stream?.points;
      if (!stream || restarts || isComplete(stream)) {
        stream = { lines: [], hasVersion: version.test(line), points: 0 };
        this.all.push(stream);
        this.openByPrefix.set(prefix, stream);
      }
    }
    if (!stream) return;
    const isDetail = /^(\s|#|}|Bail out!)/.test(line);
    if (!isDetail && isComplete(stream)) this.openByPrefix.delete(prefix);
    else if (isDetail || planned || tested || version.test(line)) stream.lines.push(line);
    if (isComplete(stream)) return;
    if (planned) stream.planned = Number(planned);
    if (!tested) return;
    stream.firstPoint ??= Number(tested[1] ?? 1);
    stream.points += 1;
  }
};
function statusOf({ ok, skip, todo }) {
  if (skip) return "skipped";
  if (todo) return ok ? "skipped" : "expected_failure";
  return ok ? "passed" : "failed";
}
function testsIn2(events, suites, isTape) {
  const tests = [];
  let children;
  let heading2;
  for (const [type, value] of events) {
    if (type === "child") children = value;
    if (type === "comment") {
      const text = String(value).replace(/^# ?/, "").trimEnd();
      const last = tests.at(-1);
      if (isTape) heading2 = text;
      else if (last?.status === "failed" && !text.startsWith("Subtest")) last.message += `
${text}`;
    }
    if (type !== "assert") continue;
    const result = value;
    const title = heading2 ?? result.name.replace(/ in \d+ms$/, "");
    const titles = title ? [...suites, title] : suites;
    const inner = children ? testsIn2(children, titles, false) : [];
    const status = statusOf(result);
    children = void 0;
    for (const test of inner)
      tests.push(status === "expected_failure" && test.status === "failed" ? { ...test, status } : test);
    if (inner.length > 0 && (status !== "failed" || inner.some((test) => test.status === "failed"))) continue;
    const message = [result.name, result.diag ? (0, import_yaml4.stringify)(result.diag) : ""].join("\n").trim();
    tests.push({
      name: titles.join(" > ") || `test ${result.id}`,
      status,
      ...status === "failed" && { message }
    });
  }
  return tests;
}
function mergeByName(tests) {
  const worstLast = ["skipped", "passed", "expected_failure", "failed"];
  const byName = /* @__PURE__ */ new Map();
  for (const test of tests) {
    const known = byName.get(test.name);
    if (!known || worstLast.indexOf(test.status) > worstLast.indexOf(known.status))
      byName.set(test.name, test);
  }
  return [...byName.values()];
}
function withFile(test, checkout) {
  const [first = "", ...rest] = test.name.split(" > ");
  const file = first.replace(/^\.\//, "");
  const isFile = /^\w[^\0]*\.\w+$/.test(file) && !file.includes("..") && existsSync2(join12(checkout, file));
  return isFile ? { ...test, file, name: rest.join(" > ") || file } : test;
}
function spellingsOf({ name }) {
  const titles = name.split(" > ");
  return [titles, titles.slice(-1)].map((it) => it.join("").replaceAll(/[\s#\\]/g, ""));
}
function resultsOf2(stream, known) {
  const { lines, hasVersion, firstPoint = 1, planned, points } = stream;
  const looksLikeTap = points > 0 ? hasVersion || planned !== void 0 : hasVersion && known.size === 0;
  if (!looksLikeTap || lines.some((line) => /^ +duration_ms: |^# duration_ms /.test(line))) return [];
  const isTape = hasVersion && /^# (?!Subtest)/.test(lines[1] ?? "");
  const tests = mergeByName(testsIn2(Parser.parse(`${lines.join("\n")}
`), [], isTape));
  const repeated = tests.filter((test) => spellingsOf(test).some((it) => known.has(it)));
  if (repeated.length * 2 > tests.length) return [];
  if (firstPoint > 1) {
    const failed = tests.filter((test) => test.status === "failed");
    const summary = lines.find((line) => /^# fail +[1-9]/.test(line));
    if (failed.length > 0 || !summary || known.size > 0) return failed;
    return [
      {
        name: "TAP > summary",
        status: "failed",
        message: `The output is cut short, and ends with "${summary}".`
      }
    ];
  }
  const bailOut = lines.find((line) => /^\s*Bail out!/.test(line));
  if (isComplete(stream) && !bailOut) return tests;
  const message = bailOut?.trim() ?? `The program exited before the end of its tests, after ${points} of them.`;
  return [...tests, { name: "TAP > runs to its end", status: "failed", message }];
}
var tap = {
  name: "tap",
  listen({ checkout }) {
    const streams = new TapStreams();
    let unfinishedLine = "";
    return {
      write(text) {
        const lines = (unfinishedLine + text).split("\n");
        unfinishedLine = (lines.pop() ?? "").slice(0, longestLine);
        for (const line of lines) streams.add(line.slice(0, longestLine).replace(/\r$/, ""));
      },
      async results(earlier = []) {
        streams.add(unfinishedLine);
        const known = new Set(earlier.flatMap(spellingsOf));
        return streams.all.flatMap((it) => resultsOf2(it, known)).map((test) => withFile(test, checkout));
      }
    };
  }
};

// src/evidence/runners/listen.ts
var runners = [
  // JavaScript
  javascript,
  // Python
  pythonStartup,
  pytest,
  unittest,
  // Go, Rust and CMake
  go,
  cargo,
  ctest,
  // Formats that any runner may write
  tap,
  junit
];
async function listenToRunners(options) {
  const listeners = [];
  let { env } = options;
  for (const runner of runners) {
    const scratch = join13(options.scratch, runner.name);
    await mkdir3(scratch, { recursive: true });
    const listener = await runner.listen({ ...options, scratch, env });
    listeners.push(listener);
    env = { ...env, ...listener.env };
  }
  return {
    env,
    write(text) {
      for (const listener of listeners) listener.write?.(text);
    },
    async results() {
      let results = [];
      for (const listener of listeners) results = results.concat(await listener.results(results));
      return results;
    }
  };
}

// src/evidence/runners/test-findings.ts
var maxMessageBytes = 2e3;
function withTestFindings(printed, tests, roots, redact) {
  const failed = tests.filter(({ status }) => status === "failed").slice(0, maxFindings);
  const hasGoTest = failed.some(({ file, isLoadError }) => file?.endsWith("_test.go") && !isLoadError);
  const kept = printed.filter(
    ({ file = "", from_root }) => !hasGoTest || from_root || !/^[^/]*_test\.go$/.test(file)
  );
  const placed = kept.filter(({ file, level }) => file && level === "error");
  const added = /* @__PURE__ */ new Map();
  for (const test of failed) {
    if (placed.some(({ message }) => isNamedIn(message, test.name))) continue;
    for (const finding of findingsOfTest(test, roots, redact)) {
      if (placed.some((other) => isSamePlace(other, finding))) continue;
      const key = JSON.stringify([finding.file, finding.line, finding.message || test.name]);
      const message = clipText(`${redact(test.name)}
${finding.message}`.trim(), maxMessageBytes);
      added.set(key, { ...finding, message });
    }
  }
  return [...added.values(), ...kept].slice(0, maxFindings);
}
function findingsOfTest({ file, line, message = "" }, roots, redact) {
  const reader = new OutputFindings(roots);
  reader.write(message);
  const found = reader.end(redact).filter((it) => it.file && it.level === "error");
  const declared = file && line ? [{ file: redact(file), line, from_root: true }] : [];
  if (found.length === 0) {
    const text = roots.reduce((rest, root) => rest.replaceAll(`${root}/`, ""), message);
    const [, raisedIn, raisedAt] = /\n([^\s:]{1,300}\.py):(\d{1,9})$/.exec(text) ?? [];
    const raised = raisedIn ? [{ file: redact(raisedIn), line: Number(raisedAt) }] : [];
    const [place, ...callers] = [...raised, ...declared];
    return place ? [{ ...place, callers, level: "error", message: redact(text) }] : [];
  }
  return found.map(
    (finding) => file && !finding.from_root && `/${file}`.endsWith(`/${finding.file}`) ? { ...finding, file: redact(file), from_root: true } : { ...finding, callers: [...finding.callers ?? [], ...declared] }
  );
}
function isNamedIn(message, name) {
  const title = name.split(" > ").at(-1);
  return message.split("\n", 5).some((line) => [" ", "."].some((before) => ` ${line.replace(/:$/, "")}`.endsWith(before + title)));
}
function isSamePlace(printed, { file, line }) {
  const paths = [`/${file}`, `/${printed.file}`];
  return printed.line === line && (paths[0].endsWith(paths[1]) || paths[1].endsWith(paths[0]));
}

// src/evidence/runners/run-tests.ts
async function runTests(prepared, verifier, context, only) {
  const { checkout } = prepared;
  const options = verifierOptionsFor(prepared, context);
  const gitDirectory = checkout.record.shared ? checkout.project.commonDirectory : join14(checkout.path, ".git");
  const scratch = join14(gitDirectory, `vibe-tests-${randomUUID().slice(0, 8)}`);
  try {
    const listener = await listenToRunners({
      checkout: checkout.path,
      scratch,
      env: options.env,
      command: describeVerifier(verifier),
      reports: context.config.pipeline.test_reports,
      only
    });
    const listening = { env: listener.env, readable: [hookPath("")], onText: listener.write };
    const result = await runVerifier(verifier, { ...options, ...listening }, context);
    const { redact } = context;
    const heard = await listener.results();
    const roots = [checkout.path, await realpath4(checkout.path)];
    const findings = withTestFindings(result.findings ?? [], heard, roots, redact);
    const tests = heard.map((test) => ({
      ...test,
      name: redact(test.name).replaceAll(`${checkout.path}/`, ""),
      message: test.message && redact(test.message).replaceAll(`${checkout.path}/`, "")
    }));
    return { result: { ...result, ...findings.length > 0 && { findings } }, tests };
  } finally {
    await rm2(scratch, { recursive: true, force: true });
  }
}

export {
  watchTrackedFiles,
  testResultSchema,
  runTests
};
/*! Bundled license information:

xmlchars/xml/1.0/ed5.js:
  (**
   * Character classes and associated utilities for the 5th edition of XML 1.0.
   *
   * @author Louis-Dominique Dubeau
   * @license MIT
   * @copyright Louis-Dominique Dubeau
   *)

xmlchars/xml/1.1/ed2.js:
  (**
   * Character classes and associated utilities for the 2nd edition of XML 1.1.
   *
   * @author Louis-Dominique Dubeau
   * @license MIT
   * @copyright Louis-Dominique Dubeau
   *)

xmlchars/xmlns/1.0/ed3.js:
  (**
   * Character class utilities for XML NS 1.0 edition 3.
   *
   * @author Louis-Dominique Dubeau
   * @license MIT
   * @copyright Louis-Dominique Dubeau
   *)
*/
