import { randomUUID } from "node:crypto";
import { dirname, join } from "node:path";
import type { Command, Environment, OwnNetwork } from "../command.ts";
import { authorityOf } from "../network/hosts.ts";
import { proxySettings } from "../proxy.ts";
import { toolchainPaths } from "./toolchains.ts";

/** `/dev` is the one folder that is new and writable in every sandbox. */
const socketsInside = "/dev/vibe-network";
/** These are meant for the command, and would change the forwarder too. */
const nodeVariables = ["NODE_OPTIONS", "NODE_DEBUG", "NODE_V8_COVERAGE", "NODE_EXTRA_CA_CERTS"];

export interface NetworkPolicy {
  /** What every command may reach, as entries of `allow_hosts`. */
  allowed: readonly string[];
  /** Where the proxies' sockets go. The sandbox has to hide it, or one command could use another's. */
  sockets: string;
}

/** What this command may reach. `baseline` is the hosts that the base reached, and the file that keeps them. */
export function networkFor(
  { hosts = [], caches }: Command,
  { allowed, sockets }: NetworkPolicy,
  baseline: { hosts: readonly string[]; file: string },
  machineEnv: Environment,
): OwnNetwork {
  return {
    folder: join(sockets, randomUUID()),
    allowed: [...allowed, ...baseline.hosts, ...hosts.flatMap((url) => authorityOf(url) ?? [])],
    learnInto: caches === "baseline" ? baseline.file : undefined,
    machineProxy: proxySettings(machineEnv),
  };
}

export interface Forwarder {
  /** For bubblewrap. */
  options: string[];
  /** What `env` is given before the command. */
  argv: string[];
  readable: string[];
}

/** How the forwarder is started in front of a command. */
export function forwarderFor(
  { folder }: OwnNetwork,
  env: Environment,
  ownCode: string,
  home: string,
): Forwarder {
  const node = process.execPath;
  const program = join(ownCode, "forwarder.mjs");
  const set = nodeVariables.filter((name) => env[name] !== undefined);
  return {
    options: ["--ro-bind", folder, socketsInside],
    argv: [
      ...set.flatMap((name) => ["-u", name]),
      ...["--", node, program, socketsInside, "/usr/bin/env", "--"],
      ...set.map((name) => `${name}=${env[name]}`),
    ],
    // Some builds of Node load libraries from beside their own folder.
    readable: [node, program, ...toolchainPaths({ PATH: dirname(node) }, home)],
  };
}
