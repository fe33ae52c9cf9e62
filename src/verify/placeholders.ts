import { forEachChild, parse, type SyntaxNode } from "unbash";

type Values = Readonly<Record<string, string>>;
type Quote = (value: string) => string;

const placeholder = /(?<!\$)\{([a-z_]+)\}/g;
const plainWord = /^[\p{L}\p{M}\p{N}_@%+=:,./-]+$/u;

const inSingleQuotes: Quote = (value) => value.replaceAll("'", "'\\''");
const inDoubleQuotes: Quote = (value) => value.replace(/["$\\`]/g, "\\$&");
const inDollarQuotes: Quote = (value) => value.replace(/['\\]/g, "\\$&");
const inExpandedText: Quote = (value) => value.replace(/[$\\`]/g, "\\$&");
const unquoted: Quote = (value) => (plainWord.test(value) ? value : `'${inSingleQuotes(value)}'`);
const verbatim: Quote = (value) => value;

/** One pass, so a value that holds braces is not rendered again. `${id}` and unknown names stay as typed. */
export function renderText(template: string, values: Values): string {
  return template.replace(placeholder, (typed, name: string) => lookUp(values, name) ?? typed);
}

/** As `renderText`, with each value quoted for its position in the script, so that the shell takes it as text. */
export function renderCommand(template: string, values: Values): string {
  // Letters of the same length keep every offset, and keep the braces from being read as shell.
  const script = parse(
    template.replace(placeholder, (typed, name: string) =>
      lookUp(values, name) === undefined ? typed : "x".repeat(typed.length),
    ),
  );
  return template.replace(placeholder, (typed, name: string, offset: number) => {
    const value = lookUp(values, name);
    return value === undefined ? typed : quoteAt(script, offset)(value);
  });
}

function lookUp(values: Values, name: string): string | undefined {
  return Object.hasOwn(values, name) ? values[name] : undefined;
}

function quoteAt(script: SyntaxNode, offset: number): Quote {
  let quote = unquoted;
  let inBackticks = false;
  const holdsOffset = (node: SyntaxNode): boolean => node.pos <= offset && offset < node.end;

  function visit(node: SyntaxNode): void {
    if (node.type === "HereDoc" && holdsOffset(node.body)) {
      quote = node.delimiter?.quoted ? verbatim : inExpandedText;
    } else if (holdsOffset(node)) {
      quote = quoteWithin(node) ?? quote;
      inBackticks ||= node.type === "CommandExpansion" && node.text.startsWith("`");
    }
    // A script with a source of its own counts its offsets from elsewhere.
    if (node.type !== "Script" || node.source === undefined) forEachChild(node, visit);
  }

  visit(script);
  return inBackticks ? (value) => inExpandedText(quote(value)) : quote;
}

function quoteWithin(node: SyntaxNode): Quote | undefined {
  switch (node.type) {
    case "SingleQuoted":
      return inSingleQuotes;
    case "DoubleQuoted":
    case "LocaleString":
      return inDoubleQuotes;
    case "AnsiCQuoted":
      return inDollarQuotes;
    case "CommandExpansion":
    case "ProcessSubstitution":
      return unquoted;
    default:
      return undefined;
  }
}
