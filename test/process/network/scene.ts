import { execFileSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createServer as createTlsServer } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { start } from "../../support/process.ts";
import { scratchDirectory, writeFiles } from "../../support/scratch.ts";

const nobody = 65_534;
const names = {
  "127.0.0.1": "localhost registry.example.test",
  "127.0.0.2": "api.example.test a.docs.example.test other.example.test",
  "127.0.0.3": "inside.example.test",
};

/** Servers on loopback. `arrived` gets a word for all that reaches one. */
export async function startServers() {
  const folder = scratchDirectory();
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const hosts = names["127.0.0.2"].split(" ").map((name) => `DNS:${name}`);
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test".split(
    " ",
  );
  execFileSync("openssl", [...request, "-addext", `subjectAltName=${hosts}`, "-keyout", key, "-out", cert], {
    stdio: "ignore",
  });
  const arrived: string[] = [];
  const listening = async (server, host: string): Promise<number> => {
    await once(server.listen(0, host), "listening");
    onTestFinished(() => void server.close());
    return server.address().port;
  };
  /** Speaks first, and answers only once the client has stopped sending. */
  const database = (name: string) =>
    createServer({ allowHalfOpen: true }, (socket) => {
      arrived.push(name);
      socket.on("error", () => {}).write("hello ");
      socket.resume().on("end", () => socket.end("bye\n"));
    });
  const tls = createTlsServer(
    { key: readFileSync(key), cert: readFileSync(cert) },
    ({ headers }, response) => {
      arrived.push(headers.host.split(":")[0]);
      response.end("over TLS\n");
    },
  );
  const inside = createServer((socket) => {
    arrived.push("inside");
    socket
      .on("error", () => {})
      .resume()
      .end("HTTP/1.0 200 OK\r\n\r\n");
  });
  // For a stand-in of the machine's proxy, which leads only to 127.0.0.1.
  const relay = createServer((socket) => tls.emit("connection", socket));
  const dns = createSocket("udp4", () => arrived.push("dns"));
  await once(dns.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void dns.close());
  return {
    certificate: readFileSync(cert, "utf8"),
    /** Each word once, since the last call. */
    takeArrived: () => [...new Set(arrived.splice(0))].sort(),
    ports: {
      tls: await listening(tls, "127.0.0.2"),
      relay: await listening(relay, "127.0.0.1"),
      inside: await listening(inside, "127.0.0.3"),
      database: await listening(database("database"), "127.0.0.1"),
      unlisted: await listening(database("unlisted"), "127.0.0.1"),
      dns: dns.address().port,
    },
  };
}

/** Runs `vibe` as a user who is not root, on a machine that knows only the names above and asks no DNS server. */
export function asUser({ scratch, root, env }, variables = {}) {
  const hosts = Object.entries(names).map((line) => `${line.join(" ")}\n`);
  writeFiles(scratch, { "etc/hosts": hosts.join(""), "etc/nsswitch.conf": "passwd: files\nhosts: files\n" });
  cpSync(join(inject("product"), "dist"), join(scratch, "dist"), { recursive: true });
  const binds = ["hosts", "nsswitch.conf"].flatMap((name) => [
    "--ro-bind",
    join(scratch, "etc", name),
    `/etc/${name}`,
  ]);
  const isRoot = process.getuid() === 0;
  const user = isRoot ? ["setpriv", `--reuid=${nobody}`, `--regid=${nobody}`, "--clear-groups"] : [];
  const machine = ["bwrap", "--dev-bind", "/", "/", ...binds, ...user];
  return async (...args: string[]) => {
    if (isRoot) execFileSync("chown", ["-hR", `${nobody}:${nobody}`, scratch]);
    const argv = [...machine, process.execPath, join(scratch, "dist/vibe.mjs"), ...args];
    const ended = await start(argv, { cwd: root, env: { ...env, ...variables } }).done;
    if (isRoot) execFileSync("chown", ["-hR", "0:0", scratch]);
    return ended;
  };
}
