export interface WorkerJob {
  agent: string;
  model?: string;
  effort?: string;
  skill: string;
  runId: string;
  cutId?: string;
  mission: string;
  cwd: string;
  writable: readonly string[];
  /** This attempt's own folder. The worker may write only the report's subfolder. */
  directory: string;
  variables: Record<string, string>;
  readOnly: boolean;
  /** The run's workers commit on the project's own HEAD, so instructions are not taken from there. */
  workersMoveHead?: boolean;
  timeoutMs: number;
  /** How long a worker may stay silent after its final report before it is stopped. */
  pollMs: number;
  /** Whether its checkout holds work. A worker that leaves some, and no report, is asked for the report. */
  hasChanges?: () => Promise<boolean>;
}
