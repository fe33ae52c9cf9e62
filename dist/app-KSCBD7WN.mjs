import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  acknowledge,
  advance,
  answer,
  hintOf,
  peek,
  putComment,
  recordClick,
  renewingToken,
  settleAbandoned,
  skipRequiredCheck,
  statusKey,
  waitingIssues
} from "./chunk-K2MJZIEI.mjs";
import {
  issueBehind
} from "./chunk-MAHQAEGH.mjs";
import {
  Remote,
  readGitHubSettings
} from "./chunk-3JSUV2DP.mjs";
import {
  connect,
  noBlindRetry,
  require_lib,
  statusOf,
  unless,
  untilDone
} from "./chunk-IRMFIQNH.mjs";
import "./chunk-6I7AQNPA.mjs";
import "./chunk-T3XOZT7P.mjs";
import "./chunk-L7C4WOQ5.mjs";
import "./chunk-4YPOZGYL.mjs";
import "./chunk-LGQ4DDHT.mjs";
import {
  appUrlSchema,
  tokenRoute
} from "./chunk-VFVTXP6Y.mjs";
import {
  explain,
  isDefect
} from "./chunk-3VFNWAJ2.mjs";
import {
  progressLine
} from "./chunk-RXSZ6VKA.mjs";
import "./chunk-4BXWV46I.mjs";
import "./chunk-STTGYRCR.mjs";
import "./chunk-HAMYRP2H.mjs";
import "./chunk-YDUSWB6N.mjs";
import "./chunk-HKG4DLPG.mjs";
import "./chunk-TATHE6KQ.mjs";
import "./chunk-OAMQM6KZ.mjs";
import "./chunk-OIRIY7VQ.mjs";
import "./chunk-NTTH742G.mjs";
import "./chunk-HO67PEQW.mjs";
import "./chunk-BBGRS36P.mjs";
import {
  keeper
} from "./chunk-T7H7RJAX.mjs";
import {
  Interrupted,
  interruption
} from "./chunk-BPDUPDTJ.mjs";
import "./chunk-7S2YL4QZ.mjs";
import "./chunk-IBWOTPSI.mjs";
import {
  createRedactor
} from "./chunk-3YI7XC32.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-GKWGKTRF.mjs";
import "./chunk-JGJDKEQZ.mjs";
import "./chunk-E4LUUUMV.mjs";
import {
  runGit
} from "./chunk-SODVN6UM.mjs";
import "./chunk-VS7FXXLM.mjs";
import "./chunk-PB5AT4ZO.mjs";
import "./chunk-DSHDBYBQ.mjs";
import "./chunk-2LYSZYMT.mjs";
import {
  _enum,
  coerce_exports,
  number,
  object,
  string,
  url
} from "./chunk-HKAKXDMO.mjs";
import "./chunk-BYKGDMYV.mjs";
import {
  UserError,
  __export,
  __toESM,
  messageOf
} from "./chunk-ZNM2KSEE.mjs";

// src/cli/app.ts
import { appendFileSync } from "node:fs";
import { dirname, resolve as resolve3 } from "node:path";
import { run } from "probot";

// src/app/actions-runner.ts
var import_bottleneck = __toESM(require_lib(), 1);
var workflowFile = "vibe.yml";
var ActionsRunner = class {
  constructor(repositories, options) {
    this.repositories = repositories;
    this.options = options;
  }
  repositories;
  options;
  /** By installation, whose requests GitHub limits together. */
  turns = new import_bottleneck.default.Group({ maxConcurrent: 10 });
  looks = /* @__PURE__ */ new Map();
  /** Issues with a hint that no look has begun to answer. */
  hinted = /* @__PURE__ */ new Set();
  hint(target) {
    const name = `${target.owner}/${target.repo}#${target.issue}`;
    if (this.options.signal.aborted) return;
    this.hinted.add(name);
    if (!this.looks.has(name)) this.looks.set(name, this.lookWhileHinted(name, target));
  }
  async stopped() {
    await Promise.all(this.looks.values());
  }
  async lookWhileHinted(name, target) {
    const log = this.options.log.child({ name });
    while (this.hinted.has(name)) {
      await this.turns.key(String(target.installation)).schedule(() => {
        this.hinted.delete(name);
        return this.look(target, log);
      }).catch((error) => log.error({ status: "failed" }, explain(error)));
    }
    this.looks.delete(name);
  }
  async look(target, log) {
    const { github, settings } = await this.repositories.open(target);
    const peeked = await peek(github, target.issue, settings);
    if (!peeked?.isWaiting || peeked.isHeld)
      return log.info({ status: "skipped" }, "Nothing is waiting for a new job.");
    await acknowledge(github, peeked).catch((error) => log.warn(explain(error)));
    try {
      await startJob(github, target.issue);
      log.info({ status: "dispatched" }, `A run of ${workflowFile} will take it.`);
    } catch (error) {
      if (statusOf(error) !== 404 && statusOf(error) !== 422) throw error;
      await askForWorkflow(github, peeked, this.options.publicUrl);
      log.warn({ status: "failed" }, `${workflowFile} is missing, disabled, or takes no input "issue".`);
    }
  }
};
async function startJob({ api, at }, issue) {
  const workflow = { ...at, workflow_id: workflowFile };
  const [repository, queued] = await Promise.all([
    api.repos.get({ ...at }),
    api.actions.listWorkflowRuns({ ...workflow, status: "queued", per_page: 100 })
  ]);
  if (queued.data.workflow_runs.some(({ display_title }) => display_title === `Vibe ${issue}`)) return;
  const ref = `refs/heads/${repository.data.default_branch}`;
  await api.actions.createWorkflowDispatch({ ...workflow, ref, inputs: { issue: String(issue) } });
}
async function askForWorkflow(github, { state, inbox }, publicUrl) {
  const body = [
    `\u274C **Vibe cannot start \`.github/workflows/${workflowFile}\`.** It is not on the default branch, is disabled, or has no \`workflow_dispatch\` input \`issue\`.`,
    `**Next:** Copy \`examples/workflows/vibe-app.yml\` from Vibe Dispatch to that path, set its \`app-url\` to \`${publicUrl}\`, and add your agent's key as a repository secret. Then comment \`/vibe run\`.`
  ].join("\n\n");
  const key = state.task ? "workflow" : statusKey(state);
  await putComment(github, { issue: inbox.issue.number, key, body, knownId: null });
}

// src/app/installation.ts
var identities = /* @__PURE__ */ new WeakMap();
function identityOfApp(probot) {
  const known = identities.get(probot);
  if (known) return known;
  const identity = untilDone(async () => {
    const { data } = await (await probot.auth()).rest.apps.getAuthenticated({ ...noBlindRetry });
    const owner = data?.owner && "login" in data.owner ? data.owner.login : void 0;
    return { login: `${data?.slug}[bot]`, owner };
  });
  identities.set(probot, identity);
  identity.catch(() => identities.delete(probot));
  return identity;
}
async function mintToken(probot, { installation, repositoryId }, permissions) {
  const app2 = await probot.auth();
  const { data } = await untilDone(
    () => app2.rest.apps.createInstallationAccessToken({
      installation_id: installation,
      repository_ids: [repositoryId],
      permissions,
      ...noBlindRetry
    })
  );
  return { token: data.token, expires_at: data.expires_at };
}
async function connectAsApp(probot, target, onToken = () => {
}) {
  const app2 = await probot.auth();
  const { login } = await identityOfApp(probot);
  const token = renewingToken(async () => {
    const minted = await mintToken(probot, target);
    onToken(minted.token);
    return minted;
  });
  return connect({ ...target, apiUrl: app2.request.endpoint.DEFAULTS.baseUrl, login, token });
}

// src/app/local-runner.ts
import { mkdir as mkdir2, mkdtemp, rm as rm2 } from "node:fs/promises";
import { join as join2, resolve } from "node:path";

// src/app/clone-cache.ts
var import_bottleneck2 = __toESM(require_lib(), 1);
import { mkdir, readdir, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
var maxIdleMs = 14 * 24 * 36e5;
var maxClones = 20;
var CloneCache = class {
  constructor(directory) {
    this.directory = directory;
  }
  directory;
  /** Each name once for every job that borrows from it. */
  borrowed = [];
  updates = new import_bottleneck2.default.Group({ maxConcurrent: 1 });
  pruning = Promise.resolve();
  /** `update` has the folder to itself. The folder then stays until `use` has ended. */
  async borrow(repositoryId, update, use) {
    const name = `${repositoryId}.git`;
    const path = join(this.directory, name);
    this.borrowed.push(name);
    try {
      await this.pruning;
      await mkdir(path, { recursive: true, mode: 448 });
      await utimes(path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
      await this.updates.key(name).schedule(() => update(path));
      return await use(path);
    } finally {
      this.borrowed.splice(this.borrowed.indexOf(name), 1);
    }
  }
  /** Removes the clones that have long been idle, and the least recently used of too many. */
  prune() {
    const pruned = this.pruning.then(async () => {
      await mkdir(this.directory, { recursive: true, mode: 448 });
      const clones = await Promise.all(
        (await readdir(this.directory)).map(async (name) => ({
          name,
          idleMs: Date.now() - (await stat(join(this.directory, name))).mtimeMs
        }))
      );
      clones.sort((one, other) => one.idleMs - other.idleMs);
      for (const [rank, { name, idleMs }] of clones.entries()) {
        if ((rank >= maxClones || idleMs > maxIdleMs) && !this.borrowed.includes(name))
          await rm(join(this.directory, name), { recursive: true, force: true });
      }
    });
    this.pruning = pruned.catch(() => {
    });
    return pruned;
  }
};

// src/app/fair-queue.ts
var FairQueue = class {
  constructor(limits) {
    this.limits = limits;
  }
  limits;
  /** In the order of their turns. */
  waiting = /* @__PURE__ */ new Map();
  running = /* @__PURE__ */ new Map();
  /** False if there is no room. The job must not reject. */
  add(group, job) {
    const jobs = this.waiting.get(group) ?? [];
    const total = [...this.waiting.values()].reduce((sum, { length }) => sum + length, 0);
    if (total >= this.limits.waiting || jobs.length >= this.limits.waitingPerGroup) return false;
    this.waiting.set(group, [...jobs, job]);
    this.startNext();
    return true;
  }
  async drained() {
    while (this.running.size > 0) await Promise.all(this.running.keys());
  }
  startNext() {
    if (this.running.size >= this.limits.concurrency) return;
    const load = (group2) => [...this.running.values()].filter((one) => one === group2).length;
    const [next] = [...this.waiting].sort(([one], [other]) => load(one) - load(other));
    if (!next) return;
    const [group, [job, ...rest]] = next;
    this.waiting.delete(group);
    if (rest.length > 0) this.waiting.set(group, rest);
    const done = Promise.resolve().then(job).finally(() => {
      this.running.delete(done);
      this.startNext();
    });
    this.running.set(done, group);
  }
};

// src/app/local-runner.ts
var LocalRunner = class {
  constructor(probot, settings) {
    this.probot = probot;
    this.settings = settings;
    const { concurrency, dataDirectory } = settings;
    this.jobs = new FairQueue({ concurrency, waiting: 1e3, waitingPerGroup: 100 });
    this.clones = new CloneCache(join2(dataDirectory, "clones"));
    this.tidied = this.tidy(join2(dataDirectory, "work"));
  }
  probot;
  settings;
  jobs;
  clones;
  tidied;
  /** The issues that are queued or being worked on. */
  hints = /* @__PURE__ */ new Map();
  hint(target) {
    if (this.settings.signal.aborted) return;
    const name = `${target.owner}/${target.repo}#${target.issue}`;
    const known = this.hints.get(name);
    if (known) return void known.dispatchEvent(new Event("hint"));
    const hints = new EventTarget();
    const isQueued = this.jobs.add(target.repositoryId, async () => {
      let isHintedAgain = false;
      hints.addEventListener("hint", () => {
        isHintedAgain = true;
      });
      await this.work(name, target, hints);
      this.hints.delete(name);
      if (isHintedAgain) this.hint(target);
    });
    if (isQueued) this.hints.set(name, hints);
    else this.probot.log.warn(`The queue is full, so ${name} waits for a later sweep.`);
  }
  /** Once the signal has aborted: resolves when each job has saved its state and let go of its lease. */
  stopped() {
    return this.jobs.drained();
  }
  async work(name, target, hints) {
    const { env, dataDirectory, keeper: keeper2, signal } = this.settings;
    if (signal.aborted) return;
    const redactor = createRedactor(env);
    const { redact, add } = redactor;
    const log = this.probot.log.child({ name });
    let directory;
    try {
      await this.tidied;
      await mkdir2(join2(dataDirectory, "work"), { recursive: true, mode: 448 });
      directory = await mkdtemp(join2(dataDirectory, "work", "job-"));
      const github = await connectAsApp(this.probot, target, add);
      const project = join2(directory, "project");
      const options = {
        github,
        publish: "pr",
        hints,
        hasButtons: true,
        env: { ...env, VIBECRAFTED_HOME: join2(directory, "home") },
        signal,
        keeper: keeper2,
        // The working folder holds the App's .env, and Probot looks there for its key.
        hidden: [dataDirectory, resolve(), resolve(env.PRIVATE_KEY_PATH ?? "")],
        provision: async (_agents, host) => void await host.launch.isSandboxed?.(),
        redactor,
        warn: (warning) => log.warn(warning),
        onEvent: (envelope, task) => {
          const line = progressLine(envelope, task);
          if (line) log.info(line);
        }
      };
      const { status, message: message2 } = await this.clones.borrow(
        target.repositoryId,
        async (path) => {
          await runGit(["init", "--quiet", "--bare", "--template=", path], { cwd: dataDirectory, env });
          await new Remote(path, github, env).fetch("+HEAD:refs/heads/default");
        },
        (borrowFrom) => advance(target.issue, { directory: project, borrowFrom }, options)
      );
      log.info({ status }, message2);
    } catch (error) {
      const detail = isDefect(error) ? error.stack : void 0;
      log.error({ status: "failed" }, redact(detail ?? explain(error)));
    } finally {
      if (directory) await this.tidy(directory);
    }
  }
  async tidy(finished) {
    const warn = (error) => this.probot.log.warn(messageOf(error));
    await rm2(finished, { recursive: true, force: true }).catch(warn);
    await this.clones.prune().catch(warn);
  }
};

// src/app/recovery.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/app/installed-repositories.ts
async function installations(probot) {
  const app2 = await probot.auth();
  const all = await untilDone(() => app2.paginate(app2.rest.apps.listInstallations, { per_page: 100 }));
  return all.flatMap(
    ({ id, account, suspended_at }) => account?.login && !suspended_at ? [{ id, owner: account.login }] : []
  );
}
async function repositoriesOf(probot, installation) {
  const app2 = await probot.auth();
  const scope = { installation_id: installation, permissions: { metadata: "read" } };
  const mint = async () => (await untilDone(() => app2.rest.apps.createInstallationAccessToken(scope))).data;
  const { api } = connect({
    owner: "",
    repo: "",
    serverUrl: "",
    apiUrl: app2.request.endpoint.DEFAULTS.baseUrl,
    login: (await identityOfApp(probot)).login,
    token: renewingToken(mint)
  });
  const all = await api.paginate(api.apps.listReposAccessibleToInstallation, { per_page: 100 });
  return all.filter(({ archived, has_issues }) => !archived && has_issues !== false).map(({ id, name, owner, html_url }) => ({
    installation,
    repositoryId: id,
    owner: owner.login,
    repo: name,
    serverUrl: new URL(html_url).origin
  }));
}

// src/app/restarts.ts
var maxRestarts = 2;
var maxFruitlessRuns = 10;
function issueOfRun(run2) {
  const issue = /^Vibe (\d+)$/.exec(run2.display_title ?? "")?.[1];
  return issue && run2.path === `.github/workflows/${workflowFile}` ? Number(issue) : void 0;
}
async function mayRestart(github, issue, { state, inbox }) {
  const listed = await unless(
    [403, 404],
    github.api.actions.listWorkflowRuns({ ...github.at, workflow_id: workflowFile, per_page: 100 })
  );
  const runs = listed?.data.workflow_runs.filter((run2) => issueOfRun(run2) === issue) ?? [];
  if (runs.some(({ status }) => status !== "completed")) return false;
  const askedAt = Date.parse(inbox.requests.at(-1)?.at ?? "") || 0;
  const lastHolder = state.lease?.workflow_run?.id ?? 0;
  const since = runs.filter(({ id, created_at }) => id >= lastHolder && Date.parse(created_at) >= askedAt);
  const failed = since.filter(({ conclusion }) => conclusion !== "success" && conclusion !== "cancelled");
  const latest = failed[0] ?? since[0];
  if (!latest || failed.length <= maxRestarts && since.length < maxFruitlessRuns) return true;
  await answer(
    github,
    { id: `jobs-failed-${inbox.requests.at(-1)?.id ?? lastHolder}`, thread: issue },
    `\u274C **Vibe's job keeps failing before it can begin**, so it is not started again. [Its log](${latest.html_url}) says why. Once that is mended, comment \`/vibe run\`.`
  );
  return false;
}

// src/app/recovery.ts
var sweepEveryMs = 10 * 6e4;
function keepWatch(probot, runner, signal, isServed) {
  const warnAbout = (subject) => (error) => probot.log.warn(`Could not look for waiting work in ${subject}: ${explain(error)}`);
  async function recover(github, target, settings) {
    const peeked = await peek(github, target.issue, settings);
    if (!peeked || peeked.isHeld) return;
    if (peeked.isAbandoned) await settleAbandoned(github, peeked);
    if (peeked.isWaiting && await mayRestart(github, target.issue, peeked)) runner.hint(target);
  }
  async function afterJob(target) {
    if (!await isServed(target.owner)) return;
    const github = await connectAsApp(probot, target);
    await recover(github, target, await readGitHubSettings(github));
  }
  async function sweepRepository(installed) {
    const github = await connectAsApp(probot, installed);
    const settings = await readGitHubSettings(github);
    for (const issue of await waitingIssues(github, settings)) {
      const target = { ...installed, issue };
      await recover(github, target, settings).catch(warnAbout(`${target.owner}/${target.repo}#${issue}`));
    }
  }
  async function sweep() {
    for (const { id, owner } of shuffled(await installations(probot))) {
      if (!await isServed(owner)) continue;
      for (const installed of shuffled(await repositoriesOf(probot, id).catch(warnAbout(owner)) ?? [])) {
        if (signal.aborted) return;
        await sweepRepository(installed).catch(warnAbout(`${owner}/${installed.repo}`));
      }
    }
    probot.log.info("Looked for waiting work in every repository.");
  }
  async function keepSweeping() {
    while (!signal.aborted) {
      await sweep().catch(warnAbout("the App's installations"));
      await sleep(sweepEveryMs * (0.9 + Math.random() * 0.2), void 0, { ref: false });
    }
  }
  probot.on("workflow_run.completed", ({ payload: { workflow_run, repository, installation } }) => {
    const issue = issueOfRun(workflow_run);
    if (!issue || !installation) return;
    const target = {
      installation: installation.id,
      repositoryId: repository.id,
      owner: repository.owner.login,
      repo: repository.name,
      serverUrl: new URL(repository.html_url).origin,
      issue
    };
    afterJob(target).catch(warnAbout(`${repository.full_name}#${issue}`));
  });
  void keepSweeping();
}
function shuffled(items) {
  return items.map((item) => ({ item, rank: Math.random() })).sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

// src/app/repositories.ts
var rememberedMs = 5 * 6e4;
var Repositories = class {
  constructor(probot) {
    this.probot = probot;
  }
  probot;
  known = /* @__PURE__ */ new Map();
  open(installed) {
    const id = installed.repositoryId;
    const known = this.known.get(id);
    if (known) return known;
    const opened = connectAsApp(this.probot, installed).then(async (github) => ({
      github,
      settings: await readGitHubSettings(github)
    }));
    const drop = () => {
      if (this.known.get(id) === opened) this.forget(id);
    };
    this.known.set(id, opened);
    opened.then(() => setTimeout(drop, rememberedMs).unref(), drop);
    return opened;
  }
  forget(repositoryId) {
    this.known.delete(repositoryId);
  }
};

// src/app/token-trade.ts
import { text } from "node:stream/consumers";

// node_modules/jose/dist/webapi/lib/buffer_utils.js
var encoder = new TextEncoder();
var decoder = new TextDecoder();
var strictDecoder = new TextDecoder("utf-8", { fatal: true });
var UINT32_RANGE = 2 ** 32;
function concat(...buffers) {
  const size = buffers.reduce((acc, { length }) => acc + length, 0), buf = new Uint8Array(size);
  let i = 0;
  for (const buffer of buffers)
    buf.set(buffer, i), i += buffer.length;
  return buf;
}
var NON_ASCII = /[^\x00-\x7f]/;
function encode(string2) {
  if (typeof string2 == "string" && string2.length >= 128) {
    if (NON_ASCII.test(string2))
      throw new TypeError("non-ASCII string encountered in encode()");
    return encoder.encode(string2);
  }
  const bytes = new Uint8Array(string2.length);
  for (let i = 0; i < string2.length; i++) {
    const code = string2.charCodeAt(i);
    if (code > 127)
      throw new TypeError("non-ASCII string encountered in encode()");
    bytes[i] = code;
  }
  return bytes;
}
function decodeBase64(encoded, url2 = false) {
  if (Uint8Array.fromBase64)
    return Uint8Array.fromBase64(encoded, { alphabet: url2 ? "base64url" : "base64" });
  if (url2) {
    if (encoded.includes("+") || encoded.includes("/"))
      throw new TypeError("Invalid base64url");
    encoded = encoded.replace(/-/g, "+").replace(/_/g, "/");
  }
  const binary = atob(encoded), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++)
    bytes[i] = binary.charCodeAt(i);
  return bytes;
}

// node_modules/jose/dist/webapi/util/errors.js
var errors_exports = {};
__export(errors_exports, {
  JOSEAlgNotAllowed: () => JOSEAlgNotAllowed,
  JOSEError: () => JOSEError,
  JOSENotSupported: () => JOSENotSupported,
  JWEDecryptionFailed: () => JWEDecryptionFailed,
  JWEInvalid: () => JWEInvalid,
  JWKInvalid: () => JWKInvalid,
  JWKSInvalid: () => JWKSInvalid,
  JWKSMultipleMatchingKeys: () => JWKSMultipleMatchingKeys,
  JWKSNoMatchingKey: () => JWKSNoMatchingKey,
  JWKSTimeout: () => JWKSTimeout,
  JWSInvalid: () => JWSInvalid,
  JWSSignatureVerificationFailed: () => JWSSignatureVerificationFailed,
  JWTClaimValidationFailed: () => JWTClaimValidationFailed,
  JWTExpired: () => JWTExpired,
  JWTInvalid: () => JWTInvalid
});
var JOSEError = class extends Error {
  static code = "ERR_JOSE_GENERIC";
  code = "ERR_JOSE_GENERIC";
  constructor(message2, options) {
    super(message2, options), this.name = this.constructor.name, Error.captureStackTrace?.(this, this.constructor);
  }
};
var JWTClaimValidationFailed = class extends JOSEError {
  static code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  claim;
  reason;
  payload;
  constructor(message2, payload, claim = "unspecified", reason = "unspecified") {
    super(message2, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
};
var JWTExpired = class extends JOSEError {
  static code = "ERR_JWT_EXPIRED";
  code = "ERR_JWT_EXPIRED";
  claim;
  reason;
  payload;
  constructor(message2, payload, claim = "unspecified", reason = "unspecified") {
    super(message2, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
};
var JOSEAlgNotAllowed = class extends JOSEError {
  static code = "ERR_JOSE_ALG_NOT_ALLOWED";
  code = "ERR_JOSE_ALG_NOT_ALLOWED";
};
var JOSENotSupported = class extends JOSEError {
  static code = "ERR_JOSE_NOT_SUPPORTED";
  code = "ERR_JOSE_NOT_SUPPORTED";
};
var JWEDecryptionFailed = class extends JOSEError {
  static code = "ERR_JWE_DECRYPTION_FAILED";
  code = "ERR_JWE_DECRYPTION_FAILED";
  constructor(message2 = "decryption operation failed", options) {
    super(message2, options);
  }
};
var JWEInvalid = class extends JOSEError {
  static code = "ERR_JWE_INVALID";
  code = "ERR_JWE_INVALID";
};
var JWSInvalid = class extends JOSEError {
  static code = "ERR_JWS_INVALID";
  code = "ERR_JWS_INVALID";
};
var JWTInvalid = class extends JOSEError {
  static code = "ERR_JWT_INVALID";
  code = "ERR_JWT_INVALID";
};
var JWKInvalid = class extends JOSEError {
  static code = "ERR_JWK_INVALID";
  code = "ERR_JWK_INVALID";
};
var JWKSInvalid = class extends JOSEError {
  static code = "ERR_JWKS_INVALID";
  code = "ERR_JWKS_INVALID";
};
var JWKSNoMatchingKey = class extends JOSEError {
  static code = "ERR_JWKS_NO_MATCHING_KEY";
  code = "ERR_JWKS_NO_MATCHING_KEY";
  constructor(message2 = "no applicable key found in the JSON Web Key Set", options) {
    super(message2, options);
  }
};
var JWKSMultipleMatchingKeys = class extends JOSEError {
  [Symbol.asyncIterator] = async function* () {
  };
  static code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  constructor(message2 = "multiple matching keys found in the JSON Web Key Set", options) {
    super(message2, options);
  }
};
var JWKSTimeout = class extends JOSEError {
  static code = "ERR_JWKS_TIMEOUT";
  code = "ERR_JWKS_TIMEOUT";
  constructor(message2 = "request timed out", options) {
    super(message2, options);
  }
};
var JWSSignatureVerificationFailed = class extends JOSEError {
  static code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  constructor(message2 = "signature verification failed", options) {
    super(message2, options);
  }
};

// node_modules/jose/dist/webapi/util/base64url.js
var invalid = "The input to be decoded is not correctly encoded.";
function decode(input) {
  try {
    return decodeBase64(typeof input == "string" ? input : decoder.decode(input), true);
  } catch (cause) {
    throw new TypeError(invalid, { cause });
  }
}

// node_modules/jose/dist/webapi/lib/validate.js
function isObject(input) {
  if (typeof input != "object" || input === null || Object.prototype.toString.call(input) !== "[object Object]")
    return false;
  const prototype = Object.getPrototypeOf(input);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
function isJwkSet(input) {
  return isObject(input) && Array.isArray(input.keys) && Array.from(input.keys).every(isObject);
}
function isDisjoint(...headers) {
  const parameters = /* @__PURE__ */ new Set();
  for (const header of headers)
    if (header)
      for (const parameter of Object.keys(header)) {
        if (parameters.has(parameter))
          return false;
        parameters.add(parameter);
      }
  return true;
}
function decodeBase64url(value, label, ErrorClass) {
  try {
    return decode(value);
  } catch (cause) {
    throw new ErrorClass(`Failed to base64url decode the ${label}`, { cause });
  }
}
function encodeAsciiMember(value, label, ErrorClass) {
  try {
    return encode(value);
  } catch (cause) {
    throw new ErrorClass(`The ${label} is not a valid base64url string`, { cause });
  }
}
function parseJoseHeader(encodedProtectedHeader, ErrorClass, message2) {
  let parsed;
  try {
    parsed = JSON.parse(strictDecoder.decode(decode(encodedProtectedHeader)));
  } catch (cause) {
    throw new ErrorClass(message2, { cause });
  }
  if (!isObject(parsed))
    throw new ErrorClass(message2);
  return parsed;
}
var JWS_RECOGNIZED = { __proto__: null, b64: true };
function validateAlgorithms(option, algorithms) {
  if (algorithms !== void 0 && (!Array.isArray(algorithms) || algorithms.some((s) => typeof s != "string")))
    throw new TypeError(`"${option}" option must be an array of strings`);
  return algorithms === void 0 ? void 0 : new Set(algorithms);
}
function validateCrit(Err, recognizedDefault, recognizedOption, protectedHeader, joseHeader) {
  if (joseHeader.crit !== void 0 && protectedHeader?.crit === void 0)
    throw new Err('"crit" (Critical) Header Parameter MUST be integrity protected');
  if (!protectedHeader || protectedHeader.crit === void 0)
    return [];
  if (!Array.isArray(protectedHeader.crit) || protectedHeader.crit.length === 0 || protectedHeader.crit.some((input) => typeof input != "string" || input.length === 0))
    throw new Err('"crit" (Critical) Header Parameter MUST be an array of non-empty strings when present');
  const recognized = recognizedOption === void 0 ? recognizedDefault : { __proto__: null, ...recognizedOption, ...recognizedDefault };
  for (const parameter of protectedHeader.crit) {
    if (!(parameter in recognized))
      throw new JOSENotSupported(`Extension Header Parameter "${parameter}" is not recognized`);
    if (!Object.hasOwn(joseHeader, parameter) || joseHeader[parameter] === void 0)
      throw new Err(`Extension Header Parameter "${parameter}" is missing`);
    if (recognized[parameter] && (!Object.hasOwn(protectedHeader, parameter) || protectedHeader[parameter] === void 0))
      throw new Err(`Extension Header Parameter "${parameter}" MUST be integrity protected`);
  }
  return protectedHeader.crit;
}
function validateB64(protectedHeader, extensions) {
  if (extensions.includes("b64")) {
    const b64 = protectedHeader.b64;
    if (typeof b64 != "boolean")
      throw new JWSInvalid('The "b64" (base64url-encode payload) Header Parameter must be a boolean');
    return b64;
  }
  return true;
}

// node_modules/jose/dist/webapi/lib/key.js
var tag = (key) => key[Symbol.toStringTag];
var jwkMatchesOp = (entry, key, usage) => {
  const { alg } = entry;
  if (key.use !== void 0) {
    const expected = usage === "sign" || usage === "verify" ? "sig" : "enc";
    if (key.use !== expected)
      throw new TypeError(`Invalid key for this operation, its "use" must be "${expected}" when present`);
  }
  if (key.kty === "AKP" && key.alg === void 0)
    throw new TypeError('missing "alg" (Algorithm) Parameter value');
  if (key.alg !== void 0 && key.alg !== alg)
    throw new TypeError(`Invalid key for this operation, its "alg" must be "${alg}" when present`);
  if (Array.isArray(key.key_ops)) {
    const expectedKeyOp = usage === "encrypt" || usage === "decrypt" ? entry.ops?.[usage === "encrypt" ? 0 : 1] : usage;
    if (expectedKeyOp && !key.key_ops.includes(expectedKeyOp))
      throw new TypeError(`Invalid key for this operation, its "key_ops" must include "${expectedKeyOp}" when present`);
  }
};
async function prepareKey(entry, key, usage) {
  const { alg, secret } = entry, requiresPrivateKey = usage === "decrypt" || usage === "sign";
  if (secret && key instanceof Uint8Array)
    return key;
  let normalized, keyObject;
  if (isObject(key)) {
    if (normalized = normalizeJwk(key), typeof normalized.kty != "string")
      throw invalidKeyType(alg, key, secret);
    if (!(secret ? normalized.kty === "oct" && typeof normalized.k == "string" : normalized.kty !== "oct" && (requiresPrivateKey ? normalized.kty === "AKP" && typeof normalized.priv == "string" || typeof normalized.d == "string" : normalized.d === void 0 && normalized.priv === void 0)))
      throw new TypeError(secret ? 'JSON Web Key for symmetric algorithms must have JWK "kty" (Key Type) equal to "oct" and the JWK "k" (Key Value) present' : `JSON Web Key for this operation must be a ${requiresPrivateKey ? "private" : "public"} JWK`);
    if (jwkMatchesOp(entry, normalized, usage), normalized.kty === "oct")
      return decode(normalized.k);
    if (!Object.isFrozen(key)) {
      const { key_ops } = key;
      Array.isArray(key_ops) && Object.freeze(key_ops), Object.freeze(key);
    }
  } else {
    if (!isKeyLike(key))
      throw invalidKeyType(alg, key, secret);
    const expectedType = secret ? "secret" : requiresPrivateKey ? "private" : "public";
    if (key.type !== expectedType && (secret || ["secret", "public", "private"].includes(key.type)))
      throw new TypeError(`${tag(key)} instances must be of type "${expectedType}" for the ${alg} algorithm`);
    if (isCryptoKey(key))
      return key;
    if (keyObject = key, keyObject.type === "secret")
      return keyObject.export();
  }
  cache ||= /* @__PURE__ */ new WeakMap();
  const cacheKey = key;
  let cached = cache.get(cacheKey);
  if (cached?.[alg])
    return cached[alg];
  if (cached || cache.set(cacheKey, cached = {}), keyObject && typeof keyObject.toCryptoKey == "function") {
    const isPublic = keyObject.type === "public", crv = nist[keyObject.asymmetricKeyDetails?.namedCurve], params = entry.resolve?.({ crv, asymmetricKeyType: keyObject.asymmetricKeyType }) ?? entry.subtle;
    return cached[alg] = keyObject.toCryptoKey(params, isPublic, entry.usages[isPublic ? 0 : 1]);
  }
  return normalized ??= keyObject.export({ format: "jwk" }), normalized.alg = alg, cached[alg] = await jwkToKey(entry, normalized);
}
var cache;
var nist = {
  __proto__: null,
  prime256v1: "P-256",
  secp384r1: "P-384",
  secp521r1: "P-521"
};
var isCryptoKey = (key) => {
  if (key?.[Symbol.toStringTag] === "CryptoKey")
    return true;
  try {
    return key instanceof CryptoKey;
  } catch {
    return false;
  }
};
var isKeyObject = (key) => key?.[Symbol.toStringTag] === "KeyObject";
var isKeyLike = (key) => isCryptoKey(key) || isKeyObject(key);
function message(msg, actual, ...types) {
  if (types.length > 2) {
    const last = types.pop();
    msg += `one of type ${types.join(", ")}, or ${last}.`;
  } else types.length === 2 ? msg += `one of type ${types[0]} or ${types[1]}.` : msg += `of type ${types[0]}.`;
  return actual == null ? msg += ` Received ${actual}` : typeof actual == "function" && actual.name ? msg += ` Received function ${actual.name}` : typeof actual == "object" && actual != null && actual.constructor?.name && (msg += ` Received an instance of ${actual.constructor.name}`), msg;
}
function invalidKeyType(alg, actual, secret) {
  const types = ["CryptoKey", "KeyObject", "JSON Web Key"];
  return secret && types.push("Uint8Array"), new TypeError(message(`Key for the ${alg} algorithm must be `, actual, ...types));
}
var unusable = (name, prop = "algorithm.name") => new TypeError(`CryptoKey does not support this operation, its ${prop} must be ${name}`);
function checkUsage(key, usage) {
  if (usage && !key.usages.includes(usage))
    throw new TypeError(`CryptoKey does not support this operation, its usages must include ${usage}.`);
}
function checkModulusLength(alg, key) {
  const { modulusLength } = key.algorithm;
  if (typeof modulusLength != "number" || modulusLength < 2048)
    throw new TypeError(`${alg} requires key modulusLength to be 2048 bits or larger`);
}
function checkCryptoKey(key, expected, usage) {
  const algorithm = key.algorithm;
  if (algorithm.name !== expected.name)
    throw unusable(expected.name);
  if (expected.hash && algorithm.hash?.name !== expected.hash)
    throw unusable(expected.hash, "algorithm.hash");
  if (expected.namedCurve && algorithm.namedCurve !== expected.namedCurve)
    throw unusable(expected.namedCurve, "algorithm.namedCurve");
  if (expected.length !== void 0 && algorithm.length !== expected.length)
    throw unusable(expected.length, "algorithm.length");
  checkUsage(key, usage);
}
function snapshotJwk(jwk) {
  return { __proto__: null, ...jwk };
}
function normalizeJwk(jwk) {
  const normalized = snapshotJwk(jwk);
  if (normalized.ext !== void 0 && typeof normalized.ext != "boolean")
    throw new TypeError('"ext" (Extractable) Parameter must be a boolean');
  if (normalized.key_ops !== void 0) {
    const value = normalized.key_ops, keyOps = Array.isArray(value) ? [...value] : void 0;
    if (!keyOps || keyOps.some((operation) => typeof operation != "string") || new Set(keyOps).size !== keyOps.length)
      throw new TypeError('"key_ops" (Key Operations) Parameter must be an array of unique strings');
    normalized.key_ops = keyOps;
  }
  return normalized;
}
async function jwkToKey(entry, jwk, extractable) {
  if (!entry.kty.includes(jwk.kty))
    throw new JOSENotSupported('Invalid or unsupported JWK "alg" (Algorithm) Parameter value');
  const algorithm = entry.resolve?.({ kty: jwk.kty, crv: jwk.crv }) ?? entry.subtle, isPrivate = !!(jwk.d || jwk.priv), keyData = { ...jwk, ext: extractable ?? jwk.ext };
  return keyData.kty !== "AKP" && delete keyData.alg, delete keyData.use, crypto.subtle.importKey("jwk", keyData, algorithm, keyData.ext ?? !isPrivate, jwk.key_ops ?? entry.usages[isPrivate ? 1 : 0]);
}
async function rawKey(key, expected, usage, extractable = false) {
  return key instanceof Uint8Array && (key = await crypto.subtle.importKey("raw", key, expected, extractable, [usage])), checkCryptoKey(key, expected, usage), key;
}

// node_modules/jose/dist/webapi/lib/key_descriptor.js
function table(entries) {
  const out = { __proto__: null };
  for (const alg in entries)
    out[alg] = { ...entries[alg], alg };
  return out;
}

// node_modules/jose/dist/webapi/lib/jws_algorithms.js
var sig = [["verify"], ["sign"]];
function hmac(bits) {
  const subtle = { name: "HMAC", hash: `SHA-${bits}` };
  return { kty: ["oct"], secret: true, subtle, signing: subtle, usages: sig };
}
function rsa(bits, saltLength) {
  const subtle = { name: saltLength ? "RSA-PSS" : "RSASSA-PKCS1-v1_5", hash: `SHA-${bits}` };
  return {
    kty: ["RSA"],
    subtle,
    signing: saltLength ? { ...subtle, saltLength } : subtle,
    usages: sig,
    minRsaBits: 2048
  };
}
function ecdsa(crv, bits) {
  return {
    kty: ["EC"],
    crv,
    rawKeyFormats: ["raw"],
    subtle: { name: "ECDSA", namedCurve: crv },
    signing: { name: "ECDSA", hash: `SHA-${bits}` },
    usages: sig
  };
}
function eddsa() {
  const subtle = { name: "Ed25519" };
  return {
    kty: ["OKP"],
    crv: "Ed25519",
    rawKeyFormats: ["raw"],
    subtle,
    signing: subtle,
    usages: sig
  };
}
function mldsa(parameterSet) {
  const subtle = { name: `ML-DSA-${parameterSet}` };
  return {
    kty: ["AKP"],
    rawKeyFormats: ["raw-public", "raw-seed"],
    subtle,
    signing: subtle,
    usages: sig
  };
}
var JWS = table({
  HS256: hmac(256),
  HS384: hmac(384),
  HS512: hmac(512),
  RS256: rsa(256),
  RS384: rsa(384),
  RS512: rsa(512),
  PS256: rsa(256, 32),
  PS384: rsa(384, 48),
  PS512: rsa(512, 64),
  ES256: ecdsa("P-256", 256),
  ES384: ecdsa("P-384", 384),
  ES512: ecdsa("P-521", 512),
  EdDSA: eddsa(),
  Ed25519: eddsa(),
  "ML-DSA-44": mldsa(44),
  "ML-DSA-65": mldsa(65),
  "ML-DSA-87": mldsa(87)
});
function jwsAlgorithm(alg) {
  const entry = typeof alg == "string" ? JWS[alg] : void 0;
  if (!entry)
    throw new JOSENotSupported(`alg ${alg} is not supported either by JOSE or your javascript runtime`);
  return entry;
}

// node_modules/jose/dist/webapi/lib/jws_verify.js
function prepareVerify(options) {
  return [options && validateAlgorithms("algorithms", options.algorithms), options?.crit];
}
function parseProtectedHeader(encodedProtectedHeader) {
  return encodedProtectedHeader === void 0 ? {} : parseJoseHeader(encodedProtectedHeader, JWSInvalid, "JWS Protected Header is invalid");
}
function encodeCompactUnencodedPayload(payload) {
  try {
    return encode(payload);
  } catch (cause) {
    throw new JWSInvalid("JWS Compact Serialization payload must use only ASCII characters", {
      cause
    });
  }
}
async function verifySignature(jws, shared, key, encodeUnencodedPayload, parsedProtected) {
  const { protected: encodedProtectedHeader, header, payload: inputPayload } = jws, protectedHeader = parsedProtected ?? parseProtectedHeader(encodedProtectedHeader);
  if (!isDisjoint(protectedHeader, header))
    throw new JWSInvalid("JWS Protected and JWS Unprotected Header Parameter names must be disjoint");
  const joseHeader = { ...protectedHeader, ...header }, b64 = validateB64(protectedHeader, validateCrit(JWSInvalid, JWS_RECOGNIZED, shared[1], protectedHeader, joseHeader)), { alg } = joseHeader;
  if (typeof alg != "string" || !alg)
    throw new JWSInvalid('JWS "alg" (Algorithm) Header Parameter missing or invalid');
  if (shared[0] && !shared[0].has(alg))
    throw new JOSEAlgNotAllowed('"alg" (Algorithm) Header Parameter value not allowed');
  if (b64) {
    if (typeof inputPayload != "string")
      throw new JWSInvalid("JWS Payload must be a string");
  } else if (typeof inputPayload != "string" && !(inputPayload instanceof Uint8Array))
    throw new JWSInvalid("JWS Payload must be a string or an Uint8Array instance");
  const signingPayload = b64 || typeof inputPayload != "string" ? inputPayload : encodeUnencodedPayload(inputPayload);
  let resolvedKey = false;
  typeof key == "function" && (key = await key(structuredClone(protectedHeader), structuredClone(jws)), resolvedKey = true);
  const entry = jwsAlgorithm(alg), signingInput = concat(encodedProtectedHeader !== void 0 ? encode(encodedProtectedHeader) : new Uint8Array(), encode("."), typeof signingPayload == "string" ? shared[2] ??= encodeAsciiMember(signingPayload, "payload", JWSInvalid) : signingPayload), signature = decodeBase64url(jws.signature, "signature", JWSInvalid), verificationKey = await prepareKey(entry, key, "verify"), cryptoKey = await rawKey(verificationKey, entry.subtle, "verify");
  entry.minRsaBits && checkModulusLength(entry.alg, cryptoKey);
  let verified = false;
  try {
    verified = await crypto.subtle.verify(entry.signing, cryptoKey, signature, signingInput);
  } catch (cause) {
    throw new JWSSignatureVerificationFailed(void 0, { cause });
  }
  if (!verified)
    throw new JWSSignatureVerificationFailed();
  const result = { payload: typeof signingPayload == "string" ? decodeBase64url(signingPayload, "payload", JWSInvalid) : signingPayload };
  return encodedProtectedHeader !== void 0 && (result.protectedHeader = protectedHeader), header !== void 0 && (result.unprotectedHeader = header), resolvedKey ? [{ ...result, key: verificationKey }, b64] : [result, b64];
}
async function verifyCompact(jws, shared, key) {
  if (jws instanceof Uint8Array && (jws = decoder.decode(jws)), typeof jws != "string")
    throw new JWSInvalid("Compact JWS must be a string or Uint8Array");
  const { 0: protectedHeader, 1: payload, 2: signature, length } = jws.split(".");
  if (length !== 3)
    throw new JWSInvalid("Invalid Compact JWS");
  return verifySignature({ payload, protected: protectedHeader, signature }, shared, key, encodeCompactUnencodedPayload);
}

// node_modules/jose/dist/webapi/lib/jwt_claims_set.js
var epoch = (date) => Math.floor(date.getTime() / 1e3);
var multipliers = {
  s: 1,
  m: 60,
  h: 3600,
  d: 86400,
  w: 604800,
  y: 31557600
};
var REGEX = /^(\+|\-)? ?(\d+|\d+\.\d+) ?(seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)(?: (ago|from now))?$/i;
var checkFailed = "check_failed";
function invalidDuration() {
  throw new TypeError("Invalid time period format");
}
function secs(str) {
  typeof str != "string" && invalidDuration();
  const matched = REGEX.exec(str);
  (!matched || matched[4] && matched[1]) && invalidDuration();
  const value = parseFloat(matched[2]), durationSeconds = Math.round(value * multipliers[matched[3][0].toLowerCase()]);
  return Number.isFinite(durationSeconds) || invalidDuration(), matched[1] === "-" || matched[4]?.toLowerCase() === "ago" ? -durationSeconds : durationSeconds;
}
function validateInput(label, input) {
  if (!Number.isFinite(input))
    throw new TypeError(`Invalid ${label} input`);
  return input;
}
var normalizeTyp = (value) => {
  const normalized = value.toLowerCase();
  return value.includes("/") ? normalized : `application/${normalized}`;
};
var checkAudiencePresence = (audPayload, audOption) => {
  if (typeof audOption == "string")
    audOption = [audOption];
  else if (!Array.isArray(audOption))
    return false;
  return typeof audPayload == "string" ? audOption.includes(audPayload) : Array.isArray(audPayload) ? audOption.some((aud) => typeof aud == "string" && audPayload.includes(aud)) : false;
};
function validateNumericDate(claimsSet, claim, required = false) {
  const value = claimsSet[claim];
  if (!(value === void 0 && !required)) {
    if (typeof value != "number")
      throw new JWTClaimValidationFailed(`"${claim}" claim must be a number`, claimsSet, claim, "invalid");
    return value;
  }
}
function unexpectedClaim(claimsSet, claim) {
  throw new JWTClaimValidationFailed(`unexpected "${claim}" claim value`, claimsSet, claim, checkFailed);
}
function validateClaimsSet(protectedHeader, claimsSetBytes, options = {}) {
  let claimsSet;
  try {
    claimsSet = JSON.parse(strictDecoder.decode(claimsSetBytes));
  } catch (cause) {
    throw new JWTInvalid("JWT Claims Set must be a top-level JSON object", { cause });
  }
  if (!isObject(claimsSet))
    throw new JWTInvalid("JWT Claims Set must be a top-level JSON object");
  const { typ } = options;
  if (typ !== void 0 && (typeof protectedHeader.typ != "string" || normalizeTyp(protectedHeader.typ) !== normalizeTyp(typ)))
    throw new JWTClaimValidationFailed('unexpected "typ" JWT header value', claimsSet, "typ", checkFailed);
  const { requiredClaims = [], issuer, subject, audience, maxTokenAge } = options, presenceCheck = [...requiredClaims];
  maxTokenAge !== void 0 && presenceCheck.push("iat"), audience !== void 0 && presenceCheck.push("aud"), subject !== void 0 && presenceCheck.push("sub"), issuer !== void 0 && presenceCheck.push("iss");
  for (const claim of new Set(presenceCheck.reverse()))
    if (!Object.hasOwn(claimsSet, claim))
      throw new JWTClaimValidationFailed(`missing required "${claim}" claim`, claimsSet, claim, "missing");
  issuer !== void 0 && !(Array.isArray(issuer) ? issuer : [issuer]).includes(claimsSet.iss) && unexpectedClaim(claimsSet, "iss"), subject !== void 0 && claimsSet.sub !== subject && unexpectedClaim(claimsSet, "sub"), audience !== void 0 && !checkAudiencePresence(claimsSet.aud, audience) && unexpectedClaim(claimsSet, "aud");
  const { clockTolerance } = options;
  let tolerance = 0;
  if (typeof clockTolerance == "string")
    tolerance = secs(clockTolerance);
  else if (clockTolerance !== void 0) {
    if (typeof clockTolerance != "number")
      throw new TypeError("Invalid clockTolerance option type");
    tolerance = clockTolerance;
  }
  if (validateInput("clockTolerance option", tolerance), tolerance < 0)
    throw new TypeError("Invalid clockTolerance option input");
  const { currentDate } = options, now = validateInput("currentDate option", epoch(currentDate === void 0 ? /* @__PURE__ */ new Date() : currentDate)), iat = validateNumericDate(claimsSet, "iat", maxTokenAge !== void 0), nbf = validateNumericDate(claimsSet, "nbf");
  if (nbf !== void 0 && nbf > now + tolerance)
    throw new JWTClaimValidationFailed('"nbf" claim timestamp check failed', claimsSet, "nbf", checkFailed);
  const exp = validateNumericDate(claimsSet, "exp");
  if (exp !== void 0 && exp <= now - tolerance)
    throw new JWTExpired('"exp" claim timestamp check failed', claimsSet, "exp", checkFailed);
  if (maxTokenAge !== void 0) {
    const age = now - iat, max = validateInput("maxTokenAge option", typeof maxTokenAge == "number" ? maxTokenAge : secs(maxTokenAge));
    if (max < 0)
      throw new TypeError("Invalid maxTokenAge option input");
    if (age - tolerance > max)
      throw new JWTExpired('"iat" claim timestamp check failed (too far in the past)', claimsSet, "iat", checkFailed);
    if (age < -tolerance)
      throw new JWTClaimValidationFailed('"iat" claim timestamp check failed (it should be in the past)', claimsSet, "iat", checkFailed);
  }
  return claimsSet;
}

// node_modules/jose/dist/webapi/jwt/verify.js
async function jwtVerify(jwt, key, options) {
  const [verified, b64] = await verifyCompact(jwt, prepareVerify(options), key);
  if (!b64)
    throw new JWTInvalid("JWTs MUST NOT use unencoded payload");
  const payload = validateClaimsSet(verified.protectedHeader, verified.payload, options);
  return { ...verified, payload };
}

// node_modules/jose/dist/webapi/jwks/local.js
function isUsableJWK(jwk, entry, alg, kid) {
  const { kty, key_ops: keyOps, ext, kid: jwkKid, alg: jwkAlg, use, crv } = jwk;
  return (ext === void 0 || typeof ext == "boolean") && (keyOps === void 0 || Array.isArray(keyOps) && keyOps.every((operation, index) => typeof operation == "string" && keyOps.indexOf(operation) === index) && keyOps.includes("verify")) && entry.kty.includes(kty) && (kid === void 0 || typeof kid == "string" && kid === jwkKid) && (jwkAlg === void 0 ? kty !== "AKP" : alg === jwkAlg) && (use === void 0 || use === "sig") && (!entry.crv || crv === entry.crv);
}
async function importWithAlgCache(cache2, jwk, entry) {
  const cached = cache2.get(jwk) || cache2.set(jwk, {}).get(jwk), { alg } = entry;
  if (cached[alg] === void 0) {
    const pending = jwkToKey(entry, jwk, true).then((key) => {
      if (key.type !== "public")
        throw new JWKSInvalid("JSON Web Key Set members must be public keys");
      return cached[alg] = key, key;
    }).catch((error) => {
      throw cached[alg] === pending && delete cached[alg], error;
    });
    cached[alg] = pending;
  }
  return cached[alg];
}
function createLocalJWKSet(jwks) {
  let snapshot;
  try {
    snapshot = structuredClone(jwks);
  } catch (cause) {
    throw new JWKSInvalid("JSON Web Key Set malformed", { cause });
  }
  if (!isJwkSet(snapshot))
    throw new JWKSInvalid("JSON Web Key Set malformed");
  const metadata = snapshot.keys.map((jwk) => {
    const normalized = snapshotJwk(jwk);
    return Array.isArray(normalized.key_ops) && (normalized.key_ops = [...normalized.key_ops]), normalized;
  }), cached = /* @__PURE__ */ new WeakMap();
  return Object.defineProperty(async (protectedHeader, token) => {
    const { alg, kid } = { ...protectedHeader, ...token?.header }, entry = typeof alg == "string" ? JWS[alg] : void 0;
    if (!entry || entry.secret)
      throw new JOSENotSupported('Unsupported "alg" value for a JSON Web Key Set');
    const candidates = snapshot.keys.filter((_, index) => isUsableJWK(metadata[index], entry, alg, kid)), { 0: jwk, length } = candidates;
    if (!length)
      throw new JWKSNoMatchingKey();
    if (length !== 1) {
      const error = new JWKSMultipleMatchingKeys();
      throw error[Symbol.asyncIterator] = async function* () {
        for (const jwk2 of candidates)
          try {
            yield await importWithAlgCache(cached, jwk2, entry);
          } catch {
          }
      }, error;
    }
    return importWithAlgCache(cached, jwk, entry);
  }, "jwks", {
    value: () => structuredClone(snapshot)
  });
}

// node_modules/jose/dist/webapi/jwks/remote.js
function isCloudflareWorkers() {
  return typeof WebSocketPair < "u" || typeof navigator < "u" && navigator.userAgent === "Cloudflare-Workers" || typeof EdgeRuntime < "u" && EdgeRuntime === "vercel";
}
var USER_AGENT;
(typeof navigator > "u" || !navigator.userAgent?.startsWith?.("Mozilla/5.0 ")) && (USER_AGENT = "jose/v6.3.1");
var customFetch = /* @__PURE__ */ Symbol();
async function fetchJwks(url2, headers, signal, fetchImpl = fetch) {
  const response = await fetchImpl(url2, {
    method: "GET",
    signal,
    redirect: "manual",
    headers
  }).catch((err) => {
    throw err.name === "TimeoutError" ? new JWKSTimeout(void 0, { cause: err }) : err;
  });
  if (response.status !== 200)
    throw new JOSEError("Expected 200 OK from the JSON Web Key Set HTTP response");
  try {
    return await response.json();
  } catch (cause) {
    throw signal.aborted ? new JWKSTimeout(void 0, { cause }) : new JOSEError("Failed to parse the JSON Web Key Set HTTP response as JSON", { cause });
  }
}
var jwksCache = /* @__PURE__ */ Symbol();
function isFreshFor(timestamp, duration) {
  return Number.isFinite(timestamp) && Date.now() < timestamp + duration;
}
function validateDuration(value, fallback, option) {
  if (Number.isNaN(value))
    throw new TypeError(`"${option}" option must not be NaN`);
  if (typeof value == "number" && value < 0)
    throw new TypeError(`"${option}" option must not be negative`);
  return typeof value == "number" ? value : fallback;
}
function createRemoteJWKSet(url2, options) {
  if (!(url2 instanceof URL))
    throw new TypeError("url must be an instance of URL");
  const href = new URL(url2.href).href, opts = options ?? {}, timeoutOption = opts.timeoutDuration;
  if (typeof timeoutOption == "number" && (!Number.isInteger(timeoutOption) || timeoutOption < 0))
    throw new TypeError('"timeoutDuration" option must be a non-negative integer');
  const timeoutDuration = typeof timeoutOption == "number" ? timeoutOption : 5e3, cooldownDuration = validateDuration(opts.cooldownDuration, 3e4, "cooldownDuration"), cacheMaxAge = validateDuration(opts.cacheMaxAge, 6e5, "cacheMaxAge"), headers = new Headers(opts.headers);
  USER_AGENT && !headers.has("User-Agent") && headers.set("User-Agent", USER_AGENT), headers.has("accept") || headers.set("accept", "application/json, application/jwk-set+json");
  const fetchImpl = opts[customFetch], cache2 = opts[jwksCache];
  let jwksTimestamp, pendingFetch, reloadSequence = 0, appliedSequence = 0, local;
  if (cache2 && typeof cache2 == "object") {
    const { uat, jwks } = cache2;
    isFreshFor(uat, cacheMaxAge) && isJwkSet(jwks) && (jwksTimestamp = uat, local = createLocalJWKSet(jwks));
  }
  const reload = async () => {
    if (pendingFetch && isCloudflareWorkers() && (pendingFetch = void 0), !pendingFetch) {
      const sequence = ++reloadSequence, current = pendingFetch = fetchJwks(href, headers, AbortSignal.timeout(timeoutDuration), fetchImpl).then((json) => {
        const next = createLocalJWKSet(json);
        if (sequence <= appliedSequence)
          return;
        local = next;
        const updatedAt = Date.now();
        cache2 && (cache2.uat = updatedAt, cache2.jwks = json), jwksTimestamp = updatedAt, appliedSequence = sequence;
      }).finally(() => {
        pendingFetch === current && (pendingFetch = void 0);
      });
    }
    await pendingFetch;
  };
  return Object.defineProperties(async (protectedHeader, token) => {
    (!local || !isFreshFor(jwksTimestamp, cacheMaxAge)) && await reload();
    try {
      return await local(protectedHeader, token);
    } catch (err) {
      if (err instanceof JWKSNoMatchingKey && !isFreshFor(jwksTimestamp, cooldownDuration))
        return await reload(), local(protectedHeader, token);
      throw err;
    }
  }, {
    coolingDown: {
      get: () => isFreshFor(jwksTimestamp, cooldownDuration),
      enumerable: true
    },
    fresh: {
      get: () => isFreshFor(jwksTimestamp, cacheMaxAge),
      enumerable: true
    },
    reload: {
      value: reload,
      enumerable: true
    },
    reloading: {
      get: () => !!pendingFetch,
      enumerable: true
    },
    jwks: {
      value: () => local?.jwks(),
      enumerable: true
    }
  });
}

// src/app/token-trade.ts
var maxBodyBytes = 16384;
var jobPermissions = {
  actions: "read",
  checks: "write",
  contents: "write",
  issues: "write",
  metadata: "read",
  pull_requests: "write"
};
var bodySchema = object({ token: string() });
var claimsSchema = object({
  repository: string().regex(/^[\w.-]+\/[\w.-]+$/),
  repository_id: string().regex(/^\d+$/).transform(Number),
  event_name: string(),
  ref: string(),
  workflow_ref: string()
});
var Refusal = class extends Error {
  constructor(status, message2) {
    super(message2);
    this.status = status;
  }
  status;
};
function issuerOf(apiUrl) {
  const { hostname, origin } = new URL(apiUrl);
  if (hostname === "api.github.com") return "https://token.actions.githubusercontent.com";
  if (hostname.endsWith(".ghe.com")) return `https://token.actions.${hostname.replace(/^api\./, "")}`;
  return `${origin}/_services/token`;
}
function tokenTrade(probot, audience, isServed) {
  let keys;
  async function verify(token) {
    const issuer = issuerOf((await probot.auth()).request.endpoint.DEFAULTS.baseUrl);
    keys ??= createRemoteJWKSet(new URL(`${issuer}/.well-known/jwks`));
    const demands = { issuer, audience, algorithms: ["RS256"], requiredClaims: ["exp"], clockTolerance: 5 };
    const { payload } = await jwtVerify(token, keys, demands).catch((error) => {
      throw isAboutToken(error) ? new Refusal(401, `The OIDC token is not valid: ${error.message}.`) : error;
    });
    const claims = claimsSchema.safeParse(payload).data;
    if (!claims) throw new Refusal(401, "The OIDC token is not that of a job.");
    return claims;
  }
  async function trade(claims) {
    if (claims.event_name !== "workflow_dispatch")
      throw new Refusal(403, "Only a job that workflow_dispatch started gets a token.");
    const [owner = "", repo = ""] = claims.repository.split("/");
    const notServed = new Refusal(403, "The App does not serve this repository.");
    if (!await isServed(owner)) throw notServed;
    const { apps } = (await probot.auth()).rest;
    const found = await unless(
      [404],
      untilDone(() => apps.getRepoInstallation({ owner, repo, ...noBlindRetry }))
    );
    if (!found) throw notServed;
    const installed = { installation: found.data.id, repositoryId: claims.repository_id, owner, repo };
    const { api, at, login } = await connectAsApp(probot, { ...installed, serverUrl: "" });
    const repository = (await unless([403, 404, 422], api.repos.get({ ...at })))?.data;
    if (repository?.id !== claims.repository_id) throw notServed;
    const ref = `refs/heads/${repository.default_branch}`;
    const path = `.github/workflows/${workflowFile}`;
    if (claims.ref !== ref || claims.workflow_ref !== `${claims.repository}/${path}@${ref}`)
      throw new Refusal(403, `Only ${path} on the default branch gets a token.`);
    return { ...await mintToken(probot, installed, jobPermissions), login };
  }
  return async (request, response) => {
    if (request.method !== "POST" || request.url !== tokenRoute) return false;
    const reply = (status, body) => void response.writeHead(status, {
      "content-type": "application/json",
      "cache-control": "no-store",
      connection: "close"
    }).end(JSON.stringify(body));
    try {
      reply(200, await trade(await verify(await tokenIn(request))));
    } catch (error) {
      probot.log.warn(`Gave no token: ${explain(error)}`);
      if (error instanceof Refusal) reply(error.status, { message: error.message });
      else reply(502, { message: "The App could not get a token from GitHub. Its log says why." });
    }
    return true;
  };
}
async function tokenIn(request) {
  if (!(Number(request.headers["content-length"]) <= maxBodyBytes))
    throw new Refusal(413, `The body needs a Content-Length of at most ${maxBodyBytes}.`);
  try {
    return bodySchema.parse(JSON.parse(await text(request))).token;
  } catch {
    throw new Refusal(400, 'The body must be {"token": "<the OIDC token>"}.');
  }
}
function isAboutToken(error) {
  const aboutKeys = [errors_exports.JOSEError.code, errors_exports.JWKSTimeout.code, errors_exports.JWKSInvalid.code];
  return error instanceof errors_exports.JOSEError && !aboutKeys.includes(error.code);
}

// src/app/app.ts
var originSchema = object({
  installation: object({ id: number() }),
  repository: object({
    id: number(),
    name: string(),
    html_url: url(),
    owner: object({ login: string() })
  })
}).transform(
  ({ installation, repository }) => ({
    installation: installation.id,
    repositoryId: repository.id,
    owner: repository.owner.login,
    repo: repository.name,
    serverUrl: new URL(repository.html_url).origin
  })
);
function vibeApp(probot, settings, addHandler) {
  const signal = interruption(() => new Interrupted("The App was stopped."));
  const repositories = new Repositories(probot);
  const choice = settings.runner;
  const runner = choice.kind === "actions" ? new ActionsRunner(repositories, { publicUrl: choice.publicUrl, log: probot.log, signal }) : new LocalRunner(probot, { ...settings, signal });
  if (choice.kind === "actions") addHandler(tokenTrade(probot, choice.publicUrl, isServed));
  keepWatch(probot, runner, signal, isServed);
  signal.addEventListener("abort", () => void runner.stopped().then(() => process.exit(0)));
  async function isServed(owner) {
    const { allowedOwners } = settings;
    const owners = allowedOwners.length > 0 ? allowedOwners : [(await identityOfApp(probot)).owner?.toLowerCase()];
    return owners.includes(owner.toLowerCase());
  }
  async function follow(hint, origin, delivery) {
    if (!await isServed(origin.owner))
      return probot.log.warn(
        `Ignored an event from ${origin.owner}. To serve it, add it to VIBE_ALLOWED_OWNERS.`
      );
    if (hint.kind === "look" && !hint.label) return runner.hint({ ...origin, issue: hint.number });
    const {
      github,
      settings: { label, required_check }
    } = await repositories.open(origin);
    if (hint.kind === "look") {
      if (label.toLowerCase() === hint.label?.toLowerCase()) runner.hint({ ...origin, issue: hint.number });
      return;
    }
    if (hint.kind === "unrelated") {
      if (required_check) await skipRequiredCheck(github, hint.commit);
      return;
    }
    const issue = await issueBehind(github, hint.number);
    if (!issue) return;
    await recordClick(github, hint.number, { ...hint.click, id: delivery });
    runner.hint({ ...origin, issue });
  }
  probot.on("push", ({ payload: { ref, repository } }) => {
    if (ref === `refs/heads/${repository.default_branch}`) repositories.forget(repository.id);
  });
  probot.onAny(({ id, name, payload }) => {
    const hint = hintOf(name, payload);
    const origin = hint && originSchema.safeParse(payload).data;
    if (origin) follow(hint, origin, id).catch((error) => probot.log.error(explain(error)));
  });
}

// src/app/settings.ts
import { homedir } from "node:os";
import { join as join3, resolve as resolve2 } from "node:path";
var variablesSchema = object({
  VIBE_RUNNER: _enum(["actions", "local"], 'must be "actions" or "local"').default("actions"),
  VIBE_PUBLIC_URL: appUrlSchema.optional(),
  // Without it Probot falls back on a secret that everyone knows.
  WEBHOOK_SECRET: string("must be set to the webhook secret in the App's settings on GitHub"),
  VIBE_ALLOWED_OWNERS: string().default(""),
  VIBE_DATA_DIR: string().optional(),
  VIBE_CONCURRENCY: coerce_exports.number("must be a whole number from 1").int().min(1).default(2)
});
function readSettings(env) {
  const parsed = variablesSchema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value))
  );
  if (!parsed.success) {
    throw new UserError(
      parsed.error.issues.map(({ path, message: message2 }) => `${path.join(".")} ${message2}.`).join("\n")
    );
  }
  const { VIBE_DATA_DIR, VIBE_CONCURRENCY, VIBE_ALLOWED_OWNERS } = parsed.data;
  const dataDirectory = resolve2(VIBE_DATA_DIR ?? join3(env.HOME || homedir(), ".vibecrafted", "app"));
  const allowedOwners = VIBE_ALLOWED_OWNERS.toLowerCase().match(/[^\s,]+/g) ?? [];
  return { runner: runnerOf(parsed.data), env, dataDirectory, concurrency: VIBE_CONCURRENCY, allowedOwners };
}
function runnerOf({ VIBE_RUNNER, VIBE_PUBLIC_URL }) {
  if (VIBE_RUNNER === "local") return { kind: "local" };
  if (VIBE_PUBLIC_URL) return { kind: "actions", publicUrl: VIBE_PUBLIC_URL };
  throw new UserError(
    "VIBE_PUBLIC_URL must be set to the address at which jobs reach the App.",
    "Set it, or set VIBE_RUNNER=local to work on this host."
  );
}

// src/cli/app.ts
async function app(options) {
  if (options.project) process.chdir(options.project);
  const envFile = resolve3(".env");
  let ownListeners;
  await run(
    (probot, { addHandler }) => {
      vibeApp(probot, { ...readSettings(process.env), keeper }, addHandler);
      ownListeners = process.listeners("SIGINT");
    },
    { updateEnv: (variables) => saveVariables(envFile, variables) }
  );
  if (!ownListeners) {
    process.chdir(resolve3(dirname(keeper), ".."));
    return 0;
  }
  for (const listener of process.listeners("SIGINT"))
    if (!ownListeners.includes(listener)) process.off("SIGINT", listener);
  return 0;
}
function saveVariables(envFile, variables) {
  const lines = Object.entries(variables).map(
    ([name, value]) => `${name}=${String(value).replaceAll("\n", "\\n")}`
  );
  appendFileSync(envFile, `
${lines.join("\n")}
`, { mode: 384 });
  Object.assign(process.env, variables);
  return variables;
}
export {
  app
};
