import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Probot } from "probot";
import { messageOf } from "../../errors.ts";
import { runGit } from "../../git/run-git.ts";
import { advance } from "../../github/advance.ts";
import { explain, isDefect } from "../../github/api/errors.ts";
import { Remote } from "../../github/api/remote.ts";
import type { GitHubOptions } from "../../github/options.ts";
import { createRedactor } from "../../process/redact.ts";
import { progressLine } from "../../run/host/progress.ts";
import { connectAsApp, type Target } from "../installation.ts";
import { type AppSettings, withoutAppCredentials } from "../settings.ts";
import { CloneCache } from "./clone-cache.ts";
import { FairQueue } from "./fair-queue.ts";
import type { JobRunner } from "./runner.ts";

/** Works on the App's own host. */
export class LocalRunner implements JobRunner {
  private readonly jobs: FairQueue;
  private readonly clones: CloneCache;
  private readonly tidied: Promise<void>;
  /** The issues that are queued or being worked on. */
  private readonly hints = new Map<string, EventTarget>();

  constructor(
    private readonly probot: Probot,
    private readonly settings: AppSettings & { keeper: string; signal: AbortSignal },
  ) {
    const { concurrency, dataDirectory } = settings;
    this.jobs = new FairQueue({ concurrency, waiting: 1000, waitingPerGroup: 100 });
    this.clones = new CloneCache(join(dataDirectory, "clones"));
    // An App that was killed leaves its jobs' folders behind.
    this.tidied = this.tidy(join(dataDirectory, "work"));
  }

  hint(target: Target): void {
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
  stopped(): Promise<void> {
    return this.jobs.drained();
  }

  private async work(name: string, target: Target, hints: EventTarget): Promise<void> {
    const { env, dataDirectory, keeper, signal } = this.settings;
    if (signal.aborted) return;
    const redactor = createRedactor(env);
    const { redact, add } = redactor;
    const log = this.probot.log.child({ name });
    let directory: string | undefined;
    try {
      await this.tidied;
      await mkdir(join(dataDirectory, "work"), { recursive: true, mode: 0o700 });
      directory = await mkdtemp(join(dataDirectory, "work", "job-"));
      const github = await connectAsApp(this.probot, target, add);
      const project = join(directory, "project");
      const options: GitHubOptions = {
        github,
        publish: "pr",
        hints,
        hasButtons: true,
        env: { ...withoutAppCredentials(env), VIBECRAFTED_HOME: join(directory, "home") },
        signal,
        keeper,
        // The working folder holds the App's .env, and Probot looks there for its key.
        hidden: [dataDirectory, resolve(), resolve(env.PRIVATE_KEY_PATH ?? "")],
        provision: async (_agents, host) => void (await host.launch.isSandboxed?.()),
        redactor,
        warn: (warning) => log.warn(warning),
        onEvent: (envelope, task) => {
          const line = progressLine(envelope, task);
          if (line) log.info(line);
        },
      };
      const { status, message } = await this.clones.borrow(
        target.repositoryId,
        async (path) => {
          await runGit(["init", "--quiet", "--bare", "--template=", "--object-format=sha1", path], {
            cwd: dataDirectory,
            env,
            signal,
          });
          await new Remote(path, github, env, signal).fetch("+HEAD:refs/heads/default");
        },
        (borrowFrom) => advance(target.issue, { directory: project, borrowFrom }, options),
      );
      log.info({ status }, message);
    } catch (error) {
      const detail = isDefect(error) ? error.stack : undefined;
      log.error({ status: "failed" }, redact(detail ?? explain(error)));
    } finally {
      if (directory) await this.tidy(directory);
    }
  }

  private async tidy(finished: string): Promise<void> {
    const warn = (error: unknown): void => this.probot.log.warn(messageOf(error));
    await rm(finished, { recursive: true, force: true }).catch(warn);
    await this.clones.prune().catch(warn);
  }
}
