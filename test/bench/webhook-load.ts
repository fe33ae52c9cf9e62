// Sends webhooks at a steady rate. A process of its own, because the stand-in's calls to git block theirs.
import { randomUUID } from "node:crypto";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createWebhooks } from "../support/github/webhooks.ts";

const { url, secret, noise, request, perSecond, seconds } = await json(process.stdin);
const { deliver } = createWebhooks(secret);
/** The stand-in's payloads leave out most of GitHub's fields. */
const padding = "x".repeat(10_000);
const send = ({ name, payload }) =>
  deliver({ id: randomUUID(), name, payload: { ...payload, padding } }, url).catch(() => 0);

// The first use of `fetch` loads it, which is not the App's time.
await send(noise[0]);
const answers = [];
const began = performance.now();
for (let index = 0; index < perSecond * seconds; index++) {
  // Timed from when it was due, so that a stall counts against every delivery that it holds up.
  const due = began + (index * 1000) / perSecond;
  if (due > performance.now()) await sleep(due - performance.now());
  const status = send(index % perSecond === 0 ? request : noise[index % noise.length]);
  answers.push(status.then((code) => ({ code, ms: performance.now() - due })));
}
console.log(JSON.stringify(await Promise.all(answers)));
