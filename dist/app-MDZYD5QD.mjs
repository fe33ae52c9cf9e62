import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  keeper
} from "./chunk-NTDDCUDW.mjs";
import "./chunk-FR2EXX4N.mjs";
import {
  Remote,
  advance,
  connect,
  require_lib
} from "./chunk-IT2UWXFT.mjs";
import {
  explain,
  isDefect
} from "./chunk-6FJ5RXWA.mjs";
import {
  interruption,
  progressLine,
  runGit
} from "./chunk-L4MEIIUL.mjs";
import {
  coerce_exports,
  literal,
  object,
  string
} from "./chunk-3SZUJIV4.mjs";
import "./chunk-BYKGDMYV.mjs";
import "./chunk-ES7KCU2X.mjs";
import {
  createRedactor
} from "./chunk-6VB3D7RE.mjs";
import {
  UserError,
  __toESM,
  messageOf
} from "./chunk-ZNM2KSEE.mjs";

// src/cli/app.ts
import { run } from "probot";

// src/app/local-runner.ts
var import_bottleneck = __toESM(require_lib(), 1);
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";

// src/app/installation.ts
var renewalMarginMs = 5 * 6e4;
var logins = /* @__PURE__ */ new WeakMap();
async function connectAsApp(probot, target, onToken) {
  const app2 = await probot.auth();
  const login = logins.get(probot) ?? `${(await app2.rest.apps.getAuthenticated()).data?.slug}[bot]`;
  logins.set(probot, login);
  let current;
  const token = async () => {
    if (current && Date.parse(current.expires_at) - Date.now() > renewalMarginMs) return current.token;
    const { data } = await app2.rest.apps.createInstallationAccessToken({
      installation_id: target.installation,
      repository_ids: [target.repositoryId]
    });
    onToken(data.token);
    current = data;
    return data.token;
  };
  return connect({ ...target, apiUrl: app2.request.endpoint.DEFAULTS.baseUrl, login, token });
}

// src/app/local-runner.ts
var LocalRunner = class {
  constructor(probot, settings) {
    this.probot = probot;
    this.settings = settings;
    this.jobs = new import_bottleneck.default({ maxConcurrent: settings.concurrency });
  }
  probot;
  settings;
  jobs;
  fetches = new import_bottleneck.default.Group({ maxConcurrent: 1 });
  /** The issues that are queued or being worked on, and whether a hint has come since each was last read. */
  hinted = /* @__PURE__ */ new Map();
  hint(target) {
    if (this.settings.signal.aborted) return;
    const name = `${target.owner}/${target.repo}#${target.issue}`;
    const isKnown = this.hinted.has(name);
    this.hinted.set(name, true);
    if (isKnown) return;
    void this.jobs.schedule(async () => {
      this.hinted.set(name, false);
      await this.work(name, target);
      const isHintedAgain = this.hinted.get(name);
      this.hinted.delete(name);
      if (isHintedAgain) this.hint(target);
    });
  }
  /** Once the signal has aborted: resolves when each job has saved its state and let go of its lease. */
  stopped() {
    return this.jobs.stop({ dropWaitingJobs: false });
  }
  async work(name, target) {
    const { env, dataDirectory, keeper: keeper2, signal } = this.settings;
    if (signal.aborted) return;
    const { redact, add } = createRedactor(env);
    const log = this.probot.log.child({ name });
    let directory;
    try {
      await mkdir(join(dataDirectory, "work"), { recursive: true, mode: 448 });
      directory = await mkdtemp(join(dataDirectory, "work", "job-"));
      const github = await connectAsApp(this.probot, target, add);
      const clone = {
        directory: join(directory, "project"),
        borrowFrom: await this.freshCache(target, github)
      };
      const { status, message } = await advance(target.issue, clone, {
        github,
        publish: "pr",
        env: { ...env, VIBECRAFTED_HOME: join(directory, "home") },
        signal,
        keeper: keeper2,
        redact,
        warn: (warning) => log.warn(warning),
        onEvent: (envelope, task) => {
          const line = progressLine(envelope, task);
          if (line) log.info(line);
        }
      });
      log.info({ status }, message);
    } catch (error) {
      const detail = isDefect(error) ? error.stack : void 0;
      log.error({ status: "failed" }, redact(detail ?? explain(error)));
    } finally {
      if (directory)
        await rm(directory, { recursive: true, force: true }).catch((error) => log.warn(messageOf(error)));
    }
  }
  /** A bare clone that each job borrows from, so that a repository is downloaded once. */
  freshCache({ repositoryId }, github) {
    const { env, dataDirectory } = this.settings;
    const path = join(dataDirectory, "clones", `${repositoryId}.git`);
    return this.fetches.key(path).schedule(async () => {
      await runGit(["init", "--quiet", "--bare", "--template=", path], { cwd: dataDirectory, env });
      await new Remote(path, github, env).fetch("+HEAD:refs/heads/default");
      return path;
    });
  }
};

// src/app/app.ts
function vibeApp(probot, settings) {
  const signal = interruption();
  const runner = new LocalRunner(probot, { ...settings, signal });
  signal.addEventListener("abort", () => void runner.stopped().then(() => process.exit(0)));
  probot.on("issues.labeled", ({ payload }) => {
    const { installation, repository, issue } = payload;
    if (!installation) return;
    runner.hint({
      installation: installation.id,
      repositoryId: repository.id,
      owner: repository.owner.login,
      repo: repository.name,
      serverUrl: new URL(repository.html_url).origin,
      issue: issue.number
    });
  });
}

// src/app/settings.ts
import { homedir } from "node:os";
import { join as join2, resolve } from "node:path";
var variablesSchema = object({
  VIBE_RUNNER: literal("local", 'must be "local": the App then does the work on its own host'),
  // Without it Probot falls back on a secret that everyone knows.
  WEBHOOK_SECRET: string("must be set to the webhook secret in the App's settings on GitHub"),
  VIBE_DATA_DIR: string().optional(),
  VIBE_CONCURRENCY: coerce_exports.number("must be a whole number from 1").int().min(1).default(2)
});
function readSettings(env) {
  const parsed = variablesSchema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value))
  );
  if (!parsed.success) {
    throw new UserError(
      parsed.error.issues.map(({ path, message }) => `${path.join(".")} ${message}.`).join("\n")
    );
  }
  const { VIBE_DATA_DIR, VIBE_CONCURRENCY } = parsed.data;
  const dataDirectory = resolve(VIBE_DATA_DIR ?? join2(env.HOME || homedir(), ".vibecrafted", "app"));
  return { env, dataDirectory, concurrency: VIBE_CONCURRENCY };
}

// src/cli/app.ts
async function app(options) {
  if (options.project) process.chdir(options.project);
  let ownListeners = [];
  await run((probot) => {
    vibeApp(probot, { ...readSettings(process.env), keeper });
    ownListeners = process.listeners("SIGINT");
  });
  for (const listener of process.listeners("SIGINT"))
    if (!ownListeners.includes(listener)) process.off("SIGINT", listener);
  return 0;
}
export {
  app
};
