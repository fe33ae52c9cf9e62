import { type Host, openHost } from "../run/host/host.ts";
import { keeper } from "./open-project.ts";
import { projectRootOf } from "./project-root.ts";
import { type GlobalOptions, tell } from "./terminal.ts";

/** For commands that launch no worker, and so leave Ctrl-C to end the process at once. */
export function openForGitHub(options: GlobalOptions): Promise<Host> {
  const warn = (message: string): void => tell(`warning: ${message}`);
  return openHost(projectRootOf(options), {
    env: process.env,
    signal: new AbortController().signal,
    keeper,
    warn,
  });
}
