import type { TestOutcome } from "./outcomes.ts";

const missingName = new RegExp(
  [
    // JavaScript
    "TypeError: .* is not a (function|constructor)",
    "^(\\(0 ?, ?)?[\\w$.]+\\)?(\\(\\.\\.\\.\\)[\\w$.]*)? is not a (function|constructor)",
    "Cannot read properties of undefined \\(reading '(bind|call|apply|prototype)'\\)",
    "ReferenceError: \\S+ is not defined",
    "Cannot find (module|package) ",
    "does not provide an export named",
    // Python
    "\\b(ImportError|ModuleNotFoundError|NameError): ",
    "AttributeError: (?!'NoneType').* has no attribute",
    "got an unexpected keyword argument",
    // Ruby, PHP and Java
    "undefined method .* for (?!nil)",
    "uninitialized constant",
    "Call to undefined (function|method)",
    "\\b(NoSuchMethodError|NoClassDefFoundError)\\b",
    // Compilers and linkers, in a command's output
    ": undefined: \\w",
    "cannot find (symbol|function|type|value)",
    "undefined reference to",
    // Shells
    ": command not found",
  ].join("|"),
  "m",
);

const failedAssertion = /^\s*(AssertionError|assert |expect\(|Expected )/;

/** An assertion on what a function throws quotes the error that it caught, and only that one matters. */
const caughtErrors = [
  // Chai and vitest
  /^(?:\w*Error: )?expected .*\nThrown: (?:.*"message": )?"?(.*)/,
  /^(?:\w*Error: )?expected \[\w*Function.* throw .* but (?:got )?'(.*)/,
  // Jest
  /^(?:Error: )?expect\(received\)[.\w]*\.toThrow[\s\S]*?^(?:Received|Error) message: +"(.*)/m,
  // Node's `assert.throws` and `assert.rejects`
  /The input did not match the regular expression .*\n\n["'`](\w*Error: .*)/,
  /The error is expected to be an instance of .*\n\nError message:\n\n(.*)/,
  /^ +Comparison \{\n(?:.*\n)*?\+ +message: ["'`](.*)/m,
];

/** The test failed only because something that it imports or calls does not exist, whatever it asserts. */
export function lacksName({ isLoadError, message = "" }: TestOutcome): boolean {
  if (isLoadError) return true;
  const caught = caughtErrors.map((pattern) => pattern.exec(message)?.[1]).find(Boolean);
  return caught ? missingName.test(caught) : !failedAssertion.test(message) && missingName.test(message);
}
