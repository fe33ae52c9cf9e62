import * as z from "zod";
import { translatePattern } from "./patterns/python-pattern.ts";
import { renderCommand } from "./placeholders.ts";

// Such a matcher could never see its text, so `not_contains` would pass whatever was printed.
const literal = z
  .string()
  .refine(
    (text) => !text.includes("\r") && !text.includes("\x1b"),
    "holds a carriage return or an escape character, which matchers never see. Write line ends as \\n and leave colour codes out.",
  );

const pattern = z
  .string()
  .min(1)
  .superRefine((source, context) => {
    const translation = translatePattern(source);
    if ("refusal" in translation) {
      context.addIssue({ code: "custom", message: `is not a usable pattern: ${translation.refusal}.` });
    }
  });

export const expectSchema = z.strictObject({
  contains: literal.min(1).optional().describe("Text that the output must hold."),
  equals: literal.optional().describe("The whole output, less the white space around it."),
  matches: pattern.optional().describe("A regular expression, in Python's syntax, to find in the output."),
  not_contains: literal.min(1).optional().describe("Text that the output must not hold."),
  exit_code: z.int().min(0).max(255).optional().describe("The command's exit code. 0 when left out."),
});
export type Expect = z.infer<typeof expectSchema>;

export interface Verifier {
  run: string;
  /** Every matcher must hold. An empty one asks for exit 0. */
  expect: Expect;
  /** Without these, `run` is plain shell and its braces are its own. `repo` is added at run time. */
  placeholders?: Record<string, string>;
}

/** The command as people are shown it. `{repo}` stays, so it reads the same in every checkout. */
export function describeVerifier({ run, placeholders }: Verifier): string {
  if (!placeholders) return run;
  const { repo: _checkout, ...values } = placeholders;
  return renderCommand(run, values);
}
