import { createHmac, randomUUID } from "node:crypto";

export function createWebhooks(secret: string) {
  const deliveries = [];
  const forwards = [];
  let target: string | undefined;

  async function deliver({ id, name, payload }, url: string) {
    const body = JSON.stringify(payload);
    const response = await fetch(url, {
      method: "POST",
      body,
      headers: {
        "content-type": "application/json",
        "user-agent": "GitHub-Hookshot/stand-in",
        "x-github-delivery": id,
        "x-github-event": name,
        "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
      },
    });
    await response.arrayBuffer();
    return response.status;
  }

  function emit(name: string, payload) {
    // A copy, because a payload shows the moment of its event however late it arrives.
    const delivery = { id: randomUUID(), name, payload: structuredClone(payload) };
    deliveries.push(delivery);
    // Like GitHub, this neither waits for an earlier delivery nor retries a failed one.
    if (target) forwards.push(deliver(delivery, target).catch(() => 0));
    return delivery;
  }

  /** The statuses of all forwarded deliveries, once those that they caused are answered too. 0 is no answer. */
  async function forwarded() {
    const statuses = await Promise.all(forwards);
    return statuses.length === forwards.length ? statuses : forwarded();
  }

  function forwardTo(url: string | undefined) {
    target = url;
  }

  return { deliveries, deliver, emit, forwardTo, forwarded };
}
