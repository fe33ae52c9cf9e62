import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  diagnose
} from "./chunk-MV2D5LFJ.mjs";
import {
  SourceMap,
  planSchema,
  readMission,
  resolvePlan
} from "./chunk-OAMQM6KZ.mjs";
import {
  findHardStop
} from "./chunk-OIRIY7VQ.mjs";
import {
  formatProblems
} from "./chunk-NTTH742G.mjs";
import "./chunk-HO67PEQW.mjs";
import {
  pathInPlan
} from "./chunk-KA44CF7M.mjs";
import "./chunk-GKWGKTRF.mjs";
import {
  slugOf
} from "./chunk-VS7FXXLM.mjs";
import {
  UsageError,
  print,
  printJson,
  tell
} from "./chunk-PB5AT4ZO.mjs";
import "./chunk-DSHDBYBQ.mjs";
import {
  stringify
} from "./chunk-2LYSZYMT.mjs";
import "./chunk-HKAKXDMO.mjs";
import "./chunk-BYKGDMYV.mjs";
import {
  UserError
} from "./chunk-ZNM2KSEE.mjs";

// src/cli/dispatch.ts
import { basename as basename2, resolve } from "node:path";

// src/dispatch/plan/brief-plan.ts
import { basename } from "node:path";
function planForBrief(path, cut) {
  const prompt = readMission(path);
  if (prompt.trim() === "") throw new UserError(`${path} is empty.`, "Describe the work in it.");
  for (const command of cut.verify) {
    const stop = command.trim() === "" ? "It is empty." : findHardStop(command);
    if (stop) throw new UserError(`--verify ${JSON.stringify(command)} is refused. ${stop}`);
  }
  const verify = cut.verify.map((run) => ({ run, expect: { exit_code: 0 } }));
  const document = {
    schema: "vibecrafted.dispatch.v1",
    meta: { name: basename(path).replace(/(?<=.)\.\w+$/, ""), repo: "." },
    cuts: [{ id: cut.id, agent: cut.agent || void 0, workflow: "implement", prompt, verify }]
  };
  const text = stringify(document);
  return resolvePlan(planSchema.parse(document), { path, text, map: new SourceMap(text), briefs: /* @__PURE__ */ new Map() });
}

// src/cli/dispatch.ts
async function dispatch(options, planArgument) {
  const here = resolve(options.project ?? ".");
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
  const { carryOut } = await import("./dispatch-run-FT6NTD6L.mjs");
  return carryOut(plan, directory, options);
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
