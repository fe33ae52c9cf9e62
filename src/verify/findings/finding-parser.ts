import { posix } from "node:path";
import type { Finding } from "../../task/records/finding.ts";
import { eslint, type Format, formats } from "./formats.ts";

type SourceLine = Pick<Finding, "file" | "line">;
type Groups = Partial<Record<string, string>>;

interface Draft {
  format: Format;
  level: Finding["level"];
  message: string;
  place: SourceLine | undefined;
  declaration: SourceLine | undefined;
  hasMore: boolean;
  linesRead: number;
}

const longestFinding = 2000;
// More is kept than is shown, because a secret that is cut in two can no longer be recognised.
export const keptLength = 20_000;
const notOurs = /^(?:\/|\.\.\/|<)|(?:^|\/)(?:node_modules|options-packages)\//;

/** Reads lines, from which the checkout's own path has been taken, and reports each finding as it ends. */
export class FindingParser {
  #draft: Draft | undefined;
  #lintedFile: string | undefined;

  constructor(private readonly report: (finding: Finding) => void) {}

  get isInFinding(): boolean {
    return this.#draft !== undefined;
  }

  read(line: string, above: string): void {
    const draft = this.#draft;
    if (draft && !draft.format.end.test(line) && draft.linesRead++ < longestFinding) {
      this.#extend(draft, line);
      return;
    }
    this.end();
    for (const format of formats) {
      const groups = format.start.exec(line)?.groups;
      if (!groups) continue;
      if (format === eslint && /^\S/.test(above)) this.#lintedFile = above;
      this.#draft = {
        format,
        level: groups.level === "warning" ? "warning" : "error",
        message: groups.text ?? "",
        place: placeOf(format === eslint ? { ...groups, file: this.#lintedFile } : groups),
        declaration: placeOf(format.declaration?.exec(above)?.groups),
        hasMore: false,
        linesRead: 0,
      };
      return;
    }
  }

  end(): void {
    const draft = this.#draft;
    this.#draft = undefined;
    if (!draft || (draft.format.needsMore && !draft.hasMore)) return;
    this.report({ ...(draft.place ?? draft.declaration), level: draft.level, message: draft.message });
  }

  #extend(draft: Draft, line: string): void {
    const { format } = draft;
    if (format.echo?.test(line)) {
      this.#draft = undefined;
      return;
    }
    const declaration = format.declaration?.exec(line)?.groups;
    const text = format.detail?.exec(line)?.groups?.text;
    const frame = format.frame?.exec(line)?.groups;
    if (declaration) draft.declaration = placeOf(declaration);
    else if (frame && !(format.isInnermostLast && text)) {
      draft.place = placeOf(frame) ?? draft.place;
      draft.hasMore = true;
      if (draft.place && !format.isInnermostLast) this.end();
    } else if (text !== undefined && draft.message.length < keptLength) {
      draft.message += `\n${text}`;
      draft.hasMore ||= text !== "";
    }
  }
}

function placeOf({ file, line }: Groups = {}): SourceLine | undefined {
  if (!file || !line) return undefined;
  const path = posix.normalize(file);
  return notOurs.test(path) ? undefined : { file: path, line: Number(line) };
}
