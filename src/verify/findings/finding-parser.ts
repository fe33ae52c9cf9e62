import { posix } from "node:path";
import type { Finding, SourceLine } from "../../task/records/finding.ts";
import { anyStack, errorLine, eslint, type Format, formats, sectionHeading } from "./formats.ts";
import type { WorkingFolder } from "./working-folder.ts";

type Groups = Partial<Record<string, string>>;

interface Draft {
  format: Format;
  level: Finding["level"];
  message: string;
  /** Innermost first. */
  places: SourceLine[];
  declaration: SourceLine | undefined;
  hasMore: boolean;
  hasFrame: boolean;
  linesRead: number;
}

const longestFinding = 2000;
const maxPlaces = 12;
// More is kept than is shown, because a secret that is cut in two can no longer be recognised.
export const keptLength = 20_000;
/** Stands for the checkout's own path, which may hold characters that end a path in the formats. */
export const rootMark = "\uE000";
const notOurs = /^(?:\/|\.\.\/|<)|(?:^|\/)(?:node_modules|site-packages|vendor\/bundle)\//;
const scriptHeading = new RegExp(String.raw`^> \S+(?: \S+)?(?: (?<path>${rootMark}.*))?$`);

/** Reads one program's lines, and reports each finding as it ends. */
export class FindingParser {
  #draft: Draft | undefined;
  #lintedFile: string | undefined;
  #section = "";
  #errorLine: string | undefined;

  constructor(
    readonly folder: WorkingFolder,
    private readonly report: (finding: Finding, format: Format) => void,
  ) {}

  get isInFinding(): boolean {
    return this.#draft !== undefined;
  }

  read(line: string, above: string): void {
    const heading = line.startsWith("> ") ? scriptHeading.exec(above)?.groups : undefined;
    if (heading) {
      this.end();
      const folder = heading.path && posix.normalize(heading.path.replace(rootMark, "."));
      this.folder.enterScript(line.slice(2), folder);
      return;
    }
    const draft = this.#draft;
    if (draft && !endsBefore(draft, line, above) && draft.linesRead++ < longestFinding) {
      this.#extend(draft, line);
      return;
    }
    this.end();
    if (sectionHeading.test(line)) this.#section = line;
    else if (!this.#start(line, above) && errorLine.test(line)) this.#errorLine = line.trim();
  }

  end(): void {
    const draft = this.#draft;
    this.#draft = undefined;
    if (!draft || (draft.format.needsMore && !draft.hasMore)) return;
    const { level, message, places, declaration } = draft;
    const [place, ...callers] = [...places, ...(declaration ? [declaration] : [])];
    const folder = place && this.folder.current;
    this.report(
      { ...place, ...(folder && { folder }), ...(callers.length > 0 && { callers }), level, message },
      draft.format,
    );
  }

  #start(line: string, above: string): boolean {
    for (const format of formats) {
      const groups = format.start.exec(line)?.groups;
      if (!groups || format.section?.test(this.#section) === false) continue;
      const message = format === anyStack ? this.#errorLine : (groups.text ?? "");
      if (message === undefined) continue;
      if (format === eslint && /^\S/.test(above)) this.#lintedFile = above;
      const place = this.#placeOf(format === eslint ? { ...groups, file: this.#lintedFile } : groups);
      this.#errorLine = undefined;
      this.#draft = {
        format,
        level: groups.level === "warning" ? "warning" : "error",
        message,
        places: place ? [place] : [],
        declaration: this.#placeOf(format.declaration?.exec(above)?.groups),
        hasMore: false,
        hasFrame: false,
        linesRead: 0,
      };
      if (format === anyStack) this.#extend(this.#draft, line);
      return true;
    }
    return false;
  }

  #extend(draft: Draft, line: string): void {
    const { format, places } = draft;
    if (format.echo?.test(line)) {
      this.#draft = undefined;
      return;
    }
    const declaration = format.declaration?.exec(line)?.groups;
    const text = format.detail?.exec(line)?.groups?.text;
    const frame = format.frame?.exec(line)?.groups;
    const isMessageWhole = draft.hasFrame && places.length > 0 && !format.isInnermostLast;
    if (declaration) draft.declaration = this.#placeOf(declaration);
    else if (frame && !(format.isInnermostLast && text)) {
      const place = this.#placeOf(frame);
      if (place) places.splice(format.isInnermostLast ? 0 : places.length, 0, place);
      places.splice(maxPlaces);
      draft.hasFrame = true;
      draft.hasMore = true;
    } else if (text !== undefined && !isMessageWhole && draft.message.length < keptLength) {
      draft.message += `\n${text}`;
      draft.hasMore ||= text !== "";
    }
  }

  #placeOf({ file, line, javaPackage }: Groups = {}): SourceLine | undefined {
    if (!file || !line) return undefined;
    const folder = this.folder.current;
    const from = file.startsWith(rootMark) ? "." : file.startsWith("../") ? folder : undefined;
    const inPackage = javaPackage && /\.(?:java|kt|scala)$/.test(file) ? javaPackage.split(".") : [];
    const path = posix.join(from ?? "", ...inPackage, file.replace(rootMark, "."));
    if (notOurs.test(path)) return undefined;
    return { file: path, line: Number(line), ...(from && { from_root: true }) };
  }
}

function endsBefore({ format, hasFrame }: Draft, line: string, above: string): boolean {
  const isPastStack = hasFrame && format.stack?.test(format.isInnermostLast ? above : line) === false;
  return isPastStack || format.end.test(line);
}
