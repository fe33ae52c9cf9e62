import { createServer } from "node:net";
import { join } from "node:path";
import { cleanEnvironment } from "./agents.ts";
import { start, until } from "./process.ts";
import { withBubblewrap } from "./sandbox.ts";

export async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs the bundled `vibe app` against the stand-in. */
export async function startApp({ product, github, directory, env = {} }) {
  const port = await freePort();
  const home = join(directory, "home");
  const started = start([process.execPath, join(product, "dist/vibe.mjs"), "app"], {
    cwd: home,
    env: withBubblewrap(
      cleanEnvironment(home, {
        APP_ID: String(github.app.id),
        PRIVATE_KEY: github.app.privateKey,
        WEBHOOK_SECRET: github.app.webhookSecret,
        GHE_HOST: new URL(github.url).host,
        GHE_PROTOCOL: "http",
        HOST: "127.0.0.1",
        PORT: String(port),
        LOG_FORMAT: "json",
        VIBE_RUNNER: "local",
        VIBE_DATA_DIR: join(directory, "data"),
        ...env,
      }),
    ),
  });
  await until("the App to listen", () => {
    if (started.child.exitCode !== null) throw new Error(`The App exited:\n${started.output()}`);
    return started.output().includes("Listening on");
  });
  const logs = () =>
    started
      .output()
      .split("\n")
      .slice(0, -1)
      .filter((line) => line.startsWith("{"))
      .map((line) => JSON.parse(line));
  const outcomes = () => logs().filter((entry) => typeof entry.status === "string");
  return {
    ...started,
    url: `http://127.0.0.1:${port}`,
    webhookUrl: `http://127.0.0.1:${port}/api/github/webhooks`,
    logs,
    /** Waits until that many jobs have ended, and returns their log entries. */
    outcomes: (count: number, timeoutMs?: number) =>
      until(`${count} job(s) of the App`, () => outcomes().length >= count && outcomes(), timeoutMs),
    stop: async () => {
      started.child.kill("SIGTERM");
      return started.done;
    },
  };
}
