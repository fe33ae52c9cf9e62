import type { Probot } from "probot";
import type { Config } from "../config/config.ts";
import type { GitHub } from "../github/api/client.ts";
import { readGitHubSettings } from "../github/api/remote-config.ts";
import { connectAsApp, type Installed } from "./installation.ts";

interface Opened {
  github: GitHub;
  settings: Config["github"];
}

/** A push reaches only one replica, so the others must forget by themselves. */
const rememberedMs = 5 * 60_000;

/** Remembers each repository's client and settings for a while, so that an irrelevant event costs no API call. */
export class Repositories {
  private readonly known = new Map<number, Promise<Opened>>();

  constructor(private readonly probot: Probot) {}

  open(installed: Installed): Promise<Opened> {
    const id = installed.repositoryId;
    const known = this.known.get(id);
    if (known) return known;
    const opened = connectAsApp(this.probot, installed).then(async (github) => ({
      github,
      settings: await readGitHubSettings(github),
    }));
    const drop = (): void => {
      if (this.known.get(id) === opened) this.forget(id);
    };
    this.known.set(id, opened);
    opened.then(() => setTimeout(drop, rememberedMs).unref(), drop);
    return opened;
  }

  forget(repositoryId: number): void {
    this.known.delete(repositoryId);
  }
}
