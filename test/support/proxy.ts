import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/**
 * A proxy on loopback that leads to one server, whatever it is asked for. Vibe never proxies 127.0.0.1, so
 * the server gets a second address, `target`, which counts who comes there without the proxy.
 */
export async function startProxy(serverUrl: string) {
  const seen = { proxied: [] as string[], logins: [] as string[], direct: 0 };
  const sockets = new Set();
  const join = (socket, head = "") => {
    const upstream = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    for (const each of [socket, upstream]) sockets.add(each.on("error", () => each.destroy()));
    upstream.write(head);
    socket.pipe(upstream).pipe(socket);
  };
  const proxy = createServer((socket) =>
    socket.once("data", (head) => {
      const [method] = head.toString().split(" ");
      seen.proxied.push(method);
      seen.logins.push(atob(/proxy-authorization: Basic (\S+)/i.exec(head.toString())?.[1] ?? ""));
      if (method === "CONNECT") socket.write("HTTP/1.1 200 OK\r\n\r\n");
      join(socket, method === "CONNECT" ? "" : head);
    }),
  );
  const front = createServer((socket) => {
    seen.direct++;
    join(socket);
  });
  await Promise.all([
    once(proxy.listen(0, "127.0.0.1"), "listening"),
    once(front.listen(0, "127.0.0.2"), "listening"),
  ]);
  onTestFinished(() => {
    for (const each of [proxy, front]) each.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    seen,
    url: `http://127.0.0.1:${proxy.address().port}`,
    target: `http://127.0.0.2:${front.address().port}`,
  };
}
