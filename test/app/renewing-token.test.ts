import { expect, onTestFinished, test, vi } from "vitest";
import { renewingToken } from "../../src/github/api/renewing-token.ts";

test.each([
  [3_600_000, 3_300_000],
  [4_000, 2_000],
])("a token that lives %i ms is renewed after %i, or once when it is rejected", async (life, renewal) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let count = 0;
  const token = renewingToken(async () => ({
    token: `t${++count}`,
    expires_at: new Date(Date.now() + life).toISOString(),
  }));

  expect(await Promise.all([token(), token()])).toEqual(["t1", "t1"]);
  vi.advanceTimersByTime(renewal - 1);
  expect(await token()).toBe("t1");
  vi.advanceTimersByTime(1);
  expect(await token()).toBe("t2");
  expect(await Promise.all([token("t2"), token("t2")])).toEqual(["t3", "t3"]);
  expect(await token("t2")).toBe("t3");
});
