import type { ActiveRun } from "../../pipeline/active-run.ts";
import type { PlanLedger } from "../../plan/records/plan-ledger.ts";
import type { Cut } from "../../scheduler/cut.ts";
import type { Places } from "../../scheduler/places.ts";
import type { Envelope } from "../../task/events/events.ts";
import type { Verdict } from "../../task/records/verdict.ts";
import { mapStrings } from "../../text/map-strings.ts";
import type { CutResult, PoolEntry } from "./entry.ts";
import { SharedFiles } from "./shared-files.ts";

const idKeys = ["cut_id", "commit", "dependencies"];

/** Moves a cut's records between this job's task directory and the pool's entries. */
export class Exchange {
  private readonly files: SharedFiles;
  /** The claims whose events the log has. */
  private readonly logged = new Set<string>();
  /** By cut: where its events go while this job works on it. */
  private readonly recordings = new Map<string, Envelope[]>();

  constructor(
    private readonly run: ActiveRun,
    private readonly ledger: PlanLedger,
    places: Places,
  ) {
    this.files = new SharedFiles(places, run.context);
    run.listen((envelope) => {
      const { subtask } = envelope.event;
      if (typeof subtask === "string" && envelope.seq) this.recordings.get(subtask)?.push(envelope);
    });
  }

  /** Returns the function that ends the recording. */
  record(cutId: string, nonce: string): () => Envelope[] {
    const events: Envelope[] = [];
    this.logged.add(nonce);
    this.recordings.set(cutId, events);
    return () => {
      this.recordings.delete(cutId);
      return events;
    };
  }

  /** Other jobs' events count against the budget here too. */
  takeEvents({ cut, events, unfinished, end }: PoolEntry): void {
    for (const [nonce, envelopes] of Object.entries(events)) {
      // A job that was taken for dead brings its true events later, under the same claim.
      const key = envelopes[0]?.event.type === "worker_lost" ? `lost ${nonce}` : nonce;
      if (this.logged.has(nonce) || this.logged.has(key)) continue;
      this.logged.add(key);
      this.run.adopt(envelopes);
      if (end || unfinished) this.run.context.unfinishedWork?.write(cut, unfinished);
    }
  }

  async pack(cut: Cut, verdict: Verdict, at: string): Promise<CutResult> {
    const files = await this.files.pack(cut.id);
    const records = mapStrings({ verdict, ...this.ledger.recordsOf(cut) }, this.run.context.redact, idKeys);
    return { kind: "result", at, ...records, files };
  }

  async unpack(cut: Cut, { files, ...records }: CutResult): Promise<Verdict> {
    if (files) await this.files.unpack(cut.id, files);
    return this.ledger.adopt(cut, records);
  }
}
