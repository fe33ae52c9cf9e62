import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Pause
} from "./vibe-shared-task-run-context.mjs";
import {
  filledHeader,
  findExecutable,
  obstacleTo,
  variablesOfHeaders
} from "./vibe-shared-config-network.mjs";
import {
  nearestName
} from "./vibe-shared-text-nearest-name.mjs";
import {
  GitError,
  fields
} from "./vibe-shared-git-repository.mjs";
import {
  clipText,
  coerce_exports
} from "./vibe-shared-files-files.mjs";
import {
  array,
  boolean,
  discriminatedUnion,
  literal,
  number,
  object,
  record,
  string,
  union,
  unknown
} from "./vibe-shared-config-phases.mjs";
import {
  printable
} from "./vibe-shared-text-printable.mjs";
import {
  UserError,
  codeOf
} from "./vibe-shared-errors.mjs";

// src/worker/plugins.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
function pluginsFor(agent, { config, env }) {
  if (!agent.takesPlugins) return [];
  return config.plugins.filter((plugin) => {
    const obstacle = obstacleTo(plugin, env);
    if (obstacle && plugin.required) {
      throw new UserError(
        `The required plugin "${plugin.name}" cannot start: ${obstacle}.`,
        plugin.http ? `Set it, in a workflow through env:, or correct the headers in ${plugin.origin}.` : `Install its program, or correct its command in ${plugin.origin}.`
      );
    }
    return !obstacle;
  });
}
function headerVariables({ name, http }) {
  const prefix = `VIBE_PLUGIN_${Buffer.from(name).toString("hex").toUpperCase()}`;
  return Object.fromEntries(
    Object.keys(http?.headers ?? {}).map((header, index) => [header, `${prefix}_${index}`])
  );
}
function headerEnvironment(plugins, hostEnv) {
  const entries = plugins.flatMap(
    (plugin) => Object.entries(headerVariables(plugin)).map(([header, variable]) => [
      variable,
      filledHeader(plugin.http?.headers[header] ?? "", hostEnv)
    ])
  );
  const sources = plugins.flatMap(variablesOfHeaders).map((name) => [name, hostEnv[name]]);
  return Object.fromEntries([...sources, ...entries]);
}
function quoted(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}
function serverCommand(plugin, scratch) {
  const script = join(scratch, `plugin-${plugin.name}.sh`);
  const lines = [
    `cd ${quoted(plugin.cwd)} || exit`,
    ...Object.entries(plugin.env).map(([name, value]) => `export ${name}=${quoted(value)}`),
    `exec ${plugin.command.map(quoted).join(" ")}`
  ];
  writeFileSync(script, `${lines.join("\n")}
`, { mode: 384 });
  return { command: "/bin/sh", args: [script] };
}

// src/worker/agents/acp/copilot.ts
import { writeFileSync as writeFileSync3 } from "node:fs";
import { join as join6 } from "node:path";

// src/worker/instructions/instructions.ts
import { mkdirSync, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname, join as join2 } from "node:path";

// src/worker/instructions/frontmatter.ts
var FRONTMATTER = /^\uFEFF?---\r?\n.*?\n---/s;
function entry(key) {
  return new RegExp(String.raw`^["']?${key}["']?[ \t]*:(.*\r?\n(?:(?:[ \t#].*|- .*)?\r?\n)*)`, "m");
}
function fieldOf(text, key) {
  const value = entry(key).exec(FRONTMATTER.exec(text)?.[0] ?? "")?.[1];
  return value?.replace(/^\s*[>|][+-]?\s/, "").replace(/^[ \t]*- /gm, "").replace(/\s+/g, " ").trim() || void 0;
}
function withoutFields(text, keys) {
  return text.replace(FRONTMATTER, (head) => keys.reduce((rest, key) => rest.replace(entry(key), ""), head));
}

// src/worker/instructions/notes.ts
import { posix } from "node:path";
var DEEPEST_IMPORT = 5;
var CODE = /^ *(`{3,}|~{3,}).*?^ *\1|`[^`\n]*`/gms;
var IMPORT = /(?<=^|\s)@((?:\\ |[^\s#])+)/g;
function folderOf(path, { files, rules }, all) {
  const ruleAt = rules && path.endsWith(".md") ? `/${path}`.indexOf(`/${rules}/`) : -1;
  if (ruleAt >= 0) return path.slice(0, ruleAt);
  const folders = files.flatMap((names) => {
    const name = names.find((candidate) => `/${path}`.endsWith(`/${candidate}`));
    if (!name) return [];
    const folder = path.slice(0, -name.length);
    return names.find((candidate) => all.has(folder + candidate)) === name ? [folder] : [];
  });
  return folders.sort((a, b) => a.length - b.length)[0];
}
function importsOf({ source, content: content2 }) {
  return [...content2.toString().replace(CODE, "").matchAll(IMPORT)].flatMap(([, name = ""]) => [name, name.replace(/[.,;:!?)]+$/, "")]).filter((name) => !/^[/~]/.test(name)).map((name) => posix.join(posix.dirname(source), name.replaceAll("\\ ", " ")));
}
async function notesOf(tree, names) {
  const all = new Set(tree.paths);
  const found = await tree.read(tree.paths.filter((path) => folderOf(path, names, all) !== void 0));
  const starts = found.map((file) => {
    const folder = folderOf(file.path, names, all);
    const paths = fieldOf(file.content.toString(), "paths");
    return { file, scope: [paths, folder && `in ${folder}`].filter(Boolean).join(" ") || void 0 };
  });
  const notes = [];
  async function add(file, scope, depth) {
    const text = file.content.toString();
    const isKnown = notes.some((note) => note.text === text && (!note.scope || note.scope === scope));
    if (isKnown || !text.trim() || text.includes("\0")) return;
    notes.push({ path: file.path, text, scope });
    if (depth === DEEPEST_IMPORT) return;
    for (const imported of await tree.read(importsOf(file))) await add(imported, scope, depth + 1);
  }
  for (const { file } of starts.filter(({ scope }) => !scope)) await add(file, void 0, 0);
  for (const { file, scope } of starts.filter(({ scope: scope2 }) => scope2)) await add(file, scope, 0);
  return notes;
}

// src/worker/instructions/trusted-tree.ts
import { posix as posix2 } from "node:path";

// src/git/blobs.ts
async function filesOfTree(project, tree) {
  const files = /* @__PURE__ */ new Map();
  for (const entry2 of fields(await project.git(["ls-tree", "-r", "-z", tree]))) {
    const [, mode, blob, path] = /^(\d+) blob (\w+)\t(.+)$/s.exec(entry2) ?? [];
    if (mode && blob && path) files.set(path, { mode, blob });
  }
  return files;
}
async function readBlobs(project, ids) {
  const blobs = /* @__PURE__ */ new Map();
  const distinct = [...new Set(ids)];
  if (distinct.length === 0) return blobs;
  const args = ["cat-file", "--batch"];
  const env = await project.access.credentials?.();
  const { stdout, stderr } = await project.run(args, { input: `${distinct.join("\n")}
`, env });
  let start = 0;
  for (const id of distinct) {
    const body = stdout.indexOf("\n", start) + 1;
    const size = /^\w+ blob (\d+)\n$/.exec(stdout.toString("latin1", start, body))?.[1];
    if (size === void 0) throw new GitError(args, stderr || `the blob ${id} is missing`);
    blobs.set(id, stdout.subarray(body, body + Number(size)));
    start = body + Number(size) + 1;
  }
  return blobs;
}

// src/worker/instructions/trusted-tree.ts
var LINK = "120000";
var LONGEST_CHAIN = 3;
var AGENT_FOLDER = /(^|\/)\.(claude|agents)(\/|$)/;
function follow(link, target, files) {
  const file = files.get(target);
  if (file) files.set(link, file);
  else if (AGENT_FOLDER.test(link)) {
    for (const [path, inner] of [...files]) {
      if (path.startsWith(`${target}/`)) files.set(link + path.slice(target.length), inner);
    }
  }
}
async function trustedTree(project, commit) {
  const all = [...await filesOfTree(project, commit)];
  const links = all.filter(([, { mode }]) => mode === LINK);
  const files = new Map(
    all.filter(([, { mode }]) => mode !== LINK).map(([path, file]) => [path, { ...file, source: path }])
  );
  const targets = await readBlobs(
    project,
    links.map(([, { blob }]) => blob)
  );
  for (let round = 0; round < LONGEST_CHAIN; round++) {
    for (const [path, { blob }] of links) {
      const target = String(targets.get(blob)).replace(/(?<=.)\/$/, "");
      if (!posix2.isAbsolute(target)) follow(path, posix2.join(posix2.dirname(path), target), files);
    }
  }
  return {
    paths: [...files.keys()].sort(),
    async read(paths) {
      const blobs = await readBlobs(
        project,
        paths.flatMap((path) => files.get(path)?.blob ?? [])
      );
      return paths.flatMap((path) => {
        const file = files.get(path);
        const content2 = file && blobs.get(file.blob);
        return content2 ? { path, source: file.source, content: content2, isExecutable: file.mode === "100755" } : [];
      });
    }
  };
}

// src/worker/instructions/instructions.ts
var SCOPED_BYTES = 2e4;
function place(folder, path, content2, isExecutable = false) {
  mkdirSync(dirname(join2(folder, path)), { recursive: true });
  writeFileSync2(join2(folder, path), content2, { mode: isExecutable ? 493 : 420 });
}
async function placeInstructions(sources, { project, commit }, folder) {
  const tree = await trustedTree(project, commit);
  const notes = await notesOf(tree, sources);
  for (const { path, text } of notes) place(folder, path, text);
  const copies = /* @__PURE__ */ new Map();
  const wanted = tree.paths.filter(
    (path) => sources.copies?.some((name) => `${path}/`.startsWith(`${name}/`))
  );
  for (const { path, content: content2, isExecutable } of await tree.read(wanted)) {
    const text = /\.(md|json)$/.test(path) && withoutFields(content2.toString(), ["hooks", "mcpServers"]);
    if (text) copies.set(path, text);
    place(folder, path, text || content2, isExecutable);
  }
  return { folder, notes, copies };
}
function bytesOf(notes) {
  return notes.reduce((sum2, { text }) => sum2 + Buffer.byteLength(text), 0);
}
function instructionText({ folder, notes }, maxBytes = 4e5) {
  const areScopedSmall = bytesOf(notes.filter(({ scope }) => scope)) <= SCOPED_BYTES;
  const given = [];
  for (const note of notes) {
    if ((!note.scope || areScopedSmall) && bytesOf([...given, note]) <= maxBytes) given.push(note);
  }
  const sections = given.map(({ path, text, scope }) => {
    const limit = scope ? `, only for work on files ${scope}` : "";
    return `# This repository's instructions, from ${path}${limit}

${text}`;
  });
  const named = notes.filter((note) => !given.includes(note)).map(({ path, scope }) => `- ${path}: read it ${scope ? `before you work on files ${scope}` : "first"}`);
  if (named.length > 0) sections.push(`# More of its instructions, in ${folder}

${named.join("\n")}`);
  return sections.join("\n\n");
}

// src/worker/agents/acp/client-command.ts
import { join as join4 } from "node:path";

// src/process/sandbox/toolchains.ts
import { basename, delimiter, dirname as dirname2, isAbsolute, join as join3, resolve } from "node:path";

// src/process/sandbox/mounts.ts
import { existsSync, realpathSync, statSync } from "node:fs";
function isWithin(path, folder) {
  return path === folder || path.startsWith(folder === "/" ? "/" : `${folder}/`);
}
function realPaths(paths) {
  return [...new Set(paths.flatMap((path) => path && existsSync(path) ? realpathSync(path) : []))];
}
function expose(paths, access, hidden) {
  return paths.flatMap(
    (path) => realPaths([path]).flatMap((source) => [
      { path: source, access },
      ...source !== path && hidden.some((place2) => isWithin(path, place2)) ? [{ path, access, source }] : []
    ])
  );
}
function inMountOrder(mounts) {
  const distinct = [...new Map(mounts.map((mount) => [mount.path, mount])).values()];
  const kept = [];
  for (const mount of distinct.sort((a, b) => a.path.length - b.path.length)) {
    const around = kept.findLast(({ path }) => isWithin(mount.path, path))?.access ?? "read";
    const isNeedless = mount.access === "read" && around === "read" || mount.access === "hidden" && (around === "hidden" || around === "private");
    if (!isNeedless) kept.push(mount);
  }
  return kept;
}
function mountArguments({ path, access, source = path }) {
  if (access === "read") return ["--ro-bind", source, path];
  if (access === "write") return ["--bind", source, path];
  const isFolder = access === "private" || statSync(path).isDirectory();
  return isFolder ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
}

// src/process/sandbox/toolchains.ts
var inHome = [
  ...[".nvm", ".volta", ".fnm", ".nodenv", ".bun/bin", ".bun/install/global", ".deno/bin"],
  ...[".rustup", ".cargo/bin", ".pyenv", ".rbenv", ".rvm", ".asdf", ".tool-versions", ".ghcup"],
  ...["sdk", "go/bin", ".goenv", ".sdkman/candidates", ".jdks", ".local/pipx"],
  ...["fnm", "mise/installs", "pipx", "uv/python", "uv/tools"].map((name) => `.local/share/${name}`),
  ...[".config/git/ignore", ".config/git/attributes"]
];
var variables = [
  ...["NVM_DIR", "VOLTA_HOME", "RUSTUP_HOME", "PYENV_ROOT", "VIRTUAL_ENV", "CONDA_PREFIX", "GOROOT"],
  ...["JAVA_HOME", "ANDROID_HOME", "DOTNET_ROOT", "RUNNER_TOOL_CACHE"],
  ...["SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "PIP_CERT"]
];
var besideBin = ["lib", "lib64", "libexec", "include", "pyvenv.cfg"];
function installationOf(path) {
  return /^.*?\/node_modules(?=\/)/.exec(path)?.[0] ?? path;
}
function toolchainPaths(env, home) {
  const onPath = (env.PATH?.split(delimiter) ?? []).filter(isAbsolute).map((folder) => resolve(folder));
  return [
    ...inHome.map((name) => join3(home, name)),
    ...variables.flatMap((name) => env[name] ?? []).filter(isAbsolute),
    ...onPath.map(installationOf),
    ...onPath.filter((folder) => basename(folder) === "bin" && dirname2(folder) !== home).flatMap((folder) => besideBin.map((name) => join3(dirname2(folder), name)))
  ].map((path) => resolve(path));
}
function programPaths(name, env, cwd, writable) {
  const found = findExecutable(name, env, cwd);
  if (!found || writable.some((folder) => isWithin(found, folder))) return [];
  return [found, ...realPaths([found])].map(installationOf);
}

// src/worker/agents/acp/client-command.ts
function serversOf({ plugins, scratch, env }) {
  return plugins.map((plugin) => {
    const { name, http } = plugin;
    if (!http) return { name, ...serverCommand(plugin, scratch), env: [] };
    const headers = Object.entries(headerVariables(plugin)).map(([header, variable]) => ({
      name: header,
      value: env[variable] ?? ""
    }));
    return { type: "http", name, url: http.url, headers };
  });
}
function clientCommand(request, agent) {
  const { prompt, model, effort, cwd, ownCode } = request;
  const { argv, env, dialect } = agent;
  const job = { prompt, model, effort, servers: serversOf(request), dialect };
  return {
    program: process.execPath,
    args: [join4(ownCode, "acp.mjs"), ...argv],
    env,
    input: JSON.stringify(job),
    readable: [ownCode, ...programPaths(argv[0] ?? "", request.env, cwd, [cwd, ...request.writable])]
  };
}

// src/worker/agents/agent.ts
var NO_USAGE = {
  input_tokens: 0,
  output_tokens: 0,
  cache_read_tokens: 0,
  cache_write_tokens: 0
};
function joiningFragments(read4) {
  let held = "";
  return (line) => read4(line).flatMap((activity) => {
    if (activity.kind === "text") {
      held += activity.text;
      return [];
    }
    const text = held;
    held = "";
    return text ? [{ kind: "text", text }, activity] : [activity];
  });
}
function readJsonLine(line, schema, read4) {
  if (!/^\s*\{/.test(line)) return [{ kind: "plain", text: line }];
  let value;
  try {
    value = JSON.parse(line);
  } catch {
    return [{ kind: "plain", text: line }];
  }
  const event = schema.safeParse(value);
  return event.success ? read4(event.data) : [];
}

// src/worker/agents/acp/messages.ts
var toolCallSchema = object({
  toolCallId: string(),
  title: string().catch(""),
  name: string().catch(""),
  kind: string().catch("other"),
  status: string().catch("pending"),
  rawInput: record(string(), unknown()).catch({}),
  rawOutput: unknown().optional(),
  locations: array(object({ path: string() })).catch([]),
  content: array(
    object({
      content: object({ text: string() }).optional().catch(void 0),
      oldText: string().nullish()
    })
  ).catch([])
});
var count = number().catch(0);
var usageSchema = object({
  inputTokens: count,
  outputTokens: count,
  thoughtTokens: count,
  cachedReadTokens: count,
  cachedWriteTokens: count,
  totalTokens: count
});
var messageSchema = discriminatedUnion("type", [
  object({ type: literal("model"), model: string() }),
  object({ type: literal("text"), text: string() }),
  /** From the agent itself, and not from its model. */
  object({ type: literal("notice"), text: string() }),
  object({ type: literal("call"), call: toolCallSchema }),
  object({ type: literal("return"), call: toolCallSchema }),
  /** The session's, so far. */
  object({ type: literal("cost"), usd: number() }),
  /** One call of the model. */
  object({ type: literal("step"), usage: usageSchema, usd: number() }),
  object({ type: literal("retry"), message: string(), attempt: count, delayMs: count }),
  /** `code` is one of JSON-RPC, or an HTTP status. */
  object({ type: literal("error"), message: string(), code: number().optional() }),
  object({
    type: literal("stop"),
    stopReason: string(),
    usage: usageSchema.optional().catch(void 0)
  })
]);

// src/worker/agents/acp/reader.ts
var AUTHENTICATION_REQUIRED = -32e3;
var TOOL_NAMES = /* @__PURE__ */ new Map([
  ["execute", "bash"],
  ["read", "read_file"],
  ["search", "grep"],
  ["fetch", "web_fetch"]
]);
var exitCodeSchema = union([
  object({ contents: array(object({ exitCode: number().optional() })) }).transform(({ contents }) => contents.findLast(({ exitCode }) => exitCode !== void 0)?.exitCode),
  object({ metadata: object({ exit: number() }) }).transform(({ metadata }) => metadata.exit)
]);
var outputSchema = union([
  string(),
  object({ content: string() }).transform(({ content: content2 }) => content2),
  object({ message: string() }).transform(({ message }) => message)
]);
function toolOf({ kind, name, title, rawInput, content: content2 }) {
  if (kind !== "edit") return TOOL_NAMES.get(kind) ?? (name || title || kind);
  const isWhole = "content" in rawInput || content2.some(({ oldText }) => oldText === "" || oldText === null);
  return isWhole ? "write_file" : "edit_file";
}
function called(call) {
  const { filePath, ...rest } = call.rawInput;
  const path = call.kind === "execute" ? void 0 : call.locations[0]?.path ?? filePath;
  const input = { ...path !== void 0 && { path }, ...rest };
  const described = Object.keys(rest).length > 0 ? input : { ...input, title: call.title };
  return { kind: "call", id: call.toolCallId, tool: toolOf(call), input: described };
}
function returned({ toolCallId: id, status, content: content2, rawOutput }) {
  const said = content2.flatMap((part) => part.content?.text ?? []).join("\n");
  const output = said || (outputSchema.safeParse(rawOutput).data ?? JSON.stringify(rawOutput) ?? "");
  const exitCode = exitCodeSchema.safeParse(rawOutput).data ?? null;
  return { kind: "return", id, output, isError: status === "failed" || Boolean(exitCode), exitCode };
}
function plus(sum2, usage) {
  const { inputTokens, outputTokens, thoughtTokens, cachedReadTokens, cachedWriteTokens } = usage;
  const cached = cachedReadTokens + cachedWriteTokens;
  const apart = usage.totalTokens - inputTokens - outputTokens;
  const isCacheApart = apart >= cached || inputTokens < cached;
  const areThoughtsApart = apart - (isCacheApart ? cached : 0) >= thoughtTokens;
  return {
    input_tokens: sum2.input_tokens + inputTokens - (isCacheApart ? 0 : cached),
    output_tokens: sum2.output_tokens + outputTokens + (areThoughtsApart ? thoughtTokens : 0),
    cache_read_tokens: sum2.cache_read_tokens + cachedReadTokens,
    cache_write_tokens: sum2.cache_write_tokens + cachedWriteTokens
  };
}
function createAcpReader() {
  let usage = NO_USAGE;
  let stepsUsd = 0;
  let providerError;
  const cost = (usd) => usd > 0 ? [{ kind: "cost", usd }] : [];
  function failed(message, code = 0) {
    if (providerError && message.includes(providerError)) return [];
    const status = code >= 400 && code < 600 ? code : void 0;
    if (status) providerError = message;
    const error = { kind: "error", message, status };
    return status === 401 || code === AUTHENTICATION_REQUIRED ? [error, { kind: "unauthorized" }] : [error];
  }
  function read4(message) {
    switch (message.type) {
      case "model":
        return [{ kind: "model", model: message.model }];
      case "text":
        return [{ kind: "text", text: message.text }];
      case "notice":
        return [{ kind: "plain", text: message.text }];
      case "call":
        providerError = void 0;
        return [called(message.call)];
      case "return":
        return [returned(message.call)];
      case "cost":
        return cost(Math.max(message.usd, stepsUsd));
      case "step":
        usage = plus(usage, message.usage);
        stepsUsd += message.usd;
        return [{ kind: "usage", usage }, ...cost(stepsUsd)];
      case "retry":
        return [
          { kind: "error", message: message.message },
          { kind: "retry", attempt: message.attempt, delayMs: message.delayMs }
        ];
      case "error":
        return failed(message.message, message.code);
      case "stop": {
        if (usage === NO_USAGE && message.usage) usage = plus(usage, message.usage);
        const { stopReason } = message;
        const early = stopReason === "end_turn" ? [] : failed(`The agent stopped early: ${stopReason}.`);
        return [{ kind: "usage", usage }, ...early];
      }
    }
  }
  return joiningFragments((line) => readJsonLine(line, messageSchema, read4));
}

// src/worker/agents/acp/repository-hooks.ts
import { existsSync as existsSync2, readdirSync, statSync as statSync2 } from "node:fs";
import { join as join5 } from "node:path";

// src/files/untrusted-file.ts
import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
function readUntrustedFile(path, maxMebibytes) {
  let file;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  } catch (error) {
    const code = codeOf(error);
    if (code === "ENOENT") return { problem: "is missing" };
    return { problem: code === "ELOOP" ? "is not a regular file" : `cannot be read (${code})` };
  }
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) return { problem: "is not a regular file" };
    if (stats.size > maxMebibytes * 2 ** 20) return { problem: `is too large (over ${maxMebibytes} MiB)` };
    const bytes = Buffer.alloc(stats.size);
    return { text: bytes.toString("utf8", 0, readSync(file, bytes)), modifiedAt: stats.mtimeMs };
  } finally {
    closeSync(file);
  }
}

// src/worker/agents/acp/repository-hooks.ts
var CONSENT = "VIBE_RUN_AGENT_HOOKS";
function filesIn(checkout, folder) {
  const path = join5(checkout, folder);
  if (!existsSync2(path) || !statSync2(path).isDirectory()) return [];
  return readdirSync(path, { withFileTypes: true }).flatMap((entry2) => {
    const name = `${folder}/${entry2.name}`;
    return entry2.isDirectory() ? filesIn(checkout, name) : [name];
  });
}
function mayHaveKey(path, keys) {
  if (!existsSync2(path)) return false;
  const file = readUntrustedFile(path, 1);
  if (!("text" in file)) return true;
  const text = file.text.replace(
    /\\u([\da-f]{4})/gi,
    (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))
  );
  return keys.some((key) => text.includes(`"${key}"`));
}
function refuseHooks(agent, { folders, names, settings, keys }, { cwd, env }) {
  if (env[CONSENT] === "1") return;
  const found = [
    ...folders.flatMap((folder) => filesIn(cwd, folder)).filter((path) => names.test(path)),
    ...settings.filter((path) => mayHaveKey(join5(cwd, path), keys))
  ];
  if (found.length === 0) return;
  throw new UserError(
    `${agent} would run the repository's hooks or plugins, and has no setting against that: ${found.slice(0, 5).join(", ")}.`,
    `Set ${CONSENT}=1 to let them run, in a workflow through env:, or use another agent.`
  );
}

// src/worker/agents/acp/copilot.ts
var GITHUB_KEY = "COPILOT_GITHUB_TOKEN";
var PROVIDER_KEYS = ["COPILOT_PROVIDER_BEARER_TOKEN", "COPILOT_PROVIDER_API_KEY"];
var GITHUB_HOSTS = [
  "https://api.github.com",
  ...["api", "api.individual", "api.business", "api.enterprise"].map(
    (name) => `https://${name}.githubcopilot.com`
  )
];
var HOOKS = {
  folders: [".github/hooks"],
  names: /\.json$/i,
  settings: [".github/copilot", ".claude"].flatMap((folder) => [
    `${folder}/settings.json`,
    `${folder}/settings.local.json`
  ]),
  keys: ["hooks", "enabledPlugins"]
};
function serverArgs({ plugins, scratch }) {
  const servers = plugins.filter(({ http }) => !http).map((plugin) => [plugin.name, { ...serverCommand(plugin, scratch), tools: ["*"] }]);
  if (servers.length === 0) return [];
  const path = join6(scratch, "servers.json");
  writeFileSync3(path, JSON.stringify({ mcpServers: Object.fromEntries(servers) }));
  return ["--additional-mcp-config", `@${path}`];
}
function invocation(request) {
  const { model, effort, env, instructions } = request;
  refuseHooks("copilot", HOOKS, request);
  const argv = [
    ...["copilot", "--acp", "--allow-all", "--no-ask-user", "--no-auto-update", "--disable-client-telemetry"],
    ...["--disable-builtin-mcps", "--no-remote-export"],
    ...instructions ? ["--no-custom-instructions"] : [],
    ...serverArgs(request),
    ...model ? ["--model", model] : [],
    ...effort ? ["--reasoning-effort", effort === "off" ? "none" : effort] : [],
    ...request.extraArgs
  ];
  const prompt = [instructions && instructionText(instructions, 1e5), request.prompt].filter(Boolean).join("\n\n");
  const plugins = request.plugins.filter(({ http }) => http);
  return clientCommand(
    { ...request, prompt, plugins, model: void 0, effort: void 0 },
    {
      argv,
      dialect: { name: "copilot" },
      env: {
        // Its unpacked program stays in ~/.cache, where the next worker finds it.
        COPILOT_HOME: join6(request.scratch, "copilot"),
        // "true" would also trust the repository, and start its MCP servers.
        COPILOT_ALLOW_ALL: void 0,
        COPILOT_OFFLINE: env.COPILOT_OFFLINE ?? (env.COPILOT_PROVIDER_BASE_URL && "true")
      }
    }
  );
}
function takesProxy(env) {
  return env.COPILOT_PROVIDER_TYPE !== "azure" && env.COPILOT_PROVIDER_TRANSPORT !== "websockets";
}
function forModel(_model, env) {
  const url = env.COPILOT_PROVIDER_BASE_URL;
  const variables2 = url ? PROVIDER_KEYS : [GITHUB_KEY];
  const api = url && takesProxy(env) ? { variable: "COPILOT_PROVIDER_BASE_URL", url: "https://api.openai.com/v1" } : void 0;
  return { ...copilot, secrets: variables2, credentials: { variables: variables2 }, api };
}
var copilot = {
  program: "copilot",
  pinnedPackage: "@github/copilot@1.0.102",
  // It assumes 128,000 tokens for a model that it does not know.
  longestPrompt: 2e5,
  secrets: [GITHUB_KEY, ...PROVIDER_KEYS],
  credentials: {
    variables: [GITHUB_KEY],
    login: {
      command: "export COPILOT_PROVIDER_BASE_URL=<your own model's API>",
      exists: (env) => Boolean(env.COPILOT_PROVIDER_BASE_URL)
    }
  },
  forModel,
  hosts: (env) => env.COPILOT_PROVIDER_BASE_URL ? [env.COPILOT_PROVIDER_BASE_URL] : GITHUB_HOSTS,
  instructions: {
    files: [["AGENTS.md"], ["CLAUDE.md"], [".github/copilot-instructions.md"]],
    rules: ".github/instructions"
  },
  homeSettings: [".copilot", ".claude", ".agents"],
  takesPlugins: true,
  invocation,
  createReader: createAcpReader
};

// src/worker/agents/acp/opencode.ts
import { randomUUID } from "node:crypto";
import { existsSync as existsSync3, mkdirSync as mkdirSync2, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join7 } from "node:path";
var PROVIDERS = [
  {
    id: "anthropic",
    key: "ANTHROPIC_API_KEY",
    api: { variable: "ANTHROPIC_BASE_URL", url: "https://api.anthropic.com" },
    path: "/v1"
  },
  {
    id: "openai",
    key: "OPENAI_API_KEY",
    api: { variable: "OPENAI_BASE_URL", url: "https://api.openai.com/v1" },
    path: ""
  },
  {
    id: "openrouter",
    key: "OPENROUTER_API_KEY",
    api: { variable: "OPENROUTER_BASE_URL", url: "https://openrouter.ai/api/v1" },
    path: ""
  }
];
var KEYS = PROVIDERS.map(({ key }) => key);
var HOOKS2 = {
  folders: [".opencode/plugin", ".opencode/plugins"],
  names: /\.[jt]s$/i,
  settings: ["", ".opencode/"].flatMap((folder) => [`${folder}opencode.json`, `${folder}opencode.jsonc`]),
  keys: ["plugin", "plugins"]
};
function providerOf(model, env) {
  return PROVIDERS.find(({ id, key }) => model?.includes("/") ? model.startsWith(`${id}/`) : env[key]);
}
function loginFiles(env) {
  const folder = env.XDG_DATA_HOME || env.HOME && join7(env.HOME, ".local/share");
  return { tokens: folder ? [join7(folder, "opencode/auth.json")] : [], settings: [] };
}
function hasOtherProvider(env) {
  const isSet = Object.entries(env).some(
    ([name, value]) => value && /_API_KEY$|^AWS_|^OPENCODE_CONFIG_CONTENT$/.test(name)
  );
  return isSet || loginFiles(env).tokens.some(existsSync3);
}
function providerSettings(provider, model, env) {
  if (!provider) return model?.startsWith("opencode/") ? {} : { disabled_providers: ["opencode"] };
  const { id, api, path } = provider;
  const settings = {
    // The key proxy's address is not known yet.
    options: env[api.variable] ? { baseURL: `{env:${api.variable}}${path}` } : {},
    // Listed, so that a model that is newer than opencode can be chosen.
    models: model ? { [model.slice(id.length + 1)]: {} } : {}
  };
  return { enabled_providers: [id], provider: { [id]: settings } };
}
function instructionFiles({ instructions, scratch }) {
  if (!instructions) return [];
  const path = join7(scratch, "instructions.md");
  writeFileSync4(path, instructionText(instructions));
  return [path];
}
function emptyConfigHome(scratch) {
  const home = join7(scratch, "config");
  mkdirSync2(join7(home, "opencode/node_modules"), { recursive: true });
  const lock = { packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } } };
  writeFileSync4(join7(home, "opencode/package-lock.json"), JSON.stringify(lock));
  return home;
}
function invocation2(request) {
  const { env, scratch } = request;
  refuseHooks("opencode", HOOKS2, request);
  const provider = providerOf(request.model, env);
  const model = provider && request.model?.includes("/") === false ? `${provider.id}/${request.model}` : request.model;
  const settings = {
    ...{ autoupdate: false, share: "disabled", snapshot: false, formatter: false, lsp: false },
    permission: { "*": "allow" },
    // A session's title costs a call that it does not count.
    agent: { title: { disable: true } },
    instructions: instructionFiles(request),
    ...providerSettings(provider, model, env)
  };
  const settingsFile = join7(scratch, "opencode.json");
  writeFileSync4(settingsFile, JSON.stringify(settings));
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
        OPENCODE_DB: join7(scratch, "opencode.db"),
        OPENCODE_DISABLE_PROJECT_CONFIG: "1",
        OPENCODE_DISABLE_MODELS_FETCH: "1",
        OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS: String(request.shellTimeoutMs),
        ...request.isSandboxed && { XDG_CONFIG_HOME: emptyConfigHome(scratch) }
      }
    }
  );
}
var login = { command: "opencode auth login", exists: hasOtherProvider, files: loginFiles };
function forModel2(model, env) {
  const provider = providerOf(model, env);
  const variables2 = provider ? [provider.key] : [];
  const hosts2 = provider ? [env[provider.api.variable] || provider.api.url] : [];
  return {
    ...opencode,
    secrets: variables2,
    credentials: { variables: variables2, login },
    api: provider?.api,
    hosts: () => hosts2
  };
}
var opencode = {
  program: "opencode",
  pinnedPackage: "opencode-ai@1.19.5",
  longestPrompt: 4e5,
  secrets: KEYS,
  credentials: { variables: KEYS, login },
  forModel: forModel2,
  hosts: (env) => PROVIDERS.filter(({ key }) => env[key]).map(({ api }) => env[api.variable] || api.url),
  reportsCost: true,
  instructions: { files: [["AGENTS.md", "CLAUDE.md"]] },
  homeSettings: [".opencode", ".claude", ".agents"],
  takesPlugins: true,
  invocation: invocation2,
  createReader: createAcpReader
};

// src/worker/agents/acp/built-ins.ts
var acpAgents = { copilot, opencode };

// src/worker/agents/agy.ts
import { join as join9 } from "node:path";

// src/worker/agents/gemini.ts
import { mkdirSync as mkdirSync3, writeFileSync as writeFileSync5 } from "node:fs";
import { join as join8 } from "node:path";

// src/worker/agents/streams/gemini.ts
var TOOL_NAMES2 = /* @__PURE__ */ new Map([
  ["run_shell_command", "bash"],
  ["replace", "edit_file"],
  ["grep_search", "grep"],
  ["google_web_search", "web_search"]
]);
var count2 = number().catch(0);
var failure = object({ message: string() }).optional();
var eventSchema = discriminatedUnion("type", [
  object({ type: literal("init"), model: string() }),
  object({ type: literal("message"), role: literal("assistant"), content: string() }),
  object({
    type: literal("tool_use"),
    tool_id: string(),
    tool_name: string(),
    parameters: record(string(), unknown())
  }),
  object({
    type: literal("tool_result"),
    tool_id: string(),
    status: string(),
    output: string().catch(""),
    error: failure
  }),
  object({ type: literal("error"), message: string() }),
  object({
    type: literal("result"),
    error: failure,
    stats: object({ total_tokens: count2, input_tokens: count2, output_tokens: count2, cached: count2 })
  })
]);
var REJECTED_KEY = /API[_ ]key[_ ](not valid|invalid|expired)/i;
function read(event) {
  switch (event.type) {
    case "init":
      return [{ kind: "model", model: event.model }];
    case "message":
      return [{ kind: "text", text: event.content }];
    case "tool_use": {
      const { file_path: path, ...rest } = event.parameters;
      const tool = TOOL_NAMES2.get(event.tool_name) ?? event.tool_name;
      return [
        { kind: "call", id: event.tool_id, tool, input: path === void 0 ? rest : { path, ...rest } }
      ];
    }
    case "tool_result": {
      const output = event.output || (event.error?.message ?? "");
      return [
        { kind: "return", id: event.tool_id, output, isError: event.status !== "success", exitCode: null }
      ];
    }
    case "error":
      return [{ kind: "error", message: event.message }];
    case "result": {
      const { total_tokens: total, input_tokens: input, output_tokens: output, cached } = event.stats;
      const usage = {
        input_tokens: input - cached,
        output_tokens: Math.max(output, total - input),
        cache_read_tokens: cached,
        cache_write_tokens: 0
      };
      const activities = [{ kind: "usage", usage }];
      if (event.error) activities.push({ kind: "error", message: event.error.message });
      if (REJECTED_KEY.test(event.error?.message ?? "")) activities.push({ kind: "unauthorized" });
      return activities;
    }
  }
}
function createGeminiReader() {
  return joiningFragments((line) => readJsonLine(line, eventSchema, read));
}

// src/worker/agents/gemini.ts
var KEYS2 = ["GEMINI_API_KEY"];
var GEMINI_API = "https://generativelanguage.googleapis.com";
var THINKING = /* @__PURE__ */ new Map([
  ["off", { thinkingBudget: 512, thinkingLevel: "LOW" }],
  ["low", { thinkingBudget: 1024, thinkingLevel: "LOW" }],
  ["medium", { thinkingBudget: 8192, thinkingLevel: "MEDIUM" }],
  ["high", { thinkingBudget: 16384, thinkingLevel: "HIGH" }],
  ["max", { thinkingBudget: 24576, thinkingLevel: "HIGH" }]
]);
function thinkingOverrides(effort) {
  const thinking = THINKING.get(effort);
  if (!thinking) {
    throw new UserError(
      `gemini has no effort "${effort}".`,
      `Use one of ${[...THINKING.keys()].join(", ")}.`
    );
  }
  return Object.entries({
    "chat-base-2.5": { thinkingBudget: thinking.thinkingBudget },
    "chat-base-3": { thinkingLevel: thinking.thinkingLevel }
  }).map(([model, thinkingConfig]) => ({
    match: { model },
    modelConfig: { generateContentConfig: { thinkingConfig } }
  }));
}
function writeHome({ scratch, instructions, effort, shellTimeoutMs }) {
  const folder = join8(scratch, ".gemini");
  const settings = {
    tools: { shell: { inactivityTimeout: Math.ceil(Math.max(300, shellTimeoutMs / 1e3)) } },
    // `useExternal` skips a check of the key that would load the repository's .gemini/.env.
    security: { auth: { selectedType: "gemini-api-key", useExternal: true } },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    hooksConfig: { enabled: false },
    advanced: { ignoreLocalEnv: true },
    modelConfigs: { customOverrides: effort ? thinkingOverrides(effort) : [] }
  };
  mkdirSync3(folder);
  writeFileSync5(join8(folder, "settings.json"), JSON.stringify(settings));
  writeFileSync5(join8(folder, "GEMINI.md"), instructions ? instructionText(instructions) : "");
}
function invocation3(request) {
  const { model, writable, scratch, instructions } = request;
  const folders = [...writable, ...instructions?.notes.length ? [instructions.folder] : []];
  writeHome(request);
  return {
    args: [
      ...["--output-format", "stream-json", "--approval-mode", "yolo"],
      // Unlike the variable, the flag takes effect after the repository's settings have been passed over.
      "--skip-trust",
      ...folders.flatMap((folder) => ["--include-directories", folder]),
      ...model ? ["--model", model] : [],
      ...request.extraArgs
    ],
    env: {
      GEMINI_CLI_HOME: scratch,
      GEMINI_CLI_TRUST_WORKSPACE: void 0,
      // A second process would start out trusting the repository, and load its settings.
      GEMINI_CLI_NO_RELAUNCH: "true",
      // With either of these it hides nearly every variable from its shell, the report's path too.
      GITHUB_SHA: void 0,
      SURFACE: void 0
    }
  };
}
var gemini = {
  program: "gemini",
  pinnedPackage: "@google/gemini-cli@0.72.0",
  longestPrompt: 4e5,
  secrets: KEYS2,
  credentials: { variables: KEYS2 },
  hosts: (env) => [env.GOOGLE_GEMINI_BASE_URL || GEMINI_API],
  // It cannot be kept from loading the checkout's own GEMINI.md.
  instructions: { files: [["CLAUDE.md"], [".claude/CLAUDE.md"], ["AGENTS.md"]] },
  // The HTTP status, cut to a byte.
  unauthorizedExitCode: 401 % 256,
  invocation: invocation3,
  createReader: createGeminiReader
};

// src/worker/agents/agy.ts
var LOGIN_HOSTS = ["cloudcode-pa", "daily-cloudcode-pa", "oauth2", "www"].map(
  (name) => `https://${name}.googleapis.com`
);
var TOOL_NAMES3 = /* @__PURE__ */ new Map([
  ["run_command", "bash"],
  ["view_file", "read_file"],
  ["write_to_file", "write_file"],
  ["replace_file_content", "edit_file"],
  ["multi_replace_file_content", "edit_file"]
]);
var count3 = number().catch(0);
var stepSchema = object({
  step_index: number(),
  state: string(),
  text_delta: string().optional(),
  tool_name: string().optional(),
  tool_info: object({ parameters: record(string(), unknown()).catch({}), output: string().catch("") }).catch({ parameters: {}, output: "" })
});
var eventSchema2 = discriminatedUnion("event", [
  object({ event: literal("step_update"), step_update: stepSchema }),
  object({
    event: literal("result"),
    result: object({
      error: string().catch(""),
      usage: object({ input_tokens: count3, output_tokens: count3, cache_read_tokens: count3 }).prefault({ input_tokens: 0, output_tokens: 0, cache_read_tokens: 0 })
    })
  })
]);
function createReader() {
  const announced = /* @__PURE__ */ new Set();
  function readStep(step) {
    if (!step.tool_name) return step.text_delta ? [{ kind: "text", text: step.text_delta }] : [];
    const id = String(step.step_index);
    const { parameters, output } = step.tool_info;
    const activities = [];
    if (!announced.has(id)) {
      announced.add(id);
      const { TargetFile: path, CommandLine: command, ...rest } = parameters;
      const tool = TOOL_NAMES3.get(step.tool_name) ?? step.tool_name;
      activities.push({ kind: "call", id, tool, input: { path, command, ...rest } });
    }
    if (step.state !== "ACTIVE") {
      activities.push({ kind: "return", id, output, isError: step.state !== "DONE", exitCode: null });
    }
    return activities;
  }
  function read4(event) {
    if (event.event === "step_update") return readStep(event.step_update);
    const { usage, error } = event.result;
    const spent = { kind: "usage", usage: { ...usage, cache_write_tokens: 0 } };
    return error ? [spent, { kind: "error", message: error }] : [spent];
  }
  return joiningFragments((line) => readJsonLine(line, eventSchema2, read4));
}
var agy = {
  program: "agy",
  longestPrompt: 4e5,
  secrets: ["GEMINI_API_KEY"],
  hosts: (env) => [env.GOOGLE_GEMINI_BASE_URL || GEMINI_API, ...LOGIN_HOSTS],
  invocation: ({ model, effort, prompt, writable, cwd, extraArgs, env }) => ({
    args: [
      "--dangerously-skip-permissions",
      ...[".", ...writable.filter((folder) => folder !== cwd)].flatMap((folder) => ["--add-dir", folder]),
      ...["--print-timeout", "30m", "--print="],
      ...["--input-format", "stream-json", "--output-format", "stream-json"],
      ...model ? ["--model", model] : [],
      ...effort ? ["--effort", effort] : [],
      ...extraArgs
    ],
    env: {},
    // It uses a key only where these settings say so.
    readable: env.HOME ? [join9(env.HOME, ".gemini/antigravity-cli/settings.json")] : [],
    input: `${JSON.stringify({ event: "user", message: { role: "user", content: prompt } })}
`
  }),
  createReader
};

// src/worker/agents/claude-login.ts
import { existsSync as existsSync5, readFileSync as readFileSync2 } from "node:fs";
import { join as join12 } from "node:path";

// src/worker/agents/clouds/bedrock.ts
import { join as join10 } from "node:path";

// src/worker/agents/clouds/cloud.ts
import { existsSync as existsSync4, readFileSync } from "node:fs";
function isOn(value) {
  return /^(1|true|yes|on)$/i.test(value?.trim() ?? "");
}
function firstSet(env, names) {
  return names.find((name) => env[name]);
}
function existing(paths) {
  return paths.filter((path) => Boolean(path && existsSync4(path)));
}
function readJsonFile(path, schema) {
  try {
    return path ? schema.safeParse(JSON.parse(readFileSync(path, "utf8"))).data : void 0;
  } catch {
    return void 0;
  }
}

// src/worker/agents/clouds/bedrock.ts
var SECRETS = [
  ...["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_BEARER_TOKEN_BEDROCK"],
  ...["AWS_SHARED_CREDENTIALS_FILE", "AWS_WEB_IDENTITY_TOKEN_FILE"],
  ...["AWS_CONTAINER_CREDENTIALS_RELATIVE_URI", "AWS_CONTAINER_CREDENTIALS_FULL_URI"],
  ...["AWS_CONTAINER_AUTHORIZATION_TOKEN", "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"]
];
function lastingKeys(key, env) {
  if (key !== "AWS_ACCESS_KEY_ID") return key ? [key] : [];
  return env.AWS_SESSION_TOKEN ? [] : [key, "AWS_SECRET_ACCESS_KEY"];
}
function bedrock(env) {
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || "us-east-1";
  const inHome2 = (path) => env.HOME && join10(env.HOME, ".aws", path);
  const isBehindGateway = isOn(env.CLAUDE_CODE_SKIP_BEDROCK_AUTH);
  const hasPair = env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY && !env.AWS_PROFILE;
  const key = firstSet(env, ["AWS_BEARER_TOKEN_BEDROCK", ...hasPair ? ["AWS_ACCESS_KEY_ID"] : []]);
  const needsFiles = !key && !isBehindGateway;
  const files = existing([
    env.AWS_WEB_IDENTITY_TOKEN_FILE,
    env.AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE,
    env.AWS_SHARED_CREDENTIALS_FILE || inHome2("credentials"),
    env.AWS_CONFIG_FILE || inHome2("config"),
    inHome2("sso/cache"),
    inHome2("login/cache")
  ]).filter(() => needsFiles);
  const services = [
    ...env.ANTHROPIC_BEDROCK_BASE_URL ? [] : ["bedrock-runtime", "bedrock"],
    ...needsFiles ? ["sts", "portal.sso", "oidc"] : []
  ];
  const container = ["AWS_CONTAINER_CREDENTIALS_RELATIVE_URI", "AWS_CONTAINER_CREDENTIALS_FULL_URI"];
  return {
    name: "Bedrock",
    secrets: isBehindGateway ? ["AWS_BEARER_TOKEN_BEDROCK"] : SECRETS,
    settings: [
      "CLAUDE_CODE_USE_BEDROCK",
      "CLAUDE_CODE_SKIP_BEDROCK_AUTH",
      "ANTHROPIC_BEDROCK_BASE_URL",
      "AWS_REGION"
    ],
    lastingKeys: lastingKeys(key, env),
    files,
    hosts: [
      ...env.ANTHROPIC_BEDROCK_BASE_URL ? [env.ANTHROPIC_BEDROCK_BASE_URL] : [],
      ...services.map((service) => `https://${service}.${region}.amazonaws.com`)
    ],
    credential: key ?? files[0] ?? firstSet(env, container),
    advice: "Set AWS_BEARER_TOKEN_BEDROCK, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE.",
    isBehindGateway
  };
}

// src/worker/agents/clouds/foundry.ts
var KEYS3 = ["ANTHROPIC_FOUNDRY_API_KEY", "ANTHROPIC_FOUNDRY_AUTH_TOKEN"];
var ENTRA_SECRETS = [
  "AZURE_CLIENT_SECRET",
  "AZURE_CLIENT_CERTIFICATE_PASSWORD",
  "AZURE_FEDERATED_TOKEN_FILE"
];
function foundry(env) {
  const isBehindGateway = isOn(env.CLAUDE_CODE_SKIP_FOUNDRY_AUTH);
  const key = firstSet(env, KEYS3);
  const usesEntra = !key && !isBehindGateway;
  const files = usesEntra ? existing([env.AZURE_FEDERATED_TOKEN_FILE, env.AZURE_CLIENT_CERTIFICATE_PATH]) : [];
  const resource = env.ANTHROPIC_FOUNDRY_RESOURCE;
  const endpoint = env.ANTHROPIC_FOUNDRY_BASE_URL || resource && `https://${resource}.services.ai.azure.com`;
  return {
    name: "Foundry",
    secrets: usesEntra ? ENTRA_SECRETS : KEYS3,
    settings: [
      "CLAUDE_CODE_USE_FOUNDRY",
      "CLAUDE_CODE_SKIP_FOUNDRY_AUTH",
      "ANTHROPIC_FOUNDRY_BASE_URL",
      "ANTHROPIC_FOUNDRY_RESOURCE",
      "AZURE_CLIENT_ID",
      "AZURE_TENANT_ID"
    ],
    lastingKeys: [key ?? "AZURE_CLIENT_SECRET"].filter((name) => env[name]),
    files,
    hosts: [
      ...endpoint ? [endpoint] : [],
      ...usesEntra ? [env.AZURE_AUTHORITY_HOST || "https://login.microsoftonline.com"] : []
    ],
    credential: key ?? firstSet(env, ["AZURE_CLIENT_SECRET"]) ?? files[0],
    advice: "Set ANTHROPIC_FOUNDRY_API_KEY, or AZURE_CLIENT_ID, AZURE_TENANT_ID and AZURE_CLIENT_SECRET.",
    isBehindGateway
  };
}

// src/worker/agents/clouds/vertex.ts
import { join as join11 } from "node:path";
var optional = string().optional().catch(void 0);
var sourcesSchema = object({
  token_uri: optional,
  token_url: optional,
  service_account_impersonation_url: optional,
  credential_source: object({ url: optional, file: optional }).optional().catch(void 0)
});
function endpointOf(region) {
  if (region === "global") return "https://aiplatform.googleapis.com";
  const spansRegions = !region.includes("-");
  return `https://${spansRegions ? `aiplatform.${region}.rep` : `${region}-aiplatform`}.googleapis.com`;
}
function vertex(env) {
  const isBehindGateway = isOn(env.CLAUDE_CODE_SKIP_VERTEX_AUTH);
  const usual = env.HOME && join11(env.HOME, ".config/gcloud/application_default_credentials.json");
  const [file] = isBehindGateway ? [] : existing([env.GOOGLE_APPLICATION_CREDENTIALS || usual]);
  const { credential_source: source, ...endpoints } = readJsonFile(file, sourcesSchema) ?? {};
  const signIn = ["https://oauth2.googleapis.com", "https://www.googleapis.com", ...Object.values(endpoints)];
  const regions = Object.keys(env).filter((name) => name.startsWith("VERTEX_REGION_")).flatMap((name) => env[name] || []);
  return {
    name: "Vertex",
    secrets: isBehindGateway ? [] : ["GOOGLE_APPLICATION_CREDENTIALS"],
    settings: [
      "CLAUDE_CODE_USE_VERTEX",
      "CLAUDE_CODE_SKIP_VERTEX_AUTH",
      "ANTHROPIC_VERTEX_BASE_URL",
      "ANTHROPIC_VERTEX_PROJECT_ID",
      "CLOUD_ML_REGION"
    ],
    lastingKeys: [],
    files: existing([file, source?.file]),
    hosts: [
      ...env.ANTHROPIC_VERTEX_BASE_URL ? [env.ANTHROPIC_VERTEX_BASE_URL] : [env.CLOUD_ML_REGION || "us-east5", ...regions].map(endpointOf),
      ...isBehindGateway ? [] : [...signIn, source?.url].flatMap((url) => url ?? [])
    ],
    credential: file,
    advice: "Set GOOGLE_APPLICATION_CREDENTIALS to a file, or run: gcloud auth application-default login",
    isBehindGateway
  };
}

// src/worker/agents/claude-login.ts
var KEYS4 = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"];
var API = { variable: "ANTHROPIC_BASE_URL", url: "https://api.anthropic.com" };
var LOGIN_HOSTS2 = ["https://platform.claude.com", "https://console.anthropic.com"];
var CLOUDS = /* @__PURE__ */ new Map([
  ["CLAUDE_CODE_USE_BEDROCK", bedrock],
  ["CLAUDE_CODE_USE_FOUNDRY", foundry],
  ["CLAUDE_CODE_USE_VERTEX", vertex]
]);
var settingsSchema = object({ env: record(string(), coerce_exports.string()) });
function mentions(path, pattern) {
  return existsSync5(path) && pattern.test(readFileSync2(path, "utf8"));
}
function loginFiles2(env) {
  const home = env.CLAUDE_CONFIG_DIR || env.HOME;
  if (!home) return { tokens: [], settings: [] };
  const folder = env.CLAUDE_CONFIG_DIR || join12(home, ".claude");
  const signs = /* @__PURE__ */ new Map([
    [join12(home, ".claude.json"), /"primaryApiKey"/],
    [join12(folder, "settings.json"), new RegExp(`"(apiKeyHelper|${[...KEYS4, ...CLOUDS.keys()].join("|")})"`)]
  ]);
  return {
    tokens: [join12(folder, ".credentials.json")],
    settings: [...signs].filter(([path, sign]) => mentions(path, sign)).map(([path]) => path)
  };
}
function isLoggedIn(env) {
  const home = env.CLAUDE_CONFIG_DIR || env.HOME;
  if (!home) return false;
  const { tokens, settings } = loginFiles2(env);
  return [...tokens, ...settings].some(existsSync5) || mentions(join12(home, ".claude.json"), /"oauthAccount"/);
}
function withUserSettings(env) {
  if (firstSet(env, KEYS4)) return env;
  const path = loginFiles2(env).settings.find((file) => file.endsWith("settings.json"));
  return { ...env, ...readJsonFile(path, settingsSchema)?.env };
}
function cloudIn(env) {
  return [...CLOUDS].find(([variable]) => isOn(env[variable]))?.[1](env);
}
function cloudOf(env) {
  return cloudIn(withUserSettings(env));
}
function hostsOf(env) {
  const endpoint = withUserSettings(env)[API.variable] || API.url;
  return cloudOf(env)?.hosts ?? [endpoint, ...firstSet(env, KEYS4) ? [] : LOGIN_HOSTS2];
}

// src/worker/agents/claude-project.ts
import { mkdirSync as mkdirSync4, realpathSync as realpathSync2, rmSync, writeFileSync as writeFileSync6 } from "node:fs";
import { join as join13 } from "node:path";
var SETTINGS = ".claude/settings.json";
var claudeSources = {
  files: [["CLAUDE.md"], [".claude/CLAUDE.md"], ["AGENTS.md"]],
  rules: ".claude/rules",
  copies: [SETTINGS, ".claude/skills", ".claude/commands", ".claude/agents"]
};
var settingsSchema2 = object({
  permissions: object({ deny: array(string()).optional() }).optional()
});
function anchored(rule, root) {
  return rule.replace(
    /^(Read|Edit|Write|MultiEdit|NotebookEdit|Glob|Grep)\(\/(?!\/)/,
    (_, tool) => `${tool}(/${root}/`
  );
}
function denyRules({ copies }, cwd) {
  try {
    const { permissions } = settingsSchema2.parse(JSON.parse(copies.get(SETTINGS)?.trim() || "{}"));
    return (permissions?.deny ?? []).map((rule) => anchored(rule, realpathSync2(cwd)));
  } catch {
    return [];
  }
}
function asPlugin({ folder, copies }) {
  const root = join13(folder, ".claude");
  rmSync(join13(folder, SETTINGS), { force: true });
  if (![...copies.keys()].some((path) => path !== SETTINGS)) return [];
  mkdirSync4(join13(root, ".claude-plugin"));
  writeFileSync6(join13(root, ".claude-plugin/plugin.json"), JSON.stringify({ name: "project" }));
  return ["--plugin-dir", root];
}
function projectArgs({ instructions, cwd, scratch }) {
  if (!instructions) return [];
  const prompt = join13(scratch, "instructions.md");
  writeFileSync6(prompt, instructionText(instructions));
  const permissions = { deny: denyRules(instructions, cwd), allow: [`Read(/${instructions.folder}/**)`] };
  return [
    ...instructions.notes.length > 0 ? ["--append-system-prompt-file", prompt] : [],
    ...asPlugin(instructions),
    ...["--settings", JSON.stringify({ permissions })]
  ];
}

// src/worker/reset-time.ts
var DAY_MS = 864e5;
var UNIT_MS = { d: DAY_MS, h: 36e5, m: 6e4, s: 1e3, ms: 1 };
var LEAD = /\b(?:(?:try again|retry)|resets?|regain access) (?:at |on |in |after )?(?=\w)/gi;
var SPAN = /(\d{1,9}(?:\.\d+)?) ?(ms|d(?:ays?)?|h(?:ours?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])(?:,? (?:and )?)?/giy;
var UTC_TIME = /^(\d{4}-\d\d-\d\d)(?: at |[T ])(\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(?: ?UTC|Z)/;
var LOCAL_TIME = /^(?:([a-z]{3} \d\d?)(?:st|nd|rd|th)?, (\d{4}) )?(\d\d?):(\d\d) ([AP])M/i;
function afterSpan(text, now) {
  const parts = [...text.matchAll(SPAN)].map(([, count7, unit = ""]) => {
    const name = unit.toLowerCase();
    return Number(count7) * (UNIT_MS[name] ?? UNIT_MS[name.charAt(0)] ?? 0);
  });
  return parts.length > 0 ? parts.reduce((sum2, part) => sum2 + part, now) : void 0;
}
function utcTime(text) {
  const [, day, time] = UTC_TIME.exec(text) ?? [];
  return Date.parse(`${day}T${time}Z`) || void 0;
}
function localTime(text, now) {
  const [, day, year, hour, minute, half = ""] = LOCAL_TIME.exec(text) ?? [];
  if (!hour) return void 0;
  const date = new Date(day ? `${day}, ${year}` : now);
  const hours = Number(hour) % 12 + (half.toUpperCase() === "P" ? 12 : 0);
  return date.setHours(hours, Number(minute) + 1, 0, 0) || void 0;
}
function resetStatedIn(message, now) {
  for (const { index, 0: lead } of message.matchAll(LEAD)) {
    const rest = message.slice(index + lead.length);
    const time = utcTime(rest) ?? localTime(rest, now) ?? afterSpan(rest, now);
    if (time !== void 0 && time < now + 400 * DAY_MS) return time;
  }
  return void 0;
}

// src/worker/outage.ts
var BUDGET_SPENT = "budget_spent";
var MAX_QUOTE_BYTES = 600;
var anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "i");
var ACCOUNT = anyOf(
  /credit balance|insufficient[_ ](?:quota|credit|balance|funds)|out of (?:\w+ )?(?:credits?|usage)/,
  /billing[_ ](?:error|hard[_ ]limit|details)|payment required|quota[_ ]exceeded|no quota/,
  /(?:exceeded|exhausted) your (?:\w+ )?(?:quota|capacity)/,
  /(?:usage|spend(?:ing)?)[_ ](?:limit|cap)|hit your (?:[\w-]+ )?limit/
);
var SERVICE = anyOf(
  /rate[_ -]?limit|too many requests|throttl|resource[_ ](?:has been )?exhausted/,
  /overloaded|at capacity|high demand|server[_ ]error|service unavailable|bad gateway|gateway time-?out/,
  /connection[_ ](?:error|failed|refused|reset|dropped)|(?:cannot|unable to) connect|request timed out/,
  /stream disconnected|error sending request|fetch failed|socket hang up/,
  /\b(?:ECONN(?:REFUSED|RESET)|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)\b/
);
var STATUS = /\b(?:status(?:[_ ]?code)?|code|HTTP|API Error)\W{1,4}([45]\d\d)\b/i;
function causeOf({ message, code = "", ...error }) {
  const words = `${code} ${message}`;
  const status = error.status ?? Number(STATUS.exec(message)?.[1]);
  if (status === 402 || ACCOUNT.test(words)) return "account";
  if (status === 408 || status === 429 || status >= 500) return "service";
  return Number.isNaN(status) && SERVICE.test(words) ? "service" : void 0;
}
function statusPrintedIn(line) {
  return Number(/ApiError: \{.{0,40}?\bcode\W{2,5}([45]\d\d)\b/.exec(line)?.[1]) || void 0;
}
function outageIn(error, now) {
  const cause = causeOf(error);
  const { message, resetsAt } = error;
  return cause && { cause, message, resetsAt: resetsAt ?? resetStatedIn(message, now) };
}
function utcMinute(time) {
  return `${new Date(Math.ceil(time / 6e4) * 6e4).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
function resumeNotice(time) {
  return `Vibe goes on by itself, at its first sweep after ${utcMinute(Date.parse(time))}.`;
}
var ProviderOutage = class extends Pause {
  constructor(agent, outage, refusals = []) {
    const { cause, message, resetsAt } = outage;
    const quote = clipText(printable(message).replace(/\s+/g, " ").trim(), MAX_QUOTE_BYTES);
    const cure = cause === "account" ? "Add credit, or raise the limit." : "Wait until it serves again.";
    const suspects = cause === "service" ? refusals : [];
    super(
      "provider",
      `The provider of ${agent}'s model stopped serving: "${quote}"`,
      [
        resetsAt ? `The limit resets at ${utcMinute(resetsAt)}.` : cure,
        "This used no attempt.",
        ...suspects
      ].join(" ")
    );
    this.outage = outage;
  }
  outage;
};

// src/worker/agents/streams/claude.ts
var TOOL_NAMES4 = /* @__PURE__ */ new Map([
  ["Bash", "bash"],
  ["Read", "read_file"],
  ["Write", "write_file"],
  ["Edit", "edit_file"],
  ["MultiEdit", "edit_file"],
  ["NotebookEdit", "edit_file"],
  ["Glob", "glob"],
  ["Grep", "grep"],
  ["WebFetch", "web_fetch"],
  ["WebSearch", "web_search"]
]);
var count4 = number().catch(0);
var anthropicUsageSchema = object({
  input_tokens: count4,
  output_tokens: count4,
  cache_read_input_tokens: count4,
  cache_creation_input_tokens: count4
}).transform(
  (usage) => ({
    input_tokens: usage.input_tokens,
    output_tokens: usage.output_tokens,
    cache_read_tokens: usage.cache_read_input_tokens,
    cache_write_tokens: usage.cache_creation_input_tokens
  })
);
var resultText = union([
  string(),
  array(object({ text: string().default("") })).transform((parts) => parts.map((part) => part.text).join("\n"))
]);
var blockSchema = discriminatedUnion("type", [
  object({ type: literal("text"), text: string() }),
  object({
    type: literal("tool_use"),
    id: string(),
    name: string(),
    input: record(string(), unknown())
  }),
  object({
    type: literal("tool_result"),
    tool_use_id: string(),
    content: resultText.catch(""),
    is_error: boolean().catch(false)
  })
]);
var content = array(blockSchema.nullable().catch(null));
var eventSchema3 = discriminatedUnion("type", [
  object({
    type: literal("assistant"),
    message: object({ id: string(), content, usage: anthropicUsageSchema.catch(NO_USAGE) }),
    /** On a message that stands for a failed call, such as `billing_error`. */
    error: string().optional().catch(void 0)
  }),
  object({ type: literal("user"), message: object({ content }) }),
  object({
    type: literal("system"),
    subtype: literal("api_retry"),
    attempt: count4,
    retry_delay_ms: count4,
    error_status: number().nullish(),
    error: string().catch("unknown")
  }),
  object({
    type: literal("rate_limit_event"),
    rate_limit_info: object({ status: string(), resetsAt: number().max(1e10).nullish() })
  }),
  object({
    type: literal("result"),
    subtype: string(),
    is_error: boolean(),
    result: string().nullish(),
    api_error_status: number().nullish(),
    usage: anthropicUsageSchema.catch(NO_USAGE),
    total_cost_usd: number().nullish()
  })
]);
function readBlock(block) {
  if (!block) return [];
  if (block.type === "text") return [{ kind: "text", text: block.text }];
  if (block.type === "tool_use") {
    const { file_path: path, ...rest } = block.input;
    const input = path === void 0 ? rest : { path, ...rest };
    return [{ kind: "call", id: block.id, tool: TOOL_NAMES4.get(block.name) ?? block.name, input }];
  }
  const status = block.is_error ? /^Exit code (\d+)/.exec(block.content)?.[1] : "0";
  const exitCode = status ? Number(status) : null;
  return [
    { kind: "return", id: block.tool_use_id, output: block.content, isError: block.is_error, exitCode }
  ];
}
function readRetry(retry) {
  const { attempt, error_status: status, error } = retry;
  if (status === 401) return attempt > 1 ? [{ kind: "unauthorized" }] : [];
  const message = `API Error: ${status ? `${status} ${error}` : "connection failed"}`;
  return [
    { kind: "error", message, status: status ?? void 0 },
    { kind: "retry", attempt, delayMs: Math.round(retry.retry_delay_ms) }
  ];
}
function readResult(result, failure2) {
  const activities = [{ kind: "usage", usage: result.usage }];
  if (typeof result.total_cost_usd === "number")
    activities.push({ kind: "cost", usd: result.total_cost_usd });
  if (result.is_error) {
    const code = result.subtype === "error_max_budget_usd" ? BUDGET_SPENT : failure2.code;
    const status = result.api_error_status ?? void 0;
    activities.push({ kind: "error", message: result.result ?? result.subtype, status, ...failure2, code });
  }
  if (result.api_error_status === 401) activities.push({ kind: "unauthorized" });
  return activities;
}
function sum(a, b) {
  return {
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    cache_read_tokens: a.cache_read_tokens + b.cache_read_tokens,
    cache_write_tokens: a.cache_write_tokens + b.cache_write_tokens
  };
}
function createClaudeReader() {
  const usageByMessage = /* @__PURE__ */ new Map();
  const failure2 = {};
  function read4(event) {
    switch (event.type) {
      case "assistant":
        failure2.code = event.error;
        usageByMessage.set(event.message.id, event.message.usage);
        return [
          ...event.message.content.flatMap(readBlock),
          { kind: "usage", usage: [...usageByMessage.values()].reduce(sum) }
        ];
      case "user":
        return event.message.content.filter((block) => block?.type === "tool_result").flatMap(readBlock);
      case "system":
        return readRetry(event);
      case "rate_limit_event": {
        const { status, resetsAt } = event.rate_limit_info;
        failure2.resetsAt = status === "rejected" && resetsAt ? resetsAt * 1e3 : void 0;
        return [];
      }
      case "result":
        return readResult(event, failure2);
    }
  }
  return (line) => readJsonLine(line, eventSchema3, read4);
}

// src/worker/agents/claude.ts
function serverOf(plugin, scratch) {
  if (!plugin.http) return serverCommand(plugin, scratch);
  const headers = Object.entries(headerVariables(plugin)).map(([name, variable]) => [
    name,
    `\${${variable}}`
  ]);
  return { type: "http", url: plugin.http.url, headers: Object.fromEntries(headers) };
}
function pluginArgs({ plugins, scratch }) {
  if (plugins.length === 0) return [];
  const servers = plugins.map((plugin) => [plugin.name, serverOf(plugin, scratch)]);
  return ["--mcp-config", JSON.stringify({ mcpServers: Object.fromEntries(servers) })];
}
function permissionArgs({ plugins, isSandboxed }) {
  const open = isSandboxed ? ["Read", "Edit", "Write", "WebFetch", "WebSearch"] : [];
  const allowed = ["Bash", ...open, ...plugins.map(({ name }) => `mcp__${name}`)].join(",");
  const mode = isSandboxed ? "bypassPermissions" : "acceptEdits";
  return ["--permission-mode", mode, "--allowedTools", allowed, "--permission-prompts", "none"];
}
function shellLimits({ env, shellTimeoutMs }) {
  const atLeast = (ms) => String(Math.ceil(Math.max(ms, shellTimeoutMs)));
  return {
    BASH_DEFAULT_TIMEOUT_MS: env.BASH_DEFAULT_TIMEOUT_MS || atLeast(12e4),
    BASH_MAX_TIMEOUT_MS: env.BASH_MAX_TIMEOUT_MS || atLeast(6e5)
  };
}
function invocation4(request) {
  const { model, effort, writable, budgetUsd } = request;
  return {
    args: [
      ...["--print", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
      ...permissionArgs(request),
      // The repository's hooks, MCP servers and environment settings stay off.
      ...["--setting-sources", "user", "--strict-mcp-config"],
      ...pluginArgs(request),
      ...writable.flatMap((folder) => ["--add-dir", folder]),
      ...projectArgs(request),
      ...model ? ["--model", model] : [],
      ...effort ? ["--effort", effort === "off" ? "low" : effort] : [],
      // Rounded up, so that the run's own budget is spent when it stops.
      ...budgetUsd ? ["--max-budget-usd", String(Math.max(Math.ceil(budgetUsd * 1e4), 1) / 1e4)] : [],
      ...request.extraArgs
    ],
    env: {
      ...shellLimits(request),
      // It lets root, which containers often run as, bypass its prompts only in a sandbox.
      ...request.isSandboxed && { IS_SANDBOX: "1" },
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_ERROR_REPORTING: "1",
      DISABLE_TELEMETRY: "1",
      // Set when Vibe itself is started from Claude Code. The worker is no part of that conversation.
      CLAUDECODE: void 0
    }
  };
}
var claude = {
  program: "claude",
  pinnedPackage: "@anthropic-ai/claude-code@2.1.358",
  // About half of a 200,000-token context. It refuses a prompt that does not fit.
  longestPrompt: 4e5,
  secrets: [
    ...KEYS4,
    ...["ANTHROPIC_CUSTOM_HEADERS", "CLAUDE_CODE_API_KEY_HELPER_TTL_MS"],
    ...["BEDROCK", "VERTEX", "FOUNDRY"].map((cloud) => `CLAUDE_CODE_SKIP_${cloud}_AUTH`)
  ],
  credentials: {
    variables: KEYS4,
    login: { command: "claude auth login", exists: isLoggedIn, files: loginFiles2 }
  },
  api: API,
  cloud: cloudOf,
  hosts: hostsOf,
  reportsCost: true,
  instructions: claudeSources,
  homeSettings: [".claude", ".claude.json"],
  takesPlugins: true,
  invocation: invocation4,
  createReader: createClaudeReader
};

// src/worker/agents/codex.ts
import { existsSync as existsSync7 } from "node:fs";
import { join as join15 } from "node:path";

// src/worker/agents/codex-project.ts
import { existsSync as existsSync6, readdirSync as readdirSync2, realpathSync as realpathSync3, statSync as statSync3 } from "node:fs";
import { basename as basename2, dirname as dirname3, join as join14 } from "node:path";
var SKILLS = ".agents/skills";
var MAX_NOTE_BYTES = 48e3;
var LONGEST_DESCRIPTION = 400;
var codexSources = {
  files: [["AGENTS.override.md", "AGENTS.md", "CLAUDE.md"]],
  copies: [SKILLS]
};
function skillsOfCheckout(cwd) {
  const root = realpathSync3(cwd);
  const seen = /* @__PURE__ */ new Set();
  function search(path) {
    const real = existsSync6(path) && realpathSync3(path);
    if (!real || !isWithin(real, root)) return [];
    if (!statSync3(real).isDirectory()) return basename2(path) === "SKILL.md" ? [real] : [];
    if (seen.has(real)) return [];
    seen.add(real);
    return readdirSync2(real).flatMap((name) => search(join14(real, name)));
  }
  return search(join14(root, SKILLS));
}
function skillList({ folder, copies }) {
  const skills = [...copies].filter(([path]) => basename2(path) === "SKILL.md").map(([path, text]) => {
    const name = fieldOf(text, "name") ?? basename2(dirname3(path));
    return `- ${name} (${path}): ${fieldOf(text, "description")?.slice(0, LONGEST_DESCRIPTION) ?? ""}`;
  });
  if (skills.length === 0) return "";
  const advice = "Where the task names one or fits its description, read its file there and follow it.";
  return `# This repository's skills, in ${folder}

${advice}

${skills.join("\n")}`;
}
function projectSettings({ instructions, cwd }) {
  const off = skillsOfCheckout(cwd).map((path) => `{path=${JSON.stringify(path)},enabled=false}`);
  const parts = instructions ? [instructionText(instructions, MAX_NOTE_BYTES), skillList(instructions)] : [];
  const text = parts.filter(Boolean).join("\n\n");
  return [
    "project_doc_max_bytes=0",
    ...off.length > 0 ? [`skills.config=[${off.join(",")}]`] : [],
    ...text ? [`developer_instructions=${JSON.stringify(text)}`] : []
  ];
}

// src/worker/agents/streams/codex.ts
var count5 = number().catch(0);
var itemSchema = discriminatedUnion("type", [
  object({ type: literal("agent_message"), text: string() }),
  object({
    type: literal("command_execution"),
    id: string(),
    command: string(),
    aggregated_output: string().catch(""),
    exit_code: number().nullable().catch(null),
    status: string()
  }),
  object({
    type: literal("file_change"),
    id: string(),
    changes: array(object({ path: string(), kind: string() })),
    status: string()
  }),
  object({
    type: literal("mcp_tool_call"),
    id: string(),
    server: string(),
    tool: string(),
    arguments: record(string(), unknown()).catch({}),
    result: object({ content: array(object({ text: string().catch("") })) }).catch({ content: [] }),
    error: object({ message: string() }).nullable().catch(null),
    status: string()
  })
]);
var eventSchema4 = discriminatedUnion("type", [
  object({ type: literal(["item.started", "item.completed"]), item: itemSchema }),
  object({ type: literal("error"), message: string() }),
  object({ type: literal("turn.failed"), error: object({ message: string() }) }),
  object({
    type: literal("turn.completed"),
    usage: object({
      input_tokens: count5,
      cached_input_tokens: count5,
      cache_write_input_tokens: count5,
      output_tokens: count5
    })
  })
]);
function callsOf(item) {
  if (item.type === "agent_message") return [];
  if (item.type === "command_execution") {
    return [{ kind: "call", id: item.id, tool: "bash", input: { command: item.command } }];
  }
  if (item.type === "mcp_tool_call") {
    return [{ kind: "call", id: item.id, tool: `mcp__${item.server}__${item.tool}`, input: item.arguments }];
  }
  return item.changes.map(({ path, kind }) => ({
    kind: "call",
    id: `${item.id}:${path}`,
    tool: kind === "add" ? "write_file" : "edit_file",
    input: { path }
  }));
}
function resultsOf(item) {
  if (item.type === "agent_message") return [{ kind: "text", text: item.text }];
  const isError = item.status !== "completed";
  if (item.type === "mcp_tool_call") {
    const output2 = item.error?.message ?? item.result.content.map(({ text }) => text).join("\n");
    return [{ kind: "return", id: item.id, output: output2, isError, exitCode: null }];
  }
  const [output, exitCode] = item.type === "command_execution" ? [item.aggregated_output, item.exit_code] : [item.status, null];
  return callsOf(item).map(({ id }) => ({ kind: "return", id, output, isError, exitCode }));
}
function readError(message) {
  const [, attempt, cause] = /^Reconnecting\.\.\. (\d+)\/\d+ \((.*)\)$/s.exec(message) ?? [];
  const activities = [{ kind: "error", message: cause ?? message }];
  if (/\bstatus:? 401\b/.test(message)) activities.push({ kind: "unauthorized" });
  else if (attempt) activities.push({ kind: "retry", attempt: Number(attempt), delayMs: 0 });
  return activities;
}
function createCodexReader() {
  const announced = /* @__PURE__ */ new Set();
  function newCallsOf(item) {
    const calls = callsOf(item).filter(({ id }) => !announced.has(id));
    for (const { id } of calls) announced.add(id);
    return calls;
  }
  function read4(event) {
    switch (event.type) {
      case "item.started":
        return newCallsOf(event.item);
      case "item.completed":
        return [...newCallsOf(event.item), ...resultsOf(event.item)];
      case "error":
        return readError(event.message);
      case "turn.failed":
        return readError(event.error.message);
      case "turn.completed": {
        const { input_tokens: input, cached_input_tokens: cached, output_tokens } = event.usage;
        const written = event.usage.cache_write_input_tokens;
        const usage = {
          input_tokens: Math.max(0, input - cached - written),
          output_tokens,
          cache_read_tokens: cached,
          cache_write_tokens: written
        };
        return [{ kind: "usage", usage }];
      }
    }
  }
  return (line) => readJsonLine(line, eventSchema4, read4);
}

// src/worker/agents/codex.ts
var KEYS5 = ["CODEX_API_KEY", "OPENAI_API_KEY"];
var API2 = { variable: "OPENAI_BASE_URL", url: "https://api.openai.com/v1" };
var LOGIN_HOSTS3 = ["https://chatgpt.com", "https://auth.openai.com"];
var RECENT_MODEL = /(^|\/)gpt-(5\.[6-9]|[6-9]|daybreak)/;
var SETTINGS2 = [
  'approval_policy="never"',
  // A login shell's profile can replace PATH, and with it the project's toolchain.
  "allow_login_shell=false",
  "check_for_update_on_startup=false",
  "analytics.enabled=false",
  "feedback.enabled=false",
  'otel.metrics_exporter="none"',
  "features.hooks=false",
  "features.plugins=false",
  "features.apps=false",
  // Otherwise it waits for an unreachable server until the time-out.
  "features.unbounded_connection_retries=false"
];
function loginFiles3(env) {
  const folder = env.CODEX_HOME || env.HOME && join15(env.HOME, ".codex");
  return { tokens: folder ? [join15(folder, "auth.json")] : [], settings: [] };
}
function isLoggedIn2(env) {
  return loginFiles3(env).tokens.some(existsSync7);
}
function hosts(env) {
  return [env[API2.variable] || API2.url, ...KEYS5.some((name) => env[name]) ? [] : LOGIN_HOSTS3];
}
function redirection(baseUrl, hasKey) {
  const auth = hasKey ? 'env_key="CODEX_API_KEY"' : "requires_openai_auth=true";
  return [
    'model_provider="vibe"',
    `model_providers.vibe={name="vibe",base_url=${JSON.stringify(baseUrl)},wire_api="responses",${auth}}`
  ];
}
function inlineTable(table) {
  const pairs = Object.entries(table).map((pair) => pair.map((text) => JSON.stringify(text)).join("="));
  return `{${pairs.join(",")}}`;
}
function serverSettings(plugin, { scratch, env }) {
  if (plugin.http) {
    return [
      `url=${JSON.stringify(plugin.http.url)}`,
      `env_http_headers=${inlineTable(headerVariables(plugin))}`
    ];
  }
  const env_vars = Object.keys(env).filter((name) => env[name] !== void 0);
  return Object.entries({ ...serverCommand(plugin, scratch), env_vars }).map(
    ([key, value]) => `${key}=${JSON.stringify(value)}`
  );
}
function pluginSettings(request) {
  return request.plugins.flatMap(
    (plugin) => [
      ...serverSettings(plugin, request),
      `required=${plugin.required}`,
      'default_tools_approval_mode="approve"',
      "startup_timeout_sec=60",
      "tool_timeout_sec=600"
    ].map((setting) => `mcp_servers.${plugin.name}.${setting}`)
  );
}
function effortFor(effort, model) {
  const isRecent = !model || RECENT_MODEL.test(model);
  if (effort === "off") return isRecent ? "low" : "none";
  return effort === "max" && !isRecent ? "xhigh" : effort;
}
function invocation5(request) {
  const { model, effort, env } = request;
  const key = env.CODEX_API_KEY || env.OPENAI_API_KEY || void 0;
  const settings = [
    ...SETTINGS2,
    ...projectSettings(request),
    ...pluginSettings(request),
    ...env.OPENAI_BASE_URL ? redirection(env.OPENAI_BASE_URL, key !== void 0) : [],
    ...effort ? [`model_reasoning_effort=${JSON.stringify(effortFor(effort, model))}`] : []
  ];
  return {
    args: [
      ...["exec", "--json", "--ephemeral", "--skip-git-repo-check"],
      // Confinement belongs to the launcher. Where its own sandbox cannot start, it fails every command and exits 0.
      ...["--sandbox", "danger-full-access"],
      // The user's config may trust this repository, which would start the repository's MCP servers.
      ...["--ignore-user-config", "--ignore-rules"],
      ...settings.flatMap((setting) => ["-c", setting]),
      ...model ? ["--model", model] : [],
      ...request.extraArgs,
      "-"
    ],
    env: { CODEX_API_KEY: key }
  };
}
var codex = {
  program: "codex",
  pinnedPackage: "@openai/codex@0.177.3",
  // It refuses more than 2^20 characters, and its models need room to work.
  longestPrompt: 4e5,
  secrets: KEYS5,
  credentials: { variables: KEYS5, login: { command: "codex login", exists: isLoggedIn2, files: loginFiles3 } },
  api: API2,
  hosts,
  instructions: codexSources,
  homeSettings: [".codex", ".agents"],
  takesPlugins: true,
  invocation: invocation5,
  createReader: createCodexReader
};

// src/worker/agents/fleet.ts
function pins({ model, effort }) {
  return { VIBE_MODEL: model, VIBE_EFFORT: effort };
}
function fleetAgent({ command, env, protocol }) {
  const [program = "", ...args] = command;
  if (protocol === "acp") {
    return {
      program,
      longestPrompt: 4e5,
      secrets: env,
      takesPlugins: true,
      invocation: (request) => clientCommand(request, { argv: [...command, ...request.extraArgs], env: pins(request) }),
      createReader: createAcpReader
    };
  }
  return {
    program,
    longestPrompt: Number.POSITIVE_INFINITY,
    secrets: env,
    invocation: (request) => ({ args: [...args, ...request.extraArgs], env: pins(request) }),
    createReader: () => (text) => [{ kind: "plain", text }]
  };
}

// src/worker/agents/grok.ts
import { writeFileSync as writeFileSync7 } from "node:fs";
import { join as join16 } from "node:path";
var TOOL_NAMES5 = /* @__PURE__ */ new Map([
  ["run_terminal_command", "bash"],
  ["write", "write_file"],
  ["search_replace", "edit_file"]
]);
var eventSchema5 = discriminatedUnion("type", [
  object({ type: literal("text"), data: string() }),
  object({
    type: literal("tool_call"),
    toolCallId: string(),
    toolName: string(),
    rawInput: record(string(), unknown()).catch({})
  }),
  object({
    type: literal("tool_call_update"),
    toolCallId: string(),
    status: literal(["completed", "failed"]),
    rawOutput: unknown().optional()
  }),
  object({ type: literal("error"), message: string() }),
  object({
    type: literal("end"),
    usage: anthropicUsageSchema.catch(NO_USAGE),
    total_cost_usd: number().nullish()
  })
]);
function read2(event) {
  switch (event.type) {
    case "text":
      return [{ kind: "text", text: event.data }];
    case "tool_call": {
      const { file_path: path, ...rest } = event.rawInput;
      const tool = TOOL_NAMES5.get(event.toolName) ?? event.toolName;
      return [{ kind: "call", id: event.toolCallId, tool, input: { path, ...rest } }];
    }
    case "tool_call_update": {
      const { toolCallId: id, rawOutput = "", status } = event;
      const output = typeof rawOutput === "string" ? rawOutput : JSON.stringify(rawOutput);
      return [{ kind: "return", id, output, isError: status === "failed", exitCode: null }];
    }
    case "error":
      return [{ kind: "error", message: event.message }];
    case "end": {
      const usage = { kind: "usage", usage: event.usage };
      return typeof event.total_cost_usd === "number" ? [usage, { kind: "cost", usd: event.total_cost_usd }] : [usage];
    }
  }
}
function invocation6({ model, effort, prompt, scratch, extraArgs }) {
  const promptFile = join16(scratch, "prompt.md");
  writeFileSync7(promptFile, prompt);
  return {
    args: [
      ...["--cwd", ".", "--always-approve", "--no-auto-update", "--no-alt-screen"],
      ...["--output-format", "streaming-json", "--prompt-file", promptFile],
      ...model ? ["--model", model] : [],
      ...effort ? ["--reasoning-effort", effort] : [],
      ...extraArgs
    ],
    env: {},
    input: ""
  };
}
var grok = {
  program: "grok",
  longestPrompt: 4e5,
  secrets: ["XAI_API_KEY"],
  hosts: () => ["https://api.x.ai", "https://auth.x.ai", "https://cli-chat-proxy.grok.com"],
  reportsCost: true,
  invocation: invocation6,
  createReader: () => joiningFragments((line) => readJsonLine(line, eventSchema5, read2))
};

// src/worker/agents/junie.ts
import { join as join17 } from "node:path";
var count6 = number().catch(0);
var spendingSchema = object({
  cost: count6,
  inputTokens: count6,
  outputTokens: count6,
  cacheInputTokens: count6,
  cacheCreateTokens: count6
});
var resultSchema = object({
  type: literal("result"),
  result: string().catch(""),
  llmUsage: array(spendingSchema).catch([]),
  // Where the stream has the same list.
  errorCode: array(spendingSchema).catch([])
});
function read3({ result, llmUsage, errorCode }) {
  const said = result ? [{ kind: "text", text: result }] : [];
  const spending = llmUsage.length > 0 ? llmUsage : errorCode;
  if (spending.length === 0) return said;
  const total = (key) => spending.reduce((sum2, model) => sum2 + model[key], 0);
  const usage = {
    input_tokens: total("inputTokens"),
    output_tokens: total("outputTokens"),
    cache_read_tokens: total("cacheInputTokens"),
    cache_write_tokens: total("cacheCreateTokens")
  };
  return [...said, { kind: "usage", usage }, { kind: "cost", usd: total("cost") }];
}
var junie = {
  program: "junie",
  longestPrompt: 4e5,
  secrets: ["JUNIE_API_KEY"],
  hosts: () => [
    "https://junie.jetbrains.com",
    "https://api.jetbrains.ai",
    "https://ingrazzio-cloud-prod.labs.jb.gg"
  ],
  reportsCost: true,
  invocation: ({ model, effort, extraArgs, env }) => ({
    args: [
      ...[
        "--project",
        ".",
        "--skip-update-check",
        "--input-format",
        "text",
        "--output-format",
        "json-stream"
      ],
      ...model ? ["--model", model] : [],
      ...effort ? [`--effort=${effort}`] : [],
      ...extraArgs
    ],
    env: {},
    // Its program only starts the version that is installed there.
    readable: env.HOME ? [join17(env.HOME, ".local/share/junie")] : []
  }),
  createReader: () => (line) => readJsonLine(line, resultSchema, read3)
};

// src/worker/agents/agents.ts
function agentsOf(config) {
  const agents = new Map(Object.entries({ claude, codex, gemini, agy, junie, grok, ...acpAgents }));
  for (const [name, entry2] of Object.entries(config.fleet)) agents.set(name, fleetAgent(entry2));
  return agents;
}
function agentNames(config) {
  return [...agentsOf(config).keys()];
}
function agentNamed(name, config) {
  const agent = agentsOf(config).get(name);
  if (agent) return agent;
  const nearest = nearestName(name, agentNames(config));
  throw new UserError(
    `Unknown agent "${name}".${nearest ? ` Did you mean "${nearest}"?` : ""}`,
    `Use one of ${agentNames(config).join(", ")}, or define [fleet.${name}] in .vibe/config.toml.`
  );
}
function pinnedPackage(name, config) {
  return agentsOf(config).get(name)?.pinnedPackage;
}
function isAgentInstalled(name, { config, env }, cwd) {
  const agent = agentsOf(config).get(name);
  return agent !== void 0 && findExecutable(agent.program, env, cwd) !== void 0;
}
function keyVariable(agent, env) {
  return agent.credentials?.variables.find((variable) => env[variable]);
}
function installAdvice(spec) {
  return `Install it with: npm install --global ${spec} --allow-scripts=${spec.slice(0, spec.lastIndexOf("@"))}`;
}
function assertAgentReady(name, host, cwd) {
  const agent = agentNamed(name, host.config);
  const { program, credentials } = agent;
  if (!isAgentInstalled(name, host, cwd)) {
    const problem = program.includes("/") ? "is not an executable file" : "is not on PATH";
    throw new UserError(
      `The agent "${name}" cannot start: ${program} ${problem}.`,
      agent.pinnedPackage ? installAdvice(agent.pinnedPackage) : `Install it, or give its command as [fleet.${name}] in .vibe/config.toml.`
    );
  }
  pluginsFor(agent, host);
  if (agent.cloud?.(host.env)) return;
  if (credentials && !keyVariable(agent, host.env) && !credentials.login?.exists(host.env)) {
    const { login: login2 } = credentials;
    const [preferred, ...others] = credentials.variables;
    const alternatives = others.length > 0 ? ` (or ${others.join(" or ")})` : "";
    throw new UserError(
      `The agent "${name}" has no key${login2 ? " and is not logged in" : ""}.`,
      `Set ${preferred}${alternatives}, in a workflow through env:${login2 ? `, or run: ${login2.command}` : ""}`
    );
  }
}
function rejectedKeyMessage(agent, env) {
  const cloud = agent.cloud?.(env);
  if (cloud && !cloud.isBehindGateway) {
    return `${cloud.name} rejected the credentials${cloud.credential ? ` in ${cloud.credential}` : ""}. ${cloud.advice}`;
  }
  const variable = keyVariable(agent, env);
  if (variable) return `The model's API rejected the key in ${variable}. Set ${variable} to a valid key.`;
  const { login: login2, variables: variables2 } = agent.credentials ?? {};
  if (!login2 || !variables2?.[0]) {
    return `The model's API rejected the credentials of ${agent.program}. Give it a valid key, or log it in again.`;
  }
  return `The model's API rejected the login of ${agent.program}. Set ${variables2[0]}, or run: ${login2.command}`;
}

export {
  pluginsFor,
  headerEnvironment,
  filesOfTree,
  readBlobs,
  placeInstructions,
  isWithin,
  realPaths,
  expose,
  inMountOrder,
  mountArguments,
  toolchainPaths,
  programPaths,
  NO_USAGE,
  readUntrustedFile,
  cloudIn,
  BUDGET_SPENT,
  statusPrintedIn,
  outageIn,
  resumeNotice,
  ProviderOutage,
  agentNames,
  agentNamed,
  pinnedPackage,
  isAgentInstalled,
  installAdvice,
  assertAgentReady,
  rejectedKeyMessage
};
