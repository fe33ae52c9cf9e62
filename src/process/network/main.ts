// The forwarder: the first program in a network of its own. For each Unix socket in a folder it listens on
// the loopback port of that name, and then runs the command. It decides nothing, so a command gains nothing from it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeSync } from "node:fs";
import { connect, createServer } from "node:net";
import { constants } from "node:os";
import { messageOf } from "../../errors.ts";
import { joinSockets } from "./join-sockets.ts";

const [folder = "", program = "", ...args] = process.argv.slice(2);

async function forward(port: string, host: string): Promise<void> {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) =>
    joinSockets(client, connect({ path: `${folder}/${port}`, allowHalfOpen: true })),
  );
  await once(server.listen(Number(port), host), "listening");
  server.on("error", () => {});
}

// A script that ends every `node` must not end this one.
process.title = "vibe-forwarder";
// The command gets these too, and may need the network while it tidies up.
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => {});

await Promise.all(
  readdirSync(folder).flatMap((port) => [
    forward(port, "127.0.0.1").catch((error: unknown) =>
      writeSync(2, `Vibe cannot forward port ${port} into the sandbox: ${messageOf(error)}\n`),
    ),
    // Not every machine has IPv6.
    forward(port, "::1").catch(() => {}),
  ]),
);
spawn(program, args, { stdio: "inherit" }).on("exit", (code, signal) =>
  process.exit(code ?? 128 + (signal ? constants.signals[signal] : 0)),
);
