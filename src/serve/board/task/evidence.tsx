import type { VNode } from "preact";
import type { QaReport } from "../../../task/documents/schemas.ts";
import type { Proof } from "../../../task/records/proof.ts";
import type { VerifierResult } from "../../../task/records/verifier-result.ts";
import type { TaskView } from "../../../task/view.ts";
import { Badge, duration, Fold, Panel } from "../parts.tsx";

const proofLabels: Record<Proof["result"], string> = {
  fails_without: "the tests fail without the change",
  passes_either_way: "the tests pass without the change too",
  no_tests: "no test file was changed",
  inconclusive: "inconclusive",
};

function Verifiers({ list }: { list: readonly VerifierResult[] }): VNode {
  return (
    <div>
      {list.map(({ ok, command, elapsed_ms, problems, evidence }) => (
        <Fold
          key={command}
          summary={
            <>
              <Badge status={ok ? "passed" : "failed"} />
              <code>{command}</code>
              <small class="quiet">{duration(elapsed_ms)}</small>
            </>
          }
        >
          <pre>{[...problems, evidence].join("\n").trim() || "It printed nothing."}</pre>
        </Fold>
      ))}
    </div>
  );
}

export function VerifierEvidence({ view: { check, steps } }: { view: TaskView }): VNode | null {
  const tried = steps.filter(({ verifiers }) => verifiers.length > 0);
  if (!check && tried.length === 0) return null;
  const proof = check?.proof;
  return (
    <Panel title="Verifiers">
      {check && (
        <div>
          <h3>
            Final check <Badge status={check.status} /> <code class="quiet">{check.commit.slice(0, 12)}</code>
          </h3>
          {check.sandbox === "off" && (
            <p class="notice warn">The sandbox was off, so a worker could have altered this result.</p>
          )}
          {check.concerns.map(({ message }) => (
            <p key={message} class="notice warn">
              {check.accepted_by ? `Concern, accepted by ${check.accepted_by}` : "Concern"}: {message}
            </p>
          ))}
          <Verifiers list={check.broken ? [check.broken] : check.verifiers} />
        </div>
      )}
      {proof && (
        <div>
          <h3>
            Proof <Badge status={proof.result} label={proofLabels[proof.result]} />
          </h3>
          {proof.reason && <p>{proof.reason}</p>}
          {proof.warnings.map(({ file, line, message }) => (
            <p key={`${file}:${line}`} class="notice warn">
              {file}:{line}: {message}
            </p>
          ))}
          {proof.verifiers.length > 0 && (
            <Fold summary="The head's tests on the base's code">
              <Verifiers list={proof.verifiers} />
            </Fold>
          )}
        </div>
      )}
      {tried.length > 0 && <h3>Each step, in its own checkout</h3>}
      {tried.map(({ id, title, status, note, verifiers }) => (
        <Fold
          key={id}
          summary={
            <>
              <Badge status={status} />
              <span>{title}</span>
            </>
          }
        >
          <p class="quiet">{note}</p>
          <Verifiers list={verifiers} />
        </Fold>
      ))}
    </Panel>
  );
}

export function QaFindings({ reports }: { reports: readonly QaReport[] }): VNode | null {
  if (reports.length === 0) return null;
  return (
    <Panel title="QA">
      {reports.toReversed().map(({ round, verdict, summary, issues }) => (
        <div key={round}>
          <h3>
            Round {round} <Badge status={verdict} />
          </h3>
          <p class="prose">{summary}</p>
          {issues.map(({ severity, title, detail, file, line, suggested_fix }) => (
            <div key={title} class="item">
              <Badge status={severity} /> <strong>{title}</strong>{" "}
              {file && <code class="quiet">{line ? `${file}:${line}` : file}</code>}
              <p class="prose">{detail}</p>
              {suggested_fix && <p class="prose quiet">Suggested: {suggested_fix}</p>}
            </div>
          ))}
        </div>
      ))}
    </Panel>
  );
}
