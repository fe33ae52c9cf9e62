import { mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { type InstructionSources, type Instructions, instructionText } from "../instructions/instructions.ts";
import type { AgentRequest } from "./agent.ts";

const SETTINGS = ".claude/settings.json";

export const claudeSources: InstructionSources = {
  files: [["CLAUDE.md"], [".claude/CLAUDE.md"], ["AGENTS.md"]],
  rules: ".claude/rules",
  copies: [SETTINGS, ".claude/skills", ".claude/commands", ".claude/agents"],
};

const settingsSchema = z.object({
  permissions: z.object({ deny: z.array(z.string()).optional() }).optional(),
});

/** In a rule, one slash is the project's root only where the rule is in the project's own settings. */
function anchored(rule: string, root: string): string {
  return rule.replace(
    /^(Read|Edit|Write|MultiEdit|NotebookEdit|Glob|Grep)\(\/(?!\/)/,
    (_, tool: string) => `${tool}(/${root}/`,
  );
}

function denyRules({ copies }: Instructions, cwd: string): string[] {
  try {
    const { permissions } = settingsSchema.parse(JSON.parse(copies.get(SETTINGS)?.trim() || "{}"));
    return (permissions?.deny ?? []).map((rule) => anchored(rule, realpathSync(cwd)));
  } catch {
    // Claude Code, too, passes over settings that it cannot read.
    return [];
  }
}

/** Skills, commands and subagents can come from outside the checkout only as a plugin. */
function asPlugin({ folder, copies }: Instructions): string[] {
  const root = join(folder, ".claude");
  rmSync(join(folder, SETTINGS), { force: true });
  if (![...copies.keys()].some((path) => path !== SETTINGS)) return [];
  mkdirSync(join(root, ".claude-plugin"));
  writeFileSync(join(root, ".claude-plugin/plugin.json"), JSON.stringify({ name: "project" }));
  return ["--plugin-dir", root];
}

/** Leaving out the checkout's settings also leaves out its instructions, so the trusted ones are handed over. */
export function projectArgs({ instructions, cwd, scratch }: AgentRequest): string[] {
  if (!instructions) return [];
  const prompt = join(scratch, "instructions.md");
  writeFileSync(prompt, instructionText(instructions));
  const permissions = { deny: denyRules(instructions, cwd), allow: [`Read(/${instructions.folder}/**)`] };
  return [
    ...(instructions.notes.length > 0 ? ["--append-system-prompt-file", prompt] : []),
    ...asPlugin(instructions),
    ...["--settings", JSON.stringify({ permissions })],
  ];
}
