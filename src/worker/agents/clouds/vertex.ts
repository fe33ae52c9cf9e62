import { join } from "node:path";
import * as z from "zod";
import type { Environment } from "../../../process/command.ts";
import { type Cloud, existing, isOn, readJsonFile } from "./cloud.ts";

const optional = z.string().optional().catch(undefined);
/** Where a credentials file sends its reader for a token. */
const sourcesSchema = z.object({
  token_uri: optional,
  token_url: optional,
  service_account_impersonation_url: optional,
  credential_source: z.object({ url: optional, file: optional }).optional().catch(undefined),
});

function endpointOf(region: string): string {
  if (region === "global") return "https://aiplatform.googleapis.com";
  const spansRegions = !region.includes("-");
  return `https://${spansRegions ? `aiplatform.${region}.rep` : `${region}-aiplatform`}.googleapis.com`;
}

export function vertex(env: Environment): Cloud {
  const isBehindGateway = isOn(env.CLAUDE_CODE_SKIP_VERTEX_AUTH);
  const usual = env.HOME && join(env.HOME, ".config/gcloud/application_default_credentials.json");
  const [file] = isBehindGateway ? [] : existing([env.GOOGLE_APPLICATION_CREDENTIALS || usual]);
  const { credential_source: source, ...endpoints } = readJsonFile(file, sourcesSchema) ?? {};
  const signIn = ["https://oauth2.googleapis.com", "https://www.googleapis.com", ...Object.values(endpoints)];
  const regions = Object.keys(env)
    .filter((name) => name.startsWith("VERTEX_REGION_"))
    .flatMap((name) => env[name] || []);
  return {
    name: "Vertex",
    secrets: isBehindGateway ? [] : ["GOOGLE_APPLICATION_CREDENTIALS"],
    settings: [
      "CLAUDE_CODE_USE_VERTEX",
      "CLAUDE_CODE_SKIP_VERTEX_AUTH",
      "ANTHROPIC_VERTEX_BASE_URL",
      "ANTHROPIC_VERTEX_PROJECT_ID",
      "CLOUD_ML_REGION",
    ],
    lastingKeys: [],
    files: existing([file, source?.file]),
    hosts: [
      ...(env.ANTHROPIC_VERTEX_BASE_URL
        ? [env.ANTHROPIC_VERTEX_BASE_URL]
        : [env.CLOUD_ML_REGION || "us-east5", ...regions].map(endpointOf)),
      ...(isBehindGateway ? [] : [...signIn, source?.url].flatMap((url) => url ?? [])),
    ],
    credential: file,
    advice: "Set GOOGLE_APPLICATION_CREDENTIALS to a file, or run: gcloud auth application-default login",
    isBehindGateway,
  };
}
