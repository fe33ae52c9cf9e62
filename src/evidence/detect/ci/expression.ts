/** Undefined stands for a value that only a real run has, such as a secret. */
export type ExpressionValue = string | number | boolean | null | undefined;
export type Lookup = (name: string) => ExpressionValue;

const token = /'(?:[^']|'')*'|[\w.*-]+|[=!]=|&&|\|\||\S/g;
const literals = new Map<string, ExpressionValue>([
  ["true", true],
  ["false", false],
  ["null", null],
]);

const textOf = (value: ExpressionValue): string => String(value ?? "");
const lower = (value: ExpressionValue): string => textOf(value).toLowerCase();

function call(name: string, args: readonly ExpressionValue[]): ExpressionValue {
  if (args.includes(undefined)) return undefined;
  const [first, second] = args;
  if (name === "always" || name === "success") return true;
  if (name === "failure" || name === "cancelled") return false;
  if (name === "contains") return lower(first).includes(lower(second));
  if (name === "startswith") return lower(first).startsWith(lower(second));
  if (name === "endswith") return lower(first).endsWith(lower(second));
  if (name === "format") return textOf(first).replace(/\{(\d+)\}/g, (_, at) => textOf(args[Number(at) + 1]));
  return undefined;
}

/** Works out the common forms of a workflow's expression. Any other is undefined. */
export function evaluate(source: string, lookup: Lookup): ExpressionValue {
  const tokens: string[] = source.match(token) ?? [];
  const takes = (word: string): boolean => tokens[0] === word && tokens.shift() !== undefined;

  function operand(): ExpressionValue {
    if (takes("!")) {
      const value = operand();
      return value === undefined ? undefined : !value;
    }
    if (takes("(")) {
      const value = either();
      return takes(")") ? value : undefined;
    }
    const word = tokens.shift() ?? "";
    if (word.startsWith("'")) return word.slice(1, -1).replaceAll("''", "'");
    if (/^-?\d/.test(word)) return Number(word);
    if (!takes("(")) return literals.has(word) ? literals.get(word) : lookup(word);
    const args: ExpressionValue[] = [];
    while (tokens.length > 0 && !takes(")")) if (!takes(",")) args.push(either());
    return call(word.toLowerCase(), args);
  }

  function comparison(): ExpressionValue {
    const left = operand();
    const operator = ["==", "!="].find(takes);
    if (!operator) return left;
    const right = operand();
    if (left === undefined || right === undefined) return undefined;
    return ((!left && !right) || lower(left) === lower(right)) === (operator === "==");
  }

  function both(): ExpressionValue {
    const left = comparison();
    if (!takes("&&")) return left;
    const right = both();
    if (left === undefined) return right === false ? false : undefined;
    return left && right;
  }

  function either(): ExpressionValue {
    const left = both();
    if (!takes("||")) return left;
    const right = either();
    if (left === undefined) return right === true ? true : undefined;
    return left || right;
  }

  const value = either();
  return tokens.length === 0 ? value : undefined;
}

/** Stands in for what could not be worked out. It is a shell variable, so the text still parses. */
export const unresolved = "$UNRESOLVED";

export function fillIn(text: string, lookup: Lookup): string {
  return text.replace(/\$\{\{(.*?)\}\}/gs, (_, source: string) => {
    const value = evaluate(source, lookup);
    return value === undefined ? unresolved : textOf(value);
  });
}

/** An `if`, with or without its braces. Undefined where only a real run can tell. */
export function holds(condition: string, lookup: Lookup): boolean | undefined {
  const value = evaluate(condition.trim().replace(/^\$\{\{(.*)\}\}$/s, "$1"), lookup);
  return value === undefined ? undefined : Boolean(value);
}
