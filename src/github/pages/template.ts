import { withoutDirectives } from "../../git/commit-message.ts";
import { paragraphs } from "./report.ts";

const partNames = ["verdict", "what", "why", "evidence", "closes", "rest"] as const;
export type BodyPart = (typeof partNames)[number];

/** A repository's template, with a slot wherever Vibe writes. All around the slots belongs to people. */
export interface BodyForm {
  text: string;
}

/** The first that matches a heading decides. Under some, only a person can answer. */
const questions: [part: BodyPart | undefined, heading: RegExp][] = [
  [
    undefined,
    /check ?list|\b(?:types?|kind) of\b|breaking|screenshot|release note|change ?log|licen[sc]e|reviewer|user.facing/i,
  ],
  ["evidence", /\btest(?:s|ed|ing)?\b|verif|validat|\bQA\b/i],
  ["what", /\bwhat\b|descri|summary|overview/i],
  ["why", /\bwhy\b|motivation|context|rationale|background|problem|purpose|reason/i],
  ["closes", /\b(?:issues?|tickets?|closes|fixes)\b/i],
  ["what", /\bchanges?\b|solution|approach/i],
];

// Comments and code are matched too, so that a heading inside one is passed over.
const headings =
  /<!--[\s\S]*?(?:-->|$(?![\s\S]))|^(```|~~~)[\s\S]*?(?:^\1|$(?![\s\S]))|^(?<title> {0,3}#{1,6} .+|\*\*[^*\n]+\*\*:? *|\w.*\n(?:={3,}|-{3,}) *)$/gm;
const slot = /<!-- vibe:part (\w+) -->(?:(?!<!-- vibe:part )[\s\S])*?<!-- vibe:part-end -->/g;

function slotOf(name: string, text = ""): string {
  return `<!-- vibe:part ${name} -->\n${text && `\n${text}\n\n`}<!-- vibe:part-end -->`;
}

export function formOfTemplate(template: string): BodyForm {
  const placed = new Set<BodyPart>();
  const text = withoutDirectives(template.replaceAll("\r\n", "\n").replaceAll("<!-- vibe:", "<!-- "))
    .replace(/^([ \t>]*(?:[-*+]|\d+[.)]) +)\[x\]/gim, "$1[ ]")
    .replace(headings, (whole, _fence, title?: string) => {
      const part = title && questions.find(([, heading]) => heading.test(title))?.[0];
      if (!part || placed.has(part)) return whole;
      placed.add(part);
      return `${whole}\n\n${slotOf(part)}\n`;
    })
    .trim();
  // Without a place for the description, all that Vibe says comes before the template.
  return {
    text: placed.has("what")
      ? paragraphs(slotOf("verdict"), text, slotOf("rest"))
      : paragraphs(slotOf("verdict"), slotOf("rest"), text),
  };
}

/** The form as people have filled it in and ticked it since. Undefined if the pull request was opened without one. */
export function formOfBody(body: string): BodyForm | undefined {
  // Only the first opening is tried: if no end follows it, none follows a later one.
  const fromBegin = /<!-- vibe:begin -->\n(.*)/s.exec(body.replaceAll("\r\n", "\n"))?.[1] ?? "";
  const text = /^(.*?)\n?<!-- vibe:end -->/s.exec(fromBegin)?.[1];
  if (!text || slotsIn({ text }).length === 0) return undefined;
  return { text: slotsIn({ text }).includes("rest") ? text : paragraphs(text, slotOf("rest")) };
}

export function slotsIn({ text }: BodyForm): BodyPart[] {
  return [...text.matchAll(slot)].flatMap(([, name]) => partNames.find((part) => part === name) ?? []);
}

export function fillForm({ text }: BodyForm, parts: Record<BodyPart, string>): string {
  return text.replace(slot, (whole, name: string) => {
    const part = partNames.find((known) => known === name);
    return part ? slotOf(part, parts[part]) : whole;
  });
}
