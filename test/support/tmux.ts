import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inject, onTestFinished, type TestContext } from "vitest";
import { processTable } from "../../src/process/process-table.ts";
import { killWithDescendants } from "./process.ts";
import { requireTool } from "./tools.ts";

interface Place {
  root: string;
  env: Record<string, string>;
}

/** A real terminal with a shell in it, in which `vibe` is the bundle. Its tmux server is the test's alone. */
export function openTerminal(context: TestContext, { root, env }: Place, { columns = 80, rows = 24 } = {}) {
  const program = requireTool(context, "tmux", "the terminal UI is not tried in a terminal");
  // A socket's path has to be short.
  const folder = mkdtempSync(join(tmpdir(), "tmux-"));
  const server = ["-u", "-f", "/dev/null", "-S", join(folder, "socket")];
  const VIBE = join(inject("product"), "dist/vibe.mjs");
  const mark = `TERMINAL_${randomBytes(8).toString("hex")}`;
  const options = { cwd: root, env: { ...env, LC_ALL: "C.UTF-8", VIBE, [mark]: "1" } };
  const tmux = (args: string[], input?: string) =>
    execFileSync(program, [...server, ...args], { ...options, input, encoding: "utf8" });
  onTestFinished(async () => {
    spawnSync(program, [...server, "kill-server"], options);
    // A run that the UI began outlives the terminal, and would write to files that the test is about to remove.
    for (const pid of processTable.withVariable(processTable.pids(), mark)) await killWithDescendants(pid);
    rmSync(folder, { recursive: true, force: true });
  });
  const shell = ["env", "PS1=$ ", "HISTFILE=", "bash", "--norc", "--noprofile"];
  tmux(["new-session", "-d", "-x", String(columns), "-y", String(rows), ...shell]);

  const screen = (...flags: string[]) => tmux(["capture-pane", "-p", ...flags]);
  /** Keys by tmux's names, such as `Enter`, `Down` and `C-c`. */
  const press = (...keys: string[]) => void tmux(["send-keys", ...keys]);
  const type = (text: string) => void tmux(["send-keys", "-l", "--", text]);
  const enter = (line: string) => {
    type(line);
    press("Enter");
  };
  enter(`alias vibe='node "$VIBE"'; clear`);

  return {
    screen,
    press,
    type,
    enter,
    paste(text: string) {
      tmux(["load-buffer", "-"], text);
      tmux(["paste-buffer", "-p"]);
    },
    resize: (width: number, height: number) =>
      void tmux(["resize-window", "-x", String(width), "-y", String(height)]),
    /** Closes the window. */
    hangUp: () => void tmux(["kill-server"]),
    /** One of tmux's formats, such as `#{alternate_on}`. */
    ask: (format: string) => tmux(["display-message", "-p", format]).trim(),
    /** Resolves with the first screen that shows all of these. */
    async shows(...wanted: (string | RegExp)[]) {
      for (const deadline = Date.now() + 60_000; ; await sleep(100)) {
        const text = screen();
        const missing = wanted.filter(
          (one) => !(typeof one === "string" ? text.includes(one) : one.test(text)),
        );
        if (missing.length === 0) return text;
        if (Date.now() > deadline) throw new Error(`The screen never showed ${missing.join(", ")}:\n${text}`);
      }
    },
  };
}

/** `vibe tui`, at work. With `prefix` it gets variables, such as `NO_COLOR=1`. */
export async function openTui(context: TestContext, place: Place, { prefix = "", ...size } = {}) {
  const terminal = openTerminal(context, place, size);
  terminal.enter(`${prefix} vibe tui`);
  await terminal.shows("? keys");
  return terminal;
}
