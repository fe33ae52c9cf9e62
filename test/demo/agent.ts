import { delimiter } from "node:path";
import { defaultConfig } from "../../src/config/config.ts";
import { messageOf, UserError } from "../../src/errors.ts";
import { assertAgentReady } from "../../src/worker/agents/agents.ts";
import { agentsPath, cleanEnvironment } from "../support/agents.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import type { Cleanup } from "./cleanup.ts";
import { nextMove } from "./script.ts";

export interface DemoAgent {
  /** What the App needs in its environment to run it. */
  env: Record<string, string>;
  /** Tells the viewer what is real. */
  disclosure: string[];
}

/** The user's own values for these would lead the demo's App away from the stand-in. */
const APP_SETTING = /^(APP_ID$|PRIVATE_KEY|WEBHOOK_|GHE_|HOST$|PORT$|LOG_|REDIS_URL$|SENTRY_DSN$|VIBE_)/;

export async function scriptedAgent(home: string, cleanup: Cleanup): Promise<DemoAgent> {
  const model = await startScriptedModel(nextMove);
  cleanup.add(model.close);
  return {
    env: { ...model.env, PATH: [agentsPath, cleanEnvironment(home).PATH].join(delimiter) },
    disclosure: [
      "The agent is the real claude binary, but its model is scripted: no key, no cost.",
      "GitHub is a local stand-in. The App, git and the tests are real.",
      "For your own agent and key: npm run demo -- --live",
    ],
  };
}

export function liveAgent(name: string): DemoAgent {
  const env: Record<string, string> = {};
  for (const [variable, value] of Object.entries(process.env)) {
    if (value !== undefined && !APP_SETTING.test(variable)) env[variable] = value;
  }
  // npm puts the pinned agents first. They should only serve a user who has none installed.
  const ownFolders = (env.PATH?.split(delimiter) ?? []).filter((folder) => folder !== agentsPath);
  env.PATH = [...ownFolders, agentsPath].join(delimiter);
  try {
    assertAgentReady(name, { config: defaultConfig, env }, process.cwd());
  } catch (error) {
    throw new UserError(messageOf(error), "Or leave out --live: the scripted demo needs no key.");
  }
  return {
    env,
    disclosure: [
      `Live: the agent is ${name}, on your own key or login and at your own cost.`,
      "GitHub is a local stand-in. The App, git and the tests are real.",
    ],
  };
}
