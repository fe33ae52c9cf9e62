import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import type { Environment } from "../command.ts";
import { findExecutable } from "../executable.ts";
import { isWithin, realPaths } from "./mounts.ts";

/** Each holds programs, or settings that cannot be a credential. */
const inHome = [
  ...[".nvm", ".volta", ".fnm", ".nodenv", ".bun/bin", ".bun/install/global", ".deno/bin"],
  ...[".rustup", ".cargo/bin", ".pyenv", ".rbenv", ".rvm", ".asdf", ".tool-versions", ".ghcup"],
  ...["sdk", "go/bin", ".goenv", ".sdkman/candidates", ".jdks", ".local/pipx"],
  ...["fnm", "mise/installs", "pipx", "uv/python", "uv/tools"].map((name) => `.local/share/${name}`),
  ...[".config/git/ignore", ".config/git/attributes"],
];

const variables = [
  ...["NVM_DIR", "VOLTA_HOME", "RUSTUP_HOME", "PYENV_ROOT", "VIRTUAL_ENV", "CONDA_PREFIX", "GOROOT"],
  ...["JAVA_HOME", "ANDROID_HOME", "DOTNET_ROOT", "RUNNER_TOOL_CACHE"],
  ...["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "PIP_CERT"],
];

const besideBin = ["lib", "lib64", "libexec", "include", "pyvenv.cfg"];

/** A package needs the others that were installed with it. */
function installationOf(path: string): string {
  return /^.*?\/node_modules(?=\/)/.exec(path)?.[0] ?? path;
}

/** What builds need to read, wherever it was installed. */
export function toolchainPaths(env: Environment, home: string): string[] {
  const onPath = (env.PATH?.split(delimiter) ?? []).filter(isAbsolute).map((folder) => resolve(folder));
  return [
    ...inHome.map((name) => join(home, name)),
    ...variables.flatMap((name) => env[name] ?? []).filter(isAbsolute),
    ...onPath.map(installationOf),
    ...onPath
      .filter((folder) => basename(folder) === "bin" && dirname(folder) !== home)
      .flatMap((folder) => besideBin.map((name) => join(dirname(folder), name))),
  ].map((path) => resolve(path));
}

/** Where a program is installed. Nowhere, if a worker could have made it a link to something else. */
export function programPaths(
  name: string,
  env: Environment,
  cwd: string,
  writable: readonly string[],
): string[] {
  const found = findExecutable(name, env, cwd);
  if (!found || writable.some((folder) => isWithin(found, folder))) return [];
  return [found, ...realPaths([found])].map(installationOf);
}
