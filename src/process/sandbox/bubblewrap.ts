import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { messageOf } from "../../errors.ts";
import type { Environment } from "../command.ts";
import { findExecutable } from "../executable.ts";

/** The network is left shared, unless `ownNetwork` is added. */
export const isolation = [
  ...["--unshare-pid", "--unshare-ipc", "--new-session", "--die-with-parent", "--cap-drop", "ALL"],
  ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
];

export const ownNetwork = ["--unshare-net"];

export type Probe = { program: string } | { problem: string; fix: string };

/** Starts an empty sandbox, to learn whether this machine can. */
export async function probeBubblewrap(env: Environment, options: readonly string[] = []): Promise<Probe> {
  if (process.platform !== "linux") return { problem: "it needs Linux", fix: "Run Vibe on Linux" };
  const program = findExecutable("bwrap", env);
  if (!program)
    return { problem: "bwrap is not on PATH", fix: "Install bubblewrap (sudo apt-get install bubblewrap)" };
  try {
    await promisify(execFile)(program, [...isolation, ...options, "/bin/sh", "-c", ":"], {
      env: {},
      cwd: "/",
    });
    return { program };
  } catch (error) {
    return {
      problem: messageOf(error).trim().split("\n").at(-1) ?? "",
      fix: "Allow user namespaces (on Ubuntu: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0; in Docker: run with --privileged)",
    };
  }
}
