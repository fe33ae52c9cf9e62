import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface LiveProcess {
  pid: number;
  parent: number;
  group: number;
  /** Known only on Linux. */
  name?: string;
  /** Opaque. Together with the pid it names one process, also after the pid is used again. */
  started: string;
}

interface ProcessTable {
  pids(): number[];
  /** Leaves out those that have ended, zombies included. */
  describe(pids: readonly number[]): LiveProcess[];
  /** Those of `pids` that were started with the environment variable `name`. */
  withVariable(pids: readonly number[], name: string): number[];
}

/** A process can end at any moment, and other users' are closed to us: both read as empty. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

let bootId: string | undefined;

const procfs: ProcessTable = {
  pids: () => readdirSync("/proc").map(Number).filter(Number.isInteger),
  describe: (pids) =>
    pids.flatMap((pid) => {
      const stat = readProc(`${pid}/stat`);
      // The program's name comes first, in brackets, and may itself hold spaces and brackets.
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      if (!stat || fields[0] === "Z" || fields[0] === "X") return [];
      bootId ??= readProc("sys/kernel/random/boot_id").trim();
      const name = stat.slice(stat.indexOf("(") + 1, stat.lastIndexOf(")"));
      return {
        pid,
        name,
        parent: Number(fields[1]),
        group: Number(fields[2]),
        started: `${bootId}/${fields[19]}`,
      };
    }),
  withVariable: (pids, name) => pids.filter((pid) => readProc(`${pid}/environ`).includes(`${name}=`)),
};

function psRows(args: readonly string[]): string[][] {
  const { stdout } = spawnSync("/bin/ps", args, { encoding: "utf8", env: { TZ: "UTC" }, maxBuffer: 2 ** 28 });
  return stdout.split("\n").flatMap((line) => (line ? [line.trim().split(/\s+/)] : []));
}

const ps: ProcessTable = {
  pids: () => psRows(["-axo", "pid="]).map(([pid]) => Number(pid)),
  describe: (pids) =>
    psRows(["-axo", "pid=,ppid=,pgid=,stat=,lstart="]).flatMap(([pid, parent, group, state, ...started]) =>
      pids.includes(Number(pid)) && !state?.startsWith("Z")
        ? { pid: Number(pid), parent: Number(parent), group: Number(group), started: started.join(" ") }
        : [],
    ),
  withVariable: (pids, name) =>
    psRows(["-axEww", "-o", "pid=,command="])
      .filter((words) => words.some((word) => word.startsWith(`${name}=`)))
      .map(([pid]) => Number(pid))
      .filter((pid) => pids.includes(pid)),
};

export const processTable: ProcessTable = process.platform === "linux" ? procfs : ps;
