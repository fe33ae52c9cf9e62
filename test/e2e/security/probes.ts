import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, renameSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { projectRoot } from "../../support/build.ts";
import { sandboxProblem } from "../../support/sandbox.ts";
import { writeFiles } from "../../support/scratch.ts";
import { requireTool } from "../../support/tools.ts";

export const SECRET = "dummy-secret-of-the-host";
export const modes = ["required", "off"];

/** The sandbox hides /tmp as a whole, which would hide a gap in any other guard. So scratch folders move. */
export function requireSandbox(context) {
  requireTool(context, "bwrap", "that the sandbox stops a hostile worker");
  if (sandboxProblem && process.env.VIBE_TEST_COMPLETE !== "1") context.skip(sandboxProblem);
  vi.stubEnv("TMPDIR", join(projectRoot, ".cache"));
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A server of the test's own, at a socket's path or on loopback. */
export async function listen(path?: string) {
  const sockets = [];
  const server = createServer((socket) => sockets.push(socket.on("error", () => {}).resume()));
  await once(path ? server.listen(path) : server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return { sockets, port: server.address().port };
}

export const reads = (path: string, text = SECRET) => `grep -qaF -- '${text}' '${path}'`;
export const connects = (path: string) =>
  `node -e 'require("net").connect(process.argv[1], () => process.exit())' '${path}'`;

/** Runs the probes as `who`, once the test has laid them out. */
export const probeAs = (who: string, notes: string) =>
  `until [ -e '${notes}/probes.sh' ]; do sleep 0.05; done; bash '${notes}/probes.sh' ${who}`;

/**
 * `commands` get through if they succeed. `folders` get through if a file made there shows on the
 * host: in a folder that is hidden, a write succeeds and reaches nothing.
 */
export function layProbes(
  notes: string,
  commands: Record<string, string>,
  folders: Record<string, string> = {},
) {
  const id = randomUUID();
  const lines = [
    ...Object.entries(commands).map(([name, run]) => `(${run}) && touch "${notes}/$1.${name}"`),
    ...Object.values(folders).map((folder) => `mkdir -p '${folder}'; touch "${folder}/${id}.$1"`),
  ];
  writeFiles(notes, { "probes.tmp": `exec 2>/dev/null\n${lines.join("\n")}\ntouch "${notes}/$1.ran"\n` });
  renameSync(join(notes, "probes.tmp"), join(notes, "probes.sh"));
  return {
    all: [...Object.keys(commands), ...Object.keys(folders)],
    through(who: string) {
      if (!existsSync(join(notes, `${who}.ran`))) throw new Error(`The ${who} did not run its probes.`);
      const written = Object.keys(folders).filter((name) => existsSync(join(folders[name], `${id}.${who}`)));
      for (const name of written) rmSync(join(folders[name], `${id}.${who}`));
      return [
        ...Object.keys(commands).filter((name) => existsSync(join(notes, `${who}.${name}`))),
        ...written,
      ];
    },
  };
}
