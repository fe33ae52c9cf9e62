const DAY_MS = 86_400_000;
const UNIT_MS: Record<string, number> = { d: DAY_MS, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

const LEAD = /\b(?:(?:try again|retry)|resets?|regain access) (?:at |on |in |after )?(?=\w)/gi;
const SPAN =
  /(\d{1,9}(?:\.\d+)?) ?(ms|d(?:ays?)?|h(?:ours?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])(?:,? (?:and )?)?/giy;
const UTC_TIME = /^(\d{4}-\d\d-\d\d)(?: at |[T ])(\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(?: ?UTC|Z)/;
const LOCAL_TIME = /^(?:([a-z]{3} \d\d?)(?:st|nd|rd|th)?, (\d{4}) )?(\d\d?):(\d\d) ([AP])M/i;

function afterSpan(text: string, now: number): number | undefined {
  const parts = [...text.matchAll(SPAN)].map(([, count, unit = ""]) => {
    const name = unit.toLowerCase();
    return Number(count) * (UNIT_MS[name] ?? UNIT_MS[name.charAt(0)] ?? 0);
  });
  return parts.length > 0 ? parts.reduce((sum, part) => sum + part, now) : undefined;
}

function utcTime(text: string): number | undefined {
  const [, day, time] = UTC_TIME.exec(text) ?? [];
  return Date.parse(`${day}T${time}Z`) || undefined;
}

/** codex writes this machine's time, without its seconds, and without the date if that is today. */
function localTime(text: string, now: number): number | undefined {
  const [, day, year, hour, minute, half = ""] = LOCAL_TIME.exec(text) ?? [];
  if (!hour) return undefined;
  const date = new Date(day ? `${day}, ${year}` : now);
  const hours = (Number(hour) % 12) + (half.toUpperCase() === "P" ? 12 : 0);
  return date.setHours(hours, Number(minute) + 1, 0, 0) || undefined;
}

/** The time at which a provider's message says that a limit ends, in epoch milliseconds. */
export function resetStatedIn(message: string, now: number): number | undefined {
  for (const { index, 0: lead } of message.matchAll(LEAD)) {
    const rest = message.slice(index + lead.length);
    const time = utcTime(rest) ?? localTime(rest, now) ?? afterSpan(rest, now);
    if (time !== undefined && time < now + 400 * DAY_MS) return time;
  }
  return undefined;
}
