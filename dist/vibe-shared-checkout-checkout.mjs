import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  loadWork,
  runWorker,
  saveWork
} from "./vibe-shared-process-keeper-files.mjs";
import {
  require_ignore,
  require_picomatch
} from "./vibe-shared-vendor-ignore-index.mjs";
import {
  assertWithin,
  limitsIn,
  timeSpent,
  tokensOf
} from "./vibe-shared-run-budget.mjs";
import {
  gapMark
} from "./vibe-shared-text-gap.mjs";
import {
  lastEnvelopeIn,
  lineBlocks,
  logPathOf,
  readAttachments,
  reportedCost
} from "./vibe-shared-files-line-blocks.mjs";
import {
  describeRefusals,
  howToAllow
} from "./vibe-shared-process-network-refusals.mjs";
import {
  describeVerifier,
  renderCommand,
  translatePattern
} from "./vibe-shared-verify-patterns-python-characters.mjs";
import {
  ShellSyntaxError,
  invocationsIn
} from "./vibe-shared-verify-hard-stops-arguments.mjs";
import {
  ProviderOutage
} from "./vibe-shared-files-untrusted-file.mjs";
import {
  tokensIn,
  variablesHolding
} from "./vibe-shared-process-redact.mjs";
import {
  childEnvironment
} from "./vibe-shared-process-environment.mjs";
import {
  Pause
} from "./vibe-shared-task-run-context.mjs";
import {
  fillLfsFiles,
  heldLfsFiles,
  importLfsObjects,
  lfsConfig,
  usesLfs
} from "./vibe-shared-git-lfs.mjs";
import {
  withoutCredentials
} from "./vibe-shared-git-origin.mjs";
import {
  changedPaths,
  codeTree,
  treeWithPathsFrom
} from "./vibe-shared-git-trees.mjs";
import {
  isVerified,
  notRun
} from "./vibe-shared-task-records-verdict.mjs";
import {
  mapStrings
} from "./vibe-shared-task-directory.mjs";
import {
  eventSchemaVersion,
  knownEvent,
  noCall
} from "./vibe-shared-task-events-events.mjs";
import {
  holdRunLock,
  isAccepted,
  maxFindings,
  renderVerifierResult,
  stateOf,
  states,
  statusDuring,
  takeCancelRequest
} from "./vibe-shared-files-lock.mjs";
import {
  addUsage,
  recordStopReason,
  runRecordSchema,
  statusFile
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  codeBlock
} from "./vibe-shared-text-markdown.mjs";
import {
  GitError,
  GitStopped,
  Repository,
  fields,
  identityVariables,
  neutralSettings
} from "./vibe-shared-git-repository.mjs";
import {
  appendText,
  assertFreeSpace,
  clipText,
  isDiskFull,
  ownFile,
  readText,
  writeAtomically
} from "./vibe-shared-files-files.mjs";
import {
  record,
  string
} from "./vibe-shared-config-phases.mjs";
import {
  printable
} from "./vibe-shared-text-printable.mjs";
import {
  hostOfAddress,
  localHosts,
  parseDestination
} from "./vibe-shared-process-network-hosts.mjs";
import {
  UserError,
  isFileFault,
  isUserError,
  messageOf
} from "./vibe-shared-errors.mjs";
import {
  __toESM
} from "./vibe-shared-runtime.mjs";

// src/checkout/setup.ts
import { join } from "node:path";

// src/verify/run-verifier.ts
import { realpath } from "node:fs/promises";
import { tmpdir } from "node:os";

// src/verify/findings/output-findings.ts
import { posix as posix3 } from "node:path";
import { pathToFileURL } from "node:url";

// src/verify/findings/finding-parser.ts
import { posix } from "node:path";

// src/verify/findings/formats.ts
var word = String.raw`(?<file>[^\s:()'"]{1,300}\.[A-Za-z]\w{0,9})`;
var path = String.raw`(?<file>[^\s:][^:]{0,300}?)`;
var line = String.raw`(?<line>\d{1,9})`;
var pattern = (parts, ...values) => new RegExp(String.raw(parts, ...values));
var anyLine = /^/;
var noLine = /(?!)/;
var anyText = /^(?<text>.*)/;
var unindented = /^(?! {2})/;
var v8Frame = pattern`^ {2,40}(?:at )?(?:async )?(?:[^(]{1,200} \()?${path}:${line}:\d+\)?(?: \{)?$`;
var tsc = {
  start: pattern`^(?:${path}[(:]${line}[,:]\d+(?:\):| -) )?(?<level>error|warning) (?<text>TS\d+: .*)`,
  detail: anyText,
  end: unindented
};
var eslint = {
  start: pattern`^ {2,9}${line}:\d+ +(?<level>error|warning) +(?<text>.*)`,
  end: anyLine
};
var vitest = {
  start: /^ FAIL {2}(?<text>.{1,500} [>[] .*)/,
  frame: pattern`^ ❯ (?:\S{1,200} )?${path}:${line}:\d+$`,
  detail: /^(?! ❯ | FAIL )(?<text>.*)/,
  end: /^⎯/
};
var jest = {
  start: /^ {2}● (?!Console$)(?<text>.+)/,
  frame: v8Frame,
  detail: /^(?! {4}[ >\d]{1,12}\|| +at ) {0,4}(?<text>.*)/,
  end: /^(?:\S| {1,2}\S)/
};
var mocha = {
  start: /^ {2}\d+\) (?<text>.+)/,
  section: /failing$/,
  frame: pattern`^ {2,40}at (?:(?:async )?(?:[^(]{1,200} \()?${path}:${line}:\d+\)?$)?`,
  stack: /^ +at /,
  detail: /^ {0,7}(?<text>.*)/,
  end: /^ {2}\d+\) /
};
var rspec = {
  start: /^ {2}\d+\) (?<text>.+)/,
  section: /^Failures:/,
  frame: pattern`^ +# ${path}:${line}(?::in .*)?$`,
  detail: /^ {0,5}(?<text>.*)/,
  end: /^(?:\S| {2}\d+\) )/
};
var rubyError = {
  start: pattern`^${word}:${line}:in [\x60'][^']{1,200}': (?<text>.*)`,
  frame: pattern`^\tfrom ${path}:${line}:in `,
  end: /^(?!\tfrom )/,
  isFallback: true
};
var nodeSpec = {
  start: /^ {0,40}✖ (?<text>.+) \([\d.]+ms\)$/,
  frame: v8Frame,
  declaration: pattern`^test at ${path}:${line}:\d+$`,
  detail: /^(?! +at ) *(?<text>.*)/,
  end: /^(?:\S| *[✖✔▶﹣] )/,
  needsMore: true
};
var tap = {
  start: /^ {0,40}not ok \d+ (?!.*# (?:TODO|SKIP))(?:- )?(?<text>.*)/,
  frame: v8Frame,
  declaration: pattern`^ +location: '${path}:${line}:\d+'$`,
  detail: /^(?! +(?:---$|(?:duration_ms|type|failureType|code|name|operator|stack): |error: \|-$)) *(?<text>.*)/,
  echo: /^ +failureType: 'subtestsFailed'/,
  end: /^(?:\S| +(?:\.\.\.$|(?:not )?ok \d))/
};
var pytest = {
  start: /^_+ (?!_ )(?<text>.{1,500}) _+$/,
  frame: pattern`^${path}:${line}:(?: |$)`,
  isInnermostLast: true,
  detail: /^E {1,7}(?<text>.*)/,
  end: /^(?:={3}|-{3}|_+ (?!_ ))/,
  needsMore: true
};
var pythonFrame = pattern`^ {2}File "(?<file>[^"]{1,300})", line ${line}`;
var unittest = {
  start: /^(?:FAIL|ERROR): (?<text>\S{1,300} \(.*)/,
  frame: pythonFrame,
  isInnermostLast: true,
  detail: /^(?!Traceback \(|-{70}$)(?<text>\S.*)/,
  end: /^(?:={70}$|Ran \d+ tests? in )/,
  needsMore: true
};
var pythonTraceback = {
  start: /^Traceback \(most recent call last\):(?<text>)$/,
  frame: pythonFrame,
  isInnermostLast: true,
  stack: /^ {2}/,
  detail: /^(?<text>\S.*)/,
  end: noLine,
  isFallback: true
};
var goPanic = {
  start: /^(?<text>panic: .*)/,
  frame: pattern`^\t${path}:${line}(?: \+0x\w+)?$`,
  end: /^(?:FAIL|exit status|\S{1,300}:\d+:)/
};
var rustc = {
  start: /^(?<level>error|warning)(?:\[\w+\])?: (?<text>.*)/,
  frame: pattern`^ +--> ${path}:${line}:\d+$`,
  end: /^(?! +--> )/,
  needsMore: true
};
var rustPanic = {
  start: pattern`^(?<text>thread '.{1,300}')(?: \(\d+\))? panicked at ${path}:${line}:\d+:$`,
  detail: anyText,
  end: /^(?:$|note: |stack backtrace:)/
};
var cAssertion = {
  start: pattern`^[^\s:]{1,200}: ${word}:${line}: .{1,500}?: (?<text>Assertion .* failed\.)$`,
  end: anyLine
};
var anyStack = {
  start: /^\s{1,40}(?:at|#0) (?<text>)/,
  frame: pattern`^\s{1,40}(?:at|#\d+) (?:(?:[\w.@]{0,80}/{1,2})?(?<javaPackage>[a-z][\w.]{0,200})\.[\w$]{1,200}\.[\w$<>]{1,200}\(|.{0,300}?[ (])??${word}:${line}(?::\d+)?\)?(?: \{)?$`,
  end: /^(?!\s{1,40}(?:at|#\d+) )/,
  isFallback: true
};
var errorLine = /(?:Error|Exception|ERROR)\b/;
var fileAndLine = {
  start: pattern`^\s{0,40}(?:vet: )?${word}:${line}(?::\d+:?|:) (?!note: |\d+:\d)(?:(?:fatal )?(?<level>error|warning): )?(?<text>\S.*)`,
  detail: /^\s*(?<text>.*)/,
  end: /^(?!\t| {8})|^[\s\d]+\||^\s*(?:--- |\S{1,300}:\d+:)/
};
var formats = [
  tsc,
  eslint,
  vitest,
  jest,
  mocha,
  rspec,
  rubyError,
  nodeSpec,
  tap,
  pytest,
  unittest,
  pythonTraceback,
  goPanic,
  rustc,
  rustPanic,
  cAssertion,
  fileAndLine,
  anyStack
];
var sectionHeading = /^(?: {2}\d+ (?:passing|failing)\b|Failures:$|Pending: |Finished in )/;
var sign = /[A-Za-z][:(]\d|[Ee]rror|ERROR|Exception|warning|FAIL|not ok|panic|_ |[●✖]|\d\) |\d (?:pass|fail)ing|Failures:|Pending:|Finished in|Traceback|^> /gm;

// src/verify/findings/finding-parser.ts
var longestFinding = 2e3;
var maxPlaces = 12;
var keptLength = 2e4;
var rootMark = "\uE000";
var notOurs = /^(?:\/|\.\.\/|<)|(?:^|\/)(?:node_modules|site-packages|vendor\/bundle)\//;
var scriptHeading = new RegExp(String.raw`^> \S+(?: \S+)?(?: (?<path>${rootMark}.*))?$`);
var FindingParser = class {
  constructor(folder, report) {
    this.folder = folder;
    this.report = report;
  }
  folder;
  report;
  #draft;
  #lintedFile;
  #section = "";
  #errorLine;
  get isInFinding() {
    return this.#draft !== void 0;
  }
  read(line2, above) {
    const heading = line2.startsWith("> ") ? scriptHeading.exec(above)?.groups : void 0;
    if (heading) {
      this.end();
      const folder = heading.path && posix.normalize(heading.path.replace(rootMark, "."));
      this.folder.enterScript(line2.slice(2), folder);
      return;
    }
    const draft = this.#draft;
    if (draft && !endsBefore(draft, line2, above) && draft.linesRead++ < longestFinding) {
      this.#extend(draft, line2);
      return;
    }
    this.end();
    if (sectionHeading.test(line2)) this.#section = line2;
    else if (!this.#start(line2, above) && errorLine.test(line2)) this.#errorLine = line2.trim();
  }
  end() {
    const draft = this.#draft;
    this.#draft = void 0;
    if (!draft || draft.format.needsMore && !draft.hasMore) return;
    const { level, message, places, declaration } = draft;
    const [place, ...callers] = [...places, ...declaration ? [declaration] : []];
    const folder = place && this.folder.current;
    this.report(
      { ...place, ...folder && { folder }, ...callers.length > 0 && { callers }, level, message },
      draft.format
    );
  }
  #start(line2, above) {
    for (const format of formats) {
      const groups = format.start.exec(line2)?.groups;
      if (!groups || format.section?.test(this.#section) === false) continue;
      const message = format === anyStack ? this.#errorLine : groups.text ?? "";
      if (message === void 0) continue;
      if (format === eslint && /^\S/.test(above)) this.#lintedFile = above;
      const place = this.#placeOf(format === eslint ? { ...groups, file: this.#lintedFile } : groups);
      this.#errorLine = void 0;
      this.#draft = {
        format,
        level: groups.level === "warning" ? "warning" : "error",
        message,
        places: place ? [place] : [],
        declaration: this.#placeOf(format.declaration?.exec(above)?.groups),
        hasMore: false,
        hasFrame: false,
        linesRead: 0
      };
      if (format === anyStack) this.#extend(this.#draft, line2);
      return true;
    }
    return false;
  }
  #extend(draft, line2) {
    const { format, places } = draft;
    if (format.echo?.test(line2)) {
      this.#draft = void 0;
      return;
    }
    const declaration = format.declaration?.exec(line2)?.groups;
    const text = format.detail?.exec(line2)?.groups?.text;
    const frame = format.frame?.exec(line2)?.groups;
    const isMessageWhole = draft.hasFrame && places.length > 0 && !format.isInnermostLast;
    if (declaration) draft.declaration = this.#placeOf(declaration);
    else if (frame && !(format.isInnermostLast && text)) {
      const place = this.#placeOf(frame);
      if (place) places.splice(format.isInnermostLast ? 0 : places.length, 0, place);
      places.splice(maxPlaces);
      draft.hasFrame = true;
      draft.hasMore = true;
    } else if (text !== void 0 && !isMessageWhole && draft.message.length < keptLength) {
      draft.message += `
${text}`;
      draft.hasMore ||= text !== "";
    }
  }
  #placeOf({ file, line: line2, javaPackage } = {}) {
    if (!file || !line2) return void 0;
    const folder = this.folder.current;
    const from = file.startsWith(rootMark) ? "." : file.startsWith("../") ? folder : void 0;
    const inPackage = javaPackage && /\.(?:java|kt|scala)$/.test(file) ? javaPackage.split(".") : [];
    const path2 = posix.join(from ?? "", ...inPackage, file.replace(rootMark, "."));
    if (notOurs.test(path2)) return void 0;
    return { file: path2, line: Number(line2), ...from && { from_root: true } };
  }
};
function endsBefore({ format, hasFrame }, line2, above) {
  const isPastStack = hasFrame && format.stack?.test(format.isInnermostLast ? above : line2) === false;
  return isPastStack || format.end.test(line2);
}

// src/verify/findings/working-folder.ts
import { posix as posix2 } from "node:path";
var stayingPrograms = new Set(
  `tsc vue-tsc eslint biome prettier stylelint vitest jest mocha pytest unittest mypy ruff flake8 pylint
  ruby rspec rubocop go golangci-lint cargo cc gcc g++ clang clang++ shellcheck
  echo tail head tee grep true false set`.split(/\s+/)
);
var movingOption = /(?:^|\s)(?:-[CFrw]|--(?:chdir|cwd|dir|directory|filter|manifest-path|prefix|recursive|root|rootDir|workspaces?))(?:[\s=]|$)/;
var leadingCd = /^\s*cd +(["']?)(?<folder>[\w.@][\w.@/ -]*?)\1 *(?:&&|;|\n)/;
var longestScript = 1e3;
var WorkingFolder = class {
  #folder;
  #start;
  #isOneProgram;
  constructor(command, from) {
    const { start, folder, isOneProgram = false } = readScript(command, from);
    [this.#start, this.#folder, this.#isOneProgram] = [start, folder, isOneProgram];
  }
  get current() {
    return this.#folder;
  }
  get start() {
    return this.#start;
  }
  /** A package manager has printed the script that it starts, and perhaps the package's folder. */
  enterScript(command, packageFolder) {
    const from = packageFolder ?? (this.#folder === void 0 ? void 0 : this.#start);
    const { start, folder, isOneProgram = false } = readScript(command, from);
    this.#folder = this.#isOneProgram || folder === this.#folder ? folder : void 0;
    this.#isOneProgram &&= isOneProgram;
    if (start !== this.#start) this.#start = void 0;
  }
};
function readScript(command, from) {
  if (from === void 0 || command.length > longestScript) return {};
  const cd = leadingCd.exec(command);
  if (cd) return readScript(command.slice(cd[0].length), posix2.join(from, cd.groups?.folder ?? "", "."));
  try {
    const programs = invocationsIn(command);
    const stays = !movingOption.test(command) && programs.every((it) => isStaying(it));
    return { start: from, folder: stays ? from : void 0, isOneProgram: programs.length === 1 };
  } catch (error) {
    if (error instanceof ShellSyntaxError) return {};
    throw error;
  }
}
function isStaying({ program, args }) {
  if (program === "npm" || program === "pnpm") return !args.some((it) => /^(?:-s|--silent)$/.test(it));
  return stayingPrograms.has(program);
}

// src/verify/findings/output-findings.ts
var shownLength = 2e3;
var parsingBudget = 64e6;
var costOfLine = 100;
var maxStreams = 5e3;
var announcement = /^(?:(?<name>(?<folder>\S{1,200}) \S{1,100})\$ (?<command>.*)|(?<test>\d{1,9}): Test command: )/m;
var OutputFindings = class {
  #found = { error: /* @__PURE__ */ new Map(), warning: /* @__PURE__ */ new Map() };
  #fallbacks = /* @__PURE__ */ new Map();
  #prefixed = /* @__PURE__ */ new Map();
  #plain;
  #roots;
  #budget = parsingBudget;
  #openLine = "";
  /** `checkouts` are the absolute paths by which a tool may know the checkout, where `command` is started. */
  constructor(checkouts, command) {
    this.#roots = checkouts.flatMap((path2) => [pathToFileURL(path2).href, path2]).sort((a, b) => b.length - a.length);
    this.#plain = this.#newStream(command ?? "", command === void 0 ? void 0 : ".");
  }
  write(text) {
    if (this.#budget <= 0 || this.#found.error.size >= maxFindings) return;
    const lastBreak = text.lastIndexOf("\n");
    if (lastBreak >= 0) {
      this.#sortLines(this.#openLine + text.slice(0, lastBreak + 1));
      this.#openLine = "";
    }
    this.#openLine += text.slice(lastBreak + 1, lastBreak + 1 + keptLength - this.#openLine.length);
  }
  /** Errors first. */
  end(redact) {
    this.write("\n");
    for (const { parser } of [this.#plain, ...this.#prefixed.values()]) parser.end();
    const fallbacks = [...this.#fallbacks.values()].filter(({ stream }) => !stream.hasPlacedError);
    const { error, warning } = this.#found;
    const all = [...error.values(), ...fallbacks.map(({ finding }) => finding), ...warning.values()];
    const placed = new Set(all.filter(({ file }) => file).map(({ message }) => message));
    const redactFile = ({ file }) => file ? { file: redact(file) } : {};
    return all.filter(({ file, message }) => file || !placed.has(message)).slice(0, maxFindings).map((finding) => ({
      ...finding,
      ...redactFile(finding),
      ...finding.folder && { folder: redact(finding.folder) },
      ...finding.callers && { callers: finding.callers.map((it) => ({ ...it, ...redactFile(it) })) },
      message: clip(redact(finding.message))
    }));
  }
  #newStream(command, folder) {
    const parser = new FindingParser(
      new WorkingFolder(command, folder),
      (finding, format) => this.#keep(finding, format, stream)
    );
    const stream = { parser, above: "", hasPlacedError: false };
    return stream;
  }
  #sortLines(text) {
    if (this.#prefixed.size === 0 && !announcement.test(text)) {
      this.#readLines(text, this.#plain);
      return;
    }
    for (const line2 of text.split(/(?<=\n)/)) {
      const announced = announcement.exec(line2)?.groups;
      if (announced) this.#announce(announced);
      const prefixEnd = line2.indexOf(": ");
      const stream = prefixEnd > 0 ? this.#prefixed.get(line2.slice(0, prefixEnd)) : void 0;
      this.#readLines(stream ? line2.slice(prefixEnd + 2) : line2, stream ?? this.#plain);
    }
  }
  #announce({ name: name2, test, folder, command = "" }) {
    const prefix = name2 ?? test;
    if (!prefix || this.#prefixed.size >= maxStreams) return;
    this.#prefixed.get(prefix)?.parser.end();
    const isWhole = folder !== void 0 && !folder.startsWith("...");
    const from = isWhole ? posix3.join(this.#plain.parser.folder.start ?? ".", folder) : void 0;
    this.#prefixed.set(prefix, this.#newStream(command, from));
  }
  #readLines(text, stream) {
    const lineBefore = (start2) => start2 === 0 ? stream.above : text.slice(startOfLine(text, start2 - 1), start2 - 1);
    let start = 0;
    while (start < text.length) {
      if (!stream.parser.isInFinding) {
        sign.lastIndex = start;
        const hit = sign.exec(text);
        if (!hit) break;
        start = startOfLine(text, hit.index);
      }
      const end = text.indexOf("\n", start);
      stream.parser.read(this.#marked(text.slice(start, end)), this.#marked(lineBefore(start)));
      this.#budget -= end - start + costOfLine;
      start = end + 1;
    }
    stream.above = lineBefore(text.length);
  }
  #marked(line2) {
    return this.#roots.reduce(
      (rest, root) => rest.replaceAll(`${root}/`, `${rootMark}/`).replace(` ${root}`, markIfLast),
      line2.slice(0, keptLength)
    );
  }
  #keep(parsed, { isFallback }, stream) {
    const message = [...this.#roots, rootMark].reduce((rest, root) => rest.replaceAll(root, "."), parsed.message.replaceAll(`${rootMark}/`, "")).trim();
    const finding = { ...parsed, message };
    const { folder, file, line: line2, level } = finding;
    const key = `${folder}:${file}:${line2}:${message.slice(0, shownLength)}`;
    if (isFallback) {
      if (file && this.#fallbacks.size < maxFindings) this.#fallbacks.set(key, { finding, stream });
      return;
    }
    stream.hasPlacedError ||= level === "error" && file !== void 0;
    if (this.#found[level].size < maxFindings) this.#found[level].set(key, finding);
  }
};
function markIfLast(root, at, line2) {
  return at + root.length === line2.length ? ` ${rootMark}` : root;
}
function startOfLine(text, index) {
  return index === 0 ? 0 : text.lastIndexOf("\n", index - 1) + 1;
}
function clip(text) {
  return text.length > shownLength ? `${text.slice(0, shownLength).replace(new RegExp("\\p{Surrogate}$", "u"), "")}\u2026` : text;
}

// src/verify/full-disk.ts
var complaint = /ENOSPC|no space left on device|disk (?:is )?full/i;
var longestComplaint = "no space left on device".length;
var FullDisk = class extends Pause {
  constructor(command, folder) {
    super(
      "environment",
      `The disk that holds ${folder} is full, so \`${command}\` failed.`,
      "Free some space, then resume."
    );
  }
};
var DiskComplaints = class {
  tail = "";
  hasComplained = false;
  write(text) {
    const recent = this.tail + text;
    this.hasComplained ||= complaint.test(recent);
    this.tail = recent.slice(-longestComplaint);
  }
  /** The words alone prove nothing: a test of error handling prints them too. */
  fullAmong(folders) {
    return this.hasComplained ? folders.find(isDiskFull) : void 0;
  }
};

// src/verify/patterns/search.ts
import { once } from "node:events";
import { Worker } from "node:worker_threads";
var search = `
  const { parentPort, workerData: { expression, bytes } } = require("node:worker_threads");
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
  parentPort.postMessage(expression.test(text));
`;
async function searchPattern(expression, bytes, signal) {
  const thread = new Worker(search, {
    eval: true,
    execArgv: [],
    workerData: { expression, bytes },
    transferList: [bytes.buffer]
  });
  try {
    const [found] = await once(thread, "message", { signal });
    return found === true;
  } finally {
    await thread.terminate();
  }
}

// src/verify/matchers.ts
var searchedMebibytes = 32;
function outputMatchers(expect, searchLimitMs = 1e4) {
  const { contains, not_contains: forbidden, equals, matches } = expect;
  const matchers = [];
  if (contains !== void 0) {
    matchers.push(substring(contains, true, `contains: the output does not hold "${contains}".`));
  }
  if (forbidden !== void 0) {
    matchers.push(substring(forbidden, false, `not_contains: the output holds "${forbidden}".`));
  }
  if (equals !== void 0) matchers.push(wholeOutput(equals));
  if (matches !== void 0) matchers.push(patternMatcher(matches, searchLimitMs));
  return matchers;
}
function exitCodeProblem({ exit_code: wanted = 0 }, code) {
  if (code === wanted) return void 0;
  const ending = code === null ? "was ended by a signal" : `exited with ${code}`;
  return `exit_code: the command ${ending}, and ${wanted} was expected.`;
}
function substring(needle, wanted, problem) {
  let found = false;
  let overlap = "";
  return {
    write(text) {
      if (found) return;
      const window = overlap + text;
      found = window.includes(needle);
      overlap = window.slice(-needle.length);
    },
    problem: async () => found === wanted ? void 0 : problem
  };
}
function wholeOutput(expected) {
  let start = "";
  let hasMore = false;
  return {
    write(text) {
      const fresh = start === "" ? text.trimStart() : text;
      const room = expected.length - start.length;
      start += fresh.slice(0, room);
      hasMore ||= /\S/.test(fresh.slice(room));
    },
    problem: async () => !hasMore && start.trimEnd() === expected ? void 0 : `equals: the trimmed output is not "${expected}".`
  };
}
function patternMatcher(pattern2, limitMs) {
  const kept = Buffer.allocUnsafeSlow(searchedMebibytes * 2 ** 20);
  let size = 0;
  return {
    write(text) {
      if (size < kept.length) kept.write(text, size);
      size += Buffer.byteLength(text);
    },
    async problem(signal) {
      const translation = translatePattern(pattern2);
      if ("refusal" in translation) return `matches: /${pattern2}/ is not usable: ${translation.refusal}.`;
      if (size > kept.length) {
        return `matches: the output is over ${searchedMebibytes} MiB, too much to search. Print less, or use contains.`;
      }
      const limit = AbortSignal.timeout(limitMs);
      try {
        const either = AbortSignal.any([signal, limit]);
        const found = await searchPattern(translation.expression, kept.subarray(0, size), either);
        return found ? void 0 : `matches: nothing in the output matches /${pattern2}/.`;
      } catch (error) {
        signal.throwIfAborted();
        const reason = limit.aborted ? `took over ${limitMs / 1e3} s` : `gave up (${messageOf(error)})`;
        return `matches: the search for /${pattern2}/ ${reason}. Simplify the pattern, or use contains.`;
      }
    }
  };
}

// src/verify/network-complaints.ts
var host = String.raw`(?<host>[\w.:[\]-]{1,253})`;
var name = String.raw`(?<host>[\w.-]{1,253})`;
var port = String.raw`(?<port>\d{1,5})\b`;
var complaint2 = [
  `getaddrinfo (?:EAI_AGAIN|ENOTFOUND) ${name}`,
  `connect (?:ECONNREFUSED|ENETUNREACH|EHOSTUNREACH) ${host}:${port}`,
  `Could not resolve host(?::|name) ${name}`,
  `Failed to connect to ${name}(?: port |:)${port}`,
  `dial tcp: lookup ${name}`,
  `dial tcp ${host}:${port}: connect:`,
  `Failed to resolve '${name}'`,
  `could not translate host name "${name}"`,
  String.raw`connection to server at "${host}"(?: \([\w.:]{1,45}\))?, port ${port} failed: (?:Connection refused|Network is)`,
  `UnknownHostException: ${name}`,
  `/dev/tcp/${name}/${port}: (?:Connection refused|Network is|Invalid argument)`
].map((source) => new RegExp(source, "g"));
var withoutHost = /network is unreachable|Temporary failure in name resolution/i;
var longestLine = 2e3;
var maxNamed = 3;
function describe(target) {
  const fix = howToAllow(target);
  if (localHosts.includes(target.host))
    return `Under the network allowlist, localhost is the command's own. If port ${target.port} is a service of this machine, ${fix}.`;
  return `Under the network allowlist, ${target.host} cannot be reached directly. Make the program use HTTPS_PROXY, and ${fix}.`;
}
var NetworkComplaints = class {
  sentences = /* @__PURE__ */ new Set();
  hasUnnamed = false;
  openLine = "";
  write(text) {
    const all = this.openLine + text;
    const end = all.lastIndexOf("\n") + 1;
    this.read(all.slice(0, end));
    this.openLine = all.slice(end).slice(-longestLine);
  }
  /** Advice only: the output is the command's to choose. */
  end() {
    this.read(this.openLine);
    if (this.sentences.size > 0 || !this.hasUnnamed) return [...this.sentences];
    return [
      "Under the network allowlist there is no DNS and no direct connection. Make the program use HTTPS_PROXY, and add its host to security.allow_hosts."
    ];
  }
  read(lines) {
    this.hasUnnamed ||= withoutHost.test(lines);
    for (const pattern2 of complaint2) {
      for (const { groups: { host: host2 = "", port: port2 = "443" } = {} } of lines.matchAll(pattern2)) {
        if (this.sentences.size >= maxNamed) return;
        const target = parseDestination(`${hostOfAddress(host2)}:${port2}`);
        if (target) this.sentences.add(describe(target));
      }
    }
  }
};

// src/verify/output-excerpt.ts
var shownLines = 20;
var shownWidth = 500;
var keptLines = 120;
var keptWidth = 16384;
var OutputExcerpt = class {
  #head = [];
  #tail = [];
  #openLine = "";
  #hasGap = false;
  write(text) {
    const lines = (this.#head.length < keptLines ? text : this.#skipToLastLines(text)).split("\n");
    for (const [index, line2] of lines.entries()) {
      if (index > 0) this.#closeLine();
      this.#openLine += line2.slice(0, keptWidth - this.#openLine.length);
    }
    if (this.#tail.length > keptLines) {
      this.#tail = this.#tail.slice(-keptLines);
      this.#hasGap = true;
    }
  }
  text(redact) {
    const redacted = (lines) => redact(lines.join("\n")).split("\n").map(clip2);
    const tail = this.#openLine === "" ? this.#tail : [...this.#tail, this.#openLine];
    const first = redacted(this.#hasGap ? this.#head : [...this.#head, ...tail]);
    if (!this.#hasGap && first.length <= 2 * shownLines) return first.join("\n");
    const last = this.#hasGap ? redacted(tail) : first;
    return [...first.slice(0, shownLines), "[\u2026 lines left out \u2026]", ...last.slice(-shownLines)].join("\n");
  }
  #closeLine() {
    (this.#head.length < keptLines ? this.#head : this.#tail).push(this.#openLine);
    this.#openLine = "";
  }
  /** Splitting a gigabyte into lines would take longer than printing it. */
  #skipToLastLines(text) {
    let start = text.length;
    for (let count = 0; count <= keptLines; count++) {
      start = text.lastIndexOf("\n", start - 1);
      if (start <= 0) return text;
    }
    return text.slice(start);
  }
};
function clip2(line2) {
  return line2.length > shownWidth ? `${line2.slice(0, shownWidth).replace(new RegExp("\\p{Surrogate}$", "u"), "")}\u2026` : line2;
}

// src/verify/plain-output.ts
import { StringDecoder } from "node:string_decoder";
var control = String.raw`\[[0-?]{0,128}[ -/]{0,4}`;
var title = String.raw`\][^\x07\x1b\n]{0,2048}`;
var terminalCode = new RegExp(
  String.raw`\x1b(?:${control}[@-~]|${title}(?:\x07|\x1b\\)|[ -/]{1,4}[0-~]|[0-Z\\^-~])`,
  "g"
);
var unfinishedCode = new RegExp(String.raw`\x1b(?:${control}|${title}\x1b?|[ -/]{0,4})$`);
var longestCode = 2052;
var PlainOutput = class {
  #decoder = new StringDecoder("utf8");
  #heldBack = "";
  #afterCarriageReturn = false;
  write(chunk) {
    const text = this.#heldBack + this.#decoder.write(chunk);
    this.#heldBack = unfinishedCode.exec(text.slice(-longestCode))?.[0] ?? "";
    return this.#clean(text.slice(0, text.length - this.#heldBack.length));
  }
  end() {
    return this.#clean(this.#heldBack + this.#decoder.end());
  }
  #clean(raw) {
    const text = raw.replace(terminalCode, "");
    if (text === "") return "";
    const fresh = this.#afterCarriageReturn && text.startsWith("\n") ? text.slice(1) : text;
    this.#afterCarriageReturn = text.endsWith("\r");
    return fresh.replace(/\r\n?/g, "\n");
  }
};

// src/verify/run-shell.ts
import { randomUUID } from "node:crypto";
var wrapper = `{ bash --norc -c "$1" </dev/null 2>&1; code=$?; printf '%s%03d' "$2" $code; exit $code; } 2>/dev/null | command -p cat
exit "\${PIPESTATUS[0]}"`;
var codeDigits = 3;
async function runShell({ script, onOutput, ...command }, launch) {
  const marker = randomUUID();
  const trailerLength = marker.length + codeDigits;
  const finished = new AbortController();
  let heldBack = Buffer.alloc(0);
  let code;
  function read(chunk) {
    if (code !== void 0) return;
    const bytes = Buffer.concat([heldBack, chunk]);
    const markerAt = bytes.indexOf(marker);
    const isLast = markerAt >= 0 && markerAt + trailerLength <= bytes.length;
    const outputEnd = isLast ? markerAt : Math.max(0, bytes.length - trailerLength);
    onOutput(bytes.subarray(0, outputEnd));
    heldBack = bytes.subarray(outputEnd);
    if (!isLast) return;
    code = Number(heldBack.toString("latin1", marker.length, trailerLength));
    finished.abort();
  }
  const exit = await launch({
    ...command,
    // With a socket for its input, bash takes itself for a remote shell and would read ~/.bashrc.
    argv: ["bash", "--norc", "-c", wrapper, "bash", script, marker],
    signal: AbortSignal.any([command.signal, finished.signal]),
    onOutput: read
  });
  if (code !== void 0) return { ...exit, code, stopped: command.signal.aborted };
  onOutput(heldBack);
  return exit;
}

// src/verify/run-verifier.ts
async function runVerifier(verifier, { onText, ...place }, context) {
  const { signal, redact } = context;
  signal.throwIfAborted();
  const { run, expect, placeholders } = verifier;
  const script = placeholders ? renderCommand(run, { ...placeholders, repo: place.cwd }) : run;
  const limitSeconds = context.config.pipeline.verify_timeout_secs;
  const timestamp = (/* @__PURE__ */ new Date()).toISOString();
  const output = new PlainOutput();
  const excerpt = new OutputExcerpt();
  const found = new OutputFindings([place.cwd, await realpath(place.cwd)], script);
  const complaints = new DiskComplaints();
  const unreached = context.config.security.network === "allowlist" ? [new NetworkComplaints()] : [];
  const matchers = outputMatchers(expect);
  const read = (text) => {
    for (const reader of [excerpt, found, complaints, ...unreached, ...matchers]) reader.write(text);
    onText?.(text);
  };
  const onOutput = (chunk) => read(output.write(chunk));
  const exit = await runShell(
    { ...place, script, timeoutMs: limitSeconds * 1e3, signal, onOutput },
    context.launch
  );
  signal.throwIfAborted();
  read(output.end());
  const objections = exit.timedOut ? [
    `The command was stopped after ${limitSeconds} s. If it needs longer, raise pipeline.verify_timeout_secs.`
  ] : [exitCodeProblem(expect, exit.code), ...await Promise.all(matchers.map((it) => it.problem(signal)))];
  const problems = objections.filter((problem) => problem !== void 0).map((problem) => redact(problem));
  const ok = problems.length === 0;
  const command = redact(describeVerifier(verifier));
  const full = !ok && complaints.fullAmong([place.cwd, ...place.writable, place.env.TMPDIR ?? tmpdir()]);
  if (full) throw new FullDisk(command, full);
  const advice = ok ? [] : unreached.flatMap((reader) => reader.end());
  const refusals = [...describeRefusals(exit.refused), ...advice].map((sentence) => redact(sentence));
  if (!ok) problems.push(...refusals);
  if (refusals.length > 0)
    context.emit({ type: "log", level: "warn", message: `${command}: ${refusals.join(" ")}` });
  const findings = ok ? [] : found.end(redact);
  return {
    command,
    ok,
    exit_code: exit.code,
    evidence: excerpt.text(redact),
    elapsed_ms: Math.round(exit.elapsedMs),
    timestamp,
    matcher_result: exit.timedOut ? "timeout" : ok ? "pass" : "fail",
    problems,
    ...findings.length > 0 && { findings }
  };
}

// src/checkout/setup.ts
var BrokenEnvironment = class extends Pause {
  constructor(evidence) {
    super(
      "environment",
      `The environment is broken: \`${evidence.command}\` failed (${evidence.problems.join(" ")})
${evidence.evidence}`,
      "Correct the command in .vibe/config.toml, or install what it needs."
    );
    this.evidence = evidence;
  }
  evidence;
};
function checkoutVariables({ checkout, base, slot }) {
  return {
    VIBE_BASE_SHA: base.commit,
    VIBE_SLOT: String(slot),
    CARGO_TARGET_DIR: join(checkout.path, "target")
  };
}
function verifierOptionsFor(prepared, context, secrets = []) {
  const { pass_env, not_secret } = context.config.security;
  const inherited = childEnvironment(context.env, [...pass_env, ...not_secret, ...secrets]);
  const { path: path2, writable } = prepared.checkout;
  return {
    cwd: path2,
    env: { ...inherited, ...checkoutVariables(prepared) },
    writable,
    caches: prepared.caches
  };
}
function runInCheckout(prepared, verifier, context, secrets = []) {
  return runVerifier(verifier, verifierOptionsFor(prepared, context, secrets), context);
}
async function runSetup(prepared, context) {
  await runSetupCommands(prepared, context);
  if (context.config.workspace.setup.length > 0) await prepared.checkout.noteLeftovers();
}
async function runSetupCommands(prepared, context) {
  const { setup, setup_env } = context.config.workspace;
  for (const run of setup) {
    const evidence = await runInCheckout(prepared, { run, expect: {} }, context, setup_env);
    if (!evidence.ok) throw new BrokenEnvironment(evidence);
  }
}

// src/run/run-record.ts
import { randomUUID as randomUUID2 } from "node:crypto";
function newRecord(task, start) {
  const now = (/* @__PURE__ */ new Date()).toISOString();
  const identity = { run_id: randomUUID2(), task_id: task.id };
  return runRecordSchema.parse({
    ...identity,
    ...start,
    started_at: now,
    updated_at: now,
    status: "running"
  });
}
function requireLastRun(task) {
  const record2 = task.readRun();
  if (record2) return record2;
  throw new UserError(`Task ${task.name} has never been run.`, `Start it with: vibe run ${task.reference}`);
}

// src/task/events/event-log.ts
import { randomBytes } from "node:crypto";
import { join as join2, posix as posix4 } from "node:path";
var idKeys = ["type", "task", "subtask", "call"];
var previewChars = 200;
var maxInputStringChars = 2e3;
var maxInputChars = 16e3;
function openEventLog(task, runId, config) {
  let lastSeq = 0;
  let separator = "";
  for (const { bytes, isUnfinished } of lineBlocks(logPathOf(task))) {
    lastSeq = Math.max(lastSeq, lastSeqIn(bytes, runId));
    separator = isUnfinished ? "\n" : "";
  }
  function storedForm(raw) {
    const event = mapStrings(raw, task.clean, idKeys);
    const head = { type: event.type, run: runId };
    if (event.type === "tool_called") return { ...head, ...event, input: clipInput(event.input) };
    if (event.type !== "tool_returned") return { ...head, ...event };
    const { output, ...rest } = event;
    return {
      ...head,
      ...rest,
      preview: firstChars(output, previewChars),
      output_chars: countChars(output),
      output_file: config.pipeline.trace_outputs ? writeTrace(event) : null
    };
  }
  function writeTrace({ call, output }) {
    const stem = call !== noCall && /^[\w-]{1,100}$/.test(call) ? call : randomBytes(6).toString("hex");
    const file = posix4.join(".vibe", "tool-output", task.name, runId, `${stem}.txt`);
    writeAtomically(join2(task.projectRoot, file), bothEnds(output, config.pipeline.trace_max_chars));
    return file;
  }
  function append(raw) {
    const at = (/* @__PURE__ */ new Date()).toISOString();
    const event = storedForm(raw);
    if (raw.type === "agent_delta") return { schema: eventSchemaVersion, at, event };
    const envelope = { schema: eventSchemaVersion, seq: lastSeq + 1, at, event };
    appendText(logPathOf(task), `${separator}${JSON.stringify(envelope)}
`);
    separator = "";
    lastSeq = envelope.seq;
    return envelope;
  }
  function adopt(envelopes) {
    const lines = envelopes.map(({ schema, at, event }, index) => {
      const envelope = { schema, seq: lastSeq + index + 1, at, event: { ...event, run: runId } };
      return `${JSON.stringify(envelope)}
`;
    });
    appendText(logPathOf(task), separator + lines.join(""));
    separator = "";
    lastSeq += lines.length;
  }
  return { append, adopt };
}
function lastSeqIn(bytes, runId) {
  if (!bytes.includes(runId)) return 0;
  const isNumbered = ({ seq, event }) => event.run === runId && typeof seq === "number";
  return lastEnvelopeIn(bytes.toString(), isNumbered)?.seq ?? 0;
}
function clipInput(input) {
  const clipped = mapStrings(input ?? null, (text) => clip3(text, maxInputStringChars));
  const json = JSON.stringify(clipped);
  return json.length > maxInputChars ? { clipped: clip3(json, maxInputChars) } : clipped;
}
function clip3(text, limit) {
  const left = countChars(text) - limit;
  return left > 0 ? `${firstChars(text, limit)}\u2026 (${left} more characters)` : text;
}
function bothEnds(text, limit) {
  const count = countChars(text);
  const half = Math.floor((limit - gapMark(count, "characters").length) / 2);
  if (count <= limit || half < 1) return firstChars(text, limit);
  const end = [...text.slice(-2 * half)].slice(-half).join("");
  return firstChars(text, half) + gapMark(count - 2 * half, "characters") + end;
}
function firstChars(text, limit) {
  return text.length <= limit ? text : [...text.slice(0, 2 * limit)].slice(0, limit).join("");
}
function countChars(text) {
  return text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}

// src/run/supervise.ts
import { setMaxListeners } from "node:events";

// src/worker/settlement.ts
var QUOTED_LENGTH = 400;
function unverified(settlement, reasons, repairable) {
  return { settlement, marker: "[!]", reasons, repairable };
}
function exitProblems({ exitCode }) {
  if (exitCode === 0) return [];
  return [exitCode === null ? "The worker was killed." : `The worker exited with code ${exitCode}.`];
}
function lastWordsOf({ lastWords }) {
  const words = [...printable(lastWords).replace(/\s+/g, " ").trim()];
  const quote = (words.length > QUOTED_LENGTH ? "\u2026" : "") + words.slice(-QUOTED_LENGTH).join("");
  return quote ? [`Its last words: "${quote}"`] : [];
}
function settle(outcome, facts) {
  const settled = weigh(outcome, facts);
  return settled.marker === "[x]" ? settled : { ...settled, reasons: [...settled.reasons, ...outcome.refusals] };
}
function weigh(outcome, { verifiers, violations, onTimeout }) {
  const { report } = outcome;
  if (outcome.rejectedKey) return unverified("failed", [outcome.rejectedKey], false);
  if (outcome.timedOut) {
    const reasons = [
      `The worker timed out after ${Math.round(outcome.elapsedMs / 1e3)} s.`,
      ...lastWordsOf(outcome),
      ...violations
    ];
    if (onTimeout === "continue")
      return { settlement: "needs_attention", marker: "[?]", reasons, repairable: false };
    return unverified("failed", reasons, onTimeout === "repair");
  }
  const observed = [
    ...verifiers === "red" ? ["A verifier failed."] : [],
    ...exitProblems(outcome),
    ...report && outcome.exitCode === 0 ? [] : lastWordsOf(outcome),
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

// src/git/commit-message.ts
var maxSubjectChars = 100;
var skipsCi = /\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi;
var reference = /(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi;
var mention = /(?<![a-z\d+\]])@(?=[a-z\d])/gi;
function commitSubject(text) {
  const characters = [...inertLine(text)];
  return characters.length > maxSubjectChars ? `${characters.slice(0, maxSubjectChars - 1).join("")}\u2026` : characters.join("");
}
function commitBody(paragraphs, width) {
  const wrapped = (paragraph) => {
    const lines = [];
    const text = inertLine(paragraph).replace(
      /\b[a-z]+(?:-[a-z]+)*(?: ?:)?/gi,
      (key) => /-(?:by|as|checks|id) ?:$/i.test(key) ? key.replaceAll("-", " ") : key
    );
    for (const word2 of text.split(" ")) {
      const last = lines.at(-1);
      if (last !== void 0 && last.length + word2.length < width) lines[lines.length - 1] += ` ${word2}`;
      else lines.push(shortened(word2, width));
    }
    return lines.join("\n");
  };
  return paragraphs.map(wrapped).filter(Boolean).join("\n\n");
}
function shortened(line2, length) {
  if (line2.length <= length) return line2;
  const start = line2.slice(0, length);
  const end = start.lastIndexOf(" ");
  return `${start.slice(0, end > length / 2 ? end : length - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026`;
}
function mergeMessage(name2, commits) {
  return commits === "tidy" ? `Merge branch '${name2}' (vibe)` : `Merge ${name2} (vibe)`;
}
function inertLine(text) {
  return disarmed(text.replace(/[\p{Cc}\p{Cf}\s]+/gu, " ")).trim();
}
function isInert(messages) {
  return disarmed(messages) === messages && !new RegExp("^skip-checks:|(?![\\n\\t])\\p{Cc}", "imu").test(messages);
}
function disarmed(text) {
  return text.replace(skipsCi, "($1)").replace(reference, "$1 ").replace(mention, "@ ");
}
function withoutDirectives(markdown) {
  return markdown.replace(skipsCi, "($1)").replace(/(skip)-(checks:)/gi, "$1 $2").replace(
    /\b(clos(?:e|es|ed)|fix(?:es|ed)?|resolve[sd]?)(?=\W{1,4}(?:[\w.-]{1,100}\/[\w.-]{1,100})?#\d|\W{1,4}(?:GH-\d|https?:))/gi,
    "$1 (ref.)"
  );
}
var suggestionsSubject = "Apply suggestions from review";

// src/checkout/secret-scan.ts
import { createReadStream } from "node:fs";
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
async function secretsInLfs(project, range, secrets, start) {
  const found = { secrets: [], ids: [] };
  if (secrets.length === 0) return found;
  for (const [id, path2] of await heldLfsFiles(project, range)) {
    for (const secret of await secretsInFile(path2, secrets)) {
      if ((await filesHolding(project, start, [secret])).length > 0) continue;
      found.secrets.push(secret);
      found.ids.push(id);
    }
  }
  return found;
}
async function secretsInFile(path2, secrets) {
  const overlap = Math.max(...secrets.map((secret) => Buffer.byteLength(secret)));
  const found = /* @__PURE__ */ new Set();
  let piece = Buffer.alloc(0);
  for await (const chunk of createReadStream(path2, { highWaterMark: 2 ** 20 })) {
    piece = Buffer.concat([piece.subarray(-overlap), chunk]);
    for (const secret of secrets) if (piece.includes(secret)) found.add(secret);
  }
  return found;
}
async function filesHolding(project, commit, secrets) {
  if (secrets.length === 0) return [];
  const search2 = ["grep", "--files-with-matches", "--fixed-strings", "--text", "-z", "-f", "-", commit];
  const matches = await project.ask(search2, { input: secrets.join("\n") });
  return fields(matches ?? "").map((match) => match.slice(commit.length + 1));
}
async function secretProblem(command, known) {
  const fix = "Take it from a variable in security.pass_env.";
  if (known.secrets.some((secret) => command.includes(secret))) return `holds the value of a secret. ${fix}`;
  for (const token of tokensIn(command).filter((it) => !it.includes("EXAMPLE"))) {
    if (token.includes("\n") || (await filesHolding(known.project, known.commit, [token])).length === 0)
      return `holds what looks like a secret. ${fix} If it is made up, put EXAMPLE in it, or split it with quotes.`;
  }
  return void 0;
}

// src/checkout/delivery.ts
var maxWithheldPaths = 200;
async function deliver(checkout, status, terms) {
  const { project, record: record2 } = checkout;
  const { start } = record2;
  if (status.dirty.length === 0 && status.head === start) return { commit: start };
  const head = await importHead(checkout, status, terms);
  const range = [head, "--not", start, ...terms.known];
  const hasLfs = usesLfs(record2.path);
  if (!record2.shared && hasLfs) await importLfsObjects(project, record2.path, range);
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
  const [touched, messages, descends, inGit, inLfs] = await Promise.all([
    project.git([...log, ...range]).then((paths) => [...new Set(fields(paths))]),
    status.head === start ? "" : project.git(["log", "--format=%B", ...range]),
    project.isAncestor(start, head),
    secretsIn(project, range, terms.secrets, start),
    secretsInLfs(project, range, hasLfs || record2.shared ? terms.secrets : [], start)
  ]);
  const secrets = [...inGit, ...inLfs.secrets];
  const foreign = touched.filter((path2) => checkout.isForeign(path2));
  const guarded = touched.filter((path2) => terms.isProtected(path2) && !foreign.includes(path2));
  if (foreign.length + guarded.length + secrets.length === 0 && descends && isInert(messages))
    return { commit: head };
  const named = touched.filter((path2) => secrets.some((secret) => path2.includes(secret)));
  const leaked = [...named, ...await filesHolding(project, head, [...secrets, ...inLfs.ids])];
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
    leaked: secrets.length > 0 ? { secrets, files: leaked } : void 0,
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

// src/scheduler/protected-paths.ts
var import_ignore = __toESM(require_ignore(), 1);
var import_picomatch = __toESM(require_picomatch(), 1);
function protection(...lists) {
  const tests = [["/.github"], ...lists].map(testOf);
  return (path2) => tests.some((test) => test(path2));
}
function testOf(patterns) {
  const rules = (0, import_ignore.default)({ allowRelativePaths: true }).add(patterns);
  const matchesGlob = (0, import_picomatch.default)(patterns.flatMap(globsOf), { dot: true, nocase: true });
  return (path2) => {
    const { ignored, unignored } = rules.test(path2);
    return ignored || !unignored && matchesGlob(path2);
  };
}
function globsOf(typed) {
  if (/^!(?!\()/.test(typed)) return [];
  const pattern2 = typed.replace(/^\.?\/|\/$/g, "");
  const anchored = typed.replace(/\/$/, "").includes("/") ? pattern2 : `**/${pattern2}`;
  return [anchored, `${anchored}/**`];
}

// src/scheduler/collect-work.ts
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
      isProtected: protection(context.config.security.protected_paths, cut.protectedPaths)
    });
    return await judgeDelivery(cut, inputs.dependencies, checkout, delivery, context);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    for (const folder of [checkout.path, checkout.project.commonDirectory]) assertFreeSpace(folder);
    return refuse(`The worker's checkout is damaged: ${error.message}`);
  }
}
async function judgeDelivery(cut, dependencies, { project, record: { start } }, { commit, leaked, withheld }, { policy, emit, redact, env }) {
  const violations = [];
  if (leaked) violations.push(describeLeak(leaked.files, variablesHolding(env, leaked.secrets)));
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
function describeLeak(files, variables) {
  const leftOut = `so ${files.length > 0 ? listed(files) : "its history"} was left out. Never commit a secret.`;
  if (variables.length === 0) return `The work held the value of a secret, ${leftOut}`;
  return `The work held the value of ${listed(variables)}, ${leftOut} If the value is harmless, a maintainer can list the variable in security.not_secret.`;
}
function mutations(cut, status, start, report) {
  if (cut.mutation === "allow") return [];
  const changed = status.dirty.filter(
    (path2) => cut.mutation === "forbid" || !path2.startsWith(".vibecrafted/reports/")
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

// src/scheduler/cut.ts
function isReadOnly({ mode, mutation }) {
  return mode === "read" && mutation !== "allow";
}

// src/scheduler/unfinished-work.ts
import { isUtf8 } from "node:buffer";

// src/task/records/unmerged-file.ts
var maxPatchBytes = 2e6;
var maxShownBytes = 4e4;
var unmergedFile = ownFile("unmerged.json", "unmerged", {
  patches: record(string(), string()),
  /** Of workers that a pause stopped. Empty where the work is still in the user's own checkout. */
  unfinished: record(string(), string()).optional()
});
function readUnmerged(task) {
  return task.read(unmergedFile)?.patches ?? {};
}
function updateUnmerged(task, changes) {
  const kept = Object.entries({ ...readUnmerged(task), ...changes }).flatMap(
    ([id, patch]) => patch && task.clean(patch) === patch ? [[id, patch]] : []
  );
  store(task, Object.fromEntries(kept), readUnfinished(task));
}
function readUnfinished(task) {
  return task.read(unmergedFile)?.unfinished ?? {};
}
function updateUnfinished(task, changes) {
  const kept = Object.entries({ ...readUnfinished(task), ...changes }).flatMap(
    ([id, patch]) => patch === void 0 ? [] : [[id, patch]]
  );
  store(task, task.read(unmergedFile)?.patches ?? {}, Object.fromEntries(kept));
}
function store(task, patches, unfinished) {
  if (Object.keys(unfinished).length > 0) task.write(unmergedFile, { patches, unfinished });
  else if (Object.keys(patches).length > 0) task.write(unmergedFile, { patches });
  else task.remove(unmergedFile.name);
}

// src/scheduler/unfinished-work.ts
var lfsPointer = /^[+ ]version https:\/\/git-lfs\./m;
async function hasChanges(checkout) {
  if (checkout.escape()) return false;
  const status = await unlessGitFails(checkout.status());
  return status !== void 0 && (status.dirty.length > 0 || status.head !== checkout.record.start);
}
async function saveUnfinishedWork(cut, inputs, checkout, context) {
  if (cut.mode === "read" || !await hasChanges(checkout)) return;
  if (checkout.record.shared) return context.unfinishedWork?.write(cut.id, "");
  const unjudged = { ...context, emit: () => {
  }, policy: { ...context.policy, requireCommit: false } };
  const { commit } = await collectWork(cut, inputs, checkout, void 0, unjudged);
  if (!commit) return;
  const merged = [...inputs.dependencies.values(), ...inputs.carried, ...cut.merges ?? []];
  const { project, record: record2 } = checkout;
  const plain = ["--patch", "--no-ext-diff", "--no-textconv", "--no-color"];
  const { stdout } = await project.run(
    isMerge(cut) ? ["log", "--format=", "--reverse", "--cc", ...plain, commit, "--not", record2.start, ...merged] : ["diff-tree", "--binary", ...plain, record2.start, commit]
  );
  const patch = storablePart(stdout, context.redact);
  if (patch) context.unfinishedWork?.write(cut.id, patch);
}
async function restoreUnfinishedWork(cut, checkout, context) {
  const patch = context.unfinishedWork?.read(cut.id);
  if (patch === void 0) return "";
  const isThere = patch === "" || !isMerge(cut) && await unlessGitFails(checkout.git(["apply", "--whitespace=nowarn"], patch));
  const where = isThere ? "What it had written is in your checkout: see `git status` and `git diff`. Go on from there, and do not start again." : `Your checkout does not hold what it had written. Reuse what is right:

${codeBlock(clipText(patch, maxShownBytes), "diff")}`;
  return `

## Unfinished work

An earlier worker was stopped halfway through this job, through no fault of its work. Nobody has checked that work, and files may be missing from it. ${where}`;
}
function isMerge({ merges, integrator }) {
  return integrator || merges !== void 0;
}
function storablePart(patch, redact) {
  let room = maxPatchBytes;
  let kept = "";
  for (const part of patch.toString("latin1").split(/(?<=\n)(?=diff --(?:git|cc) )/)) {
    const bytes = Buffer.from(part, "latin1");
    if (bytes.length > room || !isUtf8(bytes)) continue;
    const text = bytes.toString();
    if (lfsPointer.test(text) || redact(text) !== text) continue;
    room -= bytes.length;
    kept += text;
  }
  return kept;
}
function unlessGitFails(work) {
  return work.catch((error) => {
    if (error instanceof GitError) return void 0;
    throw error;
  });
}

// src/scheduler/verify-work.ts
import { rm as rm2 } from "node:fs/promises";

// src/checkout/checkout.ts
import { lstatSync as lstatSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/checkout/store-links.ts
import { lstatSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join as join3 } from "node:path";
var storeFolders = ["plans", "reports"];
var linkTo = (folder) => `.vibecrafted/${folder}`;
function isStoreLink(path2) {
  return storeFolders.some((folder) => linkTo(folder) === path2);
}
function linkStore({ root, gitDirectory }, artifacts, folders = storeFolders) {
  try {
    for (const folder of folders) {
      const path2 = join3(root, linkTo(folder));
      if (!isFree(path2, folder)) continue;
      exclude(gitDirectory, `/${linkTo(folder)}`);
      mkdirSync(dirname(path2), { recursive: true });
      rmSync(path2, { force: true });
      symlinkSync(join3(artifacts, folder), path2);
    }
  } catch (error) {
    if (!isFileFault(error)) throw error;
  }
}
function isFree(path2, folder) {
  if (lstatSync(dirname(path2), { throwIfNoEntry: false })?.isDirectory() === false) return false;
  const found = lstatSync(path2, { throwIfNoEntry: false });
  const earlier = new RegExp(`/artifacts/[^/]+/[^/]+/\\d{4}_\\d{4}/${folder}$`);
  return !found || found.isSymbolicLink() && earlier.test(readlinkSync(path2));
}
function exclude(gitDirectory, pattern2) {
  const path2 = join3(gitDirectory, "info", "exclude");
  const text = readText(path2) ?? "";
  if (text.split("\n").includes(pattern2)) return;
  mkdirSync(dirname(path2), { recursive: true });
  appendText(path2, `${/[^\n]$/.test(text) ? "\n" : ""}${pattern2}
`);
}

// src/checkout/checkout.ts
var fieldsBeforePath = { "1": 8, u: 10, "?": 1 };
var confinedGit = ["git", "--literal-pathspecs", "--no-optional-locks", ...neutralSettings];
var stage = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
var Checkout = class {
  constructor(project, record2, confinement) {
    this.project = project;
    this.record = record2;
    this.confinement = confinement;
  }
  project;
  record;
  confinement;
  get path() {
    return this.record.path;
  }
  get writable() {
    return this.record.shared ? [this.path, this.project.commonDirectory] : [this.path];
  }
  /** Says so if a link leads out of a private checkout, in a place where tools write without asking. */
  escape() {
    const link = this.record.shared ? void 0 : ["", ".git", "target"].map((name2) => join4(this.path, name2)).find(isLink);
    return link && `${link} is a symbolic link, so the cut would reach outside its checkout.`;
  }
  async status() {
    const status = await this.readStatus("all");
    return { ...status, dirty: status.dirty.filter((path2) => !this.isForeign(path2)) };
  }
  /** Sets aside whatever is uncommitted now, so that it is never taken for a worker's change. */
  async noteLeftovers() {
    const { dirty } = await this.readStatus(this.record.shared ? "all" : "normal");
    this.record.leftovers = Object.fromEntries(dirty.map((path2) => [path2, this.stamp(path2)]));
  }
  /** True for paths that must never be committed on a worker's behalf. */
  isForeign(path2) {
    if (path2 === ".vibe" || path2.startsWith(".vibe/") || isStoreLink(path2)) return true;
    const { leftovers } = this.record;
    for (let end = path2.indexOf("/"); end !== -1; end = path2.indexOf("/", end + 1)) {
      if (Object.hasOwn(leftovers, path2.slice(0, end + 1))) return true;
    }
    return Object.hasOwn(leftovers, path2) && leftovers[path2] === this.stamp(path2);
  }
  /** Commits `paths`, then runs `next` and returns its output. One launch, since each builds a sandbox. */
  commit(paths, message, next) {
    const commit = ["commit", "--quiet", "--allow-empty", "--cleanup=whitespace", "--message", message];
    const words = [];
    const script = [stage, commit, ...next ? [next] : []].map((args) => [...confinedGit, ...args].map((word2) => `"\${${words.push(word2)}}"`).join(" ")).join(" && ");
    return this.run(["sh", "-c", script, "sh", ...words], commit, paths.join("\0"));
  }
  /** Makes HEAD and the index say `commit`, and leaves the files alone. */
  async relabel(commit) {
    await this.git(["reset", "--quiet", commit, "--"]);
  }
  /** Undoes what has happened since the last commit. In the user's checkout it is only set aside. */
  async tidy() {
    if (this.record.shared) return this.noteLeftovers();
    const { dirty } = await this.status();
    if (dirty.length === 0) return;
    const paths = dirty.join("\0");
    await this.git(stage, paths);
    const changed = new Set(
      fields(String(await this.git(["diff", "--cached", "--no-renames", "--name-only", "-z"])))
    );
    const known = dirty.filter((path2) => changed.has(path2));
    if (known.length === 0) return;
    await this.git(
      ["restore", "--source=HEAD", "--staged", "--worktree", "--pathspec-from-file=-", "--pathspec-file-nul"],
      known.join("\0")
    );
  }
  /** Starts new work from the last commit, keeping what setup installed. */
  async continueOn(branch, head) {
    await this.git(["checkout", "--quiet", "-B", branch, head]);
    Object.assign(this.record, { start: head, branch });
  }
  git(args, input) {
    return this.run([...confinedGit, ...args], args, input);
  }
  /** `args` is the git command that an error names. */
  async run(argv, args, input) {
    const output = { stdout: [], stderr: [] };
    const exit = await this.confinement.launch({
      argv,
      cwd: this.path,
      env: {
        ...this.confinement.env,
        ...identityVariables(this.project.identity),
        // Without its .git folder, a checkout must not pass for part of a repository above it.
        GIT_CEILING_DIRECTORIES: join4(this.path, "..")
      },
      writable: this.writable,
      caches: "none",
      isOffline: true,
      input,
      timeoutMs: 6e5,
      onOutput: (chunk, stream) => output[stream].push(chunk)
    });
    if (exit.code !== 0) throw new GitError(args, Buffer.concat(output.stderr).toString());
    return Buffer.concat(output.stdout);
  }
  async readStatus(untracked) {
    const output = await this.git([
      "status",
      "--porcelain=v2",
      "--branch",
      "--no-ahead-behind",
      "--no-renames",
      "--ignore-submodules=dirty",
      `--untracked-files=${untracked}`,
      "-z"
    ]);
    const status = { head: "", branch: null, dirty: [] };
    for (const entry of fields(output.toString())) {
      const [kind = "", name2, value = ""] = entry.split(" ", 3);
      if (kind !== "#") status.dirty.push(entry.split(" ").slice(fieldsBeforePath[kind]).join(" "));
      else if (name2 === "branch.oid") status.head = value;
      else if (name2 === "branch.head" && value !== "(detached)") status.branch = value;
    }
    return status;
  }
  stamp(path2) {
    const file = lstatSync2(join4(this.path, path2), { throwIfNoEntry: false });
    return file ? `${file.size}:${file.mtimeMs}` : "deleted";
  }
};
function isLink(path2) {
  try {
    return lstatSync2(path2).isSymbolicLink();
  } catch {
    return false;
  }
}

// src/checkout/private-repository.ts
import { existsSync as existsSync3 } from "node:fs";
import { appendFile as appendFile2, copyFile, mkdir as mkdir2, rm, writeFile as writeFile2 } from "node:fs/promises";
import { join as join8 } from "node:path";

// src/git/partial-clone.ts
import { existsSync, readdirSync } from "node:fs";
import { join as join5 } from "node:path";
function isPartialClone(gitDirectory) {
  const packs = join5(gitDirectory, "objects/pack");
  return existsSync(packs) && readdirSync(packs).some((name2) => name2.endsWith(".promisor"));
}
async function fetchFilesOf(project, commits) {
  const list = ["rev-list", "--objects", "--no-object-names", "--no-walk", "--missing=print", ...commits];
  const promisors = await project.ask(["config", "--get-regexp", String.raw`^remote\..*\.promisor$`, "true"]);
  const remote = /^remote\.(.+)\.promisor /.exec(promisors ?? "")?.[1] ?? "origin";
  const quietly = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
  for (let asked = ""; ; ) {
    const missing = (await project.git(list)).match(/(?<=^\?)\w+/gm)?.join("\n");
    if (!missing) return;
    const { code, stderr } = await project.run(
      ["-c", "fetch.negotiationAlgorithm=noop", "fetch", ...quietly, "--filter=blob:none", "--stdin", remote],
      { input: `${missing}
`, env: await project.access.credentials?.() }
    );
    if (code !== 0 || missing === asked) {
      throw new UserError(
        `This partial clone lacks files that could not be fetched: ${stderr.trim()}`,
        `Check your access to ${remote}, or use a full clone.`
      );
    }
    asked = missing;
  }
}

// src/checkout/hide-tasks.ts
import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { join as join6 } from "node:path";
async function hideTaskFiles(path2) {
  await writeFile(join6(path2, ".git/info/sparse-checkout"), "/*\n!/.vibe/tasks/\n");
  await appendFile(
    join6(path2, ".git/config"),
    "[core]\n	sparseCheckout = true\n	sparseCheckoutCone = false\n"
  );
}
async function hideTasksFromGit(project, path2, commits) {
  const distinct = [...new Set(commits)];
  const input = distinct.map((commit) => `${commit}:.vibe/tasks
`).join("");
  const found = (await project.git(["cat-file", "--batch-check"], { input })).split("\n");
  const withTasks = distinct.filter((_, index) => !found[index]?.endsWith(" missing"));
  if (withTasks.length === 0) return;
  const folder = join6(path2, ".git/refs/replace");
  await mkdir(folder, { recursive: true });
  await appendFile(join6(path2, ".git/config"), "[core]\n	useReplaceRefs = true\n");
  await Promise.all(
    withTasks.map(
      async (commit) => writeFile(join6(folder, commit), `${await commitWithoutTasks(project, commit)}
`)
    )
  );
}
async function commitWithoutTasks(project, commit) {
  const [tree, { stdout }] = await Promise.all([
    codeTree(project, commit),
    project.run(["cat-file", "commit", commit])
  ]);
  const input = Buffer.concat([Buffer.from(`tree ${tree}`), stdout.subarray(stdout.indexOf("\n"))]);
  return project.git(["hash-object", "-t", "commit", "-w", "--literally", "--stdin"], { input });
}

// src/checkout/submodules.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync2 } from "node:fs";
import { join as join7, posix as posix5 } from "node:path";
async function fetchSubmodules(parent, commit) {
  const project = parent.repository;
  const [placed, declared, configured, links, ownLinks] = await Promise.all([
    settingsIn(project, `--blob=${commit}:.gitmodules`),
    settingsIn(project, "--blob=HEAD:.gitmodules"),
    settingsIn(project, "--includes"),
    gitlinksOf(project, commit),
    gitlinksOf(project, "HEAD")
  ]);
  const submodules = [];
  for (const [key, path2] of placed) {
    const name2 = /^submodule\.(.+)\.path$/.exec(key)?.[1];
    const wanted = links.get(path2);
    const setting = (word2) => configured.get(`submodule.${name2}.${word2}`) ?? declared.get(`submodule.${name2}.${word2}`);
    if (!name2 || !wanted || setting("update") === "none") continue;
    const written = setting("url");
    if (!written) {
      throw new UserError(
        `The submodule ${path2} is not in the project's own .gitmodules, and Vibe takes URLs from nowhere else.`,
        "Add it with `git submodule add`, and commit that on the project's branch."
      );
    }
    const url = resolveUrl(written, configured.get("remote.origin.url") ?? project.root);
    const ownPath = declared.get(key) ?? path2;
    const own = ownLinks.get(ownPath);
    const workTree = own && parent.workTree && join7(parent.workTree, ownPath);
    const submodule = await project.withFetchLock(async () => {
      const repository = await openStore(project, name2, url);
      const found = { repository, workTree, name: name2, url, path: path2, commit: wanted };
      const chosenByUser = configured.has(`submodule.${name2}.url`);
      await fetchCommit(found, wanted, chosenByUser);
      if (own && own !== await repository.commitOf("HEAD")) {
        await fetchCommit(found, own, chosenByUser);
        await repository.git(["update-ref", "--no-deref", "HEAD", own]);
      }
      return found;
    });
    submodules.push(submodule);
  }
  return submodules;
}
function resolveUrl(url, parent) {
  if (/^\.\.?\//.test(url)) {
    const [, server2 = "", path3 = ""] = /^(\w+:\/\/[^/]*|[^/:]+:)?(.*)$/s.exec(parent) ?? [];
    return server2 + posix5.join(path3, url);
  }
  const [, host2, path2] = /^(?:ssh:\/\/)?git@([^/:]+)(?::\d+\/|[:/])(.+)$/.exec(url) ?? [];
  const [, server, parentHost] = /^(https?:\/\/(?:[^/]*@)?([^/:]+)[^/]*)/.exec(parent) ?? [];
  return host2 && host2 === parentHost ? `${server}/${path2}` : url;
}
var stores = /* @__PURE__ */ new WeakMap();
async function openStore(project, name2, url) {
  const id = createHash("sha256").update(`${name2}\0${url}`).digest("hex").slice(0, 16);
  const opened = stores.get(project) ?? /* @__PURE__ */ new Map();
  stores.set(project, opened);
  const known = opened.get(id);
  if (known) return known;
  const directory = join7(project.commonDirectory, "vibe-modules", id);
  await project.git(["init", "--quiet", "--template=", `--object-format=${project.objectFormat}`, directory]);
  const store2 = await Repository.open(directory, { ...project.access, identity: project.identity });
  await store2.git(["config", "--", "remote.origin.url", url]);
  opened.set(id, store2);
  return store2;
}
async function fetchCommit(submodule, commit, chosenByUser) {
  const { repository, workTree, path: path2, url } = submodule;
  if (await repository.commitOf(commit)) return;
  const fetch = [
    "fetch",
    "--quiet",
    "--force",
    "--tags",
    "--update-shallow",
    "--no-recurse-submodules",
    "--"
  ];
  if (workTree && existsSync2(join7(workTree, ".git"))) {
    await repository.run([...fetch, workTree, commit, "refs/remotes/origin/*:refs/remotes/origin/*"]);
    if (await repository.commitOf(commit)) return;
  }
  let reason = "";
  for (const refspec of ["refs/heads/*:refs/remotes/origin/*", commit]) {
    const env = {
      ...await repository.access.credentials?.(),
      GIT_PROTOCOL_FROM_USER: chosenByUser ? "1" : "0"
    };
    reason = (await repository.run([...fetch, "origin", refspec], { env })).stderr.trim();
    if (await repository.commitOf(commit)) return;
  }
  throw new UserError(
    `Commit ${commit} of the submodule ${path2} could not be fetched from ${withoutCredentials(url)}: ${reason}`,
    "Push that commit, and use a token that can read that repository. In a terminal, run `git submodule update --init --recursive`."
  );
}
async function settingsIn(project, source) {
  const keys = String.raw`^submodule\.|^remote\.origin\.url$`;
  const entries = fields(await project.ask(["config", "-z", source, "--get-regexp", keys]) ?? "");
  return new Map(
    entries.map((entry) => {
      const [key = "", value = ""] = entry.split("\n");
      return [key, value];
    })
  );
}
async function gitlinksOf(project, commit) {
  const entries = fields(await project.ask(["ls-tree", "-r", "-d", "-z", commit]) ?? "");
  return new Map(
    entries.flatMap((entry) => {
      const [, id, path2] = /^160000 commit (\w+)\t(.+)$/s.exec(entry) ?? [];
      return id && path2 ? [[path2, id]] : [];
    })
  );
}

// src/checkout/private-repository.ts
var inheritances = /* @__PURE__ */ new WeakMap();
function createPrivateRepository(project, wanted) {
  return createFrom(
    { repository: project, workTree: project.root },
    wanted,
    () => wanted.isForEvidence ? hideTasksFromGit(project, wanted.path, [wanted.commit, ...Object.values(wanted.branches)]) : hideTaskFiles(wanted.path)
  );
}
async function createFrom(source, wanted, beforeCheckOut) {
  const project = source.repository;
  await initialise(project, wanted);
  await beforeCheckOut?.();
  await checkOut(project, wanted);
  if (usesLfs(wanted.path)) await fillLfsFiles(project, wanted.path, wanted.commit);
  if (!existsSync3(join8(wanted.path, ".gitmodules"))) return;
  for (const submodule of await fetchSubmodules(source, wanted.commit)) {
    const { name: name2, url, path: path2, commit } = submodule;
    await createFrom(submodule, { path: join8(wanted.path, path2), commit, branches: {} });
    const section = `[submodule ${quoted(name2)}]
	url = ${quoted(withoutCredentials(url))}
	active = true
`;
    await appendFile2(join8(wanted.path, ".git/config"), section);
  }
}
async function initialise(project, wanted) {
  const inherited = inheritances.get(project) ?? readInheritance(project);
  inheritances.set(project, inherited);
  const { config, refs, partial } = await inherited;
  if (partial)
    await project.withFetchLock(
      () => fetchFilesOf(project, [wanted.commit, ...Object.values(wanted.branches)])
    );
  const gitDirectory = join8(wanted.path, ".git");
  const branches = Object.entries(wanted.branches).map(([name2, commit]) => `${commit} refs/heads/${name2}
`);
  await rm(wanted.path, { recursive: true, force: true });
  await project.git(
    ["init", "--quiet", "--template=", `--object-format=${project.objectFormat}`, wanted.path],
    {
      env: { GIT_DEFAULT_REF_FORMAT: "files" }
    }
  );
  await mkdir2(join8(gitDirectory, "info"));
  const shallow = join8(project.commonDirectory, "shallow");
  await Promise.all([
    writeFile2(join8(gitDirectory, "objects/info/alternates"), `${join8(project.commonDirectory, "objects")}
`),
    writeFile2(join8(gitDirectory, "packed-refs"), [...branches, ...refs].join("")),
    appendFile2(join8(gitDirectory, "config"), config),
    existsSync3(shallow) && copyFile(shallow, join8(gitDirectory, "shallow"))
  ]);
}
async function checkOut(project, wanted) {
  const destination = wanted.branch ? ["-B", wanted.branch] : ["--detach"];
  const args = ["checkout", "--quiet", "--no-recurse-submodules", ...destination, wanted.commit];
  const { code, stderr } = await project.run(args, { cwd: wanted.path, env: { GIT_LFS_SKIP_SMUDGE: "1" } });
  if (code !== 0) {
    throw /git-lfs.*not found/.test(stderr) ? new UserError("This repository keeps files in Git LFS.", "Install git-lfs, on PATH.") : new GitError(args, stderr);
  }
  if (!existsSync3(join8(wanted.path, "target")))
    await writeFile2(join8(wanted.path, ".git/info/exclude"), "/target/\n");
}
async function readInheritance(project) {
  const [urls, refs] = await Promise.all([
    project.ask(["config", "-z", "--get-regexp", String.raw`^remote\..*\.url$`]),
    project.git(["for-each-ref", "--format=%(objectname) %(refname)", "refs/remotes", "refs/tags"])
  ]);
  const remotes = fields(urls ?? "").map((entry) => {
    const [key = "", url = ""] = entry.split("\n");
    const name3 = key.slice("remote.".length, -".url".length);
    const fetch = `+refs/heads/*:refs/remotes/${name3}/*`;
    return `[remote ${quoted(name3)}]
	url = ${quoted(withoutCredentials(url))}
	fetch = ${quoted(fetch)}
`;
  });
  const { name: name2, email } = project.identity;
  const settings = `[user]
	name = ${quoted(name2)}
	email = ${quoted(email)}
[commit]
	gpgSign = false
[gc]
	auto = 0
`;
  return {
    config: [settings, lfsConfig, ...remotes].join(""),
    partial: isPartialClone(project.commonDirectory),
    refs: refs ? refs.split("\n").map((line2) => `${line2}
`) : []
  };
}
function quoted(value) {
  return `"${value.replace(/["\\]/g, "\\$&")}"`;
}

// src/checkout/create.ts
function attachCheckout(project, record2, context) {
  return new Checkout(project, record2, { launch: context.launch, env: childEnvironment(context.env, []) });
}
async function createCheckout(project, wanted, context) {
  await createPrivateRepository(project, wanted);
  const { path: path2, branch = null, commit } = wanted;
  return attachCheckout(project, { path: path2, branch, start: commit, shared: false, leftovers: {} }, context);
}
function baseBranches(base) {
  return { [base.branch ?? "vibe-base"]: base.commit };
}

// src/scheduler/verify-work.ts
async function verifyWork(cut, prepared, commit, context) {
  const results = await context.verifiers.run(prepared, commit, cut.verifiers, context);
  const path2 = prepared.privatePath;
  const isInDoubt = results.some((result) => !isAccepted(result) && result.matcher_result !== "timeout");
  if (!isInDoubt || !path2 || !commit || cut.mode === "read") return results;
  const { checkout, base, slot } = prepared;
  try {
    const wanted = { path: path2, commit, branches: baseBranches(base), isForEvidence: true };
    const clean = {
      checkout: await createCheckout(checkout.project, wanted, context),
      base,
      slot
    };
    await runSetup(clean, context);
    const again = await context.verifiers.run(clean, commit, cut.verifiers, context);
    return results.map((result, at) => [result, again[at] ?? result].find(isAccepted) ?? result);
  } catch (error) {
    if (error instanceof BrokenEnvironment) return results;
    throw error;
  } finally {
    await rm2(path2, { recursive: true, force: true });
  }
}

// src/scheduler/workspace.ts
var CutRefused = class extends UserError {
};

// src/scheduler/run-cut.ts
var RejectedKey = class extends UserError {
};
function stopsForNow(error) {
  return error instanceof RejectedKey || error instanceof Pause && (error.state === "budget" || error.state === "provider");
}
async function runCut(cut, inputs, workspace, context) {
  let adopted = context.ledger.unfinished(cut);
  let verdict;
  try {
    for (let repair = adopted?.repair ?? 0; ; repair++) {
      context.signal.throwIfAborted();
      if (!adopted) context.assertWithinBudget();
      context.ledger.opening(cut, inputs.slot, repair);
      const prepared = await workspace.open(cut, { ...inputs, repair, adopt: adopted?.checkout });
      const note = adopted ? "" : await restoreUnfinishedWork(cut, prepared.checkout, context);
      const attempt = adopted ?? context.ledger.launching(cut, { repair, slot: inputs.slot, checkout: prepared.checkout.record });
      adopted = void 0;
      context.ledger.working(cut, attempt);
      const result = await runAttempt(
        { cut, inputs, prepared, attempt, failure: verdict, note },
        workspace,
        context
      );
      verdict = result.verdict;
      context.unfinishedWork?.write(cut.id, void 0);
      const retries = result.isOnlyUnreadable ? context.config.pipeline.max_phase_retries : 0;
      const rounds = Math.max(cut.repairRounds, retries);
      if (verdict.state === "[x]" || !result.repairable || repair >= rounds) return verdict;
    }
  } catch (error) {
    if (!(error instanceof CutRefused)) throw error;
    const failures = [context.redact(error.message)];
    return { ...verdict ?? notRun(cut), state: "[!]", settlement: "failed", failures };
  } finally {
    await workspace.close(cut, verdict?.commit ?? null);
  }
}
async function runAttempt(step, workspace, context) {
  const { cut, inputs, prepared, attempt, failure, note } = step;
  const { checkout } = prepared;
  const { policy } = context;
  const brief = cut.brief({
    checkout: checkout.path,
    repair: attempt.repair,
    failure,
    baton: inputs.baton()
  });
  const outcome = await runWorker(
    {
      ...brief,
      mission: brief.mission + note + noteOnSetup(prepared),
      runId: context.runId,
      cutId: cut.id,
      cwd: checkout.path,
      writable: checkout.writable,
      directory: attempt.directory,
      variables: checkoutVariables(prepared),
      readOnly: isReadOnly(cut),
      workersMoveHead: inputs.workersMoveHead,
      timeoutMs: policy.timeoutMs,
      pollMs: policy.pollMs,
      hasChanges: () => hasChanges(checkout)
    },
    context
  ).catch(async (error) => {
    if (stopsForNow(error)) await saveUnfinishedWork(cut, inputs, checkout, context);
    throw error;
  });
  const report = await context.ledger.reported(cut, attempt, outcome);
  if (outcome.rejectedKey) {
    await saveUnfinishedWork(cut, inputs, checkout, context);
    throw new RejectedKey(outcome.rejectedKey);
  }
  const collected = loadWork(attempt.directory);
  const work = collected ?? await collectWork(cut, inputs, checkout, outcome.report, context);
  saveWork(attempt.directory, work);
  if (work.commit && cut.mode === "write" && (collected || work.violations.length > 0)) await checkout.tidy();
  const verifiers = outcome.timedOut || work.refused ? [] : await verifyWork(cut, prepared, work.commit ?? void 0, context);
  const colour = verifiers.length === 0 ? "none" : verifiers.every(isAccepted) ? "green" : "red";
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
    context.ledger.judged(cut, verdict, attempt);
    return { verdict, repairable: settled.repairable && !work.refused };
  };
  if (work.commit) await checkout.tidy();
  const unreadable = outcome.report?.claim === "completed" ? cut.reportProblems?.(outcome.report) ?? [] : [];
  const judgement = judge([...work.violations, ...unreadable]);
  if (unreadable.length > 0)
    return { ...judgement, isOnlyUnreadable: judgement.verdict.failures.length === unreadable.length };
  if (!isVerified(judgement.verdict)) return judgement;
  const merge = await workspace.integrate(cut, judgement.verdict.commit);
  if ("commit" in merge) return judgement;
  return judge([`The work conflicts with what was merged meanwhile, in ${listed(merge.conflicts)}.`]);
}
function noteOnSetup({ brokenSetup }) {
  if (!brokenSetup) return "";
  return `

Setup works on the base, and failed in this checkout, so the work so far broke it. Repair that first, and run it again.

${renderVerifierResult(brokenSetup)}`;
}

// src/run/resume-time.ts
var minuteMs = 6e4;
var waitsMs = [15, 60, 240].map((minutes) => minutes * minuteMs);
var maxStatedResets = 10;
function resumeTimeAfter({ cause, resetsAt }, earlier, now) {
  if (resetsAt !== void 0) return earlier < maxStatedResets ? Math.max(resetsAt, now) : void 0;
  const wait = cause === "service" ? waitsMs[earlier] : void 0;
  return wait && now + wait;
}

// src/run/supervise.ts
var Cancelled = class extends UserError {
};
var EndedElsewhere = class extends UserError {
  constructor(ending) {
    super(ending.reason ?? states[ending.state].headline);
    this.ending = ending;
  }
  ending;
};
var cancelPollMs = 500;
var maxUnsavedMs = 3e4;
function supervise(task, host2, supervision) {
  return withRun(task, host2, supervision.begin, (run) => run.perform(supervision.work));
}
function superviseBetweenRuns(task, host2, work) {
  return withRun(
    task,
    host2,
    () => requireLastRun(task),
    (run) => run.performAside(work)
  );
}
async function withRun(task, host2, begin, use) {
  const lock = holdRunLock(task);
  try {
    const previous = task.readRun();
    const from = previous?.status === "running" ? "interrupted" : stateOf(task).name;
    const record2 = begin(previous, from);
    return await use(new SupervisedRun(task, host2, record2, previous?.run_id === record2.run_id, from));
  } finally {
    lock.release();
  }
}
var SupervisedRun = class {
  constructor(task, host2, record2, resumed, from) {
    this.task = task;
    this.host = host2;
    this.record = record2;
    this.resumed = resumed;
    this.from = from;
    const { config, env, launch, redact, secrets } = host2;
    this.log = openEventLog(task, record2.run_id, config);
    this.origin = Date.now() - record2.active_ms;
    this.usd = reportedCost(task, record2.run_id) ?? 0;
    this.outages = task.read(statusFile)?.outage?.count ?? 0;
    this.context = {
      config,
      project: host2.project,
      env,
      launch,
      redact,
      secrets,
      signal: AbortSignal.any([host2.signal, this.stop.signal]),
      emit: (event) => this.emit(event),
      checkpoint: () => this.checkpoint(true),
      attachments: () => readAttachments(task),
      unfinishedWork: {
        read: (id) => new Map(Object.entries(readUnfinished(task))).get(id),
        write: (id, patch) => updateUnfinished(task, { [id]: patch })
      },
      remainingUsd: () => config.pipeline.max_cost_usd && config.pipeline.max_cost_usd - this.usd,
      assertWithinBudget: () => assertWithin(config.pipeline, {
        tokens: tokensOf(this.record),
        usd: this.usd,
        ms: Date.now() - this.origin
      })
    };
    setMaxListeners(0, this.context.signal);
  }
  task;
  host;
  record;
  resumed;
  from;
  context;
  log;
  stop = new AbortController();
  phases = [];
  listeners = [];
  /** When the run would have begun, had it never paused. */
  origin;
  usd;
  hasUnsavedWork = false;
  /** People can answer it while the run cleans up, and another write would outdate their answer. */
  savedEnding;
  /** Since a phase or a subtask was last finished. */
  outages;
  async perform(work) {
    this.save({ status: "running", last_error: null });
    this.emitStarted();
    const watch = setInterval(() => this.watch(), cancelPollMs);
    try {
      this.end(await work(this));
    } catch (error) {
      const { signal } = this.context;
      this.end(endingAfter(signal.aborted && error instanceof GitStopped ? signal.reason : error));
      if (!isUserError(error)) throw error;
    } finally {
      clearInterval(watch);
    }
    return { record: this.record, phases: this.phases };
  }
  async performAside(work) {
    this.emitStarted();
    const watch = setInterval(() => this.watch(), cancelPollMs);
    try {
      return await work(this);
    } finally {
      clearInterval(watch);
      this.save({});
      this.emitFinished(this.task.readTask().status);
    }
  }
  save(changes) {
    const now = /* @__PURE__ */ new Date();
    const times = { updated_at: now.toISOString(), active_ms: Math.max(0, now.getTime() - this.origin) };
    this.record = { ...this.record, ...changes, ...times };
    this.task.writeRun(this.record);
  }
  listen(listener) {
    this.listeners.push(listener);
  }
  adopt(envelopes) {
    this.log.adopt(envelopes);
    for (const event of envelopes.flatMap((envelope) => knownEvent(envelope) ?? [])) this.count(event);
  }
  useConfig(config) {
    this.context = { ...this.context, config };
  }
  startPhase(phase) {
    this.task.updateTask({ status: statusDuring[phase] });
    this.save({ current_phase: phase });
    this.emit({ type: "phase_started", phase });
  }
  async finishPhase(phase, { success, summary, next = phase, changes, ending }) {
    const { max_tokens, max_duration_secs } = this.host.config.pipeline;
    this.outages = 0;
    const progress = {
      ...changes,
      completed_phases: [...this.record.completed_phases, phase],
      current_phase: next
    };
    if (ending) this.saveEnding(ending, progress);
    else this.save(progress);
    this.emit({
      type: "budget_updated",
      tokens: tokensOf(this.record),
      token_limit: max_tokens ?? null,
      active_ms: this.record.active_ms,
      duration_limit_ms: max_duration_secs ? max_duration_secs * 1e3 : null
    });
    this.emit({ type: "phase_finished", phase, success, summary });
    this.task.appendProgress(`${phase}: ${summary}`);
    this.phases.push({ phase, success, summary: this.host.redact(summary) });
    if (ending) return;
    await this.checkpoint(this.hasUnsavedWork && next !== "merge");
  }
  async checkpoint(isWorthSaving) {
    if (isWorthSaving) this.hasUnsavedWork = false;
    await this.host.checkpoint?.({ isWorthSaving });
  }
  emit(event) {
    const envelope = this.log.append(event);
    this.count(event);
    for (const listener of this.listeners) listener(envelope);
    this.host.onEvent?.(envelope, this.task);
  }
  count(event) {
    if (event.type === "agent_finished") {
      this.hasUnsavedWork = true;
      this.save({ usage: addUsage(this.record.usage, event.usage) });
    }
    if (event.type === "subtask_updated" && event.status === "done") this.outages = 0;
    if (event.type === "cost_reported") this.usd += event.usd;
  }
  watch() {
    const limit = this.host.config.pipeline.max_duration_secs;
    if (takeCancelRequest(this.task)) this.stop.abort(new Cancelled("The run was cancelled."));
    else if (limit && Date.now() - this.origin >= limit * 1e3) this.stop.abort(timeSpent(limit));
    else if (Date.now() - Date.parse(this.record.updated_at) >= maxUnsavedMs) this.saveTime();
  }
  /** Otherwise a kill or a push during a long step would leave the time at which that step began. */
  saveTime() {
    if (this.savedEnding) return;
    try {
      this.save({});
    } catch (error) {
      if (!isUserError(error)) throw error;
    }
  }
  /** The reason goes first, so that `run.json` never says "paused" beside the last pause's reason. */
  saveEnding(ending, changes = {}) {
    const { state, reason, outage } = ending;
    const { task, run } = states[state];
    recordStopReason(this.task, run === "finished" ? null : state, outage && this.recordOf(outage));
    this.task.updateTask({ status: task });
    this.save({ ...changes, status: run, last_error: reason ? this.host.redact(reason) : null });
    this.savedEnding = ending;
  }
  recordOf(outage) {
    const time = resumeTimeAfter(outage, this.outages, Date.now());
    return { count: this.outages + 1, resume_at: time ? new Date(time).toISOString() : null };
  }
  end(ending) {
    const { state, reason } = ending;
    const { run, task: status } = states[state];
    if (ending !== this.savedEnding) this.saveEnding(ending);
    if (reason) this.task.appendProgress(`${states[state].headline}. ${reason}`);
    if (reason && run === "paused") this.emit({ type: "paused", reason });
    this.emitFinished(status);
  }
  emitStarted() {
    this.emit({ type: "run_started", task: this.task.id, limits: limitsIn(this.host.config.pipeline) });
  }
  emitFinished(status) {
    const { usage, active_ms, started_at } = this.record;
    const success = status === "ready" || status === "done";
    this.emit({ type: "run_finished", success, status, usage, active_ms, started_at });
  }
};
function endingAfter(error) {
  if (error instanceof EndedElsewhere) return error.ending;
  const reason = messageOf(error);
  if (error instanceof ProviderOutage) return { state: error.state, reason, outage: error.outage };
  if (error instanceof Pause) return { state: error.state, reason };
  if (error instanceof Cancelled) return { state: "cancelled", reason };
  return { state: error instanceof RejectedKey ? "rejected_key" : "failed", reason };
}

// src/run/host/interrupt.ts
var Interrupted = class extends Pause {
  constructor(problem) {
    super("interrupted", problem);
  }
};
function interruption(reason = () => new Cancelled("The run was cancelled.")) {
  const controller = new AbortController();
  for (const name2 of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name2, () => controller.abort(reason()));
  return controller.signal;
}

export {
  isReadOnly,
  linkStore,
  isLink,
  isPartialClone,
  fetchFilesOf,
  attachCheckout,
  createCheckout,
  baseBranches,
  CutRefused,
  OutputFindings,
  FullDisk,
  runVerifier,
  BrokenEnvironment,
  checkoutVariables,
  verifierOptionsFor,
  runInCheckout,
  runSetup,
  runSetupCommands,
  commitSubject,
  commitBody,
  shortened,
  mergeMessage,
  withoutDirectives,
  suggestionsSubject,
  settle,
  secretProblem,
  protection,
  listed,
  maxPatchBytes,
  maxShownBytes,
  unmergedFile,
  readUnmerged,
  updateUnmerged,
  readUnfinished,
  updateUnfinished,
  RejectedKey,
  stopsForNow,
  runCut,
  newRecord,
  requireLastRun,
  openEventLog,
  resumeTimeAfter,
  Cancelled,
  EndedElsewhere,
  supervise,
  superviseBetweenRuns,
  endingAfter,
  Interrupted,
  interruption
};
