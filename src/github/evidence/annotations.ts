import { posix } from "node:path";
import type { QaReport, Severity } from "../../store/documents.ts";
import { clipText } from "./limits.ts";

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: "failure" | "warning" | "notice";
  title: string;
  message: string;
}

/** The paths in the annotated commit. */
export type Files = ReadonlySet<string>;

const levels: Record<Severity, Annotation["annotation_level"]> = {
  critical: "failure",
  high: "failure",
  medium: "warning",
  low: "notice",
};
const gravestFirst = ["failure", "warning", "notice"];

/** A finding with no place in the repository is left to the check's summary. */
export function qaAnnotations({ issues }: QaReport, files: Files): Annotation[] {
  return issues
    .flatMap(({ severity, title, detail, file, line, suggested_fix }) => {
      const path = posix.normalize(file ?? "");
      if (!files.has(path)) return [];
      const message = [detail || title, suggested_fix && `Suggested fix: ${suggested_fix}`]
        .filter(Boolean)
        .join("\n\n");
      return {
        path,
        start_line: line || 1,
        end_line: line || 1,
        annotation_level: levels[severity],
        title: clipText(title, 255),
        message: clipText(message || severity, 60_000),
      };
    })
    .sort((a, b) => gravestFirst.indexOf(a.annotation_level) - gravestFirst.indexOf(b.annotation_level));
}
