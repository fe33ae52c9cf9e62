import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/process/environment.ts
var SECRET_NAME = /(TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY)(_|$)|(^|_)(KEYS?|PASS|PAT|AUTH|JWT|DSN)(_|$)|_PWD$|CUSTOM_HEADERS$/i;
var WITHHELD = [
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
  /^GIT_CONFIG(_COUNT|_PARAMETERS|_KEY_\d+|_VALUE_\d+)?$/
];
function isNamedLikeSecret(name) {
  return SECRET_NAME.test(name);
}
function isWithheld(name) {
  return isNamedLikeSecret(name) || WITHHELD.some((pattern) => pattern.test(name));
}
function childEnvironment(hostEnv, pass) {
  const inherited = {};
  for (const [name, value] of Object.entries(hostEnv)) {
    if (value !== void 0 && (pass.includes(name) || !isWithheld(name))) inherited[name] = value;
  }
  return inherited;
}

export {
  isNamedLikeSecret,
  childEnvironment
};
