import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  evidenceNotes,
  evidenceSections,
  summariseFinalCheck
} from "./vibe-shared-files-lock.mjs";

// src/cli/evidence.ts
function describeEvidence(check, maxListed = 5) {
  const sections = evidenceSections(check).map(({ sign, heading, items }) => {
    const lines = items.slice(0, maxListed).map(
      ({ text, place, detail }) => [[place, text].filter(Boolean).join("  "), detail && `    ${detail}`].filter(Boolean).join("\n")
    );
    const more = items.length > maxListed ? [`and ${items.length - maxListed} more`] : [];
    return [`${sign} ${heading}:`.trim(), ...lines, ...more].join("\n  ");
  });
  return [`${summariseFinalCheck(check)}.`, ...sections, ...evidenceNotes(check)].join("\n");
}

export {
  describeEvidence
};
