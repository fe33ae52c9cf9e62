import { run } from "probot";
import { vibeApp } from "../app/app.ts";
import { readSettings } from "../app/settings.ts";
import { keeper } from "./open-project.ts";
import type { GlobalOptions } from "./terminal.ts";

export async function app(options: GlobalOptions): Promise<number> {
  if (options.project) process.chdir(options.project);
  // Probot loads `.env` first, so the settings are read only once it calls back.
  await run((probot) => vibeApp(probot, { ...readSettings(process.env), keeper }));
  return 0;
}
