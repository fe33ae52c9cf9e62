import { evidenceNotes, evidenceSections } from "../task/records/evidence-text.ts";
import { type FinalCheck, summariseFinalCheck } from "../task/records/verify-file.ts";

/** The summary, then each list that is not empty. */
export function describeEvidence(check: FinalCheck, maxListed = 5): string {
  const sections = evidenceSections(check).map(({ sign, heading, items }) => {
    const lines = items
      .slice(0, maxListed)
      .map(({ text, place, detail }) =>
        [[place, text].filter(Boolean).join("  "), detail && `    ${detail}`].filter(Boolean).join("\n"),
      );
    const more = items.length > maxListed ? [`and ${items.length - maxListed} more`] : [];
    return [`${sign} ${heading}:`.trim(), ...lines, ...more].join("\n  ");
  });
  return [`${summariseFinalCheck(check)}.`, ...sections, ...evidenceNotes(check)].join("\n");
}
