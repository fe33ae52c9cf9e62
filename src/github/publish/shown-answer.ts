import { filesOfTree, readBlobs } from "../../git/blobs.ts";
import type { Repository } from "../../git/repository.ts";
import type { Spending } from "../../run/ask-about-code.ts";
import type { CodeAnswer } from "../../task/records/answer-file.ts";
import { clipText } from "../../text/clip.ts";
import { blockText } from "../../text/markdown.ts";
import type { GitHub } from "../api/client.ts";
import { citationsIn, linkCitations } from "../pages/citations.ts";
import { maxBodyBytes } from "../pages/limits.ts";
import { paragraphs } from "../pages/report.ts";

const maxTextBytes = 24_000;
const maxCitedFiles = 100;

/** An agent's answer as a comment, with links to the lines that it cites. */
export async function shownAnswerOf(
  { text, commit, tokens, usd }: CodeAnswer & Spending,
  { github, project }: { github: Pick<GitHub, "url">; project: Repository },
): Promise<string> {
  const markdown = blockText(clipText(text, maxTextBytes, "\n\n(Cut short here.)"));
  const files = await filesOfTree(project, commit);
  const cited = [...new Set(citationsIn(markdown).map(({ path }) => path))]
    .filter((path) => files.has(path))
    .slice(0, maxCitedFiles);
  const blobOf = (path: string): string => files.get(path)?.blob ?? "";
  const blobs = await readBlobs(project, cited.map(blobOf));
  const lineCounts = new Map(cited.map((path) => [path, linesIn(blobs.get(blobOf(path)))]));
  const linked = linkCitations(markdown, { url: github.url, commit, lineCounts });
  const footer = [
    `Read at ${commit}`,
    tokens > 0 && `${tokens.toLocaleString("en-US")} tokens`,
    usd !== undefined && `$${usd.toFixed(2)}`,
  ];
  const fits = Buffer.byteLength(linked) < maxBodyBytes - 2000;
  return paragraphs(fits ? linked : markdown, footer.filter(Boolean).join(" · "));
}

/** A binary file has none. */
function linesIn(blob: Buffer | undefined): number {
  if (!blob?.length || blob.includes(0)) return 0;
  return blob.toString("latin1").replace(/\n$/, "").split("\n").length;
}
