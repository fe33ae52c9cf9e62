import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stopKeeper } from "../../src/process/keeper/record.ts";
import { endTree, newTreeMark } from "../../src/process/process-tree.ts";
import { startApp } from "../support/app.ts";
import { buildProduct } from "../support/build.ts";
import { startGitHub } from "../support/github/stand-in.ts";
import type { Cleanup } from "./cleanup.ts";
import { keeperDirectories } from "./job-files.ts";
import { seedFiles } from "./seed.ts";

export type Stage = Awaited<ReturnType<typeof setStage>>;

interface Setting {
  directory: string;
  agent: string;
  env: Record<string, string>;
}

const remove = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

export function workingDirectory(cleanup: Cleanup): string {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "vibe-stage-")));
  cleanup.add(() => remove(directory));
  return directory;
}

/** Starts the stand-in, with the seeded repository, and the App as it ships. */
export async function setStage({ directory, agent, env }: Setting, cleanup: Cleanup) {
  const product = await buildProduct();
  cleanup.add(() => remove(product));
  const github = await startGitHub({ directory: join(directory, "github") });
  cleanup.add(github.close);
  const repo = await github.createRepository({ name: "split-bill", files: seedFiles(agent) });

  const dataDirectory = join(directory, "data");
  const temporary = join(directory, "tmp");
  mkdirSync(temporary);
  const mark = newTreeMark();
  // Workers are built to outlive an App that is killed before it can stop them.
  cleanup.add(async () => {
    await endTree({ mark });
    await Promise.all(keeperDirectories(dataDirectory).map(stopKeeper));
  });
  const app = await startApp({
    product,
    github,
    directory,
    env: {
      ...env,
      [mark]: "1",
      TMPDIR: temporary,
      VIBE_DATA_DIR: dataDirectory,
      // Otherwise `npm test` asks the registry for news.
      npm_config_update_notifier: "false",
    },
  });
  return { github, repo, app, product, dataDirectory };
}
