import type { VNode } from "preact";
import { caveatOn, durationText, oldTexts } from "../../../history/figures.ts";
import type { Overview, ShownCheck } from "../../../history/overview.ts";
import type { ShownVerifier } from "../../../history/shown-verifiers.ts";
import { counted } from "../../../task/records/evidence-text.ts";
import { Badge, Capped, Fold, Panel, toneOf } from "../parts.tsx";
import { Concerns, TestLists } from "./test-lists.tsx";

const verdicts = {
  success: { tone: "good", word: "Passed" },
  failure: { tone: "bad", word: "Failed" },
  action_required: { tone: "warn", word: "Needs review" },
  neutral: { tone: "warn", word: "Not a clean pass" },
};
const outcomeLabels = {
  passed: "passed",
  failed: "failed",
  warning: "warning",
  excused: "failed, not by this change",
};
const maxOpenFailures = 3;

/** The verdict, then concerns and failures. What is old, or covers only part of the work, is grey and comes last. */
export function EvidencePanel({ overview }: { overview: Overview }): VNode | null {
  const { check, verifiers, verdict } = overview;
  if (!check && !verdict && verifiers.length === 0) return null;
  const aside = check && whySetAside(check);
  const current = verifiers.filter(({ old, step }) => !old && (step || !aside));
  const red = current.filter(({ ok }) => !ok);
  const ofCheck = current.filter(({ ok, step }) => ok && !step);
  const ofSteps = current.filter(({ ok, step }) => ok && step);
  const oldOfSteps = verifiers.filter(({ old, step }) => old && step);
  const isMuted = verdict === null || verdict.conclusion === "failure";
  return (
    <Panel title="Evidence">
      <Verdict overview={overview} />
      {check && !aside && <Concerns check={check} />}
      {red.length > 0 && <h3>Red verifiers</h3>}
      <Verifiers list={red} opened={maxOpenFailures} />
      {check && !aside && <TestLists check={check} isMuted={isMuted} />}
      {check && ofCheck.length > 0 && (
        <h3>
          Final check, in a fresh checkout <code class="quiet">{check.commit.slice(0, 12)}</code>
        </h3>
      )}
      <Verifiers list={ofCheck} isMuted={isMuted} />
      <div class="rest">
        {ofSteps.length > 0 && (
          <Fold summary={`${counted(ofSteps.length, "verifier")} passed in a step's own checkout`}>
            <Verifiers list={ofSteps} isMuted={isMuted} />
          </Fold>
        )}
        {check && aside && (
          <Fold summary={`Final check (${aside})`}>
            <p class="quiet">
              Of <code>{check.commit.slice(0, 12)}</code>: {check.summary}.
            </p>
            <Concerns check={check} isMuted />
            <Verifiers list={verifiers.filter(({ step }) => !step)} isMuted />
            <TestLists check={check} isMuted />
          </Fold>
        )}
        {oldOfSteps.length > 0 && (
          <Fold summary={`${counted(oldOfSteps.length, "verifier")} of steps (${oldTexts.earlier_run})`}>
            <Verifiers list={oldOfSteps} isMuted />
          </Fold>
        )}
      </div>
    </Panel>
  );
}

/** A check of part of the work still counts if it is red. */
function whySetAside(check: ShownCheck): string | undefined {
  const isRed = check.status === "failed" || check.status === "broken";
  return isRed && !check.old ? undefined : caveatOn(check);
}

function Verdict({ overview: { verdict, check, running, steps } }: { overview: Overview }): VNode {
  const { tone, word } = verdict ? verdicts[verdict.conclusion] : { tone: "warn", word: "Not checked" };
  const unchecked =
    check?.old === "other_code"
      ? "The code has changed since it was verified"
      : running
        ? "The final check comes once every step is done"
        : "This run has no final check of its whole work";
  const failed = steps.filter(({ status }) => status === "failed");
  return (
    <>
      <p class={`notice verdict ${!verdict && running ? "plain" : tone}`}>
        <strong>{word}</strong> <span>{verdict?.title ?? unchecked}</span>
      </p>
      <Capped max={5}>
        {failed.map(({ id, title, note }) => (
          <p key={id} class="item failed-step bad">
            <strong>{title}</strong> {note}
          </p>
        ))}
      </Capped>
    </>
  );
}

function Verifiers({
  list,
  opened = 0,
  isMuted = false,
}: {
  list: readonly ShownVerifier[];
  opened?: number;
  isMuted?: boolean;
}): VNode {
  return (
    <div class="verifiers">
      <Capped>
        {list.map(({ outcome, command, step, old, elapsed_ms, problems, evidence }, index) => (
          <Fold
            key={`${index} ${step?.id} ${command}`}
            startsOpen={index < opened && outcome === "failed"}
            summary={
              <>
                <Badge
                  status={outcome}
                  label={outcomeLabels[outcome]}
                  tone={old || (isMuted && outcome === "passed") ? "plain" : toneOf(outcome)}
                />
                <span>
                  <code>{command}</code>
                  {(step || outcome !== "passed") && (
                    <small class="where">{step?.title ?? "Final check"}</small>
                  )}
                </span>
                <small class="quiet">{durationText(elapsed_ms)}</small>
              </>
            }
          >
            <pre>{[...problems, evidence].join("\n").trim() || "It printed nothing."}</pre>
          </Fold>
        ))}
      </Capped>
    </div>
  );
}
