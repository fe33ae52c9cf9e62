import type { CheckoutRecord } from "../checkout/checkout.ts";
import type { PreparedCheckout } from "../checkout/setup.ts";
import { UserError } from "../errors.ts";
import type { Merge } from "../git/merge.ts";
import type { VerifierResult } from "../task/records/verifier-result.ts";
import type { Cut } from "./cut.ts";

export interface Opening {
  slot: number;
  repair: number;
  /** The commits of the cut's dependencies, by cut id. */
  dependencies: ReadonlyMap<string, string>;
  /** Earlier work that a recovery loop builds on. */
  carried: readonly string[];
  /** A checkout where a worker of an earlier supervisor ran, to be taken as it is. */
  adopt?: CheckoutRecord;
}

export interface OpenCheckout extends PreparedCheckout {
  /** For the user's own checkout: where a private one of the same work may go. */
  privatePath?: string;
  /** The setup command that earlier work broke. The worker has to repair it. */
  brokenSetup?: VerifierResult;
}

/** Where cuts work, and what becomes of their commits. */
export interface Workspace {
  /** Called before each attempt. Throws a `CutRefused` for a cut that cannot start. */
  open(cut: Cut, opening: Opening): Promise<OpenCheckout>;
  /** Called with a verified commit. A conflict fails the attempt. */
  integrate(cut: Cut, commit: string): Promise<Merge>;
  /** Called once the cut has ended, with its last commit if it has one. */
  close(cut: Cut, commit: string | null): Promise<void>;
}

/** Fails one cut at once: another attempt would meet the same obstacle. */
export class CutRefused extends UserError {}
