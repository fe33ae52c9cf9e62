import { existsSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { appendText, readText, writeAtomically, writeJson } from "../../files/files.ts";
import { copyRedacted } from "../../files/redacted-copy.ts";
import type { Redact } from "../../process/redact.ts";
import type { Attempt } from "../../scheduler/ledger.ts";
import type { Places } from "../../scheduler/places.ts";
import { type Marker, noteOn, type Verdict } from "../../task/records/verdict.ts";
import { inlineCode, inlineText, table } from "../../text/markdown.ts";
import type { WorkerOutcome } from "../../worker/run-worker.ts";
import type { Receipt } from "./receipts.ts";

export interface TrackerRow {
  receipt: Receipt;
  verdict: Verdict;
  agent: string;
}

/** One run's files on the artifact plane. */
export class Artifacts {
  readonly tracker: string;
  readonly journal: string;
  readonly handoff: string;
  readonly result: string;

  constructor(
    readonly places: Places,
    private readonly redact: Redact,
  ) {
    this.tracker = join(places.run, "tracker.md");
    this.journal = join(places.run, "journal.md");
    this.handoff = join(places.run, "handoff.md");
    this.result = join(places.run, "dispatch-result.json");
  }

  begin(planText: string): void {
    this.write(join(this.places.run, "validated-dispatch.toml"), planText);
    mkdirSync(join(this.places.artifacts, "reports"), { recursive: true });
    if (!existsSync(this.journal)) this.write(this.journal, "# Journal\n\n");
  }

  write(path: string, text: string): void {
    writeAtomically(path, this.redact(text));
  }

  note(line: string): void {
    appendText(this.journal, `- ${new Date().toISOString()} ${inlineText(this.redact(line))}\n`);
  }

  promptPath(cutId: string, repair: number): string {
    return join(this.places.run, "prompts", `${cutId}_${repair === 0 ? "initial" : `repair${repair}`}.md`);
  }

  writeTracker(title: string, rows: readonly TrackerRow[]): void {
    const cells = rows.map(({ receipt, verdict, agent }) => [
      markerOf(receipt, verdict),
      ...[verdict.cut_id, verdict.phase, agent, receipt.state].map(inlineText),
      verdict.commit ? inlineCode(verdict.commit.slice(0, 12)) : "",
      inlineText(noteOn(verdict)),
    ]);
    const header = ["State", "Cut", "Phase", "Agent", "Scheduler", "Commit", "Note"];
    writeAtomically(this.tracker, `# ${inlineText(title)}\n\n${table(header, cells)}\n`);
  }

  /** Files the prompt, the report and the transcript. Returns the report's path, if there is one. */
  async file(cutId: string, attempt: Attempt, outcome: WorkerOutcome): Promise<string | null> {
    const stem = this.stemOf(cutId, attempt);
    this.write(this.promptPath(cutId, attempt.repair), readText(join(attempt.directory, "prompt.md")) ?? "");
    await copyRedacted(outcome.transcriptPath, `${stem}.transcript.log`, this.redact);
    if (outcome.reportText === undefined) return null;
    this.write(`${stem}.md`, outcome.reportText);
    return `${stem}.md`;
  }

  /** Files the report of a worker that ran on another host. */
  fileReport(cutId: string, text: string): string {
    const path = `${this.places.reportPrefix}-${cutId}-report.md`;
    this.write(path, text);
    return path;
  }

  writeMeta(
    attempt: Attempt,
    outcome: WorkerOutcome,
    verdict: Verdict,
    run: { run_id: string; agent: string },
  ): void {
    writeJson(`${this.stemOf(verdict.cut_id, attempt)}.meta.json`, {
      ...run,
      cut_id: verdict.cut_id,
      state: verdict.settlement,
      exit_code: outcome.exitCode,
      timed_out: outcome.timedOut,
      elapsed_ms: outcome.elapsedMs,
      judged_at: new Date().toISOString(),
      usage: outcome.usage,
      cost_usd: outcome.costUsd,
      triage: {
        settlement: verdict.settlement,
        marker: verdict.state,
        claim: outcome.report?.claim ?? null,
        self_attested: verdict.attested,
        reasons: verdict.failures,
      },
    });
  }

  private stemOf(cutId: string, attempt: Attempt): string {
    return `${this.places.reportPrefix}-${cutId}-${basename(attempt.directory)}-report`;
  }
}

function markerOf(receipt: Receipt, verdict: Verdict): Marker {
  return receipt.state === "reported" ? "[~]" : verdict.state;
}
