import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../../errors.ts";
import { readUntrustedFile } from "../../../files/untrusted-file.ts";
import type { AgentRequest } from "../agent.ts";

const CONSENT = "VIBE_RUN_AGENT_HOOKS";

/** Where an agent finds code to run in a repository, whatever it is told. */
export interface HookPlaces {
  folders: readonly string[];
  /** Which of their files count. */
  names: RegExp;
  settings: readonly string[];
  /** A settings file counts if it has one of these. */
  keys: readonly string[];
}

function filesIn(checkout: string, folder: string): string[] {
  const path = join(checkout, folder);
  if (!existsSync(path) || !statSync(path).isDirectory()) return [];
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
    const name = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesIn(checkout, name) : [name];
  });
}

/** By its text, since these files may have comments. One that cannot be read may have any key. */
function mayHaveKey(path: string, keys: readonly string[]): boolean {
  if (!existsSync(path)) return false;
  const file = readUntrustedFile(path, 1);
  if (!("text" in file)) return true;
  const text = file.text.replace(/\\u([\da-f]{4})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return keys.some((key) => text.includes(`"${key}"`));
}

/** Hooks could come from a pull request or an earlier worker, and would then steer the one that reviews it. */
export function refuseHooks(
  agent: string,
  { folders, names, settings, keys }: HookPlaces,
  { cwd, env }: Pick<AgentRequest, "cwd" | "env">,
): void {
  if (env[CONSENT] === "1") return;
  const found = [
    ...folders.flatMap((folder) => filesIn(cwd, folder)).filter((path) => names.test(path)),
    ...settings.filter((path) => mayHaveKey(join(cwd, path), keys)),
  ];
  if (found.length === 0) return;
  throw new UserError(
    `${agent} would run the repository's hooks or plugins, and has no setting against that: ${found.slice(0, 5).join(", ")}.`,
    `Set ${CONSENT}=1 to let them run, in a workflow through env:, or use another agent.`,
  );
}
