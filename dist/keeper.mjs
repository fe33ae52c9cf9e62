import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  codeOf,
  messageOf,
  proxyPasswords
} from "./keeper-shared-errors.mjs";

// src/process/keeper/main.ts
import { appendFileSync, closeSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";

// src/text/lines.ts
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

// src/process/environment.ts
var SECRET_NAME = /(TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY)(_|$)|(^|_)(KEYS?|PASS|PAT|AUTH|JWT|DSN)(_|$)|_PWD$/i;
function isNamedLikeSecret(name) {
  return SECRET_NAME.test(name);
}

// src/process/redact.ts
var redactionMark = "[redacted]";
var SHORTEST_SECRET = 8;
var SHORTEST_LINE_OF_SECRET = 24;
var LOCATION_NAME = /_(FILE|PATH|DIR|SOCK)$|^GIT_CONFIG_KEY_/i;
var TOKEN_SHAPES = [
  /gh[pousr]_[A-Za-z0-9]{30,255}/,
  /github_pat_\w{30,255}/,
  /glpat-[\w-]{20,255}/,
  /npm_[A-Za-z0-9]{36}/,
  // Not the end of "task-", but it may follow an escaped newline in JSON.
  // With the look-behind first, the whole search would take ten times as long.
  /(?:sk|xai)-(?<=(?:^|[^\w-]|\\[nrt])(?:sk|xai)-)[\w-]{24,512}/,
  /xox[abeprs]-[\w-]{20,255}/,
  /AIza[\w-]{35}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /eyJ[\w-]{10,512}\.eyJ[\w-]{10,8192}\.[\w-]{10,2048}/,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=\\]{0,16384}-----END [A-Z ]{0,20}PRIVATE KEY-----/
];
var TOKEN = new RegExp(TOKEN_SHAPES.map((shape) => shape.source).join("|"), "g");
function spellingsOf(secret) {
  return [
    secret,
    JSON.stringify(secret).slice(1, -1),
    Buffer.from(secret).toString("base64"),
    Buffer.from(`x-access-token:${secret}`).toString("base64"),
    ...secret.split(/\r?\n/).filter((line) => line.length >= SHORTEST_LINE_OF_SECRET && !line.startsWith("-----"))
  ];
}
function createRedactor(env) {
  const secrets = /* @__PURE__ */ new Set();
  let spellings = [];
  function add(value) {
    const secret = value.trim();
    if (secret.length < SHORTEST_SECRET || secrets.has(secret)) return;
    secrets.add(secret);
    spellings = [.../* @__PURE__ */ new Set([...spellings, ...spellingsOf(secret)])].sort((a, b) => b.length - a.length);
  }
  for (const [name, value] of Object.entries(env)) {
    if (value && isNamedLikeSecret(name) && !LOCATION_NAME.test(name)) add(value);
  }
  for (const password of proxyPasswords(env)) add(password);
  return {
    redact: (text2) => spellings.reduce((rest, spelling) => rest.replaceAll(spelling, redactionMark), text2).replace(TOKEN, redactionMark),
    add,
    secrets: () => spellings.filter((spelling) => !spelling.includes("\n"))
  };
}

// src/process/run-command.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";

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
import { setTimeout as sleep } from "node:timers/promises";
var GRACE_MS = 1500;
var GIVE_UP_MS = 1e4;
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
  const patience = new Promise((resolve) => {
    timer = setTimeout(() => setImmediate(resolve), DRAIN_MS);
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
    child = spawn(program, args, { cwd: command.cwd, env: { ...command.env, [mark]: "1" }, detached: true });
    await once(child, "spawn");
  } catch (error) {
    onOutput?.(Buffer.from(whyNotStarted(command, error)), "stderr");
    return { code: 127, timedOut: false, stopped: false, elapsedMs: elapsed() };
  }
  const closed = new Promise((resolve) => child.once("close", resolve));
  const listenerErrors = [];
  let timer;
  let stop2 = () => {
  };
  const ending = await new Promise((resolve) => {
    stop2 = () => resolve("stopped");
    child.once("exit", () => resolve("exited"));
    signal?.addEventListener("abort", stop2);
    if (signal?.aborted) stop2();
    if (timeoutMs !== void 0)
      timer = setTimeout(resolve, Math.min(timeoutMs, LONGEST_TIMER_MS), "timed out");
    for (const stream of ["stdout", "stderr"]) {
      child[stream].on("data", (chunk) => {
        try {
          if (listenerErrors.length === 0) onOutput?.(chunk, stream);
        } catch (error) {
          listenerErrors.push(error);
          stop2();
        }
      });
    }
    child.stdin.on("error", () => {
    }).end(command.input);
  });
  clearTimeout(timer);
  signal?.removeEventListener("abort", stop2);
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

// src/process/keeper/files.ts
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var STDERR_PREFIX = "[stderr] ";
function keeperFiles(directory) {
  return {
    identity: join(directory, "keeper.json"),
    transcript: join(directory, "transcript.log"),
    exit: join(directory, "exit.json")
  };
}
function writeRecord(path, record) {
  writeFileSync(`${path}.tmp`, `${JSON.stringify(record)}
`);
  renameSync(`${path}.tmp`, path);
}

// src/process/keeper/main.ts
var stop = new AbortController();
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stop.abort());
process.on("uncaughtException", (error) => {
  process.stderr.write(`${STDERR_PREFIX}${error}
`);
  process.exit(1);
});
process.removeAllListeners("warning");
async function keep({ command, directory, mark, keyProxy }) {
  const files = keeperFiles(directory);
  const transcript = openSync(files.transcript, "a");
  const { redact, add } = createRedactor(command.env);
  for (const key of Object.values(keyProxy?.keys ?? {})) add(key);
  const proxied = keyProxy && await (await import("./keeper-process-keeper-key-proxy.mjs")).startKeyProxy(keyProxy, command);
  function record(prefix, lines) {
    appendFileSync(transcript, redact(`${prefix}${lines.join(`
${prefix}`)}
`));
  }
  const streams = {
    stdout: splitLines((lines) => record("", lines)),
    stderr: splitLines((lines) => record(STDERR_PREFIX, lines))
  };
  const exit = await runCommand(
    {
      ...command,
      ...proxied,
      signal: stop.signal,
      onOutput: (chunk, stream) => streams[stream].write(chunk)
    },
    mark
  );
  streams.stdout.end();
  streams.stderr.end();
  closeSync(transcript);
  writeRecord(files.exit, exit);
}
var job = await text(process.stdin);
if (job.endsWith("\n")) await keep(JSON.parse(job));
process.exit();
