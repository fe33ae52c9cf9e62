import { isAbsolute } from "node:path";
import type { Environment } from "../../../process/command.ts";

const VARIABLES = [
  ...["AWS_SHARED_CREDENTIALS_FILE", "AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"],
  ...["GOOGLE_APPLICATION_CREDENTIALS", "AZURE_FEDERATED_TOKEN_FILE", "AZURE_CLIENT_CERTIFICATE_PATH"],
];

/** The files of a cloud's credentials that tests must not read: all whose variable is not in `pass`. */
export function credentialFiles(env: Environment, pass: readonly string[]): string[] {
  return VARIABLES.filter((name) => !pass.includes(name))
    .flatMap((name) => env[name] ?? [])
    .filter((path) => isAbsolute(path));
}
