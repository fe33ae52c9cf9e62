import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  defaultConfig,
  loadConfig
} from "./vibe-shared-config-config.mjs";
import {
  UsageError,
  print,
  printJson,
  tell
} from "./vibe-shared-cli-terminal.mjs";
import {
  Findings,
  SourceMap,
  agentOf,
  formatProblems,
  planFileSchema,
  readMission,
  readPlan,
  redactionProblem,
  resolvePlan
} from "./vibe-shared-plan-file-cut-rules.mjs";
import {
  findHardStop
} from "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-verify-patterns-python-characters.mjs";
import {
  pathInPlan
} from "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import {
  agentNames,
  installAdvice,
  isAgentInstalled,
  pinnedPackage
} from "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
import {
  stringify
} from "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import {
  slugOf
} from "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/run/dispatch.ts
import { existsSync as existsSync2 } from "node:fs";
import { basename as basename2, resolve } from "node:path";

// src/plan/doctor.ts
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
function diagnose(path, surroundings) {
  const reading = readPlan(path);
  if (!reading.sketch) return reading;
  const { outline, lineOf } = reading.sketch;
  const findings = new Findings();
  const typed = outline.meta?.repo;
  const repo = surroundings.repo ?? (typed ? pathInPlan(path, typed, surroundings.env) : void 0);
  const root = repo && checkoutAround(repo);
  if (repo && !root)
    findings.warn("meta.repo", `${repo} is not a git checkout on this machine. Correct it, or pass --repo.`);
  const config = configOf(root, findings);
  if (config) checkAgents(outline, surroundings.adjust?.(config) ?? config, root, surroundings, findings);
  const merged = (read, found) => [
    ...read,
    ...found.map((problem) => ({ ...problem, line: problem.path ? lineOf(problem.path) : void 0 }))
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const errors = merged(reading.errors, findings.errors);
  return {
    plan: errors.length === 0 ? reading.plan : void 0,
    errors,
    warnings: merged(reading.warnings, findings.warnings)
  };
}
function checkoutAround(folder) {
  if (!existsSync(folder)) return void 0;
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? void 0 : checkoutAround(dirname(folder));
}
function configOf(root, findings) {
  try {
    return root ? loadConfig(root).config : defaultConfig;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    findings.error("", error.message.replaceAll(`${root}/`, ""));
    return void 0;
  }
}
function checkAgents(outline, config, root, host, findings) {
  const names = agentNames(config);
  const seen = /* @__PURE__ */ new Set();
  for (const [index, cut] of outline.cuts.entries()) {
    if (!cut || cut.agent === null || cut.agent === "") continue;
    const agent = agentOf({ agent: cut.agent }, config);
    const path = `cuts[${index}].agent`;
    if (!names.includes(agent)) {
      const fix = findings.suggest(
        agent,
        names,
        `Use one of ${names.join(", ")}, or define [fleet.${agent}] in .vibe/config.toml.`
      );
      const isCertain = root !== void 0 || fix.startsWith("Did you mean");
      findings[isCertain ? "error" : "warn"](path, `"${agent}" is not a known agent. ${fix}`);
    } else if (!seen.has(agent) && !isAgentInstalled(agent, { config, env: host.env }, root ?? ".")) {
      const spec = pinnedPackage(agent, config);
      const fix = spec ? installAdvice(spec) : "Install it before a run.";
      if (!spec || !host.installsAgents)
        findings.warn(path, `The agent "${agent}" is not installed here. ${fix}`);
    }
    seen.add(agent);
  }
}

// src/plan/file/brief-plan.ts
import { basename } from "node:path";
function planForBrief(path, cut) {
  const prompt = readMission(path);
  if (prompt.trim() === "") throw new UserError(`${path} is empty.`, "Describe the work in it.");
  for (const command of cut.verify) {
    const stop = command.trim() === "" ? "It is empty." : redactionProblem(command) ?? findHardStop(command);
    if (stop) throw new UserError(`--verify ${JSON.stringify(command)} is refused. ${stop}`);
  }
  const verify = cut.verify.map((run) => ({ run, expect: { exit_code: 0 } }));
  const document = {
    schema: "vibecrafted.dispatch.v1",
    meta: { name: basename(path).replace(/(?<=.)\.\w+$/, ""), repo: "." },
    cuts: [{ id: cut.id, agent: cut.agent || void 0, workflow: "implement", prompt, verify }]
  };
  const text = stringify(document);
  return resolvePlan(planFileSchema.parse(document), {
    path,
    text,
    map: new SourceMap(text),
    briefs: /* @__PURE__ */ new Map()
  });
}

// src/cli/run/dispatch.ts
async function dispatch(options, planArgument) {
  const here = resolve(options.project ?? ".");
  if (planArgument === void 0 && options.file === void 0 && isPath(options.resume, here))
    return dispatch({ ...options, resume: true }, options.resume);
  const source = planArgument ?? options.file;
  if (source === void 0 || planArgument !== void 0 && options.file !== void 0) {
    throw new UsageError("Give a plan, or --file with a brief.", "See: vibe dispatch --help");
  }
  if (!options.file && (options.agent || options.verify)) {
    throw new UsageError("--agent and --verify go with --file.", "In a plan, each cut names its own.");
  }
  if (options.refire && options.resume === void 0) throw new UsageError("--refire goes with --resume.");
  const path = resolve(here, source);
  const repo = options.repo && resolve(here, options.repo);
  if (options.doctor) return doctor(source, path, repo, options);
  const plan = options.file ? planForBrief(path, {
    id: slugOf(basename2(path, ".md")),
    agent: options.agent,
    verify: options.verify ?? []
  }) : checkedPlan(source, path, repo);
  const directory = repo || (options.file ? here : pathInPlan(path, plan.repo, process.env));
  const { carryOut } = await import("./vibe-cli-run-dispatch-run.mjs");
  return carryOut(plan, directory, options);
}
function isPath(word, here) {
  return typeof word === "string" && word !== "" && (/[^0-9a-f-]/.test(word) || existsSync2(resolve(here, word)));
}
function doctor(name, path, repo, { json }) {
  const { plan, errors, warnings } = diagnose(path, { env: process.env, repo });
  if (json) printJson({ ok: plan !== void 0, errors, warnings });
  else {
    const lines = [...labelled("error", name, errors), ...labelled("warning", name, warnings)];
    print(
      [...lines, plan ? `${name} is valid: ${plan.cuts.length} cut(s).` : `${errors.length} error(s).`].join(
        "\n"
      )
    );
  }
  return plan ? 0 : 1;
}
function checkedPlan(name, path, repo) {
  const { plan, errors, warnings } = diagnose(path, { env: process.env, repo });
  if (!plan) throw new UserError(formatProblems(name, errors));
  for (const line of labelled("warning", name, warnings)) tell(line);
  return plan;
}
function labelled(label, file, problems) {
  return problems.map((problem) => `${label}: ${formatProblems(file, [problem])}`);
}
export {
  dispatch
};
