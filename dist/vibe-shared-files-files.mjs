import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ZodBigInt,
  ZodBoolean,
  ZodDate,
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  ZodNumber,
  ZodString,
  _coercedBigint,
  _coercedBoolean,
  _coercedDate,
  _coercedNumber,
  _coercedString,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime,
  looseObject,
  string,
  toDotPath
} from "./vibe-shared-config-phases.mjs";
import {
  UserError,
  codeOf,
  diskFull,
  faultError,
  fileFaultOf,
  messageOf
} from "./vibe-shared-errors.mjs";
import {
  __export
} from "./vibe-shared-runtime.mjs";

// src/files/utf8.ts
var saveAsUtf8 = "Save it as UTF-8, then try again.";
var NotUtf8 = class extends UserError {
};
function decodeUtf8(bytes, origin) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof TypeError ? new NotUtf8(`${origin} is not UTF-8 text.`, saveAsUtf8) : error;
  }
}

// src/files/files.ts
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// node_modules/zod/v4/classic/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint,
  boolean: () => boolean,
  date: () => date2,
  number: () => number,
  string: () => string2
});
function string2(params) {
  return _coercedString(ZodString, params);
}
function number(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date2(params) {
  return _coercedDate(ZodDate, params);
}

// src/files/open-object.ts
function openObject(shape) {
  return looseObject(shape);
}

// src/files/files.ts
var restoreIt = "Correct the file, or restore it from git. Vibe has left it as it is.";
function explainingFaults(verb, path, operation) {
  try {
    return operation();
  } catch (error) {
    const fault = fileFaultOf(error);
    throw fault ? faultError({ ...fault, verb, path }) : error;
  }
}
function temporaryPath(path) {
  return join(dirname(path), `.${basename(path)}.${Math.random().toString(36).slice(2)}.tmp`);
}
function writeAtomically(path, text) {
  explainingFaults("write", path, () => {
    fs.mkdirSync(dirname(path), { recursive: true });
    const temporary = temporaryPath(path);
    try {
      fs.writeFileSync(temporary, text, { flag: "wx", flush: true });
      fs.renameSync(temporary, path);
    } catch (error) {
      if (fs.existsSync(temporary)) fs.rmSync(temporary);
      throw error;
    }
  });
}
function appendText(path, text) {
  const { O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW } = fs.constants;
  explainingFaults("write", path, () => {
    const descriptor = fs.openSync(path, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW);
    const { size } = fs.fstatSync(descriptor);
    try {
      fs.writeFileSync(descriptor, text);
    } catch (error) {
      fs.ftruncateSync(descriptor, size);
      throw error;
    } finally {
      fs.closeSync(descriptor);
    }
  });
}
function writeJson(path, value) {
  writeAtomically(path, `${JSON.stringify(value, null, 2)}
`);
}
function readBytes(path) {
  return explainingFaults("read", path, () => {
    try {
      return fs.readFileSync(path);
    } catch (error) {
      if (codeOf(error) === "ENOENT") return void 0;
      throw error;
    }
  });
}
function readText(path) {
  const bytes = readBytes(path);
  return bytes && new TextDecoder().decode(bytes);
}
function readStrictText(path) {
  const bytes = readBytes(path);
  return bytes && decodeUtf8(bytes, path);
}
function readJson(path, schema) {
  const text = readStrictText(path);
  return text === void 0 ? void 0 : parseJson(text, schema, path);
}
function parseJson(text, schema, origin, fix = restoreIt) {
  let json;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UserError(`${origin}: not valid JSON: ${messageOf(error)}`, fix);
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(
    ({ path, message }) => [origin, toDotPath(path), message].filter(Boolean).join(": ")
  );
  throw new UserError(problems.join("\n"), fix);
}
function ownFile(name, kind, shape) {
  const prefix = `vibe.${kind}.v`;
  const current = `${prefix}1`;
  const content = openObject(shape);
  return {
    name,
    parse(text, origin) {
      const { schema, ...rest } = parseJson(text, looseObject({ schema: string() }), origin);
      if (schema === current) return parseJson(JSON.stringify(rest), content, origin);
      if (schema.startsWith(prefix) && Number(schema.slice(prefix.length)) > 1) {
        throw new UserError(
          `${origin} has the schema ${schema}, and this release reads ${current}.`,
          "A newer release wrote it: upgrade Vibe."
        );
      }
      throw new UserError(`${origin} has the schema ${schema}, not ${current}.`, "Restore it from git.");
    },
    toJson: (value) => ({ schema: current, ...content.parse(value) })
  };
}
var minFreeBytes = 16 * 2 ** 20;
var minFreeInodes = 100;
function isDiskFull(folder) {
  if (!fs.existsSync(folder)) return false;
  const { bavail, bsize, files, ffree } = fs.statfsSync(folder);
  return bavail * bsize < minFreeBytes || files > 0 && ffree < minFreeInodes;
}
function assertFreeSpace(folder) {
  if (isDiskFull(folder)) throw diskFull(folder);
}

// src/text/clip.ts
var encoder = new TextEncoder();
function clipText(text, maxBytes, ending = "\u2026") {
  if (text.length <= maxBytes && encoder.encode(text).length <= maxBytes) return text;
  const room = new Uint8Array(maxBytes - encoder.encode(ending).length);
  return text.slice(0, encoder.encodeInto(text, room).read) + ending;
}
function clipMarkdown(markdown, maxBytes, whole) {
  if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  const pointer = `

_Cut short here. The whole is in ${whole}._`;
  const lines = clipText(markdown, maxBytes - Buffer.byteLength(pointer) - 100, "").split("\n").slice(0, -1);
  let fence = "";
  for (const line of lines) {
    if (!fence) fence = /^(`{3,})[^`]*$/.exec(line)?.[1] ?? "";
    else if (line === fence) fence = "";
  }
  return [...lines, fence].join("\n").trimEnd() + pointer;
}

export {
  iso_exports,
  coerce_exports,
  openObject,
  saveAsUtf8,
  NotUtf8,
  decodeUtf8,
  explainingFaults,
  temporaryPath,
  writeAtomically,
  appendText,
  writeJson,
  readText,
  readStrictText,
  readJson,
  parseJson,
  ownFile,
  isDiskFull,
  assertFreeSpace,
  clipText,
  clipMarkdown
};
