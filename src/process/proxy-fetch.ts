import type { Environment } from "./command.ts";
import { proxySettings } from "./proxy.ts";

/**
 * Sends this process's `fetch`, and so Octokit and Probot, through the user's proxy. The variables are read at
 * the first request: the App has loaded `.env` by then, and a command that makes none loads no library.
 */
export function honourProxy(env: Environment, warn: (message: string) => void): void {
  const direct = globalThis.fetch;
  let chosen: Promise<typeof fetch | undefined> | undefined;
  globalThis.fetch = async (input, init) => {
    chosen ??= proxiedFetch(env, warn);
    return ((await chosen) ?? direct)(input, init);
  };
}

async function proxiedFetch(
  env: Environment,
  warn: (message: string) => void,
): Promise<typeof fetch | undefined> {
  const settings = proxySettings(env);
  for (const [key, name] of [
    ["httpProxy", "http_proxy"],
    ["httpsProxy", "https_proxy"],
  ] as const) {
    if (!settings[key] || (/^https?:/i.test(settings[key]) && URL.canParse(settings[key]))) continue;
    // The value may hold a password.
    warn(`The proxy for ${name} is not an http:// or https:// address, so API requests do not use it.`);
    settings[key] = "";
  }
  if (!settings.httpProxy && !settings.httpsProxy) return undefined;
  const { default: undici } = await import("undici");
  // It calls itself experimental, which is nothing that a user can act on.
  const { emitWarning } = process;
  process.emitWarning = (): void => {};
  try {
    undici.setGlobalDispatcher(new undici.EnvHttpProxyAgent(settings));
  } finally {
    process.emitWarning = emitWarning;
  }
  // Node's own `fetch` is another version of this library, which need not accept this one's dispatcher.
  return undici.fetch as unknown as typeof fetch;
}
