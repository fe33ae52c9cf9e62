import type { VNode } from "preact";
import {
  type EvidenceSection,
  evidenceNotes,
  evidenceSections,
} from "../../../task/records/evidence-text.ts";
import { summariseProof } from "../../../task/records/proof-text.ts";
import type { FinalCheck } from "../../../task/records/verify-file.ts";
import { Capped, Fold } from "../parts.tsx";

const tones: Partial<Record<EvidenceSection["kind"], string>> = {
  concerns: "warn",
  failing: "bad",
  loosened: "warn",
  already_failing: "warn",
  flaky: "warn",
};

interface CheckProps {
  check: FinalCheck;
  /** Something else is red, or the check is old, so nothing in it is drawn as green. */
  isMuted?: boolean;
}

export function Concerns({ check, isMuted = false }: CheckProps): VNode {
  const section = evidenceSections(check).find(({ kind }) => kind === "concerns");
  return (
    <>
      {section && <List section={section} tone={isMuted ? "plain" : "warn"} />}
      {check.sandbox === "off" && (
        <p class="notice warn">The sandbox was off, so a worker could have altered this result.</p>
      )}
    </>
  );
}

export function TestLists({ check, isMuted = false }: CheckProps): VNode {
  const { proof, concerns } = check;
  const sections = evidenceSections(check, { everyTest: true }).filter(({ kind }) => kind !== "concerns");
  const toneOf = ({ kind, sign }: EvidenceSection): string =>
    tones[kind] ?? (kind === "proved" && sign && !isMuted ? "good" : "plain");
  const warnings = proof?.warnings.filter(({ file }) => !concerns.some((concern) => concern.file === file));
  const onBase = proof?.verifiers.map(({ command, evidence }) => `$ ${command}\n${evidence}`.trim()) ?? [];
  return (
    <>
      {sections.map((section) => (
        <List key={section.kind} section={section} tone={toneOf(section)} />
      ))}
      {proof && !(proof.result === "fails_without" && proof.failures.length > 0) && (
        <p>{summariseProof(proof)}</p>
      )}
      {warnings?.map(({ file, line, message }, index) => (
        <p key={index} class="notice warn">
          {file}:{line}: {message}
        </p>
      ))}
      {evidenceNotes(check).map((note) => (
        <p key={note} class="quiet">
          {note}
        </p>
      ))}
      {onBase.length > 0 && (
        <Fold summary="The head's tests on the base's code">
          <pre>{onBase.join("\n\n")}</pre>
        </Fold>
      )}
    </>
  );
}

function List({
  section: { kind, heading, items },
  tone,
}: {
  section: EvidenceSection;
  tone: string;
}): VNode {
  return (
    <div class={`tests ${tone}`} data-kind={kind}>
      <h3>{heading}</h3>
      <Capped>
        {items.map(({ text, place, detail }, index) => (
          <p key={index}>
            {text} {place && <code class="quiet">{place}</code>}
            {detail && (
              <code class="quiet detail" title={detail}>
                {detail}
              </code>
            )}
          </p>
        ))}
      </Capped>
    </div>
  );
}
