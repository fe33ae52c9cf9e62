import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Command, Environment } from "../command.ts";
import { isolation, ownNetwork } from "./bubblewrap.ts";
import { cacheMounts } from "./caches.ts";
import { clearMountPoints, environmentAtHome, homeOfCheckout } from "./home.ts";
import { expose, inMountOrder, isWithin, type Mount, mountArguments, realPaths } from "./mounts.ts";
import { forwarderFor, type NetworkPolicy } from "./own-network.ts";
import { guardsInPlace, objectStores, type Project } from "./project.ts";
import { programPaths, toolchainPaths } from "./toolchains.ts";

/** What holds for every command of one project. All paths are absolute. */
export interface Layout {
  /** The host's own. */
  env: Environment;
  project: Project;
  /** The folder of Vibe's own code. */
  ownCode: string;
  hidden: readonly string[];
  writable: readonly string[];
  /** What commands in this checkout see of the run's records. */
  recordsFor: (checkout: string) => Mount[];
  /** Where the workers' package caches are kept between commands. The baseline's lie beside it. */
  caches: string;
  /** Without one, the network is the machine's. */
  allowlist?: NetworkPolicy;
}

function hiddenPlaces({ env, project, hidden }: Layout, home: string): string[] {
  return realPaths([
    ...["/tmp", "/var/tmp", "/run", "/var/run", home, project.root, project.commonDirectory, ...hidden],
    ...[env.TMPDIR, env.XDG_RUNTIME_DIR, env.XDG_CONFIG_HOME, env.SSH_AUTH_SOCK],
    ...["credentials", "credentials.toml"].map((name) => env.CARGO_HOME && resolve(env.CARGO_HOME, name)),
    /^unix:\/\/(.+)/.exec(env.DOCKER_HOST ?? "")?.[1],
  ]).filter((path) => path !== "/");
}

/** The user's git config is hidden, and their own checkout may name no author. */
function authorVariables({ identity: { name, email } }: Project): Environment {
  return {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email,
  };
}

/** The same command, started by bubblewrap. Its secrets stay in `env`, and never reach the arguments. */
export function confine(command: Command, bubblewrap: string, layout: Layout): Command {
  const { project } = layout;
  const cwd = realpathSync(command.cwd);
  const home = realPaths([layout.env.HOME || homedir()]).find((path) => path !== "/") ?? "/tmp/home";
  const hidden = hiddenPlaces(layout, home);
  for (const path of layout.writable) if (!existsSync(path)) mkdirSync(path, { recursive: true });
  const writable = [...command.writable.map((path) => resolve(path)), ...layout.writable];
  const isInPlace = cwd === project.root;
  const keptHome = isInPlace || command.caches === "none" ? undefined : homeOfCheckout(cwd);
  const forwarder = command.network && forwarderFor(command.network, command.env, layout.ownCode, home);

  const tools = [
    ...(forwarder?.readable ?? []),
    ...toolchainPaths(command.env, home),
    ...programPaths(command.argv[0] ?? "", command.env, cwd, [cwd, ...writable]),
  ].filter((path) => !realPaths([path]).some((real) => hidden.includes(real)));
  const readable = [
    ...tools,
    ...["/etc/resolv.conf", cwd, ...objectStores(project)],
    ...(command.readable ?? []).map((path) => resolve(path)),
    // What can be written can be read already, and could be a link that a worker made.
  ].filter((path) => !writable.some((folder) => isWithin(path, folder)));

  const own: Mount[] = [
    keptHome ? { path: home, access: "write", source: keptHome } : { path: home, access: "private" },
    ...cacheMounts(command, layout.caches, home),
  ];
  const mounts = inMountOrder([
    ...hidden.map((path): Mount => ({ path, access: "hidden" })),
    ...layout.recordsFor(cwd),
    ...expose(readable, "read", hidden),
    ...own,
    ...expose(writable, "write", hidden),
    ...(isInPlace ? guardsInPlace(project, layout.ownCode) : []),
  ]);
  for (const { source, path } of own) if (source) clearMountPoints(source, path, mounts);
  return {
    ...command,
    // `env` exits with 127 for a program that is missing, where bubblewrap would say 1.
    argv: [
      bubblewrap,
      ...isolation,
      ...(layout.allowlist ? ownNetwork : []),
      ...mounts.flatMap(mountArguments),
      ...(forwarder?.options ?? []),
      "--chdir",
      cwd,
      "/usr/bin/env",
      ...(forwarder?.argv ?? ["--"]),
      ...command.argv,
    ],
    // Started in the checkout, bubblewrap itself could load a library from there.
    cwd: "/",
    env: { ...(isInPlace && authorVariables(project)), ...environmentAtHome(command.env, home, writable) },
  };
}
