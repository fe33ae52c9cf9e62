import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  authorityOf,
  describeRefusals,
  runCommand
} from "./keeper-shared-process-network-hosts.mjs";
import {
  proxyPasswords
} from "./keeper-shared-process-proxy.mjs";
import "./keeper-shared-errors.mjs";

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
var SECRET_NAME = /(TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY)(_|$)|(^|_)(KEYS?|PASS|PAT|AUTH|JWT|DSN)(_|$)|_PWD$|CUSTOM_HEADERS$/i;
function isNamedLikeSecret(name) {
  return SECRET_NAME.test(name);
}

// src/process/redact.ts
var redactionMark = "[redacted]";
var SHORTEST_SECRET = 8;
var SHORTEST_LINE_OF_SECRET = 24;
var LOCATION_NAME = /_(FILE|PATH|DIR|SOCK)$|^GIT_CONFIG_KEY_|^GOOGLE_APPLICATION_CREDENTIALS$/i;
var TOKEN_SHAPES = [
  // An installation token may be an app's id and a JWT.
  /gh[pousr]_(?:[A-Za-z0-9]{30}|\d{1,20}_[\w-]{10}|[A-Za-z0-9]{1,29}_eyJ)[\w-]{0,8192}(?:\.[\w-]{1,8192}){0,8}/,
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
function secretVariables(env) {
  return Object.entries(env).flatMap(
    ([name, value]) => value && isNamedLikeSecret(name) && !LOCATION_NAME.test(name) ? [[name, value.trim()]] : []
  );
}
function createRedactor(env) {
  const variables = new Map(secretVariables(env));
  const others = new Set(proxyPasswords(env).map((password) => password.trim()));
  let spellings = allSpellings();
  function allSpellings() {
    const secrets = [...variables.values(), ...others].filter(({ length }) => length >= SHORTEST_SECRET);
    return [...new Set(secrets.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  }
  return {
    redact: (text2) => spellings.reduce((rest, spelling) => rest.replaceAll(spelling, redactionMark), text2).replace(TOKEN, redactionMark),
    add(secret) {
      others.add(secret.trim());
      spellings = allSpellings();
    },
    exempt(names) {
      for (const name of names) variables.delete(name);
      spellings = allSpellings();
    },
    secrets: () => spellings.filter((spelling) => !spelling.includes("\n"))
  };
}

// src/process/run-here.ts
async function runHere(command, mark) {
  if (!command.network) return runCommand(command, mark);
  const { runWithProxy } = await import("./keeper-process-network-run-with-proxy.mjs");
  return runWithProxy(command, command.network, mark);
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
var MAX_OUTPUT_MEBIBYTES = 64;
var MAX_OUTPUT_LINES = 5e5;
var TOO_MUCH_OUTPUT = `Vibe stopped this worker for printing more than ${MAX_OUTPUT_MEBIBYTES} MiB or ${MAX_OUTPUT_LINES} lines. Send long output to a file.`;
var stop = new AbortController();
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stop.abort());
process.on("uncaughtException", (error) => {
  process.stderr.write(`${STDERR_PREFIX}${error}
`);
  process.exit(1);
});
process.removeAllListeners("warning");
async function behindKeyProxy(keyProxy, { argv, env, network }) {
  const { startKeyProxy } = await import("./keeper-process-keeper-key-proxy.mjs");
  const filled = await startKeyProxy(keyProxy, { argv: [keyProxy.address, ...argv], env });
  const [url = "", ...filledArgv] = filled.argv;
  const allowed = [...network?.allowed ?? [], authorityOf(url) ?? ""];
  return { argv: filledArgv, env: filled.env, network: network && { ...network, allowed } };
}
async function keep({ command, directory, mark, keyProxy, notSecret }) {
  const files = keeperFiles(directory);
  const transcript = openSync(files.transcript, "a");
  const { redact, add, exempt } = createRedactor(command.env);
  exempt(notSecret);
  for (const key of Object.values(keyProxy?.keys ?? {})) add(key);
  const proxied = keyProxy && await behindKeyProxy(keyProxy, command);
  const printed = { bytes: 0, lines: 0 };
  const isOverLimit = () => printed.bytes > MAX_OUTPUT_MEBIBYTES * 2 ** 20 || printed.lines > MAX_OUTPUT_LINES;
  function record(prefix, lines) {
    printed.lines += lines.length;
    appendFileSync(transcript, redact(`${prefix}${lines.join(`
${prefix}`)}
`));
  }
  const streams = {
    stdout: splitLines((lines) => record("", lines)),
    stderr: splitLines((lines) => record(STDERR_PREFIX, lines))
  };
  const exit = await runHere(
    {
      ...command,
      ...proxied,
      signal: stop.signal,
      onOutput(chunk, stream) {
        printed.bytes += chunk.length;
        if (isOverLimit()) stop.abort();
        else streams[stream].write(chunk);
      }
    },
    mark
  );
  const wasCutOff = isOverLimit();
  if (wasCutOff) record(STDERR_PREFIX, [TOO_MUCH_OUTPUT]);
  else for (const stream of Object.values(streams)) stream.end();
  if (exit.refused?.length) record(STDERR_PREFIX, describeRefusals(exit.refused));
  closeSync(transcript);
  writeRecord(files.exit, wasCutOff ? { ...exit, code: null, stopped: false } : exit);
}
var job = await text(process.stdin);
if (job.endsWith("\n")) await keep(JSON.parse(job));
process.exit();
