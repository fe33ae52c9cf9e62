import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  knownEvent,
  parseEnvelope
} from "./vibe-shared-task-events-events.mjs";
import {
  explainingFaults,
  ownFile,
  writeAtomically
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  number,
  object,
  string
} from "./vibe-shared-config-phases.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/files/line-blocks.ts
import { closeSync, constants, openSync, readSync, statSync } from "node:fs";
var newline = 10;
var blockBytes = 2 ** 18;
var longestLineBytes = 2 ** 25;
function statFile(path) {
  const file = explainingFaults("read", path, () => statSync(path, { throwIfNoEntry: false }));
  if (file && !file.isFile()) throw new UserError(`Cannot read ${path}: it is not a regular file.`);
  return file;
}
function readRange(path, start, end) {
  const buffer = Buffer.allocUnsafe(Math.max(0, end - start));
  if (buffer.length === 0) return buffer;
  return explainingFaults("read", path, () => {
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW);
    try {
      return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start));
    } finally {
      closeSync(descriptor);
    }
  });
}
function* lineBlocks(path, start = 0, size = statFile(path)?.size ?? 0) {
  for (let offset = start, length = blockBytes; offset < size; ) {
    const read = readRange(path, offset, Math.min(offset + length, size));
    if (read.length === 0) return;
    const whole = read.lastIndexOf(newline) + 1;
    const isCut = read.length === length;
    if (whole === 0 && isCut && length < longestLineBytes) {
      length *= 2;
      continue;
    }
    const bytes = whole > 0 ? read.subarray(0, whole) : read;
    offset += bytes.length;
    length = blockBytes;
    yield { bytes, end: offset, isUnfinished: whole === 0 && !isCut };
  }
}

// src/task/events/event-reader.ts
import { join } from "node:path";
var markBytes = 256;
function logPathOf(task) {
  return join(task.path, "events.jsonl");
}
function* envelopesIn(bytes) {
  for (const line of new TextDecoder().decode(bytes).split("\n")) {
    const envelope = line && parseEnvelope(line);
    if (envelope) yield envelope;
  }
}
function lastEnvelopeIn(lines, isWanted = () => true) {
  for (let end = lines.length; end > 0; ) {
    const start = lines.lastIndexOf("\n", end - 2) + 1;
    const envelope = parseEnvelope(lines.slice(start, end));
    if (envelope && isWanted(envelope)) return envelope;
    end = Math.min(start, end - 1);
  }
  return void 0;
}
var EventReader = class {
  /** `onRestart` is called when the log turns out to be another, which is then read from its start. */
  constructor(path, onRestart = () => {
  }) {
    this.path = path;
    this.onRestart = onRestart;
  }
  path;
  onRestart;
  /** Just past the last whole line. */
  offset = 0;
  /** The bytes before the offset. If they have changed, it is no longer the same log. */
  mark = Buffer.alloc(0);
  seen = "";
  /** The events that are new, parsed as they are asked for. */
  *read() {
    for (const bytes of this.blocks()) yield* envelopesIn(bytes);
  }
  /** The whole lines that are new, a block at a time. */
  *blocks() {
    const file = statFile(this.path);
    if (versionOf(file) === this.seen) return;
    if (!file || !readRange(this.path, this.offset - this.mark.length, this.offset).equals(this.mark)) {
      this.moveTo(0);
      this.onRestart();
    }
    for (const { bytes, end, isUnfinished } of lineBlocks(this.path, this.offset, file?.size ?? 0)) {
      if (isUnfinished) break;
      this.offset = end;
      this.mark = Buffer.from(bytes.subarray(-markBytes));
      yield bytes;
    }
    this.moveTo(this.offset);
    this.seen = versionOf(file);
  }
  /** Passes over what the log holds already, but not over a line that is still being written. */
  skipToEnd() {
    for (let end = statFile(this.path)?.size ?? 0; end > 0 && this.offset === 0; end -= markBytes) {
      const start = Math.max(0, end - markBytes);
      const last = readRange(this.path, start, end).lastIndexOf("\n");
      if (last !== -1) this.moveTo(start + last + 1);
    }
  }
  moveTo(offset) {
    this.offset = offset;
    this.mark = readRange(this.path, Math.max(0, offset - markBytes), offset);
  }
};
function versionOf(file) {
  return file ? `${file.ino} ${file.size} ${file.mtimeMs}` : "";
}

// src/task/events/milestone-log.ts
import { existsSync } from "node:fs";
import { join as join2 } from "node:path";
var milestoneLog = "milestones.jsonl";
var milestoneTypes = /"(run_(?:started|finished)|phase_(?:started|finished)|agent_(?:started|finished)|cost_reported|worker_lost|committed|merged|validation_finished|approval_(?:requested|resolved)|paused)"/g;
function readableLogOf(task) {
  const [whole, part] = [logPathOf(task), join2(task.path, milestoneLog)];
  return existsSync(whole) || !existsSync(part) ? whole : part;
}
function milestoneLines(task) {
  const isFoundIn = (text) => text.search(milestoneTypes) !== -1;
  const kept = [];
  for (const { bytes } of lineBlocks(readableLogOf(task))) {
    for (const line of bytes.toString().split("\n"))
      if (isFoundIn(line) && isFoundIn(`"${parseEnvelope(line)?.event.type}"`)) kept.push(`${line}
`);
  }
  return kept.join("");
}

// src/task/events/cost-tally.ts
var CostTally = class {
  /** By role: the models of the agents that have not finished. */
  working = /* @__PURE__ */ new Map();
  sessions = [];
  wasCutShort = false;
  add(event) {
    const { working, sessions } = this;
    if (event.type === "agent_started") {
      working.set(event.role, [...working.get(event.role) ?? [], event.model]);
    } else if (event.type === "agent_finished") {
      sessions.push({ role: event.role, model: working.get(event.role)?.shift(), usage: event.usage });
    } else if (event.type === "cost_reported") {
      const session = sessions.findLast(
        ({ role, reported }) => role === event.role && reported === void 0
      );
      if (session) session.reported = event.usd;
      else sessions.push({ role: event.role, reported: event.usd });
    } else if (event.type === "worker_lost") {
      this.wasCutShort = true;
    } else if (event.type === "run_started") {
      this.wasCutShort ||= this.isWorking();
      working.clear();
    }
  }
  /** What each agent reported, or else the price of its tokens. Null where that is not known. */
  total(priceOf) {
    const amounts = this.sessions.map(
      ({ reported, usage, model }) => reported ?? (usage && priceOf?.(usage, model)) ?? null
    );
    const isPriced = amounts.every((usd) => usd !== null);
    const isReported = this.sessions.some(({ reported }) => reported !== void 0);
    if (amounts.length === 0 || !(isPriced || isReported)) return null;
    return {
      amount: amounts.reduce((sum, usd) => sum + (usd ?? 0), 0),
      currency: "USD",
      complete: isPriced && !this.wasCutShort && !this.isWorking()
    };
  }
  isWorking() {
    return [...this.working.values()].some((models) => models.length > 0);
  }
};
function uncountedAgentsIn(event) {
  if (event.type === "agent_started") return 1;
  return event.type === "agent_finished" && event.usage.input_tokens + event.usage.output_tokens > 0 ? -1 : 0;
}

// src/task/events/followed-logs.ts
var maxFollowed = 64;
var FollowedLogs = class {
  constructor(empty, add) {
    this.empty = empty;
    this.add = add;
  }
  empty;
  add;
  /** By path, with the one that was asked for last at the end. */
  logs = /* @__PURE__ */ new Map();
  digestAt(path) {
    const log = this.logs.get(path) ?? {
      digest: this.empty(),
      reader: new EventReader(path, () => {
        log.digest = this.empty();
      })
    };
    this.logs.delete(path);
    for (const lines of log.reader.blocks()) this.add(log.digest, lines);
    this.logs.set(path, log);
    const [oldest = ""] = this.logs.keys();
    if (this.logs.size > maxFollowed) this.logs.delete(oldest);
    return log.digest;
  }
};

// src/task/events/reported-cost.ts
var costTypes = /"(?:run_started|agent_started|agent_finished|cost_reported)"/;
var logs = new FollowedLogs(
  () => ({ tally: new CostTally(), usdByRun: /* @__PURE__ */ new Map(), uncountedAgents: /* @__PURE__ */ new Map() }),
  ({ tally, usdByRun, uncountedAgents }, lines) => {
    for (const line of lines.toString().split("\n")) {
      const envelope = costTypes.test(line) ? parseEnvelope(line) : void 0;
      const event = envelope && knownEvent(envelope);
      if (!envelope || !event) continue;
      const { run } = envelope.event;
      tally.add(event);
      uncountedAgents.set(run, (uncountedAgents.get(run) ?? 0) + uncountedAgentsIn(event));
      if (event.type === "cost_reported") usdByRun.set(run, (usdByRun.get(run) ?? 0) + event.usd);
    }
  }
);
function reportedCost(task, runId) {
  return logs.digestAt(readableLogOf(task)).usdByRun.get(runId);
}
function costOfAllRuns(task) {
  const { tally, uncountedAgents } = logs.digestAt(readableLogOf(task));
  return {
    cost: tally.total(),
    runs: uncountedAgents.size,
    lacksTokens: ([...uncountedAgents.values()].at(-1) ?? 0) > 0
  };
}

// src/task/records/context-file.ts
import { hash } from "node:crypto";
import { existsSync as existsSync2, readFileSync, realpathSync, statSync as statSync2 } from "node:fs";
import { join as join3 } from "node:path";
var contextFolder = "context";
var sourceSchema = object({
  /** Where the text is. A review has neither. */
  issue: number().optional(),
  comment: number().optional(),
  /** When a writer wrote it. Null for text that a writer only let in. */
  vouched_at: string().nullable(),
  attachments: array(string()),
  issues: array(number()),
  comments: array(number()),
  /** Other repositories' issues. */
  foreign: array(string())
});
var leftOutSchema = object({
  kind: _enum(["comment", "issue", "attachment"]),
  /** How a text points to it. */
  reference: string(),
  reason: string(),
  /** `name`: a writer names it in a command. `paste`: only its words can be given. */
  remedy: _enum(["name", "paste"])
});
var storedSchema = object({ url: string(), name: string().regex(/^\w[\w.-]*$/), sha256: string() });
var shape = {
  /** Of writers' commands, the newest first. */
  asked: array(sourceSchema).default([]),
  /** Of the issue and its comments. */
  told: array(sourceSchema).default([]),
  /** The issue's comments that are in the description. */
  comments: array(number()).default([]),
  /** The end of the description, which holds what was linked. */
  linked: string().default(""),
  linked_comments: array(number()).default([]),
  files: array(storedSchema).default([]),
  left_out: array(leftOutSchema).default([]),
  unread_comments: array(leftOutSchema).default([])
};
var emptyContext = object(shape).parse({});
var contextFile = ownFile(`${contextFolder}/context.json`, "context", shape);
function leftOutOf(task) {
  const { left_out, unread_comments } = task.read(contextFile) ?? emptyContext;
  const isExplained = ({ reference }) => left_out.some((one) => one.reference === reference);
  return [...left_out, ...unread_comments.filter((one) => !isExplained(one))];
}
function readAttachments(task) {
  return (task.read(contextFile)?.files ?? []).flatMap(({ url, name, sha256 }) => {
    const path = join3(realpathSync(task.path), contextFolder, "files", name);
    if (!existsSync2(path) || realpathSync(path) !== path || !statSync2(path).isFile()) return [];
    const bytes = readFileSync(path);
    return hash("sha256", bytes) === sha256 ? { url, name, bytes } : [];
  });
}
function writeContext(task, record) {
  if (!task.read(contextFile) && JSON.stringify(record) === JSON.stringify(emptyContext)) return;
  task.writeText(`${contextFolder}/.gitignore`, "*\n");
  task.writeText(`${contextFolder}/.gitattributes`, "* -text -filter -ident -working-tree-encoding\n");
  task.write(contextFile, record);
}
function writeAttachments(task, record, all) {
  const earlier = task.read(contextFile)?.files ?? [];
  const files = all.map(({ url, name, bytes }) => ({ url, name, sha256: hash("sha256", bytes) }));
  writeContext(task, { ...record, files });
  task.remove(...earlier.map(({ name }) => `${contextFolder}/files/${name}`));
  for (const { name, bytes } of all) writeAtomically(join3(task.path, contextFolder, "files", name), bytes);
}

export {
  lineBlocks,
  logPathOf,
  envelopesIn,
  lastEnvelopeIn,
  EventReader,
  CostTally,
  uncountedAgentsIn,
  FollowedLogs,
  milestoneLog,
  milestoneTypes,
  readableLogOf,
  milestoneLines,
  reportedCost,
  costOfAllRuns,
  emptyContext,
  contextFile,
  leftOutOf,
  readAttachments,
  writeContext,
  writeAttachments
};
