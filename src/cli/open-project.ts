import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Host, openHost } from "../run/host/host.ts";
import { interruption } from "../run/host/interrupt.ts";
import type { HostOptions } from "../run/host/options.ts";
import { tell } from "./terminal.ts";

/** The bundle is flat, so the keeper lies beside whichever chunk holds this line. */
export const keeper = fileURLToPath(new URL("keeper.mjs", import.meta.url));

export function openProject(
  directory: string,
  options: Partial<Pick<HostOptions, "adjust" | "config" | "onEvent" | "warn">> = {},
): Promise<Host> {
  const warn = (message: string): void => tell(`warning: ${message}`);
  return openHost(resolve(directory), { warn, ...options, env: process.env, signal: interruption(), keeper });
}
