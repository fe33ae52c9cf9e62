import type { OpenClone } from "../clone.ts";
import type { Intake } from "../intake/intake.ts";
import type { GitHubOptions } from "../options.ts";
import type { StateRef } from "../state/state-ref.ts";

export interface IssueContext extends OpenClone {
  options: GitHubOptions;
  ref: StateRef;
  intake: Intake;
}
