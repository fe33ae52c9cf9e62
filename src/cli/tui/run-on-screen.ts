import { setTimeout as sleep } from "node:timers/promises";
import type { Repository } from "../../git/repository.ts";
import { print } from "../terminal.ts";
import { frameOf } from "./frame.tsx";
import { readKeys } from "./read-keys.ts";
import { Screen } from "./screen.ts";
import { TuiSession } from "./session.ts";

const refreshMs = 1000;
const exitCodes = { SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

/** Shows the UI until it is left, and gives the terminal back however that happens. */
export async function runOnScreen(project: Repository): Promise<number> {
  const { stdin, stdout, env } = process;
  const screen = new Screen(stdin, stdout, !env.NO_COLOR);
  const leaving = new AbortController();
  const { signal } = leaving;
  let exitCode = 0;
  let drawn = "";
  let isDrawDue = false;

  const drawSoon = (): void => {
    if (isDrawDue) return;
    isDrawDue = true;
    setImmediate(() => {
      isDrawDue = false;
      if (signal.aborted) return;
      const { picture } = session.look(screen.size);
      const text = JSON.stringify(picture);
      if (text !== drawn) screen.show(frameOf(picture));
      drawn = text;
    });
  };
  const session = new TuiSession(project, signal, drawSoon);
  const redraw = (): void => {
    screen.forget();
    drawn = "";
    drawSoon();
  };
  const open = (): void => {
    if (signal.aborted) return;
    screen.open();
    redraw();
  };
  const quit = (code = 0): void => {
    exitCode = code;
    screen.close();
    leaving.abort();
  };
  const suspend = (): void => {
    screen.close();
    process.off("SIGTSTP", suspend);
    // The whole job, as the terminal would stop it. This returns at `fg`, or at once if no shell controls jobs.
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", suspend);
    open();
  };
  const hangUp = (): void => {
    quit();
    // At an ordinary exit Node would reset a terminal that is gone, and abort.
    process.off("SIGHUP", hangUp).kill(process.pid, "SIGHUP");
  };

  for (const [name, code] of Object.entries(exitCodes)) process.once(name, () => quit(code));
  process.on("SIGTSTP", suspend).on("SIGCONT", open).on("SIGHUP", hangUp);
  // Before the error is printed, or it would vanish with the alternate screen.
  process.on("uncaughtExceptionMonitor", () => screen.close());
  stdin.on("end", hangUp).on("error", hangUp);
  stdout.on("resize", redraw);
  readKeys(stdin, (key) => {
    const wish = signal.aborted ? undefined : session.press(key, screen.size);
    if (wish) ({ quit, suspend, redraw })[wish]();
  });

  try {
    open();
    while (!signal.aborted) {
      await session.refresh();
      await sleep(refreshMs, undefined, { signal }).catch(() => {});
    }
  } finally {
    screen.close();
  }
  for (const line of await session.farewell()) print(line);
  return exitCode;
}
