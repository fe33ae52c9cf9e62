/**
 * The token lives only as long as a tab of the board does, and tabs hand it to each other. A cookie
 * would reach every other port of this host, and local storage the next program to use this port.
 */
const tabs = new BroadcastChannel("token");
const listeners = new Set<() => void>();
/** How long a new tab waits for another to answer. */
const patienceMs = 1500;
let isRefused = false;
let arrival: Promise<unknown> = Promise.resolve();

tabs.onmessage = ({ data }: MessageEvent<string | null>) => {
  if (data !== null) void adopt(data);
  else if (stored() && !isRefused) tabs.postMessage(stored());
};

function stored(): string {
  return sessionStorage.getItem("token") ?? "";
}

/** Only one that the server accepts, so that no link can take a good token away. */
async function adopt(given: string): Promise<boolean> {
  if (given === stored() || !/^\w+$/.test(given)) return false;
  const headers = { authorization: `Bearer ${given}` };
  const response = await fetch("/api/health", { headers }).catch(() => undefined);
  if (!response?.ok) return false;
  sessionStorage.setItem("token", given);
  isRefused = false;
  for (const listener of listeners) listener();
  return true;
}

/** Moves the link's token out of the address, where it would be copied and bookmarked. */
export function takeToken(): void {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given === null) return;
  history.replaceState(null, "", location.pathname);
  arrival = adopt(given).then((isNew) => isNew && tabs.postMessage(given));
}

export function askOtherTabs(): void {
  if (stored()) return;
  tabs.postMessage(null);
  const answer = new Promise<void>((resolve) => {
    onNewToken(resolve);
    setTimeout(resolve, patienceMs);
  });
  arrival = Promise.all([arrival, answer]);
}

export function onNewToken(listener: () => void): void {
  listeners.add(listener);
}

export async function token(): Promise<string> {
  await arrival;
  return stored();
}

/** The server has been started again. Another tab may have its new link. */
export function noteRefusal(refused: string): void {
  if (refused !== stored()) return;
  isRefused = true;
  tabs.postMessage(null);
}
