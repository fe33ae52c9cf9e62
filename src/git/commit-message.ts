const maxSubjectChars = 100;

const skipsCi = /\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi;
const reference = /(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi;
const mention = /(?<![a-z\d+\]])@(?=[a-z\d])/gi;

/** One line that, whoever worded it, closes no issue, mentions no one and skips no CI. */
export function commitSubject(text: string): string {
  const characters = [...disarmed(text.replace(/[\p{Cc}\p{Cf}\s]+/gu, " ")).trim()];
  return characters.length > maxSubjectChars
    ? `${characters.slice(0, maxSubjectChars - 1).join("")}…`
    : characters.join("");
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
      /\b(clos(?:e|es|ed)|fix(?:es|ed)?|resolve[sd]?)(?=\W{1,4}(?:[\w.-]+\/[\w.-]+)?#\d|\W{1,4}(?:GH-\d|https?:))/gi,
      "$1 (ref.)",
    );
}
