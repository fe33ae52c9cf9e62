import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../../process/command.ts";
import { instructionText } from "../../instructions/instructions.ts";
import type { Agent, AgentCommand, AgentRequest, LoginFiles } from "../agent.ts";
import { clientCommand } from "./client-command.ts";
import { createAcpReader } from "./reader.ts";
import { type HookPlaces, refuseHooks } from "./repository-hooks.ts";

interface Provider {
  id: string;
  key: string;
  api: { variable: string; url: string };
  /** What opencode wants after the address, where the vendor's own tools do not. */
  path: string;
}

/** Those whose keys Vibe knows, and keeps behind its proxy. */
const PROVIDERS: Provider[] = [
  {
    id: "anthropic",
    key: "ANTHROPIC_API_KEY",
    api: { variable: "ANTHROPIC_BASE_URL", url: "https://api.anthropic.com" },
    path: "/v1",
  },
  {
    id: "openai",
    key: "OPENAI_API_KEY",
    api: { variable: "OPENAI_BASE_URL", url: "https://api.openai.com/v1" },
    path: "",
  },
  {
    id: "openrouter",
    key: "OPENROUTER_API_KEY",
    api: { variable: "OPENROUTER_BASE_URL", url: "https://openrouter.ai/api/v1" },
    path: "",
  },
];
const KEYS = PROVIDERS.map(({ key }) => key);

/** It imports these in spite of `OPENCODE_DISABLE_PROJECT_CONFIG` and `OPENCODE_PURE`. */
const HOOKS: HookPlaces = {
  folders: [".opencode/plugin", ".opencode/plugins"],
  names: /\.[jt]s$/i,
  settings: ["", ".opencode/"].flatMap((folder) => [`${folder}opencode.json`, `${folder}opencode.jsonc`]),
  keys: ["plugin", "plugins"],
};

/** The one that the model's id names, or else the first that has a key. */
function providerOf(model: string | undefined, env: Environment): Provider | undefined {
  return PROVIDERS.find(({ id, key }) => (model?.includes("/") ? model.startsWith(`${id}/`) : env[key]));
}

function loginFiles(env: Environment): LoginFiles {
  const folder = env.XDG_DATA_HOME || (env.HOME && join(env.HOME, ".local/share"));
  return { tokens: folder ? [join(folder, "opencode/auth.json")] : [], settings: [] };
}

/** It knows more than a hundred providers, so any sign of one counts. */
function hasOtherProvider(env: Environment): boolean {
  const isSet = Object.entries(env).some(
    ([name, value]) => value && /_API_KEY$|^AWS_|^OPENCODE_CONFIG_CONTENT$/.test(name),
  );
  return isSet || loginFiles(env).tokens.some(existsSync);
}

function providerSettings(
  provider: Provider | undefined,
  model: string | undefined,
  env: Environment,
): object {
  // It would otherwise fall back on a free model of its makers, and send them the source.
  if (!provider) return model?.startsWith("opencode/") ? {} : { disabled_providers: ["opencode"] };
  const { id, api, path } = provider;
  const settings = {
    // The key proxy's address is not known yet.
    options: env[api.variable] ? { baseURL: `{env:${api.variable}}${path}` } : {},
    // Listed, so that a model that is newer than opencode can be chosen.
    models: model ? { [model.slice(id.length + 1)]: {} } : {},
  };
  return { enabled_providers: [id], provider: { [id]: settings } };
}

function instructionFiles({ instructions, scratch }: AgentRequest): string[] {
  if (!instructions) return [];
  const path = join(scratch, "instructions.md");
  writeFileSync(path, instructionText(instructions));
  return [path];
}

/** In the sandbox, the home is one that earlier commands could write to. */
function emptyConfigHome(scratch: string): string {
  const home = join(scratch, "config");
  mkdirSync(join(home, "opencode/node_modules"), { recursive: true });
  // It would download this package, which only plugins need.
  const lock = { packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } } };
  writeFileSync(join(home, "opencode/package-lock.json"), JSON.stringify(lock));
  return home;
}

function invocation(request: AgentRequest): AgentCommand {
  const { env, scratch } = request;
  refuseHooks("opencode", HOOKS, request);
  const provider = providerOf(request.model, env);
  const model =
    provider && request.model?.includes("/") === false ? `${provider.id}/${request.model}` : request.model;
  const settings = {
    ...{ autoupdate: false, share: "disabled", snapshot: false, formatter: false, lsp: false },
    permission: { "*": "allow" },
    // A session's title costs a call that it does not count.
    agent: { title: { disable: true } },
    instructions: instructionFiles(request),
    ...providerSettings(provider, model, env),
  };
  const settingsFile = join(scratch, "opencode.json");
  writeFileSync(settingsFile, JSON.stringify(settings));
  // It starts a server on loopback, to which any user of the machine could otherwise give orders.
  const password = randomUUID();
  return clientCommand(
    // Over the protocol it starts at a model's lowest effort.
    { ...request, model, effort: request.effort ?? "default" },
    {
      argv: ["opencode", "acp", ...request.extraArgs],
      dialect: { name: "opencode", serverLogin: `vibe:${password}` },
      env: {
        OPENCODE_CONFIG: settingsFile,
        OPENCODE_SERVER_USERNAME: "vibe",
        OPENCODE_SERVER_PASSWORD: password,
        OPENCODE_DB: join(scratch, "opencode.db"),
        OPENCODE_DISABLE_PROJECT_CONFIG: "1",
        OPENCODE_DISABLE_MODELS_FETCH: "1",
        OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS: String(request.shellTimeoutMs),
        ...(request.isSandboxed && { XDG_CONFIG_HOME: emptyConfigHome(scratch) }),
      },
    },
  );
}

const login = { command: "opencode auth login", exists: hasOtherProvider, files: loginFiles };

function forModel(model: string | undefined, env: Environment): Agent {
  const provider = providerOf(model, env);
  const variables = provider ? [provider.key] : [];
  const hosts = provider ? [env[provider.api.variable] || provider.api.url] : [];
  return {
    ...opencode,
    secrets: variables,
    credentials: { variables, login },
    api: provider?.api,
    hosts: () => hosts,
  };
}

export const opencode: Agent = {
  program: "opencode",
  pinnedPackage: "opencode-ai@1.19.5",
  longestPrompt: 400_000,
  secrets: KEYS,
  credentials: { variables: KEYS, login },
  forModel,
  hosts: (env) => PROVIDERS.filter(({ key }) => env[key]).map(({ api }) => env[api.variable] || api.url),
  reportsCost: true,
  instructions: { files: [["AGENTS.md", "CLAUDE.md"]] },
  homeSettings: [".opencode", ".claude", ".agents"],
  takesPlugins: true,
  invocation,
  createReader: createAcpReader,
};
