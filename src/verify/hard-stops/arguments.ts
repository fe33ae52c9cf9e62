/** A program, without its folder, and its arguments, without their quotes. */
export interface Invocation {
  program: string;
  args: readonly string[];
}

interface Arguments {
  /** Whether any of these options is given: alone, in a cluster such as `-rf`, or abbreviated. */
  has: (...names: string[]) => boolean;
  operands: string[];
  /** The first operand and all that follows it, untouched: what a wrapper goes on to run. */
  rest: string[];
}

/** `valued` lists, between spaces, the options that take the next argument as their value. */
export function readArguments(args: readonly string[], valued = ""): Arguments {
  const takesValue = new Set(valued.split(" "));
  const options: string[] = [];
  const operands: string[] = [];
  let firstOperand = args.length;
  let optionsEnded = false;
  let isValue = false;

  for (const [index, argument] of args.entries()) {
    if (isValue) {
      isValue = false;
    } else if (optionsEnded || !argument.startsWith("-")) {
      operands.push(argument);
      firstOperand = Math.min(firstOperand, index);
    } else if (argument === "--") {
      optionsEnded = true;
    } else if (argument.startsWith("--") || takesValue.has(argument)) {
      options.push(argument.replace(/=.*/s, ""));
      isValue = takesValue.has(argument);
    } else {
      const letters = [...argument.slice(1)].map((letter) => `-${letter}`);
      const valuedAt = letters.findIndex((letter) => takesValue.has(letter));
      for (const letter of valuedAt < 0 ? letters : letters.slice(0, valuedAt + 1)) options.push(letter);
      isValue = valuedAt >= 0 && valuedAt === letters.length - 1;
    }
  }

  const spells = (option: string, name: string): boolean =>
    option === name || (option.length > 2 && name.startsWith(option));
  return {
    has: (...names) => options.some((option) => names.some((name) => spells(option, name))),
    operands,
    rest: args.slice(firstOperand),
  };
}
