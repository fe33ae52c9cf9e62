import { actionStep, setupActions, type ToolchainSteps } from "../stacks/stack.ts";
import type { CiStep } from "./jobs.ts";

const plainValue = /^[\w./*^~<>= -]+$/;
/** The agents run on the Node that a workflow sets up, and need this much. */
const oldestNode = 20;

function setupStep(tool: keyof typeof setupActions, { inputs }: CiStep): string[] | undefined {
  const key = [`${tool}-version`, `${tool}-version-file`].find((name) => plainValue.test(inputs[name] ?? ""));
  const value = key && inputs[key];
  if (!key || !value) return undefined;
  if (key === "node-version" && Number(/^v?(\d+)/.exec(value)?.[1]) < oldestNode) return undefined;
  const distribution = /^[\w-]+$/.exec(inputs.distribution ?? "")?.[0] ?? "temurin";
  return actionStep(setupActions[tool], {
    [key]: value,
    ...(tool === "java" && { distribution }),
    ...(tool === "go" && { cache: "false" }),
  });
}

function rustStep({ action, version, inputs }: CiStep): string[] | undefined {
  const name = inputs.toolchain ?? (action === "dtolnay/rust-toolchain" ? version : undefined) ?? "";
  if (!/^(stable|beta|nightly[\d-]*|\d+\.[\d.]+)$/.test(name)) return undefined;
  return [`- run: rustup toolchain install ${name} --component clippy,rustfmt && rustup default ${name}`];
}

/** Steps that install the versions which these steps of a project's CI do. The first for each tool counts. */
export function toolchainOf(steps: readonly CiStep[]): ToolchainSteps {
  const found: ToolchainSteps = {};
  const add = (tool: string, lines: string[] | undefined): void => {
    if (lines) found[tool] ??= lines;
  };
  for (const step of steps) {
    const { action = "", inputs } = step;
    for (const tool of ["node", "python", "go", "java"] as const)
      if (action === `actions/setup-${tool}`) add(tool, setupStep(tool, step));
    if (/\/(rust-toolchain|setup-rust-toolchain)$|^actions-rs\/toolchain$/.test(action))
      add("rust", rustStep(step));
    const [tool, version = ""] =
      action === "pnpm/action-setup" ? ["pnpm", inputs.version] : ["bun", inputs["bun-version"]];
    if (/^\d[\w.]*$/.test(version)) add(tool, [`- run: npm install --global ${tool}@${version}`]);
    if (action === "astral-sh/setup-uv") add("uv", ["- run: pipx install uv"]);
  }
  return found;
}
