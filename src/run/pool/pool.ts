import { UserError } from "../../errors.ts";
import type { Claim, PoolEntry } from "./entry.ts";

/** A job's place in its matrix. */
export interface MatrixPlace {
  /** From 0. */
  index: number;
  total: number;
}

/** What the jobs that share a run can see of each other. */
export interface Pool {
  readonly place: MatrixPlace;
  /** Of the workflow run. */
  readonly attempt: number;
  /** By name, as last polled or put. The commit of each result is in the project. */
  readonly entries: ReadonlyMap<string, PoolEntry>;
  /** Another job has claimed the final check, so no result is wanted any more. */
  readonly isClosed: boolean;
  /** The time that all jobs share. */
  now(): number;
  poll(): Promise<void>;
  /** Stores all of them in one push, or none. False if one has changed since it was last seen. */
  put(entries: ReadonlyMap<string, PoolEntry>): Promise<boolean>;
  newClaim(limitMs: number): Claim;
  /** False once its job has ended or, where that cannot be known, once it has expired. */
  isAlive(claim: Claim): boolean;
  /** True for one job. */
  claimFinalCheck(): Promise<boolean>;
}

/** `put` would be refused again, however often it was tried. */
export class EntryRefused extends UserError {}
