import { expect, test } from "vitest";
import { childEnvironment } from "../../src/process/environment.ts";
import { createRedactor, variablesHolding } from "../../src/process/redact.ts";

const variables = (names: string) => Object.fromEntries(names.split(/\s+/).map((name) => [name, "value"]));

test("a child inherits no credential, control file or git redirection, unless it is passed", () => {
  const kept = variables(
    "PATH PWD OLDPWD CI GITHUB_SHA GIT_AUTHOR_NAME MAX_THINKING_TOKENS KEYBOARD NPM_TOKEN",
  );
  const withheld = variables(`GITHUB_TOKEN GH_TOKEN ACTIONS_ID_TOKEN_REQUEST_URL INPUT_GITHUB-TOKEN GITHUB_ENV
    GITHUB_OUTPUT APP_ID PRIVATE_KEY_PATH WEBHOOK_SECRET GIT_DIR GIT_INDEX_FILE GIT_CONFIG_COUNT GIT_CONFIG_VALUE_0
    OPENAI_API_KEY PGPASSWORD npm_config__authToken SSH_AUTH_SOCK ANTHROPIC_CUSTOM_HEADERS`);
  expect(childEnvironment({ ...kept, ...withheld }, ["NPM_TOKEN"])).toEqual(kept);
});

test("secret values are redacted, also inside JSON, and short or harmless values are left", () => {
  const { redact, add, secrets } = createRedactor({
    DB_PASSWORD: 'say "friend"',
    USE_AUTH: "true",
    PRIVATE_KEY_PATH: "/etc/app/key.pem",
  });
  add("minted-later");
  expect(redact('true say "friend" /etc/app/key.pem minted-later')).toBe(
    "true [redacted] /etc/app/key.pem [redacted]",
  );
  expect(redact(JSON.stringify(['say "friend"']))).toBe('["[redacted]"]');
  expect(secrets()).toEqual(expect.arrayContaining(['say "friend"', "minted-later"]));
});

test("a harmless variable is taken back, unless a secret has the same value", () => {
  const env = { PGPASSWORD: "postgres", DB_PASSWORD: "the-same-one", API_TOKEN: "the-same-one" };
  const { redact, exempt, secrets } = createRedactor(env);
  expect(variablesHolding(env, [btoa("postgres")])).toEqual(["PGPASSWORD"]);
  exempt(["PGPASSWORD", "DB_PASSWORD"]);
  expect(redact("postgres the-same-one")).toBe("postgres [redacted]");
  expect(secrets()).not.toContain("postgres");
});

test("tokens are known by their shape", () => {
  const { redact } = createRedactor({});
  const filler = "x".repeat(36);
  const pem = ["BEGIN", "END"].map((word) => `-----${word} RSA PRIVATE KEY-----`).join(`\n${filler}\n`);
  for (const token of [`ghs_${filler}`, `github_pat_${filler}`, `sk-ant-${filler}`, pem]) {
    expect(redact(`a ${token} b`)).toBe("a [redacted] b");
  }
  for (const start of [filler, "1234567_eyJhbGciOiJF-zI1NiJ9", "Iv23liAb_eyJhbGciOiJFUzI1NiJ9"])
    expect(redact(`Use ghs_${start}.${filler}.a-b_${filler}. Then`)).toBe("Use [redacted]. Then");
  const name = "highs_and_lows_of_every_day_in_the_year.first_quarter.second_month";
  expect(redact(name)).toBe(name);
  expect(redact(`xai-${filler} key\\nsk-${filler}`)).toBe("[redacted] key\\n[redacted]");
  expect(redact(`vibe/task-${filler}`)).toBe(`vibe/task-${filler}`);
});
