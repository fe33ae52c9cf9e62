import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  costOf
} from "./chunk-P6XA3M7W.mjs";
import {
  createRedactor
} from "./chunk-L2RFPLDC.mjs";
import {
  vibecraftedHome
} from "./chunk-KA44CF7M.mjs";
import {
  findExecutable,
  loadConfig
} from "./chunk-DC4PCUG4.mjs";
import {
  eventSchemaVersion,
  noCall,
  parseEnvelope
} from "./chunk-4GGSHNEA.mjs";
import {
  Repository,
  TaskStore,
  addUsage,
  holdRunLock,
  mapStrings,
  runRecordSchema,
  takeCancelRequest
} from "./chunk-VTKWRXYF.mjs";
import {
  appendText,
  boolean,
  int,
  number,
  object,
  string,
  writeAtomically
} from "./chunk-HPEZKWPR.mjs";
import {
  UserError,
  codeOf,
  messageOf,
  tell
} from "./chunk-QUPSUDID.mjs";

// src/run/supervise.ts
import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";

// src/store/event-log.ts
import { randomBytes } from "node:crypto";
import { join, posix } from "node:path";
var idKeys = ["type", "task", "subtask", "call"];
var previewChars = 200;
var maxInputStringChars = 2e3;
var maxInputChars = 16e3;
function openEventLog(task, runId, config) {
  const text = task.readText("events.jsonl") ?? "";
  const earlier = text.split("\n").flatMap((line) => line.includes(runId) && parseEnvelope(line) || []).filter((envelope) => envelope.event.run === runId);
  let lastSeq = earlier.reduce((highest, envelope) => Math.max(highest, envelope.seq ?? 0), 0);
  let separator = text === "" || text.endsWith("\n") ? "" : "\n";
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
    const file = posix.join(".vibe", "tool-output", task.name, runId, `${stem}.txt`);
    writeAtomically(join(task.projectRoot, file), firstChars(output, config.pipeline.trace_max_chars));
    return file;
  }
  function append(raw) {
    const at = (/* @__PURE__ */ new Date()).toISOString();
    const event = storedForm(raw);
    if (raw.type === "agent_delta") return { schema: eventSchemaVersion, at, event };
    const envelope = { schema: eventSchemaVersion, seq: lastSeq + 1, at, event };
    appendText(join(task.path, "events.jsonl"), `${separator}${JSON.stringify(envelope)}
`);
    separator = "";
    lastSeq = envelope.seq;
    return envelope;
  }
  return { append, earlier };
}
function clipInput(input) {
  const clipped = mapStrings(input ?? null, (text) => clip(text, maxInputStringChars));
  const json = JSON.stringify(clipped);
  return json.length > maxInputChars ? { clipped: clip(json, maxInputChars) } : clipped;
}
function clip(text, limit) {
  const left = countChars(text) - limit;
  return left > 0 ? `${firstChars(text, limit)}\u2026 (${left} more characters)` : text;
}
function firstChars(text, limit) {
  return text.length <= limit ? text : [...text.slice(0, 2 * limit)].slice(0, limit).join("");
}
function countChars(text) {
  return text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}

// src/store/run-context.ts
var Pause = class extends UserError {
};

// src/run/budget.ts
var BudgetSpent = class extends Pause {
  constructor(spent, key) {
    super(
      `The budget is spent: ${spent}.`,
      `Raise pipeline.${key} in .vibe/config.toml, or by a flag of vibe run, then resume.`
    );
  }
};
function tokensOf({ usage }) {
  return usage.input_tokens + usage.output_tokens;
}
function timeSpent(limitSeconds) {
  return new BudgetSpent(`the run has been active for its ${limitSeconds} s`, "max_duration_secs");
}
function assertWithin(limits, spent) {
  const { max_tokens, max_cost_usd, max_duration_secs } = limits;
  if (max_tokens && spent.tokens >= max_tokens) {
    throw new BudgetSpent(`${spent.tokens} tokens of ${max_tokens}`, "max_tokens");
  }
  if (max_cost_usd && spent.usd >= max_cost_usd) {
    throw new BudgetSpent(`$${spent.usd.toFixed(2)} of $${max_cost_usd}`, "max_cost_usd");
  }
  if (max_duration_secs && spent.ms >= max_duration_secs * 1e3) throw timeSpent(max_duration_secs);
}

// src/run/supervise.ts
var Cancelled = class extends UserError {
};
var cancelPollMs = 500;
var statusDuring = { assess: "planning", spec: "planning", plan: "planning", build: "building" };
function newRecord(task, start) {
  const now = (/* @__PURE__ */ new Date()).toISOString();
  const identity = { run_id: randomUUID(), task_id: task.id };
  return runRecordSchema.parse({
    ...identity,
    ...start,
    started_at: now,
    updated_at: now,
    status: "running"
  });
}
async function supervise(task, host, supervision) {
  const lock = holdRunLock(task);
  try {
    const previous = task.readRun();
    const record = supervision.begin(previous);
    return await new Run(task, host, record, previous?.run_id === record.run_id).perform(supervision.work);
  } finally {
    lock.release();
  }
}
var Run = class {
  constructor(task, host, record, resumed) {
    this.task = task;
    this.host = host;
    this.record = record;
    this.resumed = resumed;
    const { config, env, launch, redact, secrets } = host;
    this.log = openEventLog(task, record.run_id, config);
    this.origin = Date.now() - record.active_ms;
    this.usd = costOf(this.log.earlier);
    this.context = {
      config,
      env,
      launch,
      redact,
      secrets,
      signal: AbortSignal.any([host.signal, this.stop.signal]),
      emit: (event) => this.emit(event),
      checkpoint: async () => host.checkpoint?.(task),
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
  context;
  log;
  stop = new AbortController();
  phases = [];
  /** When the run would have begun, had it never paused. */
  origin;
  usd;
  async perform(work) {
    this.save({ status: "running", last_error: null });
    this.emit({ type: "run_started", task: this.task.id });
    const watch2 = setInterval(() => this.watch(), cancelPollMs);
    try {
      this.end(await work(this));
    } catch (error) {
      this.end(this.endingAfter(error));
      if (!(error instanceof UserError)) throw error;
    } finally {
      clearInterval(watch2);
    }
    return { record: this.record, phases: this.phases };
  }
  save(changes) {
    const now = /* @__PURE__ */ new Date();
    const times = { updated_at: now.toISOString(), active_ms: Math.max(0, now.getTime() - this.origin) };
    this.record = { ...this.record, ...changes, ...times };
    this.task.writeRun(this.record);
  }
  startPhase(phase) {
    const status = phase === "qa" || phase === "fix" || phase === "merge" ? "review" : statusDuring[phase];
    this.task.updateTask({ status });
    this.save({ current_phase: phase });
    this.emit({ type: "phase_started", phase });
  }
  async finishPhase(phase, { success, summary, next = phase, changes, ending }) {
    const { max_tokens, max_duration_secs } = this.host.config.pipeline;
    if (ending) this.task.updateTask({ status: ending.task });
    this.save({
      ...changes,
      ...ending && { status: ending.run, last_error: ending.reason ?? null },
      completed_phases: [...this.record.completed_phases, phase],
      current_phase: next
    });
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
    if (!ending) await this.context.checkpoint();
  }
  emit(event) {
    const envelope = this.log.append(event);
    if (event.type === "agent_finished") this.save({ usage: addUsage(this.record.usage, event.usage) });
    if (event.type === "cost_reported") this.usd += event.usd;
    this.host.onEvent?.(envelope, this.task);
  }
  watch() {
    const limit = this.host.config.pipeline.max_duration_secs;
    if (takeCancelRequest(this.task)) this.stop.abort(new Cancelled("The run was cancelled."));
    else if (limit && Date.now() - this.origin >= limit * 1e3) this.stop.abort(timeSpent(limit));
  }
  endingAfter(error) {
    const reason = messageOf(error);
    if (error instanceof Cancelled) return { run: "cancelled", task: "cancelled", reason };
    if (error instanceof BudgetSpent) return { run: "paused", task: "backlog", reason };
    if (error instanceof Pause) return { run: "paused", task: "review", reason };
    return { run: "failed", task: "failed", reason };
  }
  end({ run, task: status, reason }) {
    this.task.updateTask({ status });
    this.save({ status: run, last_error: reason ? this.host.redact(reason) : null });
    if (reason) this.task.appendProgress(`The run is ${run}. ${reason}`);
    if (reason && run === "paused") this.emit({ type: "paused", reason });
    const { usage, active_ms, started_at } = this.record;
    const success = status === "ready" || status === "done";
    this.emit({ type: "run_finished", success, status, usage, active_ms, started_at });
  }
};

// src/run/host.ts
import { homedir as homedir3 } from "node:os";

// src/run/host-launch.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync7, mkdirSync as mkdirSync5 } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { dirname as dirname3, join as join7, relative as relative2, resolve as resolve7 } from "node:path";

// src/process/launch.ts
import { resolve as resolve3 } from "node:path";

// src/process/keeper-pool.ts
import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { resolve } from "node:path";
var IDLE_MS = 1e3;
var KeeperPool = class {
  /** `program` is the path of the built `keeper.mjs`. */
  constructor(program) {
    this.program = program;
  }
  program;
  idle = /* @__PURE__ */ new Map();
  take({ keyProxy, env }, transcriptPath) {
    const transcript = openSync(transcriptPath, "w");
    try {
      const [waiting] = keyProxy ? [] : this.idle.keys();
      if (!waiting)
        return this.start(keyProxy ? { NODE_EXTRA_CA_CERTS: env.NODE_EXTRA_CA_CERTS } : {}, transcript);
      this.forget(waiting);
      return waiting;
    } finally {
      closeSync(transcript);
    }
  }
  /** For a keeper whose command has ended by itself. */
  giveBack(keeper2) {
    this.idle.set(keeper2, setTimeout(() => this.dismiss(keeper2), IDLE_MS).unref());
  }
  /** It ends once its command has. */
  dismiss(keeper2) {
    this.forget(keeper2);
    keeper2.stdin?.end();
  }
  start(env, transcript) {
    const keeper2 = spawn(process.execPath, [resolve(this.program)], {
      cwd: "/",
      env,
      detached: true,
      stdio: ["pipe", "ignore", transcript]
    });
    keeper2.on("exit", () => this.forget(keeper2)).unref();
    keeper2.stdin?.on("error", () => {
    }).unref();
    return keeper2;
  }
  forget(keeper2) {
    clearTimeout(this.idle.get(keeper2));
    this.idle.delete(keeper2);
  }
};

// src/process/process-tree.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/process/process-table.ts
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
function readProc(path) {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}
var bootId;
var procfs = {
  pids: () => readdirSync("/proc").map(Number).filter(Number.isInteger),
  describe: (pids) => pids.flatMap((pid) => {
    const stat = readProc(`${pid}/stat`);
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (!stat || fields[0] === "Z" || fields[0] === "X") return [];
    bootId ??= readProc("sys/kernel/random/boot_id").trim();
    const name = stat.slice(stat.indexOf("(") + 1, stat.lastIndexOf(")"));
    return {
      pid,
      name,
      parent: Number(fields[1]),
      group: Number(fields[2]),
      started: `${bootId}/${fields[19]}`
    };
  }),
  withVariable: (pids, name) => pids.filter((pid) => readProc(`${pid}/environ`).includes(`${name}=`))
};
function psRows(args) {
  const { stdout } = spawnSync("/bin/ps", args, { encoding: "utf8", env: { TZ: "UTC" }, maxBuffer: 2 ** 28 });
  return stdout.split("\n").flatMap((line) => line ? [line.trim().split(/\s+/)] : []);
}
var ps = {
  pids: () => psRows(["-axo", "pid="]).map(([pid]) => Number(pid)),
  describe: (pids) => psRows(["-axo", "pid=,ppid=,pgid=,stat=,lstart="]).flatMap(
    ([pid, parent, group, state, ...started]) => pids.includes(Number(pid)) && !state?.startsWith("Z") ? { pid: Number(pid), parent: Number(parent), group: Number(group), started: started.join(" ") } : []
  ),
  withVariable: (pids, name) => psRows(["-axEww", "-o", "pid=,command="]).filter((words) => words.some((word) => word.startsWith(`${name}=`))).map(([pid]) => Number(pid)).filter((pid) => pids.includes(pid))
};
var processTable = process.platform === "linux" ? procfs : ps;

// src/process/process-tree.ts
var GRACE_MS = 1500;
var GIVE_UP_MS = 1e4;
function newTreeMark() {
  return `VIBE_TREE_${process.pid}_${process.hrtime.bigint()}`;
}
function signalProcess(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch {
  }
}
function identityOf({ pid, started }) {
  return `${pid}@${started}`;
}
function membersOf(tree, known) {
  const pids = processTable.pids().filter((pid) => !tree.strangers?.has(pid));
  const marked = new Set(processTable.withVariable(pids, tree.mark));
  const candidates = processTable.describe(pids);
  const members = new Set(
    candidates.filter(
      (one) => marked.has(one.pid) || one.group === tree.leader || known.has(identityOf(one))
    )
  );
  for (const member of members) {
    for (const one of candidates) if (one.parent === member.pid) members.add(one);
  }
  return [...members];
}
async function endTree(tree) {
  const began = performance.now();
  const asked = /* @__PURE__ */ new Set();
  for (let pause = 5; performance.now() - began < GIVE_UP_MS; pause = Math.min(pause * 2, 100)) {
    const members = membersOf(tree, asked);
    if (members.length === 0) return;
    for (const member of members) {
      if (performance.now() - began >= GRACE_MS) signalProcess(member.pid, "SIGKILL");
      else if (member.name === "bwrap") continue;
      else if (!asked.has(identityOf(member))) signalProcess(member.pid, "SIGTERM");
      asked.add(identityOf(member));
    }
    await sleep(pause);
  }
}

// src/process/run-command.ts
import { spawn as spawn2 } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var SHORT_COMMAND_MS = 1e3;
var DRAIN_MS = 250;
function whyNotStarted({ argv, cwd }, error) {
  if (!existsSync(cwd)) return `Cannot start ${argv[0]}: the folder ${cwd} does not exist.
`;
  return `Cannot start ${argv[0]}: ${codeOf(error) === "ENOENT" ? "not found" : messageOf(error)}.
`;
}
async function drain(child, closed) {
  let timer;
  const patience = new Promise((resolve9) => {
    timer = setTimeout(() => setImmediate(resolve9), DRAIN_MS);
  });
  await Promise.race([closed, patience]);
  clearTimeout(timer);
  for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
}
async function runCommand(command, mark) {
  const { signal, timeoutMs, onOutput } = command;
  if (signal?.aborted) return { code: null, timedOut: false, stopped: true, elapsedMs: 0 };
  const began = performance.now();
  const elapsed = () => Math.round(performance.now() - began);
  const earlier = new Set(processTable.pids());
  let child;
  try {
    const [program = "", ...args] = command.argv;
    child = spawn2(program, args, { cwd: command.cwd, env: { ...command.env, [mark]: "1" }, detached: true });
    await once(child, "spawn");
  } catch (error) {
    onOutput?.(Buffer.from(whyNotStarted(command, error)), "stderr");
    return { code: 127, timedOut: false, stopped: false, elapsedMs: elapsed() };
  }
  const closed = new Promise((resolve9) => child.once("close", resolve9));
  const listenerErrors = [];
  let timer;
  let stop = () => {
  };
  const ending = await new Promise((resolve9) => {
    stop = () => resolve9("stopped");
    child.once("exit", () => resolve9("exited"));
    signal?.addEventListener("abort", stop);
    if (signal?.aborted) stop();
    if (timeoutMs !== void 0)
      timer = setTimeout(resolve9, Math.min(timeoutMs, LONGEST_TIMER_MS), "timed out");
    for (const stream of ["stdout", "stderr"]) {
      child[stream].on("data", (chunk) => {
        try {
          if (listenerErrors.length === 0) onOutput?.(chunk, stream);
        } catch (error) {
          listenerErrors.push(error);
          stop();
        }
      });
    }
    child.stdin.on("error", () => {
    }).end(command.input);
  });
  clearTimeout(timer);
  signal?.removeEventListener("abort", stop);
  await endTree({ mark, leader: child.pid, strangers: elapsed() < SHORT_COMMAND_MS ? earlier : void 0 });
  await drain(child, closed);
  if (listenerErrors.length > 0) throw listenerErrors[0];
  return {
    // A program that answers SIGTERM with exit 0 has still not succeeded.
    code: ending === "exited" ? child.exitCode : null,
    timedOut: ending === "timed out",
    stopped: ending === "stopped",
    elapsedMs: elapsed()
  };
}

// src/process/run-kept.ts
import { once as once2 } from "node:events";
import { closeSync as closeSync2, mkdirSync, openSync as openSync2, readSync, watch } from "node:fs";
import { resolve as resolve2 } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";

// src/process/keeper-files.ts
import { renameSync, writeFileSync } from "node:fs";
import { join as join2 } from "node:path";
var STDERR_PREFIX = "[stderr] ";
function keeperFiles(directory) {
  return {
    identity: join2(directory, "keeper.json"),
    transcript: join2(directory, "transcript.log"),
    exit: join2(directory, "exit.json")
  };
}
function writeRecord(path, record) {
  writeFileSync(`${path}.tmp`, `${JSON.stringify(record)}
`);
  renameSync(`${path}.tmp`, path);
}

// src/process/keeper-record.ts
import { existsSync as existsSync2, readFileSync as readFileSync2 } from "node:fs";
import { setTimeout as sleep2 } from "node:timers/promises";
var STOP_PATIENCE_MS = 5e3;
var identitySchema = object({ pid: int().positive(), started: string(), mark: string().min(1) });
var exitSchema = object({
  code: int().nullable(),
  timedOut: boolean(),
  stopped: boolean(),
  elapsedMs: number()
});
function readRecord(path, schema) {
  return existsSync2(path) ? schema.parse(JSON.parse(readFileSync2(path, "utf8"))) : void 0;
}
function identityIn(directory) {
  return readRecord(keeperFiles(directory).identity, identitySchema);
}
function isRunning({ pid, started }) {
  return processTable.describe([pid])[0]?.started === started;
}
function recordKeeper(directory, pid, mark) {
  const identity = { pid, started: processTable.describe([pid])[0]?.started ?? "", mark };
  writeRecord(keeperFiles(directory).identity, identity);
}
function keeperExit(directory) {
  return readRecord(keeperFiles(directory).exit, exitSchema);
}
function keeperPid(directory) {
  return identityIn(directory)?.pid;
}
function keeperState(directory) {
  const identity = identityIn(directory);
  if (!identity) return "absent";
  const running = isRunning(identity);
  if (existsSync2(keeperFiles(directory).exit)) return "exited";
  return running ? "alive" : "dead";
}
async function stopKeeper(directory) {
  const identity = identityIn(directory);
  if (!identity) return;
  const deadline = performance.now() + STOP_PATIENCE_MS;
  if (keeperState(directory) === "alive") signalProcess(identity.pid, "SIGTERM");
  while (keeperState(directory) === "alive") {
    if (performance.now() > deadline) signalProcess(identity.pid, "SIGKILL");
    await sleep2(10);
  }
  if (keeperState(directory) === "dead") await endTree({ mark: identity.mark });
}

// src/process/lines.ts
import { StringDecoder } from "node:string_decoder";
var LONGEST_LINE = 16 * 2 ** 20;
function splitLines(onLines) {
  const decoder = new StringDecoder("utf8");
  let unfinished = "";
  return {
    write(chunk) {
      const lines = decoder.write(chunk).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      if (unfinished.length > LONGEST_LINE) {
        lines.push(unfinished);
        unfinished = "";
      }
      if (lines.length > 0) onLines(lines);
    },
    end() {
      const last = unfinished + decoder.end();
      unfinished = "";
      if (last) onLines([last]);
    }
  };
}

// src/process/run-kept.ts
var LIVENESS_MS = 250;
async function startKeeper(pool, directory, command) {
  const { argv, env, writable, input, timeoutMs } = command;
  const job = {
    command: { argv, cwd: resolve2(command.cwd), env, writable, input, timeoutMs },
    directory,
    mark: newTreeMark(),
    keyProxy: command.keyProxy
  };
  mkdirSync(directory, { recursive: true });
  const keeper2 = pool.take(command, keeperFiles(directory).transcript);
  if (keeper2.pid === void 0) throw (await once2(keeper2, "error"))[0];
  recordKeeper(directory, keeper2.pid, job.mark);
  keeper2.stdin?.write(`${JSON.stringify(job)}
`);
  if (command.keyProxy) pool.dismiss(keeper2);
  return keeper2;
}
async function follow(directory, { signal, onOutput }) {
  const lines = splitLines((batch) => {
    for (const line of batch) {
      if (line.startsWith(STDERR_PREFIX))
        onOutput?.(Buffer.from(`${line.slice(STDERR_PREFIX.length)}
`), "stderr");
      else onOutput?.(Buffer.from(`${line}
`), "stdout");
    }
  });
  const buffer = Buffer.allocUnsafe(2 ** 16);
  const transcript = openSync2(keeperFiles(directory).transcript, "r");
  let wake = () => {
  };
  const notify = () => wake();
  const watcher = watch(directory, notify).on("error", notify);
  const liveness = setInterval(notify, LIVENESS_MS);
  signal?.addEventListener("abort", notify);
  try {
    for (; ; ) {
      if (signal?.aborted) await stopKeeper(directory);
      const ended = keeperState(directory) !== "alive";
      const size = readSync(transcript, buffer);
      lines.write(buffer.subarray(0, size));
      if (size > 0) await nextTurn();
      else if (ended) return lines.end();
      else await new Promise((resume) => wake = resume);
    }
  } finally {
    signal?.removeEventListener("abort", notify);
    clearInterval(liveness);
    watcher.close();
    closeSync2(transcript);
  }
}
async function runKept(pool, directory, command) {
  const began = performance.now();
  const isNew = keeperState(directory) === "absent";
  if (isNew && command.signal?.aborted) return { code: null, timedOut: false, stopped: true, elapsedMs: 0 };
  const keeper2 = isNew ? await startKeeper(pool, directory, command) : void 0;
  try {
    await follow(directory, command);
  } finally {
    const isFit = !command.keyProxy && !command.signal?.aborted && keeperExit(directory)?.stopped === false;
    await stopKeeper(directory);
    if (keeper2 && isFit) pool.giveBack(keeper2);
    else if (keeper2) pool.dismiss(keeper2);
  }
  const stopped = command.signal?.aborted ?? false;
  const elapsedMs = Math.round(performance.now() - began);
  return keeperExit(directory) ?? { code: null, timedOut: false, stopped, elapsedMs };
}

// src/process/launch.ts
function createLaunch({ keeper: keeper2 }) {
  const pool = new KeeperPool(keeper2);
  return (command) => command.keepIn === void 0 ? runCommand(command, newTreeMark()) : runKept(pool, resolve3(command.keepIn), command);
}

// src/process/sandbox/mounts.ts
import { existsSync as existsSync3, realpathSync, statSync } from "node:fs";
function isWithin(path, folder) {
  return path === folder || path.startsWith(folder === "/" ? "/" : `${folder}/`);
}
function realPaths(paths) {
  return [...new Set(paths.flatMap((path) => path && existsSync3(path) ? realpathSync(path) : []))];
}
function expose(paths, access, hidden) {
  return paths.flatMap(
    (path) => realPaths([path]).flatMap((source) => [
      { path: source, access },
      ...source !== path && hidden.some((place) => isWithin(path, place)) ? [{ path, access, source }] : []
    ])
  );
}
function inMountOrder(mounts) {
  const distinct = [...new Map(mounts.map((mount) => [mount.path, mount])).values()];
  const kept = [];
  for (const mount of distinct.sort((a, b) => a.path.length - b.path.length)) {
    const around = kept.findLast(({ path }) => isWithin(mount.path, path))?.access ?? "read";
    const isNeedless = mount.access === "read" && around === "read" || mount.access === "hidden" && (around === "hidden" || around === "private");
    if (!isNeedless) kept.push(mount);
  }
  return kept;
}
function mountArguments({ path, access, source = path }) {
  if (access === "read") return ["--ro-bind", source, path];
  if (access === "write") return ["--bind", source, path];
  const isFolder = access === "private" || statSync(path).isDirectory();
  return isFolder ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
}

// src/process/sandbox/sandboxed-launch.ts
import { existsSync as existsSync6, rmSync as rmSync2 } from "node:fs";
import { join as join6 } from "node:path";

// src/process/sandbox/bubblewrap.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
var isolation = [
  ...["--unshare-pid", "--unshare-ipc", "--new-session", "--die-with-parent", "--cap-drop", "ALL"],
  ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"]
];
async function probeBubblewrap(env) {
  if (process.platform !== "linux") return { problem: "it needs Linux", fix: "Run Vibe on Linux" };
  const program = findExecutable("bwrap", env);
  if (!program)
    return { problem: "bwrap is not on PATH", fix: "Install bubblewrap (sudo apt-get install bubblewrap)" };
  try {
    await promisify(execFile)(program, [...isolation, "/bin/sh", "-c", ":"], { env: {}, cwd: "/" });
    return { program };
  } catch (error) {
    return {
      problem: messageOf(error).trim().split("\n").at(-1) ?? "",
      fix: "Allow user namespaces (on Ubuntu: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0; in Docker: run with --privileged)"
    };
  }
}

// src/process/sandbox/confine.ts
import { existsSync as existsSync5, mkdirSync as mkdirSync4, realpathSync as realpathSync2 } from "node:fs";
import { homedir } from "node:os";
import { resolve as resolve6 } from "node:path";

// src/process/sandbox/home.ts
import { appendFileSync, lstatSync, mkdirSync as mkdirSync2, rmSync } from "node:fs";
import { dirname, join as join3, relative } from "node:path";
var cacheFolders = [
  ...[".cache", ".npm", ".yarn/berry/cache", ".local/share/pnpm/store", ".bun/install/cache"],
  ...[".cargo/registry", ".cargo/git", "go/pkg/mod", ".m2/repository"]
];
var cacheLock = ".cargo/.package-cache";
var placeVariable = /^(TMPDIR|TE?MP|XDG_(\w+_HOME|RUNTIME_DIR)|CARGO_HOME|GO(PATH|CACHE|MODCACHE)|GRADLE_USER_HOME|npm_config_cache|(PIP|UV)_CACHE_DIR|YARN_CACHE_FOLDER)$/i;
function homeOfCheckout(checkout) {
  if (!lstatSync(join3(checkout, ".git"), { throwIfNoEntry: false })?.isDirectory()) return void 0;
  const home = join3(checkout, ".git", "vibe-home");
  if (!lstatSync(home, { throwIfNoEntry: false })?.isDirectory()) {
    rmSync(home, { force: true });
    mkdirSync2(home);
  }
  return home;
}
function clearMountPoints(source, folder, mounts) {
  for (const mount of mounts.filter(({ path }) => path !== folder && isWithin(path, folder))) {
    let path = source;
    for (const name of relative(folder, mount.path).split("/")) {
      path = join3(path, name);
      const found = lstatSync(path, { throwIfNoEntry: false });
      if (found?.isDirectory()) continue;
      if (found && !found.isFile()) rmSync(path);
      break;
    }
  }
}
function cacheMounts(store, home) {
  for (const name of cacheFolders) mkdirSync2(join3(store, name), { recursive: true });
  mkdirSync2(dirname(join3(store, cacheLock)), { recursive: true });
  appendFileSync(join3(store, cacheLock), "");
  return [...cacheFolders, cacheLock].map((name) => ({
    path: join3(home, name),
    access: "write",
    source: join3(store, name)
  }));
}
function environmentAtHome(env, home, writable) {
  const usable = Object.entries(env).filter(
    ([name, value = ""]) => !placeVariable.test(name) || writable.some((folder) => isWithin(value, folder))
  );
  return { ...Object.fromEntries(usable), HOME: home, GOFLAGS: `-modcacherw ${env.GOFLAGS ?? ""}`.trim() };
}

// src/process/sandbox/project.ts
import { existsSync as existsSync4, lstatSync as lstatSync2, mkdirSync as mkdirSync3, readdirSync as readdirSync2, readFileSync as readFileSync3 } from "node:fs";
import { join as join4, resolve as resolve4 } from "node:path";
function childrenOf(folder) {
  return existsSync4(folder) ? readdirSync2(folder).map((name) => join4(folder, name)) : [];
}
function ownStores(gitDirectory) {
  return [
    join4(gitDirectory, "objects"),
    ...childrenOf(join4(gitDirectory, "vibe-modules")).flatMap((folder) => ownStores(join4(folder, ".git")))
  ];
}
function objectStores({ commonDirectory }) {
  const stores = new Set(ownStores(commonDirectory));
  for (const store of stores) {
    const list = join4(store, "info", "alternates");
    if (!existsSync4(list)) continue;
    for (const line of readFileSync3(list, "utf8").split("\n"))
      if (line && !line.startsWith("#")) stores.add(resolve4(realPaths([store])[0] ?? store, line));
  }
  return [...stores];
}
function guardsInPlace({ root, commonDirectory }, ownCode) {
  const inGit = (name) => join4(commonDirectory, name);
  const folders = [join4(root, ".vibe"), ...["hooks", "info", "objects/info", "vibe-modules"].map(inGit)];
  for (const folder of folders) mkdirSync3(folder, { recursive: true });
  const files = [
    ...["config", "config.worktree", "modules"].map(inGit),
    ...childrenOf(inGit("worktrees")).flatMap(
      (folder) => ["commondir", "gitdir", "config.worktree"].map((name) => join4(folder, name))
    ),
    ...join4(root, ".git") === commonDirectory ? [] : [join4(root, ".git")],
    ...ownCode !== root && isWithin(ownCode, root) ? [ownCode] : []
  ];
  const isThere = (path) => lstatSync2(path, { throwIfNoEntry: false })?.isSymbolicLink() === false;
  const pinned = [inGit("objects"), inGit("worktrees"), ...childrenOf(inGit("worktrees"))];
  return [
    ...pinned.filter(isThere).map((path) => ({ path, access: "write" })),
    ...[...folders, ...files].filter(isThere).map((path) => ({ path, access: "read" }))
  ];
}

// src/process/sandbox/toolchains.ts
import { basename, delimiter, dirname as dirname2, isAbsolute, join as join5, resolve as resolve5 } from "node:path";
var inHome = [
  ...[".nvm", ".volta", ".fnm", ".nodenv", ".bun/bin", ".bun/install/global", ".deno/bin"],
  ...[".rustup", ".cargo/bin", ".pyenv", ".rbenv", ".rvm", ".asdf", ".tool-versions", ".ghcup"],
  ...["sdk", "go/bin", ".goenv", ".sdkman/candidates", ".jdks", ".local/pipx"],
  ...["fnm", "mise/installs", "pipx", "uv/python", "uv/tools"].map((name) => `.local/share/${name}`),
  ...[".config/git/ignore", ".config/git/attributes"]
];
var variables = [
  ...["NVM_DIR", "VOLTA_HOME", "RUSTUP_HOME", "PYENV_ROOT", "VIRTUAL_ENV", "CONDA_PREFIX", "GOROOT"],
  ...["JAVA_HOME", "ANDROID_HOME", "DOTNET_ROOT", "RUNNER_TOOL_CACHE"],
  ...["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "PIP_CERT"]
];
var besideBin = ["lib", "lib64", "libexec", "include", "pyvenv.cfg"];
function installationOf(path) {
  return /^.*?\/node_modules(?=\/)/.exec(path)?.[0] ?? path;
}
function toolchainPaths(env, home) {
  const onPath = (env.PATH?.split(delimiter) ?? []).filter(isAbsolute).map((folder) => resolve5(folder));
  return [
    ...inHome.map((name) => join5(home, name)),
    ...variables.flatMap((name) => env[name] ?? []).filter(isAbsolute),
    ...onPath.map(installationOf),
    ...onPath.filter((folder) => basename(folder) === "bin" && dirname2(folder) !== home).flatMap((folder) => besideBin.map((name) => join5(dirname2(folder), name)))
  ].map((path) => resolve5(path));
}
function programPaths(name, env, cwd, writable) {
  const found = findExecutable(name, env, cwd);
  if (!found || writable.some((folder) => isWithin(found, folder))) return [];
  return [found, ...realPaths([found])].map(installationOf);
}

// src/process/sandbox/confine.ts
function hiddenPlaces({ env, project, hidden }, home) {
  return realPaths([
    ...["/tmp", "/var/tmp", "/run", "/var/run", home, project.root, project.commonDirectory, ...hidden],
    ...[env.TMPDIR, env.XDG_RUNTIME_DIR, env.XDG_CONFIG_HOME, env.SSH_AUTH_SOCK],
    ...["credentials", "credentials.toml"].map((name) => env.CARGO_HOME && resolve6(env.CARGO_HOME, name)),
    /^unix:\/\/(.+)/.exec(env.DOCKER_HOST ?? "")?.[1]
  ]).filter((path) => path !== "/");
}
function authorVariables({ identity: { name, email } }) {
  return {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email
  };
}
function confine(command, bubblewrap, layout) {
  const { project } = layout;
  const cwd = realpathSync2(command.cwd);
  const home = realPaths([layout.env.HOME || homedir()]).find((path) => path !== "/") ?? "/tmp/home";
  const hidden = hiddenPlaces(layout, home);
  for (const path of layout.writable) if (!existsSync5(path)) mkdirSync4(path, { recursive: true });
  const writable = [...command.writable.map((path) => resolve6(path)), ...layout.writable];
  const isInPlace = cwd === project.root;
  const keptHome = isInPlace ? void 0 : homeOfCheckout(cwd);
  const tools = [
    ...toolchainPaths(command.env, home),
    ...programPaths(command.argv[0] ?? "", command.env, cwd, [cwd, ...writable])
  ].filter((path) => !realPaths([path]).some((real) => hidden.includes(real)));
  const readable = [
    ...tools,
    ...["/etc/resolv.conf", cwd, ...objectStores(project)],
    ...(command.readable ?? []).map((path) => resolve6(path))
    // What can be written can be read already, and could be a link that a worker made.
  ].filter((path) => !writable.some((folder) => isWithin(path, folder)));
  const own = [
    keptHome ? { path: home, access: "write", source: keptHome } : { path: home, access: "private" },
    ...command.withoutCaches ? [] : cacheMounts(layout.caches, home)
  ];
  const mounts = inMountOrder([
    ...hidden.map((path) => ({ path, access: "hidden" })),
    ...layout.recordsFor(cwd),
    ...expose(readable, "read", hidden),
    ...own,
    ...expose(writable, "write", hidden),
    ...isInPlace ? guardsInPlace(project, layout.ownCode) : []
  ]);
  for (const { source, path } of own) if (source) clearMountPoints(source, path, mounts);
  return {
    ...command,
    // `env` exits with 127 for a program that is missing, where bubblewrap would say 1.
    argv: [
      bubblewrap,
      ...isolation,
      ...mounts.flatMap(mountArguments),
      "--chdir",
      cwd,
      "/usr/bin/env",
      "--",
      ...command.argv
    ],
    // Started in the checkout, bubblewrap itself could load a library from there.
    cwd: "/",
    env: { ...isInPlace && authorVariables(project), ...environmentAtHome(command.env, home, writable) }
  };
}

// src/process/sandbox/sandboxed-launch.ts
async function chooseBubblewrap({ mode, install, warn }, { env }) {
  if (mode === "off") return void 0;
  let probe = await probeBubblewrap(env);
  if ("problem" in probe && install) {
    await install();
    probe = await probeBubblewrap(env);
  }
  if ("program" in probe) return probe.program;
  const problem = `The sandbox cannot start: ${probe.problem}.`;
  const fix = `${probe.fix}, or set security.sandbox = "off" in .vibe/config.toml to run without it.`;
  if (mode === "required") throw new UserError(problem, fix);
  warn(`${problem} Agents and verifiers can reach all that you can. ${fix}`);
  return void 0;
}
function sandboxedLaunch(launch, policy, layout) {
  let choice;
  const bubblewrap = () => choice ??= chooseBubblewrap(policy, layout);
  async function launchConfined(command) {
    const program = await bubblewrap();
    if (!program) return launch(command);
    const startsNothing = command.argv.length === 0 || !existsSync6(command.cwd);
    try {
      return await launch(
        startsNothing ? { ...command, argv: [program] } : confine(command, program, layout)
      );
    } finally {
      if (command.cwd === layout.project.root)
        rmSync2(join6(layout.project.commonDirectory, "commondir"), { force: true, recursive: true });
    }
  }
  return Object.assign(launchConfined, { isSandboxed: async () => await bubblewrap() !== void 0 });
}

// src/run/host-launch.ts
function recordsFor(checkout, state) {
  const [home = state] = realPaths([state]);
  const day = relative2(join7(home, "worktrees"), dirname3(checkout));
  const root = join7(home, "artifacts", day);
  if (day.startsWith("..") || !existsSync7(join7(root, "plans"))) return [];
  const folders = { reports: "read", plans: "read", tmp: "hidden" };
  const guards = Object.entries(folders).map(([name, access]) => ({ path: join7(root, name), access }));
  for (const { path } of guards) mkdirSync5(path, { recursive: true });
  return [{ path: root, access: "write" }, ...guards];
}
function hostLaunch(project, { security }, options) {
  const { env, warn, keeper: keeper2, hidden = [], installSandbox, requiresSandbox } = options;
  const state = vibecraftedHome(env);
  const home = env.HOME || homedir2();
  const mode = security.sandbox === "auto" && requiresSandbox ? "required" : security.sandbox;
  return sandboxedLaunch(
    createLaunch(options),
    { mode, warn, install: installSandbox },
    {
      env,
      project,
      ownCode: dirname3(keeper2),
      hidden: [state, ...env.VIBE_DATA_DIR ? [resolve7(env.VIBE_DATA_DIR)] : [], ...hidden],
      writable: security.writable_paths.map(
        (path) => resolve7(
          project.root,
          path.replace(/^~(?=\/|$)/, () => home)
        )
      ),
      recordsFor: (checkout) => recordsFor(checkout, state),
      caches: join7(state, "caches", createHash("sha256").update(project.root).digest("hex").slice(0, 16))
    }
  );
}

// src/run/host.ts
async function openHost(directory, options) {
  const { env, signal, warn, onEvent } = options;
  const { redact, secrets } = options.redactor ?? createRedactor(env);
  const project = await Repository.open(directory, options);
  const loaded = options.config ? { config: options.config, warnings: [] } : loadConfig(project.root, env);
  for (const warning of loaded.warnings) warn(warning);
  const config = options.adjust?.(loaded.config) ?? loaded.config;
  const withoutHostPaths = hostPathRemover(project.root, env);
  const store = new TaskStore(project.root, (text) => withoutHostPaths(redact(text)));
  return {
    project,
    store,
    config,
    env,
    signal,
    warn,
    onEvent,
    redact,
    secrets,
    launch: hostLaunch(project, config, options)
  };
}
function hostPathRemover(root, env) {
  const literal = (path) => path.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const home = literal(vibecraftedHome(env));
  const places = [
    [String.raw`${home}/worktrees(?:/[^/\n]+){3}/[\w.-]*\w`, "."],
    [home, "~/.vibecrafted"],
    [literal(root), "."],
    [literal(env.HOME || homedir3()), "~"]
  ];
  const patterns = places.filter(([pattern]) => pattern !== "/").map(
    ([pattern, replacement]) => [new RegExp(String.raw`(?<![\w.~-])${pattern}(?![\w-])`, "g"), replacement]
  );
  return (text) => text.includes("/") ? patterns.reduce((rest, [from, to]) => rest.replace(from, to), text) : text;
}

// src/run/interrupt.ts
var Interrupted = class extends Pause {
};
function interruption(reason = () => new Cancelled("The run was cancelled.")) {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort(reason()));
  return controller.signal;
}

// src/cli/open-project.ts
import { resolve as resolve8 } from "node:path";
import { fileURLToPath } from "node:url";
var keeper = fileURLToPath(new URL("keeper.mjs", import.meta.url));
function openProject(directory, options = {}) {
  const warn = (message) => tell(`warning: ${message}`);
  return openHost(resolve8(directory), { ...options, env: process.env, signal: interruption(), keeper, warn });
}

export {
  Pause,
  keeperFiles,
  writeRecord,
  readRecord,
  keeperExit,
  keeperPid,
  keeperState,
  stopKeeper,
  splitLines,
  programPaths,
  openEventLog,
  tokensOf,
  Cancelled,
  newRecord,
  supervise,
  openHost,
  Interrupted,
  interruption,
  keeper,
  openProject
};
