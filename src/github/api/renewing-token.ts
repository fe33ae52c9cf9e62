export interface Minted {
  token: string;
  expires_at: string;
}

const marginMs = 5 * 60_000;

/** Gives a token that has time left, and never the `stale` one, which GitHub has just rejected. */
export function renewingToken(mint: () => Promise<Minted>): (stale?: string) => Promise<string> {
  let current: { token: string; renewAt: number } | undefined;
  let renewal: Promise<string> | undefined;

  async function renew(): Promise<string> {
    const { token, expires_at } = await mint();
    const expiry = Date.parse(expires_at);
    current = { token, renewAt: expiry - Math.min(marginMs, (expiry - Date.now()) / 2) };
    return token;
  }

  return async (stale) => {
    if (current && current.token !== stale && Date.now() < current.renewAt) return current.token;
    renewal ??= renew().finally(() => {
      renewal = undefined;
    });
    return renewal;
  };
}
