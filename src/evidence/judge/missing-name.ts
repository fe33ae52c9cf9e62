import type { TestOutcome } from "./outcomes.ts";

const missingName = new RegExp(
  [
    // JavaScript
    "TypeError: .* is not a (function|constructor)",
    "^(\\(0 ?, ?)?[\\w$.]+\\)?(\\(\\.\\.\\.\\)[\\w$.]*)? is not a (function|constructor)",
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

/** The test failed only because something that it imports or calls does not exist, whatever it asserts. */
export function lacksName({ isLoadError, message = "" }: TestOutcome): boolean {
  return isLoadError === true || (!failedAssertion.test(message) && missingName.test(message));
}
