import { execFile, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { UserError } from "../../errors.ts";
import type { MoveOrder } from "./ui-state.ts";

/** The bundle is flat, so the command lies beside whichever chunk holds this line. */
const vibe = fileURLToPath(new URL("vibe.mjs", import.meta.url));

function refusalIn(stderr: string): UserError {
  const lines = stderr.split("\n").filter((line) => !line.startsWith("warning: "));
  return new UserError(
    lines
      .join("\n")
      .replace(/^error: /, "")
      .trim() || "The command was stopped.",
  );
}

/** What a `vibe` command prints. In a process of its own, a slow one holds up no key. */
export function printedBy(root: string, args: readonly string[], signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(
      process.execPath,
      [vibe, "-C", root, ...args],
      { signal, maxBuffer: Infinity },
      (error, stdout, stderr) => (error ? reject(refusalIn(stderr)) : resolve(stdout)),
    );
  });
}

/**
 * Makes the move in a process that belongs to no terminal, so that its run outlives the UI.
 * Resolves once the run has begun, with the warnings so far.
 */
export function moveDetached(root: string, order: MoveOrder): Promise<string[]> {
  const child = spawn(process.execPath, [vibe, "-C", root, "tui-move"], { cwd: root, detached: true });
  return new Promise((resolve, reject) => {
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr += text;
    });
    child.on("error", reject).on("close", () => reject(refusalIn(stderr)));
    child.stdout.once("data", () => {
      resolve(stderr.split("\n").filter((line) => line.startsWith("warning: ")));
      child.stdout.destroy();
      child.stderr.destroy();
      child.unref();
    });
    child.stdin.on("error", () => {}).end(JSON.stringify(order));
  });
}
