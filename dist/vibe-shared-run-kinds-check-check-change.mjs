import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ownBaseline,
  verifyCommit
} from "./vibe-shared-checkout-remove.mjs";
import {
  detectInCommit
} from "./vibe-shared-evidence-detect-ci-commands.mjs";
import {
  BrokenEnvironment
} from "./vibe-shared-checkout-checkout.mjs";
import {
  placesOf
} from "./vibe-shared-scheduler-places.mjs";
import {
  nameOf
} from "./vibe-shared-git-origin.mjs";

// src/run/kinds/check/check-change.ts
import { randomUUID } from "node:crypto";
import { join } from "node:path";

// src/run/kinds/check/commands.ts
function chooseCommands(given, { workspace, pipeline }, found) {
  const hasTests = pipeline.validation_commands.length > 0;
  const choose = (flags, own, detected2) => {
    if (flags) return { commands: flags, source: "from the command line" };
    if (own) return { commands: own, source: "from the base's .vibe/config.toml" };
    return { commands: detected2, source: `detected in ${found.source}` };
  };
  const hasSetup = hasTests || workspace.setup.length > 0;
  const detected = found.runsTests ? found.verify : [];
  return {
    setup: choose(given.setup, hasSetup ? workspace.setup : void 0, found.setup),
    verify: choose(given.verify, hasTests ? pipeline.validation_commands : void 0, detected),
    reports: hasTests || pipeline.test_reports.length > 0 ? pipeline.test_reports : found.reports,
    optional: given.verify || hasTests ? [] : found.linters
  };
}
function describeCommands({ setup, verify }) {
  return Object.entries({ Setup: setup, Verifiers: verify }).flatMap(
    ([name, { commands, source }]) => commands.length > 0 ? `${name}, ${source}: ${commands.join("; ")}` : []
  );
}

// src/run/kinds/check/check-change.ts
async function checkChange(project, { base, head, given = {} }, context) {
  const log = (level, message) => context.emit({ type: "log", level, message });
  const id = randomUUID();
  const { checkouts, baselines } = placesOf(context.env, await nameOf(project), id, (/* @__PURE__ */ new Date()).toISOString());
  const place = {
    project,
    base,
    path: join(checkouts, `check-${id.slice(0, 8)}`),
    baselines,
    onStep: (step) => log("info", `Running ${step}`)
  };
  const chosen = chooseCommands(given, context.config, await detectInCommit(project, base.commit));
  for (const line of describeCommands(chosen)) log("info", line);
  const all = chosen.verify.commands;
  const baseline = all.length > 0 ? await ownBaseline(place, using(chosen, all, context)) : void 0;
  if (baseline?.isKept) log("info", "The baseline is reused from an earlier run");
  const unusable = chosen.optional.filter((command) => failsOn(baseline, command));
  if (unusable.length > 0) log("warn", `These fail on the base, and are left out: ${unusable.join("; ")}`);
  const usable = all.filter((command) => !unusable.includes(command));
  const check = await verifyCommit(head, [], { ...place, baseline }, using(chosen, usable, context));
  if (check.broken && failsOn(baseline, check.broken.command)) throw new BrokenEnvironment(check.broken);
  return check;
}
function failsOn(baseline, command) {
  const run = baseline?.verifiers.find(({ result }) => result.command === command);
  return run ? !(run.second ?? run).result.ok : baseline?.broken?.command === command;
}
function using({ setup, reports }, verify, context) {
  const { config } = context;
  const workspace = { ...config.workspace, setup: setup.commands };
  const pipeline = { ...config.pipeline, validation_commands: verify, test_reports: reports, prove: true };
  return { ...context, config: { ...config, workspace, pipeline } };
}

export {
  checkChange
};
