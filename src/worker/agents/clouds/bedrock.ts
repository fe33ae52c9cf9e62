import { join } from "node:path";
import type { Environment } from "../../../process/command.ts";
import { type Cloud, existing, firstSet, isOn } from "./cloud.ts";

const SECRETS = [
  ...["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_BEARER_TOKEN_BEDROCK"],
  ...["AWS_SHARED_CREDENTIALS_FILE", "AWS_WEB_IDENTITY_TOKEN_FILE"],
  ...["AWS_CONTAINER_CREDENTIALS_RELATIVE_URI", "AWS_CONTAINER_CREDENTIALS_FULL_URI"],
  ...["AWS_CONTAINER_AUTHORIZATION_TOKEN", "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"],
];

function lastingKeys(key: string | undefined, env: Environment): string[] {
  if (key !== "AWS_ACCESS_KEY_ID") return key ? [key] : [];
  return env.AWS_SESSION_TOKEN ? [] : [key, "AWS_SECRET_ACCESS_KEY"];
}

export function bedrock(env: Environment): Cloud {
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || "us-east-1";
  const inHome = (path: string): string | undefined => env.HOME && join(env.HOME, ".aws", path);
  const isBehindGateway = isOn(env.CLAUDE_CODE_SKIP_BEDROCK_AUTH);
  // The SDK prefers a profile to a pair of keys.
  const hasPair = env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY && !env.AWS_PROFILE;
  const key = firstSet(env, ["AWS_BEARER_TOKEN_BEDROCK", ...(hasPair ? ["AWS_ACCESS_KEY_ID"] : [])]);
  const needsFiles = !key && !isBehindGateway;
  const files = existing([
    env.AWS_WEB_IDENTITY_TOKEN_FILE,
    env.AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE,
    env.AWS_SHARED_CREDENTIALS_FILE || inHome("credentials"),
    env.AWS_CONFIG_FILE || inHome("config"),
    inHome("sso/cache"),
    inHome("login/cache"),
  ]).filter(() => needsFiles);
  const services = [
    ...(env.ANTHROPIC_BEDROCK_BASE_URL ? [] : ["bedrock-runtime", "bedrock"]),
    ...(needsFiles ? ["sts", "portal.sso", "oidc"] : []),
  ];
  const container = ["AWS_CONTAINER_CREDENTIALS_RELATIVE_URI", "AWS_CONTAINER_CREDENTIALS_FULL_URI"];
  return {
    name: "Bedrock",
    secrets: isBehindGateway ? ["AWS_BEARER_TOKEN_BEDROCK"] : SECRETS,
    settings: [
      "CLAUDE_CODE_USE_BEDROCK",
      "CLAUDE_CODE_SKIP_BEDROCK_AUTH",
      "ANTHROPIC_BEDROCK_BASE_URL",
      "AWS_REGION",
    ],
    lastingKeys: lastingKeys(key, env),
    files,
    hosts: [
      ...(env.ANTHROPIC_BEDROCK_BASE_URL ? [env.ANTHROPIC_BEDROCK_BASE_URL] : []),
      ...services.map((service) => `https://${service}.${region}.amazonaws.com`),
    ],
    credential: key ?? files[0] ?? firstSet(env, container),
    advice: "Set AWS_BEARER_TOKEN_BEDROCK, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE.",
    isBehindGateway,
  };
}
