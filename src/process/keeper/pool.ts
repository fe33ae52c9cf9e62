import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import type { Socket } from "node:net";
import { resolve } from "node:path";
import type { Command } from "../command.ts";

const IDLE_MS = 1000;

/** Starting Node takes longer than all the git work of a cut, so a keeper waits a moment for another job. */
export class KeeperPool {
  private readonly idle = new Map<ChildProcess, NodeJS.Timeout>();

  /** `program` is the path of the built `keeper.mjs`. */
  constructor(private readonly program: string) {}

  take({ keyProxy, env }: Command, transcriptPath: string): ChildProcess {
    const transcript = openSync(transcriptPath, "w");
    try {
      // A key proxy gets a process to itself, which ends with its worker.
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
  giveBack(keeper: ChildProcess): void {
    this.idle.set(keeper, setTimeout(() => this.dismiss(keeper), IDLE_MS).unref());
  }

  /** It ends once its command has. */
  dismiss(keeper: ChildProcess): void {
    this.forget(keeper);
    keeper.stdin?.end();
  }

  private start(env: NodeJS.ProcessEnv, transcript: number): ChildProcess {
    // Should it fail to load, the transcript says why.
    const keeper = spawn(process.execPath, [resolve(this.program)], {
      cwd: "/",
      env,
      detached: true,
      stdio: ["pipe", "ignore", transcript],
    });
    keeper.on("exit", () => this.forget(keeper)).unref();
    (keeper.stdin as Socket | null)?.on("error", () => {}).unref();
    return keeper;
  }

  private forget(keeper: ChildProcess): void {
    clearTimeout(this.idle.get(keeper));
    this.idle.delete(keeper);
  }
}
