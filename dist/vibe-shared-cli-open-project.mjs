import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  runCommand
} from "./vibe-shared-process-run-command.mjs";
import {
  loadConfig
} from "./vibe-shared-config-config.mjs";
import {
  tell
} from "./vibe-shared-cli-terminal.mjs";
import {
  interruption
} from "./vibe-shared-checkout-checkout.mjs";
import {
  STDERR_PREFIX,
  clearMountPoints,
  credentialFiles,
  environmentAtHome,
  hasHome,
  homeOfCheckout,
  keeperExit,
  keeperFiles,
  keeperState,
  recordKeeper,
  splitLines,
  stopKeeper
} from "./vibe-shared-process-keeper-files.mjs";
import {
  newTreeMark
} from "./vibe-shared-process-network-refusals.mjs";
import {
  vibecraftedHome
} from "./vibe-shared-scheduler-places.mjs";
import {
  expose,
  inMountOrder,
  isWithin,
  mountArguments,
  programPaths,
  realPaths,
  toolchainPaths
} from "./vibe-shared-files-untrusted-file.mjs";
import {
  createRedactor
} from "./vibe-shared-process-redact.mjs";
import {
  TaskStore
} from "./vibe-shared-task-directory.mjs";
import {
  findExecutable
} from "./vibe-shared-config-network.mjs";
import {
  Repository
} from "./vibe-shared-git-repository.mjs";
import {
  proxySettings
} from "./vibe-shared-process-proxy.mjs";
import {
  authorityOf
} from "./vibe-shared-process-network-hosts.mjs";
import {
  UserError,
  messageOf
} from "./vibe-shared-errors.mjs";

// src/run/host/host.ts
import { homedir as homedir3 } from "node:os";

// src/run/host/host-launch.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync5, mkdirSync as mkdirSync5 } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { dirname as dirname4, join as join5, relative, resolve as resolve5 } from "node:path";

// src/process/launch.ts
import { dirname, resolve as resolve2 } from "node:path";

// src/process/keeper/run-kept.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, mkdirSync, openSync, readSync, watch, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
var LIVENESS_MS = 250;
var READ_BYTES = 2 ** 14;
async function startKeeper(program, directory, command) {
  const { argv, env, writable, input, timeoutMs, network } = command;
  const job = {
    command: { argv, cwd: resolve(command.cwd), env, writable, input, timeoutMs, network },
    directory,
    mark: newTreeMark(),
    keyProxy: command.keyProxy,
    notSecret: command.notSecret ?? []
  };
  mkdirSync(directory, { recursive: true });
  writeFileSync(keeperFiles(directory).transcript, "");
  const transcript = openSync(keeperFiles(directory).transcript, "a");
  const keeper2 = spawn(process.execPath, [resolve(program)], {
    cwd: "/",
    env: command.keyProxy || network ? { NODE_EXTRA_CA_CERTS: env.NODE_EXTRA_CA_CERTS } : {},
    detached: true,
    // If the keeper crashes, the transcript says why.
    stdio: ["pipe", "ignore", transcript]
  });
  closeSync(transcript);
  keeper2.unref();
  if (keeper2.pid === void 0) throw (await once(keeper2, "error"))[0];
  recordKeeper(directory, keeper2.pid, job.mark);
  keeper2.stdin?.on("error", () => {
  }).end(`${JSON.stringify(job)}
`);
}
async function follow(directory, { signal, onOutput }) {
  const lines = splitLines((batch) => {
    for (const line of batch) {
      if (line.startsWith(STDERR_PREFIX))
        onOutput?.(Buffer.from(`${line.slice(STDERR_PREFIX.length)}
`), "stderr");
      else onOutput?.(Buffer.from(`${line}
`), "stdout");
    }
  });
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  let position = 0;
  const transcript = openSync(keeperFiles(directory).transcript, "r");
  let wake = () => {
  };
  const notify = () => wake();
  const watcher = watch(directory, notify).on("error", notify);
  const liveness = setInterval(notify, LIVENESS_MS);
  signal?.addEventListener("abort", notify);
  try {
    for (; ; ) {
      if (signal?.aborted) {
        await stopKeeper(directory);
        position = Math.max(position, fstatSync(transcript).size - 2 * READ_BYTES);
      }
      const ended = keeperState(directory) !== "alive";
      const size = readSync(transcript, buffer, { position });
      position += size;
      lines.write(buffer.subarray(0, size));
      if (size > 0) await yieldToEventLoop();
      else if (ended) return lines.end();
      else await new Promise((resume) => wake = resume);
    }
  } finally {
    signal?.removeEventListener("abort", notify);
    clearInterval(liveness);
    watcher.close();
    closeSync(transcript);
  }
}
async function runKept(program, directory, command) {
  const began = performance.now();
  const isNew = keeperState(directory) === "absent";
  if (isNew && command.signal?.aborted) return { code: null, timedOut: false, stopped: true, elapsedMs: 0 };
  if (isNew) await startKeeper(program, directory, command);
  try {
    await follow(directory, command);
  } finally {
    await stopKeeper(directory);
  }
  const stopped = command.signal?.aborted ?? false;
  const elapsedMs = Math.round(performance.now() - began);
  return keeperExit(directory) ?? { code: null, timedOut: false, stopped, elapsedMs };
}

// src/process/run-here.ts
async function runHere(command, mark) {
  if (!command.network) return runCommand(command, mark);
  const { runWithProxy } = await import("./vibe-process-network-run-with-proxy.mjs");
  return runWithProxy(command, command.network, mark);
}

// src/process/launch.ts
function createLaunch({ keeper: keeper2 }) {
  const launch = (command) => command.keepIn === void 0 ? runHere(command, newTreeMark()) : runKept(keeper2, resolve2(command.keepIn), command);
  return Object.assign(launch, { ownCode: dirname(keeper2) });
}

// src/process/sandbox/sandboxed-launch.ts
import { existsSync as existsSync4, rmSync } from "node:fs";
import { join as join4 } from "node:path";

// src/process/sandbox/bubblewrap.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
var isolation = [
  ...["--unshare-pid", "--unshare-ipc", "--new-session", "--die-with-parent", "--cap-drop", "ALL"],
  ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"]
];
var ownNetwork = ["--unshare-net"];
async function probeBubblewrap(env, options = []) {
  if (process.platform !== "linux") return { problem: "it needs Linux", fix: "Run Vibe on Linux" };
  const program = findExecutable("bwrap", env);
  if (!program)
    return { problem: "bwrap is not on PATH", fix: "Install bubblewrap (sudo apt-get install bubblewrap)" };
  try {
    await promisify(execFile)(program, [...isolation, ...options, "/bin/sh", "-c", ":"], {
      env: {},
      cwd: "/"
    });
    return { program };
  } catch (error) {
    return {
      problem: messageOf(error).trim().split("\n").at(-1) ?? "",
      fix: "Allow user namespaces (on Ubuntu: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0; in Docker: run with --privileged)"
    };
  }
}

// src/process/sandbox/caches.ts
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync as mkdirSync2, readFileSync, realpathSync, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname as dirname2, join } from "node:path";
var cacheFolders = [
  ...[".cache", ".npm", ".yarn/berry/cache", ".local/share/pnpm/store", ".bun/install/cache"],
  ...[".cargo/registry", ".cargo/git", "go/pkg/mod", ".m2/repository", ".m2/wrapper"],
  ...[".gradle/caches", ".gradle/wrapper"]
];
var cacheLock = ".cargo/.package-cache";
var versionFile = ".baseline-version";
var idFile = ".baseline-id";
var hostsFile = ".baseline-hosts";
var copyTimeoutMs = 6e5;
function baselineStore(workersStore) {
  return `${workersStore}-baseline`;
}
function versionIn(store) {
  const path = join(store, versionFile);
  return existsSync(path) ? readFileSync(path, "utf8") : void 0;
}
function cacheMounts({ caches = "workers" }, workersStore, home) {
  if (caches === "copy" || caches === "none") return [];
  const store = caches === "baseline" ? baselineStore(workersStore) : workersStore;
  for (const name of cacheFolders) mkdirSync2(join(store, name), { recursive: true });
  mkdirSync2(dirname2(join(store, cacheLock)), { recursive: true });
  appendFileSync(join(store, cacheLock), "");
  return [...cacheFolders, cacheLock].map((name) => ({
    path: join(home, name),
    access: "write",
    source: join(store, name)
  }));
}
var PackageCaches = class {
  /** `launch` is the plain one, outside the sandbox. */
  constructor(workers, launch) {
    this.workers = workers;
    this.launch = launch;
    this.baseline = baselineStore(workers);
  }
  workers;
  launch;
  baseline;
  workersReady = Promise.resolve();
  baselineId() {
    const path = join(this.baseline, idFile);
    mkdirSync2(this.baseline, { recursive: true });
    if (!existsSync(path)) writeFileSync2(path, randomUUID());
    return readFileSync(path, "utf8");
  }
  /** They are kept with the caches and only grow: a later baseline does not ask again for what it finds there. */
  baselineHosts() {
    const file = join(this.baseline, hostsFile);
    const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
    return { hosts: [...new Set(lines.filter(Boolean))], file };
  }
  async before(command, bubblewrap) {
    const { caches = "workers", cwd } = command;
    if (caches === "workers") {
      const update = () => this.updateWorkers(command, bubblewrap);
      this.workersReady = this.workersReady.then(update, update);
      await this.workersReady;
    } else if (caches === "copy" && versionIn(this.baseline) && !hasHome(cwd)) {
      const home = homeOfCheckout(cwd);
      if (home) await this.copyTo(home, command, bubblewrap);
    }
  }
  after({ caches }) {
    if (caches === "baseline" && existsSync(this.baseline))
      writeFileSync2(join(this.baseline, versionFile), randomUUID());
  }
  async updateWorkers(command, bubblewrap) {
    const version = versionIn(this.baseline);
    if (!version || version === versionIn(this.workers)) return;
    mkdirSync2(this.workers, { recursive: true });
    await this.copyTo(this.workers, command, bubblewrap);
  }
  /**
   * Real copies, or clones where the file system has them: a write to a hard link would change both.
   * It runs confined, since a worker may have left links in the target. What it misses is downloaded.
   */
  async copyTo(folder, { signal }, bubblewrap) {
    const target = realpathSync(folder);
    const copy = ["cp", "-a", "-u", "--remove-destination", "--reflink=auto", `${this.baseline}/.`, target];
    await this.launch({
      argv: [bubblewrap, ...isolation, "--bind", target, target, ...copy],
      cwd: "/",
      env: { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" },
      writable: [target],
      timeoutMs: copyTimeoutMs,
      signal
    });
  }
};

// src/process/sandbox/confine.ts
import { existsSync as existsSync3, mkdirSync as mkdirSync4, realpathSync as realpathSync2 } from "node:fs";
import { homedir } from "node:os";
import { resolve as resolve4 } from "node:path";

// src/process/sandbox/own-network.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { dirname as dirname3, join as join2 } from "node:path";
var socketsInside = "/dev/vibe-network";
var nodeVariables = ["NODE_OPTIONS", "NODE_DEBUG", "NODE_V8_COVERAGE", "NODE_EXTRA_CA_CERTS"];
function networkFor({ hosts = [], caches }, { allowed, sockets }, baseline, machineEnv) {
  return {
    folder: join2(sockets, randomUUID2()),
    allowed: [...allowed, ...baseline.hosts, ...hosts.flatMap((url) => authorityOf(url) ?? [])],
    learnInto: caches === "baseline" ? baseline.file : void 0,
    machineProxy: proxySettings(machineEnv)
  };
}
function forwarderFor({ folder }, env, ownCode, home) {
  const node = process.execPath;
  const program = join2(ownCode, "forwarder.mjs");
  const set = nodeVariables.filter((name) => env[name] !== void 0);
  return {
    options: ["--ro-bind", folder, socketsInside],
    argv: [
      ...set.flatMap((name) => ["-u", name]),
      ...["--", node, program, socketsInside, "/usr/bin/env", "--"],
      ...set.map((name) => `${name}=${env[name]}`)
    ],
    // Some builds of Node load libraries from beside their own folder.
    readable: [node, program, ...toolchainPaths({ PATH: dirname3(node) }, home)]
  };
}

// src/process/sandbox/project.ts
import { existsSync as existsSync2, lstatSync, mkdirSync as mkdirSync3, readdirSync, readFileSync as readFileSync2 } from "node:fs";
import { join as join3, resolve as resolve3 } from "node:path";
function childrenOf(folder) {
  return existsSync2(folder) ? readdirSync(folder).map((name) => join3(folder, name)) : [];
}
function ownStores(gitDirectory) {
  return [
    join3(gitDirectory, "objects"),
    ...childrenOf(join3(gitDirectory, "vibe-modules")).flatMap((folder) => ownStores(join3(folder, ".git")))
  ];
}
function objectStores({ commonDirectory }) {
  const stores = new Set(ownStores(commonDirectory));
  for (const store of stores) {
    const list = join3(store, "info", "alternates");
    if (!existsSync2(list)) continue;
    for (const line of readFileSync2(list, "utf8").split("\n"))
      if (line && !line.startsWith("#")) stores.add(resolve3(realPaths([store])[0] ?? store, line));
  }
  return [...stores];
}
function guardsInPlace({ root, commonDirectory }, ownCode) {
  const inGit = (name) => join3(commonDirectory, name);
  const folders = [join3(root, ".vibe"), ...["hooks", "info", "objects/info", "vibe-modules"].map(inGit)];
  for (const folder of folders) mkdirSync3(folder, { recursive: true });
  const files = [
    ...["config", "config.worktree", "modules"].map(inGit),
    ...childrenOf(inGit("worktrees")).flatMap(
      (folder) => ["commondir", "gitdir", "config.worktree"].map((name) => join3(folder, name))
    ),
    ...join3(root, ".git") === commonDirectory ? [] : [join3(root, ".git")],
    ...ownCode !== root && isWithin(ownCode, root) ? [ownCode] : []
  ];
  const isThere = (path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false;
  const pinned = [inGit("objects"), inGit("worktrees"), ...childrenOf(inGit("worktrees"))];
  return [
    ...pinned.filter(isThere).map((path) => ({ path, access: "write" })),
    ...[...folders, ...files].filter(isThere).map((path) => ({ path, access: "read" }))
  ];
}

// src/process/sandbox/confine.ts
function hiddenPlaces({ env, project, hidden }, home) {
  return realPaths([
    ...["/tmp", "/var/tmp", "/run", "/var/run", home, project.root, project.commonDirectory, ...hidden],
    ...[env.TMPDIR, env.XDG_RUNTIME_DIR, env.XDG_CONFIG_HOME, env.SSH_AUTH_SOCK],
    ...["credentials", "credentials.toml"].map((name) => env.CARGO_HOME && resolve4(env.CARGO_HOME, name)),
    /^unix:\/\/(.+)/.exec(env.DOCKER_HOST ?? "")?.[1]
  ]).filter((path) => path !== "/");
}
function authorVariables({ identity: { name, email } }) {
  return {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email
  };
}
function confine(command, bubblewrap, layout) {
  const { project } = layout;
  const cwd = realpathSync2(command.cwd);
  const home = realPaths([layout.env.HOME || homedir()]).find((path) => path !== "/") ?? "/tmp/home";
  const hidden = hiddenPlaces(layout, home);
  for (const path of layout.writable) if (!existsSync3(path)) mkdirSync4(path, { recursive: true });
  const writable = [...command.writable.map((path) => resolve4(path)), ...layout.writable];
  const isInPlace = cwd === project.root;
  const keptHome = isInPlace || command.caches === "none" ? void 0 : homeOfCheckout(cwd);
  const forwarder = command.network && forwarderFor(command.network, command.env, layout.ownCode, home);
  const tools = [
    ...forwarder?.readable ?? [],
    ...toolchainPaths(command.env, home),
    ...programPaths(command.argv[0] ?? "", command.env, cwd, [cwd, ...writable])
  ].filter((path) => !realPaths([path]).some((real) => hidden.includes(real)));
  const readable = [
    ...tools,
    ...["/etc/resolv.conf", cwd, ...objectStores(project)],
    ...(command.readable ?? []).map((path) => resolve4(path))
    // What can be written can be read already, and could be a link that a worker made.
  ].filter((path) => !writable.some((folder) => isWithin(path, folder)));
  const own = [
    keptHome ? { path: home, access: "write", source: keptHome } : { path: home, access: "private" },
    ...cacheMounts(command, layout.caches, home)
  ];
  const mounts = inMountOrder([
    ...hidden.map((path) => ({ path, access: "hidden" })),
    ...layout.recordsFor(cwd),
    ...expose(readable, "read", hidden),
    ...own,
    ...expose(writable, "write", hidden),
    ...isInPlace ? guardsInPlace(project, layout.ownCode) : []
  ]);
  for (const { source, path } of own) if (source) clearMountPoints(source, path, mounts);
  return {
    ...command,
    // `env` exits with 127 for a program that is missing, where bubblewrap would say 1.
    argv: [
      bubblewrap,
      ...isolation,
      ...layout.allowlist ? ownNetwork : [],
      ...mounts.flatMap(mountArguments),
      ...forwarder?.options ?? [],
      "--chdir",
      cwd,
      "/usr/bin/env",
      ...forwarder?.argv ?? ["--"],
      ...command.argv
    ],
    // Started in the checkout, bubblewrap itself could load a library from there.
    cwd: "/",
    env: { ...isInPlace && authorVariables(project), ...environmentAtHome(command.env, home, writable) }
  };
}

// src/process/sandbox/sandboxed-launch.ts
var needsSandbox = 'security.network = "allowlist" needs the sandbox';
var orOpen = 'or set security.network = "open" in .vibe/config.toml.';
async function chooseBubblewrap({ mode, install, warn }, { env, allowlist }) {
  if (mode === "off" && allowlist)
    throw new UserError(`${needsSandbox}, which is off.`, `Remove security.sandbox, ${orOpen}`);
  if (mode === "off") return void 0;
  const options = allowlist ? ownNetwork : [];
  let probe = await probeBubblewrap(env, options);
  if ("problem" in probe && install) {
    await install();
    probe = await probeBubblewrap(env, options);
  }
  if ("program" in probe) return probe.program;
  if (allowlist)
    throw new UserError(`${needsSandbox}, which cannot start: ${probe.problem}.`, `${probe.fix}, ${orOpen}`);
  const problem = `The sandbox cannot start: ${probe.problem}.`;
  const fix = `${probe.fix}, or set security.sandbox = "off" in .vibe/config.toml to run without it.`;
  if (mode === "required") throw new UserError(problem, fix);
  warn(`${problem} Agents and verifiers can reach all that you can. ${fix}`);
  return void 0;
}
function sandboxedLaunch(launch, policy, layout) {
  let choice;
  const bubblewrap = () => choice ??= chooseBubblewrap(policy, layout);
  const caches = new PackageCaches(layout.caches, launch);
  function withNetwork(command) {
    const { allowlist, env } = layout;
    if (!allowlist || command.isOffline) return command;
    return { ...command, network: networkFor(command, allowlist, caches.baselineHosts(), env) };
  }
  async function launchConfined(command) {
    const program = await bubblewrap();
    if (!program) return launch(command);
    const startsNothing = command.argv.length === 0 || !existsSync4(command.cwd);
    if (!startsNothing) await caches.before(command, program);
    try {
      return await launch(
        startsNothing ? { ...command, argv: [program] } : confine(withNetwork(command), program, layout)
      );
    } finally {
      caches.after(command);
      if (command.cwd === layout.project.root)
        rmSync(join4(layout.project.commonDirectory, "commondir"), { force: true, recursive: true });
    }
  }
  return Object.assign(launchConfined, {
    ownCode: launch.ownCode,
    isSandboxed: async () => await bubblewrap() !== void 0,
    // What failed on the base under one allowlist may pass under another, and must not be excused there.
    baselineCachesId: async () => await bubblewrap() && [caches.baselineId(), ...layout.allowlist?.allowed ?? []].join(" "),
    baselineHosts: () => caches.baselineHosts().hosts
  });
}

// src/run/host/host-launch.ts
function recordsFor(checkout, state) {
  const [home = state] = realPaths([state]);
  const day = relative(join5(home, "worktrees"), dirname4(checkout));
  const root = join5(home, "artifacts", day);
  if (day.startsWith("..") || !existsSync5(join5(root, "plans"))) return [];
  const folders = { reports: "read", plans: "read", tmp: "hidden" };
  const guards = Object.entries(folders).map(([name, access]) => ({ path: join5(root, name), access }));
  for (const { path } of guards) mkdirSync5(path, { recursive: true });
  return [{ path: root, access: "write" }, ...guards];
}
function hostLaunch(project, { security }, options) {
  const { env, warn, keeper: keeper2, hidden = [], installSandbox, requiresSandbox } = options;
  const state = vibecraftedHome(env);
  const home = env.HOME || homedir2();
  const mode = security.sandbox === "auto" && requiresSandbox ? "required" : security.sandbox;
  const allowed = [...security.allow_hosts, ...security.local_ports.map((port) => `localhost:${port}`)];
  const allowlist = security.network === "allowlist" ? { allowed, sockets: join5(state, "sockets") } : void 0;
  const projectId = createHash("sha256").update(project.root).digest("hex").slice(0, 16);
  return sandboxedLaunch(
    createLaunch(options),
    { mode, warn, install: installSandbox },
    {
      env,
      project,
      ownCode: dirname4(keeper2),
      hidden: [
        state,
        ...credentialFiles(env, security.pass_env),
        ...env.VIBE_DATA_DIR ? [resolve5(env.VIBE_DATA_DIR)] : [],
        ...hidden
      ],
      writable: security.writable_paths.map(
        (path) => resolve5(
          project.root,
          path.replace(/^~(?=\/|$)/, () => home)
        )
      ),
      recordsFor: (checkout) => recordsFor(checkout, state),
      // With caches that an open network filled, the baseline would reach no host, and so allow none.
      caches: join5(state, "caches", allowlist ? `${projectId}-allowlist` : projectId),
      allowlist
    }
  );
}

// src/run/host/host.ts
async function openHost(directory, options) {
  const { env, signal, warn, onEvent } = options;
  const { redact, secrets, exempt } = options.redactor ?? createRedactor(env);
  const project = await Repository.open(directory, options);
  const loaded = options.config ? { config: options.config, warnings: [] } : loadConfig(project.root, env);
  for (const warning of loaded.warnings) warn(warning);
  const config = options.adjust?.(loaded.config) ?? loaded.config;
  exempt(config.security.not_secret);
  const withoutHostPaths = hostPathRemover(project.root, env);
  const store = new TaskStore(
    project.root,
    (text) => withoutHostPaths(redact(text)),
    (command) => secrets().some((secret) => command.includes(secret)) ? redact(command) : command,
    config.github.branch_prefix
  );
  return {
    project,
    store,
    config,
    env,
    signal,
    warn,
    onEvent,
    redact,
    secrets,
    launch: hostLaunch(project, config, options)
  };
}
function contextWithoutAgents(host, emit = () => {
}) {
  return { ...host, emit, checkpoint: async () => {
  }, assertWithinBudget: () => {
  } };
}
function hostPathRemover(root, env) {
  const literal = (path) => path.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const home = literal(vibecraftedHome(env));
  const places = [
    [String.raw`${home}/worktrees(?:/[^/\n]+){3}/[\w.-]*\w`, "."],
    [home, "~/.vibecrafted"],
    [literal(root), "."],
    [literal(env.HOME || homedir3()), "~"]
  ];
  const patterns = places.filter(([pattern]) => pattern !== "/").map(
    ([pattern, replacement]) => [new RegExp(String.raw`(?<![\w.~-])${pattern}(?![\w-])`, "g"), replacement]
  );
  return (text) => text.includes("/") ? patterns.reduce((rest, [from, to]) => rest.replace(from, to), text) : text;
}

// src/cli/open-project.ts
import { resolve as resolve6 } from "node:path";
import { fileURLToPath } from "node:url";
var keeper = fileURLToPath(new URL("keeper.mjs", import.meta.url));
function openProject(directory, options = {}) {
  const warn = (message) => tell(`warning: ${message}`);
  return openHost(resolve6(directory), { warn, ...options, env: process.env, signal: interruption(), keeper });
}

export {
  openHost,
  contextWithoutAgents,
  keeper,
  openProject
};
