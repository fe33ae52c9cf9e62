import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isNamedLikeSecret
} from "./vibe-shared-process-environment.mjs";
import {
  proxyPasswords
} from "./vibe-shared-process-proxy.mjs";

// src/process/redact.ts
var redactionMark = "[redacted]";
var SHORTEST_SECRET = 8;
var SHORTEST_LINE_OF_SECRET = 24;
var LOCATION_NAME = /_(FILE|PATH|DIR|SOCK)$|^GIT_CONFIG_KEY_|^GOOGLE_APPLICATION_CREDENTIALS$/i;
var TOKEN_SHAPES = [
  // An installation token may be an app's id and a JWT.
  /gh[pousr]_(?:[A-Za-z0-9]{30}|\d{1,20}_[\w-]{10}|[A-Za-z0-9]{1,29}_eyJ)[\w-]{0,8192}(?:\.[\w-]{1,8192}){0,8}/,
  /github_pat_\w{30,255}/,
  /glpat-[\w-]{20,255}/,
  /npm_[A-Za-z0-9]{36}/,
  // Not the end of "task-", but it may follow an escaped newline in JSON.
  // With the look-behind first, the whole search would take ten times as long.
  /(?:sk|xai)-(?<=(?:^|[^\w-]|\\[nrt])(?:sk|xai)-)[\w-]{24,512}/,
  /xox[abeprs]-[\w-]{20,255}/,
  /AIza[\w-]{35}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /eyJ[\w-]{10,512}\.eyJ[\w-]{10,8192}\.[\w-]{10,2048}/,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=\\]{0,16384}-----END [A-Z ]{0,20}PRIVATE KEY-----/
];
var TOKEN = new RegExp(TOKEN_SHAPES.map((shape) => shape.source).join("|"), "g");
function tokensIn(text) {
  return text.match(TOKEN) ?? [];
}
function spellingsOf(secret) {
  return [
    secret,
    JSON.stringify(secret).slice(1, -1),
    Buffer.from(secret).toString("base64"),
    Buffer.from(`x-access-token:${secret}`).toString("base64"),
    ...secret.split(/\r?\n/).filter((line) => line.length >= SHORTEST_LINE_OF_SECRET && !line.startsWith("-----"))
  ];
}
function secretVariables(env) {
  return Object.entries(env).flatMap(
    ([name, value]) => value && isNamedLikeSecret(name) && !LOCATION_NAME.test(name) ? [[name, value.trim()]] : []
  );
}
function variablesHolding(env, spellings) {
  return secretVariables(env).filter(([, value]) => spellingsOf(value).some((spelling) => spellings.includes(spelling))).map(([name]) => name);
}
function createRedactor(env) {
  const variables = new Map(secretVariables(env));
  const others = new Set(proxyPasswords(env).map((password) => password.trim()));
  let spellings = allSpellings();
  function allSpellings() {
    const secrets = [...variables.values(), ...others].filter(({ length }) => length >= SHORTEST_SECRET);
    return [...new Set(secrets.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  }
  return {
    redact: (text) => spellings.reduce((rest, spelling) => rest.replaceAll(spelling, redactionMark), text).replace(TOKEN, redactionMark),
    add(secret) {
      others.add(secret.trim());
      spellings = allSpellings();
    },
    exempt(names) {
      for (const name of names) variables.delete(name);
      spellings = allSpellings();
    },
    secrets: () => spellings.filter((spelling) => !spelling.includes("\n"))
  };
}

export {
  redactionMark,
  tokensIn,
  variablesHolding,
  createRedactor
};
