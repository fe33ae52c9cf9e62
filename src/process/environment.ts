import type { Environment } from "./command.ts";

const SECRET_NAME =
  /(TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY)(_|$)|(^|_)(KEYS?|PASS|PAT|AUTH|JWT|DSN)(_|$)|_PWD$|CUSTOM_HEADERS$/i;

const WITHHELD = [
  // The runner's services, and the Action's inputs and saved state.
  /^(ACTIONS|INPUT|STATE)_/,
  // Files through which a step changes later steps, or the job's results.
  /^GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$/,
  // The App's identity. Its key and secrets go by their names.
  /^(APP_ID|GITHUB_CLIENT_ID|WEBHOOK_PROXY_URL|REDIS_URL)$/,
  // Programs that hand out the user's credentials.
  /^(GIT|SSH)_ASKPASS$/,
  // These would point git at the supervisor's repository instead of the checkout.
  /^GIT_(DIR|WORK_TREE|IMPLICIT_WORK_TREE|COMMON_DIR|INDEX_FILE|NAMESPACE|PREFIX|GRAFT_FILE|SHALLOW_FILE)$/,
  /^GIT_(OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|REPLACE_REF_BASE)$/,
  // Settings passed this way are how a token reaches git.
  /^GIT_CONFIG(_COUNT|_PARAMETERS|_KEY_\d+|_VALUE_\d+)?$/,
];

export function isNamedLikeSecret(name: string): boolean {
  return SECRET_NAME.test(name);
}

function isWithheld(name: string): boolean {
  return isNamedLikeSecret(name) || WITHHELD.some((pattern) => pattern.test(name));
}

/** What a worker, a setup command or a verifier inherits. Names in `pass` always get through. */
export function childEnvironment(hostEnv: Environment, pass: readonly string[]): Record<string, string> {
  const inherited: Record<string, string> = {};
  for (const [name, value] of Object.entries(hostEnv)) {
    if (value !== undefined && (pass.includes(name) || !isWithheld(name))) inherited[name] = value;
  }
  return inherited;
}
