import type { Environment } from "../../../process/command.ts";
import { type Cloud, existing, firstSet, isOn } from "./cloud.ts";

const KEYS = ["ANTHROPIC_FOUNDRY_API_KEY", "ANTHROPIC_FOUNDRY_AUTH_TOKEN"];
const ENTRA_SECRETS = [
  "AZURE_CLIENT_SECRET",
  "AZURE_CLIENT_CERTIFICATE_PASSWORD",
  "AZURE_FEDERATED_TOKEN_FILE",
];

export function foundry(env: Environment): Cloud {
  const isBehindGateway = isOn(env.CLAUDE_CODE_SKIP_FOUNDRY_AUTH);
  const key = firstSet(env, KEYS);
  const usesEntra = !key && !isBehindGateway;
  const files = usesEntra
    ? existing([env.AZURE_FEDERATED_TOKEN_FILE, env.AZURE_CLIENT_CERTIFICATE_PATH])
    : [];
  const resource = env.ANTHROPIC_FOUNDRY_RESOURCE;
  const endpoint =
    env.ANTHROPIC_FOUNDRY_BASE_URL || (resource && `https://${resource}.services.ai.azure.com`);
  return {
    name: "Foundry",
    secrets: usesEntra ? ENTRA_SECRETS : KEYS,
    settings: [
      "CLAUDE_CODE_USE_FOUNDRY",
      "CLAUDE_CODE_SKIP_FOUNDRY_AUTH",
      "ANTHROPIC_FOUNDRY_BASE_URL",
      "ANTHROPIC_FOUNDRY_RESOURCE",
      "AZURE_CLIENT_ID",
      "AZURE_TENANT_ID",
    ],
    lastingKeys: [key ?? "AZURE_CLIENT_SECRET"].filter((name) => env[name]),
    files,
    hosts: [
      ...(endpoint ? [endpoint] : []),
      ...(usesEntra ? [env.AZURE_AUTHORITY_HOST || "https://login.microsoftonline.com"] : []),
    ],
    credential: key ?? firstSet(env, ["AZURE_CLIENT_SECRET"]) ?? files[0],
    advice: "Set ANTHROPIC_FOUNDRY_API_KEY, or AZURE_CLIENT_ID, AZURE_TENANT_ID and AZURE_CLIENT_SECRET.",
    isBehindGateway,
  };
}
