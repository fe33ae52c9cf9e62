import { dirname, join, resolve } from "node:path";
import { openHost } from "../../run/host/host.ts";
import { interruption } from "../../run/host/interrupt.ts";
import { Cancelled } from "../../run/supervise.ts";
import { runServer } from "../../serve/server.ts";
import { keeper } from "../open-project.ts";
import { type GlobalOptions, print, printJsonLine, tell } from "../terminal.ts";

interface ServeOptions extends GlobalOptions {
  bind: string;
  port: number;
  exitOnStdinEof?: boolean;
}

export async function serve(options: ServeOptions): Promise<number> {
  const stopped = (): Error => new Cancelled("The run was cancelled, because its server stopped.");
  const stdinEnded = new AbortController();
  const signal = AbortSignal.any([interruption(stopped), stdinEnded.signal]);
  const warn = (message: string): void => tell(`warning: ${message}`);
  if (options.exitOnStdinEof) process.stdin.on("end", () => stdinEnded.abort(stopped())).resume();
  try {
    await runServer({
      // To Node, an empty address means every address.
      bind: options.bind || "127.0.0.1",
      port: options.port,
      board: join(dirname(keeper), "board"),
      openHost: () => openHost(resolve(options.project ?? "."), { env: process.env, signal, keeper, warn }),
      onListening: (url, token) =>
        options.json
          ? printJsonLine({ url, token })
          : print(`The board is at ${url}/#token=${token}\nStop the server with Ctrl-C.`),
    });
  } finally {
    if (options.exitOnStdinEof) process.stdin.destroy();
  }
  return 0;
}
