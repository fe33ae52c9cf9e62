import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "../support/build.ts";

const read = (path: string) => readFileSync(join(projectRoot, path), "utf8");

function filesIn(folder: string, name: RegExp): string[] {
  if (!existsSync(join(projectRoot, folder))) return [];
  return readdirSync(join(projectRoot, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => name.test(path))
    .map((path) => `${folder}/${path}`);
}

/** The fenced YAML blocks that have `jobs:`, less the indent of a list item that holds them. */
export function workflowsInMarkdown(path: string, markdown: string) {
  return [...markdown.matchAll(/^( *)(`{3,}|~{3,})ya?ml\b.*\n([\s\S]*?)^ *\2/gm)]
    .map(({ 1: indent, 3: block = "", index }) => ({
      place: `${path}:${markdown.slice(0, index).split("\n").length}`,
      text: block.replace(new RegExp(`^${indent}`, "gm"), ""),
    }))
    .filter(({ text }) => /^jobs:/m.test(text));
}

/** Every workflow that a reader might copy. */
export function shownWorkflows() {
  const pages = ["README.md", ...filesIn("docs", /\.md$/)];
  return [
    ...filesIn("examples/workflows", /\.ya?ml$/).map((place) => ({ place, text: read(place) })),
    ...pages.flatMap((path) => workflowsInMarkdown(path, read(path))),
  ];
}

export const exampleWorkflow = (name: string) => read(`examples/workflows/${name}`);

export const actionManifest = () => read("action.yml");
