import { run } from "probot";
import { vibeApp } from "../app/app.ts";
import { readSettings } from "../app/settings.ts";
import { keeper } from "./open-project.ts";
import type { GlobalOptions } from "./terminal.ts";

export async function app(options: GlobalOptions): Promise<number> {
  if (options.project) process.chdir(options.project);
  let ownListeners: NodeJS.SignalsListener[] = [];
  // Probot loads `.env` first, so the settings are read only once it calls back.
  await run((probot, { addHandler }) => {
    vibeApp(probot, { ...readSettings(process.env), keeper }, addHandler);
    ownListeners = process.listeners("SIGINT");
  });
  // Probot answers Ctrl-C by exiting at once, which would leave workers running.
  for (const listener of process.listeners("SIGINT"))
    if (!ownListeners.includes(listener)) process.off("SIGINT", listener);
  return 0;
}
