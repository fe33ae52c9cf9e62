/** A post, as a writer can name it. */
export interface Named {
  author: string;
  /** The ends of the links that lead to it, such as `discussion_r12`. */
  anchors: readonly string[];
}

/** By a link, or for a bot by its name too. A person's name may come up for any reason. */
export function pointsTo(text: string, { author, anchors }: Named): boolean {
  const words = new Set(text.toLowerCase().match(/#?[\w-]+/g));
  if (anchors.some((anchor) => words.has(`#${anchor}`))) return true;
  // Copilot reviews as `copilot-pull-request-reviewer[bot]`, and CodeRabbit as `coderabbitai[bot]`.
  const [, name, start] = /^((\w+)[\w-]*)\[bot\]$/.exec(author.toLowerCase()) ?? [];
  if (!name || !start) return false;
  const short = commonWords.has(start) ? name : start;
  // `CLAUDE.md` and `.cursor/rules` are files, and "the cursor" is no reviewer.
  const names = new Set(
    text
      .toLowerCase()
      .split(/[\s,;:!?()"]+/)
      .map((word) => /^(@?[\w-]+)(?:\[bot\])?(?:['’]s)?\.?$/.exec(word.replace(/[*`]/g, ""))?.[1]),
  );
  return [name, short, short.replace(/ai$/, "")].some(
    (each) => each.length > 2 && (names.has(`@${each}`) || (names.has(each) && !commonWords.has(each))),
  );
}

/** A bot whose name begins with one of these has to be named in full, and with `@` if that is all of its name. */
const commonWords = new Set([
  "github",
  "code",
  "review",
  "pr",
  "pull",
  "the",
  "auto",
  "lint",
  "test",
  "ci",
  "vibe",
  "cursor",
  "sentry",
  "ellipsis",
]);

const pointerWords = new Set(
  [
    "please pls address apply accept commit take see fix handle resolve do as per",
    "my the these those this that it them all both and in of inline open unresolved above below",
    "comment comments note notes suggestion suggestions suggested change changes review feedback thread threads thanks",
  ].flatMap((line) => line.split(" ")),
);

/** True of "address my comments" and the like, which ask for nothing that the threads do not. */
export function onlyPointsToThreads(text: string): boolean {
  return text
    .toLowerCase()
    .split(/[\s.,:;!]+/)
    .every((word) => word === "" || pointerWords.has(word));
}
