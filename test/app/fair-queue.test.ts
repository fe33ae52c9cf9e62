import { expect, test } from "vitest";
import { FairQueue } from "../../src/app/runners/fair-queue.ts";

test("groups take turns, and neither one group nor all of them can queue without end", async () => {
  const queue = new FairQueue({ concurrency: 1, waiting: 5, waitingPerGroup: 3 });
  const started = [];
  const add = (group) => queue.add(group, async () => void started.push(group));

  const refused = [1, 1, 1, 1, 1, 2, 2, 3].filter((group) => !add(group));
  await queue.drained();

  expect(refused).toEqual([1, 3]);
  expect(started).toEqual([1, 1, 2, 1, 2, 1]);
  expect(add(3)).toBe(true);
});

test("a free place goes to a group that has nothing running", async () => {
  const queue = new FairQueue({ concurrency: 2, waiting: 9, waitingPerGroup: 9 });
  const started = [];
  let finish = (_value?) => {};
  queue.add(1, () => new Promise((resolve) => (finish = resolve)));
  queue.add(1, async () => {});
  queue.add(1, async () => {
    started.push(1);
    finish();
  });
  queue.add(2, async () => void started.push(2));

  await queue.drained();

  expect(started).toEqual([2, 1]);
});
