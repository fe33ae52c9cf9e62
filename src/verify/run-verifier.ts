import { realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import type { Command } from "../process/command.ts";
import { describeRefusals } from "../process/network/refusals.ts";
import type { VerifierResult } from "../task/records/verifier-result.ts";
import type { RunContext } from "../task/run-context.ts";
import { OutputFindings } from "./findings/output-findings.ts";
import { DiskComplaints, FullDisk } from "./full-disk.ts";
import { exitCodeProblem, outputMatchers } from "./matchers.ts";
import { NetworkComplaints } from "./network-complaints.ts";
import { OutputExcerpt } from "./output-excerpt.ts";
import { renderCommand } from "./placeholders.ts";
import { PlainOutput } from "./plain-output.ts";
import { runShell } from "./run-shell.ts";
import { describeVerifier, type Verifier } from "./verifier.ts";

export interface VerifierOptions extends Pick<Command, "cwd" | "env" | "writable" | "readable" | "caches"> {
  /** Gets the output as matchers see it. */
  onText?: (text: string) => void;
}

/** A red verifier is evidence and not an error. This throws only when the run is aborted, or the disk is full. */
export async function runVerifier(
  verifier: Verifier,
  { onText, ...place }: VerifierOptions,
  context: RunContext,
): Promise<VerifierResult> {
  const { signal, redact } = context;
  signal.throwIfAborted();
  const { run, expect, placeholders } = verifier;
  const script = placeholders ? renderCommand(run, { ...placeholders, repo: place.cwd }) : run;
  const limitSeconds = context.config.pipeline.verify_timeout_secs;
  const timestamp = new Date().toISOString();

  const output = new PlainOutput();
  const excerpt = new OutputExcerpt();
  const found = new OutputFindings([place.cwd, await realpath(place.cwd)], script);
  const complaints = new DiskComplaints();
  const unreached = context.config.security.network === "allowlist" ? [new NetworkComplaints()] : [];
  const matchers = outputMatchers(expect);
  const read = (text: string): void => {
    for (const reader of [excerpt, found, complaints, ...unreached, ...matchers]) reader.write(text);
    onText?.(text);
  };
  const onOutput = (chunk: Buffer): void => read(output.write(chunk));
  const exit = await runShell(
    { ...place, script, timeoutMs: limitSeconds * 1000, signal, onOutput },
    context.launch,
  );
  signal.throwIfAborted();
  read(output.end());

  const objections = exit.timedOut
    ? [
        `The command was stopped after ${limitSeconds} s. If it needs longer, raise pipeline.verify_timeout_secs.`,
      ]
    : [exitCodeProblem(expect, exit.code), ...(await Promise.all(matchers.map((it) => it.problem(signal))))];
  const problems = objections.filter((problem) => problem !== undefined).map((problem) => redact(problem));
  const ok = problems.length === 0;
  const command = redact(describeVerifier(verifier));
  const full = !ok && complaints.fullAmong([place.cwd, ...place.writable, place.env.TMPDIR ?? tmpdir()]);
  if (full) throw new FullDisk(command, full);
  const advice = ok ? [] : unreached.flatMap((reader) => reader.end());
  const refusals = [...describeRefusals(exit.refused), ...advice].map((sentence) => redact(sentence));
  if (!ok) problems.push(...refusals);
  if (refusals.length > 0)
    context.emit({ type: "log", level: "warn", message: `${command}: ${refusals.join(" ")}` });
  const findings = ok ? [] : found.end(redact);
  return {
    command,
    ok,
    exit_code: exit.code,
    evidence: excerpt.text(redact),
    elapsed_ms: Math.round(exit.elapsedMs),
    timestamp,
    matcher_result: exit.timedOut ? "timeout" : ok ? "pass" : "fail",
    problems,
    ...(findings.length > 0 && { findings }),
  };
}
