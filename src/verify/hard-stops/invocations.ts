import { posix } from "node:path";
import { type Command, forEachChild, parse, type SyntaxNode } from "unbash";
import type { Invocation } from "./arguments.ts";
import { launchedBy } from "./wrappers.ts";

export class ShellSyntaxError extends Error {}

const deepestWrapping = 32;

/** Every program that a script may start: in pipes, branches and substitutions, and behind `sudo` or `bash -c`. */
export function invocationsIn(script: string, depth = 0): Invocation[] {
  const found: Invocation[][] = [];
  const pipedText = new Map<SyntaxNode, string>();

  function visit(node: SyntaxNode): void {
    const error = node.type === "Script" && node.errors?.[0];
    if (error) throw new ShellSyntaxError(error.message);
    if (node.type === "Pipeline") {
      for (const [index, source] of node.commands.entries()) {
        const reader = node.commands[index + 1];
        if (reader && source.type === "Command") pipedText.set(reader, printedBy(source));
      }
    }
    if (node.type === "Command") {
      found.push(unwrap(wordsOf(node), inlineInput(node) ?? pipedText.get(node) ?? "", depth));
    }
    forEachChild(node, visit);
  }

  visit(parse(script));
  return found.flat();
}

function unwrap([path, ...args]: readonly string[], input: string, depth: number): Invocation[] {
  if (path === undefined) return [];
  if (depth > deepestWrapping) throw new ShellSyntaxError(`commands nest over ${deepestWrapping} deep`);
  // A package runner takes a version, as in `npx vercel@latest`.
  const invocation = { program: posix.basename(path).replace(/(?<=.)@.*/, ""), args };
  const launched = launchedBy(invocation, input).flatMap((inner) =>
    typeof inner === "string" ? invocationsIn(inner, depth + 1) : unwrap(inner, input, depth + 1),
  );
  return launched.length > 0 ? launched : [invocation];
}

function wordsOf({ name, args }: Command): string[] {
  return name ? [name.value, ...args.map((word) => (word.type === "Word" ? word.value : word.text))] : [];
}

function inlineInput({ redirects }: Command): string | undefined {
  const source = redirects.findLast((redirect) => redirect.type !== "Redirect");
  return source?.type === "HereDoc" ? source.body.text : source?.target?.value;
}

/** What a command writes into a pipe, where the script itself shows that. */
function printedBy(command: Command): string {
  const [program, ...args] = wordsOf(command);
  if (program === "cat") return inlineInput(command) ?? "";
  if (program !== "echo" && program !== "printf") return "";
  const words = args.filter((word) => !/^-[neE]+$/.test(word));
  return words.join(program === "echo" ? " " : "\n").replaceAll("\\n", "\n");
}
