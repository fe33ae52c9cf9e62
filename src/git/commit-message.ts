const maxSubjectChars = 100;

const skipsCi = /\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi;
const reference = /(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi;
const mention = /(?<![a-z\d+\]])@(?=[a-z\d])/gi;

/** One line that, whoever worded it, closes no issue, mentions no one and skips no CI. */
export function commitSubject(text: string): string {
  const characters = [...inertLine(text)];
  return characters.length > maxSubjectChars
    ? `${characters.slice(0, maxSubjectChars - 1).join("")}…`
    : characters.join("");
}

/** Paragraphs as harmless as a subject, wrapped to `width`. They hold no trailer that names an author or steers a tool. */
export function commitBody(paragraphs: readonly string[], width: number): string {
  const wrapped = (paragraph: string): string => {
    const lines: string[] = [];
    const text = inertLine(paragraph).replace(/\b[a-z]+(?:-[a-z]+)*(?: ?:)?/gi, (key) =>
      /-(?:by|as|checks|id) ?:$/i.test(key) ? key.replaceAll("-", " ") : key,
    );
    for (const word of text.split(" ")) {
      const last = lines.at(-1);
      if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] += ` ${word}`;
      else lines.push(shortened(word, width));
    }
    return lines.join("\n");
  };
  return paragraphs.map(wrapped).filter(Boolean).join("\n\n");
}

/** At most `length` UTF-16 units, as commitlint counts them, cut between words where there are any. */
export function shortened(line: string, length: number): string {
  if (line.length <= length) return line;
  const start = line.slice(0, length);
  const end = start.lastIndexOf(" ");
  return `${start.slice(0, end > length / 2 ? end : length - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** commitlint passes over a merge only if it is worded as git words one. */
export function mergeMessage(name: string, commits: "steps" | "tidy"): string {
  return commits === "tidy" ? `Merge branch '${name}' (vibe)` : `Merge ${name} (vibe)`;
}

function inertLine(text: string): string {
  return disarmed(text.replace(/[\p{Cc}\p{Cf}\s]+/gu, " ")).trim();
}

/** Whether GitHub would only show these messages, and act on nothing in them. */
export function isInert(messages: string): boolean {
  return disarmed(messages) === messages && !/^skip-checks:|(?![\n\t])\p{Cc}/imu.test(messages);
}

function disarmed(text: string): string {
  return text.replace(skipsCi, "($1)").replace(reference, "$1 ").replace(mention, "@ ");
}

/** For Markdown that a squash merge may turn into a commit's message, where code spans protect nothing. */
export function withoutDirectives(markdown: string): string {
  return markdown
    .replace(skipsCi, "($1)")
    .replace(/(skip)-(checks:)/gi, "$1 $2")
    .replace(
      /\b(clos(?:e|es|ed)|fix(?:es|ed)?|resolve[sd]?)(?=\W{1,4}(?:[\w.-]{1,100}\/[\w.-]{1,100})?#\d|\W{1,4}(?:GH-\d|https?:))/gi,
      "$1 (ref.)",
    );
}

export const suggestionsSubject = "Apply suggestions from review";
