import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parse, TomlError } from "smol-toml";
import { codeOf, fileFaultOf, messageOf, UserError } from "../../errors.ts";
import { decodeUtf8, NotUtf8, saveAsUtf8 } from "../../files/utf8.ts";
import { likelyCause } from "../../text/toml.ts";
import { type DispatchPlan, resolvePlan } from "./dispatch-plan.ts";
import { type Outline, outlineSchema } from "./outline.ts";
import { checkPlanRules } from "./plan-rules.ts";
import { Findings, type Problem } from "./problems.ts";
import { mostCuts, planFileSchema } from "./schema.ts";
import { hideDates, reportShape } from "./shape-problems.ts";
import { SourceMap } from "./source-map.ts";

export interface PlanReading {
  /** Undefined when there are errors. */
  plan: DispatchPlan | undefined;
  errors: Problem[];
  warnings: Problem[];
  /** The readable parts, even of a plan with errors. Absent if the file is not even TOML. */
  sketch?: { outline: Outline; lineOf: (path: string) => number | undefined };
}

/** Gives the text of the brief at an absolute path, or throws. */
type ReadBrief = (path: string) => string;

const mostBytes = 4 * 2 ** 20;
const tooLarge = "it is over 4 MiB";

/** Never throws for bad input. */
export function readPlan(path: string): PlanReading {
  let text: string;
  try {
    text = readText(path);
  } catch (error) {
    return unreadable(error);
  }
  return parsePlan(text, path);
}

/** `path` names the plan, and is where its briefs are looked for. */
export function parsePlan(source: string, path: string, readBrief: ReadBrief = readText): PlanReading {
  if (Buffer.byteLength(source) > mostBytes) return unreadable(new Error(tooLarge));
  const toml = withPlainLines(source);
  let document: Record<string, unknown>;
  try {
    // An integer in [proof] may be larger than a number can hold.
    document = parse(toml, { integersAsBigInt: "asNeeded" });
    hideDates(document);
  } catch (error) {
    const reason = messageOf(error).replace(/^Invalid TOML document: |\n.*/gs, "");
    const place = error instanceof TomlError ? error : undefined;
    const message = `This is not valid TOML: ${reason}${place ? ` (column ${place.column})` : ""}.`;
    const cause = place && likelyCause(toml, place);
    return refusal({ path: "", message: cause ? `${message} ${cause}` : message, line: place?.line });
  }
  if (Array.isArray(document.cuts) && document.cuts.length > mostCuts) {
    const message = `holds ${document.cuts.length} cuts, and the limit is ${mostCuts}. Split the plan.`;
    return refusal({ path: "cuts", message });
  }

  const findings = new Findings();
  const shape = planFileSchema.safeParse(document, { reportInput: true });
  reportShape(shape.error?.issues ?? [], findings);
  const outline = outlineSchema.parse(document);
  checkPlanRules(outline, findings);
  const briefs = readBriefs(outline, dirname(path), readBrief, findings);

  const map = new SourceMap(toml);
  const inFileOrder = (problems: Problem[]): Problem[] =>
    problems
      .map((problem) => ({ ...problem, line: map.lineOf(problem.path) ?? 1 }))
      .sort((one, other) => one.line - other.line);
  const plan =
    shape.success && findings.errors.length === 0
      ? resolvePlan(shape.data, { path: resolve(path), text: withoutByteOrderMark(source), map, briefs })
      : undefined;
  const sketch = { outline, lineOf: (key: string) => map.lineOf(key) };
  return { plan, errors: inFileOrder(findings.errors), warnings: inFileOrder(findings.warnings), sketch };
}

function readBriefs(plan: Outline, folder: string, read: ReadBrief, findings: Findings): Map<string, string> {
  const briefs = new Map<string, string>();
  for (const [index, cut] of plan.cuts.entries()) {
    if (!cut?.brief?.trim()) continue;
    const at = `cuts[${index}].brief`;
    try {
      const text = briefs.get(cut.brief) ?? withPlainLines(read(resolve(folder, cut.brief)));
      if (!/\S/.test(text)) findings.error(at, `"${cut.brief}" is empty. Describe the work in it.`);
      briefs.set(cut.brief, text);
    } catch (error) {
      const { cause, fix = "Name a text file, relative to the plan." } = whyUnreadable(error);
      findings.error(at, `"${cut.brief}" cannot be read: ${cause}. ${fix}`);
    }
  }
  return briefs;
}

export function readMission(path: string): string {
  try {
    return withPlainLines(readText(path));
  } catch (error) {
    const { cause, fix = "Give the path of a text file." } = whyUnreadable(error);
    throw new UserError(`${path} cannot be read: ${cause}.`, fix);
  }
}

function readText(path: string): string {
  const file = statSync(path);
  // A device or a pipe has no size to check, and may never end.
  if (!file.isFile()) throw new Error(file.isDirectory() ? "it is a folder" : "it is not a regular file");
  if (file.size > mostBytes) throw new Error(tooLarge);
  return decodeUtf8(readFileSync(path), path);
}

/** Without a `fix`, the path names the wrong thing. */
function whyUnreadable(error: unknown): { cause: string; fix?: string } {
  if (error instanceof NotUtf8) return { cause: "it is not UTF-8 text", fix: saveAsUtf8 };
  if (codeOf(error) === "ENOENT") return { cause: "there is no such file" };
  return fileFaultOf(error) ?? { cause: messageOf(error) };
}

function unreadable(error: unknown): PlanReading {
  const { cause, fix } = whyUnreadable(error);
  const usualFix =
    cause === tooLarge ? "Move long prompts into briefs, or split it." : "Give the path of a TOML file.";
  return refusal({ path: "", message: `The plan cannot be read: ${cause}. ${fix ?? usualFix}` });
}

function refusal(problem: Problem): PlanReading {
  return { plan: undefined, errors: [problem], warnings: [] };
}

function withoutByteOrderMark(text: string): string {
  return text.replace(/^\uFEFF/, "");
}

/** A carriage return left in a multi-line command would be part of each line's last word to the shell. */
function withPlainLines(text: string): string {
  return withoutByteOrderMark(text).replaceAll("\r\n", "\n");
}
