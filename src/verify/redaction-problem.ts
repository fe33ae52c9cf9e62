import { redactionMark } from "../process/redact.ts";

/** Says why a command that may have come from redacted text is not run. It would test something else. */
export function redactionProblem(command: string): string | undefined {
  if (!command.includes(redactionMark)) return undefined;
  return `It holds ${redactionMark} in place of text that looked like a secret. Write the text that is meant, or take a secret from a variable in security.pass_env. If the word itself is meant, split it with quotes.`;
}
