import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import Bottleneck from "bottleneck";
import type { Probot } from "probot";
import { messageOf } from "../errors.ts";
import { runGit } from "../git/repository.ts";
import { advance } from "../github/advance.ts";
import { explain, isDefect } from "../github/advice.ts";
import type { GitHub } from "../github/client.ts";
import { Remote } from "../github/remote.ts";
import { createRedactor } from "../process/redact.ts";
import { progressLine } from "../run/progress.ts";
import { connectAsApp, type Target } from "./installation.ts";
import type { Settings } from "./settings.ts";

/** Works on the App's own host. */
export class LocalRunner {
  private readonly jobs: Bottleneck;
  private readonly fetches = new Bottleneck.Group({ maxConcurrent: 1 });
  /** The issues that are queued or being worked on. */
  private readonly hints = new Map<string, EventTarget>();

  constructor(
    private readonly probot: Probot,
    private readonly settings: Settings & { keeper: string; signal: AbortSignal },
  ) {
    this.jobs = new Bottleneck({ maxConcurrent: settings.concurrency });
  }

  hint(target: Target): void {
    if (this.settings.signal.aborted) return;
    const name = `${target.owner}/${target.repo}#${target.issue}`;
    const known = this.hints.get(name);
    if (known) return void known.dispatchEvent(new Event("hint"));
    const hints = new EventTarget();
    this.hints.set(name, hints);
    void this.jobs.schedule(async () => {
      let isHintedAgain = false;
      hints.addEventListener("hint", () => {
        isHintedAgain = true;
      });
      await this.work(name, target, hints);
      this.hints.delete(name);
      if (isHintedAgain) this.hint(target);
    });
  }

  /** Once the signal has aborted: resolves when each job has saved its state and let go of its lease. */
  stopped(): Promise<void> {
    return this.jobs.stop({ dropWaitingJobs: false });
  }

  private async work(name: string, target: Target, hints: EventTarget): Promise<void> {
    const { env, dataDirectory, keeper, signal } = this.settings;
    if (signal.aborted) return;
    const redactor = createRedactor(env);
    const { redact, add } = redactor;
    const log = this.probot.log.child({ name });
    let directory: string | undefined;
    try {
      await mkdir(join(dataDirectory, "work"), { recursive: true, mode: 0o700 });
      directory = await mkdtemp(join(dataDirectory, "work", "job-"));
      const github = await connectAsApp(this.probot, target, add);
      const clone = {
        directory: join(directory, "project"),
        borrowFrom: await this.freshCache(target, github),
      };
      const { status, message } = await advance(target.issue, clone, {
        github,
        publish: "pr",
        hints,
        hasButtons: true,
        env: { ...env, VIBECRAFTED_HOME: join(directory, "home") },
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
      });
      log.info({ status }, message);
    } catch (error) {
      const detail = isDefect(error) ? error.stack : undefined;
      log.error({ status: "failed" }, redact(detail ?? explain(error)));
    } finally {
      if (directory)
        await rm(directory, { recursive: true, force: true }).catch((error) => log.warn(messageOf(error)));
    }
  }

  /** A bare clone that each job borrows from, so that a repository is downloaded once. */
  private freshCache({ repositoryId }: Target, github: GitHub): Promise<string> {
    const { env, dataDirectory } = this.settings;
    const path = join(dataDirectory, "clones", `${repositoryId}.git`);
    return this.fetches.key(path).schedule(async () => {
      await runGit(["init", "--quiet", "--bare", "--template=", path], { cwd: dataDirectory, env });
      await new Remote(path, github, env).fetch("+HEAD:refs/heads/default");
      return path;
    });
  }
}
