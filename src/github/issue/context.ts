import type { UserError } from "../../errors.ts";
import type { Host } from "../../run/host/host.ts";
import type { Remote } from "../api/remote.ts";
import type { Intake } from "../intake/intake.ts";
import type { GitHubOptions } from "../options.ts";
import type { StateRef } from "../state/state-ref.ts";

export interface IssueContext {
  options: GitHubOptions;
  host: Host;
  remote: Remote;
  ref: StateRef;
  intake: Intake;
  /** The error is kept until someone asks for work, and is then shown to them. */
  configError?: UserError;
}
