import { costText, durationText, elapsedMs, timeText, tokensText } from "../../../history/figures.ts";
import type { Overview } from "../../../history/overview.ts";
import { counted } from "../../../task/records/evidence-text.ts";
import { aligned, type Line, paragraphs, prose, titled } from "../lines.ts";

const gaugeWidth = 20;

export function figuresText({ cost, tokens, time, runs }: Overview, now: number): string {
  if (runs === 0) return "";
  return `cost ${costText(cost)} · tokens ${tokensText(tokens)} · time ${timeText(time, now)} · ${counted(runs, "run")}`;
}

export function budgetLines(overview: Overview, now: number): Line[] {
  const { cost, tokens, time } = overview.budget;
  const costLimit = cost.limit_usd && costText({ amount: cost.limit_usd, currency: "USD", complete: true });
  const tokenLimit = tokens.limit && tokensText({ amount: tokens.limit, complete: true });
  const measures = [
    ["Cost", costText(cost.used), costLimit, shareOf(cost.used?.amount, cost.limit_usd)],
    ["Tokens", tokensText(tokens.used), tokenLimit, shareOf(tokens.used?.amount, tokens.limit)],
    [
      "Time",
      timeText(time.used, now),
      time.limit_ms && durationText(time.limit_ms),
      shareOf(elapsedMs(time.used, now), time.limit_ms),
    ],
  ] as const;
  const rows = aligned(
    measures.map(([name, used, limit, share]) => [
      name,
      used,
      limit ? `of ${limit}` : "no limit",
      gauge(share),
    ]),
  );
  return paragraphs(
    titled(
      "The last run, against its limits",
      rows.map((text, at) => ({
        text,
        lead: "  ",
        tone: (measures[at]?.[3] ?? 0) >= 0.8 ? "warning" : undefined,
      })),
    ),
    titled("All runs", prose(figuresText(overview, now), "  ")),
  );
}

function shareOf(used: number | undefined, limit: number | null): number | undefined {
  return used === undefined || !limit ? undefined : used / limit;
}

function gauge(share: number | undefined): string {
  if (share === undefined) return "";
  return `${"█".repeat(Math.round(Math.min(1, share) * gaugeWidth)).padEnd(gaugeWidth, "░")} ${Math.round(share * 100)}%`;
}
