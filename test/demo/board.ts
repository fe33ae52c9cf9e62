import { once } from "node:events";
import { join } from "node:path";
import { cleanEnvironment } from "../support/agents.ts";
import { start, until } from "../support/process.ts";
import type { Cleanup } from "./cleanup.ts";
import { heading, indented } from "./screen.ts";

/** Serves the clone's tasks until the viewer interrupts. */
export async function showBoard(
  { product, clone, home }: Record<"product" | "clone" | "home", string>,
  cleanup: Cleanup,
  signal: AbortSignal,
): Promise<void> {
  const argv = [process.execPath, join(product, "dist/vibe.mjs"), "serve", "--port", "0", "--json"];
  const server = start(argv, { cwd: clone, env: cleanEnvironment(home) });
  cleanup.add(() => server.child.kill() && server.done);
  const printed = await until("the board", () => {
    if (server.child.exitCode !== null) throw new Error(`The board did not start:\n${server.output()}`);
    return /\{.*\}/s.exec(server.output())?.[0];
  });
  const { url, token } = JSON.parse(printed);
  heading("The board is open until you press Ctrl-C");
  indented([`${new URL(url).origin}/#token=${token}`]);
  if (!signal.aborted) await once(signal, "abort");
}
