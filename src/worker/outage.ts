import { Pause } from "../task/run-context.ts";
import { clipText } from "../text/clip.ts";
import { printable } from "../text/printable.ts";
import type { Activity } from "./agents/agent.ts";
import { resetStatedIn } from "./reset-time.ts";

export type AgentError = Omit<Extract<Activity, { kind: "error" }>, "kind">;

/** The model's provider would not serve, through no fault of the work. */
export interface Outage {
  /** `account`: a balance or a limit is used up. `service`: it is busy, failing or out of reach. */
  cause: "account" | "service";
  /** In the provider's words, as the agent passed them on. */
  message: string;
  /** When the provider says that it will serve again, in epoch milliseconds. */
  resetsAt: number | undefined;
}

/** The code of the error with which an agent ends when it has spent what it was allowed. */
export const BUDGET_SPENT = "budget_spent";

const MAX_QUOTE_BYTES = 600;

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "i");

const ACCOUNT = anyOf(
  /credit balance|insufficient[_ ](?:quota|credit|balance|funds)|out of (?:\w+ )?(?:credits?|usage)/,
  /billing[_ ](?:error|hard[_ ]limit|details)|payment required|quota[_ ]exceeded|no quota/,
  /(?:exceeded|exhausted) your (?:\w+ )?(?:quota|capacity)/,
  /(?:usage|spend(?:ing)?)[_ ](?:limit|cap)|hit your (?:[\w-]+ )?limit/,
);
const SERVICE = anyOf(
  /rate[_ -]?limit|too many requests|throttl|resource[_ ](?:has been )?exhausted/,
  /overloaded|at capacity|high demand|server[_ ]error|service unavailable|bad gateway|gateway time-?out/,
  /connection[_ ](?:error|failed|refused|reset|dropped)|(?:cannot|unable to) connect|request timed out/,
  /stream disconnected|error sending request|fetch failed|socket hang up/,
  /\b(?:ECONN(?:REFUSED|RESET)|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)\b/,
);
const STATUS = /\b(?:status(?:[_ ]?code)?|code|HTTP|API Error)\W{1,4}([45]\d\d)\b/i;

function causeOf({ message, code = "", ...error }: AgentError): Outage["cause"] | undefined {
  const words = `${code} ${message}`;
  const status = error.status ?? Number(STATUS.exec(message)?.[1]);
  // An empty balance is a 400 at one provider and a 429 at another, so there the words decide.
  if (status === 402 || ACCOUNT.test(words)) return "account";
  if (status === 408 || status === 429 || status >= 500) return "service";
  return Number.isNaN(status) && SERVICE.test(words) ? "service" : undefined;
}

/** gemini's stream leaves out the status of a failed call, and its stderr has it. */
export function statusPrintedIn(line: string): number | undefined {
  return Number(/ApiError: \{.{0,40}?\bcode\W{2,5}([45]\d\d)\b/.exec(line)?.[1]) || undefined;
}

/** Undefined for an error that waiting or paying would not cure, such as a malformed request. Pure. */
export function outageIn(error: AgentError, now: number): Outage | undefined {
  const cause = causeOf(error);
  const { message, resetsAt } = error;
  return cause && { cause, message, resetsAt: resetsAt ?? resetStatedIn(message, now) };
}

/** A time for people to read, rounded up to the minute. */
function utcMinute(time: number): string {
  return `${new Date(Math.ceil(time / 60_000) * 60_000).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

export function resumeNotice(time: string): string {
  return `Vibe goes on by itself, at its first sweep after ${utcMinute(Date.parse(time))}.`;
}

/** Pauses the run, and counts as no attempt. */
export class ProviderOutage extends Pause {
  constructor(
    agent: string,
    readonly outage: Outage,
    refusals: readonly string[] = [],
  ) {
    const { cause, message, resetsAt } = outage;
    const quote = clipText(printable(message).replace(/\s+/g, " ").trim(), MAX_QUOTE_BYTES);
    const cure = cause === "account" ? "Add credit, or raise the limit." : "Wait until it serves again.";
    // A provider that seems out of reach may only be missing from the allowlist.
    const suspects = cause === "service" ? refusals : [];
    super(
      "provider",
      `The provider of ${agent}'s model stopped serving: "${quote}"`,
      [
        resetsAt ? `The limit resets at ${utcMinute(resetsAt)}.` : cure,
        "This used no attempt.",
        ...suspects,
      ].join(" "),
    );
  }
}
