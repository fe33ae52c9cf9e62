import type { Complexity, Profile } from "../../task/documents/schemas.ts";

export interface Assessment {
  complexity: Complexity;
  needs_research?: boolean | null;
  needs_critique?: boolean | null;
}

const shortTextWords = 30;
const keywords: [Complexity, RegExp][] = [
  ["trivial", /\b(typos?|version bump|bump (the )?version|wording|colou?rs?)\b/i],
  ["simple", /\b(rename|unused (code|imports?|variables?)|warnings?|comments?)\b/i],
];

const mayOnlyAsk =
  /[?？](?!\w)|\b(questions?|explain|wonder(ing)?|curious|tell (me|us))\b|(^|[.:!\]] )(how|why|what|where|when|which|who|is|are|does|do|did|can|could|should|would|will|describe)\b/im;

export function profileOf({ complexity, needs_research, needs_critique }: Assessment): Profile {
  const isWanted = (asked: boolean | null | undefined): boolean =>
    complexity === "complex" || (complexity === "standard" && asked === true);
  return {
    phases:
      complexity === "trivial"
        ? ["plan", "build", "qa", "merge"]
        : ["spec", "plan", "build", "qa", "fix", "merge"],
    research: isWanted(needs_research),
    critique: isWanted(needs_critique),
    full_spec: complexity === "standard" || complexity === "complex",
  };
}

/** A short task with a known keyword is assessed without an agent, unless it may be a question. */
export function complexityByKeyword(text: string): Complexity | undefined {
  if (text.trim().split(/\s+/).length > shortTextWords || mayOnlyAsk.test(text)) return undefined;
  return keywords.find(([, pattern]) => pattern.test(text))?.[0];
}
