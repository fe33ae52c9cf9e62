import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  entryFor,
  localHosts,
  lowestLocalPort
} from "./vibe-shared-process-network-hosts.mjs";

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
var GRACE_MS = 1e3;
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

// src/process/network/refusals.ts
var maxNamed = 5;
function howToAllow({ host, port }) {
  if (!localHosts.includes(host)) return `add "${entryFor({ host, port })}" to security.allow_hosts`;
  return port >= lowestLocalPort ? `add ${port} to security.local_ports` : `move it to a port from ${lowestLocalPort} up, and add that to security.local_ports`;
}
function describeRefusal({ host, port, address }) {
  const cause = address ? `, which leads to the private address ${address}` : "";
  const fix = howToAllow({ host: address ?? host, port });
  return `The network allowlist refused ${host}:${port}${cause}. To allow it, ${fix}.`;
}
function describeRefusals(refusals = []) {
  const left = refusals.length - maxNamed;
  return [
    ...refusals.slice(-maxNamed).map(describeRefusal),
    ...left > 0 ? [`It refused at least ${left} more.`] : []
  ];
}

export {
  processTable,
  newTreeMark,
  signalProcess,
  endTree,
  howToAllow,
  describeRefusals
};
