import { expect, test, vi } from "vitest";
import { ignoreStatus, untilDone } from "../../src/github/api/client.ts";

const forbidden = (message, headers = {}) =>
  Object.assign(new Error(message), { status: 403, response: { headers } });
const limited = forbidden("You have exceeded a secondary rate limit.", { "retry-after": "0" });

test("a rate limit is waited out, and never taken for a refusal", async () => {
  await expect(
    ignoreStatus([403], Promise.reject(forbidden("Resource not accessible"))),
  ).resolves.toBeUndefined();
  await expect(ignoreStatus([403], Promise.reject(limited))).rejects.toBe(limited);
  await expect(untilDone(vi.fn().mockRejectedValueOnce(limited).mockResolvedValue("done"))).resolves.toBe(
    "done",
  );
});
