import { once } from "node:events";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { startApp } from "../app.ts";

/** Two Apps behind one loopback address, which passes each request to the next that is up. */
export async function startReplicas({ product, github, directory, keepLog }) {
  const apps = [];
  let turn = 0;
  const balancer = createServer((incoming, response) => {
    const up = apps.filter(({ child }) => !child.killed);
    const fail = () => (response.headersSent ? response.destroy() : response.writeHead(502).end());
    if (up.length === 0) return fail();
    const { method, headers } = incoming;
    const onward = request(up[turn++ % up.length].url + incoming.url, { method, headers, agent: false });
    onward.on("response", (reply) =>
      reply.on("error", fail).pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on("error", fail));
  }).listen(0, "127.0.0.1");
  await once(balancer, "listening");
  const url = `http://127.0.0.1:${balancer.address().port}`;

  async function launch(index: number) {
    const env = { VIBE_RUNNER: "actions", VIBE_PUBLIC_URL: url };
    const app = await startApp({ product, github, directory: join(directory, `app-${index}`), env });
    apps[index] = app;
    app.done.then(() => keepLog(`app-${index}-${app.child.pid}`, app.output()));
  }

  async function kill(app) {
    app.child.kill("SIGKILL");
    await app.done;
  }

  async function stop() {
    await Promise.all(apps.map(kill));
    balancer.close().closeAllConnections();
  }

  return {
    url,
    start: async () => {
      await launch(0);
      await launch(1);
    },
    restart: async (index: number) => {
      await kill(apps[index]);
      await launch(index);
    },
    /** What those that nobody killed said as they ended. */
    crashes: () => apps.filter(({ child }) => child.exitCode !== null).map((app) => app.output()),
    stop,
  };
}
