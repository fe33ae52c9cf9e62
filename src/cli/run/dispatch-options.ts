import type { GlobalOptions } from "../terminal.ts";

export interface DispatchOptions extends GlobalOptions {
  doctor?: boolean;
  dryRun?: boolean;
  resume?: string;
  refire?: boolean;
  cleanupSettled?: string;
  repo?: string;
  finalCheck: boolean;
  file?: string;
  agent?: string;
  verify?: string[];
}
