import { inlineCode } from "../../../text/markdown.ts";
import { nearestName } from "../../../text/nearest-name.ts";

const names = ["agent", "model", "base"] as const;
export type RunChoices = Partial<Record<(typeof names)[number], string>>;

const usage = "`/vibe run` takes `--agent NAME`, `--model NAME` and `--base BRANCH`, right after `run`.";
/** Phones turn two hyphens into a dash, and straight quotes into curly ones. */
const option =
  /^(?:--?|[–—])([a-z][\w-]{0,40})(?:(?:=|[^\S\n]+)["'`“‘]?([^\s"'`“”‘’–—-][^\s"'`“”‘’]{0,250})["'`”’]?)?\s*/i;
const misplaced = /\s(?:--|[–—])(agent|model|base)[ =]/;

/** The options that `/vibe run` begins with, and the prose after them. A string is the reason for a refusal. */
export function runOptionsIn(text: string): { choices: RunChoices; prose: string } | string {
  const choices: RunChoices = {};
  let prose = text;
  for (let match = option.exec(prose); match; match = option.exec(prose)) {
    const [whole, typed = "", value] = match;
    const name = names.find((known) => known === typed.toLowerCase());
    if (!name) {
      const nearest = nearestName(typed, names);
      return `${inlineCode(`--${typed}`)} is not an option.${nearest ? ` Did you mean \`--${nearest}\`?` : ""} ${usage}`;
    }
    if (!value) return `\`--${name}\` needs a value. ${usage}`;
    choices[name] = value.replace(/[.,;]$/, "");
    prose = prose.slice(whole.length);
  }
  const late = misplaced.exec((prose.split("\n", 1)[0] ?? "").replace(/`[^`]*`/g, ""))?.[1];
  return late
    ? `\`--${late}\` stands in the middle of your text. ${usage} If it is only text, put it in backticks.`
    : { choices, prose };
}
