import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./action-shared-vendor-undici-index.mjs";
import {
  NotUtf8,
  ShellSyntaxError,
  TomlError,
  ZodArray,
  ZodDefault,
  ZodObject,
  ZodOptional,
  ZodPrefault,
  _enum,
  array,
  boolean,
  coerce_exports,
  decodeUtf8,
  dryRuns,
  expectSchema,
  gitHardStop,
  globalRegistry,
  int,
  invocationsIn,
  isDryRun,
  likelyCause,
  literal,
  nearestName,
  number,
  object,
  parse,
  readArguments,
  readJson,
  record,
  renderCommand,
  saveAsUtf8,
  strictObject,
  string,
  stringbool,
  union,
  unknown,
  url
} from "./action-shared-action-log.mjs";
import {
  UserError,
  codeOf,
  fileFaultOf,
  messageOf,
  withPath
} from "./action-shared-errors.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./action-shared-runtime.mjs";

// node_modules/tunnel/lib/tunnel.js
var require_tunnel = __commonJS({
  "node_modules/tunnel/lib/tunnel.js"(exports) {
    "use strict";
    var net = __require("net");
    var tls = __require("tls");
    var http2 = __require("http");
    var https2 = __require("https");
    var events2 = __require("events");
    var assert = __require("assert");
    var util = __require("util");
    exports.httpOverHttp = httpOverHttp2;
    exports.httpsOverHttp = httpsOverHttp2;
    exports.httpOverHttps = httpOverHttps2;
    exports.httpsOverHttps = httpsOverHttps2;
    function httpOverHttp2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = http2.request;
      return agent;
    }
    function httpsOverHttp2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = http2.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function httpOverHttps2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = https2.request;
      return agent;
    }
    function httpsOverHttps2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = https2.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function TunnelingAgent(options) {
      var self = this;
      self.options = options || {};
      self.proxyOptions = self.options.proxy || {};
      self.maxSockets = self.options.maxSockets || http2.Agent.defaultMaxSockets;
      self.requests = [];
      self.sockets = [];
      self.on("free", function onFree(socket, host, port, localAddress) {
        var options2 = toOptions(host, port, localAddress);
        for (var i = 0, len = self.requests.length; i < len; ++i) {
          var pending = self.requests[i];
          if (pending.host === options2.host && pending.port === options2.port) {
            self.requests.splice(i, 1);
            pending.request.onSocket(socket);
            return;
          }
        }
        socket.destroy();
        self.removeSocket(socket);
      });
    }
    util.inherits(TunnelingAgent, events2.EventEmitter);
    TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
      var self = this;
      var options = mergeOptions({ request: req }, self.options, toOptions(host, port, localAddress));
      if (self.sockets.length >= this.maxSockets) {
        self.requests.push(options);
        return;
      }
      self.createSocket(options, function(socket) {
        socket.on("free", onFree);
        socket.on("close", onCloseOrRemove);
        socket.on("agentRemove", onCloseOrRemove);
        req.onSocket(socket);
        function onFree() {
          self.emit("free", socket, options);
        }
        function onCloseOrRemove(err) {
          self.removeSocket(socket);
          socket.removeListener("free", onFree);
          socket.removeListener("close", onCloseOrRemove);
          socket.removeListener("agentRemove", onCloseOrRemove);
        }
      });
    };
    TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
      var self = this;
      var placeholder = {};
      self.sockets.push(placeholder);
      var connectOptions = mergeOptions({}, self.proxyOptions, {
        method: "CONNECT",
        path: options.host + ":" + options.port,
        agent: false,
        headers: {
          host: options.host + ":" + options.port
        }
      });
      if (options.localAddress) {
        connectOptions.localAddress = options.localAddress;
      }
      if (connectOptions.proxyAuth) {
        connectOptions.headers = connectOptions.headers || {};
        connectOptions.headers["Proxy-Authorization"] = "Basic " + new Buffer(connectOptions.proxyAuth).toString("base64");
      }
      debug2("making CONNECT request");
      var connectReq = self.request(connectOptions);
      connectReq.useChunkedEncodingByDefault = false;
      connectReq.once("response", onResponse);
      connectReq.once("upgrade", onUpgrade);
      connectReq.once("connect", onConnect);
      connectReq.once("error", onError);
      connectReq.end();
      function onResponse(res) {
        res.upgrade = true;
      }
      function onUpgrade(res, socket, head) {
        process.nextTick(function() {
          onConnect(res, socket, head);
        });
      }
      function onConnect(res, socket, head) {
        connectReq.removeAllListeners();
        socket.removeAllListeners();
        if (res.statusCode !== 200) {
          debug2(
            "tunneling socket could not be established, statusCode=%d",
            res.statusCode
          );
          socket.destroy();
          var error2 = new Error("tunneling socket could not be established, statusCode=" + res.statusCode);
          error2.code = "ECONNRESET";
          options.request.emit("error", error2);
          self.removeSocket(placeholder);
          return;
        }
        if (head.length > 0) {
          debug2("got illegal response body from proxy");
          socket.destroy();
          var error2 = new Error("got illegal response body from proxy");
          error2.code = "ECONNRESET";
          options.request.emit("error", error2);
          self.removeSocket(placeholder);
          return;
        }
        debug2("tunneling connection has established");
        self.sockets[self.sockets.indexOf(placeholder)] = socket;
        return cb(socket);
      }
      function onError(cause) {
        connectReq.removeAllListeners();
        debug2(
          "tunneling socket could not be established, cause=%s\n",
          cause.message,
          cause.stack
        );
        var error2 = new Error("tunneling socket could not be established, cause=" + cause.message);
        error2.code = "ECONNRESET";
        options.request.emit("error", error2);
        self.removeSocket(placeholder);
      }
    };
    TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
      var pos = this.sockets.indexOf(socket);
      if (pos === -1) {
        return;
      }
      this.sockets.splice(pos, 1);
      var pending = this.requests.shift();
      if (pending) {
        this.createSocket(pending, function(socket2) {
          pending.request.onSocket(socket2);
        });
      }
    };
    function createSecureSocket(options, cb) {
      var self = this;
      TunnelingAgent.prototype.createSocket.call(self, options, function(socket) {
        var hostHeader = options.request.getHeader("host");
        var tlsOptions = mergeOptions({}, self.options, {
          socket,
          servername: hostHeader ? hostHeader.replace(/:.*$/, "") : options.host
        });
        var secureSocket = tls.connect(0, tlsOptions);
        self.sockets[self.sockets.indexOf(socket)] = secureSocket;
        cb(secureSocket);
      });
    }
    function toOptions(host, port, localAddress) {
      if (typeof host === "string") {
        return {
          host,
          port,
          localAddress
        };
      }
      return host;
    }
    function mergeOptions(target) {
      for (var i = 1, len = arguments.length; i < len; ++i) {
        var overrides = arguments[i];
        if (typeof overrides === "object") {
          var keys = Object.keys(overrides);
          for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
            var k = keys[j];
            if (overrides[k] !== void 0) {
              target[k] = overrides[k];
            }
          }
        }
      }
      return target;
    }
    var debug2;
    if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
      debug2 = function() {
        var args = Array.prototype.slice.call(arguments);
        if (typeof args[0] === "string") {
          args[0] = "TUNNEL: " + args[0];
        } else {
          args.unshift("TUNNEL:");
        }
        console.error.apply(console, args);
      };
    } else {
      debug2 = function() {
      };
    }
    exports.debug = debug2;
  }
});

// node_modules/tunnel/index.js
var require_tunnel2 = __commonJS({
  "node_modules/tunnel/index.js"(exports, module) {
    module.exports = require_tunnel();
  }
});

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter2 = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter2)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter2}"`);
  }
  if (convertedValue.includes(delimiter2)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter2}"`);
  }
  return `${key}<<${delimiter2}${os2.EOL}${convertedValue}${os2.EOL}${delimiter2}`;
}

// node_modules/@actions/core/lib/core.js
import * as os5 from "os";

// node_modules/@actions/http-client/lib/index.js
import * as http from "http";
import * as https from "https";

// node_modules/@actions/http-client/lib/proxy.js
function getProxyUrl(reqUrl) {
  const usingSsl = reqUrl.protocol === "https:";
  if (checkBypass(reqUrl)) {
    return void 0;
  }
  const proxyVar = (() => {
    if (usingSsl) {
      return process.env["https_proxy"] || process.env["HTTPS_PROXY"];
    } else {
      return process.env["http_proxy"] || process.env["HTTP_PROXY"];
    }
  })();
  if (proxyVar) {
    try {
      return new DecodedURL(proxyVar);
    } catch (_a) {
      if (!proxyVar.startsWith("http://") && !proxyVar.startsWith("https://"))
        return new DecodedURL(`http://${proxyVar}`);
    }
  } else {
    return void 0;
  }
}
function checkBypass(reqUrl) {
  if (!reqUrl.hostname) {
    return false;
  }
  const reqHost = reqUrl.hostname;
  if (isLoopbackAddress(reqHost)) {
    return true;
  }
  const noProxy = process.env["no_proxy"] || process.env["NO_PROXY"] || "";
  if (!noProxy) {
    return false;
  }
  let reqPort;
  if (reqUrl.port) {
    reqPort = Number(reqUrl.port);
  } else if (reqUrl.protocol === "http:") {
    reqPort = 80;
  } else if (reqUrl.protocol === "https:") {
    reqPort = 443;
  }
  const upperReqHosts = [reqUrl.hostname.toUpperCase()];
  if (typeof reqPort === "number") {
    upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
  }
  for (const upperNoProxyItem of noProxy.split(",").map((x) => x.trim().toUpperCase()).filter((x) => x)) {
    if (upperNoProxyItem === "*" || upperReqHosts.some((x) => x === upperNoProxyItem || x.endsWith(`.${upperNoProxyItem}`) || upperNoProxyItem.startsWith(".") && x.endsWith(`${upperNoProxyItem}`))) {
      return true;
    }
  }
  return false;
}
function isLoopbackAddress(host) {
  const hostLower = host.toLowerCase();
  return hostLower === "localhost" || hostLower.startsWith("127.") || hostLower.startsWith("[::1]") || hostLower.startsWith("[0:0:0:0:0:0:0:1]");
}
var DecodedURL = class extends URL {
  constructor(url2, base) {
    super(url2, base);
    this._decodedUsername = decodeURIComponent(super.username);
    this._decodedPassword = decodeURIComponent(super.password);
  }
  get username() {
    return this._decodedUsername;
  }
  get password() {
    return this._decodedPassword;
  }
};

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel2(), 1);
var import_undici = __toESM(require_undici(), 1);
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];
var RetryableHttpVerbs = ["OPTIONS", "GET", "DELETE", "HEAD"];
var ExponentialBackoffCeiling = 10;
var ExponentialBackoffTimeSlice = 5;
var HttpClientError = class _HttpClientError extends Error {
  constructor(message, statusCode) {
    super(message);
    this.name = "HttpClientError";
    this.statusCode = statusCode;
    Object.setPrototypeOf(this, _HttpClientError.prototype);
  }
};
var HttpClientResponse = class {
  constructor(message) {
    this.message = message;
  }
  readBody() {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve3) => __awaiter(this, void 0, void 0, function* () {
        let output = Buffer.alloc(0);
        this.message.on("data", (chunk) => {
          output = Buffer.concat([output, chunk]);
        });
        this.message.on("end", () => {
          resolve3(output.toString());
        });
      }));
    });
  }
  readBodyBuffer() {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve3) => __awaiter(this, void 0, void 0, function* () {
        const chunks = [];
        this.message.on("data", (chunk) => {
          chunks.push(chunk);
        });
        this.message.on("end", () => {
          resolve3(Buffer.concat(chunks));
        });
      }));
    });
  }
};
var HttpClient = class {
  constructor(userAgent, handlers, requestOptions) {
    this._ignoreSslError = false;
    this._allowRedirects = true;
    this._allowRedirectDowngrade = false;
    this._maxRedirects = 50;
    this._allowRetries = false;
    this._maxRetries = 1;
    this._keepAlive = false;
    this._disposed = false;
    this.userAgent = this._getUserAgentWithOrchestrationId(userAgent);
    this.handlers = handlers || [];
    this.requestOptions = requestOptions;
    if (requestOptions) {
      if (requestOptions.ignoreSslError != null) {
        this._ignoreSslError = requestOptions.ignoreSslError;
      }
      this._socketTimeout = requestOptions.socketTimeout;
      if (requestOptions.allowRedirects != null) {
        this._allowRedirects = requestOptions.allowRedirects;
      }
      if (requestOptions.allowRedirectDowngrade != null) {
        this._allowRedirectDowngrade = requestOptions.allowRedirectDowngrade;
      }
      if (requestOptions.maxRedirects != null) {
        this._maxRedirects = Math.max(requestOptions.maxRedirects, 0);
      }
      if (requestOptions.keepAlive != null) {
        this._keepAlive = requestOptions.keepAlive;
      }
      if (requestOptions.allowRetries != null) {
        this._allowRetries = requestOptions.allowRetries;
      }
      if (requestOptions.maxRetries != null) {
        this._maxRetries = requestOptions.maxRetries;
      }
    }
  }
  options(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("OPTIONS", requestUrl, null, additionalHeaders || {});
    });
  }
  get(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("GET", requestUrl, null, additionalHeaders || {});
    });
  }
  del(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("DELETE", requestUrl, null, additionalHeaders || {});
    });
  }
  post(requestUrl, data, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("POST", requestUrl, data, additionalHeaders || {});
    });
  }
  patch(requestUrl, data, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("PATCH", requestUrl, data, additionalHeaders || {});
    });
  }
  put(requestUrl, data, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("PUT", requestUrl, data, additionalHeaders || {});
    });
  }
  head(requestUrl, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request("HEAD", requestUrl, null, additionalHeaders || {});
    });
  }
  sendStream(verb2, requestUrl, stream, additionalHeaders) {
    return __awaiter(this, void 0, void 0, function* () {
      return this.request(verb2, requestUrl, stream, additionalHeaders);
    });
  }
  /**
   * Gets a typed object from an endpoint
   * Be aware that not found returns a null.  Other errors (4xx, 5xx) reject the promise
   */
  getJson(requestUrl_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, additionalHeaders = {}) {
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      const res = yield this.get(requestUrl, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  postJson(requestUrl_1, obj_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
      const data = JSON.stringify(obj, null, 2);
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
      const res = yield this.post(requestUrl, data, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  putJson(requestUrl_1, obj_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
      const data = JSON.stringify(obj, null, 2);
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
      const res = yield this.put(requestUrl, data, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  patchJson(requestUrl_1, obj_1) {
    return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
      const data = JSON.stringify(obj, null, 2);
      additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
      additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
      const res = yield this.patch(requestUrl, data, additionalHeaders);
      return this._processResponse(res, this.requestOptions);
    });
  }
  /**
   * Makes a raw http request.
   * All other methods such as get, post, patch, and request ultimately call this.
   * Prefer get, del, post and patch
   */
  request(verb2, requestUrl, data, headers) {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._disposed) {
        throw new Error("Client has already been disposed.");
      }
      const parsedUrl = new URL(requestUrl);
      let info = this._prepareRequest(verb2, parsedUrl, headers);
      const maxTries = this._allowRetries && RetryableHttpVerbs.includes(verb2) ? this._maxRetries + 1 : 1;
      let numTries = 0;
      let response;
      do {
        response = yield this.requestRaw(info, data);
        if (response && response.message && response.message.statusCode === HttpCodes.Unauthorized) {
          let authenticationHandler;
          for (const handler of this.handlers) {
            if (handler.canHandleAuthentication(response)) {
              authenticationHandler = handler;
              break;
            }
          }
          if (authenticationHandler) {
            return authenticationHandler.handleAuthentication(this, info, data);
          } else {
            return response;
          }
        }
        let redirectsRemaining = this._maxRedirects;
        while (response.message.statusCode && HttpRedirectCodes.includes(response.message.statusCode) && this._allowRedirects && redirectsRemaining > 0) {
          const redirectUrl = response.message.headers["location"];
          if (!redirectUrl) {
            break;
          }
          const parsedRedirectUrl = new URL(redirectUrl);
          if (parsedUrl.protocol === "https:" && parsedUrl.protocol !== parsedRedirectUrl.protocol && !this._allowRedirectDowngrade) {
            throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");
          }
          yield response.readBody();
          if (parsedRedirectUrl.hostname !== parsedUrl.hostname) {
            for (const header in headers) {
              if (header.toLowerCase() === "authorization") {
                delete headers[header];
              }
            }
          }
          info = this._prepareRequest(verb2, parsedRedirectUrl, headers);
          response = yield this.requestRaw(info, data);
          redirectsRemaining--;
        }
        if (!response.message.statusCode || !HttpResponseRetryCodes.includes(response.message.statusCode)) {
          return response;
        }
        numTries += 1;
        if (numTries < maxTries) {
          yield response.readBody();
          yield this._performExponentialBackoff(numTries);
        }
      } while (numTries < maxTries);
      return response;
    });
  }
  /**
   * Needs to be called if keepAlive is set to true in request options.
   */
  dispose() {
    if (this._agent) {
      this._agent.destroy();
    }
    this._disposed = true;
  }
  /**
   * Raw request.
   * @param info
   * @param data
   */
  requestRaw(info, data) {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve3, reject) => {
        function callbackForResult(err, res) {
          if (err) {
            reject(err);
          } else if (!res) {
            reject(new Error("Unknown error"));
          } else {
            resolve3(res);
          }
        }
        this.requestRawWithCallback(info, data, callbackForResult);
      });
    });
  }
  /**
   * Raw request with callback.
   * @param info
   * @param data
   * @param onResult
   */
  requestRawWithCallback(info, data, onResult) {
    if (typeof data === "string") {
      if (!info.options.headers) {
        info.options.headers = {};
      }
      info.options.headers["Content-Length"] = Buffer.byteLength(data, "utf8");
    }
    let callbackCalled = false;
    function handleResult(err, res) {
      if (!callbackCalled) {
        callbackCalled = true;
        onResult(err, res);
      }
    }
    const req = info.httpModule.request(info.options, (msg) => {
      const res = new HttpClientResponse(msg);
      handleResult(void 0, res);
    });
    let socket;
    req.on("socket", (sock) => {
      socket = sock;
    });
    req.setTimeout(this._socketTimeout || 3 * 6e4, () => {
      if (socket) {
        socket.end();
      }
      handleResult(new Error(`Request timeout: ${info.options.path}`));
    });
    req.on("error", function(err) {
      handleResult(err);
    });
    if (data && typeof data === "string") {
      req.write(data, "utf8");
    }
    if (data && typeof data !== "string") {
      data.on("close", function() {
        req.end();
      });
      data.pipe(req);
    } else {
      req.end();
    }
  }
  /**
   * Gets an http agent. This function is useful when you need an http agent that handles
   * routing through a proxy server - depending upon the url and proxy environment variables.
   * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
   */
  getAgent(serverUrl) {
    const parsedUrl = new URL(serverUrl);
    return this._getAgent(parsedUrl);
  }
  getAgentDispatcher(serverUrl) {
    const parsedUrl = new URL(serverUrl);
    const proxyUrl = getProxyUrl(parsedUrl);
    const useProxy = proxyUrl && proxyUrl.hostname;
    if (!useProxy) {
      return;
    }
    return this._getProxyAgentDispatcher(parsedUrl, proxyUrl);
  }
  _prepareRequest(method, requestUrl, headers) {
    const info = {};
    info.parsedUrl = requestUrl;
    const usingSsl = info.parsedUrl.protocol === "https:";
    info.httpModule = usingSsl ? https : http;
    const defaultPort = usingSsl ? 443 : 80;
    info.options = {};
    info.options.host = info.parsedUrl.hostname;
    info.options.port = info.parsedUrl.port ? parseInt(info.parsedUrl.port) : defaultPort;
    info.options.path = (info.parsedUrl.pathname || "") + (info.parsedUrl.search || "");
    info.options.method = method;
    info.options.headers = this._mergeHeaders(headers);
    if (this.userAgent != null) {
      info.options.headers["user-agent"] = this.userAgent;
    }
    info.options.agent = this._getAgent(info.parsedUrl);
    if (this.handlers) {
      for (const handler of this.handlers) {
        handler.prepareRequest(info.options);
      }
    }
    return info;
  }
  _mergeHeaders(headers) {
    if (this.requestOptions && this.requestOptions.headers) {
      return Object.assign({}, lowercaseKeys(this.requestOptions.headers), lowercaseKeys(headers || {}));
    }
    return lowercaseKeys(headers || {});
  }
  /**
   * Gets an existing header value or returns a default.
   * Handles converting number header values to strings since HTTP headers must be strings.
   * Note: This returns string | string[] since some headers can have multiple values.
   * For headers that must always be a single string (like Content-Type), use the
   * specialized _getExistingOrDefaultContentTypeHeader method instead.
   */
  _getExistingOrDefaultHeader(additionalHeaders, header, _default) {
    let clientHeader;
    if (this.requestOptions && this.requestOptions.headers) {
      const headerValue = lowercaseKeys(this.requestOptions.headers)[header];
      if (headerValue) {
        clientHeader = typeof headerValue === "number" ? headerValue.toString() : headerValue;
      }
    }
    const additionalValue = additionalHeaders[header];
    if (additionalValue !== void 0) {
      return typeof additionalValue === "number" ? additionalValue.toString() : additionalValue;
    }
    if (clientHeader !== void 0) {
      return clientHeader;
    }
    return _default;
  }
  /**
   * Specialized version of _getExistingOrDefaultHeader for Content-Type header.
   * Always returns a single string (not an array) since Content-Type should be a single value.
   * Converts arrays to comma-separated strings and numbers to strings to ensure type safety.
   * This was split from _getExistingOrDefaultHeader to provide stricter typing for callers
   * that assign the result to places expecting a string (e.g., additionalHeaders[Headers.ContentType]).
   */
  _getExistingOrDefaultContentTypeHeader(additionalHeaders, _default) {
    let clientHeader;
    if (this.requestOptions && this.requestOptions.headers) {
      const headerValue = lowercaseKeys(this.requestOptions.headers)[Headers.ContentType];
      if (headerValue) {
        if (typeof headerValue === "number") {
          clientHeader = String(headerValue);
        } else if (Array.isArray(headerValue)) {
          clientHeader = headerValue.join(", ");
        } else {
          clientHeader = headerValue;
        }
      }
    }
    const additionalValue = additionalHeaders[Headers.ContentType];
    if (additionalValue !== void 0) {
      if (typeof additionalValue === "number") {
        return String(additionalValue);
      } else if (Array.isArray(additionalValue)) {
        return additionalValue.join(", ");
      } else {
        return additionalValue;
      }
    }
    if (clientHeader !== void 0) {
      return clientHeader;
    }
    return _default;
  }
  _getAgent(parsedUrl) {
    let agent;
    const proxyUrl = getProxyUrl(parsedUrl);
    const useProxy = proxyUrl && proxyUrl.hostname;
    if (this._keepAlive && useProxy) {
      agent = this._proxyAgent;
    }
    if (!useProxy) {
      agent = this._agent;
    }
    if (agent) {
      return agent;
    }
    const usingSsl = parsedUrl.protocol === "https:";
    let maxSockets = 100;
    if (this.requestOptions) {
      maxSockets = this.requestOptions.maxSockets || http.globalAgent.maxSockets;
    }
    if (proxyUrl && proxyUrl.hostname) {
      const agentOptions = {
        maxSockets,
        keepAlive: this._keepAlive,
        proxy: Object.assign(Object.assign({}, (proxyUrl.username || proxyUrl.password) && {
          proxyAuth: `${proxyUrl.username}:${proxyUrl.password}`
        }), { host: proxyUrl.hostname, port: proxyUrl.port })
      };
      let tunnelAgent;
      const overHttps = proxyUrl.protocol === "https:";
      if (usingSsl) {
        tunnelAgent = overHttps ? tunnel.httpsOverHttps : tunnel.httpsOverHttp;
      } else {
        tunnelAgent = overHttps ? tunnel.httpOverHttps : tunnel.httpOverHttp;
      }
      agent = tunnelAgent(agentOptions);
      this._proxyAgent = agent;
    }
    if (!agent) {
      const options = { keepAlive: this._keepAlive, maxSockets };
      agent = usingSsl ? new https.Agent(options) : new http.Agent(options);
      this._agent = agent;
    }
    if (usingSsl && this._ignoreSslError) {
      agent.options = Object.assign(agent.options || {}, {
        rejectUnauthorized: false
      });
    }
    return agent;
  }
  _getProxyAgentDispatcher(parsedUrl, proxyUrl) {
    let proxyAgent;
    if (this._keepAlive) {
      proxyAgent = this._proxyAgentDispatcher;
    }
    if (proxyAgent) {
      return proxyAgent;
    }
    const usingSsl = parsedUrl.protocol === "https:";
    proxyAgent = new import_undici.ProxyAgent(Object.assign({ uri: proxyUrl.href, pipelining: !this._keepAlive ? 0 : 1 }, (proxyUrl.username || proxyUrl.password) && {
      token: `Basic ${Buffer.from(`${proxyUrl.username}:${proxyUrl.password}`).toString("base64")}`
    }));
    this._proxyAgentDispatcher = proxyAgent;
    if (usingSsl && this._ignoreSslError) {
      proxyAgent.options = Object.assign(proxyAgent.options.requestTls || {}, {
        rejectUnauthorized: false
      });
    }
    return proxyAgent;
  }
  _getUserAgentWithOrchestrationId(userAgent) {
    const baseUserAgent = userAgent || "actions/http-client";
    const orchId = process.env["ACTIONS_ORCHESTRATION_ID"];
    if (orchId) {
      const sanitizedId = orchId.replace(/[^a-z0-9_.-]/gi, "_");
      return `${baseUserAgent} actions_orchestration_id/${sanitizedId}`;
    }
    return baseUserAgent;
  }
  _performExponentialBackoff(retryNumber) {
    return __awaiter(this, void 0, void 0, function* () {
      retryNumber = Math.min(ExponentialBackoffCeiling, retryNumber);
      const ms = ExponentialBackoffTimeSlice * Math.pow(2, retryNumber);
      return new Promise((resolve3) => setTimeout(() => resolve3(), ms));
    });
  }
  _processResponse(res, options) {
    return __awaiter(this, void 0, void 0, function* () {
      return new Promise((resolve3, reject) => __awaiter(this, void 0, void 0, function* () {
        const statusCode = res.message.statusCode || 0;
        const response = {
          statusCode,
          result: null,
          headers: {}
        };
        if (statusCode === HttpCodes.NotFound) {
          resolve3(response);
        }
        function dateTimeDeserializer(key, value) {
          if (typeof value === "string") {
            const a = new Date(value);
            if (!isNaN(a.valueOf())) {
              return a;
            }
          }
          return value;
        }
        let obj;
        let contents;
        try {
          contents = yield res.readBody();
          if (contents && contents.length > 0) {
            if (options && options.deserializeDates) {
              obj = JSON.parse(contents, dateTimeDeserializer);
            } else {
              obj = JSON.parse(contents);
            }
            response.result = obj;
          }
          response.headers = res.message.headers;
        } catch (err) {
        }
        if (statusCode > 299) {
          let msg;
          if (obj && obj.message) {
            msg = obj.message;
          } else if (contents && contents.length > 0) {
            msg = contents;
          } else {
            msg = `Failed request: (${statusCode})`;
          }
          const err = new HttpClientError(msg, statusCode);
          err.result = response.result;
          reject(err);
        } else {
          resolve3(response);
        }
      }));
    });
  }
};
var lowercaseKeys = (obj) => Object.keys(obj).reduce((c, k) => (c[k.toLowerCase()] = obj[k], c), {});

// node_modules/@actions/http-client/lib/auth.js
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var BearerCredentialHandler = class {
  constructor(token) {
    this.token = token;
  }
  // currently implements pre-authorization
  // TODO: support preAuth = false where it hooks on 401
  prepareRequest(options) {
    if (!options.headers) {
      throw Error("The request has no headers");
    }
    options.headers["Authorization"] = `Bearer ${this.token}`;
  }
  // This handler cannot handle 401
  canHandleAuthentication() {
    return false;
  }
  handleAuthentication() {
    return __awaiter2(this, void 0, void 0, function* () {
      throw new Error("not implemented");
    });
  }
};

// node_modules/@actions/core/lib/oidc-utils.js
var __awaiter3 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var OidcClient = class _OidcClient {
  static createHttpClient(allowRetry = true, maxRetry = 10) {
    const requestOptions = {
      allowRetries: allowRetry,
      maxRetries: maxRetry
    };
    return new HttpClient("actions/oidc-client", [new BearerCredentialHandler(_OidcClient.getRequestToken())], requestOptions);
  }
  static getRequestToken() {
    const token = process.env["ACTIONS_ID_TOKEN_REQUEST_TOKEN"];
    if (!token) {
      throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable");
    }
    return token;
  }
  static getIDTokenUrl() {
    const runtimeUrl = process.env["ACTIONS_ID_TOKEN_REQUEST_URL"];
    if (!runtimeUrl) {
      throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable");
    }
    return runtimeUrl;
  }
  static getCall(id_token_url) {
    return __awaiter3(this, void 0, void 0, function* () {
      var _a;
      const httpclient = _OidcClient.createHttpClient();
      const res = yield httpclient.getJson(id_token_url).catch((error2) => {
        throw new Error(`Failed to get ID Token. 
 
        Error Code : ${error2.statusCode}
 
        Error Message: ${error2.message}`);
      });
      const id_token = (_a = res.result) === null || _a === void 0 ? void 0 : _a.value;
      if (!id_token) {
        throw new Error("Response json body do not have ID Token field");
      }
      return id_token;
    });
  }
  static getIDToken(audience) {
    return __awaiter3(this, void 0, void 0, function* () {
      try {
        let id_token_url = _OidcClient.getIDTokenUrl();
        if (audience) {
          const encodedAudience = encodeURIComponent(audience);
          id_token_url = `${id_token_url}&audience=${encodedAudience}`;
        }
        debug(`ID token url is ${id_token_url}`);
        const id_token = yield _OidcClient.getCall(id_token_url);
        setSecret(id_token);
        return id_token;
      } catch (error2) {
        throw new Error(`Error message: ${error2.message}`);
      }
    });
  }
};

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter4 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter4(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter4(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter4(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;

// node_modules/@actions/core/lib/platform.js
import os4 from "os";

// node_modules/@actions/exec/lib/exec.js
import { StringDecoder } from "string_decoder";

// node_modules/@actions/exec/lib/toolrunner.js
import * as os3 from "os";
import * as events from "events";
import * as child from "child_process";
import * as path3 from "path";

// node_modules/@actions/io/lib/io.js
import * as path2 from "path";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
import * as path from "path";
var __awaiter5 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;
function exists(fsPath) {
  return __awaiter5(this, void 0, void 0, function* () {
    try {
      yield stat(fsPath);
    } catch (err) {
      if (err.code === "ENOENT") {
        return false;
      }
      throw err;
    }
    return true;
  });
}
function isRooted(p) {
  p = normalizeSeparators(p);
  if (!p) {
    throw new Error('isRooted() parameter "p" cannot be empty');
  }
  if (IS_WINDOWS) {
    return p.startsWith("\\") || /^[A-Z]:/i.test(p);
  }
  return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
  return __awaiter5(this, void 0, void 0, function* () {
    let stats = void 0;
    try {
      stats = yield stat(filePath);
    } catch (err) {
      if (err.code !== "ENOENT") {
        console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
      }
    }
    if (stats && stats.isFile()) {
      if (IS_WINDOWS) {
        const upperExt = path.extname(filePath).toUpperCase();
        if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) {
          return filePath;
        }
      } else {
        if (isUnixExecutable(stats)) {
          return filePath;
        }
      }
    }
    const originalFilePath = filePath;
    for (const extension of extensions) {
      filePath = originalFilePath + extension;
      stats = void 0;
      try {
        stats = yield stat(filePath);
      } catch (err) {
        if (err.code !== "ENOENT") {
          console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
        }
      }
      if (stats && stats.isFile()) {
        if (IS_WINDOWS) {
          try {
            const directory = path.dirname(filePath);
            const upperName = path.basename(filePath).toUpperCase();
            for (const actualName of yield readdir(directory)) {
              if (upperName === actualName.toUpperCase()) {
                filePath = path.join(directory, actualName);
                break;
              }
            }
          } catch (err) {
            console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
          }
          return filePath;
        } else {
          if (isUnixExecutable(stats)) {
            return filePath;
          }
        }
      }
    }
    return "";
  });
}
function normalizeSeparators(p) {
  p = p || "";
  if (IS_WINDOWS) {
    p = p.replace(/\//g, "\\");
    return p.replace(/\\\\+/g, "\\");
  }
  return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
  return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}

// node_modules/@actions/io/lib/io.js
var __awaiter6 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function which(tool, check) {
  return __awaiter6(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    if (check) {
      const result = yield which(tool, false);
      if (!result) {
        if (IS_WINDOWS) {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
        } else {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
        }
      }
      return result;
    }
    const matches = yield findInPath(tool);
    if (matches && matches.length > 0) {
      return matches[0];
    }
    return "";
  });
}
function findInPath(tool) {
  return __awaiter6(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    const extensions = [];
    if (IS_WINDOWS && process.env["PATHEXT"]) {
      for (const extension of process.env["PATHEXT"].split(path2.delimiter)) {
        if (extension) {
          extensions.push(extension);
        }
      }
    }
    if (isRooted(tool)) {
      const filePath = yield tryGetExecutablePath(tool, extensions);
      if (filePath) {
        return [filePath];
      }
      return [];
    }
    if (tool.includes(path2.sep)) {
      return [];
    }
    const directories = [];
    if (process.env.PATH) {
      for (const p of process.env.PATH.split(path2.delimiter)) {
        if (p) {
          directories.push(p);
        }
      }
    }
    const matches = [];
    for (const directory of directories) {
      const filePath = yield tryGetExecutablePath(path2.join(directory, tool), extensions);
      if (filePath) {
        matches.push(filePath);
      }
    }
    return matches;
  });
}

// node_modules/@actions/exec/lib/toolrunner.js
import { setTimeout as setTimeout2 } from "timers";
var __awaiter7 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var IS_WINDOWS2 = process.platform === "win32";
var ToolRunner = class extends events.EventEmitter {
  constructor(toolPath, args, options) {
    super();
    if (!toolPath) {
      throw new Error("Parameter 'toolPath' cannot be null or empty.");
    }
    this.toolPath = toolPath;
    this.args = args || [];
    this.options = options || {};
  }
  _debug(message) {
    if (this.options.listeners && this.options.listeners.debug) {
      this.options.listeners.debug(message);
    }
  }
  _getCommandString(options, noPrefix) {
    const toolPath = this._getSpawnFileName();
    const args = this._getSpawnArgs(options);
    let cmd = noPrefix ? "" : "[command]";
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        cmd += toolPath;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else if (options.windowsVerbatimArguments) {
        cmd += `"${toolPath}"`;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else {
        cmd += this._windowsQuoteCmdArg(toolPath);
        for (const a of args) {
          cmd += ` ${this._windowsQuoteCmdArg(a)}`;
        }
      }
    } else {
      cmd += toolPath;
      for (const a of args) {
        cmd += ` ${a}`;
      }
    }
    return cmd;
  }
  _processLineBuffer(data, strBuffer, onLine) {
    try {
      let s = strBuffer + data.toString();
      let n = s.indexOf(os3.EOL);
      while (n > -1) {
        const line = s.substring(0, n);
        onLine(line);
        s = s.substring(n + os3.EOL.length);
        n = s.indexOf(os3.EOL);
      }
      return s;
    } catch (err) {
      this._debug(`error processing line. Failed with error ${err}`);
      return "";
    }
  }
  _getSpawnFileName() {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        return process.env["COMSPEC"] || "cmd.exe";
      }
    }
    return this.toolPath;
  }
  _getSpawnArgs(options) {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
        for (const a of this.args) {
          argline += " ";
          argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
        }
        argline += '"';
        return [argline];
      }
    }
    return this.args;
  }
  _endsWith(str, end) {
    return str.endsWith(end);
  }
  _isCmdFile() {
    const upperToolPath = this.toolPath.toUpperCase();
    return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
  }
  _windowsQuoteCmdArg(arg) {
    if (!this._isCmdFile()) {
      return this._uvQuoteCmdArg(arg);
    }
    if (!arg) {
      return '""';
    }
    const cmdSpecialChars = [
      " ",
      "	",
      "&",
      "(",
      ")",
      "[",
      "]",
      "{",
      "}",
      "^",
      "=",
      ";",
      "!",
      "'",
      "+",
      ",",
      "`",
      "~",
      "|",
      "<",
      ">",
      '"'
    ];
    let needsQuotes = false;
    for (const char of arg) {
      if (cmdSpecialChars.some((x) => x === char)) {
        needsQuotes = true;
        break;
      }
    }
    if (!needsQuotes) {
      return arg;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += '"';
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _uvQuoteCmdArg(arg) {
    if (!arg) {
      return '""';
    }
    if (!arg.includes(" ") && !arg.includes("	") && !arg.includes('"')) {
      return arg;
    }
    if (!arg.includes('"') && !arg.includes("\\")) {
      return `"${arg}"`;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += "\\";
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _cloneExecOptions(options) {
    options = options || {};
    const result = {
      cwd: options.cwd || process.cwd(),
      env: options.env || process.env,
      silent: options.silent || false,
      windowsVerbatimArguments: options.windowsVerbatimArguments || false,
      failOnStdErr: options.failOnStdErr || false,
      ignoreReturnCode: options.ignoreReturnCode || false,
      delay: options.delay || 1e4
    };
    result.outStream = options.outStream || process.stdout;
    result.errStream = options.errStream || process.stderr;
    return result;
  }
  _getSpawnOptions(options, toolPath) {
    options = options || {};
    const result = {};
    result.cwd = options.cwd;
    result.env = options.env;
    result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
    if (options.windowsVerbatimArguments) {
      result.argv0 = `"${toolPath}"`;
    }
    return result;
  }
  /**
   * Exec a tool.
   * Output will be streamed to the live console.
   * Returns promise with return code
   *
   * @param     tool     path to tool to exec
   * @param     options  optional exec options.  See ExecOptions
   * @returns   number
   */
  exec() {
    return __awaiter7(this, void 0, void 0, function* () {
      if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS2 && this.toolPath.includes("\\"))) {
        this.toolPath = path3.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
      }
      this.toolPath = yield which(this.toolPath, true);
      return new Promise((resolve3, reject) => __awaiter7(this, void 0, void 0, function* () {
        this._debug(`exec tool: ${this.toolPath}`);
        this._debug("arguments:");
        for (const arg of this.args) {
          this._debug(`   ${arg}`);
        }
        const optionsNonNull = this._cloneExecOptions(this.options);
        if (!optionsNonNull.silent && optionsNonNull.outStream) {
          optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os3.EOL);
        }
        const state = new ExecState(optionsNonNull, this.toolPath);
        state.on("debug", (message) => {
          this._debug(message);
        });
        if (this.options.cwd && !(yield exists(this.options.cwd))) {
          return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
        }
        const fileName = this._getSpawnFileName();
        const cp = child.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
        let stdbuffer = "";
        if (cp.stdout) {
          cp.stdout.on("data", (data) => {
            if (this.options.listeners && this.options.listeners.stdout) {
              this.options.listeners.stdout(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.outStream) {
              optionsNonNull.outStream.write(data);
            }
            stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.stdline) {
                this.options.listeners.stdline(line);
              }
            });
          });
        }
        let errbuffer = "";
        if (cp.stderr) {
          cp.stderr.on("data", (data) => {
            state.processStderr = true;
            if (this.options.listeners && this.options.listeners.stderr) {
              this.options.listeners.stderr(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) {
              const s = optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream;
              s.write(data);
            }
            errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.errline) {
                this.options.listeners.errline(line);
              }
            });
          });
        }
        cp.on("error", (err) => {
          state.processError = err.message;
          state.processExited = true;
          state.processClosed = true;
          state.CheckComplete();
        });
        cp.on("exit", (code) => {
          state.processExitCode = code;
          state.processExited = true;
          this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        cp.on("close", (code) => {
          state.processExitCode = code;
          state.processExited = true;
          state.processClosed = true;
          this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        state.on("done", (error2, exitCode) => {
          if (stdbuffer.length > 0) {
            this.emit("stdline", stdbuffer);
          }
          if (errbuffer.length > 0) {
            this.emit("errline", errbuffer);
          }
          cp.removeAllListeners();
          if (error2) {
            reject(error2);
          } else {
            resolve3(exitCode);
          }
        });
        if (this.options.input) {
          if (!cp.stdin) {
            throw new Error("child process missing stdin");
          }
          cp.stdin.end(this.options.input);
        }
      }));
    });
  }
};
function argStringToArray(argString) {
  const args = [];
  let inQuotes = false;
  let escaped = false;
  let arg = "";
  function append(c) {
    if (escaped && c !== '"') {
      arg += "\\";
    }
    arg += c;
    escaped = false;
  }
  for (let i = 0; i < argString.length; i++) {
    const c = argString.charAt(i);
    if (c === '"') {
      if (!escaped) {
        inQuotes = !inQuotes;
      } else {
        append(c);
      }
      continue;
    }
    if (c === "\\" && escaped) {
      append(c);
      continue;
    }
    if (c === "\\" && inQuotes) {
      escaped = true;
      continue;
    }
    if (c === " " && !inQuotes) {
      if (arg.length > 0) {
        args.push(arg);
        arg = "";
      }
      continue;
    }
    append(c);
  }
  if (arg.length > 0) {
    args.push(arg.trim());
  }
  return args;
}
var ExecState = class _ExecState extends events.EventEmitter {
  constructor(options, toolPath) {
    super();
    this.processClosed = false;
    this.processError = "";
    this.processExitCode = 0;
    this.processExited = false;
    this.processStderr = false;
    this.delay = 1e4;
    this.done = false;
    this.timeout = null;
    if (!toolPath) {
      throw new Error("toolPath must not be empty");
    }
    this.options = options;
    this.toolPath = toolPath;
    if (options.delay) {
      this.delay = options.delay;
    }
  }
  CheckComplete() {
    if (this.done) {
      return;
    }
    if (this.processClosed) {
      this._setResult();
    } else if (this.processExited) {
      this.timeout = setTimeout2(_ExecState.HandleTimeout, this.delay, this);
    }
  }
  _debug(message) {
    this.emit("debug", message);
  }
  _setResult() {
    let error2;
    if (this.processExited) {
      if (this.processError) {
        error2 = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
      } else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
        error2 = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
      } else if (this.processStderr && this.options.failOnStdErr) {
        error2 = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
      }
    }
    if (this.timeout) {
      clearTimeout(this.timeout);
      this.timeout = null;
    }
    this.done = true;
    this.emit("done", error2, this.processExitCode);
  }
  static HandleTimeout(state) {
    if (state.done) {
      return;
    }
    if (!state.processClosed && state.processExited) {
      const message = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
      state._debug(message);
    }
    state._setResult();
  }
};

// node_modules/@actions/exec/lib/exec.js
var __awaiter8 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function exec(commandLine, args, options) {
  return __awaiter8(this, void 0, void 0, function* () {
    const commandArgs = argStringToArray(commandLine);
    if (commandArgs.length === 0) {
      throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
    }
    const toolPath = commandArgs[0];
    args = commandArgs.slice(1).concat(args || []);
    const runner = new ToolRunner(toolPath, args, options);
    return runner.exec();
  });
}
function getExecOutput(commandLine, args, options) {
  return __awaiter8(this, void 0, void 0, function* () {
    var _a, _b;
    let stdout = "";
    let stderr = "";
    const stdoutDecoder = new StringDecoder("utf8");
    const stderrDecoder = new StringDecoder("utf8");
    const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
    const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
    const stdErrListener = (data) => {
      stderr += stderrDecoder.write(data);
      if (originalStdErrListener) {
        originalStdErrListener(data);
      }
    };
    const stdOutListener = (data) => {
      stdout += stdoutDecoder.write(data);
      if (originalStdoutListener) {
        originalStdoutListener(data);
      }
    };
    const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
    const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
    stdout += stdoutDecoder.end();
    stderr += stderrDecoder.end();
    return {
      exitCode,
      stdout,
      stderr
    };
  });
}

// node_modules/@actions/core/lib/platform.js
var platform = os4.platform();
var arch = os4.arch();

// node_modules/@actions/core/lib/core.js
var __awaiter9 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os5.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function debug(message) {
  issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function getIDToken(aud) {
  return __awaiter9(this, void 0, void 0, function* () {
    return yield OidcClient.getIDToken(aud);
  });
}

// action/job.ts
import { tmpdir } from "node:os";

// src/git/safe-directory.ts
import { existsSync as existsSync2, realpathSync } from "node:fs";
function trusting(folder, env) {
  const path4 = existsSync2(folder) ? realpathSync(folder) : folder;
  const settings = [path4, `${path4}/*`].map((place) => `'safe.directory=${place.replaceAll("'", "'\\''")}'`);
  return {
    ...env,
    GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...settings].filter(Boolean).join(" ")
  };
}

// src/github/api/app-url.ts
var tokenRoute = "/v1/token";
var rule = "must be the App's public address, starting with https://";
var appUrlSchema = url({ protocol: /^https?$/, error: rule }).transform((text2) => new URL(text2)).refine(
  ({ protocol, hostname }) => protocol === "https:" || ["127.0.0.1", "localhost"].includes(hostname),
  rule
).transform(({ origin, pathname }) => `${origin}${pathname}`.replace(/\/+$/, ""));

// action/job.ts
var flag = stringbool("must be true or false").default(false);
var number2 = coerce_exports.number("must be a number").int().positive();
var setByTheRunner = string("is not set. The Action runs only in a GitHub Actions job");
var variablesSchema = object({
  INPUT_PLAN: string().optional(),
  INPUT_ISSUE: string().transform((text2) => text2.replace(/^#/, "")).pipe(union([literal("doctor"), number2], "must be a number, or doctor")).optional(),
  INPUT_CHECK: flag,
  INPUT_POOL: flag,
  INPUT_VALIDATE_ONLY: flag,
  INPUT_PUBLISH: _enum(["pr", "checks", "none"], "must be pr, checks or none").default("pr"),
  INPUT_AGENT: string().optional(),
  INPUT_MODEL: string().optional(),
  INPUT_GITHUB_TOKEN: string().default(""),
  INPUT_JOB_TOKEN: string().optional(),
  INPUT_APP_URL: appUrlSchema.optional(),
  INPUT_IS_WORKFLOW_TOKEN: flag,
  INPUT_JOB_INDEX: string().default("0"),
  // Not every runner tells a step these three.
  INPUT_JOB_TOTAL: number2.catch(1),
  INPUT_FAIL_FAST: flag.catch(false),
  INPUT_JOB_ID: number2.optional().catch(void 0),
  GITHUB_REPOSITORY: setByTheRunner,
  GITHUB_WORKSPACE: setByTheRunner,
  GITHUB_SERVER_URL: string().default("https://github.com"),
  GITHUB_API_URL: string().default("https://api.github.com"),
  GITHUB_EVENT_NAME: string().default(""),
  GITHUB_EVENT_PATH: string().optional(),
  GITHUB_REF: string().default(""),
  GITHUB_HEAD_REF: string().optional(),
  GITHUB_ACTOR: string().optional(),
  GITHUB_JOB: string().default(""),
  GITHUB_RUN_ID: number2.default(1),
  GITHUB_RUN_ATTEMPT: number2.default(1),
  RUNNER_NAME: string().optional(),
  RUNNER_TEMP: string().default(tmpdir())
});
var jobNameWarning = "This job is called vibe. A job is a check too, so its success can pass for Vibe's verdict. Change its id and name, as to dispatch.";
function readJob(env) {
  const given = Object.entries(env).flatMap(([name, value]) => value?.trim() ? [[name, value.trim()]] : []);
  const parsed = variablesSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new UserError(
      parsed.error.issues.map(({ path: path4, message }) => `${nameOf(String(path4[0]))} ${message}.`).join("\n")
    );
  }
  const { GITHUB_EVENT_PATH, GITHUB_WORKSPACE } = parsed.data;
  return {
    ...parsed.data,
    env: trusting(GITHUB_WORKSPACE, env),
    payload: GITHUB_EVENT_PATH && readJson(GITHUB_EVENT_PATH, unknown())
  };
}
function matrixIndexOf(job) {
  return Number(job.INPUT_JOB_INDEX) || 0;
}
function nameOf(variable) {
  if (!variable.startsWith("INPUT_")) return variable;
  return `The input ${variable.slice("INPUT_".length).toLowerCase().replaceAll("_", "-")}`;
}

// src/plan/file/problems.ts
var mostSuggestions = 100;
var Findings = class {
  errors = [];
  warnings = [];
  #suggestions = 0;
  error(path4, message) {
    this.errors.push({ path: path4, message });
  }
  warn(path4, message) {
    this.warnings.push({ path: path4, message });
  }
  /** The fix for a name that is not among `names`: the nearest one, or else `advice`. */
  suggest(word2, names, advice) {
    const nearest = ++this.#suggestions <= mostSuggestions && nearestName(word2, [...names]);
    return nearest ? `Did you mean "${nearest}"?` : advice;
  }
};
function childPath(parent, key) {
  if (typeof key === "number") return `${parent}[${key}]`;
  const name = /^[\w-]+$/.test(String(key)) ? String(key) : JSON.stringify(String(key));
  return parent === "" ? name : `${parent}.${name}`;
}
function formatProblems(file, problems) {
  return problems.map(
    ({ path: path4, message, line }) => [line ? `${file}:${line}` : file, path4, message].filter(Boolean).join(": ")
  ).join("\n");
}

// src/plan/file/dispatch-plan.ts
import { basename as basename3, extname as extname2 } from "node:path";

// src/plan/file/workflows.ts
var workflowGuides = {
  audit: "Hold the code against what it is supposed to do. List each requirement or claim first, then find the lines and the test that meet it. Mark each as met, not met or not checkable, with its evidence.",
  canary: "Try the risky thing at the smallest scale that can show a fault. Decide beforehand what would count as failure. Report what you measured, and whether the rest should go ahead.",
  decorate: "Polish what users see: layout, messages, and empty and error states. Use the styles and components that the project has, and make like things look alike. Behaviour stays as it is.",
  delegate: "Split the job into parts that do not overlap, each with its own check. Hand them to subagents if you have any, and otherwise take them in turn. Check each result yourself, and report once for the whole.",
  dou: "List what is undone between this code and a user who relies on it: installing, first use, errors, documentation and release. Try each step as a newcomer would. Put the number of open findings in the frontmatter, as `dou_index`.",
  followup: "Look at work that has just been done, starting from its commits and reports. Find what it left unfinished, what it broke, and where it departs from its goal. End with the next steps, the most important first.",
  guard: "Protect a rule that must keep holding. State it exactly, and find each place that could break it. Show that the check for it fails on a violation and passes without one.",
  hydrate: "Supply what working code lacks before others can use it: packaging, install steps, examples and documentation. Start from the gaps that earlier reports list. Run every command that you write down.",
  implement: "Build what the brief asks, completely. Read the code and its tests first, see a test fail for the right reason, then make it pass by fixing the cause. Cover the edge cases and the error paths.",
  intents: "Compare what was meant with what was built. Collect the stated intentions from plans, documents, comments and history. Mark each as done, partly done, dropped or missing, and cite both sides.",
  justdo: "Take the shortest sound route to the result, without a plan or a survey. Settle small doubts by the repository's conventions, and list what you assumed. Check the result all the same.",
  marbles: "Work in small rounds. In each, find the most serious thing that is still wrong, deal with that alone, and run the checks. Stop when a round finds nothing, and list the rounds.",
  ownership: "Answer for the whole outcome: code, tests, configuration and documentation. Make the decisions that the brief leaves open, and record why. Finish by using the result as its user would.",
  partner: "Work for a person who keeps the decisions. Set out the problem, the options and the one that you recommend. Go ahead where a choice is easy to undo, and where it is not, report `status: blocked` with your question.",
  polarize: "Where the project does one thing in several competing ways, settle on one. Choose by the evidence of callers, tests and history. Account for every use of the other ways, in code and in documents.",
  prune: "Find what nothing uses: code, files, options and dependencies. Show that each is unused, allowing for dynamic loading and for users outside the repository. What is in doubt stays, and goes in your report.",
  release: "Get a release ready: version, changelog, build and upgrade notes. Check the built package from a clean install. Do not tag, publish or deploy: list those steps for the person who will.",
  research: "Answer the question from first-hand sources: the code, the documentation of the versions in use, and small experiments. Keep what you saw apart from what you infer. Lead with the answer, and say what is still unknown.",
  review: "Judge a change for a maintainer. Read the diff, then its callers and tests, for defects, security holes and weakened checks. Each finding gives a file, a line, the input that goes wrong and a fix. Leave out taste.",
  scaffold: "Lay out work that others will fill in: the parts, their interfaces and their order. Give each part a goal and a command that shows it is done. Mark what is not built yet, so that nothing passes for finished.",
  trust: "Test what earlier reports and commit messages claim. Run the commands yourself, and try to show each claim false. Mark each as confirmed, refuted or not checkable, with the output that decides it.",
  workflow: "Take three steps in order. Examine the code that the job touches, research what that leaves unknown, and only then carry the job out. Report what each step found."
};
var supportedWorkflows = Object.keys(workflowGuides);
function workflowsByName(plan) {
  const names = new Map(supportedWorkflows.map((name) => [name, name]));
  for (const [alias, workflow] of Object.entries({ ...plan.workflows, ...plan.workflow_map })) {
    names.set(alias, workflow ?? alias);
  }
  return names;
}

// src/plan/file/dispatch-plan.ts
function resolvePlan(file, { path: path4, text: text2, map, briefs }) {
  const { meta, policy } = file;
  return {
    path: path4,
    text: text2,
    name: meta.name?.trim() || basename3(basename3(path4, extname2(path4)), ".dispatch"),
    description: meta.description ?? "",
    repo: meta.repo,
    baseline: meta.baseline,
    common: file.common.text,
    policy: {
      repairRounds: policy.repair_rounds,
      onCriticalFail: policy.on_critical_fail,
      onTimeout: policy.on_timeout,
      concurrency: policy.concurrency,
      requireCommit: policy.require_commit,
      allowIdempotentExisting: policy.allow_idempotent_existing,
      pollMs: Math.max(1, Math.round(policy.await.poll_s * 1e3)),
      timeoutMs: Math.max(1, Math.round(policy.await.timeout_min * 6e4))
    },
    phases: file.phases,
    cuts: resolveCuts(file, briefs),
    execution: file.execution,
    proof: file.proof && map.textOf("proof"),
    lineOf: (key) => map.lineOf(key)
  };
}
function resolveCuts(file, briefs) {
  const workflows = workflowsByName(file);
  const targets = recoveryTargets(file);
  return file.cuts.map((cut) => ({
    id: cut.id,
    agent: cut.agent,
    model: cut.model,
    effort: cut.effort,
    workflow: cut.workflow,
    resolvedWorkflow: workflows.get(cut.workflow) ?? cut.workflow,
    phase: cut.phase,
    body: cut.prompt ?? briefs.get(cut.brief ?? "") ?? "",
    briefPath: cut.brief,
    extra: cut.extra,
    mode: cut.mode,
    mutation: cut.mode === "read" ? cut.mutation : void 0,
    observational: cut.observational ?? cut.observe ?? false,
    critical: cut.critical,
    integrator: cut.integrator,
    base: cut.base,
    dependsOn: [...new Set(cut.depends_on)],
    verify: cut.verify,
    recovery: cut.recovery && {
      on: cut.recovery.on,
      goto: targets.get(cut.recovery.goto) ?? [],
      maxLoops: cut.recovery.max_loops
    }
  }));
}
function recoveryTargets({ cuts }) {
  const targets = /* @__PURE__ */ new Map();
  for (const { id, phase } of cuts) {
    const members = targets.get(phase) ?? [];
    members.push(id);
    targets.set(phase, members);
  }
  for (const { id } of cuts) targets.set(id, [id]);
  return targets;
}
function agentOf(cut, config) {
  return cut.agent ?? config.phases.build?.agent ?? config.default_agent;
}

// src/plan/file/read-plan.ts
import { readFileSync, statSync } from "node:fs";
import { dirname as dirname3, resolve as resolve2 } from "node:path";

// src/plan/file/outline.ts
function lenient(schema) {
  return schema.nullable().optional().catch(null);
}
var text = lenient(string());
var flag2 = lenient(boolean());
var aliases = lenient(record(string(), text));
var cutOutline = object({
  id: text,
  agent: text,
  workflow: text,
  phase: text,
  prompt: text,
  brief: text,
  mode: lenient(_enum(["write", "read"])),
  mutation: text,
  observational: flag2,
  observe: flag2,
  integrator: flag2,
  base: text,
  depends_on: lenient(array(text)),
  verify: lenient(
    array(lenient(object({ run: text, expect: lenient(record(string(), unknown())) })))
  ),
  recovery: lenient(object({ on: text, goto: text }))
});
var outlineSchema = object({
  meta: lenient(object({ repo: text, reports_dir: text, tracker: text })),
  policy: lenient(
    object({
      concurrency: lenient(number()),
      on_timeout: text,
      allow_concurrency: flag2,
      enable_concurrency: flag2,
      parallel_enabled: flag2
    })
  ),
  workflow_map: aliases,
  workflows: aliases,
  phases: lenient(array(lenient(object({ title: text })))),
  cuts: array(lenient(cutOutline)).catch([])
});

// src/verify/hard-stops/hard-stop.ts
import { posix } from "node:path";

// src/verify/hard-stops/releases.ts
var longValued = "--access --config --context --cwd --dir --directory --file --filter --host --justfile --kube-context --kubeconfig --loglevel --manifest-path --namespace --otp --prefix --profile --project --region --registry --repo --scope --tag --tests --token --workspace";
var starts = (words) => new RegExp(`^(?:${words})(?: |$)`);
var publishes = { outward: starts("publish"), valued: "-C" };
var deploys = { outward: starts("deploy"), valued: "-c -a -P" };
var taskRunner = { tasks: "all", valued: "-C -f -d -p -x -I" };
var containers = {
  outward: starts("(?:image |manifest |compose )?push|stack deploy"),
  valued: "-H -c -f -p"
};
var infrastructure = { outward: starts("apply|destroy") };
var maven = {
  outward: /(?:^| )(?:deploy|deploy:\S+|release:(?:prepare|perform))(?: |$)/,
  valued: "-pl -P -f"
};
var scripts = (valued) => ({
  outward: starts("(?:npm )?(?:publish|unpublish|deprecate)|dist-tag (?:add|rm)"),
  tasks: "script",
  valued
});
var tools = new Map(
  Object.entries({
    gh: { outward: starts("pr merge|release (?:create|upload|edit|delete|delete-asset)"), valued: "-R" },
    glab: { outward: starts("mr (?:merge|accept)|release (?:create|upload|delete)"), valued: "-R" },
    npm: scripts("-w -C"),
    pnpm: scripts("-F -C"),
    yarn: scripts(""),
    bun: scripts("-F"),
    deno: scripts("-c"),
    composer: scripts("-d"),
    lerna: scripts(""),
    turbo: scripts("-F"),
    nx: scripts(""),
    make: taskRunner,
    gmake: taskRunner,
    just: taskRunner,
    task: taskRunner,
    rake: taskRunner,
    mage: taskRunner,
    sbt: taskRunner,
    gradle: taskRunner,
    gradlew: taskRunner,
    mvn: maven,
    mvnw: maven,
    cargo: {
      outward: starts("(?:\\+\\S+ )?(?:publish|release|yank|(?:xtask|make) (?:release|publish|deploy))"),
      valued: "-C -Z"
    },
    changeset: publishes,
    flit: publishes,
    hatch: publishes,
    jsr: publishes,
    maturin: { outward: starts("publish|upload") },
    ovsx: publishes,
    pdm: publishes,
    poetry: publishes,
    uv: publishes,
    vsce: publishes,
    twine: { outward: starts("upload") },
    gem: { outward: starts("push|yank") },
    dart: { outward: starts("pub publish") },
    flutter: { outward: starts("pub publish") },
    dotnet: { outward: starts("nuget push") },
    nuget: { outward: starts("push") },
    mix: { outward: starts("hex\\.publish") },
    pod: { outward: starts("trunk push") },
    goreleaser: { outward: starts("release|publish|"), valued: "-f" },
    "semantic-release": { outward: /^/ },
    np: { outward: /^/ },
    "gh-pages": { outward: /^/ },
    mkdocs: { outward: starts("gh-deploy") },
    docker: containers,
    podman: containers,
    kubectl: { outward: starts("apply|replace|delete|set image|rollout (?:restart|undo)"), valued: "-n -s" },
    helm: { outward: starts("install|upgrade|uninstall|rollback|push"), valued: "-n" },
    terraform: infrastructure,
    terragrunt: infrastructure,
    tofu: infrastructure,
    pulumi: { outward: starts("up|update|destroy"), valued: "-C -s" },
    aws: { outward: starts("cloudformation deploy|deploy create-deployment|lambda update-function-code") },
    gcloud: { outward: starts("(?:alpha |beta )?(?:app|run|functions) deploy") },
    vercel: { outward: starts("deploy|promote|\\.|"), valued: "-t" },
    wrangler: { outward: starts("(?:pages |versions )?(?:deploy|publish)"), valued: "-c -e" },
    railway: { outward: starts("up") },
    cdk: deploys,
    firebase: deploys,
    fly: deploys,
    flyctl: deploys,
    kamal: deploys,
    netlify: deploys,
    sam: deploys,
    serverless: deploys,
    sls: deploys
  })
);
var verb = /^(?:release|publish|deploy)$/;
var checking = /^(?:tests?|spec|checks?|lint|verify|validate|smoke|dry|notes|local)$/;
function isRelease({ program, args }) {
  if (args.length === 1 && /^--(?:help|version)$/.test(args[0] ?? "")) return false;
  if (/^(?:node|tsx|python[\d.]*|ruby|perl|source|\.)$/.test(program)) {
    const onlyChecks = args[0] === "--check" || args[0] === "-c" || args[0] === "--test";
    return !onlyChecks && isReleaseScript(readArguments(args, "-e -p -r --import").operands[0] ?? "");
  }
  const tool = tools.get(program);
  if (!tool) return isReleaseScript(program);
  if (asksForDryRun({ program, args })) return false;
  const { operands } = readArguments(args, valuedOf(program));
  if (tool.outward?.test(operands.join(" "))) return true;
  if (tool === containers) return args.includes("--push");
  if (program === "gh" && operands[0] === "api") return changesThroughApi(args);
  if (tool.tasks === "all") return operands.some(isReleaseTask);
  if (tool.tasks !== "script") return false;
  const [script = "", ...scriptArgs] = operands.slice(operands[0] === "workspace" ? 2 : 0).filter((word2, index) => index > 0 || !/^(?:run|run-script|task)$/.test(word2));
  const runsTool = program !== "npm" && tools.has(script) && !tools.get(script)?.tasks;
  if (runsTool && asksForDryRun({ program: script, args: args.slice(args.indexOf(script) + 1) }))
    return false;
  return isReleaseTask(script) || runsTool && isRelease({ program: script, args: scriptArgs });
}
function valuedOf(program) {
  return `${longValued} ${tools.get(program)?.valued ?? ""}`.trim();
}
function asksForDryRun({ program, args }) {
  const dryRun = dryRuns.get(program);
  return dryRun !== void 0 && isDryRun(dryRun, args, valuedOf(program));
}
function changesThroughApi(args) {
  const endpoint = /(?:^|\/)repos\/.*\/(?:merges?|releases|deployments)(?:\/|$)/;
  const writes = args.some(
    (word2) => /^(?:-X|--method=)?(?:PUT|POST|PATCH|DELETE)$|^-[fF]$|^--(?:raw-)?field$/i.test(word2)
  );
  return writes && !args.includes("GET") && args.some((word2) => endpoint.test(word2));
}
function isReleaseTask(name) {
  if (/[/=.]/.test(name)) return false;
  const words = name.split(/[:_-]|(?<=(?:^|:)(?:publish|deploy))(?=[A-Z])/);
  if (words.some((word2) => checking.test(word2) || word2.endsWith("Local"))) return false;
  const onlyBuilds = words.includes("build") && !words.includes("and");
  return words.some((word2) => verb.test(word2) && !(word2 === "release" && onlyBuilds));
}
function isReleaseScript(path4) {
  const stem = path4.replace(/^.*\//, "").replace(/\.\w+$/, "");
  return /^(?:release|publish|deploy)(?:[_-]|$)/.test(stem) && isReleaseTask(stem);
}

// src/verify/hard-stops/hard-stop.ts
var textTools = new Set("echo printf grep egrep fgrep rg ag ack sed awk test [".split(" "));
function findHardStop(command) {
  try {
    for (const invocation of invocationsIn(command)) {
      const reason = reasonToRefuse(invocation);
      if (reason) return `\`${[invocation.program, ...invocation.args].join(" ")}\` is refused: ${reason}.`;
    }
    return void 0;
  } catch (error2) {
    if (error2 instanceof ShellSyntaxError)
      return `The command is refused: it is not valid shell (${error2.message}).`;
    throw error2;
  }
}
function reasonToRefuse(invocation) {
  const { program, args } = invocation;
  if (program === "git") return gitHardStop(args);
  if (args.includes("--no-verify") && !textTools.has(program)) return "--no-verify skips checks";
  if (program === "rm" && removesRoot(args)) return "it deletes the whole file system";
  if (isRelease(invocation)) return "releasing, publishing, deploying and merging are for a person to do";
  return void 0;
}
function removesRoot(args) {
  const { has, operands } = readArguments(args);
  const isRoot = (path4) => /^\/(?:\.?\*+\/?)*$/.test(posix.normalize(path4));
  return has("--no-preserve-root") || has("-r", "-R", "--recursive") && operands.some(isRoot);
}

// src/plan/file/cut-rules.ts
var notABranch = /^$|^(?:HEAD|@)$|^[-/]|[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|(?:^|\/)\.|\.lock(?:\/|$)|[./]$/u;
function checkCut(cut, path4, plan, findings) {
  if (cut.prompt === void 0 && cut.brief === void 0) {
    findings.error(`${path4}.prompt`, "is missing. Add a prompt, or a brief that names a file.");
  } else if (cut.prompt !== void 0 && cut.brief !== void 0) {
    findings.error(`${path4}.brief`, "is given beside a prompt. Keep one, and put any further text in extra.");
  }
  checkNames(cut, path4, plan, findings);
  checkMode(cut, path4, findings);
  checkBase(cut, `${path4}.base`, findings);
  checkRecovery(cut, `${path4}.recovery`, plan, findings);
  checkVerifiers(cut, `${path4}.verify`, plan, findings);
}
function checkNames(cut, path4, plan, findings) {
  const { workflow, phase } = cut;
  if (typeof workflow === "string" && !plan.workflows.has(workflow)) {
    const advice = `Map it in [workflow_map], or use one of ${supportedWorkflows.join(", ")}.`;
    const fix = findings.suggest(workflow, plan.workflows.keys(), advice);
    findings.error(`${path4}.workflow`, `"${workflow}" is not a supported workflow. ${fix}`);
  }
  if (phase && plan.declaredPhases.size > 0 && !plan.declaredPhases.has(phase)) {
    const fix = findings.suggest(phase, plan.declaredPhases, "Add a [[phases]] table with this title.");
    findings.error(`${path4}.phase`, `"${phase}" is not the title of a phase. ${fix}`);
  }
  for (const [index, id] of (cut.depends_on ?? []).entries()) {
    if (typeof id !== "string" || plan.ids.has(id)) continue;
    const fix = findings.suggest(id, plan.ids, "Add that cut, or remove the dependency.");
    findings.error(`${path4}.depends_on[${index}]`, `"${id}" is not the id of a cut. ${fix}`);
  }
}
function checkMode(cut, path4, findings) {
  const { mode = "write", mutation, observational, observe } = cut;
  if (typeof observational === "boolean" && observe === !observational) {
    findings.error(`${path4}.observe`, "contradicts observational, and is another name for it. Keep one.");
  }
  if (mode === "read" && mutation === void 0) {
    findings.error(
      `${path4}.mutation`,
      'is missing from a READ cut. Add "forbid", "allow-report-only" or "allow".'
    );
  }
  if (mode === "read" && cut.integrator) {
    findings.error(`${path4}.integrator`, 'is for WRITE cuts. Remove it, or remove mode = "read".');
  }
  if (mode !== "write") return;
  const readOnly = 'is for READ cuts. Add mode = "read", or remove it.';
  if (observational || observe)
    findings.error(`${path4}.${observational ? "observational" : "observe"}`, readOnly);
  if (mutation === "allow") findings.warn(`${path4}.mutation`, readOnly);
  else if (mutation) findings.error(`${path4}.mutation`, readOnly);
}
function checkBase({ base, integrator, depends_on }, path4, findings) {
  if (typeof base !== "string") return;
  if (integrator) {
    findings.error(path4, "cannot be set on an integrator, which works in the main checkout. Remove it.");
  } else if (base.startsWith("cut:")) {
    const id = base.slice("cut:".length);
    if (depends_on === null || depends_on?.includes(id)) return;
    const fix = findings.suggest(
      id,
      depends_on?.filter((it) => typeof it === "string") ?? [],
      "Add it there."
    );
    findings.error(path4, `names "${id}", which is not in depends_on. ${fix}`);
  } else if (notABranch.test(base)) {
    findings.error(path4, `cannot be "${base}". Use a full SHA, a local branch, or cut:<id>.`);
  }
}
function checkRecovery({ recovery }, path4, plan, findings) {
  if (recovery?.on === "[?]" && !plan.continuesOnTimeout) {
    findings.warn(
      `${path4}.on`,
      'never applies: a cut ends as [?] only under policy.on_timeout = "continue".'
    );
  }
  const target = recovery?.goto;
  if (typeof target !== "string" || plan.ids.has(target) || plan.usedPhases.has(target)) return;
  if (plan.declaredPhases.has(target)) {
    findings.error(
      `${path4}.goto`,
      `names the phase "${target}", which has no cuts. Name a cut, or a phase with one.`
    );
  } else {
    const fix = findings.suggest(target, targetsIn(plan), "Use a cut's id or a phase's title.");
    findings.error(`${path4}.goto`, `"${target}" is neither a cut nor a phase. ${fix}`);
  }
}
function* targetsIn({ ids, usedPhases }) {
  yield* ids;
  yield* usedPhases;
}
function checkVerifiers(cut, path4, plan, findings) {
  if (cut.verify !== null && !cut.verify?.length && !cut.observational && !cut.observe) {
    const alternative = cut.mode === "read" ? ", or set observational = true" : "";
    findings.error(
      path4,
      `is missing, so nothing would check this cut. Add a [[cuts.verify]] table${alternative}.`
    );
  }
  const values = {
    id: cut.id ?? "cut",
    agent: cut.agent ?? "agent",
    workflow: cut.workflow ?? "workflow",
    resolved_workflow: plan.workflows.get(cut.workflow ?? "") ?? "workflow"
  };
  for (const [index, verifier] of (cut.verify ?? []).entries()) {
    const { run, expect } = verifier ?? {};
    const at = `${path4}[${index}]`;
    const hardStop = run && findHardStop(renderCommand(run, values));
    if (hardStop) findings.error(`${at}.run`, `${hardStop} Change the command.`);
    if (run && /(?<!\$)\{baton\}/.test(run)) {
      findings.warn(`${at}.run`, "holds {baton}, which is rendered in prompts only and stays as typed here.");
    }
    if (expect && Object.keys(expect).length === 0) {
      findings.error(`${at}.expect`, "holds no matcher. Add one, such as exit_code = 0.");
    }
    if (typeof expect?.equals === "string" && expect.equals !== expect.equals.trim()) {
      findings.error(
        `${at}.expect.equals`,
        "can never equal the trimmed output. Remove the white space around it."
      );
    }
  }
}

// src/plan/file/cycles.ts
function findCycles(edges) {
  const cycles = [];
  const seen = /* @__PURE__ */ new Set();
  const depths = /* @__PURE__ */ new Map();
  const trail = [];
  const reported = [];
  function enter(node) {
    seen.add(node);
    depths.set(node, trail.length);
    trail.push({ node, nextEdge: 0 });
  }
  for (const root of edges.keys()) {
    if (!seen.has(root)) enter(root);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const target = edges[step.node]?.[step.nextEdge++];
      const depth = target === void 0 ? void 0 : depths.get(target);
      if (target === void 0) {
        depths.delete(step.node);
        trail.pop();
        if (reported.at(-1) === trail.length) reported.pop();
      } else if (!seen.has(target)) {
        enter(target);
      } else if (depth !== void 0 && depth > (reported.at(-1) ?? -1)) {
        cycles.push(trail.slice(depth).map(({ node }) => node));
        for (let member = depth; member < trail.length; member++) reported.push(member);
      }
    }
  }
  return cycles;
}

// src/plan/file/plan-rules.ts
function checkPlanRules(plan, findings) {
  checkArtifactPaths(plan.meta, findings);
  checkConcurrency(plan.policy, findings);
  for (const [alias, workflow] of Object.entries(plan.workflows ?? {})) {
    if (plan.workflow_map && Object.hasOwn(plan.workflow_map, alias) && plan.workflow_map[alias] !== workflow) {
      findings.error(
        childPath("workflows", alias),
        "means something else in [workflow_map]. Keep one of the two."
      );
    }
  }
  const positions = indexCuts(plan, findings);
  const surroundings = {
    ids: new Set(positions.keys()),
    declaredPhases: indexPhases(plan, findings),
    usedPhases: new Set(plan.cuts.flatMap((cut) => cut?.phase || [])),
    workflows: workflowsByName(plan),
    continuesOnTimeout: plan.policy?.on_timeout === "continue"
  };
  for (const [index, cut] of plan.cuts.entries()) {
    if (cut) checkCut(cut, `cuts[${index}]`, surroundings, findings);
  }
  const dependencies = plan.cuts.map(
    (cut) => (cut?.depends_on ?? []).flatMap((id) => positions.get(id ?? "") ?? [])
  );
  for (const cycle of findCycles(dependencies)) {
    const ids = cycle.map((index) => plan.cuts[index]?.id);
    findings.error(
      `cuts[${cycle[0]}].depends_on`,
      `forms a cycle: ${[...ids, ids[0]].join(" -> ")}. Remove one of these dependencies.`
    );
  }
}
function indexCuts({ cuts }, findings) {
  const positions = /* @__PURE__ */ new Map();
  const folded = /* @__PURE__ */ new Map();
  for (const [index, cut] of cuts.entries()) {
    if (!cut?.id) continue;
    const first = folded.get(cut.id.toLowerCase());
    if (first === void 0) {
      folded.set(cut.id.toLowerCase(), index);
    } else {
      const apart = cuts[first]?.id === cut.id ? "" : ", apart from case";
      findings.error(
        `cuts[${index}].id`,
        `"${cut.id}" is the id of cuts[${first}] too${apart}. Rename one of them.`
      );
    }
    if (!positions.has(cut.id)) positions.set(cut.id, index);
  }
  return positions;
}
function indexPhases({ phases }, findings) {
  const titles = /* @__PURE__ */ new Set();
  for (const [index, phase] of (phases ?? []).entries()) {
    if (!phase?.title) continue;
    if (titles.has(phase.title)) {
      findings.error(
        `phases[${index}].title`,
        `"${phase.title}" is an earlier phase's title too. Rename one of them.`
      );
    }
    titles.add(phase.title);
  }
  return titles;
}
function checkConcurrency(policy, findings) {
  if (!policy) return;
  const switches = [policy.allow_concurrency, policy.enable_concurrency, policy.parallel_enabled];
  if (switches.includes(true) && switches.includes(false)) {
    findings.error(
      "policy.allow_concurrency",
      "is both true and false: enable_concurrency and parallel_enabled are other names for it. Keep one."
    );
  } else if ((policy.concurrency ?? 1) > 1 && !switches.includes(true) && !switches.includes(null)) {
    findings.error(
      "policy.concurrency",
      "is over 1. Add allow_concurrency = true to [policy], or set it to 1."
    );
  }
}
function checkArtifactPaths(meta, findings) {
  for (const key of ["reports_dir", "tracker"]) {
    const path4 = meta?.[key];
    if (!path4) continue;
    const fix = `Remove it: each run allocates its own {${key}}.`;
    if (/(?:^|\/)\.(?:claude|codex|gemini|agy|junie|grok|cursor)(?:\/|$)/.test(path4)) {
      findings.error(`meta.${key}`, `is inside an agent's own folder. ${fix}`);
    } else if (isRepositoryLocal(path4, meta?.repo ?? "")) {
      findings.error(`meta.${key}`, `is in a .vibecrafted folder inside a repository. ${fix}`);
    } else {
      findings.warn(`meta.${key}`, `is not written to. ${fix}`);
    }
  }
}
function isRepositoryLocal(path4, repo) {
  const parent = /^(|.*?\/)\.vibecrafted(?:\/|$)/.exec(path4)?.[1];
  if (parent === void 0 || /^(?:~|\$HOME|\$\{HOME\})\/$/.test(parent)) return false;
  return !parent.startsWith("/") || repo !== "" && parent.startsWith(repo.replace(/\/*$/, "/"));
}

// src/plan/file/schema.ts
var mostCuts = 2e3;
var longestWaitMinutes = 24 * 24 * 60;
var longestCommandBytes = 1e5;
var filled = string().regex(/\S/, "is empty. Fill it in.");
var word = string().regex(/^[^\s\0-][^\0\n]*$/, "must be a name on one line that does not start with - or a space.");
var cutId = string().max(128).regex(
  /^(?![.-])(?!.*\.\.)(?!.*\.lock$)[A-Za-z0-9._-]*[A-Za-z0-9_]$/,
  'cannot name a branch and a folder. Use letters, digits, ".", "_" and "-", with no "." or "-" at either end, no "..", and no ".lock" at the end.'
);
var metaSchema = strictObject({
  name: string().optional().describe("The plan's name. The file's name when left out."),
  repo: filled.describe(
    'The repository: an absolute path, one under ~, or one relative to the plan, such as ".".'
  ),
  description: string().optional().describe("What the plan is for."),
  baseline: strictObject({
    branch: string().optional().describe("The branch that the plan was written for."),
    head: string().optional().describe("The commit that the plan was written for.")
  }).optional().describe("The branch and commit that the plan was written for."),
  reports_dir: string().optional().describe("Kept for older plans. A run allocates its own {reports_dir}."),
  tracker: string().optional().describe("Kept for older plans. A run allocates its own {tracker}.")
});
var policySchema = strictObject({
  repair_rounds: int().min(0).default(0).describe("How often a failed cut goes back to its worker."),
  on_critical_fail: _enum(["break", "continue"]).default("break").describe("Whether a critical cut's failure stops the whole run."),
  on_timeout: _enum(["repair", "fail", "continue"]).default("fail").describe("What becomes of a cut whose worker runs out of time."),
  concurrency: int().min(1).default(1).describe("How many cuts run at once. Over 1 needs allow_concurrency."),
  allow_concurrency: boolean().optional().describe("Permits a concurrency over 1."),
  enable_concurrency: boolean().optional().describe("Another name for allow_concurrency."),
  parallel_enabled: boolean().optional().describe("Another name for allow_concurrency."),
  verify_executor: literal("supervisor").optional().describe("Who runs the verifiers: always the supervisor."),
  require_commit: boolean().default(false).describe("A WRITE cut fails unless its worker commits its work."),
  allow_idempotent_existing: boolean().default(true).describe("Accepts a cut that changed nothing because its verifiers already pass."),
  await: strictObject({
    poll_s: number().positive().max(longestWaitMinutes * 60).default(90).describe("Seconds of silence after a final report before the worker is stopped."),
    timeout_min: number().positive().max(longestWaitMinutes).default(90).describe("Minutes that a worker has before on_timeout applies.")
  }).prefault({}).describe("How long to wait for a worker.")
});
var verifySchema = strictObject({
  run: filled.refine((run) => !run.includes("\0"), "holds a NUL character, which no shell accepts. Remove it.").refine(
    (run) => Buffer.byteLength(run) <= longestCommandBytes,
    `is over ${longestCommandBytes} bytes. Move it into a script and run that.`
  ).describe("A command for bash, run in the cut's checkout."),
  expect: expectSchema.meta({ minProperties: 1 }).describe("At least one matcher, such as expect = { exit_code = 0 }. All of them must hold.")
});
var cutSchema = strictObject({
  id: cutId.describe("A name that no other cut has, in any case. Its branch is cut/<id>."),
  agent: word.optional().describe("The agent that does the work. The default agent when left out."),
  model: word.optional().describe("The model that the agent uses."),
  effort: word.optional().describe("The reasoning effort that the agent is asked for."),
  workflow: string().describe('A supported workflow, such as "implement", or an alias from [workflow_map].'),
  phase: string().default("").describe("The title of the cut's phase. Phases imply no order."),
  prompt: filled.optional().describe("The work to do. Give this or brief."),
  brief: filled.optional().describe("A file that holds the prompt, relative to the plan."),
  extra: string().default("").describe("Text that follows the prompt or the brief."),
  mode: _enum(["write", "read"]).default("write").describe("Whether the cut changes the code or examines it."),
  mutation: _enum(["forbid", "allow-report-only", "allow"]).optional().describe("What a READ cut may change. Every READ cut must say."),
  observational: boolean().optional().describe("A READ cut that needs no verifier."),
  observe: boolean().optional().describe("Another name for observational."),
  critical: boolean().default(false).describe("Its failure is subject to policy.on_critical_fail."),
  integrator: boolean().default(false).describe("A WRITE cut that runs alone, in the main checkout."),
  base: string().optional().describe("Where it starts: a full SHA, a local branch, or cut:<id> of a dependency."),
  depends_on: array(string()).default([]).describe("The ids of the cuts that must be verified first."),
  verify: array(verifySchema).default([]).describe("The commands that decide whether the work is done."),
  recovery: strictObject({
    on: _enum(["[!]", "[?]"]).default("[!]").describe("The marker that starts the recovery."),
    goto: string().describe("The cut, or the phase, that runs again."),
    max_loops: int().min(1).default(1).describe("How often at most.")
  }).optional().describe("Sends a failure back to another cut.")
});
var executionSchema = strictObject({
  schema: literal("vibecrafted.execution-envelope.v1").describe("The envelope's format."),
  agent: filled.describe("The agent that the envelope was made for."),
  repo: string().regex(/^[^\s/]+\/[^\s/]+$/, 'must have the form "owner/name".').describe("The repository's origin, as owner/name."),
  root: filled.describe("The repository's folder."),
  branch: filled.describe("The branch that must be checked out."),
  expected_head: filled.describe("The commit that must be checked out."),
  upstream_ref: string().describe("The branch's upstream."),
  upstream_relation: record(string(), int()).describe("Such as { ahead = 0, behind = 0 }."),
  dirty_policy: literal("living-tree-scoped").describe("Only owned_paths have to be clean."),
  baseline_status_digest: string().describe("A digest of the working tree's status."),
  protected_paths: array(filled).describe("Paths that the work must leave alone."),
  owned_paths: array(filled).describe("Paths that belong to the work, clean before it starts."),
  brief_path: filled.describe("The brief that the envelope was made for."),
  brief_sha256: string().regex(
    /^(?:sha256:)?[\da-fA-F]{64}$/,
    'must be 64 hexadecimal digits, with or without "sha256:" before them.'
  ).describe("The SHA-256 of that brief.")
});
var workflowMap = record(string(), _enum(supportedWorkflows)).optional();
var planFileSchema = strictObject({
  schema: literal("vibecrafted.dispatch.v1").describe('The format: schema = "vibecrafted.dispatch.v1".'),
  meta: metaSchema.describe("A [meta] table that names the repo."),
  policy: policySchema.prefault({}).describe("How the supervisor runs the cuts."),
  common: strictObject({ text: string().default("").describe("Text that opens every cut's prompt.") }).prefault({}).describe("What all cuts share."),
  workflow_map: workflowMap.describe("The plan's own names for supported workflows."),
  workflows: workflowMap.describe("Another name for workflow_map."),
  phases: array(
    strictObject({
      title: filled.describe("A title that no other phase has."),
      detail: string().default("").describe("What the phase is for.")
    })
  ).default([]).describe("Named groups of cuts."),
  cuts: array(cutSchema).min(1).max(mostCuts).describe("One [[cuts]] table for each piece of work."),
  execution: executionSchema.optional().describe("What must be true of the repository before a launch."),
  proof: record(string(), unknown()).optional().describe("Handed to the workers exactly as written.")
});

// src/plan/file/shape-problems.ts
var laterKeys = /* @__PURE__ */ new Set(["permissions", "compile_embargo", "closes_embargo", "on_noncritical_dep_fail"]);
var tomlTypes = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a table",
  record: "a table"
};
var date = /* @__PURE__ */ Symbol("date");
function hideDates(table) {
  for (const [key, value] of Object.entries(table)) {
    if (value instanceof Date) Reflect.set(table, key, date);
    else if (typeof value === "object") hideDates(value);
  }
}
function reportShape(issues, findings) {
  for (const issue2 of issues) {
    const path4 = issue2.path.reduce(childPath, "");
    if (issue2.code !== "unrecognized_keys") {
      findings.error(path4, explain(issue2, findings));
      continue;
    }
    const table = unwrap(schemaAt(issue2.path));
    const known = table instanceof ZodObject ? Object.keys(table.shape) : [];
    for (const key of issue2.keys) {
      const message = laterKeys.has(key) ? "belongs to a later format than vibecrafted.dispatch.v1. Remove it." : `is not a known key. ${findings.suggest(key, known, `The keys here are ${known.join(", ")}.`)}`;
      findings.error(childPath(path4, key), message);
    }
  }
}
function explain(issue2, findings) {
  const { input } = issue2;
  if (input === void 0 && (issue2.code === "invalid_type" || issue2.code === "invalid_value")) {
    const schema = schemaAt(issue2.path);
    return `is missing. Add it. ${(schema && globalRegistry.get(schema)?.description) ?? ""}`.trim();
  }
  switch (issue2.code) {
    case "invalid_type": {
      const wanted = `must be ${tomlTypes[issue2.expected] ?? issue2.expected}, and is ${show(input)}.`;
      return issue2.expected === "array" ? `${wanted} ${listAdvice(issue2.path, input)}`.trim() : wanted;
    }
    case "invalid_value": {
      const names = issue2.values.map(String);
      const advice = `Use ${names.length > 1 ? "one of " : ""}${names.map((name) => `"${name}"`).join(", ")}.`;
      const fix = typeof input === "string" && names.length > 1 ? findings.suggest(input, names, advice) : advice;
      return `cannot be ${show(input)}. ${fix}`;
    }
    case "too_small":
      if (issue2.origin === "string") return "is empty. Fill it in, or remove it.";
      if (issue2.origin === "array") return "is empty. Add at least one.";
      return `must be ${issue2.inclusive ? "at least" : "over"} ${issue2.minimum}.`;
    case "too_big":
      return `must be at most ${issue2.maximum}${issue2.origin === "string" ? " characters long" : ""}.`;
    default:
      return issue2.message;
  }
}
function listAdvice(path4, input) {
  if (unwrap(schemaAt([...path4, 0])) instanceof ZodObject) {
    return `Write [[${path4.filter((key) => typeof key === "string").join(".")}]], with double brackets.`;
  }
  return typeof input === "string" ? `Write [${show(input)}].` : "";
}
function show(value) {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}\u2026` : value);
  if (typeof value === "bigint") return "too large a number";
  if (value === date) return "a date";
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "a table" : String(value);
}
function schemaAt(path4) {
  return path4.reduce((parent, key) => {
    const inner = unwrap(parent);
    if (inner instanceof ZodArray) return inner.element;
    return inner instanceof ZodObject ? inner.shape[String(key)] : void 0;
  }, planFileSchema);
}
function unwrap(schema) {
  const isWrapped = schema instanceof ZodOptional || schema instanceof ZodDefault || schema instanceof ZodPrefault;
  return isWrapped ? unwrap(schema.unwrap()) : schema;
}

// src/plan/file/source-map.ts
var blank = /(?:\s+|#[^\n]*)*/y;
var keyPart = /[ \t]*([\w-]+|'[^']*'|"(?:[^"\\]|\\.)*")[ \t]*/y;
var SourceMap = class {
  #text;
  #lines = /* @__PURE__ */ new Map();
  #tableCounts = /* @__PURE__ */ new Map();
  /** Stretches of consecutive statements under the same top-level key. */
  #stretches = [];
  #offset = 0;
  #line = 1;
  constructor(text2) {
    this.#text = text2;
    let table = "";
    let tableRoot;
    for (this.#take(blank); this.#offset < text2.length; this.#take(blank)) {
      const start = this.#offset;
      const opening = this.#take(/\[{1,2}/y)?.[0];
      const keys = this.#keys();
      if (opening) {
        table = this.#openTable(keys, opening === "[[");
        tableRoot = keys[0];
      } else {
        this.#assignment(table, keys);
      }
      this.#take(/[^\n]*/y);
      this.#extend(tableRoot ?? keys[0], start);
    }
  }
  /** The line of a key or, for one that is not in the file, of the nearest table around it. */
  lineOf(path4) {
    const parent = path4.replace(/(?:\[\d+\]|\.?[\w-]+|\.?"(?:[^"\\]|\\.)*")$/, "");
    return this.#lines.get(path4) ?? (parent === path4 ? void 0 : this.lineOf(parent));
  }
  /** All that is written under a top-level key, as it is written. */
  textOf(root) {
    return this.#stretches.filter((stretch) => stretch.root === root).map(({ start, end }) => this.#text.slice(start, end)).join("\n\n");
  }
  #extend(root, start) {
    const last = this.#stretches.at(-1);
    if (last && last.root === root) last.end = this.#offset;
    else this.#stretches.push({ root, start, end: this.#offset });
  }
  #take(expression) {
    expression.lastIndex = this.#offset;
    const match = expression.exec(this.#text);
    for (const end = match ? expression.lastIndex : 0; this.#offset < end; this.#offset++) {
      if (this.#text[this.#offset] === "\n") this.#line++;
    }
    return match;
  }
  #note(path4) {
    if (!this.#lines.has(path4)) this.#lines.set(path4, this.#line);
    return path4;
  }
  #keys() {
    const keys = [];
    do {
      const key = this.#take(keyPart)?.[1] ?? "";
      keys.push(/^["']/.test(key) ? String(parse(`key = ${key}`).key) : key);
    } while (this.#take(/\./y));
    return keys;
  }
  #openTable(keys, isListItem) {
    return keys.reduce((parent, key, index) => {
      const path4 = this.#note(childPath(parent, key));
      const added = isListItem && index === keys.length - 1 ? 1 : 0;
      const count = (this.#tableCounts.get(path4) ?? 0) + added;
      this.#tableCounts.set(path4, count);
      return count === 0 ? path4 : this.#note(childPath(path4, count - 1));
    }, "");
  }
  #assignment(table, keys) {
    const path4 = keys.reduce((parent, key) => this.#note(childPath(parent, key)), table);
    this.#take(/=[ \t]*/y);
    this.#value(path4);
  }
  #value(path4) {
    const opening = this.#take(/"""|'''|["'[{]/y)?.[0];
    if (opening === "[") {
      for (let index = 0; this.#hasItem(); index++) this.#value(this.#note(childPath(path4, index)));
    } else if (opening === "{") {
      while (this.#hasItem()) this.#assignment(path4, this.#keys());
    } else if (opening) {
      this.#skipString(opening);
    } else {
      this.#take(/[\s\S][^,\]}#\n]*/y);
    }
  }
  #hasItem() {
    do
      this.#take(blank);
    while (this.#take(/,/y));
    return !this.#take(/[\]}]|$/y);
  }
  /** Hops from one escape to the next: a single expression overflows its stack on a prompt of megabytes. */
  #skipString(opening) {
    const closing = opening.length === 3 ? `${opening[0]}{3,5}` : opening;
    const stop = new RegExp(opening.startsWith('"') ? `\\\\.|${closing}` : closing, "gs");
    while (this.#take(stop)?.[0].startsWith("\\")) ;
  }
};

// src/plan/file/read-plan.ts
var mostBytes = 4 * 2 ** 20;
var tooLarge = "it is over 4 MiB";
function readPlan(path4) {
  let text2;
  try {
    text2 = readText(path4);
  } catch (error2) {
    return unreadable(error2);
  }
  return parsePlan(text2, path4);
}
function parsePlan(source, path4, readBrief = readText) {
  if (Buffer.byteLength(source) > mostBytes) return unreadable(new Error(tooLarge));
  const toml = withPlainLines(source);
  let document;
  try {
    document = parse(toml, { integersAsBigInt: "asNeeded" });
    hideDates(document);
  } catch (error2) {
    const reason = messageOf(error2).replace(/^Invalid TOML document: |\n.*/gs, "");
    const place = error2 instanceof TomlError ? error2 : void 0;
    const message = `This is not valid TOML: ${reason}${place ? ` (column ${place.column})` : ""}.`;
    const cause = place && likelyCause(toml, place);
    return refusal({ path: "", message: cause ? `${message} ${cause}` : message, line: place?.line });
  }
  if (Array.isArray(document.cuts) && document.cuts.length > mostCuts) {
    const message = `holds ${document.cuts.length} cuts, and the limit is ${mostCuts}. Split the plan.`;
    return refusal({ path: "cuts", message });
  }
  const findings = new Findings();
  const shape = planFileSchema.safeParse(document, { reportInput: true });
  reportShape(shape.error?.issues ?? [], findings);
  const outline = outlineSchema.parse(document);
  checkPlanRules(outline, findings);
  const briefs = readBriefs(outline, dirname3(path4), readBrief, findings);
  const map = new SourceMap(toml);
  const inFileOrder = (problems) => problems.map((problem) => ({ ...problem, line: map.lineOf(problem.path) ?? 1 })).sort((one, other) => one.line - other.line);
  const plan = shape.success && findings.errors.length === 0 ? resolvePlan(shape.data, { path: resolve2(path4), text: withoutByteOrderMark(source), map, briefs }) : void 0;
  const sketch = { outline, lineOf: (key) => map.lineOf(key) };
  return { plan, errors: inFileOrder(findings.errors), warnings: inFileOrder(findings.warnings), sketch };
}
function readBriefs(plan, folder, read, findings) {
  const briefs = /* @__PURE__ */ new Map();
  for (const [index, cut] of plan.cuts.entries()) {
    if (!cut?.brief?.trim()) continue;
    const at = `cuts[${index}].brief`;
    try {
      const text2 = briefs.get(cut.brief) ?? withPlainLines(read(resolve2(folder, cut.brief)));
      if (!/\S/.test(text2)) findings.error(at, `"${cut.brief}" is empty. Describe the work in it.`);
      briefs.set(cut.brief, text2);
    } catch (error2) {
      const { cause, fix = "Name a text file, relative to the plan." } = whyUnreadable(error2);
      findings.error(at, `"${cut.brief}" cannot be read: ${cause}. ${fix}`);
    }
  }
  return briefs;
}
function readText(path4) {
  const file = statSync(path4);
  if (!file.isFile()) throw new Error(file.isDirectory() ? "it is a folder" : "it is not a regular file");
  if (file.size > mostBytes) throw new Error(tooLarge);
  return decodeUtf8(readFileSync(path4), path4);
}
function whyUnreadable(error2) {
  if (error2 instanceof NotUtf8) return { cause: "it is not UTF-8 text", fix: saveAsUtf8 };
  if (codeOf(error2) === "ENOENT") return { cause: "there is no such file" };
  return fileFaultOf(error2) ?? { cause: messageOf(error2) };
}
function unreadable(error2) {
  const { cause, fix } = whyUnreadable(error2);
  const usualFix = cause === tooLarge ? "Move long prompts into briefs, or split it." : "Give the path of a TOML file.";
  return refusal({ path: "", message: `The plan cannot be read: ${cause}. ${fix ?? usualFix}` });
}
function refusal(problem) {
  return { plan: void 0, errors: [problem], warnings: [] };
}
function withoutByteOrderMark(text2) {
  return text2.replace(/^\uFEFF/, "");
}
function withPlainLines(text2) {
  return withoutByteOrderMark(text2).replaceAll("\r\n", "\n");
}

// src/files/redacted-copy.ts
import { createReadStream, createWriteStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
function copyRedacted(from, to, redact) {
  return pipeline(async function* () {
    for await (const line of createInterface(createReadStream(from))) yield `${redact(line)}
`;
  }, createWriteStream(to)).catch((error2) => {
    throw withPath(error2, to);
  });
}

export {
  summary,
  getExecOutput,
  setSecret,
  setOutput,
  setFailed,
  error,
  warning,
  notice,
  getIDToken,
  tokenRoute,
  jobNameWarning,
  readJob,
  matrixIndexOf,
  workflowGuides,
  agentOf,
  Findings,
  formatProblems,
  findHardStop,
  readPlan,
  parsePlan,
  copyRedacted
};
