import { existsSync, realpathSync } from "node:fs";
import type { Environment } from "../process/command.ts";

/**
 * Lets git work in a folder that another user owns, as the runner does a container job's checkout.
 * No file changes, and the variable is withheld from the repository's own commands.
 */
export function trusting(folder: string, env: Environment): Environment {
  const path = existsSync(folder) ? realpathSync(folder) : folder;
  // From git 2.46 the second covers submodules.
  const settings = [path, `${path}/*`].map((place) => `'safe.directory=${place.replaceAll("'", "'\\''")}'`);
  return {
    ...env,
    GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...settings].filter(Boolean).join(" "),
  };
}
