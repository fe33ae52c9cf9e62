import type { GlobalOptions } from "../terminal.ts";

export interface DispatchOptions extends GlobalOptions {
  doctor?: boolean;
  dryRun?: boolean;
  /** True for the plan's last run. */
  resume?: string | true;
  only?: string[];
  maxCost?: number;
  refire?: boolean;
  cleanupSettled?: string;
  repo?: string;
  finalCheck: boolean;
  file?: string;
  agent?: string;
  verify?: string[];
}
