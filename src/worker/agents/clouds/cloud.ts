import { existsSync, readFileSync } from "node:fs";
import type * as z from "zod";
import type { Environment } from "../../../process/command.ts";

/** A cloud that serves an agent's model, and what the agent needs to sign in there. */
export interface Cloud {
  name: string;
  /** Variables that reach the agent although they are named like secrets. */
  secrets: readonly string[];
  /** The variables that choose it and say where the model is. None is a secret. */
  settings: readonly string[];
  /** Those of `secrets` that it signs in with, where they last long enough to be stored for a workflow. */
  lastingKeys: string[];
  /** The files and folders that hold its credentials. */
  files: string[];
  hosts: string[];
  /** The variable or file that it signs in with, if one was found. */
  credential: string | undefined;
  /** What to set where none was. */
  advice: string;
  /** A gateway signs in to the cloud, and takes the agent's own key. */
  isBehindGateway: boolean;
}

/** As Claude Code reads a switch. */
export function isOn(value: string | undefined): boolean {
  return /^(1|true|yes|on)$/i.test(value?.trim() ?? "");
}

export function firstSet(env: Environment, names: readonly string[]): string | undefined {
  return names.find((name) => env[name]);
}

export function existing(paths: readonly (string | undefined)[]): string[] {
  return paths.filter((path): path is string => Boolean(path && existsSync(path)));
}

/** Another program's JSON file. If it is broken, that program says so. */
export function readJsonFile<T>(path: string | undefined, schema: z.ZodType<T>): T | undefined {
  try {
    return path ? schema.safeParse(JSON.parse(readFileSync(path, "utf8"))).data : undefined;
  } catch {
    return undefined;
  }
}
