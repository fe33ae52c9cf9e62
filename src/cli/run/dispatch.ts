import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { UserError } from "../../errors.ts";
import { diagnose } from "../../plan/doctor.ts";
import { planForBrief } from "../../plan/file/brief-plan.ts";
import type { DispatchPlan } from "../../plan/file/dispatch-plan.ts";
import { formatProblems, type Problem } from "../../plan/file/problems.ts";
import { pathInPlan } from "../../scheduler/places.ts";
import { slugOf } from "../../text/slug.ts";
import { type GlobalOptions, print, printJson, tell, UsageError } from "../terminal.ts";
import type { DispatchOptions } from "./dispatch-options.ts";

export async function dispatch(options: DispatchOptions, planArgument: string | undefined): Promise<number> {
  const here = resolve(options.project ?? ".");
  // In `--resume PLAN` the flag has taken the file for its value.
  if (planArgument === undefined && options.file === undefined && isPath(options.resume, here))
    return dispatch({ ...options, resume: true }, options.resume);
  const source = planArgument ?? options.file;
  if (source === undefined || (planArgument !== undefined && options.file !== undefined)) {
    throw new UsageError("Give a plan, or --file with a brief.", "See: vibe dispatch --help");
  }
  if (!options.file && (options.agent || options.verify)) {
    throw new UsageError("--agent and --verify go with --file.", "In a plan, each cut names its own.");
  }
  if (options.refire && options.resume === undefined) throw new UsageError("--refire goes with --resume.");

  const path = resolve(here, source);
  const repo = options.repo && resolve(here, options.repo);
  if (options.doctor) return doctor(source, path, repo, options);
  const plan = options.file
    ? planForBrief(path, {
        id: slugOf(basename(path, ".md")),
        agent: options.agent,
        verify: options.verify ?? [],
      })
    : checkedPlan(source, path, repo);
  const directory = repo || (options.file ? here : pathInPlan(path, plan.repo, process.env));
  // The engine takes longer to load than checking a plan takes.
  const { carryOut } = await import("./dispatch-run.ts");
  return carryOut(plan, directory, options);
}

function isPath(word: string | true | undefined, here: string): word is string {
  return (
    typeof word === "string" && word !== "" && (/[^0-9a-f-]/.test(word) || existsSync(resolve(here, word)))
  );
}

function doctor(name: string, path: string, repo: string | undefined, { json }: GlobalOptions): number {
  const { plan, errors, warnings } = diagnose(path, { env: process.env, repo });
  if (json) printJson({ ok: plan !== undefined, errors, warnings });
  else {
    const lines = [...labelled("error", name, errors), ...labelled("warning", name, warnings)];
    print(
      [...lines, plan ? `${name} is valid: ${plan.cuts.length} cut(s).` : `${errors.length} error(s).`].join(
        "\n",
      ),
    );
  }
  return plan ? 0 : 1;
}

function checkedPlan(name: string, path: string, repo: string | undefined): DispatchPlan {
  const { plan, errors, warnings } = diagnose(path, { env: process.env, repo });
  if (!plan) throw new UserError(formatProblems(name, errors));
  for (const line of labelled("warning", name, warnings)) tell(line);
  return plan;
}

function labelled(label: string, file: string, problems: readonly Problem[]): string[] {
  return problems.map((problem) => `${label}: ${formatProblems(file, [problem])}`);
}
