import type { Complexity, Profile } from "../../task/documents/schemas.ts";

export interface Assessment {
  complexity: Complexity;
  needs_research?: boolean | null;
  needs_critique?: boolean | null;
}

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
