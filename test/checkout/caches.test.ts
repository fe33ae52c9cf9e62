import { expect, test } from "vitest";
import { requireSandbox } from "../support/sandbox.ts";
import { sandboxedProject } from "./sandboxed-project.ts";

test("every run starts from the baseline's caches, and changes nobody else's", async (context) => {
  requireSandbox(context);
  const { open } = await sandboxedProject({});
  const [baseline, worker] = [await open({ caches: "baseline" }), await open()];
  await worker.run("test ! -e ~/.npm/a");
  await baseline.run("echo trusted > ~/.npm/a; touch ~/not-a-cache");
  expect(await worker.run("cat ~/.npm/a; echo worker >> ~/.npm/a; touch ~/.npm/planted")).toBe("trusted");

  const copy = await open({ caches: "copy" });
  await copy.checkout.status();
  expect(await copy.run("ls ~ ~/.npm | grep -E '^(a|planted|not-a-cache)$'; cat ~/.npm/a")).toBe(
    "a\ntrusted",
  );
  await copy.run("echo copy >> ~/.npm/a");
  expect(await copy.run("cat ~/.npm/a")).toBe("trusted\ncopy");

  expect(await baseline.run("cat ~/.npm/a; echo later > ~/.npm/b")).toBe("trusted");
  expect(await (await open({ caches: "copy" })).run("cat ~/.npm/*")).toBe("trusted\nlater");
  expect(await worker.run("cat ~/.npm/*")).toBe("trusted\nworker\nlater");
});
