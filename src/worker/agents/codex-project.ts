import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isWithin } from "../../process/sandbox/mounts.ts";
import { fieldOf } from "../instructions/frontmatter.ts";
import { type InstructionSources, type Instructions, instructionText } from "../instructions/instructions.ts";
import type { AgentRequest } from "./agent.ts";

const SKILLS = ".agents/skills";
/** The text is one argument, and Linux allows an argument 128 KiB. */
const MAX_NOTE_BYTES = 48_000;
const LONGEST_DESCRIPTION = 400;

export const codexSources: InstructionSources = {
  files: [["AGENTS.override.md", "AGENTS.md", "CLAUDE.md"]],
  copies: [SKILLS],
};

/** The skill files that codex would find in the checkout. It follows links. */
function skillsOfCheckout(cwd: string): string[] {
  const root = realpathSync(cwd);
  const seen = new Set<string>();
  function search(path: string): string[] {
    const real = existsSync(path) && realpathSync(path);
    if (!real || !isWithin(real, root)) return [];
    if (!statSync(real).isDirectory()) return basename(path) === "SKILL.md" ? [real] : [];
    if (seen.has(real)) return [];
    seen.add(real);
    return readdirSync(real).flatMap((name) => search(join(real, name)));
  }
  return search(join(root, SKILLS));
}

function skillList({ folder, copies }: Instructions): string {
  const skills = [...copies]
    .filter(([path]) => basename(path) === "SKILL.md")
    .map(([path, text]) => {
      const name = fieldOf(text, "name") ?? basename(dirname(path));
      return `- ${name} (${path}): ${fieldOf(text, "description")?.slice(0, LONGEST_DESCRIPTION) ?? ""}`;
    });
  if (skills.length === 0) return "";
  const advice = "Where the task names one or fits its description, read its file there and follow it.";
  return `# This repository's skills, in ${folder}\n\n${advice}\n\n${skills.join("\n")}`;
}

/** Turns off the checkout's instructions and skills, and hands over the trusted ones. */
export function projectSettings({ instructions, cwd }: AgentRequest): string[] {
  const off = skillsOfCheckout(cwd).map((path) => `{path=${JSON.stringify(path)},enabled=false}`);
  const parts = instructions ? [instructionText(instructions, MAX_NOTE_BYTES), skillList(instructions)] : [];
  const text = parts.filter(Boolean).join("\n\n");
  return [
    "project_doc_max_bytes=0",
    ...(off.length > 0 ? [`skills.config=[${off.join(",")}]`] : []),
    ...(text ? [`developer_instructions=${JSON.stringify(text)}`] : []),
  ];
}
