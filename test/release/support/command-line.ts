import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { parse } from "yaml";

/** The entries under a heading of `--help`, each as its term and its description on one line. */
function entries(help: string, heading: string) {
  const section = new RegExp(`^${heading}:\n((?: .*\n)+)`, "m").exec(help)?.[1] ?? "";
  return section
    .split(/^ {2}(?=\S)/m)
    .slice(1)
    .map((entry) => {
      const [term, ...description] = entry.trim().split(/\s{2,}/);
      return { term, description: description.join(" ") };
    });
}

/** What a command takes. The names of values are left out, because no script depends on them. */
export async function describeCommand(vibe, words: string[]) {
  const { stdout } = await vibe(...words, "--help");
  const flags = entries(stdout, "Options").flatMap(({ term, description }) => {
    const choices = /\(choices: (.*?)(?:, default:|\))/.exec(description)?.[1].match(/[\w-]+/g) ?? [];
    // A flag whose value is optional can be given in both ways.
    const values = term.includes("<") ? [" VALUE"] : term.includes("[") ? ["", " VALUE"] : [""];
    return term
      .match(/(?<=^| )--?[\w-]+/g)
      .flatMap((flag) => [
        ...values.map((value) => flag + value),
        ...choices.map((choice) => `${flag} ${choice}`),
      ]);
  });
  return {
    // The root's help would also answer for a command that is gone, but under its own name.
    name: /^Usage: ([a-z| ]+?) [[<]/.exec(stdout)?.[1].replace(/\|\w+/, ""),
    flags,
    commands: entries(stdout, "Commands")
      .map(({ term }) => /^[\w-]+/.exec(term)[0])
      .filter((name) => name !== "help"),
  };
}

/** What a workflow can rely on in `action.yml`. */
export function describeAction() {
  const { inputs, outputs } = parse(readFileSync(join(inject("product"), "action.yml"), "utf8"));
  const each = (table, describe) =>
    Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, describe(entry)]));
  return {
    inputs: each(inputs, (input) => ({ default: input.default ?? "", required: input.required ?? false })),
    outputs: each(outputs, ({ value }) => value),
  };
}
