import { noUsage } from "../../src/task/documents/schemas.ts";
import { noTests } from "../../src/task/records/evidence.ts";

export const green = {
  command: "npm test",
  ok: true,
  asked_by: [],
  problems: [],
  evidence: "",
  elapsed_ms: 1,
};

export function check(more = {}) {
  const evidence = { tests: noTests(), concerns: [], untested: [], tests_passed: 0 };
  return { status: "passed", tree: "t", commit: "c", verifiers: [green], ...evidence, ...more };
}

export function step(id: string, more = {}) {
  const fields = { status: "done", dependsOn: [], requirements: ["R1"], attempts: 1, note: "" };
  return { id, title: id, verifiers: [green], ...fields, ...more };
}

export function view({ run = {}, ...more } = {}) {
  return {
    name: "001-greet",
    kind: "issue",
    state: { name: "ready" },
    task: { status: "ready", title: "Greet", branch: "vibe/greet" },
    run: { status: "finished", usage: { ...noUsage, input_tokens: 12_345 }, active_ms: 61_000, ...run },
    spec: {
      summary: "Greet.",
      requirements: ["R1", "R2"].map((id) => ({ id, description: "Holds" })),
      context: { assumptions: [] },
    },
    steps: [step("a")],
    claims: [],
    check: check(),
    costUsd: 1.5,
    spent: { cost: { amount: 1.5, currency: "USD", complete: true }, runs: 1 },
    branch: { conflicts: [], left_out: [], records: null },
    verifierChanges: [],
    ...more,
  };
}
