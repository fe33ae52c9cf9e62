import type { Environment } from "../../../process/command.ts";
import { isNamedLikeSecret } from "../../../process/environment.ts";
import { isWithin } from "../../../process/sandbox/mounts.ts";
import { cloudIn } from "../claude-login.ts";

/** The home is left out, because the sandbox hides it anyway. */
function filesOf(env: Environment): string[] {
  return (cloudIn(env)?.files ?? []).filter(
    (path) => path.startsWith("/") && !(env.HOME && isWithin(path, env.HOME)),
  );
}

function isNamedBy(names: readonly string[], env: Environment): boolean {
  const files = filesOf(env);
  return names.some((name) => files.includes(env[name] ?? ""));
}

/** The files that claude signs in to its cloud with, to be hidden unless a variable in `pass` names one. */
export function credentialFiles(env: Environment, pass: readonly string[]): string[] {
  return isNamedBy(pass, env) ? [] : filesOf(env);
}

/** The same files, for a worker that was given the secret variable which names one. */
export function grantedCredentialFiles(workerEnv: Environment): string[] {
  return isNamedBy(Object.keys(workerEnv).filter(isNamedLikeSecret), workerEnv) ? filesOf(workerEnv) : [];
}
