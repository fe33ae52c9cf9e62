import type { SubtaskStatus } from "../../task/documents/schemas.ts";
import type { Step } from "../../task/view.ts";

const maxNodes = 24;
const maxLabelLength = 60;

/** In the order in which they deserve a reviewer's attention. */
const looks: Record<SubtaskStatus, { sign: string; stroke: string }> = {
  failed: { sign: "❌", stroke: "#cf222e" },
  in_progress: { sign: "⏳", stroke: "#bf8700" },
  skipped: { sign: "⏭️", stroke: "#8c959f" },
  pending: { sign: "⚪", stroke: "#8c959f" },
  done: { sign: "✅", stroke: "#2da44e" },
};

/** At most `count` steps, in plan order. Those that are done are the first to be left out. */
export function foremost(steps: readonly Step[], count: number): Step[] {
  const rank = ({ status }: Step): number => Object.keys(looks).indexOf(status);
  const kept = new Set(steps.toSorted((a, b) => rank(a) - rank(b)).slice(0, count));
  return steps.filter((step) => kept.has(step));
}

/** A step that no verifier ran for is not shown as verified. */
export function signOf({ status, verifiers }: Step): string {
  return status === "done" && verifiers.length === 0 ? "☑️" : looks[status].sign;
}

/** A Mermaid graph. Beyond what can be read at a glance, steps are only counted. */
export function planGraph(steps: readonly Step[]): string {
  const shown = foremost(steps, maxNodes);
  const nodes = new Map(shown.map(({ id }, index) => [id, `s${index}`]));
  const rest = steps.filter(({ id }) => !nodes.has(id));
  const counts = Object.keys(looks).flatMap((status) => {
    const count = rest.filter((step) => step.status === status).length;
    return count > 0 ? `${count} ${status.replace("_", " ")}` : [];
  });
  const lines = [
    ...shown.map((step, index) => `s${index}["${signOf(step)} ${labelOf(step.title)}"]:::${step.status}`),
    ...(rest.length > 0 ? [`rest(["and ${rest.length} more: ${counts.join(", ")}"])`] : []),
    ...shown.flatMap(({ dependsOn }, index) =>
      dependsOn.flatMap((id) => (nodes.has(id) ? `${nodes.get(id)} --> s${index}` : [])),
    ),
    ...[...new Set(shown.map(({ status }) => status))].map(
      (status) => `classDef ${status} stroke:${looks[status].stroke},stroke-width:2px`,
    ),
  ];
  return ["```mermaid", "flowchart LR", ...lines.map((line) => `  ${line}`), "```"].join("\n");
}

/** Punctuation is dropped and not escaped: in a squashed commit, Mermaid's `#34;` would name an issue. */
function labelOf(title: string): string {
  const characters = [
    ...title
      .replace(/["`]/g, "'")
      .replace(/[^\p{L}\p{M}\p{N}.,:/()_+'=?!-]+/gu, " ")
      // Mermaid takes "direction LR" for a statement, even between quotes.
      .replace(/direction (?=TB|TD|BT|RL|LR)/g, "direction: ")
      .trim(),
  ];
  return characters.slice(0, maxLabelLength).join("") + (characters.length > maxLabelLength ? "…" : "");
}
