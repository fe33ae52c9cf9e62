import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// package.json
var package_default = {
  name: "vibe-dispatch",
  version: "1.0.0",
  description: "Label a GitHub issue, get a pull request whose checks are green only because its verifiers ran.",
  license: "MIT",
  type: "module",
  bin: {
    vibe: "dist/vibe.mjs"
  },
  exports: {},
  files: [
    "dist",
    "app.yml"
  ],
  engines: {
    node: ">=20.20"
  },
  scripts: {
    bench: "tsx test/bench/main.ts",
    bundle: "tsx scripts/bundle.ts",
    demo: "tsx test/demo/main.ts",
    lint: "biome check . && tsc && tsc -p src/serve/board",
    replay: "tsx test/replay/main.ts",
    test: "vitest run --project unit --project quick",
    "test:unit": "vitest run --project unit",
    "test:long": "vitest run --project long",
    "soak:chaos": "tsx test/soak/chaos.ts",
    "soak:kill": "tsx test/soak/kill.ts",
    "soak:pool": "tsx test/soak/pool.ts"
  },
  dependencies: {
    "@octokit/auth-app": "8.3.0",
    "@octokit/auth-oauth-app": "9.0.4",
    "@octokit/auth-oauth-device": "8.0.4",
    "@octokit/auth-oauth-user": "6.0.3",
    "@octokit/core": "7.0.7",
    "@octokit/graphql": "9.0.4",
    "@octokit/oauth-methods": "6.0.4",
    "@octokit/request": "10.0.14",
    probot: "14.3.2"
  },
  devDependencies: {
    "@actions/core": "3.0.1",
    "@actions/exec": "3.0.0",
    "@agentclientprotocol/sdk": "2.12.1",
    "@anthropic-ai/claude-code": "2.1.358",
    "@biomejs/biome": "2.6.11",
    "@copilotkit/aimock": "1.44.0",
    "@google/gemini-cli": "0.72.0",
    "@hono/node-server": "2.1.13",
    "@octokit/plugin-retry": "8.1.1",
    "@octokit/plugin-throttling": "11.0.5",
    "@octokit/rest": "22.0.1",
    "@openai/codex": "0.177.3",
    "@types/node": "20.19.43",
    "@types/picomatch": "4.0.3",
    "@types/react": "19.3.4",
    ajv: "8.20.0",
    bottleneck: "2.19.5",
    commander: "14.0.3",
    esbuild: "0.28.2",
    "fast-check": "4.11.1",
    hono: "4.13.28",
    ignore: "7.0.18",
    ink: "6.8.0",
    jest: "30.5.2",
    jose: "6.3.1",
    leven: "4.1.0",
    "log-update": "6.1.0",
    "markdown-it": "15.2.2",
    micromark: "4.0.3",
    "micromark-extension-gfm": "3.0.0",
    mocha: "12.0.3",
    nock: "14.0.17",
    "p-limit": "7.3.3",
    picomatch: "4.0.7",
    "playwright-core": "1.66.1",
    preact: "11.3.0",
    react: "19.3.1",
    saxes: "6.0.0",
    "simple-git": "4.3.0",
    "smol-toml": "1.9.1",
    "string-width": "7.2.0",
    "tap-parser": "18.3.4",
    tsx: "4.23.16",
    typescript: "7.1.2",
    unbash: "6.0.6",
    undici: "6.29.2",
    vitest: "4.1.12",
    yaml: "2.9.1",
    zod: "4.6.7"
  },
  allowScripts: {
    "@anthropic-ai/claude-code": true,
    esbuild: true
  }
};

export {
  package_default
};
