import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { acpAgents } from "../../../src/worker/agents/acp/built-ins.ts";

test("the Action installs the versions that the long tests run", () => {
  const script = readFileSync(new URL("../../../scripts/install-agents.sh", import.meta.url), "utf8");
  const pins = Object.values(acpAgents).map(({ pinnedPackage }) => pinnedPackage);
  expect(script).toContain(`packages="${pins.join(" ")}"`);
});
