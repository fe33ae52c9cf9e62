import { withoutColours } from "../text/printable.ts";

export interface Report {
  /** The frontmatter, with every value as text. */
  fields: Record<string, string>;
  claim: "completed" | "failed" | "blocked" | "partial";
  /** The `claim` line: what the worker says it delivered. */
  statement: string;
  /** The worker vouches for its own success. That is recorded, and decides nothing. */
  attested: boolean;
  codeMutation: boolean | "invalid" | undefined;
  nextStage?: string;
  nextAgent?: string;
  douIndex?: number;
  body: string;
}

const REQUIRED_KEYS = ["run_id", "agent", "skill", "status"];

const CLAIM_SPELLINGS: [Report["claim"], string[]][] = [
  ["completed", ["completed", "complete", "success", "ok", "done"]],
  ["failed", ["failed", "fail", "error"]],
  ["blocked", ["blocked", "blocked_on_operator", "waived"]],
  ["partial", ["partial", "in-progress", "in_progress", "pending", "running"]],
];

function booleanOf(value: string): boolean | "invalid" {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  return /^(false|no|off|0)$/i.test(value) ? false : "invalid";
}

function fieldValue(key: string, written: string): string {
  const value = written.replace(/^[>|][+-]?(\s+|$)/, "");
  const quoted = /^(["'])(.*)\1(?:\s+#.*)?$/s.exec(value);
  if (quoted) return (quoted[2] ?? "").replaceAll(quoted[1] === '"' ? '\\"' : "''", quoted[1] ?? "");
  // These are prose, where "fixes #12" is no comment.
  return ["claim", "commit_subject", "commit_body"].includes(key)
    ? value
    : value.replace(/\s#.*$/s, "").trimEnd();
}

/** Not YAML, which would refuse `claim: Fixed: the parser` and turn a digest of digits into a number. */
function parseFields(lines: readonly string[]): Record<string, string> {
  const entries: [key: string, value: string][] = [];
  for (const line of lines) {
    const previous = entries.at(-1);
    const colon = line.indexOf(":");
    if (line.trimStart().startsWith("#")) continue;
    if (previous && /^\s/.test(line)) previous[1] += ` ${line.trim()}`;
    else if (colon > 0) entries.push([line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1)]);
  }
  return Object.fromEntries(entries.map(([key, value]) => [key, fieldValue(key, value.trim())]));
}

type Parsed = { report: Report; problem?: undefined } | { report?: undefined; problem: string };

export function parseReport(text: string): Parsed {
  // Trimming also removes a byte-order mark.
  const lines = withoutColours(text)
    .trimStart()
    .split(/\r\n?|\n/);
  const isRule = (line: string | undefined): boolean => line?.trimEnd() === "---";
  if (!isRule(lines[0])) return { problem: "The report does not open with frontmatter (a line of ---)." };
  const end = lines.findIndex((line, index) => index > 0 && isRule(line));
  if (end === -1) return { problem: "The report's frontmatter is not closed by a line of ---." };

  const fields = parseFields(lines.slice(1, end));
  const missing = REQUIRED_KEYS.filter((key) => !fields[key]);
  if (missing.length > 0) return { problem: `The report's frontmatter is missing ${missing.join(", ")}.` };

  const claimKey = fields.claim_status ? "claim_status" : "status";
  const spelling = fields[claimKey]?.toLowerCase() ?? "";
  const claim = CLAIM_SPELLINGS.find(([, spellings]) => spellings.includes(spelling))?.[0];
  if (!claim) {
    return {
      problem: `The report's ${claimKey} is "${spelling}", not completed, failed, blocked or partial.`,
    };
  }

  const statement = fields.claim ?? "";
  const openFindings = /^(\d+)(\s*\/\s*\d+)?$/.exec(fields.dou_index ?? "");
  return {
    report: {
      fields,
      claim,
      statement,
      attested: booleanOf(fields.finalized ?? "") === true && statement !== "",
      codeMutation: fields.code_mutation ? booleanOf(fields.code_mutation) : undefined,
      nextStage: fields.next_stage || undefined,
      nextAgent: fields.next_agent || undefined,
      douIndex: openFindings ? Number(openFindings[1]) : undefined,
      body: lines
        .slice(end + 1)
        .join("\n")
        .trim(),
    },
  };
}
