import { posix } from "node:path";
import { type Command, parse, type SyntaxNode } from "unbash";
import { findHardStop } from "../../../verify/hard-stops/hard-stop.ts";
import { invocationsIn, ShellSyntaxError } from "../../../verify/hard-stops/invocations.ts";
import type { Folder } from "../folder.ts";
import { scriptsOf } from "../stacks/node.ts";
import { shellWord } from "../stacks/stack.ts";
import type { CiStep } from "./jobs.ts";
import { type Purpose, purposeOf, unwanted } from "./purpose.ts";

export interface CiCommand extends Purpose {
  /** On one line, after the variables that the workflow sets for it. */
  text: string;
  folder: string;
  /** False if it cannot be taken out of its workflow: it lies in a branch or a pipe, or needs a variable or root. */
  standsAlone: boolean;
}

/** These only change how CI looks or is set up. */
const idleVariable = /COLOR|VERSION$|^(PATH|HOME|TERM|HUSKY|CARGO_INCREMENTAL|RUST_BACKTRACE)$/;
const needsMore = /[$`\n]|\bsudo\b|--shard\b|\s~\//;

/** Splits a script. Only a piece that always runs, and is one plain command, has a `command`. */
function piecesOf(node: SyntaxNode, script: string): { source: string; command?: Command }[] {
  const source = script.slice(node.pos, node.end);
  if (node.type === "Script") return node.commands.flatMap((inner) => piecesOf(inner, script));
  if (node.type === "Statement" && !node.background) return piecesOf(node.command, script);
  if (node.type === "AndOr" && !node.operators.includes("||"))
    return node.commands.flatMap((inner) => piecesOf(inner, script));
  return [node.type === "Command" && node.redirects.length === 0 ? { source, command: node } : { source }];
}

function purposesIn(source: string): Purpose[] {
  try {
    return invocationsIn(source).flatMap((invocation) => purposeOf(invocation) ?? []);
  } catch (error) {
    if (error instanceof ShellSyntaxError) return [];
    throw error;
  }
}

/** Undefined for a place outside the checkout, or one that only a real run knows. */
function enter(folder: string | undefined, path: string | undefined): string | undefined {
  if (folder === undefined || path === undefined || /^[/~-]|\$/.test(path)) return undefined;
  const joined = posix.join(folder, path).replace(/\/$/, "");
  return joined.split("/")[0] === ".." ? undefined : joined;
}

/** The commands of a step that install, build, lint or test. */
export function commandsOf(step: CiStep, root: Folder): CiCommand[] {
  const script = step.script ?? "";
  const env = { ...step.env };
  let folder = enter(".", step.folder);
  const found: CiCommand[] = [];
  for (const { source, command } of piecesOf(parse(script), script)) {
    const words = [...(command?.prefix ?? []), command?.name ?? [], ...(command?.args ?? [])].flat();
    const line = words.map(({ pos, end }) => script.slice(pos, end)).join(" ");
    const [program, first] = [command?.name?.value, command?.args[0]];
    if (program === "cd" || program === "pushd" || program === "popd")
      folder = enter(folder, first?.type === "Word" ? first.value : undefined);
    for (const word of program === "export" ? (command?.args ?? []) : [])
      if (word.type === "Assignment" && word.value.type === "Word") env[word.name] = word.value.value;

    const isInCheckout = folder === "." || root.has(`${folder}/`);
    const variables = Object.entries(env)
      .filter(
        ([name, value]) => /^[a-z_]\w*$/i.test(name) && !idleVariable.test(name) && !/^\/|[$\n]/.test(value),
      )
      .map(([name, value]) => `${name}=${shellWord(value)} `);
    for (const purpose of purposesIn(source)) {
      const body = (purpose.script && scriptsOf(root.inside(folder ?? "."))[purpose.script]) || "";
      const isUnwanted = purpose.role !== "install" && [source, body].some((text) => unwanted.test(text));
      if (isUnwanted || findHardStop(source) || (body && findHardStop(body))) continue;
      found.push({
        ...purpose,
        text: (purpose.role === "install" ? "" : variables.join("")) + line,
        folder: folder ?? ".",
        standsAlone: step.isCertain && !!command && isInCheckout && !needsMore.test(line),
      });
    }
  }
  return found;
}
